//! Pages and pictures.
//!
//! Four things can be exported: a [`Booklet`] of puzzles, one [`Picture`], a [`Run`] of a search and
//! a [`WorkedSolution`]. Each lays its pages out as a `Drawing`, the canvas on which the window's own
//! painter puts the boards. `pdf`, `svg`, `raster` and `animation` turn drawings into bytes.
//!
//! A long job takes a [`Watch`], which hears its progress and can cancel it. After an error the
//! output is incomplete, so a file is best written through `store::Replacement::write`.

mod animation;
mod booklet;
mod chart;
mod drawing;
mod font;
mod kind;
mod outcome;
mod paper;
mod paragraph;
mod pdf;
mod picture;
mod raster;
mod rules;
mod run;
mod slide;
mod solution;
mod svg;
mod tree;

pub use crate::logic::proof::Watch;
pub use booklet::{Booklet, Difficulty, PerPage, Plan, Puzzle};
pub use chart::write_chart;
pub use kind::Kind;
pub use outcome::{Error, MissingLetters, Report};
pub use paper::Paper;
pub use picture::{Picture, Style};
pub use raster::Pixels;
pub use run::{Run, Tree};
pub use solution::WorkedSolution;
pub use tree::rows_that_fit;
