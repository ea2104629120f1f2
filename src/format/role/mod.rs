//! What a grid is: by its content first, and then by its label.

pub mod content;
mod group;

pub use group::group;

use std::time::Duration;

use super::Error;
use super::label::{Kind, Meaning, Scope};
use super::shape::{Cells, Shaped};
use super::token::Token;
use crate::board::{Candidates, Cell, CellSet, Digit, DigitSet, FEWEST_CLUES, Grid};
use crate::game::{Sheet, Square};

/// Fewer digits than this, added to a puzzle, may be a test case or a slip and not a player's entries.
pub const FEWEST_ENTRIES: u8 = 3;

/// One grid of a record: the puzzle, or something that goes with one.
#[derive(Clone, Debug)]
pub struct Part {
    pub line: u64,
    pub title: String,
    pub role: Role,
    pub board: Result<Board, Error>,
    pub scope: Scope,
    pub elapsed: Duration,
    /// Whether it was written on one line, as the puzzles of a large collection are.
    pub is_one_line: bool,
    /// Whether it shares a line or an object with the part before it.
    pub is_beside: bool,
    /// Whether its object or its row of a table shows where its record ends, as plain text does not.
    pub is_enclosed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// Clues or progress, sound or damaged.
    Puzzle,
    /// A game from a program's save, to which no other grid adds.
    Saved,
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
    Noise,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Board {
    pub clues: Grid,
    pub entries: Grid,
    pub notes: Candidates,
}

impl Board {
    pub fn of(clues: Grid) -> Self {
        Self {
            clues,
            entries: Grid::EMPTY,
            notes: Candidates::EMPTY,
        }
    }

    /// The clues and the entries.
    pub fn digits(&self) -> Grid {
        if self.entries == Grid::EMPTY {
            return self.clues;
        }
        Grid::from_fn(|cell| self.clues.get(cell).or(self.entries.get(cell)))
    }

    pub fn sheet(&self) -> Sheet {
        Sheet::from_fn(
            |cell| match (self.clues.get(cell), self.entries.get(cell)) {
                (Some(digit), _) => Square::Clue(digit),
                (None, Some(digit)) => Square::Entry(digit),
                (None, None) => Square::Notes(self.notes[cell]),
            },
        )
    }

    /// Sets a cell as a program saved it, with 0 for empty. `None` if the value is over 9.
    pub fn put(&mut self, cell: Cell, value: u8, is_clue: bool, notes: DigitSet) -> Option<()> {
        let digits = if is_clue {
            &mut self.clues
        } else {
            &mut self.entries
        };
        digits.set(cell, Digit::new(value));
        self.notes[cell] = notes;
        (value <= 9).then_some(())
    }

    /// Takes a candidate out. The first to go makes notes of all that the board allows.
    pub fn eliminate(&mut self, cell: Cell, digit: Digit) {
        if self.notes == Candidates::EMPTY {
            self.notes = Candidates::of(&self.digits());
        }
        self.notes[cell] = self.notes[cell].without(digit);
    }
}

impl Part {
    pub fn of_board(line: u64, board: Result<Board, Error>, scope: Scope) -> Self {
        let excuses = |meaning| scope.means(meaning) && scope.is(Kind::Key);
        let role = match &board {
            Err(_) if scope.insists_on(Meaning::Noise) => Role::Noise,
            Err(_) if excuses(Meaning::Solution) || excuses(Meaning::Notes) => Role::Noise,
            Err(_) => Role::Puzzle,
            Ok(board) => role_of(board, scope),
        };
        Self {
            line,
            title: String::new(),
            role,
            board,
            scope,
            elapsed: Duration::ZERO,
            is_one_line: false,
            is_beside: false,
            is_enclosed: false,
        }
    }

    pub fn plain(line: u64, clues: Grid) -> Self {
        Self {
            is_one_line: true,
            ..Self::of_board(line, Ok(Board::of(clues)), Scope::default())
        }
    }

    pub fn saved(line: u64, board: Result<Board, Error>, elapsed: Duration) -> Self {
        Self {
            role: Role::Saved,
            elapsed,
            ..Self::of_board(line, board, Scope::default())
        }
    }

    pub fn of_shaped(shaped: Shaped, scope: Scope) -> Self {
        match shaped {
            Ok(cells) => Self::of_cells(&cells, scope),
            Err(error) => Self::damaged(error, scope),
        }
    }

    /// For a part of a string whose line ends are escapes.
    pub fn on(self, line: u64) -> Self {
        let board = self.board.map_err(|error| error.on(line));
        Self {
            line,
            board,
            ..self
        }
    }

    pub fn damaged(error: Error, scope: Scope) -> Self {
        Self::of_board(error.line().unwrap_or(1), Err(error), scope)
    }

