//! Checks a proof against the rules' plain meaning.
//!
//! It shares nothing with the code that finds proofs, or with the techniques, and asks no solver
//! and no constraint. It keeps its own marks, and is written to be plainly right rather than fast.

use super::fillings::{TooMany, has_filling};
use super::{Case, Clause, Line};
use crate::board::{Candidate, Candidates, Cell, CellSet, Digit, DigitSet, House, HouseKind};
use crate::logic::{Contradiction, Technique};
use crate::variant::{Board, Variant};

/// Why a proof does not hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {kind}")]
pub struct Flaw {
    /// The line's number, counting every line and case from 1, as [`Row`](super::Row) does.
    pub line: usize,
    /// What is wrong there.
    pub kind: FlawKind,
}

/// What is wrong with a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FlawKind {
    /// It names a candidate that is gone, or is already placed.
    #[error("the candidate does not stand")]
    NotStanding,
    /// Its cell has other digits, or its digit has other places in the house.
    #[error("the candidate is not the only one")]
    NotSingle,
    /// No one use of its technique rules out its candidates.
    #[error("no such pattern rules these candidates out")]
    NoPattern,
    /// Its cells can be filled without breaking its rule.
    #[error("the rule allows a filling of these cells")]
    NotBroken,
    /// Its cells take more than [`Clause::MOST_TRIES`] to fill in every way.
    #[error("the cells have too many fillings to try")]
    TooManyFillings,
    /// It names a cell, a house, a digit or a rule that the board lacks.
    #[error("the board has no such cell, house, digit or rule")]
    OffBoard,
    /// Its cell is filled or has a candidate, or its digit has a place.
    #[error("this is no dead end")]
    NoDeadEnd,
    /// It follows a dead end.
    #[error("the list goes on after a dead end")]
    AfterDeadEnd,
    /// Its supposition does not finish in a dead end.
    #[error("the supposition is not refuted")]
    NotRefuted,
    /// Its cases leave a possibility out.
    #[error("the cases do not cover a cell, a digit in a house, or a candidate both ways")]
    NotCovered,
    /// Every one of its cases finishes in a dead end.
    #[error("every case fails")]
    NoCaseLeft,
    /// It is the last line, and the step does not follow.
    #[error("the step does not follow")]
    NotProved,
}

/// Checks that `lines`, read against a board and its candidates, force the `placement` and rule out
/// the `eliminations`.
///
/// ```
/// use ninefold::logic::{self, Position, proof};
///
/// let clues = ninefold::examples::INKALA_2012.clues();
/// let position = Position::new(&clues);
/// let step = logic::explain(&clues).next().unwrap();
/// let lines = step.proof().unwrap().lines();
/// proof::check(&clues, position.candidates(), lines, step.placement, &step.eliminations)?;
/// # Ok::<(), proof::Flaw>(())
/// ```
///
/// # Errors
///
/// The first line that does not hold.
pub fn check(
    board: impl Into<Board>,
    candidates: &Candidates,
    lines: &[Line],
    placement: Option<Candidate>,
    eliminations: &[Candidate],
) -> Result<(), Flaw> {
    let board = board.into();
    let mut marks = Possible::new(&board, candidates);
    let mut reader = Reader { line: 0 };
    reader.list(&mut marks, lines)?;
    let is_placed = placement.is_none_or(|placement| marks.forces(placement));
    let are_gone = !eliminations.iter().any(|&gone| marks.allows(gone));
    reader.require(is_placed && are_gone, FlawKind::NotProved)
}

/// What each cell may still hold. A filled cell may hold just its digit.
#[derive(Clone)]
struct Possible<'a> {
    variant: &'a Variant,
    digits: Candidates,
    filled: CellSet,
}

impl<'a> Possible<'a> {
    fn new(board: &'a Board, candidates: &Candidates) -> Self {
        let variant = board.variant();
        let mut marks = Self {
            variant,
            digits: Candidates::from_fn(variant.cells(), |cell| {
                candidates[cell] & variant.digits()
            }),
            filled: CellSet::EMPTY,
        };
        for given in board.digits() {
            marks.place(given);
        }
        marks
    }

