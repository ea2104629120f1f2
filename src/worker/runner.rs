//! The worker's end of a run. It works in short slices, and reads its instructions between them.

use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender};
use std::time::{Duration, Instant};

use super::track::Track;
use super::{Batch, Speed, Wake};
use crate::search::Search;

const SLICES_PER_SECOND: u64 = 250;
/// The longest that the worker goes on before it looks for instructions.
const SLICE: Duration = Duration::from_millis(1000 / SLICES_PER_SECOND);
/// The time between batches when single steps cannot be followed. Any faster would only flicker.
const BATCH_INTERVAL: Duration = Duration::from_millis(80);

/// What the window tells the worker.
pub enum Instruction {
    /// Go to step `from`, and on from there towards the goal. Batches carry `id` from now on.
    Pursue {
        id: u64,
        from: u64,
        goal: Goal,
    },
    SetSpeed(Speed),
    Quit,
}

/// What the worker is working towards.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    /// Nothing, until the next instruction.
    Rest,
    /// The end, at the chosen speed.
    Play,
    /// The end, flat out.
    Finish,
    /// This step.
    Reach(u64),
    /// The first dead end after this step.
    DeadEndAfter(u64),
    /// The last dead end before this step, or else the start.
    DeadEndBefore(u64),
}

pub struct Runner {
    /// One search, or several in a race. Dead ends and the profile are those of the first.
    tracks: Vec<Track>,
    /// The id that came with the goal.
    id: u64,
    goal: Goal,
    speed: Speed,
    /// When work on the goal began. Play is paced from this time and `start_step`.
    start_time: Instant,
    start_step: u64,
    /// Whether the window has yet to be told of a change.
    has_news: bool,
    last_sent: Instant,
}

impl Runner {
    pub fn new(searches: Vec<Search>, speed: Speed) -> Self {
        let is_race = searches.len() > 1;
        let track = if is_race {
            Track::timed
        } else {
            Track::untimed
        };
        let now = Instant::now();
        Self {
            tracks: searches.into_iter().map(track).collect(),
            id: 0,
            goal: Goal::Rest,
            speed,
            start_time: now,
            start_step: 0,
            has_news: false,
            last_sent: now,
        }
    }

    /// The worker's main loop. It ends when it is told to, or when the window is gone.
    pub fn serve(mut self, inbox: Receiver<Instruction>, outbox: SyncSender<Batch>, wake: &Wake) {
        loop {
            // Of several goals that have piled up, only the last is begun.
            let mut new_start = None;
            for instruction in self.wait_for_instructions(&inbox) {
                match instruction {
                    Instruction::Pursue { id, from, goal } => {
                        self.id = id;
                        self.goal = goal;
                        new_start = Some(from);
                    }
                    Instruction::SetSpeed(speed) => self.speed = speed,
                    Instruction::Quit => return,
                }
            }
            if let Some(from) = new_start {
                self.begin(from);
            }
            self.work_one_slice();
            if self.has_news && self.batch_is_due() {
                self.send_batch(&outbox, wake);
            }
        }
    }

    /// Sleeps until an instruction comes or there is work to do, and returns all that have come.
    fn wait_for_instructions(&self, inbox: &Receiver<Instruction>) -> Vec<Instruction> {
        let received = match self.idle_time() {
            Some(time) => inbox.recv_timeout(time),
            None => inbox.recv().map_err(RecvTimeoutError::from),
        };
        let mut instructions = match received {
            Ok(instruction) => vec![instruction],
            Err(RecvTimeoutError::Timeout) => Vec::new(),
            Err(RecvTimeoutError::Disconnected) => vec![Instruction::Quit],
        };
        instructions.extend(inbox.try_iter());
        instructions
    }

    /// How long there is nothing to do. `None` is until the next instruction.
    fn idle_time(&self) -> Option<Duration> {
        match (self.goal, self.speed.rate()) {
            // The last batch met a full channel, and is to be tried again.
            (Goal::Rest, _) if self.has_news => Some(SLICE),
            (Goal::Rest, _) => None,
            (Goal::Play, Some(rate)) => {
                // At a high rate, it waits until a whole slice of steps is due.
                let steps = self.position() - self.start_step + rate / SLICES_PER_SECOND;
                let due = Duration::from_secs_f64(steps as f64 / rate as f64);
                Some(due.saturating_sub(self.start_time.elapsed()))
            }
            _ => Some(Duration::ZERO),
        }
    }

