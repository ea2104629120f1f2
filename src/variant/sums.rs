//! The digits that can make a cage's or an arrow's sum, as a player's crib lists them.

use super::{Board, RuleId};
use crate::board::{Cell, CellSet, Digit};
use crate::rules::Addends;

impl Board {
    /// Up to `limit` ways to make a rule's sums, each in rising order. They have the digits that its
    /// cells hold already, and repeat one only where cells are not peers. Other cells have no say.
    pub fn digit_sets(&self, rule: RuleId, limit: usize) -> Vec<Vec<Digit>> {
        let mut found = Vec::new();
        for Addends { cells, totals } in self
            .variant()
            .rule(rule)
            .addends(self.filling(), self.size())
        {
            let held: Vec<Digit> = cells.iter().filter_map(|&cell| self.get(cell)).collect();
            let groups = self.groups_of_peers(&cells);
            let unused = |digit| {
                let used = held.iter().filter(|&&it| it == digit).count();
                std::iter::repeat_n(digit, groups.len().saturating_sub(used))
            };
            let mut crib = Crib {
                stock: self.size().digits().iter().flat_map(unused).collect(),
                groups,
                found: &mut found,
                limit,
                tries_left: MOST_TRIES,
            };
            let held_total: i32 = held.iter().map(|digit| digit.value()).sum();
            for total in totals {
                crib.extend(
                    &mut held.clone(),
                    0,
                    cells.len() - held.len(),
                    total - held_total,
                );
            }
        }
        found
    }

    /// The sizes of groups into which the cells fall, so that no digit repeats within one.
    fn groups_of_peers(&self, cells: &[Cell]) -> Vec<usize> {
        let mut groups: Vec<CellSet> = Vec::new();
        for &cell in cells {
            let peers = self.variant().peers(cell);
            match groups.iter_mut().find(|group| group.is_subset(peers)) {
                Some(group) => group.insert(cell),
                None => groups.push(CellSet::only(cell)),
            }
        }
        groups.into_iter().map(CellSet::len).collect()
    }
}

/// A long, winding arrow has countless sets, and nobody reads far into them.
const MOST_TRIES: usize = 20_000;

struct Crib<'a> {
    /// Each digit, as often as it may still be added, in rising order.
    stock: Vec<Digit>,
    groups: Vec<usize>,
    found: &'a mut Vec<Vec<Digit>>,
    limit: usize,
    tries_left: usize,
}

impl Crib<'_> {
    /// Adds to `set` each way to take `count` digits that make `total` from the stock after `start`.
    fn extend(&mut self, set: &mut Vec<Digit>, start: usize, count: usize, total: i32) {
        let sum = |digits: &[Digit]| digits.iter().map(|digit| digit.value()).sum::<i32>();
        let stock = &self.stock[start..];
        let is_in_reach = count <= stock.len()
            && (sum(&stock[..count])..=sum(&stock[stock.len() - count..])).contains(&total);
        if !is_in_reach || self.found.len() == self.limit || self.tries_left == 0 {
            return;
        }
        self.tries_left -= 1;
        if count == 0 {
            return self.keep(set.clone());
        }
        for index in start..self.stock.len() {
            let digit = self.stock[index];
            if index == start || digit != self.stock[index - 1] {
                set.push(digit);
                self.extend(set, index + 1, count - 1, total - digit.value());
                set.pop();
            }
        }
    }

    /// The most frequent `k` digits can have at most `k` cells of each group.
    fn keep(&mut self, mut set: Vec<Digit>) {
        set.sort();
        let mut times: Vec<usize> = set.chunk_by(|a, b| a == b).map(<[_]>::len).collect();
        times.sort_by(|a, b| b.cmp(a));
        let has_room = |k| {
            let room: usize = self.groups.iter().map(|&group| group.min(k)).sum();
            times[..k].iter().sum::<usize>() <= room
        };
        if (1..=times.len()).all(has_room) && !self.found.contains(&set) {
            self.found.push(set);
        }
    }
}
