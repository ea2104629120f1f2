//! The CPU time of a search by itself.

use std::time::Duration;

use cpu_time::ThreadTime;

use super::Search;

/// The CPU time that `work` takes on this thread.
pub fn timed(work: impl FnOnce()) -> Duration {
    let start = ThreadTime::now();
    work();
    start.elapsed()
}

/// Times a search that is being animated. A step taken alone, on a cold cache, costs a hundred times
/// what it does in a loop, so the stopwatch replays the steps on a copy, a long stretch at a time.
pub struct Stopwatch {
    anchor: Search,
    time_to_anchor: Duration,
}

impl Stopwatch {
    /// The shortest stretch that is timed for good.
    const STRETCH: Duration = Duration::from_micros(500);

    pub fn new(search: Search) -> Self {
        Self {
            anchor: search,
            time_to_anchor: Duration::ZERO,
        }
    }

    /// The time from the start to `step`. After a rewind it is that share of the time measured.
    pub fn read(&mut self, step: u64) -> Duration {
        let anchored = self.anchor.counters().steps;
        if step <= anchored {
            return self
                .time_to_anchor
                .mul_f64(step as f64 / anchored.max(1) as f64);
        }
        let mut copy = self.anchor.clone();
        let stretch = timed(|| copy.advance(step - anchored));
        let total = self.time_to_anchor + stretch;
        if stretch >= Self::STRETCH || copy.outcome().is_some() {
            *self = Self {
                anchor: copy,
                time_to_anchor: total,
            };
        }
        total
    }
}
