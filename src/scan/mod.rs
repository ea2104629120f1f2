//! Reads the puzzles in a photo or a screenshot.
//!
//! ```no_run
//! use ninefold::scan::Picture;
//!
//! let picture = Picture::decode(&std::fs::read("puzzle.jpg")?)?;
//! for reading in picture.read_all(|| false)? {
//!     let reading = reading?;
//!     print!("{}", reading.grid().framed());
//!     for cell in reading.doubtful().iter() {
//!         println!("Check {cell}.");
//!     }
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// The stages, in order:
//
//   file, picture   bytes to upright pixels of a bounded size
//   find            pixels to a few meshes that follow grid lines, the likeliest first
//   cut, classify   a mesh to 81 patches, and those to the cost of each way to read each cell
//   rules           costs to the cheapest reading with one solution, and its doubts
//   entries         which of the digits a player added
//   cover, cages    which cells are hidden, and whether the grid is a killer
//   reader          tries the meshes, and keeps the best or says why there is none
//   page            asks the reader for one grid after another, and puts the puzzles in order

mod attempt;
mod cages;
mod classify;
mod cover;
mod cut;
mod entries;
mod error;
mod file;
mod find;
mod homography;
mod jpeg;
mod limits;
mod mesh;
mod opinion;
mod page;
mod picture;
mod quad;
mod raster;
mod reader;
mod reading;
mod rules;
mod statistics;

// The trainer, `examples/train`, needs these two.
#[doc(hidden)]
pub mod network;
#[doc(hidden)]
pub mod patch;

pub use error::{Error, ErrorKind};
pub use file::is_picture;
pub use limits::{MAX_FILE_BYTES, MAX_GRIDS, MAX_PIXELS};
pub use picture::{Corners, Picture};
pub use reading::Reading;
