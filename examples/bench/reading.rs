//! Reading a million puzzles, in each form that collections come in.

use std::ops::ControlFlow;
use std::path::Path;

use ninefold::Grid;
use ninefold::format;

use super::{Outcome, grids, interleaved, time};

const COUNT: usize = 1_000_000;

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
        let text = grids
            .iter()
            .map(write)
            .collect::<String>()
            .repeat(COUNT.div_ceil(grids.len()));
        let mut right = 0;
        let times = interleaved(3, 1, |_| {
            let mut expected = grids.iter().cycle().take(COUNT).peekable();
            right = 0;
            time(|| {
                format::read(text.as_bytes(), |item| {
                    right += usize::from(
                        item.ok().map(|puzzle| puzzle.clues).as_ref() == expected.next(),
                    );
                    if expected.peek().is_some() {
                        ControlFlow::Continue(())
                    } else {
                        ControlFlow::Break(())
                    }
                })
            })
        });
        if right != COUNT {
            return Err(format!("{name}: only {right} puzzles were read right").into());
        }
        println!("{name:<32}{:>8.2} s a million", times[0].as_secs_f64());
    }
    Ok(())
}
