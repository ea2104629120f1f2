//! One grid of the input, with its role.

use super::cells::{self, may_be_map};
use super::classic::Classic;
use super::content::{is_sparse, looks_like_puzzle};
use crate::board::Grid;
use crate::format::error::{Error, LineFault};
use crate::format::label::{Meaning, Origin, Scope};
use crate::format::token::Cells;

/// A puzzle, or a grid that may go with one.
#[derive(Clone, Debug)]
pub struct Part {
    pub line: u64,
    pub title: String,
    pub role: Role,
    pub board: Result<Classic, Error>,
    pub scope: Scope,
    /// Whether the grid was written on one line, as the puzzles of a large collection are.
    pub is_one_line: bool,
    /// Whether the grid is in an object or in a row under headings, which show where its record ends.
    pub is_enclosed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// Clues or a board in play, sound or damaged.
    Puzzle,
    /// A digit in every cell, as a solution has.
    Full,
    Empty,
    /// A digit or its candidates in every cell.
    Candidates,
    /// Pencil marks alone.
    Notes,
    /// Ones and zeros.
    Mask,
    /// Regions or cages, and the variant that they make. The usual boxes make none.
    Map(Option<&'static str>),
    /// Other data, which is ignored.
    Noise,
}

impl Part {
    pub fn new(line: u64, board: Result<Classic, Error>, scope: Scope) -> Self {
        let is_under_notes = scope.is_from(Origin::Key) && scope.means(Meaning::Notes);
        let role = match &board {
            Ok(board) => role_of(board, scope),
            Err(_) if scope.is_auxiliary() || is_under_notes => Role::Noise,
            Err(_) => Role::Puzzle,
        };
        Self {
            line,
            title: String::new(),
            role,
            board,
            scope,
            is_one_line: false,
            is_enclosed: false,
        }
    }

    /// A line of just 81 cells.
    pub fn plain(line: u64, clues: Grid, scope: Scope) -> Self {
        Self {
            is_one_line: true,
            ..Self::new(line, Ok(Classic::of(clues)), scope)
        }
    }

    pub fn damaged(error: Error, scope: Scope) -> Self {
        Self::new(error.line().unwrap_or(1), Err(error), scope)
    }

    pub fn of_grid(grid: Result<Cells, Error>, scope: Scope) -> Self {
        let grid = match grid {
            Ok(grid) => grid,
            Err(error) => return Self::damaged(error, scope),
        };
        let (line, tokens) = (grid.lines[0], &grid.tokens);
        if let Some(clues) = cells::plain_grid(tokens).filter(|clues| !may_be_map(clues)) {
            return Self::new(line, Ok(Classic::of(clues)), scope);
        }
        let board = cells::board(&grid, scope.states(Meaning::Notes));
        let mut part = Self::new(line, board, scope);
        if let Some(variant) = cells::map(tokens) {
            part.role = Role::Map(variant);
            if let (Err(error), Some(name)) = (&mut part.board, variant) {
                *error = LineFault::Variant(name).at(line);
            }
        } else if part.board.is_err() && cells::is_other_data(tokens) {
            part.role = Role::Noise;
        }
        part
    }

    pub fn moved_to(self, line: u64) -> Self {
        let board = self.board.map_err(|error| error.moved_to(line));
        Self {
            line,
            board,
            ..self
        }
    }

    /// The clues, unless the grid is damaged.
    pub fn clues(&self) -> Option<Grid> {
        self.board.as_ref().ok().map(|board| board.clues)
    }

    /// The clues and the entries, unless the grid is damaged.
    pub fn digits(&self) -> Option<Grid> {
        self.board.as_ref().ok().map(Classic::digits)
    }

    pub fn has_entries(&self) -> bool {
        self.board.as_ref().is_ok_and(Classic::has_entries)
    }

    /// Whether the grid is a puzzle even with no other grid beside it.
    pub fn is_puzzle(&self) -> bool {
        matches!(self.role, Role::Puzzle | Role::Candidates)
    }
}

fn role_of(board: &Classic, scope: Scope) -> Role {
    let digits = board.digits();
    let is_covered = |cell| digits.get(cell).is_some() || !board.notes[cell].is_empty();
    let is_labelled_otherwise = scope.is_auxiliary() || scope.states(Meaning::Notes);
    // Content goes before labels, so that no key can hide a puzzle.
    if is_labelled_otherwise && !board.has_notes() && looks_like_puzzle(&board.clues) {
        Role::Puzzle
    } else if scope.states(Meaning::Metadata) {
        Role::Noise
    } else if board.clues.is_full() {
        Role::Full
    } else if board.has_notes() && Grid::cells().all(is_covered) {
        Role::Candidates
    } else if scope.states(Meaning::Notes) {
        Role::Notes
    } else if scope.is_auxiliary() {
        Role::Noise
    } else if board.has_notes() {
        Role::Puzzle
    } else if digits == Grid::EMPTY {
        Role::Empty
    } else if digits.0.iter().all(|&value| value <= 1) && !is_sparse(&digits) {
        Role::Mask
    } else {
        Role::Puzzle
    }
}
