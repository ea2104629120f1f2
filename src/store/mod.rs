//! The data folder, and opening and atomically writing the user's files.
//!
//! The data folder holds the [`Library`] of games, a [`Session`] for each window, and the settings.
//! A window reaches them through its [`Keeper`], a thread that does all the waiting.

mod files;
mod folder;
mod import;
mod input;
mod keeper;
pub mod library;
mod lock;
mod own_file;
mod pasted;
mod printouts;
mod replacement;
mod route;
mod saved_run;
mod session;
mod settings_file;
mod shown_games;

pub use files::{Error, open};
pub use folder::data_folder;
pub use input::{Input, Origin};
#[cfg(feature = "scan")]
pub use input::{read_picture, sheet_of};
pub use keeper::{Keeper, Report, Restored};
pub use library::Library;
pub use own_file::{OnShow, Overwrite, OwnFile, Saved, format_of, save_as};
pub use pasted::keep_pasted;
pub use printouts::printout_path;
pub use replacement::Replacement;
pub use route::{Route, Way};
pub use saved_run::SavedRun;
pub use session::{Bookmark, Place, Session, Tab};
