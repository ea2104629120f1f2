//! All that follows from one assumption, with the cause of each step.
//!
//! A true candidate makes its rivals false. A false one makes another true, where that is the last
//! digit of its cell or the last place in a house. The search is breadth first, and stops at a
//! *conflict*: a candidate that comes out both true and false.

use super::numbering::Numbering;
use crate::board::{Candidate, Candidates, CellSet, DigitSet};
use crate::logic::Contradiction;
use crate::logic::deduction::{Branch, Claim, DeadEnd, Link};
use crate::logic::position::Places;

/// Few assumptions lead to more claims than this.
const USUAL_CLAIMS: usize = 128;

/// How an assumption is followed.
#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    /// On its own digit only. A step may use all that was ruled out on the way.
    Nishio,
    /// On every digit. A step may use only the position and the one claim before it.
    Static,
    /// On every digit. A step may use all that was ruled out on the way.
    Dynamic,
}

/// Why a claim follows.
#[derive(Clone, Copy)]
enum Cause {
    Assumed,
    /// This rival is true.
    Rival(Candidate),
    /// The cell's other candidates are false.
    LastDigit,
    /// The digit's other places in the house with this index are false.
    LastPlace(u8),
}

/// The candidates that a step may take to be left, by cell and by digit.
struct Remaining {
    candidates: Candidates,
    places: Places,
}

/// An assumption, and the claims that follow from it.
pub struct Implications<'a> {
    numbering: &'a Numbering<'a>,
    /// The assumption, and then what follows, nearest first.
    claims: Vec<Claim>,
    /// The cause of each claim that follows, by its [`slot`](Self::slot).
    causes: Vec<Option<Cause>>,
    conflict: Option<Candidate>,
}

impl<'a> Implications<'a> {
    /// Follows an assumption until nothing more follows, or to the first conflict.
    pub fn of(numbering: &'a Numbering, assumption: Claim, mode: Mode) -> Self {
        let position = numbering.position;
        let mut implications = Self {
            numbering,
            claims: Vec::with_capacity(USUAL_CLAIMS),
            causes: vec![None; 2 * numbering.count()],
            conflict: None,
        };
        implications.add(assumption, Cause::Assumed);
        let mut remaining = Remaining {
            candidates: position.candidates,
            places: position.places,
        };
        let mut index = 0;
        while implications.conflict.is_none()
            && let Some(&claim) = implications.claims.get(index)
        {
            if claim.holds {
                implications.follow_true(claim.candidate, mode, &remaining);
            } else {
                implications.follow_false(claim.candidate, mode, &mut remaining);
            }
            index += 1;
        }
        implications
    }

    /// Adds that the rivals of a true candidate are false.
    #[inline]
    fn follow_true(&mut self, candidate: Candidate, mode: Mode, remaining: &Remaining) {
        let Candidate { cell, digit } = candidate;
        if mode != Mode::Nishio {
            for rival in Candidate::within(cell, remaining.candidates[cell].without(digit)) {
                self.add(Claim::off(rival), Cause::Rival(candidate));
            }
        }
        for rival in Candidate::across(
            remaining.places[digit.index()] & self.numbering.position.peers(cell),
            digit,
        ) {
            self.add(Claim::off(rival), Cause::Rival(candidate));
        }
    }

    /// Adds the singles that a false candidate leaves.
    #[inline]
    fn follow_false(&mut self, candidate: Candidate, mode: Mode, remaining: &mut Remaining) {
        let Candidate { cell, digit } = candidate;
        let digits_left = remaining.candidates[cell].without(digit);
        let places_left = remaining.places[digit.index()].without(cell);
        if mode != Mode::Static {
            remaining.candidates[cell] = digits_left;
            remaining.places[digit.index()] = places_left;
        }
        if mode != Mode::Nishio
            && let Some(last) = digits_left.single()
        {
            self.add(Claim::on(Candidate::new(cell, last)), Cause::LastDigit);
        }
        for house in self.numbering.position.variant().houses_of(cell) {
            if let Some(last) = (places_left & house.cells()).single() {
                let single = Candidate::new(last, digit);
                self.add(Claim::on(single), Cause::LastPlace(house.index() as u8));
            }
        }
    }