    /// Starts on a new goal from the step that the window shows.
    fn begin(&mut self, from: u64) {
        // A seek ends at the same step wherever it starts.
        if !matches!(self.goal, Goal::Reach(_)) {
            self.go_to(from.min(self.reached()));
        }
        self.clear_events();
        self.start_time = Instant::now();
        self.start_step = self.position();
        self.has_news = true;
    }

    fn work_one_slice(&mut self) {
        let deadline = Instant::now() + SLICE;
        let is_done = match self.goal {
            Goal::Rest => return,
            Goal::Play => {
                self.approach(self.step_due(), deadline);
                false
            }
            Goal::Finish => self.approach(u64::MAX, deadline),
            Goal::Reach(step) => self.approach(step, deadline),
            Goal::DeadEndAfter(step) => self.approach_dead_end_after(step, deadline),
            Goal::DeadEndBefore(step) => self.approach_dead_end_before(step, deadline),
        };
        if is_done || self.is_over() {
            self.goal = Goal::Rest;
            self.has_news = true;
        }
        for track in &mut self.tracks {
            track.update_time();
        }
    }

    /// The step that play should have come to by now. The first is due at once.
    fn step_due(&self) -> u64 {
        let Some(rate) = self.speed.rate() else {
            return u64::MAX;
        };
        let steps = self.start_time.elapsed().as_secs_f64() * rate as f64;
        self.start_step + 1 + steps as u64
    }

    /// Goes towards a step until time is up. Returns whether it got there.
    fn approach(&mut self, step: u64, deadline: Instant) -> bool {
        self.go_to(step.min(self.reached()));
        while self.position() < step && !self.is_over() && Instant::now() < deadline {
            self.go_to(step.min(self.position() + self.steps_per_millisecond()));
        }
        self.position() == step
    }

    /// Goes towards the first dead end after `step` until time is up. Returns whether it got there.
    fn approach_dead_end_after(&mut self, step: u64, deadline: Instant) -> bool {
        loop {
            self.go_to(self.position() + 1);
            if self.last_dead_end().is_some_and(|dead_end| dead_end > step) {
                return true;
            }
            if self.is_over() || Instant::now() >= deadline {
                return false;
            }
        }
    }

    /// Goes towards the last dead end before `step`, or the start. Returns whether it got there.
    fn approach_dead_end_before(&mut self, step: u64, deadline: Instant) -> bool {
        self.go_to(step.saturating_sub(1).min(self.reached()));
        self.approach(self.last_dead_end().unwrap_or(0), deadline)
    }

    fn go_to(&mut self, step: u64) {
        if step != self.position() {
            self.has_news = true;
        }
        for track in &mut self.tracks {
            track.go_to(step);
        }
    }

    fn batch_is_due(&self) -> bool {
        let shows_every_step = self.goal == Goal::Play && self.speed.is_watchable();
        shows_every_step || self.goal == Goal::Rest || self.last_sent.elapsed() >= BATCH_INTERVAL
    }

    /// Sends a batch if there is room. Waiting for room would leave instructions unread, so on a
    /// full channel the news is kept for a later batch.
    fn send_batch(&mut self, outbox: &SyncSender<Batch>, wake: &Wake) {
        if outbox.try_send(self.batch()).is_ok() {
            self.has_news = false;
            self.last_sent = Instant::now();
            self.clear_events();
            wake();
        }
    }

    pub fn batch(&self) -> Batch {
        Batch {
            id: self.id,
            settled: self.goal == Goal::Rest,
            position: self.position(),
            reached: self.reached(),
            lanes: self.tracks.iter().map(Track::lane).collect(),
            profile: self.tracks[0].timeline.profile().clone(),
        }
    }

    fn clear_events(&mut self) {
        for track in &mut self.tracks {
            track.clear_events();
        }
    }

    /// The speed of the slowest search that is still going.
    fn steps_per_millisecond(&self) -> u64 {
        let running = self.tracks.iter().filter(|track| !track.is_over());
        let speeds = running.map(|track| track.search().algorithm().steps_per_millisecond);
        speeds.min().unwrap_or(1)
    }

    fn last_dead_end(&self) -> Option<u64> {
        self.tracks[0].search().last_dead_end()
    }

    /// The current step. A search that ended sooner stays at its own last step.
    fn position(&self) -> u64 {
        let positions = self.tracks.iter().map(|track| track.timeline.position());
        positions.max().unwrap_or(0)
    }

    /// The furthest step so far.
    fn reached(&self) -> u64 {
        let furthest = self.tracks.iter().map(|track| track.timeline.reached());
        furthest.max().unwrap_or(0)
    }

    fn is_over(&self) -> bool {
        self.tracks.iter().all(Track::is_over)
    }
}
