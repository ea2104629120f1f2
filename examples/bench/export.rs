//! Exports: the time and the size of a booklet and of a GIF, and a GIF's memory against its length.

use std::io::Write;
use std::ops::ControlFlow;
use std::time::Duration;

use cpu_time::ProcessTime;
use ninefold::draw::Palette;
use ninefold::examples::INKALA_2012;
use ninefold::export::{Booklet, Error, Kind, PerPage, Puzzle, Report, Run, Style, Watch};
use ninefold::game::Sheet;
use ninefold::generate::Generator;
use ninefold::logic::Level;
use ninefold::search::{Algorithm, Search};

use crate::{Outcome, percentile};

const ROUNDS: usize = 3;
const PUZZLES: u64 = 1000;
/// Puzzles of a high level take long to make, so a booklet repeats this many.
const DISTINCT_EXTREME_PUZZLES: u64 = 25;
const STEPS: u64 = 500;
/// The command line's widths for a GIF.
const WIDTH: u32 = 480;
const WIDTH_WITH_TREE: u32 = 960;

pub fn run() -> Outcome {
    // First, as a process's peak memory never falls.
    memory()?;
    booklets()?;
    gifs()
}

fn memory() -> Outcome {
    for steps in [50, STEPS, Run::MAX_FRAMES] {
        let out = &mut std::io::sink();
        gif(Algorithm::default(), steps, false, out, &mut carry_on)?;
        // Only Linux has this file.
        let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
        if let Some(peak) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
            println!("Peak memory after a GIF of {steps} steps: {}", peak.trim());
        }
    }
    Ok(())
}

fn booklets() -> Outcome {
    let any = Generator::new(1);
    let sets = [
        ("any level", any, PUZZLES),
        (
            "extreme",
            any.level(Level::Extreme),
            DISTINCT_EXTREME_PUZZLES,
        ),
    ];
    for (name, generator, distinct) in sets {
        let clues: Vec<_> = (0..distinct).map(|index| generator.puzzle(index)).collect();
        let puzzle = |(number, clues)| Puzzle {
            number,
            title: String::new(),
            sheet: Sheet::of(clues),
        };
        let puzzles: Vec<_> = (1..=PUZZLES)
            .zip(clues.iter().cycle())
            .map(puzzle)
            .collect();
        for per_page in [PerPage::One, PerPage::Six] {
            let booklet = Booklet {
                puzzles: puzzles.clone(),
                per_page,
                solutions: true,
                ..Booklet::default()
            };
            let name = format!(
                "{PUZZLES} puzzles, {name}, {} a page, with solutions",
                per_page.name()
            );
            measure(&name, |out, watch| booklet.write(out, watch))?;
        }
    }
    Ok(())
}

fn gifs() -> Outcome {
    // Each of the others takes more than 500 steps on this puzzle.
    let searches = Algorithm::ALL.iter().filter(|it| !it.reasons());
    let plain = searches.map(|&algorithm| (algorithm, false));
    for (algorithm, tree) in plain.chain([(Algorithm::default(), true)]) {
        let beside = if tree { ", with the tree" } else { "" };
        let name = format!("GIF of {}{beside}", algorithm.name());
        measure(&name, |out, watch| gif(algorithm, STEPS, tree, out, watch))?;
    }
    Ok(())
}

fn gif(
    algorithm: Algorithm,
    steps: u64,
    tree: bool,
    out: &mut dyn Write,
    watch: Watch,
) -> Result<Report, Error> {
    let run = Run {
        title: INKALA_2012.title.into(),
        search: Search::new(algorithm, INKALA_2012.clues()),
        steps: 1..=steps,
        tree: tree.then_some(ninefold::export::Tree::Path),
        frame_time: Run::FRAME_TIME,
    };
    let style = Style {
        width: if tree { WIDTH_WITH_TREE } else { WIDTH },
        palette: Palette::LIGHT,
    };
    run.write(Kind::Gif, &style, out, watch)
}

/// Prints a job's median processor time, over all threads, and the size of what it writes.
fn measure(name: &str, job: impl Fn(&mut dyn Write, Watch) -> Result<Report, Error>) -> Outcome {
    let mut times: Vec<Duration> = Vec::new();
    let mut bytes = Vec::new();
    let mut pages = 0;
    for _ in 0..ROUNDS {
        bytes.clear();
        let start = ProcessTime::now();
        pages = job(&mut bytes, &mut carry_on)?.pages;
        times.push(start.elapsed());
    }
    let (time, megabytes) = (percentile(&times, 50), bytes.len() as f64 / 1e6);
    println!("{name}: {time:.2?}, {megabytes:.2} MB, {pages} pages or frames");
    Ok(())
}

fn carry_on(_: f32) -> ControlFlow<()> {
    ControlFlow::Continue(())
}
