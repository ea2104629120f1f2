//! The CPU time of a search by itself.

use std::time::Duration;

// Windows counts a thread's time in ticks of 10 to 16 ms, and most searches are far shorter.
#[cfg(not(windows))]
use cpu_time::ThreadTime as Clock;
#[cfg(windows)]
use std::time::Instant as Clock;

use super::Search;

/// The CPU time that `work` takes on this thread.
pub fn timed(work: impl FnOnce()) -> Duration {
    let start = Clock::now();
    work();
    start.elapsed()
}

/// Times a search that is being animated. A step taken alone, on a cold cache, costs a hundred
/// times what it does in a loop, so the stopwatch replays the steps on a copy, in long stretches.
pub struct Stopwatch {
    /// The search at the step up to which the time is final.
    anchor: Search,
    time_to_anchor: Duration,
}

impl Stopwatch {
    /// A shorter stretch is mostly overhead, so it is timed again as part of a longer one.
    const MIN_STRETCH: Duration = Duration::from_micros(500);

    /// A stopwatch at the first step of a search.
    pub fn new(search: Search) -> Self {
        Self {
            anchor: search,
            time_to_anchor: Duration::ZERO,
        }
    }

    /// The time from the start to `step`. For a step before the anchor, as after a rewind, it is an
    /// estimate that takes all steps to cost the same.
    pub fn read(&mut self, step: u64) -> Duration {
        let anchor_step = self.anchor.counters().steps;
        if step <= anchor_step {
            let share = step as f64 / anchor_step.max(1) as f64;
            return self.time_to_anchor.mul_f64(share);
        }
        let mut copy = self.anchor.clone();
        let stretch = timed(|| copy.advance(step - anchor_step));
        let total = self.time_to_anchor + stretch;
        if stretch >= Self::MIN_STRETCH || copy.is_over() {
            self.anchor = copy;
            self.time_to_anchor = total;
        }
        total
    }
}
