//! Reads a picture: which of its grids are its puzzles, and their order.

use kurbo::{Point, Vec2};

use super::error::{Cancel, Cause, Error};
use super::limits::MAX_GRIDS;
use super::picture::{Corners, Picture};
use super::reader::{Found, Reader};
use super::reading::Reading;

/// The search ends after so many finds that are no Sudoku, such as crosswords and tables.
const MAX_STRAYS: usize = 6;
/// A grid is small print if its cells are less than this share of the largest grid's.
const SMALL: f64 = 0.75;

impl Picture {
    /// Finds the grid and reads it. Of several grids, it takes the most prominent.
    ///
    /// `is_cancelled` is asked between the steps of the work, which stops once it says yes.
    pub fn read(&self, is_cancelled: impl Fn() -> bool) -> Result<Reading, Error> {
        let read = |mut reader: Reader| {
            let grid = reader.main_grid()?;
            reader.reading(grid)
        };
        let reader = Reader::new(&self.0, Cancel(&is_cancelled));
        reader.and_then(read).map_err(Error::new)
    }

    /// Reads every grid, row by row from the top of the page. The list is never empty, and a grid
    /// that cannot be read is an error in its place.
    ///
    /// What merely lies beside a puzzle is left out: a grid that the picture's edge cuts off, a blank
    /// one, and a solution in smaller print.
    pub fn read_all(
        &self,
        is_cancelled: impl Fn() -> bool,
    ) -> Result<Vec<Result<Reading, Error>>, Error> {
        let reader = Reader::new(&self.0, Cancel(&is_cancelled));
        let grids = reader.and_then(puzzles).map_err(Error::new)?;
        Ok(grids
            .into_iter()
            .map(|grid| grid.map_err(Error::new))
            .collect())
    }

    /// Reads the grid that has these outer corners. They may be rough, and in any order.
    pub fn read_within(
        &self,
        corners: Corners,
        is_cancelled: impl Fn() -> bool,
    ) -> Result<Reading, Error> {
        let corners = corners.map(|[x, y]| Point::new(x.into(), y.into()));
        let reader = Reader::new(&self.0, Cancel(&is_cancelled));
        reader
            .and_then(|reader| reader.read_within(corners))
            .map_err(Error::new)
    }
}

/// Each puzzle of a picture or the reason why it cannot be read, in reading order.
fn puzzles(mut reader: Reader) -> Result<Vec<Result<Reading, Cause>>, Cause> {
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
    grids.retain(|grid| !is_small_print(grid, largest));
    if grids.iter().all(Found::is_cut_off) {
        grids.truncate(1);
    } else {
        grids.retain(|grid| !grid.is_cut_off());
    }
    let read = |grid: Found| reader.reading(grid);
    Ok(in_reading_order(grids).into_iter().map(read).collect())
}

/// Whether a grid is only there beside the puzzle, as yesterday's solutions are.
fn is_small_print(grid: &Found, largest_pitch: f64) -> bool {
    let may_be_solution = match grid {
        Found::Grid(attempt) => attempt.may_be_solution(),
        // The letters of a solved crossword pass for digits.
        Found::Misfit(misfit) => misfit.outline.side() < SMALL * 9.0 * largest_pitch,
    };
    may_be_solution && grid.pitch() < SMALL * largest_pitch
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