    fn digits(&self, cell: Cell) -> DigitSet {
        self.digits[cell]
    }

    fn places(&self, house: House, digit: Digit) -> CellSet {
        house
            .cells()
            .filter(|cell| self.digits(cell).contains(digit))
    }

    /// Whether the board has all that a line's reason names. What it lacks has no candidates, so
    /// anything would follow from it.
    fn has_all_of(&self, line: &Line) -> bool {
        let variant = self.variant;
        let has_house = |house: House| {
            variant
                .houses()
                .iter()
                .any(|it| it.cells() == house.cells())
        };
        match *line {
            Line::OnlyPlace(_, house) => has_house(house),
            Line::DeadEnd(Contradiction::Cell(cell)) => variant.cells().contains(cell),
            Line::DeadEnd(Contradiction::House(house, digit)) => {
                has_house(house) && variant.digits().contains(digit)
            }
            Line::Rule(clause, _) | Line::Broken(clause) => {
                clause.rule.index() < variant.rules().len()
                    && clause.cells.is_subset(variant.cells())
            }
            _ => true,
        }
    }

    fn allows(&self, candidate: Candidate) -> bool {
        self.digits(candidate.cell).contains(candidate.digit)
    }

    fn stands(&self, candidate: Candidate) -> bool {
        self.allows(candidate) && !self.filled.contains(candidate.cell)
    }

    fn is_only_digit(&self, Candidate { cell, digit }: Candidate) -> bool {
        self.digits(cell) == DigitSet::only(digit)
    }

    fn is_only_place(&self, Candidate { cell, digit }: Candidate, house: House) -> bool {
        self.places(house, digit) == CellSet::only(cell)
    }

    fn forces(&self, candidate: Candidate) -> bool {
        let mut houses = self.variant.houses_of(candidate.cell);
        self.is_only_digit(candidate) || houses.any(|house| self.is_only_place(candidate, house))
    }

    fn has_contradiction(&self, contradiction: Contradiction) -> bool {
        match contradiction {
            Contradiction::Cell(cell) => self.digits(cell).is_empty(),
            Contradiction::House(house, digit) => self.places(house, digit).is_empty(),
        }
    }

    fn place(&mut self, Candidate { cell, digit }: Candidate) {
        for peer in self.variant.peers(cell) {
            self.remove(Candidate::new(peer, digit));
        }
        self.digits[cell] = DigitSet::only(digit);
        self.filled = self.filled.with(cell);
    }

    fn remove(&mut self, Candidate { cell, digit }: Candidate) {
        self.digits[cell] -= DigitSet::only(digit);
    }

    /// Whether one of the cases must hold.
    fn is_covered_by(&self, cases: &[Case]) -> bool {
        if let [one, other] = cases
            && one.candidate == other.candidate
        {
            return one.holds != other.holds;
        }
        let Some(Candidate { cell, digit }) = cases.first().map(|case| case.candidate) else {
            return false;
        };
        let cells: CellSet = cases.iter().map(|case| case.candidate.cell).collect();
        let digits: DigitSet = cases.iter().map(|case| case.candidate.digit).collect();
        let cover_a_cell = cells.len() == 1 && digits == self.digits(cell);
        let cover_a_house = digits.len() == 1
            && self
                .variant
                .houses_of(cell)
                .any(|house| cells == self.places(house, digit));
        cases.iter().all(|case| case.holds) && (cover_a_cell || cover_a_house)
    }

