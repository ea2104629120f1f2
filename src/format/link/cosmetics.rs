//! What f-puzzles only draws, to figures and back.

use serde_json::{Value, json};

use super::colour::{self, BLACK};
use super::draft::Draft;
use super::values::{is_set, list, number_or, objects, text, wrong_type};
use crate::board::{Cell, CellSet};
use crate::format::error::{Damage, LineFault};
use crate::rules::{Figure, Layer, Pen, Point, Rule, Shape, Tint};

/// From the bottom up.
pub const KEYS: [&str; 5] = ["line", "rectangle", "circle", "cage", "text"];

/// The key that names the rule which a cosmetic is a picture of.
pub const COPY_OF: &str = "fromConstraint";
/// Older scripts do not say which rule.
const COPY_TAGS: [&str; 3] = ["isNewConstraint", "fromRangskSolver", "isLLConstraint"];

/// How many cells a line of `width` 1 is wide, and text of `size` 1 is high.
const LINE_UNIT: f64 = 0.5;
const TEXT_UNIT: f64 = 0.8;
const OUTLINE_WIDTH: f64 = 0.025;

/// The middle of a cell in the grid or beside it. SudokuPad also takes fractions, as in `R1.5C2`.
fn point(name: &Value, key: &str) -> Result<Point, Damage> {
    let numbers = name.as_str().and_then(Cell::numbers_in::<f64>);
    let (row, column) =
        numbers.ok_or_else(|| wrong_type(key, "a list of cells such as \"R1C2\""))?;
    Ok(Point {
        x: column - 0.5,
        y: row - 0.5,
    })
}

fn points(names: &Value, key: &str) -> Result<Vec<Point>, Damage> {
    list(names, key)?
        .iter()
        .map(|name| point(name, key))
        .collect()
}

fn cell_at(point: Point) -> Option<Cell> {
    Cell::new(point.y as usize, point.x as usize).filter(|&cell| Point::of(cell) == point)
}

/// The cells in a list of names, less those in the margin.
pub fn cells(names: &Value, key: &str) -> Result<CellSet, Damage> {
    Ok(points(names, key)?
        .into_iter()
        .filter_map(cell_at)
        .collect())
}

/// Takes a cell's colours, which stand side by side if there are several.
pub fn read_ground(draft: &mut Draft, cell: Cell, fields: &Value) -> Result<(), LineFault> {
    let colours = match list(&fields["cArray"], "cArray")? {
        [] => std::slice::from_ref(&fields["c"]),
        several => several,
    };
    let width = 1.0 / colours.len() as f64;
    let stripe = |(index, colour): (usize, _)| {
        let centre = Point::of(cell).offset((index as f64 + 0.5) * width - 0.5, 0.0);
        let tint = colour::read(colour, None).filter(|&tint| tint != Tint::Rgba([255; 4]))?;
        Some(
            Shape {
                width,
                ..Shape::square(centre, 1.0, tint)
            }
            .into(),
        )
    };
    draft.draw(colours.iter().enumerate().filter_map(stripe))
}

/// Takes the cosmetics, once the rules have been read.
pub fn read(draft: &mut Draft, json: &Value) -> Result<(), LineFault> {
    let marked: Vec<CellSet> = draft
        .rules()
        .iter()
        .map(|it| it.cells(draft.size))
        .collect();
    let keys_read: Vec<&str> = Rule::KEYS
        .iter()
        .copied()
        .filter(|&key| is_set(&json[key]))
        .collect();
    for key in KEYS {
        for item in objects(&json[key], key)? {
            let in_key = |damage: Damage| Damage::InKey(key.into(), damage.into());
            if is_copy(item, &keys_read, &marked) {
                continue;
            }
            let figures = match key {
                "line" => lines(item).map_err(in_key)?,
                "cage" => Vec::from_iter(cage(draft, item)?),
                "text" => label(item).map_err(in_key)?,
                _ => shape(item, key == "circle").map_err(in_key)?,
            };
            draft.draw(figures)?;
        }
    }
    // A shape's own text is written as a cosmetic by itself, and must come back in the same place.
    let drawings = &mut draft.presentation.drawings;
    drawings.sort_by_key(|figure| matches!(figure, Figure::Text { .. }));
    Ok(())
}

