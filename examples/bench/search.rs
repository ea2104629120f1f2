//! Watchable searches: what stepping, rewinding and pausing cost.

use std::io::{BufWriter, Seek, Write};
use std::sync::Arc;
use std::time::{Duration, Instant};

use ninefold::Grid;
use ninefold::examples::{self, ANTI_BRUTE_FORCE};
use ninefold::search::{Algorithm, Search, Step, Timeline, Trace};
use ninefold::worker::{Run, Speed, Wake};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{Outcome, interleaved, spread, time};

/// Sparse, with no clash and no solution: backtracking runs on it for hours. From Peter Norvig.
const ENDLESS: &str =
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";

const ROUNDS: usize = 5;
const SEEKS: usize = 1000;
const TRACE_STEPS: u64 = 10_000_000;
/// How often a window at 60 Hz polls its run.
const FRAME: Duration = Duration::from_millis(16);

pub fn run() -> Outcome {
    let endless = ENDLESS.parse()?;
    let mut random = ChaCha8Rng::seed_from_u64(1);
    // This comes first, so that the peak of memory is its own.
    long_trace(&mut random)?;
    stepping();
    for &algorithm in Algorithm::ALL {
        seeking(algorithm, &mut random)?;
    }
    timeline_memory(&endless);
    for &algorithm in Algorithm::ALL {
        // An algorithm that never backtracks would not run for long on the endless puzzle.
        let clues = if algorithm.reasons() {
            examples::INKALA_2012.clues()
        } else {
            endless
        };
        pausing(algorithm, &clues, &mut random);
    }
    for &algorithm in Algorithm::ALL {
        pausing_on_variants(algorithm, &mut random);
    }
    Ok(())
}

fn stepping() {
    let clues = ANTI_BRUTE_FORCE.clues();
    let backtrack = || Search::new(Algorithm::default(), clues);
    let contenders: [&dyn Fn(); 3] = [
        &|| assert_eq!(recursive(clues.to_rows()), 69_175_316),
        &|| backtrack().advance(u64::MAX),
        &|| settle(&mut play(backtrack(), Speed::FULL), FRAME),
    ];
    let times = interleaved(ROUNDS, contenders.len(), |index| time(contenders[index]));
    println!(
        "Against brute force: plain recursion {:.2?}, steppable {:.2?}, at full speed on the worker {:.2?}",
        times[0], times[1], times[2]
    );
}

/// Seeks at random in the algorithm's longest run on a bundled puzzle.
fn seeking(algorithm: Algorithm, random: &mut ChaCha8Rng) -> Outcome {
    let finished = |example: &examples::Example| {
        let mut timeline = Timeline::new(Search::new(algorithm, example.clues()));
        timeline.seek(u64::MAX);
        timeline
    };
    let mut timeline = examples::ALL
        .iter()
        .map(finished)
        .max_by_key(Timeline::reached)
        .ok_or("no examples")?;
    seek_at_random(&mut timeline, random);
    Ok(())
}

fn seek_at_random(timeline: &mut Timeline, random: &mut ChaCha8Rng) {
    let steps = timeline.reached();
    let times: Vec<_> = (0..SEEKS)
        .map(|_| time(|| timeline.seek(random.random_range(0..=steps))))
        .collect();
    let name = timeline.search().algorithm().name();
    println!("Seeking in {steps} steps of {name}: {}", spread(&times));
}

/// Reads a long trace from a file, and seeks in it. Every step has a caption of its own, which is the
/// worst case for memory.
fn long_trace(random: &mut ChaCha8Rng) -> Outcome {
    let clues = ANTI_BRUTE_FORCE.clues();
    let mut search = Search::new(Algorithm::default(), clues);
    let mut out = BufWriter::new(tempfile::tempfile()?);
    writeln!(out, "{} {clues}", Trace::SIGNATURE)?;
    for number in 1..=TRACE_STEPS {
        let (cell, digit) = match search.step() {
            Some(Step::Placed(placement)) => (placement.cell, placement.digit.get()),
            Some(Step::TookBack(placement)) => (placement.cell, 0),
            _ => return Err("the search is too short".into()),
        };
        writeln!(
            out,
            "{} {} {digit} # step {number}",
            cell.row() + 1,
            cell.column() + 1
        )?;
    }
    let mut file = out.into_inner()?;
    file.rewind()?;

    let start = Instant::now();
    let trace = Trace::read(file)?;
    println!(
        "Reading a trace of {} steps: {:.2?}",
        trace.steps(),
        start.elapsed()
    );
    let mut timeline = Timeline::new(Search::replay(trace.into()));
    println!(
        "Replaying it to the end: {:.2?}",
        time(|| timeline.seek(u64::MAX))
    );
    seek_at_random(&mut timeline, random);
    // Only Linux has this file.
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    if let Some(peak) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
        println!("Peak memory with that trace: {}", peak.trim());
    }
    Ok(())
}

