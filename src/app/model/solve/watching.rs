//! Runs: beginning them, dropping those that no longer fit the board, and getting back to a place in one.

use super::playback::{Plan, Playback};
use super::sources::{OpenTrace, SearchSource};
use crate::app::model::{Dialog, Message, Model, SearchSetup};
use crate::board::Candidate;
use crate::search::{Algorithm, BranchState};
use crate::store::{SavedRun, Tab};
use crate::worker::Stops;

impl Model {
    /// The current tab's run.
    pub fn playback(&self) -> Option<&Playback> {
        self.puzzle.runs.of(self.tab)
    }

    /// The trace that belongs to the clues on the board.
    pub fn trace(&self) -> Option<&OpenTrace> {
        self.trace
            .as_ref()
            .filter(|open| open.trace.clues() == self.clues())
    }

    /// The searches that the current tab runs.
    pub fn sources(&self) -> Vec<SearchSource> {
        self.plan(self.tab).sources
    }

    pub(crate) fn plan(&self, tab: Tab) -> Plan {
        let mut sources = SearchSource::all_in(tab, &self.settings, self.trace());
        if tab == Tab::Solve
            && self.steps().follows_short()
            && let Some(setup) = sources[0].setup()
            && setup.algorithm.reasons()
            && let Some(steps) = self.puzzle.analysis.short.found()
        {
            sources[0] = SearchSource::ShortProof(setup, steps.clone());
        }
        Plan {
            clues: self.clues().clone(),
            sources,
        }
    }

    /// Whether the main button pauses.
    pub fn is_playing(&self) -> bool {
        self.puzzle.proof.next_due.is_some() || self.playback().is_some_and(Playback::is_moving)
    }

    pub fn stops(&self) -> Stops {
        self.puzzle.runs.stops()
    }

    /// The run of a tab, which is begun if there is none. The caller is about to move the run, so the
    /// inspector goes back to showing the reasons of its steps.
    fn playback_in(&mut self, tab: Tab) -> &mut Playback {
        self.drop_stale_runs();
        self.puzzle.runs.inspected = None;
        let plan = self.plan(tab);
        self.puzzle
            .runs
            .begun(tab, || Playback::new(plan, self.settings.speed, &self.wake))
    }

    pub(crate) fn playback_mut(&mut self) -> &mut Playback {
        self.playback_in(self.tab)
    }

    /// Takes off the board any run whose clues or algorithms have been changed.
    pub(crate) fn drop_stale_runs(&mut self) {
        for tab in [Tab::Solve, Tab::Compare] {
            let plan = self.plan(tab);
            self.puzzle.runs.keep_to(tab, &plan);
            if !self.may_search() {
                self.puzzle.runs.park(tab);
            }
        }
        if self.lacks_short_proof() {
            self.puzzle.runs.park(Tab::Solve);
        }
    }

    /// Counts it as help if digits that the player has not found are on show, or have been.
    pub(crate) fn note_solver_seen(&mut self) {
        let has_run = self.playback().is_some_and(|it| it.run.position() > 0);
        // The inspector's list of steps appears unasked, so it counts only once play has begun.
        let lists_steps = self.is_reasoning() && self.widths().inspector.is_some();
        if has_run
            || self.shows_design_solution()
            || (lists_steps && self.game().sheet().is_begun())
        {
            self.solver_seen_on.insert(self.clues().clone());
        }
        if let Some(Dialog::Print(print)) = &self.dialog {
            let previewed = print.previewed_solutions().iter();
            self.solver_seen_on
                .extend(previewed.map(|puzzle| puzzle.sheet.clues()));
        }
        if !self.clues().is_blank() && self.solver_seen_on.contains(self.clues()) {
            self.puzzle.game.note_solver_seen();
        }
    }

    pub(crate) fn unveil(&mut self) {
        self.puzzle.is_unveiled = true;
        self.solver_seen_on.insert(self.clues().clone());
    }

    /// With none, Solve shows the trace.
    pub(crate) fn choose_algorithm(&mut self, algorithm: Option<Algorithm>) {
        if let Some(open) = &mut self.trace {
            open.is_watched = algorithm.is_none();
        }
        if let Some(algorithm) = algorithm {
            self.adjust(|settings| settings.watched.choose(algorithm));
        }
    }

    /// The step at which the current tab's run was reset, or edited away.
    pub fn parked_step(&self) -> Option<u64> {
        self.puzzle.runs.parked_step(self.tab, &self.plan(self.tab))
    }

    pub fn is_just_reset(&self) -> bool {
        self.puzzle.runs.is_just_reset(self.tab) && self.parked_step().is_some()
    }

    pub(crate) fn return_to_run(&mut self) {
        if let Some(step) = self.parked_step() {
            self.playback_mut().run.seek(step);
        }
    }

    /// The place in Solve's run, to be saved. There is none for a trace or a short proof.
    pub(crate) fn saved_run(&self) -> Option<SavedRun> {
        let playback = self.puzzle.runs.of(Tab::Solve)?;
        let step = playback.run.position();
        match playback.plan.sources[0] {
            SearchSource::Algorithm(setup) => Some(setup.saved_at(step)),
            SearchSource::ShortProof(..) | SearchSource::Trace(_) => None,
        }
    }

    pub(crate) fn restore_run(&mut self, saved: Option<&SavedRun>) {
        let Some((setup, step)) = saved.and_then(SearchSetup::from_saved) else {
            return;
        };
        self.adjust(|settings| settings.watched = setup);
        self.puzzle.analysis.steps = Default::default();
        if let Some(open) = &mut self.trace {
            open.is_watched = false;
        }
        self.playback_in(Tab::Solve).run.seek(step);
    }

    /// Shows a trace at its start. Its clues are on the board.
    pub(crate) fn watch_trace(&mut self, trace: OpenTrace) {
        self.trace = Some(trace);
        self.show_tab(Tab::Solve);
        self.playback_mut();
        self.messages.clear();
    }

    /// The first digit on the stack that no solution has, with the step that wrote it.
    pub fn first_wrong_digit(&self) -> Option<(Candidate, u64)> {
        let playback = self.puzzle.runs.of(Tab::Solve)?;
        let branch = playback.snapshot().stack[playback.first_wrong_row()?].in_hand()?;
        let BranchState::InHand { placed_at } = branch.state else {
            return None;
        };
        Some((branch.candidate, placed_at))
    }

    pub(crate) fn skip_waste(&mut self) {
        match self.first_wrong_digit() {
            Some((wrong, _)) => self.playback_mut().run.until_taken_back(wrong),
            None => self.say(Message::plain("No digit on the board is wrong.")),
        }
    }
}
