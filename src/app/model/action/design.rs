//! What a setter can ask for, besides commands.

use crate::app::commands::Brush;
use crate::generate::{Aim, Symmetry};
use crate::rules::Point;

/// What the setter has chosen. It stays the same from one puzzle to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DesignChoices {
    pub brush: Brush,
    pub symmetry: Symmetry,
    pub aim: Aim,
}

/// What the board shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shown {
    #[default]
    Draft,
    Solution(usize),
    /// A step of the only solution.
    Step(usize),
}

/// What only the pointer, a list or a dialog can say in Design. Points are in cells.
#[derive(Clone, Debug, PartialEq)]
pub enum DesignAction {
    Press(Point),
    Drag(Point),
    Release,
    /// A right click.
    Remove(Point),
    Choose(DesignChoices),
    Show(Shown),
    CancelTool,
    /// Changes what the dialog holds.
    EditWords(Words),
    AcceptWords,
}

/// What the setter says of a puzzle.
#[derive(Clone, Debug, PartialEq)]
pub struct Words {
    pub title: String,
    pub setter: String,
    pub rules: String,
}
