//! Corner marks, colours and removed notes, as a saved game holds them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::spelling::Spelled;
use crate::board::{Cell, Digit, DigitSet, Size};
use crate::game::{Colour, Game, Marks, Sheet, Square};

pub type SavedMarks = BTreeMap<Spelled<Cell>, InCell>;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct InCell {
    #[serde(skip_serializing_if = "has_no_digit")]
    corner: Spelled<DigitSet>,
    #[serde(skip_serializing_if = "has_no_digit")]
    removed: Spelled<DigitSet>,
    #[serde(skip_serializing_if = "Option::is_none")]
    colour: Option<Spelled<Colour>>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    digit_colours: BTreeMap<Spelled<Digit>, Spelled<Colour>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    over_clue: Option<Spelled<Square>>,
}

fn has_no_digit(digits: &Spelled<DigitSet>) -> bool {
    digits.0.is_empty()
}

/// The marks on a game's board. `None` if the game reads back the same without them.
pub fn of_game(game: &Game) -> Option<SavedMarks> {
    let is_inferable = |sheet: Sheet| !sheet.has_marks() && sheet.are_removals_inferable();
    if game.sheets().all(is_inferable) {
        return None;
    }
    let all = game
        .sheet()
        .cells()
        .iter()
        .map(|cell| (cell, game.sheet().marks(cell)));
    Some(write(all.filter(|(_, marks)| *marks != Marks::NONE)))
}

pub fn write(cells: impl Iterator<Item = (Cell, Marks)>) -> SavedMarks {
    let in_cell = |marks: Marks| InCell {
        corner: Spelled(marks.corner),
        removed: Spelled(marks.removed),
        colour: marks.colour.map(Spelled),
        over_clue: (marks.over_clue != Square::EMPTY).then_some(Spelled(marks.over_clue)),
        digit_colours: Size::LARGEST
            .digits()
            .iter()
            .filter_map(|digit| Some((Spelled(digit), Spelled(marks.colour_of(digit)?))))
            .collect(),
    };
    cells
        .map(|(cell, marks)| (Spelled(cell), in_cell(marks)))
        .collect()
}

pub fn read(saved: SavedMarks) -> impl Iterator<Item = (Cell, Marks)> {
    saved.into_iter().map(|(Spelled(cell), in_cell)| {
        let mut marks = Marks {
            corner: in_cell.corner.0,
            removed: in_cell.removed.0,
            colour: in_cell.colour.map(|colour| colour.0),
            over_clue: in_cell.over_clue.map_or(Square::EMPTY, |square| square.0),
            ..Marks::NONE
        };
        for (Spelled(digit), Spelled(colour)) in in_cell.digit_colours {
            marks.digit_colours[digit.index()] = Some(colour);
        }
        (cell, marks)
    })
}
