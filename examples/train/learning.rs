//! The loss, backpropagation and the optimiser.

use std::f32::consts::PI;
use std::fmt;

use ndarray::{Array2, ArrayView1, ArrayViewMut1, Axis};
use ninefold::scan::network::{self, CLASSES, HANDWRITTEN, HEIGHT, Network};
use rand::RngExt;

use crate::Random;
use crate::cell::Sample;

const PEAK_RATE: f32 = 0.002;
const WARM_UP_STEPS: f32 = 300.0;
const WEIGHT_DECAY: f32 = 0.04;
const MOMENTUM: f32 = 0.9;
const SQUARES_MOMENTUM: f32 = 0.995;
/// Keeps the divisor from zero, and the squares of a dead unit out of the slow subnormal range.
const EPSILON: f32 = 1e-12;

/// The weights of the two side losses, beside the class's cross-entropy.
const HEIGHT_WEIGHT: f32 = 2.0;
const HANDWRITTEN_WEIGHT: f32 = 0.2;

/// He's initialisation.
pub fn initial_network(random: &mut Random) -> Network {
    let mut network = Network::zeros();
    for layer in &mut network.0 {
        let bound = (6.0 / layer.shape.window() as f32).sqrt();
        let weights = &mut layer.weights;
        weights.mapv_inplace(|_| random.random_range(-bound..bound));
    }
    network
}

/// How the network did on samples that it had not yet learnt from.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    samples: u32,
    mistakes: u32,
    loss: f32,
}

impl Tally {
    pub fn plus(self, other: Self) -> Self {
        Self {
            samples: self.samples + other.samples,
            mistakes: self.mistakes + other.mistakes,
            loss: self.loss + other.loss,
        }
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let loss = self.loss / self.samples as f32;
        let percent = 100.0 * self.mistakes as f32 / self.samples as f32;
        write!(f, "loss {loss:.4}, {percent:.2}% wrong")
    }
}

/// The gradient of the summed loss, in the order of [`Network::parameters`].
pub fn gradient(network: &Network, samples: &[Sample]) -> (Vec<f32>, Tally) {
    let patches: Vec<_> = samples.iter().map(|sample| sample.pixels).collect();
    let mut activations = network::input(&patches);
    let mut inputs = Vec::new();
    for layer in &network.0 {
        let windows = layer.shape.unfold(&activations);
        let output = layer.apply(&windows);
        inputs.push((activations, windows));
        activations = output;
    }

    let mut errors = Array2::zeros(activations.dim());
    let mut tally = Tally::default();
    for (index, sample) in samples.iter().enumerate() {
        tally = tally.plus(judge(sample, activations.row(index), errors.row_mut(index)));
    }

    let mut gradient = Network::zeros();
    for (index, (input, windows)) in inputs.iter().enumerate().rev() {
        let layer = &network.0[index];
        gradient.0[index].weights.assign(&windows.t().dot(&errors));
        gradient.0[index].biases = errors.sum_axis(Axis(0));
        if index > 0 {
            errors = layer.shape.fold(&errors.dot(&layer.weights.t()));
            errors.zip_mut_with(input, |error, &active| *error *= f32::from(active > 0.0));
        }
    }
    let mut flat = Vec::new();
    gradient.parameters().for_each(|&slope| flat.push(slope));
    (flat, tally)
}

/// Writes the loss's derivative by each output.
fn judge(sample: &Sample, outputs: ArrayView1<f32>, mut errors: ArrayViewMut1<f32>) -> Tally {
    /// A lower logit counts as this one, as subnormal gradients are very slow.
    const LEAST_LOGIT: f32 = -25.0;

    let logits: [f32; CLASSES] = std::array::from_fn(|class| outputs[class]);
    let top = logits.into_iter().fold(f32::MIN, f32::max);
    let odds = logits.map(|logit| (logit - top).max(LEAST_LOGIT).exp());
    let total: f32 = odds.iter().sum();
    for class in 0..CLASSES {
        errors[class] = odds[class] / total - f32::from(class == sample.class);
    }
    if let Some(style) = sample.style {
        errors[HEIGHT] = HEIGHT_WEIGHT * (outputs[HEIGHT] - style.height.ln()).clamp(-0.3, 0.3);
        let chance = 1.0 / (1.0 + (-outputs[HANDWRITTEN].max(LEAST_LOGIT)).exp());
        errors[HANDWRITTEN] = HANDWRITTEN_WEIGHT * (chance - f32::from(style.is_handwritten));
    }
    Tally {
        samples: 1,
        mistakes: u32::from(logits[sample.class] < top),
        loss: (total / odds[sample.class]).ln(),
    }
}

/// Adam with decoupled weight decay, at a rate that warms up and then falls as a cosine.
pub struct AdamW {
    means: Vec<f32>,
    squares: Vec<f32>,
    step: i32,
    steps: f32,
}

impl AdamW {
    pub fn new(network: &Network, steps: u64) -> Self {
        let count = network.parameters().count();
        Self {
            means: vec![0.0; count],
            squares: vec![0.0; count],
            step: 0,
            steps: steps as f32,
        }
    }

    /// Moves the network down the sum of these gradients.
    pub fn step(&mut self, network: &mut Network, gradients: &[Vec<f32>]) {
        self.step += 1;
        let warmth = (self.step as f32 / WARM_UP_STEPS).min(1.0);
        let rate = PEAK_RATE * warmth * (1.0 + (PI * self.step as f32 / self.steps).cos()) / 2.0;
        let correction =
            (1.0 - SQUARES_MOMENTUM.powi(self.step)).sqrt() / (1.0 - MOMENTUM.powi(self.step));
        let parameters = network.parameters_mut().enumerate();
        parameters.for_each(|(index, parameter)| {
            let slope = gradients.iter().map(|shard| shard[index]).sum::<f32>() + EPSILON;
            let (mean, square) = (&mut self.means[index], &mut self.squares[index]);
            *mean += (1.0 - MOMENTUM) * (slope - *mean);
            *square += (1.0 - SQUARES_MOMENTUM) * (slope * slope + EPSILON - *square);
            *parameter -= rate * (correction * *mean / square.sqrt() + WEIGHT_DECAY * *parameter);
        });
    }
}
