//! A position as the choices that each constraint has left, which is quick to copy and to change.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::cover::{Choice, Choices, Constraint, Cover, Lock, Mask};
use crate::board::{Candidate, Cell, DigitSet};
use crate::logic::Position;

/// A constraint's mask, and above that its size. Not every processor can count bits in one instruction.
type State = u32;

/// What one choice adds to a state, besides its bit.
const ONE: State = 1 << Mask::BITS;

/// A constraint that has its choice is at least this large, which no other is.
const SIZE_WHEN_MET: usize = 32;
const MET: State = SIZE_WHEN_MET as State * ONE;

#[derive(Clone)]
pub struct Board<'a> {
    pub cover: &'a Cover,
    states: Box<[State]>,
}

/// Is told of each change to a board.
pub trait Observer {
    fn removed(&mut self, choice: Choice);
    fn shrank(&mut self, constraint: Constraint, size: usize);
}

impl Observer for () {
    fn removed(&mut self, _: Choice) {}
    fn shrank(&mut self, _: Constraint, _: usize) {}
}

impl<'a> Board<'a> {
    pub fn new(cover: &'a Cover, position: &Position) -> Self {
        let mut states: Box<[State]> = cover.all().map(|_| 0).collect();
        for candidate in position.all_candidates() {
            for &(constraint, bit) in cover.constraints(candidate.into()) {
                states[constraint.index()] += ONE + State::from(bit);
            }
        }
        for given in position.grid().digits() {
            for &(constraint, bit) in cover.constraints(given.into()) {
                states[constraint.index()] |= MET | State::from(bit);
            }
        }
        Self { cover, states }
    }

    #[inline(always)]
    pub fn mask(&self, constraint: Constraint) -> Mask {
        self.states[constraint.index()] as Mask
    }

    /// A cell's candidates or, once it is filled, its digit.
    #[inline(always)]
    pub fn digits(&self, cell: Cell) -> DigitSet {
        DigitSet(self.mask(self.cover.cell(cell)))
    }

