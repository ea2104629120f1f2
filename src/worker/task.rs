//! One job on a thread of its own.

use std::any::Any;
use std::marker::PhantomData;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::{Duration, Instant};

use super::{Died, Wake, spawn};

/// A result of any type, so that the thread and the channel are compiled once for all tasks.
type Answer = Box<dyn Any + Send>;
type Job = Box<dyn FnOnce(&Cancel) -> Answer + Send>;

/// A job that is under way. Dropping it cancels the job, so that a stale result is never seen.
pub struct Task<T> {
    result: Receiver<Answer>,
    result_type: PhantomData<T>,
    cancel: Cancel,
    began: Instant,
}

/// How long a frame may wait for tasks that are nearly always quick.
#[derive(Clone, Copy)]
pub struct Patience {
    allowed: Duration,
    frame_began: Instant,
}

impl Patience {
    pub fn new(allowed: Duration) -> Self {
        Self {
            allowed,
            frame_began: Instant::now(),
        }
    }

    /// Gives a new frame the whole allowance.
    pub fn renew(&mut self) {
        self.frame_began = Instant::now();
    }
}

/// Lets a long job see that its result is no longer wanted.
#[derive(Clone, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    pub fn is_set(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

impl<T: Send + 'static> Task<T> {
    /// Starts a job, and wakes the window when it ends.
    pub fn spawn(wake: &Wake, job: impl FnOnce(&Cancel) -> T + Send + 'static) -> Self {
        let cancel = Cancel::default();
        let result = start(
            wake,
            cancel.clone(),
            Box::new(|cancel| Box::new(job(cancel))),
        );
        Self {
            result,
            result_type: PhantomData,
            cancel,
            began: Instant::now(),
        }
    }

    pub fn age(&self) -> Duration {
        self.began.elapsed()
    }

    /// Empties the slot and gives the result, once there is one.
    pub fn take(slot: &mut Option<Self>) -> Option<Result<T, Died>> {
        Self::take_with(slot, Patience::new(Duration::ZERO))
    }

    /// Like [`take`](Self::take), but waits for a task that is young, as long as the frame is too.
    pub fn take_with(slot: &mut Option<Self>, patience: Patience) -> Option<Result<T, Died>> {
        let task = slot.as_ref()?;
        let spent = task.age().max(patience.frame_began.elapsed());
        let wait = patience.allowed.saturating_sub(spent);
        let result = match task.result.recv_timeout(wait) {
            Ok(value) => Ok(*value.downcast().expect("the job gives a `T`")),
            Err(RecvTimeoutError::Disconnected) => Err(Died),
            Err(RecvTimeoutError::Timeout) => return None,
        };
        *slot = None;
        Some(result)
    }
}

fn start(wake: &Wake, cancel: Cancel, job: Job) -> Receiver<Answer> {
    let (sender, result) = channel();
    spawn("task", wake, move || {
        // Sending fails only if the task was dropped, and then nobody wants the result.
        let _ = sender.send(job(&cancel));
    });
    result
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.cancel.0.store(true, Ordering::Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_job_that_dies_wakes_the_window_and_is_reported() {
        let (woken, wakes) = channel();
        let wake: Wake = Arc::new(move || woken.send(()).unwrap());
        let mut slot = Some(Task::<()>::spawn(&wake, |_| panic!("on purpose")));
        wakes.recv().unwrap();
        assert_eq!(Task::take(&mut slot), Some(Err(Died)));
    }
}
