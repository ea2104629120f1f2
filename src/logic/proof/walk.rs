//! A proof laid out flat, to be read and drawn one row at a time.

use std::fmt;

use super::{Case, Clause, Line, Proof, Source};
use crate::board::{Candidate, Candidates, Cell, CellSet, House};
use crate::logic::deduction::Claim;
use crate::logic::words::{by_clause, claim_in_short, lock_in_short, narrowed, ruled_out};
use crate::logic::{Contradiction, Deduction, Position, Role, Sketch, techniques};
use crate::text::or;
use crate::variant::RuleId;

/// A row of a proof as it is printed, with all that is needed to show it on a board by itself.
///
/// It displays as its words and its reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// What it does.
    pub kind: RowKind,
    /// Its number from 1. A [`RowKind::Conclusion`] has none, as it adds nothing to the length.
    pub number: Option<usize>,
    /// How far it is indented.
    pub depth: usize,
    /// What it says: "r9c6 is 6".
    pub words: String,
    /// Why: "its last place in row 9". It is empty for a supposition or a case.
    pub reason: String,
    /// The suppositions in force, outermost first, each with whether it is taken to hold. They
    /// include this row's own.
    pub supposed: Vec<(Candidate, bool)>,
    /// The digits that earlier rows have placed under those suppositions, or by them, in order. Each
    /// has its row's number.
    pub placed: Vec<(Candidate, usize)>,
    /// The candidates that stand before this row.
    pub candidates: Candidates,
    /// The digit that this row places.
    pub placement: Option<Candidate>,
    /// The candidates that this row rules out, other than by placing a digit.
    pub eliminations: Vec<Candidate>,
    /// The cell, house or houses that are the reason.
    pub area: CellSet,
    /// The placed digits that take the other possibilities in that area away.
    pub causes: Vec<Candidate>,
    /// The rule that is the reason, if one is.
    pub rule: Option<RuleId>,
}

/// What a row does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowKind {
    /// It opens a supposition that will fail.
    Suppose,
    /// It names the cases that follow.
    Cases,
    /// It opens one of them.
    Case,
    /// It places a digit.
    Single,
    /// It rules candidates out by a pattern or a rule.
    Pattern,
    /// It closes a list that has failed.
    DeadEnd,
    /// It says what a supposition, or a set of cases, has shown.
    Conclusion,
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.reason.is_empty() {
            f.write_str(&self.words)
        } else {
            write!(f, "{}: {}", self.words, self.reason)
        }
    }
}

impl Row {
    /// The line as a caption, with its number and its reason.
    pub(crate) fn caption(&self) -> String {
        let Self { words, reason, .. } = self;
        let number = self
            .number
            .map(|number| format!("Line {number}: "))
            .unwrap_or_default();
        if reason.is_empty() {
            format!("{number}{words}.")
        } else {
            format!("{number}{words} ({reason}).")
        }
    }

    /// What to draw for this row alone, over its `candidates` and `placed` digits.
    pub fn sketch(&self) -> Sketch {
        let named = self.placement.iter().chain(&self.eliminations);
        let keys = self.placement.map(|placement| (placement, Role::Key));
        Sketch {
            area: self.area,
            cells: named.map(|candidate| candidate.cell).collect(),
            helpers: self.causes.iter().map(|cause| cause.cell).collect(),
            marks: keys.into_iter().collect(),
            arrows: Vec::new(),
            rule: self.rule,
        }
    }
}

impl Proof {
    /// Every line and case in reading order, and a conclusion after each supposition or set of cases.
    pub fn walk(&self) -> Vec<Row> {
        let mut scope = Scope {
            position: self.position().clone(),
            depth: 0,
            supposed: Vec::new(),
            placed: Vec::new(),
        };
        let mut walk = Walk::default();
        walk.list(&mut scope, self.lines());
        walk.rows
    }
}

/// It displays as an indented list, with a line end after each row.
impl fmt::Display for Proof {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in self.walk() {
            let number = row.number.map_or(String::new(), |n| n.to_string());
            writeln!(f, "{number:>4}  {}{row}.", "  ".repeat(row.depth))?;
        }
        Ok(())
    }
}

