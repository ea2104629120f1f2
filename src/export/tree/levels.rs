//! Which levels of the search tree are on a slide. The window scrolls, and a slide cannot.

use crate::search::{Branch, BranchState, DeadEndKind, Snapshot, StackRow};

pub const ROW: f64 = 26.0;
/// What a row adds for the costs that stand under its failed options.
pub const COSTS: f64 = 11.0;
/// The height of the line that stands for the levels which do not fit.
pub const SUMMARY: f64 = 20.0;

/// How many of the outermost levels are left out, and the rest. Runs of forced digits are folded
/// before anything is left out, as it is the choices that make a tree.
pub fn that_fit(snapshot: &Snapshot, height: f64) -> (usize, Vec<Level<'_>>) {
    let stack = snapshot.stack.iter().map(|row| (row, None));
    let dead_end = snapshot.dead_end.iter().map(|it| (&it.row, Some(it.kind)));
    let level = |(row, dead_end)| Level {
        row,
        dead_end,
        count: 1,
    };
    let mut levels: Vec<_> = stack.chain(dead_end).map(level).collect();
    if excess(&levels, height) > 0 {
        levels = folded(&levels);
    }
    if excess(&levels, height) == 0 {
        return (0, levels);
    }
    let shown = levels.split_off(excess(&levels, height - SUMMARY));
    (levels.iter().map(|level| level.count).sum(), shown)
}

/// How many of the outermost levels must go for the rest to fit.
fn excess(levels: &[Level], mut height: f64) -> usize {
    let fits = |level: &&Level| {
        height -= level.height();
        height >= 0.0
    };
    levels.len() - levels.iter().rev().take_while(fits).count()
}

/// One level for each run of forced digits. The last level stays, as the caption is about it.
fn folded<'a>(levels: &[Level<'a>]) -> Vec<Level<'a>> {
    let Some((&last, earlier)) = levels.split_last() else {
        return Vec::new();
    };
    let is_forced = |level: &Level| level.row.is_forced() && level.row.in_hand().is_some();
    let runs = earlier.chunk_by(|a, b| is_forced(a) && is_forced(b));
    let fold = |run: &[Level<'a>]| Level {
        count: run.len(),
        ..run[0]
    };
    runs.map(fold).chain([last]).collect()
}

#[derive(Clone, Copy)]
pub struct Level<'a> {
    pub row: &'a StackRow,
    /// Set for the level that the last step found to be a dead end.
    pub dead_end: Option<DeadEndKind>,
    /// How many levels it stands for: one, or a run of forced digits.
    pub count: usize,
}

impl Level<'_> {
    /// How many nodes the row has. A dead end has its cross after its options.
    pub fn nodes(&self) -> usize {
        self.row.branches.len() + usize::from(self.dead_end.is_some())
    }

    pub fn height(&self) -> f64 {
        let has_failed = |branch: &Branch| matches!(branch.state, BranchState::Failed { .. });
        if self.row.branches.iter().any(has_failed) {
            ROW + COSTS
        } else {
            ROW
        }
    }

    /// The node that the search is at, or has just given up.
    pub fn active(&self) -> Option<usize> {
        if self.dead_end.is_some() {
            return Some(self.nodes() - 1);
        }
        let is_tried = |branch: &Branch| branch.state != BranchState::Untried;
        self.row.branches.iter().rposition(is_tried)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::examples::INKALA_2012;
    use crate::search::{Algorithm, Search};

    #[test]
    fn every_level_is_shown_or_counted() {
        const HEIGHT: f64 = 300.0;
        for name in ["backtrack", "dlx"] {
            let mut search = Search::new(Algorithm::named(name).unwrap(), &INKALA_2012.clues());
            for _ in 0..300 {
                search.step();
                let snapshot = search.snapshot();
                let (hidden, levels) = that_fit(&snapshot, HEIGHT);
                let shown: usize = levels.iter().map(|level| level.count).sum();
                let dead_ends = usize::from(snapshot.dead_end.is_some());
                assert_eq!(hidden + shown, snapshot.stack.len() + dead_ends);
                assert!(levels.iter().map(Level::height).sum::<f64>() <= HEIGHT);
            }
        }
    }
}
