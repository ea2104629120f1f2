//! What must hold for a command to run, and what to say when it does not.

use super::Scope;
use crate::app::model::{Model, Settings, Tab, Tool};
use crate::board::Digit;
use crate::game::Colour;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Condition {
    InScope(Scope),
    /// The board is not hidden by a pause.
    BoardShown,
    CanUndo,
    CanRedo,
    /// In Play, the clues are locked against Undo and Redo too.
    UndoSparesClues,
    RedoSparesClues,
    GameChosen,
    HasDeleted,
    Solvable,
    NotWon,
    NotOnClue,
    /// With the colours in hand, this key stands for one.
    OnThePad(Digit),
    PicksDigitFirst,
    NoLecture,
    NoRun,
    HasRun,
    RunHasSteps,
    RunNotOver,
    StepsPlanned,
    HasLines,
    HasNextLine,
    OnALine,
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
        let in_play = model.tab == Tab::Play;
        let leads_back = model.is_just_reset() || model.route.undo_leads_back();
        let leads_forward = model.route.redo_leads_forward();
        match self {
            Self::InScope(scope) => scope.includes(model),
            Self::BoardShown => !(in_play && model.clock.paused),
            Self::CanUndo => leads_back || model.game().can_undo(),
            Self::CanRedo => leads_forward || model.game().can_redo(),
            Self::UndoSparesClues => leads_back || !(in_play && model.game().undo_changes_clues()),
            Self::RedoSparesClues => {
                leads_forward || !(in_play && model.game().redo_changes_clues())
            }
            Self::GameChosen => model.browser.chosen().is_some(),
            Self::HasDeleted => model.browser.has_deleted,
            Self::Solvable => model.analysis.diagnosis.verdict.is_solvable(),
            Self::NotWon => !model.game().is_won(),
            Self::NotOnClue => !model.game().sheet()[model.cursor.cell].is_clue(),
            Self::OnThePad(digit) => {
                !in_play || model.cursor.tool != Tool::Colour || digit.index() < Colour::ALL.len()
            }
            Self::PicksDigitFirst => model.is_digit_first(),
            Self::NoLecture => !model.layout.lecture,
            Self::NoRun => run.is_none(),
            Self::HasRun => run.is_some(),
            Self::RunHasSteps => run.is_some_and(|run| run.position() > 0),
            Self::RunNotOver => run.is_none_or(|run| !run.is_over()),
            Self::StepsPlanned => !model.awaits_short_proof(),
            Self::HasLines => !model.walk.rows().is_empty(),
            Self::HasNextLine => model.walk.has_next(),
            Self::OnALine => model.walk.line().is_some(),

            Self::RoomForRacer => model.sources().len() < Settings::MOST_RACERS,
            Self::RacerToSpare => model.settings.racers.len() > Settings::FEWEST_RACERS,
            Self::HasCollection => collection.is_some(),
            Self::NotFirstPuzzle => collection.is_some_and(|it| it.index() > 0),
            Self::NotLastPuzzle => collection.is_some_and(|it| it.has_next()),
        }
    }

    /// Why a command is disabled while this does not hold.
    pub fn reason(self) -> &'static str {
        match self {
            Self::InScope(_) => "That belongs to another tab",
            Self::BoardShown => "The game is paused",
            Self::CanUndo => "There is nothing to undo in this game",
            Self::CanRedo => "There is nothing to redo",
            Self::UndoSparesClues => "There is no move to undo. Clues are changed in Solve",
            Self::RedoSparesClues => "There is no move to redo. Clues are changed in Solve",
            Self::GameChosen => "No game is chosen",
            Self::HasDeleted => "No game has been deleted",
            Self::Solvable => "The clues have no solution",
            Self::NotWon => "The puzzle is solved",
            Self::NotOnClue => "The selected cell is a clue",
            Self::OnThePad(_) => "The colours are 1 to 6",
            Self::PicksDigitFirst => "Digit first is off",
            Self::NoLecture => "The clues are locked in a lecture",
            Self::NoRun => "A run is on the board",
            Self::HasRun => "The solver has not begun",
            Self::RunHasSteps => "No step has been made yet",
            Self::RunNotOver => "The search has ended",
            Self::StepsPlanned => "The short proof is not planned yet",
            Self::HasLines => "This step is seen at once, and has no lines",
            Self::HasNextLine => "This is the last line",
            Self::OnALine => "No line is on the board",
            Self::RoomForRacer => "Four is the most",
            Self::RacerToSpare => "Two algorithms stay in the race",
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
            Self::CanUndo
                | Self::OnThePad(_)
                | Self::CanRedo
                | Self::UndoSparesClues
                | Self::RedoSparesClues
                | Self::NotFirstPuzzle
                | Self::NotLastPuzzle
        )
    }
}
