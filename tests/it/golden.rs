//! Exact snapshots of the command line. `docs/releases.md` says how to add or change one.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::Command;

use expect_test::expect_file;
use tempfile::TempDir;

use crate::support::{PROGRAM, copy_into, ninefold, quick_folder, sha256};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// A longer output, such as a trace, is recorded as its hash.
const MOST_BYTES_SHOWN: usize = 64 << 10;

fn fixture(name: &str) -> PathBuf {
    Path::new(ROOT).join("tests/fixtures/golden").join(name)
}

/// A shell with the program on its path, no display, and a folder of inputs that it may change.
struct Shell(TempDir);

impl Shell {
    fn new() -> Self {
        let folder = quick_folder();
        copy_into(&fixture("inputs"), folder.path());
        let puzzles = "examples/puzzles";
        copy_into(&Path::new(ROOT).join(puzzles), &folder.path().join(puzzles));
        symlink(PROGRAM, folder.path().join("ninefold")).unwrap();
        Self(folder)
    }

    /// The command, its output, its standard error behind `!`, and its exit code.
    fn record(&self, command: &str) -> String {
        let output = Command::new("/bin/sh")
            .args(["-c", command])
            .current_dir(self.0.path())
            .env_clear()
            .env("PATH", ".:/usr/bin:/bin")
            .output()
            .unwrap();
        let mut out = String::from_utf8(output.stdout).unwrap();
        if command.contains(" compare ") {
            out = out.split_inclusive('\n').map(without_times).collect();
        }
        if out.len() > MOST_BYTES_SHOWN || command.contains(" completions ") && !out.is_empty() {
            out = format!(
                "[{} lines, SHA-256 {}]\n",
                out.lines().count(),
                sha256(&out)
            );
        }
        let errors = String::from_utf8(output.stderr).unwrap();
        let marked = |line| format!("! {line}").trim_end().to_owned() + "\n";
        let errors: String = errors.lines().map(marked).collect();
        let code = output.status.code().unwrap();
        format!("\n$ {command}\n{out}{errors}[exit {code}]\n")
    }
}

/// A line of `compare`, as JSON or in the table, with `TIME` for each time.
fn without_times(line: &str) -> String {
    let is_in_number = |symbol| "0123456789.e-".contains(symbol);
    let in_table = [" µs  ", " ms  ", " s  "].map(|unit| line.split_once(unit));
    if let Some((before, after)) = line.split_once("\"seconds\":") {
        let rest = without_times(after.trim_start_matches(is_in_number));
        format!("{before}\"seconds\":TIME{rest}")
    } else if let Some((before, after)) = in_table.into_iter().flatten().next() {
        let before = before.trim_end_matches(is_in_number).trim_end();
        format!("{before}      TIME  {}", without_times(after))
    } else {
        line.into()
    }
}

/// Runs each command of a transcript again. What stands between the records is kept.
fn replay(name: &str) {
    let shell = Shell::new();
    let recorded = fs::read_to_string(fixture(name)).unwrap();
    let mut cases = recorded.split("\n$ ");
    let mut transcript = cases.next().unwrap().to_owned();
    for case in cases {
        transcript += &shell.record(case.lines().next().unwrap());
        if let Some((_, ending)) = case.split_once("\n[exit ") {
            transcript += ending.split_once("]\n").unwrap().1;
        }
    }
    expect_file![fixture(name)].assert_eq(&transcript);
}

/// The lines of a page's shell examples that run the program, without any part that opens the window.
fn commands_in(page: &str) -> impl Iterator<Item = &str> {
    let blocks = page.split("```sh\n").skip(1);
    blocks
        .flat_map(|block| block.lines().take_while(|&line| line != "```"))
        .map(|line| line.trim_end_matches(" | ninefold -"))
        .filter(|line| line.starts_with("ninefold ") && line.split(' ').count() > 2)
}

#[test]
#[ignore = "slow"]
fn the_commands_in_the_manual() {
    let manual = fs::read_dir(Path::new(ROOT).join("docs")).unwrap();
    let mut pages: Vec<_> = manual.map(|entry| entry.unwrap().path()).collect();
    pages.retain(|path| path.is_file());
    pages.push(Path::new(ROOT).join("README.md"));
    pages.sort();
    let shell = Shell::new();
    let mut transcript = String::from("# The commands in README.md and docs/\n");
    for page in pages {
        transcript
            .extend(commands_in(&fs::read_to_string(page).unwrap()).map(|it| shell.record(it)));
    }
    expect_file![fixture("manual.txt")].assert_eq(&transcript);
}

#[test]
fn the_readme_shows_what_solve_prints() {
    let puzzle = format!("{ROOT}/examples/puzzles/classic.txt");
    let block = format!("```text\n{}```", ninefold(&["solve", &puzzle], "").out);
    assert!(include_str!("../../README.md").contains(&block));
}

#[test]
fn solve() {
    replay("solve.txt");
}

#[test]
fn check_and_compare() {
    replay("reports.txt");
}

#[test]
fn explain_and_rate() {
    replay("logic.txt");
}

/// The finders' shortcuts would go wrong only in rare positions, so this takes many puzzles.
#[test]
fn the_ratings_of_three_thousand_puzzles() {
    let puzzles = ninefold(&["generate", "--seed", "20", "--count", "3000"], "").out;
    assert_eq!(
        sha256(&ninefold(&["rate"], puzzles).out),
        "f97298306c5627331763834f4f56c639efc90377469062ae403cb35fea345232"
    );
}

#[test]
fn other_sizes_and_rules() {
    replay("variants.txt");
}

#[test]
fn convert() {
    replay("convert.txt");
}

#[test]
fn the_puzzles_of_a_seed_at_every_level_and_symmetry() {
    replay("generate.txt");
}

#[test]
#[ignore = "slow"]
fn the_first_of_several_solutions() {
    replay("several.txt");
}

#[test]
fn bad_input_and_wrong_usage() {
    replay("errors.txt");
}

#[test]
fn help_and_completions() {
    replay("help.txt");
}
