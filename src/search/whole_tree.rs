//! The entire tree of a small search, with its dead branches.

use super::{DeadEndKind, Search, Snapshot, Step, Subject, Workings};
use crate::board::Candidate;
use crate::logic::proof::{Cancelled, Watch};

/// Every digit that a search writes, each under the one that was newest then.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WholeTree {
    /// In the order of their steps, so a node comes after its parent.
    pub nodes: Vec<TreeNode>,
    /// The backjumps that skip a digit.
    pub jumps: Vec<TreeJump>,
    /// How many steps the search takes.
    pub steps: u64,
}

/// A placement or a dead end of a [`WholeTree`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TreeNode {
    /// The index of the node above it, unless it follows the clues.
    pub parent: Option<usize>,
    /// Its digit or, at a dead end, what nothing fits.
    pub placement: Result<Candidate, Subject>,
    /// The step that wrote the digit, or met the dead end.
    pub step: u64,
    /// The step that took the digit back.
    pub taken_back_at: Option<u64>,
}

/// A backjump of a [`WholeTree`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TreeJump {
    /// The index of the node that it leaves.
    pub from: usize,
    /// The index of the node that it lands on.
    pub to: usize,
    /// Its first step.
    pub step: u64,
}

/// Why a search has no [`WholeTree`]. It displays as a clause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoWholeTree {
    /// It has more than [`WholeTree::MOST_PLACEMENTS`].
    #[error(
        "the whole tree is for a search of at most {} placements, and this one makes more",
        WholeTree::MOST_PLACEMENTS
    )]
    TooLarge,
    /// It is a local search.
    #[error("a local search has no tree")]
    Local,
}

impl WholeTree {
    /// The most digits that a search may write.
    pub const MOST_PLACEMENTS: u64 = 500;

    /// Runs a search that has not made a step yet to its end.
    ///
    /// # Errors
    /// If `watch` cancels it.
    pub fn of(mut search: Search, watch: Watch) -> Result<Result<Self, NoWholeTree>, Cancelled> {
        if search.algorithm().is_local() {
            return Ok(Err(NoWholeTree::Local));
        }
        let (mut tree, mut path) = (Self::default(), Vec::new());
        while let Some(step) = search.step() {
            let counters = search.counters();
            if counters.placements > Self::MOST_PLACEMENTS {
                return Ok(Err(NoWholeTree::TooLarge));
            }
            if watch(counters.placements as f32 / Self::MOST_PLACEMENTS as f32).is_break() {
                return Err(Cancelled);
            }
            tree.steps = counters.steps;
            let is_dead_end = search.last_dead_end() == Some(counters.steps);
            if is_dead_end || matches!(step, Step::Placed(_) | Step::TookBack(_)) {
                tree.follow(&search.snapshot(), search.taken_back(), &mut path);
            }
        }
        Ok(Ok(tree))
    }

    /// Adds a step. `path` has the nodes whose digits are on the board.
    fn follow(&mut self, now: &Snapshot, taken_back: Option<Candidate>, path: &mut Vec<usize>) {
        // A step that takes a digit back met its dead end under that digit.
        if let Some(taken_back) = taken_back {
            self.add_dead_end(now, path);
            if let Some(depth) = self.depth_of(taken_back, path) {
                self.nodes[path.remove(depth)].taken_back_at = Some(self.steps);
            }
        }
        if let Some(Step::Placed(placement)) = now.step {
            self.add(Ok(placement), path);
            path.push(self.nodes.len() - 1);
        }
        if taken_back.is_none() {
            self.add_dead_end(now, path);
        }
    }

    fn add_dead_end(&mut self, now: &Snapshot, path: &[usize]) {
        let Some(dead_end) = &now.dead_end else {
            return;
        };
        let mut from = path.last().copied();
        let is_known = |last: &TreeNode| last.placement.is_err() && last.parent == from;
        if dead_end.kind == DeadEndKind::NothingFits && !self.nodes.last().is_some_and(is_known) {
            from = Some(self.nodes.len());
            self.add(Err(dead_end.row.subject), path);
        }
        if let Some(Workings::Jump(Some(jump))) = &now.workings
            && !jump.skipped.is_empty()
            && let Some(depth) = jump.target().and_then(|it| self.depth_of(it, path))
            && let Some(from) = from
        {
            let (to, step) = (path[depth], self.steps);
            self.jumps.push(TreeJump { from, to, step });
        }
    }

    fn add(&mut self, placement: Result<Candidate, Subject>, path: &[usize]) {
        self.nodes.push(TreeNode {
            parent: path.last().copied(),
            placement,
            step: self.steps,
            taken_back_at: None,
        });
    }

    fn depth_of(&self, placement: Candidate, path: &[usize]) -> Option<usize> {
        let is_it = |&node: &usize| self.nodes[node].placement == Ok(placement);
        path.iter().rposition(is_it)
    }
}
