//! Undo, redo and bookmarks, as a saved game holds them.

use std::collections::BTreeMap;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::json::from_json;
use super::marks::{self, SavedMarks};
use super::saved_variant::SavedVariant;
use super::spelling::Spelled;
use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, Size};
use crate::format::error::{Damage, SaveError};
use crate::format::puzzle::cut_title;
use crate::game::{Bookmark, Marks, Patch, Score, Sheet, Square};
use crate::variant::Variant;

/// A [`Patch`] as the file holds it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Change {
    cells: BTreeMap<Spelled<Cell>, Spelled<Square>>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    marks: SavedMarks,
    /// A [`SavedVariant`], which is not read until its length is known to be allowed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub variant: Option<Box<RawValue>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    what_if: Option<Vec<SavedBookmark>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    milliseconds: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    refusals: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    at: Option<u64>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    other_puzzle: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    joined: bool,
}

/// A [`Bookmark`] as the file holds it.
#[derive(Clone, Serialize, Deserialize)]
pub struct SavedBookmark {
    cells: BTreeMap<Spelled<Cell>, Spelled<Square>>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    marks: SavedMarks,
    #[serde(skip_serializing_if = "Option::is_none")]
    guess: Option<(Spelled<Cell>, Spelled<Digit>)>,
}

/// The variants that one list of changes holds. Each takes far more memory than its text.
#[derive(Default)]
struct Variants {
    count: usize,
    bytes: usize,
    rules: usize,
}

/// Enough of a [`SavedVariant`] to count its rules.
#[derive(Deserialize)]
struct Outline {
    #[serde(default)]
    rules: Vec<IgnoredAny>,
}

impl Variants {
    const MOST: usize = 256;
    const MOST_MEBIBYTES: usize = 2;

    /// Counts a change, and says whether the list is still within the limits.
    fn admit(&mut self, change: &Change) -> bool {
        if let Some(variant) = &change.variant {
            self.count += 1;
            self.bytes += variant.get().len();
            self.rules += from_json::<Outline>(variant.get()).map_or(0, |it| it.rules.len());
        }
        self.count <= Self::MOST
            && self.bytes <= Self::MOST_MEBIBYTES << 20
            && self.rules <= Variant::MOST_RULES
    }
}

/// As much of a stack as may be read back, from its next patch on.
pub fn write(stack: &[Patch]) -> Vec<Change> {
    let mut variants = Variants::default();
    let from_next = stack.iter().rev().map(Change::of);
    let mut kept: Vec<_> = from_next.take_while(|it| variants.admit(it)).collect();
    kept.reverse();
    kept
}

pub fn read(changes: Vec<Change>) -> Result<Vec<Patch>, SaveError> {
    let mut variants = Variants::default();
    if !changes.iter().all(|change| variants.admit(change)) {
        return Err(SaveError::TooManyVariants(
            Variants::MOST,
            Variant::MOST_RULES,
            Variants::MOST_MEBIBYTES,
        ));
    }
    let patches = changes.into_iter().map(Change::into_patch);
    Ok(patches.collect::<Result<_, _>>()?)
}

pub fn write_bookmarks(bookmarks: &[Bookmark]) -> Vec<SavedBookmark> {
    let saved = |Bookmark { played, guess }: &Bookmark| {
        let filled = played.iter().filter(|it| it.1 != Square::EMPTY);
        let marked = played.iter().filter(|it| it.2 != Marks::NONE);
        SavedBookmark {
            cells: filled.map(|it| (Spelled(it.0), Spelled(it.1))).collect(),
            marks: marks::write(marked.map(|&(cell, _, marks)| (cell, marks))),
            guess: guess.map(|it| (Spelled(it.cell), Spelled(it.digit))),
        }
    };
    bookmarks.iter().map(saved).collect()
}

pub fn read_bookmarks(saved: Vec<SavedBookmark>) -> Result<Vec<Bookmark>, Damage> {
    let damage = |why: String| Damage::InKey("what_if".into(), Damage::BadValue(why).into());
    if saved.len() > Bookmark::MOST {
        let most = Bookmark::MOST;
        return Err(damage(format!("there are more than {most} bookmarks")));
    }
    let read = |saved: SavedBookmark| {
        let mut played = BTreeMap::new();
        for (Spelled(cell), Spelled(square)) in saved.cells {
            if square.is_clue() {
                return Err(damage(format!("{cell} is a clue")));
            }
            played.insert(cell, (cell, square, Marks::NONE));
        }
        for (cell, marks) in marks::read(saved.marks) {
            played.entry(cell).or_insert((cell, Square::EMPTY, marks)).2 = marks;
        }
        let is_used = |&(_, square, marks): &_| (square, marks) != (Square::EMPTY, Marks::NONE);
        Ok(Bookmark {
            played: played.into_values().filter(is_used).collect(),
            guess: (saved.guess).map(|(cell, digit)| Candidate::new(cell.0, digit.0)),
        })
    };
    saved.into_iter().map(read).collect()
}

