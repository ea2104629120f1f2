//! The window's end of a run: it sends instructions, and keeps the newest batch.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel, sync_channel};

use super::batch::Report;
use super::runner::{Goal, Instruction, Runner};
use super::{Batch, Died, Lane, Speed, Stops, Wake, spawn};
use crate::board::Candidate;
use crate::search::Search;

/// How many batches may wait for the window.
const BATCH_QUEUE: usize = 4;

/// One or more searches, stepping together on a worker thread. Dropping it ends the thread.
pub struct Run {
    instructions: Sender<Instruction>,
    reports: Receiver<Report>,
    /// Tells the worker to leave a slow step, and read its instructions.
    interrupt: Arc<AtomicBool>,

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
        let (outbox, reports) = sync_channel(BATCH_QUEUE);
        let interrupt = Arc::new(AtomicBool::new(false));
        let mut runner = Runner::new(searches, speed, interrupt.clone());
        let shown = runner.batch();
        let wake_for_batch = wake.clone();
        spawn("search", wake, move || {
            runner.serve(inbox, outbox, &wake_for_batch);
        });
        Self {
            instructions,
            reports,
            interrupt,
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
    /// What the look-ahead or a new window adds goes straight into the batch on show.
    pub fn poll(&mut self, mut on_batch: impl FnMut(&Batch)) -> Result<(), Died> {
        loop {
            match self.reports.try_recv() {
                Ok(Report::Batch(batch)) if batch.id == self.id => {
                    on_batch(&batch);
                    if batch.settled {
                        self.goal = Goal::Rest;
                    }
                    self.shown = batch;
                }
                Ok(Report::Batch(_stale)) => {}
                Ok(Report::Outlook(outlook)) => self.shown.update(outlook),
                Err(TryRecvError::Empty) => return Ok(()),
                Err(TryRecvError::Disconnected) => return Err(Died),
            }
        }
    }

    /// Whether it is on its way through the steps, at the chosen speed or at full speed.
    pub fn is_playing(&self) -> bool {
        matches!(self.goal, Goal::Play | Goal::Replay { .. }) || self.is_finishing()
    }

    /// Whether it is going at full speed, whatever the chosen speed.
    pub fn is_finishing(&self) -> bool {
        matches!(self.goal, Goal::Finish | Goal::TakeBack(_))
    }

    /// Whether the worker is at rest, so that the step on show will not change unasked. It may
    /// still be looking ahead.
    pub fn is_settled(&self) -> bool {
        self.goal == Goal::Rest
    }

    /// Whether every search has ended, at the step on show.
    pub fn is_over(&self) -> bool {
        let is_seeking_back = self.position() < self.shown.position;
        let has_ended = |lane: &Lane| lane.snapshot.is_over();
        !is_seeking_back && self.shown.lanes.iter().all(has_ended)
    }

    /// The step on show, or the one that has been asked for, so that quick presses add up.
    pub fn position(&self) -> u64 {
        match self.goal {
            Goal::Reach(step) => step,
            Goal::Replay { from, .. } if self.shown.id != self.id => from,
            _ => self.shown.position,
        }
    }

    pub fn play(&mut self) {
        self.pursue(Goal::Play);
    }

    pub fn finish(&mut self) {
        self.pursue(Goal::Finish);
    }

    /// Stops at the step on show. The worker is always a little ahead, so it is brought back.
    /// A seek that is still exploring its way to a far step is given up.
    pub fn pause(&mut self) {
        self.seek(self.position().min(self.shown.reached));
    }

    /// Goes at full speed to the step at which the first lane takes this digit back, or else to the end.
    pub fn until_taken_back(&mut self, digit: Candidate) {
        self.pursue(Goal::TakeBack(digit));
    }

    /// Goes to step `from`, plays at the chosen speed, and rests on step `to`. It heeds no stop.
    pub fn replay(&mut self, from: u64, to: u64) {
        let to = to.max(from);
        self.pursue_from(from, Goal::Replay { from, to });
    }

    /// Sets what [`play`](Self::play) and [`finish`](Self::finish) stop at.
    pub fn set_stops(&mut self, stops: Stops) {
        self.send(Instruction::SetStops(stops));
    }

    /// Makes the lanes' profiles cover these steps or, with `None`, all that have been reached.
    pub fn set_window(&mut self, window: Option<Range<u64>>) {
        self.send(Instruction::SetWindow(window));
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
        if matches!(self.goal, Goal::Play | Goal::Finish) {
            self.play();
        }
    }

    fn pursue(&mut self, goal: Goal) {
        self.pursue_from(self.position(), goal);
    }

    /// Gives the worker a new goal, which makes every batch that is on its way stale.
    fn pursue_from(&mut self, from: u64, goal: Goal) {
        self.id += 1;
        self.goal = goal;
        self.send(Instruction::Pursue {
            id: self.id,
            from,
            goal,
        });
    }

    fn send(&self, instruction: Instruction) {
        let is_urgent = matches!(instruction, Instruction::Pursue { .. } | Instruction::Quit);
        // Sending fails only if the worker has died, which `poll` reports.
        let _ = self.instructions.send(instruction);
        self.interrupt.fetch_or(is_urgent, Ordering::SeqCst);
    }
}

impl Drop for Run {
    fn drop(&mut self) {
        // It is not waited for, as a step that is taken again, to be timed, cannot be interrupted.
        self.send(Instruction::Quit);
    }
}
