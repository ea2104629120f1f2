//! The sets of digits that some cells, which differ, can hold between them: a cage's, or a renban's.

use std::borrow::Cow;
use std::sync::OnceLock;

use crate::board::{Digit, DigitSet, Size};

/// A vector's worth of sets. The empty set fills the spare lanes.
type Lanes = [u16; 16];

/// Each has a digit for each cell.
#[derive(Clone)]
pub struct Sets(Cow<'static, [Lanes]>);

impl Sets {
    pub fn new(sets: impl IntoIterator<Item = DigitSet>) -> Self {
        let mut lanes = Vec::new();
        sets.into_iter().for_each(|set| push(&mut lanes, set));
        Self(lanes.into())
    }

    /// The sets of `count` digits that add to `total`.
    pub fn adding_to(count: usize, total: i32, size: Size) -> Self {
        static TABLES: [OnceLock<Vec<Vec<Vec<Lanes>>>>; Digit::COUNT] =
            [const { OnceLock::new() }; Digit::COUNT];
        let table = TABLES[size.get() - 1].get_or_init(|| by_count_and_total(size));
        let sets = table[count].get(total as usize);
        Self(sets.map_or(&[][..], Vec::as_slice).into())
    }

    #[inline(always)]
    pub fn by_sixteen(&self) -> &[Lanes] {
        &self.0
    }

    pub fn iter(&self) -> impl Iterator<Item = DigitSet> {
        let sets = self.0.iter().flatten().map(|&set| DigitSet(set));
        sets.filter(|set| !set.is_empty())
    }
}

fn push(lanes: &mut Vec<Lanes>, set: DigitSet) {
    match lanes
        .last_mut()
        .and_then(|last| last.iter_mut().find(|it| **it == 0))
    {
        Some(spare) => *spare = set.0,
        None => lanes.push(std::array::from_fn(
            |lane| if lane == 0 { set.0 } else { 0 },
        )),
    }
}

fn by_count_and_total(size: Size) -> Vec<Vec<Vec<Lanes>>> {
    let total = |set: DigitSet| set.total() as usize;
    let mut table = vec![vec![Vec::new(); total(size.digits()) + 1]; size.get() + 1];
    for set in (1..=size.digits().0).map(DigitSet) {
        push(&mut table[set.len()][total(set)], set);
    }
    table
}
