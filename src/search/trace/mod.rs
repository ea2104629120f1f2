//! Traces: the steps of somebody else's solver, read from text and replayed as a search.
//!
//! | Module | Its job |
//! |---|---|
//! | [`read`] | Text to lines, within the limits |
//! | [`line`](mod@line), [`captions`] | Each line in four bytes, and each distinct caption kept once |
//! | [`method`] | What the first line says of the solver |
//! | [`referee`] | What a move does to the board, and whether it is a [`Fault`] |
//! | [`ledger`] | Whether the candidates that the solver removes come back |
//! | [`survey`] | What is worth knowing in advance: the counts and the first faults |
//! | [`matching`] | Which of our own searches take the same steps |
//! | [`tree`] | The stack that the moves imply |
//! | [`replay`] | All of that as an [`Engine`](super::engine::Engine) |

mod captions;
mod ledger;
mod line;
mod matching;
mod method;
mod read;
mod referee;
mod replay;
mod survey;
mod tree;

use std::fmt;

pub use matching::Departure;
pub use read::TraceError;
pub(super) use replay::{ALGORITHM, Replay};

use super::{Algorithm, Fault};
use crate::variant::Board;
use captions::Captions;
use line::PackedLine;
use method::Method;
use survey::Findings;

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
    method: Method,
    lines: Vec<PackedLine>,
    captions: Captions,
    findings: Findings,
    matches: Vec<Algorithm>,
    departure: Option<Departure>,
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

impl Trace {
    /// The word that opens a trace.
    pub const SIGNATURE: &str = "ninefold-trace";
    /// The most steps in a trace.
    pub const MAX_STEPS: u64 = 20_000_000;
    /// The most lines that report a candidate as removed or restored.
    pub const MAX_REPORTS: u64 = 40_000_000;
    /// The most bytes in a line after the first, as UTF-8 and with its ending.
    pub const MAX_LINE_BYTES: usize = 4096;
    /// The most bytes in the first line, which may hold a link.
    pub const MAX_HEADER_BYTES: usize = 8 << 20;

    /// The first line, with no line end, of an algorithm's trace on a puzzle that is spelled so.
    pub fn header(puzzle: &str, algorithm: Algorithm) -> String {
        let words = [Self::SIGNATURE, puzzle].into_iter();
        Vec::from_iter(words.chain(Method::of(algorithm).word())).join(" ")
    }

    /// A trace with no step.
    fn empty(clues: Board) -> Self {
        Self {
            clues,
            solution: None,
            method: Method::default(),
            lines: Vec::new(),
            captions: Captions::default(),
            findings: Findings::default(),
            matches: Vec::new(),
            departure: None,
            ending: Ending::Whole,
        }
    }

    /// The board before the first step.
    pub fn clues(&self) -> &Board {
        &self.clues
    }

    /// How many steps it has.
    pub fn steps(&self) -> u64 {
        self.findings.steps
    }

    /// How many digits it writes.
    pub fn placements(&self) -> u64 {
        self.findings.placements
    }

    /// Whether its last step leaves a full board that breaks no rule and keeps the clues.
    pub fn is_solved(&self) -> bool {
        self.findings.is_solved
    }

    /// Whether it says that it is a local search, which may write digits that clash and give up right ones.
    pub fn is_local(&self) -> bool {
        self.method == Method::LocalSearch
    }

    /// Its first fault, with the step that shows it.
    pub fn first_fault(&self) -> Option<(u64, Fault)> {
        let cut = (self.ending == Ending::Cut).then_some((self.steps(), Fault::LastLineCut));
        self.findings.first_faults.first().copied().or(cut)
    }

    /// The built-in searches from which it [never departs](Self::departure_from). A trace that
    /// changes no cell has none.
    pub fn matches(&self) -> &[Algorithm] {
        &self.matches
    }

    /// Where it leaves the search that it is most like. That is Backtracking, unless it follows another
    /// to a solution, or further than chance would. A local search is like none.
    pub fn departure(&self) -> Option<Departure> {
        self.departure
    }

    /// The step of its [`departure`](Self::departure).
    pub fn first_departure(&self) -> Option<u64> {
        self.departure.map(|departure| departure.step)
    }

    /// The first step after this one that shows a kind of fault which no earlier step does.
    pub(crate) fn new_fault_after(&self, step: u64) -> Option<u64> {
        let mut steps = self.findings.first_faults.iter().map(|&(at, _)| at);
        steps.find(|&at| at > step)
    }

    /// How many of its lines are no steps, but report a candidate.
    fn reports(&self) -> u64 {
        self.lines.len() as u64 - self.steps()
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
