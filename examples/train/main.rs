//! Trains the digit classifier on cells that it draws itself. `docs/pictures.md` lists the fonts.
//!
//!     cargo run --release --no-default-features --features scan --example train -- src/scan/weights.bin

mod canvas;
mod cell;
mod fonts;
mod handwriting;
mod learning;

use std::path::{Path, PathBuf};

use clap::Parser;
use ninefold::scan::patch::SIDE;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;

use cell::Sample;
use fonts::Fonts;
use learning::{AdamW, Tally};

type Random = ChaCha8Rng;
type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

/// A batch is cut into shards of a fixed size, so that the number of cores cannot change the sums.
const SHARDS: u64 = 2;
const SHARD_SAMPLES: u64 = 32;
const REPORTS: u64 = 20;

#[derive(Parser)]
struct Arguments {
    /// Where to write the weights
    output: PathBuf,
    /// The folder that Debian's font packages install to
    #[arg(long, default_value = "/usr/share/fonts")]
    fonts: PathBuf,
    /// How many cells to learn from. Each is drawn afresh
    #[arg(long, default_value_t = 2_000_000)]
    samples: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Write a PNG of some cells to OUTPUT, and do not train
    #[arg(long)]
    preview: bool,
}

fn main() -> Outcome {
    let arguments = Arguments::parse();
    let fonts = Fonts::load(&arguments.fonts)?;
    let stream = |number| {
        let mut random = Random::seed_from_u64(arguments.seed);
        random.set_stream(number);
        random
    };
    if arguments.preview {
        return preview(&fonts, &mut stream(0), &arguments.output);
    }

    let steps = arguments.samples / (SHARDS * SHARD_SAMPLES);
    let mut network = learning::initial_network(&mut stream(0));
    let mut optimiser = AdamW::new(&network, steps);
    let mut tally = Tally::default();
    for step in 1..=steps {
        let learn = |shard| {
            let mut random = stream(step * SHARDS + shard);
            let draw = |_| cell::draw(&fonts, &mut random);
            let samples: Vec<Sample> = (0..SHARD_SAMPLES).map(draw).collect();
            learning::gradient(&network, &samples)
        };
        let shards = (0..SHARDS).into_par_iter().map(learn);
        let (gradients, tallies): (Vec<_>, Vec<_>) = shards.unzip();
        optimiser.step(&mut network, &gradients);
        tally = tallies.into_iter().fold(tally, Tally::plus);
        if step % steps.div_ceil(REPORTS) == 0 || step == steps {
            println!("step {step} of {steps}: {}", std::mem::take(&mut tally));
        }
    }
    Ok(std::fs::write(arguments.output, network.to_bytes())?)
}

/// A sheet of cells, with a row for each class.
fn preview(fonts: &Fonts, random: &mut Random, output: &Path) -> Outcome {
    const COLUMNS: usize = 40;
    const ROWS_PER_CLASS: usize = 2;

    let rows = ninefold::scan::network::CLASSES * ROWS_PER_CLASS;
    let mut sheet = image::GrayImage::new((COLUMNS * SIDE) as u32, (rows * SIDE) as u32);
    for place in 0..rows * COLUMNS {
        let (row, column) = (place / COLUMNS, place % COLUMNS);
        let sample = std::iter::repeat_with(|| cell::draw(fonts, random))
            .find(|sample| sample.class == row / ROWS_PER_CLASS)
            .expect("the draws never end");
        for (index, ink) in sample.pixels.iter().enumerate() {
            let (x, y) = (column * SIDE + index % SIDE, row * SIDE + index / SIDE);
            let shade = (200.0 - 170.0 * ink) as u8;
            sheet.put_pixel(x as u32, y as u32, image::Luma([shade]));
        }
    }
    Ok(sheet.save(output)?)
}
