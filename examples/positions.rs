//! Finds the positions of the lessons, and prints `src/learn/positions.txt`.
//!
//!     cargo run --release --example positions > positions.txt
//!
//! It follows the easiest steps of the generator's puzzles, and keeps positions where a technique is
//! what a hint gives next.

use std::collections::HashMap;

use ninefold::generate::Generator;
use ninefold::learn::{Exercise, Lesson};
use ninefold::logic::{self, Deduction, Level, Position, Technique};
use ninefold::{Grid, examples};

const SEED: u64 = 9;
const PUZZLES: u64 = 300_000;
/// How many positions are kept, and how many they are chosen from.
const KEPT: usize = 8;
const FOUND: usize = 24;

fn main() {
    let mut found = where_each_comes_next();
    for Lesson { technique, .. } in Lesson::all() {
        let mut exercises = found.remove(technique).unwrap_or_default();
        // A short reason is a plain instance.
        exercises.sort_by_cached_key(|exercise| {
            exercise
                .step()
                .map(|step| (step.length(), step.to_string().len()))
        });
        // The generator's puzzles need neither of these.
        match technique {
            Technique::ProofByCases => {
                let clues = examples::INKALA_2012.clues();
                exercises.push(Exercise::at(*technique, &clues, &Position::new(&clues)));
            }
            Technique::Trial => exercises.extend(trial()),
            _ => {}
        }
        for exercise in exercises.iter().take(KEPT) {
            println!("{exercise}");
        }
    }
}

/// Each position on a puzzle's easiest path, with the step that is taken there.
fn positions(clues: &Grid) -> impl Iterator<Item = (Position, Deduction)> {
    let mut path = logic::explain(clues);
    std::iter::from_fn(move || Some((path.position().clone(), path.next()?)))
}

fn where_each_comes_next() -> HashMap<Technique, Vec<Exercise>> {
    let mut found: HashMap<Technique, Vec<Exercise>> = HashMap::new();
    for number in 0..PUZZLES {
        let clues = Generator::new(SEED).puzzle(number);
        for (position, step) in positions(&clues) {
            let is_wanted = found
                .get(&step.technique)
                .is_none_or(|list| list.len() < FOUND);
            // Only from here on can a technique beside the ladder be easier than the path's.
            if !is_wanted && step.rating.level() < Level::Expert {
                continue;
            }
            let mut exercise = Exercise::at(step.technique, &clues, &position);
            let Some(next) = exercise.next_step() else {
                continue;
            };
            // A single is taught without notes, so it must follow from the digits alone.
            if next.length() == 0 && !exercise.ruled_out.is_empty() {
                continue;
            }
            exercise.technique = next.technique;
            let list = found.entry(next.technique).or_default();
            if list.len() < FOUND && list.iter().all(|other| other.clues != clues) {
                list.push(exercise);
            }
        }
    }
    found
}

/// The latest first trial of a puzzle that has lost one clue.
fn trial() -> Option<Exercise> {
    let puzzle = Generator::new(SEED).puzzle(0);
    let first_trial = |cell| {
        let clues = puzzle.with(cell, None);
        let (position, _) =
            positions(&clues).find(|(_, step)| step.technique == Technique::Trial)?;
        Some(Exercise::at(Technique::Trial, &clues, &position))
    };
    let trials = puzzle.filled().iter().filter_map(first_trial);
    trials.max_by_key(|exercise| exercise.board.filled().len())
}
