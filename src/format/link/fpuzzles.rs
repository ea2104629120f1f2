//! The JSON of f-puzzles. Each rule's fields are its own, so only the grid and a few keys need code here.

use serde::Deserialize;
use serde_json::Value;

use super::cosmetics;
use super::draft::{Draft, Shared};
use super::values::{bad_value, is_set, list, objects, switch, text, whole, wrong_type};
use crate::board::{Cell, CellMap, Regions, Size};
use crate::format::error::LineFault;
use crate::rules::{Dependence, Figure, Limited, Point, Rule, Shape, with_places};

/// Ninefold's own key. It holds the drawings as they are, where cosmetics only come close to them.
pub const EXACT_DRAWINGS: &str = "ninefolddrawings";

/// The keys, other than rules and cosmetics, that are read or known to hold no rule.
const OTHER_KEYS: [&str; 17] = [
    "size",
    "grid",
    "title",
    "author",
    "ruleset",
    "solution",
    "metadata",
    "negative",
    "fogofwar",
    "foglight",
    "disabledlogic",
    "truecandidatesoptions",
    "highlightConflicts",
    "successMessage",
    "id",
    "source",
    EXACT_DRAWINGS,
];

const CELL_KEYS: [&str; 10] = [
    "value",
    "given",
    "region",
    "givenPencilMarks",
    "centerPencilMarks",
    "cornerPencilMarks",
    "c",
    "cArray",
    "highlight",
    "highlightArray",
];

pub fn is_known(key: &str) -> bool {
    Rule::KEYS.contains(&key) || cosmetics::KEYS.contains(&key) || OTHER_KEYS.contains(&key)
}

/// Whether JSON that came with no link is from f-puzzles, and not the save of some app with a like grid.
pub fn is_fpuzzles(json: &Value) -> bool {
    let Some(rows) = json["grid"].as_array() else {
        return false;
    };
    let mut cells = rows.iter().filter_map(Value::as_array).flatten();
    let is_like = |cell: &Value| {
        let is_usual = |(key, value): (&String, _)| {
            CELL_KEYS.contains(&&**key) && (key != "value" || whole(value) > Some(0))
        };
        cell.as_object()
            .is_some_and(|keys| keys.iter().all(is_usual))
    };
    let has_rule = || {
        Rule::KEYS
            .iter()
            .chain(&["ruleset"])
            .any(|key| json.get(key).is_some())
    };
    match json.get("size") {
        Some(_) => cells.all(is_like) || has_rule(),
        None => cells.clone().all(is_like) && (cells.any(|it| it["given"] == true) || has_rule()),
    }
}

pub fn read(json: &Value) -> Result<Shared, LineFault> {
    let (mut draft, cells) = Draft::of_grid(json, "grid")?;
    if is_set(&json["size"]) && whole(&json["size"]) != Some(draft.size.get()) {
        return Err(wrong_type("size", "the number of rows in \"grid\"").into());
    }
    for &(cell, fields) in &cells {
        cosmetics::read_ground(&mut draft, cell, fields)?;
    }
    for (key, value) in json.as_object().into_iter().flatten() {
        read_key(&mut draft, key, value)?;
    }
    draft.regions = regions(&draft, &cells)?;
    for &(cell, fields) in &cells {
        read_cell(&mut draft, cell, fields)?;
    }
    cosmetics::read(&mut draft, json)?;
    if let Some(exact) = json.get(EXACT_DRAWINGS) {
        let drawings =
            Vec::deserialize(exact).map_err(|error| bad_value(EXACT_DRAWINGS, &error))?;
        draft.presentation.drawings.clear();
        draft.draw(drawings)?;
    }
    draft.finish()
}

fn read_key(draft: &mut Draft, key: &str, value: &Value) -> Result<(), LineFault> {
    match key {
        "title" | "author" | "ruleset" | "solution" => draft.metadata(key, value)?,
        "metadata" => draft.all_metadata(value)?,
        "negative" => {
            for name in list(value, key)? {
                let key = format!("negative-{}", text(name, key)?);
                read_key(draft, &key, &true.into())?;
            }
        }
        "fogofwar" | "foglight" if is_set(value) => {
            let lamps = cosmetics::cells(value, key)?;
            draft.light(lamps, usize::from(key == "fogofwar"));
        }
        _ if let Some(rule) = Rule::switch(key) => {
            if switch(value, key)? {
                draft.add(rule)?;
            }
        }
        _ if Rule::KEYS.contains(&key) => {
            for fields in objects(value, key)? {
                read_rule(draft, key, fields)?;
            }
        }
        _ if is_known(key) => {}
        _ => draft.leave_unread(key, value),
    }
    Ok(())
}

