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
    /// The memory that the checkpoints hold, and the most that they may.
    bytes: usize,
    budget: usize,
    /// The furthest step so far.
    reached: u64,
    /// Whether the search is over at `reached`.
    has_reached_end: bool,
    /// The search where the last look ahead left off.
    scout: Option<Search>,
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
            stride: search.steps_per_millisecond(),
            bytes: search.bytes(),
            budget: bytes,
            reached: 0,
            has_reached_end: search.is_over(),
            scout: None,
            profile: Profile::for_plot_of(&(0..0)),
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
        self.bytes
    }

    /// The depth of the search over all the steps so far.
    pub fn profile(&self) -> Profile {
        self.profile.excerpt(&(0..self.reached))
    }

    /// Goes to a step, or to the end if the search ends before it.
    pub fn seek(&mut self, step: u64) {
        self.replay_to(step.min(self.reached));
        while self.position() < step && !self.cursor.is_over() {
            self.explore(step);
        }
    }

    /// Whether the search is over at the furthest step so far.
    pub(crate) fn has_reached_end(&self) -> bool {
        self.has_reached_end
    }

    /// Works out the next step beforehand, if it is a new one, unless `go_on` says to stop. Returns
    /// whether it is ready.
    pub(crate) fn think(&mut self, go_on: &dyn Fn() -> bool) -> bool {
        self.position() < self.reached || self.cursor.think(go_on)
    }

    /// Takes this many steps beyond the furthest so far, unless `go_on` says to stop, and stays on the
    /// current step.
    pub(crate) fn look_ahead(&mut self, steps: u64, go_on: &dyn Fn() -> bool) {
        let scout = self.scout.take().unwrap_or_else(|| self.cursor.clone());
        let current = std::mem::replace(&mut self.cursor, scout);
        self.seek(self.reached);
        if self.think(go_on) {
            self.seek(self.reached + steps);
        }
        self.scout = Some(std::mem::replace(&mut self.cursor, current));
    }

    /// The depth over all the steps so far, in all the detail that is kept.
    pub(super) fn kept_profile(&self) -> &Profile {
        &self.profile
    }

    /// A copy of the search at a step that has been reached before.
    pub(super) fn search_at(&self, step: u64) -> Search {
        let mut search = self.checkpoints[(step / self.stride) as usize].clone();
        search.advance(step % self.stride);
        search
    }

    /// Goes to a step that has been reached before, from the cursor or the checkpoint before that
    /// step, whichever is nearer.
    fn replay_to(&mut self, step: u64) {
        let checkpoint = step - step % self.stride;
        if (checkpoint..=step).contains(&self.position()) {
            self.cursor.advance(step - self.position());
        } else {
            self.cursor = self.search_at(step);
        }
    }

    /// Takes new steps, as far as `limit`, the next checkpoint or the end of the profile's span.
    fn explore(&mut self, limit: u64) {
        let next_checkpoint = (self.reached + 1).next_multiple_of(self.stride);
        self.profile
            .follow(&mut self.cursor, limit.min(next_checkpoint));
        self.reached = self.position();
        self.has_reached_end = self.cursor.is_over();
        if self.reached.is_multiple_of(self.stride) {
            self.checkpoints.push(self.cursor.clone());
            self.bytes += self.cursor.bytes();
        }
        if self.bytes > self.budget && self.checkpoints.len() > 2 {
            self.drop_every_other_checkpoint();
        }
    }

    fn drop_every_other_checkpoint(&mut self) {
        let all = std::mem::take(&mut self.checkpoints);
        self.checkpoints = all.into_iter().step_by(2).collect();
        self.bytes = self.checkpoints.iter().map(Search::bytes).sum();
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
