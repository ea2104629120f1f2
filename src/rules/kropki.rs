//! White and black dots, and what the lack of a black one can mean.

use serde::{Deserialize, Serialize};

use super::parts::{Breach, Clue, Figure, Pen, Point, Relation, Shape, Tint};
use super::{Context, Dependence, Kind, Rule};
use crate::board::{Cell, DigitSet, Filling, Size};
use crate::constraint::Constraint;

/// A white dot: two digits differ by its value.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Difference {
    /// The two cells.
    pub cells: [Cell; 2],
    /// The difference. With none it is 1.
    #[serde(default, skip_serializing_if = "Clue::is_empty")]
    pub value: Clue,
}

/// A black dot: one digit is its value times the other.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Ratio {
    /// The two cells.
    pub cells: [Cell; 2],
    /// The ratio. With none it is 2.
    #[serde(default, skip_serializing_if = "Clue::is_empty")]
    pub value: Clue,
}

/// Neighbours with no dot are in none of the black dots' ratios.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct NegativeRatio;

/// Whether a dot of either colour joins two cells.
pub(super) fn has_dot([one, other]: [Cell; 2], context: Context) -> bool {
    context.rules.iter().any(|rule| match rule {
        Rule::Difference(Difference { cells, .. }) | Rule::Ratio(Ratio { cells, .. }) => {
            cells.contains(&one) && cells.contains(&other)
        }
        _ => false,
    })
}

/// A dot, with its value in the other colour.
fn dot(centre: Point, value: &Clue, [fill, contrast]: [Tint; 2]) -> Vec<Figure> {
    let diameter = if value.is_empty() { 0.24 } else { 0.32 };
    let dot = Shape::disc(centre, diameter, fill).outlined(Pen::solid(0.025, Tint::Ink));
    let label = (!value.is_empty()).then(|| {
        Figure::text(
            centre,
            value,
            0.24_f64.min(0.4 / value.text().len() as f64),
            contrast,
        )
    });
    [dot.over().into()].into_iter().chain(label).collect()
}

impl Difference {
    fn difference(&self) -> i32 {
        self.value.number().unwrap_or(1)
    }

    fn relation(&self) -> Relation<impl Fn(i32, i32) -> bool> {
        Relation::new("not hold", |a: i32, b: i32| {
            (a - b).abs() == self.difference()
        })
    }
}

impl Kind for Difference {
    fn title(&self, _: Size) -> &'static str {
        "Kropki"
    }

    fn name(&self, _: Size) -> String {
        "the white dot".into()
    }

    fn meaning(&self, _: Size) -> String {
        if self.value.number().is_some() {
            "Digits joined by a white dot with a number differ by that number.".into()
        } else {
            "Digits joined by a white dot are consecutive.".into()
        }
    }

    fn demand(&self, _: Size) -> String {
        format!("Its two digits differ by {}.", self.difference())
    }

    fn edge(&self) -> Option<[Cell; 2]> {
        Some(self.cells)
    }

    fn breach(&self, filling: &Filling, at: Cell, _: Context) -> Option<Breach> {
        self.relation().breach([self.cells], filling, at)
    }

    fn constraints(&self, context: Context) -> Vec<Constraint> {
        self.relation().constraints([self.cells], context.size())
    }

    fn figures(&self, _: Context) -> Vec<Figure> {
        dot(
            Point::amid(self.cells),
            &self.value,
            [Tint::White, Tint::Black],
        )
    }
}

impl Ratio {
    const USUAL: i32 = 2;

    fn ratio(&self) -> i32 {
        self.value.number().unwrap_or(Self::USUAL)
    }

    fn relation(&self) -> Relation<impl Fn(i32, i32) -> bool> {
        Relation::new("not hold", |a, b| are_in_ratio(a, b, self.ratio()))
    }
}

fn are_in_ratio(a: i32, b: i32, ratio: i32) -> bool {
    a.max(b) == a.min(b) * ratio
}

impl Kind for Ratio {
    fn title(&self, _: Size) -> &'static str {
        "Kropki"
    }

    fn name(&self, _: Size) -> String {
        "the black dot".into()
    }

    fn meaning(&self, _: Size) -> String {
        if self.value.number().is_some() {
            "Of two digits joined by a black dot with a number, one is that many times the other."
                .into()
        } else {
            "Of two digits joined by a black dot, one is twice the other.".into()
        }
    }

    fn demand(&self, _: Size) -> String {
        match self.ratio() {
            2 => "One of its two digits is twice the other.".into(),
            ratio => format!("One of its two digits is {ratio} times the other."),
        }
    }

    fn edge(&self) -> Option<[Cell; 2]> {
        Some(self.cells)
    }

    fn breach(&self, filling: &Filling, at: Cell, _: Context) -> Option<Breach> {
        self.relation().breach([self.cells], filling, at)
    }

    fn constraints(&self, context: Context) -> Vec<Constraint> {
        self.relation().constraints([self.cells], context.size())
    }

    fn figures(&self, _: Context) -> Vec<Figure> {
        dot(
            Point::amid(self.cells),
            &self.value,
            [Tint::Black, Tint::White],
        )
    }
}

impl NegativeRatio {
    fn relation(context: Context) -> Relation<impl Fn(i32, i32) -> bool> {
        let ratio = |rule: &Rule| match rule {
            Rule::Ratio(dot) => Some(dot.ratio()),
            _ => None,
        };
        let mut used = context.rules.iter().filter_map(ratio).peekable();
        // No two digits are in a ratio above the highest digit, so a set of digits can hold these.
        let ratios: DigitSet = match used.peek() {
            Some(_) => used.map(|ratio| DigitSet::within(ratio..=ratio)).collect(),
            None => DigitSet::within(Ratio::USUAL..=Ratio::USUAL),
        };
        Relation::new("be broken", move |a, b| {
            !ratios.iter().any(|ratio| are_in_ratio(a, b, ratio.value()))
        })
    }
}

impl Kind for NegativeRatio {
    fn title(&self, _: Size) -> &'static str {
        "Kropki"
    }

    fn name(&self, _: Size) -> String {
        "the rule that all black dots are given".into()
    }

    fn meaning(&self, _: Size) -> String {
        "All black dots are given: digits side by side with no dot are not in such a ratio.".into()
    }

    fn dependence(&self) -> Option<Dependence> {
        Some(Dependence::Marks)
    }

    fn breach(&self, filling: &Filling, at: Cell, context: Context) -> Option<Breach> {
        Self::relation(context).breach_by_neighbours(
            |pair| has_dot(pair, context),
            filling,
            at,
            context.size(),
        )
    }

    fn constraints(&self, context: Context) -> Vec<Constraint> {
        Self::relation(context)
            .constraints_on_neighbours(|pair| has_dot(pair, context), context.size())
    }
}
