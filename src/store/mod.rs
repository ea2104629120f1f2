//! Everything that touches the disk.

mod files;

pub use files::{Error, Replacement, Watched, open, write};
