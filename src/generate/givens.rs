//! Chooses the few given digits of a puzzle whose marks do most of the work.
//!
//! Taking digits away in random order leaves many that each help a little. A setter starts with none, and
//! gives the one that opens up most wherever the solver is stuck.

use crate::board::{Candidate, CellSet};
use crate::logic::{Level, Position};
use crate::solver::GaveUp;
use crate::variant::Board;

/// How many places are tried for each given digit.
const TRIED: usize = 20;

/// Some of the `orbits`, from whose digits the whole solution follows within a level.
pub fn givens(
    solution: &Board,
    orbits: &[CellSet],
    level: Level,
    go_on: &dyn Fn() -> bool,
) -> Result<CellSet, GaveUp> {
    let mut position = Position::new(Board::empty(solution.variant()));
    let (mut orbits, mut given) = (orbits.to_vec(), CellSet::EMPTY);
    loop {
        position.deduce(level);
        let open = position.grid().open();
        orbits.retain(|orbit| orbit.meets(open));
        let with_orbit = |&orbit: &CellSet| {
            let mut after = position.clone();
            for cell in orbit & open {
                after.place(Candidate::new(cell, solution.get(cell)?));
            }
            // The easy steps are quick, and show well enough how far a digit leads.
            after.deduce(Level::Easy);
            Some((orbit, after))
        };
        let tried = orbits
            .iter()
            .take(TRIED)
            .take_while(|_| go_on())
            .filter_map(with_orbit);
        match tried.min_by_key(|(_, after)| after.all_candidates().count()) {
            _ if open.is_empty() => return Ok(given),
            Some((orbit, after)) => (given, position) = (given | orbit, after),
            None => return Err(GaveUp),
        }
        let turn = TRIED % orbits.len();
        orbits.rotate_left(turn);
    }
}