/// Checks that a sheet, and each one that a stack leads to from it, has only its own board's cells and digits.
pub fn check(sheet: &Sheet, stack: &[Patch]) -> Result<(), Damage> {
    let mut sheet = sheet.clone();
    check_cells(&sheet, Size::LARGEST.cells())?;
    check_bookmarks(&sheet)?;
    for patch in stack.iter().rev() {
        let before = sheet.cells();
        patch.write(&mut sheet);
        let on_either = before | sheet.cells();
        let squares = patch.squares.iter().map(|&(cell, _)| cell);
        let marked = patch.marks.iter().map(|&(cell, _)| cell);
        let written: CellSet = squares.chain(marked).collect();
        if let Some(cell) = (written - on_either).first() {
            return Err(Damage::NoSuchCell(cell, sheet.variant().size()));
        }
        let is_resized = before != sheet.cells();
        check_cells(&sheet, if is_resized { on_either } else { written })?;
        if is_resized || patch.bookmarks.is_some() {
            check_bookmarks(&sheet)?;
        }
    }
    Ok(())
}

fn check_bookmarks(sheet: &Sheet) -> Result<(), Damage> {
    let size = sheet.variant().size();
    for Bookmark { played, guess } in sheet.bookmarks() {
        let guess = guess.map(|it| (it.cell, Square::Entry(it.digit), Marks::NONE));
        for &(cell, square, marks) in played.iter().chain(&guess) {
            check_cell(size, cell, square, marks)?;
        }
    }
    Ok(())
}

fn check_cells(sheet: &Sheet, cells: CellSet) -> Result<(), Damage> {
    let size = sheet.variant().size();
    (cells.iter()).try_for_each(|cell| check_cell(size, cell, sheet[cell], sheet.marks(cell)))
}

fn check_cell(size: Size, cell: Cell, square: Square, marks: Marks) -> Result<(), Damage> {
    if !size.contains(cell) && (square, marks) != (Square::EMPTY, Marks::NONE) {
        return Err(Damage::NoSuchCell(cell, size));
    }
    let written = square.digit().map_or(square.notes(), DigitSet::only);
    let too_high = DigitSet::within(size.get() as i32 + 1..=i32::MAX);
    let coloured = too_high.filter(|digit| marks.colour_of(digit).is_some());
    let over_clue = marks.over_clue.notes() | marks.over_clue.digit().into_iter().collect();
    match ((written | over_clue | marks.corner | marks.removed | coloured) & too_high).last() {
        Some(digit) => Err(Damage::NoSuchDigit(cell, digit, size)),
        None => Ok(()),
    }
}

impl Change {
    fn of(patch: &Patch) -> Self {
        let squares = patch.squares.iter();
        let as_json = |variant| to_raw_value(&SavedVariant::of(variant));
        Self {
            cells: squares
                .map(|&(cell, square)| (Spelled(cell), Spelled(square)))
                .collect(),
            marks: marks::write(patch.marks.iter().copied()),
            variant: (patch.variant.as_ref())
                .map(|variant| as_json(variant).expect("strings and numbers always serialise")),
            what_if: patch.bookmarks.as_deref().map(write_bookmarks),
            title: patch.title.clone(),
            milliseconds: patch.score.map(|score| score.milliseconds),
            refusals: patch.score.map(|score| score.refusals),
            at: (patch.made_at > 0).then_some(patch.made_at),
            other_puzzle: patch.other_puzzle,
            joined: patch.joined,
        }
    }

    fn into_patch(self) -> Result<Patch, Damage> {
        let squares = self.cells.into_iter();
        let read = |json: Box<RawValue>| -> Result<Variant, Damage> {
            // Serde also takes a list for a struct, and then its rules were not counted.
            from_json::<Outline>(json.get())?;
            from_json::<SavedVariant>(json.get())?.into_variant()
        };
        let variant = self.variant.map(read).transpose();
        Ok(Patch {
            squares: squares.map(|(cell, square)| (cell.0, square.0)).collect(),
            marks: marks::read(self.marks).collect(),
            variant: variant.map_err(|damage| Damage::InKey("variant".into(), damage.into()))?,
            bookmarks: self.what_if.map(read_bookmarks).transpose()?,
            title: self.title.map(|title| cut_title(&title).into()),
            score: self.milliseconds.map(|milliseconds| Score {
                milliseconds,
                refusals: self.refusals.unwrap_or(0),
            }),
            made_at: self.at.unwrap_or(0),
            other_puzzle: self.other_puzzle,
            joined: self.joined,
        })
    }
}
