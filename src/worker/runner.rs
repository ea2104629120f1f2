//! The worker's end of a run. It works in short slices, and reads its commands between them.

use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender};
use std::time::{Duration, Instant};

use super::{Batch, Event, Lane, Speed, Wake};
use crate::search::{Search, Stopwatch, Timeline};

const SLICE: Duration = Duration::from_millis(4);
/// The time between batches when single steps cannot be followed. Any faster would only flicker.
const CALM_FRAME: Duration = Duration::from_millis(80);
const RECENT_EVENTS: u64 = 12;

pub enum Command {
    /// Go to step `from`, and on from there towards the goal.
    Aim {
        id: u64,
        from: u64,
        goal: Goal,
    },
    Speed(Speed),
    Quit,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    Rest,
    Play,
    Finish,
    Reach(u64),
    DeadEndAfter(u64),
    DeadEndBefore(u64),
}

struct Track {
    timeline: Timeline,
    events: Vec<Event>,
    stopwatch: Option<Stopwatch>,
    time: Duration,
}

pub struct Runner {
    tracks: Vec<Track>,
    id: u64,
    goal: Goal,
    speed: Speed,
    /// When play began, and at which step.
    began: (Instant, u64),
    /// Whether the window has yet to be told of a change.
    unsent: bool,
    sent_at: Instant,
}

impl Runner {
    pub fn new(searches: Vec<Search>, speed: Speed) -> Self {
        let is_race = searches.len() > 1;
        let track = |search: Search| Track {
            stopwatch: is_race.then(|| Stopwatch::new(search.clone())),
            timeline: Timeline::new(search),
            events: Vec::new(),
            time: Duration::ZERO,
        };
        let (tracks, now) = (searches.into_iter().map(track).collect(), Instant::now());
        Self {
            tracks,
            id: 0,
            goal: Goal::Rest,
            speed,
            began: (now, 0),
            unsent: false,
            sent_at: now,
        }
    }

    pub fn serve(mut self, inbox: Receiver<Command>, outbox: SyncSender<Batch>, wake: &Wake) {
        loop {
            let first = match self.idle_time() {
                Some(time) => inbox.recv_timeout(time),
                None => inbox.recv().map_err(RecvTimeoutError::from),
            };
            if matches!(first, Err(RecvTimeoutError::Disconnected)) {
                return;
            }
            let mut start = None;
            for command in first.into_iter().chain(inbox.try_iter()) {
                match command {
                    Command::Aim { id, from, goal } => {
                        (self.id, self.goal, start) = (id, goal, Some(from))
                    }
                    Command::Speed(speed) => self.speed = speed,
                    Command::Quit => return,
                }
            }
            if let Some(from) = start {
                self.begin(from);
            }
            self.work();
            // A full channel is never waited on, where a command would go unread. The batch is tried again.
            if self.unsent && self.batch_is_due() && outbox.try_send(self.batch()).is_ok() {
                (self.unsent, self.sent_at) = (false, Instant::now());
                self.tracks
                    .iter_mut()
                    .for_each(|track| track.events.clear());
                wake();
            }
        }
    }

    fn begin(&mut self, from: u64) {
        if !matches!(self.goal, Goal::Reach(_)) {
            self.go_to(from.min(self.reached()));
        }
        self.tracks
            .iter_mut()
            .for_each(|track| track.events.clear());
        (self.began, self.unsent) = ((Instant::now(), self.position()), true);
    }

    /// How long there is nothing to do. `None` is until the next command.
    fn idle_time(&self) -> Option<Duration> {
        match (self.goal, self.speed.rate()) {
            (Goal::Rest, _) => self.unsent.then_some(SLICE),
            (Goal::Play, Some(rate)) => {
                // With many steps a second, a slice's worth are let build up.
                let next = self.position() - self.began.1 + rate / 250;
                Some(
                    Duration::from_secs_f64(next as f64 / rate as f64)
                        .saturating_sub(self.began.0.elapsed()),
                )
            }
            _ => Some(Duration::ZERO),
        }
    }

