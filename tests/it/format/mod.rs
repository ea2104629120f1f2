//! What is read from a grid, and the helpers that write one.

mod collections;
mod encodings;
mod forms;
mod games;
mod killers;
mod links;
mod markup;
mod packed;
mod payloads;
mod programs;
mod properties;
mod refusals;
mod rules;
mod samples;
mod sizes;
mod writing;

use std::io::Read;
use std::ops::ControlFlow;

use ninefold::Board;
use ninefold::board::Grid;
use ninefold::format::{self, ErrorKind, Format};
use ninefold::game::{Game, Move};
use proptest::prelude::*;

use crate::game::{any_game, played};
use crate::support::*;
use samples::samples;

/// A puzzle's rows, each cell and then each row put through a function.
fn drawn(
    puzzle: &str,
    cell: impl Fn(char) -> String,
    row: impl Fn(usize, Vec<String>) -> String,
) -> String {
    let cells: Vec<String> = puzzle.chars().map(cell).collect();
    cells
        .chunks(9)
        .enumerate()
        .map(|(index, cells)| row(index, cells.to_vec()) + "\n")
        .collect()
}

fn blank(symbol: &'static str) -> impl Fn(char) -> String {
    move |cell| {
        if cell == '.' {
            symbol.into()
        } else {
            cell.into()
        }
    }
}

fn rows(puzzle: &str, empty: &'static str, between: &str) -> String {
    drawn(puzzle, blank(empty), |_, cells| cells.join(between))
}

fn boxes(cells: &[String], within: &str, between: &str) -> String {
    cells
        .chunks(3)
        .map(|triad| triad.join(within))
        .collect::<Vec<_>>()
        .join(between)
}

fn nested(puzzle: &str, empty: &'static str) -> String {
    format!(
        "[\n{}]",
        drawn(puzzle, blank(empty), |_, cells| format!(
            "  [{}],",
            cells.join(", ")
        ))
    )
}

/// Each item's clues, or its error.
fn read(input: impl Read) -> Vec<String> {
    let mut items = Vec::new();
    let outcome = format::read(input, |item| {
        items.push(item.map_or_else(|error| error.to_string(), |puzzle| puzzle.clues.to_string()));
        ControlFlow::Continue(())
    });
    items.extend(outcome.err().map(|error| error.to_string()));
    items
}

/// The one puzzle in a text, of any size and rules.
#[track_caller]
fn only_board(text: &str) -> Board {
    match format::parse_any(text).as_deref() {
        Ok([puzzle]) => puzzle.clues.board(),
        other => panic!("{other:?}\n{text}"),
    }
}

#[track_caller]
fn assert_no_board(text: &str, kind: ErrorKind, cause: &str) {
    let outcome = format::parse_any(text);
    let is_right =
        |error: &format::Error| error.kind() == kind && error.to_string().contains(cause);
    assert!(
        outcome.as_ref().is_err_and(is_right),
        "{outcome:?} is not {kind:?} with {cause:?}\n{text}"
    );
}

fn game(text: &str) -> Game {
    format::parse(text)
        .unwrap_or_else(|error| panic!("{error}\n{text}"))
        .remove(0)
        .into_game()
}

#[test]
fn empty_rows_keep_their_place() {
    for puzzle in [
        format!("{:.>81}", &CLASSIC[18..]),
        format!("{:.<81}", &CLASSIC[..72]),
        IMPOSSIBLE.into(),
    ] {
        for text in [
            rows(&puzzle, "", ","),
            rows(&puzzle, "", "\t"),
            rows(&puzzle, "-", " "),
            rows(&puzzle, "_", ""),
        ] {
            assert_eq!(read(text.as_bytes()), [puzzle.as_str()], "{text}");
        }
    }
}

#[test]
fn a_game_begun_elsewhere_goes_on() {
    let expected = played(
        CLASSIC,
        [
            Move::Enter(at(1, 3, 4)),
            toggle_note(at(1, 4, 2)),
            toggle_note(at(1, 4, 6)),
        ],
    )
    .sheet()
    .clone();
    let cells = || {
        CLASSIC
            .replace('.', "0")
            .into_bytes()
            .into_iter()
            .map(|byte| byte - b'0')
            .enumerate()
    };
    let open_sudoku: String = (cells().map(|(index, value)| match index {
        2 => "4|0|1|".into(),
        3 => "0|34|1|".into(),
        _ => format!("{value}|0|{}|", u8::from(value == 0)),
    }))
    .collect();
    let gnome = cells().map(|(index, value)| {
        let (shown, marks) = (if index == 2 { 4 } else { value }, if index == 3 { vec![2, 6] } else { Vec::new() });
        serde_json::json!({"position": [index / 9, index % 9], "value": shown, "fixed": value != 0, "earmarks": marks})
    });
    let sdk = format!(
        "[Puzzle]\n{}#C a note\n[State]\n{}[PencilMarks]\n,,,26,,,,,\n{}[Colours]\n{}",
        rows(CLASSIC, ".", ""),
        rows(&CLASSIC.replacen('.', "4", 1), ".", ""),
        ",,,,,,,,\n".repeat(8),
        rows(&format!("{:.<81}", ".2111.2.."), ".", "")
    );
    let saves = [
        format!(
            "<opensudoku version=\"2\"><folder><game data=\"version: 3&#10;{open_sudoku}\"/></folder></opensudoku>"
        ),
        serde_json::json!({"time_elapsed": 1.5, "cells": gnome.collect::<Vec<_>>()}).to_string(),
        sdk,
    ];
    for text in saves {
        assert_eq!(
            (read(text.as_bytes()).len(), game(&text).sheet().clone()),
            (1, expected.clone()),
            "{text}"
        );
    }
}

#[test]
fn candidates_are_kept_as_notes() {
    let noted = played(INKALA, [Move::Enter(at(1, 2, 1)), Move::CompleteNotes])
        .sheet()
        .clone();
    let token = |cell| match noted[cell].digit() {
        Some(digit) => format!("{}{digit}", if noted[cell].is_clue() { "" } else { "u" }),
        None => noted[cell].notes().to_string(),
    };
    let tokens: Vec<_> = Grid::cells().map(token).collect();
    let sdx: String = tokens.chunks(9).map(|row| row.join(" ") + "\n").collect();
    let forum: String = tokens
        .chunks(9)
        .map(|row| format!("| {} |\n\n", boxes(row, "  ", " | ")))
        .collect();
    assert_eq!(game(&sdx).sheet().clone(), noted);
    for flagged in ["*24569", "#24569", "24569*", "a24569", "2569-4", "(24)569"] {
        let text = forum.replacen("24569 ", &format!("{flagged} "), 1);
        assert!(text != forum && *game(&text).sheet() == noted, "{text}");
    }
    assert_eq!(
        game(&format!(".-----.-----.-----.\n{forum}'-----'-----'-----'"))
            .sheet()
            .clone(),
        noted
    );

    let hodoku = game(&format!(":0000:x:{}:413::", INKALA.replacen('.', "+1", 1)));
    assert_eq!(hodoku.sheet().entries(), noted.entries());
    assert_eq!(hodoku.sheet()[cell(1, 3)].notes().to_string(), "2569");
}
