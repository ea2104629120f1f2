mod pinned;
mod positions;

use ninefold::board::{Candidate, Candidates, Grid};
use ninefold::game::{Game, Move, Rules};
use ninefold::generate::{Generator, Symmetry};
use ninefold::logic::{self, Deduction, Hint, Level, Position, Technique};
use ninefold::{Verdict, solve};

use crate::game::played;
use crate::proofs::assert_proved;
use crate::support::{CLASSIC, CLASSIC_SOLVED, INKALA, TYPO, at, grid, ninefold, toggle_note};

/// Checks that a step does something, and that the solution agrees with it.
pub fn assert_sound(step: &Deduction, solution: &Grid) {
    let is_right = |candidate: &Candidate| solution.get(candidate.cell) == Some(candidate.digit);
    assert!(step.placement.iter().all(is_right), "{step:?}");
    assert!(!step.eliminations.iter().any(is_right), "{step:?}");
    assert!(step.placement.is_some() || !step.eliminations.is_empty());
}

/// Checks that a step's words agree with what it does, whatever its technique.
fn assert_well_said(step: &Deduction) {
    assert_eq!(said_in_summary(&step.summary()), changes(step), "{step:?}");

    let reason = step.to_string();
    let last_sentence = reason.rsplit(". ").next().unwrap();
    for change in changes(step) {
        let numbers = [change.cell.row() + 1, change.cell.column() + 1];
        assert!(
            last_sentence.contains(&change.digit.to_string()),
            "{reason}"
        );
        assert!(
            numbers
                .iter()
                .all(|number| last_sentence.contains(&number.to_string())),
            "{reason}"
        );
    }
    assert_eq!(
        last_sentence.contains(" cannot be "),
        step.placement.is_none(),
        "{reason}"
    );

    // An empty list of cells or digits would leave one of these behind.
    for text in [reason, step.nudge()] {
        assert!(text.starts_with(char::is_uppercase), "{text}");
        assert!(
            !["  ", " ,", " .", "()"]
                .iter()
                .any(|gap| text.contains(gap)),
            "{text}"
        );
    }
}

/// Checks that a step's sketch is about the position that it was found in.
fn assert_well_drawn(step: &Deduction, position: &Position) {
    let sketch = step.sketch();
    assert!(
        !sketch.cells.is_empty() && sketch.cells.is_subset(sketch.area),
        "{step:?}"
    );
    assert!(!sketch.cells.meets(position.grid().filled()), "{step:?}");
    let rows = step.rows(position.candidates());
    let is_said = |row: &ninefold::logic::proof::Row| !row.words.is_empty() && !row.area.is_empty();
    assert!(
        step.proof().is_some() || rows.iter().all(is_said),
        "{step:?}"
    );
    for end in sketch
        .arrows
        .iter()
        .flat_map(|arrow| [arrow.from, arrow.to])
    {
        assert!(
            position.candidates()[end.cell].contains(end.digit),
            "{step:?}"
        );
        assert!(
            sketch.marks.iter().any(|&(marked, _)| marked == end),
            "{step:?}"
        );
    }
}

/// The candidates that a step places or rules out, in reading order.
fn changes(step: &Deduction) -> Vec<Candidate> {
    step.placement
        .iter()
        .chain(&step.eliminations)
        .copied()
        .collect()
}

/// The candidates in a summary such as `r1c2, r1c3 ≠ 5 or 6; r2c2 ≠ 7`, in reading order.
fn said_in_summary(summary: &str) -> Vec<Candidate> {
    let numbers = |text: &str| -> Vec<u32> {
        text.chars()
            .filter_map(|symbol| symbol.to_digit(10))
            .collect()
    };
    let mut said = Vec::new();
    for part in summary.split("; ") {
        let (cells, digits) = part.split_once(['=', '≠']).unwrap();
        for &[row, column] in numbers(cells).as_chunks().0 {
            for digit in numbers(digits) {
                said.push(at(row as usize, column as usize, digit as u8));
            }
        }
    }
    said.sort();
    said
}

/// Follows the path to the end, checking every step against the solution, and every proof.
/// Returns the steps.
pub fn checked_path(clues: &Grid) -> Vec<Deduction> {
    let solution = *solve(clues).solution().unwrap();
    let mut position = Position::new(clues);
    let steps: Vec<_> = logic::explain(clues).collect();
    for step in &steps {
        assert_sound(step, &solution);
        assert_proved(step, &position);
        position.apply(step);
    }
    assert_eq!(*position.grid(), solution);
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
    for number in 0..300 {
        let clues = Generator::new(1).puzzle(number);
        let mut position = Position::new(&clues);
        for step in checked_path(&clues) {
            assert_well_said(&step);
            assert_well_drawn(&step, &position);
            position.apply(&step);
        }
    }
}

#[test]
fn every_instance_of_every_technique_is_sound_and_can_be_said_and_drawn() {
    const STEPS_BETWEEN_CHECKS: usize = 17;
    let mut checked = 0;
    for number in 0..12 {
        let clues = Generator::new(2).level(Level::Expert).puzzle(number);
        let solution = *solve(&clues).solution().unwrap();
        let mut path = logic::explain(&clues);
        while path.nth(STEPS_BETWEEN_CHECKS).is_some() {
            for &technique in Technique::ALL {
                for step in path.position().instances(technique) {
                    assert_eq!(step.technique, technique);
                    assert_sound(&step, &solution);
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
        let mut path = logic::explain(&clues);
        loop {
            let position = path.position().clone();
            let Some(on_ladder) = path.next() else { break };
            let entries = clues
                .digits()
                .fold(*position.grid(), |grid, clue| grid.with(clue.cell, None));
            let Hint::Step(hint, _) = logic::hint(&clues, &entries, position.candidates()) else {
                panic!("no step");
            };
            assert_sound(&hint, &solution);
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
    let singles = Position::new(&grid(CLASSIC)).instances(Technique::HiddenSingle);
    let wanted = "In row 3, the 5 can only go in column 7: the other empty cells already see a 5.";
    assert!(singles.iter().any(|step| step.to_string() == wanted));
}

#[test]
fn a_proof_by_cases_can_be_said_and_drawn() {
    let clues = grid(INKALA);
    let step = logic::explain(&clues).next().unwrap();
    assert_eq!(step.technique, Technique::ProofByCases);
    assert_well_said(&step);
    assert_well_drawn(&step, &Position::new(&clues));
}

#[test]
fn a_trial_among_several_solutions_says_so() {
    let trial = logic::explain(&Grid::EMPTY).next().unwrap();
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
        for step in logic::explain(&clues).take_while(|step| step.technique != Technique::Trial) {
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
