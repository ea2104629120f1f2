//! The Design tab: drawing a puzzle, and what the solver makes of each change.

mod findings;
mod keys;
mod pointer;
pub mod scene;
pub mod status;
mod strokes;
mod tools;

pub use findings::Findings;

use super::Model;
use super::action::{DesignAction, DesignChoices, Shown, Words};
use crate::board::CellSet;
use crate::design::{Drawing, Place};
use crate::draw::Scene;
use crate::game::{Colour, Mark};
use crate::rules::Point;
use crate::store::Tab;
use crate::variant::Variant;
use tools::ToolRun;

/// A pattern is kept as this colour, so it is undone and saved like any other mark.
const PATTERN: Mark = Mark::Colour(Colour::Teal);

/// What is under way on the draft. It is replaced at every move.
#[derive(Default)]
pub struct DesignState {
    pub drawing: Drawing,
    /// The cursor, while it is beside the grid.
    margin: Option<Place>,
    /// Where the pointer was last, while its button is down.
    pointer: Option<Point>,
    /// Whether the last move made the rule in hand, so that its number belongs to that move.
    can_amend: bool,
    /// The variant with the stroke drawn on it. It counts only while there is a stroke.
    preview: Option<Variant>,
    pub shown: Shown,
    /// The scene of the step that was last shown, which takes a replay to make.
    step_scene: Option<Box<Scene>>,
    tool: Option<ToolRun>,
}

impl DesignState {
    pub fn is_pressed(&self) -> bool {
        self.pointer.is_some()
    }
}

impl Model {
    pub(super) fn design(&mut self, action: DesignAction) {
        match action {
            DesignAction::EditWords(words) => self.dialog = Some(super::Dialog::Words(words)),
            DesignAction::AcceptWords => self.accept_words(),
            DesignAction::CancelTool => self.puzzle.design.tool = None,
            _ if self.tab != Tab::Design || self.is_veiled() => {}
            DesignAction::Press(point) => self.press_at(point),
            DesignAction::Drag(point) => self.drag_to(point),
            DesignAction::Release => self.release_stroke(),
            DesignAction::Remove(point) => self.remove_at(point),
            DesignAction::Choose(choices) => self.choose_for_design(choices),
            DesignAction::Show(shown) => self.show_in_design(shown),
        }
    }

    fn show_in_design(&mut self, shown: Shown) {
        self.puzzle.design.shown = shown;
        if let Shown::Step(index) = shown {
            self.puzzle.design.step_scene = scene::of_step(self, index).map(Box::new);
        }
    }

    fn choose_for_design(&mut self, choices: DesignChoices) {
        if choices.brush != self.design.brush {
            let state = &mut self.puzzle.design;
            (state.drawing, state.margin, state.shown) = Default::default();
        }
        self.design = choices;
    }

    /// The cursor, which may be beside the grid.
    pub fn design_cursor(&self) -> Place {
        self.puzzle
            .design
            .margin
            .unwrap_or(self.puzzle.cursor.cell.into())
    }

    /// Whether the board has room around it to draw in.
    pub fn draws_in_margin(&self) -> bool {
        self.tab == Tab::Design
            && self
                .design
                .brush
                .stencil()
                .is_some_and(|it| it.placing.is_outside())
    }

    /// Whether the board gives away digits of a puzzle's one solution.
    pub(super) fn shows_design_solution(&self) -> bool {
        let shows_digits = self.settings.solver_digits || self.puzzle.design.shown != Shown::Draft;
        self.tab == Tab::Design
            && shows_digits
            && self.puzzle.analysis.findings.is_unique()
            && !self.is_veiled()
    }

    /// The cells that are to have clues: those that are marked, and those that symmetry asks for.
    fn pattern(&self) -> CellSet {
        let (sheet, filled) = (self.game().sheet(), self.clues().filled());
        sheet.cells().filter(|cell| sheet.has(cell, PATTERN)) | (self.symmetric(filled) - filled)
    }

    /// These cells, with their images.
    fn symmetric(&self, cells: CellSet) -> CellSet {
        cells
            .iter()
            .map(|cell| self.design.symmetry.orbit_on(self.size(), cell))
            .collect()
    }
}
