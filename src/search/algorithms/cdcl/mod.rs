//! Conflict-driven clause learning, as a SAT solver does it.
//!
//! Each candidate is a variable. The clauses say that each cell has a digit, that each house has each
//! digit, and that no two digits share a cell, nor two peers a digit.
//!
//! ```text
//! until the board is full:
//!     if a clause has no literal left:                          a conflict
//!         if it rests on no decision: return false              (a step: Exhausted)
//!         learn a clause that forbids its causes                (a step: Examined)
//!         jump back to where that clause has one literal left   (a step a digit: TookBack)
//!     else if a clause has one literal left: make it true       (a step: Placed or RuledOut)
//!     else if a restart is due: take back every decision        (Examined, then TookBack)
//!     else decide on the most active candidate                  (a step: Placed)
//! ```
//!
//! | Part | Where |
//! |---|---|
//! | The literals that are true, each with its level and what forced it | [`assignment`] |
//! | Unit propagation with two watched literals, and forgetting | [`clauses`] |
//! | From a conflict to a clause, at the first unique implication point | [`analysis`] |
//! | Which candidate is most active, and when to restart | [`heuristics`] |
//!
//! The clauses of two literals are not stored: a digit strikes its rivals in the step that writes it.
//! A sum or a line prunes as in any other search, and gives a clause only when a conflict asks why.

mod analysis;
mod assignment;
mod captions;
mod clauses;
mod heuristics;

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{Algorithm, Entry, Order};
use crate::board::{Candidate, CellSet};
use crate::search::engine::{Engine, Searcher, track};
use crate::search::fit::{self, Trial};
use crate::search::history::StackLevel;
use crate::search::pruning::Prunings;
use crate::search::{
    Clause, DeadEndKind, ImplicationGraph, Literal, Orientation, Origin, Snapshot, Step, Subject,
    Workings,
};
use crate::variant::{Board, ConstraintId};
use assignment::{Antecedent, Assignment};
use clauses::Clauses;
use heuristics::{Activities, Restarts};

pub const ALGORITHM: Algorithm = Algorithm::new(ENTRY, Cdcl::start);

const ENTRY: Entry = Entry {
    name: "cdcl",
    title: "Clause learning",
    description: "CDCL, as in a SAT solver: learns a clause from each conflict, and jumps back.",
    pseudocode: &[
        "until the board is full:",
        "  if a clause has no literal left:",
        "    if no decision did it: return false",
        "    learn a clause, at the first UIP",
        "    jump back to where that forces one",
        "  else if a clause has one literal left:",
        "    make that literal true",
        "  else if a restart is due:",
        "    take back every decision",
        "  else decide on the most active candidate",
    ],
    lines_with_rules: &[
        (1, "  if a clause or a rule cannot be met:"),
        (5, "  else if a clause or a rule forces any:"),
        (6, "    make those literals true"),
    ],
    take_back_line: None,
    order: Order::Dynamic,
    steps_per_millisecond: 256,
};

#[derive(Clone)]
struct Cdcl {
    assignment: Assignment,
    clauses: Clauses,
    /// The constraints whose cells have changed since they were last pruned.
    unpruned: BTreeSet<ConstraintId>,
    activities: Activities,
    restarts: Restarts,
    steps: u64,
    /// How many clauses have been learned, also those that are forgotten.
    learned: u32,
    /// What the last step did.
    event: Event,
    /// The clause that the last step left with no literal, and its analysis unless no decision is to
    /// blame.
    conflict: Option<(Origin, Option<Arc<ImplicationGraph>>)>,
}

#[derive(Clone)]
enum Event {
    Start,
    /// It made the literals true from this position of the assignment on.
    Assigned(usize),
    /// It found that a constraint cannot be met.
    Unmet,
    /// It learned this graph's clause, and forgot so many others.
    Learned(Arc<ImplicationGraph>, usize),
    /// It took a digit back, on the way to where this graph's clause forces a literal.
    Jumping(Arc<ImplicationGraph>),
    Restarted,
    /// It took a digit back, for a restart.
    Restarting,
    /// It found that this clause is false in any case.
    Refuted(Origin),
}

impl Cdcl {
    fn start(clues: &Board, _: Orientation) -> Box<dyn Engine> {
        let variant = clues.variant();
        let mut searcher = Self {
            assignment: Assignment::new(clues),
            clauses: Clauses::new(clues.size()),
            unpruned: (0..variant.constraints().len())
                .map(ConstraintId::at)
                .collect(),
            activities: Activities::new(clues.size()),
            restarts: Restarts::default(),
            steps: 0,
            learned: 0,
            event: Event::Start,
            conflict: None,
        };
        for subject in Subject::all_once(variant) {
            let options = subject.candidates(variant).into_iter();
            let mut literals: Vec<Literal> = options.map(Literal::positive).collect();
            let value = |literal| searcher.assignment.value(literal);
            literals.retain(|&literal| value(literal) != Some(false));
            let origin = Origin::Puzzle(subject);
            if literals.is_empty() {
                searcher.conflict.get_or_insert((origin, None));
            } else if literals.iter().all(|&literal| value(literal).is_none()) {
                searcher.clauses.add_given(Clause { literals, origin });
            }
        }
        track(clues, searcher)
    }

