//! The search tree, as the window and a slide both show it. Each has its own geometry.

use crate::search::{Branch, BranchState, DeadEndKind, Snapshot, StackRow};

/// One level of the search, with its options failed, in hand and untried.
#[derive(Clone, Copy)]
pub struct TreeRow<'a> {
    pub options: &'a StackRow,
    /// Set for the level that the last step found to be a dead end.
    pub dead_end: Option<DeadEndKind>,
}

impl<'a> TreeRow<'a> {
    /// The stack, outermost first, and then any dead end.
    pub fn all_of(snapshot: &'a Snapshot) -> impl Iterator<Item = Self> {
        let stack = snapshot.stack.iter().map(|row| (row, None));
        let dead_end = snapshot.dead_end.iter().map(|it| (&it.row, Some(it.kind)));
        stack
            .chain(dead_end)
            .map(|(options, dead_end)| Self { options, dead_end })
    }

    /// How many nodes it has. A dead end has its X after its options.
    pub fn nodes(self) -> usize {
        self.options.branches.len() + usize::from(self.dead_end.is_some())
    }

    /// The node that the search is at, or has just given up.
    pub fn active(self) -> Option<usize> {
        if self.dead_end.is_some() {
            return Some(self.nodes() - 1);
        }
        let is_tried = |branch: &Branch| branch.state != BranchState::Untried;
        self.options.branches.iter().rposition(is_tried)
    }

    /// Whether an option has failed, and so has its cost written under it.
    pub fn has_costs(self) -> bool {
        let has_failed = |branch: &Branch| matches!(branch.state, BranchState::Failed { .. });
        self.options.branches.iter().any(has_failed)
    }

    /// The words after its last node.
    pub fn remark(self) -> Option<&'static str> {
        match self.dead_end {
            Some(DeadEndKind::NothingFits) => Some("nothing fits"),
            Some(DeadEndKind::AllTried) => Some("all tried"),
            None => self.options.is_forced().then_some("forced"),
        }
    }
}
