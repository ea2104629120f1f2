//! Corner marks, colours and removed notes, and the hints that must respect them.

use ninefold::board::{Candidate, Candidates, Cell, CellSet, Digit, Grid};
use ninefold::format::{self, Format};
use ninefold::game::{Colour, Game, Mark, Move, Refusal, Rules};
use ninefold::generate::Generator;
use ninefold::logic::{self, Hint, Technique};
use ninefold::solve;
use proptest::prelude::*;
use rand::RngExt;

use crate::game::played;
use crate::support::*;

const JOTTED: &str =
    "1..7.3.4.9....6.2....5..7.979....3..5.......7..4....653.7..5....1.3....6.8.1.2..3";

fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

fn cells(places: &[(usize, usize)]) -> CellSet {
    places
        .iter()
        .map(|&(row, column)| cell(row, column))
        .collect()
}

fn play(game: &mut Game, next_move: Move) {
    game.apply(next_move, Rules::default()).unwrap();
}

fn notes(game: &Game, row: usize, column: usize) -> String {
    game.sheet()[cell(row, column)].notes().to_string()
}

fn reopened(format: Format, game: &Game) -> Game {
    format::parse(format.write(game))
        .unwrap()
        .remove(0)
        .into_game()
}

fn hint(game: &Game) -> Hint {
    let sheet = game.sheet();
    logic::hint(sheet.clues(), sheet.entries(), &sheet.candidates())
}

/// Makes the next hint's step, and returns the candidates that it started from with what it ruled out.
fn follow_hint(game: &mut Game) -> (Candidates, Vec<Candidate>) {
    let Hint::Step(step, candidates) = hint(game) else {
        panic!("{:?}", hint(game));
    };
    if let Some(placement) = step.placement {
        play(game, Move::Enter(placement));
        return (*candidates, Vec::new());
    }
    play(game, Move::Eliminate(step.eliminations.clone()));
    (*candidates, step.eliminations)
}

#[test]
fn a_mark_goes_in_every_cell_that_can_take_it_and_out_once_all_have_it() {
    let chosen = cells(&[(1, 1), (1, 3), (2, 2)]);
    let corner = Mark::Corner(digit(2));
    let marked = |game: &Game| -> CellSet {
        Grid::cells()
            .filter(|&cell| game.sheet().has(cell, corner))
            .collect()
    };
    let mut game = played(CLASSIC, [Move::Toggle(cells(&[(1, 3)]), corner)]);
    play(&mut game, Move::Toggle(chosen, corner));
    assert_eq!(marked(&game), cells(&[(1, 3), (2, 2)]));
    play(&mut game, Move::Toggle(chosen, corner));
    assert!(marked(&game).is_empty() && !game.sheet().is_begun());
    play(&mut game, Move::Undo);
    assert_eq!(marked(&game), cells(&[(1, 3), (2, 2)]));
    assert!(game.sheet().is_begun());
    play(&mut game, Move::Restart);
    assert_eq!(game.sheet(), played(CLASSIC, []).sheet());
}

#[test]
fn a_notes_colour_needs_the_note_and_goes_with_it() {
    let colour = Mark::DigitColour(digit(1), Colour::Pink);
    let toggle = Move::Toggle(cells(&[(1, 3)]), colour);
    let mut game = played(CLASSIC, []);
    assert_eq!(
        game.apply(toggle.clone(), Rules::default()),
        Err(Refusal::NotNoted(at(1, 3, 1)))
    );
    play(&mut game, Move::CompleteNotes);
    play(&mut game, toggle);
    assert!(game.sheet().has(cell(1, 3), colour));
    play(&mut game, toggle_note(at(1, 3, 1)));
    assert!(!game.sheet().has(cell(1, 3), colour));
}

#[test]
fn erasing_takes_the_writing_first_and_then_the_colours() {
    let chosen = cells(&[(1, 1), (1, 3), (2, 2)]);
    let green = Mark::Colour(Colour::Green);
    let moves = [
        Move::Enter(at(1, 3, 4)),
        toggle_note(at(2, 2, 7)),
        Move::Toggle(chosen, green),
        Move::EraseCells(chosen),
    ];
    let mut game = played(CLASSIC, moves);
    assert!(game.sheet().board() == grid(CLASSIC) && notes(&game, 2, 2).is_empty());
    assert!(chosen.iter().all(|cell| game.sheet().has(cell, green)));
    play(&mut game, Move::EraseCells(chosen));
    assert!(!game.sheet().is_begun());
}

#[test]
fn a_digit_tidies_corner_marks_too() {
    let corner = Mark::Corner(digit(4));
    let game = played(
        CLASSIC,
        [
            Move::Toggle(cells(&[(1, 3), (2, 2), (9, 1)]), corner),
            Move::Enter(at(1, 3, 4)),
        ],
    );
    assert!(
        Grid::cells()
            .filter(|&cell| game.sheet().has(cell, corner))
            .eq([cell(9, 1)])
    );
}

#[test]
fn complete_notes_leaves_out_what_was_removed_until_the_notes_are_erased() {
    let mut game = played(CLASSIC, [Move::CompleteNotes, toggle_note(at(1, 3, 1))]);
    for next_move in [Move::Enter(at(1, 3, 4)), erase(cell(1, 3))] {
        play(&mut game, next_move);
    }
    game = reopened(Format::Json, &game);
    play(&mut game, Move::CompleteNotes);
    assert_eq!([notes(&game, 1, 3), notes(&game, 2, 2)], ["24", "247"]);
    play(&mut game, Move::ClearNotes);
    play(&mut game, Move::CompleteNotes);
    assert_eq!(notes(&game, 1, 3), "124");
}

