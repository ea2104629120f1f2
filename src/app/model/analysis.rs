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
    pub path: Vec<Deduction>,
    pub grade: Option<Grade>,
    task: Option<Task<Vec<Deduction>>>,
}

impl Analysis {
    pub fn of(clues: Grid, wake: &Wake) -> Self {
        let task = Task::spawn(wake, move |cancel| {
            logic::explain(&clues)
                .take_while(|_| !cancel.is_set())
                .collect()
        });
        Self {
            clues,
            diagnosis: diagnose(&clues),
            path: Vec::new(),
            grade: None,
            task: Some(task),
        }
    }

    pub fn poll(&mut self) -> Result<(), Died> {
        if let Some(path) = Task::take(&mut self.task) {
            self.path = path?;
            self.grade = self
                .diagnosis
                .verdict
                .solution()
                .map(|_| Grade::of(&self.path));
        }
        Ok(())
    }

    pub fn is_busy(&self) -> bool {
        self.task.is_some()
    }
}
