//! The reading of one place where a grid may be.

use super::cages::has_cages;
use super::classify::classify;
use super::cover::covered;
use super::cut::Swatch;
use super::entries::{Authors, authors, without};
use super::error::{Cancel, Cause};
use super::find::{MAX_LOST_CELLS, Proposal};
use super::mesh::Mesh;
use super::opinion::Opinion;
use super::picture::Picture;
use super::raster::Pyramid;
use super::reading::Reading;
use super::{cut, rules};
use crate::board::{Cell, CellSet, Grid};
use crate::solver::{self, Verdict};

/// An attempt with less merit than this shows no puzzle.
const MIN_MERIT: f32 = 9.0;
/// A misread digit clashes with up to three that are right, so a clash costs less than a digit earns.
const CLASH_MERIT: f32 = -0.5;
/// An earlier attempt fits the lines better, so a later one needs this much more merit.
const MIN_LEAD: f32 = 1.5;
/// A grid with so many digits is a solution, some of whose digits may be too small to read.
const NEARLY_SOLVED: usize = 65;
/// A grid is legible if its merit is this share of its digits.
const LEGIBLE: f32 = 0.7;

pub struct Attempt {
    pub proposal: Proposal,
    /// The mesh that was read, turned upright.
    pub mesh: Mesh,
    opinions: Vec<Opinion>,
    grid: Grid,
    verdict: Verdict,
    doubtful: CellSet,
    lost_cells: usize,
    /// The clear digits that keep the rules, less those that break them or look turned.
    merit: f32,
}

impl Attempt {
    /// Reads a proposal's mesh, and its alternative too if that leaves any doubt.
    pub fn new(colour: &Pyramid<3>, proposal: &Proposal, cancel: Cancel) -> Result<Self, Cause> {
        let is_well_ruled = proposal.is_well_ruled();
        let first = Self::through(colour, proposal, &proposal.mesh, cancel)?;
        let is_sure = first.is_conclusive() && first.doubtful.is_empty();
        let is_worth_more = !is_sure && (first.is_puzzle() || is_well_ruled) && !first.is_cut_off();
        match &proposal.alternative {
            Some(mesh) if is_worth_more => {
                Ok(first.or(Self::through(colour, proposal, mesh, cancel)?))
            }
            _ => Ok(first),
        }
    }

    fn through(
        colour: &Pyramid<3>,
        proposal: &Proposal,
        mesh: &Mesh,
        cancel: Cancel,
    ) -> Result<Self, Cause> {
        let (mesh, opinions) = classify(colour, mesh, cancel)?;
        let merit = merit(&opinions);
        let grid = if merit >= MIN_MERIT {
            rules::mended(&opinions, cancel)?
        } else {
            rules::as_seen(&opinions)
        };
        let verdict = solver::solve(&grid);
        let lost = mesh.lost_cells(colour.bounds());
        Ok(Self {
            doubtful: rules::doubts(&opinions, &grid, &verdict) | lost,
            lost_cells: lost.len(),
            mesh,
            proposal: proposal.clone(),
            opinions,
            grid,
            verdict,
            merit,
        })
    }

    /// The clearer of two readings of one grid. Where both make a puzzle, a difference is a doubt.
    fn or(self, other: Self) -> Self {
        let both_conclusive = self.is_conclusive() && other.is_conclusive();
        let differs = |&cell: &Cell| self.grid.get(cell) != other.grid.get(cell);
        let differences: CellSet = Grid::cells().filter(differs).collect();
        let prefers_other = if both_conclusive {
            other.hesitation() < self.hesitation()
        } else {
            !self.is_conclusive() && other.beats(&self)
        };
        let mut better = if prefers_other { other } else { self };
        if both_conclusive {
            better.doubtful |= differences;
        }
        better
    }

    /// How many cells the classifier expects to have wrong.
    fn hesitation(&self) -> f32 {
        self.opinions.iter().map(Opinion::hesitation).sum()
    }

    pub fn is_puzzle(&self) -> bool {
        self.merit >= MIN_MERIT
    }

    /// Whether it is full of digits, or too blurred to say that it is not.
    pub fn may_be_solution(&self) -> bool {
        let digits = self.grid.filled().len();
        digits >= NEARLY_SOLVED || !self.is_conclusive() && self.merit < LEGIBLE * digits as f32
    }

    pub fn is_cut_off(&self) -> bool {
        self.lost_cells > MAX_LOST_CELLS
    }

    /// Whether there is no call to look further.
    pub fn is_conclusive(&self) -> bool {
        self.verdict.solution().is_some() && !self.is_cut_off()
    }

    /// Whether this is to be preferred to an earlier attempt that was not conclusive.
    pub fn beats(&self, earlier: &Self) -> bool {
        let is_better = self.is_conclusive() || self.merit > earlier.merit + MIN_LEAD;
        is_better && (self.is_puzzle() || !earlier.proposal.is_well_ruled()) && !self.blurs(earlier)
    }

    /// Whether this sees the same digits as another, only less clearly. That lets the rules mend
    /// what is plainly a mistake in the puzzle itself.
    pub fn blurs(&self, other: &Self) -> bool {
        rules::as_seen(&self.opinions) == other.grid && self.hesitation() > other.hesitation()
    }

    pub fn has_cages(&self, grey: &Pyramid<1>) -> bool {
        has_cages(grey, &self.mesh, self.clear_digits().len())
    }

    fn clear_digits(&self) -> CellSet {
        let is_clear = |&cell: &Cell| self.opinions[Grid::index(cell)].is_clear_digit();
        Grid::cells().filter(is_clear).collect()
    }

    pub fn into_reading(self, colour: &Pyramid<3>, grey: &Pyramid<1>) -> Reading {
        let cut = |cell| Swatch::cut(colour, &self.mesh, cell, 1.0);
        let swatches: Vec<Swatch> = Grid::cells().map(cut).collect();
        let covered = covered(grey, &self.mesh, &swatches, self.clear_digits());
        let Authors { entries, doubtful } = authors(&swatches, &self.opinions, &self.grid);
        Reading {
            grid: self.grid,
            entries,
            doubtful: self.doubtful | covered | doubtful | wrong_entries(&self.grid, entries),
            verdict: self.verdict,
            corners: self.mesh.outline().0.map(|at| [at.x as f32, at.y as f32]),
            straightened: Picture(cut::straightened(colour, &self.mesh)),
        }
    }
}

fn merit(opinions: &[Opinion]) -> f32 {
    let clashes = rules::as_seen(opinions).clashes();
    let of_cell = |(cell, opinion): (Cell, &Opinion)| {
        if clashes.contains(cell) {
            CLASH_MERIT
        } else {
            f32::from(opinion.is_clear_digit()) - opinion.turned()
        }
    };
    Grid::cells().zip(opinions).map(of_cell).sum()
}

/// The entries that differ from the solution of the clues: mistakes, or misreadings.
fn wrong_entries(grid: &Grid, entries: CellSet) -> CellSet {
    let Verdict::Unique(solution) = solver::solve(&without(grid, entries)) else {
        return CellSet::EMPTY;
    };
    let is_wrong = |&cell: &Cell| grid.get(cell) != solution.get(cell);
    entries.iter().filter(is_wrong).collect()
}
