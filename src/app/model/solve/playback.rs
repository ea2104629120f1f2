//! One run, as the window shows it.

use std::ops::Range;
use std::time::{Duration, Instant};

use super::sources::SearchSource;
use crate::app::model::background::BackgroundResult;
use crate::board::{CellMap, CellSet};
use crate::search::{NoWholeTree, Snapshot, WholeTree};
use crate::variant::Board;
use crate::worker::{Died, Length, Run, Speed, Wake};

/// How far a cell's glow moves towards the latest batch. It is slow enough never to flash.
const GLOW_RATE: f32 = 0.15;
/// The fewest steps that the timeline zooms in to.
const NARROWEST_WINDOW: f64 = 20.0;
/// A seek that takes longer than this is shown as work in progress.
const QUICK_SEEK: Duration = Duration::from_millis(300);

/// All that decides what a run does.
#[derive(Clone, PartialEq)]
pub struct Plan {
    pub clues: Board,
    /// One for each lane.
    pub sources: Vec<SearchSource>,
}

pub struct Playback {
    pub plan: Plan,
    pub run: Run,
    /// For each search and cell, how much of the recent past was a dead end there, from 0 to 1.
    pub glow: Vec<CellMap<f32>>,
    /// The first search's, once it has been asked for.
    pub whole_tree: BackgroundResult<Result<WholeTree, NoWholeTree>>,
    /// The steps that the timeline is zoomed in to.
    window: Option<Range<u64>>,
    seeking_since: Option<Instant>,
    /// The steps of a failed branch that is being replayed, and the step that was left for it.
    detour: Option<(Range<u64>, u64)>,
}

/// How long a run will go on at its speed.
pub enum TimeLeft {
    About(Duration),
    MoreThan(Duration),
}

impl Playback {
    pub fn new(plan: Plan, speed: Speed, wake: &Wake) -> Self {
        let searches = plan
            .sources
            .iter()
            .map(|source| source.search(&plan.clues))
            .collect();
        Self {
            glow: vec![CellMap::all(0.0); plan.sources.len()],
            run: Run::new(searches, speed, wake),
            plan,
            whole_tree: BackgroundResult::NotAsked,
            window: None,
            seeking_since: None,
            detour: None,
        }
    }

    /// The first search's board. In Solve it is the only one.
    pub fn snapshot(&self) -> &Snapshot {
        &self.run.batch().lanes[0].snapshot
    }

    /// The first row of the search's stack that no solution has.
    pub fn first_wrong_row(&self) -> Option<usize> {
        self.run.batch().lanes[0].first_wrong_row
    }

    /// Whether steps go by faster than they can be shown one by one.
    pub fn is_too_fast(&self, speed: Speed) -> bool {
        let is_fast_play = self.run.is_playing() && !speed.is_watchable();
        is_fast_play || self.run.is_finishing() || self.is_seeking_far()
    }

    pub fn is_seeking(&self) -> bool {
        !self.run.is_settled() && !self.run.is_playing()
    }

    /// Whether the step asked for is so far off that getting there is like playing at full speed.
    pub fn is_seeking_far(&self) -> bool {
        let is_ahead = self.run.position() > self.run.batch().reached;
        is_ahead
            && self
                .seeking_since
                .is_some_and(|since| since.elapsed() > QUICK_SEEK)
    }

    /// Whether the main button pauses.
    pub fn is_moving(&self) -> bool {
        self.run.is_playing() || self.is_seeking_far()
    }

    pub fn play_or_pause(&mut self) {
        if self.is_seeking_far() {
            self.run.seek(self.run.batch().position);
        } else if self.run.is_playing() {
            self.run.pause();
        } else {
            if self.run.is_over() {
                self.run.seek(0);
            }
            self.run.play();
        }
    }

    /// Plays the steps of a failed branch again.
    pub fn replay(&mut self, steps: Range<u64>) {
        let from = self.replayed_from().unwrap_or(self.run.position());
        self.run.replay(steps.start - 1, steps.end - 1);
        self.detour = Some((steps.start - 1..steps.end, from));
    }

