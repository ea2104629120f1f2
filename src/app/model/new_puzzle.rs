//! The puzzles that New and Print make.

use crate::board::Grid;
use crate::generate::{Generator, Request, Unmade};
use crate::logic::Level;

/// About as many as a newspaper gives. A minimal puzzle is slow to start, even an easy one.
const CLUES_OF_AN_EASY_GAME: usize = 38;

pub fn new_puzzle(
    generator: Generator,
    level: Level,
    number: u64,
    go_on: impl FnMut() -> bool,
) -> Result<Grid, Unmade> {
    let fewest_clues = if level == Level::Easy {
        CLUES_OF_AN_EASY_GAME
    } else {
        0
    };
    Request::new(generator.level(level), None, fewest_clues)?.puzzle(number, go_on)
}
