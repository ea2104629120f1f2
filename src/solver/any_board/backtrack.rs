//! Plain backtracking: a guess that fails is ruled out, and nothing else is learned.

use super::Search;
use super::blame::blame;
use super::clauses::Literal;
use super::state::Reason;

impl Search<'_> {
    /// Counts the conflict at the end of the trail against its cells and the last guess's, and [backtracks](Self::backtrack).
    #[inline(always)]
    pub(super) fn backtrack_from_conflict(&mut self) -> bool {
        let Self {
            model,
            state,
            clauses,
            by_cells,
            ..
        } = self;
        let conflict = state.conflict();
        by_cells.bump(conflict.cell, 1.0);
        blame(conflict, model, clauses, state, |cell, _| {
            by_cells.bump(cell, 1.0);
            true
        });
        if let Some(last) = state.before.last() {
            by_cells.bump(state.trail[last.events].cell, 3.0);
        }
        self.backtrack()
    }

    /// Takes back the last guess, and rules it out. Returns false if there is none.
    #[inline(always)]
    pub(super) fn backtrack(&mut self) -> bool {
        let state = &mut self.state;
        let Some(guess) = state.before.last().map(|it| state.trail[it.events]) else {
            return false;
        };
        state.back_to(state.level() - 1);
        state
            .keep(guess.cell, guess.removed, Reason::Refuted)
            .is_ok()
    }

    /// Makes a clause of each guess that has been ruled out under others, so that a restart repeats no work.
    pub(super) fn note_refutations(&mut self) {
        let Some(root) = self.state.before.first() else {
            return;
        };
        let mut literals = Vec::new();
        for event in &self.state.trail[root.events..] {
            let cell = event.cell;
            match event.reason {
                Reason::Guess => literals.push(Literal {
                    cell,
                    digits: event.removed,
                }),
                Reason::Refuted => {
                    literals.push(Literal {
                        cell,
                        digits: event.allowed,
                    });
                    let latest_first = Vec::from_iter(literals.iter().rev().copied());
                    self.clauses.add_open(&latest_first, &root.domains, 0);
                    literals.pop();
                }
                _ => {}
            }
        }
    }
}
