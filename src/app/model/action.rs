//! All that a user can ask for.

use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;

use super::{Browse, Export, Learn, Mend, PrintOrder, RunExport, Settings};
use crate::app::commands::{Command, Shortcut};
use crate::app::{FileType, Origin, Request};
use crate::board::{Candidate, Cell};
use crate::examples::Example;
use crate::export::Pixels;
use crate::search::Algorithm;
use crate::store::library::{GameId, StoredGame};
use crate::store::{Overwrite, Tab};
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
    /// Goes to this step of the run.
    Seek(u64),
    /// Plays these steps of the run again: the life of a branch that failed.
    Replay(Range<u64>),
    /// Magnifies the timeline by this factor.
    ZoomTimeline(f64),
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
    Settings(Box<Settings>),
    /// Remembers the window's size for the next launch.
    Resized([u16; 2]),

    Load(Origin),
    PastePicture(Arc<Pixels>),
    Mend(Mend),
    /// Opens the puzzle that was read in a picture.
    AcceptReading,
    OpenExample(Example),
    /// Makes a puzzle at the level in the settings.
    Generate,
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
    ViewBooklet,
    /// Changes the choices of the dialog that exports a run.
    RunExport(RunExport),

    Learn(Learn),
    Browse(Browse),
    Rename(GameId, String),

    QuitAnyway,
    CloseDialog,
    DismissAlerts,
}

impl Action {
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

impl Tab {
    pub const ALL: [Self; 3] = [Self::Solve, Self::Play, Self::Compare];

    pub fn name(self) -> &'static str {
        match self {
            Self::Solve => "Solve",
            Self::Play => "Play",
            Self::Compare => "Compare",
        }
    }

    /// The command that shows it.
    pub fn command(self) -> Command {
        match self {
            Self::Solve => Command::SolveTab,
            Self::Play => Command::PlayTab,
            Self::Compare => Command::CompareTab,
        }
    }
}

/// What is shown over the window.
#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    Keys,
    Legend,
    Lessons,
    About,
    GoToStep,
    NewGame,
    MyGames,
    /// Renames the game in hand.
    Rename,
    /// Renames the game that is chosen in My games, and returns there.
    RenameChosen,
    /// Stands in for the system's dialog, where there is none.
    Path(Request),
    Overwrite(PathBuf, Option<Export>),
    /// Shows what was read in a picture.
    Review,
    Print,
    ExportRun(RunExport),
    /// Asks before a quit that would lose moves.
    Quit,
}

/// What only the window itself can do.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Copy(String),
    CopyPicture(Arc<Pixels>),
    Paste,
    Quit,
}
