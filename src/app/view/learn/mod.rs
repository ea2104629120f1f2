//! The lessons, and the rest of Help.

mod about;
mod legend;
mod lessons;
mod manual;
