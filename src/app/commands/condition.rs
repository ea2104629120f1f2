//! What must hold for a command to run, and what to say when it does not.

use std::fmt;

use crate::board::Digit;
use crate::store::Tab;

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
    /// No rule is only in the setter's words or drawings.
    RulesAreRead,
    /// Outside Play, fog hides nothing, or the user has asked to see under it.
    Unveiled,
    /// The same in Play too.
    NoFog,
    /// The clues are all that there is to the puzzle, and it is 9x9.
    Classic,
    NotWon,
    Won,
    HasBookmark,
    HasGuess,
    NotOnClue,
    OnTheBoard(Digit),
    /// The same, unless the key stands for a colour.
    DigitOrColour(Digit),
    /// With the colour tool, this key stands for a colour.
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
    HasSolution,
    HasOneSolution,
    HasSeveralSolutions,
    RoomForRacer,
    RacerToSpare,
    HasCollection,
    NotFirstPuzzle,
    NotLastPuzzle,
}

impl Condition {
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
            Self::RulesAreRead => "This puzzle has rules that only a person can read",
            Self::Unveiled | Self::NoFog => "That would show what the fog hides",
            Self::Classic => "That site takes only classic puzzles",
            Self::OnTheBoard(_) | Self::DigitOrColour(_) => "This board has no such digit",
            Self::NotWon => "The puzzle is solved",
            Self::Won => "The puzzle is not solved yet",
            Self::HasBookmark => "No bookmark is set",
            Self::HasGuess => "No digit is being tried",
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
            Self::HasSolution => "No solution has been found",
            Self::HasOneSolution => "That takes a puzzle with one solution",
            Self::HasSeveralSolutions => "That takes a draft with several solutions",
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
                | Self::HasSolution
                | Self::HasOneSolution
                | Self::HasSeveralSolutions
                | Self::RulesAreRead
                | Self::NoFog
                | Self::OnTheBoard(_)
                | Self::DigitOrColour(_)
                | Self::OnThePad(_)
                | Self::Won
                | Self::HasBookmark
                | Self::HasGuess
                | Self::CanRedo
                | Self::UndoSparesClues
                | Self::RedoSparesClues
                | Self::NotFirstPuzzle
                | Self::NotLastPuzzle
        )
    }
}

/// Where a command works.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scope {
    OneBoard,
    SolveAndPlay,
    Solve,
    SolveAndCompare,
    Compare,
    Lecture,
    Play,
    Design,
    All,
}

impl Scope {
    pub fn has_tab(self, tab: Tab) -> bool {
        match self {
            Self::OneBoard => tab != Tab::Compare,
            Self::SolveAndPlay => matches!(tab, Tab::Solve | Tab::Play),
            Self::Solve => tab == Tab::Solve,
            Self::SolveAndCompare | Self::Lecture => matches!(tab, Tab::Solve | Tab::Compare),
            Self::Compare => tab == Tab::Compare,
            Self::Play => tab == Tab::Play,
            Self::Design => tab == Tab::Design,
            Self::All => true,
        }
    }
}

impl fmt::Display for Scope {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::OneBoard => "All but Compare",
            Self::SolveAndPlay => "Solve and Play",
            Self::Solve => "Solve",
            Self::SolveAndCompare => "Solve and Compare",
            Self::Compare => "Compare",
            Self::Play => "Play",
            Self::Design => "Design",
            Self::Lecture => "In a lecture",
            Self::All => "Every tab",
        })
    }
}
