//! The Solve tab. Compare shares its timeline and the controls of a run.

mod heat_legend;
mod inspector;
mod panel;
mod steps;
mod stops;
pub mod switches;
pub mod timeline;
mod transport;
mod tree;
pub mod why;
