//! Traces: the steps of somebody else's solver, read from text and replayed as a search.
//!
//! | Module | Its job |
//! |---|---|
//! | [`read`] | Text to moves, within the limits |
//! | [`captions`] | Each distinct caption, kept once |
//! | [`referee`] | What a move does to the board, and whether it is a [`Fault`] |
//! | [`tree`] | The stack that the moves imply |
//! | [`survey`] | What is worth knowing in advance: the first faults, and the first departure |
//! | [`replay`] | All of that as an [`Engine`](super::engine::Engine) |

mod captions;
mod read;
mod referee;
mod replay;
mod survey;
mod tree;

use std::fmt;

pub use read::TraceError;
pub(super) use replay::{ALGORITHM, Replay};

use super::{Fault, Step};
use crate::board::{Cell, Digit};
use crate::variant::Board;
use captions::{CaptionId, Captions};

/// The steps that some solver took, right or wrong. [`Search::replay`](super::Search::replay)
/// shows them.
///
/// ```
/// use ninefold::search::{Search, Trace};
///
/// let clues = ninefold::examples::CLASSIC.clues();
/// let text = format!("ninefold-trace {clues}\n1 3 4 # a good start\n");
/// let mut search = Search::replay(Trace::read(text.as_bytes())?.into());
/// search.step();
/// assert!(search.snapshot().caption.starts_with("a good start"));
/// assert!(search.snapshot().stopped);
/// # Ok::<(), ninefold::search::TraceError>(())
/// ```
#[derive(Clone)]
pub struct Trace {
    clues: Board,
    /// The solution, if the clues are known to have exactly one. Reading finds it, so that a replay need not.
    solution: Option<Board>,
    lines: Vec<Line>,
    captions: Captions,
    /// For each kind of fault that it has, the first step to show it, in rising order.
    first_faults: Vec<u64>,
    first_departure: Option<Departure>,
    ending: Ending,
}

/// How a trace's text ends. A solver that crashes loses its unflushed output, usually inside a line.
#[derive(Clone, Copy, PartialEq)]
enum Ending {
    Whole,
    /// The last step is whole but has no line end, so its caption may be cut.
    NoLineEnd,
    /// The last line is malformed and has no line end. It was left out.
    Cut,
}

/// A step of a trace that Backtracking does not take.
#[derive(Clone, Copy)]
struct Departure {
    step: u64,
    /// What Backtracking does there, unless it has ended.
    instead: Option<Step>,
}

impl Trace {
    /// The word that opens a trace.
    pub const SIGNATURE: &str = "ninefold-trace";
    /// The most steps in a trace.
    pub const MAX_STEPS: u64 = 20_000_000;
    /// The most bytes in a line after the first, as UTF-8 and with its ending.
    pub const MAX_LINE_BYTES: usize = 4096;
    /// The most bytes in the first line, which may hold a link.
    pub const MAX_HEADER_BYTES: usize = 8 << 20;

    /// A trace with no step.
    fn empty(clues: Board) -> Self {
        Self {
            clues,
            solution: None,
            lines: Vec::new(),
            captions: Captions::default(),
            first_faults: Vec::new(),
            first_departure: None,
            ending: Ending::Whole,
        }
    }

    /// The board before the first step.
    pub fn clues(&self) -> &Board {
        &self.clues
    }

    /// How many steps it has.
    pub fn steps(&self) -> u64 {
        self.lines.len() as u64
    }

    /// The first step that changes the board otherwise than Backtracking does. Overwriting a digit
    /// counts as taking it back and writing the next, and a step that changes nothing is passed over.
    pub fn first_departure(&self) -> Option<u64> {
        self.first_departure.map(|departure| departure.step)
    }

    /// The first step after this one that shows a kind of fault which no earlier step does.
    pub(crate) fn new_fault_after(&self, step: u64) -> Option<u64> {
        self.first_faults
            .iter()
            .copied()
            .find(|&fault| fault > step)
    }
}

impl fmt::Debug for Trace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Trace")
            .field("clues", &self.clues)
            .field("steps", &self.steps())
            .finish_non_exhaustive()
    }
}

/// What a line asks for: that this cell hold this digit, or none.
#[derive(Clone, Copy)]
struct Move {
    cell: Cell,
    digit: Option<Digit>,
}

/// A move and its caption in four bytes, as the number `(caption × 256 + cell) × 17 + digit`.
#[derive(Clone, Copy)]
struct Line(u32);

impl Line {
    /// How many things a move can put in a cell: a digit, or none.
    const CONTENTS: u32 = Digit::COUNT as u32 + 1;
    /// How many different moves there are.
    const MOVES: u32 = Cell::SLOTS as u32 * Self::CONTENTS;

    fn new(Move { cell, digit }: Move, caption: CaptionId) -> Self {
        let digit = u32::from(digit.map_or(0, Digit::get));
        Self(caption.0 * Self::MOVES + cell.slot() as u32 * Self::CONTENTS + digit)
    }

    fn to_move(self) -> Move {
        Move {
            cell: Cell::in_slot((self.0 % Self::MOVES / Self::CONTENTS) as usize),
            digit: Digit::new((self.0 % Self::CONTENTS) as u8),
        }
    }

    fn caption(self) -> CaptionId {
        CaptionId(self.0 / Self::MOVES)
    }
}
