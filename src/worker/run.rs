//! The window's end of a run: it sends commands, and keeps the newest batch.

use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel, sync_channel};
use std::thread::JoinHandle;
use std::time::Duration;

use super::runner::{Command, Goal, Runner};
use super::{Speed, Wake, WakeOnDrop};
use crate::board::CellSet;
use crate::search::{Profile, Search, Snapshot, Step};

/// A thread ended without its result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("A worker thread stopped unexpectedly. The board is as it was.")]
pub struct Died;

/// One step, as it is streamed to the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    pub step: Step,
    pub dead_ends: CellSet,
}

/// One search's part of a batch.
#[derive(Clone, Debug)]
pub struct Lane {
    pub snapshot: Snapshot,
    /// The steps since the batch before: all of them at a watchable speed, else the last few.
    pub events: Vec<Event>,
    /// The search's own CPU time. It is measured only in a race.
    pub time: Duration,
}

/// The state of a run. It stands alone, so that any batch can be skipped.
#[derive(Clone, Debug)]
pub struct Batch {
    /// The command that it answers.
    pub(super) id: u64,
    /// Whether that command is done.
    pub(super) settled: bool,
    pub position: u64,
    pub reached: u64,
    pub lanes: Vec<Lane>,
    /// The first search's depth.
    pub profile: Profile,
}

/// One or more searches, stepping together on a worker thread. Dropping it ends the thread.
pub struct Run {
    commands: Sender<Command>,
    batches: Receiver<Batch>,
    thread: Option<JoinHandle<()>>,
    /// The latest command's id. Batches with an older one are dropped.
    id: u64,
    goal: Goal,
    shown: Batch,
}

impl Run {
    /// A run that waits before its first step. There is at least one search.
    pub fn new(searches: Vec<Search>, speed: Speed, wake: &Wake) -> Self {
        let ((commands, inbox), (outbox, batches)) = (channel(), sync_channel(4));
        let (runner, wake) = (Runner::new(searches, speed), WakeOnDrop(wake.clone()));
        let shown = runner.batch();
        let work = move || {
            let wake = wake;
            runner.serve(inbox, outbox, &wake.0);
        };
        let thread = std::thread::Builder::new()
            .name("search".into())
            .spawn(work)
            .ok();
        Self {
            commands,
            batches,
            thread,
            id: 0,
            goal: Goal::Rest,
            shown,
        }
    }

    pub fn batch(&self) -> &Batch {
        &self.shown
    }

    /// Takes in what has arrived, and shows each current batch to `seen`.
    pub fn poll(&mut self, mut seen: impl FnMut(&Batch)) -> Result<(), Died> {
        loop {
            match self.batches.try_recv() {
                Ok(batch) if batch.id == self.id => {
                    seen(&batch);
                    if batch.settled {
                        self.goal = Goal::Rest;
                    }
                    self.shown = batch;
                }
                Ok(_) => {}
                Err(TryRecvError::Empty) => return Ok(()),
                Err(TryRecvError::Disconnected) => return Err(Died),
            }
        }
    }

    /// Whether steps are going by, until it is paused or ends.
    pub fn is_playing(&self) -> bool {
        matches!(self.goal, Goal::Play | Goal::Finish)
    }

    pub fn is_finishing(&self) -> bool {
        self.goal == Goal::Finish
    }

    /// Whether the batch on show is the last word until the next command.
    pub fn is_settled(&self) -> bool {
        self.goal == Goal::Rest
    }

    /// Whether every search has ended, at the step on show.
    pub fn is_over(&self) -> bool {
        self.position() >= self.shown.position
            && self
                .shown
                .lanes
                .iter()
                .all(|lane| lane.snapshot.outcome.is_some())
    }

    /// The step on show, or the one that has been asked for, so that quick presses add up.
    pub fn position(&self) -> u64 {
        if let Goal::Reach(step) = self.goal {
            step
        } else {
            self.shown.position
        }
    }

    pub fn play(&mut self) {
        self.aim(Goal::Play);
    }

    pub fn finish(&mut self) {
        self.aim(Goal::Finish);
    }

    /// The worker is always a little ahead, so it is brought back to the step on show.
    pub fn pause(&mut self) {
        self.seek(self.position());
    }

    pub fn seek(&mut self, step: u64) {
        self.aim(Goal::Reach(step));
    }

    pub fn next_dead_end(&mut self) {
        self.aim(Goal::DeadEndAfter(self.position()));
    }

    pub fn previous_dead_end(&mut self) {
        self.aim(Goal::DeadEndBefore(self.position()));
    }

    pub fn set_speed(&mut self, speed: Speed) {
        let _ = self.commands.send(Command::Speed(speed));
        if self.is_playing() {
            self.play();
        }
    }

    /// A dead worker takes no command, and `poll` reports it.
    fn aim(&mut self, goal: Goal) {
        let from = self.position();
        (self.id, self.goal) = (self.id + 1, goal);
        let _ = self.commands.send(Command::Aim {
            id: self.id,
            from,
            goal,
        });
    }
}

impl Drop for Run {
    fn drop(&mut self) {
        let _ = self.commands.send(Command::Quit);
        let _ = self.thread.take().map(JoinHandle::join);
    }
}
