//! The clue that leaves the fewest solutions.

use super::count::{Count, End, count};
use super::true_candidates;
use crate::board::{Candidate, CellMap, CellSet, Digit, DigitSet};
use crate::solver::{Budget, GaveUp};
use crate::variant::Board;

/// A clue that some solution has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BestClue {
    /// Its cell and digit.
    pub clue: Candidate,
    /// How many solutions it leaves. Where there are too many to count, the clue is the one that rules out most.
    pub leaves: Option<u64>,
}

/// The best clue for one of the empty cells `among`. There is none if the board has no solution.
///
/// # Errors
/// If the budget runs out first.
pub fn best_clue(
    board: &Board,
    among: CellSet,
    budget: &mut Budget,
) -> Result<Option<BestClue>, GaveUp> {
    let among = among & board.open();
    let mut tally = CellMap::all([0_u64; Digit::COUNT]);
    let counted = count(board, Count::USUAL_LIMIT, budget, |solution| {
        for it in solution.digits() {
            tally[it.cell][it.digit.index()] += 1;
        }
    });
    match counted.end {
        End::GaveUp => Err(GaveUp),
        End::Limit => strongest(board, among, budget),
        End::Complete => {
            let uses = |it: &Candidate| tally[it.cell][it.digit.index()];
            let all = among
                .iter()
                .flat_map(|cell| Candidate::within(cell, board.variant().digits()));
            let best = all.filter(|it| uses(it) > 0).min_by_key(uses);
            Ok(best.map(|clue| BestClue {
                clue,
                leaves: Some(uses(&clue)),
            }))
        }
    }
}

/// The first million solutions are much alike, and so no sample. This goes by the product of the numbers of
/// candidates that a clue leaves.
fn strongest(
    board: &Board,
    among: CellSet,
    budget: &mut Budget,
) -> Result<Option<BestClue>, GaveUp> {
    let variant = board.variant();
    let candidates = true_candidates(board, budget)?;
    let freedom_after = |clue: Candidate| {
        let mut left = candidates;
        left[clue.cell] = DigitSet::only(clue.digit);
        for peer in variant.peers(clue.cell) {
            left[peer] -= DigitSet::only(clue.digit);
        }
        for &id in variant.constraints_on(clue.cell) {
            variant
                .constraint(id)
                .1
                .prune(&mut left)
                .expect("some solution has the clue");
        }
        let bits = |cell| (left[cell].len() as f64).log2();
        board.open().iter().map(bits).sum::<f64>()
    };
    let all = among
        .iter()
        .flat_map(|cell| Candidate::within(cell, candidates[cell]));
    let scored = all.map(|clue| (clue, freedom_after(clue)));
    let best = scored.min_by(|a, b| a.1.total_cmp(&b.1));
    Ok(best.map(|(clue, _)| BestClue { clue, leaves: None }))
}
