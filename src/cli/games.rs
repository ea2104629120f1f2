//! `ninefold games`: the library, the last played first.

use std::cmp::Reverse;
use std::io::Write;

use serde_json::json;

use super::arguments::{Games, ReportFormat};
use super::{Failure, Status, json, warn};
use crate::store::library::{Stage, Summary};
use crate::store::{self, Library};
use crate::text::{clock_face, date, printable};

pub fn run(arguments: &Games, out: &mut impl Write) -> Result<Status, Failure> {
    let (mut library, _) = store::open_library(store::data_folder().ok_or(Failure::NoHome)?);
    let mut games = library.list();
    games.sort_by_key(|game| (Reverse(game.record.played), game.id.clone()));
    for trouble in library.take_troubles() {
        warn(printable(&trouble));
    }
    for game in &games {
        let line = match arguments.format {
            ReportFormat::Text => text_line(game),
            ReportFormat::Json => json_line(game, &library),
        };
        out.write_all(line.as_bytes())?;
    }
    Ok(Status::Success)
}

fn text_line(game: &Summary) -> String {
    let kind = match game.clues.variant() {
        variant if variant.titles().is_empty() && variant.is_classic() => String::new(),
        _ => format!(" ({})", game.kind()),
    };
    format!(
        "{:16}  {:>11}  {:7}  {:>11}  {:>7}  {}{kind}\n",
        printable(&game.id.to_string()),
        date(game.record.played),
        game.listed_level().map_or("-", |level| level.name()),
        game.progress(),
        clock_face(game.elapsed),
        printable(game.name()),
    )
}

fn json_line(game: &Summary, library: &Library) -> String {
    json::line(&json!({
        "id": game.id,
        "title": game.title,
        "puzzle": game.clues.to_string(),
        "size": game.clues.size().get(),
        "rules": game.clues.variant().rule_names(),
        "board": game.board().to_string(),
        "solved": game.stage == Stage::Solved,
        "milliseconds": u64::try_from(game.elapsed.as_millis()).unwrap_or(u64::MAX),
        "file": library.path_of(&game.id).to_string_lossy(),
        "level": game.listed_level().map(|level| level.name()),
        "hints": game.record.help.hints,
        "reveals": game.record.help.reveals,
        "saw_solver": game.record.help.saw_solver,
        "started": game.record.started,
        "played": game.record.played,
    }))
}
