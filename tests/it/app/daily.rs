//! The daily puzzles in the window.

use chrono::{Days, Local};
use ninefold::app::{Command, Tab};
use ninefold::generate::{Daily, DailyKind};

use super::*;
use crate::support::*;

#[test]
fn a_day_is_opened_resumed_and_shown_as_solved() {
    let data = quick_folder();
    let mut window = Window::in_folder(data.path());
    let today = Local::now().date_naive();
    let (date, kind) = (today - Days::new(1), DailyKind::Classic);
    window.chord(CTRL, Key::D);
    assert!(window.shows("0 days solved") && window.is_disabled("Later"));
    for key in [Key::ArrowRight, Key::ArrowLeft, Key::Enter] {
        window.press(key);
    }
    assert_eq!(window.model().tab, Tab::Play);
    assert_eq!(
        window.model().game().title(),
        Daily { date, kind }.to_string()
    );
    let printed = ninefold(&["generate", "--daily", &date.to_string()], "");
    assert_eq!(printed.out.trim(), window.board());

    window.type_keys("f");
    let id = window.model().puzzle.game.id().clone();
    window.chord(CTRL, Key::N);
    window.act(Action::OpenDaily(Daily { date, kind }));
    assert_eq!(*window.model().puzzle.game.id(), id);
    window.act(Command::RevealAll);
    window.click("The day's killer");
    assert!(window.shows("Killer · 9x9"));
    window.type_keys("f");

    drop(window);
    let mut window = Window::in_folder(data.path());
    window.chord(CTRL, Key::D);
    window.press(Key::ArrowLeft);
    assert!(window.shows("classic solved and killer begun") && window.shows("1 day solved"));
    assert!(window.shows("Resume the killer"));
}
