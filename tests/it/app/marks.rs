//! Selecting, marking and learning, as a player does them.

use egui::{PointerButton, Pos2};
use ninefold::learn::Answer;

use super::*;
use crate::support::*;

const SHIFT: Modifiers = Modifiers::SHIFT;

fn playing() -> Window {
    let mut window = Window::new();
    window.click("Play tab");
    window.select(1, 3);
    window
}

impl Window {
    fn centre_of(&self, row: usize, column: usize) -> Pos2 {
        self.cell_node(row, column).rect().center()
    }

    fn button(&mut self, pos: Pos2, button: PointerButton, pressed: bool) {
        self.input(Event::PointerMoved(pos));
        self.input(Event::PointerButton {
            pos,
            button,
            pressed,
            modifiers: Modifiers::NONE,
        });
    }

    /// Presses and releases in one frame, as slow frames would make a drag of it.
    fn clicks(&mut self, pos: Pos2, button: PointerButton, count: usize) {
        self.input(Event::PointerMoved(pos));
        for pressed in [true, false].repeat(count) {
            let event = Event::PointerButton {
                pos,
                button,
                pressed,
                modifiers: Modifiers::NONE,
            };
            self.harness.input_mut().events.push(event);
        }
        self.settle();
    }

    fn drag(&mut self, path: &[(usize, usize)]) {
        let points: Vec<Pos2> = path
            .iter()
            .map(|&(row, column)| self.centre_of(row, column))
            .collect();
        self.button(points[0], PointerButton::Primary, true);
        for &point in &points[1..] {
            self.input(Event::PointerMoved(point));
        }
        self.button(points[points.len() - 1], PointerButton::Primary, false);
    }

    fn selected(&self) -> usize {
        self.model().puzzle.cursor.selected().len()
    }

    /// A key with Shift, as a layout reports it, and the text that it types there.
    fn shifted(&mut self, key: Key, physical: Key, text: &str) {
        let pressed = Event::Key {
            key,
            physical_key: Some(physical),
            pressed: true,
            repeat: false,
            modifiers: SHIFT,
        };
        self.harness.input_mut().events.push(pressed);
        self.input(Event::Text(text.into()));
    }

    pub(super) fn copied(&mut self, form: &str) -> String {
        self.menu("Edit", "Copy as");
        self.harness.get_by_label(form).click();
        loop {
            self.harness.step();
            if let [egui::OutputCommand::CopyText(text)] =
                &self.harness.output().platform_output.commands[..]
            {
                return text.clone();
            }
            assert!(
                !self.status().starts_with("Copied"),
                "nothing reached the clipboard"
            );
        }
    }
}

#[test]
fn shift_makes_a_corner_mark_unless_the_layout_needs_it_for_the_digit() {
    let mut window = playing();
    window.shifted(Key::Exclamationmark, Key::Num1, "!");
    window.shifted(Key::Num2, Key::Num2, "@");
    window.chord(CTRL, Key::Num4);
    assert!(window.cell(1, 3) == "candidates 4, corner 1 2" && window.shows("Refused: 0"));
    window.shifted(Key::Num4, Key::Num4, "4");
    assert_eq!(window.cell(1, 3), "entry 4");
}

#[test]
fn a_mark_or_an_erase_reaches_every_selected_cell_as_one_undo() {
    let mut window = playing();
    window.chord(SHIFT, Key::ArrowDown);
    window.chord(SHIFT, Key::ArrowLeft);
    window.type_keys("m2k3");
    let three =
        |window: &Window| [(1, 3), (2, 3), (2, 2)].map(|(row, column)| window.cell(row, column));
    assert_eq!(three(&window), ["corner 2, purple"; 3]);
    window.chord(CTRL, Key::Num2);
    assert_eq!(three(&window), ["corner 2 (purple), purple"; 3]);
    window.press(Key::Delete);
    assert_eq!(three(&window), ["corner 2"; 3]);
    window.type_keys("k");
    window.press(Key::Delete);
    assert_eq!(three(&window), ["empty"; 3]);
    window.chord(CTRL, Key::Z);
    assert_eq!(three(&window), ["corner 2"; 3]);
    window.press(Key::Escape);
    assert_eq!(window.selected(), 1);
}

#[test]
fn cells_are_selected_by_dragging_by_ctrl_and_by_a_double_click() {
    let mut window = playing();
    window.drag(&[(2, 2), (2, 3), (1, 4)]);
    assert_eq!(window.selected(), 3);
    for (row, column) in [(9, 1), (2, 3)] {
        window.cell_node(row, column).click_modifiers(CTRL);
        window.settle();
    }
    window.type_keys("2");
    let noted = [(2, 2), (1, 4), (9, 1), (2, 3)].map(|(row, column)| window.cell(row, column));
    assert_eq!(
        noted,
        ["candidates 2", "candidates 2", "candidates 2", "empty"]
    );
    window.select(1, 1);
    window.clicks(window.centre_of(1, 1), PointerButton::Primary, 2);
    assert_eq!(window.selected(), CLASSIC.matches('5').count());
}

