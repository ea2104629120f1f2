//! Forcing chains: an assumption that ends in a contradiction, or cases that all agree.

use std::collections::BTreeSet;
use std::ops::ControlFlow::Continue;

use arrayvec::ArrayVec;

use super::finds::{Finds, Flow};
use super::implications::{Implications, Mode};
use super::numbering::Numbering;
use super::reach::Reach;
use crate::board::{Candidate, Digit, House};
use crate::logic::deduction::{Claim, Pattern};
use crate::logic::{Position, Rating, Technique, scale};

/// Placing a digit leads, on that digit alone, to a contradiction.
pub fn nishio(position: &Position, finds: &mut Finds) -> Flow {
    let strays = position
        .all_candidates()
        .filter(|candidate| finds.views.strays(candidate.digit).contains(candidate.cell));
    let numbering = Numbering::new(position);
    let if_on = assume_each(&numbering, strays.map(Claim::on), Mode::Nishio);
    let proofs = contradictions(&if_on).collect();
    offer(finds, proofs, scale::NISHIO, |_| Technique::Nishio)
}

/// Every digit of a cell, or every place for a digit in a house, leads to the same result.
pub fn cell_and_house(position: &Position, finds: &mut Finds) -> Flow {
    // Few splits agree on anything, and only those are worth following step by step.
    let numbering = Numbering::new(position);
    let reach = Reach::new(&numbering);
    let splits: Vec<_> = splits(position)
        .filter(|split| reach.overlaps(&split.cases))
        .collect();
    let cases: BTreeSet<_> = splits
        .iter()
        .flat_map(|split| split.cases.clone())
        .collect();
    let if_on = assume_each(&numbering, cases.into_iter().map(Claim::on), Mode::Static);
    let proofs = agreements(splits, &if_on).collect();
    offer(finds, proofs, scale::FORCING_CHAIN, |proof| {
        match proof.argument {
            Argument::Cases { house: Some(_), .. } => Technique::HouseForcingChain,
            _ => Technique::CellForcingChain,
        }
    })
}

/// A contradiction, or cases that agree, where a step may use all that was ruled out on the way.
/// The cases may also be that a candidate is true, and that it is false.
pub fn dynamic(position: &Position, finds: &mut Finds) -> Flow {
    let numbering = Numbering::new(position);
    let [if_on, if_off] = [Claim::on, Claim::off].map(|claim| {
        let assumptions = position.all_candidates().map(claim);
        assume_each(&numbering, assumptions, Mode::Dynamic)
    });
    let mut proofs = Vec::new();
    proofs.extend(contradictions(&if_on));
    proofs.extend(contradictions(&if_off));
    proofs.extend(agreements(splits(position), &if_on));
    for (on, off) in if_on.iter().zip(&if_off) {
        proofs.extend(agreement(vec![on, off], None));
    }
    let name = |_: &Measured| Technique::DynamicForcingChain;
    offer(finds, proofs, scale::DYNAMIC_FORCING_CHAIN, name)
}

/// A proof that has been measured, but not yet written out.
struct Measured<'a> {
    /// How many claims it takes.
    size: usize,
    conclusion: Claim,
    argument: Argument<'a>,
}

enum Argument<'a> {
    /// The opposite of the conclusion makes `conflict` both true and false.
    Contradiction {
        opposite: &'a Implications<'a>,
        conflict: Candidate,
    },
    /// One of the cases holds, and each leads to the conclusion. They are a digit's places in
    /// `house` or, without one, they are about one cell.
    Cases {
        cases: Vec<&'a Implications<'a>>,
        house: Option<House>,
    },
}

impl Measured<'_> {
    /// The proof written out, step by step.
    fn pattern(&self) -> Pattern {
        match &self.argument {
            &Argument::Contradiction { opposite, conflict } => Pattern::Contradiction {
                branch: opposite.branch(&[Claim::on(conflict), Claim::off(conflict)]),
                end: opposite.dead_end(conflict),
            },
            Argument::Cases { cases, house } => Pattern::Cases {
                house: *house,
                branches: cases
                    .iter()
                    .map(|case| case.branch(&[self.conclusion]))
                    .collect(),
            },
        }
    }
}

