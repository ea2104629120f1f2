//! The progress bar on standard error.

use std::io::{self, IsTerminal, Write};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

/// Work that is done sooner than this shows no bar.
const DELAY: Duration = Duration::from_millis(300);
const REDRAW_INTERVAL: Duration = Duration::from_millis(100);

/// A bar that appears on a terminal once the work has proved long, and goes when it is dropped.
#[derive(Clone)]
pub struct Progress {
    bar: ProgressBar,
    /// Whether the output goes to a terminal too, and would tear the bar.
    shares_terminal: bool,
}

impl Progress {
    /// A bar that is full at `length`, or a spinner if the length is not known.
    pub fn new(length: Option<u64>) -> Self {
        let template = match length {
            Some(_) => "{wide_bar} {percent}%, {elapsed}{msg}",
            None => "{spinner} working, {elapsed}",
        };
        let style =
            ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
        let bar = ProgressBar::with_draw_target(length, ProgressDrawTarget::hidden())
            .with_style(style)
            .with_finish(ProgressFinish::AndClear);
        let is_on_terminal = io::stderr().is_terminal();
        if is_on_terminal {
            show_after_delay(&bar);
        }
        Self {
            bar,
            shares_terminal: is_on_terminal && io::stdout().is_terminal(),
        }
    }

    pub fn move_to(&self, position: u64) {
        self.bar.set_position(position);
    }

    /// Writes some output, and moves the bar to `position`.
    pub fn write(&self, out: &mut dyn Write, text: &[u8], position: u64) -> io::Result<()> {
        self.move_to(position);
        if !self.shares_terminal {
            return out.write_all(text);
        }
        self.bar.suspend(|| {
            out.write_all(text)?;
            out.flush()
        })
    }

    /// Puts these words after the bar's figures.
    pub fn describe(&self, words: String) {
        self.bar.set_message(words);
    }

    /// Prints a warning without tearing the bar.
    pub fn warn(&self, message: impl std::fmt::Display) {
        self.bar.suspend(|| super::warn(message));
    }
}

/// Shows the bar after [`DELAY`], unless it has been dropped by then.
fn show_after_delay(bar: &ProgressBar) {
    let bar = bar.downgrade();
    // If the thread cannot start, the work goes on without a bar.
    let _ = thread::Builder::new().spawn(move || {
        thread::sleep(DELAY);
        if let Some(bar) = bar.upgrade() {
            bar.set_draw_target(ProgressDrawTarget::stderr());
            bar.enable_steady_tick(REDRAW_INTERVAL);
        }
    });
}
