//! What follows from houses and sums together, found before the search.
//!
//! `logic::balances` finds innies and outies for a person: anew in each position, with the rules that they come
//! from. These are found once for a variant, in sets of cells, and need no reason.

use crate::board::{Cell, CellSet, HouseKind};
use crate::constraint::{Constraint, Sum};
use crate::variant::Variant;

/// Only this many of a variant's sums are drawn on, and this many as the start of a merger, which
/// bounds the time.
const MOST_SUMS: usize = 96;
const MOST_MERGERS: usize = 20;

/// A sum of more cells than this is not worth its time, unless they are in one house, or all that
/// the cages leave.
const MOST_CELLS: usize = 6;
const MOST_UNCAGED: usize = 20;

/// The digits of `added`, less those of `subtracted`, come to the total.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Equation {
    added: CellSet,
    subtracted: CellSet,
    total: i32,
}

impl Equation {
    fn of(sum: &Sum) -> Option<Self> {
        let weighing = |weight| {
            let terms = sum.terms().iter().filter(move |term| term.1 == weight);
            terms.map(|term| term.0).collect()
        };
        let equation = Self {
            added: weighing(1),
            subtracted: weighing(-1),
            total: sum.total(),
        };
        (equation.len() == sum.terms().len()).then_some(equation)
    }

    fn sum(self) -> Sum {
        let added = self.added.iter().map(|cell| (cell, 1));
        let subtracted = self.subtracted.iter().map(|cell| (cell, -1));
        Sum::new(added.chain(subtracted), self.total)
    }

    fn len(self) -> usize {
        (self.added | self.subtracted).len()
    }

    fn negated(self) -> Self {
        Self {
            added: self.subtracted,
            subtracted: self.added,
            total: -self.total,
        }
    }

    /// The difference of two, if some cell cancels and none counts twice.
    fn less(self, other: Self) -> Option<Self> {
        let added = self.added | other.subtracted;
        let subtracted = self.subtracted | other.added;
        let doubles = || self.added.meets(other.subtracted) || self.subtracted.meets(other.added);
        (added.meets(subtracted) && !doubles()).then(|| Self {
            added: added - subtracted,
            subtracted: subtracted - added,
            total: self.total - other.total,
        })
    }

    /// Takes away each of `others` in turn, where the result `is_better`.
    fn reduced(self, others: &[Self], is_better: impl Fn(Self, Self) -> bool) -> Self {
        others.iter().fold(self, |old, &other| {
            let new = old.less(other).filter(|&new| is_better(new, old));
            new.unwrap_or(old)
        })
    }
}

/// Further sums that every solution meets.
pub fn sums(variant: &Variant, given: &[&Sum]) -> Vec<Sum> {
    let given = given.iter().take(MOST_SUMS);
    let given = Vec::from_iter(given.filter_map(|sum| Equation::of(sum)));
    if given.is_empty() {
        return Vec::new();
    }
    let mut known = given.clone();
    let mut derived = innies_and_outies(variant, &given);
    derived.extend(mergers(variant, &given));
    for equation in derived {
        if !known.contains(&equation) && !known.contains(&equation.negated()) {
            known.push(equation);
        }
    }
    known[given.len()..].iter().map(|it| it.sum()).collect()
}

/// Whole houses have a known total. Take away the sums that lie mostly in them, and the few cells that
/// are left inside or stick out have one too.
fn innies_and_outies(variant: &Variant, given: &[Equation]) -> Vec<Equation> {
    let two_sided = given.iter().filter(|it| !it.subtracted.is_empty());
    let given = Vec::from_iter(
        given
            .iter()
            .copied()
            .chain(two_sided.map(|it| it.negated())),
    );
    let side = variant.size().get();
    let of_house = variant.digits().total();
    let houses = variant.houses().iter().map(|house| house.cells());

    let mut found = Vec::new();
    for area in houses.chain(runs(variant)).chain(pairs_of_regions(variant)) {
        let whole = Equation {
            added: area,
            subtracted: CellSet::EMPTY,
            total: (area.len() / side) as i32 * of_house,
        };
        let innies = whole.reduced(&given, |new, _| new.subtracted.is_empty());
        let mixed = innies.reduced(&given, |new, old| new.len() < old.len());
        let outies = innies.reduced(&given, |new, old| new.added.len() < old.added.len());
        let most_innies = match area.len() / side {
            1 => side - 1,
            houses if houses == side => MOST_UNCAGED,
            _ => MOST_CELLS,
        };
        for (equation, most) in [
            (innies, most_innies),
            (mixed, MOST_CELLS),
            (outies, MOST_CELLS),
        ] {
            let says_something = equation.len() > 0 || equation.total != 0;
            if equation.len() <= most && equation != whole && says_something {
                found.push(equation);
            }
        }
    }
    found
}

