//! Reads the places where a grid may be, and keeps the best reading or says why there is none.

use kurbo::Point;

use super::attempt::Attempt;
use super::error::{Cancel, Cause};
use super::find::{self, MIN_PITCH, Proposal};
use super::mesh::Mesh;
use super::quad::Quad;
use super::raster::{Colour, Pyramid};
use super::reading::Reading;

pub fn read(picture: &Colour, cancel: Cancel) -> Result<Reading, Cause> {
    let (colour, grey) = pyramids(picture, cancel)?;
    let mut best: Option<Attempt> = None;
    let mut misfit = None;
    for level in find::levels(&grey) {
        let survey = find::survey(&grey, level, cancel)?;
        misfit = misfit.or(survey.misfit);
        for proposal in survey.proposals {
            if best.as_ref().is_some_and(|best| is_beside(&proposal, best)) {
                continue;
            }
            let attempt = Attempt::new(&colour, &proposal, cancel)?;
            if best.as_ref().is_some_and(|best| attempt.blurs(best)) {
                continue;
            }
            if attempt.is_conclusive() {
                return Ok(attempt.into_reading(&colour));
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
    Ok(inconclusive(best, misfit)?.into_reading(&colour))
}

/// Whether a proposal is some other grid than a puzzle already found. The user would rather mend
/// the puzzle that they aimed at than be given its neighbour.
fn is_beside(proposal: &Proposal, found: &Attempt) -> bool {
    let centre = proposal.mesh.outline().centre();
    found.is_puzzle() && !found.is_cut_off() && !found.mesh.outline().contains(centre)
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
    let is_sound = outline.is_convex()
        && outline.side() >= 9.0 * MIN_PITCH
        && picture.bounds().contains(outline.centre());
    if !is_sound {
        return Err(Cause::BadCorners);
    }
    let mesh = Mesh::flat(&outline).ok_or(Cause::BadCorners)?;

    let (colour, grey) = pyramids(picture, cancel)?;
    let proposal = Proposal::new(&grey, mesh, 0).refined(&grey);
    Ok(Attempt::new(&colour, &proposal, cancel)?.into_reading(&colour))
}

fn pyramids(picture: &Colour, cancel: Cancel) -> Result<(Pyramid<3>, Pyramid<1>), Cause> {
    cancel.check()?;
    Ok((
        Pyramid::new(picture.clone()),
        Pyramid::new(picture.to_grey()),
    ))
}
