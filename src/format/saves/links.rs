//! The sites whose own codes are simple and known.

use super::{board_of, solo};
use crate::board::{Cell, DigitSet, Grid};
use crate::format::Error;
use crate::format::role::Board;

/// The game in a link, if the link is in one of those codes.
pub fn in_link(line: u64, link: &str) -> Option<Result<Board, Error>> {
    // The sentence around a link may end straight after it.
    let link = link.trim_end_matches(['.', '!', '?', '*']);
    if let Some((_, id)) = link.split_once("solo.html#") {
        let (parameters, description) = id.split_once(':')?;
        return Some(solo::game(line, parameters, description));
    }
    let (address, query) = link.split_once(['?', '#'])?;
    let after = |start| {
        query
            .split(['?', '&', '#'])
            .find_map(|pair| pair.strip_prefix(start))
    };
    if let Some(path) = ["sudoku/", "sudoku_edit/", "sudoku_play/"]
        .into_iter()
        .find_map(after)
    {
        return puzz_link(line, path);
    }
    if address.to_ascii_lowercase().contains("sudokuexchange") {
        return sudoku_exchange(line, after("s=")?);
    }
    sudoku_wiki(after("bd=")?).map(Ok)
}

/// Each character is a number in base 62, whose units are a cell and whose tens count the empty cells
/// after it. `None` for the long form, which is just the cells.
fn sudoku_exchange(line: u64, code: &str) -> Option<Result<Board, Error>> {
    const BASE_62: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    let is_long_form = code.len() >= 81 || !code.contains(char::is_alphabetic);
    if is_long_form {
        return None;
    }
    let mut cells = String::new();
    for symbol in code.chars() {
        let Some(number) = BASE_62.find(symbol) else {
            return Some(Err(Error::bad_cell(line, symbol)));
        };
        cells += &format!("{}{}", number % 10, "0".repeat(number / 10));
    }
    Some(board_of(line, &cells))
}

/// Perhaps a flag, and then the width, the height and the cells, where a letter from `g` is a run of
/// empty ones.
fn puzz_link(line: u64, path: &str) -> Option<Result<Board, Error>> {
    // The site's mark for a puzzle with rules of its own.
    if path.starts_with("v:") {
        return Some(Err(Error::variant(line, "a variant of")));
    }
    let mut pieces = path
        .split('/')
        .skip_while(|piece| piece.starts_with(char::is_alphabetic));
    let mut side = || pieces.next()?.parse::<usize>().ok();
    if let Some(side) = [side()?, side()?].into_iter().find(|&side| side != 9) {
        return Some(Err(Error::other_size(line, side)));
    }
    let body = pieces.next()?;
    let mut cells = String::new();
    for symbol in body.chars().take(256) {
        match symbol {
            'g'..='z' => cells.extend(('g'..=symbol).map(|_| '.')),
            '1'..='9' => cells.push(symbol),
            _ => return Some(Err(Error::bad_cell(line, symbol))),
        }
    }
    Some(board_of(line, &cells))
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
