//! A trace's captions. A solver says the same few things over and over, so each is kept once.

use std::collections::HashMap;
use std::hash::BuildHasher;

/// The most text that is kept, in all.
const MAX_BYTES: usize = 16 << 20;
/// The most different captions that are kept.
const MAX_CAPTIONS: usize = 400_000;

/// A caption's index in [`Captions`], or one of two special values.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct CaptionId(pub u32);

impl CaptionId {
    /// The step has no caption.
    pub const NONE: Self = Self(MAX_CAPTIONS as u32);
    /// The step's caption was new when there was no room left.
    pub const DROPPED: Self = Self(MAX_CAPTIONS as u32 + 1);
    /// How many ids there can be.
    pub const COUNT: u32 = Self::DROPPED.0 + 1;
}

#[derive(Clone, Default)]
pub struct Captions {
    /// The captions, one after another.
    text: String,
    /// Where each one ends in `text`.
    ends: Vec<u32>,
    /// Each one by its hash, which takes less memory than a second copy of its text.
    by_hash: HashMap<u64, CaptionId>,
}

impl Captions {
    /// The id of a caption, which is kept if it is new and there is room.
    pub fn intern(&mut self, caption: &str) -> CaptionId {
        if caption.is_empty() {
            return CaptionId::NONE;
        }
        let hash = self.by_hash.hasher().hash_one(caption);
        if let Some(&id) = self.by_hash.get(&hash)
            && self.get(id) == Some(caption)
        {
            return id;
        }
        if self.ends.len() == MAX_CAPTIONS || self.text.len() + caption.len() > MAX_BYTES {
            return CaptionId::DROPPED;
        }
        let id = CaptionId(self.ends.len() as u32);
        self.text.push_str(caption);
        self.ends.push(self.text.len() as u32);
        self.by_hash.insert(hash, id);
        id
    }

    pub fn get(&self, id: CaptionId) -> Option<&str> {
        let index = id.0 as usize;
        let end = *self.ends.get(index)?;
        let start = self.ends[..index].last().copied().unwrap_or(0);
        Some(&self.text[start as usize..end as usize])
    }
}
