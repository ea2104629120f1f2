//! The digits that are left, and the trail of how the others went.

use crate::board::{Candidates, Cell, CellMap, CellSet, Digit, DigitSet};
use crate::constraint::Unmet;
use crate::solver::any_board::model::Model;

/// What took digits from a cell. The numbers are places in the model's lists.
#[derive(Clone, Copy, Debug)]
pub enum Reason {
    /// A guess or, before the first, a fact.
    Guess,
    /// This peer holds the digit.
    Peer(Cell),
    /// The house has no other place for the digit.
    HiddenSingle(u8),
    /// Every place for the digit in the house is a peer.
    Locked(u8),
    /// The digits have no partner left in the other cell of a link.
    Link(u16),
    /// The other side of some leftovers lacks the digits.
    Leftovers(u16),
    /// The other terms of a sum cannot be low enough.
    Least(u16),
    /// The other terms of a sum cannot be high enough.
    Most(u16),
    /// Anything that the propagator's other cells lack may be the cause.
    Propagator(u16),
    /// The clause's other literals are false.
    Clause(u32),
}

impl Reason {
    /// Whether it rests on many cells' digits, which only the domains of the time can tell.
    pub fn is_broad(self) -> bool {
        matches!(self, Self::Least(_) | Self::Most(_) | Self::Propagator(_))
    }
}

/// One narrowing of one cell.
#[derive(Clone, Copy, Debug)]
pub struct Event {
    pub cell: Cell,
    pub removed: DigitSet,
    /// The reason rules out every other digit, whatever this cell had left.
    pub allowed: DigitSet,
    pub reason: Reason,
}

/// All that a guess changes.
#[derive(Clone)]
pub struct Position {
    pub domains: Candidates,
    /// Each digit's cells. This and the counts lag behind the domains until the events are followed up.
    pub places: [CellSet; Digit::COUNT],
    /// How many events led here.
    pub events: usize,
}

/// For a house, how many places each digit has.
pub type Counts = [u8; Digit::COUNT];

pub struct State {
    pub now: Position,
    pub counts: Vec<Counts>,
    pub trail: Vec<Event>,
    /// The position before each guess that stands.
    pub before: Vec<Position>,
    counts_before: Vec<Counts>,
    /// For each candidate that is gone, the place of its event in the trail, and the level.
    pub gone: Box<CellMap<[(u16, u16); Digit::COUNT]>>,
}

impl State {
    /// Each cell has an event that took nothing, so that it is followed up.
    #[inline(always)]
    pub fn new(model: &Model, domains: Candidates) -> Self {
        let (size, cells) = (model.variant.size(), model.variant.cells());
        let places = domains.places(cells);
        let mut counts = vec![[0; Digit::COUNT]; model.houses.len()];
        for (counts, &house) in counts.iter_mut().zip(&model.houses) {
            for (count, &places) in counts.iter_mut().zip(&places[..size.get()]) {
                *count = (house & places).len() as u8;
            }
        }
        let mut trail = Vec::with_capacity(size.cell_count() * size.get());
        for cell in cells {
            trail.push(Event {
                cell,
                removed: DigitSet::EMPTY,
                allowed: domains[cell],
                reason: Reason::Guess,
            });
        }
        Self {
            now: Position {
                domains,
                places,
                events: 0,
            },
            counts,
            trail,
            before: Vec::new(),
            counts_before: Vec::new(),
            gone: Box::new(CellMap::all([(0, 0); Digit::COUNT])),
        }
    }

    /// How many guesses stand.
    #[inline(always)]
    pub fn level(&self) -> usize {
        self.before.len()
    }

    #[inline(always)]
    pub fn domain(&self, cell: Cell) -> DigitSet {
        self.now.domains[cell]
    }

    /// Leaves a cell only those of its digits that are `allowed`. If none is, the last event is the conflict.
    #[inline(always)]
    pub fn keep(&mut self, cell: Cell, allowed: DigitSet, reason: Reason) -> Result<(), Unmet> {
        let domain = self.domain(cell);
        if domain.is_subset(allowed) {
            return Ok(());
        }
        self.now.domains[cell] = domain & allowed;
        self.trail.push(Event {
            cell,
            removed: domain - allowed,
            allowed,
            reason,
        });
        if domain.meets(allowed) {
            Ok(())
        } else {
            Err(Unmet)
        }
    }

    /// The same, for a reason that has only been tried on the digits that the cell has left.
    #[inline(always)]
    pub fn keep_of_rest(
        &mut self,
        cell: Cell,
        kept: DigitSet,
        reason: Reason,
    ) -> Result<(), Unmet> {
        self.keep(cell, DigitSet(kept.0 | !self.domain(cell).0), reason)
    }

    /// The event that left a cell no digit.
    #[inline(always)]
    pub fn conflict(&self) -> Event {
        *self.trail.last().expect("a conflict is an event")
    }

    /// Begins a level.
    pub fn save(&mut self) {
        self.before.push(self.now.clone());
        self.counts_before.extend_from_slice(&self.counts);
    }

    /// Takes back all guesses but the first `level`.
    pub fn back_to(&mut self, level: usize) {
        let Some(position) = self.before.get(level) else {
            return;
        };
        self.now.clone_from(position);
        self.trail.truncate(position.events);
        self.before.truncate(level);
        let houses = self.counts.len();
        self.counts
            .copy_from_slice(&self.counts_before[level * houses..][..houses]);
        self.counts_before.truncate(level * houses);
    }
}
