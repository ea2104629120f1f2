//! What the middle of the inspector shows of a search.

use crate::search::{Snapshot, Workings};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TreeView {
    /// The levels that lead to the step.
    Path,
    /// Every branch of the run.
    Whole,
    Implications,
}

impl TreeView {
    /// The views that a search has, its usual one first. A local search has none.
    pub fn all_of(snapshot: &Snapshot) -> &'static [Self] {
        match snapshot.workings {
            Some(Workings::Repair(_)) => &[],
            Some(Workings::Implications(_)) => &[Self::Implications, Self::Path, Self::Whole],
            _ => &[Self::Path, Self::Whole],
        }
    }
}
