//! Thermometers.

use serde::{Deserialize, Serialize};

use super::parts::{Breach, Figure, Lines, Pen, Point, Shape, Tint};
use super::{Context, Kind};
use crate::board::{Cell, CellSet, Filling, Size};
use crate::constraint::Constraint;

/// Digits rise from the bulb.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Thermometer {
    /// Its paths, each from the bulb.
    pub lines: Lines,
}

/// Digits never fall from the bulb.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct SlowThermometer {
    /// Its paths, each from the bulb.
    pub lines: Lines,
}

/// Each step along a path must rise by `rise` or more.
fn breach(lines: &Lines, rise: i32, filling: &Filling, at: Cell, size: Size) -> Option<Breach> {
    let own = filling.value(at)?;
    lines.paths().find_map(|path| {
        let steps = || (0..).zip(path.iter().copied());
        steps()
            .filter(|&(_, cell)| cell == at)
            .find_map(|(place, _)| {
                let is_out_of_step = |&(other, cell): &(i32, Cell)| {
                    let ahead = other - place;
                    filling
                        .value(cell)
                        .is_some_and(|value| (value - own) * ahead.signum() < rise * ahead.abs())
                };
                let rivals: CellSet = steps()
                    .filter(is_out_of_step)
                    .map(|(_, cell)| cell)
                    .collect();
                let after = path.len() as i32 - 1 - place;
                let has_room = own > rise * place && own + rise * after <= size.highest().value();
                let how = if rise == 0 {
                    "fall"
                } else {
                    "have no room to rise"
                };
                (!has_room || !rivals.is_empty()).then_some(Breach {
                    cells: rivals.with(at),
                    how,
                })
            })
    })
}

fn drawn(lines: &Lines, bulb: impl Fn(Point) -> Shape) -> Vec<Figure> {
    let bulbs: CellSet = lines
        .0
        .iter()
        .filter_map(|path| path.first())
        .copied()
        .collect();
    let mut figures = lines.drawn(Pen::solid(0.3, Tint::Shade));
    figures.extend(bulbs.iter().map(Point::of).map(bulb).map(Figure::from));
    figures
}

impl Kind for Thermometer {
    fn title(&self, _: Size) -> &'static str {
        "Thermo"
    }

    fn name(&self, _: Size) -> String {
        "the thermometer".into()
    }

    fn meaning(&self, _: Size) -> String {
        "Digits rise along a thermometer, from its bulb.".into()
    }

    fn demand(&self, _: Size) -> String {
        "Its digits rise from the bulb.".into()
    }

    fn lines(&self) -> Option<&Lines> {
        Some(&self.lines)
    }

    fn breach(&self, filling: &Filling, at: Cell, context: Context) -> Option<Breach> {
        breach(&self.lines, 1, filling, at, context.size())
    }

    fn constraints(&self, context: Context) -> Vec<Constraint> {
        let rises = |pair| Constraint::pair(pair, context.size(), |a, b| a < b);
        self.lines.apart(1).map(rises).collect()
    }

    fn figures(&self, _: Context) -> Vec<Figure> {
        drawn(&self.lines, |centre| Shape::disc(centre, 0.8, Tint::Shade))
    }
}

impl Kind for SlowThermometer {
    fn title(&self, _: Size) -> &'static str {
        "Slow thermo"
    }

    fn name(&self, _: Size) -> String {
        "the slow thermometer".into()
    }

    fn meaning(&self, _: Size) -> String {
        "Digits rise or stay the same along a thermometer with a hollow bulb.".into()
    }

    fn demand(&self, _: Size) -> String {
        "Its digits rise from the bulb, or stay the same.".into()
    }

    fn lines(&self) -> Option<&Lines> {
        Some(&self.lines)
    }

    fn breach(&self, filling: &Filling, at: Cell, context: Context) -> Option<Breach> {
        breach(&self.lines, 0, filling, at, context.size())
    }

    fn constraints(&self, context: Context) -> Vec<Constraint> {
        let rises = |pair| Constraint::pair(pair, context.size(), |a, b| a <= b);
        self.lines.apart(1).map(rises).collect()
    }

    fn figures(&self, _: Context) -> Vec<Figure> {
        let rim = Pen::solid(0.1, Tint::Shade);
        drawn(&self.lines, |centre| {
            Shape::disc(centre, 0.7, Tint::Paper).outlined(rim)
        })
    }
}
