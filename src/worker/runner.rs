//! The worker's end of a run. It works in short slices, and reads its instructions between them.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender};
use std::time::{Duration, Instant};

use super::batch::{Outlook, Report};
use super::tracks::Tracks;
use super::{Batch, Length, Speed, StoppedBy, Stops, Wake};
use crate::board::Candidate;
use crate::search::Search;

/// The longest that the worker goes on before it looks for instructions.
const SLICE: Duration = Duration::from_millis(4);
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
    SetStops(Stops),
    SetWindow(Option<Range<u64>>),
    Quit,
}

/// What the worker is working towards.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    /// Nothing, until the next instruction.
    Rest,
    /// The end or a stop, at the chosen speed.
    Play,
    /// The end or a stop, at full speed.
    Finish,
    /// Step `from` at full speed, and then step `to` at the chosen speed.
    Replay { from: u64, to: u64 },
    /// The step that takes this digit back, at full speed.
    TakeBack(Candidate),
    /// This step.
    Reach(u64),
    /// The first dead end after this step.
    DeadEndAfter(u64),
    /// The last dead end before this step, or else the start.
    DeadEndBefore(u64),
}

/// What the window has yet to be told, from least to most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum News {
    None,
    /// More is known of the steps ahead.
    Outlook,
    /// The profiles cover other steps, as the window asked.
    Zoom,
    /// The step or the goal has changed.
    Batch,
}

pub struct Runner {
    tracks: Tracks,
    /// It is set once an instruction has come that a slow step must not hold up.
    interrupt: Arc<AtomicBool>,
    /// The id that came with the goal.
    id: u64,
    goal: Goal,
    speed: Speed,
    stops: Stops,
    stopped_by: Option<StoppedBy>,
    /// Play is paced from this time, at which `start_step` was due.
    start_time: Instant,
    start_step: u64,
    news: News,
    last_sent: Instant,
}

impl Runner {
    pub fn new(searches: Vec<Search>, speed: Speed, interrupt: Arc<AtomicBool>) -> Self {
        let now = Instant::now();
        Self {
            tracks: Tracks::new(searches),
            interrupt,
            id: 0,
            goal: Goal::Rest,
            speed,
            stops: Stops::default(),
            stopped_by: None,
            start_time: now,
            start_step: 0,
            news: News::None,
            last_sent: now,
        }
    }

    /// The worker's main loop. It ends when it is told to, or when the window is gone.
    pub fn serve(mut self, inbox: Receiver<Instruction>, outbox: SyncSender<Report>, wake: &Wake) {
        loop {
            // Of several goals or windows that have piled up, only the last is begun.
            let mut new_start = None;
            let mut new_window = None;
            for instruction in self.wait_for_instructions(&inbox) {
                match instruction {
                    Instruction::Pursue { id, from, goal } => {
                        self.id = id;
                        self.goal = goal;
                        new_start = Some(from);
                    }
                    Instruction::SetSpeed(speed) => {
                        self.speed = speed;
                        self.pace_from(self.tracks.position());
                    }
                    Instruction::SetStops(stops) => self.stops = stops,
                    Instruction::SetWindow(window) => new_window = Some(window),
                    Instruction::Quit => return,
                }
            }
            if let Some(from) = new_start {
                self.begin(from);
            }
            if let Some(window) = new_window {
                self.tracks.set_window(window);
                self.news = self.news.max(News::Zoom);
            }
            self.work_one_slice();
            self.refine_profiles();
            if self.report_is_due() {
                self.report(&outbox, wake);
            }
            self.look_ahead();
        }
    }

    /// Sleeps until an instruction comes or there is work to do, and returns all that have come.
    fn wait_for_instructions(&self, inbox: &Receiver<Instruction>) -> Vec<Instruction> {
        let received = match self.time_to_sleep() {
            Some(time) => inbox.recv_timeout(time),
            None => inbox.recv().map_err(RecvTimeoutError::from),
        };
        let mut instructions = match received {
            Ok(instruction) => vec![instruction],
            Err(RecvTimeoutError::Timeout) => Vec::new(),
            Err(RecvTimeoutError::Disconnected) => vec![Instruction::Quit],
        };
        self.interrupt.store(false, Ordering::SeqCst);
        instructions.extend(inbox.try_iter());
        instructions
    }

