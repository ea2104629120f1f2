//! The place in a step's proof or chain, which is shown one line at a time.

use std::time::Duration;

use crate::board::Candidates;
use crate::logic::Deduction;
use crate::logic::proof::Row;

#[derive(Default)]
pub struct ProofCursor {
    step: Option<Deduction>,
    rows: Vec<Row>,
    /// None is the step as a whole, before its first line.
    line: Option<usize>,
    /// Whether the step as a whole is drawn with all its arrows.
    pub whole_chain: bool,
    /// While a run is played line by line, when the next line is due.
    pub next_due: Option<Duration>,
}

impl ProofCursor {
    /// Starts on another step, unless it is the current one.
    pub fn follow(&mut self, step: Option<(&Deduction, &Candidates)>) {
        if self.step.as_ref() != step.map(|(step, _)| step) {
            self.rows = step
                .map(|(step, candidates)| step.rows(candidates))
                .unwrap_or_default();
            self.step = step.map(|(step, _)| step.clone());
            self.line = None;
        }
    }

    pub fn step(&self) -> Option<&Deduction> {
        self.step.as_ref()
    }

    /// Empty for a step that is seen at once.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    pub fn line(&self) -> Option<usize> {
        self.line
    }

    pub fn row(&self) -> Option<&Row> {
        self.rows.get(self.line?)
    }

    pub fn has_next(&self) -> bool {
        self.next_index() < self.rows.len()
    }

    fn next_index(&self) -> usize {
        self.line.map_or(0, |line| line + 1)
    }

    pub fn go_to(&mut self, line: usize) {
        if line < self.rows.len() {
            self.line = Some(line);
        }
    }

    pub fn next(&mut self) {
        self.go_to(self.next_index());
    }

    pub fn previous(&mut self) {
        self.line = self.line.and_then(|line| line.checked_sub(1));
    }

    /// Goes from any line to the whole chain, or puts its arrows away again.
    pub fn toggle_whole_chain(&mut self) {
        self.whole_chain = !self.whole_chain || self.line.is_some();
        self.line = None;
    }
}