#[test]
fn a_jotting_is_completed_and_a_mistyped_one_rules_nothing_out() {
    let [one, four] = [1, 4].map(|digit| toggle_note(at(1, 3, digit)));
    let game = played(CLASSIC, [one, four.clone(), four, Move::CompleteNotes]);
    assert_eq!(notes(&game, 1, 3), "124");
}

#[test]
fn a_full_grid_of_notes_from_elsewhere_keeps_its_eliminations() {
    let game = played(
        CLASSIC,
        [
            Move::CompleteNotes,
            toggle_note(at(1, 3, 1)),
            toggle_note(at(2, 2, 2)),
        ],
    );
    let mut saved_by_1_0: serde_json::Value =
        serde_json::from_str(&Format::Json.write(&game)).unwrap();
    saved_by_1_0.as_object_mut().unwrap().remove("marks");
    for change in saved_by_1_0["undo"].as_array_mut().unwrap() {
        change.as_object_mut().unwrap().remove("marks");
    }
    assert_eq!(
        format::parse(saved_by_1_0.to_string())
            .unwrap()
            .remove(0)
            .into_game(),
        game
    );
    assert_eq!(reopened(Format::Sdk, &game).sheet(), game.sheet());
}

#[test]
fn a_format_says_that_it_would_lose_the_marks() {
    let game = played(
        CLASSIC,
        [Move::Toggle(cells(&[(1, 1)]), Mark::Colour(Colour::Teal))],
    );
    let dropped = [Format::Json, Format::Sdk, Format::Line].map(|format| format.drops(&game));
    assert_eq!(
        dropped,
        [None, Some("corner marks and colours"), Some("notes")]
    );
    let damaged = Format::Json.write(&game).replace("teal", "mauve");
    let error = format::parse(damaged).unwrap_err().to_string();
    assert!(error.contains("\"mauve\" is not a colour"), "{error}");
}

#[test]
fn a_note_that_the_player_wrongly_ruled_out_is_still_a_slip() {
    let game = played(CLASSIC, [Move::CompleteNotes, toggle_note(at(1, 3, 4))]);
    assert_eq!(hint(&game), Hint::LostDigit(at(1, 3, 4)));
}

#[test]
fn marking_the_digits_with_two_places_in_a_box_changes_no_hint() {
    let mut game = played(JOTTED, []);
    let unmarked = hint(&game);
    let allowed = ninefold::Board::from(grid(JOTTED)).candidates();
    for at in Grid::cells().flat_map(|cell| {
        allowed[cell]
            .iter()
            .map(move |digit| Candidate::new(cell, digit))
    }) {
        let in_box = |other: &Cell| {
            (other.row() / 3, other.column() / 3) == (at.cell.row() / 3, at.cell.column() / 3)
        };
        if Grid::cells()
            .filter(in_box)
            .filter(|&other| allowed[other].contains(at.digit))
            .count()
            == 2
        {
            play(&mut game, toggle_note(at));
        }
    }
    assert!(game.sheet().is_begun());
    assert_eq!(hint(&reopened(Format::Json, &game)), unmarked);
}

#[test]
fn a_lone_note_does_not_rule_the_other_digits_out() {
    let mut game = played(JOTTED, []);
    for _ in 0..13 {
        follow_hint(&mut game);
    }
    let unmarked = hint(&game);
    play(&mut game, toggle_note(at(4, 9, 4)));
    play(&mut game, toggle_note(at(5, 3, 1)));
    assert_eq!(hint(&game), unmarked);
}

#[test]
fn with_candidates_on_screen_a_single_comes_first() {
    let puzzle =
        "....8.7.5....1..6....9.4.8...3.2.1.86.......22.5.9.6...5.1.8....8..7....1.7.3....";
    let mut game = played(puzzle, []);
    let mut lone_candidates = 0;
    while let Hint::Step(step, candidates) = hint(&game) {
        if Grid::cells().any(|cell| candidates[cell].len() == 1) {
            lone_candidates += usize::from(step.technique == Technique::NakedSingle);
            assert_eq!(step.length(), 0, "{}", step.technique);
        }
        follow_hint(&mut game);
    }
    assert!(game.is_won() && lone_candidates > 0);
}

proptest! {
    #![proptest_config(seeded(24))]

    /// The player jots any notes at any time, and follows hints. Each must start from just what the
    /// board allows, less what earlier hints ruled out. None may call the notes wrong.
    #[test]
    fn no_hint_is_unjustified_or_calls_partial_notes_wrong(seed: u64) {
        let clues = Generator::new(seed).puzzle(0);
        let solution = *solve(&clues).solution().unwrap();
        let mut random = random(seed);
        let mut game = Game::new("", clues);
        let mut ruled_out: Vec<Candidate> = Vec::new();
        while !game.is_won() {
            let mut justified = game.sheet().board().candidates();
            for gone in &ruled_out {
                justified[gone.cell] = justified[gone.cell].without(gone.digit);
            }
            for _ in 0..random.random_range(0..12) {
                let jotting = at(random.random_range(1..=9), random.random_range(1..=9), random.random_range(1..=9));
                let mark = if random.random() { Mark::Note(jotting.digit) } else { Mark::Corner(jotting.digit) };
                if justified[jotting.cell].contains(jotting.digit) && !game.sheet().has(jotting.cell, mark) {
                    play(&mut game, Move::Toggle(CellSet::only(jotting.cell), mark));
                }
            }
            let (start, eliminations) = follow_hint(&mut game);
            prop_assert_eq!(start, justified);
            prop_assert!(eliminations.iter().all(|gone| solution.get(gone.cell) != Some(gone.digit)));
            ruled_out.extend(eliminations);
        }
        prop_assert_eq!(game.sheet().board(), solution);
    }
}
