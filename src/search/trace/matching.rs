//! Which of our own searches take the same steps as a trace.
//!
//! Only changes to the board are compared. An overwrite is a take-back and a placement, and a step
//! that changes nothing is passed over. The textbook leaves ties open, so the search is told each
//! digit that the trace writes, and breaks any tie that way.

use std::fmt;

use super::Trace;
use super::line::Line;
use crate::board::Candidate;
use crate::search::{Algorithm, Orientation, Step};
use crate::text::and;

/// Among so many searches, one may agree with a trace for this many steps by chance.
const STEPS_BY_CHANCE: u64 = 4;

/// The first step of a trace that an algorithm does not take. It displays as what that does instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Departure {
    /// What the trace is held against.
    pub algorithm: Algorithm,
    /// The step's number in the trace, from 1.
    pub step: u64,
    /// The algorithm's own placement or take-back there, unless it has ended.
    pub instead: Option<Step>,
}

impl fmt::Display for Departure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ", self.algorithm.title())?;
        match self.instead {
            Some(Step::Placed(placement)) => write!(f, "writes the {placement} instead."),
            Some(Step::TookBack(placement)) => write!(f, "takes back the {placement} instead."),
            _ => write!(f, "stops instead."),
        }
    }
}

impl Trace {
    /// Its [`matches`](Self::matches) in a sentence, which of many names only the first.
    pub fn likeness(&self) -> String {
        match self.matches() {
            [] if self.is_local() => "It is a local search of its own.".into(),
            [] => "It matches no built-in search.".into(),
            few @ ([_] | [_, _]) => format!("It matches {}.", and(few.iter().map(|it| it.title()))),
            [first, others @ ..] => {
                format!(
                    "It matches {}, and {} more searches.",
                    first.title(),
                    others.len()
                )
            }
        }
    }

    /// The first step that changes the board otherwise than an algorithm may. Ties for the fewest
    /// candidates or the least constraining digit can go any way. An algorithm with a fixed order starts
    /// from the top left, unless the whole trace follows it from the fullest corner.
    pub fn departure_from(&self, algorithm: Algorithm) -> Option<Departure> {
        let from = |start| self.follow(algorithm, start);
        let (usual, fullest) = (Orientation::default(), Orientation::fullest(&self.clues));
        let departure = from(usual)?;
        let is_turned = algorithm.is_orientable() && fullest != usual && from(fullest).is_none();
        (!is_turned).then_some(departure)
    }

    fn follow(&self, algorithm: Algorithm, start: Orientation) -> Option<Departure> {
        let mut search = algorithm.start(&self.clues, start);
        // A local search overwrites in one step.
        let is_compared = |change| !algorithm.is_local() || matches!(change, Step::Placed(_));
        let mut changes = self.changes().filter(|&(_, change)| is_compared(change));
        changes.find_map(|(step, theirs)| {
            let take_step = || {
                if let Step::Placed(placement) = theirs {
                    search.prefer(placement);
                }
                search.step()
            };
            let instead = std::iter::from_fn(take_step)
                .find(|ours| matches!(ours, Step::Placed(_) | Step::TookBack(_)));
            (instead != Some(theirs)).then_some(Departure {
                algorithm,
                step,
                instead,
            })
        })
    }

    /// Each take-back and placement, with the number of its step.
    fn changes(&self) -> impl Iterator<Item = (u64, Step)> {
        let mut board = *self.clues.filling();
        let moves = self.lines.iter().filter_map(|line| match line.unpack() {
            Line::Step(the_move, _) => Some(the_move),
            _ => None,
        });
        (1..).zip(moves).flat_map(move |(step, the_move)| {
            let (old, new) = (board.get(the_move.cell), the_move.digit);
            board.set(the_move.cell, new);
            let in_cell = |digit| Candidate::new(the_move.cell, digit);
            let taken_back = old.map(in_cell).map(Step::TookBack);
            let placed = new.map(in_cell).map(Step::Placed);
            let changes = taken_back.into_iter().chain(placed);
            changes.filter_map(move |change| (old != new).then_some((step, change)))
        })
    }
}

/// What [`Trace::matches`] and [`Trace::departure`] give.
pub fn compare(trace: &Trace) -> (Vec<Algorithm>, Option<Departure>) {
    if trace.changes().next().is_none() {
        return (Vec::new(), None);
    }
    // One step of reasoning may take seconds, so it is tried only on a trace that never guesses wrong.
    let takes_back = (trace.changes()).any(|(_, change)| matches!(change, Step::TookBack(_)));
    let others = Algorithm::ALL.iter().copied();
    let algorithms = Algorithm::combinations()
        .chain(others.filter(|it| it.switches().is_none()))
        .filter(|it| it.is_local() == trace.is_local() && !(it.reasons() && takes_back));

    let (mut matches, mut departures) = (Vec::new(), Vec::new());
    for algorithm in algorithms {
        match trace.departure_from(algorithm) {
            None => matches.push(algorithm),
            Some(departure) => departures.push(departure),
        }
    }
    let is_plain = |it: &&Departure| it.algorithm == Algorithm::default();
    let departure = departures.iter().find(is_plain).and_then(|&plain| {
        let is_telling = |step| step > plain.step + STEPS_BY_CHANCE;
        if !matches.is_empty() && (trace.is_solved() || is_telling(trace.steps() + 1)) {
            return None;
        }
        // Of equals, the first has the fewest switches.
        let latest = departures.iter().rev().max_by_key(|it| it.step).copied();
        latest.filter(|it| is_telling(it.step)).or(Some(plain))
    });
    (matches, departure)
}
