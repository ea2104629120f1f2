//! How a setter places each kind of rule.

use super::Rule;

/// A kind of rule that is marked on the board, as an editor offers it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stencil {
    /// The rule's [key](Rule::key).
    pub key: &'static str,
    /// The name of its tool.
    pub label: &'static str,
    /// What is picked on the board.
    pub placing: Placing,
    /// What is then typed.
    pub writing: Writing,
}

impl Stencil {
    /// That of the rules with this key, unless they are switches.
    pub fn of(key: &str) -> Option<Self> {
        Rule::STENCILS.iter().find(|it| it.key == key).copied()
    }
}

impl Placing {
    /// Whether it starts beside the grid.
    pub fn is_outside(self) -> bool {
        matches!(self, Self::Margin | Self::Diagonal)
    }
}

/// What is picked on the board, and so which fields the rule has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placing {
    /// `cell`.
    Cell,
    /// Two `cells`, side by side.
    Edge,
    /// The four `cells` around a corner.
    Corner,
    /// Any `cells`.
    Area,
    /// `lines`.
    Line,
    /// `lines` from a bulb of `cells`.
    Arrow,
    /// `cells`, and `cloneCells` of the same shape.
    Copy,
    /// A `cell` beside a row or column.
    Margin,
    /// A `cell` beside the grid, and a `direction`.
    Diagonal,
}

/// What is typed once it is placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Writing {
    /// It is whole as it is drawn.
    Nothing,
    /// Its `value`.
    Number,
    /// Its `value`, an X or a V.
    Letter,
    /// Its `values` or `digits`.
    Digits,
    /// How many cells its bulb has.
    Width,
}
