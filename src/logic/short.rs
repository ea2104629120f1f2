//! A whole solve, planned for the fewest lines.

use super::proof::{Cancelled, Watch, find, unwatched};
use super::{Deduction, Effort, Path, explain};
use crate::variant::Board;

/// The steps that solve a puzzle in as few lines as can be found: see [`Deduction::length`].
///
/// They are singles, patterns of a few cells and proofs by cases, but no chains, which would hide
/// their length. The same clues always get the same steps. A board without exactly one solution
/// gets those of [`explain`].
pub fn explain_short(clues: impl Into<Board>) -> Vec<Deduction> {
    unwatched(|watch| explain_short_watched(clues, watch))
}

/// [`explain_short`], with a watch that sees its progress.
///
/// # Errors
///
/// If the watch cancels it.
pub fn explain_short_watched(
    clues: impl Into<Board>,
    watch: Watch,
) -> Result<Vec<Deduction>, Cancelled> {
    explain_short_with(clues, Effort::Full, watch)
}

/// [`explain_short_watched`], with a choice of how long to look.
///
/// # Errors
///
/// If the watch cancels it.
pub fn explain_short_with(
    clues: impl Into<Board>,
    effort: Effort,
    watch: Watch,
) -> Result<Vec<Deduction>, Cancelled> {
    explain(clues).shortened(effort, watch)
}

impl Path {
    /// The rest of the solve in the fewest lines. Without exactly one solution, the path's own steps.
    pub(crate) fn shortened(
        self,
        effort: Effort,
        watch: Watch,
    ) -> Result<Vec<Deduction>, Cancelled> {
        if let Some(solution) = &self.solution
            && self.position().unique
            && let Some(steps) = find::short(self.position(), solution, effort, watch)?
        {
            return Ok(steps);
        }
        let mut steps = Vec::new();
        for step in self {
            if watch(0.0).is_break() {
                return Err(Cancelled);
            }
            steps.push(step);
        }
        Ok(steps)
    }
}