    /// The step that was left, while a failed branch is being replayed.
    pub fn replayed_from(&self) -> Option<u64> {
        let (steps, from) = self.detour.as_ref()?;
        let position = self.run.position();
        (steps.contains(&position) && position != *from).then_some(*from)
    }

    pub fn go_to(&mut self, step: u64) {
        self.detour = None;
        self.run.seek(step);
    }

    pub fn step_by(&mut self, steps: i64) {
        self.run
            .seek(self.run.position().saturating_add_signed(steps));
    }

    /// None when it goes at full speed, or its length is not known yet.
    pub fn time_left(&self, speed: Speed) -> Option<TimeLeft> {
        if self.run.is_finishing() {
            return None;
        }
        let rate = speed.steps_per_second()?;
        let batch = self.run.batch();
        let until =
            |end: u64| Duration::from_secs_f64(end.saturating_sub(batch.position) as f64 / rate);
        match batch.length {
            Length::Unknown => None,
            Length::Exactly(steps) => Some(TimeLeft::About(until(steps))),
            Length::MoreThan(steps) => Some(TimeLeft::MoreThan(until(steps))),
        }
    }

    /// The number of steps in the whole run, once that is known.
    pub fn known_length(&self) -> Option<u64> {
        match self.run.batch().length {
            Length::Exactly(steps) => Some(steps),
            Length::Unknown | Length::MoreThan(_) => None,
        }
    }

    /// The steps that the timeline shows.
    pub fn window(&self) -> Range<u64> {
        self.window
            .clone()
            .unwrap_or(0..self.run.batch().reached.max(1))
    }

    pub fn is_zoomed(&self) -> bool {
        self.window.is_some()
    }

    /// Magnifies the timeline by a factor, about the step on show.
    pub fn zoom(&mut self, factor: f64) {
        let Range { start, end } = self.window();
        let width = (end - start) as f64;
        let position = self.run.batch().position;
        let share = position.saturating_sub(start) as f64 / width;
        self.place_window(
            (width / factor).max(NARROWEST_WINDOW).round() as u64,
            share.min(1.0),
        );
    }

    /// Shows this many steps, with the step on show this share of the way along.
    fn place_window(&mut self, width: u64, share: f64) {
        let batch = self.run.batch();
        self.window = batch
            .reached
            .checked_sub(width)
            .filter(|&spare| spare > 0)
            .map(|spare| {
                let start = batch
                    .position
                    .saturating_sub((width as f64 * share).round() as u64)
                    .min(spare);
                start..start + width
            });
        self.run.set_window(self.window.clone());
    }

    pub(super) fn ask_for_whole_tree(&mut self, wake: &Wake) {
        let (source, clues) = (self.plan.sources[0].clone(), self.plan.clues.clone());
        (self.whole_tree).ask(wake, move |watch| {
            WholeTree::of(source.search(&clues), watch)
        });
    }

    pub(super) fn poll(&mut self) -> Result<(), Died> {
        self.whole_tree.poll()?;
        self.run.poll(|batch| {
            for (glow, lane) in self.glow.iter_mut().zip(&batch.lanes) {
                let dead_ends: CellSet = lane.events.iter().map(|event| event.dead_ends).collect();
                for cell in self.plan.clues.cells() {
                    glow[cell] += (f32::from(dead_ends.contains(cell)) - glow[cell]) * GLOW_RATE;
                }
            }
        })?;
        self.seeking_since = self
            .is_seeking()
            .then(|| self.seeking_since.unwrap_or_else(Instant::now));

        // A zoomed timeline turns its page when the run leaves it.
        let position = self.run.batch().position;
        if let Some(Range { start, end }) = self.window
            && !(start..=end).contains(&position)
        {
            self.place_window(end - start, if position > end { 0.1 } else { 0.9 });
        }
        Ok(())
    }
}
