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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::examples::INKALA_2012;
    use crate::search::Algorithm;

    fn search() -> Search {
        Search::new(Algorithm::default(), INKALA_2012.clues())
    }

    fn steps_to_the_end() -> u64 {
        let mut search = search();
        search.advance(u64::MAX);
        search.counters().steps
    }

    #[test]
    fn the_end_keeps_its_time_and_a_rewind_gets_its_share() {
        let end = steps_to_the_end();
        let mut stopwatch = Stopwatch::new(search());
        assert_eq!(stopwatch.read(0), Duration::ZERO);
        let total = stopwatch.read(end);
        assert!(total > Duration::ZERO);
        assert_eq!(stopwatch.read(end / 2), total.mul_f64(0.5));
        assert_eq!(stopwatch.read(0), Duration::ZERO);
        assert_eq!(stopwatch.read(end), total);
    }

    #[test]
    fn a_new_stretch_adds_to_the_time_before_it() {
        let hour = Duration::from_secs(3600);
        let mut stopwatch = Stopwatch::new(search());
        stopwatch.time_to_anchor = hour;
        assert!(stopwatch.read(steps_to_the_end()) > hour);
    }
}
