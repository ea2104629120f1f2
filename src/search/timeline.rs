//! Rewinding. A run is too long to store, so an earlier step is replayed from a checkpoint.

use super::{Profile, Search};

/// A search that can go to any step, backwards or forwards, in bounded memory.
pub struct Timeline {
    cursor: Search,
    /// The search at each multiple of `stride`.
    checkpoints: Vec<Search>,
    stride: u64,
    most_checkpoints: usize,
    reached: u64,
    profile: Profile,
}

impl Timeline {
    /// The memory for checkpoints. Four of them, a full race, stay under 64 MB.
    const BUDGET: usize = 12 << 20;

    /// A timeline for a search that has not made a step yet.
    ///
    /// # Panics
    /// If it has.
    pub fn new(search: Search) -> Self {
        Self::with_budget(search, Self::BUDGET)
    }

    /// The same, with about this many bytes for checkpoints. Less memory makes seeking slower.
    pub fn with_budget(search: Search, bytes: usize) -> Self {
        assert_eq!(
            search.counters().steps,
            0,
            "a timeline starts before the first step"
        );
        Self {
            checkpoints: vec![search.clone()],
            stride: search.algorithm().grain,
            most_checkpoints: (bytes / search.bytes()).max(2),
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

    #[doc(hidden)]
    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    /// Goes to a step, or to the end if the search ends before it.
    pub fn seek(&mut self, step: u64) {
        let known = step.min(self.reached);
        let nearest = known / self.stride;
        if !(nearest * self.stride..=known).contains(&self.position()) {
            self.cursor = self.checkpoints[nearest as usize].clone();
        }
        self.cursor.advance(known - self.position());
        while self.position() < step && self.cursor.outcome().is_none() {
            self.explore(step);
        }
    }

    /// Goes on into new steps, as far as `limit` or the next thing to record.
    fn explore(&mut self, limit: u64) {
        let from = self.reached;
        let next_multiple = |stride: u64| (from / stride + 1) * stride;
        let to = limit
            .min(next_multiple(self.stride))
            .min(next_multiple(self.profile.stride));
        self.profile
            .record(from, self.cursor.advance_gauged(to - from));
        self.reached = self.position();
        if self.reached.is_multiple_of(self.stride) {
            self.checkpoints.push(self.cursor.clone());
        }
        if self.checkpoints.len() > self.most_checkpoints {
            self.checkpoints = std::mem::take(&mut self.checkpoints)
                .into_iter()
                .step_by(2)
                .collect();
            self.stride *= 2;
        }
    }
}
