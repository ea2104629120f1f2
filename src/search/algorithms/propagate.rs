use super::{Algorithm, Order};
use crate::board::{Candidates, Cell, CellSet, Digit, DigitSet, House};
use crate::logic::Gap;
use crate::search::engine::{Searcher, track};
use crate::search::trail::{Trail, retreat};
use crate::search::{Snapshot, Step};
use crate::text::{capitalised, or};

pub const ALGORITHM: Algorithm = Algorithm {
    name: "propagate",
    title: "Propagation",
    description: "Fills every digit that is forced, and guesses only when none is left.",
    order: Order::Free,
    grain: 512,
    start: |clues, _| {
        let open = CellSet::ALL - clues.filled();
        let mut search = Propagate {
            trail: Trail::new(clues),
            open,
            next: Cause::Choice,
            last: Cause::Choice,
        };
        search.next = search.look();
        track(clues, search)
    },
};

#[derive(Clone)]
struct Propagate {
    trail: Trail,
    open: CellSet,
    next: Cause,
    last: Cause,
}

/// Why a step is taken.
#[derive(Clone, Copy)]
enum Cause {
    /// The cell in hand has the fewest candidates, or is being returned to.
    Choice,
    /// The cell in hand is the only place for its digit in this house.
    OnlyPlace(House),
    DeadEnd(Gap, CellSet),
}

impl Propagate {
    /// Takes the next cell in hand: with nothing to try at a dead end, else a single, else a guess.
    fn look(&mut self) -> Cause {
        let mut free = Candidates::EMPTY;
        let (mut once, mut twice) = ([DigitSet::EMPTY; 27], [DigitSet::EMPTY; 27]);
        for cell in self.open.iter() {
            free[cell] = self.trail.free(cell);
            for house in cell.houses().map(House::index) {
                twice[house] |= once[house] & free[cell];
                once[house] |= free[cell];
            }
        }
        let Some(narrowest) = self.open.iter().min_by_key(|&cell| free[cell].len()) else {
            return Cause::Choice;
        };
        let homeless = |house: House| DigitSet::ALL - self.trail.used(house) - once[house.index()];
        let lone = |house: House| once[house.index()] - twice[house.index()];

        let (cell, options, cause) = if free[narrowest].is_empty() {
            (
                narrowest,
                DigitSet::EMPTY,
                Cause::DeadEnd(Gap::Cell(narrowest), CellSet::only(narrowest)),
            )
        } else if let Some((house, digit)) = first_in_a_house(homeless) {
            (
                narrowest,
                DigitSet::EMPTY,
                Cause::DeadEnd(Gap::House(house, digit), house.cells() & self.open),
            )
        } else if free[narrowest].len() > 1
            && let Some((house, digit)) = first_in_a_house(lone)
            && let Some(cell) = house
                .cells()
                .iter()
                .find(|&cell: &Cell| free[cell].contains(digit))
        {
            (cell, DigitSet::only(digit), Cause::OnlyPlace(house))
        } else {
            (narrowest, free[narrowest], Cause::Choice)
        };
        self.trail.enter(cell, options);
        cause
    }
}

fn first_in_a_house(digits: impl Fn(House) -> DigitSet) -> Option<(House, Digit)> {
    House::all().find_map(|house| Some((house, digits(house).first()?)))
}

impl Searcher for Propagate {
    fn step(&mut self) -> Step {
        self.last = std::mem::replace(&mut self.next, Cause::Choice);
        let step = self.trail.step();
        match step {
            Step::Placed(at) => {
                self.open = self.open.without(at.cell);
                self.next = self.look();
            }
            Step::TookBack(at) => self.open = self.open.with(at.cell),
            _ => {}
        }
        step
    }

    fn dead_ends(&self) -> CellSet {
        if let Cause::DeadEnd(_, cells) = self.last {
            cells
        } else {
            CellSet::EMPTY
        }
    }

    fn picture(&self) -> Snapshot {
        let area = match self.last {
            Cause::OnlyPlace(house) | Cause::DeadEnd(Gap::House(house, _), _) => house.cells(),
            _ => CellSet::EMPTY,
        };
        Snapshot {
            guesses: self.trail.guesses(),
            area,
            ..Snapshot::with_candidates(self.trail.grid())
        }
    }

    fn caption(&self, step: Step) -> String {
        let options = self
            .trail
            .filled()
            .last()
            .map_or(DigitSet::EMPTY, |frame| frame.options);
        match (step, self.last) {
            (Step::Placed(at), Cause::OnlyPlace(house)) => {
                format!(
                    "Forced: in {house}, the {} fits only in {}.",
                    at.digit, at.cell
                )
            }
            (Step::Placed(at), _) if options.len() == 1 => {
                format!("Forced: {} can only be {}.", at.cell, at.digit)
            }
            (Step::Placed(at), _) => format!(
                "Nothing is forced. {} has the fewest candidates, {}: the guess is {}.",
                capitalised(at.cell),
                or(options.iter()),
                at.digit
            ),
            (_, Cause::DeadEnd(gap, _)) => retreat(gap, step),
            (Step::TookBack(_), _) => retreat("it led to that dead end", step),
            _ => retreat("every choice has failed", step),
        }
    }
}
