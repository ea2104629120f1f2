//! The figures in `docs/performance.md`.
//!
//!     cargo build --release
//!     cargo run --release --example bench -- --help

mod design;
#[cfg(feature = "export")]
mod export;
#[cfg(feature = "gui")]
mod library;
mod logic;
mod peers;
#[cfg(feature = "scan")]
mod pictures;
mod process;
mod proofs;
mod reading;
mod search;
mod sets;
mod variants;
#[cfg(feature = "gui")]
mod window;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::Parser;

/// The program's own.
#[cfg(all(feature = "gui", target_os = "linux"))]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

type Outcome = Result<(), Box<dyn std::error::Error>>;

#[derive(Parser)]
enum Bench {
    /// Time the whole `ninefold solve` process against other solvers
    Peers(peers::Arguments),
    /// Time `ninefold solve` on more threads, and on ten times the input
    Scaling { files: Vec<PathBuf> },
    /// Time `ninefold generate` against a command, with `{}` for how many puzzles to print
    Generate { peer: String },
    /// Time `ninefold rate` against a command, with `{}` for the file
    Rate { peer: String },
    /// Time each back end, and the slowest board, inside this process
    Backends { files: Vec<PathBuf> },
    /// Time the whole `ninefold solve` process on files of other sizes and rules
    Variants {
        files: Vec<PathBuf>,
        /// A command, with `{}` for the file, that prints a line a puzzle, ending in its milliseconds
        #[arg(long)]
        peer: Vec<String>,
    },
    /// Time new puzzles of other sizes and rules, at every level
    Families {
        /// How many of each
        #[arg(long, default_value = "9")]
        count: std::num::NonZeroU64,
    },
    /// Time the reading of a file's puzzles, repeated to a million, in each form
    Reading {
        file: PathBuf,
        /// Another build of `ninefold`, to take turns with
        #[arg(long)]
        beside: Option<PathBuf>,
    },
    /// Time stepping, seeking and pausing
    Search,
    /// Time hints, the typo finder and new games, with hints taken from a file of puzzles
    Logic { bank: PathBuf },
    /// Time hints and whole explanations, on a file of puzzles of any size and rules
    Explain { file: PathBuf },
    /// Time the true candidates of a file's puzzles, each with one clue or rule removed
    Candidates { file: PathBuf },
    /// Time the filling of the patterns of a file's puzzles
    Patterns { file: PathBuf },
    /// Measure proofs and ratings beyond the ladder, on the corpus in a folder
    Proofs {
        corpus: PathBuf,
        /// How many puzzles to take from each set, evenly spaced
        #[arg(long, default_value = "30")]
        sample: std::num::NonZeroUsize,
    },
    /// Measure the reading of the pictures in the corpus in a folder
    #[cfg(feature = "scan")]
    Pictures { corpus: PathBuf },
    /// Time a booklet and a GIF, and measure their files
    #[cfg(feature = "export")]
    Export,
    /// Time the window's own work in a frame
    #[cfg(feature = "gui")]
    Window,
    /// Measure the autosave, and a library of ten thousand games
    #[cfg(feature = "gui")]
    Library,
    #[cfg(feature = "gui")]
    #[command(hide = true)]
    LibraryMemory { folder: PathBuf },
}

fn main() -> Outcome {
    match Bench::parse() {
        Bench::Peers(arguments) => peers::solve(&arguments),
        Bench::Scaling { files } => files.iter().try_for_each(|file| peers::scaling(file)),
        Bench::Generate { peer } => peers::generate(&peer),
        Bench::Rate { peer } => peers::rate(&peer),
        Bench::Backends { files } => files.iter().try_for_each(|file| peers::backends(file)),
        Bench::Variants { files, peer } => files
            .iter()
            .try_for_each(|file| variants::solve(file, &peer)),
        Bench::Families { count } => variants::generate(count.get()),
        Bench::Reading { file, beside } => reading::run(&file, beside.as_deref()),
        Bench::Search => search::run(),
        Bench::Logic { bank } => logic::run(&bank),
        Bench::Explain { file } => logic::explain(&file),
        Bench::Candidates { file } => design::candidates(&file),
        Bench::Patterns { file } => design::patterns(&file),
        Bench::Proofs { corpus, sample } => proofs::run(&corpus, sample.get()),
        #[cfg(feature = "scan")]
        Bench::Pictures { corpus } => pictures::run(&corpus),
        #[cfg(feature = "export")]
        Bench::Export => export::run(),
        #[cfg(feature = "gui")]
        Bench::Window => window::run(),
        #[cfg(feature = "gui")]
        Bench::Library => library::run(),
        #[cfg(feature = "gui")]
        Bench::LibraryMemory { folder } => library::memory(&folder),
    }
}

/// The wall-clock time of `work`, whose result the optimiser may not discard.
fn time<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    std::hint::black_box(work());
    start.elapsed()
}

fn percentile(times: &[Duration], percent: usize) -> Duration {
    let mut sorted = times.to_vec();
    sorted.sort();
    sorted[(sorted.len() - 1) * percent / 100]
}

/// The median, the 99th percentile and the worst of some times, in words.
fn spread(times: &[Duration]) -> String {
    let [median, high, worst] = [50, 99, 100].map(|percent| percentile(times, percent));
    format!(
        "median {median:.2?}, 99th percentile {high:.2?}, worst {worst:.2?}, of {}",
        times.len()
    )
}

/// The median time of each contender.
fn interleaved(
    rounds: usize,
    contenders: usize,
    run: impl FnMut(usize) -> Duration,
) -> Vec<Duration> {
    let times = in_turns(rounds, contenders, run);
    times.iter().map(|times| percentile(times, 50)).collect()
}

/// The best time of each contender. A busy host only ever adds time, so this varies least.
fn best_of(rounds: usize, contenders: usize, run: impl FnMut(usize) -> Duration) -> Vec<Duration> {
    let times = in_turns(rounds, contenders, run);
    times.iter().map(|times| percentile(times, 0)).collect()
}

/// Each contender's times. They take turns, so that a busy spell slows them all alike.
fn in_turns(
    rounds: usize,
    contenders: usize,
    mut run: impl FnMut(usize) -> Duration,
) -> Vec<Vec<Duration>> {
    let mut times = vec![Vec::new(); contenders];
    for _ in 0..rounds {
        for (contender, times) in times.iter_mut().enumerate() {
            times.push(run(contender));
        }
    }
    times
}
