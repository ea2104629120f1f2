//! Replays the commands recorded from release 1.0.0. `docs/releases.md` says how to add one.

mod promise;

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};

use crate::support::{Output, PROGRAM, ninefold, sha256};

const RECORDINGS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/golden-1.0");

/// Each command of a transcript, with what it printed.
fn transcript(name: &str) -> Vec<(String, Output)> {
    let text = fs::read_to_string(Path::new(RECORDINGS).join(name)).unwrap();
    let case = |text: &str| {
        let (command, rest) = text.split_once('\n').unwrap();
        let (printed, rest) = rest.split_once("[exit ").unwrap();
        let (err, out) = printed
            .split_inclusive('\n')
            .partition(|line| line.starts_with('!'));
        let code = rest.split_once(']').unwrap().0.parse().unwrap();
        (command.into(), Output { code, out, err })
    };
    text.split("\n$ ").skip(1).map(case).collect()
}

/// Runs `ninefold ARGUMENTS`, `ninefold ARGUMENTS < FILE` or `cat FILE`.
fn run(command: &str, folder: &Path) -> Output {
    if let Some(file) = command.strip_prefix("cat ") {
        return Output {
            code: 0,
            out: fs::read_to_string(folder.join(file)).unwrap(),
            err: String::new(),
        };
    }
    let (command, input) = match command.split_once(" < ") {
        Some((command, file)) => (command, File::open(folder.join(file)).unwrap().into()),
        None => (command, Stdio::null()),
    };
    let output = Command::new(PROGRAM)
        .args(command.split(' ').skip(1))
        .current_dir(folder)
        .env("NO_COLOR", "1")
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .env_remove("WAYLAND_SOCKET")
        .stdin(input)
        .output()
        .unwrap();
    Output {
        code: output.status.code().unwrap(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

fn replay(name: &str) {
    let folder = tempfile::tempdir().unwrap();
    for input in fs::read_dir(Path::new(RECORDINGS).join("inputs")).unwrap() {
        let input = input.unwrap();
        fs::copy(input.path(), folder.path().join(input.file_name())).unwrap();
    }
    let cases = transcript(name);
    assert!(!cases.is_empty());
    let mut breaks = Vec::new();
    for (command, then) in cases {
        if let Err(cause) = promise::check(&command, &then, &run(&command, folder.path())) {
            breaks.push(format!("$ {command}\n{cause}"));
        }
    }
    assert!(
        breaks.is_empty(),
        "{name} differs from release 1.0.0:\n\n{}",
        breaks.join("\n\n")
    );
}

#[test]
fn solve_answers_as_released() {
    replay("solve.txt");
}

#[test]
fn check_and_compare_report_as_released() {
    replay("reports.txt");
}

#[test]
fn explain_and_rate_reason_as_released() {
    replay("logic.txt");
}

/// The finders' shortcuts would go wrong only in rare positions, so this takes many puzzles.
#[test]
fn three_thousand_puzzles_are_rated_as_released() {
    let puzzles = ninefold(&["generate", "--seed", "20", "--count", "3000"], "").out;
    assert_eq!(
        sha256(&ninefold(&["rate"], puzzles).out),
        "f97298306c5627331763834f4f56c639efc90377469062ae403cb35fea345232"
    );
}

#[test]
fn convert_writes_as_released() {
    replay("convert.txt");
}

#[test]
fn a_seed_gives_the_released_puzzles_at_every_level_and_symmetry() {
    replay("generate.txt");
}

#[test]
fn of_several_solutions_the_released_one_comes_first() {
    replay("several.txt");
}

#[test]
fn bad_input_and_wrong_usage_are_refused_as_released() {
    replay("errors.txt");
}

#[test]
fn help_and_completions_offer_what_was_released() {
    replay("help.txt");
}
