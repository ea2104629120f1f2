//! Hints, explanations, the typo finder and new games, on one thread.

use std::error::Error;
use std::path::Path;
use std::time::Duration;

use ninefold::board::{Digit, Grid};
use ninefold::game::{Game, Move, Rules};
use ninefold::generate::{Generator, Symmetry};
use ninefold::logic::{self, Hint, Level};
use ninefold::solver::{Budget, diagnose, solve_within};
use ninefold::{Board, format};

use super::sets::grids;
use super::{Outcome, spread, time};

const GAMES_PER_SYMMETRY: u64 = 20;

pub fn run(bank: &Path) -> Outcome {
    let mut hints = Vec::new();
    let mut typos = Vec::new();
    for (index, clues) in grids(bank)?.iter().enumerate() {
        hints.extend(hint_times(&clues.into())?);
        let mistyped = with_typo(clues, index).ok_or("a puzzle has no clues")?;
        typos.push(time(|| diagnose(mistyped)));
    }
    println!("A hint: {}", spread(&hints));
    println!("The typo finder: {}", spread(&typos));

    for level in Level::ALL {
        new_games(level);
    }
    Ok(())
}

/// Times the puzzles of any size and rules in a file, if they have one solution.
pub fn explain(file: &Path) -> Outcome {
    let (mut hints, mut explanations) = (Vec::new(), Vec::new());
    for puzzle in format::parse_any(std::fs::read(file)?)? {
        let (clues, mut budget) = (puzzle.clues.board(), Budget::full());
        if solve_within(&clues, &mut budget).solution().is_some() {
            explanations.push(time(|| logic::explain(&clues).count()));
            hints.extend(hint_times(&clues)?);
        }
    }
    if hints.is_empty() {
        return Err("no puzzle has one solution and an empty cell".into());
    }
    println!("A hint: {}", spread(&hints));
    println!("A whole explanation: {}", spread(&explanations));
    Ok(())
}

/// Plays a puzzle to the end by following hints, and returns the time that each took.
fn hint_times(clues: &Board) -> Result<Vec<Duration>, Box<dyn Error>> {
    let mut times = Vec::new();
    let mut game = Game::new("", clues);
    while !game.is_won() {
        let sheet = game.sheet();
        let mut hint = Hint::Solved;
        times.push(time(|| {
            hint = logic::hint(clues, sheet.entries(), &sheet.candidates());
        }));
        let Hint::Step(step, _) = hint else {
            return Err(format!("no hint for {clues}").into());
        };
        let next_move = match step.placement {
            Some(placement) => Move::Enter(placement),
            None => Move::Eliminate(step.eliminations),
        };
        game.apply(next_move, Rules::default())?;
    }
    Ok(times)
}

/// The puzzle with its `nth` clue, counting round and round, changed to the next digit.
fn with_typo(clues: &Grid, nth: usize) -> Option<Grid> {
    let clue = clues.digits().cycle().nth(nth)?;
    let next_digit = Digit::new(clue.digit.get() % 9 + 1);
    Some(clues.with(clue.cell, next_digit))
}

fn new_games(level: Level) {
    let mut times = Vec::new();
    for &symmetry in Symmetry::ALL {
        let generator = Generator::new(1).level(level).symmetry(symmetry);
        for number in 0..GAMES_PER_SYMMETRY {
            times.push(time(|| generator.puzzle(number)));
        }
    }
    println!("A new {level} game: {}", spread(&times));
}
