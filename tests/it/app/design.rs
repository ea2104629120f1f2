//! The Design tab, by keyboard and by pointer.

use egui::{Event, Key, Modifiers, PointerButton, Pos2, vec2};
use egui_kittest::kittest::Queryable;
use ninefold::app::{Action, Tab};
use ninefold::board::Size;
use ninefold::format;
use serde_json::{Value, json};

use super::{CTRL, Window};
use crate::support::CLASSIC;

impl Window {
    fn designing(side: usize) -> Self {
        let mut window = Self::new();
        window.press(Key::F5);
        window
            .harness
            .state_mut()
            .model
            .apply(Action::ClearTo(Size::new(side).unwrap()));
        window.settle();
        window
    }

    fn rules(&self) -> Value {
        json!(self.model().clues().variant().rules())
    }

    fn middle_of(&self, row: usize, column: usize) -> Pos2 {
        self.cell_node(row, column).rect().center()
    }

    /// The whole stroke comes in one frame, as a quick one does.
    fn stroke(&mut self, button: PointerButton, points: &[Pos2]) {
        let press = |pos, pressed| Event::PointerButton {
            pos,
            button,
            pressed,
            modifiers: Modifiers::NONE,
        };
        let events = &mut self.harness.input_mut().events;
        events.extend([Event::PointerMoved(points[0]), press(points[0], true)]);
        events.extend(points.iter().copied().map(Event::PointerMoved));
        events.push(press(points[points.len() - 1], false));
        self.settle();
    }

    fn extend(&mut self, keys: &[Key]) {
        keys.iter()
            .for_each(|&key| self.chord(Modifiers::SHIFT, key));
    }
}

#[test]
fn each_change_brings_the_count_and_the_true_candidates() {
    let mut window = Window::designing(4);
    assert!(window.shows("288 solutions"));
    window.type_keys("1");
    assert_eq!(
        (window.status(), window.cell(1, 2)),
        ("72 solutions.".into(), "candidates 2 3 4".into())
    );

    window.paste("12..3...........");
    assert_eq!(window.model().tab, Tab::Design);
    assert!(
        window
            .status()
            .ends_with("12 solutions. They agree in 1 empty cell."),
        "{}",
        window.status()
    );
    assert_eq!(
        [window.cell(2, 2), window.cell(3, 1)],
        ["forced 4", "candidates 2 4"]
    );
    window.type_keys("s");
    assert!(
        window.status().starts_with("Solution 1 of "),
        "{}",
        window.status()
    );
    assert!(window.cell(3, 1).starts_with("entry"));
}

#[test]
fn no_guard_refuses_a_clue_and_a_conflict_is_named() {
    let mut window = Window::designing(4);
    window.type_keys("3");
    window.select(4, 4);
    window.type_keys("1");
    window.select(1, 1);
    window.type_keys("k");
    window.extend(&[Key::ArrowRight]);
    window.type_keys("3");
    assert_eq!(
        window.status(),
        "The 3 cage. No solution. These cannot all hold: the clue at r1c1 and the 3 cage."
    );
    assert!(window.cell(1, 1).contains("clash") && !window.cell(4, 4).contains("clash"));
    assert!(window.cell(1, 2).contains("part of the reason"));
    assert!(window.model().puzzle.analysis.diagnosis().is_none());
}

#[test]
fn a_cage_and_its_sum_are_one_change_by_keyboard_or_by_pointer() {
    let cage = json!([{"killercage": {"cells": ["R1C1", "R1C2", "R1C3", "R2C3"], "value": "10"}}]);
    let mut window = Window::designing(4);
    window.type_keys("k");
    window.extend(&[Key::ArrowRight, Key::ArrowRight, Key::ArrowDown]);
    window.type_keys("19");
    window.press(Key::Backspace);
    window.type_keys("0");
    assert_eq!(window.rules(), cage);
    window.chord(CTRL, Key::Z);
    assert_eq!(window.rules(), json!([]));

    let corners = [(1, 1), (1, 3), (2, 3)].map(|(row, column)| window.middle_of(row, column));
    window.stroke(PointerButton::Primary, &corners);
    window.click_all(&["1", "0"]);
    assert_eq!(window.rules(), cage);
    window.stroke(PointerButton::Secondary, &corners[..1]);
    assert_eq!(window.rules(), json!([]));
    window.chord(CTRL, Key::Z);
    assert_eq!(window.rules(), cage);
}

#[test]
fn a_digit_ends_a_thermo_and_is_a_clue_which_backspace_takes_back() {
    let thermo = json!([{"thermometer": {"lines": [["R1C1", "R1C2"]]}}]);
    let mut window = Window::designing(4);
    window.type_keys("h");
    window.extend(&[Key::ArrowRight]);
    window.type_keys("3");
    assert_eq!((&window.board()[..4], &window.rules()), (".3..", &thermo));
    window.press(Key::Backspace);
    assert_eq!((&window.board()[..4], &window.rules()), ("....", &thermo));
}

