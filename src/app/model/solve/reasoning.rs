//! Following a person's reasoning: its lists of steps, and the lines of one step.

use std::sync::Arc;
use std::time::Duration;

use super::sources::SearchSource;
use super::steps::{Steps, StepsView};
use crate::app::model::{BackgroundResult, Model, Progress, SearchSetup};
use crate::draw::HintStage;
use crate::logic::{Deduction, Hint, Position};
use crate::store::Tab;
use crate::worker::Stops;

impl Model {
    /// Whether Solve is on show, with the algorithm that reasons.
    pub fn is_reasoning(&self) -> bool {
        let reasons = |setup: SearchSetup| setup.algorithm.reasons();
        self.tab == Tab::Solve
            && self.may_search()
            && self.sources()[0].setup().is_some_and(reasons)
    }

    pub fn steps(&self) -> &Steps {
        &self.puzzle.analysis.steps
    }

    /// The steps that the run in Solve takes.
    pub fn path(&self) -> &BackgroundResult<Arc<[Deduction]>> {
        if self.steps().follows_short() {
            &self.puzzle.analysis.short
        } else {
            &self.puzzle.analysis.easiest
        }
    }

    /// How the list on show is coming along, if it is not there yet.
    pub fn steps_progress(&self) -> Option<Progress> {
        match &self.steps().here {
            Some(here) => here.groups.progress(),
            None => self.path().progress(),
        }
    }

    /// Whether the run cannot begin, as its steps are still being planned.
    pub fn awaits_short_proof(&self) -> bool {
        self.tab == Tab::Solve && self.lacks_short_proof()
    }

    /// Whether Solve is set to follow a short proof that has not been found.
    pub(crate) fn lacks_short_proof(&self) -> bool {
        let source = &self.plan(Tab::Solve).sources[0];
        let awaits = matches!(source, SearchSource::Algorithm(setup) if setup.algorithm.reasons());
        awaits && self.steps().follows_short()
    }

    pub(crate) fn show_steps(&mut self, view: StepsView) {
        self.puzzle.analysis.steps.show(view);
        self.puzzle.analysis.allow_steps();
    }

    /// Asks for what the lists need, and keeps the proof's cursor on the step that the board shows. While
    /// lines are being played, returns the time until the next.
    pub(crate) fn follow_reasoning(&mut self) -> Option<Duration> {
        if self.is_reasoning() {
            self.find_steps();
        }
        let picked = self
            .puzzle
            .analysis
            .steps
            .here
            .as_ref()
            .and_then(|here| Some((here.picked()?, here.position.candidates())));
        let shown = match (self.tab, self.puzzle.hints.hint()) {
            (Tab::Play, Some((Hint::Step(step, candidates), HintStage::Reason))) => {
                Some((&**step, &**candidates))
            }
            _ if !self.is_reasoning() => None,
            // The list is of the position after the run's step, so that step is no longer on show.
            _ if self.steps().here.is_some() => picked,
            _ => self.puzzle.runs.of(Tab::Solve).and_then(|playback| {
                let snapshot = playback.snapshot();
                snapshot
                    .deduction
                    .as_ref()
                    .zip(snapshot.candidates.as_ref())
            }),
        };
        self.puzzle.proof.follow(shown);
        self.play_lines()
    }

    fn find_steps(&mut self) {
        if self.steps().follows_short() {
            self.puzzle.analysis.find_short(&self.wake);
        } else {
            self.puzzle.analysis.find_easiest(&self.wake);
        }
        let is_at_rest = self
            .playback()
            .is_none_or(|playback| playback.run.is_settled());
        if self.steps().view() != StepsView::AllHere
            || !is_at_rest
            || self.puzzle.proof.next_due.is_some()
        {
            self.puzzle.analysis.steps.here = None;
            return;
        }
        let analysis = &self.puzzle.analysis;
        let (Some(path), Some(_)) = (self.path().found().cloned(), analysis.verdict()) else {
            return;
        };
        let (clues, is_unique) = (analysis.clues.clone(), analysis.is_unique());
        let step = self
            .playback()
            .map_or(0, |playback| playback.run.position());
        let position = || {
            let mut position = Position::new(&clues);
            if is_unique {
                position = position.assuming_unique();
            }
            for deduction in path.iter().take(step as usize) {
                position.apply(deduction);
            }
            position
        };
        self.puzzle
            .analysis
            .steps
            .list_at(step, position, &self.wake);
    }

    /// Whether playing means going line by line, which the window paces itself.
    fn plays_lines(&self) -> bool {
        self.is_reasoning()
            && self.settings.speed.is_watchable()
            && self.stops() == Stops::default()
    }

    pub(crate) fn play_or_pause(&mut self) {
        if self.puzzle.proof.next_due.take().is_some() {
            return;
        }
        if !self.plays_lines() || self.playback().is_some_and(|playback| playback.is_moving()) {
            return self.playback_mut().play_or_pause();
        }
        let run = &mut self.playback_mut().run;
        if run.is_over() {
            run.seek(0);
        }
        self.puzzle.proof.next_due = Some((self.now)());
    }

    fn play_lines(&mut self) -> Option<Duration> {
        let due = self.puzzle.proof.next_due.take()?;
        let run = &self.playback()?.run;
        let is_on_its_way = !run.is_settled();
        if run.is_over() && !self.puzzle.proof.has_next() {
            return None;
        }
        if !self.plays_lines() {
            self.playback_mut().run.play();
            return None;
        }
        let now = (self.now)();
        let interval = Duration::from_secs_f64(self.settings.speed.steps_per_second()?.recip());
        // After a change of speed, the wait is no longer than the new interval.
        let mut due = due.min(now + interval);
        if now >= due && !is_on_its_way {
            self.advance();
            due = (due + interval).max(now);
        }
        self.puzzle.proof.next_due = Some(due);
        Some(due.saturating_sub(now))
    }

    /// Goes on by one line or, after the last, by one step.
    pub(crate) fn advance(&mut self) {
        let is_on_its_way = self
            .playback()
            .is_some_and(|playback| !playback.run.is_settled());
        if self.puzzle.proof.has_next() && !is_on_its_way {
            self.puzzle.proof.next();
        } else if self
            .playback()
            .is_none_or(|playback| !playback.run.is_over())
        {
            self.playback_mut().step_by(1);
        }
    }

    /// Goes back by one line or, from the step as a whole, by one step.
    pub(crate) fn retreat(&mut self) {
        if self.puzzle.proof.line().is_some() {
            self.puzzle.proof.previous();
        } else {
            self.playback_mut().step_by(-1);
        }
    }
}
