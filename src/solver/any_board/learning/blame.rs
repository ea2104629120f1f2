//! What an event rests on.

use super::clauses::Clauses;
use super::state::{Event, Reason, State};
use crate::board::{Cell, DigitSet};
use crate::solver::any_board::model::{Kind, Model};

/// Tells `each` the absent candidates that an event rests on, for as long as it returns true. For a
/// broad reason, the domains must be as they were before it.
#[inline(always)]
pub fn blame(
    Event {
        cell: own,
        allowed,
        reason,
        ..
    }: Event,
    model: &Model,
    clauses: &Clauses,
    state: &State,
    mut each: impl FnMut(Cell, DigitSet) -> bool,
) -> bool {
    let others = DigitSet(!allowed.0);
    match reason {
        Reason::Guess => false,
        Reason::Peer(peer) => each(peer, allowed),
        Reason::HiddenSingle(house) => {
            let cells = model.houses[usize::from(house)].without(own);
            cells.iter().all(|cell| each(cell, allowed))
        }
        Reason::Locked(house) => {
            let cells = model.houses[usize::from(house)] - model.peers[own];
            cells.iter().all(|cell| each(cell, others))
        }
        Reason::Link(id) => {
            let back = model.links[usize::from(id ^ 1)];
            each(
                back.to,
                model.tables[usize::from(back.table)].allowed(others),
            )
        }
        Reason::Leftovers(id) => {
            let cells = &model.propagators[usize::from(id)].cells;
            let (one, other) = cells.split_at(cells.len() / 2);
            let far = if one.contains(&own) { other } else { one };
            far.iter().all(|&cell| each(cell, others))
        }
        Reason::Least(id) | Reason::Most(id) => {
            let Kind::Total(total) = &model.propagators[usize::from(id)].kind else {
                unreachable!("only a total has bounds");
            };
            let mut floors = total.floors(matches!(reason, Reason::Most(_)), state);
            floors.all(|(cell, digits)| cell == own || each(cell, digits))
        }
        Reason::Propagator(id) => {
            let mut cells = model.propagators[usize::from(id)].cells.iter();
            cells.all(|&cell| cell == own || each(cell, DigitSet(!state.domain(cell).0)))
        }
        Reason::Clause(clause) => {
            let mut literals = clauses.literals(clause).iter();
            literals.all(|it| it.cell == own || each(it.cell, it.digits))
        }
    }
}
