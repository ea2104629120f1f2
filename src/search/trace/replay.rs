//! A trace as a search. Our own algorithms are sound, and their engine counts on that for its speed.
//! A trace may do anything, so it has an engine that takes nothing on trust.

use std::sync::Arc;

use super::captions::CaptionId;
use super::line::{Line, Move};
use super::referee::{Change, Referee};
use super::tree::Tree;
use super::{Ending, Fault, Trace};
use crate::board::{Candidate, Candidates, Cell, CellMap, CellSet, DigitSet};
use crate::search::engine::{Bookkeeping, DepthRange, Engine};
use crate::search::{
    Algorithm, DeadEnd, DeadEndKind, Outcome, Reason, Snapshot, StackRow, Status, Step, Subject,
};
use crate::text::{capitalised, counted, printable};
use crate::variant::Board;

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
    /// The index of the first line that has not been carried out.
    next_line: usize,
    /// The last step's cell and caption.
    last_line: Option<(Cell, CaptionId)>,
    /// The candidates that the solver has reported as removed, now and before the last step.
    removed: Candidates,
    removed_before: Candidates,
    /// What the last step did.
    change: Change,
    /// The cell with no digit left that the last step backed away from.
    dead_end: Option<Cell>,
}

impl Replay {
    pub fn new(trace: Arc<Trace>) -> Self {
        let mut replay = Self {
            referee: Referee::new(&trace),
            tree: Tree::new(trace.clues.size()),
            trace,
            bookkeeping: Bookkeeping::default(),
            writes: CellMap::all(0),
            next_line: 0,
            last_line: None,
            removed: Candidates::EMPTY,
            removed_before: Candidates::EMPTY,
            change: Change::default(),
            dead_end: None,
        };
        replay.take_reports_after_step();
        replay.end_if_last();
        replay
    }

    /// Carries out the next step, with the reports that belong to it.
    fn step(&mut self) {
        if self.trace.reports() > 0 {
            self.removed_before = self.removed;
        }
        while !matches!(self.take_line(), Line::Step(..)) {}
        self.take_reports_after_step();
    }

    /// A candidate that is restored ahead of a take-back is shown with that take-back.
    fn take_reports_after_step(&mut self) {
        while let Some(line) = self.trace.lines.get(self.next_line)
            && matches!(line.unpack(), Line::Removed(_) | Line::Restored(_))
        {
            self.take_line();
        }
    }

    fn take_line(&mut self) -> Line {
        let line = self.trace.lines[self.next_line].unpack();
        self.next_line += 1;
        match line {
            Line::Step(the_move, caption) => {
                self.last_line = Some((the_move.cell, caption));
                self.make(the_move);
            }
            Line::Removed(it) => self.removed[it.cell] |= DigitSet::only(it.digit),
            Line::Restored(it) | Line::RestoredAhead(it) => {
                self.removed[it.cell] -= DigitSet::only(it.digit);
            }
        }
        line
    }

    fn make(&mut self, the_move: Move) {
        // Only a return from the newest digit is a search's answer to a dead end. The step that
        // departs is where a bug shows, and a guess at its reason would hide that.
        let is_departure =
            self.trace.first_departure() == Some(self.bookkeeping.counters.steps + 1);
        let is_retreat = !self.trace.is_local()
            && self.referee.would_take_back(the_move)
            && self.tree.is_newest(the_move.cell);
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

    /// What the timeline shows: the depth, or a local search's conflicts.
    fn plotted(&self) -> u16 {
        let depth = self.bookkeeping.counters.depth() as u16;
        self.referee.conflicts().unwrap_or(depth)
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

    /// The solver's own words for a step in this cell, or else ours.
    fn line_caption(&self, cell: Cell, id: CaptionId) -> String {
        if let Some(caption) = self.trace.captions.get(id) {
            return printable(caption);
        }
        let mut caption = self.describe(cell);
        if id == CaptionId::DROPPED {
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

    /// What the search that it is most like does instead, if the last step is the first to depart from it.
    fn departure(&self) -> Option<String> {
        let steps = self.bookkeeping.counters.steps;
        let departure = self.trace.departure.filter(|it| it.step == steps)?;
        Some(departure.to_string())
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
        let step = self.bookkeeping.counters.steps;
        let not_restored = &self.trace.findings.not_restored;
        let found = not_restored.binary_search_by_key(&step, |&(at, _)| at);
        let is_at_cut = self.trace.ending == Ending::Cut && step == self.trace.steps();
        self.change
            .fault
            .or(found.ok().map(|index| not_restored[index].1))
            .or(is_at_cut.then_some(Fault::LastLineCut))
    }

    /// Shows the candidates that the board leaves and the solver has not removed.
    fn show_candidates(&self, snapshot: &mut Snapshot) {
        let left = |board: &Board, removed: &Candidates| {
            let fitting = board.candidates();
            Candidates::from_fn(board.open(), |cell| fitting[cell] - removed[cell])
        };
        snapshot.candidates = Some(left(&snapshot.grid, &self.removed));
        if let Some((cell, _)) = self.last_line {
            let mut before = snapshot.grid.clone();
            if self.change.removed.or(self.change.written).is_some() {
                before.set(cell, self.change.removed.map(|it| it.digit));
            }
            snapshot.mark_changed_candidates(&left(&before, &self.removed_before));
        }
    }
}

impl Engine for Replay {
    fn advance(&mut self, steps: u64) -> DepthRange {
        let first = self.bookkeeping.counters.steps;
        let end = first.saturating_add(steps).min(self.trace.steps());
        let (mut least, mut greatest) = (self.plotted(), self.plotted());
        for _ in first..end {
            self.step();
            least = least.min(self.plotted());
            greatest = greatest.max(self.plotted());
        }
        self.end_if_last();
        [least, greatest]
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
        let caption = match self.last_line {
            Some((cell, id)) => self.line_caption(cell, id),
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
        let mut snapshot = Snapshot {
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
            conflicts: self.referee.conflicts(),
            ..Snapshot::of(self.referee.grid().clone())
        };
        if self.trace.reports() > 0 {
            self.show_candidates(&mut snapshot);
        }
        snapshot
    }

    fn boxed_clone(&self) -> Box<dyn Engine> {
        Box::new(self.clone())
    }

    fn bytes(&self) -> usize {
        // The trace itself is shared by all copies.
        size_of::<Self>() + self.tree.heap_bytes()
    }
}
