//! Threads, and the messages between them and the window. It knows nothing of egui.

mod run;
mod runner;
mod speed;
mod task;

use std::sync::Arc;

pub use run::{Batch, Died, Event, Lane, Run};
pub use speed::Speed;
pub use task::{Cancel, Task};

/// Tells the window that there is something to collect.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

/// Wakes the window when a thread ends, even by a panic.
struct WakeOnDrop(Wake);

impl Drop for WakeOnDrop {
    fn drop(&mut self) {
        self.0();
    }
}
