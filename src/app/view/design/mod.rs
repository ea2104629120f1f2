//! The Design tab.

mod panel;
mod strip;
mod surface;
mod words;
