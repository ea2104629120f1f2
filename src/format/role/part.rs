//! One grid of the input, with its role.

use super::cells::{self, may_be_map};
use super::classic::Classic;
use super::content::{is_sparse, looks_like_puzzle};
use super::other::Other;
use crate::board::{Grid, Regions};
use crate::format::error::{Error, LineFault};
use crate::format::label::{Meaning, Origin, Scope};
use crate::format::sized;
use crate::format::token::{Cells, Token};
use crate::game::Sheet;
use crate::variant::Board;

/// A puzzle, or a grid that may go with one.
#[derive(Clone, Debug)]
pub struct Part {
    pub line: u64,
    pub title: String,
    pub role: Role,
    /// The classic grid, or why it is none.
    pub board: Result<Classic, Error>,
    /// The puzzle, if it is of another size or came with rules.
    pub other: Option<Box<Other>>,
    /// The regions that the grid is a map of, or that a map beside it gave it. A map may be unreadable.
    pub map: Option<Box<Result<Regions, LineFault>>>,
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
    /// Regions or cages.
    Map,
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
            other: None,
            map: None,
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

    /// A puzzle in a program's own code. If it has no rule there, the words around it may still name one.
    pub fn coded(line: u64, sheet: Result<Sheet, LineFault>, scope: Scope) -> Self {
        match sheet.as_ref().ok().and_then(Classic::of_sheet) {
            Some(board) => Self::new(line, Ok(board), scope),
            None => Self::whole(line, sheet, scope),
        }
    }

    /// A puzzle that came with all its rules.
    pub fn whole(line: u64, sheet: Result<Sheet, LineFault>, scope: Scope) -> Self {
        match sheet {
            Ok(sheet) => Self::other(line, Other::Whole(sheet), Role::Puzzle, scope),
            Err(fault) => Self::damaged(fault.at(line), scope),
        }
    }

    /// The cells of another size.
    pub fn sized(
        line: u64,
        clues: Result<Board, LineFault>,
        is_one_line: bool,
        scope: Scope,
    ) -> Self {
        let clues = match clues {
            Ok(clues) => clues,
            Err(fault) => return Self::damaged(fault.at(line), scope),
        };
        let role = match clues.is_full() {
            _ if scope.is_auxiliary() => Role::Noise,
            true => Role::Full,
            false => Role::Puzzle,
        };
        let may_be_cut = is_one_line && sized::may_be_cut_classic(&clues);
        Self::other(line, Other::Cells { clues, may_be_cut }, role, scope)
    }

    fn other(line: u64, other: Other, role: Role, scope: Scope) -> Self {
        let fault = LineFault::not_classic(other.clues().variant());
        Self {
            role,
            other: Some(other.into()),
            ..Self::damaged(fault.at(line), scope)
        }
    }

    /// A map. By itself, it is the `board` that its labels make, if they make one.
    fn map(
        line: u64,
        regions: Result<Regions, LineFault>,
        board: Option<Classic>,
        scope: Scope,
    ) -> Self {
        let fault = regions.clone().err().unwrap_or(LineFault::MapWithoutClues);
        Self {
            role: Role::Map,
            map: Some(regions.into()),
            ..Self::new(line, board.ok_or(fault.at(line)), scope)
        }
    }

    /// The board or the map that some tokens are, unless they are 81 or neither.
    pub fn of_other_size(
        line: u64,
        tokens: &[Token],
        is_one_line: bool,
        scope: Scope,
    ) -> Option<Self> {
        let map = || sized::regions(tokens).map(|regions| Self::map(line, regions, None, scope));
        let board =
            || sized::board(tokens).map(|clues| Self::sized(line, clues, is_one_line, scope));
        (tokens.len() != 81).then(|| map().or_else(board))?
    }

    pub fn of_grid(grid: Result<Cells, Error>, scope: Scope) -> Self {
        let grid = match grid {
            Ok(grid) => grid,
            Err(error) => return Self::damaged(error, scope),
        };
        let (line, tokens) = (grid.lines[0], &grid.tokens);
        if tokens.len() != 81 {
            let refusal =
                || Self::damaged(LineFault::OtherSize(tokens.len().isqrt()).at(line), scope);
            return Self::of_other_size(line, tokens, grid.lines[8] == line, scope)
                .unwrap_or_else(refusal);
        }
        if let Some(clues) = cells::plain_grid(tokens).filter(|clues| !may_be_map(clues)) {
            return Self::new(line, Ok(Classic::of(clues)), scope);
        }
        let board = cells::board(&grid, scope.states(Meaning::Notes));
        let cages =
            || cells::is_map_of_cages(tokens).then_some(Err(LineFault::Variant("a killer")));
        if let Some(regions) = sized::regions(tokens).or_else(cages) {
            return Self::map(line, regions, board.ok(), scope);
        }
        let mut part = Self::new(line, board, scope);
        if part.board.is_err() && cells::is_other_data(tokens) {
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

    pub fn is_damaged(&self) -> bool {
        self.board.is_err() && self.other.is_none() && self.map.is_none()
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
