//! A position as the choices that each constraint has left, which is quick to copy and to change.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::cover::{Choice, Choices, Constraint, Lock, Mask};
use crate::board::Cell;
use crate::logic::Position;

/// Set in the mask of a constraint that has its choice.
const MET: Mask = 1 << 9;

/// The size of a constraint that is met, which is more than any other has.
pub const SIZE_WHEN_MET: usize = 10;

/// The size of every mask. Not every processor can count bits in one instruction.
static SIZES: [u8; 2 * MET as usize] = {
    let mut sizes = [SIZE_WHEN_MET as u8; 2 * MET as usize];
    let mut mask = 0;
    while mask < MET {
        sizes[mask as usize] = mask.count_ones() as u8;
        mask += 1;
    }
    sizes
};

#[derive(Clone)]
pub struct Board([Mask; Constraint::COUNT]);

/// Is told of each change to a board.
pub trait Observer {
    fn removed(&mut self, choice: Choice);
    fn shrank(&mut self, constraint: Constraint, size: usize);
}

impl Observer for () {
    fn removed(&mut self, _: Choice) {}
    fn shrank(&mut self, _: Constraint, _: usize) {}
}

impl Board {
    pub fn new(position: &Position) -> Self {
        let mut masks = [0; Constraint::COUNT];
        for candidate in position.all_candidates() {
            for &(constraint, bit) in Choice::from(candidate).constraints() {
                masks[constraint.index()] |= bit;
            }
        }
        for given in position.grid.digits() {
            for &(constraint, bit) in Choice::from(given).constraints() {
                masks[constraint.index()] |= MET | bit;
            }
        }
        Self(masks)
    }

    #[inline(always)]
    pub fn mask(&self, constraint: Constraint) -> Mask {
        self.0[constraint.index()] & !MET
    }

    #[inline(always)]
    pub fn choices(&self, constraint: Constraint) -> Choices {
        constraint.choices(self.mask(constraint))
    }

    /// How many choices a constraint has left, or [`SIZE_WHEN_MET`].
    #[inline(always)]
    pub fn size(&self, constraint: Constraint) -> usize {
        SIZES[self.0[constraint.index()] as usize] as usize
    }

    #[inline(always)]
    pub fn is_met(&self, constraint: Constraint) -> bool {
        self.0[constraint.index()] & MET != 0
    }

    /// Whether a choice is neither placed nor gone.
    #[inline(always)]
    pub fn stands(&self, choice: Choice) -> bool {
        let (cell, bit) = choice.constraints()[Constraint::CELL];
        self.0[cell.index()] & (MET | bit) == bit
    }

    pub fn is_placed(&self, choice: Choice) -> bool {
        let (cell, bit) = choice.constraints()[Constraint::CELL];
        self.0[cell.index()] == MET | bit
    }

    pub fn is_solved(&self) -> bool {
        Cell::all().all(|cell| self.is_met(Constraint::cell(cell)))
    }

    /// The first constraint with no choice left.
    pub fn dead_end(&self) -> Option<Constraint> {
        self.0
            .iter()
            .position(|&mask| mask == 0)
            .map(Constraint::at)
    }

    /// The sum over all constraints of a weight for each size.
    pub fn weigh(&self, weights: &[u32; SIZE_WHEN_MET + 1]) -> u32 {
        let mut sum = 0;
        for &mask in &self.0 {
            sum += weights[SIZES[mask as usize] as usize];
        }
        sum
    }

    pub fn fingerprint(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.0[..Constraint::PER_KIND].hash(&mut hasher);
        hasher.finish()
    }

    /// Places a choice that stands, and removes its rivals.
    #[inline]
    pub fn place(&mut self, choice: Choice, observer: &mut impl Observer) {
        for &(constraint, _) in choice.constraints() {
            self.0[constraint.index()] |= MET;
        }
        for &(constraint, bit) in choice.constraints() {
            for rival in constraint.choices(self.mask(constraint) & !bit) {
                self.remove(rival, observer);
            }
        }
    }

