//! What the digit keys and clicks on the board do in Play.

use crate::app::commands::{Command, Tool};
use crate::app::model::Model;
use crate::board::{Candidate, Cell, Digit};
use crate::game::{Colour, Mark, Move};
use crate::store::Tab;

/// What the player writes with. It stays the same from one game to the next.
pub struct Pen {
    pub tool: Tool,
    /// The colour that was used last.
    pub colour: Colour,
}

impl Default for Pen {
    fn default() -> Self {
        Self {
            tool: Tool::Digit,
            colour: Colour::Yellow,
        }
    }
}

impl Model {
    /// Whether a digit is picked first, and then the cells for it.
    pub fn is_digit_first(&self) -> bool {
        self.tab == Tab::Play && self.settings.digit_first
    }

    /// The digit that a click would write.
    pub fn picked(&self) -> Option<Digit> {
        if self.is_digit_first() {
            self.puzzle.cursor.picked
        } else {
            None
        }
    }

    /// Whether a command's digit stands for a colour.
    pub(crate) fn is_colouring(&self, command: Command) -> bool {
        self.tab == Tab::Play
            && self.pen.tool == Tool::Colour
            && matches!(command, Command::Digit(_))
    }

    /// A key of the pad. With the colour tool, it stands for a colour.
    pub(crate) fn press_digit(&mut self, digit: Digit) {
        let is_digit_first = self.is_digit_first();
        match self.pen.tool {
            Tool::Colour => {
                self.pen.colour = Colour::ALL[digit.index()];
                if !is_digit_first {
                    self.use_picked();
                }
            }
            _ if is_digit_first => {
                self.puzzle.cursor.picked =
                    Some(digit).filter(|&digit| self.picked() != Some(digit));
            }
            _ => self.write(digit),
        }
    }

    pub(crate) fn use_picked(&mut self) {
        match (self.pen.tool, self.picked()) {
            (Tool::Colour, _) => self.toggle(Mark::Colour(self.pen.colour)),
            (_, Some(digit)) => self.write(digit),
            (_, None) => {}
        }
    }

    /// Several cells seldom want the same digit, so there it is a note.
    fn write(&mut self, digit: Digit) {
        match (self.pen.tool, self.puzzle.cursor.selected().single()) {
            (Tool::Digit, Some(cell)) => self.make(Move::Enter(Candidate::new(cell, digit))),
            (Tool::Corner, _) => self.toggle(Mark::Corner(digit)),
            _ => self.toggle(Mark::Note(digit)),
        }
    }

    /// Adds or removes a note or, with the colour tool, colours it.
    pub(crate) fn touch_note(&mut self, digit: Digit) {
        self.toggle(match self.pen.tool {
            Tool::Colour => Mark::DigitColour(digit, self.pen.colour),
            _ => Mark::Note(digit),
        });
    }

    pub(crate) fn toggle(&mut self, mark: Mark) {
        self.make(Move::Toggle(self.puzzle.cursor.selected(), mark));
    }

    pub(crate) fn erase(&mut self) {
        let cells = self.puzzle.cursor.selected();
        self.make(match self.pen.tool {
            Tool::Colour => Move::EraseColours(cells),
            _ => Move::EraseCells(cells),
        });
    }

    /// The end of a click or a drag. With the digit first, a digit on the board is picked up, and
    /// any other cell takes the one that is picked.
    pub(crate) fn release_pointer(&mut self) {
        if !self.is_digit_first() {
            return;
        }
        let clicked = self.puzzle.cursor.selected().single();
        match clicked.and_then(|cell| self.game().sheet().in_play()[cell].digit()) {
            Some(digit) if self.pen.tool != Tool::Colour => self.puzzle.cursor.picked = Some(digit),
            _ => self.perform(Command::UsePicked),
        }
    }

    /// Selects the cells with the same digit as the cursor's or, failing that, its colour or notes.
    pub(crate) fn select_alike(&mut self) {
        let sheet = self.game().sheet().in_play();
        let likeness = |cell: Cell| {
            (
                sheet[cell].digit(),
                sheet.marks(cell).colour,
                sheet.pencilled(cell),
            )
        };
        let is_alike = |other: Cell| match likeness(self.puzzle.cursor.cell) {
            (Some(digit), ..) => sheet[other].digit() == Some(digit),
            (_, Some(colour), _) => sheet.marks(other).colour == Some(colour),
            (_, _, notes) => !notes.is_empty() && sheet.pencilled(other) == notes,
        };
        let alike = sheet.cells().filter(is_alike);
        self.puzzle.cursor.select_also(alike);
    }

    /// Esc closes a hint or, with none, lets go of the selection and the picked digit.
    pub(crate) fn close_or_let_go(&mut self) {
        if self.puzzle.hints.hint().is_none() {
            self.puzzle.cursor.select(self.puzzle.cursor.cell);
            self.puzzle.cursor.picked = None;
        }
        self.puzzle.hints.close();
    }
}
