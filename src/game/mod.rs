//! A game: clues, a player's entries and marks, the guard, and undo.
//!
//! Every change to the board is a [`Move`], made by [`Game::apply`], and can be undone. The *guard*
//! refuses a digit that breaks a rule or leaves no solution. While [`Rules::guard`] is on, it judges
//! [`Move::SetClue`] and [`Move::Enter`]. [`Move::Repair`] exists to write clues without it.
//! After a [`Bookmark`] it judges no entry, until they are kept.
//!
//! ```
//! use ninefold::board::{Candidate, Cell, Digit};
//! use ninefold::format::Format;
//! use ninefold::game::{Game, Move, Refusal, Rules};
//!
//! let mut game = Game::new("Monday", &ninefold::examples::CLASSIC.clues());
//! let cell = Cell::new(0, 2).unwrap();
//! let enter = |digit| Move::Enter(Candidate::new(cell, Digit::new(digit).unwrap()));
//!
//! assert!(matches!(game.apply(enter(1), Rules::default()), Err(Refusal::Unsolvable(_))));
//! let rules = Rules { guard: false, ..Rules::default() };
//! game.apply(enter(1), rules)?;
//! game.apply(Move::Undo, rules)?;
//! game.apply(enter(4), rules)?;
//!
//! // The clock is the caller's to run.
//! game.add_time(std::time::Duration::from_secs(30));
//! let saved = Format::Json.write(&game);
//! assert_eq!(ninefold::format::parse(saved)?.remove(0).into_game(), game);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bookmark;
mod edits;
mod fog;
mod guard;
mod history;
mod marks;
mod moves;
mod pencil;
mod refusal;
mod replay;
mod sheet;
mod singles;
mod square;
mod what_if;
mod why_wrong;

use std::time::Duration;

pub use bookmark::Bookmark;
pub use marks::{Colour, Mark, Marks};
pub use moves::Move;
pub use refusal::Refusal;
pub use replay::{Moment, Pause, Replay};
pub use sheet::Sheet;
pub use square::Square;
pub use what_if::WhatIf;
pub use why_wrong::WhyWrong;

pub(crate) use guard::Guard;
pub(crate) use history::{History, Patch};
pub(crate) use moves::Plan;

use crate::board::CellSet;
use crate::solver::Budget;
use crate::variant::{Board, Variant};

/// A puzzle, the play on it so far, and the way back.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Game {
    state: State,
    history: History,
}

/// The player's choices about how moves are made. Each is on by default.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    /// Refuse a digit that breaks a rule or leaves no solution.
    pub guard: bool,
    /// When a digit is entered, remove it from the notes of its peers.
    pub tidy_notes: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            guard: true,
            tidy_notes: true,
        }
    }
}

/// All that undo can bring back.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct State {
    pub title: String,
    pub sheet: Sheet,
    pub score: Score,
}

/// The clock and the refusals. Undo leaves them alone, unless it undoes a Restart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Score {
    pub milliseconds: u64,
    pub refusals: u32,
}

impl Game {
    /// The most changes that undo goes back over.
    pub const UNDO_LIMIT: usize = 10_000;

    /// A game that has not begun.
    pub fn new(title: &str, clues: impl Into<Board>) -> Self {
        Self::resumed(title, Sheet::of(clues), Duration::ZERO)
    }

    /// A game that was begun elsewhere.
    pub fn resumed(title: &str, sheet: Sheet, elapsed: Duration) -> Self {
        let state = State {
            title: title.into(),
            sheet,
            score: Score::default(),
        };
        let mut game = Self::from_parts(state, History::default());
        game.add_time(elapsed);
        game
    }

    pub(crate) fn from_parts(state: State, history: History) -> Self {
        Self { state, history }
    }

    pub(crate) fn parts(&self) -> (&State, &History) {
        (&self.state, &self.history)
    }

    /// The puzzle's name, which may be empty.
    pub fn title(&self) -> &str {
        &self.state.title
    }

    /// The puzzle's size, regions and rules.
    pub fn variant(&self) -> &Variant {
        self.sheet().variant()
    }

