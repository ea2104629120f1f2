//! All that a user can ask for. Keys, menus and buttons make the same actions.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::settings::Settings;
use crate::app::{Origin, Request};
use crate::board::{Candidate, Cell, Digit};
use crate::game::Move;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Tab(Tab),
    Edit(Edit),
    /// A move that needs no selection.
    Move(Move),
    Transport(Transport),
    Play(Play),
    Settings(Box<Settings>),
    /// A notch in or out, or with 0 back to normal.
    Zoom(i8),

    Open,
    Load(Origin),
    Save,
    SaveAs,
    SaveTo {
        path: PathBuf,
        confirmed: bool,
    },
    NewGame,
    /// Stops loading or generating.
    Cancel,
    /// On or back in a collection.
    Turn(isize),
    GoTo(usize),
    ToggleList,
    CloseCollection,
    Copy,
    Paste,
    Quit,

    Show(Dialog),
    /// Closes the dialog, or else the message.
    Dismiss,
    /// Takes the first thing that the status line offers.
    TakeOffer,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Tab {
    #[default]
    Solve,
    Play,
    Compare,
}

/// What is done at the selected cell. A digit is a clue in Solve, and an entry or a note in Play.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Select(Cell),
    /// By rows and columns, wrapping round.
    Shift(isize, isize),
    Digit(Digit),
    Note(Digit),
    /// Leaves the cell empty and moves on.
    Skip,
    Erase,
    Backspace,
    /// Goes back to a refusal that was typed past.
    Retrace,
    /// Enters a refused clue after all, with the repair of an earlier one if there is one.
    Insist(Candidate, Option<Candidate>),
}

/// The controls of a run, in Solve and in Compare.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Transport {
    /// Solve, or pause.
    Toggle,
    Step,
    Back,
    Finish,
    Reset,
    Seek(u64),
    NextDeadEnd,
    PreviousDeadEnd,
    /// By notches.
    Faster(i8),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Play {
    ToggleNotes,
    TogglePause,
    /// Asks for a hint, or for its next stage.
    Hint,
    Check,
}

/// What is shown over the window.
#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    Keys,
    About,
    NewGame,
    Rename,
    /// Stands in for the system's dialog, where there is none.
    Path(Request),
    Overwrite(PathBuf),
}

/// What only the window itself can do.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Copy(String),
    Paste,
    Quit,
}
