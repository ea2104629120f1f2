//! All that follows from one assumption, with the cause of each step.

use crate::board::{Candidate, CellSet, DigitSet, House};
use crate::logic::deduction::{Branch, Claim, DeadEnd};
use crate::logic::{Gap, Position};

/// How far an assumption is followed.
#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    /// Its own digit only, remembering what was ruled out on the way.
    OneDigit,
    /// Every digit, but each step has one cause.
    Plain,
    /// Every digit, remembering what was ruled out on the way.
    Dynamic,
}

#[derive(Clone, Copy)]
enum Cause {
    Assumed,
    /// This rival holds.
    Rival(Candidate),
    /// The cell's other candidates are false.
    LastDigit,
    /// The digit's other places in this house are false.
    LastPlace(House),
}

/// A set of claims: for false and for true, each digit's cells.
#[derive(Clone, Copy, Default)]
pub struct Claims([[CellSet; 9]; 2]);

impl Claims {
    #[inline]
    pub fn contains(&self, claim: Claim) -> bool {
        self.0[usize::from(claim.holds)][claim.at.digit.index()].contains(claim.at.cell)
    }

    /// Returns whether the claim is new.
    #[inline]
    fn insert(&mut self, claim: Claim) -> bool {
        let new = !self.contains(claim);
        self.0[usize::from(claim.holds)][claim.at.digit.index()] |= CellSet::only(claim.at.cell);
        new
    }
}

pub struct Implications<'a> {
    position: &'a Position,
    /// What follows, nearest first. The first is the assumption.
    pub order: Vec<Claim>,
    pub known: Claims,
    causes: [[[Cause; 9]; 81]; 2],
    /// A candidate that came out both true and false, which ends the walk.
    pub conflict: Option<Candidate>,
}

impl<'a> Implications<'a> {
    pub fn of(position: &'a Position, assumption: Claim, reach: Reach) -> Self {
        let causes = [[[Cause::Assumed; 9]; 81]; 2];
        let mut all = Self {
            position,
            order: Vec::new(),
            known: Claims::default(),
            causes,
            conflict: None,
        };
        all.add(assumption, Cause::Assumed);
        let (mut candidates, mut places) = (position.candidates, position.places);
        let mut index = 0;
        while let Some(&Claim { at, holds }) =
            all.order.get(index).filter(|_| all.conflict.is_none())
        {
            index += 1;
            if holds {
                for rival in position
                    .rivals(at)
                    .filter(|rival| reach != Reach::OneDigit || rival.digit == at.digit)
                {
                    all.add(
                        Claim {
                            at: rival,
                            holds: false,
                        },
                        Cause::Rival(at),
                    );
                }
                continue;
            }
            let digits_left = candidates[at.cell].without(at.digit);
            let places_left = places[at.digit.index()].without(at.cell);
            if reach != Reach::Plain {
                (candidates[at.cell], places[at.digit.index()]) = (digits_left, places_left);
            }
            if let Some(digit) = digits_left.single().filter(|_| reach != Reach::OneDigit) {
                all.add(
                    Claim {
                        at: Candidate::new(at.cell, digit),
                        holds: true,
                    },
                    Cause::LastDigit,
                );
            }
            for house in at.cell.houses() {
                if let Some(cell) = (places_left & house.cells()).single() {
                    all.add(
                        Claim {
                            at: Candidate::new(cell, at.digit),
                            holds: true,
                        },
                        Cause::LastPlace(house),
                    );
                }
            }
        }
        all
    }

    #[inline]
    fn add(&mut self, claim: Claim, cause: Cause) {
        if self.conflict.is_none() && self.known.insert(claim) {
            self.causes[usize::from(claim.holds)][claim.at.cell.index()][claim.at.digit.index()] =
                cause;
            self.order.push(claim);
            if self.known.contains(Claim {
                holds: !claim.holds,
                ..claim
            }) {
                self.conflict = Some(claim.at);
            }
        }
    }

    fn cause(&self, claim: Claim) -> Cause {
        self.causes[usize::from(claim.holds)][claim.at.cell.index()][claim.at.digit.index()]
    }

    fn parents(&self, claim: Claim) -> impl Iterator<Item = Claim> + use<> {
        let Candidate { cell, digit } = claim.at;
        let (rival, digits, cells) = match self.cause(claim) {
            Cause::Assumed => (None, DigitSet::EMPTY, CellSet::EMPTY),
            Cause::Rival(rival) => (Some(rival), DigitSet::EMPTY, CellSet::EMPTY),
            Cause::LastDigit => (
                None,
                self.position.candidates[cell].without(digit),
                CellSet::EMPTY,
            ),
            Cause::LastPlace(house) => (
                None,
                DigitSet::EMPTY,
                self.position.places_in(house, digit).without(cell),
            ),
        };
        let parents = rival
            .into_iter()
            .chain(Candidate::within(cell, digits))
            .chain(Candidate::across(cells, digit));
        parents.map(move |at| Claim {
            at,
            holds: !claim.holds,
        })
    }

    /// Adds to `needed` the claims that `goal` rests on, itself too, and counts those that are new.
    pub fn trace(&self, goal: Claim, needed: &mut Claims) -> usize {
        if needed.insert(goal) {
            1 + self
                .parents(goal)
                .map(|parent| self.trace(parent, needed))
                .sum::<usize>()
        } else {
            0
        }
    }

    /// The steps from the assumption to the `goals`.
    pub fn branch(&self, goals: &[Claim]) -> Branch {
        let mut needed = Claims::default();
        for &goal in goals {
            self.trace(goal, &mut needed);
        }
        let effects = self.order.iter().filter(|&&claim| needed.contains(claim));
        let links = effects
            .flat_map(|&effect| self.parents(effect).map(move |cause| (cause, effect)))
            .collect();
        Branch {
            assumption: self.order[0],
            links,
        }
    }

    /// What it means that `conflict` is both true and false.
    pub fn dead_end(&self, conflict: Candidate) -> DeadEnd {
        match self.cause(Claim {
            at: conflict,
            holds: true,
        }) {
            _ if conflict == self.order[0].at => DeadEnd::Reversal,
            Cause::LastPlace(house) => DeadEnd::Gap(Gap::House(house, conflict.digit)),
            _ => DeadEnd::Gap(Gap::Cell(conflict.cell)),
        }
    }
}
