//! `settings.json`, which all windows share.

use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::folder::{self, Unread};
use super::{Error, Library};

pub struct SettingsFile {
    /// `None` once the file could be neither read nor set aside, so that it is never written over.
    path: Option<PathBuf>,
}

impl SettingsFile {
    pub fn in_folder(data_folder: &Path) -> Self {
        Self {
            path: Some(data_folder.join("settings.json")),
        }
    }

    /// What the file holds, or else the default. Any trouble is told to the library.
    pub fn read<S: DeserializeOwned + Default>(&mut self, library: &mut Library) -> S {
        let Some(path) = &self.path else {
            return S::default();
        };
        folder::read_json(path).unwrap_or_else(|unread| {
            if matches!(unread, Unread::LeftAlone(_)) {
                self.path = None;
            }
            library.report(unread.into_message());
            S::default()
        })
    }

    pub fn write(&self, settings: &Value) -> Result<(), Error> {
        match &self.path {
            Some(path) => folder::write(path, format!("{settings:#}").as_bytes()),
            None => Ok(()),
        }
    }
}
