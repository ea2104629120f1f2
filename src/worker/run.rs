//! The window's end of a run: it sends instructions, and keeps the newest batch.

use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel, sync_channel};
use std::thread::JoinHandle;
use std::time::Duration;

use super::runner::{Goal, Instruction, Runner};
use super::{Died, Speed, Wake, spawn};
use crate::board::CellSet;
use crate::search::{Profile, Search, Snapshot, Step};

/// How many batches may wait for the window.
const BATCH_QUEUE: usize = 4;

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
    /// The id of the goal that it answers.
    pub(super) id: u64,
    /// Whether the worker has reached that goal, and is at rest.
    pub(super) settled: bool,
    /// The number of the current step.
    pub position: u64,
    /// The furthest step so far.
    pub reached: u64,
    /// One for each search, in the order given.
    pub lanes: Vec<Lane>,
    /// The first search's depth.
    pub profile: Profile,
}

/// One or more searches, stepping together on a worker thread. Dropping it ends the thread.
pub struct Run {
    instructions: Sender<Instruction>,
    batches: Receiver<Batch>,
    thread: Option<JoinHandle<()>>,
    /// The latest goal's id. Batches with an older one are dropped.
    id: u64,
    goal: Goal,
    /// The newest batch that was not stale.
    shown: Batch,
}

impl Run {
    /// A run that waits before its first step. There is at least one search.
    pub fn new(searches: Vec<Search>, speed: Speed, wake: &Wake) -> Self {
        let (instructions, inbox) = channel();
        let (outbox, batches) = sync_channel(BATCH_QUEUE);
        let runner = Runner::new(searches, speed);
        let shown = runner.batch();
        let wake_for_batch = wake.clone();
        let thread = spawn("search", wake, move || {
            runner.serve(inbox, outbox, &wake_for_batch);
        });
        Self {
            instructions,
            batches,
            thread,
            id: 0,
            goal: Goal::Rest,
            shown,
        }
    }

    /// The batch on show.
    pub fn batch(&self) -> &Batch {
        &self.shown
    }

    /// Takes in the batches that have arrived, and passes each that is not stale to `on_batch`.
    pub fn poll(&mut self, mut on_batch: impl FnMut(&Batch)) -> Result<(), Died> {
        loop {
            match self.batches.try_recv() {
                Ok(batch) if batch.id == self.id => {
                    on_batch(&batch);
                    if batch.settled {
                        self.goal = Goal::Rest;
                    }
                    self.shown = batch;
                }
                Ok(_stale) => {}
                Err(TryRecvError::Empty) => return Ok(()),
                Err(TryRecvError::Disconnected) => return Err(Died),
            }
        }
    }

    /// Whether it is on its way to the end, at the chosen speed or flat out.
    pub fn is_playing(&self) -> bool {
        matches!(self.goal, Goal::Play | Goal::Finish)
    }

    /// Whether it is going flat out to the end, whatever the chosen speed.
    pub fn is_finishing(&self) -> bool {
        self.goal == Goal::Finish
    }

    /// Whether the worker is at rest, so that no newer batch will come unasked.
    pub fn is_settled(&self) -> bool {
        self.goal == Goal::Rest
    }

    /// Whether every search has ended, at the step on show.
    pub fn is_over(&self) -> bool {
        let is_seeking_back = self.position() < self.shown.position;
        let has_ended = |lane: &Lane| lane.snapshot.outcome.is_some();
        !is_seeking_back && self.shown.lanes.iter().all(has_ended)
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
        self.pursue(Goal::Play);
    }

    pub fn finish(&mut self) {
        self.pursue(Goal::Finish);
    }

    /// Stops at the step on show. The worker is always a little ahead, so it is brought back.
    pub fn pause(&mut self) {
        self.seek(self.position());
    }

    pub fn seek(&mut self, step: u64) {
        self.pursue(Goal::Reach(step));
    }

    pub fn next_dead_end(&mut self) {
        self.pursue(Goal::DeadEndAfter(self.position()));
    }

    pub fn previous_dead_end(&mut self) {
        self.pursue(Goal::DeadEndBefore(self.position()));
    }

    pub fn set_speed(&mut self, speed: Speed) {
        self.send(Instruction::SetSpeed(speed));
        // Play is paced from where it began, so at a new speed it has to begin again.
        if self.is_playing() {
            self.play();
        }
    }

    /// Gives the worker a new goal, which makes every batch that is on its way stale.
    fn pursue(&mut self, goal: Goal) {
        let from = self.position();
        self.id += 1;
        self.goal = goal;
        self.send(Instruction::Pursue {
            id: self.id,
            from,
            goal,
        });
    }

    fn send(&self, instruction: Instruction) {
        // Sending fails only if the worker has died, which `poll` reports.
        let _ = self.instructions.send(instruction);
    }
}

impl Drop for Run {
    fn drop(&mut self) {
        self.send(Instruction::Quit);
        if let Some(thread) = self.thread.take() {
            // A worker's panic must not take the window with it.
            let _ = thread.join();
        }
    }
}
