use ninefold::app::Command;
use ninefold::board::Cell;
use ninefold::logic::Level;

use super::*;
use crate::support::*;

fn playing() -> Window {
    let mut window = Window::new();
    window.click("Play tab");
    window.select(1, 3);
    window
}

#[test]
fn clues_are_locked_and_wrong_digits_are_refused_and_counted() {
    let mut window = playing();
    window.type_keys("17");
    assert!(window.shows("Refused: 2") && window.cell(1, 3) == "empty");
    window.click("4, 7 left");
    assert!(window.cell(1, 3) == "entry 4" && window.shows("4, 6 left"));
    window.select(1, 1);
    window.click("Erase");
    assert!(window.shows("is a clue") && window.cell(1, 1) == "clue 5");
}

#[test]
fn watching_an_algorithm_never_touches_the_entries() {
    let mut window = playing();
    window.type_keys("4");
    window.click_all(&["Solve tab", "Finish"]);
    window.until_over();
    window.click("Play tab");
    assert_eq!(window.board(), CLASSIC.replacen('.', "4", 1));
}

#[test]
fn with_the_guard_off_check_marks_wrong_digits_and_one_action_goes_back() {
    let mut window = playing();
    window.click_all(&["More", "Guard: refuse wrong digits"]);
    window.type_keys("7");
    assert_eq!(
        [window.cell(1, 3), window.cell(1, 5)],
        ["entry 7, clash", "clue 7, clash"]
    );
    window.type_keys("1");
    window.click("Check");
    assert_eq!(window.cell(1, 3), "entry 1, wrong");
    window.click("Back to solvable");
    assert_eq!(window.board(), CLASSIC);
}

#[test]
fn notes_by_mode_by_key_and_all_at_once() {
    let mut window = playing();
    window.chord(CTRL, Key::Num1);
    window.click("Note");
    window.type_keys("4n");
    assert_eq!(window.cell(1, 3), "candidates 1 4");
    window.click_all(&["Fill notes", "More", "Tidy notes"]);
    window.type_keys("4");
    assert_eq!(window.cell(2, 2), "candidates 2 4 (ruled out) 7");
    window.click("Erase notes");
    assert_eq!(window.cell(2, 2), "empty");
    window.click_all(&["Undo", "Undo", "Redo"]);
    assert_eq!(
        [window.cell(1, 3), window.cell(2, 2)],
        ["entry 4", "candidates 2 4 (ruled out) 7"]
    );
}

#[test]
fn the_clock_runs_only_while_the_game_is_in_play() {
    let mut window = playing();
    window.wait(5);
    window.click("Pause");
    assert_eq!(window.cell(1, 1), "hidden");
    window.wait(7);
    window.click_all(&["Resume", "Solve tab"]);
    window.wait(7);
    window.click("Play tab");

    window.harness.state_mut().model.layout.is_minimised = true;
    window.harness.state_mut().model.poll();
    window
        .clock
        .set(window.clock.get() + Duration::from_secs(7));
    window.wait(0);
    window.wait(2);
    window.click_all(&["More", "Reveal all"]);
    window.wait(7);
    assert!(window.shows("Time: 0:07") && window.shows("Finished in 0:07, with 51 cells revealed"));
}

#[test]
fn a_hint_comes_in_stages_and_hints_alone_win_the_game() {
    let mut window = playing();
    window.click_all(&["Hint", "Tell me more"]);
    assert!(window.status().starts_with("Hidden Single. Look at "));
    window.click("Explain");
    assert!(window.status().starts_with("Hidden Single. ") && window.board() == CLASSIC);
    window.click("Apply the hint");
    assert!(window.shows("Cells left: 50"));
    (0..50).for_each(|_| window.type_keys("hhhh"));
    assert!(window.board() == CLASSIC_SOLVED && window.shows("You solved it"));
}

#[test]
fn reveal_and_restart_can_be_undone() {
    let mut window = playing();
    window.click_all(&["More", "Reveal cell"]);
    assert_eq!(window.cell(1, 3), "revealed 4");
    window.click("Restart");
    assert_eq!(window.board(), CLASSIC);
    window.chord(CTRL, Key::Z);
    assert_eq!(window.cell(1, 3), "revealed 4");
    window.chord(CTRL | Modifiers::SHIFT, Key::Z);
    assert_eq!(window.board(), CLASSIC);
}

#[test]
fn a_new_game_has_the_level_asked_for() {
    let mut window = playing();
    window.click_all(&["New…", "Level", "Expert", "Symmetry", "Mirror", "Start"]);
    assert_eq!(
        window.model().puzzle.analysis.grade.unwrap().level(),
        Level::Expert
    );
    assert_eq!(window.model().window_title(), "Expert puzzle - Ninefold");
    let clues = grid(&window.board()).filled();
    let mirrored = |cell: Cell| Cell::new(cell.row(), 8 - cell.column()).unwrap();
    assert_eq!(clues, clues.iter().map(mirrored).collect());
}

#[test]
fn no_key_reaches_the_board_behind_a_pause() {
    let mut window = playing();
    window.type_keys("4");
    window.click_all(&["Fill notes", "Undo", "Pause"]);
    let game = window.model().game().clone();
    assert!(window.is_disabled("Undo") && window.is_disabled("Redo"));
    for key in [Key::Z, Key::Y, Key::Num1] {
        window.chord(CTRL, key);
        assert_eq!(*window.model().game(), game);
    }
    window.press(Key::Delete);
    window.type_keys("hhhh2");
    assert_eq!(*window.model().game(), game);

    window.harness.input_mut().events.push(Event::Copy);
    window.harness.step();
    assert_eq!(window.harness.output().platform_output.commands, []);
}

#[test]
fn a_disabled_command_does_nothing_however_it_is_asked_for() {
    let mut window = playing();
    window.type_keys("4p");
    let model = &mut window.harness.state_mut().model;
    let before = (
        model.game().clone(),
        model.puzzle.cursor.cell,
        model.settings.clone(),
    );
    let disabled: Vec<_> = Command::all()
        .filter(|command| model.obstacle(*command).is_some())
        .collect();
    assert!(disabled.contains(&Command::Restart) && disabled.contains(&Command::Step));
    for command in disabled {
        model.apply(command);
        assert_eq!(model.take_effects(), []);
        assert_eq!(
            (
                model.game().clone(),
                model.puzzle.cursor.cell,
                model.settings.clone()
            ),
            before,
            "{command:?}"
        );
    }
}

#[test]
fn a_typo_in_the_clues_is_mended_in_solve_and_not_in_play() {
    let mut window = Window::with(TYPO);
    window.press(Key::F3);
    let clues = window.board();
    window.type_keys("t");
    assert!(window.board() == clues && window.model().tab == ninefold::app::Tab::Solve);
    window.type_keys("t");
    assert!(window.shows("one solution"));
}
