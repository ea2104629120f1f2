//! The Solve tab. Compare shares its timeline and the controls of a run.

mod heat_legend;
mod implications;
mod inspector;
mod panel;
mod steps;
mod stops;
pub mod switches;
pub mod timeline;
mod transport;
mod tree;
mod whole_tree;
pub mod why;