/// Sums that crowd the same regions, as little killers' diagonals do, may be nearer to the least or the
/// most that they can be together than any is alone.
fn mergers(variant: &Variant, given: &[Equation]) -> Vec<Equation> {
    let regions = variant.regions().all();
    let given = Vec::from_iter(given.iter().filter(|it| it.subtracted.is_empty()));
    let is_spread = |it: &&&Equation| {
        !it.added
            .iter()
            .all(|cell| it.added.without(cell).is_subset(variant.peers(cell)))
    };
    let mirror = variant.size().highest().value() + 1;

    let mut found = Vec::new();
    for is_high in [false, true] {
        let slack = |equation: &Equation| {
            let counts = regions.iter().map(|&it| (it & equation.added).len() as i32);
            let cells = equation.len() as i32;
            let least = cells + counts.map(|count| count * (count - 1) / 2).sum::<i32>();
            match is_high {
                true => cells * mirror - least - equation.total,
                false => equation.total - least,
            }
        };
        for &&(mut merger) in given.iter().filter(is_spread).take(MOST_MERGERS) {
            let (mut best, mut to_beat) = (None, slack(&merger));
            loop {
                let apart = given
                    .iter()
                    .filter(|it| !it.added.meets(merger.added) && it.len() > 0);
                let joined = apart.map(|&part| {
                    let (added, total) = (merger.added | part.added, merger.total + part.total);
                    (
                        Equation {
                            added,
                            total,
                            ..merger
                        },
                        part,
                    )
                });
                let Some((joined, part)) = joined.min_by_key(|(joined, _)| slack(joined)) else {
                    break;
                };
                (merger, to_beat) = (joined, to_beat.min(slack(part)));
                if slack(&merger) < to_beat {
                    (best, to_beat) = (Some(merger), slack(&merger));
                }
            }
            found.extend(best);
        }
    }
    found
}

/// The same constraint. If it has cases about a whole house, as a sandwich has, then each sum in them
/// gains what it says of the rest of the house.
pub fn completed(constraint: &Constraint, variant: &Variant) -> Constraint {
    let cells = constraint.cells();
    let is_house = variant.houses().iter().any(|house| house.cells() == cells);
    let mut constraint = constraint.clone();
    if is_house && let Constraint::OneOf(cases) = &mut constraint {
        for case in cases {
            let rest = |part: &Constraint| match part {
                Constraint::Sum(sum) => sum.rest_of(cells, variant.digits()),
                _ => None,
            };
            case.extend(case.iter().find_map(rest).map(Constraint::Sum));
        }
    }
    constraint
}

/// The cells of some rows or columns that are outside the regions that lie mostly in them, and those
/// regions' cells that stick out. If they are as many, they hold the same digits, by the *law of
/// leftovers*. Where nothing sticks out, as with windoku's regions, what is left may be a house.
pub fn leftovers(variant: &Variant) -> Vec<[CellSet; 2]> {
    let mut found = Vec::new();
    for kind in [HouseKind::Region, HouseKind::Extra] {
        let regions = Vec::from_iter(variant.houses_that_are(kind).map(|house| house.cells()));
        if regions.is_empty() {
            continue;
        }
        for area in runs(variant) {
            let mut covered = CellSet::EMPTY;
            for &region in &regions {
                if 2 * (region & area).len() > region.len() && !region.meets(covered) {
                    covered |= region;
                }
            }
            let [inside, outside] = [area - covered, covered - area];
            if !found.contains(&[inside, outside]) && !found.contains(&[outside, inside]) {
                found.push([inside, outside]);
            }
        }
    }
    found
}

/// Two or more rows that follow each other, or columns.
fn runs(variant: &Variant) -> impl Iterator<Item = CellSet> {
    let side = variant.size().get();
    let from = move |first| (2..=side - first).map(move |length| (first, length));
    (0..side).flat_map(from).flat_map(move |(first, length)| {
        let rows = CellSet::rectangle(Cell::at(first, 0), length, side);
        [rows, CellSet::rectangle(Cell::at(0, first), side, length)]
    })
}

/// Each two regions that touch, if they are houses.
fn pairs_of_regions(variant: &Variant) -> Vec<CellSet> {
    let size = variant.size();
    let regions = variant.regions().all().iter().copied();
    let regions = Vec::from_iter(regions.filter(|region| region.len() == size.get()));
    let mut pairs = Vec::new();
    for (index, &one) in regions.iter().enumerate() {
        let around: CellSet = one.iter().flat_map(|cell| size.neighbours(cell)).collect();
        let touching = regions[..index].iter().filter(|other| other.meets(around));
        pairs.extend(touching.map(|&other| one | other));
    }
    pairs
}
