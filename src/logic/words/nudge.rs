//! The first two stages of a hint: a digit or a house, and then where to look.

use std::fmt;

use super::phrases::{all_of, claim_in_full, house_kinds, lines, node_is_false, one_of};
use super::{demands, variants};
use crate::board::{CellSet, Digit, DigitSet, House, HouseKind};
use crate::logic::deduction::{Claim, Colouring, Pattern};
use crate::logic::{Deduction, Technique};
use crate::text::{a_digit, and, in_words, or};

/// The least that can be said of a step. It displays as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    /// The step is about this digit alone.
    Digit(Digit),
    /// This house has more of the step than any other.
    House(House),
}

impl fmt::Display for Focus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Digit(digit) => write!(f, "Look at the {digit}s."),
            Self::House(house) => write!(f, "Look at {house}."),
        }
    }
}

impl Deduction {
    /// A digit or a house to look at, which gives away neither the technique nor a cell.
    pub fn focus(&self) -> Focus {
        let sketch = self.sketch();
        let marked = sketch.marks.iter().map(|&(candidate, _)| candidate);
        let results = self.placement.iter().chain(&self.eliminations).copied();
        let digits: DigitSet = marked.chain(results.clone()).map(|it| it.digit).collect();
        let is_about_places = match self.pattern {
            Pattern::HiddenSingle(_, house) if self.technique == Technique::FullHouse => {
                return Focus::House(house);
            }
            Pattern::HiddenSingle(..)
            | Pattern::LockedCandidates { .. }
            | Pattern::Fish { .. }
            | Pattern::Chain(_)
            | Pattern::GroupedChain { .. }
            | Pattern::Colouring { .. } => true,
            _ => false,
        };
        if let (true, Some(digit)) = (is_about_places, digits.single()) {
            return Focus::Digit(digit);
        }
        let targets: CellSet = results.map(|it| it.cell).collect();
        let share = |house: &&House| {
            let [pattern, targets] = [sketch.cells, targets].map(|it| (it & house.cells()).len());
            (pattern, targets, house.cells() == sketch.area)
        };
        // Of equals this takes the last, which is a box if there is one.
        let house = self.grid.variant().houses().iter().max_by_key(share);
        Focus::House(*house.expect("every board has rows"))
    }

    /// Where to look, without giving the step away.
    pub fn nudge(&self) -> String {
        match &self.pattern {
            Pattern::HiddenSingle(_, house) => {
                format!("Look at {house}: one digit has just one place there.")
            }
            Pattern::NakedSingle(single) => {
                format!("Look at {}: which digits can it still take?", single.cell)
            }
            Pattern::LockedCandidates { digit, base, .. } => {
                format!("Look at where {digit} can go in {base}.")
            }
            Pattern::NakedSubset(subset) => {
                let (house, size) = (subset.house, in_words(subset.cells.len()));
                format!(
                    "Look in {house} for {size} cells that can hold only {size} digits between them."
                )
            }
            Pattern::HiddenSubset(subset) => {
                let (house, size) = (subset.house, in_words(subset.cells.len()));
                format!("Look in {house} for {size} digits that fit only in the same {size} cells.")
            }
            Pattern::Fish { digit, base, .. } => {
                format!("Look at where {digit} can go in {}.", lines(base))
            }
            Pattern::Demand {
                source,
                cells,
                argument,
                ..
            } => demands::nudge(self.grid.variant(), source, *cells, argument),
            Pattern::Leftovers { lines, .. } => format!(
                "Compare {} with the regions that cover nearly the same cells.",
                variants::houses(lines)
            ),
            Pattern::SeenByAll { house, cases, .. } => match house {
                Some(house) => format!(
                    "Look at where {} can go in {house}, and at what each place rules out.",
                    cases[0].0.digit
                ),
                None => format!("Look at what each digit of {} rules out.", cases[0].0.cell),
            },
            Pattern::Chain(nodes)
            | Pattern::GroupedChain { nodes, .. }
            | Pattern::RuledChain { nodes, .. } => {
                let first = nodes[0];
                let is_plain = matches!(self.pattern, Pattern::Chain(_));
                if is_plain && nodes.iter().all(|node| node.digit == first.digit) {
                    let digit = a_digit(first.digit);
                    let plural = |kind| match kind {
                        HouseKind::Box => "boxes".into(),
                        _ => format!("{kind}s"),
                    };
                    let houses = and(house_kinds(self.grid.variant()).into_iter().map(plural));
                    format!("Look at the {houses} with two places for {digit}.")
                } else {
                    format!("Follow what happens if {}.", node_is_false(first))
                }
            }
            Pattern::Wing { pivot, .. } => {
                format!("Look at {pivot} and the two-candidate cells that it sees.")
            }
            Pattern::AlmostLockedSets {
                sets: [one, other], ..
            } => format!(
                "Look at {}, and at {}. Find a digit that they cannot both have: what is left for the one that goes without?",
                all_of(one.cells),
                all_of(other.cells)
            ),
            Pattern::Colouring {
                digits,
                kind: Colouring::RemotePair(_),
            } => {
                format!(
                    "Follow the cells that can only be {} from one to the next.",
                    or(digits.iter())
                )
            }
            Pattern::Colouring { digits, .. } => format!(
                "Wherever a {} has just two places for {}, give them opposite colours.",
                or(house_kinds(self.grid.variant())),
                or(digits.iter())
            ),
            Pattern::Petals { centre, petals, .. } => format!(
                "Try {} in {}, and see what each leaves for the shaded cells.",
                and(petals.iter().map(|petal| a_digit(petal.link))),
                one_of(*centre)
            ),
            Pattern::SueDeCoq {
                wings: [line, block],
                ..
            } => {
                format!(
                    "Count the digits where {} crosses {}.",
                    line.house, block.house
                )
            }
            Pattern::UniqueRectangle { digits, .. } => {
                format!("Look for a rectangle of {}.", and(digits.iter()))
            }
            Pattern::BugPlusOne(_) => "Count the candidates in each empty cell.".into(),
            Pattern::Contradiction { branch, .. } => {
                let assumption = claim_in_full(branch.assumption);
                format!("Follow what happens if {assumption}.")
            }
            Pattern::Refuted(supposed) => {
                let assumption = claim_in_full(Claim::on(*supposed));
                format!("Suppose that {assumption}, and follow each case to its end.")
            }
            Pattern::Cases { house, branches } => {
                let first = branches[0].assumption.candidate;
                match house {
                    Some(house) => {
                        format!("Try each place for {} in {house}.", a_digit(first.digit))
                    }
                    None => format!("Try each case for {}.", first.cell),
                }
            }
            Pattern::Trial { choice, .. } => {
                format!("No technique applies here. Try a digit in {}.", choice.cell)
            }
        }
    }
}
