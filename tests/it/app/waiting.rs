//! A solver that answers only in a later frame, as it does on a hard board or a busy machine.

use ninefold::app::Command;

use super::*;
use crate::support::*;

fn impatient(data: &Path) -> Window {
    let platform = Platform {
        patience: Duration::ZERO,
        ..Platform::headless(data)
    };
    Window::on(platform, None)
}

/// Queues the keys of this text, with no wait for any answer.
fn send_keys(window: &mut Window, text: &str) {
    for symbol in text.chars() {
        let key = Key::from_name(&symbol.to_string()).unwrap();
        window.send(key, key, Modifiers::NONE);
    }
    window.harness.step();
}

#[test]
fn keys_typed_while_answers_are_on_their_way_keep_their_order() {
    let data = tempfile::tempdir().unwrap();
    let mut window = impatient(data.path());
    window.click("Clear");
    // The second 8 is refused, and the selection must stay for the key after it.
    let keys = INKALA.replace('.', "0").replacen('8', "88", 1);
    for burst in keys.as_bytes().chunks(7) {
        send_keys(&mut window, str::from_utf8(burst).unwrap());
    }
    window.settle();
    assert_eq!(window.board(), INKALA);
    assert!(window.shows("one solution"));
}

#[test]
fn a_window_that_closes_first_makes_the_moves_that_are_waiting() {
    let data = tempfile::tempdir().unwrap();
    let mut window = impatient(data.path());
    window.click("Clear");
    send_keys(&mut window, &CLASSIC.replace('.', "0"));
    drop(window);
    assert_eq!(impatient(data.path()).board(), CLASSIC);
}

#[test]
fn check_and_reveal_wait_their_turn() {
    let data = tempfile::tempdir().unwrap();
    let mut window = impatient(data.path());
    window.paste(CLASSIC);
    let model = &mut window.harness.state_mut().model;
    let mut settings = model.settings.clone();
    settings.guard = false;
    model.apply(Action::Settings(settings.into()));
    let wrong = at(1, 3, 1);
    model.apply(Command::PlayTab);
    model.apply(Action::Select(wrong.cell));
    for command in [
        Command::RevealCell,
        Command::Undo,
        Command::Digit(wrong.digit),
        Command::Check,
    ] {
        model.apply(command);
    }
    window.settle();
    assert_eq!(window.status(), "1 digit is wrong, and struck through.");
    assert_eq!(window.model().puzzle.game.record().help.reveals, 1);
}

#[test]
fn keys_for_a_dialog_that_has_yet_to_open_reach_it() {
    let data = tempfile::tempdir().unwrap();
    let mut window = impatient(data.path());
    window.click("Clear");
    for key in [Key::Num1, Key::Num2, Key::Num3, Key::Num4] {
        window.send(key, key, Modifiers::NONE);
    }
    window.send(Key::L, Key::L, CTRL);
    window.type_keys("98");
    window.until(|window| {
        matches!(&window.model().dialog, Some(Dialog::MyGames(games)) if games.query() == "98")
    });
    assert!(window.board().starts_with("1234."));
}

#[test]
fn a_click_that_waits_for_a_smaller_board_selects_nothing_outside_it() {
    let mut window = Window::new();
    let model = &mut window.harness.state_mut().model;
    model.apply(Action::Paste(".2..3......1.4..".into()));
    model.apply(Action::Select(cell(5, 5)));
    window.settle();
    assert_eq!(window.board(), ".2..3......1.4..");
    assert_eq!(window.model().puzzle.cursor.cell, cell(1, 1));
}
