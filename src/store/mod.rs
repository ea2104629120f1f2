//! Everything that touches the disk.

#[cfg(feature = "gui")]
mod autosave;
mod files;

#[cfg(feature = "gui")]
pub use autosave::{Autosave, Restored};
#[cfg(feature = "gui")]
pub use files::write;
pub use files::{Error, Origin, Replacement, Watched, open};
