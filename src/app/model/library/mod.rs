//! Keeping games: autosave, going from one game to another, and the user's own files.

mod autosave;
mod chooser;
mod client;
mod managing;
mod opening;
mod saving;
mod switching;

pub use chooser::Chooser;
pub use client::LibraryClient;
