//! Ninefold's own format: the whole game as readable JSON. `docs/formats.md` defines it.

use std::collections::BTreeMap;

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use serde_json::json;
use serde_json::value::RawValue;

use super::json::from_json;
use super::marks::{self, SavedMarks};
use super::spelling::Spelled;
use crate::board::{Cell, DigitSet, Grid};
use crate::format::error::{Damage, Error, InputFault, LineFault, SaveError};
use crate::format::puzzle::{LONGEST_TITLE, OtherKeys, Puzzle, SavedGame, cut_title};
use crate::game::{Game, History, Patch, Score, Sheet, Square, State};
use crate::text::{in_ascii, printable_json};

/// The value of the key `format`.
const FORMAT_NAME: &str = "ninefold";
/// The version that is written. Every version from 1 up to this is read.
const VERSION: u64 = 1;
/// The most changes in a history, and the most values beside it. A value takes far more memory than
/// its text, so the limit on a file's size is not enough.
const MOST_VALUES: usize = 100_000;

/// A game as the file holds it.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Save {
    format: String,
    version: u64,
    title: String,
    clues: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    entries: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    revealed: Vec<Spelled<Cell>>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    notes: BTreeMap<Spelled<Cell>, Spelled<DigitSet>>,
    /// Without this key, as in a save of 1.0, the notes that were taken out are inferred.
    #[serde(skip_serializing_if = "Option::is_none")]
    marks: Option<SavedMarks>,
    milliseconds: u64,
    refusals: u32,
    #[serde(flatten)]
    other_keys: OtherKeys,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    undo: Vec<Change>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    redo: Vec<Change>,
}

/// A [`Patch`] as the file holds it.
#[derive(Clone, Serialize, Deserialize)]
struct Change {
    cells: BTreeMap<Spelled<Cell>, Spelled<Square>>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    marks: SavedMarks,
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    milliseconds: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    refusals: Option<u32>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    other_puzzle: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    joined: bool,
}

/// Reads one game. If it is a line of JSON Lines, an error names that line.
pub fn read(line: u64, text: &str, is_alone: bool, is_one_line: bool) -> Result<Puzzle, Error> {
    let error = |error: SaveError| match is_one_line {
        true => LineFault::Save(error).at(line),
        false => InputFault::Save(error).into(),
    };
    let save = Save::from_text(text).map_err(error)?;
    let is_title_cut = save.title.len() > LONGEST_TITLE;
    let saved = save.into_saved_game().map_err(error)?;
    Ok(Puzzle {
        line,
        title: saved.game.title().into(),
        clues: saved.game.sheet().clues(),
        begun: Some(saved.into()),
        native: is_alone && !is_title_cut,
        is_title_cut,
    })
}

impl SavedGame {
    pub fn parse(text: &str) -> Result<Self, SaveError> {
        Save::from_text(text)?.into_saved_game()
    }

    /// Removes one of the other keys, and reads its value.
    pub fn take_key<T: DeserializeOwned>(&mut self, key: &str) -> Result<Option<T>, SaveError> {
        let Some(value) = self.other_keys.shift_remove(key) else {
            return Ok(None);
        };
        from_json(&value.to_string())
            .map_err(|damage| Damage::InKey(key.into(), damage.into()).into())
    }
}

impl Save {
    pub fn of(game: &Game) -> Self {
        let (state, history) = game.parts();
        let sheet = &state.sheet;
        let entries = if sheet.entries() == Grid::EMPTY {
            Vec::new()
        } else {
            rows(&sheet.entries())
        };
        let noted = Cell::all().filter(|&cell| !sheet[cell].notes().is_empty());
        Self {
            format: FORMAT_NAME.into(),
            version: VERSION,
            title: state.title.clone(),
            clues: rows(&sheet.clues()),
            entries,
            revealed: sheet.revealed().iter().map(Spelled).collect(),
            notes: noted
                .map(|cell| (Spelled(cell), Spelled(sheet[cell].notes())))
                .collect(),
            marks: marks::of_game(game),
            milliseconds: state.score.milliseconds,
            refusals: state.score.refusals,
            other_keys: OtherKeys::new(),
            undo: history.undo.iter().map(Change::of).collect(),
            redo: history.redo.iter().map(Change::of).collect(),
        }
    }

    pub fn with_keys(mut self, other_keys: OtherKeys) -> Self {
        self.other_keys.extend(other_keys);
        self
    }

    pub fn with_key(mut self, key: &str, value: impl Serialize) -> Self {
        self.other_keys.insert(key.into(), json!(value));
        self
    }

    /// Adds the solved board, for people and scripts.
    pub fn with_solution(self, solution: &Grid) -> Self {
        self.with_key("solution", rows(solution))
    }

    /// A whole file, indented for people to read.
    pub fn to_text(&self) -> String {
        let json = serde_json::to_string_pretty(self);
        printable_json(json.expect("strings and numbers always serialise")) + "\n"
    }

    /// One line of a file with several games.
    pub fn to_line(&self) -> String {
        let json = serde_json::to_string(self);
        printable_json(json.expect("strings and numbers always serialise")) + "\n"
    }

