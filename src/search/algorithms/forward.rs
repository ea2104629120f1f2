use super::{Algorithm, Order};
use crate::board::{Candidate, Candidates, Cell, CellSet, DigitSet, Grid};
use crate::logic::Gap;
use crate::search::engine::{Searcher, track};
use crate::search::trail::{Trail, retreat};
use crate::search::{Orientation, Snapshot, Step};
use crate::text::{capitalised, counted, in_words};

pub const ALGORITHM: Algorithm = Algorithm {
    name: "forward",
    title: "Possibility board",
    description: "Tracks what each cell can still hold, and backs up once any has nothing left.",
    order: Order::FromFullestCorner,
    grain: 2048,
    start: |clues, orientation| track(clues, Forward::new(clues, orientation)),
};

#[derive(Clone)]
struct Forward {
    trail: Trail,
    order: [Cell; 82],
    open: CellSet,
    /// The possibility board: for each digit, the cells where it is a candidate.
    places: [CellSet; 9],
    /// For each placement, the cells that lost its digit, and get it back with it.
    struck: [CellSet; 81],
    /// The cells that the last placement left with no candidate.
    emptied: CellSet,
    /// The cell whose candidates have all been tried.
    spent: Option<Cell>,
}

impl Forward {
    fn new(clues: &Grid, orientation: Orientation) -> Self {
        let (mut trail, order) = (Trail::new(clues), orientation.empty_cells(clues));
        trail.enter(order[0], trail.free(order[0]));
        let (open, places) = (
            CellSet::ALL - clues.filled(),
            Candidates::of(clues).places(),
        );
        Self {
            trail,
            order,
            open,
            places,
            struck: [CellSet::EMPTY; 81],
            emptied: CellSet::EMPTY,
            spent: None,
        }
    }

    fn strike(&mut self, Candidate { cell, digit }: Candidate) {
        let depth = self.trail.depth();
        self.open = self.open.without(cell);
        self.struck[depth - 1] = self.places[digit.index()] & cell.peers() & self.open;
        self.places[digit.index()] -= self.struck[depth - 1];
        self.emptied = self
            .places
            .iter()
            .fold(self.open, |empty, &places| empty - places);
        // With nothing to try in the next cell, the next step takes this digit back.
        let next = self.order[depth];
        self.trail.enter(
            next,
            if self.emptied.is_empty() {
                self.trail.free(next)
            } else {
                DigitSet::EMPTY
            },
        );
    }
}

impl Searcher for Forward {
    #[inline]
    fn step(&mut self) -> Step {
        let cell = self.trail.in_hand();
        let step = self.trail.step();
        self.spent = (self.emptied.is_empty() && !matches!(step, Step::Placed(_))).then_some(cell);
        self.emptied = CellSet::EMPTY;
        match step {
            Step::Placed(at) => self.strike(at),
            Step::TookBack(at) => {
                self.open = self.open.with(at.cell);
                self.places[at.digit.index()] |= self.struck[self.trail.depth()];
            }
            _ => {}
        }
        step
    }

    #[inline]
    fn dead_ends(&self) -> CellSet {
        self.spent.map_or(self.emptied, CellSet::only)
    }

    fn picture(&self) -> Snapshot {
        let candidates = Candidates::from_places(self.places.map(|places| places & self.open));
        Snapshot {
            candidates: Some(candidates),
            ..Snapshot::of(self.trail.grid())
        }
    }

    fn caption(&self, step: Step) -> String {
        match (step, self.spent) {
            (Step::Placed(at), _) if self.emptied.is_empty() => {
                let struck = counted(
                    self.struck[self.trail.depth() - 1].len() as u64,
                    "other cell",
                );
                let (cell, rank) = (capitalised(at.cell), self.trail.rank());
                format!(
                    "{cell} takes {}, its {rank} candidate, which is struck from {struck}.",
                    at.digit
                )
            }
            (Step::Placed(at), _) => {
                let count = in_words(self.emptied.len());
                let cells = match (self.emptied.single(), self.emptied.shared_house()) {
                    (Some(cell), _) => cell.to_string(),
                    (None, Some(house)) => format!("{count} cells in {house}"),
                    (None, None) => format!("{count} cells"),
                };
                format!("{at} leaves {cells} with no candidate.")
            }
            (Step::TookBack(at), None) => {
                format!("The {at} is taken back, and the candidates return.")
            }
            (_, spent) => retreat(Gap::Cell(spent.unwrap_or(self.trail.in_hand())), step),
        }
    }
}
