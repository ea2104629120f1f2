//! The forms in which the board can be copied.

use std::time::Duration;

use strum::EnumIter;

use crate::format::Save;
use crate::game::Game;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumIter)]
pub enum CopyForm {
    #[default]
    Clues,
    Position,
    SudokuWiki,
    SudokuExchange,
}

impl CopyForm {
    pub fn text(self, game: &Game) -> String {
        let clues = game.sheet().clues().to_string();
        let link = |start: &str| format!("{start}{}", clues.replace('.', "0"));
        match self {
            Self::Position => {
                let position = Game::resumed(game.title(), *game.sheet(), Duration::ZERO);
                Save::of(&position).to_line().trim_end().into()
            }
            Self::SudokuWiki => link("https://www.sudokuwiki.org/sudoku.htm?bd="),
            Self::SudokuExchange => link("https://sudokuexchange.com/play/?s="),
            Self::Clues => clues,
        }
    }

    pub fn confirmation(self) -> &'static str {
        match self {
            Self::Clues => "Copied the clues as 81 characters.",
            Self::Position => {
                "Copied the position with all its marks. It pastes back into Ninefold."
            }
            Self::SudokuWiki => "Copied a link that opens this puzzle in SudokuWiki's solver.",
            Self::SudokuExchange => "Copied a link that opens this puzzle in Sudoku Exchange.",
        }
    }
}
