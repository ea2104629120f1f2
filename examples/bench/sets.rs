//! The puzzles that are timed.

use std::error::Error;
use std::io::Write;
use std::path::Path;

use ninefold::Grid;
use ninefold::generate::Generator;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use tempfile::NamedTempFile;

pub fn grids(file: &Path) -> Result<Vec<Grid>, Box<dyn Error>> {
    let puzzles = ninefold::format::parse(std::fs::read(file)?)?;
    Ok(puzzles.iter().map(|puzzle| puzzle.clues).collect())
}

/// Random minimal puzzles, the same each time.
pub fn minimal(count: u64) -> Vec<Grid> {
    let generator = Generator::new(2026);
    (0..count).map(|number| generator.puzzle(number)).collect()
}

/// A temporary file with a puzzle a line, named `.txt` for the programs that insist.
pub fn written<'a>(grids: impl IntoIterator<Item = &'a Grid>) -> std::io::Result<NamedTempFile> {
    let mut file = NamedTempFile::with_suffix(".txt")?;
    let lines: String = grids.into_iter().map(|grid| format!("{grid}\n")).collect();
    file.write_all(lines.as_bytes())?;
    Ok(file)
}

/// The same puzzle with its digits, rows and columns in another order.
pub fn shuffled(clues: &Grid, random: &mut ChaCha8Rng) -> Grid {
    let rows = shuffled_lines(random);
    let columns = shuffled_lines(random);
    let mut digits = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
    digits[1..].shuffle(random);
    let old = clues.to_rows();
    Grid::try_from(rows.map(|row| columns.map(|column| digits[usize::from(old[row][column])])))
        .expect("they are the same digits")
}

/// An order of the rows, or of the columns, that keeps the boxes whole.
fn shuffled_lines(random: &mut ChaCha8Rng) -> [usize; 9] {
    let mut bands = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
    bands.shuffle(random);
    for band in &mut bands {
        band.shuffle(random);
    }
    std::array::from_fn(|index| bands[index / 3][index % 3])
}
