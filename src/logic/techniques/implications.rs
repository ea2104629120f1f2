//! All that follows from one assumption, with the cause of each step.
//!
//! A true candidate makes its rivals false. A false one makes another true, where that is the last
//! digit of its cell or the last place in a house. The search is breadth first, and stops at a
//! *conflict*: a candidate that comes out both true and false.

use crate::board::{Candidate, Candidates, CellSet, DigitSet, House};
use crate::logic::deduction::{Branch, Claim, DeadEnd, Link};
use crate::logic::{Contradiction, Position};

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
    /// The digit's other places in this house are false.
    LastPlace(House),
}

/// A set of claims: for false and for true, each cell's digits.
#[derive(Default)]
struct ClaimSet([Candidates; 2]);

impl ClaimSet {
    #[inline]
    fn contains(&self, Claim { candidate, holds }: Claim) -> bool {
        self.0[usize::from(holds)][candidate.cell].contains(candidate.digit)
    }

    /// Adds a claim, and returns whether it is new.
    #[inline]
    fn insert(&mut self, claim: Claim) -> bool {
        let is_new = !self.contains(claim);
        let Claim { candidate, holds } = claim;
        self.0[usize::from(holds)][candidate.cell] |= DigitSet::only(candidate.digit);
        is_new
    }
}

/// The candidates that a step may take to be left, by cell and by digit.
struct Remaining {
    candidates: Candidates,
    places: [CellSet; 9],
}

/// An assumption, and the claims that follow from it.
pub struct Implications<'a> {
    position: &'a Position,
    /// The assumption, and then what follows, nearest first.
    claims: Vec<Claim>,
    /// The same claims, for looking up.
    known: ClaimSet,
    /// Each claim's cause: by cell and by digit, for the false claims and then for the true.
    causes: Vec<[Cause; 9]>,
    conflict: Option<Candidate>,
}

impl<'a> Implications<'a> {
    /// Follows an assumption until nothing more follows, or to the first conflict.
    pub fn of(position: &'a Position, assumption: Claim, mode: Mode) -> Self {
        let mut implications = Self {
            position,
            claims: Vec::with_capacity(USUAL_CLAIMS),
            known: ClaimSet::default(),
            causes: vec![[Cause::Assumed; 9]; 2 * 81],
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
        for rival in Candidate::across(remaining.places[digit.index()] & cell.peers(), digit) {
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
        for house in cell.houses() {
            if let Some(last) = (places_left & house.cells()).single() {
                let single = Candidate::new(last, digit);
                self.add(Claim::on(single), Cause::LastPlace(house));
            }
        }
    }

    #[inline(always)]
    fn add(&mut self, claim: Claim, cause: Cause) {
        if self.conflict.is_none() && self.known.insert(claim) {
            let Candidate { cell, digit } = claim.candidate;
            self.causes[usize::from(claim.holds) * 81 + cell.index()][digit.index()] = cause;
            self.claims.push(claim);
            if self.known.contains(claim.opposite()) {
                self.conflict = Some(claim.candidate);
            }
        }
    }

    pub fn assumption(&self) -> Claim {
        self.claims[0]
    }

    /// The assumption, and then what follows, nearest first.
    pub fn claims(&self) -> &[Claim] {
        &self.claims
    }

    pub fn implies(&self, claim: Claim) -> bool {
        self.known.contains(claim)
    }

    /// The candidate that came out both true and false, if one did.
    pub fn conflict(&self) -> Option<Candidate> {
        self.conflict
    }

    /// How many claims it takes to reach `goal`, counting it and the assumption.
    pub fn proof_size(&self, goal: Claim) -> usize {
        self.trace(goal, &mut ClaimSet::default())
    }

    /// The steps from the assumption to the `goals`.
    pub fn branch(&self, goals: &[Claim]) -> Branch {
        let mut needed = ClaimSet::default();
        for &goal in goals {
            self.trace(goal, &mut needed);
        }
        let mut links = Vec::new();
        for &effect in &self.claims {
            if needed.contains(effect) {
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
        } else if let Cause::LastPlace(house) = self.cause(Claim::on(conflict)) {
            DeadEnd::Contradiction(Contradiction::House(house, conflict.digit))
        } else {
            DeadEnd::Contradiction(Contradiction::Cell(conflict.cell))
        }
    }

    fn cause(&self, Claim { candidate, holds }: Claim) -> Cause {
        self.causes[usize::from(holds) * 81 + candidate.cell.index()][candidate.digit.index()]
    }

    /// The claims that `claim` follows from directly.
    fn premises(&self, claim: Claim) -> impl Iterator<Item = Claim> + use<> {
        let Candidate { cell, digit } = claim.candidate;
        // At most one of the three is filled. Chained, they are one iterator type for every cause.
        let mut rival = None;
        let mut other_digits = DigitSet::EMPTY;
        let mut other_places = CellSet::EMPTY;
        match self.cause(claim) {
            Cause::Assumed => {}
            Cause::Rival(candidate) => rival = Some(Claim::on(candidate)),
            Cause::LastDigit => other_digits = self.position.candidates[cell].without(digit),
            Cause::LastPlace(house) => {
                other_places = self.position.places_in(house, digit).without(cell)
            }
        }
        rival
            .into_iter()
            .chain(Candidate::within(cell, other_digits).map(Claim::off))
            .chain(Candidate::across(other_places, digit).map(Claim::off))
    }

    /// Adds `goal` and all that it rests on to `needed`, and counts the claims that are new there.
    fn trace(&self, goal: Claim, needed: &mut ClaimSet) -> usize {
        if !needed.insert(goal) {
            return 0;
        }
        let before: usize = self
            .premises(goal)
            .map(|premise| self.trace(premise, needed))
            .sum();
        before + 1
    }
}
