//! Other sizes, jigsaws and rules, in the window.

use ninefold::Verdict;
use ninefold::app::Tab;
use serde_json::{Value, json};

use super::*;
use crate::support::*;

const SMALL: &str = "12.43..2.14.43.1";
const SMALL_SOLVED: &str = "1234341221434321";

/// A 4x4 as f-puzzles has it, with these further keys.
fn puzzle(clues: &str, keys: Value) -> String {
    let cell = |symbol: char| match symbol.to_digit(10) {
        Some(value) => json!({"value": value, "given": true}),
        None => json!({}),
    };
    let cells: Vec<Value> = clues.chars().map(cell).collect();
    let mut puzzle = keys;
    puzzle["size"] = 4.into();
    puzzle["grid"] = json!(cells.chunks(4).collect::<Vec<_>>());
    puzzle.to_string()
}

fn solution() -> Vec<u32> {
    SMALL_SOLVED
        .chars()
        .flat_map(|it| it.to_digit(10))
        .collect()
}

fn empty_board(size: &str) -> Window {
    let mut window = Window::new();
    window.chord(CTRL, Key::N);
    window.click("Size and rules…");
    window.pick("Size", size);
    window.click("Use this board");
    window
}

impl Window {
    fn offers(&self) -> Vec<String> {
        let offers = self.model().status().offers.into_iter();
        offers.map(|offer| offer.label).collect()
    }
}

#[test]
fn a_small_puzzle_is_typed_in_and_watched() {
    let mut window = empty_board("4x4");
    window.type_keys("5");
    assert_eq!(window.status(), "This board has no such digit.");
    window.type_keys(&SMALL.replace('.', "0"));
    assert!(window.shows("one solution") && window.shows("4x4"));
    window.click("Finish");
    window.until_over();
    assert_eq!(window.board(), SMALL_SOLVED);

    window.chord(CTRL, Key::N);
    assert_eq!(window.board(), ".".repeat(16));
    window.click("Classic 9x9");
    assert_eq!(window.board(), ".".repeat(81));
}

#[test]
fn ten_to_sixteen_take_two_keys() {
    let mut window = empty_board("16x16");
    window.type_keys("1");
    assert!(window.status().starts_with("1…") && window.cell(1, 1) == "empty");
    window.type_keys("610");
    window.type_keys("17");
    assert_eq!(&window.board()[..5], "GA17.");

    // Space or a pause ends a 1, and neither skips a cell.
    window.select(2, 5);
    window.type_keys("1");
    window.press(Key::Space);
    window.type_keys("2");
    window.select(3, 9);
    window.type_keys("1");
    window.wait(2);
    let cells = [(2, 5), (2, 6), (3, 9)].map(|(row, column)| window.cell(row, column));
    assert_eq!(cells, ["clue 1", "clue 2", "clue 1"]);

    window.click("Play tab");
    window.select(16, 16);
    window.chord(CTRL, Key::Num1);
    window.chord(CTRL, Key::Num0);
    assert_eq!(window.cell(16, 16), "candidates 10");
}

#[test]
fn regions_are_painted_by_keys_and_by_clicks_and_a_wrong_size_is_named() {
    let mut window = empty_board("4x4");
    window.chord(CTRL, Key::R);
    window.pick("Regions", "Jigsaw");
    window.click_part("Region map, row 1, column 3");
    assert!(window.shows("region 1 has 5 and region 2 has 3"));
    window.click("Use this board");
    assert_eq!(
        window.status(),
        "The region at r1c1 has 5 cells, and needs 4."
    );

    window.click("Paint the regions…");
    window.click_part("Region map, row 1, column 1");
    window.type_keys("1112132233423444");
    assert!(window.shows("Pick a number"));
    window.press(Key::Enter);
    let variant = window.model().game().variant().clone();
    assert_eq!(variant.to_string(), "Jigsaw · 4x4");
    assert_eq!(variant.regions().misfits().count(), 0);

    window.chord(CTRL, Key::Z);
    assert_eq!(
        window.model().game().variant().regions().misfits().count(),
        2
    );
}

#[test]
fn a_switch_changes_the_guard_and_outlasts_clear() {
    let mut window = empty_board("6x6");
    window.chord(CTRL, Key::R);
    window.click_all(&["Anti-knight", "Use this board"]);
    window.chord(CTRL, Key::N);
    window.select(1, 3);
    window.type_keys("1");
    window.select(3, 4);
    window.type_keys("1");
    assert_eq!(
        window.status(),
        "With 1 in row 3, column 4, the anti-knight rule would be broken."
    );
    window.click("Anti-knight · 6x6");
    assert!(window.shows("knight's move"));
}

#[test]
fn a_new_jigsaw_is_played_to_the_end_by_hints_and_has_statistics_of_its_own() {
    let mut window = Window::new();
    window.chord(CTRL, Key::G);
    window.pick("Level", "Easy");
    window.pick("Size", "6x6");
    window.click_all(&["Further rules", "Jigsaw", "Further rules", "Start"]);
    assert_eq!(window.model().game().title(), "Easy 6x6 jigsaw");
    for _ in 0..36 {
        window.type_keys("hhhh");
        window.settle();
    }
    assert!(window.model().game().is_won(), "{}", window.status());
    window.click_all(&["My games", "Statistics"]);
    assert!(window.shows("with help, 1 solved"));
    window.pick("Kind of board", "9x9");
    assert!(!window.shows("with help, 1 solved"));
}

