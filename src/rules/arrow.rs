//! Arrows.

use serde::{Deserialize, Serialize};

use super::parts::{Addends, Breach, Figure, Lines, Pen, Point, Shape, Tint, Unfit, misses};
use super::{Context, Kind};
use crate::board::{Cell, CellSet, DigitSet, Filling, Size, Turn};
use crate::constraint::{Constraint, Sum};

/// The digits along an arrow add to the number in its bulb.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Arrow {
    /// The bulb. Several cells are one number, read to the right or downwards.
    #[serde(rename = "cells")]
    pub bulb: CellSet,
    /// Its shafts, each from a cell of the bulb, which does not count.
    #[serde(default)]
    pub lines: Lines,
}

impl Arrow {
    /// No shaft adds to a number of more digits.
    const LONGEST_BULB: usize = 4;

    fn shafts(&self) -> impl Iterator<Item = &[Cell]> {
        self.lines.paths().map(|path| &path[1..])
    }

    /// The number in the bulb, with `if_empty` for a missing digit.
    fn number(&self, filling: &Filling, if_empty: i32) -> i32 {
        let values = self
            .bulb
            .iter()
            .map(|cell| filling.value(cell).unwrap_or(if_empty));
        values.fold(0, followed_by)
    }

    fn totals(&self, filling: &Filling, size: Size) -> std::ops::RangeInclusive<i32> {
        self.number(filling, 1)..=self.number(filling, size.highest().value())
    }

    /// Each number that the bulb can still hold, and that a shaft of this length can reach.
    fn numbers(&self, filling: &Filling, size: Size, length: usize) -> Vec<i32> {
        let mut numbers = vec![0];
        for cell in self.bulb {
            let digits = filling.get(cell).map_or(size.digits(), DigitSet::only);
            let longer =
                |&number: &i32| digits.iter().map(move |it| followed_by(number, it.value()));
            numbers = numbers.iter().flat_map(longer).collect();
            numbers.retain(|&number| number as usize <= length * size.get());
        }
        numbers.sort();
        numbers
    }

    /// A pill from the bulb's first cell to its last or, if it is bent or broken, one for each step.
    fn pills(&self) -> impl Iterator<Item = Shape> {
        let cells: Vec<Cell> = self.bulb.iter().collect();
        let step = |two: &[Cell]| {
            (
                two[1].row() - two[0].row(),
                two[1].column() as isize - two[0].column() as isize,
            )
        };
        let is_straight = cells.windows(3).all(|it| step(&it[..2]) == step(&it[1..]));
        let spans: Vec<[Cell; 2]> = match (self.bulb.first(), cells.last()) {
            (Some(first), Some(&last)) if is_straight => vec![[first, last]],
            _ => cells.windows(2).map(|two| [two[0], two[1]]).collect(),
        };
        spans.into_iter().map(|ends| {
            let [from, to] = ends.map(Point::of);
            let (right, down) = (to.x - from.x, to.y - from.y);
            let disc = Shape::disc(Point::amid(ends), 0.8, Tint::Paper);
            let width = disc.width + right.hypot(down);
            Shape { width, ..disc }.turned(down.atan2(right).to_degrees())
        })
    }

    /// A shaft's sum, for each way in which the bulb's later digits can take one place or two.
    fn cases(&self, shaft: &[Cell], size: Size) -> Vec<Vec<Constraint>> {
        let widths = [
            (10, DigitSet::within(1..=9)),
            (100, DigitSet::within(10..=size.highest().value())),
        ];
        let mut bulb = self.bulb.iter();
        let mut cases = vec![(
            Vec::from_iter(bulb.next().map(|cell| (cell, -1))),
            Vec::new(),
        )];
        for cell in bulb {
            let mut longer = Vec::new();
            for (terms, limits) in &cases {
                for (shift, digits) in widths.into_iter().filter(|(_, digits)| !digits.is_empty()) {
                    let shifted = terms.iter().map(|&(cell, weight)| (cell, weight * shift));
                    let limits = limits
                        .iter()
                        .cloned()
                        .chain([Constraint::Allowed(cell, digits)]);
                    longer.push((shifted.chain([(cell, -1)]).collect(), limits.collect()));
                }
            }
            cases = longer;
        }
        let with_sum = |(bulb, mut limits): (Vec<(Cell, i32)>, Vec<Constraint>)| {
            let terms = shaft.iter().map(|&cell| (cell, 1)).chain(bulb);
            limits.push(Constraint::Sum(Sum::new(terms, 0)));
            limits
        };
        cases.into_iter().map(with_sum).collect()
    }
}

