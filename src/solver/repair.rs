//! The typo finder.

use super::{Budget, GaveUp, Solver, Verdict, solve_within};
use crate::board::{Candidate, Candidates, CellSet, Digit, FEWEST_CLUES};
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
    /// Whether the budget ran out before every clue had been tried, so that one may still be to blame.
    pub gave_up: bool,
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
    let (clues, mut budget) = (clues.into(), Budget::full());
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
        gave_up: false,
    };
    diagnosis.gave_up = find_cause(&mut diagnosis, clues, budget).is_err();
    diagnosis
}

fn find_cause(diagnosis: &mut Diagnosis, clues: &Board, budget: &mut Budget) -> Result<(), GaveUp> {
    match diagnosis.verdict {
        Verdict::Unique(_) | Verdict::Unknown => {}
        Verdict::GaveUp => return Err(GaveUp),
        Verdict::Multiple => {
            let mut solver = Solver::new(clues.variant());
            if let [one, other] = &solver.solutions(clues, &Candidates::EMPTY, 2, budget)?[..] {
                diagnosis.differences = one.differences(other);
            }
            if !clues.variant().is_classic() || clues.filled().len() >= FEWEST_CLUES {
                let changes = changes(clues, clues.filled());
                diagnosis.repairs = solver.making_unique(clues, changes, budget)?;
            }
        }
        Verdict::Unsolvable | Verdict::Clash => {
            let mut solver = Solver::new(clues.variant());
            let mut removable = CellSet::EMPTY;
            for cell in clues.filled() {
                if solver.count(&clues.with(cell, None), 1, budget)? > 0 {
                    removable.insert(cell);
                }
            }
            // A board that is solvable with a clue changed is solvable without it.
            diagnosis.repairs = solver.making_unique(clues, changes(clues, removable), budget)?;
            diagnosis.removable = removable;
        }
    }
    Ok(())
}

/// Each other digit that one of these clues could be without repeating a peer's.
fn changes(clues: &Board, cells: CellSet) -> Vec<Candidate> {
    let variant = clues.variant();
    let of_cell = |cell| {
        let seen = variant.peers(cell).with(cell).iter();
        let seen = seen.filter_map(|peer| clues.get(peer)).collect();
        Candidate::within(cell, variant.allowed(cell) - seen)
    };
    cells.iter().flat_map(of_cell).collect()
}
