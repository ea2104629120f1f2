//! A worked solution: each step's board and words, and its proof.

mod boards;
mod columns;
mod pages;

use std::cell::RefCell;
use std::io::Write;

use super::outcome::progress;
use super::pdf::Document;
use super::{Error, Paper, Report, Watch};
use crate::logic::{Deduction, Effort, Grade, Position, Start};
use crate::solver::{self, Budget, Verdict};
use crate::text::counted;
use crate::variant::Board;
use pages::Pages;

/// The share of the progress that finding the steps stands for. The rest is writing them.
const SHARE_OF_SOLVING: f64 = 0.8;

#[derive(Clone, Debug)]
pub struct WorkedSolution {
    /// It may be empty.
    pub title: String,
    pub start: Start,
    /// Whether the whole solution is planned for the fewest lines, rather than easiest step first.
    pub short: bool,
    pub paper: Paper,
}

impl WorkedSolution {
    /// Writes it as PDF.
    pub fn write(&self, out: &mut dyn Write, watch: Watch) -> Result<Report, Error> {
        let verdict = self.verdict(watch)?;
        let steps = self.steps(&mut |share| watch(share * SHARE_OF_SOLVING as f32))?;

        let title = if self.title.is_empty() {
            "Sudoku"
        } else {
            &self.title
        };
        let mistakes = self.start.mistakes.iter().map(|it| format!("{it} "));
        let summary = mistakes.collect::<String>() + &self.summary(verdict, &steps);
        let mut pages = Pages::new(self.paper, &self.start, title, &summary);
        let mut position = self.start.path.position().clone();
        for (number, step) in (1..).zip(&steps) {
            progress(watch, SHARE_OF_SOLVING)?;
            pages.step(number, step, &position);
            position.apply(step);
        }

        let pages = pages.finish(position.grid());
        let mut document = Document::new();
        for (index, page) in pages.iter().enumerate() {
            let written = index as f64 / pages.len() as f64;
            progress(watch, SHARE_OF_SOLVING + (1.0 - SHARE_OF_SOLVING) * written)?;
            document.add(page);
        }
        Ok(document.finish(title, out)?)
    }

    /// The verdict, if it is that there is a solution.
    fn verdict(&self, watch: Watch) -> Result<Verdict<Board>, Error> {
        let watch = RefCell::new(watch);
        let tell = || progress(*watch.borrow_mut(), 0.0);
        let go_on = || tell().is_ok();
        match solver::solve_within(&self.start.clues, &mut Budget::full().watched(&go_on)) {
            Verdict::Unsolvable | Verdict::Clash => Err(Error::NoSolution),
            Verdict::Unknown => Err(Error::UnreadRules),
            Verdict::GaveUp => tell().and(Err(Error::GaveUp)),
            solvable => Ok(solvable),
        }
    }

    fn steps(&self, watch: Watch) -> Result<Vec<Deduction>, Error> {
        let mut path = self.start.path.clone();
        if self.short {
            return Ok(path.shortened(Effort::Full, watch)?);
        }
        let at_first = candidates_left(path.position()).max(1);
        let mut steps = Vec::new();
        loop {
            let share = 1.0 - candidates_left(path.position()) as f64 / at_first as f64;
            progress(watch, share)?;
            match path.next_watched(&mut |_| watch(share as f32))? {
                Some(step) => steps.push(step),
                None if path.gave_up() => return Err(Error::GaveUp),
                None => return Ok(steps),
            }
        }
    }

    fn summary(&self, verdict: Verdict<Board>, steps: &[Deduction]) -> String {
        let count = counted(steps.len() as u64, "step");
        if steps.is_empty() {
            "The grid is already full, so no step is needed.".into()
        } else if verdict == Verdict::Multiple {
            format!("This puzzle has several solutions. Here is one of them, in {count}.")
        } else if self.short {
            let length: usize = steps.iter().map(Deduction::length).sum();
            let lines = counted(length as u64, "line");
            format!("The short proof, in {count}. Apart from singles, that is {lines}.")
        } else if self.start.is_begun() {
            format!("From the player's position to the solution, in {count}.")
        } else {
            let grade = Grade::of(steps);
            format!("A solution in {count}, each the easiest there is. {grade}")
        }
    }
}

fn candidates_left(position: &Position) -> usize {
    position
        .grid()
        .cells()
        .iter()
        .map(|cell| position.candidates()[cell].len())
        .sum()
}
