//! The Compare tab.

mod many_puzzles;
mod panel;
mod race;
mod table;
