//! The draft as a scene.

use super::findings::Insight;
use super::{PATTERN, Shown};
use crate::app::model::{Model, scenes};
use crate::board::{Candidate, CellSet, DigitSet, Filling};
use crate::design::{Parts, Place};
use crate::draw::{Ink, Scene};
use crate::game::{Mark, Sheet};
use crate::logic::Position;
use crate::variant::{RuleId, Variant};

pub fn draft_scene(model: &Model) -> Scene {
    if model.is_veiled() {
        return scenes::of_clues(model);
    }
    let (analysis, state) = (&model.puzzle.analysis, &model.puzzle.design);
    let mut scene = Scene::unfogged(&Sheet::of(model.clues()));
    match state.shown {
        Shown::Step(index)
            if let Some(steps) = analysis.easiest.found().filter(|it| index < it.len()) =>
        {
            let mut position = Position::new(model.clues());
            steps[..index].iter().for_each(|step| position.apply(step));
            write(&mut scene, position.grid().filling(), Ink::Entry);
            scene.preview(&steps[index], position.candidates());
            return scene;
        }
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
    scene.also_selected = match state.drawing.stroke() {
        [] => cells(&state.drawing.places_in_hand()),
        stroke => cells(stroke),
    };
    scene.lit_cells = scene.also_selected;
    add_preview(&mut scene, model);
    scene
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
            scene.sketch.area = marked.collect::<CellSet>() - parts.clues;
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

/// Draws the stroke under way as the rule that it will be.
fn add_preview(scene: &mut Scene, model: &Model) -> Option<()> {
    let rule = model
        .puzzle
        .design
        .drawing
        .preview(model.design.brush.stencil()?, model.size())?;
    let mut presentation = scene.variant.presentation().clone();
    presentation
        .drawings
        .extend(rule.figures(scene.variant.context()));
    scene.variant = scene.variant.with_presentation(presentation).ok()?;
    Some(())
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
