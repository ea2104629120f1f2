//! Runs and races.

use super::{Message, Model, SearchSetup, Tab};
use crate::board::Cell;
use crate::search::Snapshot;
use crate::worker::{Died, Run, Speed};

pub struct Playback {
    pub run: Run,
    /// For each search and cell, how much of the recent past was a dead end there, from 0 to 1.
    /// It changes gradually, so that a fast run can be shown without flashing.
    pub glow: Vec<[f32; 81]>,
}

impl Playback {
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
                for cell in Cell::all() {
                    let hit = lane
                        .events
                        .iter()
                        .any(|event| event.dead_ends.contains(cell));
                    glow[cell.index()] += (f32::from(u8::from(hit)) - glow[cell.index()]) * 0.15;
                }
            }
        })
    }
}

impl Model {
    /// The current tab's run.
    pub fn playback(&self) -> Option<&Playback> {
        match self.tab {
            Tab::Solve => self.solving.as_ref(),
            Tab::Compare => self.racing.as_ref(),
            Tab::Play => None,
        }
    }

    pub(super) fn playback_slot(&mut self) -> &mut Option<Playback> {
        if self.tab == Tab::Compare {
            &mut self.racing
        } else {
            &mut self.solving
        }
    }

    pub fn setups(&self) -> &[SearchSetup] {
        if self.tab == Tab::Compare {
            &self.settings.racers
        } else {
            std::slice::from_ref(&self.settings.watched)
        }
    }

    /// The current tab's run, begun if there is none.
    pub(super) fn run(&mut self) -> &mut Run {
        let playback = self.playback_slot().take().unwrap_or_else(|| {
            let searches = self
                .setups()
                .iter()
                .map(|setup| setup.search(&self.analysis.clues))
                .collect();
            Playback {
                run: Run::new(searches, self.settings.speed, &self.wake),
                glow: vec![[0.0; 81]; self.setups().len()],
            }
        });
        &mut self.playback_slot().insert(playback).run
    }

    pub(super) fn play_or_pause(&mut self) {
        let run = self.run();
        if run.is_playing() {
            return run.pause();
        }
        if run.is_over() {
            run.seek(0);
        }
        run.play();
    }

    pub(super) fn step_by(&mut self, steps: i64) {
        let run = self.run();
        run.seek(run.position().saturating_add_signed(steps));
    }

    pub(super) fn poll_runs(&mut self) {
        for slot in [&mut self.solving, &mut self.racing] {
            if let Some(Err(died)) = slot.as_mut().map(Playback::poll) {
                (*slot, self.message) = (None, Some(Message::bad(died)));
            }
        }
    }
}