fn read_rule(draft: &mut Draft, key: &str, fields: &Value) -> Result<(), LineFault> {
    let error = match Rule::from_fields(key, fields).transpose() {
        Ok(rule) => return rule.map_or(Ok(()), |rule| draft.add(rule)),
        Err(error) => error,
    };
    // A rule in the margin names cells that no board has. Moved in by one, it can at least be drawn.
    let moved = |by: i8| {
        let moved = |(row, column): (i8, i8)| (row.saturating_add(by), column.saturating_add(by));
        let rule = Rule::from_fields(key, &with_places(fields, &moved))?;
        Some((rule.ok()?, by))
    };
    let (rule, by) = [1, -1]
        .into_iter()
        .find_map(moved)
        .ok_or_else(|| bad_value(key, &error))?;
    let figures = draft.figures_of(&rule).into_iter();
    draft.draw(figures.map(|figure| moved_back(figure, by)))
}

fn moved_back(mut figure: Figure, by: i8) -> Figure {
    let back = |point: &mut Point| *point = point.offset(-f64::from(by), -f64::from(by));
    match &mut figure {
        Figure::Line { points, .. } => points.iter_mut().for_each(back),
        Figure::Shape(Shape { centre, .. }) | Figure::Text { centre, .. } => back(centre),
        Figure::Cage { cells, .. } => {
            let step = |cell| Size::LARGEST.step(cell, (-isize::from(by), -isize::from(by)));
            *cells = cells.iter().filter_map(step).collect();
        }
    }
    figure
}

fn read_cell(draft: &mut Draft, cell: Cell, fields: &Value) -> Result<(), LineFault> {
    let Some(keys) = fields.as_object().filter(|keys| !keys.is_empty()) else {
        return Ok(());
    };
    let value = text(&fields["value"], "value")?;
    match switch(&fields["given"], "given")? {
        true if value != "0" => draft.give(cell, &value)?,
        _ => draft.entries.set(cell, draft.digit(&value)),
    }
    if draft.clues.get(cell).is_none() {
        let digits = draft.digits(fields, "givenPencilMarks")?;
        if !digits.is_empty() {
            draft.add(Limited { cell, digits })?;
        } else {
            draft.leave_unread(
                &format!("the digits of {}", cell.name()),
                &fields["givenPencilMarks"],
            );
        }
    }
    draft.notes[cell] = draft.digits(fields, "centerPencilMarks")?;
    draft.corner_marks[cell] = draft.digits(fields, "cornerPencilMarks")?;
    for (key, value) in keys.iter().filter(|(key, _)| !CELL_KEYS.contains(&&***key)) {
        draft.leave_unread(&format!("{key} of {}", cell.name()), value);
    }
    Ok(())
}

/// The region that a cell is in unless it says otherwise: its box or, at a prime size, its row.
pub fn default_region(size: Size, cell: Cell) -> usize {
    match size.box_shape() {
        Some(it) => cell.row() / it.height * it.height + cell.column() / it.width,
        None => cell.row(),
    }
}

/// The regions of a grid that names none. Rows are regions only where a mark depends on that.
pub fn default_regions(size: Size, rules: &[Rule]) -> Regions {
    let mut marks = rules.iter().filter(|rule| !Rule::SWITCHES.contains(rule));
    match marks.any(|mark| mark.dependence() == Some(Dependence::Regions)) {
        true => Regions::labelled(size, |cell| Some(default_region(size, cell))),
        false => Regions::boxes(size),
    }
}

fn regions(draft: &Draft, cells: &[(Cell, &Value)]) -> Result<Regions, LineFault> {
    let size = draft.size;
    let mut labels = CellMap::all(None);
    for &(cell, fields) in cells {
        labels[cell] = match fields.get("region") {
            None => Some(default_region(size, cell)),
            Some(label) if label.is_null() || label.is_number() => whole(label),
            Some(label) => {
                Some(whole(label).ok_or_else(|| wrong_type("region", "a number or null"))?)
            }
        };
    }
    let is_default = |cell| labels[cell] == Some(default_region(size, cell));
    Ok(match size.cells().iter().all(is_default) {
        true => default_regions(size, draft.rules()),
        false => Regions::labelled(size, |cell| labels[cell]),
    })
}
