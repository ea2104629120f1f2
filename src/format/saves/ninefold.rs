//! Ninefold's own format: the whole game as readable JSON. `docs/saves.md` defines it.

use std::collections::BTreeMap;

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use serde_json::{Value, json};

use super::changes::{self, Change, SavedBookmark};
use super::json::from_json;
use super::marks::{self, SavedMarks};
use super::saved_variant::SavedVariant;
use super::spelling::{Spelled, board, rows};
use crate::board::{Cell, DigitSet};
use crate::format::error::{Damage, Error, InputFault, LineFault, SaveError};
use crate::format::puzzle::{Clues, LONGEST_TITLE, OtherKeys, Puzzle, SavedGame, cut_title};
use crate::game::{Game, History, Score, Sheet, Square, State};
use crate::text::printable_json;
use crate::variant::{Board, Variant};

/// The value of the key `format`.
const FORMAT_NAME: &str = "ninefold";
/// The version that has no variant. A game that needs none is written in it, so that every release opens it.
const CLASSIC_VERSION: u64 = 1;
/// The newest version. Every version from 1 up to this is read.
const VERSION: u64 = 2;
/// The most changes in a history, and the most values beside it. A value takes far more memory than
/// its text, so the limit on a file's size is not enough.
const MOST_VALUES: usize = 100_000;
/// The most values beside the history where some are rules and drawings.
const MOST_VALUES_WITH_VARIANT: usize = 1_000_000;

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
    #[serde(skip_serializing_if = "Vec::is_empty")]
    what_if: Vec<SavedBookmark>,
    milliseconds: u64,
    refusals: u32,
    /// From version 2, they begin with those of a [`SavedVariant`]. In version 1 such keys are a user's own.
    #[serde(flatten)]
    other_keys: OtherKeys,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    undo: Vec<Change>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    redo: Vec<Change>,
}

