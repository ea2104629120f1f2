//! One pass over a trace while it is read, for the steps that are worth going to.

use std::mem::{Discriminant, discriminant};

use super::referee::{Change, Referee};
use super::{Departure, Fault, Move};
use crate::search::engine::Engine;
use crate::search::{Algorithm, Orientation, Step};
use crate::variant::Board;

pub struct Survey {
    referee: Referee,
    /// Backtracking, on the same board as the trace until that departs from it.
    backtracking: Box<dyn Engine>,
    kinds_seen: Vec<Discriminant<Fault>>,
    pub first_faults: Vec<u64>,
    pub(super) first_departure: Option<Departure>,
}

impl Survey {
    pub fn new(clues: &Board, solution: Option<&Board>) -> Self {
        Self {
            referee: Referee::new(clues, solution),
            backtracking: Algorithm::default().start(clues, Orientation::default()),
            kinds_seen: Vec::new(),
            first_faults: Vec::new(),
            first_departure: None,
        }
    }

    /// Looks at the move of the next step, whose number is `step`.
    pub fn follow(&mut self, the_move: Move, step: u64) {
        let change = self.referee.apply(the_move);
        if let Some(fault) = &change.fault
            && !self.kinds_seen.contains(&discriminant(fault))
        {
            self.kinds_seen.push(discriminant(fault));
            self.first_faults.push(step);
        }
        if self.first_departure.is_none() {
            self.first_departure = self.departure(&change, step);
        }
    }

    /// Holds a change against Backtracking's next steps: none, one, or two for an overwrite.
    fn departure(&mut self, change: &Change, step: u64) -> Option<Departure> {
        let steps = [
            change.removed.map(Step::TookBack),
            change.written.map(Step::Placed),
        ];
        steps.into_iter().flatten().find_map(|theirs| {
            let instead = self.backtracking.step();
            (instead != Some(theirs)).then_some(Departure { step, instead })
        })
    }
}