    /// Whether one use of `technique` rules out all the `targets`.
    fn shows(&self, technique: Technique, targets: &[Candidate]) -> bool {
        let cells: CellSet = targets.iter().map(|target| target.cell).collect();
        let digits: DigitSet = targets.iter().map(|target| target.digit).collect();
        let locked = |bases: &[House], covers: &[House], size| {
            let digit = digits.single();
            digit.is_some_and(|digit| self.is_locked(digit, bases, covers, size, cells))
        };
        let houses = self.variant.houses();
        let (lines, others): (Vec<House>, Vec<House>) = houses.iter().partition(|it| it.is_line());
        let (rows, columns): (Vec<House>, Vec<House>) =
            lines.iter().partition(|it| it.kind() == HouseKind::Row);
        let fish = |size| locked(&rows, &columns, size) || locked(&columns, &rows, size);
        let naked = |size| {
            houses
                .iter()
                .any(|&house| self.has_naked_set(house, size, cells, digits))
        };
        let hidden = |size| {
            houses.iter().any(|&house| {
                cells.is_subset(house.cells()) && self.has_hidden_set(house, size, cells, digits)
            })
        };
        match technique {
            Technique::Pointing => locked(&others, houses, 1),
            Technique::Claiming => locked(&lines, &others, 1),
            Technique::NakedPair => naked(2),
            Technique::NakedTriple => naked(3),
            Technique::NakedQuad => naked(4),
            Technique::HiddenPair => hidden(2),
            Technique::HiddenTriple => hidden(3),
            Technique::HiddenQuad => hidden(4),
            Technique::XWing => fish(2),
            Technique::Swordfish => fish(3),
            Technique::Jellyfish => fish(4),
            _ => false,
        }
    }

    /// Whether the places for `digit` in `size` of the `bases` lie in as many of the `covers`, with
    /// the `targets` in those covers but outside those bases.
    fn is_locked(
        &self,
        digit: Digit,
        bases: &[House],
        covers: &[House],
        size: usize,
        targets: CellSet,
    ) -> bool {
        let area = |houses: &[House]| -> CellSet {
            houses
                .iter()
                .flat_map(|house| house.cells().iter())
                .collect()
        };
        let mut covers = subsets(covers, size);
        covers.retain(|cover| targets.is_subset(area(cover)));
        subsets(bases, size).iter().any(|base| {
            let places = base.iter().map(|&house| self.places(house, digit));
            let places: CellSet = places.flat_map(CellSet::iter).collect();
            !targets.meets(area(base)) && covers.iter().any(|cover| places.is_subset(area(cover)))
        })
    }

    /// Whether `size` cells of the house that see all of `cells` hold only as many digits, `digits`
    /// among them.
    fn has_naked_set(&self, house: House, size: usize, cells: CellSet, digits: DigitSet) -> bool {
        let open = (house.cells() - self.filled).iter();
        let others: Vec<_> = open
            .filter(|other| cells.is_subset(self.variant.peers(*other)))
            .collect();
        subsets(&others, size).iter().any(|set| {
            let held = set.iter().flat_map(|&cell| self.digits(cell).iter());
            let held: DigitSet = held.collect();
            held.len() == size && digits.is_subset(held)
        })
    }

    /// Whether `size` other digits fit only in as many cells of the house, `cells` among them.
    fn has_hidden_set(&self, house: House, size: usize, cells: CellSet, digits: DigitSet) -> bool {
        let others: Vec<_> = (self.variant.digits() - digits).iter().collect();
        subsets(&others, size).iter().any(|set| {
            let places = set.iter().map(|&digit| self.places(house, digit));
            let places: CellSet = places.flat_map(CellSet::iter).collect();
            places.len() == size && cells.is_subset(places) && !places.meets(self.filled)
        })
    }
}

/// Every way to take `size` of the items.
fn subsets<T: Copy>(items: &[T], size: usize) -> Vec<Vec<T>> {
    if size == 0 {
        return vec![Vec::new()];
    }
    let mut all = Vec::new();
    for (index, &item) in items.iter().enumerate() {
        for mut subset in subsets(&items[..index], size - 1) {
            subset.push(item);
            all.push(subset);
        }
    }
    all
}

/// Reads lines in order, and counts them.
#[derive(Clone, Copy)]
struct Reader {
    line: usize,
}

impl Reader {
    fn require(self, condition: bool, kind: FlawKind) -> Result<(), Flaw> {
        let Self { line } = self;
        if condition {
            Ok(())
        } else {
            Err(Flaw { line, kind })
        }
    }

