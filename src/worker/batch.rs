//! What the worker tells the window.

use std::time::Duration;

use super::StoppedBy;
use crate::board::CellSet;
use crate::search::{Profile, Snapshot, Step};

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
    /// The snapshot's [`first_wrong_row`](Snapshot::first_wrong_row). It is not looked for in a race.
    pub first_wrong_row: Option<usize>,
    /// The steps since the batch before: all of them at a watchable speed, else the last few.
    pub events: Vec<Event>,
    /// The search's own CPU time. It is measured only in a race.
    pub time: Duration,
    /// The search's depth over the run's window or, with none, over all the steps reached.
    pub profile: Profile,
}

/// How many steps a run has: as many as its longest search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Length {
    /// The worker is still looking ahead.
    Unknown,
    Exactly(u64),
    /// The worker has given up looking for the end.
    MoreThan(u64),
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
    /// The furthest step so far, whether it was shown or only looked ahead to.
    pub reached: u64,
    pub length: Length,
    /// Why the run paused on this step, if it did so by itself.
    pub stopped_by: Option<StoppedBy>,
    /// One for each search, in the order given.
    pub lanes: Vec<Lane>,
}

/// The parts of a batch that change while the run stays on one step.
pub struct Outlook {
    pub reached: u64,
    pub length: Length,
    /// One for each lane.
    pub profiles: Vec<Profile>,
}

impl Batch {
    pub(super) fn update(&mut self, outlook: Outlook) {
        self.reached = outlook.reached;
        self.length = outlook.length;
        for (lane, profile) in self.lanes.iter_mut().zip(outlook.profiles) {
            lane.profile = profile;
        }
    }
}

/// A message from the worker.
pub enum Report {
    Batch(Batch),
    Outlook(Outlook),
}
