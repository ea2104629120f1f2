//! What can go wrong, and the sentence for each.

use std::error::Error;
use std::io;

use crate::board::{Cell, CellSet};
use crate::format;
use crate::generate::Unmade;
use crate::search::TraceError;
use crate::solver::Verdict;
use crate::store::{self, InputError};
use crate::text::{and, cause_of};

const SEE_THE_READING: &str = "`ninefold scan` prints the reading, and the window lets you mend it";

/// Why a subcommand could not go on.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("cannot write the output: {}", cause_of(.0))]
    Output(#[from] io::Error),
    #[error(transparent)]
    File(#[from] store::Error),
    #[error("cannot write the output: it goes to the input; choose another name")]
    OutputIsInput,
    #[error("no puzzle: give a file, a link or a puzzle's cells, or pipe one in")]
    NoPuzzleGiven,
    #[error("no picture: give a file, or pipe one in")]
    NoPictureGiven,
    #[error("no trace: give a file, or pipe one in")]
    NoTraceGiven,
    /// The input's name, and the cause.
    #[error("{0}: {1}")]
    Input(String, Unreadable),
    #[error("there is no home folder, and so no kept games")]
    NoHome,
    #[error("cannot start {0} threads: {1}")]
    Threads(usize, rayon::ThreadPoolBuildError),
    #[error("a worker thread died")]
    WorkerDied,
    #[error(transparent)]
    Unmade(#[from] Unmade),
    #[error("a trace is of one puzzle, and the input has several")]
    SeveralPuzzlesToTrace,
    #[error(transparent)]
    Unconvertible(format::Error),
    #[error("the window takes at most {0} MiB from standard input; open a file")]
    TooLongForWindow(u64),
    #[error(transparent)]
    Window(Box<dyn Error + Send + Sync>),
}

/// Why an input, or one grid of a picture, gives no puzzle.
#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error(transparent)]
    Bytes(#[from] InputError),
    #[error(transparent)]
    Puzzles(#[from] format::Error),
    #[error(transparent)]
    Trace(#[from] TraceError),
    #[error("it is a trace, which the window replays and `ninefold export` draws")]
    UnwantedTrace,
    #[cfg(feature = "scan")]
    #[error(transparent)]
    Picture(#[from] crate::scan::Error),
    #[error("the picture is doubtful at {}; {SEE_THE_READING}", and(.0.iter().map(Cell::name)))]
    DoubtfulCells(CellSet),
    #[error("as read, the picture has {0}; {SEE_THE_READING}")]
    UnsoundReading(Box<Verdict>),
}
