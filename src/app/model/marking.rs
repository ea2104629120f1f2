//! What the digit keys and clicks on the board do in Play.

use super::{Model, Tab, Tool};
use crate::app::commands::Command;
use crate::board::{Candidate, Cell, CellSet, Digit};
use crate::game::{Colour, Mark, Move};

impl Model {
    /// Whether a digit is picked first, and then the cells for it.
    pub fn is_digit_first(&self) -> bool {
        self.tab == Tab::Play && self.settings.digit_first
    }

    /// The digit that a click would write.
    pub fn picked(&self) -> Option<Digit> {
        if self.is_digit_first() {
            self.cursor.picked
        } else {
            None
        }
    }

    /// A key of the pad. With the colours in hand, it stands for one of them.
    pub(super) fn press_digit(&mut self, digit: Digit) {
        let is_digit_first = self.is_digit_first();
        match self.cursor.tool {
            Tool::Colour => {
                self.cursor.colour = Colour::ALL[digit.index()];
                if !is_digit_first {
                    self.use_picked();
                }
            }
            _ if is_digit_first => {
                self.cursor.picked = Some(digit).filter(|&digit| self.picked() != Some(digit));
            }
            _ => self.write(digit),
        }
    }

    pub(super) fn use_picked(&mut self) {
        match (self.cursor.tool, self.picked()) {
            (Tool::Colour, _) => self.toggle(Mark::Colour(self.cursor.colour)),
            (_, Some(digit)) => self.write(digit),
            (_, None) => {}
        }
    }

    /// Several cells seldom want the same digit, so there it is a note.
    fn write(&mut self, digit: Digit) {
        match (self.cursor.tool, self.cursor.selected().single()) {
            (Tool::Digit, Some(cell)) => self.make(Move::Enter(Candidate::new(cell, digit))),
            (Tool::Corner, _) => self.toggle(Mark::Corner(digit)),
            _ => self.toggle(Mark::Note(digit)),
        }
    }

    /// Adds or removes a note or, with the colours in hand, colours it.
    pub(super) fn touch_note(&mut self, digit: Digit) {
        self.toggle(match self.cursor.tool {
            Tool::Colour => Mark::DigitColour(digit, self.cursor.colour),
            _ => Mark::Note(digit),
        });
    }

    pub(super) fn toggle(&mut self, mark: Mark) {
        self.make(Move::Toggle(self.cursor.selected(), mark));
    }

    pub(super) fn erase(&mut self) {
        let cells = self.cursor.selected();
        self.make(match self.cursor.tool {
            Tool::Colour => Move::EraseColours(cells),
            _ => Move::EraseCells(cells),
        });
    }

    /// The end of a click or a drag. With the digit first, a digit on the board is picked up, and
    /// any other cell takes the one that is picked.
    pub(super) fn release_pointer(&mut self) {
        if !self.is_digit_first() {
            return;
        }
        let clicked = self.cursor.selected().single();
        match clicked.and_then(|cell| self.game().sheet()[cell].digit()) {
            Some(digit) if self.cursor.tool != Tool::Colour => self.cursor.picked = Some(digit),
            _ => self.apply(Command::UsePicked),
        }
    }

    /// Selects the cells with the same digit as the cursor's or, failing that, its colour or notes.
    pub(super) fn select_alike(&mut self) {
        let sheet = self.game().sheet();
        let likeness = |cell: Cell| {
            (
                sheet[cell].digit(),
                sheet.marks(cell).colour,
                sheet.pencilled(cell),
            )
        };
        let is_alike = |&other: &Cell| match likeness(self.cursor.cell) {
            (Some(digit), ..) => sheet[other].digit() == Some(digit),
            (_, Some(colour), _) => sheet.marks(other).colour == Some(colour),
            (_, _, notes) => !notes.is_empty() && sheet.pencilled(other) == notes,
        };
        let alike: CellSet = Cell::all().filter(is_alike).collect();
        self.cursor.select_also(alike);
    }

    /// Esc closes a hint or, with none, lets go of the selection and the picked digit.
    pub(super) fn close_or_let_go(&mut self) {
        if self.advice.hint().is_none() {
            self.cursor.select(self.cursor.cell);
            self.cursor.picked = None;
        }
        self.advice.close();
    }
}
