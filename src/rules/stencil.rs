//! How a setter places each kind of rule.

/// A kind of rule that is marked on the board, as an editor offers it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stencil {
    pub key: &'static str,
    pub label: &'static str,
    pub placing: Placing,
    pub writing: Writing,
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
