//! Chooses a guess: where there are few options, and conflicts were.
//!
//! How much part something has had in conflicts is its *activity*.

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, mask32x16, u8x16};

use super::state::State;
use crate::board::{Candidate, Cell, Digit, DigitSet};
use crate::solver::any_board::model::Model;

/// Activities are scaled down before they can overflow.
const GREATEST_STEP: f32 = 1e15;

/// Before any conflict: guesses in the cell that is most constrained, for the square of its number of
/// digits. None if all the cells are filled.
#[inline(always)]
pub fn first_guess(cells: &[Cell], model: &Model, state: &State) -> Option<Candidate> {
    const WEIGHTS: [f32; Digit::COUNT + 1] = {
        let mut weights = [0.0; Digit::COUNT + 1];
        let mut count = 2;
        while count < weights.len() {
            weights[count] = 1.0 / (count * count) as f32;
            count += 1;
        }
        weights
    };
    let cell = best(
        cells,
        #[inline(always)]
        |cell| model.tightness[cell] * WEIGHTS[state.domain(cell).len()],
    )?;
    Some(Candidate::new(cell, state.domain(cell).first()?))
}

/// Guesses the candidate with the greatest activity for the square of its fewest options, in its cell or
/// in a house.
pub struct Guesser {
    activities: Vec<[f32; Digit::COUNT]>,
    step: f32,
}

impl Guesser {
    const GROWTH: f32 = 1.005;
    /// The most constrained cell's candidates begin as if they had been in this many conflicts.
    const HEAD_START: f32 = 10.0;

    pub fn new(model: &Model) -> Self {
        let greatest = model.tightness.values().copied().fold(0.0, f32::max);
        let start = |of_cell: &f32| [of_cell / greatest * Self::HEAD_START; Digit::COUNT];
        Self {
            activities: model
                .tightness
                .values()
                .take(model.slots())
                .map(start)
                .collect(),
            step: 1.0,
        }
    }

    /// Notes that a conflict rested on a cell having lost some of `all` its digits. If most, it is the
    /// others that matter.
    #[inline(always)]
    pub fn bump(&mut self, cell: Cell, lost: DigitSet, all: DigitSet) {
        let digits = if 2 * lost.len() <= all.len() {
            lost
        } else {
            all - lost
        };
        let share = self.step / digits.len() as f32;
        for digit in digits {
            self.activities[cell.slot()][digit.index()] += share;
        }
    }

    /// Makes the next conflict add more than the last, so that old ones count for less.
    pub fn age(&mut self) {
        self.step *= Self::GROWTH;
        if self.step > GREATEST_STEP {
            for activity in self.activities.iter_mut().flatten() {
                // None may reach 0, which marks a filled cell.
                *activity = (*activity + 1.0) / GREATEST_STEP;
            }
            self.step /= GREATEST_STEP;
        }
    }

    /// None if all the cells are filled.
    #[inline(always)]
    pub fn guess<S: Simd>(
        &self,
        simd: S,
        cells: &[Cell],
        model: &Model,
        state: &State,
    ) -> Option<Candidate> {
        let cell = best(
            cells,
            #[inline(always)]
            |cell| match state.domain(cell).len() {
                ..2 => 0.0,
                _ => self.scores(simd, cell, model, state).reduce_max(),
            },
        )?;
        let scores = self.scores(simd, cell, model, state);
        let digit = state
            .domain(cell)
            .iter()
            .max_by_key(|it| scores[it.index()].to_bits())?;
        Some(Candidate::new(cell, digit))
    }

    /// A digit that the cell lacks scores 0.
    #[inline(always)]
    fn scores<S: Simd>(&self, simd: S, cell: Cell, model: &Model, state: &State) -> f32x16<S> {
        let digits = state.domain(cell);
        let mut options = u8x16::splat(simd, digits.len() as u8);
        for &house in model.houses_of.of(cell) {
            options = options.min(u8x16::load_array_ref(
                simd,
                &state.counts[usize::from(house)],
            ));
        }
        let options = f32x16::load_array(simd, options.to_array().map(f32::from));
        let scores =
            f32x16::load_array_ref(simd, &self.activities[cell.slot()]) / (options * options);
        let is_left = mask32x16::from_bitmask(simd, digits.0.into());
        is_left.select(scores, f32x16::splat(simd, 0.0))
    }
}

/// The cell with the greatest score above 0. A score's last byte gives way to its cell, so that one
/// maximum finds both with no branch.
#[inline(always)]
fn best(cells: &[Cell], score: impl Fn(Cell) -> f32) -> Option<Cell> {
    let mut best = 0;
    for &cell in cells {
        best = best.max(score(cell).to_bits() & !0xff | cell.slot() as u32);
    }
    (best > 0xff).then_some(Cell::in_slot(best as usize & 0xff))
}
