//! Reads the places where a grid may be, and keeps the best reading or says why there is none.

use kurbo::Point;

use super::attempt::Attempt;
use super::classify::classify;
use super::error::{Cancel, Cause};
use super::find::{Finder, MIN_PITCH, Misfit, Proposal};
use super::mesh::{Mesh, centre};
use super::quad::Quad;
use super::raster::{Colour, Pyramid};
use super::reading::Reading;
use crate::board::{Cell, Grid};

/// A further grid with few lines must score this share of what the main grid does.
const LIKE_MAIN: f32 = 0.8;
/// The share of a Sudoku's cells that hold a digit. A crossword has fewer, and a table more.
const DIGIT_SHARE: std::ops::Range<f32> = 0.12..0.9;

/// A grid in a picture.
pub enum Found {
    /// Nine rows and columns, as they were read.
    Grid(Box<Attempt>),
    Misfit(Box<Misfit>),
}

impl Found {
    pub fn outline(&self) -> Quad {
        match self {
            Self::Grid(attempt) => attempt.mesh.outline(),
            Self::Misfit(misfit) => misfit.outline,
        }
    }

    /// The side of a cell, in pixels.
    pub fn pitch(&self) -> f64 {
        match self {
            Self::Grid(attempt) => attempt.mesh.pitch(),
            Self::Misfit(misfit) => misfit.pitch,
        }
    }

    pub fn is_cut_off(&self) -> bool {
        match self {
            Self::Grid(attempt) => attempt.is_cut_off(),
            Self::Misfit(misfit) => misfit.cause == Cause::CutOff,
        }
    }
}

/// Gives the grids of one picture, the most prominent first.
pub struct Reader<'a> {
    colour: Pyramid<3>,
    finder: Finder,
    cancel: Cancel<'a>,
}

impl<'a> Reader<'a> {
    pub fn new(picture: &Colour, cancel: Cancel<'a>) -> Result<Self, Cause> {
        cancel.check()?;
        Ok(Self {
            colour: Pyramid::new(picture.clone()),
            finder: Finder::new(picture.to_grey()),
            cancel,
        })
    }

    pub fn main_grid(&mut self) -> Result<Found, Cause> {
        let layers = self.finder.layers(0.0);
        self.take(layers, |_| true)?.ok_or(Cause::NoGrid)
    }

    /// A grid that has not been given yet. Only what is plainly a whole grid is read, as nothing
    /// says that there is one.
    pub fn next_grid(&mut self, main: &Found) -> Result<Option<Found>, Cause> {
        let is_like_main = |proposal: &Proposal| match main {
            Found::Grid(main) => proposal.score() >= LIKE_MAIN * main.proposal.score(),
            Found::Misfit(_) => false,
        };
        self.take(self.finder.layers(main.pitch()), |proposal| {
            proposal.is_whole() && (proposal.is_well_ruled() || is_like_main(proposal))
        })
    }

