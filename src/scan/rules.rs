//! Uses the rules of Sudoku to mend a reading, and to say which of its cells are in doubt.
//!
//! Only a cell that the classifier hesitates over is ever changed. A player's mistake that is plain
//! to see therefore stays as it was written, and the board is reported as having no solution.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use super::error::{Cancel, Cause};
use super::opinion::Opinion;
use crate::board::{Cell, CellSet, Digit, Grid};
use crate::solver::{self, Verdict};
use crate::variant::Variant;

/// The most that one change may cost, and all of them together, in nats.
const MAX_CHANGE: f32 = 7.0;
const MAX_CHANGES: f32 = 20.0;
/// How many readings the search may try, and how many of those may go to the solver.
const MAX_READINGS: usize = 5000;
const MAX_SOLVES: usize = 300;
/// A rival this close, in nats, casts doubt if the rules allow it.
const RIVAL_MARGIN: f32 = 4.0;
/// A rival this close casts doubt even if they do not, as the puzzle itself may be faulty.
const TOSS_UP: f32 = 0.7;
/// A cell is doubtful if it is this likely to hold something that is no upright digit.
const MAX_TURNED: f32 = 0.7;
/// Costs are queued as whole numbers, with this many to a nat.
const TICKS: f32 = 1000.0;

/// Another way to read a cell.
#[derive(Clone, Copy)]
struct Change {
    cell: Cell,
    content: Option<Digit>,
    cost: f32,
}

/// Each cell's likeliest content.
pub fn as_seen(opinions: &[Opinion]) -> Grid {
    let see = |grid: Grid, cell: Cell| grid.with(cell, opinions[Grid::index(cell)].best());
    Grid::cells().fold(Grid::EMPTY, see)
}

/// The cheapest reading that has exactly one solution, by best-first search; or else the grid as seen.
pub fn mended(opinions: &[Opinion], cancel: Cancel) -> Result<Grid, Cause> {
    let seen = as_seen(opinions);
    let changes = changes(opinions, &seen, MAX_CHANGE);
    let mut readings = vec![(seen, 0.0)];
    let mut known = HashSet::from([seen]);
    let mut queue = BinaryHeap::from([Reverse((0, 0))]);
    let mut solves = 0;
    for _ in 0..MAX_READINGS {
        cancel.check()?;
        let Some(Reverse((_, index))) = queue.pop() else {
            break;
        };
        let (grid, cost) = readings[index];
        let suspects = if let Some(pair) = clashing_pair(&grid) {
            pair
        } else if solves == MAX_SOLVES {
            break;
        } else {
            solves += 1;
            if let Verdict::Unique(_) = solver::solve(&grid) {
                return Ok(grid);
            }
            Grid::CELLS
        };
        for change in changes.iter().filter(|one| suspects.contains(one.cell)) {
            let is_untouched = grid.get(change.cell) == seen.get(change.cell);
            let (next, cost) = (grid.with(change.cell, change.content), cost + change.cost);
            if is_untouched && cost < MAX_CHANGES && known.insert(next) {
                queue.push(Reverse(((cost * TICKS) as u32, readings.len())));
                readings.push((next, cost));
            }
        }
    }
    Ok(seen)
}

/// Two cells that clash. One of them must change.
fn clashing_pair(grid: &Grid) -> Option<CellSet> {
    let clashes = grid.clashes();
    let cell = clashes.first()?;
    let mut peers = (clashes & Variant::classic().peers(cell)).iter();
    let other = peers.find(|&peer| grid.get(peer) == grid.get(cell))?;
    Some(CellSet::only(cell).with(other))
}

/// The cells of a reading that a person should check.
pub fn doubts(opinions: &[Opinion], grid: &Grid, verdict: &Verdict) -> CellSet {
    let is_unique = |grid: &Grid| solver::solve(grid).solution().is_some();
    let is_mended_or_strange = |&cell: &Cell| {
        let opinion = &opinions[Grid::index(cell)];
        grid.get(cell) != opinion.best() || opinion.turned() > MAX_TURNED
    };
    let is_credible = |rival: &Change| {
        rival.cost < TOSS_UP
            || verdict.solution().is_none()
            || is_unique(&grid.with(rival.cell, rival.content))
    };
    let rivals = changes(opinions, grid, RIVAL_MARGIN).into_iter();
    let rivalled = rivals.filter(is_credible).map(|rival| rival.cell);
    let doubts: CellSet = Grid::cells()
        .filter(is_mended_or_strange)
        .chain(rivalled)
        .collect();
    doubts | grid.clashes()
}

/// The changes to a reading whose content costs less than a limit.
fn changes(opinions: &[Opinion], grid: &Grid, limit: f32) -> Vec<Change> {
    let mut changes = Vec::new();
    for (cell, opinion) in Grid::cells().zip(opinions) {
        for content in Grid::DIGITS.iter().map(Some).chain([None]) {
            let cost = opinion.cost(content);
            if content != grid.get(cell) && cost < limit {
                changes.push(Change {
                    cell,
                    content,
                    cost,
                });
            }
        }
    }
    changes
}
