//! GNOME Sudoku's saved games.

use std::time::Duration;

use serde::Deserialize;

use super::json::from_json;
use crate::board::Grid;
use crate::format::error::{Damage, Error, LineFault};
use crate::format::puzzle::AnyPuzzle;
use crate::format::role::Classic;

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

pub fn read(line: u64, text: &str) -> Result<AnyPuzzle, Error> {
    let damaged = |damage| LineFault::DamagedGnome(damage).at(line);
    let game: SavedGame = from_json(text).map_err(damaged)?;
    let mut board = Classic::of(Grid::EMPTY);
    for cell in &game.cells {
        put(&mut board, cell).ok_or_else(|| damaged(Damage::OutOfRange(cell.position)))?;
    }
    let elapsed = Duration::try_from_secs_f64(game.time_elapsed).unwrap_or_default();
    Ok(AnyPuzzle::new(line, "", board.sheet(), elapsed))
}

fn put(board: &mut Classic, saved: &SavedCell) -> Option<()> {
    let cell = Grid::SIZE.cell(saved.position[0], saved.position[1])?;
    let notes = saved.earmarks.iter().map(|&mark| Grid::SIZE.digit(mark));
    board.put(
        cell,
        saved.value,
        saved.fixed,
        notes.collect::<Option<_>>()?,
    )
}
