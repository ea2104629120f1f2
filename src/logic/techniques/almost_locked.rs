//! ALS-XZ. An almost locked set is some cells of a house with one digit more than cells.
//! If two such sets cannot both hold `x`, one of them holds all its other digits.

use super::subsets::digit_masks;
use super::*;
use crate::board::{CellSet, Digit, DigitSet, House};
use crate::logic::deduction::Group;

struct Set {
    group: Group,
    /// For each digit, its places outside the set that see all its places inside.
    watchers: [CellSet; 9],
    /// All of those, to rule most pairs of sets out at a glance.
    watched: CellSet,
}

impl Set {
    #[inline]
    fn may_link(&self, other: &Self) -> bool {
        let (a, b) = (self.group, other.group);
        let shared = a.digits & b.digits;
        other.watched.meets(a.cells) & self.watched.meets(b.cells) & !a.cells.meets(b.cells)
            && shared.single().is_none()
    }
}

/// The easier form, in which one set is a single cell. The scale rates it as a wing, by its size.
pub fn large_wings(position: &Position, finds: &mut Finds) -> Flow {
    let singles = sets(position, 1);
    for (size, rating) in [(2, 55), (3, 55), (4, 62), (5, 66)] {
        if Rating(rating) > finds.ceiling {
            break;
        }
        for set in sets(position, size) {
            singles
                .iter()
                .filter(|single| single.may_link(&set))
                .try_for_each(|single| link(position, finds.rated(Rating(rating)), single, &set))?;
        }
    }
    Continue(())
}

pub fn pairs(position: &Position, finds: &mut Finds) -> Flow {
    let all: Vec<_> = (1..9).flat_map(|size| sets(position, size)).collect();
    for (index, larger) in all.iter().enumerate() {
        all[..index]
            .iter()
            .filter(|smaller| smaller.may_link(larger))
            .try_for_each(|smaller| link(position, finds, smaller, larger))?;
    }
    Continue(())
}

fn sets(position: &Position, size: usize) -> Vec<Set> {
    let mut sets = Vec::new();
    for house in House::all() {
        let (masks, count) = digit_masks(position, house.cells());
        let _ = choose(&masks[..count], size, size + 1, &mut |chosen, union| {
            let cells: CellSet = picked((house.cells() & position.open).iter(), chosen).collect();
            let digits = DigitSet(union);
            // Cells that share two houses count once.
            if digits.len() == size + 1 && cells.shared_house() == Some(house) {
                let mut watchers = [CellSet::EMPTY; 9];
                for digit in digits.iter() {
                    let places = position.places(digit);
                    watchers[digit.index()] = (places & cells).common_peers() & places;
                }
                let watched = watchers
                    .iter()
                    .fold(CellSet::EMPTY, |all, &cells| all | cells);
                sets.push(Set {
                    group: Group {
                        house,
                        cells,
                        digits,
                    },
                    watchers,
                    watched,
                });
            }
            Continue(())
        });
    }
    sets
}

fn link(position: &Position, finds: &mut Finds, a: &Set, b: &Set) -> Flow {
    let shared = a.group.digits & b.group.digits;

    let exclusive = |digit: &Digit| {
        (position.places(*digit) & b.group.cells).is_subset(a.watchers[digit.index()])
    };
    let links: DigitSet = shared.iter().filter(exclusive).collect();
    let watching_both = |digit: Digit| a.watchers[digit.index()] & b.watchers[digit.index()];
    let mut victims = Vec::new();
    match links.len() {
        0 => return Continue(()),
        1 => victims.extend(
            (shared - links)
                .iter()
                .flat_map(|z| Candidate::across(watching_both(z), z)),
        ),
        // Each set loses one link, so both hold all their other digits, and each link is in one of them.
        _ => {
            victims.extend(
                links
                    .iter()
                    .flat_map(|x| Candidate::across(watching_both(x), x)),
            );
            let inside = a.group.cells | b.group.cells;
            for set in [a, b] {
                let locked = (set.group.digits - links).iter();
                victims.extend(
                    locked.flat_map(|z| Candidate::across(set.watchers[z.index()] - inside, z)),
                );
            }
        }
    }
    let ruled_out: DigitSet = victims.iter().map(|at| at.digit).collect();
    finds.eliminate(Technique::AlsXz, victims, || Pattern::AlmostLocked {
        groups: [a.group, b.group],
        links,
        marks: position.among(a.group.cells | b.group.cells, links | ruled_out),
    })
}
