//! What the classifier makes of one cell.

use std::array::from_fn;

use ndarray::ArrayView1;

use super::network::{BLANK, CLASSES, HANDWRITTEN, HEIGHT, TURNED};
use super::patch::SPAN;
use super::statistics::mean;
use crate::board::{Digit, Grid};

/// A digit with at least this chance is clear.
const CLEAR: f32 = 0.9;
/// Print is a pencil mark below this share of the height of the grid's digits.
const MARK_SHARE: f32 = 0.7;
/// How fast that belief grows, in nats, as the share falls.
const MARK_SLOPE: f32 = 55.0;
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
    pub fn new(outputs: ArrayView1<f32>, zoom: f32) -> Self {
        Self {
            logits: from_fn(|class| outputs[class]),
            height: outputs[HEIGHT].exp() * SPAN / zoom,
            handwritten: outputs[HANDWRITTEN],
        }
    }

    pub fn mean(opinions: &[Self]) -> Self {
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
        Grid::SIZE.digit(class as u8)
    }

    /// How much less likely some content is than the likeliest, in nats.
    pub fn cost(&self, content: Option<Digit>) -> f32 {
        let cost = self.logits[class_of(self.best())] - self.logits[class_of(content)];
        if self.is_handwritten() {
            cost / HANDWRITING_TEMPERATURE
        } else {
            cost
        }
    }

    pub fn is_clear_digit(&self) -> bool {
        let best = self.best();
        best.is_some() && self.chance(class_of(best)) >= CLEAR
    }

    pub fn is_handwritten(&self) -> bool {
        self.best().is_some() && self.handwritten > 0.0
    }

    /// The chance that the likeliest content is wrong.
    pub fn hesitation(&self) -> f32 {
        1.0 - self.chance(class_of(self.best()))
    }

    /// Makes a blank less likely by so many nats.
    pub fn expect_digit(&mut self, nats: f32) {
        self.logits[BLANK] -= nats;
    }

    /// The digit that is within so many nats of a blank, where the two are the likeliest.
    pub fn hovers(&self, nats: f32) -> Option<Digit> {
        let is_near = |content| self.cost(content) < nats;
        let digit = Grid::DIGITS
            .iter()
            .min_by(|&a, &b| self.cost(Some(a)).total_cmp(&self.cost(Some(b))));
        digit.filter(|_| is_near(None) && is_near(digit))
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
    pub fn weigh_height(&mut self, usual_height: f32) {
        let shortfall = MARK_SHARE - self.height / usual_height;
        let best = self.best();
        if best.is_some() && !self.is_handwritten() {
            let as_mark = self.logits[class_of(best)] + MARK_SLOPE * shortfall;
            self.logits[BLANK] = self.logits[BLANK].max(as_mark);
        }
    }
}

fn class_of(content: Option<Digit>) -> usize {
    content.map_or(BLANK, |digit| digit.get().into())
}