/// Whether a script drew this for a rule that has been read. `marked` has the cells of each rule.
fn is_copy(item: &Value, keys_read: &[&str], marked: &[CellSet]) -> bool {
    if let Some(name) = item[COPY_OF].as_str() {
        // "German Whispers" are under the key `whispers`.
        let name = name.to_lowercase().replace(' ', "");
        return keys_read.iter().any(|key| name.ends_with(key));
    }
    let is_on_a_rule = || {
        let paths = item["lines"].as_array().into_iter().flatten();
        let named = paths
            .chain([&item["cells"]])
            .flat_map(|names| cells(names, ""));
        let named: CellSet = named.collect();
        marked.iter().any(|&cells| named.is_subset(cells))
    };
    COPY_TAGS.iter().any(|&tag| is_set(&item[tag])) && is_on_a_rule()
}

fn lines(item: &Value) -> Result<Vec<Figure>, Damage> {
    let width = number_or(item, "width", 0.25)? * LINE_UNIT;
    let Some(tint) = colour::read(&item["outlineC"], Some(BLACK)) else {
        return Ok(Vec::new());
    };
    let line = |path| {
        Ok(Figure::line(
            points(path, "lines")?,
            Pen::solid(width, tint),
        ))
    };
    list(&item["lines"], "lines")?.iter().map(line).collect()
}

/// The middle of an item's cells, if it has any.
fn centre(item: &Value) -> Result<Option<Point>, Damage> {
    let points = points(&item["cells"], "cells")?;
    let mean = |of: fn(&Point) -> f64| points.iter().map(of).sum::<f64>() / points.len() as f64;
    Ok((!points.is_empty()).then(|| Point {
        x: mean(|it| it.x),
        y: mean(|it| it.y),
    }))
}

fn label(item: &Value) -> Result<Vec<Figure>, Damage> {
    let size = number_or(item, "size", 0.5)?;
    Ok(Vec::from_iter(words(item, size)?))
}

fn words(item: &Value, size: f64) -> Result<Option<Figure>, Damage> {
    let (text, angle) = (
        text(&item["value"], "value")?,
        number_or(item, "angle", 0.0)?,
    );
    let size = rounded(size) * TEXT_UNIT;
    let seen = centre(item)?.zip(colour::read(&item["fontC"], Some(BLACK)));
    Ok(seen.map(|(centre, tint)| Figure::Text {
        centre,
        text,
        size,
        tint,
        angle,
    }))
}

fn shape(item: &Value, is_round: bool) -> Result<Vec<Figure>, Damage> {
    let Some(centre) = centre(item)? else {
        return Ok(Vec::new());
    };
    let (width, height) = (
        number_or(item, "width", 0.5)?,
        number_or(item, "height", 0.5)?,
    );
    let outline = colour::read(&item["outlineC"], Some(BLACK));
    let shape = Shape {
        centre,
        width,
        height,
        radius: if is_round {
            width.min(height) / 2.0
        } else {
            0.0
        },
        angle: number_or(item, "angle", 0.0)?,
        fill: colour::read(&item["baseC"], None),
        outline: outline.map(|tint| Pen::solid(OUTLINE_WIDTH, tint)),
        layer: Layer::Over,
    };
    let length = text(&item["value"], "value")?.chars().count().max(1) as f64;
    let words = words(item, height.min(1.7 * width / length).min(width))?;
    Ok([shape.into()].into_iter().chain(words).collect())
}