#[test]
fn a_cage_names_itself_and_lists_its_sets() {
    let cage = json!({"cells": ["R2C2", "R2C3"], "value": "5"});
    let mut window = Window::with(&puzzle(SMALL, json!({"killercage": [cage]})));
    window.chord(CTRL, Key::R);
    window.pick("Size", "6x6");
    window.pick("Size", "4x4");
    window.click_all(&["Use this board", "Play tab"]);
    window.select(2, 2);
    assert_eq!(window.status(), "The 5 cage can be 1+4 or 2+3.");
    assert!(window.cell(2, 2).contains("5 cage"));
    window.type_keys("4");
    window.select(2, 3);
    assert_eq!(window.status(), "The 5 cage can be 1+4.");
}

#[test]
fn two_killers_without_clues_are_two_games_and_each_copies_as_its_link() {
    let killer = |total| {
        let cage = json!({"cells": ["R1C1", "R1C2"], "value": total});
        puzzle(&".".repeat(16), json!({"killercage": [cage]}))
    };
    let mut window = Window::with(&killer("3"));
    window.click("Play tab");
    window.type_keys("1");
    let link = window.copied("Clues");
    window.settle();
    window.paste(&killer("7"));
    assert_eq!(window.board(), ".".repeat(16));
    window.paste(&link);
    assert!(window.board().starts_with('1'), "{link}");
}

#[test]
fn a_rule_in_words_is_played_but_never_solved() {
    let keys =
        json!({"author": "A. Setter", "ruleset": "The top row rises.", "solution": solution()});
    let mut window = Window::with(&puzzle("1...............", keys));
    assert_eq!(
        window.model().puzzle.analysis.verdict(),
        Some(&Verdict::Unknown)
    );
    assert_eq!(window.model().tab, Tab::Play);
    window.select(1, 2);
    window.type_keys("3");
    assert_eq!(
        window.status(),
        "3 in row 1, column 2 is not in the solution."
    );
    window.type_keys("2");
    assert!(window.is_disabled("Hint") && window.board().starts_with("12"));

    window.type_keys("r");
    assert!(window.shows("Set by A. Setter") && window.shows("The top row rises."));
    window.press(Key::Escape);
    window.click("Solve tab");
    window.press(Key::S);
    assert!(window.model().playback().is_none() && window.is_disabled("Step"));
}

#[test]
fn with_no_solution_to_go_by_repeats_in_a_line_are_marked_and_nothing_is_refused() {
    let keys = json!({"ruleset": "The boxes mean nothing."});
    let mut window = Window::with(&puzzle("1...............", keys));
    window.select(2, 2);
    window.type_keys("1");
    assert_eq!(window.cell(2, 2), "entry 1");
    window.select(1, 4);
    window.type_keys("1");
    assert_eq!(window.cell(1, 4), "entry 1, clash");
}

#[test]
fn fog_lifts_as_right_digits_go_in_and_solve_asks_before_it_shows_more() {
    let keys = json!({"foglight": ["R1C3"], "solution": solution()});
    let mut window = Window::with(&puzzle(SMALL, keys));
    assert_eq!(window.model().tab, Tab::Play);
    assert!(!window.cell(1, 4).contains('4'));
    window.select(1, 3);
    window.type_keys("4");
    assert_eq!(
        window.status(),
        "4 in row 1, column 3 is not in the solution."
    );
    window.type_keys("3");
    assert_eq!(window.cell(1, 4), "clue 4");

    window.click("Solve tab");
    assert!(!window.cell(4, 1).contains("clue") && window.is_disabled("Step"));
    assert_eq!(window.offers(), ["Go to Play", "Show what the fog hides"]);
    window.click("Show what the fog hides");
    assert!(window.cell(4, 1) == "clue 4" && !window.is_disabled("Step"));
    assert!(window.model().puzzle.game.record().help.saw_solver);
    window.click("Play tab");
    assert!(!window.cell(4, 1).contains("clue"));
}

#[test]
fn every_example_is_shown_and_stepped_by_every_algorithm() {
    let mut window = Window::new();
    for &example in examples::VARIANTS {
        window
            .harness
            .state_mut()
            .model
            .apply(Action::OpenExample(example));
        for &algorithm in ninefold::search::Algorithm::ALL {
            let model = &mut window.harness.state_mut().model;
            model.apply(Action::ChooseAlgorithm(Some(algorithm)));
            model.apply(Action::Seek(3));
            window.settle();
            assert_eq!(window.steps(), 3, "{}, {}", example.title, algorithm.name());
        }
    }
}

#[test]
fn a_game_with_rules_comes_back_after_a_restart() {
    let folder = quick_folder();
    let thermometer = json!({"lines": [["R1C2", "R1C3"]]});
    let mut window = Window::in_folder(folder.path());
    window.paste(&puzzle(SMALL, json!({"thermometer": [thermometer]})));
    window.click("Play tab");
    window.select(1, 3);
    window.type_keys("3");
    let game = window.model().game().clone();
    drop(window);
    assert_eq!(*Window::in_folder(folder.path()).model().game(), game);
}
