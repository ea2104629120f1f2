//! Chooses a guess: where there are few options, dead ends were, and guesses have achieved much.
//!
//! A cell's *activity* is how much part it has had in dead ends. The *impact* of a branch is how many
//! candidates went before the next guess, against what is usual with as many left. Scores are logarithms,
//! in sixteenths, so that a lane can add them where it would multiply.

use fearless_simd::prelude::*;

use super::plan::Planned;
use super::step::Step;
use super::vector::{Boards, Tally, Vector, all, if_any, if_empty, look_up};
use crate::board::{Candidate, Cell, CellMap, Digit, DigitSet};

/// What a cell loses for each number of digits beyond its first: that number to the power of 1.75.
const PENALTIES: [u8; 16] = [
    0, 28, 44, 56, 65, 72, 79, 84, 89, 93, 97, 100, 104, 107, 109, 112,
];
/// The most that it loses if one of its digits has just two places in a house, and what it gains for each such.
const PAIR_PENALTY: u16 = 40;
const PAIR_BONUS: u16 = 4;

/// A dead end counts as this many candidates gone, and no branch as more.
const MOST_GONE: u16 = 120;
/// It is high, so that every cell gets tried.
const FIRST_IMPACT: f32 = 2.0;
/// What a dead end adds to the last guess's cell. The cells of the constraint that failed get 1.
const BLAME_FOR_GUESS: f32 = 1.5;

/// How far each average moves at a time.
const CELL_RATE: f32 = 0.15;
const DIGIT_RATE: f32 = 0.1;
const USUAL_RATE: f32 = 0.01;
const AGE_RATE: f32 = 0.01;

/// How a board came from the one before it.
#[derive(Clone, Copy)]
pub struct Branch {
    pub candidate: Candidate,
    /// Whether the candidate was placed, or ruled out.
    pub is_placed: bool,
    /// How many candidates were yet to go before it.
    pub spare: u16,
}

pub struct Guesser {
    activities: CellMap<f32>,
    /// Of ruling a digit out of each cell, and of placing one.
    impacts: [CellMap<f32>; 2],
    /// Of placing each candidate.
    digit_impacts: CellMap<[f32; Digit::COUNT]>,
    /// The candidates that a branch takes, by sixteenths of those that were yet to go.
    usual: [f32; 256],
}

/// The best cell in each lane.
pub struct Choices<S: Simd> {
    cells: Vector<S>,
    /// How many candidates are yet to go.
    pub spare: Vector<S>,
}

impl Guesser {
    pub fn new(tightness: &CellMap<f32>) -> Self {
        Self {
            activities: *tightness,
            impacts: [CellMap::all(FIRST_IMPACT); 2],
            digit_impacts: CellMap::all([FIRST_IMPACT; Digit::COUNT]),
            usual: [30.0; 256],
        }
    }

    /// Notes that a constraint on these cells failed.
    #[inline(always)]
    pub fn blame(&mut self, cells: &[Cell]) {
        for &cell in cells {
            self.activities[cell] += 1.0;
        }
    }

    /// Notes what a branch led to: a board with this many candidates yet to go, or a dead end.
    #[inline(always)]
    pub fn judge(&mut self, branch: Branch, spare: Option<u16>) {
        let Candidate { cell, digit } = branch.candidate;
        let gone = spare.map_or(MOST_GONE, |spare| MOST_GONE.min(branch.spare - spare));
        let gone = f32::from(gone);
        let usual = &mut self.usual[usize::from(branch.spare / 16) % 256];
        approach(usual, gone, USUAL_RATE);
        let impact = gone / *usual;
        approach(
            &mut self.impacts[usize::from(branch.is_placed)][cell],
            impact,
            CELL_RATE,
        );
        if branch.is_placed {
            approach(
                &mut self.digit_impacts[cell][digit.index()],
                impact,
                DIGIT_RATE,
            );
        }
        if spare.is_none() {
            self.activities[cell] += BLAME_FOR_GUESS;
        }
    }

    /// Makes old dead ends count for less.
    #[inline(always)]
    pub fn age(&mut self) {
        for activity in self.activities.values_mut() {
            approach(activity, 1e-6, AGE_RATE);
        }
    }

    /// Leaves in `pairs` each cell's digits that have just two places in a house.
    #[inline(always)]
    pub fn choose<S: Simd>(
        &self,
        simd: S,
        open: &[Cell],
        steps: &[Planned],
        boards: &Boards<S>,
        pairs: &mut Boards<S>,
    ) -> Choices<S> {
        let zero = all(simd, 0);
        for &cell in open {
            pairs[cell] = zero;
        }
        for planned in steps {
            let Step::House(house) = &planned.step else {
                break;
            };
            let (mut tally, mut thrice) = (Tally::new(simd), zero);
            for &cell in &house.cells {
                thrice |= tally.twice & boards[cell];
                tally.add(boards[cell]);
            }
            for &cell in &house.cells {
                pairs[cell] |= tally.twice & !thrice;
            }
        }
        let mut ranks = CellMap::all(0_u16);
        let impacts = self.impacts[0].values().zip(self.impacts[1].values());
        for ((rank, activity), (out, placed)) in ranks
            .values_mut()
            .zip(self.activities.values())
            .zip(impacts)
        {
            // A float's top bits are its logarithm, nearly.
            *rank = ((activity * out * placed).to_bits() >> 19) as u16;
        }

        let (mut best, mut cells, mut spare) = (zero, zero, zero);
        for &cell in open {
            let digits = boards[cell];
            pairs[cell] &= digits;
            let others = (digits & (digits - 1)).count_ones();
            let penalty = look_up(&PENALTIES, others).min(if_empty(pairs[cell]) | PAIR_PENALTY);
            let score =
                (pairs[cell].count_ones() * PAIR_BONUS + ranks[cell] - penalty) & if_any(others);
            spare += others;
            cells = best
                .simd_ge(score)
                .select(cells, all(simd, cell.slot() as u16));
            best = best.max(score);
        }
        Choices { cells, spare }
    }

    /// The guess for a lane that has candidates yet to go.
    #[inline(always)]
    pub fn guess<S: Simd>(
        &self,
        lane: usize,
        choices: &Choices<S>,
        boards: &Boards<S>,
        pairs: &Boards<S>,
    ) -> Candidate {
        let cell = Cell::in_slot(choices.cells[lane].into());
        let digits = match pairs[cell][lane] {
            0 => boards[cell][lane],
            paired => paired,
        };
        let impact = |digit: &Digit| self.digit_impacts[cell][digit.index()].to_bits();
        let digit = DigitSet(digits).iter().max_by_key(impact);
        Candidate::new(cell, digit.expect("the cell is open"))
    }
}

/// Moves an average some way towards a new value.
#[inline(always)]
fn approach(average: &mut f32, value: f32, rate: f32) {
    *average += (value - *average) * rate;
}
