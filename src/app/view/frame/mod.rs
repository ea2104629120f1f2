//! The parts of the window that every tab has.

mod alerts;
mod heading;
pub mod menu;
mod pad;
mod panel;
mod pointer;
mod stage;
mod status;
