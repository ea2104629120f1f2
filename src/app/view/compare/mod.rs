//! The Compare tab.

mod panel;
mod race;
mod table;
