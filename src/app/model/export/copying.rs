//! Copying the board as text.

use std::time::Duration;

use crate::app::commands::CopyForm;
use crate::app::model::{Effect, Message, Model};
use crate::format::{self, Format, Save};
use crate::game::Game;
use crate::store::Tab;
use crate::variant::Board;

impl Model {
    pub(crate) fn copy_board(&mut self) {
        self.copy_line(self.shown_grid(), "board");
    }

    pub(crate) fn copy_as(&mut self, form: CopyForm) {
        let clues = self.clues().clone();
        let link = |start: &str| format!("{start}{}", clues.to_string().replace('.', "0"));
        match form {
            CopyForm::Clues => self.copy_line(clues, "clues"),
            CopyForm::Position => {
                let game = self.game();
                let position = Game::resumed(game.title(), game.sheet().clone(), Duration::ZERO);
                self.copy(
                    Save::of(&position).to_line().trim_end().into(),
                    "Copied the position with all its marks. It pastes back into Ninefold.",
                );
            }
            CopyForm::Fpuzzles => self.copy_link(Format::Fpuzzles, "f-puzzles"),
            CopyForm::SudokuPad => self.copy_link(Format::SudokuPad, "SudokuPad"),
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

    /// Whether a setter's words hold a rule, and so need a link, is for the solver to say.
    fn copy_line(&mut self, board: Board, what: &'static str) {
        let (title, cells) = (self.game().title().to_owned(), board.size().cell_count());
        self.ask_solver(
            move || format::line_of(&board, &title),
            move |model, line| {
                let form = match line.len() {
                    length if length == cells => format!("{cells} characters"),
                    _ => "an f-puzzles link, which holds the rules too".into(),
                };
                model.copy(line, &format!("Copied the {what} as {form}."));
            },
        );
    }

    fn copy_link(&mut self, format: Format, site: &str) {
        let published = (self.puzzle.analysis.solution())
            .filter(|_| self.tab == Tab::Design)
            .and_then(|solution| published(self.clues(), solution));
        let clues = published.as_ref().unwrap_or(self.clues());
        match format.try_write(&Game::new(self.game().title(), clues)) {
            Ok(link) => self.copy(
                link.trim_end().into(),
                &format!("Copied a link that opens this puzzle in {site}."),
            ),
            Err(error) => self.say(Message::bad(format_args!("{error}."))),
        }
    }

    fn copy(&mut self, text: String, confirmation: &str) {
        self.effects.push(Effect::Copy(text));
        self.say(Message::plain(confirmation));
    }
}

/// A setter's puzzle with what its players need from a site: the rules to read, unless the setter has
/// written some, and the solution to check against.
fn published(clues: &Board, solution: &Board) -> Option<Board> {
    let variant = clues.variant();
    let mut presentation = variant.presentation().clone();
    if presentation.text.is_empty() {
        presentation.text = variant.statements().join("\n");
    }
    presentation.solution = Some(*solution.filling());
    Some(clues.under(&variant.with_presentation(presentation).ok()?))
}
