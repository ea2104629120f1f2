//! Turns a conflict into a clause.
//!
//! A conflict rests on some candidates being absent. Walking back along the trail, each that went since
//! the last guess is replaced by those that its reason rests on, until just one cell has any. The
//! clause says that they cannot all be absent.

use super::Learner;
use super::blame::blame;
use super::clauses::Literal;
use super::guess::Guesser;
use super::state::Reason;
use crate::board::{Candidates, CellSet, Digit, DigitSet};

/// The candidates whose absence a conflict rests on.
struct Absent {
    digits: Candidates,
    cells: CellSet,
}

impl Learner<'_> {
    /// Learns from the conflict at the end of the trail, and goes back to where the clause first applies.
    /// Returns false if no guess was to blame.
    #[inline(always)]
    pub(super) fn learn(&mut self) -> bool {
        let Some(absent) = self.analyse() else {
            return false;
        };
        self.assert(&absent, false)
    }

    /// Rules out the solution on the board. Returns false if it took no guess.
    pub(super) fn rule_out_solution(&mut self) -> bool {
        let mut absent = Absent {
            digits: Candidates::EMPTY,
            cells: CellSet::EMPTY,
        };
        for position in &self.state.before {
            let guess = self.state.trail[position.events];
            absent.digits[guess.cell] |= guess.removed;
            absent.cells.insert(guess.cell);
        }
        self.assert(&absent, true)
    }

    #[inline(always)]
    fn analyse(&mut self) -> Option<Absent> {
        let Self {
            model,
            state,
            clauses,
            guesser,
            work,
            ..
        } = self;
        let root = state.before.first()?.domains;
        let mut event = state.trail.pop().expect("a conflict is an event");
        let mut absent = Absent {
            digits: Candidates::EMPTY,
            cells: CellSet::only(event.cell),
        };
        absent.digits[event.cell] = root[event.cell];
        state.now.domains[event.cell] |= event.removed;

        let guesser = guesser.get_or_insert_with(|| Guesser::new(model));
        let mut recent = state.before[state.level() - 1].domains;
        // How many cells have needed digits that went since the last guess.
        let mut open = 1;
        loop {
            let own = &mut absent.digits[event.cell];
            *own &= event.allowed;
            open -= usize::from(!own.meets(recent[event.cell]));
            if let Reason::Clause(clause) = event.reason {
                clauses.note_use(clause);
            }
            blame(event, model, clauses, state, |cell, digits| {
                let (old, new) = (absent.digits[cell], digits & root[cell]);
                open += usize::from(!old.meets(recent[cell]) & new.meets(recent[cell]));
                absent.digits[cell] |= new;
                absent.cells.insert(cell);
                *work += 2;
                true
            });
            // A propagator that a later level woke may have found what was so already.
            while open == 0 {
                state.back_to(state.level() - 1);
                recent = state.before.last()?.domains;
                open = absent
                    .cells
                    .filter(|cell| absent.digits[cell].meets(recent[cell]))
                    .len();
            }
            if open == 1 {
                break;
            }
            loop {
                event = state.trail.pop().expect("the needed digits went");
                state.now.domains[event.cell] |= event.removed;
                if absent.digits[event.cell].meets(event.removed) {
                    break;
                }
            }
            guesser.bump(
                event.cell,
                absent.digits[event.cell] & event.removed,
                root[event.cell],
            );
        }

        absent.cells = absent.cells.filter(|cell| !absent.digits[cell].is_empty());
        for cell in absent.cells {
            guesser.bump(cell, absent.digits[cell], root[cell]);
        }
        guesser.age();

        // A cell is spared if its digits' absence follows directly from the others'.
        let is_known =
            |cell, digits: DigitSet| (digits & root[cell]).is_subset(absent.digits[cell]);
        absent.cells = absent.cells.filter(|cell| {
            let mut unexplained = absent.digits[cell];
            if unexplained.meets(recent[cell]) {
                return true;
            }
            while let Some(digit) = unexplained.first() {
                let event = state.trail[usize::from(state.gone[cell][digit.index()].0)];
                if event.reason.is_broad() || !blame(event, model, clauses, state, is_known) {
                    return true;
                }
                unexplained -= event.removed;
            }
            false
        });
        Some(absent)
    }

    /// Adds the clause that these candidates are not all absent. Only one of its cells lost any at the last level.
    #[inline(always)]
    fn assert(&mut self, absent: &Absent, is_permanent: bool) -> bool {
        let Self {
            state,
            clauses,
            literals,
            ..
        } = self;
        let Some(recent) = state.before.last().map(|it| &it.domains) else {
            return false;
        };
        literals.clear();
        let mut levels = [0_u64; 4];
        let (mut first, mut second) = (0, None);
        for cell in absent.cells {
            let digits = absent.digits[cell];
            if digits.meets(recent[cell]) {
                first = literals.len();
            } else {
                let gone = |digit: Digit| (state.gone[cell][digit.index()].1, digit);
                let (level, digit) = digits.iter().map(gone).max().expect("it has a digit");
                levels[usize::from(level) / 64 % 4] |= 1 << (level % 64);
                second = second.max(Some((level, digit, cell)));
            }
            literals.push(Literal { cell, digits });
        }
        literals.swap(0, first);
        let Literal { cell, digits } = literals[0];
        let own = (digits & recent[cell])
            .first()
            .expect("it lost one at the last level");
        let (level, reason) = match second {
            None => (0, Reason::Guess),
            Some((level, digit, cell)) => {
                let place = literals.iter().position(|it| it.cell == cell);
                literals.swap(1, place.expect("it was pushed"));
                let glue = 1 + levels
                    .iter()
                    .map(|it| it.count_ones() as usize)
                    .sum::<usize>();
                (
                    level,
                    clauses.add(literals, [own, digit], if is_permanent { 0 } else { glue }),
                )
            }
        };
        state.back_to(level.into());
        state.keep(cell, digits, reason).is_ok()
    }
}
