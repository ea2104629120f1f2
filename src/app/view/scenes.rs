//! The model's boards, as scenes.

use crate::app::model::{Message, Model, Playback, Tab};
use crate::draw::{Heat, Scene, Selection};

/// The board of the search in Solve, or of one lane of the race.
pub fn of_search(model: &Model, lane: usize) -> Scene {
    let clues = &model.analysis.clues;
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
    if model.tab == Tab::Solve
        && model.layout.shows_waste
        && let Some((wrong, _)) = model.first_wrong_digit()
    {
        scene.suspects = scene.suspects.with(wrong.cell);
    }
    scene
}

fn of_playback(model: &Model, playback: &Playback, lane: usize) -> Scene {
    let clues = &model.analysis.clues;
    let lanes = &playback.run.batch().lanes;
    let snapshot = &lanes[lane].snapshot;
    let mut scene = if playback.is_too_fast(model.settings.speed) && !snapshot.is_over() {
        Scene::of_fast_search(clues, snapshot, playback.glow[lane])
    } else {
        Scene::of_snapshot(clues, snapshot)
    };
    if model.settings.heat_map {
        let hottest = lanes.iter().flat_map(|lane| lane.snapshot.writes).max();
        scene.heat = Some(Heat {
            writes: snapshot.writes,
            hottest: hottest.unwrap_or(0),
        });
    }
    scene
}

/// The player's board.
pub fn of_play(model: &Model) -> Scene {
    if model.clock.paused {
        return Scene::hidden();
    }
    let mut scene = Scene::of_sheet(model.game().sheet());
    scene.wrong = model.advice.wrong();
    scene.won = model.game().is_won();
    if let Some((hint, stage)) = model.advice.hint() {
        scene.show_hint(hint, *stage);
    } else if !scene.won {
        scene.light_around(model.cursor.cell);
    }
    scene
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