    /// What each cell holds.
    pub fn sheet(&self) -> &Sheet {
        &self.state.sheet
    }

    /// The time on the clock.
    pub fn elapsed(&self) -> Duration {
        Duration::from_millis(self.state.score.milliseconds)
    }

    /// Moves the clock on, by whole milliseconds.
    pub fn add_time(&mut self, time: Duration) {
        let milliseconds = u64::try_from(time.as_millis()).unwrap_or(u64::MAX);
        let score = &mut self.state.score;
        score.milliseconds = score.milliseconds.saturating_add(milliseconds);
    }

    /// How many entries the guard has refused.
    pub fn refusals(&self) -> u32 {
        self.state.score.refusals
    }

    /// Whether there is a change to undo.
    pub fn can_undo(&self) -> bool {
        !self.history.undo.is_empty()
    }

    /// Whether there is a change to redo.
    pub fn can_redo(&self) -> bool {
        !self.history.redo.is_empty()
    }

    /// Whether the player has filled the board and broken no rule.
    pub fn is_won(&self) -> bool {
        self.sheet().is_won()
    }

    /// The entries that lead to no solution. `None` if the clues have none, or none is known.
    pub fn wrong_entries(&self) -> Option<CellSet> {
        let checked = Guard::new(None, Budget::full()).check(self.sheet());
        checked.ok().map(|(_, wrong)| wrong)
    }

    /// Names a game that has no name. That is no move, and leaves the history alone.
    pub(crate) fn titled_if_not(mut self, title: &str) -> Self {
        if self.state.title.is_empty() {
            self.state.title = title.into();
        }
        self
    }

    /// Changes the title, and leaves the history alone.
    pub(crate) fn set_title(&mut self, title: String) {
        self.state.title = title;
    }

    /// For a game from a file that does not say which notes were taken out: works that out for the
    /// board, and for every one that undo or redo can reach.
    pub(crate) fn with_removals_inferred(mut self) -> Self {
        let now = self.state.sheet.clone().with_removals_inferred();
        for stack in [&mut self.history.undo, &mut self.history.redo] {
            let mut sheet = now.clone();
            for patch in stack.iter_mut().rev() {
                let from = sheet.clone();
                patch.write(&mut sheet);
                sheet = sheet.with_removals_inferred();
                patch.set_marks(&from, &sheet);
            }
        }
        self.state.sheet = now;
        self
    }

    /// The board now, and at each step back that undo can take.
    pub(crate) fn earlier_sheets(&self) -> impl Iterator<Item = Sheet> {
        std::iter::once(self.sheet().clone()).chain(self.sheets_along(&self.history.undo))
    }

    /// Every board that undo or redo can reach.
    pub(crate) fn sheets(&self) -> impl Iterator<Item = Sheet> {
        self.earlier_sheets()
            .chain(self.sheets_along(&self.history.redo))
    }

    fn sheets_along(&self, stack: &[Patch]) -> impl Iterator<Item = Sheet> {
        stack
            .iter()
            .rev()
            .scan(self.sheet().clone(), |sheet, patch| {
                patch.write(sheet);
                Some(sheet.clone())
            })
    }

    /// Whether the next undo would change the clues or the rules.
    pub(crate) fn undo_changes_clues(&self) -> bool {
        self.changes_clues(&self.history.undo)
    }

    /// Whether the next redo would change the clues or the rules.
    pub(crate) fn redo_changes_clues(&self) -> bool {
        self.changes_clues(&self.history.redo)
    }

    fn changes_clues(&self, stack: &[Patch]) -> bool {
        let next = self.sheets_along(stack).next();
        next.is_some_and(|sheet| sheet.clues() != self.sheet().clues())
    }

    /// Whether undo or redo leads to another puzzle, as it does in an autosave of 1.0.
    pub(crate) fn holds_other_games(&self) -> bool {
        let mut patches = self.history.undo.iter().chain(&self.history.redo);
        patches.any(|patch| patch.other_puzzle)
    }

    /// A copy whose undo and redo lead to no other puzzle.
    pub(crate) fn alone(&self) -> Self {
        Self {
            state: self.state.clone(),
            history: self.history.of_this_puzzle(),
        }
    }
}
