//! Runs and races.

use super::{Entrant, Message, Model, Settings, Tab, Transport};
use crate::board::Cell;
use crate::search::Snapshot;
use crate::worker::{Died, Run, Speed};

pub struct Watch {
    pub run: Run,
    /// For each search and cell, how much of the recent past was a dead end there, from 0 to 1.
    /// It changes gradually, so that a fast run can be shown without flashing.
    pub glow: Vec<[f32; 81]>,
}

impl Watch {
    pub fn snapshot(&self) -> &Snapshot {
        &self.run.batch().lanes[0].snapshot
    }

    /// Whether steps go by faster than they can be shown one by one.
    pub fn is_blurred(&self, speed: Speed) -> bool {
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
    pub fn watch(&self) -> Option<&Watch> {
        match self.tab {
            Tab::Solve => self.solving.as_ref(),
            Tab::Compare => self.racing.as_ref(),
            Tab::Play => None,
        }
    }

    pub(super) fn watch_slot(&mut self) -> &mut Option<Watch> {
        if self.tab == Tab::Compare {
            &mut self.racing
        } else {
            &mut self.solving
        }
    }

    pub fn entrants(&self) -> &[Entrant] {
        if self.tab == Tab::Compare {
            &self.settings.racers
        } else {
            std::slice::from_ref(&self.settings.watched)
        }
    }

    /// The current tab's run, begun if there is none.
    fn run(&mut self) -> &mut Run {
        let watch = self.watch_slot().take().unwrap_or_else(|| {
            let searches = self
                .entrants()
                .iter()
                .map(|entrant| entrant.search(&self.analysis.clues))
                .collect();
            Watch {
                run: Run::new(searches, self.settings.speed, &self.wake),
                glow: vec![[0.0; 81]; self.entrants().len()],
            }
        });
        &mut self.watch_slot().insert(watch).run
    }

    pub(super) fn transport(&mut self, transport: Transport) {
        let run = self.watch().map(|watch| &watch.run);
        let (position, over) = (run.map_or(0, Run::position), run.is_some_and(Run::is_over));
        match transport {
            _ if self.tab == Tab::Play => {}
            Transport::Toggle if run.is_some_and(Run::is_playing) => self.run().pause(),
            Transport::Toggle => {
                if over {
                    self.run().seek(0);
                }
                self.run().play();
            }
            Transport::Step | Transport::Finish | Transport::NextDeadEnd if over => {}
            Transport::Step => self.run().seek(position.saturating_add(1)),
            Transport::Finish => self.run().finish(),
            Transport::NextDeadEnd => self.run().next_dead_end(),
            Transport::Back | Transport::PreviousDeadEnd if position == 0 => {}
            Transport::Back => self.run().seek(position - 1),
            Transport::PreviousDeadEnd => self.run().previous_dead_end(),
            Transport::Seek(step) => self.run().seek(step),
            Transport::Reset => *self.watch_slot() = None,
            Transport::Faster(notches) => {
                let speed = Speed::from(self.settings.speed.notch().saturating_add_signed(notches));
                self.configure(Settings {
                    speed,
                    ..self.settings.clone()
                });
            }
        }
    }

    pub(super) fn poll_runs(&mut self) {
        for slot in [&mut self.solving, &mut self.racing] {
            if let Some(Err(died)) = slot.as_mut().map(Watch::poll) {
                (*slot, self.message) = (None, Some(Message::bad(died)));
            }
        }
    }
}
