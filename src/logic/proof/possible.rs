//! The checker's own marks, and what they show. They are written to be plainly right rather than fast.

use super::{Addend, Case, Line, Source};
use crate::board::{Candidate, Candidates, Cell, CellSet, Digit, DigitSet, House, HouseKind};
use crate::logic::{Contradiction, Technique};
use crate::variant::{Board, RuleId, Variant};

/// What each cell may still hold. A filled cell may hold just its digit.
#[derive(Clone)]
pub struct Possible<'a> {
    pub variant: &'a Variant,
    pub digits: Candidates,
    filled: CellSet,
}

impl<'a> Possible<'a> {
    pub fn new(board: &'a Board, candidates: &Candidates) -> Self {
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

    pub fn digits(&self, cell: Cell) -> DigitSet {
        self.digits[cell]
    }

    fn places(&self, house: House, digit: Digit) -> CellSet {
        house
            .cells()
            .filter(|cell| self.digits(cell).contains(digit))
    }

    /// Whether the board has all that a line's reason names. What it lacks has no candidates, so
    /// anything would follow from it.
    pub fn has_all_of(&self, line: &Line) -> bool {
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
            Line::Rule(ref clause, _) | Line::Broken(ref clause) => {
                let has_rule = |rule: RuleId| rule.index() < variant.rules().len();
                let has_addend =
                    |it: &Addend| has_rule(it.rule) && it.sum.cells().is_subset(variant.cells());
                let has_source = match &clause.source {
                    Source::Rule(rule) => has_rule(*rule),
                    Source::Balance(it) => {
                        it.houses.iter().copied().all(has_house)
                            && it.addends.iter().all(has_addend)
                    }
                };
                has_source && clause.cells.is_subset(variant.cells())
            }
            _ => true,
        }
    }

    pub fn allows(&self, candidate: Candidate) -> bool {
        self.digits(candidate.cell).contains(candidate.digit)
    }

    pub fn stands(&self, candidate: Candidate) -> bool {
        self.allows(candidate) && !self.filled.contains(candidate.cell)
    }

    pub fn is_only_digit(&self, Candidate { cell, digit }: Candidate) -> bool {
        self.digits(cell) == DigitSet::only(digit)
    }

    pub fn is_only_place(&self, Candidate { cell, digit }: Candidate, house: House) -> bool {
        self.places(house, digit) == CellSet::only(cell)
    }

    pub fn forces(&self, candidate: Candidate) -> bool {
        let mut houses = self.variant.houses_of(candidate.cell);
        self.is_only_digit(candidate) || houses.any(|house| self.is_only_place(candidate, house))
    }

    pub fn has_contradiction(&self, contradiction: Contradiction) -> bool {
        match contradiction {
            Contradiction::Cell(cell) => self.digits(cell).is_empty(),
            Contradiction::House(house, digit) => self.places(house, digit).is_empty(),
        }
    }

    pub fn place(&mut self, Candidate { cell, digit }: Candidate) {
        for peer in self.variant.peers(cell) {
            self.remove(Candidate::new(peer, digit));
        }
        self.digits[cell] = DigitSet::only(digit);
        self.filled = self.filled.with(cell);
    }

    pub fn remove(&mut self, Candidate { cell, digit }: Candidate) {
        self.digits[cell] -= DigitSet::only(digit);
    }

    /// Whether one of the cases must hold.
    pub fn is_covered_by(&self, cases: &[Case]) -> bool {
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
    pub fn shows(&self, technique: Technique, targets: &[Candidate]) -> bool {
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
