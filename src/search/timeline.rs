//! Rewinding. A run is too long to store, so an earlier step is replayed from a checkpoint.

use std::fmt;

use super::{Profile, Search};

/// A search that can go to any step, backwards or forwards, in bounded memory.
pub struct Timeline {
    /// The search at the current step.
    cursor: Search,
    /// The search at each multiple of `stride`.
    checkpoints: Vec<Search>,
    /// The steps between checkpoints. It doubles whenever there are too many.
    stride: u64,
    max_checkpoints: usize,
    /// The furthest step so far.
    reached: u64,
    profile: Profile,
}

impl Timeline {
    /// The bytes for checkpoints. The four timelines of a full race stay under 64 MB together.
    const BUDGET: usize = 12 << 20;

    /// A timeline for a search that has not made a step yet.
    ///
    /// # Panics
    /// If the search has already made a step.
    pub fn new(search: Search) -> Self {
        Self::with_budget(search, Self::BUDGET)
    }

    /// A timeline with about this many bytes of checkpoints. Less memory makes seeking slower.
    ///
    /// # Panics
    /// If the search has already made a step.
    pub fn with_budget(search: Search, bytes: usize) -> Self {
        assert_eq!(
            search.counters().steps,
            0,
            "a timeline starts before the first step"
        );
        Self {
            checkpoints: vec![search.clone()],
            stride: search.algorithm().steps_per_millisecond,
            max_checkpoints: (bytes / search.bytes()).max(2),
            reached: 0,
            profile: Profile::new(),
            cursor: search,
        }
    }

    /// The search at the current step.
    pub fn search(&self) -> &Search {
        &self.cursor
    }

    /// The number of the current step.
    pub fn position(&self) -> u64 {
        self.cursor.counters().steps
    }

    /// The furthest step so far.
    pub fn reached(&self) -> u64 {
        self.reached
    }

    /// The memory that the checkpoints hold.
    pub fn bytes(&self) -> usize {
        self.checkpoints.iter().map(Search::bytes).sum()
    }

    /// The depth of the search over all the steps so far.
    #[doc(hidden)]
    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    /// Goes to a step, or to the end if the search ends before it.
    pub fn seek(&mut self, step: u64) {
        self.replay_to(step.min(self.reached));
        while self.position() < step && self.cursor.outcome().is_none() {
            self.explore(step);
        }
    }

    /// Goes to a step that has been reached before, from the cursor or the checkpoint before that
    /// step, whichever is nearer.
    fn replay_to(&mut self, step: u64) {
        let checkpoint = step / self.stride;
        let cursor_is_on_the_way = (checkpoint * self.stride..=step).contains(&self.position());
        if !cursor_is_on_the_way {
            self.cursor = self.checkpoints[checkpoint as usize].clone();
        }
        self.cursor.advance(step - self.position());
    }

    /// Takes new steps, as far as `limit`, the next checkpoint or the end of the profile's span.
    fn explore(&mut self, limit: u64) {
        let from = self.reached;
        let next_checkpoint = (from + 1).next_multiple_of(self.stride);
        let next_span = (from + 1).next_multiple_of(self.profile.stride);
        let to = limit.min(next_checkpoint).min(next_span);
        let depths = self.cursor.advance_with_depths(to - from);
        self.profile.record(from, depths);
        self.reached = self.position();
        if self.reached.is_multiple_of(self.stride) {
            self.checkpoints.push(self.cursor.clone());
        }
        if self.checkpoints.len() > self.max_checkpoints {
            self.drop_every_other_checkpoint();
        }
    }

    fn drop_every_other_checkpoint(&mut self) {
        let all = std::mem::take(&mut self.checkpoints);
        self.checkpoints = all.into_iter().step_by(2).collect();
        self.stride *= 2;
    }
}

impl fmt::Debug for Timeline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Timeline")
            .field("search", &self.cursor)
            .field("reached", &self.reached)
            .finish_non_exhaustive()
    }
}
