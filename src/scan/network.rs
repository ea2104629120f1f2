//! The classifier: a small convolutional network. `examples/train` makes its weights.
//!
//! Activations are matrices with a row for each pixel of each patch, and a column for each channel.
//! A convolution is then one matrix product, after [`Shape::unfold`] has laid out its windows.

use std::ops::Range;
use std::sync::LazyLock;

use ndarray::{Array1, Array2};

use super::patch::{self, Pixels};

/// The class of a cell with no full-size digit. Classes 1 to 9 are the digits.
pub const BLANK: usize = 0;
/// The class of a digit that lies on its side or upside down.
pub const TURNED: usize = 10;
/// How many of the outputs are the logits of classes.
pub const CLASSES: usize = 11;
/// The output that is the logarithm of the digit's height, as a share of the patch.
pub const HEIGHT: usize = 11;
/// The output that is the logit of the digit's being handwritten.
pub const HANDWRITTEN: usize = 12;
/// How many outputs there are for each patch.
pub const OUTPUTS: usize = 13;

/// The layers. All but the last are followed by a ReLU, and the last two are dense in effect.
pub const SHAPES: [Shape; 7] = [
    Shape::new(patch::SIDE, 5, 2, 1, 16),
    Shape::new(16, 3, 2, 16, 32),
    Shape::new(8, 3, 1, 32, 48),
    Shape::new(8, 3, 2, 48, 64),
    Shape::new(4, 3, 2, 64, 96),
    Shape::new(2, 2, 2, 96, 128),
    Shape::new(1, 1, 1, 128, OUTPUTS),
];

/// Weights are stored as 16-bit fixed point, with this many steps to one.
const FIXED_POINT_ONE: f32 = 4096.0;

/// The geometry of a convolution over a square, padded with zeros.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    side: usize,
    kernel: usize,
    stride: usize,
    /// The channels that come in.
    pub inputs: usize,
    /// The channels that go out.
    pub outputs: usize,
}

impl Shape {
    const fn new(side: usize, kernel: usize, stride: usize, inputs: usize, outputs: usize) -> Self {
        Self {
            side,
            kernel,
            stride,
            inputs,
            outputs,
        }
    }

    /// How many values one window of the kernel covers.
    pub fn window(&self) -> usize {
        self.kernel * self.kernel * self.inputs
    }

    /// The input's windows, one a row (im2col).
    pub fn unfold(&self, input: &Array2<f32>) -> Array2<f32> {
        let rows = input.nrows() / self.stride.pow(2);
        let mut windows = Array2::zeros((rows, self.window()));
        let source = input.as_slice().expect("it is in row order");
        let target = windows.as_slice_mut().expect("it is new");
        self.each_run(rows, |in_windows, in_input| {
            target[in_windows].copy_from_slice(&source[in_input]);
        });
        windows
    }

    /// The transpose of [`unfold`](Self::unfold): adds each window back where it came from.
    pub fn fold(&self, windows: &Array2<f32>) -> Array2<f32> {
        let mut input = Array2::zeros((windows.nrows() * self.stride.pow(2), self.inputs));
        let source = windows.as_slice().expect("it is in row order");
        let target = input.as_slice_mut().expect("it is new");
        self.each_run(windows.nrows(), |in_windows, in_input| {
            for (sum, value) in target[in_input].iter_mut().zip(&source[in_windows]) {
                *sum += value;
            }
        });
        input
    }

