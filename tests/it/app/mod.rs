//! The window, driven without a display: by its keys, and by its controls' accessible names.

mod aids;
mod boards;
mod compare;
mod daily;
mod design;
mod desktops;
mod exports;
mod files;
mod inspector;
mod keeping;
mod keys;
mod library;
mod marks;
mod never_lost;
mod newcomer;
mod pictures;
mod play;
mod proofs;
mod released;
mod solve;
mod waiting;

use std::cell::{Cell as Shared, RefCell};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::mpsc::{Receiver, channel};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use egui::accesskit::Role;
use egui::{Event, Key, Modifiers};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use ninefold::app::{Action, Answer, App, Dialog, Model, Origin, Platform};
use ninefold::examples;
use ninefold::search::Snapshot;

const CTRL: Modifiers = Modifiers::COMMAND;

struct Window {
    harness: Harness<'static, App>,
    /// What the next file dialog answers.
    answer: Rc<RefCell<Answer>>,
    /// While this is locked, a file dialog stays open.
    gate: Arc<Mutex<()>>,
    clock: Rc<Shared<Duration>>,
    /// The files that the system's viewer was given.
    viewed: Receiver<PathBuf>,
    _folder: Option<tempfile::TempDir>,
}

impl Window {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut window = Self::in_folder(folder.path());
        window._folder = Some(folder);
        window
    }

    fn with(puzzle: &str) -> Self {
        let mut window = Self::new();
        window.paste(puzzle);
        window
    }

    /// With no game to resume, it opens the classic, which most tests play.
    fn in_folder(data: &Path) -> Self {
        let mut window = Self::launched(data, None);
        if window.model().game().title() == examples::FIRST.title {
            window
                .harness
                .state_mut()
                .model
                .apply(Action::OpenExample(examples::CLASSIC));
            window.settle();
        }
        window
    }

    fn launched(data: &Path, origin: Option<Origin>) -> Self {
        Self::on(Platform::headless(data), origin)
    }

    fn on(platform: Platform, origin: Option<Origin>) -> Self {
        let (answer, clock) = (
            Rc::new(RefCell::new(Answer::Cancelled)),
            Rc::new(Shared::new(Duration::ZERO)),
        );
        let (next, now) = (answer.clone(), clock.clone());
        let (viewer, viewed) = channel();
        let gate = Arc::new(Mutex::new(()));
        let dialogs_gate = gate.clone();
        let platform = Platform {
            viewer: Arc::new(move |path| viewer.send(path.into()).map_err(std::io::Error::other)),
            dialogs: Box::new(move |_| {
                let answer = next.borrow().clone();
                let gate = dialogs_gate.clone();
                Box::new(move || gate.lock().map_or(Answer::Cancelled, |_| answer))
            }),
            clock: Box::new(move || now.get()),
            ..platform
        };
        let harness = Harness::builder()
            .with_size([1100.0, 980.0])
            .build_eframe(|creation| {
                let ctx = &creation.egui_ctx;
                let app = App::new(ctx, platform, origin);
                // No pixel is drawn here, and hinting the glyphs would take much of a test's time.
                ctx.all_styles_mut(|style| style.visuals.text_options.font_hinting = false);
                app
            });
        let mut window = Self {
            harness,
            answer,
            gate,
            clock,
            viewed,
            _folder: None,
        };
        window.settle();
        window
    }

    fn model(&self) -> &Model {
        &self.harness.state().model
    }

    /// Draws frames until the condition holds. The limit only keeps a hang from going on for ever.
    fn until(&mut self, condition: impl Fn(&Self) -> bool) {
        let start = Instant::now();
        self.harness.step();
        while !condition(self) {
            assert!(
                start.elapsed() < Duration::from_secs(120),
                "still waiting, at: {}",
                self.status()
            );
            // Frames would take a long job's time, and a short job should not wait for one.
            let pause = (start.elapsed() / 2).min(Duration::from_millis(50));
            std::thread::sleep(pause);
            self.harness.step();
        }
        self.harness.run_steps(2);
    }

    fn settle(&mut self) {
        self.until(|window| !window.model().is_busy());
    }

    fn until_over(&mut self) {
        self.until(|window| {
            window
                .model()
                .playback()
                .is_some_and(|playback| playback.run.is_settled())
        });
    }

    fn send(&mut self, key: Key, physical: Key, modifiers: Modifiers) {
        for pressed in [true, false] {
            let event = Event::Key {
                key,
                physical_key: Some(physical),
                pressed,
                repeat: false,
                modifiers,
            };
            self.harness.input_mut().events.push(event);
        }
    }

    fn chord(&mut self, modifiers: Modifiers, key: Key) {
        self.send(key, key, modifiers);
        self.settle();
    }

    fn press(&mut self, key: Key) {
        self.chord(Modifiers::NONE, key);
    }

    /// Each character arrives as a key and as text, as from a real keyboard, and all in one frame.
    fn type_keys(&mut self, text: &str) {
        for symbol in text.chars() {
            let key = Key::from_name(&symbol.to_string()).unwrap();
            self.send(key, key, Modifiers::NONE);
            self.harness
                .input_mut()
                .events
                .push(Event::Text(symbol.into()));
        }
        self.settle();
    }

    fn input(&mut self, event: Event) {
        self.harness.input_mut().events.push(event);
        self.settle();
    }

    fn paste(&mut self, text: &str) {
        self.input(Event::Paste(text.into()));
    }

    /// Where a menu and a button share a name, the menu's item is meant: it is drawn last.
    fn click(&mut self, label: &str) {
        self.harness
            .get_all_by_label(label)
            .rfind(|node| node.accesskit_node().role() != Role::Label)
            .unwrap()
            .click();
        self.settle();
    }

    fn click_all(&mut self, labels: &[&str]) {
        labels.iter().for_each(|label| self.click(label));
    }

    fn click_part(&mut self, part: &str) {
        self.harness
            .get_all_by_label_contains(part)
            .rfind(|node| node.accesskit_node().role() != Role::Label)
            .unwrap()
            .click();
        self.settle();
    }

    fn menu(&mut self, menu: &str, item: &str) {
        self.click(menu);
        self.click_part(item);
    }

    fn choose_file(&mut self, path: impl Into<PathBuf>) {
        *self.answer.borrow_mut() = Answer::Chosen(path.into());
    }

    fn cell_node(&self, row: usize, column: usize) -> egui_kittest::Node<'_> {
        let start = format!("row {row}, column {column}, ");
        self.harness.get_by(move |node| {
            node.role() == Role::GridCell
                && node.label().is_some_and(|label| label.starts_with(&start))
        })
    }

    fn select(&mut self, row: usize, column: usize) {
        self.cell_node(row, column).click();
        self.settle();
    }

    /// What a screen reader says that a cell holds.
    fn cell(&self, row: usize, column: usize) -> String {
        self.cell_node(row, column).value().unwrap()
    }

    fn shows(&self, text: &str) -> bool {
        self.harness
            .query_all_by_label_contains(text)
            .next()
            .is_some()
    }

    fn is_disabled(&self, label: &str) -> bool {
        self.harness
            .get_by_label(label)
            .accesskit_node()
            .is_disabled()
    }

    fn status(&self) -> String {
        self.model().status().text
    }

    fn board(&self) -> String {
        self.model().shown_grid().to_string()
    }

    fn snapshot(&self) -> &Snapshot {
        self.model().playback().unwrap().snapshot()
    }

    fn pick(&mut self, list: &str, option: &str) {
        self.click_all(&[list, option]);
    }

    fn set_slider(&mut self, name: &str, value: f64) {
        self.harness
            .get_by_role_and_label(Role::Slider, name)
            .set_value_accesskit(value);
        self.settle();
    }

    fn steps(&self) -> u64 {
        self.snapshot().counters.steps
    }

    /// The window is woken every second meanwhile, as the real one is.
    fn wait(&mut self, seconds: u64) {
        for _ in 0..seconds {
            self.clock.set(self.clock.get() + Duration::from_secs(1));
            self.harness.state_mut().model.poll();
        }
        self.settle();
    }
}
