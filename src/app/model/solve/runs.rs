//! The run in Solve, and the race in Compare.

use super::playback::{Plan, Playback};
use crate::app::model::TreeView;
use crate::board::Cell;
use crate::store::Tab;
use crate::worker::{Died, Run, Speed, Stops, Wake};

#[derive(Default)]
pub struct Runs {
    solve: Slot,
    race: Slot,
    /// Where the run in Solve is to stop by itself.
    stops: Stops,
    /// Whether the first wrong digit on the stack is marked.
    pub shows_waste: bool,
    /// The view of the search that the user has chosen.
    pub tree_view: Option<TreeView>,
    /// The cell that the user has selected since the run last moved, whose reasons are shown.
    pub inspected: Option<Cell>,
}

#[derive(Default)]
struct Slot {
    playback: Option<Playback>,
    parked: Option<Parked>,
}

/// The place in a run that has been taken off the board. A run is deterministic, so its plan and
/// its step are all that it takes to get back.
struct Parked {
    plan: Plan,
    step: u64,
    /// Whether Reset was the last thing done, so that Undo means this.
    is_just_reset: bool,
}

impl Slot {
    fn park(&mut self) {
        if let Some(playback) = self.playback.take()
            && playback.run.position() > 0
        {
            self.parked = Some(Parked {
                step: playback.run.position(),
                plan: playback.plan,
                is_just_reset: false,
            });
        }
    }
}

impl Runs {
    fn slot(&self, tab: Tab) -> Option<&Slot> {
        match tab {
            Tab::Solve => Some(&self.solve),
            Tab::Compare => Some(&self.race),
            Tab::Play | Tab::Design => None,
        }
    }

    fn slot_mut(&mut self, tab: Tab) -> &mut Slot {
        if tab == Tab::Compare {
            &mut self.race
        } else {
            &mut self.solve
        }
    }

    pub fn of(&self, tab: Tab) -> Option<&Playback> {
        self.slot(tab)?.playback.as_ref()
    }

    /// A tab's run, which is begun if there is none.
    pub fn begun(&mut self, tab: Tab, begin: impl FnOnce() -> Playback) -> &mut Playback {
        let stops = if tab == Tab::Compare {
            Stops::default()
        } else {
            self.stops
        };
        let slot = self.slot_mut(tab);
        slot.parked = None;
        slot.playback.get_or_insert_with(|| {
            let mut playback = begin();
            playback.run.set_stops(stops);
            playback
        })
    }

    pub fn reset(&mut self, tab: Tab) {
        let slot = self.slot_mut(tab);
        slot.park();
        if let Some(parked) = &mut slot.parked {
            parked.is_just_reset = true;
        }
    }

    pub fn park(&mut self, tab: Tab) {
        self.slot_mut(tab).park();
    }

    /// Takes a tab's run off the board if it is not of this plan.
    pub fn keep_to(&mut self, tab: Tab, plan: &Plan) {
        if self.of(tab).is_some_and(|playback| playback.plan != *plan) {
            self.slot_mut(tab).park();
        }
    }

    /// The step at which a run of this plan was taken off the board.
    pub fn parked_step(&self, tab: Tab, plan: &Plan) -> Option<u64> {
        let parked = self.slot(tab)?.parked.as_ref()?;
        (parked.plan == *plan).then_some(parked.step)
    }

    pub fn is_just_reset(&self, tab: Tab) -> bool {
        let parked = self.slot(tab).and_then(|slot| slot.parked.as_ref());
        parked.is_some_and(|parked| parked.is_just_reset)
    }

    /// Notes that something else has been done since a Reset.
    pub fn note_change(&mut self) {
        for parked in self.solve.parked.iter_mut().chain(&mut self.race.parked) {
            parked.is_just_reset = false;
        }
    }

    /// The view of the run in Solve: the chosen one, if the search has it.
    pub fn shown_tree_view(&self) -> Option<TreeView> {
        let Some(playback) = &self.solve.playback else {
            return Some(TreeView::Path);
        };
        let views = TreeView::all_of(playback.snapshot());
        let chosen = self.tree_view.filter(|view| views.contains(view));
        chosen.or(views.first().copied())
    }

    pub fn stops(&self) -> Stops {
        self.stops
    }

    pub fn set_stops(&mut self, stops: Stops) {
        self.stops = stops;
        if let Some(playback) = &mut self.solve.playback {
            playback.run.set_stops(stops);
        }
    }

    fn each(&mut self) -> impl Iterator<Item = &mut Run> {
        let playbacks = self
            .solve
            .playback
            .iter_mut()
            .chain(&mut self.race.playback);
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
    pub fn poll(&mut self, wake: &Wake) -> Result<(), Died> {
        if self.tree_view == Some(TreeView::Whole)
            && let Some(playback) = &mut self.solve.playback
        {
            playback.ask_for_whole_tree(wake);
        }
        for slot in [&mut self.solve, &mut self.race] {
            if let Some(playback) = &mut slot.playback
                && playback.poll().is_err()
            {
                slot.playback = None;
                return Err(Died);
            }
        }
        Ok(())
    }

    /// Whether a worker is on its way to a step, or a whole tree is being made.
    pub fn is_busy(&self) -> bool {
        self.solve
            .playback
            .iter()
            .chain(&self.race.playback)
            .any(|playback| playback.is_seeking() || playback.whole_tree.is_busy())
    }
}
