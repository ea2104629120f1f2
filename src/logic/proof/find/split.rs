//! What to suppose where nothing more follows.
//!
//! Each choice of each narrow constraint is *probed*: placed, and followed by all that needs no
//! supposition. One that ends in a dead end costs its lines. Any other costs an estimate that grows exponentially with
//! what is left. The best *split* is the constraint whose choices cost least together.

use std::rc::Rc;

use super::agenda::Agenda;
use super::board::Board;
use super::cover::{Choice, Constraint, Lock};
use super::pruning::Demands;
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

/// Other boards can start far more open than a classic one, and be no harder. Their cost doubles at
/// most so often.
const MOST_DOUBLINGS: Cost = 8;

/// The work after which the search gives up, on a board that is not classic.
const MOST_WORK: u64 = 8_000_000;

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
    /// The same, at a multiple of the cost.
    pub fn times(self, factor: u64) -> Self {
        match self {
            Self::Measured(cost) => Self::Measured(cost * factor),
            Self::Refuted(cost) => Self::Refuted(cost * factor),
            Self::Open(cost) => Self::Open(cost * factor),
        }
    }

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
    /// How much more openness doubles a cost.
    doubling: Cost,
    /// How many lines it has ever followed.
    pub work: u64,
    /// The work that the whole search may take. Past it, a probe stops at the first rule.
    pub budget: u64,
}

impl Prober {
    pub fn new(start: &Board, demands: &Rc<Demands>, breadth: usize) -> Self {
        let (doubling, budget) = if start.cover.variant().is_classic() {
            (DOUBLING, u64::MAX)
        } else {
            let doubling = Cost::from(start.openness()) / MOST_DOUBLINGS;
            (doubling.max(DOUBLING), MOST_WORK)
        };
        Self {
            agenda: Agenda::new(start.cover, demands),
            locks: Vec::new(),
            breadth,
            doubling,
            work: 0,
            budget,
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
        let sizes = board.cover.all().map(|constraint| board.size(constraint));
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

        let mut probes = vec![None; Choice::COUNT];
        let mut rough = Vec::new();
        for constraint in board.cover.all() {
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
                        *probe = Some(self.measure(trail, board, choice, pricing));
                    }
                    probe.map_or(0, Probe::cost)
                }));
            }
        }
        best.sort_by_key(|split| split.cost);
        best
    }

    /// Follows a choice breadth first. It keeps no record of what rests on what, which makes it
    /// several times as quick as [`measure`](Self::measure).
    pub fn probe(&mut self, board: &Board, choice: Choice) -> Probe {
        let mut board = board.clone();
        self.agenda.clear();
        self.locks.clear();
        board.place(choice, &mut self.agenda);
        let mut lines = 0;
        let refuted = |lines| Probe::Refuted(LEAST_REFUTED + lines * KEPT_PER_LINE);
        let probe = loop {
            if let Some(constraint) = self.agenda.forced.pop() {
                match board.size(constraint) {
                    0 => break refuted(lines),
                    1 => {
                        board.place(board.first(constraint), &mut self.agenda);
                        lines += 1;
                    }
                    _ => {}
                }
            } else if let Some(demand) = self.agenda.next_demand() {
                self.work += demand.work();
                match demand.verdict(&board) {
                    _ if self.work > self.budget => break Probe::Open(self.estimate(&board)),
                    Some(verdict) => {
                        for gone in &*verdict {
                            let gone = gone.iter().map(|&it| Choice::from(it));
                            lines += u64::from(gone.clone().any(|choice| board.stands(choice)));
                            board.remove_all(gone, &mut self.agenda);
                        }
                    }
                    None => break refuted(lines),
                }
            } else if let Some(lock) = self.locks.pop() {
                if board.has(lock) {
                    board.apply(lock, &mut self.agenda);
                    lines += 1;
                }
            } else if let Some(base) = self.agenda.narrow.pop() {
                board.find_locks(base, &mut self.locks);
            } else {
                break Probe::Open(self.estimate(&board));
            }
        };
        self.work += PROBE_WORK + lines;
        probe
    }

    /// Counts the lines that refute a choice of the board at the end of the trail.
    pub fn measure(
        &self,
        trail: &mut Trail,
        board: &Board,
        choice: Choice,
        mut pricing: Pricing,
    ) -> Probe {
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
            None => Probe::Open(self.estimate(&board)),
        }
    }

    /// About how many lines it takes to finish with a board on which nothing more follows.
    fn estimate(&self, board: &Board) -> Cost {
        if board.is_solved() {
            return 0;
        }
        // Whole numbers give the same proof on every processor. Between powers of two, this is linear.
        let (openness, doubling) = (Cost::from(board.openness()), self.doubling);
        let growth = (doubling + openness % doubling) << (openness / doubling);
        LEAST_OPEN + growth * (LINE / 2) / doubling
    }
}