fn cage(draft: &mut Draft, item: &Value) -> Result<Option<Figure>, LineFault> {
    let (cells, label) = (
        cells(&item["cells"], "cells")?,
        text(&item["value"], "value")?,
    );
    let outline = colour::read(&item["outlineC"], Some(BLACK));
    Ok(match (outline, cells.first()) {
        _ if draft.take_special_cage(cells, &label)? => None,
        (Some(tint), _) => Some(Figure::Cage { cells, label, tint }),
        // With no outline, it is a way to write in a cell's corner.
        (None, first) => {
            let seen = first.zip(colour::read(&item["fontC"], Some(BLACK)));
            let corner = |cell| Point::of(cell).offset(-0.25, -0.25);
            seen.map(|(cell, tint)| Figure::text(corner(cell), label, 0.3 * TEXT_UNIT, tint))
        }
    })
}

/// Without the noise of arithmetic in its last digits.
fn rounded(number: f64) -> f64 {
    (number * 1e4).round() / 1e4
}

fn name(point: Point) -> String {
    let number = |at: f64| rounded(at + 0.5).max(0.0);
    format!("R{}C{}", number(point.y), number(point.x))
}

/// Names whose middle is a point: whole cells, if it is on an edge or a corner.
fn names_around(point: Point) -> Vec<String> {
    let sides = |at: f64| {
        if at.fract() == 0.0 {
            vec![-0.5, 0.5]
        } else {
            vec![0.0]
        }
    };
    let row = |down| {
        sides(point.x)
            .into_iter()
            .map(move |right| name(point.offset(right, down)))
    };
    sides(point.y).into_iter().flat_map(row).collect()
}

/// The cell and the colour, if a figure is the whole ground of a cell.
pub fn as_ground(figure: &Figure) -> Option<(Cell, String)> {
    let Figure::Shape(shape) = figure else {
        return None;
    };
    let is_ground = *shape == Shape::square(shape.centre, 1.0, shape.fill?);
    Some((
        cell_at(shape.centre).filter(|_| is_ground)?,
        colour::write(shape.fill),
    ))
}

/// The cosmetic that is most like a figure, and its key.
pub fn write(figure: &Figure) -> (&'static str, Value) {
    match figure {
        Figure::Line {
            points, pen, head, ..
        } => {
            let barbs = head
                .zip(points.last_chunk())
                .map(|(length, ends)| barbs(*ends, length));
            let paths = [points].into_iter().chain(&barbs);
            let names = |path: &Vec<Point>| path.iter().copied().map(name).collect();
            let lines: Vec<Vec<String>> = paths.map(names).collect();
            let (colour, width) = (colour::write(Some(pen.tint)), pen.width / LINE_UNIT);
            (
                "line",
                json!({ "lines": lines, "outlineC": colour, "width": width }),
            )
        }
        Figure::Shape(shape) => {
            let is_round = shape.radius > shape.width.min(shape.height) / 4.0;
            let fields = json!({
                "cells": names_around(shape.centre),
                "baseC": colour::write(shape.fill),
                "outlineC": colour::write(shape.outline.map(|pen| pen.tint)),
                "fontC": colour::write(Some(BLACK)),
                "width": shape.width,
                "height": shape.height,
                "angle": shape.angle,
            });
            (if is_round { "circle" } else { "rectangle" }, fields)
        }
        Figure::Cage { cells, label, tint } => {
            let colour = colour::write(Some(*tint));
            (
                "cage",
                json!({ "cells": cells, "value": label, "outlineC": colour, "fontC": colour }),
            )
        }
        Figure::Text {
            centre,
            text,
            size,
            tint,
            angle,
        } => {
            let fields = json!({
                "cells": names_around(*centre),
                "value": text,
                "fontC": colour::write(Some(*tint)),
                "size": rounded(size / TEXT_UNIT),
                "angle": angle,
            });
            ("text", fields)
        }
    }
}

/// An arrowhead, as a line through its tip.
fn barbs([from, tip]: [Point; 2], length: f64) -> Vec<Point> {
    let back = tip.towards(from, length * std::f64::consts::FRAC_1_SQRT_2);
    let (right, down) = (back.x - tip.x, back.y - tip.y);
    vec![back.offset(-down, right), tip, back.offset(down, -right)]
}
