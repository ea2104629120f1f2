//! Reads the places where a grid may be, and keeps the best reading or says why there is none.

use kurbo::Point;

use super::classify::{Opinion, classify};
use super::entries::{entries, without};
use super::error::{Cancel, Cause};
use super::find::{self, Candidate, MIN_PITCH};
use super::mesh::Mesh;
use super::picture::Picture;
use super::quad::Quad;
use super::raster::{Colour, Pyramid};
use super::reading::Reading;
use super::{cut, rules};
use crate::board::{Cell, CellSet, Grid};
use crate::solver::{self, Verdict};

/// An attempt with less merit than this shows no puzzle.
const MIN_MERIT: f32 = 9.0;
/// Evidence for the lines within boxes that only a grid of nine by nine has.
const WELL_RULED: f32 = 0.62;
/// With more cells than this outside the picture, the grid is cut off. Fewer are just doubtful.
const MAX_LOST_CELLS: usize = 2;

/// A picture, ready to be searched and cut.
struct Page<'a> {
    colour: Pyramid<3>,
    grey: Pyramid<1>,
    cancel: Cancel<'a>,
}

/// The reading of one candidate.
struct Attempt {
    mesh: Mesh,
    is_well_ruled: bool,
    opinions: Vec<Opinion>,
    grid: Grid,
    verdict: Verdict,
    lost: CellSet,
    /// The clear digits that keep the rules, less those that break them or look turned.
    merit: f32,
}

impl Attempt {
    fn is_puzzle(&self) -> bool {
        self.merit >= MIN_MERIT
    }

    fn is_cut_off(&self) -> bool {
        self.lost.len() > MAX_LOST_CELLS
    }

    /// Whether there is no call to look further.
    fn is_conclusive(&self) -> bool {
        self.verdict.solution().is_some() && !self.is_cut_off()
    }

    fn beats(&self, other: &Self) -> bool {
        /// An earlier attempt fits the lines better, so a later one needs this much more merit.
        const LEAD: f32 = 1.5;

        let is_better = self.is_conclusive() || self.merit > other.merit + LEAD;
        is_better && (self.is_puzzle() || !other.is_well_ruled)
    }

    /// Whether a candidate is worth reading after this. Another grid on the page is not: the user
    /// would rather mend the puzzle that they aimed at.
    fn gives_way_to(&self, candidate: &Candidate) -> bool {
        let is_same_grid = self
            .mesh
            .outline()
            .contains(candidate.mesh.outline().centre());
        is_same_grid || !self.is_puzzle() || self.is_cut_off()
    }
}

pub fn read(picture: &Colour, cancel: Cancel) -> Result<Reading, Cause> {
    let page = Page::new(picture, cancel)?;
    let mut best: Option<Attempt> = None;
    let mut misfit = None;
    for level in find::levels(&page.grey) {
        let survey = find::survey(&page.grey, level, cancel)?;
        misfit = misfit.or(survey.misfit);
        for candidate in survey.candidates {
            if std::env::var_os("SCAN_DEBUG").is_some() {
                eprintln!(
                    "{} {:?} {:.0?}",
                    level.scale,
                    candidate.fit,
                    candidate.mesh.outline()
                );
            } // DEBUG
            if best
                .as_ref()
                .is_some_and(|best| !best.gives_way_to(&candidate))
            {
                continue;
            }
            let attempt = page.attempt(&candidate)?;
            if std::env::var_os("SCAN_DEBUG").is_some() {
                eprintln!(
                    "   {} merit {} lost {} {:?} {misfit:?}",
                    attempt.grid,
                    attempt.merit,
                    attempt.lost.len(),
                    attempt.verdict.solution().is_some()
                );
            } // DEBUG
            if attempt.is_conclusive() {
                return Ok(page.reading(attempt));
            }
            if best.as_ref().is_none_or(|best| attempt.beats(best)) {
                best = Some(attempt);
            }
        }
        if best
            .as_ref()
            .is_some_and(|best| best.is_puzzle() && best.is_well_ruled)
        {
            break;
        }
    }
    Ok(page.reading(inconclusive(best, misfit)?))
}

