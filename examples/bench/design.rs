//! What a setter waits for.

use std::path::Path;
use std::time::Duration;

use cpu_time::ThreadTime;
use ninefold::generate::{Aim, fill_pattern};
use ninefold::solver::Budget;
use ninefold::{Board, design, format};
use rand::{Rng, RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::{Outcome, percentile};

pub fn candidates(file: &Path) -> Outcome {
    each_puzzle(file, |clues, random| {
        let draft = loosened(clues, random);
        let start = ThreadTime::now();
        let found = design::true_candidates(&draft, &mut Budget::full());
        (start.elapsed(), found.is_ok())
    })
}

pub fn patterns(file: &Path) -> Outcome {
    each_puzzle(file, |clues, random| {
        let (empty, start) = (Board::empty(clues.variant()), ThreadTime::now());
        let filled = fill_pattern(&empty, clues.filled(), Aim::default(), random, &|| true);
        (start.elapsed(), filled.is_ok())
    })
}

/// Prints the spread of the processor times that `work` gives, and how often it gave up.
fn each_puzzle(file: &Path, work: impl Fn(&Board, &mut ChaCha8Rng) -> (Duration, bool)) -> Outcome {
    let random = &mut ChaCha8Rng::seed_from_u64(1);
    let puzzles = format::parse_any(std::fs::read(file)?)?;
    let (times, are_done): (Vec<_>, Vec<_>) = puzzles
        .iter()
        .map(|it| work(&it.clues.board(), random))
        .unzip();
    let [median, high, worst] = [50, 95, 100].map(|percent| percentile(&times, percent));
    let gave_up = are_done.iter().filter(|&&is_done| !is_done).count();
    println!(
        "median {median:.2?}, 95th percentile {high:.2?}, worst {worst:.2?}, of {}; {gave_up} gave up",
        times.len()
    );
    Ok(())
}

/// The puzzle without one of its clues and rules.
fn loosened(clues: &Board, random: &mut impl Rng) -> Board {
    let mut rules = clues.variant().rules().to_vec();
    let count = clues.filled().len();
    let chosen = random.random_range(0..count + rules.len());
    if let Some(cell) = clues.filled().iter().nth(chosen) {
        return clues.with(cell, None);
    }
    rules.remove(chosen - count);
    clues.under(
        &clues
            .variant()
            .with_rules(rules)
            .expect("these rules fitted before"),
    )
}
