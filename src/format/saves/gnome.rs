//! GNOME Sudoku's saved games.

use std::time::Duration;

use serde::Deserialize;

use super::json::from_json;
use crate::board::{Cell, Digit, Grid};
use crate::format::error::{Damage, Error, LineFault};
use crate::format::puzzle::Puzzle;
use crate::format::role::Board;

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

pub fn read(line: u64, text: &str) -> Result<Puzzle, Error> {
    let damaged = |damage| LineFault::DamagedGnome(damage).at(line);
    let game: SavedGame = from_json(text).map_err(damaged)?;
    let mut board = Board::of(Grid::EMPTY);
    for cell in &game.cells {
        put(&mut board, cell).ok_or_else(|| damaged(Damage::OutOfRange(cell.position)))?;
    }
    let elapsed = Duration::try_from_secs_f64(game.time_elapsed).unwrap_or_default();
    Ok(Puzzle::new(line, "", board.sheet(), elapsed))
}

fn put(board: &mut Board, saved: &SavedCell) -> Option<()> {
    let cell = Cell::new(saved.position[0], saved.position[1])?;
    let notes = saved.earmarks.iter().map(|&mark| Digit::new(mark));
    board.put(
        cell,
        saved.value,
        saved.fixed,
        notes.collect::<Option<_>>()?,
    )
}
