//! Racing on many puzzles, and what the window says of a trace.

use egui::Key;
use egui_kittest::kittest::Queryable;
use ninefold::app::{Action, Dialog};
use ninefold::search::{Algorithm, Search};

use super::Window;
use crate::support::*;

/// The classic, with more and more of its solution given.
fn puzzles() -> [String; 3] {
    [0, 18, 36].map(|given| format!("{}{}", &CLASSIC_SOLVED[..given], &CLASSIC[given..]))
}

fn placements(puzzle: &str) -> u64 {
    let mut search = Search::new(Algorithm::default(), grid(puzzle));
    search.advance(u64::MAX);
    search.counters().placements
}

fn in_dialog(text: &str) -> Window {
    let mut window = Window::with(text);
    window.click("Compare tab");
    window.press(Key::M);
    window
}

#[test]
fn the_chart_has_each_racers_median_and_total_and_leaves_out_the_damaged() {
    let [a, b, c] = puzzles();
    let mut window = in_dialog(&format!("{a}\n{}\n{b}\n{c}\n", &a[1..]));
    assert!(window.is_disabled("Export the chart…"));
    window.press(Key::Enter);
    let mut counts = puzzles().map(|it| placements(&it));
    counts.sort();
    let row = &window.model().chart().rows[0];
    let figures = row.figures.each_ref().map(|it| it.replace(',', ""));
    assert_eq!(
        figures,
        [counts[1], counts.iter().sum(), 0].map(|it| it.to_string())
    );
    assert!(window.shows("Backtracking: median") && window.shows("Left out: 1 puzzle"));
}

#[test]
fn keys_and_a_click_open_a_dots_race() {
    let mut window = in_dialog(&puzzles().join("\n"));
    window.press(Key::Enter);
    window.press(Key::Home);
    assert!(window.shows("No. 3 of"));
    window.press(Key::Enter);
    assert!(window.model().dialog.is_none());
    assert_eq!(window.board(), puzzles()[2]);
    assert_eq!(window.model().collection.as_ref().unwrap().index(), 2);

    window.click("Back to the chart");
    let chart = window.model().chart();
    let room = window
        .harness
        .get_by_label_contains("The arrow keys choose")
        .rect();
    let corners = [room.min.x, room.min.y, room.max.x, room.max.y].map(f64::from);
    let room = ninefold::draw::Rect::new(corners[0], corners[1], corners[2], corners[3]);
    let dot = chart
        .place(room)
        .position(0, *chart.rows[0].dots.last().unwrap());
    let dot = egui::pos2(dot.x as f32, dot.y as f32);
    window.harness.hover_at(dot);
    window.settle();
    assert!(window.shows("Backtracking: 4,208 placements. A click"));
    window.harness.drag_at(dot);
    window.harness.drop_at(dot);
    window.harness.run_steps(4);
    window.settle();
    assert_eq!(window.board(), CLASSIC);
    window.press(Key::F);
    window.until_over();
    assert_eq!(window.snapshot().counters.placements, 4208);
}

#[test]
fn a_search_that_gives_up_is_counted_and_its_total_is_a_bound() {
    let mut window = in_dialog(&format!("{CLASSIC}\n{INKALA}"));
    window.pick("Step limit", "Give up after 10,000 steps");
    window.pick("Chart of", "Steps");
    window.click("Start");
    assert_eq!(
        window.model().chart().rows[0].figures[1..],
        [">18,365", "1"]
    );

    let folder = quick_folder();
    window.choose_file(folder.path().join("chart.svg"));
    window.click("Export the chart…");
    let svg = std::fs::read_to_string(folder.path().join("chart.svg")).unwrap();
    assert!(svg.contains("&gt;18,365") && svg.contains("gives up after 10,000 steps"));
}

#[test]
fn cancel_keeps_the_races_so_far_and_closing_stops_them() {
    let mut window = in_dialog(&format!("{CLASSIC}\n{IMPOSSIBLE}"));
    window.pick("Step limit", "Give up after 200,000,000 steps");
    let is_running = |window: &Window| window.model().many_puzzles.is_running();
    window.harness.get_by_label("Start").click();
    window.until(|window| window.model().chart().rows[0].dots.len() == 1);
    window.click("Cancel");
    assert!(!is_running(&window) && window.shows("Placements on 1 of 2 puzzles"));

    window.harness.get_by_label("Go on").click();
    window.until(is_running);
    assert_eq!(window.model().chart().rows[0].figures[0], "4,208");
    window.harness.state_mut().model.apply(Action::CloseDialog);
    window.settle();
    assert!(!is_running(&window));
}

#[test]
fn a_new_puzzles_race_is_the_one_that_was_measured() {
    let mut window = in_dialog(CLASSIC);
    window.pick("Size", "4x4");
    window.click("Start");
    assert!(
        window
            .model()
            .many_puzzles
            .tournament
            .as_ref()
            .unwrap()
            .failure()
            .is_some()
            && window.is_disabled("Export the chart…")
    );
    window.pick("Level", "Easy");
    window.harness.get_by_label("Start").focus();
    window.settle();
    window.press(Key::Enter);
    let dots = window.model().chart().rows.remove(0).dots;
    assert_eq!(dots.len(), 100);
    window.press(Key::End);
    window.press(Key::Enter);
    assert!(!matches!(window.model().dialog, Some(Dialog::ManyPuzzles)));
    window.press(Key::F);
    window.until_over();
    assert_eq!(window.snapshot().counters.placements as f64, dots[99].value);
}

#[test]
fn a_racer_has_the_textbooks_switches() {
    let mut window = Window::new();
    window.click_all(&["Compare tab", "Switches", "Racer 1: Arc consistency (AC-3)"]);
    assert_eq!(window.model().settings.racers[0].algorithm.name(), "ac3");
}

#[test]
fn a_correct_mrv_solver_is_no_departure() {
    let trace = ninefold(
        &["trace", INKALA, "--algorithm", "mrv", "--max-steps", "300"],
        "",
    );
    let window = Window::with(&trace.out);
    let title = Algorithm::named("mrv").unwrap().title();
    assert!(window.status().contains(&format!("It matches {title}")));
    assert!(!window.shows("departs"));
}
