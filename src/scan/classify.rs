//! Shows a grid's cells to the classifier, upright and at a size that it knows.

use super::cut;
use super::error::{Cancel, Cause};
use super::mesh::Mesh;
use super::network::Network;
use super::opinion::Opinion;
use super::patch::{self, Pixels};
use super::raster::Pyramid;
use super::statistics::median;
use crate::board::Digit;

/// A grid is upright as it lies if fewer than this share of its digits look turned.
const MAX_TURNED_SHARE: f32 = 0.04;
/// Digits lower than this, in cells, are zoomed up to it, or they would pass for pencil marks.
const LEAST_HEIGHT: f32 = 0.42;
const MAX_ZOOM: f32 = 1.7;
/// The zoom of a second look, if the first finds few digits or digits lower than [`SMALL`].
const CLOSER: f32 = 1.45;
const SMALL: f32 = 0.35;
const FEW_DIGITS: usize = 15;
/// The grid is seen at these further zooms, and the opinions are averaged.
const VIEWS: [f32; 2] = [0.96, 1.12];
/// A grid with so many digits, so many of them handwritten, was filled in by hand to the end.
const NEARLY_FULL: usize = 75;
const MANY_HANDWRITTEN: usize = 20;
/// How many nats less likely a blank is in such a grid.
const FULL_GRID_PRIOR: f32 = 5.0;
/// A digit and a blank that are within this many nats are hard to tell apart.
const HOVERING: f32 = 4.0;
const MANY_FIVES: usize = 4;

/// The mesh, turned upright, and an opinion of each of its cells in reading order.
pub fn classify(
    colour: &Pyramid<3>,
    mesh: &Mesh,
    cancel: Cancel,
) -> Result<(Mesh, Vec<Opinion>), Cause> {
    let mut glance = Glance::take(colour, mesh, 1.0, cancel)?;
    if glance.digits < FEW_DIGITS || glance.height < SMALL {
        let closer = Glance::take(colour, mesh, CLOSER, cancel)?;
        if closer.digits >= glance.digits {
            glance = closer;
        }
    }
    let mesh = (0..glance.quarters).fold(mesh.clone(), |mesh, _| mesh.turned());

    let mut views = Vec::new();
    for view in VIEWS {
        cancel.check()?;
        let zoom = view * glance.zoom();
        views.push(opinions(&cut::patches(colour, &mesh, zoom.into()), zoom));
    }
    let of_cell = |index| Opinion::mean(&Vec::from_iter(views.iter().map(|view| view[index])));
    let mut opinions: Vec<Opinion> = (0..81).map(of_cell).collect();
    weigh_together(&mut opinions);
    Ok((mesh, opinions))
}

/// A first look at a grid, from the side that shows the most upright digits.
#[derive(Default)]
struct Glance {
    /// How many quarter turns clockwise set it upright.
    quarters: usize,
    /// How many digits are clear.
    digits: usize,
    /// Their median height, in cells.
    height: f32,
}

impl Glance {
    fn take(colour: &Pyramid<3>, mesh: &Mesh, zoom: f32, cancel: Cancel) -> Result<Self, Cause> {
        let mut patches = cut::patches(colour, mesh, zoom.into());
        let (mut best, mut best_lead) = (Self::default(), f32::MIN);
        for quarters in 0..4 {
            cancel.check()?;
            let opinions = opinions(&patches, zoom);
            let turned: f32 = opinions.iter().map(Opinion::turned).sum();
            let digits = opinions.iter().filter(|one| one.is_clear_digit()).count();
            let lead = digits as f32 - turned;
            if lead > best_lead {
                best_lead = lead;
                best = Self {
                    quarters,
                    digits,
                    height: usual_height(&opinions),
                };
            }
            let shows_nothing = digits == 0 && turned < 1.0;
            if turned < MAX_TURNED_SHARE * digits as f32 || shows_nothing {
                break;
            }
            patches = patches.iter().map(patch::turned).collect();
        }
        Ok(best)
    }

    fn zoom(&self) -> f32 {
        match self.digits {
            0 => 1.0,
            _ => (LEAST_HEIGHT / self.height).clamp(1.0, MAX_ZOOM),
        }
    }
}

fn opinions(patches: &[Pixels], zoom: f32) -> Vec<Opinion> {
    // A row of the grid at a time stays in the processor's cache.
    let mut opinions = Vec::new();
    for row in patches.chunks(9) {
        let outputs = Network::trained().run(row);
        opinions.extend(
            outputs
                .rows()
                .into_iter()
                .map(|one| Opinion::new(one, zoom)),
        );
    }
    opinions
}

/// Adds what the network cannot know from one cell: the size of the others, and how many are full.
fn weigh_together(opinions: &mut [Opinion]) {
    let height = usual_height(opinions);
    let filled = opinions.iter().filter(|one| one.best().is_some()).count();
    let handwritten = opinions.iter().filter(|one| one.is_handwritten()).count();
    pass_over_centre_marks(opinions);
    for opinion in opinions {
        if filled >= NEARLY_FULL && handwritten >= MANY_HANDWRITTEN {
            opinion.expect_digit(FULL_GRID_PRIOR);
        } else if height > 0.0 {
            opinion.weigh_height(height);
        }
    }
}

/// Pencil marks that are laid out as on a keypad put the 5 where a digit would be. So if it is 5s
/// above all that hover between a digit and a blank, they are marks.
fn pass_over_centre_marks(opinions: &mut [Opinion]) {
    let is_five = |opinion: &Opinion| opinion.hovers(HOVERING) == Digit::new(5);
    let fives = opinions.iter().filter(|one| is_five(one)).count();
    let hovering = opinions.iter().filter_map(|one| one.hovers(HOVERING));
    if fives >= MANY_FIVES && fives > 2 * (hovering.count() - fives) {
        for opinion in opinions.iter_mut().filter(|one| is_five(one)) {
            opinion.expect_digit(-HOVERING);
        }
    }
}

/// The median height of the clear digits, or zero if there are none.
fn usual_height(opinions: &[Opinion]) -> f32 {
    let digits = opinions.iter().filter(|one| one.is_clear_digit());
    median(digits.map(|one| one.height))
}