#[test]
fn with_the_digit_first_the_mouse_alone_wins_a_game() {
    let mut window = playing();
    window.click_all(&["Digit first", "4, 7 left"]);
    assert_eq!(window.board(), CLASSIC);
    window.clicks(window.centre_of(2, 2), PointerButton::Secondary, 1);
    assert_eq!(window.cell(2, 2), "candidates 4");
    let (clues, solution) = (grid(CLASSIC), grid(CLASSIC_SOLVED));
    for digit in ninefold::board::Size::CLASSIC.digits() {
        // A click on a digit of the board picks it up.
        let given = clues.digits().filter(|clue| clue.digit == digit).take(1);
        let missing = solution
            .digits()
            .filter(|at| at.digit == digit && clues.get(at.cell).is_none());
        for at in given.chain(missing) {
            window.select(at.cell.row() + 1, at.cell.column() + 1);
        }
    }
    assert!(window.shows("You solved it") && window.shows("Refused: 0"));
}

#[test]
fn a_right_click_touches_the_note_under_the_pointer() {
    let mut window = playing();
    window.click("Fill notes");
    let top_left = window.cell_node(1, 3).rect().lerp_inside([0.2, 0.2]);
    window.clicks(top_left, PointerButton::Secondary, 1);
    window.click("Fill notes");
    assert_eq!(window.cell(1, 3), "candidates 2 4");
}

#[test]
fn a_mark_that_a_digit_rules_out_is_shown_as_such() {
    let mut window = playing();
    window.type_keys("n54m3");
    assert_eq!(
        window.cell(1, 3),
        "candidates 4 5 (ruled out), corner 3 (ruled out)"
    );
}

#[test]
fn marks_come_back_after_a_restart_and_after_a_copy_and_paste() {
    let folder = quick_folder();
    let mut window = Window::in_folder(folder.path());
    window.click("Play tab");
    window.click("Fill notes");
    window.select(1, 3);
    window.type_keys("n1m2k5");
    let sheet = window.model().game().sheet().clone();
    let position = window.copied("Position with marks");
    drop(window);
    assert_eq!(
        *Window::in_folder(folder.path()).model().game().sheet(),
        sheet
    );
    assert_eq!(*Window::with(&position).model().game().sheet(), sheet);
}

#[test]
fn the_clues_and_both_links_paste_back_as_the_puzzle() {
    for (form, start) in [
        ("Clues", "53"),
        ("SudokuWiki link", "https://www.sudokuwiki.org/"),
        ("Sudoku Exchange link", "https://sudokuexchange.com/"),
    ] {
        let mut window = playing();
        window.type_keys("4");
        let text = window.copied(form);
        assert!(text.starts_with(start), "{text}");
        assert_eq!(
            ninefold::format::parse(text).unwrap()[0].clues,
            grid(CLASSIC)
        );
    }
}

#[test]
fn the_clock_can_be_hidden_and_new_offers_typing_and_a_full_easy_game() {
    let mut window = playing();
    window.click_all(&["More", "Show the clock"]);
    assert!(!window.shows("Time: ") && window.shows("Cells left: 51"));
    window.click_all(&["New…", "Level", "Easy", "Start"]);
    assert!((38..=39).contains(&grid(&window.board()).filled().len()));
    window.click_all(&["New…", "Type in a puzzle"]);
    window.type_keys("5");
    assert_eq!(window.cell(1, 1), "clue 5");
}

#[test]
fn a_hint_names_its_technique_and_leads_to_a_lesson_whose_exercise_is_remembered() {
    let folder = quick_folder();
    let mut window = Window::in_folder(folder.path());
    window.click_all(&["Play tab", "Hint", "Tell me more"]);
    assert!(window.status().starts_with("Hidden Single. Look at "));
    window.click("Lesson");
    assert!(window.shows("A house must have each digit") && window.shows("An example, 1 of 3"));
    window.click_all(&["Next lesson", "Next lesson", "Next", "Next", "Now try one"]);
    assert!(window.shows("Find one Pointing here."));

    let Some(Dialog::Lessons(lessons)) = &window.model().dialog else {
        panic!("the lessons are closed");
    };
    let attempt = lessons.attempt.as_ref().unwrap();
    let mut here = attempt.cell;
    for gone in Answer::of(&attempt.practice().unwrap().step).ruled_out {
        for _ in 0..(gone.cell.row() + 9 - here.row()) % 9 {
            window.press(Key::ArrowDown);
        }
        for _ in 0..(gone.cell.column() + 9 - here.column()) % 9 {
            window.press(Key::ArrowRight);
        }
        here = gone.cell;
        window.type_keys(&gone.digit.to_string());
    }
    window.press(Key::Enter);
    assert!(window.shows("Right. ") && window.shows("1 exercise solved"));
    window.click_all(&["Another one", "Show the answer"]);
    assert!(window.shows("1 exercise solved"));
    window.press(Key::Escape);
    assert_eq!(window.board(), CLASSIC);

    drop(window);
    let mut window = Window::in_folder(folder.path());
    window.press(Key::F6);
    assert!(window.shows("Pointing ✓ 1"));
}

#[test]
fn likely_typos_among_several_solutions_wait_until_the_board_looks_complete() {
    let mut window = Window::new();
    window.click("Clear");
    let keys = TYPO_WITH_SEVERAL.replace('.', "0");
    window.type_keys(&keys[..63]);
    window.wait(60);
    assert!(window.status().starts_with("Type the clues"));
    window.type_keys(&keys[63..80]);
    assert!(window.status().starts_with("Type the clues"));
    window.type_keys(&keys[80..]);
    assert!(window.status().starts_with("Several solutions"));
    window.click_part("should it be");
    assert!(window.status().starts_with("One solution"));
    assert!(Window::with(TYPO_WITH_SEVERAL).shows("should it be"));
}
