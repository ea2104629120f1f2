//! The table of algorithms. To add one, write its file and list it in [`Algorithm::ALL`].
//!
//! Each file opens with its algorithm in pseudocode. Read [`backtrack`] first: it shows how a
//! recursion becomes a state machine, and [`textbook`] and [`propagate`] build on it.

mod backtrack;
mod cdcl;
mod dlx;
mod human;
mod min_conflicts;
mod propagate;
mod textbook;

pub(super) use human::{ALGORITHM as HUMAN, along, following};

use std::str::FromStr;

use super::engine::Engine;
use super::switches::Switch;
use super::{Orientation, Switches};
use crate::text::{printable, shortened};
use crate::variant::{Board, Variant};

/// A way to solve that can be watched. It parses from its [`name`](Self::name).
#[derive(Clone, Copy)]
pub struct Algorithm(Kind);

#[derive(Clone, Copy)]
enum Kind {
    /// At least one switch is on.
    Textbook(Switches),
    Other(Entry, Start),
}

/// Sets up a search of these clues, ready for its first step.
type Start = fn(&Board, Orientation) -> Box<dyn Engine>;

/// What is said of an algorithm.
#[derive(Clone, Copy)]
struct Entry {
    name: &'static str,
    title: &'static str,
    description: &'static str,
    pseudocode: &'static [&'static str],
    /// The lines that read otherwise on a board with sums or lines, each with its number.
    lines_with_rules: &'static [(usize, &'static str)],
    /// The line that undoes a digit, if one line does only that.
    take_back_line: Option<usize>,
    order: Order,
    /// A low estimate of its speed on the classic board.
    steps_per_millisecond: u64,
}

/// The order in which an algorithm takes the cells, unless told otherwise.
#[derive(Clone, Copy, PartialEq)]
enum Order {
    FromTopLeft,
    FromFullestCorner,
    /// It chooses each cell as it goes, so an orientation means nothing to it.
    Dynamic,
}

impl Algorithm {
    /// The algorithms that a menu lists. The first is the default. [`combinations`](Self::combinations)
    /// has more.
    pub const ALL: &[Self] = &[
        backtrack::ALGORITHM,
        Self(Kind::Textbook(Switches::FORWARD)),
        Self(Kind::Textbook(Switches {
            mrv: true,
            ..Switches::OFF
        })),
        propagate::ALGORITHM,
        dlx::ALGORITHM,
        human::ALGORITHM,
        cdcl::ALGORITHM,
        min_conflicts::ALGORITHM,
    ];

    const fn new(entry: Entry, start: Start) -> Self {
        Self(Kind::Other(entry, start))
    }

    /// The entry for the solver of a trace, of which nothing is known but its steps.
    pub(super) const fn of_traces(start: Start) -> Self {
        let entry = Entry {
            name: "trace",
            title: "Your solver",
            description: "Replays the steps that a solver of your own wrote to a trace.",
            pseudocode: &[],
            lines_with_rules: &[],
            take_back_line: None,
            order: Order::Dynamic,
            steps_per_millisecond: 1024,
        };
        Self::new(entry, start)
    }

    /// Backtracking with every combination of the [`Switches`], those with the fewest first.
    pub fn combinations() -> impl Iterator<Item = Self> {
        Switches::all().map(Self::from)
    }

    /// The algorithm with this [`name`](Self::name): one of [`ALL`](Self::ALL), or switches that are
    /// joined in any order, as in `mrv+lcv+ac3`.
    pub fn named(name: &str) -> Option<Self> {
        name.parse().ok()
    }

    /// Its switches, if it is backtracking with or without some.
    pub fn switches(self) -> Option<Switches> {
        match self.0 {
            Kind::Textbook(switches) => Some(switches),
            Kind::Other(..) => (self == backtrack::ALGORITHM).then_some(Switches::OFF),
        }
    }

    fn entry(self) -> Entry {
        match self.0 {
            Kind::Textbook(switches) => textbook::entry(switches),
            Kind::Other(entry, _) => entry,
        }
    }

    /// A search of these clues, ready for its first step.
    pub(super) fn start(self, clues: &Board, orientation: Orientation) -> Box<dyn Engine> {
        match self.0 {
            Kind::Textbook(switches) => textbook::start(switches, clues, orientation),
            Kind::Other(_, start) => start(clues, orientation),
        }
    }

    /// A low estimate of its speed on the classic board.
    pub(super) fn steps_per_millisecond(self) -> u64 {
        self.entry().steps_per_millisecond
    }

