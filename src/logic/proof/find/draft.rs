//! A proof in the finder's own terms, and how it is pruned and written out.

use std::rc::Rc;

use super::board::{Board, Observer};
use super::cover::{Choice, Constraint, Lock};
use super::pruning::{Demand, Pruning};
use crate::board::{Candidate, CellSet};
use crate::logic::Contradiction;
use crate::logic::proof::{Case, Line};

/// Lines of the trail, a bit for each. All from the 128th on share the last bit, and are kept or
/// dropped together.
pub type LineSet = u128;

/// A line of a proof.
#[derive(Clone)]
pub enum Draft {
    /// The constraint has only this choice.
    Single(Constraint, Choice),
    Lock(Lock),
    Rule(Rc<Pruning>),
    DeadEnd(Constraint),
    /// A demand cannot be met.
    Broken(Rc<Demand>),
    Suppose(Rc<Refutation>),
}

/// The lines that lead from a choice to a dead end.
#[derive(Clone)]
pub struct Refutation {
    pub choice: Choice,
    pub lines: Vec<Draft>,
    /// Its lines at all depths, and one for the supposition.
    pub length: usize,
    /// How many suppositions it makes, counting its own.
    pub suppositions: usize,
    /// What broke the ties between equally cheap lines.
    pub seed: u64,
    /// A fingerprint of the lines before it. After the same lines, it can be used as it is.
    pub context: u64,
    /// Those of the lines before it that it rests on.
    pub premises: LineSet,
}

impl Draft {
    pub fn length(&self) -> usize {
        self.refutation().map_or(1, |refutation| refutation.length)
    }

    pub fn refutation(&self) -> Option<&Rc<Refutation>> {
        match self {
            Self::Suppose(refutation) => Some(refutation),
            _ => None,
        }
    }

    /// Makes the line's change to a board.
    pub fn apply(&self, board: &mut Board, observer: &mut impl Observer) {
        match *self {
            Self::Single(_, choice) => board.place(choice, observer),
            Self::Lock(lock) => board.apply(lock, observer),
            Self::Rule(ref pruning) => board.remove_all(pruning.gone.iter().copied(), observer),
            Self::DeadEnd(_) | Self::Broken(_) => {}
            Self::Suppose(ref refutation) => board.remove(refutation.choice, observer),
        }
    }

    fn holds(&self, board: &Board) -> bool {
        match *self {
            Self::Single(constraint, choice) => board.size(constraint) == 1 && board.stands(choice),
            Self::Lock(lock) => board.has(lock),
            Self::Rule(ref pruning) => pruning.holds(board),
            Self::DeadEnd(constraint) => board.size(constraint) == 0,
            Self::Broken(ref demand) => demand.verdict(board).is_none(),
            Self::Suppose(ref refutation) => {
                let mut board = board.clone();
                board.place(refutation.choice, &mut ());
                replay(&mut board, &refutation.lines)
            }
        }
    }
}

/// Applies lines to a board for as long as they hold, and returns whether all do.
fn replay(board: &mut Board, lines: &[Draft]) -> bool {
    for line in lines {
        if !line.holds(board) {
            return false;
        }
        line.apply(board, &mut ());
    }
    true
}

/// Drops every line, at any depth, without which the rest still hold and reach the `goal`.
pub fn prune(start: &Board, lines: &mut Vec<Draft>, goal: &dyn Fn(&Board) -> bool) {
    let mut board = start.clone();
    let mut before = Vec::new();
    for line in lines.iter() {
        before.push(board.clone());
        line.apply(&mut board, &mut ());
    }
    // From the end, because a line may be there only for the sake of a later one.
    for (index, mut board) in before.into_iter().enumerate().rev() {
        let (line, rest) = lines[index..].split_first_mut().expect("it has this line");
        let is_enough = |mut board: Board| replay(&mut board, rest) && goal(&board);
        match line {
            Draft::DeadEnd(_) | Draft::Broken(_) => {}
            _ if is_enough(board.clone()) => {
                lines.remove(index);
            }
            Draft::Suppose(refutation) => {
                board.place(refutation.choice, &mut ());
                prune(&board, &mut Rc::make_mut(refutation).lines, &|_| true);
            }
            Draft::Rule(pruning) => spare_cells(&board, Rc::make_mut(pruning), is_enough),
            Draft::Single(..) | Draft::Lock(_) => {}
        }
    }
}

/// Leaves out of a pruning each cell without which the board after it `is_enough`.
fn spare_cells(before: &Board, pruning: &mut Pruning, is_enough: impl Fn(Board) -> bool) {
    let cells: CellSet = pruning.gone.iter().map(|it| it.candidate().cell).collect();
    for cell in cells {
        let mut fewer = pruning.gone.clone();
        fewer.retain(|choice| choice.candidate().cell != cell);
        let mut after = before.clone();
        after.remove_all(fewer.iter().copied(), &mut ());
        if is_enough(after) {
            pruning.gone = fewer;
        }
    }
}

/// Notes the candidates that go.
struct Removals(Vec<Candidate>);

impl Observer for Removals {
    fn removed(&mut self, choice: Choice) {
        self.0.push(choice.candidate());
    }

    fn shrank(&mut self, _: Constraint, _: usize) {}
}

/// The candidates that a line rules out, in reading order.
pub fn eliminations(board: &Board, line: &Draft) -> Vec<Candidate> {
    let mut removals = Removals(Vec::new());
    line.apply(&mut board.clone(), &mut removals);
    removals.0.sort_unstable();
    removals.0
}

/// The lines in their public form.
pub fn write(start: &Board, drafts: &[Draft]) -> Vec<Line> {
    let cover = start.cover;
    let mut board = start.clone();
    let mut lines = Vec::new();
    for draft in drafts {
        lines.push(match *draft {
            Draft::Single(constraint, choice) => match cover.contradiction(constraint) {
                Contradiction::Cell(_) => Line::OnlyDigit(choice.candidate()),
                Contradiction::House(house, _) => Line::OnlyPlace(choice.candidate(), house),
            },
            Draft::Lock(lock) => Line::Pattern(cover.technique(lock), eliminations(&board, draft)),
            Draft::Rule(ref pruning) => {
                Line::Rule(pruning.demand.clause.clone(), eliminations(&board, draft))
            }
            Draft::Broken(ref demand) => Line::Broken(demand.clause.clone()),
            Draft::DeadEnd(constraint) => Line::DeadEnd(cover.contradiction(constraint)),
            Draft::Suppose(ref refutation) => {
                let mut inside = board.clone();
                inside.place(refutation.choice, &mut ());
                let lines = write(&inside, &refutation.lines);
                Line::Suppose(Case::placing(refutation.choice.candidate(), lines))
            }
        });
        draft.apply(&mut board, &mut ());
    }
    lines
}