/// A number with one more digit. One from 10 takes two places.
fn followed_by(number: i32, value: i32) -> i32 {
    number * if value < 10 { 10 } else { 100 } + value
}

impl Kind for Arrow {
    fn title(&self, _: Size) -> &'static str {
        "Arrow"
    }

    fn name(&self, _: Size) -> String {
        "the arrow".into()
    }

    fn meaning(&self, _: Size) -> String {
        if self.bulb.len() > 1 {
            "The digits along an arrow add to the number in its pill, read to the right or downwards.".into()
        } else {
            "The digits along an arrow add to the digit in its circle.".into()
        }
    }

    fn demand(&self, _: Size) -> String {
        "The digits along it add to the number in its bulb.".into()
    }

    fn seen_from(&self, cell: Cell, size: Size) -> String {
        if self.bulb.contains(cell) {
            "the bulb of an arrow".into()
        } else {
            self.lines.place_on(&self.name(size), cell)
        }
    }

    fn lines(&self) -> Option<&Lines> {
        Some(&self.lines)
    }

    fn cells(&self, _: Size) -> CellSet {
        self.bulb | self.lines.cells()
    }

    fn validate(&self, _: Size) -> Result<(), Unfit> {
        Unfit::Malformed("needs a bulb of one to four cells")
            .unless((1..=Self::LONGEST_BULB).contains(&self.bulb.len()))?;
        self.lines.validate()
    }

    fn breach(&self, filling: &Filling, at: Cell, context: Context) -> Option<Breach> {
        let size = context.size();
        self.shafts().find_map(|shaft| {
            let shaft = shaft.iter().copied();
            let how = misses(self.totals(filling, size), shaft.clone(), filling, size)?;
            Breach::by(shaft.chain(self.bulb), how, filling, at)
        })
    }

    fn constraints(&self, context: Context) -> Vec<Constraint> {
        let constraints = |shaft| match <[_; 1]>::try_from(self.cases(shaft, context.size())) {
            Ok([only]) => only,
            Err(cases) => vec![Constraint::OneOf(cases)],
        };
        self.shafts().flat_map(constraints).collect()
    }

    fn survives(&self, turn: Turn, context: Context) -> bool {
        let turned = |cell| turn.cell(cell, context.size());
        self.bulb.iter().map(turned).is_sorted()
    }

    fn figures(&self, _: Context) -> Vec<Figure> {
        let pen = Pen::solid(0.04, Tint::Grey);
        let shaft = |path: &[Cell]| {
            let mut points: Vec<Point> = path.iter().copied().map(Point::of).collect();
            let last = points.len() - 1;
            points[last] = points[last].towards(points[last - 1], -0.1);
            Figure::arrow(points, pen, 0.22)
        };
        let mut figures: Vec<Figure> = self.lines.paths().map(shaft).collect();
        figures.extend(self.pills().map(|pill| Figure::from(pill.outlined(pen))));
        figures
    }

    fn addends(&self, filling: &Filling, size: Size) -> Vec<Addends> {
        let addends = |shaft: &[Cell]| Addends {
            cells: shaft.to_vec(),
            totals: self.numbers(filling, size, shaft.len()),
        };
        self.shafts().map(addends).collect()
    }
}
