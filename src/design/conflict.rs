//! Why a draft has no solution: a few clues and rules that cannot all hold.
//!
//! Parts are taken out for as long as there is still no solution, many at a time and then fewer.

use super::parts::{Parts, without_rules};
use crate::board::Cell;
use crate::generate::without_clues;
use crate::rules::Rule;
use crate::solver::{self, Budget, GaveUp};
use crate::variant::Board;

/// A part stays if it takes more nodes than this to show that the rest conflict without it.
const NODES_A_TRY: u64 = 100_000;

/// For a board with no solution: clues and rules that conflict, of which none can be left out as far as a short
/// search can tell. With none, the regions alone allow no solution.
///
/// # Errors
/// If the budget runs out first.
pub fn conflict(board: &Board, budget: &mut Budget) -> Result<Parts, GaveUp> {
    let mut core = board.clone();
    let cells: Vec<Cell> = board.filled().iter().collect();
    shrink(&mut core, &cells, budget, |core, cells| {
        Some(without_clues(core, cells.iter().copied().collect()))
    })?;
    shrink(&mut core, board.variant().rules(), budget, loosened)?;
    Ok(Parts {
        clues: core.filled(),
        rules: core.variant().rules().to_vec(),
    })
}

fn shrink<Part>(
    core: &mut Board,
    parts: &[Part],
    budget: &mut Budget,
    without: impl Copy + Fn(&Board, &[Part]) -> Option<Board>,
) -> Result<(), GaveUp> {
    if parts.is_empty() {
        return Ok(());
    }
    if let Some(fewer) = without(core, parts)
        && budget.spare(NODES_A_TRY, |budget| solver::solution(&fewer, budget))? == Some(None)
    {
        *core = fewer;
    } else if parts.len() > 1 {
        let (first, second) = parts.split_at(parts.len() / 2);
        shrink(core, first, budget, without)?;
        shrink(core, second, budget, without)?;
    }
    Ok(())
}

/// The board without these rules, unless another would then demand more, as "all dots are given" does of a
/// pair that has lost its dot.
fn loosened(board: &Board, rules: &[Rule]) -> Option<Board> {
    let fewer = without_rules(board, rules);
    let (before, after) = (board.variant().context(), fewer.variant().context());
    let is_same = |rule: &Rule| rule.constraints(before) == rule.constraints(after);
    after.rules.iter().all(is_same).then(|| fewer.clone())
}
