//! The ways in which a part's empty cells can still be filled.
//!
//! Each question is answered when first asked, and remembered until the part's candidates change. A
//! search that runs out of tries counts as having found a way, so nothing is ever ruled out wrongly.

use std::ops::ControlFlow::{Break, Continue};
use std::sync::{Arc, OnceLock, PoisonError};

use super::Part;
use super::search::{Search, Stop, TRIES};
use crate::board::{Candidates, Cell, CellSet, Digit, DigitSet};
use crate::constraint::digit_sets;

/// More ways than this are not listed.
const MOST_WAYS: usize = 96;
/// The same for sets of digits.
const MOST_SETS: usize = 128;

#[derive(Debug, Default)]
pub struct Memo {
    /// The part's domains, and its empty cells, when this was found.
    key: (Vec<DigitSet>, CellSet),
    all: OnceLock<Option<Vec<Vec<Digit>>>>,
    sets: OnceLock<Option<Vec<DigitSet>>>,
    used: OnceLock<Vec<DigitSet>>,
    required: OnceLock<DigitSet>,
}

/// A part in a position.
pub struct Ways<'a> {
    pub part: &'a Part,
    /// Its empty cells.
    pub open: CellSet,
    pub domains: &'a Candidates,
    memo: Arc<Memo>,
}

impl Part {
    /// Its ways within `domains`, on a board whose empty cells are `open`.
    pub fn ways<'a>(&'a self, domains: &'a Candidates, open: CellSet) -> Ways<'a> {
        let open = open & self.cells;
        let own = || self.cells.iter().map(|cell| domains[cell]);
        let mut last = self.memo.lock().unwrap_or_else(PoisonError::into_inner);
        last.take_if(|memo| memo.key.1 != open || !own().eq(memo.key.0.iter().copied()));
        let memo = Arc::clone(last.get_or_insert_with(|| {
            Arc::new(Memo {
                key: (own().collect(), open),
                ..Memo::default()
            })
        }));
        Ways {
            part: self,
            open,
            domains,
            memo,
        }
    }
}

impl Ways<'_> {
    /// Every way, as the empty cells' digits, if there are few.
    pub fn all(&self) -> Option<&[Vec<Digit>]> {
        let find = || {
            let mut ways: Vec<Vec<Digit>> = Vec::new();
            let mut search = Search {
                part: self.part,
                tries: 4 * MOST_WAYS + TRIES,
                last: &Candidates::EMPTY,
                visit: |filling: &Candidates| {
                    ways.push(self.open.iter().flat_map(|cell| filling[cell]).collect());
                    if ways.len() > MOST_WAYS {
                        Break(Stop::Enough)
                    } else {
                        Continue(())
                    }
                },
            };
            search.run(self.domains).continue_value()?;
            ways.sort_unstable();
            ways.dedup();
            Some(ways)
        };
        self.memo.all.get_or_init(find).as_deref()
    }

    /// The sets of digits that the empty cells can hold, if those all see each other and there are few.
    pub fn sets(&self) -> Option<&[DigitSet]> {
        let find = || {
            let sees_all = |&(cell, peers): &(Cell, CellSet)| {
                !self.open.contains(cell) || self.open.without(cell).is_subset(peers)
            };
            if !self.part.peers.iter().all(sees_all) {
                return None;
            }
            let (digits, count) = (self.digits(), self.open.len());
            let mut sets = match self.plain_total() {
                Some(total) => digit_sets(digits, count, total),
                // A set says nothing of which digits are on which side of a sum.
                None if self.part.sum.is_some() => return None,
                None => subsets(digits, count)?,
            };
            if sets.len() > MOST_SETS {
                return None;
            }
            sets.retain(|&set| self.can_keep(|_| set));
            Some(sets)
        };
        self.memo.sets.get_or_init(find).as_deref()
    }

    /// What the empty cells add to, if the part is a sum in which each of them counts once.
    pub fn plain_total(&self) -> Option<i32> {
        let sum = self.part.sum.as_ref()?;
        let (mut total, mut sign) = (sum.total(), None);
        for &(cell, weight) in sum.terms() {
            if !self.open.contains(cell) {
                total -= weight * self.domains[cell].first()?.value();
            } else if weight.abs() != 1 || *sign.get_or_insert(weight) != weight {
                return None;
            }
        }
        Some(total * sign?)
    }

    /// For each empty cell, the digits that it has in some way.
    pub fn used(&self) -> &[DigitSet] {
        self.memo.used.get_or_init(|| {
            if let Some((sum, digits)) = self.part.small_sum(self.domains) {
                let mut used = Candidates::EMPTY;
                sum.write(&sum.support(digits).unwrap_or_default().0, &mut used);
                return self.open.iter().map(|cell| used[cell]).collect();
            }
            if let Some(ways) = self.all() {
                let used = |index| ways.iter().map(|way: &Vec<Digit>| way[index]).collect();
                return (0..self.open.len()).map(used).collect();
            }
            let (mut used, mut domains) = (Candidates::EMPTY, *self.domains);
            for cell in self.open {
                while let Some(digit) = (domains[cell] - used[cell]).first() {
                    let mut with_digit = domains;
                    with_digit[cell] = DigitSet::only(digit);
                    match self.part.find(&with_digit, &used, TRIES) {
                        Some(way) => self.open.iter().for_each(|cell| used[cell] |= way[cell]),
                        None => domains[cell] -= with_digit[cell],
                    }
                }
            }
            self.open.iter().map(|cell| used[cell]).collect()
        })
    }

    /// The digits that every way puts in an empty cell.
    pub fn required(&self) -> DigitSet {
        *self.memo.required.get_or_init(|| {
            let digits = self.digits();
            if let Some(ways) = self.all() {
                let held = ways.iter().map(|way| way.iter().copied().collect());
                return held.fold(digits, |one, other: DigitSet| one & other);
            }
            digits.filter(|digit| !self.can_keep(|_| digits.without(digit)))
        })
    }

    /// Whether some way gives each empty cell one of its `kept` digits.
    fn can_keep(&self, kept: impl Fn(Cell) -> DigitSet) -> bool {
        let mut domains = *self.domains;
        for cell in self.open {
            domains[cell] &= kept(cell);
        }
        self.part
            .find(&domains, &Candidates::EMPTY, TRIES)
            .is_some()
    }

    fn digits(&self) -> DigitSet {
        self.open.iter().map(|cell| self.domains[cell]).collect()
    }
}

/// Every `count` of the digits, if there are few such sets.
fn subsets(digits: DigitSet, count: usize) -> Option<Vec<DigitSet>> {
    let mut sets = vec![DigitSet::EMPTY];
    for missing in (0..count).rev() {
        let larger = |&set: &DigitSet| {
            let later = digits.iter().filter(move |&digit| Some(digit) > set.last());
            let with_room = later.filter(move |digit| {
                (digits & DigitSet::within(digit.value() + 1..=i32::MAX)).len() >= missing
            });
            with_room.map(move |digit| set.with(digit))
        };
        sets = sets.iter().flat_map(larger).take(MOST_SETS + 1).collect();
        if sets.len() > MOST_SETS {
            return None;
        }
    }
    Some(sets)
}
