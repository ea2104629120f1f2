//! The first stage of a hint: where to look.

use super::phrases::{claim_in_full, lines, node_is_false};
use crate::logic::Deduction;
use crate::logic::deduction::{Claim, Pattern};
use crate::text::{a_digit, and, in_words};

impl Deduction {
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
            Pattern::NakedSubset(subset) | Pattern::HiddenSubset(subset) => {
                let house = subset.house;
                let size = in_words(subset.cells.len());
                format!("Look in {house} for {size} cells that share as many digits.")
            }
            Pattern::Fish { digit, base, .. } => {
                format!("Look at where {digit} can go in {}.", lines(base))
            }
            Pattern::Chain(nodes) => {
                let first = nodes[0];
                if nodes.iter().all(|node| node.digit == first.digit) {
                    let digit = a_digit(first.digit);
                    format!("Look at the rows, columns and boxes with two places for {digit}.")
                } else {
                    format!("Follow what happens if {}.", node_is_false(first))
                }
            }
            Pattern::Wing { pivot, .. } => {
                format!("Look at {pivot} and the two-candidate cells that it sees.")
            }
            Pattern::AlmostLockedSets { .. } => {
                "Look at the shaded cells: two groups, each with a digit to spare.".into()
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
