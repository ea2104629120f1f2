//! Copying the board as text.

use std::time::Duration;

use crate::app::commands::CopyForm;
use crate::app::model::{Effect, Message, Model};
use crate::format::Save;
use crate::game::Game;

impl Model {
    pub(crate) fn copy_board(&mut self) {
        self.copy(
            self.shown_grid().to_string(),
            "Copied the board as 81 characters.",
        );
    }

    pub(crate) fn copy_as(&mut self, form: CopyForm) {
        let clues = self.clues().to_string();
        let link = |start: &str| format!("{start}{}", clues.replace('.', "0"));
        match form {
            CopyForm::Clues => self.copy(clues, "Copied the clues as 81 characters."),
            CopyForm::Position => {
                let game = self.game();
                let position = Game::resumed(game.title(), *game.sheet(), Duration::ZERO);
                self.copy(
                    Save::of(&position).to_line().trim_end().into(),
                    "Copied the position with all its marks. It pastes back into Ninefold.",
                );
            }
            CopyForm::SudokuWiki => self.copy(
                link("https://www.sudokuwiki.org/sudoku.htm?bd="),
                "Copied a link that opens this puzzle in SudokuWiki's solver.",
            ),
            CopyForm::SudokuExchange => self.copy(
                link("https://sudokuexchange.com/play/?s="),
                "Copied a link that opens this puzzle in Sudoku Exchange.",
            ),
        }
    }

    fn copy(&mut self, text: String, confirmation: &str) {
        self.effects.push(Effect::Copy(text));
        self.say(Message::plain(confirmation));
    }
}
