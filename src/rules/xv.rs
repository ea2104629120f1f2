//! X and V between two cells, and what the lack of one can mean.

use serde::{Deserialize, Serialize};

use super::parts::{Breach, Clue, Figure, Point, Relation, Shape, Tint, Unfit};
use super::{Context, Dependence, Kind, Rule};
use crate::board::{Cell, Filling, Size};
use crate::constraint::Constraint;

/// Two digits add to 10 at an X, and to 5 at a V.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Xv {
    /// The two cells.
    pub cells: [Cell; 2],
    /// `X` or `V`.
    #[serde(default, skip_serializing_if = "Clue::is_empty")]
    pub value: Clue,
}

/// Neighbours with no X or V add to neither 10 nor 5.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct NegativeXv;

impl Xv {
    fn total(&self) -> Option<i32> {
        match self.value.text() {
            "X" | "x" => Some(10),
            "V" | "v" => Some(5),
            _ => None,
        }
    }

    fn letter(&self) -> String {
        self.value.text().to_uppercase()
    }

    fn relation(&self) -> Relation<impl Fn(i32, i32) -> bool> {
        Relation::new("not add up", |a, b| Some(a + b) == self.total())
    }
}

impl Kind for Xv {
    fn title(&self, _: Size) -> &'static str {
        "XV"
    }

    fn name(&self, _: Size) -> String {
        format!("the {}", self.letter())
    }

    fn meaning(&self, _: Size) -> String {
        "Digits joined by an X add to 10, and by a V to 5.".into()
    }

    fn demand(&self, _: Size) -> String {
        format!(
            "Its two digits add to {}.",
            self.total().unwrap_or_default()
        )
    }

    fn edge(&self) -> Option<[Cell; 2]> {
        Some(self.cells)
    }

    fn validate(&self, _: Size) -> Result<(), Unfit> {
        Unfit::Blank.unless(self.total().is_some())
    }

    fn breach(&self, filling: &Filling, at: Cell, _: Context) -> Option<Breach> {
        self.relation().breach([self.cells], filling, at)
    }

    fn constraints(&self, context: Context) -> Vec<Constraint> {
        self.relation().constraints([self.cells], context.size())
    }

    fn figures(&self, _: Context) -> Vec<Figure> {
        let centre = Point::amid(self.cells);
        vec![
            Shape::disc(centre, 0.32, Tint::Paper).over().into(),
            Figure::text(centre, self.letter(), 0.3, Tint::Ink),
        ]
    }
}

impl NegativeXv {
    fn relation() -> Relation<impl Fn(i32, i32) -> bool> {
        Relation::new("be broken", |a, b| !matches!(a + b, 5 | 10))
    }
}

fn has_letter([one, other]: [Cell; 2], context: Context) -> bool {
    let joins = |xv: &Xv| xv.cells.contains(&one) && xv.cells.contains(&other);
    context
        .rules
        .iter()
        .any(|rule| matches!(rule, Rule::Xv(xv) if joins(xv)))
}

impl Kind for NegativeXv {
    fn title(&self, _: Size) -> &'static str {
        "XV"
    }

    fn name(&self, _: Size) -> String {
        "the rule that every X and V is given".into()
    }

    fn meaning(&self, _: Size) -> String {
        "Every X and V is given: other digits side by side add to neither 10 nor 5.".into()
    }

    fn dependence(&self) -> Option<Dependence> {
        Some(Dependence::Marks)
    }

    fn breach(&self, filling: &Filling, at: Cell, context: Context) -> Option<Breach> {
        Self::relation().breach_by_neighbours(
            |pair| has_letter(pair, context),
            filling,
            at,
            context.size(),
        )
    }

    fn constraints(&self, context: Context) -> Vec<Constraint> {
        Self::relation().constraints_on_neighbours(|pair| has_letter(pair, context), context.size())
    }
}
