//! `explain` on a game that has been begun.

use ninefold::board::{Candidate, Cell, Grid};
use ninefold::format::Format;
use ninefold::game::{Game, Move, Rules, Sheet, Square};
use ninefold::generate::Generator;
use ninefold::logic::{self, Hint, Level};
use ninefold::solve;
use serde_json::{Value, json};

use crate::support::{CLASSIC, CLASSIC_SOLVED, TYPO, at, grid, ninefold};

fn explained(options: &[&str], input: &str) -> Value {
    let output = ninefold(&[&["explain", "--format", "json"], options].concat(), input);
    serde_json::from_str(&output.out).unwrap()
}

fn texts(list: &Value) -> Vec<&str> {
    let items = list.as_array().unwrap().iter();
    items.map(|item| item["text"].as_str().unwrap()).collect()
}

fn to_json(Candidate { cell, digit }: Candidate) -> Value {
    json!({"row": cell.row() + 1, "column": cell.column() + 1, "digit": digit.get()})
}

/// A line of the clues, with a `+` before each entry.
fn with_entries(clues: &str, entries: &[Candidate]) -> String {
    let write = |(cell, clue): (Cell, char)| match entries.iter().find(|it| it.cell == cell) {
        Some(entry) => format!("+{}", entry.digit),
        None => clue.to_string(),
    };
    Grid::cells().zip(clues.chars()).map(write).collect()
}

/// Takes a hint, and returns its words.
fn follow_hint(game: &mut Game) -> Option<String> {
    let sheet = game.sheet();
    let Hint::Step(step, _) = logic::hint(sheet.clues(), sheet.entries(), &sheet.candidates())
    else {
        return None;
    };
    let advised = match step.placement {
        Some(placement) => Move::Enter(placement),
        None => Move::Eliminate(step.eliminations.clone()),
    };
    game.apply(advised, Rules::default()).unwrap();
    Some(step.to_string())
}

#[test]
fn the_steps_of_a_saved_game_are_its_hints() {
    for number in 0..4 {
        let clues = Generator::new(5).level(Level::Hard).puzzle(number);
        let mut game = Game::new("", clues);
        // It is saved once a hint has ruled a candidate out.
        while Grid::cells().all(|cell| game.sheet()[cell].notes().is_empty()) {
            follow_hint(&mut game).unwrap();
        }
        let explanation = explained(&[], &Format::Json.write(&game));
        assert_eq!(explanation["board"], game.sheet().board().to_string());
        let grade = logic::rate(&clues).unwrap();
        assert_eq!(explanation["rating"], grade.rating().unwrap().value());
        let hints: Vec<_> = std::iter::from_fn(|| follow_hint(&mut game)).collect();
        assert_eq!(texts(&explanation["steps"]), hints);
    }
}

#[test]
fn the_short_proof_goes_on_from_the_entries_and_the_removals() {
    let clues = Generator::new(5).level(Level::Expert).puzzle(0);
    let solution = *solve(&clues).solution().unwrap();
    let mut game = Game::new("", clues);
    while Grid::cells().all(|cell| game.sheet()[cell].notes().is_empty()) {
        follow_hint(&mut game).unwrap();
    }
    let (board, candidates) = (game.sheet().board(), game.sheet().candidates());
    let left = Grid::cells().flat_map(|cell| candidates[cell].iter().map(move |it| (cell, it)));
    let left: Vec<_> = left
        .map(|(cell, digit)| to_json(Candidate::new(cell, digit)))
        .collect();

    let explanation = explained(&["--short"], &Format::Json.write(&game));
    let all = |key: &str| -> Vec<Value> {
        let steps = explanation["steps"].as_array().unwrap().iter();
        steps
            .flat_map(|step| step[key].as_array().unwrap().clone())
            .collect()
    };
    assert!(all("eliminations").iter().all(|it| left.contains(it)));
    let missing = solution.digits().filter(|it| board.get(it.cell).is_none());
    let missing: Vec<_> = missing.map(to_json).collect();
    assert_eq!(all("placements").len(), missing.len());
    assert!(all("placements").iter().all(|it| missing.contains(it)));
}

#[test]
fn wrong_entries_are_named_first_and_the_right_ones_are_kept() {
    // The 2 leads to no solution, and the 5 clashes with a clue.
    let line = with_entries(CLASSIC, &[at(1, 3, 4), at(1, 4, 2), at(1, 6, 5)]);
    let explanation = explained(&[], &line);
    assert_eq!(explanation["mistakes"][1]["kind"], "wrong-digit");
    assert_eq!(
        explanation["mistakes"][1]["candidate"],
        to_json(at(1, 6, 5))
    );
    assert_eq!(texts(&explanation["mistakes"]).len(), 2);
    assert_eq!(texts(&explanation["steps"]).len(), 50);

    let output = ninefold(&["explain"], line);
    let (before_steps, _) = output.out.split_once("  1. ").unwrap();
    assert!(before_steps.contains("| 5 3 4 | 2 7 5 |"));
    assert!(before_steps.contains("A mistake: the 2 in row 1, column 4 leads to no solution"));
    assert_eq!(output.code, 0);
}

#[test]
fn a_lost_digit_is_named_and_jottings_change_nothing() {
    let mut game = Game::new("", grid(CLASSIC));
    let lost = at(1, 3, 4);
    game.apply(Move::Eliminate(vec![lost]), Rules::default())
        .unwrap();
    let explanation = explained(&[], &Format::Json.write(&game));
    assert_eq!(explanation["mistakes"][0]["kind"], "lost-digit");
    assert_eq!(explanation["mistakes"][0]["candidate"], to_json(lost));
    assert_eq!(texts(&explanation["steps"]).len(), 51);

    let mut sheet = Sheet::of(grid(CLASSIC));
    sheet[lost.cell] = Square::Notes([at(1, 3, 1).digit].into_iter().collect());
    let jotted = Format::Json.write(&Game::resumed("", sheet, Default::default()));
    assert_eq!(explained(&[], &jotted), explained(&[], CLASSIC));
}

#[test]
fn a_won_game_and_an_unsolvable_one_have_no_steps() {
    let (clues, solution): (Grid, Grid) = (grid(CLASSIC), grid(CLASSIC_SOLVED));
    let entries = solution.digits().filter(|it| clues.get(it.cell).is_none());
    let won = with_entries(CLASSIC, &entries.collect::<Vec<_>>());
    let text = ninefold(&["explain"], won).out;
    assert!(text.ends_with("so no step is needed.\n"), "{text}");

    let explanation = explained(&[], &with_entries(TYPO, &[at(1, 3, 4)]));
    assert_eq!(explanation["verdict"], "none");
    assert_eq!(explanation["steps"], json!([]));
}

#[test]
fn a_full_grid_has_no_hardest_technique() {
    let rated = |clues: &str| ninefold(&["rate", clues], "").out.replace(clues, "");
    assert_eq!(rated(CLASSIC_SOLVED), "\t1.0\teasy\t-\n");
    let all_but_one = CLASSIC_SOLVED.replacen('5', ".", 1);
    assert_eq!(rated(&all_but_one), "\t1.0\teasy\tfull-house\n");
}