/// What follows from each of the assumptions.
fn assume_each<'a>(
    numbering: &'a Numbering,
    assumptions: impl Iterator<Item = Claim>,
    mode: Mode,
) -> Vec<Implications<'a>> {
    let follow = |assumption| Implications::of(numbering, assumption, mode);
    assumptions.map(follow).collect()
}

/// A proof against each assumption that ends in a conflict.
fn contradictions<'a>(assumed: &'a [Implications<'a>]) -> impl Iterator<Item = Measured<'a>> {
    assumed.iter().filter_map(|opposite| {
        let conflict = opposite.conflict()?;
        Some(Measured {
            // The scale counts each side of the conflict in full, though they may share steps.
            size: opposite.proof_size(Claim::on(conflict))
                + opposite.proof_size(Claim::off(conflict)),
            conclusion: opposite.assumption().opposite(),
            argument: Argument::Contradiction { opposite, conflict },
        })
    })
}

/// Candidates of which one is true: a digit's places in `house` or, without one, a cell's digits.
pub struct Split {
    pub cases: ArrayVec<Candidate, { Digit::COUNT }>,
    pub house: Option<House>,
}

/// The split of each cell, and of each digit in each house, that has several cases.
pub fn splits(position: &Position) -> impl Iterator<Item = Split> {
    let of_cells = position.open.iter().map(|cell| Split {
        cases: Candidate::within(cell, position.candidates[cell]).collect(),
        house: None,
    });
    let of_houses = position.houses().iter().flat_map(move |&house| {
        position.digits().iter().map(move |digit| Split {
            cases: Candidate::across(position.places_in(house, digit), digit).collect(),
            house: Some(house),
        })
    });
    let all = of_cells.chain(of_houses);
    all.filter(|split| split.cases.len() > 1)
}

/// For each split, the shortest proof that all its cases agree on. `if_on` is what follows from
/// each case, in reading order.
fn agreements<'a>(
    splits: impl IntoIterator<Item = Split>,
    if_on: &'a [Implications<'a>],
) -> impl Iterator<Item = Measured<'a>> {
    let case_of = |candidate: Candidate| {
        &if_on[if_on.partition_point(|case| case.assumption().candidate < candidate)]
    };
    splits
        .into_iter()
        .filter_map(move |Split { cases, house }| {
            agreement(cases.into_iter().map(case_of).collect(), house)
        })
}

/// The shortest proof of anything that follows in every one of the `cases`.
fn agreement<'a>(cases: Vec<&'a Implications<'a>>, house: Option<House>) -> Option<Measured<'a>> {
    let fewest_claims = cases
        .iter()
        .map(|case| case.claims())
        .min_by_key(|claims| claims.len())?;
    let size_of = |claim| cases.iter().map(|case| case.proof_size(claim)).sum();
    let (size, conclusion) = fewest_claims
        .iter()
        .filter(|&&claim| cases.iter().all(|case| case.implies(claim)))
        .map(|&claim| (size_of(claim), claim))
        .min_by_key(|&(size, _)| size)?;
    Some(Measured {
        size,
        conclusion,
        argument: Argument::Cases { cases, house },
    })
}

/// Offers the proofs, shortest first, each rated from `base` and under the technique that `name`
/// gives it.
fn offer(
    finds: &mut Finds,
    mut proofs: Vec<Measured>,
    base: Rating,
    name: fn(&Measured) -> Technique,
) -> Flow {
    proofs.sort_by_key(|proof| proof.size);
    for proof in proofs {
        // As a chain, a proof is as long as its claims less the two at its ends.
        let length = proof.size.saturating_sub(2);
        let finds = finds.rated(Rating::of_chain(base, length));
        let Claim { candidate, holds } = proof.conclusion;
        if holds {
            finds.place(name(&proof), candidate, proof.pattern())?;
        } else {
            finds.eliminate(name(&proof), vec![candidate], || proof.pattern())?;
        }
    }
    Continue(())
}
