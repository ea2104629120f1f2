//! What if, Why is it wrong?, the first stage of a hint, Fill singles, and the review of a win.

use ninefold::app::Command;
use ninefold::board::Candidate;
use ninefold::logic::{self, Technique};
use ninefold::variant::Board;

use super::*;
use crate::support::*;

/// A classic and a killer in Play, each with its solution.
fn games() -> impl Iterator<Item = (Window, Board)> {
    let killer = examples::VARIANTS.iter().find(|it| it.title == "A killer");
    [examples::CLASSIC, *killer.unwrap()]
        .into_iter()
        .map(|example| {
            let mut window = Window::new();
            window.act(Action::OpenExample(example));
            window.press(Key::F3);
            let solution = window.model().puzzle.analysis.solution().unwrap().clone();
            (window, solution)
        })
}

/// A digit that breaks no rule, and leaves no solution.
fn wrong_digit(window: &Window, solution: &Board) -> Candidate {
    let board = window.model().shown_grid();
    let all = board.open().iter().flat_map(|cell| {
        board
            .variant()
            .digits()
            .iter()
            .map(move |digit| Candidate::new(cell, digit))
    });
    let mut lawful = all.filter(|&it| board.conflict(it).is_none());
    lawful
        .find(|it| solution.get(it.cell) != Some(it.digit))
        .unwrap()
}

impl Window {
    pub(super) fn act(&mut self, action: impl Into<Action>) {
        self.harness.state_mut().model.apply(action);
        self.settle();
    }

    fn enter(&mut self, entry: Candidate) {
        self.act(Action::Select(entry.cell));
        self.type_keys(&entry.digit.to_string());
    }

    fn holds(&self, at: Candidate) -> String {
        self.cell(at.cell.row() + 1, at.cell.column() + 1)
    }

    fn heard(&self) -> String {
        self.model()
            .messages
            .announcement
            .clone()
            .unwrap_or_default()
    }
}

#[test]
fn a_guess_is_tried_and_then_struck_out_or_kept() {
    for (mut window, solution) in games() {
        let wrong = wrong_digit(&window, &solution);
        window.type_keys("b");
        window.enter(wrong);
        assert!(
            window
                .holds(wrong)
                .starts_with(&format!("guess {}", wrong.digit))
        );
        assert!(window.shows("Refused: 0"));
        window.press(Key::Enter);
        assert!(window.status().contains("cannot be kept") && window.shows("Why is it wrong?"));

        window.type_keys("x");
        let sheet = window.model().game().sheet();
        assert!(!sheet.is_trying() && !sheet.candidates()[wrong.cell].contains(wrong.digit));
        window.chord(CTRL, Key::Z);
        assert_eq!(window.model().game().sheet().guess(), Some(wrong));
        assert!(
            window
                .heard()
                .starts_with(&format!("Undone: {}, guess", wrong.cell))
        );
        window.chord(Modifiers::SHIFT, Key::B);
        assert!(!window.model().game().sheet().is_begun());

        let right = Candidate::new(wrong.cell, solution.get(wrong.cell).unwrap());
        window.click("What if");
        window.enter(right);
        window.click("Keep these digits");
        assert!(window.holds(right).starts_with("entry"));
    }
}

#[test]
fn the_singles_of_a_wrong_guess_end_in_a_dead_end_that_is_said() {
    let (mut window, _) = games().next().unwrap();
    window.type_keys("b");
    window.enter(at(1, 3, 1));
    window.type_keys("s");
    let status = window.model().status();
    assert!(
        status
            .text
            .ends_with("The guess was the 1 in row 1, column 3."),
        "{}",
        status.text
    );
    assert_eq!(status.offers[0].label, "Strike the 1 out");
}

#[test]
fn a_slip_after_a_right_guess_is_not_blamed_on_the_guess() {
    let (mut window, _) = games().next().unwrap();
    window.type_keys("b");
    window.enter(at(1, 3, 4));
    window.enter(at(1, 4, 5));
    assert!(window.status().starts_with("Some digits clash"));
    window.press(Key::T);
    assert!(window.status().starts_with("Trying the 4"));
}

#[test]
fn a_refused_digit_and_an_entered_one_are_followed_to_a_dead_end() {
    for (mut window, solution) in games() {
        let wrong = wrong_digit(&window, &solution);
        for is_entered in [false, true] {
            if is_entered {
                window.click_all(&["More", "Guard: refuse wrong digits"]);
                window.enter(wrong);
                window.type_keys("hhw");
            } else {
                window.enter(wrong);
                window.click("Why is it wrong?");
            }
            assert!(
                window
                    .status()
                    .starts_with(&format!("The {wrong} leads to a dead end"))
            );
            window.type_keys("l");
            assert!(
                window.holds(wrong).starts_with("supposed"),
                "{}",
                window.holds(wrong)
            );
            while !window.status().contains("Dead end") {
                window.click("Next line");
            }
            window.press(Key::Escape);
        }
        window.type_keys("w");
        window.click("Rule it out");
        assert_eq!(window.model().shown_grid().get(wrong.cell), None);
        // Only Play's guard is off.
        window.press(Key::F2);
        window.enter(wrong);
        assert_eq!(window.model().clues().get(wrong.cell), None);
    }
}

#[test]
fn the_first_stage_of_a_hint_names_only_a_digit_or_a_house() {
    for (mut window, _) in games() {
        window.type_keys("h");
        let status = window.status();
        assert!(
            status.starts_with("Look at ") && !status.contains("Single"),
            "{status}"
        );
        assert!(!window.shows("Lesson") && !status.contains(", column"));
        window.click("Tell me more");
        let technique = window.model().puzzle.hints.technique().unwrap();
        assert!(window.status().starts_with(technique.name()));
    }
}

#[test]
fn a_pause_within_a_guess_is_reviewed_as_that() {
    let (mut window, _) = games().next().unwrap();
    window.wait(5);
    window.click("What if");
    window.enter(at(1, 3, 4));
    window.wait(65);
    window.enter(at(1, 4, 6));
    window.click("Keep these digits");
    window.click("Fill singles");
    window.type_keys("v");
    assert!(window.shows("1:05 before the 6 in r1c4") && window.shows("You were trying a guess"));
}

#[test]
fn a_win_is_reviewed_and_leads_to_a_lesson_and_a_puzzle() {
    let (mut window, _) = games().next().unwrap();
    window.wait(5);
    window.enter(at(1, 3, 4));
    window.wait(65);
    window.type_keys("hhhh");
    window.wait(2);
    window.click("Fill singles");
    let words = "You solved it in 1:12, with 49 singles filled for you and 1 hint.";
    assert_eq!(window.status(), words);
    assert!(
        window
            .model()
            .puzzle
            .game
            .record()
            .win
            .as_ref()
            .unwrap()
            .had_help
    );

    window.type_keys("v");
    assert!(window.shows("Move 3 of 3, at 1:12: 49 digits") && window.shows("The way on: Hidden"));
    window.click_part("1:05 before the ");
    assert!(window.shows("Move 1 of 3, at 0:05: 4 in row 1, column 3"));
    window.set_slider("Timeline of the game", 0.0);
    window.click("Replay");
    window.wait(2);
    assert!(window.shows("Move 2 of 3"));
    window.click("Lesson on Hidden Single");
    assert!(window.shows("An example, 1 of"));
    window.press(Key::Escape);
    window.act(Command::Review);
    window.click("New puzzle with Hidden Single");
    assert_eq!(window.model().game().title(), "Practice: Hidden Single");
    let mut steps = logic::explain(window.model().clues());
    assert!(steps.any(|step| step.technique == Technique::HiddenSingle));
}