    /// Visits each row of each window, without its padding, as its place in both matrices.
    fn each_run(&self, windows: usize, mut visit: impl FnMut(Range<usize>, Range<usize>)) {
        let across = self.side / self.stride;
        let padding = (self.kernel - 1) / 2;
        // The steps of the kernel that fall inside the input.
        let inside = |start: usize| {
            padding.saturating_sub(start)..self.kernel.min(self.side + padding - start)
        };
        for window in 0..windows {
            let patch = window / (across * across);
            let top = window / across % across * self.stride;
            let left = window % across * self.stride;
            let columns = inside(left);
            let length = columns.len() * self.inputs;
            for row in inside(top) {
                let step = (window * self.kernel + row) * self.kernel + columns.start;
                let y = patch * self.side + top + row - padding;
                let pixel = y * self.side + left + columns.start - padding;
                let (to, from) = (step * self.inputs, pixel * self.inputs);
                visit(to..to + length, from..from + length);
            }
        }
    }
}

/// One convolution.
#[derive(Clone, Debug)]
pub struct Layer {
    /// Its geometry.
    pub shape: Shape,
    /// A row for each value of a window, and a column for each output channel.
    pub weights: Array2<f32>,
    /// One for each output channel.
    pub biases: Array1<f32>,
}

impl Layer {
    /// The layer's output for unfolded windows.
    pub fn apply(&self, windows: &Array2<f32>) -> Array2<f32> {
        let is_last = self.shape.outputs == OUTPUTS;
        let floor = if is_last { f32::NEG_INFINITY } else { 0.0 };
        let mut output = windows.dot(&self.weights);
        // The rows are short, so ndarray's broadcasting would spend its time on setting each one up.
        let biases = self.biases.as_slice().expect("it is in order");
        let values = output.as_slice_mut().expect("it is in row order");
        for row in values.chunks_exact_mut(biases.len()) {
            for (value, bias) in row.iter_mut().zip(biases) {
                *value = (*value + bias).max(floor);
            }
        }
        output
    }
}

/// The layers, in order.
#[derive(Clone, Debug)]
pub struct Network(pub [Layer; SHAPES.len()]);

impl Network {
    /// The network that ships in the program.
    pub fn trained() -> &'static Self {
        static TRAINED: LazyLock<Network> = LazyLock::new(|| {
            let (pairs, _) = include_bytes!("weights.bin").as_chunks();
            let mut stored = pairs.iter().map(|&pair| i16::from_le_bytes(pair));
            let mut network = Network::zeros();
            for parameter in network.parameters_mut() {
                let steps = stored.next().expect("the weights fit the shapes");
                *parameter = f32::from(steps) / FIXED_POINT_ONE;
            }
            network
        });
        &TRAINED
    }

    /// A network whose parameters are all zero.
    pub fn zeros() -> Self {
        Self(SHAPES.map(|shape| Layer {
            shape,
            weights: Array2::zeros((shape.window(), shape.outputs)),
            biases: Array1::zeros(shape.outputs),
        }))
    }

    /// Every weight and bias, in the order of the file.
    pub fn parameters(&self) -> impl Iterator<Item = &f32> {
        let layers = self.0.iter();
        layers.flat_map(|layer| layer.weights.iter().chain(&layer.biases))
    }

    /// [`parameters`](Self::parameters), to change.
    pub fn parameters_mut(&mut self) -> impl Iterator<Item = &mut f32> {
        let layers = self.0.iter_mut();
        layers.flat_map(|layer| layer.weights.iter_mut().chain(&mut layer.biases))
    }

    /// The contents of `weights.bin`.
    pub fn to_bytes(&self) -> Vec<u8> {
        let steps = |parameter: &f32| (parameter * FIXED_POINT_ONE).round() as i16;
        let stored = self.parameters().map(steps);
        stored.flat_map(i16::to_le_bytes).collect()
    }

    /// A row of [`OUTPUTS`] for each patch.
    pub fn run(&self, patches: &[Pixels]) -> Array2<f32> {
        let layers = self.0.iter();
        layers.fold(input(patches), |activations, layer| {
            layer.apply(&layer.shape.unfold(&activations))
        })
    }
}

/// Patches as the first layer's input.
pub fn input(patches: &[Pixels]) -> Array2<f32> {
    Array1::from(patches.as_flattened().to_vec()).insert_axis(ndarray::Axis(1))
}
