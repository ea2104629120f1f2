//! The techniques, one family a file.
//!
//! A *finder* looks for one pattern in a position, and offers each instance to [`Finds`], the
//! easiest first. The [`LADDER`] says in what order the finders are tried. Those
//! [`BESIDE`] it serve only hints and lists.

mod almost_locked;
mod als_pairs;
mod als_sets;
mod chains;
mod colouring;
mod combinations;
mod finds;
mod fish;
mod forcing;
mod graph;
mod grouped;
mod implications;
mod intersections;
mod ladder;
mod masks;
mod numbering;
mod petals;
mod reach;
mod rectangles;
mod rules;
mod shortlist;
mod single_digit;
mod singles;
mod strong_links;
mod subsets;
mod sue_de_coq;
mod templates;
mod uniqueness;
mod views;
mod wings;

use super::{Deduction, Position, Rating, Technique, scale};
use finds::{Finds, Goal, Rung};
use ladder::{BESIDE, LADDER, OF_VARIANTS, ladder};
pub use singles::place_hidden_singles;

/// The step with the lowest rating, if that is at most any `ceiling`. A tie goes to the earlier rung.
pub fn easiest(position: &Position, ceiling: Option<Rating>) -> Option<Deduction> {
    easiest_of(ladder(position.variant()), position, ceiling)
}

/// The easiest step on the ladder or beside it. A tie goes to the ladder.
pub fn easiest_of_all(position: &Position) -> Option<Deduction> {
    let on_ladder = easiest(position, None);
    let ceiling = on_ladder.as_ref().map(|step| step.rating.just_below());
    easiest_of(BESIDE, position, ceiling).or(on_ladder)
}

/// The next step for someone who can see the candidates. The ladder puts some patterns before the
/// naked single, which is hard to see only without them.
pub fn next_with_notes(position: &Position) -> Option<Deduction> {
    single(position).or_else(|| easiest_of_all(position))
}

/// The lowest rating that a technique has on the ladder, if it is there.
pub fn floor_on_ladder(technique: Technique) -> Option<Rating> {
    let rung =
        (LADDER.iter().chain(OF_VARIANTS)).find(|rung| rung.techniques.contains(&technique))?;
    Some(rung.floor)
}

fn easiest_of(rungs: &[Rung], position: &Position, ceiling: Option<Rating>) -> Option<Deduction> {
    let mut finds = Finds::new(position, Goal::Easiest, ceiling);
    for rung in rungs {
        if !finds.wants(rung.floor) {
            break;
        }
        finds.search(rung);
    }
    finds.into_deductions().pop()
}

/// The easiest single.
pub fn single(position: &Position) -> Option<Deduction> {
    let mut finds = Finds::new(position, Goal::Easiest, Some(scale::NAKED_SINGLE));
    let singles = [
        Technique::FullHouse,
        Technique::HiddenSingle,
        Technique::NakedSingle,
    ];
    for rung in ladder(position.variant()) {
        if singles.contains(&rung.techniques[0]) && finds.wants(rung.floor) {
            finds.search(rung);
        }
    }
    finds.into_deductions().pop()
}

/// Every instance of the techniques that are rated below the easiest chain. Each has a fixed size,
/// and can be seen at once.
pub fn small_patterns(position: &Position) -> Vec<Deduction> {
    let mut techniques = Vec::new();
    for rung in ladder(position.variant()) {
        for &technique in rung.techniques {
            if rung.floor < scale::EASIEST_CHAIN && !techniques.contains(&technique) {
                techniques.push(technique);
            }
        }
    }
    let instances = |technique| instances(position, technique);
    techniques.into_iter().flat_map(instances).collect()
}

/// Every instance of one technique.
pub fn instances(position: &Position, technique: Technique) -> Vec<Deduction> {
    let mut finds = Finds::new(position, Goal::Every(technique), None);
    for rung in ladder(position.variant()).iter().chain(BESIDE) {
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
