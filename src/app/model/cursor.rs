//! Where typing goes: the selected cell, the notes mode, and a clue that was refused on the way.

use std::time::Duration;

use crate::board::{Candidate, Cell};

/// Keys that follow one another within this time are typed without looking up.
const BURST: Duration = Duration::from_secs(1);
/// After this many such keys, a refusal has been missed.
const KEYS_TO_OVERRUN: u8 = 4;

pub struct Cursor {
    pub cell: Cell,
    /// Whether digits go in as notes.
    pub notes: bool,
    refused: Option<RefusedClue>,
}

/// The selection stays on a refused clue, so someone who types on shifts all the rest by one cell.
struct RefusedClue {
    clue: Candidate,
    /// How many changes Undo must take back to get to the board that refused it.
    changes_since: usize,
    last_key: Duration,
    keys_since: u8,
}

impl Cursor {
    pub fn new() -> Self {
        Self {
            cell: Cell::at(0),
            notes: false,
            refused: None,
        }
    }

    /// Goes to the first cell of another game. The notes mode stays as it is.
    pub fn reset(&mut self) {
        *self = Self {
            notes: self.notes,
            ..Self::new()
        };
    }

    /// The selection wraps round at the edges.
    pub fn shift(&mut self, down: isize, right: isize) {
        let wrapped = |index: usize, by: isize| (index as isize + by).rem_euclid(9) as usize;
        self.cell =
            Cell::at(wrapped(self.cell.row(), down) * 9 + wrapped(self.cell.column(), right));
    }

    /// The last cell keeps the selection, so that a key too many cannot spoil the first.
    pub fn select_after(&mut self, cell: Cell) {
        self.cell = Cell::at((cell.index() + 1).min(80));
    }

    pub fn select_previous(&mut self) {
        self.cell = Cell::at(self.cell.index().saturating_sub(1));
    }

    /// Notes a key typed in Solve, with its clue if that was refused.
    pub fn note_key(&mut self, now: Duration, refused: Option<Candidate>) {
        if self.missed_refusal().is_some() {
            return;
        }
        match &mut self.refused {
            Some(earlier) if now < earlier.last_key + BURST => {
                earlier.keys_since += 1;
                earlier.last_key = now;
            }
            _ => {
                self.refused = refused.map(|clue| RefusedClue {
                    clue,
                    changes_since: 0,
                    last_key: now,
                    keys_since: 0,
                });
            }
        }
    }

    /// Notes a change to the game, or a redo.
    pub fn note_change(&mut self) {
        if let Some(refused) = &mut self.refused {
            refused.changes_since += 1;
        }
    }

    /// Notes an undo. One that goes back past the refusal leaves nothing to return to.
    pub fn note_undo(&mut self) {
        match &mut self.refused {
            Some(refused) if refused.changes_since > 0 => refused.changes_since -= 1,
            _ => self.refused = None,
        }
    }

    /// A refused clue that was typed past.
    pub fn missed_refusal(&self) -> Option<Candidate> {
        let refused = self.refused.as_ref()?;
        (refused.keys_since >= KEYS_TO_OVERRUN).then_some(refused.clue)
    }

    /// Forgets the refused clue. Returns it, with the number of changes made since.
    pub fn take_refusal(&mut self) -> Option<(Candidate, usize)> {
        self.refused
            .take()
            .map(|refused| (refused.clue, refused.changes_since))
    }
}
