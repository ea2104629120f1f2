//! Where typing goes: the selected cells, and a clue that was refused on the way.

use std::time::Duration;

use super::two_keys::HeldOne;
use crate::board::{Candidate, Cell, CellSet, Digit, Size};
use crate::variant::Board;

/// Keys this close together are taken to be typed without a look at the screen.
const BURST: Duration = Duration::from_secs(1);
/// After this many such keys, a refusal has been missed.
const KEYS_TO_OVERRUN: u8 = 4;

/// After this long without a key, a puzzle that is typed to its last row is taken to be complete.
const TYPING_PAUSE: Duration = Duration::from_secs(2);

pub struct Cursor {
    /// The selected cell that the arrows move from.
    pub cell: Cell,
    also_selected: CellSet,
    /// The digit that a click writes, where digits are picked first.
    pub picked: Option<Digit>,
    pub held_one: Option<HeldOne>,
    /// Where and when the last key was typed in Solve.
    last_typed: Option<(Cell, Duration)>,
    /// When typing last ran off the end of the board.
    ended_at: Option<Duration>,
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
            cell: Cell::at(0, 0),
            also_selected: CellSet::EMPTY,
            picked: None,
            held_one: None,
            last_typed: None,
            ended_at: None,
            refused: None,
        }
    }

    pub fn selected(&self) -> CellSet {
        self.also_selected.with(self.cell)
    }

    /// Selects this cell alone.
    pub fn select(&mut self, cell: Cell) {
        self.cell = cell;
        self.also_selected = CellSet::EMPTY;
        self.ended_at = None;
    }

    /// Moves to a cell, and keeps the others selected.
    pub fn extend_to(&mut self, cell: Cell) {
        self.also_selected = self.selected();
        self.cell = cell;
    }

    pub fn select_also(&mut self, cells: CellSet) {
        self.also_selected |= cells;
    }

    /// The last selected cell stays selected.
    pub fn toggle_selected(&mut self, cell: Cell) {
        if !self.selected().contains(cell) {
            return self.extend_to(cell);
        }
        self.also_selected = self.selected().without(cell);
        if cell == self.cell {
            self.cell = self.also_selected.first().unwrap_or(cell);
        }
    }

    /// How long until the clues look complete. `None` while there are whole rows still to type.
    pub fn time_until_typed(&self, clues: &Board, now: Duration) -> Option<Duration> {
        let size = clues.size();
        let Some((cell, time)) = self.last_typed.filter(|&(cell, _)| size.next(cell) != cell)
        else {
            return Some(Duration::ZERO);
        };
        let has_later_clue = clues.filled().iter().any(|clue| clue > cell);
        (has_later_clue || cell.row() + 1 == size.get())
            .then(|| (time + TYPING_PAUSE).saturating_sub(now))
    }

    pub fn select_previous(&mut self, size: Size) {
        self.cell = size.nth(size.index(self.cell).saturating_sub(1));
    }

    /// Moves on from a cell that has been typed. The last cell stays selected.
    pub fn move_on(&mut self, size: Size, now: Duration) {
        let next = size.next(self.cell);
        self.ended_at = (next == self.cell).then_some(now);
        self.cell = next;
    }

    /// Whether a key comes straight after the last cell's, and so is one too many.
    pub fn is_past_the_end(&self, size: Size, now: Duration) -> bool {
        size.next(self.cell) == self.cell && self.ended_at.is_some_and(|time| now < time + BURST)
    }

    /// Notes a key typed in Solve, with its clue if that was refused.
    pub fn note_key(&mut self, now: Duration, refused: Option<Candidate>) {
        self.last_typed = Some((self.cell, now));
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
        self.ended_at = None;
        if let Some(refused) = &mut self.refused {
            refused.changes_since += 1;
        }
    }

    /// Notes an undo. One that goes back past the refusal leaves nothing to return to.
    pub fn note_undo(&mut self) {
        self.ended_at = None;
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
