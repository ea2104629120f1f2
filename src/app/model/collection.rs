//! A file with several puzzles, and the place in it.

use std::error::Error;
use std::path::PathBuf;
use std::sync::Arc;

use crate::format::{self, Clues, Puzzle};
use crate::game::Game;
use crate::store::Bookmark;
use crate::store::library::{StoredGame, Unpacked, fingerprint};
use crate::text::grouped;

/// A damaged puzzle keeps its place.
pub type Item = Result<Puzzle<Clues>, format::Error>;

#[derive(Clone)]
pub struct Collection {
    name: String,
    /// Where it can be read again. A pipe has no such place.
    path: Option<PathBuf>,
    items: Arc<Vec<Item>>,
    index: usize,
    /// Whether the list is on show.
    pub listed: bool,
}

impl Collection {
    /// A collection at its first sound puzzle.
    pub fn new(name: String, path: Option<PathBuf>, items: Vec<Item>) -> Self {
        let index = items.iter().position(Result::is_ok).unwrap_or(0);
        Self {
            name,
            path,
            items: items.into(),
            index,
            listed: true,
        }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn path(&self) -> Option<&PathBuf> {
        self.path.as_ref()
    }

    pub fn items(&self) -> &[Item] {
        &self.items
    }

    /// The index of the puzzle that was last turned to.
    pub fn index(&self) -> usize {
        self.index
    }

    pub fn has_next(&self) -> bool {
        self.index + 1 < self.items.len()
    }

    /// The same collection at another puzzle, if it has so many.
    pub fn turned_to(&self, index: usize) -> Option<Self> {
        (index < self.items.len()).then(|| Self {
            index,
            ..self.clone()
        })
    }

    /// "No. 4 of weekly".
    pub fn title(&self) -> String {
        format!("No. {} of {}", grouped(self.index as u64 + 1), self.name)
    }

    /// The puzzle that was last turned to, as the file has it.
    pub fn game(&self) -> Result<StoredGame, Box<dyn Error>> {
        let puzzle = self.items[self.index].clone()?;
        Ok(Unpacked::of_puzzle(puzzle, &self.title())?.stored)
    }

    /// What a bookmark knows a puzzle by. The clues alone would not tell two killers apart.
    fn key(&self, index: usize) -> Option<String> {
        let clues = &self.items.get(index)?.as_ref().ok()?.clues;
        Some(match clues.as_classic() {
            Some(grid) => grid.to_string(),
            None => fingerprint(&Game::new("", clues.board())),
        })
    }

    pub fn bookmark(&self) -> Option<Bookmark> {
        Some(Bookmark {
            path: self.path.clone()?,
            name: self.name.clone(),
            index: self.index,
            clues: self.key(self.index),
            listed: self.listed,
        })
    }

    /// The same collection at a bookmark's puzzle, wherever that now is, if it still has it.
    pub fn at_bookmark(&self, bookmark: &Bookmark) -> Option<Self> {
        let mut places = std::iter::once(bookmark.index).chain(0..self.items.len());
        let found = self.turned_to(places.find(|&index| self.key(index) == bookmark.clues)?)?;
        Some(Self {
            name: bookmark.name.clone(),
            listed: bookmark.listed,
            ..found
        })
    }
}
