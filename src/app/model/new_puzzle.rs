//! The puzzles that New and Print make.

use crate::generate::{Family, Generator, Request, Unmade};
use crate::logic::{Level, Technique};
use crate::variant::Board;

/// About as many of 81 as a newspaper gives. A minimal puzzle is slow to start, even an easy one.
const CLUES_OF_AN_EASY_GAME: usize = 38;

pub fn new_puzzle(
    generator: Generator,
    family: Family,
    level: Level,
    technique: Option<Technique>,
    number: u64,
    go_on: impl FnMut() -> bool,
) -> Result<Board, Unmade> {
    let fewest_clues = match level {
        Level::Easy if !family.has_marks() => {
            CLUES_OF_AN_EASY_GAME * family.size().cell_count() / 81
        }
        _ => 0,
    };
    Request::new(generator.level(level), family, technique, fewest_clues)?.puzzle(number, go_on)
}
