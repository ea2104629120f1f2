//! How an export went.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::{fmt, io};

use super::drawing::Drawing;
use crate::logic::proof::{Cancelled, Watch};
use crate::search::NoWholeTree;
use crate::text::{and, cause_of, counted, grouped};

/// What a finished export holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// Its pages, slides or frames.
    pub pages: usize,
    pub missing: MissingLetters,
}

impl Report {
    pub(super) fn count(&mut self, page: &Drawing) {
        self.pages += 1;
        self.missing.0.extend(page.missing_letters());
    }

    pub(super) fn of(page: &Drawing) -> Self {
        let mut report = Self::default();
        report.count(page);
        report
    }
}

/// The letters that the font lacks. Each is drawn as a box, except in SVG, where the viewer looks
/// for another font. It displays as "the font lacks 数 (U+6570) and 独 (U+72EC)".
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MissingLetters(pub BTreeSet<char>);

impl MissingLetters {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl fmt::Display for MissingLetters {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MOST_NAMED: usize = 8;
        // Whatever shows this message may lack the letter too, so it has its number beside it.
        let name = |&letter: &char| format!("{letter} (U+{:04X})", u32::from(letter));
        let mut names: Vec<_> = self.0.iter().take(MOST_NAMED).map(name).collect();
        if self.0.len() > MOST_NAMED {
            names.push(counted((self.0.len() - MOST_NAMED) as u64, "more letter"));
        }
        write!(f, "the font lacks {}", and(names))
    }
}

/// Why there is no export. It displays as a clause, to follow "cannot export to FILE: ".
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("the name must end in .pdf, .svg, .png or .gif")]
    UnknownExtension,
    #[error(
        "a picture is from {} to {} pixels wide, and {} is not",
        .allowed.start(), grouped((*.allowed.end()).into()), grouped((*.wanted).into())
    )]
    Width {
        wanted: u32,
        allowed: RangeInclusive<u32>,
    },
    #[error("there is no puzzle to put in it")]
    NoPuzzles,
    #[error("a booklet has at most {} puzzles", grouped(*.most as u64))]
    TooManyPuzzles { most: usize },
    #[error("the booklet has only {}", counted(*.pages as u64, "page"))]
    NoSuchPage { pages: usize },
    #[error("a GIF shows the steps of a run, and this is one board")]
    NotARun,
    #[error("an SVG or a PNG shows one step; choose one, or export a GIF or a PDF")]
    NotOneStep,
    #[error("the range of steps ends before it starts")]
    BackwardRange,
    #[error("the search is already past step {}", grouped(*.0))]
    StepPassed(u64),
    #[error("the run ends at step {}, before step {}", grouped(*.last), grouped(*.wanted))]
    PastTheEnd { wanted: u64, last: u64 },
    #[error(
        "an export has at most {} steps; choose a shorter range",
        grouped(*.most)
    )]
    TooManyFrames { most: u64 },
    #[error(transparent)]
    NoWholeTree(#[from] NoWholeTree),
    #[error("the whole tree is too large to be read on one slide")]
    TreeTooLarge,
    #[error("the puzzle has no solution to work out")]
    NoSolution,
    #[error("the puzzle has rules that cannot be read, so it cannot be worked out")]
    UnreadRules,
    #[error("the solver gave up on the puzzle")]
    GaveUp,
    #[error("it was cancelled")]
    Cancelled,
    #[error("{}", cause_of(.0))]
    Io(#[from] io::Error),
}

impl From<Cancelled> for Error {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}

/// Tells the watch what share is done, and fails if it cancels.
pub fn progress(watch: Watch, share: f64) -> Result<(), Error> {
    if watch(share as f32).is_break() {
        return Err(Error::Cancelled);
    }
    Ok(())
}
