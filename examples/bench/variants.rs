//! Solving and making puzzles of other sizes and rules.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use cpu_time::ThreadTime;
use ninefold::board::Size;
use ninefold::format;
use ninefold::generate::{Family, FamilyRule, Generator, Request};
use ninefold::logic::Level;
use ninefold::solver::{Budget, solve_within};

use crate::process::{cpu_time, ninefold};
use crate::{Outcome, best_of, percentile};

const ROUNDS: usize = 3;

/// Times `ninefold solve` on a file, beside the times that peers report for themselves.
pub fn solve(file: &Path, peers: &[String]) -> Outcome {
    let mut own = ninefold("solve --format line --threads 1")?;
    own.arg(file);
    let times = best_of(ROUNDS, 1 + peers.len(), |turn| match turn.checked_sub(1) {
        Some(peer) => reported_time(&peers[peer], file).expect("the peer reports its times"),
        None => cpu_time(&mut own),
    });
    println!("{}: {:.1?}", file.display(), times[0]);
    for (peer, time) in peers.iter().zip(&times[1..]) {
        let ratio = time.div_duration_f64(times[0]);
        println!("  {time:.1?}, or {ratio:.1} times as long: {peer}");
    }

    let (mut solving, mut most_nodes) = (Duration::ZERO, 0);
    for puzzle in format::parse_any(std::fs::read(file)?)? {
        let (clues, mut budget) = (puzzle.clues.board(), Budget::full());
        let start = ThreadTime::now();
        solve_within(&clues, &mut budget);
        solving += start.elapsed();
        most_nodes = most_nodes.max(Budget::full().left() - budget.left());
    }
    println!("  solving alone {solving:.1?}, and at most {most_nodes} nodes a puzzle");
    Ok(())
}

/// The sum of the milliseconds that end the lines of a command's output.
fn reported_time(command: &str, file: &Path) -> Option<Duration> {
    let mut words = command.split(' ').map(|word| match word {
        "{}" => file.as_os_str(),
        word => word.as_ref(),
    });
    let output = Command::new(words.next()?).args(words).output().ok()?;
    let output = String::from_utf8(output.status.success().then_some(output.stdout)?).ok()?;
    let time = |line: &str| line.split_whitespace().last()?.parse::<f64>().ok();
    let milliseconds: Option<f64> = output.lines().map(time).sum();
    Some(Duration::from_secs_f64(milliseconds? / 1e3))
}

/// Times new puzzles: a 16x16, and a 9x9 with each rule, at every level.
pub fn generate(count: u64) -> Outcome {
    let with = |&rule: &FamilyRule| Family::new(Size::CLASSIC, [rule]);
    let large = Family::new(Size::LARGEST, []);
    for family in [large].into_iter().chain(Family::RULES.iter().map(with)) {
        print!("{family}, median and worst:");
        for level in Level::ALL {
            let request = Request::new(Generator::new(1).level(level), family, None, 0)?;
            let mut times = Vec::new();
            for number in 0..count {
                let start = ThreadTime::now();
                request.puzzle(number, || true)?;
                times.push(start.elapsed());
            }
            let [median, worst] = [50, 100].map(|percent| percentile(&times, percent));
            print!("  {level} {median:.0?} {worst:.0?}");
        }
        println!();
    }
    Ok(())
}
