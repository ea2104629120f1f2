//! The program's own arguments, and its subcommands. The doc comments are their help.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use clap::error::ContextKind;
use clap::{Command, Parser};

use super::arguments::{
    Compare, Convert, Explain, Games, Generate, Grade, PuzzleOptions, Report, Solve, Trace,
};
use crate::text::printable;

/// The Sudoku app where you can watch a solver think. With no command, it opens the window.
#[derive(Parser)]
#[command(name = "ninefold", version, args_conflicts_with_subcommands = true)]
#[command(
    after_help = "Exit codes: 0 for success, 1 for a puzzle without exactly one solution, a search that gave up, rules that cannot be read or an unsure scan, 2 for bad usage or input. `convert` never gives 1, `count` takes any number of solutions as success, and `compare` gives 1 only for rules that cannot be read. `grade` gives 1 unless every trace is solved with no fault."
)]
pub struct Arguments {
    /// What to open: a file of puzzles, a picture, a trace, `-` for standard input, or a puzzle's cells, link or JSON
    pub input: Option<PathBuf>,
    #[command(subcommand)]
    pub subcommand: Option<Subcommand>,
}

impl Arguments {
    /// Prints the help or a usage error, and exits, if that is what the arguments call for.
    pub fn of_this_process() -> Self {
        let words: Vec<OsString> = std::env::args_os().collect();
        if let Some(error) = words.get(1).and_then(|word| mistyped_command(word)) {
            error.exit();
        }
        Self::try_parse_from(&words).unwrap_or_else(|error| {
            // The error may quote an argument, so it is made again from ones that are safe to show.
            let shown = words.iter().map(|word| printable(&word.to_string_lossy()));
            Self::try_parse_from(shown).err().unwrap_or(error).exit()
        })
    }
}

/// The error for a word that names no file and is nearly a command. Any word could be a file to
/// open, so the grammar itself suggests nothing.
fn mistyped_command(word: &OsStr) -> Option<clap::Error> {
    let is_word = word.as_encoded_bytes().iter().all(u8::is_ascii_alphabetic);
    if !is_word || word == "help" || Path::new(word).exists() {
        return None;
    }
    let commands = <Subcommand as clap::Subcommand>::augment_subcommands(Command::new("ninefold"));
    let error = commands
        .try_get_matches_from(["ninefold".as_ref(), word])
        .err()?;
    error
        .get(ContextKind::SuggestedSubcommand)
        .is_some()
        .then_some(error)
}

#[derive(clap::Subcommand)]
pub enum Subcommand {
    /// Print each puzzle's solution
    Solve(Solve),
    /// Say whether a puzzle has one solution and, if not, find the likely typo
    Check(Report),
    /// Count each puzzle's solutions, and list them or the digits that they use
    Count(super::count::Arguments),
    /// Print each puzzle with no clue or rule to spare
    Minimise(PuzzleOptions),
    /// Run each algorithm that the window can show, and print a table of their work
    Compare(Compare),
    /// Write the same puzzles in another format
    Convert(Convert),
    /// Print the steps that a person would take
    Explain(Explain),
    /// Print each puzzle, its estimated Sudoku Explainer rating if it is classic, its level and its hardest technique, between tabs
    Rate(Report),
    /// Make new puzzles, one a line
    Generate(Generate),
    /// Print an algorithm's steps as a trace. Save it with `> FILE`, and replay it with `ninefold FILE`
    Trace(Trace),
    /// Say of each solver's trace whether it solves its puzzle, its first fault, and which algorithms it matches
    Grade(Grade),
    /// Read the puzzle in each photo or screenshot
    #[cfg(feature = "scan")]
    Scan(super::scan::Arguments),
    /// Make a booklet, a picture, a GIF, slides or a worked solution
    #[cfg(feature = "export")]
    Export(super::export::Arguments),
    /// List the window's games, the last played first: id, date, level, progress, time and title, and any kind of board but the classic
    Games(Games),
    /// Print a completion script for a shell
    Completions {
        /// The shell to write it for
        shell: clap_complete::Shell,
    },
    /// Write the man pages into a folder
    #[command(hide = true)]
    Man { folder: PathBuf },
}
