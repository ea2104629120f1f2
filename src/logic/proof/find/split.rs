//! What to suppose where nothing more follows.
//!
//! Each choice of each narrow constraint is *probed*: placed, and followed by singles and locks. One
//! that ends in a dead end costs its lines. Any other costs an estimate that grows exponentially with
//! what is left. The best *split* is the constraint whose choices cost least together.

use super::board::{Agenda, Board, SIZE_WHEN_MET};
use super::cover::{Choice, Constraint, Lock};
use super::trail::{Pricing, Trail};

/// A number of lines, in sixteenths.
pub type Cost = u64;

pub const LINE: Cost = 16;

/// A constraint with more choices than this is split only if there is no narrower one.
const WIDEST: usize = 3;

/// A probe that ends in a dead end costs this much, and some of each line that it followed: trimming
/// drops more than half of them.
const LEAST_REFUTED: Cost = 3 * LINE;
const KEPT_PER_LINE: Cost = 7;

/// An open board costs at least this: one more supposition, and two ways to a dead end.
const LEAST_OPEN: Cost = 14 * LINE;

/// So much more openness doubles the rest of its cost.
const DOUBLING: Cost = 90;

/// A probe takes about as long to set up and weigh as so many of its lines.
const PROBE_WORK: u64 = 3;

/// A way on: refute `choice`, the cheapest of a constraint's choices, which cost `cost` in all.
#[derive(Clone, Copy)]
pub struct Split {
    pub choice: Choice,
    pub cost: Cost,
    constraint: Constraint,
}

/// What a choice costs to refute. Any dead end sorts before any open board.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Probe {
    /// It leads to a dead end, in just so many lines.
    Measured(Cost),
    /// It leads to a dead end, in about so many.
    Refuted(Cost),
    /// It leads to a board that would take about so many.
    Open(Cost),
}

impl Probe {
    fn cost(self) -> Cost {
        let (Self::Measured(cost) | Self::Refuted(cost) | Self::Open(cost)) = self;
        cost
    }
}

pub struct Prober {
    agenda: Agenda,
    locks: Vec<Lock>,
    /// How many of the most promising splits are measured and kept.
    breadth: usize,
    /// How many lines it has ever followed.
    pub work: u64,
}

impl Prober {
    pub fn new(breadth: usize) -> Self {
        Self {
            agenda: Agenda::default(),
            locks: Vec::new(),
            breadth,
            work: 0,
        }
    }

    /// The best splits of the board at the end of the trail, best first. A choice that `is_true`
    /// cannot be refuted.
    pub fn splits(
        &mut self,
        trail: &mut Trail,
        board: &Board,
        pricing: Pricing,
        is_true: impl Fn(Choice) -> bool,
    ) -> Vec<Split> {
        let sizes = Constraint::all().map(|constraint| board.size(constraint));
        let widest = sizes.min().unwrap_or(0).max(WIDEST);
        let split = |constraint, cost: &mut dyn FnMut(Choice) -> Cost| {
            let choices = board.choices(constraint);
            let refutable = choices.clone().filter(|&choice| !is_true(choice));
            Some(Split {
                choice: refutable.min_by_key(|&choice| cost(choice))?,
                cost: choices.map(cost).sum(),
                constraint,
            })
        };

        let mut probes = [None; Choice::COUNT];
        let mut rough = Vec::new();
        for constraint in Constraint::all() {
            if board.size(constraint) <= widest {
                rough.extend(split(constraint, &mut |choice| {
                    let probe = &mut probes[choice.index()];
                    probe
                        .get_or_insert_with(|| self.probe(board, choice))
                        .cost()
                }));
            }
        }
        rough.sort_by_key(|split| split.cost);

        let mut best: Vec<Split> = Vec::new();
        for Split {
            constraint, choice, ..
        } in rough
        {
            if best.len() < self.breadth && best.iter().all(|kept| kept.choice != choice) {
                best.extend(split(constraint, &mut |choice| {
                    let probe = &mut probes[choice.index()];
                    if let Some(Probe::Refuted(_)) = probe {
                        *probe = Some(measure(trail, board, choice, pricing));
                    }
                    probe.map_or(0, Probe::cost)
                }));
            }
        }
        best.sort_by_key(|split| split.cost);
        best
    }

    /// Follows a choice breadth first. It keeps no record of what rests on what, which makes it
    /// several times as quick as [`measure`].
    pub fn probe(&mut self, board: &Board, choice: Choice) -> Probe {
        let mut board = board.clone();
        self.agenda.clear();
        self.locks.clear();
        board.place(choice, &mut self.agenda);
        let mut lines = 0;
        let probe = loop {
            if let Some(constraint) = self.agenda.forced.pop() {
                match board.size(constraint) {
                    0 => break Probe::Refuted(LEAST_REFUTED + lines * KEPT_PER_LINE),
                    1 => {
                        board.place(constraint.first(board.mask(constraint)), &mut self.agenda);
                        lines += 1;
                    }
                    _ => {}
                }
            } else if let Some(lock) = self.locks.pop() {
                if board.has(lock) {
                    board.apply(lock, &mut self.agenda);
                    lines += 1;
                }
            } else if let Some(base) = self.agenda.narrow.pop() {
                board.find_locks(base, &mut self.locks);
            } else {
                break Probe::Open(estimate(&board));
            }
        };
        self.work += PROBE_WORK + lines;
        probe
    }
}

/// Counts the lines that refute a choice of the board at the end of the trail.
pub fn measure(trail: &mut Trail, board: &Board, choice: Choice, mut pricing: Pricing) -> Probe {
    let length = trail.length();
    let mut board = board.clone();
    pricing.paid |= trail.suppose(&mut board, choice);
    let dead_end = trail.settle(&mut board, pricing);
    trail.truncate(length);
    match dead_end {
        Some(dead_end) => {
            let between = (dead_end.premises & !pricing.paid).count_ones();
            Probe::Measured((Cost::from(between) + 2) * LINE)
        }
        None => Probe::Open(estimate(&board)),
    }
}

/// About how many lines it takes to finish with a board on which nothing more follows.
///
/// Its *openness* is the number of choices in all the constraints that have more than two. One with
/// just two counts for nothing, as it is a link for chains to follow.
fn estimate(board: &Board) -> Cost {
    const OPENNESS: [u32; SIZE_WHEN_MET + 1] = [0, 0, 0, 3, 4, 5, 6, 7, 8, 9, 0];
    if board.is_solved() {
        return 0;
    }
    // Whole numbers give the same proof on every processor. Between powers of two, this is linear.
    let openness = Cost::from(board.weigh(&OPENNESS));
    let growth = (DOUBLING + openness % DOUBLING) << (openness / DOUBLING);
    LEAST_OPEN + growth * (LINE / 2) / DOUBLING
}
