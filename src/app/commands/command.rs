//! The commands' names.

use strum::{EnumIter, IntoEnumIterator};

use super::DesignCommand;
use crate::board::{Digit, Size};
use crate::store::Tab;

/// The order is that of the list of keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter)]
pub enum Command {
    #[strum(disabled)]
    Digit(Digit),
    #[strum(disabled)]
    Note(Digit),
    #[strum(disabled)]
    Corner(Digit),
    #[strum(disabled)]
    Tool(Tool),
    #[strum(disabled)]
    CopyAs(CopyForm),
    #[strum(disabled)]
    Design(DesignCommand),
    Up,
    Down,
    Left,
    Right,
    Erase,
    Backspace,
    Skip,
    Pass,

    Solve,
    PauseRun,
    Step,
    StepBack,
    NextDeadEnd,
    PreviousDeadEnd,
    Finish,
    Reset,
    GoToStep,
    Faster,
    Slower,
    ZoomTimelineIn,
    ZoomTimelineOut,
    Lecture,
    ToggleInspector,
    WhySlow,
    SkipWaste,
    ManyPuzzles,
    AddRacer,
    RemoveRacer(usize),

    NextLine,
    PreviousLine,
    WholeChain,
    EasiestSteps,
    ShortProof,
    AllStepsHere,

    LectureNext,
    LecturePrevious,
    LecturePlay,
    EndLecture,

    ExtendUp,
    ExtendDown,
    ExtendLeft,
    ExtendRight,
    SelectAlike,
    SelectAll,
    DigitFirst,
    UsePicked,
    Hint,
    Check,
    PauseGame,
    CloseHint,
    FillNotes,
    FillSingles,
    WhatIf,
    KeepTried,
    BackToBookmark,
    StrikeOutGuess,
    WhyWrong,
    Review,
    EraseNotes,
    RevealCell,
    RevealAll,
    BackToSolvable,
    Restart,

    TakeOffer,
    Undo,
    Redo,
    Copy,
    CopyPicture,
    Paste,
    Clear,
    Rules,
    SetUpBoard,
    NewGame,
    MyGames,
    DailyPuzzles,
    OpenChosen,
    RenameChosen,
    DeleteChosen,
    UndoDelete,
    Open,
    Save,
    SaveAs,
    Print,
    ExportPicture,
    ExportRun,
    Rename,
    NextPuzzle,
    PreviousPuzzle,
    ToggleList,
    CloseCollection,
    Keys,
    SolveTab,
    PlayTab,
    CompareTab,
    DesignTab,
    Lessons,
    LargerControls,
    SmallerControls,
    NormalSize,
    HowToPlay,
    Manual,
    Legend,
    About,
    Quit,
}

impl Command {
    /// The commands that a digit's key can stand for.
    pub const WITH_A_DIGIT: [fn(Digit) -> Self; 3] = [Self::Digit, Self::Note, Self::Corner];

    /// Whether it opens a dialog of Ninefold's own, which takes the keys that follow.
    pub fn opens_dialog(self) -> bool {
        matches!(
            self,
            Self::About
                | Self::Design(DesignCommand::Words)
                | Self::ExportRun
                | Self::GoToStep
                | Self::Keys
                | Self::Legend
                | Self::Lessons
                | Self::HowToPlay
                | Self::Manual
                | Self::ManyPuzzles
                | Self::MyGames
                | Self::DailyPuzzles
                | Self::Review
                | Self::NewGame
                | Self::Print
                | Self::Rename
                | Self::Rules
                | Self::SetUpBoard
        )
    }

    /// Every command, but for the digits above 9, which have no key of their own.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::WITH_A_DIGIT
            .into_iter()
            .flat_map(|command| Size::CLASSIC.digits().iter().map(command))
            .chain(Tool::iter().map(Self::Tool))
            .chain(CopyForm::iter().map(Self::CopyAs))
            .chain(Self::iter())
            .chain(DesignCommand::all().map(Self::Design))
    }
}

/// What the digit keys write in Play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumIter)]
pub enum Tool {
    #[default]
    Digit,
    Note,
    Corner,
    Colour,
}

impl Tool {
    pub fn name(self) -> &'static str {
        match self {
            Self::Digit => "Digit",
            Self::Note => "Note",
            Self::Corner => "Corner",
            Self::Colour => "Colour",
        }
    }
}

/// The forms in which the board can be copied.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumIter)]
pub enum CopyForm {
    #[default]
    Clues,
    Position,
    Fpuzzles,
    SudokuPad,
    SudokuWiki,
    SudokuExchange,
}

impl Tab {
    pub const ALL: [Self; 4] = [Self::Solve, Self::Play, Self::Compare, Self::Design];

    pub fn name(self) -> &'static str {
        match self {
            Self::Solve => "Solve",
            Self::Play => "Play",
            Self::Compare => "Compare",
            Self::Design => "Design",
        }
    }

    /// The command that shows it.
    pub fn command(self) -> Command {
        match self {
            Self::Solve => Command::SolveTab,
            Self::Play => Command::PlayTab,
            Self::Compare => Command::CompareTab,
            Self::Design => Command::DesignTab,
        }
    }
}
