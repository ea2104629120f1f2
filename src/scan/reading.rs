//! What was read in a picture.

use super::entries::without;
use super::picture::{Corners, Picture};
use crate::board::{CellSet, Grid};
use crate::solver::Verdict;

/// The digits in a picture of a grid, and how far to trust them.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    pub(super) grid: Grid,
    pub(super) entries: CellSet,
    pub(super) doubtful: CellSet,
    pub(super) verdict: Verdict,
    pub(super) corners: Corners,
    pub(super) straightened: Picture,
}

impl Reading {
    /// Every full-size digit, printed or not. Pencil marks are left out.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The cells whose digits are a player's, as they differ from the print in colour or weight.
    /// If there are any, the [`clues`](Self::clues) have exactly one solution.
    pub fn entries(&self) -> CellSet {
        self.entries
    }

    /// The [`grid`](Self::grid) without its [`entries`](Self::entries).
    pub fn clues(&self) -> Grid {
        without(&self.grid, self.entries)
    }

    /// The cells to check against the picture: those that are hard to make out, that were mended to
    /// fit the rules, or that break them.
    pub fn doubtful(&self) -> CellSet {
        self.doubtful
    }

    /// How many solutions the whole [`grid`](Self::grid) has, with its entries.
    pub fn verdict(&self) -> &Verdict {
        &self.verdict
    }

    /// Whether the grid has exactly one solution and no cell is doubtful.
    ///
    /// A game with a wrong entry is never sure, as a mistake cannot be told from a misreading.
    pub fn is_sure(&self) -> bool {
        self.verdict.solution().is_some() && self.doubtful.is_empty()
    }

    /// Where the grid is in the picture: clockwise, from the outer corner of its first cell.
    pub fn corners(&self) -> Corners {
        self.corners
    }

    /// The grid alone, upright and flat: a square of nine equal cells a side, with no margin.
    pub fn straightened(&self) -> &Picture {
        &self.straightened
    }
}
