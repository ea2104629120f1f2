//! A trace as a search. Our own algorithms are sound, and their engine counts on that for its speed.
//! A trace may do anything, so it has an engine that takes nothing on trust.

use std::sync::Arc;

use super::captions::CaptionId;
use super::referee::{Change, Referee};
use super::tree::Tree;
use super::{Ending, Fault, Line, Move, Trace};
use crate::board::{Candidate, Cell, CellMap, CellSet};
use crate::search::engine::{Bookkeeping, DepthRange, Engine};
use crate::search::{
    Algorithm, DeadEnd, DeadEndKind, Outcome, Reason, Snapshot, StackRow, Status, Step, Subject,
};
use crate::text::{capitalised, counted, printable};

/// What stands for a trace's solver. By itself it knows no step.
pub const ALGORITHM: Algorithm =
    Algorithm::of_traces(|clues, _| Box::new(Replay::new(Arc::new(Trace::empty(clues.clone())))));

#[derive(Clone)]
pub struct Replay {
    trace: Arc<Trace>,
    referee: Referee,
    tree: Tree,
    bookkeeping: Bookkeeping,
    /// How many digits each cell has been given.
    writes: CellMap<u64>,
    /// What the last step did.
    change: Change,
    /// The cell with no digit left that the last step backed away from.
    dead_end: Option<Cell>,
}

impl Replay {
    pub fn new(trace: Arc<Trace>) -> Self {
        let mut replay = Self {
            referee: Referee::new(&trace.clues, trace.solution.as_ref()),
            tree: Tree::new(trace.clues.size()),
            trace,
            bookkeeping: Bookkeeping::default(),
            writes: CellMap::all(0),
            change: Change::default(),
            dead_end: None,
        };
        replay.end_if_last();
        replay
    }

    fn step(&mut self, the_move: Move) {
        // Only a return from the newest digit is a search's answer to a dead end. The step that
        // leaves Backtracking is where a bug shows, and a guess at its reason would hide that.
        let is_departure =
            self.trace.first_departure() == Some(self.bookkeeping.counters.steps + 1);
        let is_retreat =
            self.referee.would_take_back(the_move) && self.tree.is_newest(the_move.cell);
        self.dead_end = if is_retreat && !is_departure {
            self.cell_with_no_digit_left()
        } else {
            None
        };
        self.change = self.referee.apply(the_move);

        let books = &mut self.bookkeeping;
        books.counters.steps += 1;
        let now = books.counters.steps;
        if self.dead_end.is_some() {
            books.last_dead_end = now;
        }
        if let Some(placement) = self.change.taken_back() {
            books.counters.backtracks += 1;
            self.tree.take_back(placement, now);
        }
        if let Some(placement) = self.change.written {
            books.counters.placements += 1;
            self.writes[placement.cell] += 1;
            self.tree
                .place(placement, self.referee.candidates(placement.cell), now);
        }
        books.last_step = Some(match (self.change.written, self.change.removed) {
            (Some(placement), _) => Step::Placed(placement),
            (None, Some(placement)) => Step::TookBack(placement),
            (None, None) => Step::Idle,
        });
    }

    /// A trace ends at its last line, and no sooner, as a solver may go on after a solution.
    fn end_if_last(&mut self) {
        if self.bookkeeping.counters.steps < self.trace.steps() {
            return;
        }
        if self.referee.is_solved() {
            self.bookkeeping.outcome = Some(Outcome::Solved);
        } else {
            self.bookkeeping.stopped = true;
        }
    }

    /// A good reason to take a digit back, if the board shows one: the cell just returned to, if all
    /// that fits there has failed, or else the first cell where nothing fits.
    fn cell_with_no_digit_left(&self) -> Option<Cell> {
        if let Some((cell, failed)) = self.tree.latest_failures()
            && self.referee.candidates(cell).is_subset(failed)
        {
            return Some(cell);
        }
        let mut empty_cells = self.referee.grid().open().iter();
        empty_cells.find(|&cell| self.referee.candidates(cell).is_empty())
    }

    fn dead_end(&self) -> Option<DeadEnd> {
        let cell = self.dead_end?;
        let removed = self.change.removed?;
        let board_before = self.referee.grid().with(removed.cell, Some(removed.digit));
        let reasons = Reason::of_grid(board_before, cell);
        let had_options = reasons.iter().any(|reason| reason.status == Status::Fits);
        let row = StackRow {
            subject: Subject::Cell(cell),
            branches: if had_options {
                self.tree.failed_branches(cell)
            } else {
                Vec::new()
            },
        };
        Some(DeadEnd::new(row, reasons))
    }

    fn last_line(&self) -> Option<Line> {
        let index = self.bookkeeping.counters.steps.checked_sub(1)?;
        Some(self.trace.lines[index as usize])
    }

    /// The solver's own words for a line, or else ours.
    fn line_caption(&self, line: Line) -> String {
        if let Some(caption) = self.trace.captions.get(line.caption()) {
            return printable(caption);
        }
        let mut caption = self.describe(line.to_move().cell);
        if line.caption() == CaptionId::DROPPED {
            caption += " There was no room to keep its caption.";
        }
        caption
    }