    /// The best grid that is left, whose place is then searched no more.
    fn take(
        &mut self,
        layers: Vec<usize>,
        is_worth_reading: impl Fn(&Proposal) -> bool,
    ) -> Result<Option<Found>, Cause> {
        let mut best: Option<Attempt> = None;
        let mut misfit = None;
        'layers: for layer in layers {
            let survey = self.finder.survey(layer, self.cancel)?;
            misfit = misfit.or(survey.misfit);
            for proposal in survey.proposals.into_iter().filter(&is_worth_reading) {
                if best.as_ref().is_some_and(|best| is_beside(&proposal, best)) {
                    continue;
                }
                let attempt = Attempt::new(&self.colour, &proposal, self.cancel)?;
                if best.as_ref().is_some_and(|best| attempt.blurs(best)) {
                    continue;
                }
                if attempt.is_conclusive() {
                    best = Some(attempt);
                    break 'layers;
                }
                if best.as_ref().is_none_or(|best| attempt.beats(best)) {
                    best = Some(attempt);
                }
            }
            if best
                .as_ref()
                .is_some_and(|best| best.is_puzzle() && best.proposal.is_well_ruled())
            {
                break;
            }
        }
        let found = choose(best, misfit);
        if let Some(found) = &found {
            self.finder.leave_out(found.outline());
        }
        Ok(found)
    }

    /// Whether a grid has the digits of a Sudoku of some size.
    pub fn is_sudoku(&self, found: &Found) -> Result<bool, Cause> {
        let misfit = match found {
            Found::Grid(attempt) => {
                return Ok(attempt.is_puzzle() || attempt.has_cages(self.finder.grey()));
            }
            Found::Misfit(_) if found.is_cut_off() => return Ok(true),
            Found::Misfit(misfit) => misfit,
        };
        let (mesh, opinions) = classify(&self.colour, &misfit.mesh, self.cancel)?;
        let is_within = |&cell: &Cell| misfit.outline.contains(mesh.at(centre(cell)));
        let cells = || Grid::cells().filter(is_within);
        let digits = cells().filter(|&cell| opinions[Grid::index(cell)].is_clear_digit());
        Ok(DIGIT_SHARE.contains(&(digits.count() as f32 / cells().count() as f32)))
    }

    pub fn reading(&self, found: Found) -> Result<Reading, Cause> {
        let grey = self.finder.grey();
        match found {
            Found::Grid(attempt) if attempt.is_cut_off() => Err(Cause::CutOff),
            Found::Grid(attempt) if attempt.has_cages(grey) => Err(Cause::Cages),
            Found::Grid(attempt) => Ok(attempt.into_reading(&self.colour, grey)),
            Found::Misfit(misfit) => Err(misfit.cause),
        }
    }

    pub fn read_within(&self, corners: [Point; 4]) -> Result<Reading, Cause> {
        let outline = Quad::through(corners);
        let is_sound = outline.is_convex()
            && outline.side() >= 9.0 * MIN_PITCH
            && self.colour.bounds().contains(outline.centre());
        if !is_sound {
            return Err(Cause::BadCorners);
        }
        let mesh = Mesh::flat(&outline).ok_or(Cause::BadCorners)?;
        let grey = self.finder.grey();
        let proposal = Proposal::new(grey, mesh, 0).refined(grey);
        Ok(Attempt::new(&self.colour, &proposal, self.cancel)?.into_reading(&self.colour, grey))
    }
}

/// Whether a proposal is some other grid than a puzzle already found. The user would rather mend
/// the puzzle that they aimed at than be given its neighbour.
fn is_beside(proposal: &Proposal, found: &Attempt) -> bool {
    let centre = proposal.mesh.outline().centre();
    found.is_puzzle() && !found.is_cut_off() && !found.mesh.outline().contains(centre)
}

/// The best attempt, if it is a 9x9 grid, or else the lattice that is none.
fn choose(best: Option<Attempt>, misfit: Option<Misfit>) -> Option<Found> {
    let unfit = |misfit| Found::Misfit(Box::new(misfit));
    let Some(best) = best else {
        return misfit.map(unfit);
    };
    let is_whole_grid = best.proposal.is_well_ruled() && best.proposal.is_whole();
    let outweighs = |misfit: &Misfit| {
        // Any nine rows and columns of a larger grid are well ruled.
        let is_larger = matches!(misfit.cause, Cause::OtherSize(10..));
        if misfit.outline.overlaps(&best.mesh.outline()) {
            is_larger || !is_whole_grid || misfit.has_other_cells(&best.mesh)
        } else {
            !best.is_puzzle() && (is_larger || !is_whole_grid)
        }
    };
    match misfit {
        Some(misfit) if !best.is_conclusive() && outweighs(&misfit) => Some(unfit(misfit)),
        _ if best.is_puzzle() || is_whole_grid => Some(Found::Grid(Box::new(best))),
        _ => None,
    }
}
