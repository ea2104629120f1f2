//! All the grids in a picture: which of them are its puzzles, and their order.

use kurbo::Vec2;

use super::error::Cause;
use super::reader::{Found, Reader};
use super::reading::Reading;

/// The most grids that a picture may have.
pub const MAX_GRIDS: usize = 48;
/// The search ends after so many finds that are no Sudoku, such as crosswords and tables.
const MAX_STRAYS: usize = 6;
/// A grid is small print if its cells are less than this share of the largest grid's.
const SMALL: f64 = 0.75;

/// Each puzzle of a picture or the reason why it cannot be read, in reading order.
pub fn read_all(mut reader: Reader) -> Result<Vec<Result<Reading, Cause>>, Cause> {
    let main = reader.main_grid()?;
    let mut others = Vec::new();
    let mut strays = 0;
    while strays < MAX_STRAYS
        && let Some(found) = reader.next_grid(&main)?
    {
        if reader.is_sudoku(&found)? {
            others.push(found);
        } else {
            strays += 1;
        }
        if others.len() >= MAX_GRIDS {
            return Err(Cause::TooManyGrids);
        }
    }

    // A crossword may be the most prominent thing beside a puzzle.
    let mut grids = others;
    if grids.iter().all(Found::is_cut_off) || reader.is_sudoku(&main)? {
        grids.insert(0, main);
    }
    let largest = grids.iter().map(Found::pitch).fold(0.0, f64::max);
    grids.retain(|grid| grid.pitch() >= SMALL * largest || !is_small_print(grid));
    if grids.iter().all(Found::is_cut_off) {
        grids.truncate(1);
    } else {
        grids.retain(|grid| !grid.is_cut_off());
    }
    let read = |grid: Found| reader.reading(grid);
    Ok(in_reading_order(grids).into_iter().map(read).collect())
}

/// Whether a small grid is only there beside the puzzle, as yesterday's solution is.
fn is_small_print(grid: &Found) -> bool {
    matches!(grid, Found::Grid(attempt) if attempt.may_be_solution())
}

/// Row by row from the top of the page, which is the way up that its digits are.
fn in_reading_order(mut grids: Vec<Found>) -> Vec<Found> {
    let upright = grids.iter().filter(|grid| matches!(grid, Found::Grid(_)));
    let across = upright.map(|grid| grid.outline().across());
    let across = across.reduce(|a, b| a + b).unwrap_or(Vec2::new(1.0, 0.0));
    let down = across.normalize().turn_90();
    let left = |grid: &Found| grid.outline().centre().to_vec2().dot(across);
    let middle = |grid: &Found| grid.outline().centre().to_vec2().dot(down);
    let top = |grid: &Found| middle(grid) - grid.outline().side() / 2.0;
    let bottom = |grid: &Found| middle(grid) + grid.outline().side() / 2.0;

    grids.sort_by(|a, b| bottom(a).total_cmp(&bottom(b)));
    let mut ordered = Vec::new();
    // A row is the grid that ends first, and all that begin above its middle.
    while let Some(line) = grids.first().map(middle) {
        let mut row: Vec<Found> = grids.extract_if(.., |grid| top(grid) <= line).collect();
        row.sort_by(|a, b| left(a).total_cmp(&left(b)));
        ordered.extend(row);
    }
    ordered
}