    fn require_broken(
        self,
        variant: &Variant,
        clause: Clause,
        digits: &Candidates,
    ) -> Result<(), Flaw> {
        match has_filling(variant, clause, digits) {
            Ok(has_one) => self.require(!has_one, FlawKind::NotBroken),
            Err(TooMany) => self.require(false, FlawKind::TooManyFillings),
        }
    }

    fn list(&mut self, marks: &mut Possible, lines: &[Line]) -> Result<(), Flaw> {
        let mut has_ended = false;
        for line in lines {
            self.line += 1;
            self.require(!has_ended, FlawKind::AfterDeadEnd)?;
            self.read(marks, line)?;
            has_ended = line.is_dead_end();
        }
        Ok(())
    }

    fn read(&mut self, marks: &mut Possible, line: &Line) -> Result<(), Flaw> {
        let here = *self;
        here.require(marks.has_all_of(line), FlawKind::OffBoard)?;
        match *line {
            Line::OnlyDigit(candidate) => {
                here.require(marks.stands(candidate), FlawKind::NotStanding)?;
                here.require(marks.is_only_digit(candidate), FlawKind::NotSingle)?;
                marks.place(candidate);
            }
            Line::OnlyPlace(candidate, house) => {
                here.require(marks.stands(candidate), FlawKind::NotStanding)?;
                here.require(marks.is_only_place(candidate, house), FlawKind::NotSingle)?;
                marks.place(candidate);
            }
            Line::Pattern(technique, ref targets) => {
                let all_stand = targets.iter().all(|&target| marks.stands(target));
                here.require(all_stand, FlawKind::NotStanding)?;
                let is_shown = !targets.is_empty() && marks.shows(technique, targets);
                here.require(is_shown, FlawKind::NoPattern)?;
                for &target in targets {
                    marks.remove(target);
                }
            }
            Line::Rule(clause, ref targets) => {
                let all_stand = !targets.is_empty() && targets.iter().all(|&it| marks.stands(it));
                here.require(all_stand, FlawKind::NotStanding)?;
                for &target in targets {
                    let mut digits = marks.digits;
                    digits[target.cell] = DigitSet::only(target.digit);
                    here.require_broken(marks.variant, clause, &digits)?;
                    marks.remove(target);
                }
            }
            Line::Broken(clause) => here.require_broken(marks.variant, clause, &marks.digits)?,
            Line::DeadEnd(contradiction) => {
                here.require(marks.has_contradiction(contradiction), FlawKind::NoDeadEnd)?
            }
            Line::Suppose(ref case) => {
                here.require(self.case(marks, case)?.is_none(), FlawKind::NotRefuted)?;
                if case.holds {
                    marks.remove(case.candidate);
                } else {
                    marks.place(case.candidate);
                }
            }
            Line::Cases(ref cases) => {
                here.require(marks.is_covered_by(cases), FlawKind::NotCovered)?;
                let mut outcomes = Vec::new();
                for case in cases {
                    self.line += 1;
                    outcomes.extend(self.case(marks, case)?);
                }
                here.require(!outcomes.is_empty(), FlawKind::NoCaseLeft)?;
                for cell in marks.variant.cells() {
                    let kept = outcomes.iter().map(|outcome| outcome.digits(cell));
                    marks.digits[cell] = kept.flat_map(DigitSet::iter).collect();
                }
            }
        }
        Ok(())
    }

    /// The marks at the end of a case, unless it finishes in a dead end.
    fn case<'a>(
        &mut self,
        marks: &Possible<'a>,
        case: &Case,
    ) -> Result<Option<Possible<'a>>, Flaw> {
        self.require(marks.stands(case.candidate), FlawKind::NotStanding)?;
        let mut marks = marks.clone();
        if case.holds {
            marks.place(case.candidate);
        } else {
            marks.remove(case.candidate);
        }
        self.list(&mut marks, &case.lines)?;
        Ok((!case.fails()).then_some(marks))
    }
}
