//! KSudoku's saved games: the clues, and a history of moves to replay. Cells count down the columns.

use super::Element;
use crate::board::{Cell, DigitSet, Grid};
use crate::format::error::LineFault;
use crate::format::label::VariantEvidence;
use crate::format::role::Classic;
use crate::game::Sheet;

pub fn read(game: &Element) -> Result<Sheet, LineFault> {
    let damaged = |part| LineFault::DamagedSave("KSudoku", part);
    let puzzle = game.child("puzzle").ok_or(damaged("game"))?;
    puzzle.child("graph").map_or(Ok(()), check_is_classic)?;
    let values = puzzle.child("values").ok_or(damaged("game"))?;
    let mut board = Classic::of(clues(values.text.trim())?);
    for event in game.child("history").iter().flat_map(|all| &all.children) {
        let moves = match event.name.as_str() {
            "simple-event" => std::slice::from_ref(event),
            _ => &event.children,
        };
        for next in moves {
            make(&mut board, next).ok_or(damaged("move"))?;
        }
    }
    Ok(board.sheet())
}

fn check_is_classic(graph: &Element) -> Result<(), LineFault> {
    let is_sudoku = graph.attribute("type").is_none_or(|kind| kind == "sudoku");
    match (graph.number("order"), graph.attribute("specific-type")) {
        (Some(side), _) if side != 9 => Err(LineFault::OtherSize(side)),
        (_, Some("Plain") | None) if is_sudoku => Ok(()),
        (_, name) => {
            let variant = name.and_then(VariantEvidence::named);
            Err(LineFault::Variant(
                variant.unwrap_or(VariantEvidence::UNNAMED).name,
            ))
        }
    }
}

fn by_columns(index: usize) -> Option<Cell> {
    Grid::SIZE.cell(index % 9, index / 9)
}

/// `b` is 1, and `_` is empty.
fn clues(letters: &str) -> Result<Grid, LineFault> {
    if letters.len() != 81 {
        return Err(LineFault::CellCount(letters.len()));
    }
    let mut clues = Grid::EMPTY;
    for (letter, cell) in letters.chars().zip((0..).map_while(by_columns)) {
        match letter {
            'b'..='j' => clues.set(cell, Grid::SIZE.digit(letter as u8 - b'a')),
            '_' | 'a' => {}
            _ => return Err(LineFault::bad_cell(letter)),
        }
    }
    Ok(clues)
}

/// A move replaces all that a cell holds: with a `value`, or with `markers`, a 0 or a 1 for each digit.
fn make(board: &mut Classic, event: &Element) -> Option<()> {
    let cell = by_columns(event.number("index")?)?;
    let Some(markers) = event.attribute("markers") else {
        let is_clue = event.attribute("given") == Some("true");
        return board.put(cell, event.number("value")?, is_clue, DigitSet::EMPTY);
    };
    let digits = Grid::DIGITS.iter().zip(markers.chars());
    let notes = digits.filter_map(|(digit, marker)| (marker != '0').then_some(digit));
    board.put(cell, 0, false, notes.collect())
}
