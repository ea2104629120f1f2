//! The exact solver and the generator, as whole processes.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use ninefold::solver::Backend;
use tempfile::NamedTempFile;

use super::{Outcome, grids, interleaved, time};

const ROUNDS: usize = 11;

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
fn ninefold(arguments: &str) -> std::io::Result<Command> {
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

fn repeated(file: &Path, times: usize) -> std::io::Result<(NamedTempFile, usize)> {
    let (text, mut copy) = (std::fs::read_to_string(file)?, NamedTempFile::new()?);
    (0..times).try_for_each(|_| copy.write_all(text.as_bytes()))?;
    Ok((copy, text.lines().count() * times))
}

fn race(commands: &mut [Command]) -> Vec<Duration> {
    interleaved(ROUNDS, commands.len(), |index| {
        time(|| {
            commands[index]
                .stdout(Stdio::null())
                .status()
                .expect("it runs")
        })
    })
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
        let answers = commands
            .iter_mut()
            .map(|command| Ok(command.arg(input.path()).output()?.stdout));
        let answers = answers.collect::<std::io::Result<Vec<_>>>()?;
        if answers
            .iter()
            .any(|answer| answer.is_empty() || *answer != answers[0])
        {
            return Err(format!("the answers for {} differ", file.display()).into());
        }
        let times = race(&mut commands);
        print!(
            "{:<20}",
            file.file_name().unwrap_or_default().to_string_lossy()
        );
        times
            .iter()
            .for_each(|time| print!("{:>9.3}", time.as_secs_f64() * 1e6 / count as f64));
        times[1..]
            .iter()
            .min()
            .into_iter()
            .for_each(|best| print!("{:>7.1} times as fast", best.div_duration_f64(times[0])));
        println!();
    }
    Ok(())
}

pub fn scaling(file: &Path) -> Outcome {
    let [(short, count), (long, _)] = [repeated(file, 10)?, repeated(file, 100)?];
    let mut commands = Vec::new();
    for (threads, input) in [(1, &short), (1, &long), (2, &long)] {
        commands.push(ninefold(&format!(
            "solve --format line --threads {threads}"
        ))?);
        commands.last_mut().map(|command| command.arg(input.path()));
    }
    let times = race(&mut commands);
    println!(
        "{count} puzzles: {:.1?}. Ten times as many take {:.1} times as long.",
        times[0],
        times[1].div_duration_f64(times[0])
    );
    println!(
        "Two threads are {:.2} times as fast as one.",
        times[1].div_duration_f64(times[2])
    );
    // Cores that share their vector units cannot give twice the speed, whatever the program does.
    let apart = interleaved(ROUNDS, 2, |others| {
        time(|| {
            let children: Vec<_> = (0..=others)
                .map(|_| commands[1].spawn().expect("it runs"))
                .collect();
            children
                .into_iter()
                .try_for_each(|mut child| child.wait().map(drop))
        })
    });
    println!(
        "Two separate processes get through {:.2} times as much as one.",
        2.0 * apart[0].div_duration_f64(apart[1])
    );
    for command in &mut commands {
        println!(
            "Peak memory: {}",
            peak_memory(command)?.unwrap_or("unknown on this system".into())
        );
    }
    Ok(())
}

/// The last high-water mark that Linux shows before the process ends.
fn peak_memory(command: &mut Command) -> std::io::Result<Option<String>> {
    let (mut child, mut peak) = (command.spawn()?, None);
    while child.try_wait()?.is_none() {
        let status =
            std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        peak = status
            .lines()
            .find_map(|line| Some(line.strip_prefix("VmHWM:")?.trim().into()))
            .or(peak);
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
    let (grids, backends) = (grids(file)?, Backend::available());
    let each = |total: Duration| total.as_secs_f64() * 1e6 / grids.len() as f64;
    print!(
        "{:<20}",
        file.file_name().unwrap_or_default().to_string_lossy()
    );
    let times = interleaved(ROUNDS, backends.len(), |index| {
        time(|| backends[index].solve_many(&grids))
    });
    backends
        .iter()
        .zip(times)
        .for_each(|(backend, total)| print!(" {} {:.3} µs,", backend.name(), each(total)));

    let best_of_three = |work: &dyn Fn()| (0..3).map(|_| time(work)).min().unwrap_or_default();
    let alone: Vec<_> = grids
        .iter()
        .map(|grid| best_of_three(&|| _ = ninefold::solve(grid)))
        .collect();
    // A batch of eight copies takes at least as long as the board would among others.
    let in_lanes = grids
        .iter()
        .take(5000)
        .map(|&grid| best_of_three(&|| _ = ninefold::solve_many(&[grid; 8])));
    let (worst_alone, worst_in_lanes) = (
        alone.iter().max().copied().unwrap_or_default(),
        in_lanes.max().unwrap_or_default(),
    );
    println!(
        " one at a time {:.2} µs; slowest board {worst_alone:.0?} alone, {worst_in_lanes:.0?} in lanes",
        each(alone.iter().sum())
    );
    Ok(())
}
