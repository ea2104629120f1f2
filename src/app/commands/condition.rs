//! What must hold for a command to run, and what to say when it does not.

use super::Tabs;
use crate::app::model::{Model, Settings, Tab};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Condition {
    InTabs(Tabs),
    /// The board is not hidden by a pause.
    BoardShown,
    CanUndo,
    CanRedo,
    Solvable,
    NotWon,
    NotOnClue,
    HasRun,
    RunHasSteps,
    RunNotOver,
    RoomForRacer,
    RacerToSpare,
    HasCollection,
    NotFirstPuzzle,
    NotLastPuzzle,
}

impl Condition {
    pub fn holds(self, model: &Model) -> bool {
        let run = model.playback().map(|playback| &playback.run);
        let collection = model.collection.as_ref();
        match self {
            Self::InTabs(tabs) => tabs.contains(model.tab),
            Self::BoardShown => !(model.tab == Tab::Play && model.playing.paused),
            Self::CanUndo => model.game.can_undo(),
            Self::CanRedo => model.game.can_redo(),
            Self::Solvable => model.analysis.diagnosis.verdict.is_solvable(),
            Self::NotWon => !model.game.is_won(),
            Self::NotOnClue => !model.game.sheet()[model.selected].is_clue(),
            Self::HasRun => run.is_some(),
            Self::RunHasSteps => run.is_some_and(|run| run.position() > 0),
            Self::RunNotOver => run.is_none_or(|run| !run.is_over()),
            Self::RoomForRacer => model.settings.racers.len() < Settings::MOST_RACERS,
            Self::RacerToSpare => model.settings.racers.len() > Settings::FEWEST_RACERS,
            Self::HasCollection => collection.is_some(),
            Self::NotFirstPuzzle => collection.is_some_and(|it| it.current > 0),
            Self::NotLastPuzzle => collection.is_some_and(|it| it.current + 1 < it.items.len()),
        }
    }

    /// Why a command is disabled while this does not hold.
    pub fn reason(self) -> &'static str {
        match self {
            Self::InTabs(_) => "That belongs to another tab",
            Self::BoardShown => "The game is paused",
            Self::CanUndo => "There is nothing to undo",
            Self::CanRedo => "There is nothing to redo",
            Self::Solvable => "The clues have no solution",
            Self::NotWon => "The puzzle is solved",
            Self::NotOnClue => "The selected cell is a clue",
            Self::HasRun => "The solver has not begun",
            Self::RunHasSteps => "No step has been made yet",
            Self::RunNotOver => "The search has ended",
            Self::RoomForRacer => "Four is the most",
            Self::RacerToSpare => "A race needs two",
            Self::HasCollection => "No collection is open",
            Self::NotFirstPuzzle => "This is the first puzzle",
            Self::NotLastPuzzle => "This is the last puzzle",
        }
    }

    /// Whether a key that this stops needs an answer. For the others, the status line already
    /// shows the cause, such as the pause or the end of the search, and says more than the reason.
    pub fn needs_saying(self) -> bool {
        matches!(
            self,
            Self::CanUndo | Self::CanRedo | Self::NotFirstPuzzle | Self::NotLastPuzzle
        )
    }
}
