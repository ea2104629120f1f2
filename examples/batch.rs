//! Solves every puzzle in a file, a board to each vector lane and a chunk to each core.
//!
//!     cargo run --release --example batch examples/puzzles/collection.sdm

use ninefold::{format, solve_many};
use rayon::prelude::*;

/// Enough puzzles to keep the vector lanes full.
const CHUNK: usize = 2048;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args_os().nth(1).ok_or("name a file of puzzles")?;
    let grids: Vec<_> = format::parse(std::fs::read(path)?)?
        .iter()
        .map(|puzzle| puzzle.clues)
        .collect();
    let verdicts: Vec<_> = grids.par_chunks(CHUNK).flat_map_iter(solve_many).collect();
    let unique = verdicts
        .iter()
        .filter(|verdict| verdict.solution().is_some())
        .count();
    println!(
        "{unique} of {} puzzles have exactly one solution",
        grids.len()
    );
    Ok(())
}
