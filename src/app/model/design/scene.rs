//! The draft as a scene.

use super::findings::Insight;
use super::{PATTERN, Shown};
use crate::app::model::{Model, scenes};
use crate::board::{Candidate, CellSet, DigitSet, Filling};
use crate::design::{Parts, Place};
use crate::draw::{Ink, Scene};
use crate::game::{Mark, Sheet};
use crate::logic::Position;
use crate::rules::Placing;
use crate::variant::{RuleId, Variant};

pub fn draft_scene(model: &Model) -> Scene {
    if model.is_veiled() {
        return scenes::of_clues(model);
    }
    let (analysis, state) = (&model.puzzle.analysis, &model.puzzle.design);
    let mut scene = Scene::unfogged(&Sheet::of(model.clues()));
    match state.shown {
        Shown::Step(_) if let Some(step) = &state.step_scene => return Scene::clone(step),
        Shown::Solution(index) if let Some(solution) = analysis.findings.kept().get(index) => {
            add_findings(&mut scene, model);
            write(&mut scene, solution, Ink::Entry);
        }
        _ if model.settings.solver_digits => add_findings(&mut scene, model),
        _ => {}
    }
    if let Mark::Colour(colour) = PATTERN {
        for cell in model.pattern() {
            scene.marks[cell].colour = Some(colour);
        }
    }
    let cells = |places: &[Place]| {
        places
            .iter()
            .filter_map(|it| it.cell(model.size()))
            .collect()
    };
    scene.lit_cells = match state.drawing.stroke() {
        [] => cells(&state.drawing.places_in_hand()),
        stroke => cells(stroke),
    };
    // The cells' outlines would hide a mark that lies between them.
    if !matches!(model.placing(), Some(Placing::Edge | Placing::Corner)) {
        scene.also_selected = scene.lit_cells;
    }
    if let (Some(preview), [_, ..]) = (&state.preview, state.drawing.stroke()) {
        scene.variant = preview.clone();
    }
    scene
}

/// A step of the only solution, on the board that the steps before it leave.
pub(super) fn of_step(model: &Model, index: usize) -> Option<Scene> {
    let steps = model.puzzle.analysis.easiest.found()?;
    let (step, before) = steps.get(..=index)?.split_last()?;
    let mut position = Position::new(model.clues());
    before.iter().for_each(|step| position.apply(step));
    let mut scene = Scene::unfogged(&Sheet::of(model.clues()));
    write(&mut scene, position.grid().filling(), Ink::Entry);
    scene.preview(step, position.candidates());
    Some(scene)
}

fn add_findings(scene: &mut Scene, model: &Model) {
    let findings = &model.puzzle.analysis.findings;
    if findings.is_unique() {
        write(scene, &findings.kept()[0], Ink::Forced);
    }
    match findings.insight() {
        Some(Insight::Conflict(parts)) => {
            (scene.clashes, scene.stressed) = (parts.clues, ids(parts, &scene.variant));
            let marked = parts.rules.iter().map(|rule| rule.cells(model.size()));
            scene.sketch.helpers = marked.collect::<CellSet>() - parts.clues;
        }
        Some(Insight::Spare(parts)) => {
            (scene.spare, scene.stressed) = (parts.clues, ids(parts, &scene.variant))
        }
        Some(Insight::Candidates(candidates)) => {
            for cell in model.clues().open() {
                match DigitSet::single(candidates[cell]) {
                    Some(digit) => scene.digits[cell] = Some((digit, Ink::Forced)),
                    None => scene.candidates[cell] = candidates[cell],
                }
            }
        }
        None => {}
    }
}

/// The variant with the stroke under way drawn as the rule that it will be.
pub(super) fn preview(model: &Model) -> Option<Variant> {
    let (drawing, variant) = (&model.puzzle.design.drawing, model.clues().variant());
    let rule = drawing.preview(model.design.brush.stencil()?, model.size())?;
    let mut presentation = variant.presentation().clone();
    presentation
        .drawings
        .extend(rule.figures(variant.context()));
    variant.with_presentation(presentation).ok()
}

/// Fills the empty cells.
fn write(scene: &mut Scene, filling: &Filling, ink: Ink) {
    for Candidate { cell, digit } in filling.digits() {
        scene.digits[cell].get_or_insert((digit, ink));
    }
}

pub(super) fn ids(parts: &Parts, variant: &Variant) -> Vec<RuleId> {
    parts
        .rules
        .iter()
        .filter_map(|rule| variant.id_of(rule))
        .collect()
}
