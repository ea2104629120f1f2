//! What is shown over the window. A dialog owns its state, which ends when the dialog closes.

mod board_setup;
mod lessons;
mod manual;
mod my_games;
mod print;
mod review;
mod scan_review;

use std::path::PathBuf;

pub use board_setup::BoardSetup;
pub use lessons::{Attempt, LessonState};
pub use manual::{Block, Manual, ManualPage, Span};
pub use my_games::MyGames;
pub use print::PrintState;
pub use review::{Need, Review};
pub use scan_review::{Draft, ScanReview};

use super::action::{Action, Words};
use super::files::{Export, Request, RunExport};
use super::listing::Listing;
use super::settings::Settings;
use crate::worker::{Died, Patience, Wake};

pub enum Dialog {
    Keys,
    Legend,
    Manual(Manual),
    About,
    Licences,
    GoToStep,
    NewGame,
    /// Its state is the model's, and outlasts it.
    ManyPuzzles,
    Rules,
    BoardSetup(Box<BoardSetup>),
    /// Renames the open game.
    Rename,
    Words(Words),
    MyGames(MyGames),
    /// Renames the game that is chosen in My games, and returns there.
    RenameChosen(MyGames),
    Lessons(Box<LessonState>),
    Review(Box<Review>),
    ScanReview(Box<ScanReview>),
    Print(Box<PrintState>),
    ExportRun(RunExport),
    /// Stands in for the system's file dialog, where there is none.
    Path(Request),
    Overwrite(PathBuf, Option<Export>),
    /// Asks before a quit that would lose moves.
    Quit,
}

impl Dialog {
    /// Carries out an action, if it is one of this dialog's own.
    pub fn apply(&mut self, action: Action, listing: &mut Listing, wake: &Wake) {
        match (self, action) {
            (Self::MyGames(my_games), Action::MyGames(action)) => my_games.apply(action, listing),
            (Self::BoardSetup(setup), Action::Setup(edit)) => setup.apply(edit),
            (Self::Review(review), Action::Review(action)) => review.apply(action),
            (Self::ScanReview(review), Action::Scan(edit)) => review.apply(edit, wake),
            (Self::Print(print), Action::PrintOrder(order)) => print.change(order),
            (Self::Print(print), Action::PreviewPage(page)) => print.turn_to(page),
            _ => {}
        }
    }

    /// The dialog that is left when this one closes.
    pub fn closed(self) -> Option<Self> {
        match self {
            Self::RenameChosen(my_games) => Some(Self::MyGames(my_games)),
            _ => None,
        }
    }

    pub fn my_games(&mut self) -> Option<&mut MyGames> {
        match self {
            Self::MyGames(my_games) | Self::RenameChosen(my_games) => Some(my_games),
            _ => None,
        }
    }

    /// Whether it hides the board, so that the player's time does not count.
    pub fn stops_clock(&self) -> bool {
        matches!(
            self,
            Self::MyGames(_)
                | Self::BoardSetup(_)
                | Self::RenameChosen(_)
                | Self::Lessons(_)
                | Self::Manual(_)
                | Self::ScanReview(_)
                | Self::Print(_)
        )
    }

    pub fn poll(&mut self, settings: &Settings, wake: &Wake) -> Result<(), Died> {
        match self {
            Self::Lessons(lessons) => lessons.poll(),
            Self::Review(review) => review.poll(),
            Self::ScanReview(review) => review.poll(),
            Self::Print(print) => print.follow(settings.pages, wake),
            _ => Ok(()),
        }
    }

    /// Takes in the solver's verdict on the last edit.
    pub fn poll_verdict(&mut self, patience: Patience) -> Result<(), Died> {
        match self {
            Self::ScanReview(review) => review.poll_verdict(patience),
            _ => Ok(()),
        }
    }

    pub fn is_busy(&self) -> bool {
        match self {
            Self::Lessons(lessons) => lessons.is_busy(),
            Self::Review(review) => review.is_busy(),
            Self::ScanReview(review) => review.is_busy(),
            Self::Print(print) => print.is_busy(),
            _ => false,
        }
    }
}
