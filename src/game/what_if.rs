//! Trying a guess: a bookmark remembers the board, so that all that follows can be kept or dropped.

use super::{Bookmark, Guard, Marks, Refusal, Rules, Sheet, Square, pencil};
use crate::board::{Candidate, Cell, CellSet};

/// A move that sets a [`Bookmark`], or ends the latest one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WhatIf {
    /// Sets a bookmark. The next entry is its guess. The guard refuses no entry while there is one.
    Begin,
    /// Keeps what was written since. At the outermost bookmark, the guard judges it.
    Keep,
    /// Puts the board back as it was.
    GoBack,
    /// Puts the board back, and takes the guess out of its cell's notes.
    StrikeOut,
}

impl Sheet {
    /// The digit that is being tried since the latest bookmark.
    pub fn guess(&self) -> Option<Candidate> {
        self.bookmarks().last()?.guess
    }

    /// How many bookmarks were set before a cell's entry was written. Above 0, the entry is only tried.
    pub fn depth(&self, cell: Cell) -> usize {
        let Some(digit) = self.written(cell) else {
            return 0;
        };
        let lacks_it = |bookmark: &Bookmark| bookmark.digit(cell) != Some(digit);
        let latest = self.bookmarks().iter().rposition(lacks_it);
        latest.map_or(0, |index| index + 1)
    }

    /// The cells whose entries are only tried.
    pub fn tried(&self) -> CellSet {
        self.cells().filter(|cell| self.depth(cell) > 0)
    }
}

pub fn apply(
    mut sheet: Sheet,
    step: WhatIf,
    rules: Rules,
    guard: &mut Guard,
) -> Result<Sheet, Refusal> {
    match step {
        WhatIf::Begin if sheet.bookmarks().len() >= Bookmark::MOST => Err(Refusal::TooDeep),
        WhatIf::Begin if sheet.is_trying() && sheet.guess().is_none() => Err(Refusal::NoGuess),
        WhatIf::Begin => {
            let bookmark = bookmark_of(&sheet);
            sheet.bookmarks_mut().push(bookmark);
            Ok(sheet)
        }
        WhatIf::Keep => {
            if rules.guard && sheet.bookmarks().len() == 1 {
                judge_tried(&sheet, guard)?;
            }
            sheet.bookmarks_mut().pop().ok_or(Refusal::NoBookmark)?;
            Ok(sheet)
        }
        WhatIf::GoBack => at_bookmark(sheet),
        WhatIf::StrikeOut => {
            let guess = sheet.guess();
            let before = at_bookmark(sheet)?;
            let struck = pencil::eliminate(before.in_play(), &[guess.ok_or(Refusal::NoGuess)?]);
            Ok(before.under(struck))
        }
    }
}

fn bookmark_of(sheet: &Sheet) -> Bookmark {
    let played = |cell| match sheet[cell] {
        Square::Clue(_) => (cell, Square::EMPTY, sheet.marks(cell)),
        square => (cell, square, sheet.marks(cell)),
    };
    let is_used = |&(_, square, marks): &_| (square, marks) != (Square::EMPTY, Marks::NONE);
    Bookmark {
        played: sheet.cells().iter().map(played).filter(is_used).collect(),
        guess: None,
    }
}

/// The sheet as its latest bookmark has it, with the clues and rules that it has now.
fn at_bookmark(mut sheet: Sheet) -> Result<Sheet, Refusal> {
    let bookmark = sheet.bookmarks_mut().pop().ok_or(Refusal::NoBookmark)?;
    let mut before = Sheet::of(sheet.clues());
    for &(cell, square, marks) in bookmark.played.iter() {
        if !before[cell].is_clue() {
            before[cell] = square;
        }
        *before.marks_mut(cell) = marks;
    }
    *before.bookmarks_mut() = std::mem::take(sheet.bookmarks_mut());
    Ok(before)
}

/// With no solution to go by, the guard lets the digits stay, as it would have let each in.
fn judge_tried(sheet: &Sheet, guard: &mut Guard) -> Result<(), Refusal> {
    let played = sheet.in_play();
    let Ok((_, wrong)) = guard.check(&played) else {
        return Ok(());
    };
    let wrong = wrong & played.tried();
    let entries = played.entries();
    let mut suspects = played.guess().into_iter().chain(entries.digits());
    match suspects.find(|entry| wrong.contains(entry.cell)) {
        Some(entry) => Err(Refusal::TriedWrong(entry)),
        None => Ok(()),
    }
}

/// Brings the bookmarks up to date after a move, which may have `entered` a digit.
pub fn follow(mut sheet: Sheet, entered: Option<Candidate>) -> Sheet {
    if !sheet.is_trying() {
        return sheet;
    }
    if sheet.is_won() {
        sheet.bookmarks_mut().clear();
        return sheet;
    }
    let stands = |it: &Candidate| {
        let latest = sheet.bookmarks().len();
        sheet.written(it.cell) == Some(it.digit) && sheet.depth(it.cell) == latest
    };
    let guess = sheet.guess().into_iter().chain(entered).find(stands);
    if let Some(latest) = sheet.bookmarks_mut().last_mut() {
        latest.guess = guess;
    }
    sheet
}
