//! Reading a million puzzles, in each form that collections come in. It times the whole of
//! `ninefold solve`, so that another release can take turns with this one.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use ninefold::Grid;
use tempfile::NamedTempFile;

use super::process::{ninefold, peak_memory};
use super::sets::grids;
use super::{Outcome, interleaved, time};

const COUNT: usize = 1_000_000;
const ROUNDS: usize = 3;
const SOLVE: &str = "solve --format line --threads 1";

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
    ("XML", |grid| format!("<game data=\"{grid}\"/>\n")),
    ("CSV sheets", |grid| {
        rows(grid, ",", "\n").replace('0', "") + "\n\n"
    }),
];

pub fn run(file: &Path, beside: Option<&Path>) -> Outcome {
    let grids = grids(file)?;
    let mut answers = None;
    println!(
        "{:<32}Seconds   Beside  A tenth of it; peak memory of each",
        ""
    );
    for (name, write) in FORMS {
        let input = |count| {
            let mut file = NamedTempFile::new()?;
            let text: String = grids.iter().cycle().take(count).map(write).collect();
            file.write_all(text.as_bytes()).map(|()| file)
        };
        let (large, small) = (input(COUNT)?, input(COUNT / 10)?);
        let mut commands = vec![ninefold(SOLVE)?, ninefold(SOLVE)?];
        if let Some(other) = beside {
            commands.push(Command::new(other));
            commands[2].args(SOLVE.split(' '));
        }
        for (command, input) in commands.iter_mut().zip([&large, &small, &large]) {
            command.arg(input.path()).stderr(Stdio::null());
        }
        let answered = commands[0].output()?.stdout;
        if *answers.get_or_insert_with(|| answered.clone()) != answered {
            return Err(format!("{name}: the answers differ from those for plain lines").into());
        }
        let run = |index: usize| time(|| commands[index].stdout(Stdio::null()).status());
        let times = interleaved(ROUNDS, 2 + usize::from(beside.is_some()), run);
        let seconds = |index: usize| times.get(index).map_or(f64::NAN, |time| time.as_secs_f64());
        let mut peak =
            |index: usize| peak_memory(&mut commands[index]).map(Option::unwrap_or_default);
        println!(
            "{name:<32}{:>7.2}{:>9.2}{:>9.3}; {} and {}",
            seconds(0),
            seconds(2),
            seconds(1),
            peak(0)?,
            peak(1)?
        );
    }
    Ok(())
}
