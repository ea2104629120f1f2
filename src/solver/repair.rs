//! The typo finder.

use super::{Budget, GaveUp, Verdict, solution, solutions_within, solve_within};
use crate::board::{Candidate, CellSet, Digit, FEWEST_CLUES};
use crate::variant::Board;

/// What is wrong with a puzzle's clues, if anything.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnosis {
    /// How many solutions there are.
    pub verdict: Verdict<Board>,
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
    pub(crate) fn question(clues: &Board, Candidate { cell, digit }: Candidate) -> String {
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
pub fn diagnose(clues: impl Into<Board>) -> Diagnosis {
    let (clues, mut budget) = (clues.into(), Budget::FULL);
    diagnose_within(&clues, solve_within(&clues, &mut budget), &mut budget)
}

/// Looks for the cause of a verdict. If the budget runs out, no cause is named.
pub fn diagnose_within(clues: &Board, verdict: Verdict<Board>, budget: &mut Budget) -> Diagnosis {
    let mut diagnosis = Diagnosis {
        clashes: match verdict {
            Verdict::Unknown => CellSet::EMPTY,
            _ => clues.clashes(),
        },
        verdict,
        repairs: Vec::new(),
        removable: CellSet::EMPTY,
        differences: CellSet::EMPTY,
    };
    let _ = find_cause(&mut diagnosis, clues, budget);
    diagnosis
}

fn find_cause(diagnosis: &mut Diagnosis, clues: &Board, budget: &mut Budget) -> Result<(), GaveUp> {
    match diagnosis.verdict {
        Verdict::Unique(_) | Verdict::GaveUp | Verdict::Unknown => {}
        Verdict::Multiple => {
            if let [one, other] = &solutions_within(clues, 2, budget)?[..] {
                diagnosis.differences = one.differences(other);
            }
            if !clues.variant().is_classic() || clues.filled().len() >= FEWEST_CLUES {
                diagnosis.repairs = repairs(clues, clues.filled(), budget)?;
            }
        }
        Verdict::Unsolvable | Verdict::Clash => {
            let mut removable = CellSet::EMPTY;
            for cell in clues.filled() {
                if solution(&clues.with(cell, None), budget)?.is_some() {
                    removable.insert(cell);
                }
            }
            diagnosis.repairs = repairs(clues, removable, budget)?;
            diagnosis.removable = removable;
        }
    }
    Ok(())
}

/// Each change of one clue that makes the solution unique. Only the `removable` clues need trying:
/// a board that is solvable with a clue changed is solvable without it.
fn repairs(
    clues: &Board,
    removable: CellSet,
    budget: &mut Budget,
) -> Result<Vec<Candidate>, GaveUp> {
    let mut repairs = Vec::new();
    for cell in removable {
        for change in Candidate::within(cell, clues.with(cell, None).candidates()[cell]) {
            if solutions_within(&clues.with(cell, Some(change.digit)), 2, budget)?.len() == 1 {
                repairs.push(change);
            }
        }
    }
    Ok(repairs)
}
