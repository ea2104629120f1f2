//! Ninefold's own format: the whole game as readable JSON. `docs/formats.md` defines it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::from_json;
use super::marks::{self, SavedMarks};
use crate::board::{Cell, Digit, DigitSet, Grid};
use crate::format::{Error, ErrorKind, LONGEST_TITLE, Puzzle, cut_title};
use crate::game::{Game, History, Patch, Score, Sheet, Square, State};

/// The value of the key `format`.
const FORMAT_NAME: &str = "ninefold";
/// The version that is written. Every version from 1 up to this is read.
const VERSION: u64 = 1;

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
    revealed: Vec<String>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    notes: BTreeMap<String, String>,
    /// Without this key, as in a save of 1.0, the notes that were taken out are inferred.
    #[serde(skip_serializing_if = "Option::is_none")]
    marks: Option<SavedMarks>,
    /// For people and scripts. Solving gives it back, so it is not read.
    #[serde(skip_serializing_if = "Vec::is_empty", skip_deserializing)]
    solution: Vec<String>,
    milliseconds: u64,
    refusals: u32,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    undo: Vec<Change>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    redo: Vec<Change>,
}

/// A [`Patch`] as the file holds it.
#[derive(Clone, Serialize, Deserialize)]
struct Change {
    cells: BTreeMap<String, String>,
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

/// One game. The faults of one line among many are that line's.
pub fn read(line: u64, text: &str, is_alone: bool, is_one_line: bool) -> Result<Puzzle, Error> {
    let error = |(kind, cause)| match is_one_line {
        true => Error::at(kind, line, cause),
        false => Error::whole(kind, format!("it {cause}")),
    };
    let save = Save::from_text(text).map_err(error)?;
    let is_title_cut = save.title.len() > LONGEST_TITLE;
    let game = save.into_game().map_err(|cause| error(damaged(cause)))?;
    Ok(Puzzle {
        line,
        title: game.title().into(),
        clues: game.sheet().clues(),
        begun: Some(game.into()),
        native: is_alone && !is_title_cut,
        is_title_cut,
    })
}

/// A kind of fault, and the rest of a sentence about the text: "is a damaged game".
type Fault = (ErrorKind, String);

fn damaged(cause: String) -> Fault {
    (
        ErrorKind::Damaged,
        format!("is a damaged Ninefold game: {cause}"),
    )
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
            revealed: sheet.revealed().iter().map(|cell| cell.name()).collect(),
            notes: noted
                .map(|cell| (cell.name(), sheet[cell].notes().to_string()))
                .collect(),
            marks: marks::of_game(game),
            solution: Vec::new(),
            milliseconds: state.score.milliseconds,
            refusals: state.score.refusals,
            undo: history.undo.iter().map(Change::of).collect(),
            redo: history.redo.iter().map(Change::of).collect(),
        }
    }

    pub fn with_solution(self, solution: &Grid) -> Self {
        Self {
            solution: rows(solution),
            ..self
        }
    }

    /// A whole file, indented for people to read.
    pub fn to_text(&self) -> String {
        serde_json::to_string_pretty(self).expect("strings and numbers always serialise") + "\n"
    }

    /// One line of a file with several games.
    pub fn to_line(&self) -> String {
        serde_json::to_string(self).expect("strings and numbers always serialise") + "\n"
    }

    /// The line that keeps the place of a damaged puzzle in a file with several games.
    pub fn placeholder_line() -> String {
        let line = json!({"format": FORMAT_NAME, "version": VERSION, "invalid": true});
        format!("{line}\n")
    }

    /// The game, or the rest of a sentence about the text: "is a damaged game".
    pub fn parse(text: &str) -> Result<Game, String> {
        let game = Self::from_text(text).and_then(|save| save.into_game().map_err(damaged));
        game.map_err(|(_, cause)| cause)
    }

    fn from_text(text: &str) -> Result<Self, Fault> {
        /// A newer version may mean anything by its other keys, so this is read first.
        #[derive(Deserialize)]
        struct Header {
            version: u64,
        }
        match from_json(text).map_err(damaged)? {
            Header { version: 0 } => Err(damaged("there is no format version 0".into())),
            Header {
                version: ..=VERSION,
            } => from_json(text).map_err(damaged),
            Header { version } => {
                let cause = format!(
                    "was saved by a newer Ninefold, in format version {version}; this one reads version {VERSION}"
                );
                Err((ErrorKind::NewerVersion, cause))
            }
        }
    }

    pub fn into_game(self) -> Result<Game, String> {
        let mut sheet = Sheet::of(&grid("clues", &self.clues)?);
        let entries = if self.entries.is_empty() {
            Grid::EMPTY
        } else {
            grid("entries", &self.entries)?
        };
        let entries = entries
            .digits()
            .map(|at| Ok((at.cell, Square::Entry(at.digit))));
        let notes = self
            .notes
            .iter()
            .map(|(name, notes)| Ok((cell(name)?, Square::Notes(digits(notes)?))));
        for item in entries.chain(notes) {
            let (cell, square) = item.map_err(|cause: String| cause)?;
            if std::mem::replace(&mut sheet[cell], square) != Square::EMPTY {
                return Err(format!(
                    "{cell} has more than one of a clue, an entry and notes"
                ));
            }
        }
        for name in &self.revealed {
            let cell = cell(name)?;
            let Square::Entry(digit) = sheet[cell] else {
                return Err(format!("{cell} is revealed, but has no entry"));
            };
            sheet[cell] = Square::Revealed(digit);
        }
        let says_what_was_removed = self.marks.is_some();
        for (cell, marks) in marks::read(&self.marks.unwrap_or_default())? {
            *sheet.marks_mut(cell) = marks;
        }
        let patches = |changes: Vec<Change>| {
            changes
                .into_iter()
                .map(Change::into_patch)
                .collect::<Result<_, _>>()
        };
        let score = Score {
            milliseconds: self.milliseconds,
            refusals: self.refusals,
        };
        let history = History {
            undo: patches(self.undo)?,
            redo: patches(self.redo)?,
        };
        let state = State {
            title: cut_title(&self.title).into(),
            sheet,
            score,
        };
        let game = Game::from_parts(state, history);
        Ok(if says_what_was_removed {
            game
        } else {
            game.with_removals_inferred()
        })
    }
}

