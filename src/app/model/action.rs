//! All that a user can ask for.

mod design;

use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;

use chrono::NaiveDate;

pub use design::{DesignAction, DesignChoices, Shown, Words};

use super::files::{Export, FileType, RunExport};
use super::listing::Order;
use super::settings::{Division, Settings, Switch};
use super::tree_view::TreeView;
use crate::app::commands::{Command, Shortcut};
use crate::board::{Candidate, Cell, Digit, Size};
use crate::examples::Example;
use crate::export::Pixels;
use crate::generate::{Daily, Family};
use crate::logic::{Level, Technique};
use crate::search::{Algorithm, Metric};
use crate::store::library::{GameId, StoredGame};
use crate::store::{Origin, Overwrite};
use crate::worker::Stops;

/// A command, or something that only a click on a particular thing can say.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Command(Command),
    /// The command that a key stands for in the tab that is open when its turn comes.
    Key(Shortcut),
    Select(Cell),
    SelectAlso(Cell),
    ToggleSelected(Cell),
    /// Ends a click or a drag on the board.
    Release,
    /// A right click on a note, or on where one would stand.
    TouchNote(Candidate),
    /// Changes a clue as the typo finder suggests.
    Repair(Candidate),
    /// Enters a refused clue after all, with the repair of an earlier one if there is one.
    EnterAnyway {
        clue: Candidate,
        repair: Option<Candidate>,
    },
    /// Goes back to a refused clue that was typed past.
    ReturnToRefusal,
    /// Accepts the clues that were typed past a refused one.
    ForgetRefusal,
    /// Lets Solve and Compare show what the fog hides.
    Unveil,
    Setup(SetupEdit),
    /// Gives the board the size and rules that the dialog has.
    AcceptSetup,
    /// Starts an empty board of this size, with no further rule.
    ClearTo(Size),
    /// Goes to this step of the run.
    Seek(u64),
    /// Plays these steps of the run again: the life of a branch that failed.
    Replay(Range<u64>),
    /// Magnifies the timeline by this factor.
    ZoomTimeline(f64),
    ShowTree(TreeView),
    Stops(Stops),
    /// Goes to this row of the proof on show.
    GoToLine(usize),
    /// In All steps here, opens or closes a technique's deductions, and shows or hides one of them.
    OpenGroup(usize),
    PickStep(usize),
    /// Chooses what Solve runs: an algorithm or, with none, the trace.
    ChooseAlgorithm(Option<Algorithm>),
    /// Puts the trace in the race, or takes it out.
    ToggleTraceInRace,
    Tournament(TournamentAction),
    Settings(Box<Settings>),
    /// Remembers the window's size for the next launch.
    Resized([u16; 2]),

    Load(Origin),
    /// Opens this text from the clipboard, or the file that it names, or else the clipboard's picture.
    Paste(String),
    PastePicture(Arc<Pixels>),
    Scan(ScanEdit),
    /// Opens the puzzle that was read in a picture.
    AcceptReading,
    /// Opens every puzzle that was read in a picture, as a collection.
    AcceptAllReadings,
    OpenExample(Example),
    /// Makes a puzzle at the level in the settings.
    Generate,
    /// Makes a puzzle that needs this technique.
    GenerateUsing(Technique),
    OpenDaily(Daily),
    /// Stops loading or generating.
    CancelLoad,
    CancelExport,
    /// Stops looking for a hint.
    CancelHint,
    /// Stops working out the inspector's list of steps.
    CancelSteps,
    /// Goes to the collection's puzzle with this index.
    GoTo(usize),
    /// Opens a game of the library.
    OpenGame(GameId),
    /// Opens this as a game of its own, beside those that the library has on the same puzzle.
    OpenAfresh(Box<StoredGame>),
    /// Returns to the game that was on the board before this one.
    GoBack,
    SaveTo(PathBuf, Overwrite),
    ChooseFileFor(Export),
    /// Asks for a file of this type to save the game in.
    SaveAsType(FileType),
    StopChoosingFile,
    ExportTo(Export, PathBuf, Overwrite),
    /// Changes what the Print dialog prints, or the page that it shows.
    PrintOrder(PrintOrder),
    PreviewPage(usize),
    SaveBooklet,
    ViewBooklet,
    /// Changes the choices of the dialog that exports a run.
    RunExport(RunExport),

    Design(DesignAction),
    Lesson(LessonAction),
    Review(ReviewAction),
    MyGames(MyGamesAction),
    Rename(GameId, String),

    /// Opens the manual at an address, such as `window.md#keys`.
    Manual(String),
    ShowLicences,
    QuitAnyway,
    CloseDialog,
    DismissAlerts,
}

