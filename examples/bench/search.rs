//! Watchable searches: what stepping, rewinding and pausing cost.

use std::sync::Arc;
use std::time::Duration;

use ninefold::examples::{self, ANTI_BRUTE_FORCE};
use ninefold::search::{Algorithm, Search, Timeline};
use ninefold::worker::{Run, Speed, Wake};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{Outcome, interleaved, spread, time};

/// Sparse, with no clash and no solution: backtracking runs on it for hours. From Peter Norvig.
const ENDLESS: &str =
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";

pub fn run() -> Outcome {
    let clues = ANTI_BRUTE_FORCE.clues();
    let backtrack = || Search::new(Algorithm::default(), &clues);
    let times = interleaved(5, 3, |contender| match contender {
        0 => time(|| assert_eq!(recursive(clues.to_rows()), 69_175_316)),
        1 => time(|| backtrack().advance(u64::MAX)),
        _ => time(|| {
            let mut run = start(vec![backtrack()], Speed::FLAT_OUT);
            settle(&mut run, Duration::from_millis(16));
        }),
    });
    println!(
        "Against brute force: plain recursion {:.2?}, steppable {:.2?}, flat out on the worker {:.2?}",
        times[0], times[1], times[2]
    );

    let mut random = ChaCha8Rng::seed_from_u64(1);
    for &algorithm in Algorithm::ALL {
        let finished = |example: &examples::Example| {
            let mut timeline = Timeline::new(Search::new(algorithm, &example.clues()));
            timeline.seek(u64::MAX);
            timeline
        };
        let mut timeline = examples::ALL
            .iter()
            .map(finished)
            .max_by_key(Timeline::reached)
            .ok_or("no examples")?;
        let steps = timeline.reached();
        let seeks: Vec<_> = (0..1000)
            .map(|_| time(|| timeline.seek(random.random_range(0..=steps))))
            .collect();
        println!(
            "Seeking in {steps} steps of {}: {}",
            algorithm.name(),
            spread(&seeks)
        );
    }

    let mut timeline = Timeline::new(Search::new(Algorithm::default(), &ENDLESS.parse()?));
    timeline.seek(1_000_000_000);
    println!(
        "After {} steps the timeline holds {:.1} MB",
        timeline.reached(),
        timeline.bytes() as f64 / 1e6
    );

    for &algorithm in Algorithm::ALL {
        let clues = if algorithm.reasons() {
            examples::INKALA_2012.clues()
        } else {
            ENDLESS.parse()?
        };
        let pause = |notch| {
            let mut run = start(vec![Search::new(algorithm, &clues)], Speed::from(notch));
            std::thread::sleep(Duration::from_millis(random.random_range(10..120)));
            let _ = run.poll(|_| {});
            time(|| {
                run.pause();
                settle(&mut run, Duration::from_micros(100));
            })
        };
        println!(
            "Pausing {}, at every speed: {}",
            algorithm.name(),
            spread(&(0..=Speed::FLAT_OUT.notch()).map(pause).collect::<Vec<_>>())
        );
    }
    Ok(())
}

fn start(searches: Vec<Search>, speed: Speed) -> Run {
    let mut run = Run::new(searches, speed, &(Arc::new(|| {}) as Wake));
    run.play();
    run
}

fn settle(run: &mut Run, frame: Duration) {
    while run.poll(|_| {}).is_ok() && !run.is_settled() {
        std::thread::sleep(frame);
    }
}

/// The yardstick: recursion on bit masks, which can be neither paused nor watched. Returns its placements.
fn recursive(rows: [[u8; 9]; 9]) -> u64 {
    fn fill(empty: &[[u8; 3]], used: &mut [u16; 256], placements: &mut u64) -> bool {
        let Some((houses, rest)) = empty.split_first() else {
            return true;
        };
        let [row, column, square] = houses.map(usize::from);
        let mut free = 0x1ff & !(used[row] | used[column] | used[square]);
        while free != 0 {
            let bit = free & free.wrapping_neg();
            free ^= bit;
            *placements += 1;
            [row, column, square]
                .iter()
                .for_each(|&house| used[house] ^= bit);
            if fill(rest, used, placements) {
                return true;
            }
            [row, column, square]
                .iter()
                .for_each(|&house| used[house] ^= bit);
        }
        false
    }
    let (mut used, mut empty, mut placements) = ([0; 256], Vec::new(), 0);
    for (index, &digit) in (0_u8..).zip(rows.as_flattened()) {
        let houses = [
            index / 9,
            9 + index % 9,
            18 + index / 27 * 3 + index % 9 / 3,
        ];
        match digit {
            0 => empty.push(houses),
            _ => houses
                .iter()
                .for_each(|&house| used[usize::from(house)] |= 1 << (digit - 1)),
        }
    }
    fill(&empty, &mut used, &mut placements);
    placements
}
