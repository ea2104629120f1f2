//! `scan`: the puzzles in each photo or screenshot.

use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use serde_json::json;

use super::arguments::AnswerFormat;
use super::{Failure, Status, json, source, warn};
use crate::board::Size;
use crate::scan::{self, Reading};
use crate::store;
use crate::text::{and, capitalised};

#[derive(clap::Args)]
pub struct Arguments {
    /// Each a PNG, JPEG, WebP, GIF or BMP file, or `-` for standard input (the default in a pipe)
    #[arg(value_name = "PICTURE")]
    pictures: Vec<PathBuf>,
    /// How to print each reading
    #[arg(long, value_enum, default_value_t)]
    format: AnswerFormat,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<Status, Failure> {
    let pictures = source::or_standard_input(&arguments.pictures).ok_or(Failure::NoPictureGiven)?;
    source::refuse_output_to_input(&pictures)?;
    let mut worst = Status::Success;
    let grids = pictures.iter().flat_map(|path| grids_in(path));
    for (index, (name, reading)) in grids.enumerate() {
        let reading = reading.inspect_err(|failure| warn(failure)).ok();
        worst = worst.max(match &reading {
            Some(reading) if reading.is_sure() => Status::Success,
            Some(_) => Status::Unsettled,
            None => Status::BadInput,
        });
        let text = match (arguments.format, &reading) {
            (AnswerFormat::Json, _) => to_json(reading.as_ref()),
            (AnswerFormat::Line | AnswerFormat::Grid, None) => "invalid\n".into(),
            (AnswerFormat::Grid, Some(reading)) => to_text(reading),
            (AnswerFormat::Line, Some(reading)) => {
                // The line has no room for doubts.
                if !reading.is_sure() {
                    warn(format_args!("{name}: {}", doubts(reading)));
                }
                format!("{}\n", reading.grid())
            }
        };
        if index > 0 && matches!(arguments.format, AnswerFormat::Grid) {
            writeln!(out)?;
        }
        out.write_all(text.as_bytes())?;
        out.flush()?;
    }
    Ok(worst)
}

/// Each grid of a picture, with the name that messages give it. A picture with none is one failure.
fn grids_in(path: &Path) -> Vec<(String, Result<Reading, Failure>)> {
    let picture = name(path).display();
    let grids = match read(path) {
        Ok(grids) => grids,
        Err(failure) => return vec![(picture.to_string(), Err(failure))],
    };
    let is_alone = grids.len() == 1;
    let named = |(number, grid): (usize, Result<Reading, scan::Error>)| {
        let name = if is_alone {
            picture.to_string()
        } else {
            format!("{picture}, grid {number}")
        };
        let grid = grid.map_err(|error| Failure::Input(name.clone(), error.into()));
        (name, grid)
    };
    (1..).zip(grids).map(named).collect()
}

/// How errors refer to a picture.
fn name(path: &Path) -> &Path {
    if path == "-" {
        Path::new("standard input")
    } else {
        path
    }
}

fn read(path: &Path) -> Result<Vec<Result<Reading, scan::Error>>, Failure> {
    let input: Box<dyn Read> = if path == "-" {
        Box::new(io::stdin())
    } else {
        Box::new(store::open(path)?.0)
    };
    let failure = |cause| Failure::Input(name(path).display().to_string(), cause);
    let picture = store::read_picture(input).map_err(|error| failure(error.into()))?;
    picture
        .read_all(|| false)
        .map_err(|error| failure(error.into()))
}

fn to_json(reading: Option<&Reading>) -> String {
    json::line(&match reading {
        Some(reading) => json!({
            "puzzle": reading.clues().to_string(),
            "size": Size::CLASSIC.get(),
            "rules": [],
            "board": reading.grid().to_string(),
            "verdict": json::verdict(reading.verdict()),
            "sure": reading.is_sure(),
            "doubtful": json::cells(reading.doubtful()),
            "entries": json::cells(reading.entries()),
        }),
        None => json!({
            "puzzle": null,
            "board": null,
            "verdict": "invalid",
            "sure": false,
            "doubtful": [],
            "entries": [],
        }),
    })
}

fn to_text(reading: &Reading) -> String {
    let summary = if reading.is_sure() {
        reading.verdict().to_string()
    } else {
        doubts(reading)
    };
    format!("{}{}.\n", reading.grid().framed(), capitalised(summary))
}

/// Why a reading is not sure, and what to check.
fn doubts(reading: &Reading) -> String {
    let cells = reading.doubtful().iter();
    let names = cells.map(|cell| cell.name());
    let suspects = if reading.doubtful().is_empty() {
        "it".into()
    } else {
        and(names)
    };
    let verdict = reading.verdict();
    format!("{verdict}, but not sure: check {suspects} against the picture")
}
