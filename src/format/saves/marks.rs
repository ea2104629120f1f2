//! Corner marks, colours and removed notes, as a saved game holds them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::ninefold::{cell, digits};
use crate::board::{Cell, Digit};
use crate::game::{Colour, Game, Marks, Sheet};

/// By cell name.
pub type SavedMarks = BTreeMap<String, InCell>;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct InCell {
    #[serde(skip_serializing_if = "String::is_empty")]
    corner: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    removed: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    colour: Option<String>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    digit_colours: BTreeMap<String, String>,
}

/// The marks on a game's board. `None` if the game reads back the same without them.
pub fn of_game(game: &Game) -> Option<SavedMarks> {
    let is_inferable = |sheet: Sheet| !sheet.has_marks() && sheet.with_removals_inferred() == sheet;
    if game.sheets().all(is_inferable) {
        return None;
    }
    let all = Cell::all().map(|cell| (cell, game.sheet().marks(cell)));
    Some(write(all.filter(|(_, marks)| *marks != Marks::NONE)))
}

pub fn write(cells: impl Iterator<Item = (Cell, Marks)>) -> SavedMarks {
    let in_cell = |marks: Marks| InCell {
        corner: marks.corner.to_string(),
        removed: marks.removed.to_string(),
        colour: marks.colour.map(|colour| colour.to_string()),
        digit_colours: Digit::all()
            .filter_map(|digit| Some((digit.to_string(), marks.colour_of(digit)?.to_string())))
            .collect(),
    };
    cells
        .map(|(cell, marks)| (cell.name(), in_cell(marks)))
        .collect()
}

pub fn read(saved: &SavedMarks) -> Result<Vec<(Cell, Marks)>, String> {
    saved
        .iter()
        .map(|(name, in_cell)| Ok((cell(name)?, in_cell.to_marks()?)))
        .collect()
}

impl InCell {
    fn to_marks(&self) -> Result<Marks, String> {
        let mut marks = Marks {
            corner: digits(&self.corner)?,
            removed: digits(&self.removed)?,
            colour: self.colour.as_deref().map(colour).transpose()?,
            ..Marks::NONE
        };
        for (coloured, name) in &self.digit_colours {
            for digit in digits(coloured)?.iter() {
                marks.digit_colours[digit.index()] = Some(colour(name)?);
            }
        }
        Ok(marks)
    }
}

fn colour(name: &str) -> Result<Colour, String> {
    let found = Colour::ALL.iter().find(|colour| colour.name() == name);
    found.copied().ok_or_else(|| {
        let known = crate::text::or(Colour::ALL);
        format!("{name:?} is not a colour: {known}")
    })
}
