//! The sites whose own codes are simple and known.

use super::solo;
use crate::board::{Cell, DigitSet, Grid};
use crate::format::Error;
use crate::format::role::Board;

/// The game in a link, if the link is in one of those codes.
pub fn in_link(line: u64, link: &str) -> Option<Result<Board, Error>> {
    if let Some((_, id)) = link.split_once("solo.html#") {
        let (parameters, description) = id.split_once(':')?;
        return Some(solo::game(line, parameters, description));
    }
    if let Some((_, rest)) = link.split_once("?sudoku/") {
        return puzz_link(line, rest);
    }
    let (_, rest) = link.split_once("bd=")?;
    sudoku_wiki(rest.split('&').next()?).map(Ok)
}

/// The width, the height and the cells, where a letter from `g` is a run of empty ones.
fn puzz_link(line: u64, path: &str) -> Option<Result<Board, Error>> {
    let mut pieces = path.split('/');
    let (side, body) = (pieces.next()?.parse().ok()?, pieces.nth(1)?);
    if side != 9 {
        return Some(Err(Error::other_size(line, side)));
    }
    let mut cells = String::new();
    for symbol in body.chars().take(256) {
        match symbol {
            'g'..='z' => cells.extend(('g'..=symbol).map(|_| '.')),
            '1'..='9' => cells.push(symbol),
            _ => return Some(Err(Error::bad_cell(line, symbol))),
        }
    }
    Some(
        cells
            .parse()
            .map(Board::of)
            .map_err(|_| Error::wrong_length(line, cells.len())),
    )
}

/// Two characters a cell. In base 32 they are its candidates and then a bit for a clue. After `S9B`
/// they are in base 36: a clue, an entry plus 9, or candidates plus 18.
fn sudoku_wiki(code: &str) -> Option<Board> {
    let newer = code.strip_prefix("S9B");
    let pairs = newer.unwrap_or(code);
    if pairs.len() != 162 {
        return None;
    }
    let mut board = Board::of(Grid::EMPTY);
    for cell in Cell::all() {
        let pair = pairs.get(2 * cell.index()..2 * cell.index() + 2)?;
        let number = u16::from_str_radix(pair, if newer.is_some() { 36 } else { 32 }).ok()?;
        let (value, is_clue, notes) = match (newer, number) {
            (Some(_), ..=9) => (number as u8, true, DigitSet::EMPTY),
            (Some(_), ..=18) => (number as u8 - 9, false, DigitSet::EMPTY),
            (Some(_), _) => (0, false, DigitSet(number - 18)),
            (None, _) => {
                let candidates = DigitSet(number >> 1);
                (
                    candidates.single().map_or(0, |digit| digit.get()),
                    number & 1 == 1,
                    candidates,
                )
            }
        };
        board.put(
            cell,
            value,
            is_clue,
            Some(notes).filter(|notes| notes.is_subset(DigitSet::ALL))?,
        )?;
    }
    Some(board)
}
