//! The arguments of the subcommands. The doc comments on fields are their help.

use std::ffi::OsStr;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use chrono::NaiveDate;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};

use super::pipeline::is_output_open;
use crate::board::Size;
use crate::format::Format;
use crate::generate::{Family, FamilyRule, Pattern, Symmetry};
use crate::logic::{Level, Technique};
use crate::search::{Algorithm, Orientation, Search};
use crate::solver::{Budget, Verdict, solve_within};
use crate::variant::Board;

#[derive(Args)]
pub struct PuzzleOptions {
    /// Each a file of puzzles (lines, grids, links, CSV, JSON and more), a picture, `-` for standard input (the default in a
    /// pipe), an f-puzzles or SudokuPad link, f-puzzles JSON, or a puzzle's cells: 1 to 9, A to G for 10 to 16, and . for an
    /// empty one
    #[arg(value_name = "INPUT")]
    pub inputs: Vec<PathBuf>,
    #[command(flatten)]
    pub threads: Threads,
    #[command(flatten)]
    pub solver: SolverOptions,
}

#[derive(Args)]
pub struct SolverOptions {
    /// Let the exact solver give up on a puzzle after this many nodes. It never gives up on a classic one [default:
    /// enough for the hardest that people set]
    #[arg(long, value_name = "N")]
    max_nodes: Option<u64>,
}

impl SolverOptions {
    /// The budget for one puzzle. It ends early if nobody is left to read the answer.
    pub fn budget(&self) -> Budget<'static> {
        let budget = self.max_nodes.map_or(Budget::full(), Budget::of);
        budget.watched(&is_output_open)
    }

    /// Without `--max-nodes`, each solution that is wanted adds to the usual budget.
    pub fn budget_to_count(&self, limit: u64) -> Budget<'static> {
        self.max_nodes.map_or(Budget::to_count(limit), Budget::of)
    }

    pub fn verdict(&self, clues: &Board) -> Verdict<Board> {
        solve_within(clues, &mut self.budget())
    }
}

#[derive(Args)]
pub struct Threads {
    /// How many threads to work on [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Threads {
    pub fn count(&self) -> usize {
        match self.threads {
            Some(threads) => threads.into(),
            None => std::thread::available_parallelism().map_or(1, NonZeroUsize::get),
        }
    }
}

#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    pub puzzles: PuzzleOptions,
    /// How to print each solution
    #[arg(long, value_enum, default_value_t)]
    pub format: AnswerFormat,
    /// Use this algorithm instead of the exact solver. The grid and json formats then count its work
    #[arg(long, value_name = "NAME", value_parser = an_algorithm())]
    pub algorithm: Option<Algorithm>,
    #[command(flatten)]
    pub search: SearchOptions,
}

#[derive(Args)]
pub struct SearchOptions {
    /// Where backtrack and forward start: auto is the corner with most clues, and off the top left [default: off,
    /// but auto for forward when it runs by itself]
    #[arg(long, value_enum)]
    pub orient: Option<Orient>,
    /// Give up on an algorithm after this many steps
    #[arg(long, value_name = "N", default_value_t = 200_000_000)]
    pub max_steps: u64,
}

