//! A rule in the making. It is kept as its fields, so one code serves every kind, and it may still lack a number.

use serde_json::{Value, json};

use super::place::distance;
use super::{Misdrawn, Place};
use crate::board::{Cell, Size};
use crate::rules::{Placing, Point, Rule, Stencil, Writing};

/// No sum has more figures.
const MOST_FIGURES: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct Marking {
    pub stencil: Stencil,
    fields: Value,
}

impl Marking {
    /// None for a switch.
    pub fn of(rule: &Rule) -> Option<Self> {
        Some(Self {
            stencil: Stencil::of(rule.key())?,
            fields: rule.fields(),
        })
    }

    /// What a stroke makes. It has at least one place.
    pub fn drawn(stencil: Stencil, stroke: &[Place], size: Size) -> Result<Self, Misdrawn> {
        let (first, last) = (stroke[0], stroke[stroke.len() - 1]);
        let (down, right) = first.way_to(last);
        let mut fields = match stencil.placing {
            Placing::Cell | Placing::Margin => json!({ "cell": last }),
            Placing::Edge if down.abs() + right.abs() != 1 => return Err(Misdrawn::NoEdge),
            Placing::Edge => json!({ "cells": [first.min(last), first.max(last)] }),
            Placing::Corner => {
                let inner = |number: i8| number.min(size.get() as i8 - 1);
                let corner = Place {
                    row: inner(last.row),
                    column: inner(last.column),
                };
                json!({ "cells": ([(0, 0), (0, 1), (1, 0), (1, 1)].map(|it| corner.moved(it))) })
            }
            Placing::Area | Placing::Copy => json!({ "cells": stroke }),
            Placing::Line | Placing::Arrow if stroke.len() < 2 => return Err(Misdrawn::TooShort),
            Placing::Line => json!({ "lines": [stroke] }),
            Placing::Arrow => json!({ "cells": [first], "lines": [stroke] }),
            Placing::Diagonal => {
                let inwards = first.outside().inwards(size);
                let way = |inwards: isize, drawn: i8, names: [char; 2]| {
                    let way = if inwards == 0 { drawn.into() } else { inwards };
                    (way != 0)
                        .then_some(names[usize::from(way > 0)])
                        .ok_or(Misdrawn::NoDiagonal)
                };
                let direction = [
                    way(inwards.0, down, ['U', 'D'])?,
                    way(inwards.1, right, ['L', 'R'])?,
                ];
                json!({ "cell": first, "direction": String::from_iter(direction) })
            }
        };
        if stencil.writing == Writing::Letter {
            fields["value"] = "X".into();
        }
        Ok(Self { stencil, fields })
    }

    /// None while it lacks something.
    pub fn rule(&self, size: Size) -> Option<Rule> {
        let rule = Rule::from_fields(self.stencil.key, &self.fields)?.ok()?;
        rule.fits(size).is_ok().then_some(rule)
    }

    pub fn places(&self) -> Vec<Place> {
        let keys = ["cell", "cells", "cloneCells", "lines"];
        keys.iter()
            .flat_map(|key| places_in(&self.fields[key]))
            .collect()
    }

    /// Whether another is of the same kind and at the same spot, whatever is written on them.
    pub fn coincides_with(&self, other: &Self) -> bool {
        let spot = |it: &Self| {
            let mut places = it.places();
            places.sort();
            (it.stencil.placing, places, it.fields["direction"].clone())
        };
        spot(self) == spot(other)
    }

    /// How far its middle is from a point, in cells.
    pub fn distance_to(&self, point: Point) -> f64 {
        let places = self.places();
        let mean = |at: fn(Point) -> f64| {
            places.iter().map(|it| at(it.centre())).sum::<f64>() / places.len() as f64
        };
        let (x, y) = (mean(|it| it.x), mean(|it| it.y));
        distance(Point { x, y }, point)
    }

    /// Whether it is a clone's first shape.
    pub fn awaits_copy(&self) -> bool {
        self.stencil.placing == Placing::Copy && self.fields["cloneCells"].is_null()
    }

