//! A launch on the data folder that release 1.0.0 left.

use std::fs::{self, File};
use std::time::{Duration, SystemTime};

use egui::accesskit::{Role, Toggled};
use egui::{Key, Modifiers};
use egui_kittest::kittest::{NodeT, Queryable};
use tempfile::TempDir;

use crate::app::{CTRL, Window};

const RELEASED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/data-1.0");

/// A copy of the folder in which one slot is the newest, as git keeps no modification times.
fn data_folder(newest: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let earlier = SystemTime::now() - Duration::from_secs(60);
    for entry in fs::read_dir(RELEASED).unwrap() {
        let entry = entry.unwrap();
        let copy = folder.path().join(entry.file_name());
        fs::write(&copy, fs::read(entry.path()).unwrap()).unwrap();
        if entry.file_name() != newest {
            let file = File::options().write(true).open(copy).unwrap();
            file.set_modified(earlier).unwrap();
        }
    }
    folder
}

fn is_ticked(window: &Window, label: &str) -> bool {
    let node = window.harness.get_by_label(label);
    node.accesskit_node().toggled() == Some(Toggled::True)
}

fn chosen(window: &Window, list: &str) -> String {
    let node = window.harness.get_by_role_and_label(Role::ComboBox, list);
    node.value().unwrap()
}

#[test]
fn the_newest_slot_resumes_paused_with_its_entries_notes_and_clock() {
    let data = data_folder("game-2.json");
    let mut window = Window::in_folder(data.path());
    assert!(window.shows("On the train") && window.shows("Time: 0:19"));
    window.click("Resume");
    assert_eq!(
        [1, 2, 4, 7, 8].map(|column| window.cell(1, column)),
        [
            "entry 1",
            "entry 8",
            "entry 3",
            "entry 5",
            "candidates 6 8 (ruled out)"
        ]
    );
}

#[test]
fn the_other_slot_resumes_with_its_undo_and_redo() {
    let data = data_folder("game-1.json");
    let mut window = Window::in_folder(data.path());
    let entries = |window: &Window| [1, 3, 5].map(|column| window.cell(1, column));
    assert!(window.shows("No. 2 of weekend"));
    assert_eq!(entries(&window), ["entry 5", "entry 3", "empty"]);
    window.chord(CTRL | Modifiers::SHIFT, Key::Z);
    assert_eq!(entries(&window), ["entry 5", "entry 3", "entry 7"]);
    for _ in 0..3 {
        window.chord(CTRL, Key::Z);
    }
    assert_eq!(entries(&window), ["empty"; 3]);
}

#[test]
fn the_settings_are_as_they_were_left() {
    let data = data_folder("game-2.json");
    let mut window = Window::in_folder(data.path());
    assert_eq!(window.harness.ctx.zoom_factor(), 1.125);
    window.click("More");
    assert!(!is_ticked(&window, "Guard: refuse wrong digits") && !is_ticked(&window, "Tidy notes"));

    window.press(Key::F2);
    assert_eq!(chosen(&window, "Algorithm"), "Forward checking");
    assert_eq!(chosen(&window, "Start from"), "Bottom right, by columns");
    assert!(window.shows("200 steps a second") && is_ticked(&window, "Heat map"));

    window.press(Key::F4);
    assert_eq!(
        ["Racer 1", "Racer 2", "Racer 3"].map(|racer| chosen(&window, racer)),
        ["Backtracking", "Forward checking", "Dancing Links"]
    );
    assert!(!window.shows("Racer 4"));

    window.chord(CTRL, Key::G);
    assert_eq!(chosen(&window, "Level"), "Hard");
    assert_eq!(chosen(&window, "Symmetry"), "Mirror");
    window.click_all(&["Cancel", "View"]);
    assert!(is_ticked(&window, "Dark"));
    window.click("View");
    window.menu("File", "Recent files");
    assert!(window.shows("train.json") && window.shows("weekend.sdm"));
}
