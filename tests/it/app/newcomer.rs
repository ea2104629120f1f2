//! The first minute, Help, and the small things of opening a puzzle.

use ninefold::app::{Command, Tab};

use super::*;
use crate::support::*;

#[test]
fn the_first_screen_and_a_digit_typed_on_it_lead_to_play() {
    for (row, column) in [(1, 1), (1, 2)] {
        let data = quick_folder();
        let mut window = Window::launched(data.path(), None);
        assert!(window.shows("Play it") && window.shows("Lessons"));
        window.select(row, column);
        window.type_keys("7");
        window.type_keys("t");
        assert_eq!(window.model().tab, Tab::Play);
    }
}

#[test]
fn help_has_the_rules_the_manual_and_where_to_start() {
    let mut window = Window::new();
    window.menu("Help", "How to play");
    assert!(window.shows("Fill the empty cells so that each row"));
    window.click("The window");
    assert!(window.shows("The guard and the typo finder"));
    window.pick("Page", "The save format");
    assert!(window.shows("A saved game is JSON."));
    window.press(Key::Escape);
    window.press(Key::F6);
    window.press(Key::Enter);
    assert!(window.shows("When a house has just one empty cell"));
}

#[test]
fn one_guard_switch_of_an_earlier_release_sets_both_and_then_each_is_kept() {
    let data = quick_folder();
    std::fs::write(data.path().join("settings.json"), r#"{"guard": false}"#).unwrap();
    let guards = |window: &Window| {
        [Tab::Solve, Tab::Play].map(|tab| window.model().settings.rules(tab).guard)
    };
    let mut window = Window::in_folder(data.path());
    assert_eq!(guards(&window), [false, false]);
    window.click_all(&["Play tab", "More", "Guard: refuse wrong digits"]);
    drop(window);
    assert_eq!(guards(&Window::in_folder(data.path())), [false, true]);
}

#[test]
fn pasted_games_are_numbered_and_a_puzzle_pasted_in_solve_stays_there() {
    let mut window = Window::new();
    for (puzzle, title) in [(CLASSIC, "Pasted puzzle"), (SECOND, "Pasted puzzle 2")] {
        window.paste(puzzle);
        window.press(Key::F3);
        window.type_keys("f");
        assert_eq!(window.model().game().title(), title);
    }
    window.press(Key::F2);
    window.paste(CLASSIC);
    assert_eq!(window.model().tab, Tab::Solve);
    assert_eq!(window.model().game().title(), "Pasted puzzle");
    assert!(window.status().contains("Your entries are in Play."));
}

#[test]
fn a_closed_collection_reopens_at_its_place() {
    let data = quick_folder();
    let path = data.path().join("three.sdm");
    std::fs::write(&path, [CLASSIC, TYPO, SECOND].join("\n")).unwrap();
    let mut window = Window::launched(data.path(), Some(Origin::File(path.clone())));
    window.act(Action::GoTo(2));
    window.act(Command::CloseCollection);
    window.act(Command::Clear);
    drop(window);
    let window = Window::launched(data.path(), Some(Origin::File(path)));
    assert_eq!(window.model().collection.as_ref().unwrap().index(), 2);
    assert_eq!(window.board(), SECOND);
}
