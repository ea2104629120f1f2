//! KSudoku's saved games: the clues, and a history of moves to replay. Cells count down the columns.

use std::time::Duration;

use super::Element;
use crate::board::{Cell, Digit, DigitSet, Grid};
use crate::format::role::Board;
use crate::format::{Error, Puzzle};

pub fn read(game: &Element) -> Result<Puzzle, Error> {
    let no_clues = || Error::damaged(game.line, "starts a KSudoku game that has no clues");
    let puzzle = game.child("puzzle").ok_or_else(no_clues)?;
    puzzle.child("graph").map_or(Ok(()), check_is_classic)?;
    let values = puzzle.child("values").ok_or_else(no_clues)?;
    let mut board = Board::of(clues(values.line, values.text.trim())?);

    let history = game
        .child("history")
        .into_iter()
        .flat_map(|history| &history.children);
    let events = history.flat_map(|event| match event.name.as_str() {
        "simple-event" => std::slice::from_ref(event),
        _ => &event.children,
    });
    for event in events {
        let damaged = || Error::damaged(event.line, "has a damaged KSudoku move");
        make(&mut board, event).ok_or_else(damaged)?;
    }
    let elapsed = Duration::from_millis(game.number("msecs-elapsed").unwrap_or(0));
    Ok(Puzzle::new(values.line, "", board.sheet(), elapsed))
}

fn check_is_classic(graph: &Element) -> Result<(), Error> {
    let line = graph.line;
    let is_plain = graph.attribute("type").is_none_or(|kind| kind == "sudoku");
    Err(
        match (graph.number("order"), graph.attribute("specific-type")) {
            (Some(side), _) if side != 9 => Error::other_size(line, side),
            (_, Some("Jigsaw")) => Error::variant(line, "a jigsaw"),
            (_, Some("XSudoku")) => Error::variant(line, "a diagonal"),
            (_, Some("KillerSudoku")) => Error::variant(line, "a killer"),
            (_, Some("Samurai")) => Error::variant(line, "a samurai"),
            (_, Some("Plain") | None) if is_plain => return Ok(()),
            _ => Error::variant(line, "a variant of"),
        },
    )
}

fn by_columns(index: usize) -> Option<Cell> {
    Cell::new(index % 9, index / 9)
}

/// `b` is 1, and `_` is empty.
fn clues(line: u64, letters: &str) -> Result<Grid, Error> {
    if letters.len() != 81 {
        return Err(Error::wrong_length(line, letters.len()));
    }
    let mut clues = Grid::EMPTY;
    for (letter, cell) in letters.chars().zip((0..).map_while(by_columns)) {
        match letter {
            'b'..='j' => clues.set(cell, Digit::new(letter as u8 - b'a')),
            '_' | 'a' => {}
            _ => return Err(Error::bad_cell(line, letter)),
        }
    }
    Ok(clues)
}

/// A move replaces all that a cell holds: with a `value`, or with `markers`, a 0 or a 1 for each digit.
fn make(board: &mut Board, event: &Element) -> Option<()> {
    let cell = by_columns(event.number("index")?)?;
    board.clues.set(cell, None);
    board.entries.set(cell, None);
    match event.attribute("markers") {
        Some(markers) => {
            let marked = Digit::all()
                .zip(markers.chars())
                .filter(|&(_, marker)| marker != '0');
            board.put(cell, 0, false, marked.map(|(digit, _)| digit).collect())
        }
        None => {
            let is_clue = event.attribute("given") == Some("true");
            board.put(cell, event.number("value")?, is_clue, DigitSet::EMPTY)
        }
    }
}
