//! What is known about the clues.

use crate::board::Grid;
use crate::logic::{self, Deduction, Grade};
use crate::solver::{Diagnosis, diagnose};
use crate::worker::{Died, Task, Wake};

pub struct Analysis {
    pub clues: Grid,
    /// Quick enough to be had at once, so the verdict is never out of date.
    pub diagnosis: Diagnosis,
    /// The steps that a person would take, once they are worked out.
    path: Option<Vec<Deduction>>,
    pub grade: Option<Grade>,
    task: Option<Task<Vec<Deduction>>>,
}

impl Analysis {
    pub fn of(clues: Grid, wake: &Wake) -> Self {
        let mut analysis = Self {
            clues,
            diagnosis: diagnose(&clues),
            path: None,
            grade: None,
            task: None,
        };
        // Other clues have no grade, and half-typed ones are the slowest of all to explain.
        if analysis.diagnosis.verdict.solution().is_some() {
            analysis.find_path(wake);
        }
        analysis
    }

    /// Starts to work out the path, unless that has been done.
    pub fn find_path(&mut self, wake: &Wake) {
        if self.path.is_none() && self.task.is_none() {
            let steps = logic::explain(&self.clues);
            self.task = Some(Task::spawn(wake, |cancel| {
                steps.take_while(|_| !cancel.is_set()).collect()
            }));
        }
    }

    pub fn path(&self) -> &[Deduction] {
        self.path.as_deref().unwrap_or_default()
    }

    pub fn poll(&mut self) -> Result<(), Died> {
        let Some(outcome) = Task::take(&mut self.task) else {
            return Ok(());
        };
        // A task that died is not tried again.
        let path = self.path.insert(Vec::new());
        *path = outcome?;
        self.grade = self.diagnosis.verdict.solution().map(|_| Grade::of(&*path));
        Ok(())
    }

    pub fn is_busy(&self) -> bool {
        self.task.is_some()
    }
}
