//! The typo finder.

use super::{Verdict, is_solvable, solutions, solve, solve_many};
use crate::board::{Candidate, Candidates, CellSet, Digit, FEWEST_CLUES, Grid};

/// What is wrong with a puzzle's clues, if anything.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnosis {
    /// How many solutions there are.
    pub verdict: Verdict,
    /// The clues that clash.
    pub clashes: CellSet,
    /// With no solution or several: each change of one clue that makes the solution unique, in reading order.
    pub repairs: Vec<Candidate>,
    /// With no solution: the clues whose removal, one alone, makes the board solvable.
    pub removable: CellSet,
    /// With several solutions: the cells where two of them differ.
    pub differences: CellSet,
}

impl Diagnosis {
    /// A repair as a question: "row 1, column 1 is 2: should it be 5?"
    pub(crate) fn question(clues: &Grid, Candidate { cell, digit }: Candidate) -> String {
        let typed = clues.get(cell).map_or(0, Digit::get);
        format!("{cell} is {typed}: should it be {digit}?")
    }

    /// The likely typos: the cells with a repair or, failing those, the removable ones.
    pub fn suspects(&self) -> CellSet {
        if self.repairs.is_empty() {
            self.removable
        } else {
            self.repairs.iter().map(|repair| repair.cell).collect()
        }
    }
}

/// Solves a puzzle and, if it has not exactly one solution, looks for the cause. Several repairs may fit.
pub fn diagnose(clues: &Grid) -> Diagnosis {
    let mut diagnosis = Diagnosis {
        verdict: solve(clues),
        clashes: clues.clashes(),
        repairs: Vec::new(),
        removable: CellSet::EMPTY,
        differences: CellSet::EMPTY,
    };
    match diagnosis.verdict {
        Verdict::Unique(_) => {}
        Verdict::Multiple => {
            if let [one, other] = solutions(clues, 2)[..] {
                diagnosis.differences = one.differences(&other);
            }
            if clues.filled().len() >= FEWEST_CLUES {
                diagnosis.repairs = repairs(clues, clues.filled());
            }
        }
        Verdict::Unsolvable | Verdict::Clash => {
            diagnosis.removable = clues
                .filled()
                .iter()
                .filter(|&cell| is_solvable(&clues.with(cell, None)))
                .collect();
            diagnosis.repairs = repairs(clues, diagnosis.removable);
        }
    }
    diagnosis
}

/// Each change of one clue that makes the solution unique. Only the `removable` clues need trying:
/// a board that is solvable with a clue changed is solvable without it.
fn repairs(clues: &Grid, removable: CellSet) -> Vec<Candidate> {
    let mut changes = Vec::new();
    for cell in removable.iter() {
        let allowed = Candidates::of(&clues.with(cell, None))[cell];
        changes.extend(Candidate::within(cell, allowed));
    }
    let boards: Vec<_> = changes
        .iter()
        .map(|change| clues.with(change.cell, Some(change.digit)))
        .collect();
    changes
        .into_iter()
        .zip(solve_many(&boards))
        .filter(|(_, verdict)| verdict.solution().is_some())
        .map(|(change, _)| change)
        .collect()
}
