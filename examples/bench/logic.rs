//! Rating, hints, the typo finder and new games, on one thread.

use std::path::Path;

use ninefold::board::Digit;
use ninefold::game::{Game, Move, Rules};
use ninefold::generate::{Generator, Symmetry};
use ninefold::logic::{self, Hint, Level};
use ninefold::solver::diagnose;

use super::{Outcome, grids, spread, time};

pub fn run(bank: &Path) -> Outcome {
    let puzzles: Vec<_> = (0..20_000)
        .map(|number| Generator::new(2026).puzzle(number))
        .collect();
    let rating = time(|| puzzles.iter().filter_map(logic::rate).count());
    println!(
        "Rating: {:.0} random minimal puzzles a second",
        puzzles.len() as f64 / rating.as_secs_f64()
    );

    let (mut hints, mut typos) = (Vec::new(), Vec::new());
    for (index, clues) in grids(bank)?.iter().enumerate() {
        let mut game = Game::new("", clues);
        while !game.is_won() {
            let (sheet, mut hint) = (*game.sheet(), Hint::Solved);
            hints.push(time(|| {
                hint = logic::hint(clues, &sheet.entries(), &sheet.notes())
            }));
            let Hint::Step(step, _) = hint else {
                return Err(format!("no hint for {clues}").into());
            };
            game.apply(
                step.placement
                    .map_or(Move::RuleOut(step.eliminations), Move::Enter),
                Rules::default(),
            )?;
        }
        let clue = clues
            .digits()
            .cycle()
            .nth(index)
            .ok_or("a puzzle has no clues")?;
        let mistyped = clues.with(clue.cell, Digit::new(clue.digit.get() % 9 + 1));
        typos.push(time(|| diagnose(&mistyped)));
    }
    println!(
        "A hint: {}\nThe typo finder: {}",
        spread(&hints),
        spread(&typos)
    );

    for level in Level::ALL {
        let generators = Symmetry::ALL
            .iter()
            .map(|&symmetry| Generator::new(1).level(level).symmetry(symmetry));
        let times: Vec<_> = generators
            .flat_map(|generator| (0..20).map(move |number| time(|| generator.puzzle(number))))
            .collect();
        println!("A new {level} game: {}", spread(&times));
    }
    Ok(())
}
