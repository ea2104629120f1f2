//! The typo finder.

use super::{Verdict, is_solvable, solutions, solve, solve_many};
use crate::board::{Candidate, Candidates, CellSet, Grid};

/// What is wrong with a puzzle's clues, if anything.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnosis {
    /// How many solutions there are.
    pub verdict: Verdict,
    /// The clues that clash.
    pub clashes: CellSet,
    /// With no solution: each change of one clue that makes the solution unique, in reading order.
    pub repairs: Vec<Candidate>,
    /// With no solution: the clues whose removal, one alone, makes the board solvable.
    pub removable: CellSet,
    /// With several solutions: the cells where two of them differ.
    pub differences: CellSet,
}

impl Diagnosis {
    /// A repair as a question: "row 1, column 1 is 2: should it be 5?"
    pub(crate) fn question(clues: &Grid, Candidate { cell, digit }: Candidate) -> String {
        format!(
            "{cell} is {}: should it be {digit}?",
            clues.get(cell).map_or(0, |typed| typed.get())
        )
    }

    /// The likely typos: the cells with a repair or, failing those, the removable ones.
    pub fn suspects(&self) -> CellSet {
        if self.repairs.is_empty() {
            self.removable
        } else {
            self.repairs.iter().map(|at| at.cell).collect()
        }
    }
}

/// Solves a puzzle and, if it has not exactly one solution, looks for the cause.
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

/// A clue can be repaired only if the board is solvable without it.
fn repairs(clues: &Grid, removable: CellSet) -> Vec<Candidate> {
    let changes: Vec<_> = removable
        .iter()
        .flat_map(|cell| Candidate::within(cell, Candidates::of(&clues.with(cell, None))[cell]))
        .collect();
    let boards: Vec<_> = changes
        .iter()
        .map(|change| clues.with(change.cell, Some(change.digit)))
        .collect();
    let verdicts = changes.into_iter().zip(solve_many(&boards));
    verdicts
        .filter(|(_, verdict)| verdict.solution().is_some())
        .map(|(change, _)| change)
        .collect()
}

/// The entries that fit no solution of the clues along with the entries before them in reading order.
/// `None` if the clues have no solution.
pub(crate) fn misfits(clues: &Grid, entries: &Grid) -> Option<CellSet> {
    let mut solution = solutions(clues, 1).pop()?;
    let (mut kept, mut wrong) = (*clues, CellSet::EMPTY);
    for Candidate { cell, digit } in entries.digits().filter(|at| clues.get(at.cell).is_none()) {
        let tried = kept.with(cell, Some(digit));
        let fits = solution.get(cell) == Some(digit);
        match if fits {
            Some(solution)
        } else {
            solutions(&tried, 1).pop()
        } {
            Some(found) => (kept, solution) = (tried, found),
            None => wrong = wrong.with(cell),
        }
    }
    Some(wrong)
}