    /// How long there is nothing at all to do. `None` is until the next instruction.
    fn time_to_sleep(&self) -> Option<Duration> {
        if self.tracks.length() == Length::Unknown || self.tracks.needs_refining() {
            Some(Duration::ZERO)
        } else if self.news == News::None {
            self.idle_time()
        } else {
            // The report is not due yet, or met a full channel.
            Some(self.spare_slice())
        }
    }

    /// How long the goal needs no work. `None` is until the next instruction.
    fn idle_time(&self) -> Option<Duration> {
        let position = self.tracks.position();
        match (self.goal, self.speed.steps_per_second()) {
            (Goal::Rest, _) => None,
            (Goal::Replay { from, .. }, _) if position < from => Some(Duration::ZERO),
            (Goal::Play | Goal::Replay { .. }, Some(rate)) => {
                // At a high rate, it waits until a whole slice of steps is due.
                let slice_of_steps = (rate * SLICE.as_secs_f64()) as u64;
                let steps = (position + 1 + slice_of_steps).saturating_sub(self.start_step);
                let due = Duration::from_secs_f64(steps as f64 / rate);
                Some(due.saturating_sub(self.start_time.elapsed()))
            }
            _ => Some(Duration::ZERO),
        }
    }

    /// The idle time, up to a slice.
    fn spare_slice(&self) -> Duration {
        self.idle_time().map_or(SLICE, |idle| idle.min(SLICE))
    }

    /// Starts on a new goal from the step that the window shows.
    fn begin(&mut self, from: u64) {
        // A seek ends at the same step wherever it starts.
        if !matches!(self.goal, Goal::Reach(_)) {
            self.go_to(from.min(self.tracks.explored()));
        }
        self.tracks.clear_events();
        self.stopped_by = None;
        self.news = News::Batch;
        // Play takes its first step at once, but a replay first shows where it starts.
        let position = self.tracks.position();
        match self.goal {
            Goal::Play => self.pace_from(position + 1),
            _ => self.pace_from(position),
        }
    }

    /// Makes `step` due now, and those after it at the chosen speed.
    fn pace_from(&mut self, step: u64) {
        self.start_time = Instant::now();
        self.start_step = step;
    }

    /// The step that play should have come to by now.
    fn step_due(&self) -> u64 {
        let Some(rate) = self.speed.steps_per_second() else {
            return u64::MAX;
        };
        let steps = self.start_time.elapsed().as_secs_f64() * rate;
        self.start_step + steps as u64
    }

    fn work_one_slice(&mut self) {
        let deadline = Instant::now() + SLICE;
        let is_done = match self.goal {
            Goal::Rest => return,
            Goal::Play => self.play_towards(self.step_due(), deadline),
            Goal::Finish => self.play_towards(u64::MAX, deadline),
            Goal::Replay { from, to } => self.replay(from, to, deadline),
            Goal::TakeBack(digit) => {
                let stops = Stops {
                    taken_back: Some(digit),
                    ..Stops::default()
                };
                self.approach_with_stops(u64::MAX, stops, deadline);
                self.stopped_by.is_some()
            }
            Goal::Reach(step) => self.approach(step, deadline),
            Goal::DeadEndAfter(step) => self.approach_dead_end_after(step, deadline),
            Goal::DeadEndBefore(step) => self.approach_dead_end_before(step, deadline),
        };
        if is_done || self.tracks.is_over() {
            self.goal = Goal::Rest;
            self.news = News::Batch;
        }
        self.tracks.update_times();
    }

    /// Goes towards a step until time is up. Returns whether a stop or a fault ended that.
    fn play_towards(&mut self, step: u64, deadline: Instant) -> bool {
        let fault = self.tracks.next_fault();
        let last = fault.map_or(step, |fault| fault.step.min(step));
        if self.stops == Stops::default() {
            self.approach(last, deadline);
        } else {
            self.approach_with_stops(last, self.stops, deadline);
        }
        if let Some(fault) = fault
            && fault.step == self.tracks.position()
        {
            self.stopped_by = Some(fault.cause);
        }
        self.stopped_by.is_some()
    }

    /// Goes on with a replay until time is up. Returns whether it is complete.
    fn replay(&mut self, from: u64, to: u64, deadline: Instant) -> bool {
        if self.tracks.position() < from {
            self.approach(from, deadline);
            self.pace_from(from);
        } else {
            self.approach(self.step_due().min(to), deadline);
        }
        self.tracks.position() == to
    }

    /// Goes towards a step until time is up. Returns whether it got there.
    fn approach(&mut self, step: u64, deadline: Instant) -> bool {
        self.go_to(step.min(self.tracks.explored()));
        while let Some(next) = self.next_stage(step, deadline) {
            self.go_to(next);
        }
        self.tracks.position() == step
    }

