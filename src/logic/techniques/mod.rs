//! The techniques, one family a file.
//!
//! A *finder* looks for one pattern in a position, and offers each instance to [`Finds`], the
//! easiest first. The [`LADDER`] says in what order the finders are tried.

mod almost_locked;
mod chains;
mod combinations;
mod finds;
mod fish;
mod forcing;
mod implications;
mod intersections;
mod ladder;
mod single_digit;
mod singles;
mod subsets;
mod uniqueness;
mod wings;

use super::{Deduction, Position, Rating, Technique};
use finds::{Finds, Goal};
use ladder::LADDER;

/// The step with the lowest rating, if that is at most `ceiling`. A tie goes to the earlier rung.
pub fn easiest(position: &Position, ceiling: Rating) -> Option<Deduction> {
    let mut finds = Finds::new(position, Goal::Easiest, ceiling);
    for rung in LADDER {
        if rung.floor > finds.ceiling() {
            break;
        }
        finds.search(rung);
    }
    finds.into_deductions().pop()
}

/// Every instance of one technique.
pub fn instances(position: &Position, technique: Technique) -> Vec<Deduction> {
    let mut finds = Finds::new(position, Goal::Every(technique), Rating::TRIAL);
    for rung in LADDER {
        if rung.techniques.contains(&technique) {
            finds.search(rung);
        }
    }
    // Two rungs may find one pattern, such as a direct pointing pair. The first has its true rating.
    let mut distinct: Vec<Deduction> = Vec::new();
    for deduction in finds.into_deductions() {
        if !distinct
            .iter()
            .any(|seen| seen.pattern == deduction.pattern)
        {
            distinct.push(deduction);
        }
    }
    distinct
}