    fn batch_is_due(&self) -> bool {
        let watchable = self.goal == Goal::Play && self.speed.is_watchable();
        watchable || self.goal == Goal::Rest || self.sent_at.elapsed() >= CALM_FRAME
    }

    /// One slice of work towards the goal.
    fn work(&mut self) {
        let deadline = Instant::now() + SLICE;
        let done = match (self.goal, self.speed.rate()) {
            (Goal::Rest, _) => return,
            (Goal::Play, Some(rate)) => {
                // The first step is due at once.
                let due =
                    self.began.1 + 1 + (self.began.0.elapsed().as_secs_f64() * rate as f64) as u64;
                self.approach(due, deadline);
                false
            }
            (Goal::Play | Goal::Finish, _) => self.approach(u64::MAX, deadline),
            (Goal::Reach(step), _) => self.approach(step, deadline),
            (Goal::DeadEndAfter(step), _) => loop {
                self.go_to(self.position() + 1);
                let found = self
                    .lead()
                    .last_dead_end()
                    .is_some_and(|dead_end| dead_end > step);
                if found || self.is_over() || Instant::now() >= deadline {
                    break found;
                }
            },
            (Goal::DeadEndBefore(step), _) => {
                self.go_to(step.saturating_sub(1).min(self.reached()));
                self.approach(self.lead().last_dead_end().unwrap_or(0), deadline)
            }
        };
        if done || self.is_over() {
            (self.goal, self.unsent) = (Goal::Rest, true);
        }
        for track in &mut self.tracks {
            track.time = track.stopwatch.as_mut().map_or(Duration::ZERO, |watch| {
                watch.read(track.timeline.position())
            });
        }
    }

    /// Goes towards a step until time is up. Returns whether it got there.
    fn approach(&mut self, step: u64, deadline: Instant) -> bool {
        self.go_to(step.min(self.reached()));
        while self.position() < step && !self.is_over() && Instant::now() < deadline {
            let running = self
                .tracks
                .iter()
                .map(|track| track.timeline.search())
                .filter(|search| search.outcome().is_none());
            let grain = running
                .map(|search| search.algorithm().grain)
                .min()
                .unwrap_or(1);
            self.go_to(step.min(self.position() + grain));
        }
        self.position() == step
    }

    fn go_to(&mut self, step: u64) {
        self.unsent |= step != self.position();
        for Track {
            timeline, events, ..
        } in &mut self.tracks
        {
            // The last few steps forward are taken one by one, to be reported.
            let (from, start) = (timeline.position(), step.saturating_sub(RECENT_EVENTS));
            timeline.seek(step.min(from).max(start));
            if timeline.position() != from {
                events.clear();
            }
            while timeline.position() < step && timeline.search().outcome().is_none() {
                timeline.seek(timeline.position() + 1);
                let search = timeline.search();
                events.extend(search.last_step().map(|step| Event {
                    step,
                    dead_ends: search.dead_ends(),
                }));
            }
            events.drain(..events.len().saturating_sub(RECENT_EVENTS as usize));
        }
    }

    fn lead(&self) -> &Search {
        self.tracks[0].timeline.search()
    }

    fn position(&self) -> u64 {
        self.tracks
            .iter()
            .map(|track| track.timeline.position())
            .max()
            .unwrap_or(0)
    }

    fn reached(&self) -> u64 {
        self.tracks
            .iter()
            .map(|track| track.timeline.reached())
            .max()
            .unwrap_or(0)
    }

    fn is_over(&self) -> bool {
        self.tracks
            .iter()
            .all(|track| track.timeline.search().outcome().is_some())
    }

    pub fn batch(&self) -> Batch {
        let lane = |track: &Track| Lane {
            snapshot: track.timeline.search().snapshot(),
            events: track.events.clone(),
            time: track.time,
        };
        Batch {
            id: self.id,
            settled: self.goal == Goal::Rest,
            position: self.position(),
            reached: self.reached(),
            lanes: self.tracks.iter().map(lane).collect(),
            profile: self.tracks[0].timeline.profile().clone(),
        }
    }
}
