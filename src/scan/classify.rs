//! What the classifier makes of a grid's cells, once they are upright and at the size that it knows.

use std::array::from_fn;

use ndarray::ArrayView1;

use super::cut;
use super::error::{Cancel, Cause};
use super::mesh::Mesh;
use super::network::{BLANK, CLASSES, HANDWRITTEN, HEIGHT, Network, TURNED};
use super::patch::{self, Pixels, SPAN};
use super::raster::Pyramid;
use super::statistics::{mean, median};
use crate::board::Digit;

/// A class that costs less than this, in nats, is clear: its chance is over 90%.
const CLEAR: f32 = 0.1;
/// A grid is upright as it lies if fewer than this share of its digits look turned.
const MAX_TURNED_SHARE: f32 = 0.04;
/// The height of a digit, in cells, that smaller ones are zoomed towards.
const USUAL_HEIGHT: f32 = 0.48;
const MAX_ZOOM: f32 = 1.5;
/// The grid is seen at these zooms, and the opinions are averaged.
const VIEWS: [f32; 2] = [0.96, 1.12];
/// Print is a pencil mark below this share of the height of the grid's digits.
const MARK_SHARE: f32 = 0.62;
/// How many nats a digit loses as it shrinks by its grid's whole height below that.
const MARK_SLOPE: f32 = 100.0;
/// The classifier learnt from imitations of handwriting, and is surer of the real thing than it
/// should be by this factor.
const HANDWRITING_TEMPERATURE: f32 = 2.0;

/// The classifier's opinion of one cell.
#[derive(Clone, Copy, Debug)]
pub struct Opinion {
    logits: [f32; CLASSES],
    /// The digit's height, in cells.
    pub height: f32,
    /// The logit of the digit's being handwritten.
    pub handwritten: f32,
}

impl Opinion {
    fn new(outputs: ArrayView1<f32>, zoom: f32) -> Self {
        Self {
            logits: from_fn(|class| outputs[class]),
            height: outputs[HEIGHT].exp() * SPAN / zoom,
            handwritten: outputs[HANDWRITTEN],
        }
    }

    fn mean(opinions: &[Self]) -> Self {
        Self {
            logits: from_fn(|class| mean(opinions.iter().map(|one| one.logits[class]))),
            height: mean(opinions.iter().map(|one| one.height)),
            handwritten: mean(opinions.iter().map(|one| one.handwritten)),
        }
    }

    /// The likeliest content.
    pub fn best(&self) -> Option<Digit> {
        let by_logit = |&a: &usize, &b: &usize| self.logits[a].total_cmp(&self.logits[b]);
        let class = (BLANK..TURNED).max_by(by_logit).unwrap_or(BLANK);
        Digit::new(class as u8)
    }

    /// How much less likely some content is than the likeliest, in nats.
    pub fn cost(&self, content: Option<Digit>) -> f32 {
        let best = self.best();
        let cost = self.logits[class_of(best)] - self.logits[class_of(content)];
        if best.is_some() && self.handwritten > 0.0 {
            cost / HANDWRITING_TEMPERATURE
        } else {
            cost
        }
    }

    pub fn is_clear_digit(&self) -> bool {
        let best = self.best();
        best.is_some() && -self.chance(class_of(best)).ln() < CLEAR
    }

    /// The chance that it holds something like a digit, but no upright one.
    pub fn turned(&self) -> f32 {
        self.chance(TURNED)
    }

    fn chance(&self, class: usize) -> f32 {
        let odds = self.logits.map(|logit| (logit - self.logits[class]).exp());
        1.0 / odds.iter().sum::<f32>()
    }

    /// Size means something only against the other digits, which the network does not see.
    fn weigh_height(&mut self, usual_height: f32) {
        let shortfall = MARK_SHARE - self.height / usual_height;
        let best = self.best();
        if best.is_some() && self.handwritten < 0.0 {
            let as_mark = self.logits[class_of(best)] + MARK_SLOPE * shortfall;
            self.logits[BLANK] = self.logits[BLANK].max(as_mark);
        }
    }
}

fn class_of(content: Option<Digit>) -> usize {
    content.map_or(BLANK, |digit| digit.get().into())
}

/// The mesh, turned upright, and an opinion of each of its cells in reading order.
pub fn classify(
    colour: &Pyramid<3>,
    mesh: &Mesh,
    cancel: Cancel,
) -> Result<(Mesh, Vec<Opinion>), Cause> {
    let (quarters, height) = first_look(cut::patches(colour, mesh, 1.0), cancel)?;
    let mesh = (0..quarters).fold(mesh.clone(), |mesh, _| mesh.turned());

    let mut views = Vec::new();
    for view in VIEWS {
        cancel.check()?;
        let zoom = view * (USUAL_HEIGHT / height).clamp(1.0, MAX_ZOOM);
        views.push(opinions(&cut::patches(colour, &mesh, zoom.into()), zoom));
    }
    let of_cell = |index| Opinion::mean(&Vec::from_iter(views.iter().map(|view| view[index])));
    let mut opinions: Vec<Opinion> = (0..81).map(of_cell).collect();
    let height = usual_height(&opinions);
    if height > 0.0 {
        opinions.iter_mut().for_each(|one| one.weigh_height(height));
    }
    Ok((mesh, opinions))
}

/// How many quarter turns set the digits upright, and how high they are.
fn first_look(mut patches: Vec<Pixels>, cancel: Cancel) -> Result<(usize, f32), Cause> {
    let (mut best, mut best_lead) = ((0, 0.0), f32::MIN);
    for quarters in 0..4 {
        cancel.check()?;
        let opinions = opinions(&patches, 1.0);
        let turned: f32 = opinions.iter().map(Opinion::turned).sum();
        let upright = opinions.iter().filter(|one| one.is_clear_digit()).count() as f32;
        if upright - turned > best_lead {
            best_lead = upright - turned;
            best = (quarters, usual_height(&opinions));
        }
        if turned < MAX_TURNED_SHARE * upright {
            break;
        }
        patches = patches.iter().map(patch::turned).collect();
    }
    Ok(best)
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

/// The median height of the clear digits, or zero if there are none.
fn usual_height(opinions: &[Opinion]) -> f32 {
    let digits = opinions.iter().filter(|one| one.is_clear_digit());
    median(digits.map(|one| one.height))
}