/// Reads one game. If it is a line of JSON Lines, an error names that line.
pub fn read(
    line: u64,
    text: &str,
    is_alone: bool,
    is_one_line: bool,
) -> Result<Puzzle<Clues>, Error> {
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
        clues: saved.game.sheet().clues().into(),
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
        let entries = if sheet.entries().filled().is_empty() {
            Vec::new()
        } else {
            rows(sheet.entries())
        };
        let noted = sheet.cells().filter(|cell| !sheet[cell].notes().is_empty());
        let mut patches = history.undo.iter().chain(&history.redo);
        let is_classic =
            game.variant() == Variant::classic() && patches.all(|patch| patch.variant.is_none());
        let (version, other_keys) = if is_classic {
            (CLASSIC_VERSION, OtherKeys::new())
        } else {
            (VERSION, keys_of(game.variant()))
        };
        Self {
            format: FORMAT_NAME.into(),
            version,
            title: state.title.clone(),
            clues: rows(sheet.clues()),
            entries,
            revealed: sheet.revealed().iter().map(Spelled).collect(),
            notes: noted
                .iter()
                .map(|cell| (Spelled(cell), Spelled(sheet[cell].notes())))
                .collect(),
            marks: marks::of_game(game),
            what_if: changes::write_bookmarks(sheet.bookmarks()),
            milliseconds: state.score.milliseconds,
            refusals: state.score.refusals,
            other_keys,
            undo: changes::write(&history.undo),
            redo: changes::write(&history.redo),
        }
    }

    /// Adds these keys, but for any that the save's version has a meaning for.
    pub fn with_keys(mut self, mut other_keys: OtherKeys) -> Self {
        if self.version > CLASSIC_VERSION {
            other_keys.retain(|key, _| !SavedVariant::KEYS.contains(&key.as_str()));
        }
        self.other_keys.extend(other_keys);
        self
    }

    pub fn with_key(mut self, key: &str, value: impl Serialize) -> Self {
        self.other_keys.insert(key.into(), json!(value));
        self
    }

    /// Adds the solved board, for people and scripts.
    pub fn with_solution(self, solution: &Board) -> Self {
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
        let line = json!({"format": FORMAT_NAME, "version": CLASSIC_VERSION, "invalid": true});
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
        check_version(outline.version)?;
        let mut other_values = count_separators(text);
        let mut changes = 0;
        for list in outline.undo.into_iter().chain(outline.redo) {
            other_values -= count_separators(list.get());
            changes += from_json::<Vec<IgnoredAny>>(list.get()).map_or(0, |list| list.len());
        }
        let most_other_values = match outline.version {
            CLASSIC_VERSION => MOST_VALUES,
            _ => MOST_VALUES_WITH_VARIANT,
        };
        for (count, most) in [(changes, MOST_VALUES), (other_values, most_other_values)] {
            if count > most {
                return Err(SaveError::TooManyValues(most));
            }
        }
        Ok(from_json(text)?)
    }

    pub fn into_saved_game(mut self) -> Result<SavedGame, SaveError> {
        check_version(self.version)?;
        let variant = if self.version == CLASSIC_VERSION {
            for change in self.undo.iter_mut().chain(&mut self.redo) {
                change.variant = None;
            }
            Variant::default()
        } else {
            take_variant(&mut self.other_keys)?
        };
        let mut sheet = self.squares(&variant)?;
        let says_what_was_removed = self.marks.is_some();
        for (cell, marks) in marks::read(self.marks.unwrap_or_default()) {
            *sheet.marks_mut(cell) = marks;
        }
        *sheet.bookmarks_mut() = changes::read_bookmarks(self.what_if)?;
        let state = State {
            title: cut_title(&self.title).into(),
            sheet,
            score: Score {
                milliseconds: self.milliseconds,
                refusals: self.refusals,
            },
        };
        let history = History {
            undo: changes::read(self.undo)?,
            redo: changes::read(self.redo)?,
        };
        let mut game = Game::from_parts(state, history);
        check_fit(&game)?;
        if !says_what_was_removed {
            game = game.with_removals_inferred();
            // A change to a smaller board may have left inferred marks outside it.
            check_fit(&game)?;
        }
        Ok(SavedGame {
            game,
            other_keys: self.other_keys,
        })
    }

    /// The clues, the entries and the notes.
    fn squares(&self, variant: &Variant) -> Result<Sheet, Damage> {
        let mut sheet = Sheet::of(board("clues", &self.clues, variant)?);
        let entries = if self.entries.is_empty() {
            Board::empty(variant)
        } else {
            board("entries", &self.entries, variant)?
        };
        let mut noted = self
            .notes
            .keys()
            .chain(self.marks.iter().flat_map(|it| it.keys()));
        if let Some(cell) = noted.find(|cell| !variant.size().contains(cell.0)) {
            return Err(Damage::NoSuchCell(cell.0, variant.size()));
        }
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

fn check_version(version: u64) -> Result<(), SaveError> {
    match version {
        0 => Err(Damage::VersionZero.into()),
        1..=VERSION => Ok(()),
        found => Err(SaveError::NewerVersion {
            found,
            known: VERSION,
        }),
    }
}

fn check_fit(game: &Game) -> Result<(), Damage> {
    let (state, history) = game.parts();
    changes::check(&state.sheet, &history.undo)?;
    changes::check(&state.sheet, &history.redo)
}

fn keys_of(variant: &Variant) -> OtherKeys {
    match json!(SavedVariant::of(variant)) {
        Value::Object(keys) => keys,
        _ => unreachable!("a struct is an object"),
    }
}

fn take_variant(keys: &mut OtherKeys) -> Result<Variant, Damage> {
    let taken = SavedVariant::KEYS.map(|key| keys.shift_remove_entry(key));
    let object = Value::from_iter(taken.into_iter().flatten());
    from_json::<SavedVariant>(&object.to_string())?.into_variant()
}
