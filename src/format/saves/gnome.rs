//! GNOME Sudoku's saved games.

use std::time::Duration;

use serde::Deserialize;

use super::from_json;
use crate::board::{Cell, Digit, DigitSet, Grid};
use crate::format::Error;
use crate::format::role::{Board, Part};

#[derive(Deserialize)]
struct SavedGame {
    #[serde(default)]
    time_elapsed: f64,
    /// Empty cells may be left out.
    cells: Vec<SavedCell>,
}

#[derive(Deserialize)]
struct SavedCell {
    position: [usize; 2],
    value: u8,
    fixed: bool,
    #[serde(default)]
    earmarks: Vec<u8>,
}

pub fn read(line: u64, text: &str) -> Part {
    let damaged =
        |cause| Error::damaged(line, format!("starts a damaged GNOME Sudoku game: {cause}"));
    let game = from_json::<SavedGame>(text);
    let seconds = game.as_ref().map_or(0.0, |game| game.time_elapsed);
    let board = game.and_then(|game| board(&game.cells)).map_err(damaged);
    Part::saved(
        line,
        board,
        Duration::try_from_secs_f64(seconds).unwrap_or_default(),
    )
}

fn board(cells: &[SavedCell]) -> Result<Board, String> {
    let mut board = Board::of(Grid::EMPTY);
    for saved in cells {
        let [row, column] = saved.position;
        let notes: Option<DigitSet> = saved
            .earmarks
            .iter()
            .map(|&mark| Digit::new(mark))
            .collect();
        Cell::new(row, column)
            .zip(notes)
            .and_then(|(cell, notes)| board.put(cell, saved.value, saved.fixed, notes))
            .ok_or_else(|| format!("the cell at [{row}, {column}] does not fit a 9x9 board"))?;
    }
    Ok(board)
}