    /// Keeps the clause of the last step's conflict. The jump takes the steps that follow.
    fn learn(&mut self, graph: Arc<ImplicationGraph>) -> Step {
        self.learned += 1;
        self.activities.bump(&graph);
        self.restarts.count_conflict();
        self.unpruned.clear();
        let forgotten = self.clauses.add_learned(&graph);
        self.event = Event::Learned(graph, forgotten);
        Step::Examined
    }

    /// Takes a digit back, if a jump or a restart has yet to arrive.
    fn retreat(&mut self) -> Option<Step> {
        let (level, event) = match &self.event {
            Event::Learned(graph, _) | Event::Jumping(graph) => (
                graph.conflict.as_ref()?.jump_to,
                Event::Jumping(graph.clone()),
            ),
            Event::Restarted | Event::Restarting => (0, Event::Restarting),
            _ => return None,
        };
        (self.assignment.level() > level).then(|| {
            self.event = event;
            Step::TookBack(self.assignment.take_back())
        })
    }

    /// Makes true the literal of the oldest unit clause or, with none, what a constraint forces.
    fn propagate(&mut self) -> Option<Step> {
        if let Some((literal, clause)) = self.clauses.next_unit(&self.assignment) {
            return Some(self.assign(literal, Antecedent::Clause(clause)));
        }
        while let Some(id) = self.unpruned.pop_first() {
            let first = self.assignment.len();
            if self.assignment.prune(id).is_err() {
                self.event = Event::Unmet;
                let rule = Subject::Rule(self.board().variant().constraint(id).0);
                let causes = self.assignment.explain(id, None, first);
                self.meet_conflict(Origin::Puzzle(rule), causes);
                return Some(Step::Examined);
            }
            if self.assignment.len() > first {
                return Some(self.follow_from(first));
            }
        }
        None
    }

    fn restart(&mut self) -> Option<Step> {
        let is_due = self.assignment.level() > 0 && self.restarts.is_due();
        is_due.then(|| {
            self.restarts.restart(self.steps);
            self.event = Event::Restarted;
            Step::Examined
        })
    }

    fn decide(&mut self) -> Step {
        let candidate = self.activities.most_active(&self.assignment);
        let options = self.assignment.digits_of(candidate.cell);
        self.assign(Literal::positive(candidate), Antecedent::Decision(options))
    }

    fn assign(&mut self, literal: Literal, antecedent: Antecedent) -> Step {
        let first = self.assignment.len();
        match self.objection_to(literal) {
            Some(clause) => (self.assignment).assign(!literal, Antecedent::Clause(clause.into())),
            None => self.assignment.assign(literal, antecedent),
        }
        self.follow_from(first)
    }

    /// Pruning may leave a digit that plainly breaks a rule, which must never be written. This is the
    /// clause that forbids it.
    fn objection_to(&self, literal: Literal) -> Option<Clause> {
        let (board, candidate) = (self.board(), literal.candidate);
        if !literal.is_positive || board.variant().constraints().is_empty() {
            return None;
        }
        let (rule, _) = Trial::new(board, candidate.cell).breach(candidate.digit)?;
        let culprits = fit::culprits(board, candidate);
        let others = board.digits().filter(|it| culprits.contains(it.cell));
        Some(Clause {
            literals: others.chain([candidate]).map(Literal::negative).collect(),
            origin: Origin::Puzzle(Subject::Rule(rule)),
        })
    }

    /// Tells the clauses and the constraints of the literals from position `first` on.
    fn follow_from(&mut self, first: usize) -> Step {
        self.event = Event::Assigned(first);
        for position in first..self.assignment.len() {
            let literal = self.assignment[position].literal;
            let variant = self.assignment.board().variant();
            (self.unpruned).extend(variant.constraints_on(literal.candidate.cell));
            if let Err(clause) = self.clauses.falsify(!literal, &self.assignment) {
                let causes = self.assignment.positions_of(&clause.literals);
                self.meet_conflict(clause.origin, causes);
                break;
            }
        }
        let literal = self.assignment[first].literal;
        match literal.is_positive {
            true => Step::Placed(literal.candidate),
            false => Step::RuledOut,
        }
    }

