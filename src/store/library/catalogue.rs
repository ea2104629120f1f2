//! A summary of every game, kept up to date by reading only the files that have changed.
//!
//! The games' files are the truth. `catalogue.json` only saves reading them all at each launch, and
//! is made again if it is missing or damaged.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};

use super::{GameId, StoredGame, Summary};
use crate::store::folder;

pub struct Catalogue {
    cache_path: PathBuf,
    /// None until the cache has been read.
    entries: Option<HashMap<GameId, Entry>>,
    /// The files that differ from their entries.
    unread: Vec<(GameId, Option<Stamp>)>,
    /// How many entries the cache lacks.
    uncached: usize,
}

struct Entry {
    stamp: Option<Stamp>,
    summary: Arc<Summary>,
}

/// A file's length and time, by which a change is noticed.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Stamp(u64, SystemTime);

impl Stamp {
    /// None for a file so young that it could change again within the file system's tick.
    fn of(path: &Path) -> Option<Self> {
        const COARSEST_TICK: Duration = Duration::from_secs(2);
        let metadata = path.metadata().ok()?;
        let modified = metadata.modified().ok()?;
        let is_young = modified.elapsed().is_ok_and(|age| age < COARSEST_TICK);
        (!is_young && modified >= SystemTime::UNIX_EPOCH).then_some(Self(metadata.len(), modified))
    }
}

impl Catalogue {
    /// Reading this many games is about as quick as rewriting a large cache.
    const WORTH_CACHING: usize = 50;
    /// Raise this whenever the same file would give another summary.
    const CACHE_VERSION: u32 = 3;

    pub fn new(data_folder: &Path) -> Self {
        Self {
            cache_path: data_folder.join("catalogue.json"),
            entries: None,
            unread: Vec::new(),
            uncached: 0,
        }
    }

    fn entries(&mut self) -> &mut HashMap<GameId, Entry> {
        self.entries.get_or_insert_with(|| {
            let bytes = folder::read_bytes(&self.cache_path).unwrap_or_default();
            let cached = match serde_json::from_slice::<(u32, Vec<_>)>(&bytes) {
                Ok((Self::CACHE_VERSION, cached)) => cached,
                _ => Vec::new(),
            };
            let entry = |(stamp, summary): (_, Summary)| {
                (
                    summary.id.clone(),
                    Entry {
                        stamp,
                        summary: summary.into(),
                    },
                )
            };
            cached.into_iter().map(entry).collect()
        })
    }

    /// Drops the entries of games that are gone, and notes which files must be read.
    pub fn compare_with(&mut self, games_folder: &Path) {
        let stamped = |path: PathBuf| Some((GameId::of_file(&path)?, Stamp::of(&path)));
        let mut files: HashMap<_, _> = folder::files_in(games_folder).filter_map(stamped).collect();
        let entries = self.entries();
        entries.retain(|id, _| files.contains_key(id));
        files.retain(|id, stamp| {
            stamp.is_none() || entries.get(id).is_none_or(|entry| entry.stamp != *stamp)
        });
        self.unread = files.into_iter().collect();
    }

    /// Notes a file that has come since the folder was looked at.
    pub fn note_new(&mut self, id: GameId) {
        self.unread.push((id, None));
    }

    pub fn has_unread(&self) -> bool {
        !self.unread.is_empty()
    }

    pub fn next_unread(&mut self) -> Option<(GameId, Option<Stamp>)> {
        self.unread.pop()
    }

    /// Takes in what a file was found to hold.
    pub fn update(&mut self, id: GameId, stamp: Option<Stamp>, stored: Option<&StoredGame>) {
        let earlier = self.entries().remove(&id);
        if let Some(stored) = stored {
            let summary = Summary::of(stored, earlier.as_ref().map(|entry| &*entry.summary));
            self.entries().insert(
                id,
                Entry {
                    stamp,
                    summary: summary.into(),
                },
            );
            self.uncached += usize::from(stamp.is_some());
        }
        if self.unread.is_empty() && self.uncached >= Self::WORTH_CACHING {
            self.uncached = 0;
            let entries = self.entries.iter().flat_map(HashMap::values);
            let entries: Vec<_> = entries
                .map(|entry| (entry.stamp, &*entry.summary))
                .collect();
            // Without a cache the next launch is slower, and that is all.
            let _ = folder::write_json(&self.cache_path, &(Self::CACHE_VERSION, entries));
        }
    }

    pub fn summaries(&self) -> impl Iterator<Item = &Arc<Summary>> {
        self.entries
            .iter()
            .flat_map(HashMap::values)
            .map(|entry| &entry.summary)
    }
}
