//! Games saved by other apps.

use std::time::Duration;

use serde::Deserialize;

use super::input::{DEEPEST_NESTING, Input, nesting_error};
use super::{Error, Flow, Puzzle, Sink, one_line};
use crate::board::{Cell, Digit, DigitSet};
use crate::game::{Sheet, Square};

#[derive(Deserialize)]
struct GnomeGame {
    #[serde(default)]
    time_elapsed: f64,
    /// Empty cells may be left out.
    cells: Vec<GnomeCell>,
}

#[derive(Deserialize)]
struct GnomeCell {
    position: [usize; 2],
    value: u8,
    fixed: bool,
    #[serde(default)]
    earmarks: Vec<u8>,
}

pub fn gnome(input: &mut Input, sink: &mut Sink) -> Flow {
    let damaged = |cause: &dyn std::fmt::Display| {
        Error::whole(format!("it is a damaged GNOME Sudoku game: {cause}"))
    };
    let game: GnomeGame =
        serde_json::from_str(&input.document(Vec::new())?).map_err(|error| damaged(&error))?;
    let mut sheet = Sheet::default();
    for GnomeCell {
        position: [row, column],
        value,
        fixed,
        earmarks,
    } in game.cells
    {
        let notes: Option<DigitSet> = earmarks.into_iter().map(Digit::new).collect();
        let square = notes.and_then(|notes| square(value, fixed, notes));
        let (cell, square) = (Cell::new(row, column).zip(square)).ok_or_else(|| {
            damaged(&format_args!(
                "the cell at [{row}, {column}] does not fit a 9x9 board"
            ))
        })?;
        sheet[cell] = square;
    }
    sink.put(Ok(Puzzle::new(
        1,
        "",
        sheet,
        Duration::try_from_secs_f64(game.time_elapsed).unwrap_or_default(),
    )))
}

fn square(value: u8, is_clue: bool, notes: DigitSet) -> Option<Square> {
    match value {
        0 => Some(Square::Notes(notes)),
        _ => Digit::new(value).map(if is_clue { Square::Clue } else { Square::Entry }),
    }
}

pub fn open_sudoku(input: &mut Input, sink: &mut Sink) -> Flow {
    let text = input.document(Vec::new())?;
    let text = text.trim_start();
    check_nesting(text)?;
    let options = roxmltree::ParsingOptions {
        nodes_limit: 2_000_000,
        ..Default::default()
    };
    let document = roxmltree::Document::parse_with_options(text, options)
        .map_err(|error| Error::at(error.pos().row.into(), format!("is not valid XML: {error}")))?;
    let (mut line, mut counted) = (1, 0);
    for game in document
        .descendants()
        .filter(|node| node.has_tag_name("game"))
    {
        line += text[counted..game.range().start].matches('\n').count() as u64;
        counted = game.range().start;
        let elapsed = Duration::from_millis(
            game.attribute("time")
                .and_then(|time| time.parse().ok())
                .unwrap_or(0),
        );
        let sheet = open_sudoku_cells(game.attribute("data").unwrap_or_default().trim());
        sink.put_as_it_is(
            sheet
                .map(|sheet| Puzzle::new(line, "", sheet, elapsed))
                .map_err(|cause| Error::at(line, cause)),
        )?;
    }
    Ok(())
}

/// The XML parser recurses, so depth is counted before it is let loose.
fn check_nesting(text: &str) -> Result<(), Error> {
    let (mut depth, mut line) = (0_usize, 1);
    for piece in text.split('<') {
        let tag = piece.split('>').next().unwrap_or_default();
        let is_empty = tag.ends_with('/') && tag.matches('"').count() % 2 == 0;
        if tag.starts_with('/') {
            depth = depth.saturating_sub(1);
        } else if !tag.starts_with(['?', '!']) && !is_empty {
            depth += 1;
        }
        if depth > DEEPEST_NESTING {
            return Err(nesting_error(line));
        }
        line += piece.matches('\n').count() as u64;
    }
    Ok(())
}

/// 81 digits, or a version and then `value|note|editable|` for each cell.
fn open_sudoku_cells(data: &str) -> Result<Sheet, String> {
    let Some(versioned) = data.strip_prefix("version:") else {
        let cause = || {
            one_line::near_miss(data, false)
                .unwrap_or("has a game whose data is not 81 cells".into())
        };
        return one_line::sheet(data).ok_or_else(cause);
    };
    let (version, cells) = versioned
        .trim_start()
        .split_once(char::is_whitespace)
        .unwrap_or_default();
    let fields: Vec<&str> = cells.trim().split_terminator('|').take(1000).collect();
    if !matches!(fields.len(), 243 | 324) {
        return Err(format!(
            "has a game of {} fields, which do not make 81 cells",
            fields.len()
        ));
    }
    let notes = |field: &str| match version {
        "1" => field
            .split(',')
            .filter(|mark| !matches!(*mark, "" | "-"))
            .map(|mark| Digit::new(mark.parse().ok()?))
            .collect(),
        _ => field
            .parse()
            .ok()
            .map(DigitSet)
            .filter(|notes| notes.is_subset(DigitSet::ALL)),
    };
    let mut sheet = Sheet::default();
    for (cell, fields) in Cell::all().zip(fields.chunks(fields.len() / 81)) {
        let read = || {
            let [value, marks @ .., editable @ ("0" | "1")] = fields else {
                return None;
            };
            let marks = marks
                .iter()
                .try_fold(DigitSet::EMPTY, |all, field| Some(all | notes(field)?))?;
            square(value.parse().ok()?, *editable == "0", marks)
        };
        sheet[cell] =
            read().ok_or_else(|| format!("has a game with {:?} for {cell}", fields.join("|")))?;
    }
    Ok(sheet)
}
