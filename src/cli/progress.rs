use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

/// A bar that appears on a terminal once the work has proved long, and goes when it is dropped.
#[derive(Clone)]
pub struct Progress {
    bar: ProgressBar,
    /// Whether the output goes to a terminal too, and would tear the bar.
    shares_terminal: bool,
}

impl Progress {
    pub fn new(length: Option<u64>) -> Self {
        let template = if length.is_some() {
            "{wide_bar} {percent}%, {elapsed}"
        } else {
            "{spinner} working, {elapsed}"
        };
        let style =
            ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
        let bar = ProgressBar::with_draw_target(length, ProgressDrawTarget::hidden());
        let bar = bar.with_style(style).with_finish(ProgressFinish::AndClear);
        let (wanted, later) = (io::stderr().is_terminal(), bar.downgrade());
        if wanted {
            let _ = std::thread::Builder::new().spawn(move || {
                std::thread::sleep(Duration::from_millis(300));
                if let Some(bar) = later.upgrade() {
                    bar.set_draw_target(ProgressDrawTarget::stderr());
                    bar.enable_steady_tick(Duration::from_millis(100));
                }
            });
        }
        Self {
            bar,
            shares_terminal: wanted && io::stdout().is_terminal(),
        }
    }

    /// Writes some output, and moves the bar to `position`.
    pub fn write(&self, out: &mut impl Write, text: &[u8], position: u64) -> io::Result<()> {
        self.bar.set_position(position);
        if self.shares_terminal {
            self.bar
                .suspend(|| out.write_all(text).and_then(|()| out.flush()))
        } else {
            out.write_all(text)
        }
    }

    pub fn warn(&self, message: impl std::fmt::Display) {
        self.bar.suspend(|| super::warn(message));
    }
}
