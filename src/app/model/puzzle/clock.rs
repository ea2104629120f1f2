//! When the game's clock runs.

use std::time::Duration;

/// The window is woken every second, so after a longer gap the computer has slept, or the window
/// has been hidden on Wayland, which stops waking it and says nothing.
const LONGEST_GAP: Duration = Duration::from_secs(3);

#[derive(Default)]
pub struct Clock {
    /// Whether the player has stopped it, which also hides the board.
    pub paused: bool,
    /// While it runs, the moment up to which the game has been given its time.
    counted_to: Option<Duration>,
}

impl Clock {
    /// Stops the clock, and returns the time for which it has run.
    pub fn stop(&mut self, now: Duration) -> Duration {
        let Some(then) = self.counted_to.take() else {
            return Duration::ZERO;
        };
        match whole_milliseconds(now).saturating_sub(then) {
            gap if gap > LONGEST_GAP => Duration::ZERO,
            gap => gap,
        }
    }

    pub fn start(&mut self, now: Duration) {
        self.counted_to = Some(whole_milliseconds(now));
    }
}

/// A game counts whole milliseconds. Rounding the instants, and not their differences, loses no time.
fn whole_milliseconds(time: Duration) -> Duration {
    Duration::from_millis(time.as_millis() as u64)
}