    #[inline(always)]
    pub fn choices(&self, constraint: Constraint) -> Choices<'a> {
        self.cover.choices(constraint, self.mask(constraint))
    }

    /// The first choice that a constraint has left. It must have one.
    #[inline(always)]
    pub fn first(&self, constraint: Constraint) -> Choice {
        self.cover.first(constraint, self.mask(constraint))
    }

    /// How many choices a constraint has left or, if it is met, more than any can have.
    #[inline(always)]
    pub fn size(&self, constraint: Constraint) -> usize {
        (self.states[constraint.index()] / ONE) as usize
    }

    #[inline(always)]
    pub fn is_met(&self, constraint: Constraint) -> bool {
        self.states[constraint.index()] & MET != 0
    }

    /// Whether a choice is placed, or may yet be.
    #[inline(always)]
    pub fn allows(&self, choice: Choice) -> bool {
        let Candidate { cell, digit } = choice.candidate();
        self.digits(cell).contains(digit)
    }

    /// Whether a choice is neither placed nor gone.
    #[inline(always)]
    pub fn stands(&self, choice: Choice) -> bool {
        self.allows(choice) && !self.is_met(self.cover.cell(choice.candidate().cell))
    }

    pub fn is_placed(&self, choice: Choice) -> bool {
        self.allows(choice) && !self.stands(choice)
    }

    fn cell_states(&self) -> &[State] {
        &self.states[..self.cover.variant().size().cell_count()]
    }

    pub fn is_solved(&self) -> bool {
        self.cell_states().iter().all(|state| state & MET != 0)
    }

    /// The first constraint with no choice left.
    pub fn dead_end(&self) -> Option<Constraint> {
        let mut constraints = self.cover.all();
        constraints.find(|&constraint| self.size(constraint) == 0)
    }

    /// The number of choices in all the open constraints that have more than two. One with just two
    /// counts for nothing, as it is a link for chains to follow.
    pub fn openness(&self) -> u32 {
        let wide = |&state: &State| u32::from((3 * ONE..MET).contains(&state)) * (state / ONE);
        self.states.iter().map(wide).sum()
    }

    pub fn fingerprint(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.cell_states().hash(&mut hasher);
        hasher.finish()
    }

    /// Places a choice that stands, and removes its rivals.
    #[inline]
    pub fn place(&mut self, choice: Choice, observer: &mut impl Observer) {
        let cover = self.cover;
        let constraints = cover.constraints(choice);
        for &(constraint, _) in constraints {
            self.states[constraint.index()] |= MET;
        }
        for &(constraint, bit) in constraints {
            for rival in cover.choices(constraint, self.mask(constraint) & !bit) {
                self.remove(rival, observer);
            }
        }
        let strangers = cover.strangers(choice);
        if !strangers.is_empty() {
            let rivals = Candidate::across(strangers, choice.candidate().digit);
            self.remove_all(rivals.map(Choice::from), observer);
        }
    }

    /// Removes a choice that stands.
    #[inline(always)]
    pub fn remove(&mut self, choice: Choice, observer: &mut impl Observer) {
        observer.removed(choice);
        let states = &mut *self.states;
        for &(constraint, bit) in self.cover.constraints(choice) {
            let state = &mut states[constraint.index()];
            *state -= ONE + State::from(bit);
            observer.shrank(constraint, (*state / ONE) as usize);
        }
    }

    /// Removes those of the choices that stand.
    pub fn remove_all(
        &mut self,
        choices: impl IntoIterator<Item = Choice>,
        observer: &mut impl Observer,
    ) {
        for choice in choices {
            if self.stands(choice) {
                self.remove(choice, observer);
            }
        }
    }

    /// Whether a lock's bases are still open, and lie within its covers.
    pub fn has(&self, lock: Lock) -> bool {
        let is_covered = |choice| self.cover.meets_either(choice, lock.covers);
        lock.bases.iter().all(|&base| {
            (2..SIZE_WHEN_MET).contains(&self.size(base)) && self.choices(base).all(is_covered)
        })
    }

    /// Removes what a lock rules out.
    pub fn apply(&mut self, lock: Lock, observer: &mut impl Observer) {
        for cover in lock.covers {
            for choice in self.choices(cover) {
                if !self.cover.meets_either(choice, lock.bases) {
                    self.remove(choice, observer);
                }
            }
        }
    }

    /// Whether a lock that the board has would rule anything out.
    #[inline(always)]
    pub fn gains_from(&self, lock: Lock) -> bool {
        let [one, other] = lock.covers;
        let [first, second] = lock.bases;
        self.size(one) + self.size(other) > self.size(first) + self.size(second)
    }

    /// Adds the locks that rule something out, and have `base` as a base.
    #[inline]
    pub fn find_locks(&self, base: Constraint, found: &mut Vec<Lock>) {
        let size = self.size(base);
        if size != 2 && size != 3 {
            return;
        }
        let cover = self.cover;
        let mask = self.mask(base);
        let outer = [mask, 1 << mask.ilog2()].map(|mask| cover.first(base, mask));
        let [first, last] = outer.map(|choice| cover.constraints(choice));
        let mut offer = |other: Constraint, covers: [Constraint; 2]| {
            let bases = [base, other];
            let lock = Lock { bases, covers };
            if self.gains_from(lock) && self.has(lock) {
                found.push(lock);
            }
        };
        let is_cell = cover.is_cell(base);
        if !is_cell {
            for &(house, _) in &first[Cover::ROW..] {
                if house != base && cover.meets(outer[1], house) {
                    offer(base, [house; 2]);
                }
            }
        }
        if size != 2 {
            return;
        }
        // A twin has the same two choices left in a cell, house or line beside the base's. It crosses
        // the covers, which are the constraints at `across`, and comes at `along` itself.
        let state = self.states[base.index()];
        let mut offer_twins = |across: usize, along: usize| {
            let covers = [first[across].0, last[across].0];
            for choice in self.choices(covers[0]) {
                let (other, _) = cover.constraints(choice)[along];
                if self.states[other.index()] == state && other != base {
                    offer(other, covers);
                }
            }
        };
        if is_cell {
            for house in Cover::ROW..first.len() {
                offer_twins(house, Cover::CELL);
            }
            return;
        }
        let along = first.iter().position(|&(it, _)| it == base);
        let along = along.expect("a choice has the constraints that have it");
        offer_twins(Cover::CELL, along);
        match along {
            Cover::ROW => offer_twins(Cover::COLUMN, along),
            Cover::COLUMN => offer_twins(Cover::ROW, along),
            _ => {}
        }
    }
}