/// The best attempt, if it is a whole 9x9 grid though it has no one solution.
fn inconclusive(best: Option<Attempt>, misfit: Option<Cause>) -> Result<Attempt, Cause> {
    let Some(best) = best else {
        return Err(misfit.unwrap_or(Cause::NoGrid));
    };
    let is_whole_grid = best.is_well_ruled && !best.is_cut_off();
    match misfit {
        // Any nine rows and columns of a larger grid are well ruled.
        Some(larger @ Cause::OtherSize(10..)) => Err(larger),
        Some(misfit) if !is_whole_grid => Err(misfit),
        _ if best.is_puzzle() && best.is_cut_off() => Err(Cause::CutOff),
        _ if best.is_puzzle() || is_whole_grid => Ok(best),
        _ => Err(Cause::NoGrid),
    }
}

pub fn read_within(
    picture: &Colour,
    corners: [Point; 4],
    cancel: Cancel,
) -> Result<Reading, Cause> {
    let outline = Quad::through(corners);
    let is_sound = outline.is_convex() && outline.side() >= 9.0 * MIN_PITCH;
    let mesh = Mesh::flat(&outline)
        .filter(|_| is_sound)
        .ok_or(Cause::BadCorners)?;

    let page = Page::new(picture, cancel)?;
    let flat = Candidate::new(&page.grey, mesh);
    let mut best = page.attempt(&flat.clone().bent(&page.grey))?;
    if !best.is_conclusive() {
        // With no lines to follow, the mesh may have bent towards the digits.
        let unbent = page.attempt(&flat)?;
        if unbent.beats(&best) {
            best = unbent;
        }
    }
    Ok(page.reading(best))
}

impl<'a> Page<'a> {
    fn new(picture: &Colour, cancel: Cancel<'a>) -> Result<Self, Cause> {
        cancel.check()?;
        Ok(Self {
            colour: Pyramid::new(picture.clone()),
            grey: Pyramid::new(picture.to_grey()),
            cancel,
        })
    }

    fn attempt(&self, candidate: &Candidate) -> Result<Attempt, Cause> {
        let (mesh, opinions) = classify(&self.colour, &candidate.mesh, self.cancel)?;
        let merit = merit(&opinions);
        let grid = if merit >= MIN_MERIT {
            rules::mended(&opinions, self.cancel)?
        } else {
            rules::as_seen(&opinions)
        };
        Ok(Attempt {
            lost: mesh.lost_cells(self.colour.bounds()),
            is_well_ruled: candidate.fit.cell_lines >= WELL_RULED,
            verdict: solver::solve(&grid),
            mesh,
            opinions,
            grid,
            merit,
        })
    }

    fn reading(&self, attempt: Attempt) -> Reading {
        let Attempt {
            mesh,
            opinions,
            grid,
            verdict,
            lost,
            ..
        } = attempt;
        let entries = entries(&self.colour, &mesh, &opinions, &grid);
        let doubts = rules::doubts(&opinions, &grid, &verdict);
        Reading {
            grid,
            entries,
            doubtful: doubts | lost | wrong_entries(&grid, entries),
            verdict,
            corners: mesh.outline().0.map(|at| [at.x as f32, at.y as f32]),
            straightened: Picture(cut::straightened(&self.colour, &mesh)),
        }
    }
}

fn merit(opinions: &[Opinion]) -> f32 {
    /// A misread digit clashes with up to three that are right, so a clash costs less than a digit.
    const CLASH_MERIT: f32 = -0.5;

    let clashes = rules::as_seen(opinions).clashes();
    let of_cell = |(cell, opinion): (Cell, &Opinion)| {
        if clashes.contains(cell) {
            CLASH_MERIT
        } else {
            f32::from(opinion.is_clear_digit()) - opinion.turned()
        }
    };
    Cell::all().zip(opinions).map(of_cell).sum()
}

/// The entries that differ from the solution of the clues: mistakes, or misreadings.
fn wrong_entries(grid: &Grid, entries: CellSet) -> CellSet {
    let Verdict::Unique(solution) = solver::solve(&without(grid, entries)) else {
        return CellSet::EMPTY;
    };
    let is_wrong = |&cell: &Cell| grid.get(cell) != solution.get(cell);
    entries.iter().filter(is_wrong).collect()
}