/// Where a list stands.
#[derive(Clone)]
struct Scope {
    position: Position,
    depth: usize,
    supposed: Vec<(Candidate, bool)>,
    placed: Vec<(Candidate, usize)>,
}

impl Scope {
    /// A row that says `words`, and does nothing yet.
    fn row(&self, kind: RowKind, words: String) -> Row {
        Row {
            kind,
            number: None,
            depth: self.depth,
            words,
            reason: String::new(),
            supposed: self.supposed.clone(),
            placed: self.placed.clone(),
            candidates: *self.position.candidates(),
            placement: None,
            eliminations: Vec::new(),
            area: CellSet::EMPTY,
            causes: Vec::new(),
            rule: None,
        }
    }

    /// A row that makes a claim, after the words in `opening`.
    fn claiming(&self, kind: RowKind, opening: &str, claim: Claim) -> Row {
        let mut row = self.row(kind, format!("{opening}{}", claim_in_short(claim)));
        row.area = CellSet::only(claim.candidate.cell);
        if claim.holds {
            row.placement = Some(claim.candidate);
        } else {
            row.eliminations.push(claim.candidate);
        }
        row
    }

    /// Gives a row a cell or a house as its reason, where all but its own candidate are gone.
    fn because(
        &self,
        mut row: Row,
        place: Contradiction,
        reason: String,
        start: &Candidates,
    ) -> Row {
        let variant = self.position.variant();
        let options: Vec<_> = match place {
            Contradiction::Cell(cell) => Candidate::within(cell, variant.digits()).collect(),
            Contradiction::House(house, digit) => Candidate::across(house.cells(), digit).collect(),
        };
        row.reason = reason;
        row.area = options.iter().map(|option| option.cell).collect();
        for option in options {
            let rules_out = |placed: &Candidate| {
                let sees = placed.digit == option.digit
                    && variant.peers(placed.cell).contains(option.cell);
                sees || placed.cell == option.cell
            };
            if start[option.cell].contains(option.digit) && !row.causes.iter().any(rules_out) {
                let mut placed = self.placed.iter().map(|&(placed, _)| placed);
                row.causes.extend(placed.find(rules_out));
            }
        }
        row
    }

    /// Gives a row a clause as its reason, with what that rests on.
    fn by_rule(&self, mut row: Row, clause: &Clause) -> Row {
        row.reason = by_clause(&self.position, clause, &row.eliminations);
        row.area = clause.cells;
        if let Source::Balance(balance) = &clause.source {
            row.area |= balance.area();
        }
        row.rule = clause.source.rule();
        let placed = self.placed.iter().map(|&(placed, _)| placed);
        row.causes = placed.filter(|it| clause.cells.contains(it.cell)).collect();
        row
    }
}

#[derive(Default)]
struct Walk {
    rows: Vec<Row>,
    /// The number of the last row that has one.
    number: usize,
}

impl Walk {
    /// Numbers a row, adds it, and makes its changes.
    fn add(&mut self, scope: &mut Scope, mut row: Row) {
        if row.kind != RowKind::Conclusion {
            self.number += 1;
            row.number = Some(self.number);
        }
        for &candidate in &row.eliminations {
            scope.position.eliminate(candidate);
        }
        if let Some(placement) = row.placement {
            scope.position.place(placement);
            scope.placed.push((placement, self.number));
        }
        self.rows.push(row);
    }