#[test]
fn a_click_means_the_nearest_edge_and_the_margin_is_reached_by_the_arrows() {
    let mut window = Window::designing(4);
    window.type_keys("b");
    window.stroke(PointerButton::Primary, &[window.middle_of(3, 3)]);
    assert_eq!(window.rules(), json!([]));
    let near_the_bottom = window.middle_of(1, 1) + vec2(5.0, 40.0);
    window.stroke(PointerButton::Primary, &[near_the_bottom]);
    assert_eq!(
        window.rules(),
        json!([{"ratio": {"cells": ["R1C1", "R2C1"]}}])
    );

    window.pick("What to draw", "Sandwich");
    window.select(1, 1);
    window.press(Key::Escape);
    for _ in 0..2 {
        window.press(Key::ArrowLeft);
    }
    assert!(
        window.status().starts_with("Left of row 1."),
        "{}",
        window.status()
    );
    window.type_keys("0");
    assert_eq!(
        window.rules()[1],
        json!({"sandwichsum": {"cell": "R1C0", "value": "0"}})
    );
}

#[test]
fn a_symmetric_pattern_is_filled_and_then_minimised_in_sets() {
    let mut window = Window::designing(4);
    window.click("Symmetry and aim");
    window.pick("Symmetry", "Rotational");
    window.click("Pattern");
    for (row, column) in [(1, 1), (1, 3), (2, 1), (2, 2)] {
        window.select(row, column);
    }
    window.click("Fill pattern");
    let pattern = |window: &Window| window.board().replace(|it| it != '.', "x");
    assert_eq!(pattern(&window), "x.x.xx....xx.x.x");
    assert!(
        window
            .status()
            .starts_with("Filled 8 cells. One solution. Any one of these"),
        "{}",
        window.status()
    );
    window.click("Minimise");
    let minimal = pattern(&window);
    assert!(
        minimal.matches('x').count() < 8 && minimal.chars().rev().eq(minimal.chars()),
        "{minimal}"
    );
    window.click("Minimise");
    assert!(window.shows("It is as minimal as its symmetry allows."));
}

#[test]
fn clues_are_added_until_there_is_one_solution_whose_steps_can_be_walked() {
    let mut window = Window::designing(4);
    while !window.is_disabled("Add a clue") {
        window.click("Add a clue");
    }
    assert!(window.shows("hardest is step"));
    window.click("Next step");
    assert!(
        window.status().starts_with("Step 1, "),
        "{}",
        window.status()
    );
    window.click("Test-play");
    assert_eq!(
        (window.model().tab, window.model().game().sheet().is_begun()),
        (Tab::Play, false)
    );
}

#[test]
fn a_draft_is_published_with_its_words_and_reopens_in_design() {
    let mut window = Window::with(CLASSIC);
    window.press(Key::F5);
    window.click_all(&["Disguise", "Mirror", "Title…"]);
    for (field, text) in [
        ("Title", "Dawn"),
        ("Setter", "A setter"),
        ("Further rules, in words", "None."),
    ] {
        window
            .harness
            .get_all_by_label(field)
            .last()
            .unwrap()
            .focus();
        window.settle();
        window.chord(CTRL, Key::A);
        window.input(Event::Text(text.into()));
    }
    window.click("Use these");
    let link = format::Format::Fpuzzles.write(window.model().game());
    let game = format::parse_any(link).unwrap().remove(0).into_game();
    let presentation = game.variant().presentation();
    assert_eq!(
        [game.title(), &presentation.setter, &presentation.text],
        ["Dawn", "A setter", "None."]
    );
    assert!(game.sheet().clues().to_string().starts_with("....7..35"));

    let id = window.model().puzzle.game.id().clone();
    window.press(Key::F2);
    window.chord(CTRL, Key::N);
    window.harness.state_mut().model.apply(Action::OpenGame(id));
    window.settle();
    assert_eq!(
        (window.model().tab, window.model().game().title()),
        (Tab::Design, "Dawn")
    );
}

#[test]
fn a_new_game_can_be_aimed_at_a_technique() {
    let mut window = Window::new();
    window.chord(CTRL, Key::G);
    window.pick("Technique", "Naked Pair");
    window.click("Start");
    let steps = window.model().puzzle.analysis.easiest.found().unwrap();
    assert!(
        steps
            .iter()
            .any(|step| step.technique.name() == "Naked Pair")
    );
}

#[test]
fn a_puzzle_is_copied_with_no_help_while_the_solver_s_digits_are_hidden() {
    let mut window = Window::designing(4);
    window.click("Show the solver's digits");
    window.paste("...1.2....3.4...");
    let saw_solver = |window: &Window| window.model().puzzle.game.record().help.saw_solver;
    assert_eq!(
        (window.cell(1, 1), saw_solver(&window)),
        ("empty".into(), false)
    );
    window.click("Show the solver's digits");
    assert_eq!(
        (window.cell(1, 1), saw_solver(&window)),
        ("forced 3".into(), true)
    );
}

#[test]
fn a_published_link_has_the_rules_in_words_and_the_solution() {
    let mut window = Window::new();
    window.menu("Examples", "A killer");
    window.press(Key::F5);
    let link = window.copied("SudokuPad link");
    let game = format::parse_any(link).unwrap().remove(0).into_game();
    let presentation = game.variant().presentation();
    assert!(presentation.text.contains("dashed cage"));
    let solution = window.model().puzzle.analysis.solution().unwrap();
    assert_eq!(presentation.solution, Some(*solution.filling()));
}
