//! One search on the worker thread, with what the window is to be told of it.

use std::time::Duration;

use super::{Event, Lane};
use crate::search::{Profile, Search, Stopwatch, Timeline, WrongRowFinder, Zoom};

/// The most steps that a batch reports one by one.
const MAX_EVENTS: usize = 12;

pub struct Track {
    pub timeline: Timeline,
    /// The steps that the plot shows, unless it shows them all.
    pub zoom: Option<Zoom>,
    /// The latest steps that the window has not been sent.
    events: Vec<Event>,
    /// Only a race is timed, as timing takes every step a second time.
    stopwatch: Option<Stopwatch>,
    time: Duration,
    wrong_row: WrongRowFinder,
}

impl Track {
    pub fn untimed(search: Search) -> Self {
        Self {
            timeline: Timeline::new(search),
            zoom: None,
            events: Vec::new(),
            stopwatch: None,
            time: Duration::ZERO,
            wrong_row: WrongRowFinder::default(),
        }
    }

    pub fn timed(search: Search) -> Self {
        Self {
            stopwatch: Some(Stopwatch::new(search.clone())),
            ..Self::untimed(search)
        }
    }

    pub fn search(&self) -> &Search {
        self.timeline.search()
    }

    pub fn is_over(&self) -> bool {
        self.search().is_over()
    }

    pub fn steps_per_millisecond(&self) -> u64 {
        self.search().steps_per_millisecond()
    }

    /// Goes to a step. Going forward, the last few steps are taken one by one, to be reported.
    pub fn go_to(&mut self, step: u64) {
        let from = self.timeline.position();
        let first_reported = step.saturating_sub(MAX_EVENTS as u64);
        self.timeline.seek(from.clamp(first_reported, step));
        if self.timeline.position() != from {
            // After a jump, the earlier events no longer lead up to the board.
            self.clear_events();
        }
        while self.timeline.position() < step && !self.is_over() {
            self.timeline.seek(self.timeline.position() + 1);
            self.record_last_step();
        }
        let excess = self.events.len().saturating_sub(MAX_EVENTS);
        self.events.drain(..excess);
    }

    fn record_last_step(&mut self) {
        if let Some(step) = self.search().last_step() {
            let dead_ends = self.search().dead_ends();
            self.events.push(Event { step, dead_ends });
        }
    }

    pub fn clear_events(&mut self) {
        self.events.clear();
    }

    /// Brings the CPU time up to the current step.
    pub fn update_time(&mut self) {
        if let Some(stopwatch) = &mut self.stopwatch {
            self.time = stopwatch.read(self.timeline.position());
        }
    }

    /// Times the steps that were looked ahead to, so that a jump there has no long stretch to time.
    pub fn time_all_reached(&mut self) {
        if let Some(stopwatch) = &mut self.stopwatch {
            stopwatch.read(self.timeline.reached());
        }
    }

    pub fn needs_refining(&self) -> bool {
        self.zoom
            .as_ref()
            .is_some_and(|zoom| zoom.needs_refining(&self.timeline))
    }

    pub fn refine(&mut self) {
        if let Some(zoom) = &mut self.zoom {
            zoom.refine(&self.timeline);
        }
    }

    pub fn profile(&self) -> Profile {
        match &self.zoom {
            Some(zoom) => zoom.profile(&self.timeline),
            None => self.timeline.profile(),
        }
    }

    pub fn lane(&mut self) -> Lane {
        let snapshot = self.search().snapshot();
        let is_alone = self.stopwatch.is_none();
        let find = || self.wrong_row.find(snapshot.clues(), &snapshot.stack);
        Lane {
            first_wrong_row: is_alone.then(find).flatten(),
            snapshot,
            events: self.events.clone(),
            time: self.time,
            profile: self.profile(),
        }
    }
}