    /// Its name for programs, such as `backtrack`.
    pub fn name(self) -> &'static str {
        self.entry().name
    }

    /// Its name for people.
    pub fn title(self) -> &'static str {
        self.entry().title
    }

    /// How it works, in a sentence.
    pub fn description(self) -> &'static str {
        self.entry().description
    }

    /// Its pseudocode, in at most 13 lines of at most 44 characters, indented with spaces.
    /// [`Snapshot::code_line`](super::Snapshot::code_line) counts these lines.
    pub fn pseudocode(self) -> &'static [&'static str] {
        self.entry().pseudocode
    }

    /// The same lines, reworded where it does more for this variant's sums and lines.
    pub fn pseudocode_on(self, variant: &Variant) -> Vec<&'static str> {
        let mut lines = self.entry().pseudocode.to_vec();
        if !variant.constraints().is_empty() {
            for &(number, line) in self.entry().lines_with_rules {
                lines[number] = line;
            }
        }
        lines
    }

    /// The line of the pseudocode that takes a digit back.
    pub fn take_back_line(self) -> Option<usize> {
        self.entry().take_back_line
    }

    /// Whether it takes the cells in a fixed order, which an [`Orientation`] can turn.
    pub fn is_orientable(self) -> bool {
        self.entry().order != Order::Dynamic
    }

    /// Whether it starts from the fullest corner unless told otherwise.
    pub fn prefers_fullest_corner(self) -> bool {
        self.entry().order == Order::FromFullestCorner
    }

    pub(crate) fn default_orientation(self, clues: &Board) -> Orientation {
        if self.prefers_fullest_corner() {
            Orientation::fullest(clues)
        } else {
            Orientation::default()
        }
    }

    /// Whether it is a local search: one that overwrites digits, lets them clash, and can never show
    /// that there is no solution.
    pub fn is_local(self) -> bool {
        self == min_conflicts::ALGORITHM
    }

    /// Whether it may give up digits that are right, as clause learning does in a jump or a restart.
    pub(super) fn restarts(self) -> bool {
        self == cdcl::ALGORITHM
    }

    /// Whether its steps are those of [`explain`](crate::logic::explain).
    pub fn reasons(self) -> bool {
        self == human::ALGORITHM
    }
}

impl From<Switches> for Algorithm {
    fn from(switches: Switches) -> Self {
        match switches {
            Switches::OFF => backtrack::ALGORITHM,
            _ => Self(Kind::Textbook(switches)),
        }
    }
}

/// Why a name is no algorithm's. It displays as a clause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct UnknownAlgorithm(String);

impl FromStr for Algorithm {
    type Err = UnknownAlgorithm;

    fn from_str(name: &str) -> Result<Self, UnknownAlgorithm> {
        const JOINING: &str =
            "mrv, lcv, forward or ac3, and backjump join with +, as in mrv+lcv+ac3";
        let is = |text: &str, name: &str| text.trim().eq_ignore_ascii_case(name);
        let listed = |text| Self::ALL.iter().copied().find(|it| is(text, it.name()));
        let add = |switches: Switches, part| {
            let switch = Switch::ALL.into_iter().find(|it| is(part, it.name()));
            let fault = match (switch, listed(part)) {
                (Some(switch), _) => match switches.with(switch) {
                    Some(more) => return Ok(more),
                    None if switches.on().any(|on| on == switch) => {
                        format!("{} is named twice", switch.name())
                    }
                    None => "forward and ac3 are two kinds of inference; choose one".into(),
                },
                (None, Some(plain)) if plain == Self::default() => return Ok(switches),
                (None, Some(other)) => format!("{} takes no switches; {JOINING}", other.name()),
                (None, None) => {
                    let part = shortened(&printable(part.trim()), 20);
                    let names: Vec<&str> = Self::ALL.iter().map(|it| it.name()).collect();
                    let names = names.join(", ");
                    format!(
                        "\"{part}\" is no algorithm or switch. The algorithms are {names}; {JOINING}"
                    )
                }
            };
            Err(UnknownAlgorithm(fault))
        };
        match listed(name) {
            Some(algorithm) => Ok(algorithm),
            None => name.split('+').try_fold(Switches::OFF, add).map(Self::from),
        }
    }
}

impl Default for Algorithm {
    fn default() -> Self {
        Self::ALL[0]
    }
}

impl PartialEq for Algorithm {
    fn eq(&self, other: &Self) -> bool {
        self.entry().name == other.name()
    }
}

impl Eq for Algorithm {}

impl std::fmt::Debug for Algorithm {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.entry().name)
    }
}
