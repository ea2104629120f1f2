//! What the moves do to the squares. Each function returns the sheet as it is afterwards.

use super::guard::{Refusal, judge};
use super::{Rules, Sheet, Square};
use crate::board::{Candidate, Candidates, Cell, CellSet};
use crate::solver;

pub fn set_clue(sheet: Sheet, clue: Candidate, rules: Rules) -> Result<Sheet, Refusal> {
    let is_new = sheet[clue.cell] != Square::Clue(clue.digit);
    if rules.guard && is_new {
        // The player's entries have no say in what the clues may be.
        let clues = sheet.clues();
        judge(clue, &clues, &clues)?;
    }
    Ok(write_clues(sheet, &[clue]))
}

/// Writes clues without asking the guard.
pub fn write_clues(mut sheet: Sheet, clues: &[Candidate]) -> Sheet {
    for clue in clues {
        sheet[clue.cell] = Square::Clue(clue.digit);
    }
    sheet
}

pub fn remove_clue(mut sheet: Sheet, cell: Cell) -> Sheet {
    if sheet[cell].is_clue() {
        sheet[cell] = Square::EMPTY;
    }
    sheet
}

pub fn enter(mut sheet: Sheet, entry: Candidate, rules: Rules) -> Result<Sheet, Refusal> {
    refuse_if_clue(&sheet, entry.cell)?;
    if sheet[entry.cell].digit() == Some(entry.digit) {
        return Ok(sheet);
    }
    if rules.guard {
        judge(entry, &sheet.board(), &sheet.clues())?;
    }
    sheet[entry.cell] = Square::Entry(entry.digit);
    if rules.tidy_notes {
        tidy_notes(&mut sheet, entry);
    }
    Ok(sheet)
}

pub fn erase(mut sheet: Sheet, cell: Cell) -> Result<Sheet, Refusal> {
    refuse_if_clue(&sheet, cell)?;
    sheet[cell] = Square::EMPTY;
    Ok(sheet)
}

/// Empties these cells, whatever they hold.
pub fn empty_cells(mut sheet: Sheet, cells: CellSet) -> Sheet {
    for cell in cells.iter() {
        sheet[cell] = Square::EMPTY;
    }
    sheet
}

pub fn toggle_note(mut sheet: Sheet, note: Candidate) -> Result<Sheet, Refusal> {
    let Candidate { cell, digit } = note;
    refuse_if_clue(&sheet, cell)?;
    let Square::Notes(notes) = sheet[cell] else {
        return Err(Refusal::Filled(cell));
    };
    let toggled = if notes.contains(digit) {
        notes.without(digit)
    } else {
        notes.with(digit)
    };
    sheet[cell] = Square::Notes(toggled);
    Ok(sheet)
}

/// Takes candidates out of the notes. A cell that had no notes starts from all that it allows.
pub fn rule_out(sheet: Sheet, candidates: &[Candidate]) -> Sheet {
    let allowed = Candidates::of(&sheet.board());
    let mut notes = sheet.notes();
    for &Candidate { cell, .. } in candidates {
        if notes[cell].is_empty() {
            notes[cell] = allowed[cell];
        }
    }
    for &Candidate { cell, digit } in candidates {
        notes[cell] = notes[cell].without(digit);
    }
    set_notes(sheet, &notes)
}

pub fn fill_notes(sheet: Sheet) -> Sheet {
    set_notes(sheet, &Candidates::of(&sheet.board()))
}

pub fn clear_notes(sheet: Sheet) -> Sheet {
    set_notes(sheet, &Candidates::EMPTY)
}

/// Writes the solution's digit in each of `cells` that is empty or wrong. Of several solutions, it
/// takes one that keeps the player's good entries.
pub fn reveal(mut sheet: Sheet, cells: CellSet, rules: Rules) -> Result<Sheet, Refusal> {
    let wrong = solver::misfits(&sheet.clues(), &sheet.entries()).ok_or(Refusal::NoSolution)?;
    let good = empty_cells(sheet, wrong).board();
    let Some(solution) = solver::solutions(&good, 1).pop() else {
        return Err(Refusal::NoSolution);
    };
    let to_reveal = cells - good.filled();
    for answer in solution.digits() {
        if to_reveal.contains(answer.cell) {
            sheet[answer.cell] = Square::Revealed(answer.digit);
            if rules.tidy_notes {
                tidy_notes(&mut sheet, answer);
            }
        }
    }
    Ok(sheet)
}

fn refuse_if_clue(sheet: &Sheet, cell: Cell) -> Result<(), Refusal> {
    if sheet[cell].is_clue() {
        return Err(Refusal::Locked(cell));
    }
    Ok(())
}

/// Gives every cell without a digit these notes.
fn set_notes(mut sheet: Sheet, notes: &Candidates) -> Sheet {
    for cell in (CellSet::ALL - sheet.board().filled()).iter() {
        sheet[cell] = Square::Notes(notes[cell]);
    }
    sheet
}

/// Removes a digit that has just been written from the notes of its peers. A digit that clashes is
/// plainly a slip, so it removes none.
fn tidy_notes(sheet: &mut Sheet, Candidate { cell, digit }: Candidate) {
    let peers = cell.peers();
    let clashes = peers.iter().any(|peer| sheet[peer].digit() == Some(digit));
    if clashes {
        return;
    }
    for peer in peers.iter() {
        if let Square::Notes(notes) = &mut sheet[peer] {
            *notes = notes.without(digit);
        }
    }
}
