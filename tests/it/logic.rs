use std::collections::HashSet;

use ninefold::board::{Candidates, Cell, Grid};
use ninefold::game::{Game, Move, Rules};
use ninefold::generate::{Generator, Symmetry};
use ninefold::logic::{self, Deduction, Hint, Level, Position, Rating, Technique};
use ninefold::{Verdict, solve};

use crate::game::played;
use crate::support::*;

pub fn assert_sound(step: &Deduction, solution: &Grid) {
    let right = |at: &ninefold::board::Candidate| solution.get(at.cell) == Some(at.digit);
    assert!(
        step.placement.iter().all(right) && !step.eliminations.iter().any(right),
        "{step:?}"
    );
    assert!(step.placement.is_some() || !step.eliminations.is_empty());
}

/// Follows the path to the end, checking every step against the solution. Returns the steps.
pub fn checked_path(clues: &Grid) -> Vec<Deduction> {
    let solution = *solve(clues).solution().unwrap();
    let mut path = logic::explain(clues);
    let steps: Vec<_> = path
        .by_ref()
        .inspect(|step| assert_sound(step, &solution))
        .collect();
    assert_eq!(*path.position().grid(), solution);
    steps
}

fn hint(game: &Game) -> Hint {
    logic::hint(
        &game.sheet().clues(),
        &game.sheet().entries(),
        &game.sheet().notes(),
    )
}

#[test]
fn every_step_is_sound_and_can_be_said_and_drawn() {
    for step in (0..300).flat_map(|number| checked_path(&Generator::new(1).puzzle(number))) {
        assert!(
            step.to_string().ends_with('.')
                && !step.nudge().is_empty()
                && !step.sketch().area.is_empty()
        );
    }
}

#[test]
fn every_instance_of_every_technique_is_sound() {
    let mut seen = HashSet::new();
    for number in 0..12 {
        let clues = Generator::new(2).level(Level::Expert).puzzle(number);
        let (solution, mut path) = (*solve(&clues).solution().unwrap(), logic::explain(&clues));
        while path.nth(17).is_some() {
            for step in Technique::ALL
                .iter()
                .flat_map(|&technique| path.position().instances(technique))
            {
                assert_sound(&step, &solution);
                assert!(step.to_string().ends_with('.'));
                seen.insert(step.technique);
            }
        }
    }
    assert!(seen.len() >= 30, "only {seen:?}");
}

#[test]
fn a_hidden_single_is_said_as_to_a_newspaper_solver() {
    let singles = Position::new(&grid(CLASSIC)).instances(Technique::HiddenSingle);
    let wanted = "In row 3, the 5 can only go in column 7: the other empty cells already see a 5.";
    assert!(singles.iter().any(|step| step.to_string() == wanted));
}

#[test]
fn a_guess_is_called_a_trial() {
    let trial = checked_path(&grid(INKALA))
        .into_iter()
        .find(|step| step.technique == Technique::Trial)
        .unwrap();
    assert!(trial.to_string().contains("a trial, not logic"));
    let grade = logic::rate(&grid(INKALA)).unwrap();
    assert_eq!(grade.rating, Rating::TRIAL);
    assert!(grade.to_string().contains("beyond"));
}

#[test]
fn uniqueness_is_not_assumed_where_there_are_several_solutions() {
    for number in 0..40 {
        let puzzle = Generator::new(3).puzzle(number);
        let clues = puzzle.with(puzzle.filled().first().unwrap(), None);
        let all = ninefold::solver::solutions(&clues, 30);
        assert!(all.len() > 1 && logic::rate(&clues).is_none());
        for step in logic::explain(&clues).take_while(|step| step.technique != Technique::Trial) {
            all.iter()
                .for_each(|solution| assert_sound(&step, solution));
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
        hint(&played(CLASSIC, [Move::ToggleNote(at(1, 3, 1))])),
        Hint::LostDigit(at(1, 3, 4))
    );
    assert_eq!(hint(&played(TYPO, [])), Hint::Unsolvable);
    assert_eq!(
        logic::hint(&grid(CLASSIC_SOLVED), &Grid::EMPTY, &Candidates::EMPTY),
        Hint::Solved
    );
}

#[test]
fn asking_again_and_again_solves_the_puzzle_for_someone_who_keeps_no_notes() {
    for clues in [
        Generator::new(4).level(Level::Expert).puzzle(0),
        Grid::EMPTY,
    ] {
        let mut game = Game::new("", &clues);
        for _ in 0..729 {
            let Hint::Step(step, _) = hint(&game) else {
                break;
            };
            game.apply(
                step.placement
                    .map_or(Move::RuleOut(step.eliminations), Move::Enter),
                Rules::default(),
            )
            .unwrap();
        }
        assert!(game.is_won());
    }
}

#[test]
fn new_puzzles_have_one_solution_and_the_level_and_symmetry_asked_for() {
    for (level, &symmetry) in Level::ALL
        .into_iter()
        .flat_map(|level| Symmetry::ALL.iter().map(move |s| (level, s)))
    {
        let clues = Generator::new(5).level(level).symmetry(symmetry).puzzle(0);
        assert_eq!(logic::rate(&clues).unwrap().level(), level);
        assert!(
            clues
                .filled()
                .iter()
                .all(|cell| symmetry.orbit(cell).is_subset(clues.filled()))
        );
    }
}

#[test]
fn a_puzzle_without_symmetry_has_no_clue_to_spare() {
    let clues = Generator::new(6).puzzle(0);
    assert!(
        clues
            .filled()
            .iter()
            .all(|cell: Cell| solve(&clues.with(cell, None)) == Verdict::Multiple)
    );
}
