//! Solo, from Simon Tatham's collection: its game IDs and its saves.

use std::time::Duration;

use crate::board::{Candidates, Cell, Digit, DigitSet, Grid};
use crate::format::role::{Board, Part};
use crate::format::{Error, ErrorKind};

pub const SOLO_SIGNATURE: &[u8] = b"SAVEFILE:41:Simon Tatham";

/// `parameters` are such as `3x3db`. In the `description`, a letter is a run of empty cells.
pub fn game(line: u64, parameters: &str, description: &str) -> Result<Board, Error> {
    let options = parameters.strip_prefix("3x3");
    // The symmetry and the difficulty come last, and a `d` starts the difficulty.
    let has = |letter| {
        options
            .unwrap_or(parameters)
            .split('d')
            .next()
            .is_some_and(|kind| kind.contains(letter))
    };
    if has('j') || has('k') || (options.is_some() && has('x')) {
        let name = [('j', "a jigsaw"), ('k', "a killer")]
            .into_iter()
            .find(|&(letter, _)| has(letter));
        return Err(Error::variant(
            line,
            name.map_or("a diagonal", |(_, name)| name),
        ));
    }
    if options.is_none() {
        let cause = "has a Solo puzzle of another size; Ninefold reads 9x9";
        return Err(Error::at(ErrorKind::OtherSize, line, cause));
    }
    let mut cells = String::new();
    for symbol in description.chars().take(256) {
        match symbol {
            'a'..='z' => cells.extend(('a'..=symbol).map(|_| '.')),
            '1'..='9' => cells.push(symbol),
            '_' => {}
            _ => return Err(Error::bad_cell(line, symbol)),
        }
    }
    cells
        .parse()
        .map(Board::of)
        .map_err(|_| Error::wrong_length(line, cells.len()))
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

/// `R` enters a digit, `P` toggles a pencil mark, `M` fills the marks in, and `S` is the solution.
fn make(board: &mut Board, text: &str) -> Option<()> {
    let (kind, rest) = text.split_at_checked(1)?;
    let numbers: Vec<u8> = rest
        .split_terminator(',')
        .map(|number| number.parse::<u8>().ok())
        .collect::<Option<_>>()?;
    match (kind, &numbers[..]) {
        ("M", []) => board.notes = Candidates::of(&board.digits()),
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