    /// Removes a choice that stands.
    #[inline(always)]
    pub fn remove(&mut self, choice: Choice, observer: &mut impl Observer) {
        observer.removed(choice);
        for &(constraint, bit) in choice.constraints() {
            self.0[constraint.index()] &= !bit;
            observer.shrank(constraint, self.size(constraint));
        }
    }

    /// Whether a lock's bases are still open, and lie within its covers.
    pub fn has(&self, lock: Lock) -> bool {
        lock.bases.iter().all(|&base| {
            (2..SIZE_WHEN_MET).contains(&self.size(base))
                && self.choices(base).all(|choice| lock.is_covered(choice))
        })
    }

    /// Removes what a lock rules out.
    pub fn apply(&mut self, lock: Lock, observer: &mut impl Observer) {
        for cover in lock.covers {
            for choice in self.choices(cover) {
                if !lock.is_in_base(choice) {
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
        let mask = self.mask(base);
        // The choices of a line or a box are in order, so the outer two speak for a third.
        let first = base.first(mask).constraints();
        let last = base.first(1 << mask.ilog2()).constraints();
        let mut offer = |other: Constraint, kind: usize| {
            let lock = Lock {
                bases: [base, other],
                covers: [first[kind].0, last[kind].0],
            };
            if self.gains_from(lock) && self.has(lock) {
                found.push(lock);
            }
        };
        for kind in Constraint::HOUSES {
            if first[kind].0 == last[kind].0 && first[kind].0 != base {
                offer(base, kind);
            }
        }
        if size != 2 {
            return;
        }
        // A twin has the same two choices left in a cell, house or line beside the base's.
        let is_twin = |other: Constraint| self.0[other.index()] == mask && other != base;
        if base.kind() == Constraint::CELL {
            for kind in Constraint::HOUSES {
                let house = first[kind].0;
                for choice in self.choices(house) {
                    let cell = choice.constraints()[Constraint::CELL].0;
                    if is_twin(cell) {
                        offer(cell, kind);
                    }
                }
            }
            return;
        }
        let crossing = match base.kind() {
            Constraint::ROW => &[Constraint::CELL, Constraint::COLUMN][..],
            Constraint::COLUMN => &[Constraint::CELL, Constraint::ROW],
            _ => &[Constraint::CELL],
        };
        for &kind in crossing {
            for choice in self.choices(first[kind].0) {
                let other = choice.constraints()[base.kind()].0;
                if is_twin(other) {
                    offer(other, kind);
                }
            }
        }
    }
}

/// The constraints that have shrunk far enough to be worth a look.
#[derive(Default)]
pub struct Agenda {
    /// Those with one choice or none.
    pub forced: Queue,
    /// Those with two or three, which may be the base of a lock.
    pub narrow: Queue,
}

impl Agenda {
    pub fn clear(&mut self) {
        self.forced.clear();
        self.narrow.clear();
    }
}

impl Observer for Agenda {
    #[inline(always)]
    fn removed(&mut self, _: Choice) {}

    #[inline(always)]
    fn shrank(&mut self, constraint: Constraint, size: usize) {
        self.forced.push(constraint, usize::from(size < 2));
        self.narrow.push(constraint, usize::from(size / 2 == 1));
    }
}

/// A queue of constraints with room for each twice, which is as often as one can join it.
pub struct Queue {
    items: [Constraint; 2 * Constraint::COUNT + 1],
    head: usize,
    tail: usize,
}

impl Default for Queue {
    fn default() -> Self {
        Self {
            items: [Constraint::default(); _],
            head: 0,
            tail: 0,
        }
    }
}

impl Queue {
    /// Pushes one copy or none. A branch here would be mispredicted half of the time.
    #[inline(always)]
    fn push(&mut self, constraint: Constraint, copies: usize) {
        self.items[self.tail] = constraint;
        self.tail += copies;
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<Constraint> {
        if self.head == self.tail {
            self.clear();
            return None;
        }
        self.head += 1;
        Some(self.items[self.head - 1])
    }

    #[inline(always)]
    fn clear(&mut self) {
        self.head = 0;
        self.tail = 0;
    }
}
