//! Solo, from Simon Tatham's collection: its game IDs and its saves.

use std::time::Duration;

use super::board_of;
use crate::board::{Cell, CellSet, Digit, DigitSet, Grid};
use crate::format::role::{Board, Part};
use crate::format::{Error, ErrorKind};

pub const SOLO_SIGNATURE: &[u8] = b"SAVEFILE:41:Simon Tatham";

/// The start of a game ID, such as `3x3db`, `3` or `9jk`.
struct Parameters<'a> {
    /// The two sides of a box.
    sides: [usize; 2],
    /// Letters for the variant, the symmetry and the difficulty.
    options: &'a str,
}

impl<'a> Parameters<'a> {
    fn of(text: &'a str) -> Option<Self> {
        let number = |text: &'a str| {
            let rest = text.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
            let number: u8 = text[..text.len() - rest.len()].parse().ok()?;
            Some((usize::from(number), rest))
        };
        let (first, rest) = number(text)?;
        let (second, options) = match rest.strip_prefix('x') {
            Some(rest) => number(rest)?,
            None => (first, rest),
        };
        let is_option = |symbol: char| symbol.is_ascii_digit() || "jkxrmadtbieu".contains(symbol);
        let sides = [first, second];
        options
            .chars()
            .all(is_option)
            .then_some(Self { sides, options })
    }

    fn check_is_classic(&self, line: u64) -> Result<(), Error> {
        match self.sides {
            [_, rows] if rows == 1 || self.options.contains('j') => {
                Err(Error::variant(line, "a jigsaw"))
            }
            _ if self.options.contains('k') => Err(Error::variant(line, "a killer")),
            _ if self.options.contains('x') => Err(Error::variant(line, "a diagonal")),
            [3, 3] => Ok(()),
            [1, 9] => Err(Error::variant(line, "a variant of")),
            [columns, rows] => Err(Error::other_size(line, columns * rows)),
        }
    }
}

/// The game in a word that is a game ID, with no address before it.
pub fn solo_id(line: u64, word: &str) -> Option<Result<Board, Error>> {
    /// A shorter description is more likely a time or a label.
    const SHORTEST: usize = 8;
    let (parameters, description) = word.split_once(':')?;
    Parameters::of(parameters)?;
    let is_run = |byte: u8| byte.is_ascii_lowercase();
    let is_code = |byte: u8| is_run(byte) || matches!(byte, b'1'..=b'9' | b'_' | b',');
    // Solo writes an underscore between two clues, and 81 cells with `x` for a blank have none.
    let is_cells = description
        .bytes()
        .all(|byte| byte == b'x' || byte.is_ascii_digit());
    if description.len() < SHORTEST || is_cells || !description.bytes().any(is_run) {
        return None;
    }
    // Without a size such as `3x3` or `9j`, only a sound puzzle shows that it is an ID.
    let is_surely_id = parameters.contains(['x', 'j']) && description.bytes().all(is_code);
    Some(game(line, parameters, description)).filter(|game| game.is_ok() || is_surely_id)
}

/// In the `description`, a letter is a run of empty cells.
pub fn game(line: u64, parameters: &str, description: &str) -> Result<Board, Error> {
    let unknown = || Error::damaged(line, "has a Solo game ID that does not start with a size");
    Parameters::of(parameters)
        .ok_or_else(unknown)?
        .check_is_classic(line)?;
    let mut cells = String::new();
    for symbol in description.chars().take(256) {
        match symbol {
            'a'..='z' => cells.extend(('a'..=symbol).map(|_| '.')),
            '1'..='9' => cells.push(symbol),
            '_' => {}
            _ => return Err(Error::bad_cell(line, symbol)),
        }
    }
    board_of(line, &cells)
}

/// Each line of a save is a key, a length and a value.
pub fn solo_save(text: &str) -> Part {
    Part::saved(1, replay(text), Duration::ZERO)
}

fn replay(text: &str) -> Result<Board, Error> {
    let records = || {
        text.split(['\n', '\r']).filter_map(|line| {
            let (key, rest) = line.split_once(':')?;
            Some((key.trim_end(), rest.split_once(':')?.1.trim_end()))
        })
    };
    let value = |wanted| {
        records()
            .find(|&(key, _)| key == wanted)
            .map(|(_, value)| value)
    };
    if value("GAME") != Some("Solo") {
        let cause = "it is a save of another of Simon Tatham's puzzles than Solo";
        return Err(Error::whole(ErrorKind::NoPuzzle, cause));
    }
    let damaged = || Error::whole(ErrorKind::Damaged, "it is a damaged Solo save");
    let (parameters, description) = value("CPARAMS").zip(value("DESC")).ok_or_else(damaged)?;
    let start = game(1, parameters, description)?;
    // The moves after this one were undone.
    let position: usize = value("STATEPOS")
        .and_then(|at| at.parse().ok())
        .ok_or_else(damaged)?;
    let moves = records().filter(|(key, _)| matches!(*key, "MOVE" | "SOLVE" | "RESTART"));
    let mut board = start;
    for (key, text) in moves.take(position.saturating_sub(1)) {
        match key {
            "RESTART" => board = start,
            _ => make(&mut board, text).ok_or_else(damaged)?,
        }
    }
    Ok(board)
}

/// `R` enters a digit, `P` toggles a pencil mark, `M` writes all nine marks in every empty cell,
/// and `S` is the solution.
fn make(board: &mut Board, text: &str) -> Option<()> {
    let (kind, rest) = text.split_at_checked(1)?;
    let numbers: Vec<u8> = rest
        .split_terminator(',')
        .map(|number| number.parse::<u8>().ok())
        .collect::<Option<_>>()?;
    match (kind, &numbers[..]) {
        ("M", []) => {
            for cell in (CellSet::ALL - board.digits().filled()).iter() {
                board.notes[cell] = DigitSet::ALL;
            }
        }
        ("S", _) if numbers.len() == 81 => {
            board.entries = Grid::from_fn(|cell| Digit::new(numbers[cell.index()]))
        }
        ("R" | "P", &[column, row, value]) => {
            let cell = Cell::new(row.into(), column.into())?;
            match Digit::new(value).filter(|_| kind == "P") {
                Some(digit) => board.notes[cell].0 ^= DigitSet::only(digit).0,
                None => board.put(cell, value, false, DigitSet::EMPTY)?,
            }
        }
        _ => return None,
    }
    Some(())
}