    /// The line that keeps the place of a damaged puzzle in a file with several games.
    pub fn placeholder_line() -> String {
        let line = json!({"format": FORMAT_NAME, "version": VERSION, "invalid": true});
        format!("{line}\n")
    }

    fn from_text(text: &str) -> Result<Self, SaveError> {
        /// A newer version may mean anything by its other keys, so this is read first.
        #[derive(Deserialize)]
        struct Outline<'a> {
            version: u64,
            #[serde(borrow)]
            undo: Option<&'a RawValue>,
            #[serde(borrow)]
            redo: Option<&'a RawValue>,
        }
        let outline: Outline = from_json(text)?;
        match outline.version {
            0 => return Err(Damage::VersionZero.into()),
            1..=VERSION => {}
            found => {
                return Err(SaveError::NewerVersion {
                    found,
                    known: VERSION,
                });
            }
        }
        let mut other_values = count_separators(text);
        let mut changes = 0;
        for list in outline.undo.into_iter().chain(outline.redo) {
            other_values -= count_separators(list.get());
            changes += from_json::<Vec<IgnoredAny>>(list.get()).map_or(0, |list| list.len());
        }
        if changes.max(other_values) > MOST_VALUES {
            return Err(SaveError::TooManyValues(MOST_VALUES));
        }
        Ok(from_json(text)?)
    }

    pub fn into_saved_game(self) -> Result<SavedGame, SaveError> {
        let mut sheet = self.squares()?;
        let says_what_was_removed = self.marks.is_some();
        for (cell, marks) in marks::read(self.marks.unwrap_or_default()) {
            *sheet.marks_mut(cell) = marks;
        }
        let state = State {
            title: cut_title(&self.title).into(),
            sheet,
            score: Score {
                milliseconds: self.milliseconds,
                refusals: self.refusals,
            },
        };
        let history = History {
            undo: self.undo.into_iter().map(Change::into_patch).collect(),
            redo: self.redo.into_iter().map(Change::into_patch).collect(),
        };
        let mut game = Game::from_parts(state, history);
        if !says_what_was_removed {
            game = game.with_removals_inferred();
        }
        Ok(SavedGame {
            game,
            other_keys: self.other_keys,
        })
    }

    /// The clues, the entries and the notes.
    fn squares(&self) -> Result<Sheet, Damage> {
        let mut sheet = Sheet::of(&grid("clues", &self.clues)?);
        let entries = if self.entries.is_empty() {
            Grid::EMPTY
        } else {
            grid("entries", &self.entries)?
        };
        let entries = entries
            .digits()
            .map(|at| (at.cell, Square::Entry(at.digit)));
        let notes = self.notes.iter();
        let notes = notes.map(|(cell, notes)| (cell.0, Square::Notes(notes.0)));
        for (cell, square) in entries.chain(notes) {
            if std::mem::replace(&mut sheet[cell], square) != Square::EMPTY {
                return Err(Damage::CellFilledTwice(cell));
            }
        }
        for &Spelled(cell) in &self.revealed {
            let Square::Entry(digit) = sheet[cell] else {
                return Err(Damage::RevealedWithoutEntry(cell));
            };
            sheet[cell] = Square::Revealed(digit);
        }
        Ok(sheet)
    }
}

/// An upper bound on the values in some JSON, as each but the first follows one of these signs.
fn count_separators(json: &str) -> usize {
    memchr::memchr3_iter(b',', b'[', b'{', json.as_bytes()).count()
}

impl Change {
    fn of(patch: &Patch) -> Self {
        let squares = patch.squares.iter();
        Self {
            cells: squares
                .map(|&(cell, square)| (Spelled(cell), Spelled(square)))
                .collect(),
            marks: marks::write(patch.marks.iter().copied()),
            title: patch.title.clone(),
            milliseconds: patch.score.map(|score| score.milliseconds),
            refusals: patch.score.map(|score| score.refusals),
            other_puzzle: patch.other_puzzle,
            joined: patch.joined,
        }
    }

    fn into_patch(self) -> Patch {
        let squares = self.cells.into_iter();
        Patch {
            squares: squares.map(|(cell, square)| (cell.0, square.0)).collect(),
            marks: marks::read(self.marks).collect(),
            title: self.title.map(|title| cut_title(&title).into()),
            score: self.milliseconds.map(|milliseconds| Score {
                milliseconds,
                refusals: self.refusals.unwrap_or(0),
            }),
            other_puzzle: self.other_puzzle,
            joined: self.joined,
        }
    }
}

/// Nine strings of nine characters, with `.` for an empty cell.
pub fn rows(grid: &Grid) -> Vec<String> {
    grid.to_ascii()
        .chunks(9)
        .map(|row| String::from_utf8_lossy(row).into())
        .collect()
}

fn grid(key: &'static str, rows: &[String]) -> Result<Grid, Damage> {
    if rows.len() != 9 || rows.iter().any(|row| row.chars().count() != 9) {
        return Err(Damage::NotNineRows(key));
    }
    let cells = in_ascii(&rows.concat()).parse();
    cells.map_err(|error| Damage::BadGrid(key, error))
}
