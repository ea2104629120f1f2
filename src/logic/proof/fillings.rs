//! The checker's test of a line about a rule: it tries the fillings, and asks the rule's plain meaning.

use super::Clause;
use crate::board::{Candidates, Cell, DigitSet, Filling};
use crate::variant::RuleId;
use crate::variant::Variant;

/// The search took [`Clause::MOST_TRIES`], and has no answer.
pub struct TooMany;

/// Whether some filling of a clause, with these `digits` in each cell, does not break its rule.
pub fn has_filling(
    variant: &Variant,
    clause: Clause,
    digits: &Candidates,
) -> Result<bool, TooMany> {
    // A line that holds is nearly always settled by its own cells, so the rule's others come last.
    let marked = variant.rule(clause.rule).cells(variant.size());
    let mut order: Vec<Cell> = (clause.cells | marked).iter().collect();
    order.sort_by_key(|&cell| (!clause.cells.contains(cell), digits[cell].len()));
    let mut search = Search {
        variant,
        rule: clause.rule,
        digits,
        filling: Filling::EMPTY,
        tries: 0,
    };
    search.can_fill(&order)
}

struct Search<'a> {
    variant: &'a Variant,
    rule: RuleId,
    digits: &'a Candidates,
    filling: Filling,
    tries: u64,
}

impl Search<'_> {
    fn can_fill(&mut self, empty: &[Cell]) -> Result<bool, TooMany> {
        let filled = self.filling.filled();
        let Some((&cell, rest)) = empty.split_first() else {
            return Ok(!filled.iter().any(|cell| self.breaks_rule(cell)));
        };
        let peers = self.variant.peers(cell) & filled;
        let taken: DigitSet = peers.iter().filter_map(|it| self.filling.get(it)).collect();
        for digit in self.digits[cell] - taken {
            self.tries += 1;
            if self.tries > Clause::MOST_TRIES {
                return Err(TooMany);
            }
            self.filling.set(cell, Some(digit));
            if !self.breaks_rule(cell) && self.can_fill(rest)? {
                return Ok(true);
            }
        }
        self.filling.set(cell, None);
        Ok(false)
    }

    /// Whether the digit in `cell` does. A rule is asked only about its own cells.
    fn breaks_rule(&self, cell: Cell) -> bool {
        let Self { variant, rule, .. } = *self;
        let breach = || {
            variant
                .rule(rule)
                .breach(&self.filling, cell, variant.context())
        };
        variant.rules_on(cell).contains(&rule) && breach().is_some()
    }
}