fn timeline_memory(endless: &Grid) {
    let mut timeline = Timeline::new(Search::new(Algorithm::default(), endless));
    timeline.seek(1_000_000_000);
    let steps = timeline.reached();
    let megabytes = timeline.bytes() as f64 / 1e6;
    println!("After {steps} steps the timeline holds {megabytes:.1} MB");
}

/// At each speed, plays for a moment and times how long a pause takes to settle.
fn pausing(algorithm: Algorithm, clues: &Grid, random: &mut ChaCha8Rng) {
    let notches = Speed::SLOWEST.notch()..=Speed::FULL.notch();
    let pause = |notch| time_to_pause(Search::new(algorithm, clues), Speed::from(notch), random);
    let times: Vec<_> = notches.map(pause).collect();
    let name = algorithm.name();
    println!("Pausing {name}, at every speed: {}", spread(&times));
}

/// The same at full speed, on each bundled variant.
fn pausing_on_variants(algorithm: Algorithm, random: &mut ChaCha8Rng) {
    let pause = |example: &examples::Example| {
        time_to_pause(Search::new(algorithm, example.board()), Speed::FULL, random)
    };
    let times: Vec<_> = examples::VARIANTS.iter().map(pause).collect();
    let name = algorithm.name();
    println!("Pausing {name}, on every variant: {}", spread(&times));
}

fn time_to_pause(search: Search, speed: Speed, random: &mut ChaCha8Rng) -> Duration {
    let mut run = play(search, speed);
    std::thread::sleep(Duration::from_millis(random.random_range(10..120)));
    let _ = run.poll(|_| {});
    time(|| {
        run.pause();
        settle(&mut run, Duration::from_micros(100));
    })
}

fn play(search: Search, speed: Speed) -> Run {
    let wake: Wake = Arc::new(|| {});
    let mut run = Run::new(vec![search], speed, &wake);
    run.play();
    run
}

/// Polls a run at this interval until it comes to rest.
fn settle(run: &mut Run, interval: Duration) {
    while run.poll(|_| {}).is_ok() && !run.is_settled() {
        std::thread::sleep(interval);
    }
}

/// A cell's row (0 to 8), column (9 to 17) and box (18 to 26).
type Houses = [u8; 3];
/// Each house's digits, one to a bit. A slot for every `u8` spares the bounds checks.
type Used = [u16; 256];

const ALL_DIGITS: u16 = 0b1_1111_1111;

/// The yardstick: backtracking as a recursion on bit masks, which can be neither paused nor
/// watched. Returns its placements.
fn recursive(rows: [[u8; 9]; 9]) -> u64 {
    let mut used = [0; 256];
    let mut empty_cells = Vec::new();
    for (index, &digit) in (0_u8..).zip(rows.as_flattened()) {
        let row = index / 9;
        let column = index % 9;
        let houses = [row, 9 + column, 18 + row / 3 * 3 + column / 3];
        if digit == 0 {
            empty_cells.push(houses);
        } else {
            toggle(&mut used, houses, 1 << (digit - 1));
        }
    }
    let mut placements = 0;
    fill(&empty_cells, &mut used, &mut placements);
    placements
}

fn fill(empty_cells: &[Houses], used: &mut Used, placements: &mut u64) -> bool {
    let Some((&houses, rest)) = empty_cells.split_first() else {
        return true;
    };
    let [row, column, block] = houses.map(usize::from);
    let mut untried = ALL_DIGITS & !(used[row] | used[column] | used[block]);
    while untried != 0 {
        let lowest = untried & untried.wrapping_neg();
        untried ^= lowest;
        *placements += 1;
        toggle(used, houses, lowest);
        if fill(rest, used, placements) {
            return true;
        }
        toggle(used, houses, lowest);
    }
    false
}

#[inline]
fn toggle(used: &mut Used, houses: Houses, digit_bit: u16) {
    for house in houses {
        used[usize::from(house)] ^= digit_bit;
    }
}
