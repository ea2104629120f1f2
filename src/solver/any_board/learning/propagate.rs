//! Follows up every event, the cheapest consequences first.

use fearless_simd::prelude::*;

use super::Learner;
use super::state::{Event, Reason, State};
use crate::board::{Cell, Digit, DigitSet};
use crate::constraint::Unmet;
use crate::solver::any_board::model::{Kind, Model, Queue};

/// Added to a digit's count of places in a house once it has been placed there.
const PLACED: u8 = 128;

/// Propagation pauses after this much work, so that the budget is heeded.
const WORK_PER_PAUSE: usize = 20_000;

pub enum Progress {
    /// Nothing more follows.
    Stalled,
    Paused,
}

/// What is still to be followed up, besides events.
pub struct Pending {
    /// The houses where a digit has at most two places left. Each can be here three times. They are
    /// written and then counted or not, which spares a branch.
    scarce: Vec<(u8, Digit)>,
    scarce_count: usize,
    pub propagators: Queue,
    /// The next propagator that shares a bit with the last.
    sharer: usize,
}

impl Pending {
    /// For a state in which nothing has been followed up.
    #[inline(always)]
    pub fn new(model: &Model, state: &State) -> Self {
        let mut pending = Self {
            scarce: vec![(0, Digit::at(0)); 3 * Digit::COUNT * model.houses.len() + 1],
            scarce_count: 0,
            propagators: Queue::default(),
            sharer: usize::MAX,
        };
        for (house, counts) in (0..=u8::MAX).zip(&state.counts) {
            for digit in model.variant.digits() {
                pending.note_count(house, digit, counts[digit.index()]);
            }
        }
        pending
    }

    #[inline(always)]
    fn note_count(&mut self, house: u8, digit: Digit, count: u8) {
        self.scarce[self.scarce_count] = (house, digit);
        self.scarce_count += usize::from(count <= 2);
    }

    pub fn clear(&mut self) {
        (self.scarce_count, self.propagators, self.sharer) = (0, Queue::default(), usize::MAX);
    }
}

impl Learner<'_> {
    #[inline(always)]
    pub(super) fn propagate<S: Simd>(&mut self, simd: S) -> Result<Progress, Unmet> {
        let model = self.model;
        loop {
            while let Some(&event) = self.state.trail.get(self.state.now.events) {
                self.follow_up(event)?;
                self.state.now.events += 1;
            }
            if let Some(last) = self.pending.scarce_count.checked_sub(1) {
                self.pending.scarce_count = last;
                let (house, digit) = self.pending.scarce[last];
                place_in_house(house, digit, model, &mut self.state)?;
                continue;
            }
            if self.work > WORK_PER_PAUSE {
                return Ok(Progress::Paused);
            }
            let index = match self.pending.sharer {
                sharer if sharer < model.propagators.len() => sharer,
                _ => match self.pending.propagators.pop() {
                    Some(index) => index,
                    None => return Ok(Progress::Stalled),
                },
            };
            self.pending.sharer = index + Queue::BITS;
            self.work += model.propagators[index].cost;
            run(simd, index as u16, model, &mut self.state)?;
        }
    }

    #[inline(always)]
    fn follow_up(&mut self, Event { cell, removed, .. }: Event) -> Result<(), Unmet> {
        let Self {
            model,
            state,
            pending,
            clauses,
            work,
            ..
        } = self;
        let houses = model.houses_of.of(cell);
        let when = (state.now.events as u16, state.level() as u16);
        for digit in removed {
            state.gone[cell][digit.index()] = when;
            state.now.places[digit.index()].remove(cell);
            for &house in houses {
                let count = &mut state.counts[usize::from(house)][digit.index()];
                *count -= 1;
                pending.note_count(house, digit, *count);
            }
            *work += houses.len().div_ceil(2);
        }
        for digit in removed & clauses.watched(cell) {
            *work += 3 * clauses.wake(cell, digit, state)?;
        }
        pending.propagators.add_all(&model.wakes[cell]);

        let left = state.domain(cell);
        if let Some(digit) = left.single() {
            for &house in houses {
                state.counts[usize::from(house)][digit.index()] |= PLACED;
            }
            for peer in model.peers[cell] & state.now.places[digit.index()] {
                state.keep(peer, DigitSet(!left.0), Reason::Peer(cell))?;
            }
        }
        let links = model.links_from.of(cell);
        *work += links.len();
        for &id in links {
            let link = model.links[usize::from(id)];
            let allowed = model.tables[usize::from(link.table)].allowed(left);
            state.keep(link.to, allowed, Reason::Link(id))?;
        }
        Ok(())
    }
}

/// Places a hidden single, or takes a digit from the cells that see all its places in a house.
#[inline(always)]
fn place_in_house(house: u8, digit: Digit, model: &Model, state: &mut State) -> Result<(), Unmet> {
    let count = state.counts[usize::from(house)][digit.index()];
    if count >= PLACED {
        return Ok(());
    }
    let (cells, only) = (model.houses[usize::from(house)], DigitSet::only(digit));
    let mut seeing = state.now.places[digit.index()];
    let places = cells & seeing;
    if count <= 1 {
        let cell = places
            .first()
            .or_else(|| cells.first())
            .expect("a house has cells");
        return state.keep(cell, only, Reason::HiddenSingle(house));
    }
    for cell in places {
        seeing &= model.peers[cell];
    }
    for cell in seeing {
        state.keep(cell, DigitSet(!only.0), Reason::Locked(house))?;
    }
    Ok(())
}

#[inline(always)]
fn run<S: Simd>(simd: S, id: u16, model: &Model, state: &mut State) -> Result<(), Unmet> {
    let propagator = &model.propagators[usize::from(id)];
    match &propagator.kind {
        Kind::Sets(sets) => sets.narrow(simd, id, &propagator.cells, &model.variant, state),
        Kind::Total(total) => total.narrow(id, &model.variant, state),
        Kind::Leftovers => {
            let (one, other) = propagator.cells.split_at(propagator.cells.len() / 2);
            let digits = |cells: &[Cell]| {
                cells
                    .iter()
                    .map(|&it| state.domain(it))
                    .collect::<DigitSet>()
            };
            let (ones, others) = (digits(one), digits(other));
            if ones != others {
                for (cells, allowed) in [(one, others), (other, ones)] {
                    for &cell in cells {
                        state.keep(cell, allowed, Reason::Leftovers(id))?;
                    }
                }
            }
            Ok(())
        }
        Kind::Plain(constraint) => {
            let reason = Reason::Propagator(id);
            let mut domains = state.now.domains;
            let Ok(changed) = constraint.prune(&mut domains) else {
                return state.keep_of_rest(propagator.cells[0], DigitSet::EMPTY, reason);
            };
            let mut changed = changed.iter();
            changed.try_for_each(|cell| state.keep_of_rest(cell, domains[cell], reason))
        }
    }
}
