//! A lesson's position, walked through.

use super::Exercise;
use crate::board::Candidates;
use crate::draw::{HintStage, Scene};
use crate::game::{Sheet, Square};
use crate::logic::{Position, Technique};

/// A board, and what to say about it.
#[derive(Clone, Debug)]
pub struct Slide {
    pub scene: Scene,
    pub words: String,
}

impl Exercise {
    /// A single is found from the digits alone.
    pub fn shows_candidates(&self) -> bool {
        !matches!(
            self.technique,
            Technique::FullHouse | Technique::HiddenSingle | Technique::NakedSingle
        )
    }

    /// The board of this exercise, or of a position that has gone on from it.
    pub fn scene(&self, position: &Position) -> Scene {
        let sheet = Sheet::from_fn(position.variant(), |cell| {
            match (self.clues.get(cell), position.grid().get(cell)) {
                (Some(clue), _) => Square::Clue(clue),
                (None, Some(entry)) => Square::Entry(entry),
                (None, None) => Square::EMPTY,
            }
        });
        let mut scene = Scene::of_sheet(&sheet);
        scene.show_candidates(if self.shows_candidates() {
            position.candidates()
        } else {
            &Candidates::EMPTY
        });
        scene
    }

    /// Where to look, the pattern, each line of a chain, and the result.
    pub fn slides(&self) -> Vec<Slide> {
        let Some(step) = self.step() else {
            return Vec::new();
        };
        let mut position = self.position();
        let bare = self.scene(&position);
        let rows = step.rows(position.candidates());
        let mut slides = Vec::new();
        let mut add = |words: String, draw: &dyn Fn(&mut Scene)| {
            let mut scene = bare.clone();
            draw(&mut scene);
            slides.push(Slide { scene, words });
        };

        add(self.after_rules(step.nudge()), &|scene| {
            scene.show_step(&step, position.candidates(), HintStage::Nudge);
        });
        for row in &rows {
            add(row.caption(), &|scene| scene.show_line(&step, row));
        }
        add(step.to_string(), &|scene| {
            scene.show_step(&step, position.candidates(), HintStage::Reason);
        });

        position.apply(&step);
        let mut scene = self.scene(&position);
        scene.latest = step.placement.map(|placement| placement.cell);
        scene.sketch.area = step.eliminations.iter().map(|gone| gone.cell).collect();
        let words = match step.placement {
            Some(placement) => format!("The {placement} goes in."),
            None => "This is what is left in the shaded cells.".into(),
        };
        slides.push(Slide { scene, words });
        slides
    }
}
