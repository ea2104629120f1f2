//! What is known about the clues.

use std::sync::Arc;

use super::finding::Finding;
use crate::board::{Candidate, Grid};
use crate::logic::proof::{Cancelled, Watch};
use crate::logic::{self, Deduction, Grade};
use crate::solver::{Diagnosis, Verdict, diagnose};
use crate::worker::{Died, Wake};

const MOST_LIKELY_REPAIRS: usize = 4;

pub struct Analysis {
    pub clues: Grid,
    /// Quick enough to be had at once, so the verdict is never out of date.
    pub diagnosis: Diagnosis,
    /// With several solutions: the few changes of one clue that are likeliest to be what was meant.
    pub likely_repairs: Vec<Candidate>,
    /// The steps that a person would take: the easiest each time, or the fewest lines in all.
    pub easiest: Finding<Arc<[Deduction]>>,
    pub short: Finding<Arc<[Deduction]>>,
    pub grade: Option<Grade>,
}

impl Analysis {
    pub fn of(clues: Grid, wake: &Wake) -> Self {
        let mut analysis = Self {
            clues,
            diagnosis: diagnose(&clues),
            likely_repairs: Vec::new(),
            easiest: Finding::NotAsked,
            short: Finding::NotAsked,
            grade: None,
        };
        // Other clues have no grade, and half-typed ones are the slowest of all to explain.
        if analysis.is_unique() {
            analysis.find_easiest(wake);
        }
        if analysis.diagnosis.verdict == Verdict::Multiple {
            analysis.likely_repairs = logic::likeliest_first(&clues, &analysis.diagnosis.repairs);
            analysis.likely_repairs.truncate(MOST_LIKELY_REPAIRS);
        }
        analysis
    }

    pub fn is_unique(&self) -> bool {
        self.diagnosis.verdict.solution().is_some()
    }

    pub fn find_easiest(&mut self, wake: &Wake) {
        let clues = self.clues;
        self.easiest
            .ask(wake, move |watch| easiest_steps(&clues, watch));
    }

    pub fn find_short(&mut self, wake: &Wake) {
        let clues = self.clues;
        self.short.ask(wake, move |watch| {
            Ok(logic::explain_short_watched(&clues, watch)?.into())
        });
    }

    pub fn poll(&mut self) -> Result<(), Died> {
        self.short.poll()?;
        if self.easiest.poll()? && self.is_unique() {
            self.grade = self.easiest.found().map(|steps| Grade::of(steps.iter()));
        }
        Ok(())
    }

    pub fn is_busy(&self) -> bool {
        self.easiest.is_busy() || self.short.is_busy()
    }
}

/// How many steps there will be is not known, so the progress is that of the cells filled.
fn easiest_steps(clues: &Grid, watch: Watch) -> Result<Arc<[Deduction]>, Cancelled> {
    let empty = |grid: &Grid| grid.empty_count() as f32;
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