impl SearchOptions {
    /// A search before its first step, oriented as the options say.
    pub fn start(&self, algorithm: Algorithm, clues: &Board) -> Search {
        match self.orient {
            None => Search::new(algorithm, clues),
            Some(orient) => Search::oriented(algorithm, clues, orient.orientation(clues)),
        }
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Orient {
    Auto,
    Off,
}

impl Orient {
    pub fn orientation(self, clues: &Board) -> Orientation {
        match self {
            Self::Auto => Orientation::fullest(clues),
            Self::Off => Orientation::default(),
        }
    }
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum AnswerFormat {
    #[default]
    Grid,
    Line,
    Json,
}

#[derive(Args)]
pub struct Explain {
    #[command(flatten)]
    pub report: Report,
    /// Give the short proof: as few lines as can be found, singles apart, instead of the easiest step each time
    #[arg(long)]
    pub short: bool,
}

#[derive(Args)]
pub struct Report {
    #[command(flatten)]
    pub puzzles: PuzzleOptions,
    /// How to print it
    #[arg(long, value_enum, default_value_t)]
    pub format: ReportFormat,
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum ReportFormat {
    #[default]
    Text,
    Json,
}

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
pub enum TableFormat {
    #[default]
    Text,
    Json,
    Csv,
}

#[derive(Args)]
pub struct Compare {
    #[command(flatten)]
    pub puzzles: PuzzleOptions,
    /// How to print it. In csv there is a row for each puzzle and algorithm
    #[arg(long, value_enum, default_value_t)]
    pub format: TableFormat,
    /// Print only a row for each algorithm, with its medians, totals and give-ups over all the puzzles
    #[arg(long)]
    pub summary: bool,
    /// Run only these algorithms, with commas between: backtrack,mrv+ac3,dlx [default: all but min-conflicts]
    #[arg(long, value_name = "NAME", value_delimiter = ',', value_parser = an_algorithm())]
    algorithm: Vec<Algorithm>,
    #[command(flatten)]
    pub search: SearchOptions,
}

impl Compare {
    /// A local search runs only if it is named, as it spends millions of steps on any hard puzzle.
    pub fn algorithms(&self) -> Vec<Algorithm> {
        let all = Algorithm::ALL.iter().copied();
        match &self.algorithm[..] {
            [] => all.filter(|it| !it.is_local()).collect(),
            named => named.into(),
        }
    }
}

#[derive(Args)]
pub struct Grade {
    /// Each a file with a solver's trace, or `-` for standard input (the default in a pipe)
    #[arg(value_name = "TRACE")]
    pub traces: Vec<PathBuf>,
    /// How to print it
    #[arg(long, value_enum, default_value_t)]
    pub format: TableFormat,
    /// Also give each trace's first departure from this algorithm
    #[arg(long, value_name = "NAME", value_parser = an_algorithm())]
    pub against: Option<Algorithm>,
    #[command(flatten)]
    pub threads: Threads,
}

#[derive(Args)]
pub struct Convert {
    /// Each a file of puzzles (lines, grids, links, CSV, JSON and more), a picture, `-` for standard input (the default in a
    /// pipe), an f-puzzles or SudokuPad link, f-puzzles JSON, or a puzzle's cells: 1 to 9, A to G for 10 to 16, and . for an
    /// empty one
    #[arg(value_name = "INPUT")]
    pub inputs: Vec<PathBuf>,
    /// The format to write. In csv, one puzzle is a sheet, and several are a row each. A format that would drop a rule is
    /// refused
    #[arg(long, value_name = "FORMAT", value_parser = a_format())]
    pub to: Format,
    /// Write this file instead of standard output
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
}

#[derive(Args)]
pub struct Generate {
    /// How many rows the board has, from 4 to 16
    #[arg(long, value_name = "N", default_value = "9", value_parser = a_size())]
    pub size: Size,
    /// Further rules, with commas between. Such a puzzle is printed as an f-puzzles link
    #[arg(long, value_name = "NAMES", value_delimiter = ',', value_parser = one_of(Family::RULES, FamilyRule::name))]
    pub rules: Vec<FamilyRule>,
    /// How hard [default: any]
    #[arg(long, value_parser = one_of(&Level::ALL, Level::name))]
    pub level: Option<Level>,
    /// Only puzzles whose easiest path uses this technique, named as by `rate`: x-wing, xy-wing, skyscraper…
    #[arg(long, value_name = "NAME", hide_possible_values = true, value_parser = one_of(Technique::ALL, Technique::id))]
    pub technique: Option<Technique>,
    /// Keep at least this many clues. A gentle 9x9 has about 38 [default: remove every clue that can go]
    #[arg(long, value_name = "N")]
    pub clues: Option<u8>,
    /// Put the clues in these cells: x for a clue and . for none, row by row. Their number gives the size
    #[arg(long, value_name = "CELLS", conflicts_with_all = ["size", "clues", "symmetry"])]
    pub pattern: Option<Pattern>,
    /// How many
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub count: u64,
    /// The same seed gives the same puzzles [default: random]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// The pattern that the clues make: rotational is a half turn, and mirror is left to right
    #[arg(long, value_name = "KIND", default_value = "none", value_parser = one_of(Symmetry::ALL, Symmetry::name))]
    pub symmetry: Symmetry,
    /// Print that day's classic puzzle, which is the same for everyone
    #[arg(long, value_name = "YYYY-MM-DD", exclusive = true, value_parser = a_date)]
    pub daily: Option<NaiveDate>,
    #[command(flatten)]
    pub threads: Threads,
}

#[derive(Args)]
pub struct Trace {
    /// A file with one puzzle, `-` for standard input (the default in a pipe), or its cells, link or JSON
    pub input: Option<PathBuf>,
    /// Whose steps to print
    #[arg(long, value_name = "NAME", default_value = "backtrack", value_parser = an_algorithm())]
    pub algorithm: Algorithm,
    #[command(flatten)]
    pub search: SearchOptions,
    #[command(flatten)]
    pub solver: SolverOptions,
}

#[derive(Args)]
pub struct Games {
    /// How to print them
    #[arg(long, value_enum, default_value_t)]
    pub format: ReportFormat,
}

fn a_size() -> impl TypedValueParser<Value = Size> {
    let sized = |side: u64| Size::new(side as usize).ok_or("a board is from 4x4 to 16x16");
    clap::value_parser!(u64).try_map(sized)
}

fn a_format() -> impl TypedValueParser<Value = Format> {
    let formats = [Format::ALL, &[Format::Cnf]].concat().leak();
    one_described(formats, Format::name, Format::description)
}

pub fn an_algorithm() -> impl TypedValueParser<Value = Algorithm> {
    AlgorithmParser
}

/// Takes any name that the library does. The help and the completions list those that are not joined.
#[derive(Clone)]
struct AlgorithmParser;

impl TypedValueParser for AlgorithmParser {
    type Value = Algorithm;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        name: &OsStr,
    ) -> Result<Algorithm, clap::Error> {
        str::parse::<Algorithm>.parse_ref(command, argument, name)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let spelling = |it: &Algorithm| PossibleValue::new(it.name()).help(it.title());
        let joined = PossibleValue::new("mrv+lcv+ac3+backjump")
            .help("Any of mrv, lcv, forward or ac3, and backjump, joined by +");
        Some(Box::new(
            Algorithm::ALL.iter().map(spelling).chain([joined]),
        ))
    }
}

/// Parses a value by its name in one of the library's own tables.
pub fn one_of<T: Copy + Send + Sync + 'static>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    parser_of(all, move |value| PossibleValue::new(name(value)))
}

/// Like [`one_of`], and `--help` says what each name stands for.
fn one_described<T: Copy + Send + Sync + 'static>(
    all: &'static [T],
    name: fn(T) -> &'static str,
    description: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    parser_of(all, move |value| {
        PossibleValue::new(name(value)).help(description(value))
    })
}

fn parser_of<T: Copy + Send + Sync + 'static>(
    all: &'static [T],
    spelling: impl Fn(T) -> PossibleValue + Copy + Send + Sync + 'static,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().copied().map(spelling)).try_map(move |chosen| {
        all.iter()
            .copied()
            .find(|&value| spelling(value).get_name() == chosen)
            .ok_or("not in the list")
    })
}

/// A year of two digits would be taken for one of the first century.
fn a_date(text: &str) -> Result<NaiveDate, &'static str> {
    let date = text.parse().ok().filter(|_| text.find('-') == Some(4));
    date.ok_or("expected a day of the calendar, such as 2027-01-31")
}
