//! A board as shapes, for any surface that can show them.
//!
//! A [`Scene`] says what each cell shows, a [`Geometry`] where the cells lie, and a [`Palette`]
//! gives the colours. A [`Painter`] turns the three into calls on a [`Canvas`].

mod arrows;
mod cages;
mod canvas;
mod cells;
mod chart;
mod colour;
mod describe;
mod diagram;
mod extent;
mod figures;
mod fog;
mod geometry;
mod grid;
mod implications;
mod keypad;
mod legend;
mod painter;
mod pencil;
mod pens;
mod polygon;
mod scene;
mod stages;
mod thumbnail;
mod tints;
mod tree;
mod whole_tree;
mod workings;

pub use kurbo::{Point, Rect, Vec2};

pub use canvas::{Canvas, Dashes, Font, Paint, Stroke, Weight};
pub use chart::{Chart, ChartRow, Dot, PlacedChart};
pub use colour::{Colour, Palette};
pub use diagram::DiagramPainter;
pub use geometry::Geometry;
pub use grid::borders;
pub use implications::{GraphLayout, GraphNode};
pub use legend::{Mark, legend};
pub use painter::Painter;
pub use pencil::swatch;
pub use scene::{Heat, HintStage, Ink, Scene, Selection};
pub use thumbnail::thumbnail;
pub use tree::{PlacedRow, TreePainter, TreeRow};
pub use whole_tree::TreeLayout;
pub use workings::Strip;
