//! Lockout lines.

use serde::{Deserialize, Serialize};

use super::parts::{Breach, Figure, Hue, Lines, Pen, Shape, Tint};
use super::{Context, Kind};
use crate::board::{Cell, Digit, DigitSet, Filling, Size};
use crate::constraint::Constraint;

/// The ends of a line are far apart, and its other digits lie outside their range.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Lockout {
    /// Its paths.
    pub lines: Lines,
}

/// The least difference between the ends.
fn gap(size: Size) -> i32 {
    size.highest().value() / 2
}

/// Each two digits that the ends can be, with what the rest of the line can then hold.
fn choices(size: Size) -> impl Iterator<Item = ([Digit; 2], DigitSet)> {
    let with = move |one: Digit| {
        let far = size
            .digits()
            .filter(|other| (one.value() - other.value()).abs() >= gap(size));
        far.iter().map(move |other| {
            let locked = DigitSet::within(one.min(other).value()..=one.max(other).value());
            ([one, other], size.digits() - locked)
        })
    };
    size.digits().iter().flat_map(with)
}

impl Kind for Lockout {
    fn title(&self, _: Size) -> &'static str {
        "Lockout"
    }

    fn name(&self, _: Size) -> String {
        "the lockout line".into()
    }

    fn meaning(&self, size: Size) -> String {
        format!(
            "Blue diamonds joined by a line differ by at least {}, and the digits on the line lie outside their range.",
            gap(size)
        )
    }

    fn demand(&self, size: Size) -> String {
        let gap = gap(size);
        format!(
            "Its diamonds differ by at least {gap}, and its other digits lie outside their range."
        )
    }

    fn lines(&self) -> Option<&Lines> {
        Some(&self.lines)
    }

    fn breach(&self, filling: &Filling, at: Cell, context: Context) -> Option<Breach> {
        let may_be = |cell, digit| filling.get(cell).is_none_or(|held| held == digit);
        self.lines.ends_and_inner().find_map(|(ends, inner)| {
            let held: DigitSet = inner.iter().filter_map(|&cell| filling.get(cell)).collect();
            let is_open = choices(context.size()).any(|([one, other], free)| {
                may_be(ends[0], one) && may_be(ends[1], other) && held.is_subset(free)
            });
            Breach::by(inner.iter().copied().chain(ends), "be broken", filling, at)
                .filter(|_| !is_open)
        })
    }

    fn constraints(&self, context: Context) -> Vec<Constraint> {
        let constraint = |(ends, inner): ([Cell; 2], &[Cell])| {
            let case = |(digits, free): ([Digit; 2], DigitSet)| {
                let ends = ends.into_iter().zip(digits.map(DigitSet::only));
                let inner = inner.iter().map(|&cell| (cell, free));
                ends.chain(inner)
                    .map(|(cell, digits)| Constraint::Allowed(cell, digits))
                    .collect()
            };
            Constraint::OneOf(choices(context.size()).map(case).collect())
        };
        self.lines.ends_and_inner().map(constraint).collect()
    }

    fn figures(&self, _: Context) -> Vec<Figure> {
        let tint = Tint::Hue(Hue::Blue);
        let diamond = |centre| Shape::square(centre, 0.62, tint).turned(45.0);
        self.lines.joining(Pen::solid(0.05, tint), diamond)
    }
}
