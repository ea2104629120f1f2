//! What the moves do to the digits. Each function returns the sheet as it is afterwards.

use super::{Guard, Refusal, Rules, Sheet, Square, pencil};
use crate::board::{Candidate, Cell, CellSet};
use crate::variant::{Board, Variant};

pub fn set_clue(
    sheet: Sheet,
    clue: Candidate,
    rules: Rules,
    guard: &mut Guard,
) -> Result<Sheet, Refusal> {
    let is_new = sheet[clue.cell] != Square::Clue(clue.digit);
    if rules.guard && is_new {
        guard.judge_clue(clue, &sheet)?;
    }
    Ok(write_clues(sheet, &[clue]))
}

/// A board of another size starts empty, since no digit means the same on it.
pub fn set_variant(mut sheet: Sheet, variant: Variant) -> Sheet {
    if variant.size() != sheet.variant().size() {
        return Sheet::from_fn(&variant, |_| Square::EMPTY);
    }
    *sheet.variant_mut() = variant;
    sheet
}

pub fn set_puzzle(sheet: Sheet, puzzle: &Board) -> Sheet {
    let sheet = set_variant(sheet, puzzle.variant().clone());
    let old_clues = sheet.clues().filled();
    write_clues(
        empty_cells(sheet, old_clues),
        &Vec::from_iter(puzzle.digits()),
    )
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

pub fn enter(
    mut sheet: Sheet,
    entry: Candidate,
    rules: Rules,
    guard: &mut Guard,
) -> Result<Sheet, Refusal> {
    refuse_if_clue(&sheet, entry.cell)?;
    if sheet[entry.cell].digit() == Some(entry.digit) {
        return Ok(sheet);
    }
    if rules.guard {
        guard.judge_entry(entry, &sheet)?;
    }
    sheet[entry.cell] = Square::Entry(entry.digit);
    if rules.tidy_notes {
        pencil::tidy(&mut sheet, entry);
    }
    Ok(sheet)
}

/// Erases the entries, notes and corner marks of these cells or, if they have none, their colours.
pub fn erase(sheet: Sheet, cells: CellSet) -> Result<Sheet, Refusal> {
    let entries = cells & sheet.entries().filled();
    let erased = pencil::erase_notes(empty_cells(sheet.clone(), entries), cells - entries);
    if erased != sheet {
        return Ok(erased);
    }
    let erased = pencil::erase_colours(sheet.clone(), cells);
    if let (true, Some(cell)) = (erased == sheet, cells.single()) {
        refuse_if_clue(&sheet, cell)?;
    }
    Ok(erased)
}

/// Empties these cells, whatever they hold.
pub fn empty_cells(mut sheet: Sheet, cells: CellSet) -> Sheet {
    for cell in cells.iter() {
        sheet[cell] = Square::EMPTY;
    }
    sheet
}

/// Writes the solution's digit in each of `cells` that is empty or wrong. Of several solutions, it
/// takes one that keeps the player's good entries.
pub fn reveal(
    mut sheet: Sheet,
    cells: CellSet,
    rules: Rules,
    guard: &mut Guard,
) -> Result<Sheet, Refusal> {
    let (solution, wrong) = guard.check(&sheet)?;
    let to_reveal = cells & (sheet.open() | wrong);
    for answer in solution.digits() {
        if to_reveal.contains(answer.cell) {
            sheet[answer.cell] = Square::Revealed(answer.digit);
            if rules.tidy_notes {
                pencil::tidy(&mut sheet, answer);
            }
        }
    }
    Ok(sheet)
}

pub fn refuse_if_clue(sheet: &Sheet, cell: Cell) -> Result<(), Refusal> {
    if sheet[cell].is_clue() {
        return Err(Refusal::Locked(cell));
    }
    Ok(())
}