    pub fn of_cells(cells: &Cells, scope: Scope) -> Self {
        let line = cells.lines[0];
        if let Some(clues) = only_clues(&cells.tokens).filter(|clues| !may_be_map(clues)) {
            return Self::of_board(line, Ok(Board::of(clues)), scope);
        }
        let read = board_of(cells, scope);
        let is_noise =
            read.is_err() && is_mostly_strays(&cells.tokens) && stand_in(&cells.tokens).is_none();
        let mut part = Self::of_board(line, read, scope);
        if let Some(variant) = map(&cells.tokens) {
            part.role = Role::Map(variant);
            if let (Err(error), Some(name)) = (&mut part.board, variant) {
                *error = Error::variant(line, name);
            }
        } else if is_noise {
            part.role = Role::Noise;
        }
        part
    }

    /// Its clues and entries, unless it is damaged.
    pub fn digits(&self) -> Option<Grid> {
        self.board.as_ref().ok().map(Board::digits)
    }

    /// Whether it is a puzzle in its own right, and not something that may go with one.
    pub fn is_puzzle(&self) -> bool {
        matches!(self.role, Role::Puzzle | Role::Saved | Role::Candidates)
    }
}

/// The parts that some grids are. Those that stand side by side are grouped.
pub fn parts(grids: Vec<Shaped>, scope: Scope) -> Vec<Part> {
    let mut parts: Vec<Part> = grids
        .into_iter()
        .map(|grid| Part::of_shaped(grid, scope))
        .collect();
    if parts.len() > 1 && parts.iter().all(|part| part.line == parts[0].line) {
        group(&mut parts);
    }
    // Under a section's name even noise counts, as the end of that section.
    parts.retain(|part| part.role != Role::Noise || scope.is(Kind::Section));
    parts
}

fn role_of(board: &Board, scope: Scope) -> Role {
    let values = &board.clues.0;
    let has_notes = board.notes != Candidates::EMPTY;
    let is_covered = |cell| {
        board.clues.get(cell).or(board.entries.get(cell)).is_some() || !board.notes[cell].is_empty()
    };
    let is_said_to_be_other = scope.is_aside() || scope.insists_on(Meaning::Notes);
    if is_said_to_be_other && !has_notes && content::looks_like_puzzle(&board.clues) {
        Role::Puzzle
    } else if scope.insists_on(Meaning::Noise) {
        Role::Noise
    } else if board.clues.is_full() {
        Role::Full
    } else if has_notes && Cell::all().all(is_covered) {
        Role::Candidates
    } else if scope.insists_on(Meaning::Notes) {
        Role::Notes
    } else if scope.is_aside() {
        Role::Noise
    } else if has_notes || values.iter().any(|&value| value > 1) {
        Role::Puzzle
    } else {
        match board.clues.filled().len() {
            0 if board.entries == Grid::EMPTY => Role::Empty,
            FEWEST_CLUES.. => Role::Mask,
            _ => Role::Puzzle,
        }
    }
}

/// The grid, if every token is a plain digit or a blank. It is quick.
fn only_clues(tokens: &[Token]) -> Option<Grid> {
    let value = |token: &Token| match *token {
        Token::Digit(digit) => digit.get(),
        _ => 0,
    };
    let clues = Grid(tokens.first_chunk()?.each_ref().map(value));
    let blanks = tokens.iter().filter(|token| token.is_blank()).count();
    (blanks == usize::from(count_blanks(&clues))).then_some(clues)
}

fn board_of(cells: &Cells, scope: Scope) -> Result<Board, Error> {
    let tokens = &cells.tokens;
    let has_blanks = tokens.iter().any(Token::is_blank);
    let has_givens = tokens.iter().any(|token| matches!(token, Token::Given(_)));
    let stand_in = if has_blanks { None } else { stand_in(tokens) };
    // Among candidates no cell is blank. Elsewhere, 12 is a slip and not two notes.
    let takes_notes = !has_blanks && stand_in.is_none() || scope.insists_on(Meaning::Notes);

    let mut board = Board::of(Grid::EMPTY);
    for (cell, token) in Cell::all().zip(tokens) {
        match *token {
            Token::Blank(_) => {}
            Token::Entry(digit) => board.entries.set(cell, Some(digit)),
            Token::Digit(digit) | Token::Flagged(digit, _) if has_givens => {
                board.entries.set(cell, Some(digit))
            }
            Token::Digit(digit) | Token::Flagged(digit, _) | Token::Given(digit) => {
                board.clues.set(cell, Some(digit))
            }
            Token::Notes(notes) => board.notes[cell] = notes,
            _ if Some(token) == stand_in => {}
            _ => {
                let notes: Option<DigitSet> = token.candidates().filter(|_| takes_notes);
                let line = cells.lines[cell.row()];
                board.notes[cell] = notes.ok_or_else(|| Error::bad_cell(line, token))?;
            }
        }
    }
    if board.entries == Grid::EMPTY
        && let Some(clues) = flagged_clues(tokens, &board.clues)
    {
        board.entries = content::only(&board.clues, board.clues.filled() - clues.filled());
        board.clues = clues;
    }
    Ok(board)
}

/// The clues of a board, if one of its cells' flags picks out a puzzle, by being there or by its absence.
fn flagged_clues(tokens: &[Token], board: &Grid) -> Option<Grid> {
    let flags = |token: &Token| match token {
        Token::Flagged(_, flags) => *flags,
        _ => 0,
    };
    let in_use = tokens.iter().fold(0, |all, token| all | flags(token));
    let readings = |flag: u32| {
        let has_flag = |cell: &Cell| flags(&tokens[cell.index()]) >> flag & 1 == 1;
        let flagged: CellSet = Cell::all().filter(has_flag).collect();
        [flagged, CellSet::ALL - flagged].map(|cells| content::only(board, cells))
    };
    // A flag on a cell or two is a cursor or the like.
    let leaves_entries =
        |clues: &Grid| clues.filled_count() + FEWEST_ENTRIES <= board.filled_count();
    (0..u32::BITS)
        .filter(|flag| in_use >> flag & 1 == 1)
        .flat_map(readings)
        .filter(|clues| leaves_entries(clues) && content::could_be_clues(clues))
        .min_by_key(Grid::filled_count)
}

/// The one symbol or word that stands for an empty cell, in a grid without the usual blanks.
fn stand_in(tokens: &[Token]) -> Option<&Token> {
    let strays = || tokens.iter().filter(|token| !token.is_cell());
    // Up to nine could be one digit, mistyped throughout.
    let is_common = |token: &&Token| strays().filter(|other| other == token).count() > 9;
    let has_digits = tokens.iter().any(Token::is_cell);
    strays()
        .take(2)
        .filter(|token| has_digits && token.number().is_none())
        .find(is_common)
}

fn is_mostly_strays(tokens: &[Token]) -> bool {
    let is_stray = |token: &&Token| !token.is_cell();
    let has_dots = tokens.contains(&Token::Blank('.'));
    let is_candidates = |token: &&Token| token.is_cell() || token.candidates().is_some();
    // One slip among candidates leaves them candidates.
    let is_near_candidates = tokens.iter().filter(is_candidates).count() >= 72;
    tokens.iter().filter(is_stray).count() > 40 && !has_dots && !is_near_candidates
}

/// If equal tokens form patches of at most nine cells, the variant that those make.
fn map(tokens: &[Token]) -> Option<Option<&'static str>> {
    /// A cage may be a single cell, but most are not.
    const FEWEST_IN_PATCHES: usize = 54;
    if tokens.iter().filter(|token| token.is_blank()).count() > 9 {
        return None;
    }
    let joins_right = |at: usize| at % 9 < 8 && tokens[at] == tokens[at + 1];
    let joins_down = |at: usize| at < 72 && tokens[at] == tokens[at + 9];
    // Stripes of digits are a test pattern.
    let is_striped = !(0..81).any(joins_right) || !(0..81).any(joins_down);
    if is_striped && tokens.iter().all(Token::is_cell) {
        return None;
    }
    let is_in_patch = |&at: &usize| {
        let joins_back = (at > 0 && joins_right(at - 1)) || (at >= 9 && joins_down(at - 9));
        joins_right(at) || joins_down(at) || joins_back
    };
    let size = |token: &Token| tokens.iter().filter(|&other| other == token).count();
    if (0..81).filter(is_in_patch).count() < FEWEST_IN_PATCHES
        || tokens.iter().any(|token| size(token) > 9)
    {
        return None;
    }
    let is_like_its_box = |at: usize| tokens[at] == tokens[at / 27 * 27 + at % 9 / 3 * 3];
    Some(if tokens.iter().any(|token| size(token) < 9) {
        Some("a killer")
    } else if (0..81).all(is_like_its_box) {
        None
    } else {
        Some("a jigsaw")
    })
}

/// False for a grid of digits that is certainly no map. It is quick.
#[inline]
pub fn may_be_map(grid: &Grid) -> bool {
    let has_pair = |row: &[u8]| row.windows(2).any(|pair| pair[0] == pair[1]);
    count_blanks(grid) <= 9 && grid.0.chunks(9).any(has_pair)
}

/// True only for a grid of digits that is a puzzle whatever stands around it. It is quick.
#[inline]
pub fn is_surely_puzzle(grid: &Grid) -> bool {
    count_blanks(grid) > 9 && grid.0.iter().fold(0, |all, value| all | value) > 1
}

#[inline]
fn count_blanks(grid: &Grid) -> u8 {
    grid.0.iter().map(|&value| u8::from(value == 0)).sum()
}
