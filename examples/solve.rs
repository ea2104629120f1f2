//! Solves a board that is given as a 2-D array, and prints it.
//!
//!     cargo run --example solve

use ninefold::{Grid, Verdict, solve};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let puzzle = Grid::try_from([
        [8, 0, 0, 0, 0, 0, 0, 0, 0],
        [0, 0, 3, 6, 0, 0, 0, 0, 0],
        [0, 7, 0, 0, 9, 0, 2, 0, 0],
        [0, 5, 0, 0, 0, 7, 0, 0, 0],
        [0, 0, 0, 0, 4, 5, 7, 0, 0],
        [0, 0, 0, 1, 0, 0, 0, 3, 0],
        [0, 0, 1, 0, 0, 0, 0, 6, 8],
        [0, 0, 8, 5, 0, 0, 0, 1, 0],
        [0, 9, 0, 0, 0, 0, 4, 0, 0],
    ])?;
    match solve(&puzzle) {
        Verdict::Unique(solution) => print!("{}", solution.framed()),
        other => println!("{other}"),
    }
    Ok(())
}
