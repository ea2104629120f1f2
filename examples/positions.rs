//! Finds the positions of the lessons, and prints one of their two files in `src/learn`.
//!
//!     cargo run --release --example positions > positions.txt
//!     cargo run --release --example positions variants > variant_positions.txt
//!
//! It follows the easiest steps of the generator's puzzles, and keeps positions where a technique is
//! what a hint gives next.
//!
//! The first command takes about twenty minutes. Proof by Cases, which none of 300,000 generated
//! puzzles needed, has its position from Arto Inkala's puzzle. Run the second command again if the
//! order of the techniques changes.

use std::collections::HashMap;

use ninefold::board::Size;
use ninefold::generate::{Family, Generator, Request};
use ninefold::learn::{Exercise, Lesson, TAUGHT};
use ninefold::logic::{self, Deduction, Level, Position, Technique};
use ninefold::{Board, examples};

const SEED: u64 = 9;
const PUZZLES: u64 = 300_000;
/// How many positions are kept, and how many they are chosen from.
const KEPT: usize = 8;
const FOUND: usize = 24;

/// An easier step all but always does the work of these, so any hard position where they apply will do.
const SELDOM_NEXT: [Technique; 2] = [Technique::CombinedSums, Technique::RuleChain];

/// The most puzzles that are made with each rule.
const PUZZLES_PER_RULE: u64 = 400;

type Found = HashMap<Technique, Vec<Exercise>>;

fn main() {
    let is_classic = std::env::args().nth(1).is_none();
    let mut found = if is_classic {
        in_classic_puzzles()
    } else {
        in_variants()
    };
    for Lesson { technique, .. } in
        Lesson::all().filter(|it| it.technique.is_classic() == is_classic)
    {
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
                let clues = examples::INKALA_2012.board();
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
fn positions(clues: &Board) -> impl Iterator<Item = (Position, Deduction)> {
    let mut path = logic::explain(clues);
    std::iter::from_fn(move || Some((path.position().clone(), path.next()?)))
}

fn in_classic_puzzles() -> Found {
    let mut found = Found::new();
    for number in 0..PUZZLES {
        let clues = Generator::new(SEED).puzzle(number).into();
        for (position, step) in positions(&clues) {
            // Only from here on can a technique beside the ladder be easier than the path's.
            if count(&found, step.technique) < FOUND || step.rating.level() >= Level::Expert {
                offer(Exercise::at(step.technique, &clues, &position), &mut found);
            }
        }
    }
    found
}

fn in_variants() -> Found {
    let mut all = Found::new();
    for &(rule, techniques) in TAUGHT {
        let family = Family::new(Size::CLASSIC, [rule]);
        let request = Request::new(Generator::new(SEED), family, None, 0);
        let request = request.expect("each rule fits 9x9");
        let mut found = Found::new();
        for number in 0..PUZZLES_PER_RULE {
            let mut wanted = techniques.to_vec();
            wanted.retain(|&technique| count(&found, technique) < KEPT);
            if wanted.is_empty() {
                break;
            }
            let Ok(clues) = request.puzzle(number, || true) else {
                continue;
            };
            // Steps with proofs are slow to find, and each technique is taken from a puzzle once.
            for (position, step) in positions(&clues) {
                wanted.retain(|&technique| {
                    let exercise = || Exercise::at(technique, &clues, &position);
                    if step.technique == technique {
                        offer(exercise(), &mut found);
                    } else if SELDOM_NEXT.contains(&technique)
                        && step.rating.level() >= Level::Hard
                        && !position.instances(technique).is_empty()
                    {
                        found.entry(technique).or_default().push(exercise());
                    } else {
                        return true;
                    }
                    false
                });
                if wanted.is_empty() || step.proof().is_some() {
                    break;
                }
            }
        }
        all.extend(found.into_iter().filter(|(it, _)| techniques.contains(it)));
    }
    all
}

fn count(found: &Found, technique: Technique) -> usize {
    found.get(&technique).map_or(0, Vec::len)
}

/// Keeps a position for the technique that a hint gives there, unless that has enough.
fn offer(mut exercise: Exercise, found: &mut Found) {
    let Some(next) = exercise.next_step() else {
        return;
    };
    // A single is taught without notes, so it must follow from the digits alone.
    if next.length() == 0 && !exercise.ruled_out.is_empty() {
        return;
    }
    exercise.technique = next.technique;
    let list = found.entry(next.technique).or_default();
    if list.len() < FOUND && list.iter().all(|other| other.clues != exercise.clues) {
        list.push(exercise);
    }
}

/// The latest first trial of a puzzle that has lost one clue.
fn trial() -> Option<Exercise> {
    let puzzle = Generator::new(SEED).puzzle(0);
    let first_trial = |cell| {
        let clues = puzzle.with(cell, None).into();
        let (position, _) =
            positions(&clues).find(|(_, step)| step.technique == Technique::Trial)?;
        Some(Exercise::at(Technique::Trial, &clues, &position))
    };
    let trials = puzzle.filled().iter().filter_map(first_trial);
    trials.max_by_key(|exercise| exercise.board.filled().len())
}
