//! Where a window is: its game, its tab, and its place in a collection and in a run.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::game_id::GameId;
use crate::format::Save;

#[derive(Clone, Serialize, Deserialize)]
pub struct Place {
    pub id: GameId,
    /// The game itself, if it is not in the library because nothing has been done to it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub untouched: Option<Box<Save>>,
    pub tab: Tab,
    #[serde(skip_serializing_if = "has_no_writable_path")]
    pub bookmark: Option<Bookmark>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub run: Option<SavedRun>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Tab {
    #[default]
    Solve,
    Play,
    Compare,
    Design,
}

/// A place in a collection.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bookmark {
    pub path: PathBuf,
    pub name: String,
    pub index: usize,
    /// The puzzle there, by which the place is found if the file has changed. A damaged one has none.
    pub clues: Option<String>,
    /// Whether the list was on show.
    pub listed: bool,
}

/// JSON cannot hold a path that is not Unicode.
fn has_no_writable_path(bookmark: &Option<Bookmark>) -> bool {
    bookmark
        .as_ref()
        .is_none_or(|bookmark| bookmark.path.to_str().is_none())
}

/// The place in a run. It is also the optional key `run` of a saved game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedRun {
    /// Its name on the command line.
    pub algorithm: String,
    /// Such as "top left, by rows".
    pub start: String,
    pub step: u64,
}
