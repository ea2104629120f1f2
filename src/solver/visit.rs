//! A search hands over its solutions one at a time, so that counting them takes no memory.

use std::ops::ControlFlow;

use super::GaveUp;
use crate::board::Filling;

/// Is shown a solution, and says whether to look for another.
pub type Visit<'a, Solution = Filling> = dyn FnMut(&Solution) -> ControlFlow<()> + 'a;

/// What `keep` makes of the first `limit` solutions of a `search`.
#[inline]
pub fn first<Solution, Kept>(
    limit: usize,
    keep: impl Fn(&Solution) -> Kept,
    search: impl FnOnce(&mut Visit<Solution>) -> Result<(), GaveUp>,
) -> Result<Vec<Kept>, GaveUp> {
    let mut found = Vec::new();
    if limit > 0 {
        search(&mut |solution| {
            found.push(keep(solution));
            if found.len() < limit {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        })?;
    }
    Ok(found)
}
