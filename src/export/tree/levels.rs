//! Which levels of the search tree are on a slide. The window scrolls, and a slide cannot.

use crate::draw::TreeRow;
use crate::search::Snapshot;

pub const ROW: f64 = 26.0;
/// What a row adds for the costs that stand under its failed options.
pub const COSTS: f64 = 11.0;
/// The height of the line that stands for the levels which do not fit.
pub const SUMMARY: f64 = 20.0;

/// How many of the outermost levels are left out, and the rest. Runs of forced digits are folded
/// before anything is left out, as it is the choices that make a tree.
pub fn that_fit(snapshot: &Snapshot, height: f64) -> (usize, Vec<Level<'_>>) {
    let rows = TreeRow::all_of(snapshot);
    let mut levels: Vec<_> = rows.map(|row| Level { row, count: 1 }).collect();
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
    let is_forced =
        |level: &Level| level.row.options.is_forced() && level.row.options.in_hand().is_some();
    let runs = earlier.chunk_by(|a, b| is_forced(a) && is_forced(b));
    let fold = |run: &[Level<'a>]| Level {
        count: run.len(),
        ..run[0]
    };
    runs.map(fold).chain([last]).collect()
}

#[derive(Clone, Copy)]
pub struct Level<'a> {
    pub row: TreeRow<'a>,
    /// How many levels it stands for: one, or a run of forced digits.
    pub count: usize,
}

impl Level<'_> {
    pub fn height(&self) -> f64 {
        if self.row.has_costs() {
            ROW + COSTS
        } else {
            ROW
        }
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
