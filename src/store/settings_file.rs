//! `settings.json`, which all windows share.

use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::folder::{self, ReadFailure};
use super::{Error, Library, lock};

pub type SettingsChange = Box<dyn Fn(&mut Map<String, Value>) + Send>;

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
        folder::read_json(path).unwrap_or_else(|failure| {
            if matches!(
                failure,
                ReadFailure::Unreadable(..) | ReadFailure::LeftAlone(..)
            ) {
                self.path = None;
            }
            library.report_failure(failure);
            S::default()
        })
    }

    /// Reads, changes and writes the file, while no other window does.
    pub fn change(
        &mut self,
        changes: &[SettingsChange],
        library: &mut Library,
    ) -> Result<(), Error> {
        let lock_path = library.folder().join("settings.lock");
        folder::make_folder_of(&lock_path)?;
        let _turn = lock::wait_for_turn(&lock_path);
        let mut settings = self.read(library);
        for change in changes {
            change(&mut settings);
        }
        match &self.path {
            Some(path) => folder::write(path, format!("{:#}", Value::Object(settings)).as_bytes()),
            None => Ok(()),
        }
    }
}
