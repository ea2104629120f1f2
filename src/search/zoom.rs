//! A closer look at part of a run's depth than its timeline keeps.

use std::ops::Range;

use super::{Profile, Search, Timeline};

/// The profile of a window of steps. Where the timeline's own is too coarse, the steps are replayed
/// from a checkpoint, a little at a time.
pub struct Zoom {
    window: Range<u64>,
    detail: Profile,
    /// The search at the step up to which there is detail.
    search: Option<Search>,
}

impl Zoom {
    pub fn new(window: Range<u64>) -> Self {
        Self {
            detail: Profile::for_plot_of(&window),
            window,
            search: None,
        }
    }

    /// Whether some of the window's steps have been reached, but lack detail.
    pub fn needs_refining(&self, timeline: &Timeline) -> bool {
        let done = match &self.search {
            Some(search) => search.counters().steps,
            None => self.detail.first_step,
        };
        self.is_finer_than(timeline) && done < self.last_step(timeline)
    }

    /// Adds about a millisecond's worth of detail. Call it only while that is needed.
    pub fn refine(&mut self, timeline: &Timeline) {
        let last_step = self.last_step(timeline);
        let first_step = self.detail.first_step;
        let search = self
            .search
            .get_or_insert_with(|| timeline.search_at(first_step));
        let stage = search.counters().steps + search.steps_per_millisecond();
        self.detail.follow(search, stage.min(last_step));
    }

    /// The best profile of the window so far.
    pub fn profile(&self, timeline: &Timeline) -> Profile {
        if self.is_finer_than(timeline) && !self.needs_refining(timeline) {
            self.detail.clone()
        } else {
            timeline.kept_profile().excerpt(&self.window)
        }
    }

    fn is_finer_than(&self, timeline: &Timeline) -> bool {
        self.detail.stride < timeline.kept_profile().stride
    }

    fn last_step(&self, timeline: &Timeline) -> u64 {
        self.window.end.min(timeline.reached())
    }
}
