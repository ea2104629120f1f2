//! The exact solver and the generator, as whole processes.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use ninefold::Grid;
use ninefold::solver::Backend;
use tempfile::NamedTempFile;

use super::{Outcome, grids, interleaved, time};

const ROUNDS: usize = 11;
/// How many of a file's boards are tried in the search for the slowest in lanes.
const MAX_BOARDS_IN_LANES: usize = 5000;

#[derive(clap::Args)]
pub struct Arguments {
    /// Files with one puzzle a line
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// A command that takes a file, and prints for each puzzle its solution, `multiple` or `none`
    #[arg(long)]
    peer: Vec<String>,
    /// Repeat each file this many times
    #[arg(long, default_value_t = 1)]
    repeat: usize,
}

/// The program that `cargo build --release` left beside this example's folder.
pub fn ninefold(arguments: &str) -> std::io::Result<Command> {
    let mut command = Command::new(std::env::current_exe()?.with_file_name("../ninefold"));
    command.args(arguments.split(' '));
    Ok(command)
}

fn peer(line: &str) -> Command {
    let mut words = line.split(' ');
    let mut command = Command::new(words.next().unwrap_or_default());
    command.args(words);
    command
}

/// A temporary file that holds `file` several times over, and its number of lines.
fn repeated(file: &Path, times: usize) -> std::io::Result<(NamedTempFile, usize)> {
    let text = std::fs::read_to_string(file)?;
    let mut copy = NamedTempFile::new()?;
    for _ in 0..times {
        copy.write_all(text.as_bytes())?;
    }
    Ok((copy, text.lines().count() * times))
}

/// The median time of each command, with its output thrown away.
fn race(commands: &mut [Command]) -> Vec<Duration> {
    interleaved(ROUNDS, commands.len(), |index| {
        let command = commands[index].stdout(Stdio::null());
        time(|| command.status().expect("it runs"))
    })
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
    println!(
        "Microseconds a puzzle, with {}: ninefold, then {:?}",
        Backend::best().name(),
        arguments.peer
    );
    for file in &arguments.files {
        let (input, count) = repeated(file, arguments.repeat)?;
        let mut commands = vec![ninefold("solve --format line --threads 1")?];
        commands.extend(arguments.peer.iter().map(|line| peer(line)));

        let mut answers = Vec::new();
        for command in &mut commands {
            command.arg(input.path());
            answers.push(command.output()?.stdout);
        }
        if answers[0].is_empty() || answers.iter().any(|answer| *answer != answers[0]) {
            return Err(format!("the answers for {} differ", file.display()).into());
        }

        let times = race(&mut commands);
        print_name(file);
        for &total in &times {
            print!("{:>9.3}", microseconds_each(total, count));
        }
        if let Some(best_peer) = times[1..].iter().min() {
            print!(
                "{:>7.1} times as fast",
                best_peer.div_duration_f64(times[0])
            );
        }
        println!();
    }
    Ok(())
}

pub fn scaling(file: &Path) -> Outcome {
    let (short_input, count) = repeated(file, 10)?;
    let (long_input, _) = repeated(file, 100)?;
    let mut commands = Vec::new();
    for (threads, input) in [(1, &short_input), (1, &long_input), (2, &long_input)] {
        let mut command = ninefold(&format!("solve --format line --threads {threads}"))?;
        command.arg(input.path());
        commands.push(command);
    }
    let [short, long, long_on_two_threads] = race(&mut commands)[..] else {
        unreachable!("three commands have three times");
    };
    println!(
        "{count} puzzles: {short:.1?}. Ten times as many take {:.1} times as long.",
        long.div_duration_f64(short)
    );
    println!(
        "Two threads are {:.2} times as fast as one.",
        long.div_duration_f64(long_on_two_threads)
    );
    // Cores that share their vector units cannot give twice the speed, whatever the program does.
    let long_on_one_thread = &mut commands[1];
    let one_and_two = interleaved(ROUNDS, 2, |index| {
        time(|| run_at_once(long_on_one_thread, index + 1))
    });
    println!(
        "Two separate processes get through {:.2} times as much as one.",
        2.0 * one_and_two[0].div_duration_f64(one_and_two[1])
    );
    for command in &mut commands {
        let peak = peak_memory(command)?.unwrap_or("unknown on this system".into());
        println!("Peak memory: {peak}");
    }
    Ok(())
}

/// Runs several copies of a command side by side, and waits for them all.
fn run_at_once(command: &mut Command, copies: usize) {
    let children: Vec<_> = (0..copies)
        .map(|_| command.spawn().expect("it runs"))
        .collect();
    for mut child in children {
        child.wait().expect("it was started");
    }
}

/// The last high-water mark that Linux shows before the process ends.
pub fn peak_memory(command: &mut Command) -> std::io::Result<Option<String>> {
    let mut child = command.spawn()?;
    let status_file = format!("/proc/{}/status", child.id());
    let mut peak = None;
    while child.try_wait()?.is_none() {
        let status = std::fs::read_to_string(&status_file).unwrap_or_default();
        if let Some(mark) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
            peak = Some(mark.trim().into());
        }
        std::thread::sleep(Duration::from_millis(1));
    }
    Ok(peak)
}

pub fn generate(other: &str) -> Outcome {
    const COUNT: u32 = 5000;
    let times = race(&mut [
        ninefold(&format!("generate --threads 1 --count {COUNT}"))?,
        peer(&format!("{other} {COUNT}")),
    ]);
    println!(
        "A minimal puzzle: ninefold {:.1?}, the peer {:.1?}",
        times[0] / COUNT,
        times[1] / COUNT
    );
    Ok(())
}

pub fn backends(file: &Path) -> Outcome {
    let grids = grids(file)?;
    let backends = Backend::available();
    print_name(file);
    let times = interleaved(ROUNDS, backends.len(), |index| {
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
