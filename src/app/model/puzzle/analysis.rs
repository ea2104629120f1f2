//! What is known about the clues.

use std::sync::Arc;

use crate::app::model::BackgroundResult;
use crate::app::model::design::Findings;
use crate::app::model::solve::Steps;
use crate::logic::proof::{Cancelled, Watch};
use crate::logic::{self, Deduction, Grade};
use crate::solver::{Budget, Diagnosis, Verdict, diagnose_within, solve_within};
use crate::store::Tab;
use crate::variant::Board;
use crate::worker::{Died, Patience, Wake};

const MOST_LIKELY_REPAIRS: usize = 4;

pub struct Analysis {
    pub clues: Board,
    verdict: BackgroundResult<Verdict<Board>>,
    /// What the typo finder makes of the verdict, which may take far longer.
    diagnosis: BackgroundResult<Diagnosis>,
    /// The steps that a person would take: the easiest each time, or the fewest lines in all.
    pub easiest: BackgroundResult<Arc<[Deduction]>>,
    pub short: BackgroundResult<Arc<[Deduction]>>,
    pub steps: Steps,
    pub grade: Option<Grade>,
    /// Only Design asks for these.
    pub findings: Findings,
}

impl Analysis {
    pub fn of(clues: Board, wake: &Wake) -> Self {
        let asked = clues.clone();
        Self {
            clues,
            verdict: BackgroundResult::solving(wake, move |budget| solve_within(&asked, budget)),
            diagnosis: BackgroundResult::NotAsked,
            easiest: BackgroundResult::NotAsked,
            short: BackgroundResult::NotAsked,
            steps: Steps::default(),
            grade: None,
            findings: Findings::default(),
        }
    }

    /// None until the solver has answered.
    pub fn diagnosis(&self) -> Option<&Diagnosis> {
        self.diagnosis.found()
    }

    pub fn verdict(&self) -> Option<&Verdict<Board>> {
        self.verdict.found()
    }

    /// The solution, if it is known to be the only one.
    pub fn solution(&self) -> Option<&Board> {
        self.verdict()?.solution()
    }

    pub fn is_unique(&self) -> bool {
        self.solution().is_some()
    }

    /// Whether the clues are known to have no solution.
    pub fn is_unsolvable(&self) -> bool {
        matches!(self.verdict(), Some(Verdict::Unsolvable | Verdict::Clash))
    }

    /// Whether the puzzle is known to have a rule that cannot be read.
    pub fn is_unknown(&self) -> bool {
        self.verdict() == Some(&Verdict::Unknown)
    }

    /// Whether the verdict or the typo finder is taking so long that the user should be told.
    pub fn is_verdict_slow(&self) -> bool {
        self.verdict
            .percent()
            .or(self.diagnosis.percent())
            .is_some()
    }

    pub fn find_easiest(&mut self, wake: &Wake) {
        let clues = self.clues.clone();
        self.easiest
            .ask(wake, move |watch| easiest_steps(&clues, watch));
    }

    pub fn find_short(&mut self, wake: &Wake) {
        let clues = self.clues.clone();
        self.short.ask(wake, move |watch| {
            Ok(logic::explain_short_watched(&clues, watch)?.into())
        });
    }

    /// Lets the lists of steps be asked for again, after they were cancelled.
    pub fn allow_steps(&mut self) {
        self.easiest.allow_again();
        self.short.allow_again();
    }

    pub fn cancel_steps(&mut self) {
        self.easiest.give_up();
        self.short.give_up();
        if let Some(here) = &mut self.steps.here {
            here.groups.give_up();
        }
    }

    /// Returns whether the verdict has just come.
    pub fn poll_verdict(
        &mut self,
        tab: Tab,
        patience: Patience,
        wake: &Wake,
    ) -> Result<bool, Died> {
        let has_come = self.verdict.poll_with(patience)?;
        if tab == Tab::Design {
            if let Some(verdict) = self.verdict.found() {
                self.findings.ask(&self.clues, verdict, wake);
            }
        } else if let (BackgroundResult::NotAsked, Some(verdict)) =
            (&self.diagnosis, self.verdict().cloned())
        {
            let clues = self.clues.clone();
            self.diagnosis = BackgroundResult::solving(wake, move |budget| {
                with_likely_repairs(&clues, verdict, budget)
            });
        }
        self.diagnosis.poll_with(patience)?;
        self.findings.poll(&self.clues, patience, wake)?;
        // Other clues have no grade, and half-typed ones are the slowest of all to explain.
        if has_come && self.is_unique() {
            self.find_easiest(wake);
        }
        Ok(has_come)
    }

    /// Returns the grade, if it has just been worked out.
    pub fn poll_steps(&mut self) -> Result<Option<Grade>, Died> {
        self.short.poll()?;
        self.easiest.poll()?;
        if let Some(here) = &mut self.steps.here {
            here.groups.poll()?;
        }
        if self.grade.is_some() || !self.is_unique() {
            return Ok(None);
        }
        self.grade = self.easiest.found().map(|steps| Grade::of(steps.iter()));
        Ok(self.grade)
    }

    pub fn is_busy(&self) -> bool {
        let here = self.steps.here.as_ref();
        self.verdict.is_busy()
            || self.diagnosis.is_busy()
            || self.easiest.is_busy()
            || self.short.is_busy()
            || self.findings.is_busy()
            || here.is_some_and(|here| here.groups.is_busy())
    }
}

/// With several solutions, dozens of repairs may fit. Only those likeliest to be what was meant are kept.
fn with_likely_repairs(clues: &Board, verdict: Verdict<Board>, budget: &mut Budget) -> Diagnosis {
    let mut diagnosis = diagnose_within(clues, verdict, budget);
    if diagnosis.verdict == Verdict::Multiple {
        diagnosis.repairs = logic::likeliest_first(clues, &diagnosis.repairs);
        diagnosis.repairs.truncate(MOST_LIKELY_REPAIRS);
    }
    diagnosis
}

/// How many steps there will be is not known, so the progress is that of the cells filled.
fn easiest_steps(clues: &Board, watch: Watch) -> Result<Arc<[Deduction]>, Cancelled> {
    let empty = |grid: &Board| grid.open().len() as f32;
    let mut path = logic::explain(clues);
    let mut steps = Vec::new();
    loop {
        let share = 1.0 - empty(path.position().grid()) / empty(clues).max(1.0);
        if watch(share).is_break() {
            return Err(Cancelled);
        }
        match path.next_watched(&mut |_| watch(share))? {
            Some(step) => steps.push(step),
            None => return Ok(steps.into()),
        }
    }
}
