//! The passes in which figures and the lines of the grid are painted.

use crate::rules::{Figure, Layer};

/// When a figure is painted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    /// The grounds of whole cells, which would cover other figures if they came later.
    Shading,
    UnderGrid,
    OverGrid,
    /// Text, and cages with their labels.
    Words,
}

impl Stage {
    pub fn of(figure: &Figure) -> Self {
        match (figure, figure.layer()) {
            (Figure::Cage { .. } | Figure::Text { .. }, _) => Self::Words,
            (_, Layer::Over) => Self::OverGrid,
            (Figure::Shape(shape), _) if shape.is_shading() => Self::Shading,
            (_, Layer::Under) => Self::UnderGrid,
        }
    }
}

/// The edges between clear cells, or those that touch fog and are painted over it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Edges {
    Clear,
    Fogged,
}
