//! The length of short solutions, and the time of proofs and ratings beyond the ladder, on one thread.

use std::ops::ControlFlow;
use std::path::Path;
use std::time::Duration;

use cpu_time::ThreadTime;
use ninefold::Grid;
use ninefold::examples::INKALA_2012;
use ninefold::logic::{self, Deduction, Technique};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::sets::{grids, shuffled};
use super::{Outcome, spread};

pub fn run(corpus: &Path, sample: usize) -> Outcome {
    let inkala = INKALA_2012.clues();
    short("Inkala 2012", &[inkala]);
    cancelling(&inkala)?;
    let mut random = ChaCha8Rng::seed_from_u64(2012);
    let shuffles: Vec<_> = (0..sample)
        .map(|_| shuffled(&inkala, &mut random))
        .collect();
    short("Inkala 2012, shuffled", &shuffles);

    for name in ["hardest-11plus", "hardest-1106"] {
        let all = grids(&corpus.join(format!("puzzles/{name}.txt")))?;
        let count = sample.min(all.len());
        let puzzles: Vec<_> = (0..count)
            .map(|index| all[index * all.len() / count])
            .collect();
        short(name, &puzzles);
        easiest(name, &puzzles);
    }
    ratings(&corpus.join("techniques/beyond.txt"))
}

/// What `work` returns. Adds its processor time to `times`.
fn timed<T>(times: &mut Vec<Duration>, work: impl FnOnce() -> T) -> T {
    let start = ThreadTime::now();
    let result = work();
    times.push(start.elapsed());
    result
}

fn short(name: &str, puzzles: &[Grid]) {
    let mut times = Vec::new();
    let mut lengths: Vec<usize> = Vec::new();
    for clues in puzzles {
        let steps = timed(&mut times, || logic::explain_short(clues));
        lengths.push(steps.iter().map(Deduction::length).sum());
    }
    lengths.sort_unstable();
    let median = lengths[lengths.len() / 2];
    let worst = lengths[lengths.len() - 1];
    println!(
        "{name}, short: median {median} lines, worst {worst}; {}",
        spread(&times)
    );
}

fn easiest(name: &str, puzzles: &[Grid]) {
    let mut times = Vec::new();
    let mut trials = 0;
    for clues in puzzles {
        let steps: Vec<_> = timed(&mut times, || logic::explain(clues).collect());
        trials += steps
            .iter()
            .filter(|step| step.technique == Technique::Trial)
            .count();
    }
    println!("{name}, easiest steps: {trials} trials; {}", spread(&times));
}

/// The longest that a search goes without asking its watch, and so the longest that a cancel waits.
fn cancelling(clues: &Grid) -> Outcome {
    let mut gaps = Vec::new();
    let mut last = ThreadTime::now();
    logic::explain_short_watched(clues, &mut |_| {
        gaps.push(last.elapsed());
        last = ThreadTime::now();
        ControlFlow::Continue(())
    })?;
    gaps.push(last.elapsed());
    println!("Between two chances to cancel: {}", spread(&gaps));
    Ok(())
}

/// Rates the puzzles of a file that has a puzzle and a rating on each line.
fn ratings(file: &Path) -> Outcome {
    let mut times = Vec::new();
    let mut ours = Vec::new();
    let mut theirs = Vec::new();
    for line in std::fs::read_to_string(file)?.lines() {
        let (clues, rating) = line.split_once(' ').ok_or("a puzzle has no rating")?;
        let clues: Grid = clues.parse()?;
        let grade = timed(&mut times, || logic::rate(&clues));
        ours.push(
            grade
                .and_then(|grade| grade.rating())
                .ok_or("a puzzle lacks a unique solution")?
                .value(),
        );
        theirs.push(rating.parse()?);
    }
    let correlation = rank_correlation(&ours, &theirs);
    println!(
        "Rating beyond the ladder: rank correlation {correlation:.3}; {}",
        spread(&times)
    );
    Ok(())
}

/// Spearman's, with ties given their mean rank.
fn rank_correlation(a: &[f64], b: &[f64]) -> f64 {
    let centred_ranks = |values: &[f64]| -> Vec<f64> {
        let rank = |x: &f64| values.iter().map(|y| f64::from(x.total_cmp(y) as i8)).sum();
        values.iter().map(rank).collect()
    };
    let [a, b] = [a, b].map(centred_ranks);
    let dot = |p: &[f64], q: &[f64]| p.iter().zip(q).map(|(p, q)| p * q).sum::<f64>();
    dot(&a, &b) / (dot(&a, &a) * dot(&b, &b)).sqrt()
}
