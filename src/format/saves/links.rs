//! The sites whose own codes are simple and known.

use super::{board_of, killer, run_length_board, solo};
use crate::board::{Digit, DigitSet, Grid};
use crate::format::error::LineFault;
use crate::format::label::VariantEvidence;
use crate::format::role::Classic;
use crate::game::Sheet;

/// The game in a link, if the link is in one of those codes.
pub fn in_link(link: &str) -> Option<Result<Sheet, LineFault>> {
    // The sentence around a link may end straight after it.
    let link = link.trim_end_matches(['.', '!', '?', '*']);
    if let Some((_, id)) = link.split_once("solo.html#") {
        let (parameters, description) = id.split_once(':')?;
        return solo::game(parameters, description);
    }
    let (address, query) = link.split_once(['?', '#'])?;
    let pairs = || query.split(['?', '&', '#']);
    let after = |start| pairs().find_map(|pair| pair.strip_prefix(start));
    let puzz_link_modes = ["sudoku/", "sudoku_edit/", "sudoku_play/"];
    let board = if let Some(path) = puzz_link_modes.into_iter().find_map(after) {
        puzz_link(path)?
    } else if address.to_ascii_lowercase().contains("sudokuexchange") {
        sudoku_exchange(after("s=")?)?
    } else if let Some(killer) = killer::wiki_killer(link) {
        return Some(killer);
    } else {
        Ok(sudoku_wiki(after("bd=")?)?)
    };
    Some(board.map(|board| board.sheet()))
}

/// Each character is a number in base 62, whose units are a cell and whose tens count the empty cells
/// after it. `None` for the long form, which is just the cells.
fn sudoku_exchange(code: &str) -> Option<Result<Classic, LineFault>> {
    const BASE_62: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    let cells = |symbol| match BASE_62.find(symbol) {
        Some(number) => format!("{}{}", number % 10, "0".repeat(number / 10)),
        None => String::from(symbol),
    };
    let is_short_form = code.len() < 81 && code.contains(char::is_alphabetic);
    is_short_form.then(|| board_of(&code.chars().map::<String, _>(cells).collect::<String>()))
}

/// The path has any flags, and then the width, the height and the cells.
fn puzz_link(path: &str) -> Option<Result<Classic, LineFault>> {
    // The site's mark for a puzzle with rules of its own.
    if path.starts_with("v:") {
        return Some(Err(LineFault::Variant(VariantEvidence::UNNAMED.name)));
    }
    let is_flag = |piece: &&str| piece.starts_with(char::is_alphabetic);
    let mut pieces = path.split('/').skip_while(is_flag);
    let mut side = || pieces.next()?.parse::<usize>().ok();
    match [side()?, side()?].into_iter().find(|&side| side != 9) {
        Some(side) => Some(Err(LineFault::OtherSize(side))),
        None => Some(run_length_board(pieces.next()?, 'g')),
    }
}

/// Two characters a cell. In base 32 they are its candidates and then a bit for a clue. After `S9B`
/// they are in base 36: a clue, an entry plus 9, or candidates plus 18.
fn sudoku_wiki(code: &str) -> Option<Classic> {
    let newer = code.strip_prefix("S9B");
    let pairs = Some(newer.unwrap_or(code)).filter(|pairs| pairs.len() == 162)?;
    let mut board = Classic::of(Grid::EMPTY);
    for cell in Grid::cells() {
        let pair = pairs.get(2 * Grid::index(cell)..2 * Grid::index(cell) + 2)?;
        let number = u16::from_str_radix(pair, if newer.is_some() { 36 } else { 32 }).ok()?;
        let older = DigitSet(number >> 1);
        let (value, is_clue, notes) = match (newer, number) {
            (Some(_), ..=9) => (number as u8, true, DigitSet::EMPTY),
            (Some(_), ..=18) => (number as u8 - 9, false, DigitSet::EMPTY),
            (Some(_), _) => (0, false, DigitSet(number - 18)),
            (None, _) => (older.single().map_or(0, Digit::get), number & 1 == 1, older),
        };
        let notes = notes.is_subset(Grid::DIGITS).then_some(notes)?;
        board.put(cell, value, is_clue, notes)?;
    }
    Some(board)
}
