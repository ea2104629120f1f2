//! Work that may take seconds: it runs on a thread, shows its progress, and can be given up.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::AtomicU8;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use crate::logic::proof::{Cancelled, Watch};
use crate::solver::Budget;
use crate::worker::{Died, Patience, Task, Wake};

/// Most work is over before its progress could be read, so progress is not shown at first.
pub const QUIET_START: Duration = Duration::from_millis(200);

#[derive(Default)]
pub enum BackgroundResult<T> {
    #[default]
    NotAsked,
    Working(Work<T>),
    GivenUp,
    Found(T),
}

pub struct Work<T> {
    task: Option<Task<Result<T, Cancelled>>>,
    percent: Arc<AtomicU8>,
}

/// How far unfinished work has come.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Progress {
    /// It has only just begun.
    Quiet,
    Percent(u8),
    GivenUp,
}

impl<T: Send + 'static> BackgroundResult<T> {
    /// Starts the work, unless it has been asked for before.
    pub fn ask(
        &mut self,
        wake: &Wake,
        work: impl FnOnce(Watch) -> Result<T, Cancelled> + Send + 'static,
    ) {
        if !matches!(self, Self::NotAsked) {
            return;
        }
        let percent = Arc::<AtomicU8>::default();
        let shown = percent.clone();
        let task = Task::spawn(wake, move |cancel| {
            work(&mut |share| {
                shown.fetch_max((share * 100.0) as u8, Relaxed);
                if cancel.is_set() {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            })
        });
        *self = Self::Working(Work {
            task: Some(task),
            percent,
        });
    }

    /// Starts work that has no progress to tell, and cannot stop early.
    pub fn of(wake: &Wake, work: impl FnOnce() -> T + Send + 'static) -> Self {
        let mut result = Self::NotAsked;
        result.ask(wake, |_| Ok(work()));
        result
    }

    /// Starts a search, which stops when the result is dropped.
    pub fn solving(wake: &Wake, work: impl FnOnce(&mut Budget) -> T + Send + 'static) -> Self {
        let task = Task::spawn(wake, move |cancel| {
            let go_on = || !cancel.is_set();
            Ok(work(&mut Budget::full().watched(&go_on)))
        });
        Self::Working(Work {
            task: Some(task),
            percent: Arc::default(),
        })
    }

    /// Takes the result in, if it has come. Returns whether it just has.
    pub fn poll(&mut self) -> Result<bool, Died> {
        self.poll_with(Patience::new(Duration::ZERO))
    }

    /// Hands the result over once it has come, and is then ready to be asked again.
    pub fn poll_and_take(&mut self) -> Result<Option<T>, Died> {
        if self.poll()?
            && let Self::Found(found) = std::mem::take(self)
        {
            return Ok(Some(found));
        }
        Ok(None)
    }

    pub fn poll_with(&mut self, patience: Patience) -> Result<bool, Died> {
        let Self::Working(work) = self else {
            return Ok(false);
        };
        let Some(outcome) = Task::take_with(&mut work.task, patience) else {
            return Ok(false);
        };
        *self = Self::GivenUp;
        if let Ok(found) = outcome? {
            *self = Self::Found(found);
        }
        Ok(self.found().is_some())
    }

    pub fn give_up(&mut self) {
        if self.is_busy() {
            *self = Self::GivenUp;
        }
    }

    /// Lets work that was given up be asked for again.
    pub fn allow_again(&mut self) {
        if matches!(self, Self::GivenUp) {
            *self = Self::NotAsked;
        }
    }

    pub fn found(&self) -> Option<&T> {
        match self {
            Self::Found(found) => Some(found),
            _ => None,
        }
    }

    pub fn is_busy(&self) -> bool {
        matches!(self, Self::Working(_))
    }

    /// How far it has come, once it has taken long enough to say.
    pub fn percent(&self) -> Option<u8> {
        match self.progress()? {
            Progress::Percent(percent) => Some(percent),
            Progress::Quiet | Progress::GivenUp => None,
        }
    }

    /// None once it is found.
    pub fn progress(&self) -> Option<Progress> {
        match self {
            Self::Working(work) if work.task.as_ref()?.age() > QUIET_START => {
                Some(Progress::Percent(work.percent.load(Relaxed)))
            }
            Self::NotAsked | Self::Working(_) => Some(Progress::Quiet),
            Self::GivenUp => Some(Progress::GivenUp),
            Self::Found(_) => None,
        }
    }
}
