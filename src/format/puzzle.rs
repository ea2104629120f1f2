//! What reading gives: a puzzle, with its title and any game that was begun on it.

use std::time::Duration;

use serde_json::{Map, Value};

use super::error::{Error, LineFault};
use crate::board::Grid;
use crate::game::{Game, Sheet};
use crate::solver::{self, Budget};
use crate::text::printable;
use crate::variant::{Board, Variant};

pub const LONGEST_TITLE: usize = 4096;

/// One puzzle, as it was read. It is small, so that a million fit in memory.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle<C = Grid> {
    /// The line on which it starts, from 1.
    pub line: u64,
    /// Its name, or nothing.
    pub title: Box<str>,
    /// Its clues.
    pub clues: C,
    /// The whole game, where there is more to it than clues.
    pub(super) begun: Option<Box<SavedGame>>,
    /// Whether it came in Ninefold's own format, with no other text around it.
    pub(crate) native: bool,
    pub(super) is_title_cut: bool,
}

/// The clues of a puzzle of any size and rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Clues {
    /// A classic puzzle, packed.
    Classic(Grid),
    /// Any other, or a classic one that came with its setter's name, words or drawings.
    Other(Box<Board>),
}

impl Clues {
    /// The clues on their board.
    pub fn board(&self) -> Board {
        self.clone().into()
    }

    /// The packed grid, if the puzzle is classic and its cells say all that matters to a solver.
    pub fn as_classic(&self) -> Option<Grid> {
        match self {
            Self::Classic(grid) => Some(*grid),
            Self::Other(board) => board.as_classic().filter(|_| is_just_cells(board)),
        }
    }
}

impl From<Grid> for Clues {
    #[inline]
    fn from(grid: Grid) -> Self {
        Self::Classic(grid)
    }
}

impl From<Board> for Clues {
    fn from(board: Board) -> Self {
        let is_bare = board.variant() == Variant::classic();
        match board.as_classic().filter(|_| is_bare) {
            Some(grid) => Self::Classic(grid),
            None => Self::Other(board.into()),
        }
    }
}

impl From<Clues> for Board {
    fn from(clues: Clues) -> Self {
        match clues {
            Clues::Classic(grid) => grid.into(),
            Clues::Other(board) => *board,
        }
    }
}

/// Whether a puzzle has no rule beyond ordinary boxes, not even one that only its setter's words state.
pub fn is_just_cells(clues: &Board) -> bool {
    let variant = clues.variant();
    let is_unique = || {
        let verdict = solver::solve_within(clues, &mut Budget::quick());
        verdict.solution().is_some()
    };
    // Its cells would show what fog hides.
    let is_open = variant.is_plain() && variant.presentation().fog.is_none();
    is_open && (!variant.presentation().may_hold_a_rule() || is_unique())
}

/// What the readers give.
pub type AnyPuzzle = Puzzle<Clues>;

impl Puzzle<Clues> {
    #[inline]
    pub(super) fn plain(line: u64, clues: Clues) -> Self {
        Self {
            line,
            title: Box::default(),
            clues,
            begun: None,
            native: false,
            is_title_cut: false,
        }
    }

    pub(super) fn titled(line: u64, title: &str, clues: Clues) -> Self {
        Self {
            title: one_line_of(cut_title(title)).into(),
            is_title_cut: title.len() > LONGEST_TITLE,
            ..Self::plain(line, clues)
        }
    }

    pub(crate) fn new(line: u64, title: &str, sheet: Sheet, elapsed: Duration) -> Self {
        let mut puzzle = Self::titled(line, title, sheet.clues().into());
        if sheet.is_begun() || !elapsed.is_zero() {
            let game = Game::resumed(&puzzle.title, sheet.with_removals_inferred(), elapsed);
            puzzle.begun = Some(SavedGame::from(game).into());
        }
        puzzle
    }

    /// The same puzzle, if it is classic.
    #[inline]
    pub(super) fn into_classic(self) -> Result<Puzzle, Error> {
        let refusal = || LineFault::not_classic(self.clues.board().variant()).at(self.line);
        Ok(Puzzle {
            clues: self.clues.as_classic().ok_or_else(refusal)?,
            line: self.line,
            title: self.title,
            begun: self.begun,
            native: self.native,
            is_title_cut: self.is_title_cut,
        })
    }
}

impl<C: Into<Board>> Puzzle<C> {
    /// What the reader changed, as a clause for the user.
    #[inline]
    pub(crate) fn notice(&self) -> Option<&'static str> {
        self.is_title_cut
            .then_some("the title was cut at 4 KB, which is the limit")
    }

    /// Whether there is more to it than clues and a title.
    #[inline]
    pub(crate) fn has_game(&self) -> bool {
        self.begun.is_some()
    }

    /// The game, with whatever entries, notes, clock and history came with it.
    pub fn into_game(self) -> Game {
        self.into_saved_game().game
    }

    pub(crate) fn into_saved_game(self) -> SavedGame {
        match self.begun {
            Some(saved) => *saved,
            None => Game::new(&self.title, self.clues).into(),
        }
    }
}

/// The keys of a save that are no part of the game: `library`, `run`, and whatever a user has added.
pub type OtherKeys = Map<String, Value>;

/// A game, with the keys that stand beside it in its file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    pub game: Game,
    pub other_keys: OtherKeys,
}

impl From<Game> for SavedGame {
    fn from(game: Game) -> Self {
        let other_keys = OtherKeys::new();
        Self { game, other_keys }
    }
}

pub fn cut_title(title: &str) -> &str {
    &title[..title.floor_char_boundary(LONGEST_TITLE)]
}

/// The start of a text that may become a title. It is just over the limit, so that the cut is reported.
pub fn bounded(text: &str) -> &str {
    &text[..text.ceil_char_boundary(LONGEST_TITLE + 1)]
}

/// A title with no line break or other control character in it.
pub fn one_line_of(title: &str) -> String {
    printable(title).trim().into()
}
