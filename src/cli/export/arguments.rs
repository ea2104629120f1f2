//! The options of `export`, and which of them go together.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::{Args, ValueEnum};

use crate::cli::arguments::{SearchOptions, an_algorithm, one_of};
use crate::draw::Palette;
use crate::export::{Kind, Paper, PerPage, Style, Tree};
use crate::search::Algorithm;

const EXAMPLES: &str = "\
Examples:
  A booklet  ninefold export puzzles.txt -o book.pdf --per-page 4 --solutions
  A picture  ninefold export puzzle.txt -o board.png
  A GIF      ninefold export puzzle.txt -o run.gif --algorithm mrv --steps 1-20
  Slides     ninefold export puzzle.txt -o run.pdf --algorithm mrv --steps 1-20
  One slide  ninefold export puzzle.txt -o tree.pdf --algorithm mrv --whole-tree";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("max_steps", |it| it.help("The latest step at which --steps may start")))]
pub struct Arguments {
    /// Puzzles, or one trace: each a file, `-` for standard input (the default in a pipe), or a puzzle's cells, link or JSON
    #[arg(value_name = "INPUT")]
    pub inputs: Vec<PathBuf>,
    /// The file to write. Its extension picks the kind: .pdf, .svg, .png or .gif
    #[arg(short, long, value_name = "FILE")]
    pub output: PathBuf,
    /// A title in place of the input's own
    #[arg(long, value_name = "TEXT")]
    pub title: Option<String>,
    /// Leave a saved game's entries and marks out
    #[arg(long)]
    pub clues_only: bool,

    /// How many puzzles go on a page [default: 1]
    #[arg(long, help_heading = "Printing", value_name = "N", value_parser = one_of(&PerPage::ALL, PerPage::name))]
    pub per_page: Option<PerPage>,
    /// The paper of a booklet or a worked solution [default: a4]
    #[arg(long, help_heading = "Printing", value_parser = one_of(&Paper::ALL, Paper::name))]
    pub paper: Option<Paper>,
    /// Add the solutions, on pages at the end
    #[arg(long, help_heading = "Printing")]
    pub solutions: bool,
    /// Print the worked solution: each step's board and words, and its proof
    #[arg(long, help_heading = "Printing", conflicts_with = "algorithm")]
    pub explain: bool,
    /// With --explain, give the short proof instead of the easiest step each time
    #[arg(long, help_heading = "Printing", requires = "explain")]
    pub short: bool,

    /// The width in pixels, from 200 to 4096 [default: 1200, or 480 for a GIF; with --tree, 1920 or 960]
    #[arg(long, help_heading = "Pictures", value_name = "PIXELS")]
    pub size: Option<u32>,
    /// The colours of a picture, a GIF or slides [default: light]
    #[arg(long, help_heading = "Pictures", value_enum)]
    pub theme: Option<Theme>,

    /// Show this algorithm's run on the puzzle
    #[arg(long, help_heading = "Runs", value_name = "NAME", value_parser = an_algorithm())]
    pub algorithm: Option<Algorithm>,
    /// Which steps, at most 5,000: `1-20`, `100-` for the rest, or `40` for that one alone. Step 0 is the start [default: all]
    #[arg(long, help_heading = "Runs", value_name = "A-B", value_parser = parse_steps)]
    pub steps: Option<RangeInclusive<u64>>,
    /// Show the search tree beside the board
    #[arg(long, help_heading = "Runs")]
    pub tree: bool,
    /// Show the entire tree of a small search, dead branches too. It is one slide, but grows in a GIF or with --steps
    #[arg(long, help_heading = "Runs", conflicts_with = "tree")]
    pub whole_tree: bool,
    /// How long a GIF shows each step, in milliseconds, from 20 to 60000. A frame takes a multiple of 10, so 25 gives 30 and 20 in turn [default: 500]
    #[arg(long, help_heading = "Runs", value_name = "MS", value_parser = clap::value_parser!(u64).range(20..=60_000))]
    pub delay: Option<u64>,
    #[command(flatten, next_help_heading = "Runs")]
    pub search: SearchOptions,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Theme {
    Light,
    Dark,
}

/// What is being exported.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    Booklet,
    Picture,
    Run,
    WorkedSolution,
}

