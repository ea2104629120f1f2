//! Getting the board out: onto the clipboard, and into pages and pictures.

mod copying;
mod exporter;
mod exporting;

pub use exporter::{Exporter, Job};
