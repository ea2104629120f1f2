//! Threads, and the messages between them and the window. It knows nothing of egui.

mod batch;
mod run;
mod runner;
mod speed;
mod stops;
mod task;
mod track;
mod tracks;

use std::sync::Arc;
use std::thread;

pub use batch::{Batch, Event, Lane, Length};
pub use run::Run;
pub use speed::Speed;
pub use stops::{StoppedBy, Stops};
pub use task::{Cancel, Patience, Task};

/// Tells the window that there is something to collect.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

/// A thread ended without its result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("A worker thread stopped unexpectedly. The board is as it was.")]
pub struct Died;

/// Runs `work` on a new thread, and wakes the window when it ends, even by a panic.
///
/// The channels that `work` owns are closed before that wake, and also if the thread cannot start.
/// A channel that is closed too soon is how the window learns that a worker [`Died`].
fn spawn(name: &str, wake: &Wake, work: impl FnOnce() + Send + 'static) {
    let wake = WakeOnDrop(wake.clone());
    let _ = thread::Builder::new().name(name.into()).spawn(move || {
        let _wake_at_the_end = wake;
        work();
    });
}

struct WakeOnDrop(Wake);

impl Drop for WakeOnDrop {
    fn drop(&mut self) {
        self.0();
    }
}
