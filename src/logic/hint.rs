use super::{Deduction, Path, Position};
use crate::board::{Candidate, Candidates, Cell, CellSet, DigitSet, Grid};
use crate::solver;

/// What a player should look at next.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hint {
    /// The clues have no solution, so there is nothing to find.
    Unsolvable,
    /// This entry leads to no solution.
    WrongDigit(Candidate),
    /// This cell's notes lack this digit, which belongs there.
    LostDigit(Candidate),
    /// The easiest step, and the candidates that it starts from.
    Step(Box<Deduction>, Box<Candidates>),
    /// The board is solved.
    Solved,
}

/// The player's first mistake or, with none, the easiest step from where they stand.
///
/// A cell's notes count as its candidates. A cell without notes has all that the board allows.
pub fn hint(clues: &Grid, entries: &Grid, notes: &Candidates) -> Hint {
    let Some(wrong) = solver::misfits(clues, entries) else {
        return Hint::Unsolvable;
    };
    if let Some(at) = entries.digits().find(|at| wrong.contains(at.cell)) {
        return Hint::WrongDigit(at);
    }
    let grid = Grid::from_fn(|cell| clues.get(cell).or(entries.get(cell)));
    let noted: CellSet = Cell::all()
        .filter(|&cell| !notes[cell].is_empty())
        .collect();
    let noted = noted - grid.filled();

    // With several solutions, notes are right as long as they leave one of them.
    let mut allowed = Candidates::from_fn(|_| DigitSet::ALL);
    let mut solutions = solver::solutions(&grid, 2);
    let mut position = Position {
        unique: solutions.len() == 1,
        ..Position::new(&grid)
    };
    let Some(mut solution) = solutions.pop() else {
        return Hint::Unsolvable;
    };
    for cell in noted.iter() {
        allowed[cell] = notes[cell];
        if let Some(digit) = solution
            .get(cell)
            .filter(|&digit| !notes[cell].contains(digit))
        {
            match solver::solution_within(&grid, &allowed) {
                Some(other) => solution = other,
                None => return Hint::LostDigit(Candidate::new(cell, digit)),
            }
        }
        Candidate::within(cell, DigitSet::ALL - notes[cell]).for_each(|at| position.eliminate(at));
    }
    let candidates = Box::new(position.candidates);
    Path::new(position, Some(solution))
        .next()
        .map_or(Hint::Solved, |step| Hint::Step(step.into(), candidates))
}