impl Action {
    /// Whether a board of this size has every cell and digit that the action names. An action may wait
    /// in the queue while another board takes the place of the one that was clicked.
    pub(super) fn fits(&self, size: Size) -> bool {
        match self {
            Self::Select(cell) | Self::SelectAlso(cell) | Self::ToggleSelected(cell) => {
                size.contains(*cell)
            }
            Self::TouchNote(candidate) | Self::Repair(candidate) => size.has(*candidate),
            Self::EnterAnyway { clue, repair } => {
                size.has(*clue) && repair.is_none_or(|it| size.has(it))
            }
            _ => true,
        }
    }

    /// Writes an export or, with none, saves the game.
    pub fn write_to(path: PathBuf, export: Option<Export>, overwrite: Overwrite) -> Self {
        match export {
            Some(export) => Self::ExportTo(export, path, overwrite),
            None => Self::SaveTo(path, overwrite),
        }
    }
}

impl From<Command> for Action {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}

/// What the user can do to the reading of a picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ScanEdit {
    Select(Cell),
    Write(Candidate),
    Erase(Cell),
    /// Makes a clue an entry, or an entry a clue.
    Switch(Cell),
    AllClues,
    NextDoubt,
    /// Turns to another of the picture's grids.
    ShowGrid(usize),
    /// Goes back to the whole picture, to say where the grid is.
    PlaceCorners,
    MoveCorner(usize, [f32; 2]),
    ReadWithinCorners,
}

/// What the user can do in the dialog for a board's size and rules.
#[derive(Clone, Debug, PartialEq)]
pub enum SetupEdit {
    Size(Size),
    Division(Division),
    Toggle(Switch),
    Select(Cell),
    /// Chooses the region that is painted.
    Brush(Digit),
    Paint(Cell),
    /// Gives the selected cell this region, and moves on.
    Type(Digit),
    Erase,
}

/// What the user can do in the lessons.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LessonAction {
    Contents,
    Open(Technique),
    GoToSlide(usize),
    /// Sets up a new exercise.
    Practise,
    Select(Cell),
    /// Marks a candidate as the result, or takes the mark away.
    Mark(Candidate),
    Erase(Cell),
    Check,
    GiveUp,
}

/// What the user can do in the review of a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReviewAction {
    /// Shows the board after this many moves.
    Seek(usize),
    PlayOrPause,
}

/// What the user can do in My games without changing the library.
#[derive(Clone, Debug, PartialEq)]
pub enum MyGamesAction {
    Search(String),
    Sort(Order),
    Choose(usize),
    /// Moves the choice down by this many rows, or up.
    Step(isize),
    Show(Page),
    ChooseDay(NaiveDate),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Page {
    #[default]
    Games,
    Daily,
    Statistics,
}

/// What the user can do in the dialog that races on many puzzles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TournamentAction {
    Order(TournamentOrder),
    Show(Metric),
    /// Starts afresh, or goes on if the same tournament was stopped.
    Start,
    Stop,
    Choose(Place),
    /// Moves the choice along its row by this many dots.
    Along(isize),
    /// Moves the choice down by this many rows, on the same puzzle.
    Across(isize),
    /// Puts the chosen dot's race on the board.
    OpenRace,
}

/// One racer in one race.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    pub race: usize,
    pub lane: usize,
}

/// Which puzzles to race on, and for how long.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TournamentOrder {
    /// Whether to take the open collection, if there is one, and not new puzzles.
    pub takes_collection: bool,
    /// The number, kind and level of new puzzles.
    pub count: u64,
    pub family: Family,
    pub level: Level,
    /// A search gives up after so many.
    pub max_steps: u64,
}

/// Which puzzles to print.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PrintOrder {
    pub what: Printed,
    pub with_progress: bool,
    /// The range of a collection, counted from 1.
    pub first: u64,
    pub last: u64,
    /// The number, kind and level of new puzzles.
    pub count: u64,
    pub family: Family,
    pub level: Level,
}

impl PrintOrder {
    pub const MOST_NEW_PUZZLES: u64 = 500;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Printed {
    ThisPuzzle,
    Collection,
    NewPuzzles,
}

/// What only the window itself can do.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Copy(String),
    CopyPicture(Arc<Pixels>),
    Paste,
    Quit,
}
