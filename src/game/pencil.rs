//! What the moves do to notes, corner marks and colours. Each function returns the sheet as it is
//! afterwards.

use super::{Mark, Refusal, Sheet, Square};
use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet};

/// Puts a mark in those of `cells` that can take it or, if they all have it, takes it out.
pub fn toggle(mut sheet: Sheet, cells: CellSet, mark: Mark) -> Result<Sheet, Refusal> {
    let takers: CellSet = cells
        .iter()
        .filter(|&cell| can_take(&sheet, cell, mark).is_ok())
        .collect();
    if let (true, Some(cell)) = (takers.is_empty(), cells.first()) {
        can_take(&sheet, cell, mark)?;
    }
    let is_wanted = !takers.iter().all(|cell| sheet.has(cell, mark));
    for cell in takers.iter() {
        set(&mut sheet, cell, mark, is_wanted);
    }
    Ok(sheet)
}

fn can_take(sheet: &Sheet, cell: Cell, mark: Mark) -> Result<(), Refusal> {
    match (mark, sheet[cell]) {
        (Mark::Colour(_), _) => Ok(()),
        (_, Square::Clue(_)) => Err(Refusal::Locked(cell)),
        (_, Square::Entry(_) | Square::Revealed(_)) => Err(Refusal::Filled(cell)),
        (Mark::DigitColour(digit, _), _) if !sheet.pencilled(cell).contains(digit) => {
            Err(Refusal::NotNoted(Candidate::new(cell, digit)))
        }
        (_, Square::Notes(_)) => Ok(()),
    }
}

fn set(sheet: &mut Sheet, cell: Cell, mark: Mark, is_wanted: bool) {
    let notes = sheet[cell].notes();
    let marks = sheet.marks_mut(cell);
    match mark {
        Mark::Note(digit) if is_wanted => sheet[cell] = Square::Notes(notes.with(digit)),
        Mark::Note(digit) => remove_note(sheet, Candidate::new(cell, digit)),
        Mark::Corner(digit) if is_wanted => marks.corner = marks.corner.with(digit),
        Mark::Corner(digit) => marks.corner = marks.corner.without(digit),
        Mark::Colour(colour) => marks.colour = is_wanted.then_some(colour),
        Mark::DigitColour(digit, colour) => {
            marks.digit_colours[digit.index()] = is_wanted.then_some(colour);
        }
    }
}

/// Takes a note out, and remembers that it was.
fn remove_note(sheet: &mut Sheet, Candidate { cell, digit }: Candidate) {
    let Square::Notes(notes) = sheet[cell] else {
        return;
    };
    sheet[cell] = Square::Notes(notes.without(digit));
    let allowed = sheet.allowed()[cell];
    let removed = &mut sheet.marks_mut(cell).removed;
    *removed |= DigitSet::only(digit) & allowed;
    // Someone who takes out every digit is erasing the cell, not ruling them all out.
    if allowed.is_subset(*removed) {
        *removed = DigitSet::EMPTY;
    }
}

/// Takes candidates out of the notes. Each of their cells is first given all its candidates.
pub fn eliminate(mut sheet: Sheet, candidates: &[Candidate]) -> Sheet {
    let standing = sheet.candidates();
    for &Candidate { cell, .. } in candidates {
        if let Square::Notes(notes) = &mut sheet[cell] {
            *notes |= standing[cell];
        }
    }
    for &candidate in candidates {
        remove_note(&mut sheet, candidate);
        let corner = &mut sheet.marks_mut(candidate.cell).corner;
        *corner = corner.without(candidate.digit);
    }
    sheet
}

pub fn complete_notes(mut sheet: Sheet) -> Sheet {
    let allowed = sheet.allowed();
    for cell in sheet.open().iter() {
        sheet[cell] = Square::Notes(allowed[cell] - sheet.marks(cell).removed);
    }
    sheet
}

/// Erases the notes and corner marks of these cells, and forgets what was taken out of them.
pub fn erase_notes(mut sheet: Sheet, cells: CellSet) -> Sheet {
    for cell in cells.iter() {
        if let Square::Notes(notes) = &mut sheet[cell] {
            *notes = DigitSet::EMPTY;
        }
        let marks = sheet.marks_mut(cell);
        marks.corner = DigitSet::EMPTY;
        marks.removed = DigitSet::EMPTY;
    }
    sheet
}

pub fn erase_colours(mut sheet: Sheet, cells: CellSet) -> Sheet {
    for cell in cells.iter() {
        let marks = sheet.marks_mut(cell);
        marks.colour = None;
        marks.digit_colours = [None; Digit::COUNT];
    }
    sheet
}

/// Removes a digit that has just been written from the notes and corner marks of its peers. A digit
/// that clashes is plainly a slip, so it removes none.
pub fn tidy(sheet: &mut Sheet, Candidate { cell, digit }: Candidate) {
    let seen = sheet.seen();
    let peers = seen.variant().peers(cell);
    if peers.meets(seen.places(digit)) {
        return;
    }
    for peer in peers.iter() {
        if let Square::Notes(notes) = &mut sheet[peer] {
            *notes = notes.without(digit);
        }
        let corner = &mut sheet.marks_mut(peer).corner;
        *corner = corner.without(digit);
    }
}

/// Drops the marks that an edit has left without a meaning.
pub fn without_strays(mut sheet: Sheet) -> Sheet {
    let digits = sheet.variant().digits();
    for cell in sheet.cells() {
        let square = sheet[cell];
        let marks = sheet.marks_mut(cell);
        if square.digit().is_some() {
            marks.corner = DigitSet::EMPTY;
        }
        // What was removed outlasts an entry, which may be erased again.
        marks.removed -= square.notes();
        if square.is_clue() {
            marks.removed = DigitSet::EMPTY;
        }
        for digit in (digits - square.notes() - marks.corner).iter() {
            marks.digit_colours[digit.index()] = None;
        }
    }
    sheet
}
