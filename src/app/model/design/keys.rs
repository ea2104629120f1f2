//! What the commands do in Design.

use super::{DesignChoices, Shown};
use crate::app::commands::{Brush, Command, DesignCommand};
use crate::app::model::Model;
use crate::board::Turn;
use crate::design::{Misdrawn, Place};
use crate::rules::{Placing, Stencil, Writing};
use crate::store::Tab;

impl Model {
    /// Carries out a command of Design's own, or one that every board has.
    pub(crate) fn carry_out_in_design(&mut self, command: Command) {
        let outcome = self.try_in_design(command);
        self.say_if_misdrawn(outcome);
    }

    fn try_in_design(&mut self, command: Command) -> Result<(), Misdrawn> {
        let (cursor, cell) = (self.design_cursor(), self.puzzle.cursor.cell);
        let is_in_hand = !self.puzzle.design.drawing.places_in_hand().is_empty();
        // With a rule that takes no number, such as a thermo, the digits type clues.
        let takes_numbers =
            |it: &Stencil| !matches!(it.writing, Writing::Nothing | Writing::Letter);
        match (command, self.design.brush.stencil().filter(takes_numbers)) {
            (Command::Up, _) => self.step_cursor((-1, 0)),
            (Command::Down, _) => self.step_cursor((1, 0)),
            (Command::Left, _) => self.step_cursor((0, -1)),
            (Command::Right, _) => self.step_cursor((0, 1)),
            (Command::Digit(digit), Some(stencil)) => {
                self.type_number(stencil, Some(digit.get()))?
            }
            (Command::Digit(digit), None) => {
                self.finish_stroke()?;
                self.set_design_clue(digit);
            }
            (Command::Backspace, Some(stencil)) if is_in_hand && self.types_numbers() => {
                self.type_number(stencil, None)?
            }
            (Command::Erase | Command::Backspace, _) if self.design.brush == Brush::Clue => {
                self.remove_clues_with(cell)
            }
            (Command::Backspace, None) if self.clues().get(cell).is_some() => {
                self.remove_clues_with(cell)
            }
            (Command::Erase | Command::Backspace, _) => self.remove_at(cursor.centre()),
            (Command::Design(DesignCommand::Zero), Some(stencil)) => {
                self.type_number(stencil, Some(0))?
            }
            (Command::Design(command), _) => self.design_command(command)?,
            _ => {}
        }
        Ok(())
    }

    fn design_command(&mut self, command: DesignCommand) -> Result<(), Misdrawn> {
        let cursor = self.design_cursor();
        match command {
            DesignCommand::Brush(brush) => self.choose_for_design(DesignChoices {
                brush,
                ..self.design
            }),
            DesignCommand::Extend(down, right) => self.extend_stroke((down, right))?,
            DesignCommand::Add if self.design.brush != Brush::Pattern => {
                self.add_to_stroke(cursor)?
            }
            DesignCommand::Add | DesignCommand::Finish => {
                if !(self.draws_in_margin() && self.puzzle.design.drawing.stroke().len() > 1) {
                    self.add_to_stroke(cursor)?;
                }
                self.finish_stroke()?;
            }
            DesignCommand::Zero => self.remove_clues_with(self.puzzle.cursor.cell),
            DesignCommand::LetGo => {
                let state = &mut self.puzzle.design;
                (state.drawing, state.shown, state.pointer, state.tool) = Default::default();
            }
            DesignCommand::Next => self.show_next(1),
            DesignCommand::Previous => self.show_next(-1),
            DesignCommand::AddBestClue => self.add_best_clue(),
            DesignCommand::Minimise => self.minimise(),
            DesignCommand::FillPattern => self.fill_pattern(),
            DesignCommand::Reclue => self.reclue(),
            DesignCommand::Turn => self.turn(Turn::Quarter),
            DesignCommand::Mirror => self.turn(Turn::Mirror),
            DesignCommand::Relabel => self.relabel(),
            DesignCommand::Words => self.ask_for_words(),
            DesignCommand::TestPlay => self.test_play(),
        }
        Ok(())
    }

    /// Whether the digit keys type a sum or the like, whatever the board's size.
    pub fn types_numbers(&self) -> bool {
        let writing = self.design.brush.stencil().map(|it| it.writing);
        self.tab == Tab::Design && matches!(writing, Some(Writing::Number | Writing::Width))
    }

    /// The place one step from the cursor, if there is one to draw in.
    fn place_after(&self, step: (i8, i8)) -> Option<Place> {
        let next = Place::at(self.design_cursor().moved(step).centre(), self.size())?;
        (self.draws_in_margin() || next.cell(self.size()).is_some()).then_some(next)
    }

    fn step_cursor(&mut self, (down, right): (i8, i8)) {
        let round = || match self.draws_in_margin() {
            true => self.design_cursor(),
            false => self
                .size()
                .wrapped(self.puzzle.cursor.cell, down.into(), right.into())
                .into(),
        };
        let next = self.place_after((down, right)).unwrap_or_else(round);
        self.move_cursor_to(next);
        self.puzzle.design.drawing.move_to(next);
    }

    fn extend_stroke(&mut self, step: (i8, i8)) -> Result<(), Misdrawn> {
        let Some(next) = self.place_after(step) else {
            return Ok(());
        };
        self.add_to_stroke(self.design_cursor())?;
        self.add_to_stroke(next)?;
        match self.placing() {
            // The step only says which way the diagonal runs.
            Some(Placing::Diagonal) => self.finish_stroke(),
            Some(Placing::Edge) => {
                self.move_cursor_to(next);
                self.finish_stroke()
            }
            _ => {
                self.move_cursor_to(next);
                Ok(())
            }
        }
    }

    /// Goes round the draft and its solutions or, if there is only one, its steps.
    fn show_next(&mut self, by: isize) {
        let analysis = &self.puzzle.analysis;
        let (shown, count): (fn(usize) -> Shown, _) = match analysis.easiest.found() {
            Some(steps) => (Shown::Step, steps.len()),
            None => (Shown::Solution, analysis.findings.kept().len()),
        };
        let now = match self.puzzle.design.shown {
            Shown::Draft => count,
            Shown::Solution(index) | Shown::Step(index) => index,
        };
        let next = (now as isize + by).rem_euclid(count as isize + 1) as usize;
        self.show_in_design(if next == count {
            Shown::Draft
        } else {
            shown(next)
        });
    }
}
