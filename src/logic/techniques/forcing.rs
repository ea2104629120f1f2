//! Forcing chains: an assumption that ends in a contradiction, or cases that all agree.

use std::collections::BTreeSet;
use std::ops::ControlFlow::Continue;

use arrayvec::ArrayVec;

use super::finds::{Finds, Flow};
use super::graph::Graph;
use super::implications::{ClaimId, Implications, Mode};
use super::reach::Reach;
use crate::board::{Candidate, Digit, House};
use crate::logic::deduction::{Claim, Pattern};
use crate::logic::{Position, Rating, Technique, scale};

/// Following every assumption takes the square of this. Only a large, nearly empty board has more.
const MOST_CANDIDATES: usize = 1_200;

/// The position's graph, unless it has too many candidates.
fn graph_of(position: &Position) -> Option<Graph<'_>> {
    let count: usize = position.places.iter().map(|places| places.len()).sum();
    (count <= MOST_CANDIDATES).then(|| Graph::new(position))
}

/// Placing a digit leads, on that digit alone, to a contradiction.
pub fn nishio(position: &Position, finds: &mut Finds) -> Flow {
    let of_digit = |digit| Candidate::across(finds.views.strays(digit), digit);
    let mut strays: Vec<_> = position.digits().iter().flat_map(of_digit).collect();
    if strays.is_empty() {
        return Continue(());
    }
    strays.sort_unstable();
    let Some(graph) = graph_of(position) else {
        return Continue(());
    };
    let if_on = Implications::of_each(&graph, strays.into_iter().map(Claim::on), Mode::Nishio);
    let proofs = contradictions(&if_on).collect();
    offer(finds, proofs, scale::NISHIO, |_| Technique::Nishio)
}

/// Every digit of a cell, or every place for a digit in a house, leads to the same result.
pub fn cell_and_house(position: &Position, finds: &mut Finds) -> Flow {
    // Few splits agree on anything, and only those are worth following step by step.
    let Some(graph) = graph_of(position) else {
        return Continue(());
    };
    let reach = Reach::new(&graph);
    let splits: Vec<_> = splits(position)
        .filter(|split| reach.overlaps(&split.cases))
        .collect();
    let cases: BTreeSet<_> = splits
        .iter()
        .flat_map(|split| split.cases.clone())
        .collect();
    let if_on = Implications::of_each(&graph, cases.into_iter().map(Claim::on), Mode::Static);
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
    let Some(graph) = graph_of(position) else {
        return Continue(());
    };
    let [if_on, if_off] = [Claim::on, Claim::off].map(|claim| {
        let assumptions = graph.numbering.candidates.iter().copied().map(claim);
        Implications::of_each(&graph, assumptions, Mode::Dynamic)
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
    /// The opposite of the conclusion leads to both claims of a `conflict`.
    Contradiction {
        opposite: &'a Implications<'a>,
        conflict: [ClaimId; 2],
    },
    /// One of the cases holds, and each leads to the conclusion. They are a digit's places in
    /// `house` or, without one, they are about one cell.
    Cases {
        cases: Vec<&'a Implications<'a>>,
        house: Option<House>,
        goal: ClaimId,
    },
}

impl Measured<'_> {
    /// The proof written out, step by step.
    fn pattern(&self) -> Pattern {
        match &self.argument {
            &Argument::Contradiction { opposite, conflict } => Pattern::Contradiction {
                branch: opposite.branch(&conflict),
                end: opposite.dead_end(conflict[0]),
            },
            Argument::Cases { cases, house, goal } => Pattern::Cases {
                house: *house,
                branches: cases.iter().map(|case| case.branch(&[*goal])).collect(),
            },
        }
    }
}

/// A proof against each assumption that ends in a conflict.
fn contradictions<'a>(assumed: &'a [Implications<'a>]) -> impl Iterator<Item = Measured<'a>> {
    assumed.iter().filter_map(|opposite| {
        let conflict = opposite.conflict()?;
        Some(Measured {
            // The scale counts each side of the conflict in full, though they may share steps.
            size: conflict
                .into_iter()
                .map(|side| opposite.proof_size(side))
                .sum(),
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
    let (size, goal) = fewest_claims
        .iter()
        .filter(|&&claim| cases.iter().all(|case| case.implies(claim)))
        .map(|&claim| (size_of(claim), claim))
        .min_by_key(|&(size, _)| size)?;
    Some(Measured {
        size,
        conclusion: cases[0].claim(goal),
        argument: Argument::Cases { cases, house, goal },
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
