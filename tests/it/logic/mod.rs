mod checks;
mod pinned;
mod positions;
mod variants;

use ninefold::board::{Candidates, Grid};
use ninefold::game::{Game, Move, Rules};
use ninefold::generate::{Generator, Symmetry};
use ninefold::logic::{self, Deduction, Hint, Level, Position, Technique};
use ninefold::{Verdict, solve};

pub use checks::assert_sound;
use checks::{assert_well_drawn, assert_well_said};

use crate::game::played;
use crate::proofs::assert_proved;
use crate::support::{CLASSIC, CLASSIC_SOLVED, INKALA, TYPO, at, grid, ninefold, toggle_note};

/// Follows the path to the end, checking every step against the solution, and every proof.
/// Returns the steps.
pub fn checked_path(clues: &Grid) -> Vec<Deduction> {
    let solution = *solve(clues).solution().unwrap();
    let mut position = Position::new(clues);
    let steps: Vec<_> = logic::explain(clues).collect();
    for step in &steps {
        assert_sound(step, solution);
        assert_proved(step, &position);
        position.apply(step);
    }
    assert_eq!(*position.grid(), solution);
    steps
}

fn hint(game: &Game) -> Hint {
    logic::hint(
        game.sheet().clues(),
        game.sheet().entries(),
        &game.sheet().notes(),
    )
}

#[test]
fn every_step_is_sound_and_can_be_said_and_drawn() {
    for number in 0..300 {
        let clues = Generator::new(1).puzzle(number);
        let mut position = Position::new(clues);
        for step in checked_path(&clues) {
            assert_well_said(&step);
            assert_well_drawn(&step, &position);
            position.apply(&step);
        }
    }
}

#[test]
#[ignore = "slow"]
fn every_instance_of_every_technique_is_sound_and_can_be_said_and_drawn() {
    const STEPS_BETWEEN_CHECKS: usize = 17;
    let mut checked = 0;
    for number in 0..12 {
        let clues = Generator::new(2).level(Level::Expert).puzzle(number);
        let solution = *solve(&clues).solution().unwrap();
        let mut path = logic::explain(clues);
        while path.nth(STEPS_BETWEEN_CHECKS).is_some() {
            for &technique in Technique::ALL {
                for step in path.position().instances(technique) {
                    assert_eq!(step.technique, technique);
                    assert_sound(&step, solution);
                    assert_well_said(&step);
                    assert_well_drawn(&step, path.position());
                    checked += 1;
                }
            }
        }
    }
    assert!(checked > 1000, "only {checked} instances");
}

#[test]
fn a_hint_takes_a_technique_beside_the_ladder_where_that_is_easier() {
    let mut shortcuts = 0;
    for number in 0..6 {
        let clues = Generator::new(2).level(Level::Expert).puzzle(number);
        let solution = *solve(&clues).solution().unwrap();
        let mut path = logic::explain(clues);
        loop {
            let position = path.position().clone();
            let Some(on_ladder) = path.next() else { break };
            let entries = clues.digits().fold(position.grid().clone(), |grid, clue| {
                grid.with(clue.cell, None)
            });
            let Hint::Step(hint, _) = logic::hint(clues, &entries, position.candidates()) else {
                panic!("no step");
            };
            assert_sound(&hint, solution);
            let is_single = hint.length() == 0;
            assert!(*hint == on_ladder || hint.rating < on_ladder.rating || is_single);
            shortcuts += usize::from(*hint != on_ladder && !is_single);
        }
    }
    assert!(shortcuts > 0);
}

#[test]
fn a_full_grid_needs_no_step() {
    let text = ninefold(&["explain", CLASSIC_SOLVED], "").out;
    assert!(
        text.ends_with("The grid is already full, so no step is needed.\n"),
        "{text}"
    );
}

#[test]
fn a_hidden_single_is_said_as_to_a_newspaper_solver() {
    let singles = Position::new(grid(CLASSIC)).instances(Technique::HiddenSingle);
    let wanted = "In row 3, the 5 can only go in column 7: the other empty cells already see a 5.";
    assert!(singles.iter().any(|step| step.to_string() == wanted));
}

#[test]
fn a_proof_by_cases_can_be_said_and_drawn() {
    let clues = grid(INKALA);
    let step = logic::explain(clues).next().unwrap();
    assert_eq!(step.technique, Technique::ProofByCases);
    assert_well_said(&step);
    assert_well_drawn(&step, &Position::new(clues));
}

#[test]
fn a_trial_among_several_solutions_says_so() {
    let trial = logic::explain(Grid::EMPTY).next().unwrap();
    assert_well_said(&trial);
    assert!(
        trial
            .to_string()
            .starts_with("The puzzle has several solutions, so this is a trial")
    );
}

#[test]
fn uniqueness_is_not_assumed_where_there_are_several_solutions() {
    for number in 0..40 {
        let puzzle = Generator::new(3).puzzle(number);
        let clues = puzzle.with(puzzle.filled().first().unwrap(), None);
        let all = ninefold::solver::solutions(&clues, 30);
        assert!(all.len() > 1 && logic::rate(&clues).is_none());
        for step in logic::explain(clues).take_while(|step| step.technique != Technique::Trial) {
            for solution in &all {
                assert_sound(&step, solution);
            }
        }
    }
}

#[test]
fn hints_name_mistakes_first() {
    assert_eq!(
        hint(&played(CLASSIC, [Move::Enter(at(1, 3, 1))])),
        Hint::WrongDigit(at(1, 3, 1))
    );
    assert_eq!(
        hint(&played(CLASSIC, [toggle_note(at(1, 3, 1))])),
        Hint::LostDigit(at(1, 3, 4))
    );
    assert_eq!(hint(&played(TYPO, [])), Hint::Unsolvable);
    assert_eq!(
        logic::hint(grid(CLASSIC_SOLVED), Grid::EMPTY, &Candidates::EMPTY),
        Hint::Solved
    );
}

#[test]
#[ignore = "slow"]
fn asking_again_and_again_solves_the_puzzle_for_someone_who_keeps_no_notes() {
    for clues in [
        Generator::new(4).level(Level::Expert).puzzle(0),
        Grid::EMPTY,
    ] {
        let mut game = Game::new("", clues);
        for _ in 0..729 {
            let Hint::Step(step, _) = hint(&game) else {
                break;
            };
            let advised = match step.placement {
                Some(placement) => Move::Enter(placement),
                None => Move::Eliminate(step.eliminations),
            };
            game.apply(advised, Rules::default()).unwrap();
        }
        assert!(game.is_won());
    }
}

#[test]
fn new_puzzles_have_one_solution_and_the_level_and_symmetry_asked_for() {
    for level in Level::ALL {
        for &symmetry in Symmetry::ALL {
            let clues = Generator::new(5).level(level).symmetry(symmetry).puzzle(0);
            assert_eq!(logic::rate(&clues).unwrap().level(), level);
            for cell in clues.filled().iter() {
                assert!(symmetry.orbit(cell).is_subset(clues.filled()));
            }
        }
    }
}

#[test]
fn a_puzzle_without_symmetry_has_no_clue_to_spare() {
    let clues = Generator::new(6).puzzle(0);
    assert!(
        clues
            .filled()
            .iter()
            .all(|cell| solve(&clues.with(cell, None)) == Verdict::Multiple)
    );
}
