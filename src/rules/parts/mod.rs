//! What rules are made of, and the reasoning that several of them share.

mod breach;
mod clue;
mod figure;
mod lines;
mod names;
mod outside;
mod pairs;
mod pointer;
mod sums;

pub use breach::{Breach, Unfit};
pub use clue::Clue;
pub use figure::{Figure, Hue, Layer, Pattern, Pen, Point, Shape, Tint};
pub use lines::Lines;
pub use names::{at_first, letter, with_other};
pub use outside::{Badge, Outside};
pub use pairs::Relation;
pub use pointer::Pointer;
pub use sums::{Addends, EqualSums, misses};
