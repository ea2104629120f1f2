//! Changing the draft: the moves that strokes, numbers and clues make.

use super::{PATTERN, Shown, scene};
use crate::app::commands::Brush;
use crate::app::model::{Message, Model};
use crate::board::{Cell, CellSet, Digit, Filling};
use crate::design::{Drawing, Misdrawn, Place};
use crate::game::Move;
use crate::generate::without_clues;
use crate::rules::{Placing, Point, Stencil, Writing};
use crate::variant::{Board, Presentation, Variant};

/// Any area, which is how a pattern is drawn.
const AREA: Stencil = Stencil {
    key: "",
    label: "",
    placing: Placing::Area,
    writing: Writing::Nothing,
};

impl Model {
    pub(super) fn move_cursor_to(&mut self, place: Place) {
        let cell = place.cell(self.size());
        self.puzzle.design.margin = cell.is_none().then_some(place);
        if let Some(cell) = cell {
            self.puzzle.cursor.select(cell);
        }
    }

    pub(super) fn add_to_stroke(&mut self, place: Place) -> Result<(), Misdrawn> {
        let (size, state) = (self.size(), &mut self.puzzle.design);
        state.shown = Shown::Draft;
        let before = state.drawing.stroke().to_vec();
        match self.design.brush {
            Brush::Clue => {}
            Brush::Pattern => state.drawing.add(AREA, place, size)?,
            Brush::Rule(stencil) => state.drawing.add(stencil, place, size)?,
        }
        if state.drawing.stroke() != before {
            self.puzzle.design.preview = scene::preview(self);
        }
        Ok(())
    }

    pub(super) fn finish_stroke(&mut self) -> Result<(), Misdrawn> {
        if let Brush::Rule(stencil) = self.design.brush {
            return self.draw(false, |drawing, variant| drawing.finish(stencil, variant));
        }
        let drawing = std::mem::take(&mut self.puzzle.design.drawing);
        let cells: CellSet = drawing
            .stroke()
            .iter()
            .filter_map(|it| it.cell(self.size()))
            .collect();
        if !cells.is_empty() {
            self.change_draft(Move::Toggle(self.symmetric(cells), PATTERN));
        }
        Ok(())
    }

    /// Types on the rule that is being drawn, or else on the one at the cursor. None takes a figure back.
    pub(super) fn type_number(
        &mut self,
        stencil: Stencil,
        number: Option<u8>,
    ) -> Result<(), Misdrawn> {
        let (drawing, place) = (&self.puzzle.design.drawing, self.design_cursor());
        if !drawing.stroke().is_empty() {
            self.finish_stroke()?;
        } else if drawing.places_in_hand().is_empty() {
            self.draw(false, |drawing, variant| {
                drawing.take_up(stencil, place, variant)
            })?;
        }
        self.draw(self.puzzle.design.can_amend, |drawing, variant| {
            drawing.write(number, variant)
        })
    }

    /// Writes a clue, and goes to the next cell that symmetry asks one for.
    pub(super) fn set_design_clue(&mut self, digit: Digit) {
        let cell = self.puzzle.cursor.cell;
        self.change_draft(Move::SetPuzzle(without_stale_solution(
            self.clues().with(cell, Some(digit)),
        )));
        let lacking = self.symmetric(CellSet::only(cell)) - self.clues().filled();
        self.puzzle.cursor.select(lacking.first().unwrap_or(cell));
    }

    /// Removes what the brush draws from under a point or, if there is none, whatever is there.
    pub(super) fn remove_at(&mut self, point: Point) {
        let (brush, size) = (self.design.brush, self.size());
        let cell = Place::at(point, size).and_then(|it| it.cell(size));
        let variant = self.clues().variant().clone();
        let without_rule = self
            .puzzle
            .design
            .drawing
            .erase(brush.stencil(), point, &variant);
        match cell {
            Some(cell) if brush == Brush::Pattern && self.game().sheet().has(cell, PATTERN) => {
                self.change_draft(Move::EraseColours(self.symmetric(CellSet::only(cell))));
            }
            Some(cell)
                if self.clues().get(cell).is_some()
                    && (brush.stencil().is_none() || without_rule == variant) =>
            {
                self.remove_clues_with(cell);
            }
            _ => {
                if let Some(gone) = variant
                    .rules()
                    .iter()
                    .find(|it| !without_rule.rules().contains(it))
                {
                    self.change_draft(Move::SetVariant(without_rule.clone()));
                    self.say(Message::plain(format_args!(
                        "Removed {}. Undo brings it back.",
                        gone.name(size)
                    )));
                }
            }
        }
    }

    pub(super) fn remove_clues_with(&mut self, cell: Cell) {
        let fewer = without_clues(self.clues(), self.symmetric(CellSet::only(cell)));
        self.change_draft(Move::SetPuzzle(fewer));
    }

    /// Lets the drawing change the rules. If it `amends`, that is part of the last move.
    fn draw(
        &mut self,
        amends: bool,
        change: impl FnOnce(&mut Drawing, &Variant) -> Result<Variant, Misdrawn>,
    ) -> Result<(), Misdrawn> {
        let before = self.clues().clone();
        let variant = change(&mut self.puzzle.design.drawing, before.variant())?;
        let drawing = self.puzzle.design.drawing.clone();
        let is_changed = variant != *before.variant();
        if is_changed {
            let puzzle = without_stale_solution(before.under(&variant));
            self.change_draft(if amends {
                Move::AmendPuzzle(puzzle)
            } else {
                Move::SetPuzzle(puzzle)
            });
        }
        let state = &mut self.puzzle.design;
        // A rule that has lost its number is gone, and so is the move that made it.
        let is_there = drawing.rule_in_hand(before.size()).is_some();
        (state.can_amend, state.drawing) = (is_there && (is_changed || amends), drawing);
        Ok(())
    }

    /// Every move of Design comes through here.
    pub(super) fn change_draft(&mut self, next_move: Move) {
        let margin = self.puzzle.design.margin;
        self.make(next_move);
        self.puzzle.design.margin = margin;
        self.puzzle.game.note_designed();
    }

    pub(super) fn say_if_misdrawn(&mut self, outcome: Result<(), Misdrawn>) {
        if let Err(misdrawn) = outcome {
            self.say(Message::bad(format_args!("{misdrawn}.")));
        }
    }
}

/// A solution that came with a puzzle goes once the puzzle no longer has it.
pub(super) fn without_stale_solution(puzzle: Board) -> Board {
    let variant = puzzle.variant();
    let holds = |solution: Filling| {
        let solved = Board::from_filling(variant, &solution);
        puzzle.is_part_of(&solved) && solved.is_solved()
    };
    if variant.presentation().solution.is_none_or(holds) {
        return puzzle;
    }
    let presentation = Presentation {
        solution: None,
        ..variant.presentation().clone()
    };
    puzzle.under(
        &variant
            .with_presentation(presentation)
            .expect("it has only lost something"),
    )
}
