//! SudokuPad's own JSON. Its clues, regions, cages and metadata are data, and all else is drawn.

use serde_json::Value;

use super::draft::{Draft, Shared};
use super::values::{is_set, list, objects, switch, text, whole, wrong_type};
use super::{colour, overlays};
use crate::board::{Cell, CellSet, Regions};
use crate::format::error::{Damage, LineFault};
use crate::rules::{Cage, Clue, FallingDiagonal, Figure, RisingDiagonal, Tint};

/// The keys that hold no rule.
const IGNORED_KEYS: [&str; 6] = ["id", "cellSize", "cs", "videos", "vd", "settings"];

pub fn read(json: &Value) -> Result<Shared, LineFault> {
    let (mut draft, grid) = Draft::of_grid(json, "cells")?;
    let regions = list(&json["regions"], "regions")?.iter();
    let regions: Vec<CellSet> = regions
        .map(|it| cells(it, "regions"))
        .collect::<Result<_, _>>()?;
    let region_of = |cell| regions.iter().position(|region| region.contains(cell));
    draft.regions = Regions::labelled(draft.size, region_of);
    if regions.iter().map(|it| it.len()).sum::<usize>()
        > regions.iter().copied().collect::<CellSet>().len()
    {
        draft.leave_unread("overlapping regions", &true.into());
    }
    overlays::read(&mut draft, json)?;
    for (cell, fields) in grid {
        draft.give(cell, &text(&fields["value"], "value")?)?;
        draft.notes[cell] = draft.digits(fields, "centremarks")?;
        draft.corner_marks[cell] = draft.digits(fields, "pencilMarks")?;
    }
    for (key, value) in json.as_object().into_iter().flatten() {
        match key.as_str() {
            "cages" => objects(value, key)?
                .iter()
                .try_for_each(|it| read_cage(&mut draft, it))?,
            "metadata" | "metaData" => draft.all_metadata(value)?,
            "title" | "author" | "rules" | "solution" => draft.metadata(key, value)?,
            "fogofwar" | "foglight" => {
                draft.light(cells(value, key)?, usize::from(key == "fogofwar"))
            }
            "cells" | "regions" => {}
            key if overlays::KEYS.contains(&key) || IGNORED_KEYS.contains(&key) => {}
            key => draft.leave_unread(&format!("SudokuPad's {key}"), value),
        }
    }
    draft.finish()
}

/// The cells in a list of rows and columns, less those that no board has.
fn cells(places: &Value, key: &str) -> Result<CellSet, Damage> {
    let cell = |place: &Value| match list(place, key)? {
        [row, column] => Ok(whole(row)
            .zip(whole(column))
            .and_then(|at| Cell::new(at.0, at.1))),
        _ => Err(wrong_type(key, "a list of cells such as [0, 1]")),
    };
    list(places, key)?
        .iter()
        .filter_map(|it| cell(it).transpose())
        .collect()
}

/// A cage is a rule only if it says that its digits are `unique`.
fn read_cage(draft: &mut Draft, fields: &Value) -> Result<(), LineFault> {
    let cells = cells(&fields["cells"], "cells")?;
    let label = match text(&fields["value"], "value")? {
        label if label.is_empty() => text(&fields["sum"], "sum")?,
        label => label,
    };
    if draft.take_special_cage(cells, &label)? {
        return Ok(());
    }
    let is_whole = cells.len() == list(&fields["cells"], "cells")?.len();
    let is_hidden =
        is_set(&fields["hidden"]) || fields["style"] == "hidden" || fields["type"] == "rowcol";
    match (switch(&fields["unique"], "unique")? && is_whole, is_hidden) {
        (true, true) if label.is_empty() => add_hidden_group(draft, cells),
        (true, _) if label.len() <= Clue::LONGEST_BYTES => {
            let value = Clue::new(&label);
            draft.add(Cage { cells, value })
        }
        (_, true) => Ok(()),
        (_, false) => {
            let tint = colour::read(&fields["outlineC"], Some(Tint::Ink));
            draft.draw(tint.map(|tint| Figure::Cage { cells, label, tint }))
        }
    }
}

/// A hidden cage is how a link spells a diagonal, and some spell their rows and columns so too.
fn add_hidden_group(draft: &mut Draft, cells: CellSet) -> Result<(), LineFault> {
    let size = draft.size;
    let line = |is_on: fn(Cell, usize) -> bool| size.cells().filter(|cell| is_on(cell, size.get()));
    let is_in_house = |first: Cell| {
        let region = draft.regions.of(first).unwrap_or_default();
        let houses = [size.row(first.row()), size.column(first.column()), region];
        houses.into_iter().any(|house| cells.is_subset(house))
    };
    if cells == line(|cell, _| cell.row() == cell.column()) {
        draft.add(FallingDiagonal)
    } else if cells == line(|cell, side| cell.row() + cell.column() + 1 == side) {
        draft.add(RisingDiagonal)
    } else if (cells & size.cells()).first().is_none_or(is_in_house) {
        Ok(())
    } else {
        let value = Clue::default();
        draft.add(Cage { cells, value })
    }
}
