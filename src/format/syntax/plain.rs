//! The fast path: lines of just 81 digits and dots, perhaps with a solution after them, as nearly
//! every line of a large file is.

use super::Out;
use super::fields::is_rounded;
use crate::board::Grid;
use crate::format::Flow;
use crate::format::decode::Source;
use crate::format::record::Found;
use crate::format::role::{is_surely_puzzle, may_be_map};

/// Takes every such line that another follows. Any other line might add to the one before it.
pub fn read(source: &mut Source, out: &mut Out) -> Flow {
    let Some((mut clues, mut length)) = line(source.buffered()) else {
        return Ok(());
    };
    while let Some(next) = line(&source.buffered()[length..]) {
        out.give(Found::Plain(source.line, clues))?;
        source.skip(length);
        source.line += 1;
        (clues, length) = next;
    }
    Ok(())
}

/// The puzzle on the first line, and that line's length with its end.
#[inline]
fn line(text: &[u8]) -> Option<(Grid, usize)> {
    let grid = |at: usize| Grid::from_ascii(text.get(at..)?.first_chunk()?);
    let is_solution = |grid: Grid| grid.is_full() && !may_be_map(&grid);
    let clues = grid(0).filter(|clues| is_surely_puzzle(clues) && !is_rounded(&text[..81]))?;
    let length = match text.get(81)? {
        b',' | b';' | b' ' | b'\t' if grid(82).is_some_and(is_solution) => 163,
        _ => 81,
    };
    match text.get(length..)? {
        [b'\r', b'\n', ..] => Some((clues, length + 2)),
        [b'\n', ..] | [b'\r', _, ..] => Some((clues, length + 1)),
        _ => None,
    }
}
