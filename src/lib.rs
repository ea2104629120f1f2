//! The Sudoku app where you can watch a solver think, as a library.
//!
//! ```
//! use ninefold::{Grid, solve};
//!
//! let puzzle = Grid::try_from([
//!     [8, 0, 0, 0, 0, 0, 0, 0, 0],
//!     [0, 0, 3, 6, 0, 0, 0, 0, 0],
//!     [0, 7, 0, 0, 9, 0, 2, 0, 0],
//!     [0, 5, 0, 0, 0, 7, 0, 0, 0],
//!     [0, 0, 0, 0, 4, 5, 7, 0, 0],
//!     [0, 0, 0, 1, 0, 0, 0, 3, 0],
//!     [0, 0, 1, 0, 0, 0, 0, 6, 8],
//!     [0, 0, 8, 5, 0, 0, 0, 1, 0],
//!     [0, 9, 0, 0, 0, 0, 4, 0, 0],
//! ])?;
//! let verdict = solve(&puzzle);
//! let solution = verdict.solution().expect("it has exactly one");
//! assert_eq!(solution.to_rows()[0], [8, 1, 2, 7, 5, 3, 6, 4, 9]);
//! print!("{}", solution.framed());
//! # Ok::<(), ninefold::board::GridError>(())
//! ```
//!
//! | To | See |
//! |---|---|
//! | Solve one board or millions, or find a typo | [`solver`] |
//! | Make a board of another size, or with cages and lines | [`variant`], [`rules`] |
//! | Step through a search, and rewind it | [`search`] |
//! | Rate a puzzle, explain it or give a hint | [`logic`] |
//! | Make new puzzles | [`generate`] |
//! | Count a draft's solutions, and find what it can spare | [`design`] |
//! | Play, with notes and undo | [`game`] |
//! | Read and write files | [`format`](mod@format) |
//! | Read a photo or a screenshot | `scan`, with the feature of that name |
//!
//! The default features bring the window, the command line and their crates. A program that needs only the library sets
//! `default-features = false`.
//!
//! A release that changes an item here gives the upgrade step in `CHANGELOG.md`. The hidden modules
//! serve the program, its tests and its benchmarks.

// Some of the library's private helpers serve only the program.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

pub mod board;
pub mod constraint;
pub mod design;
pub mod examples;
pub mod format;
pub mod game;
pub mod generate;
pub mod logic;
pub mod rules;
#[cfg(feature = "scan")]
pub mod scan;
pub mod search;
pub mod solver;
pub mod variant;

#[cfg(feature = "gui")]
#[doc(hidden)]
pub mod app;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod draw;
#[cfg(feature = "export")]
#[doc(hidden)]
pub mod export;
#[doc(hidden)]
pub mod learn;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod store;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod worker;

mod text;

pub use board::Grid;
pub use solver::{Verdict, solve, solve_many};
pub use variant::{Board, Variant};

/// Runs the README's example with the doc tests.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

/// Runs the examples that need no argument, too.
#[cfg(doctest)]
#[doc = concat!("```\n", include_str!("../examples/solve.rs"), "```")]
#[doc = concat!("```standalone_crate\n", include_str!("../examples/steps.rs"), "```")]
struct Examples;