/// Why the options do not go together.
#[derive(Debug, thiserror::Error)]
pub enum Conflict {
    #[error("a trace has its own steps, so --algorithm and --explain do not apply")]
    StepsForTrace,
    #[error("a worked solution is a PDF")]
    SolutionNotPdf,
    #[error("a GIF shows a run; add --algorithm, or give a trace")]
    GifWithoutRun,
    #[error("{option} is for {purpose}")]
    NoEffect {
        option: &'static str,
        purpose: &'static str,
    },
}

impl Arguments {
    /// What the options ask for. One that would have no effect is an error, and is never ignored.
    pub fn subject(&self, kind: Kind, is_trace: bool) -> Result<Subject, Conflict> {
        use Subject::{Booklet, Picture, Run, WorkedSolution};
        if is_trace && (self.algorithm.is_some() || self.explain) {
            return Err(Conflict::StepsForTrace);
        }
        let subject = match kind {
            _ if is_trace || self.algorithm.is_some() => Run,
            Kind::Pdf if self.explain => WorkedSolution,
            _ if self.explain => return Err(Conflict::SolutionNotPdf),
            Kind::Pdf => Booklet,
            Kind::Svg | Kind::Png => Picture,
            Kind::Gif => return Err(Conflict::GifWithoutRun),
        };

        let booklets = (subject == Booklet, "a PDF of puzzles");
        let puzzles = (subject != Run, "puzzles, and not for a run");
        let print = (
            matches!(subject, Booklet | WorkedSolution),
            "a PDF of puzzles or a worked solution",
        );
        let screens = (!print.0, "pictures and slides; print is black on white");
        let pixels = (kind != Kind::Pdf, "SVG, PNG and GIF");
        let runs = (subject == Run, "a run; add --algorithm, or give a trace");
        let algorithms = (self.algorithm.is_some(), "an --algorithm");
        let gifs = (kind == Kind::Gif, "a GIF");
        let options = [
            ("--per-page", self.per_page.is_some(), booklets),
            ("--solutions", self.solutions, booklets),
            ("--clues-only", self.clues_only, puzzles),
            ("--paper", self.paper.is_some(), print),
            ("--theme", self.theme.is_some(), screens),
            ("--size", self.size.is_some(), pixels),
            ("--steps", self.steps.is_some(), runs),
            ("--tree", self.tree, runs),
            ("--whole-tree", self.whole_tree, runs),
            ("--orient", self.search.orient.is_some(), algorithms),
            ("--delay", self.delay.is_some(), gifs),
        ];
        for (option, is_given, (applies, purpose)) in options {
            if is_given && !applies {
                return Err(Conflict::NoEffect { option, purpose });
            }
        }
        Ok(subject)
    }

    pub fn tree(&self, kind: Kind) -> Option<Tree> {
        match self.whole_tree {
            true if self.steps.is_some() || kind == Kind::Gif => Some(Tree::Growing),
            true => Some(Tree::Finished),
            false => self.tree.then_some(Tree::Path),
        }
    }

    pub fn style(&self, kind: Kind, board: crate::board::Size) -> Style {
        Style {
            width: self
                .size
                .unwrap_or(Style::usual_width(kind, self.tree(kind).is_some(), board)),
            palette: match self.theme {
                None | Some(Theme::Light) => Palette::LIGHT,
                Some(Theme::Dark) => Palette::DARK,
            },
        }
    }
}

/// The end of a range that goes on for as long as the run does.
pub const OPEN_END: u64 = u64::MAX;

fn parse_steps(text: &str) -> Result<RangeInclusive<u64>, &'static str> {
    let number = |text: &str| {
        text.parse::<u64>()
            .map_err(|_| "give a step or a range of steps, such as 40, 1-500 or 100-")
    };
    match text.split_once('-') {
        None => Ok(number(text)?..=number(text)?),
        Some((first, "")) => Ok(number(first)?..=OPEN_END),
        Some((first, last)) => Ok(number(first)?..=number(last)?),
    }
}
