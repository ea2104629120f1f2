//! The exact solver, the rating and the generator, as whole processes.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use ninefold::Grid;
use ninefold::solver::Backend;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::process::{cpu_time, ninefold, peak_memory, run_at_once};
use super::sets::{grids, minimal, shuffled, written};
use super::{Outcome, best_of, time};

const ROUNDS: usize = 9;
/// A set is repeated until solving it takes this long, so that a process's start counts for little.
const LEAST_WORK: Duration = Duration::from_millis(100);
/// How many of a file's boards are tried in the search for the slowest in lanes.
const MAX_BOARDS_IN_LANES: usize = 5000;

#[derive(clap::Args)]
pub struct Arguments {
    /// Files with one puzzle a line
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// A command, with `{}` for the file. If it prints anything, that must be each puzzle's solution,
    /// `multiple` or `none`
    #[arg(long)]
    peer: Vec<String>,
}

/// The command that a line of words stands for, with `argument` in place of `{}`.
fn peer(line: &str, argument: &str) -> Command {
    let mut words = line.split(' ').map(|word| word.replace("{}", argument));
    let mut command = Command::new(words.next().unwrap_or_default());
    command.args(words);
    command
}

fn solver(threads: usize, input: &Path) -> std::io::Result<Command> {
    let mut command = ninefold(&format!("solve --format line --threads {threads}"))?;
    command.arg(input);
    Ok(command)
}

/// Shuffled copies of a file's puzzles, so that no solver gains by how the set was sorted or turned.
fn workload(file: &Path) -> Result<Vec<Grid>, Box<dyn Error>> {
    let originals = grids(file)?;
    let once = best_of_three(|| ninefold::solve_many(&originals));
    let copies = LEAST_WORK.div_duration_f64(once).ceil() as usize;
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let all = originals.iter().cycle().take(originals.len() * copies);
    Ok(all.map(|grid| shuffled(grid, &mut random)).collect())
}

/// Prints each command's best processor time a puzzle, and how the first compares with the others.
fn race(commands: &mut [Command], puzzles: usize) {
    let times = best_of(ROUNDS, commands.len(), |n| cpu_time(&mut commands[n]));
    for &total in &times {
        print!("{:>10.3} µs", microseconds_each(total, puzzles));
    }
    if let Some(best_peer) = times[1..].iter().min() {
        let ratio = best_peer.div_duration_f64(times[0]);
        print!("{ratio:>7.2} times as fast, on {puzzles} puzzles");
    }
    println!();
}

fn microseconds_each(total: Duration, count: usize) -> f64 {
    total.as_secs_f64() * 1e6 / count as f64
}

/// Starts a row of results with the file's name.
fn print_name(file: &Path) {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    print!("{name:<20}");
}

pub fn solve(arguments: &Arguments) -> Outcome {
    let backend = Backend::best().name();
    println!("ninefold with {backend}, then {:?}", arguments.peer);
    for file in &arguments.files {
        let puzzles = workload(file)?;
        let input = written(&puzzles)?;
        let name = input.path().to_string_lossy();
        let mut commands = vec![solver(1, input.path())?];
        commands.extend(arguments.peer.iter().map(|line| peer(line, &name)));

        let ours = commands[0].output()?.stdout;
        for (command, line) in commands[1..].iter_mut().zip(&arguments.peer) {
            let theirs = command.output()?.stdout;
            if theirs.is_empty() {
                eprintln!("`{line}` printed no answers to check");
            } else if theirs != ours {
                return Err(format!("`{line}` has other answers for {}", file.display()).into());
            }
        }
        print_name(file);
        race(&mut commands, puzzles.len());
    }
    Ok(())
}

pub fn scaling(file: &Path) -> Outcome {
    let puzzles = workload(file)?;
    let short = written(&puzzles)?;
    let long = written(puzzles.iter().cycle().take(10 * puzzles.len()))?;
    // Cores that share their vector units cannot give twice the speed, whatever the program does.
    // Two separate processes show what they can give.
    let mut runs = [
        (solver(1, short.path())?, 1),
        (solver(1, long.path())?, 1),
        (solver(2, long.path())?, 1),
        (solver(1, long.path())?, 2),
    ];
    let times = best_of(ROUNDS, runs.len(), |index| {
        let (command, copies) = &mut runs[index];
        time(|| run_at_once(command, *copies))
    });
    print_name(file);
    print!(
        "ten times the input {:.1}; two threads {:.2}; two processes {:.2}; peak memory",
        times[1].div_duration_f64(times[0]),
        times[1].div_duration_f64(times[2]),
        times[1].div_duration_f64(times[3]) * 2.0,
    );
    for (command, _) in &mut runs[..3] {
        print!(" {}", peak_memory(command)?.unwrap_or("unknown".into()));
    }
    println!();
    Ok(())
}

pub fn generate(other: &str) -> Outcome {
    const COUNT: usize = 5000;
    let ours = ninefold(&format!("generate --threads 1 --count {COUNT}"))?;
    race(&mut [ours, peer(other, &COUNT.to_string())], COUNT);
    Ok(())
}

pub fn rate(other: &str) -> Outcome {
    let puzzles = minimal(3000);
    let input = written(&puzzles)?;
    let mut ours = ninefold("rate --threads 1")?;
    ours.arg(input.path());
    let theirs = peer(other, &input.path().to_string_lossy());
    race(&mut [ours, theirs], puzzles.len());
    Ok(())
}

pub fn backends(file: &Path) -> Outcome {
    let grids = grids(file)?;
    let backends = Backend::available();
    print_name(file);
    let times = best_of(ROUNDS, backends.len(), |index| {
        time(|| backends[index].solve_many(&grids))
    });
    for (backend, total) in backends.iter().zip(times) {
        let each = microseconds_each(total, grids.len());
        print!(" {} {each:.3} µs,", backend.name());
    }

    let alone: Vec<_> = grids.iter().map(time_alone).collect();
    let in_lanes = grids.iter().take(MAX_BOARDS_IN_LANES).map(time_in_lanes);
    let each = microseconds_each(alone.iter().sum(), grids.len());
    let worst_alone = alone.into_iter().max().unwrap_or_default();
    let worst_in_lanes = in_lanes.max().unwrap_or_default();
    println!(
        " one at a time {each:.2} µs; slowest board {worst_alone:.0?} alone, {worst_in_lanes:.0?} in lanes"
    );
    Ok(())
}

fn time_alone(grid: &Grid) -> Duration {
    best_of_three(|| ninefold::solve(grid))
}

/// The time of eight copies together, which is at least what the board would take among others.
fn time_in_lanes(grid: &Grid) -> Duration {
    best_of_three(|| ninefold::solve_many(&[*grid; 8]))
}

fn best_of_three<T>(work: impl Fn() -> T) -> Duration {
    (0..3).map(|_| time(&work)).min().unwrap_or_default()
}