    /// Goes towards a later step until time is up or a stop is met. It looks at every step, so it
    /// cannot jump over those that are explored.
    fn approach_with_stops(&mut self, step: u64, stops: Stops, deadline: Instant) {
        while let Some(next) = self.next_stage(step, deadline) {
            if let Some(stop) = stops.first_after(self.tracks.first(), next) {
                self.go_to(stop.step);
                self.stopped_by = Some(stop.cause);
                return;
            }
            self.go_to(next);
        }
    }

    /// How far to go towards `step` before the next look at the clock, if there is more to do.
    fn next_stage(&mut self, step: u64, deadline: Instant) -> Option<u64> {
        let position = self.tracks.position();
        if position >= step || self.tracks.is_over() || Instant::now() >= deadline {
            return None;
        }
        let next = step.min(position + self.tracks.steps_per_millisecond());
        self.think().then_some(next)
    }

    /// Works out the next step, which may be slow. Returns false if that was interrupted.
    fn think(&mut self) -> bool {
        self.tracks
            .think(&|| !self.interrupt.load(Ordering::SeqCst))
    }

    /// Goes towards the first dead end after `step` until time is up. Returns whether it got there.
    fn approach_dead_end_after(&mut self, step: u64, deadline: Instant) -> bool {
        while self.think() {
            self.go_to(self.tracks.position() + 1);
            let last_dead_end = self.tracks.first().last_dead_end();
            if last_dead_end.is_some_and(|dead_end| dead_end > step) {
                return true;
            }
            if self.tracks.is_over() || Instant::now() >= deadline {
                break;
            }
        }
        false
    }

    /// Goes towards the last dead end before `step`, or the start. Returns whether it got there.
    fn approach_dead_end_before(&mut self, step: u64, deadline: Instant) -> bool {
        self.go_to(step.saturating_sub(1).min(self.tracks.explored()));
        self.approach(self.tracks.first().last_dead_end().unwrap_or(0), deadline)
    }

    fn go_to(&mut self, step: u64) {
        if step != self.tracks.position() {
            self.news = News::Batch;
        }
        self.tracks.go_to(step);
    }

    /// Spends up to a slice on the detail that the window's profiles lack.
    fn refine_profiles(&mut self) {
        if self.tracks.needs_refining() {
            self.tracks.refine(Instant::now() + SLICE);
            self.news = self.news.max(News::Outlook);
        }
    }

    /// Spends the idle time on finding where the run ends.
    fn look_ahead(&mut self) {
        let spare = self.spare_slice();
        if self.tracks.length() == Length::Unknown && !spare.is_zero() {
            let go_on = || !self.interrupt.load(Ordering::SeqCst);
            self.tracks.look_ahead(spare, &go_on);
            self.news = self.news.max(News::Outlook);
        }
    }

    fn report_is_due(&self) -> bool {
        let is_paced = matches!(self.goal, Goal::Play | Goal::Replay { .. });
        let shows_every_step = is_paced && self.speed.is_watchable();
        match self.news {
            News::None => false,
            News::Zoom => true,
            News::Batch if shows_every_step || self.goal == Goal::Rest => true,
            News::Batch | News::Outlook => self.last_sent.elapsed() >= BATCH_INTERVAL,
        }
    }

    /// Sends the news if there is room. Waiting for room would leave instructions unread, so on a
    /// full channel the news is kept for later.
    fn report(&mut self, outbox: &SyncSender<Report>, wake: &Wake) {
        let report = if self.news == News::Batch {
            Report::Batch(self.batch())
        } else {
            Report::Outlook(self.outlook())
        };
        let is_sent = outbox.try_send(report).is_ok();
        self.last_sent = Instant::now();
        if is_sent {
            self.news = News::None;
            self.tracks.clear_events();
            wake();
        }
    }

    pub fn batch(&mut self) -> Batch {
        Batch {
            id: self.id,
            settled: self.goal == Goal::Rest,
            position: self.tracks.position(),
            reached: self.tracks.reached(),
            length: self.tracks.length(),
            stopped_by: self.stopped_by,
            lanes: self.tracks.lanes(),
        }
    }

    fn outlook(&self) -> Outlook {
        Outlook {
            reached: self.tracks.reached(),
            length: self.tracks.length(),
            profiles: self.tracks.profiles(),
        }
    }
}
