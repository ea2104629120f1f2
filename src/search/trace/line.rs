//! What a line of a trace says, and how it is kept in four bytes.

use super::captions::CaptionId;
use crate::board::{Candidate, Cell, Digit};

/// What a step asks for: that this cell hold this digit, or none.
#[derive(Clone, Copy)]
pub struct Move {
    pub cell: Cell,
    pub digit: Option<Digit>,
}

#[derive(Clone, Copy)]
pub enum Line {
    Step(Move, CaptionId),
    /// The solver has removed a candidate.
    Removed(Candidate),
    /// It has restored one, after taking back the digit that removed it.
    Restored(Candidate),
    /// It has restored one, and has yet to take that digit back.
    RestoredAhead(Candidate),
}

/// A line as the number `(tag × 256 + cell) × 17 + digit`. A step's tag is its caption.
#[derive(Clone, Copy)]
pub struct PackedLine(u32);

/// How many things a move can put in a cell: a digit, or none.
const CONTENTS: u32 = Digit::COUNT as u32 + 1;
/// How many different moves there are.
const MOVES: u32 = Cell::SLOTS as u32 * CONTENTS;

const REMOVED: u32 = CaptionId::COUNT;
const RESTORED: u32 = CaptionId::COUNT + 1;
const RESTORED_AHEAD: u32 = CaptionId::COUNT + 2;

impl From<Line> for PackedLine {
    fn from(line: Line) -> Self {
        let (tag, cell, digit) = match line {
            Line::Step(Move { cell, digit }, caption) => (caption.0, cell, digit),
            Line::Removed(it) => (REMOVED, it.cell, Some(it.digit)),
            Line::Restored(it) => (RESTORED, it.cell, Some(it.digit)),
            Line::RestoredAhead(it) => (RESTORED_AHEAD, it.cell, Some(it.digit)),
        };
        let digit = u32::from(digit.map_or(0, Digit::get));
        Self(tag * MOVES + cell.slot() as u32 * CONTENTS + digit)
    }
}

impl PackedLine {
    pub fn unpack(self) -> Line {
        let cell = Cell::in_slot((self.0 % MOVES / CONTENTS) as usize);
        let digit = Digit::new((self.0 % CONTENTS) as u8);
        match (self.0 / MOVES, digit.map(|it| Candidate::new(cell, it))) {
            (REMOVED, Some(candidate)) => Line::Removed(candidate),
            (RESTORED, Some(candidate)) => Line::Restored(candidate),
            (RESTORED_AHEAD, Some(candidate)) => Line::RestoredAhead(candidate),
            (caption, _) => Line::Step(Move { cell, digit }, CaptionId(caption)),
        }
    }
}
