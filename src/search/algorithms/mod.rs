//! The table of algorithms. To add one, write its file and list it in [`Algorithm::ALL`].
//!
//! Each file opens with its algorithm in pseudocode. Read [`backtrack`] first: it shows how a
//! recursion becomes a state machine, and [`forward`], [`mrv`] and [`propagate`] each add one idea.

mod backtrack;
mod dlx;
mod forward;
mod human;
mod mrv;
mod propagate;

pub(super) use human::{ALGORITHM as HUMAN, following};

use super::Orientation;
use super::engine::Engine;
use crate::variant::{Board, Variant};

/// A way to solve that can be watched.
#[derive(Clone, Copy)]
pub struct Algorithm {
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
    pub(super) steps_per_millisecond: u64,
    /// Sets up a search of these clues, ready for its first step.
    pub(super) start: fn(&Board, Orientation) -> Box<dyn Engine>,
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
    /// Every algorithm. The first is the default.
    pub const ALL: &[Self] = &[
        backtrack::ALGORITHM,
        forward::ALGORITHM,
        mrv::ALGORITHM,
        propagate::ALGORITHM,
        dlx::ALGORITHM,
        human::ALGORITHM,
    ];

    /// The entry for the solver of a trace, of which nothing is known but its steps.
    pub(super) const fn of_traces(start: fn(&Board, Orientation) -> Box<dyn Engine>) -> Self {
        Self {
            name: "trace",
            title: "Your solver",
            description: "Replays the steps that a solver of your own wrote to a trace.",
            pseudocode: &[],
            lines_with_rules: &[],
            take_back_line: None,
            order: Order::Dynamic,
            steps_per_millisecond: 1024,
            start,
        }
    }

    /// The algorithm with this [`name`](Self::name): `backtrack`, `forward`, `mrv`, `propagate`, `dlx`
    /// or `human`.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|algorithm| algorithm.name == name)
    }

    /// Its name for programs, such as `backtrack`.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// Its name for people.
    pub fn title(self) -> &'static str {
        self.title
    }

    /// How it works, in a sentence.
    pub fn description(self) -> &'static str {
        self.description
    }

    /// Its pseudocode, in at most 9 lines of at most 44 characters, indented with spaces.
    /// [`Snapshot::code_line`](super::Snapshot::code_line) counts these lines.
    pub fn pseudocode(self) -> &'static [&'static str] {
        self.pseudocode
    }

    /// The same lines, reworded where it does more for this variant's sums and lines.
    pub fn pseudocode_on(self, variant: &Variant) -> Vec<&'static str> {
        let mut lines = self.pseudocode.to_vec();
        if !variant.constraints().is_empty() {
            for &(number, line) in self.lines_with_rules {
                lines[number] = line;
            }
        }
        lines
    }

    /// The line of the pseudocode that takes a digit back.
    pub fn take_back_line(self) -> Option<usize> {
        self.take_back_line
    }

    /// Whether it takes the cells in a fixed order, which an [`Orientation`] can turn.
    pub fn is_orientable(self) -> bool {
        self.order != Order::Dynamic
    }

    /// Whether it starts from the fullest corner unless told otherwise.
    pub fn prefers_fullest_corner(self) -> bool {
        self.order == Order::FromFullestCorner
    }

    pub(crate) fn default_orientation(self, clues: &Board) -> Orientation {
        if self.prefers_fullest_corner() {
            Orientation::fullest(clues)
        } else {
            Orientation::default()
        }
    }

    /// Whether its steps are those of [`explain`](crate::logic::explain).
    pub fn reasons(self) -> bool {
        self == human::ALGORITHM
    }
}

impl Default for Algorithm {
    fn default() -> Self {
        Self::ALL[0]
    }
}

impl PartialEq for Algorithm {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Algorithm {}

impl std::fmt::Debug for Algorithm {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.name)
    }
}
