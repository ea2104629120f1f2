//! The run in Solve, and the race in Compare.

use crate::board::Cell;
use crate::search::{Search, Snapshot};
use crate::store::Tab;
use crate::worker::{Died, Run, Speed, Wake};

/// How far a cell's glow moves towards the latest batch. It is slow enough never to flash.
const GLOW_RATE: f32 = 0.15;

#[derive(Default)]
pub struct Runs {
    solve: Option<Playback>,
    race: Option<Playback>,
}

/// A run, as the window shows it.
pub struct Playback {
    pub run: Run,
    /// For each search and cell, how much of the recent past was a dead end there, from 0 to 1.
    pub glow: Vec<[f32; 81]>,
}

impl Runs {
    pub fn of(&self, tab: Tab) -> Option<&Playback> {
        match tab {
            Tab::Solve => self.solve.as_ref(),
            Tab::Compare => self.race.as_ref(),
            Tab::Play => None,
        }
    }

    fn slot(&mut self, tab: Tab) -> &mut Option<Playback> {
        if tab == Tab::Compare {
            &mut self.race
        } else {
            &mut self.solve
        }
    }

    /// A tab's run, which is begun if there is none.
    pub fn begun(&mut self, tab: Tab, begin: impl FnOnce() -> Playback) -> &mut Run {
        &mut self.slot(tab).get_or_insert_with(begin).run
    }

    pub fn reset(&mut self, tab: Tab) {
        *self.slot(tab) = None;
    }

    fn each(&mut self) -> impl Iterator<Item = &mut Run> {
        let playbacks = self.solve.iter_mut().chain(&mut self.race);
        playbacks.map(|playback| &mut playback.run)
    }

    pub fn pause(&mut self) {
        for run in self.each().filter(|run| run.is_playing()) {
            run.pause();
        }
    }

    pub fn set_speed(&mut self, speed: Speed) {
        for run in self.each() {
            run.set_speed(speed);
        }
    }

    /// Takes in what the workers have sent. A run whose worker has died is dropped.
    pub fn poll(&mut self) -> Result<(), Died> {
        for slot in [&mut self.solve, &mut self.race] {
            if let Some(playback) = slot
                && playback.poll().is_err()
            {
                *slot = None;
                return Err(Died);
            }
        }
        Ok(())
    }

    /// Whether a worker is on its way to a step.
    pub fn is_busy(&self) -> bool {
        let mut playbacks = self.solve.iter().chain(&self.race);
        playbacks.any(|Playback { run, .. }| !run.is_settled() && !run.is_playing())
    }
}

impl Playback {
    pub fn new(searches: Vec<Search>, speed: Speed, wake: &Wake) -> Self {
        Self {
            glow: vec![[0.0; 81]; searches.len()],
            run: Run::new(searches, speed, wake),
        }
    }

    /// The first search's board. In Solve it is the only one.
    pub fn snapshot(&self) -> &Snapshot {
        &self.run.batch().lanes[0].snapshot
    }

    /// Whether steps go by faster than they can be shown one by one.
    pub fn is_too_fast(&self, speed: Speed) -> bool {
        self.run.is_finishing() || (self.run.is_playing() && !speed.is_watchable())
    }

    fn poll(&mut self) -> Result<(), Died> {
        self.run.poll(|batch| {
            for (glow, lane) in self.glow.iter_mut().zip(&batch.lanes) {
                for (glow, cell) in glow.iter_mut().zip(Cell::all()) {
                    let was_dead_end = lane
                        .events
                        .iter()
                        .any(|event| event.dead_ends.contains(cell));
                    *glow += (f32::from(was_dead_end) - *glow) * GLOW_RATE;
                }
            }
        })
    }
}