impl Change {
    fn of(patch: &Patch) -> Self {
        let name = |square: Square| match square {
            Square::EMPTY => "empty".into(),
            Square::Notes(notes) => format!("notes {notes}"),
            Square::Clue(digit) => format!("clue {digit}"),
            Square::Entry(digit) => format!("entry {digit}"),
            Square::Revealed(digit) => format!("revealed {digit}"),
        };
        Self {
            cells: patch
                .squares
                .iter()
                .map(|&(cell, square)| (cell.name(), name(square)))
                .collect(),
            marks: marks::write(patch.marks.iter().copied()),
            title: patch.title.clone(),
            milliseconds: patch.score.map(|score| score.milliseconds),
            refusals: patch.score.map(|score| score.refusals),
            other_puzzle: patch.other_puzzle,
            joined: patch.joined,
        }
    }

    fn into_patch(self) -> Result<Patch, String> {
        let square = |text: &str| {
            let (kind, value) = text.split_once(' ').unwrap_or((text, ""));
            match (kind, digits(value)?, digits(value)?.single()) {
                ("empty" | "notes", notes, _) => Ok(Square::Notes(notes)),
                ("clue", _, Some(digit)) => Ok(Square::Clue(digit)),
                ("entry", _, Some(digit)) => Ok(Square::Entry(digit)),
                ("revealed", _, Some(digit)) => Ok(Square::Revealed(digit)),
                _ => Err(format!("{text:?} is not what a cell can hold")),
            }
        };
        let squares = self
            .cells
            .iter()
            .map(|(name, text)| Ok((cell(name)?, square(text)?)));
        Ok(Patch {
            squares: squares.collect::<Result<_, String>>()?,
            marks: marks::read(&self.marks)?,
            title: self.title.map(|title| cut_title(&title).into()),
            score: self.milliseconds.map(|milliseconds| Score {
                milliseconds,
                refusals: self.refusals.unwrap_or(0),
            }),
            other_puzzle: self.other_puzzle,
            joined: self.joined,
        })
    }
}

/// Nine strings of nine characters, with `.` for an empty cell.
pub fn rows(grid: &Grid) -> Vec<String> {
    grid.to_ascii()
        .chunks(9)
        .map(|row| String::from_utf8_lossy(row).into())
        .collect()
}

fn grid(key: &str, rows: &[String]) -> Result<Grid, String> {
    if rows.len() != 9 || rows.iter().any(|row| row.chars().count() != 9) {
        return Err(format!("{key:?} is not 9 rows of 9 cells"));
    }
    rows.concat()
        .parse()
        .map_err(|error| format!("in {key:?}, {error}"))
}

pub(super) fn cell(name: &str) -> Result<Cell, String> {
    match *name.as_bytes() {
        [b'r', row @ b'1'..=b'9', b'c', column @ b'1'..=b'9'] => {
            Ok(Cell::at(usize::from((row - b'1') * 9 + (column - b'1'))))
        }
        _ => Err(format!("{name:?} is not a cell, such as \"r1c2\"")),
    }
}

pub(super) fn digits(text: &str) -> Result<DigitSet, String> {
    text.chars()
        .map(Digit::from_char)
        .collect::<Option<_>>()
        .ok_or_else(|| format!("{text:?} is not digits from 1 to 9"))
}
