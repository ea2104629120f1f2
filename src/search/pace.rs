//! How much more a step costs on a board than on the classic one.

use super::fit;
use crate::board::Size;
use crate::constraint::Constraint;
use crate::variant::Variant;

/// A high estimate. It depends on the variant alone, so a run always has the same checkpoints.
pub fn slowdown(variant: &Variant) -> u64 {
    let cells = variant.size().cell_count();
    let of_size = cells.div_ceil(Size::CLASSIC.cell_count());
    if !fit::needs_more_than_houses(variant) {
        return of_size as u64;
    }
    let of_constraints = variant.constraints().iter().map(|(_, it)| work(it));
    let of_rules = variant.cells().iter().map(|it| variant.rules_on(it).len());
    let work: usize = of_constraints.chain(of_rules).sum();
    (of_size * (4 + 4 * work / cells)) as u64
}

/// About how many cells one pruning of a constraint looks at.
fn work(constraint: &Constraint) -> usize {
    match constraint {
        Constraint::OneOf(cases) => cases.iter().flatten().map(work).sum(),
        Constraint::Skyline(skyline) => skyline.cells.len().pow(2),
        _ => constraint.cells().len(),
    }
}