    /// What the last step did to its cell.
    fn describe(&self, cell: Cell) -> String {
        let (cell, variant) = (capitalised(cell), self.trace.clues.variant());
        // Once the solver goes its own way, a dead end on the board may not be why it turned back.
        let steps = self.bookkeeping.counters.steps;
        let has_departed = self
            .trace
            .first_departure()
            .is_some_and(|step| step <= steps);
        let dead_end = self.dead_end();
        if let Some(old) = self.change.removed
            && let Some(DeadEnd {
                kind: DeadEndKind::NothingFits,
                row,
                ..
            }) = &dead_end
            && let Subject::Cell(stuck) = row.subject
            && has_departed
        {
            let fate = self.change.written.map_or("taken back".into(), |new| {
                format!("replaced by {}", new.digit)
            });
            return format!("The {old} is {fate}. While it was there, nothing fitted in {stuck}.");
        }
        match (self.change.removed, self.change.written, dead_end) {
            (None, None, _) => format!("{cell} stays as it is."),
            (None, Some(new), _) => format!("{cell} takes {}.", new.digit),
            (Some(old), None, None) => format!("The {old} is taken back."),
            (Some(old), None, Some(dead_end)) => dead_end.caption(Step::TookBack(old), variant),
            (Some(old), Some(new), None) => format!("The {old} is replaced by {}.", new.digit),
            (Some(old), Some(new), Some(dead_end)) => {
                format!(
                    "{}, so the {old} is replaced by {}.",
                    dead_end.cause(variant),
                    new.digit
                )
            }
        }
    }

    /// What Backtracking does instead, if the last step is the first to depart from it.
    fn departure(&self) -> Option<String> {
        let steps = self.bookkeeping.counters.steps;
        let departure = self.trace.first_departure.filter(|it| it.step == steps)?;
        let instead = match departure.instead {
            Some(Step::Placed(placement)) => format!("writes the {placement}"),
            Some(Step::TookBack(placement)) => format!("takes back the {placement}"),
            _ => "stops".into(),
        };
        Some(format!("Backtracking {instead} instead."))
    }

    /// What there is to add about the run as a whole, at a solution or at the trace's end.
    fn remark(&self) -> Option<String> {
        if !self.bookkeeping.stopped {
            let goes_on = self.bookkeeping.outcome.is_none() && self.referee.is_solved();
            return goes_on.then(|| "The board is solved, and the trace goes on.".into());
        }
        let state = match self.referee.grid().open().len() as u64 {
            _ if self.referee.has_been_solved() => "having passed a solution".into(),
            0 => "on a full board that is not a solution".into(),
            empty => format!("with {} empty", counted(empty, "cell")),
        };
        let doubt = match self.trace.ending {
            Ending::Whole => "",
            Ending::NoLineEnd => " Its last line has no line end, so it may be cut short.",
            Ending::Cut => " It is cut short.",
        };
        Some(format!("The trace stops here, {state}.{doubt}"))
    }

    fn fault(&self) -> Option<Fault> {
        let is_at_cut = self.trace.ending == Ending::Cut
            && self.bookkeeping.counters.steps == self.trace.steps();
        self.change
            .fault
            .or(is_at_cut.then_some(Fault::LastLineCut))
    }
}

impl Engine for Replay {
    fn advance(&mut self, steps: u64) -> DepthRange {
        let first = self.bookkeeping.counters.steps;
        let end = first.saturating_add(steps).min(self.trace.steps());
        let mut least = self.bookkeeping.counters.depth();
        let mut greatest = least;
        for index in first..end {
            self.step(self.trace.lines[index as usize].to_move());
            least = least.min(self.bookkeeping.counters.depth());
            greatest = greatest.max(self.bookkeeping.counters.depth());
        }
        self.end_if_last();
        [least as u16, greatest as u16]
    }

    fn bookkeeping(&self) -> &Bookkeeping {
        &self.bookkeeping
    }

    fn dead_ends(&self) -> CellSet {
        self.dead_end.map_or(CellSet::EMPTY, CellSet::only)
    }

    fn taken_back(&self) -> Option<Candidate> {
        self.change.removed
    }

    fn caption(&self) -> String {
        let caption = match self.last_line() {
            Some(line) => self.line_caption(line),
            None => format!("The trace has {}.", counted(self.trace.steps(), "step")),
        };
        self.departure()
            .into_iter()
            .chain(self.remark())
            .fold(caption, |caption, remark| {
                let stop = if caption.ends_with(['.', '!', '?']) {
                    ""
                } else {
                    "."
                };
                format!("{caption}{stop} {remark}")
            })
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot {
            clues: self.trace.clues.clone(),
            counters: self.bookkeeping.counters,
            step: self.bookkeeping.last_step,
            outcome: self.bookkeeping.outcome,
            stopped: self.bookkeeping.stopped,
            fault: self.fault(),
            caption: self.caption(),
            stack: self.tree.stack(),
            dead_end: self.dead_end(),
            dead_ends: self.dead_ends(),
            writes: self.writes,
            ..Snapshot::of(self.referee.grid().clone())
        }
    }

    fn boxed_clone(&self) -> Box<dyn Engine> {
        Box::new(self.clone())
    }

    fn bytes(&self) -> usize {
        // The trace itself is shared by all copies.
        size_of::<Self>() + self.tree.heap_bytes()
    }
}