    #[inline(always)]
    fn add(&mut self, claim: Claim, cause: Cause) {
        let slot = self.slot(claim);
        if self.conflict.is_none() && self.causes[slot].is_none() {
            self.causes[slot] = Some(cause);
            self.claims.push(claim);
            if self.causes[slot ^ 1].is_some() {
                self.conflict = Some(claim.candidate);
            }
        }
    }

    /// A claim's place in tables, which is next to its opposite's.
    #[inline]
    fn slot(&self, Claim { candidate, holds }: Claim) -> usize {
        2 * self.numbering.of(candidate) + usize::from(holds)
    }

    pub fn assumption(&self) -> Claim {
        self.claims[0]
    }

    /// The assumption, and then what follows, nearest first.
    pub fn claims(&self) -> &[Claim] {
        &self.claims
    }

    pub fn implies(&self, claim: Claim) -> bool {
        self.cause(claim).is_some()
    }

    /// The candidate that came out both true and false, if one did.
    pub fn conflict(&self) -> Option<Candidate> {
        self.conflict
    }

    /// How many claims it takes to reach `goal`, counting it and the assumption.
    pub fn proof_size(&self, goal: Claim) -> usize {
        self.trace(goal, &mut vec![false; self.causes.len()])
    }

    /// The steps from the assumption to the `goals`.
    pub fn branch(&self, goals: &[Claim]) -> Branch {
        let mut needed = vec![false; self.causes.len()];
        for &goal in goals {
            self.trace(goal, &mut needed);
        }
        let mut links = Vec::new();
        for &effect in &self.claims {
            if needed[self.slot(effect)] {
                links.extend(self.premises(effect).map(|cause| Link { cause, effect }));
            }
        }
        Branch {
            assumption: self.assumption(),
            links,
        }
    }

    /// What it means that `conflict` is both true and false.
    pub fn dead_end(&self, conflict: Candidate) -> DeadEnd {
        if conflict == self.assumption().candidate {
            DeadEnd::Reversal
        } else if let Some(Cause::LastPlace(house)) = self.cause(Claim::on(conflict)) {
            let house = self.numbering.position.houses()[usize::from(house)];
            DeadEnd::Contradiction(Contradiction::House(house, conflict.digit))
        } else {
            DeadEnd::Contradiction(Contradiction::Cell(conflict.cell))
        }
    }

    fn cause(&self, claim: Claim) -> Option<Cause> {
        self.causes[self.slot(claim)]
    }

    /// The claims that `claim` follows from directly.
    fn premises(&self, claim: Claim) -> impl Iterator<Item = Claim> + use<> {
        let Candidate { cell, digit } = claim.candidate;
        // At most one of the three is filled. Chained, they are one iterator type for every cause.
        let mut rival = None;
        let mut other_digits = DigitSet::EMPTY;
        let mut other_places = CellSet::EMPTY;
        let position = self.numbering.position;
        match self.cause(claim) {
            None | Some(Cause::Assumed) => {}
            Some(Cause::Rival(candidate)) => rival = Some(Claim::on(candidate)),
            Some(Cause::LastDigit) => other_digits = position.candidates[cell].without(digit),
            Some(Cause::LastPlace(house)) => {
                let house = position.houses()[usize::from(house)];
                other_places = position.places_in(house, digit).without(cell);
            }
        }
        rival
            .into_iter()
            .chain(Candidate::within(cell, other_digits).map(Claim::off))
            .chain(Candidate::across(other_places, digit).map(Claim::off))
    }

    /// Adds `goal` and all that it rests on to `needed`, and counts the claims that are new there.
    fn trace(&self, goal: Claim, needed: &mut [bool]) -> usize {
        if std::mem::replace(&mut needed[self.slot(goal)], true) {
            return 0;
        }
        let before: usize = self
            .premises(goal)
            .map(|premise| self.trace(premise, needed))
            .sum();
        before + 1
    }
}