    fn meet_conflict(&mut self, of: Origin, causes: Vec<usize>) {
        let lesson = Origin::Learned {
            number: self.learned + 1,
            step: self.steps,
        };
        let graph = analysis::of_conflict(&self.assignment, of, &causes, lesson);
        self.conflict = Some((of, graph.map(Arc::new)));
    }

    fn board(&self) -> &Board {
        self.assignment.board()
    }

    /// The clause that the last step found to be false.
    fn broken(&self) -> Option<Origin> {
        let conflict = self.conflict.as_ref().filter(|_| self.steps > 0);
        conflict.map(|&(of, _)| of)
    }

    fn graph(&self) -> Arc<ImplicationGraph> {
        match (&self.conflict, &self.event) {
            (Some((_, Some(graph))), _) | (_, Event::Learned(graph, _) | Event::Jumping(graph)) => {
                graph.clone()
            }
            (_, &Event::Assigned(first)) => analysis::of_literal(&self.assignment, first).into(),
            _ => Arc::default(),
        }
    }
}

impl Searcher for Cdcl {
    fn step(&mut self) -> Step {
        self.steps += 1;
        self.assignment.begin_step();
        match self.conflict.take() {
            Some((_, Some(graph))) => self.learn(graph),
            Some((of, None)) => {
                self.event = Event::Refuted(of);
                Step::Exhausted
            }
            None => (self.retreat())
                .or_else(|| self.propagate())
                .or_else(|| self.restart())
                .unwrap_or_else(|| self.decide()),
        }
    }

    fn met_dead_end(&self) -> bool {
        self.broken().is_some()
    }

    fn dead_ends(&self) -> CellSet {
        let board = self.board();
        match self.broken() {
            Some(Origin::Puzzle(subject)) => subject.cells(board.variant()) & board.open(),
            _ => CellSet::EMPTY,
        }
    }

    fn ran_out(&self, _: Step) -> Option<Subject> {
        match self.broken()? {
            Origin::Puzzle(subject) => Some(subject),
            Origin::Learned { .. } => None,
        }
    }

    fn last_restart(&self) -> Option<u64> {
        self.restarts.last_step()
    }

    /// A decision's other digits stand as untried. The search never comes back for them.
    fn levels(&self) -> Vec<StackLevel> {
        let level = |(placed, antecedent): (Candidate, &Antecedent)| {
            let mut options = vec![placed];
            if let Antecedent::Decision(digits) = antecedent {
                options.extend(Candidate::within(placed.cell, digits.without(placed.digit)));
            }
            let subject = match antecedent.origin(self.board().variant()) {
                Some(Origin::Puzzle(subject)) => subject,
                _ => Subject::Cell(placed.cell),
            };
            StackLevel { subject, options }
        };
        self.assignment.placements().map(level).collect()
    }

    fn picture(&self) -> Snapshot {
        let (board, graph) = (self.board(), self.graph());
        let decisions = self.assignment.placements();
        let decisions = decisions.filter(|(_, it)| matches!(it, Antecedent::Decision(_)));
        let mut picture = Snapshot {
            guesses: decisions.map(|(placed, _)| placed.cell).collect(),
            ..Snapshot::with_candidates(board.clone(), self.assignment.prunings())
        };
        let forcing = graph.implied.first().map(|implication| implication.by);
        match (&graph.clause, self.broken().or(forcing)) {
            (Some(clause), _) => picture.area = clause.cells(),
            (_, Some(Origin::Puzzle(subject))) => picture.area = subject.cells(board.variant()),
            _ => {}
        }
        if let (Event::Assigned(_) | Event::Unmet, Some(Origin::Puzzle(Subject::Rule(rule)))) =
            (&self.event, self.broken().or(forcing))
        {
            picture.rule = Some(rule);
        }
        picture.workings = Some(Workings::Implications(graph));
        picture
    }

    fn prunings(&self) -> Option<&Prunings> {
        Some(self.assignment.prunings())
    }

    fn caption(&self, step: Step) -> String {
        self.step_in_words(step)
    }

    fn code_line(&self, _: Step, _: Option<DeadEndKind>) -> usize {
        match self.event {
            _ if self.conflict.is_some() => 1,
            Event::Start | Event::Unmet => 1,
            Event::Refuted(_) => 2,
            Event::Learned(..) => 3,
            Event::Jumping(_) => 4,
            Event::Assigned(first) => match self.assignment[first].antecedent {
                Antecedent::Decision(_) => 9,
                _ => 6,
            },
            Event::Restarted => 7,
            Event::Restarting => 8,
        }
    }

    fn heap_bytes(&self) -> usize {
        self.assignment.heap_bytes() + self.clauses.heap_bytes() + self.activities.heap_bytes()
    }
}