    fn list(&mut self, scope: &mut Scope, lines: &[Line]) {
        for line in lines {
            let start = self.rows.first().map(|first| first.candidates);
            let start = start.unwrap_or(*scope.position.candidates());
            let single = |candidate| scope.claiming(RowKind::Single, "", Claim::on(candidate));
            let row = match *line {
                Line::OnlyDigit(candidate) => {
                    let cell = Contradiction::Cell(candidate.cell);
                    let reason = "the last digit for its cell".into();
                    scope.because(single(candidate), cell, reason, &start)
                }
                Line::OnlyPlace(candidate, house) => {
                    let place = Contradiction::House(house, candidate.digit);
                    let reason = format!("its last place in {house}");
                    scope.because(single(candidate), place, reason, &start)
                }
                Line::Pattern(technique, ref eliminations) => {
                    let mut row = scope.row(RowKind::Pattern, ruled_out(eliminations));
                    row.eliminations.clone_from(eliminations);
                    row.reason = technique.to_string();
                    let shows = |step: &Deduction| {
                        eliminations
                            .iter()
                            .all(|gone| step.eliminations.contains(gone))
                    };
                    let mut instances =
                        techniques::instances(&scope.position, technique).into_iter();
                    if let Some(step) = instances.find(shows) {
                        row.reason = lock_in_short(&step);
                        row.area = step.sketch().area;
                    }
                    row
                }
                Line::Rule(ref clause, ref eliminations) => {
                    let mut row =
                        scope.row(RowKind::Pattern, narrowed(&scope.position, eliminations));
                    row.eliminations.clone_from(eliminations);
                    scope.by_rule(row, clause)
                }
                Line::Broken(ref clause) => {
                    scope.by_rule(scope.row(RowKind::DeadEnd, "Dead end".into()), clause)
                }
                Line::DeadEnd(contradiction) => {
                    let reason = match contradiction {
                        Contradiction::Cell(cell) => format!("{} has no digit left", cell.name()),
                        Contradiction::House(house, digit) => {
                            format!("{house} has no place for {digit}")
                        }
                    };
                    let row = scope.row(RowKind::DeadEnd, "Dead end".into());
                    scope.because(row, contradiction, reason, &start)
                }
                Line::Suppose(ref case) => {
                    self.case(scope, RowKind::Suppose, "Suppose ", case);
                    scope.claiming(RowKind::Conclusion, "So ", Claim::of(case).opposite())
                }
                Line::Cases(ref cases) => self.cases(scope, cases),
            };
            self.add(scope, row);
        }
    }

    /// Adds a case and its lines, and returns where they end.
    fn case(&mut self, outer: &Scope, kind: RowKind, opening: &str, case: &Case) -> Position {
        let mut scope = outer.clone();
        scope.supposed.push((case.candidate, case.holds));
        let row = scope.claiming(kind, opening, Claim::of(case));
        self.add(&mut scope, row);
        scope.depth += 1;
        self.list(&mut scope, &case.lines);
        scope.position
    }

    /// Adds a set of cases, and returns its conclusion.
    fn cases(&mut self, scope: &mut Scope, cases: &[Case]) -> Row {
        let (words, area) = choice_between(&scope.position, cases);
        let mut heading = scope.row(RowKind::Cases, words);
        heading.area = area;
        self.add(scope, heading);

        let mut inner = scope.clone();
        inner.depth += 1;
        let mut gone: Vec<_> = scope.position.all_candidates().collect();
        for case in cases {
            let end = self.case(&inner, RowKind::Case, "Case: ", case);
            if !case.fails() {
                gone.retain(|&Candidate { cell, digit }| {
                    !end.candidates()[cell].contains(digit) && end.grid().get(cell) != Some(digit)
                });
            }
        }
        let mut row = scope.row(RowKind::Conclusion, format!("So {}", ruled_out(&gone)));
        let all_stand = cases.iter().all(|case| !case.fails());
        row.reason = if all_stand {
            "every case agrees".into()
        } else {
            "every case that is left agrees".into()
        };
        row.area = gone.iter().map(|candidate| candidate.cell).collect();
        row.eliminations = gone;
        row
    }
}

/// What a set of cases covers, in words and as cells.
fn choice_between(position: &Position, cases: &[Case]) -> (String, CellSet) {
    let Candidate { cell, digit } = cases[0].candidate;
    let cells: CellSet = cases.iter().map(|case| case.candidate.cell).collect();
    let covers = |house: &House| position.places_in(*house, digit) == cells;
    if cases.iter().any(|case| !case.holds) {
        (format!("{} is {digit} or it is not", cell.name()), cells)
    } else if cells.len() > 1
        && let Some(house) = position.variant().houses_of(cell).find(covers)
    {
        let places = or(cells.iter().map(Cell::name));
        let words = format!("The {digit} of {house} is in {places}");
        (words, house.cells())
    } else {
        let digits = or(cases.iter().map(|case| case.candidate.digit));
        (format!("{} is {digits}", cell.name()), cells)
    }
}
