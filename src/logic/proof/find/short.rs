//! A whole solution in few lines.

use std::collections::VecDeque;

use super::cover::Cover;
use super::draft::Draft;
use super::edit::Lead;
use super::plan::{Effort, shortest_outline};
use super::prover::{Prover, within_limit};
use super::steps::{lock_step, proof_by_cases};
use crate::board::Filling;
use crate::logic::proof::{Cancelled, Watch};
use crate::logic::{Deduction, Position, scale, techniques};
use crate::variant::Board;

/// How many splits the prover weighs at each turn.
const BREADTH: usize = 10;

/// The steps that solve a position with just this one solution, unless it has sums or lines, or the
/// budget is spent first.
pub fn short(
    position: &Position,
    solution: &Board,
    effort: Effort,
    watch: Watch,
) -> Result<Option<Vec<Deduction>>, Cancelled> {
    if !position.variant().constraints().is_empty() {
        return Ok(None);
    }
    let planned = planned(position.clone(), solution.filling(), effort, watch)?;
    let length = |steps: &Vec<Deduction>| steps.iter().map(Deduction::length).sum::<usize>();
    let plain = by_small_patterns(position.clone());
    Ok(plain.into_iter().chain(planned).min_by_key(length))
}

/// The easiest steps, if they need no chain. A plan knows few patterns, so they may be shorter.
fn by_small_patterns(mut position: Position) -> Option<Vec<Deduction>> {
    let mut steps = Vec::new();
    while !position.grid().is_full() {
        let step = techniques::easiest(&position, Some(scale::EASIEST_CHAIN.just_below()))?;
        position.apply(&step);
        steps.push(step);
    }
    Some(steps)
}

/// The steps of the shortest outline, with singles between them and any shortcuts taken.
fn planned(
    mut position: Position,
    solution: &Filling,
    effort: Effort,
    watch: Watch,
) -> Result<Option<Vec<Deduction>>, Cancelled> {
    let cover = Cover::new(position.variant());
    let mut prover = Prover::new(&cover, &position, solution, BREADTH, watch);
    let Some(outline) = shortest_outline(&mut prover, effort)? else {
        return Ok(None);
    };
    let mut rest = VecDeque::from(outline.lines);
    let mut steps = Vec::new();
    while !position.grid().is_full() {
        let step = if let Some(single) = techniques::single(&position) {
            single
        } else if let Some(step) = shortcut(&cover, &position, solution, &mut rest, watch)? {
            step
        } else {
            let line = rest.pop_front().expect("the outline solves the puzzle");
            step_for(&cover, &position, &line)
        };
        position.apply(&step);
        steps.push(step);
    }
    Ok(Some(steps))
}

/// The small pattern that saves most lines, if one saves any. It replaces the `rest` of the outline
/// with what is needed after that pattern.
fn shortcut(
    cover: &Cover,
    position: &Position,
    solution: &Filling,
    rest: &mut VecDeque<Draft>,
    watch: Watch,
) -> Result<Option<Deduction>, Cancelled> {
    let leads = Lead::all_in(rest.make_contiguous());
    let leads: Vec<_> = leads.iter().map(Lead::moved).collect();
    let mut length: usize = rest.iter().map(Draft::length).sum();
    let mut best = None;
    for step in techniques::small_patterns(position) {
        let mut after = position.clone();
        after.apply(&step);
        let mut prover = Prover::new(cover, &after, solution, BREADTH, watch);
        prover.progress = 1.0;
        if let Some(outline) = within_limit(prover.solve(&leads, length))?
            && 1 + outline.length < length
        {
            length = 1 + outline.length;
            *rest = outline.lines.into();
            best = Some(step);
        }
    }
    Ok(best)
}

/// A line of the outline as a step.
fn step_for(cover: &Cover, position: &Position, line: &Draft) -> Deduction {
    match *line {
        Draft::Suppose(ref refutation) => proof_by_cases(cover, position, refutation),
        Draft::Lock(lock) => lock_step(cover, position, lock),
        _ => unreachable!("an outline has no other line"),
    }
}
