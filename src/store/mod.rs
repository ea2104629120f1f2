//! The data folder, and opening and atomically writing the user's files.
//!
//! The data folder holds the [`Library`] of games, a [`Session`] for each window, and the settings.
//! A window reaches them through its [`StorageThread`], which does all the waiting.

mod digest;
mod files;
mod folder;
mod game_id;
mod import;
mod input;
pub mod library;
mod lock;
mod navigation;
mod own_file;
mod pasted;
mod place;
mod printouts;
mod replacement;
mod saving;
mod session;
mod settings_file;
mod shown_games;
mod storage_thread;

pub use files::{Error, open};
pub use folder::data_folder;
pub use import::open_library;
pub use input::{Input, InputError, Origin, puzzle_of_trace, read_trace};
#[cfg(feature = "scan")]
pub use input::{read_picture, sheet_of};
pub use library::Library;
pub use navigation::{NavigationHistory, Outline, Way};
pub use own_file::{OwnFile, format_of};
pub use pasted::keep_pasted;
pub use place::{Bookmark, Place, SavedRun, Tab};
pub use printouts::printout_path;
pub use replacement::Replacement;
pub use saving::{Overwrite, Saved, SolverState, save_as};
pub use session::Session;
pub use storage_thread::{Report, Restored, StorageJob, StorageThread};
