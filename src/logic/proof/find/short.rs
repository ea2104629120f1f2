//! A whole solution in few lines.

use std::collections::VecDeque;

use super::draft::Draft;
use super::edit::Lead;
use super::plan::{Effort, shortest_outline};
use super::prover::{Prover, within_limit};
use super::steps::{lock_step, proof_by_cases};
use crate::board::Grid;
use crate::logic::proof::{Cancelled, Watch};
use crate::logic::{Deduction, Position, scale, techniques};

/// How many splits the prover weighs at each turn.
const BREADTH: usize = 10;

/// The steps that solve a position with just this one solution.
pub fn short(
    position: &Position,
    solution: &Grid,
    effort: Effort,
    watch: Watch,
) -> Result<Vec<Deduction>, Cancelled> {
    let planned = planned(position.clone(), solution, effort, watch)?;
    let length = |steps: &[Deduction]| steps.iter().map(Deduction::length).sum::<usize>();
    Ok(match by_small_patterns(position.clone()) {
        Some(plain) if length(&plain) <= length(&planned) => plain,
        _ => planned,
    })
}

/// The easiest steps, if they need no chain. A plan knows few patterns, so they may be shorter.
fn by_small_patterns(mut position: Position) -> Option<Vec<Deduction>> {
    let mut steps = Vec::new();
    while !position.open.is_empty() {
        let step = techniques::easiest(&position, Some(scale::EASIEST_CHAIN.just_below()))?;
        position.apply(&step);
        steps.push(step);
    }
    Some(steps)
}

/// The steps of the shortest outline, with singles between them and any shortcuts taken.
fn planned(
    mut position: Position,
    solution: &Grid,
    effort: Effort,
    watch: Watch,
) -> Result<Vec<Deduction>, Cancelled> {
    let outline = shortest_outline(
        &mut Prover::new(&position, solution, BREADTH, watch),
        effort,
    )?;
    let mut rest = VecDeque::from(outline.lines);
    let mut steps = Vec::new();
    while !position.open.is_empty() {
        let step = if let Some(single) = techniques::single(&position) {
            single
        } else if let Some(step) = shortcut(&position, solution, &mut rest, watch)? {
            step
        } else {
            let line = rest.pop_front().expect("the outline solves the puzzle");
            step_for(&position, &line)
        };
        position.apply(&step);
        steps.push(step);
    }
    Ok(steps)
}

/// The small pattern that saves most lines, if one saves any. It replaces the `rest` of the outline
/// with what is needed after that pattern.
fn shortcut(
    position: &Position,
    solution: &Grid,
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
        let mut prover = Prover::new(&after, solution, BREADTH, watch);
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
fn step_for(position: &Position, line: &Draft) -> Deduction {
    match *line {
        Draft::Suppose(ref refutation) => proof_by_cases(position, refutation),
        Draft::Lock(lock) => lock_step(position, lock),
        Draft::Single(..) | Draft::DeadEnd(_) => unreachable!("an outline has neither"),
    }
}
