//! Forcing chains: an assumption that ends in a contradiction, or cases that all agree.

use super::implications::{Claims, Implications, Reach};
use super::*;
use crate::board::{Digit, House};
use crate::logic::deduction::Claim;

/// Whether the technique is on the ladder's last rungs, which take far longer than the rest.
pub fn is_costly(technique: Technique) -> bool {
    use Technique::*;
    matches!(
        technique,
        AlsXz | Nishio | CellForcingChain | HouseForcingChain | DynamicForcingChain
    )
}

/// A proof that has been measured, but not yet written out.
struct Proof<'a> {
    /// How many claims it takes.
    size: usize,
    conclusion: Claim,
    branches: Vec<&'a Implications<'a>>,
    house: Option<House>,
}

pub fn nishio(position: &Position, finds: &mut Finds) -> Flow {
    let walks = assume_each(position, true, Reach::OneDigit);
    offer(finds, contradictions(&walks).collect(), 75, |_| {
        Technique::Nishio
    })
}

pub fn plain(position: &Position, finds: &mut Finds) -> Flow {
    let walks = assume_each(position, true, Reach::Plain);
    offer(
        finds,
        agreements(position, &walks),
        80,
        |proof| match proof.house {
            Some(_) => Technique::HouseForcingChain,
            None => Technique::CellForcingChain,
        },
    )
}

pub fn dynamic(position: &Position, finds: &mut Finds) -> Flow {
    let [if_true, if_false] =
        [true, false].map(|holds| assume_each(position, holds, Reach::Dynamic));
    let mut proofs: Vec<_> = contradictions(&if_true)
        .chain(contradictions(&if_false))
        .collect();
    proofs.extend(agreements(position, &if_true));
    proofs.extend(
        if_true
            .iter()
            .zip(&if_false)
            .filter_map(|(yes, no)| agreement(vec![yes, no], None)),
    );
    offer(finds, proofs, 85, |_| Technique::DynamicForcingChain)
}

/// One walk for each candidate, in reading order.
fn assume_each(position: &Position, holds: bool, reach: Reach) -> Vec<Implications<'_>> {
    let mut walks = Vec::with_capacity(position.all_candidates().count());
    walks.extend(
        position
            .all_candidates()
            .map(|at| Implications::of(position, Claim { at, holds }, reach)),
    );
    walks
}

fn both_ways(at: Candidate) -> [Claim; 2] {
    [true, false].map(|holds| Claim { at, holds })
}

fn contradictions<'a>(walks: &'a [Implications<'a>]) -> impl Iterator<Item = Proof<'a>> {
    walks.iter().filter_map(|walk| {
        // The scale counts each side of the conflict in full.
        let size = both_ways(walk.conflict?)
            .map(|side| walk.trace(side, &mut Claims::default()))
            .iter()
            .sum();
        let conclusion = Claim {
            holds: !walk.order[0].holds,
            ..walk.order[0]
        };
        Some(Proof {
            size,
            conclusion,
            branches: vec![walk],
            house: None,
        })
    })
}

/// For each cell, and each digit in each house, what all its cases agree on.
fn agreements<'a>(position: &Position, walks: &'a [Implications<'a>]) -> Vec<Proof<'a>> {
    let walk = |at: Candidate| &walks[walks.partition_point(|walk| walk.order[0].at < at)];
    let cells = position.open.iter().filter_map(|cell| {
        agreement(
            Candidate::within(cell, position.candidates[cell])
                .map(walk)
                .collect(),
            None,
        )
    });
    let houses = House::all().flat_map(|house| {
        Digit::all().filter_map(move |digit| {
            agreement(
                Candidate::across(position.places_in(house, digit), digit)
                    .map(walk)
                    .collect(),
                Some(house),
            )
        })
    });
    cells.chain(houses).collect()
}

/// The shortest proof of anything that follows in every one of the `branches`.
fn agreement<'a>(branches: Vec<&'a Implications<'a>>, house: Option<House>) -> Option<Proof<'a>> {
    let shortest = branches
        .iter()
        .min_by_key(|walk| walk.order.len())
        .filter(|_| branches.len() > 1)?;
    let agreed = shortest
        .order
        .iter()
        .filter(|&&claim| branches.iter().all(|walk| walk.known.contains(claim)));
    let size = |claim| {
        branches
            .iter()
            .map(|walk| walk.trace(claim, &mut Claims::default()))
            .sum()
    };
    let (size, conclusion) = agreed
        .map(|&claim| (size(claim), claim))
        .min_by_key(|&(size, _)| size)?;
    Some(Proof {
        size,
        conclusion,
        branches,
        house,
    })
}

fn offer(
    finds: &mut Finds,
    mut proofs: Vec<Proof>,
    base: u8,
    name: fn(&Proof) -> Technique,
) -> Flow {
    proofs.sort_by_key(|proof| proof.size);
    for proof in proofs {
        let pattern = match proof.branches[..] {
            [
                walk @ &Implications {
                    conflict: Some(at), ..
                },
            ] => Pattern::Contradiction {
                branch: walk.branch(&both_ways(at)),
                end: walk.dead_end(at),
            },
            _ => {
                let branches = proof
                    .branches
                    .iter()
                    .map(|walk| walk.branch(&[proof.conclusion]))
                    .collect();
                Pattern::Cases {
                    house: proof.house,
                    branches,
                }
            }
        };
        let finds = finds.rated(Rating::of_chain(base, proof.size.saturating_sub(2)));
        match proof.conclusion {
            Claim { at, holds: true } => finds.place(name(&proof), at, pattern)?,
            Claim { at, holds: false } => finds.eliminate(name(&proof), vec![at], || pattern)?,
        }
    }
    Continue(())
}
