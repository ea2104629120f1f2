//! Solo, from Simon Tatham's collection: its game IDs and its saves.

use std::time::Duration;

use super::run_length_board;
use crate::board::{DigitSet, Grid};
use crate::format::error::{Error, InputFault, LineFault};
use crate::format::label::VariantEvidence;
use crate::format::puzzle::AnyPuzzle;
use crate::format::role::Classic;

pub const SOLO_SIGNATURE: &[u8] = b"SAVEFILE:41:Simon Tatham";

/// The two halves of a game ID. The `parameters`, such as `3x3db`, `3` or `9jk`, are the sides of a box
/// and then letters for the variant, the symmetry and the difficulty. `None` if they are not.
pub fn game(parameters: &str, description: &str) -> Option<Result<Classic, LineFault>> {
    fn number(text: &str) -> Option<(usize, &str)> {
        let rest = text.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
        let number: u8 = text[..text.len() - rest.len()].parse().ok()?;
        Some((number.into(), rest))
    }
    let (columns, rest) = number(parameters)?;
    let (rows, options) = (rest.strip_prefix('x')).map_or(Some((columns, rest)), number)?;
    let is_option = |symbol: char| symbol.is_ascii_digit() || "jkxrmadtbieu".contains(symbol);
    let fault = match [columns, rows] {
        _ if !options.chars().all(is_option) => return None,
        _ if rows == 1 || options.contains('j') => LineFault::Variant("a jigsaw"),
        _ if options.contains('k') => LineFault::Variant("a killer"),
        _ if options.contains('x') => LineFault::Variant("a diagonal"),
        [3, 3] => return Some(run_length_board(description, 'a')),
        [1, 9] => LineFault::Variant(VariantEvidence::UNNAMED.name),
        _ => LineFault::OtherSize(columns * rows),
    };
    Some(Err(fault))
}

/// The game in a word that is a game ID, with no address before it.
pub fn solo_id(word: &str) -> Option<Result<Classic, LineFault>> {
    /// A shorter description is more likely a time or a label.
    const SHORTEST: usize = 8;
    let (parameters, description) = word.split_once(':')?;
    let is_code = |symbol| matches!(symbol, 'a'..='z' | '1'..='9' | '_' | ',');
    // An `x` alone may be the blank of 81 plain cells.
    let has_runs = description.contains(|symbol| matches!(symbol, 'a'..='w' | 'y' | 'z'));
    if description.len() < SHORTEST || !has_runs {
        return None;
    }
    // Without a size such as `3x3` or `9j`, only a whole puzzle shows that the word is an ID.
    let is_surely_id = parameters.contains(['x', 'j']) && description.chars().all(is_code);
    game(parameters, description).filter(|game| game.is_ok() || is_surely_id)
}

/// Each line of a save is a key, a length and a value.
pub fn solo_save(text: &str) -> Result<AnyPuzzle, Error> {
    let records = text.split(['\n', '\r']).filter_map(|line| {
        let (key, rest) = line.split_once(':')?;
        Some((key.trim_end(), rest.split_once(':')?.1.trim_end()))
    });
    let value = |wanted| {
        let record = records.clone().find(|&(key, _)| key == wanted);
        Ok(record.ok_or(InputFault::DamagedSolo)?.1)
    };
    if value("GAME") != Ok::<_, InputFault>("Solo") {
        return Err(InputFault::NotSolo.into());
    }
    let start = game(value("CPARAMS")?, value("DESC")?).ok_or(InputFault::DamagedSolo)?;
    let start = start.map_err(|fault| fault.at(1))?;
    // The moves after this position were undone.
    let position: usize = (value("STATEPOS")?.parse()).or(Err(InputFault::DamagedSolo))?;
    let moves = records.filter(|(key, _)| matches!(*key, "MOVE" | "SOLVE" | "RESTART"));
    let mut board = start;
    for (key, text) in moves.take(position.saturating_sub(1)) {
        match key {
            "RESTART" => board = start,
            _ => make(&mut board, text).ok_or(InputFault::DamagedSolo)?,
        }
    }
    Ok(AnyPuzzle::new(1, "", board.sheet(), Duration::ZERO))
}

/// `R` enters a digit, `P` toggles a pencil mark, `M` writes all nine marks in every empty cell,
/// and `S` is the solution.
fn make(board: &mut Classic, text: &str) -> Option<()> {
    let (kind, rest) = text.split_at_checked(1)?;
    let numbers = rest.split_terminator(',').map(|number| number.parse().ok());
    let numbers: Vec<u8> = numbers.collect::<Option<_>>()?;
    match (kind, &numbers[..]) {
        ("M", []) => {
            for cell in (Grid::CELLS - board.digits().filled()).iter() {
                board.notes[cell] = Grid::DIGITS;
            }
        }
        ("S", _) if numbers.len() == 81 => {
            board.entries = Grid::from_fn(|cell| Grid::SIZE.digit(numbers[Grid::index(cell)]))
        }
        ("R" | "P", &[column, row, value]) => {
            let cell = Grid::SIZE.cell(row.into(), column.into())?;
            match Grid::SIZE.digit(value).filter(|_| kind == "P") {
                Some(digit) => board.notes[cell].0 ^= DigitSet::only(digit).0,
                None if board.clues.get(cell).is_some() => return None,
                None => board.put(cell, value, false, DigitSet::EMPTY)?,
            }
        }
        _ => return None,
    }
    Some(())
}