    /// A clone whose first cell has its copy at this place.
    pub fn copied_to(&self, place: Place, size: Size) -> Result<Self, Misdrawn> {
        let shape = self.places();
        let copy = Vec::from_iter(shape.iter().map(|it| it.moved(shape[0].way_to(place))));
        if copy == shape || copy.iter().any(|it| it.cell(size).is_none()) {
            return Err(Misdrawn::NoRoom);
        }
        Ok(self.with("cloneCells", json!(copy)))
    }

    /// An area with these places, in place of its own.
    pub fn covering(&self, places: &[Place]) -> Self {
        self.with("cells", json!(places))
    }

    /// A line that goes on with a stroke from the stroke's first place.
    pub fn redrawn(&self, stroke: &[Place]) -> Option<Self> {
        let mut paths = self.paths();
        let path = paths.iter_mut().find(|path| path.contains(&stroke[0]))?;
        path.truncate(path.iter().rposition(|&it| it == stroke[0])?);
        path.extend(stroke);
        Some(self.with("lines", json!(paths)))
    }

    /// What a second stroke on an edge makes of it: a V of an X, and otherwise nothing.
    pub fn next_form(&self) -> Option<Self> {
        let is_x = self.stencil.writing == Writing::Letter && self.fields["value"] != "V";
        is_x.then(|| self.with("value", "V".into()))
    }

    /// With one more number typed or, with none, the last taken back. Unless it `goes_on`, typing starts afresh.
    pub fn written(&self, number: Option<u8>, goes_on: bool, size: Size) -> Result<Self, Misdrawn> {
        let keeps = goes_on || number.is_none();
        match self.stencil.writing {
            Writing::Nothing | Writing::Letter => Err(Misdrawn::NoNumber),
            Writing::Number => {
                let old = self.fields["value"]
                    .as_str()
                    .filter(|it| keeps && it.len() <= MOST_FIGURES);
                let mut text = old.unwrap_or_default().to_owned();
                match number {
                    Some(number) if text.len() < MOST_FIGURES => text += &number.to_string(),
                    Some(number) => text = number.to_string(),
                    None => drop(text.pop()),
                }
                Ok(self.with("value", text.into()))
            }
            Writing::Digits => {
                let (key, most) = match self.stencil.placing {
                    Placing::Cell => ("digits", size.get()),
                    _ => ("values", self.places().len()),
                };
                let old = self.fields[key].as_array().filter(|_| keeps);
                let mut digits = old.cloned().unwrap_or_default();
                match number {
                    Some(number) if size.digit(number).is_none() => return Err(Misdrawn::NoDigit),
                    Some(number) if digits.len() < most => digits.push(number.into()),
                    Some(number) => digits = vec![number.into()],
                    None => drop(digits.pop()),
                }
                Ok(self.with(key, digits.into()))
            }
            Writing::Width => self.with_bulb_of(number.unwrap_or(1).into(), size),
        }
    }

    /// An arrow whose first cells, bulb and line together, are its bulb.
    fn with_bulb_of(&self, width: usize, size: Size) -> Result<Self, Misdrawn> {
        let [line] = &self.paths()[..] else {
            return Err(Misdrawn::Bulb);
        };
        let mut path = places_in(&self.fields["cells"]);
        if path.last() != line.first() {
            path.reverse();
        }
        path.retain(|it| Some(it) != line.first());
        path.extend(line);
        if !(1..path.len()).contains(&width) {
            return Err(Misdrawn::Bulb);
        }
        let arrow = self
            .covering(&path[..width])
            .with("lines", json!([path[width - 1..]]));
        arrow.rule(size).map(|_| arrow).ok_or(Misdrawn::Bulb)
    }

    fn paths(&self) -> Vec<Vec<Place>> {
        let paths = self.fields["lines"].as_array().into_iter().flatten();
        paths.map(places_in).collect()
    }

    fn with(&self, key: &str, value: Value) -> Self {
        let mut changed = self.clone();
        changed.fields[key] = value;
        changed
    }
}

fn places_in(field: &Value) -> Vec<Place> {
    match field {
        Value::String(name) if let Some((row, column)) = Cell::numbers_in(name) => {
            vec![Place { row, column }]
        }
        Value::Array(items) => items.iter().flat_map(places_in).collect(),
        _ => Vec::new(),
    }
}
