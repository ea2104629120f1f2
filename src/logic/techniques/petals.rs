//! Three or more [almost locked sets](super::almost_locked). A centre must hold one of some digits.
//! Each of those takes that digit from a *petal*, which then holds all its others. So a digit that
//! every petal has is in one of them.

use super::almost_locked::Als;
use super::finds::{Finds, Flow};
use super::shortlist::Shortlist;
use crate::board::{Candidate, CellSet, Digit};
use crate::logic::deduction::{Pattern, Petal};
use crate::logic::{Position, Technique, scale};

/// The centre is a set, which can do without only one of the two digits that join it to the petals.
pub fn als_xy_wing(position: &Position, finds: &mut Finds) -> Flow {
    let sets = Als::all(position, &finds.views.sets());
    let mut shortlist = Shortlist::default();
    for centre in &sets {
        let petals: Vec<_> = centre
            .subset
            .digits
            .iter()
            .flat_map(|link| {
                let places = position.places(link) & centre.subset.cells;
                joined(&sets, places, link).map(move |set| (link, set))
            })
            .collect();
        for (index, &(x, one)) in petals.iter().enumerate() {
            for &(y, other) in petals[..index].iter().filter(|&&(y, _)| x != y) {
                let common = (one.subset.digits & other.subset.digits)
                    .without(x)
                    .without(y);
                let seeing_both = |z| Candidate::across(one.seeing(z) & other.seeing(z), z);
                let size = [centre, one, other]
                    .iter()
                    .map(|set| set.subset.cells.len())
                    .sum();
                // Three single cells are an XY-Wing.
                if size > 3 && one.subset.cells != other.subset.cells {
                    let eliminations = common.iter().flat_map(seeing_both).collect();
                    shortlist.add(eliminations, (scale::ALS_XY_WING, size), || {
                        Pattern::Petals {
                            centre: centre.subset.cells,
                            digits: centre.subset.digits,
                            petals: vec![petal(y, other), petal(x, one)],
                        }
                    });
                }
            }
        }
    }
    shortlist.offer(finds, Technique::AlsXyWing)
}

/// The centre is one cell, the *stem*, with a petal for each of its candidates.
pub fn death_blossom(position: &Position, finds: &mut Finds) -> Flow {
    let sets = Als::all(position, &finds.views.sets());
    let mut shortlist = Shortlist::default();
    for stem in position.open.iter() {
        let (centre, digits) = (CellSet::only(stem), position.candidates[stem]);
        for z in position.digits() {
            // If the stem can be `z` itself, that case needs no petal, but the targets must see it.
            let in_sight = if digits.contains(z) {
                position.peers(stem)
            } else {
                position.open
            };
            let mut blossoms = vec![Blossom {
                targets: position.places(z) & in_sight,
                petals: Vec::new(),
            }];
            for link in digits.without(z).iter() {
                blossoms = grown(&blossoms, joined(&sets, centre, link), link, z);
            }
            for blossom in blossoms
                .into_iter()
                .filter(|blossom| blossom.petals.len() > 1 && blossom.size() > 2)
            {
                let eliminations = if digits.contains(z) {
                    Candidate::across(blossom.targets, z).collect()
                } else {
                    blossom.eliminations(position)
                };
                let cost = (scale::DEATH_BLOSSOM, blossom.size());
                let petals = blossom.petals;
                shortlist.add(eliminations, cost, || Pattern::Petals {
                    centre,
                    digits,
                    petals,
                });
            }
        }
    }
    shortlist.offer(finds, Technique::DeathBlossom)
}

/// The petals so far, and the cells that see all their places for one digit.
struct Blossom {
    targets: CellSet,
    petals: Vec<Petal>,
}

impl Blossom {
    /// For every digit that all the petals are left with.
    fn eliminations(&self, position: &Position) -> Vec<Candidate> {
        let kept = self
            .petals
            .iter()
            .map(|petal| petal.set.digits.without(petal.link));
        let common = kept.fold(position.digits(), |common, digits| common & digits);
        let cells: CellSet = self
            .petals
            .iter()
            .flat_map(|petal| petal.set.cells.iter())
            .collect();
        common
            .iter()
            .flat_map(|z| position.seeing(position.places(z) & cells, z))
            .collect()
    }

    fn size(&self) -> usize {
        self.petals.iter().map(|petal| petal.set.cells.len()).sum()
    }
}

/// Each blossom with one more petal. Of those with the same targets, only the smallest is kept.
fn grown<'a>(
    blossoms: &[Blossom],
    sets: impl Iterator<Item = &'a Als>,
    link: Digit,
    z: Digit,
) -> Vec<Blossom> {
    let mut grown: Vec<Blossom> = Vec::new();
    for set in sets {
        for blossom in blossoms.iter().filter(|it| it.targets.meets(set.seeing(z))) {
            let larger = Blossom {
                targets: blossom.targets & set.seeing(z),
                petals: [&blossom.petals[..], &[petal(link, set)]].concat(),
            };
            match grown.iter_mut().find(|it| it.targets == larger.targets) {
                Some(rival) if larger.size() < rival.size() => *rival = larger,
                Some(_) => {}
                None => grown.push(larger),
            }
        }
    }
    grown
}

/// The sets that lose `link` if any of these cells holds it.
fn joined(sets: &[Als], cells: CellSet, link: Digit) -> impl Iterator<Item = &Als> {
    sets.iter()
        .filter(move |set| cells.is_subset(set.seeing(link)))
}

fn petal(link: Digit, set: &Als) -> Petal {
    Petal {
        link,
        set: set.subset,
    }
}
