//! Reading a million puzzles, in each form that collections come in.

use std::ops::ControlFlow;
use std::path::Path;

use ninefold::Grid;
use ninefold::format;

use super::{Outcome, grids, interleaved, time};

const COUNT: usize = 1_000_000;
const ROUNDS: usize = 3;

/// Nine rows, with 0 for an empty cell.
fn rows(grid: &Grid, between_cells: &str, between_rows: &str) -> String {
    let cells: Vec<_> = grid
        .to_string()
        .replace('.', "0")
        .chars()
        .map(String::from)
        .collect();
    cells
        .chunks(9)
        .map(|row| row.join(between_cells))
        .collect::<Vec<_>>()
        .join(between_rows)
}

/// A name, and how one puzzle is written.
type Form = (&'static str, fn(&Grid) -> String);

const FORMS: &[Form] = &[
    ("Lines", |grid| format!("{grid}\n")),
    ("Lines with a hash and a rating", |grid| {
        format!("0a1b2c3d4e5f {grid} 2.5\n")
    }),
    ("CSV, a puzzle a row", |grid| format!("7,{grid},easy\n")),
    ("CSV, a cell a field", |grid| rows(grid, ",", ",") + "\n"),
    ("JSON Lines", |grid| format!("{{\"puzzle\":\"{grid}\"}}\n")),
    ("Nested lists", |grid| {
        format!("[[{}]]\n", rows(grid, ",", "],["))
    }),
    ("Packed grids with titles", |grid| {
        format!("Grid 01\n{}\n", rows(grid, "", "\n"))
    }),
    ("Framed grids", |grid| grid.framed() + "\n"),
    ("CSV sheets", |grid| {
        rows(grid, ",", "\n").replace('0', "") + "\n\n"
    }),
];

pub fn run(file: &Path) -> Outcome {
    let grids = grids(file)?;
    for (name, write) in FORMS {
        let once: String = grids.iter().map(write).collect();
        let text = once.repeat(COUNT.div_ceil(grids.len()));
        let mut right = 0;
        let times = interleaved(ROUNDS, 1, |_| time(|| right = count_right(&text, &grids)));
        if right != COUNT {
            return Err(format!("{name}: only {right} puzzles were read right").into());
        }
        println!("{name:<32}{:>8.2} s a million", times[0].as_secs_f64());
    }
    Ok(())
}

/// Reads [`COUNT`] puzzles from a text that repeats `grids`, and counts those that are as written.
fn count_right(text: &str, grids: &[Grid]) -> usize {
    let mut expected = grids.iter().cycle().take(COUNT).peekable();
    let mut right = 0;
    // A failure shows as too few that are right.
    let _ = format::read(text.as_bytes(), |item| {
        let clues = item.ok().map(|puzzle| puzzle.clues);
        if clues.as_ref() == expected.next() {
            right += 1;
        }
        match expected.peek() {
            Some(_) => ControlFlow::Continue(()),
            None => ControlFlow::Break(()),
        }
    });
    right
}
