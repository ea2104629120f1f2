//! A run's searches, kept on the same step.

use std::ops::Range;
use std::time::{Duration, Instant};

use super::stops::Stop;
use super::track::Track;
use super::{Lane, Length, StoppedBy};
use crate::search::{Profile, Search, Zoom, timed};

/// The CPU time that a run may spend on steps that nobody has asked for.
const LOOK_AHEAD_BUDGET: Duration = Duration::from_secs(2);

/// One search, or several in a race.
pub struct Tracks {
    tracks: Vec<Track>,
    time_looking_ahead: Duration,
}

impl Tracks {
    pub fn new(searches: Vec<Search>) -> Self {
        let is_race = searches.len() > 1;
        let track = if is_race {
            Track::timed
        } else {
            Track::untimed
        };
        Self {
            tracks: searches.into_iter().map(track).collect(),
            time_looking_ahead: Duration::ZERO,
        }
    }

    /// The search whose dead ends and stops count.
    pub fn first(&self) -> &Search {
        self.tracks[0].search()
    }

    /// The current step. A search that ended sooner stays at its own last step.
    pub fn position(&self) -> u64 {
        let positions = self.tracks.iter().map(|track| track.timeline.position());
        positions.max().unwrap_or(0)
    }

    /// The furthest step of any search so far.
    pub fn reached(&self) -> u64 {
        let furthest = self.tracks.iter().map(|track| track.timeline.reached());
        furthest.max().unwrap_or(0)
    }

    /// The furthest step that every search can jump to, with no new step to take.
    pub fn explored(&self) -> u64 {
        let open = self
            .tracks
            .iter()
            .filter(|track| !track.timeline.has_reached_end());
        let nearest = open.map(|track| track.timeline.reached()).min();
        nearest.unwrap_or_else(|| self.reached())
    }

    pub fn length(&self) -> Length {
        if self
            .tracks
            .iter()
            .all(|track| track.timeline.has_reached_end())
        {
            Length::Exactly(self.reached())
        } else if self.time_looking_ahead >= LOOK_AHEAD_BUDGET {
            Length::MoreThan(self.explored())
        } else {
            Length::Unknown
        }
    }

    pub fn is_over(&self) -> bool {
        self.tracks.iter().all(Track::is_over)
    }

    /// The speed of the slowest search that is still going.
    pub fn steps_per_millisecond(&self) -> u64 {
        let running = self.tracks.iter().filter(|track| !track.is_over());
        running.map(Track::steps_per_millisecond).min().unwrap_or(1)
    }

    /// The next step on which a trace shows a kind of fault for the first time.
    pub fn next_fault(&self) -> Option<Stop> {
        let position = self.position();
        let faults = self.tracks.iter().enumerate().filter_map(|(lane, track)| {
            let step = track.search().trace()?.new_fault_after(position)?;
            let cause = StoppedBy::Fault { lane };
            Some(Stop { step, cause })
        });
        faults.min_by_key(|stop| stop.step)
    }

    pub fn go_to(&mut self, step: u64) {
        for track in &mut self.tracks {
            track.go_to(step);
        }
    }

    /// Works out each search's next step, unless `go_on` says to stop. Returns whether all are ready.
    pub fn think(&mut self, go_on: &dyn Fn() -> bool) -> bool {
        let mut tracks = self.tracks.iter_mut();
        tracks.all(|track| track.timeline.think(go_on))
    }

    /// Takes new steps for about this long, always in the search that has got least far, unless
    /// `go_on` says to stop.
    pub fn look_ahead(&mut self, time: Duration, go_on: &dyn Fn() -> bool) {
        // The other half is for the stopwatches of a race, which take each step again.
        let deadline = Instant::now() + time / 2;
        self.time_looking_ahead += timed(|| {
            while Instant::now() < deadline && go_on() {
                let open = self
                    .tracks
                    .iter_mut()
                    .filter(|track| !track.timeline.has_reached_end());
                let Some(track) = open.min_by_key(|track| track.timeline.reached()) else {
                    break;
                };
                track
                    .timeline
                    .look_ahead(track.steps_per_millisecond(), go_on);
            }
            for track in &mut self.tracks {
                track.time_all_reached();
            }
        });
    }

    pub fn set_window(&mut self, window: Option<Range<u64>>) {
        for track in &mut self.tracks {
            track.zoom = window.clone().map(Zoom::new);
        }
    }

    /// Whether a profile has yet to get the detail that the window asks for.
    pub fn needs_refining(&self) -> bool {
        self.tracks.iter().any(Track::needs_refining)
    }

    /// Adds detail to the profiles until they have enough, or time is up.
    pub fn refine(&mut self, deadline: Instant) {
        for track in &mut self.tracks {
            while track.needs_refining() && Instant::now() < deadline {
                track.refine();
            }
        }
    }

    pub fn update_times(&mut self) {
        for track in &mut self.tracks {
            track.update_time();
        }
    }

    pub fn clear_events(&mut self) {
        for track in &mut self.tracks {
            track.clear_events();
        }
    }

    pub fn lanes(&mut self) -> Vec<Lane> {
        self.tracks.iter_mut().map(Track::lane).collect()
    }

    pub fn profiles(&self) -> Vec<Profile> {
        self.tracks.iter().map(Track::profile).collect()
    }
}
