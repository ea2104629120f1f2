//! The model's boards, as scenes.

use super::Model;
use super::messages::Message;
use super::solve::Playback;
use crate::board::{Candidates, CellSet};
use crate::draw::{Heat, Scene, Selection};
use crate::game::Sheet;
use crate::store::Tab;
use crate::variant::Variant;

/// More arrows than this are a thicket on a racer's small board.
const MOST_ARROWS_IN_A_RACE: usize = 8;

/// The board of the search in Solve, or of one lane of the race.
pub fn of_search(model: &Model, lane: usize) -> Scene {
    let clues = model.clues();
    if !model.may_search() {
        return of_clues(model);
    }
    let source = &model.sources()[lane];
    let mut scene = match model.playback() {
        Some(playback) => of_playback(model, playback, lane),
        // An algorithm that keeps candidates shows them before its first step.
        None => Scene {
            won: false,
            ..Scene::of_snapshot(clues, &source.search(clues).snapshot())
        },
    };
    scene.start = source.orientation(clues);
    if model.is_reasoning() {
        if let Some(here) = &model.steps().here {
            // The list is of the position after the run's last step, so that step's marks go.
            scene = Scene {
                digits: scene.digits,
                won: scene.won,
                candidates: *here.position.candidates(),
                ..of_clues(model)
            };
            if let Some(step) = here.picked() {
                scene.preview(step, here.position.candidates());
            }
        }
        add_proof(&mut scene, model);
    } else if model.tab == Tab::Compare && scene.sketch.arrows.len() > MOST_ARROWS_IN_A_RACE {
        scene.hide_chain();
    }
    if model.tab == Tab::Solve
        && model.puzzle.runs.shows_waste
        && let Some((wrong, _)) = model.first_wrong_digit()
    {
        scene.suspects = scene.suspects.with(wrong.cell);
    }
    scene
}

/// The clues alone, under any fog that the user has not asked to see through.
pub fn of_clues(model: &Model) -> Scene {
    let mut scene = Scene::unfogged(&Sheet::of(model.clues()));
    if model.is_veiled() {
        scene.fog = model.game().sheet().fog();
    }
    if !model.may_search() {
        scene.clashes = CellSet::EMPTY;
    }
    scene
}

fn of_playback(model: &Model, playback: &Playback, lane: usize) -> Scene {
    let clues = model.clues();
    let lanes = &playback.run.batch().lanes;
    let snapshot = &lanes[lane].snapshot;
    let mut scene = if playback.is_too_fast(model.settings.speed) && !snapshot.is_over() {
        Scene::of_fast_search(clues, snapshot, playback.glow[lane])
    } else {
        Scene::of_snapshot(clues, snapshot)
    };
    if model.settings.heat_map {
        let hottest = lanes
            .iter()
            .flat_map(|lane| lane.snapshot.writes.values().copied())
            .max();
        scene.heat = Some(Heat {
            writes: snapshot.writes,
            hottest: hottest.unwrap_or(0),
        });
    }
    scene
}

/// The player's board, with what is lit by the selection.
pub fn of_play(model: &Model) -> Scene {
    let mut scene = of_game(model);
    if scene.hidden {
        return scene;
    }
    scene.also_selected = model.puzzle.cursor.selected();
    if model.puzzle.hints.hint().is_none() && !scene.won {
        match (model.picked(), scene.also_selected.single()) {
            (Some(digit), _) => scene.light_digit(digit),
            (None, Some(cell)) => scene.light_around(cell),
            (None, None) => scene.lit_cells = scene.also_selected,
        }
    }
    scene
}

/// The player's board, with any advice on it.
pub fn of_game(model: &Model) -> Scene {
    if model.puzzle.clock.paused {
        return Scene::hidden(Variant::plain(model.size()));
    }
    let mut scene = Scene::of_sheet(model.game().sheet());
    scene.clashes = model.clashes();
    if model.puzzle.analysis.is_unknown() {
        scene.blocked = Candidates::EMPTY;
    }
    scene.wrong = model.puzzle.hints.wrong();
    scene.won = model.game().is_won();
    if let Some((hint, stage)) = model.puzzle.hints.hint() {
        scene.show_hint(hint, *stage);
        add_proof(&mut scene, model);
    } else if let Some(dead_end) = model.dead_end().filter(|_| scene.clashes.is_empty()) {
        scene.show_dead_end(dead_end);
    }
    scene
}

/// A proof or a chain is shown by its current line, and with all its arrows only on request.
fn add_proof(scene: &mut Scene, model: &Model) {
    let proof = &model.puzzle.proof;
    match (proof.step(), proof.row()) {
        (Some(step), Some(row)) => scene.show_line(step, row),
        (Some(_), None) if proof.rows().is_empty() => {}
        (Some(step), None) if proof.whole_chain => scene.show_whole_chain(step, proof.rows()),
        (Some(_), None) => scene.hide_chain(),
        (None, _) => {}
    }
}

/// Adds the selection, and what the status line points at.
pub fn add_status(scene: &mut Scene, selection: Selection, status: &Message) {
    if scene.hidden {
        return;
    }
    scene.selection = Some(selection);
    scene.ghost = status.refused.or(scene.ghost);
    scene.suspects |= status.suspects;
    scene.differences = status.differences;
    scene.clashes |= status.clashes;
}
