//! All that each candidate rules out by chains, without the chains themselves.
//!
//! If a candidate is true, its rivals are false, and their partners in strong links are true. So it
//! rules out its rivals, and all that those partners do.

use std::array;

use super::strong_links::StrongLinks;
use crate::board::{Candidate, CellSet, Digit, DigitSet};
use crate::logic::Position;

/// Some candidates: each digit's cells.
type Places = [CellSet; 9];

pub struct Reach {
    /// Each candidate's place in `ruled_out`, by cell and digit.
    numbers: [[usize; 9]; 81],
    ruled_out: Vec<Places>,
}

impl Reach {
    pub fn new(position: &Position) -> Self {
        let mut reach = Self {
            numbers: [[0; 9]; 81],
            ruled_out: Vec::new(),
        };
        for Candidate { cell, digit } in position.all_candidates() {
            let rivals = |other| match other == digit {
                true => position.places(digit) & cell.peers(),
                false => position.places(other) & CellSet::only(cell),
            };
            reach.numbers[cell.index()][digit.index()] = reach.ruled_out.len();
            reach
                .ruled_out
                .push(array::from_fn(|n| rivals(Digit::at(n))));
        }

        let strong = StrongLinks::none()
            .in_cells(position)
            .in_houses(position, DigitSet::ALL);
        let mut steps = Vec::new();
        for cause in position.all_candidates() {
            position.rivals(cause).for_each(|rival| {
                for &effect in strong.partners(rival) {
                    steps.push((reach.number(cause), reach.number(effect)));
                }
            });
        }

        let mut before = Vec::new();
        while before != reach.ruled_out {
            before.clone_from(&reach.ruled_out);
            for &(cause, effect) in &steps {
                let more = reach.ruled_out[effect];
                for (cells, more) in reach.ruled_out[cause].iter_mut().zip(more) {
                    *cells |= more;
                }
            }
        }
        reach
    }

    /// Whether some candidate is ruled out by every one of these cases.
    pub fn overlaps(&self, cases: impl Iterator<Item = Candidate>) -> bool {
        let common = cases.fold([CellSet::ALL; 9], |common, case| {
            array::from_fn(|n| common[n] & self.ruled_out[self.number(case)][n])
        });
        common != [CellSet::EMPTY; 9]
    }

    fn number(&self, Candidate { cell, digit }: Candidate) -> usize {
        self.numbers[cell.index()][digit.index()]
    }
}
