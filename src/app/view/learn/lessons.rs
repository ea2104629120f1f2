//! The lessons: their list, one lesson, and an exercise.

use egui::accesskit::Live;
use egui::{Align, Button, Layout, Response, RichText, ScrollArea, Ui, vec2};

use crate::app::model::{Action, Attempt, LessonAction, LessonState, Message};
use crate::app::view::View;
use crate::app::view::parts::controls::Control;
use crate::app::view::parts::dialog_board::{BoardInput, dialog_board};
use crate::app::view::parts::theme::{medium, regular};
use crate::app::view::parts::widgets::{
    BUTTON_HEIGHT, button_size, focus_by_default, scroll_to_focus, within,
};
use crate::app::view::parts::{modal, speech};
use crate::board::{Candidate, Digit, Grid};
use crate::draw::Scene;
use crate::learn::Lesson;
use crate::logic::Technique;
use crate::text::{capitalised, counted};

const WIDEST: f32 = 940.0;
const LARGEST_BOARD: f32 = 560.0;
/// The height of all that stands above and below the board, with the dialog's margins.
const SURROUNDINGS: f32 = 150.0;
const NARROWEST_ENTRY: f32 = 190.0;

fn control(label: &str, action: LessonAction) -> Control {
    Control::new(label, Action::Lesson(action))
}

impl View<'_> {
    pub fn lessons(&mut self, ui: &mut Ui, state: &LessonState) {
        let screen = ui.ctx().content_rect().size();
        let width = (screen.x - 60.0).min(WIDEST);
        ui.set_width(width);
        let side = (screen.y - SURROUNDINGS)
            .min(width * 0.58)
            .min(LARGEST_BOARD);
        let Some(lesson) = state.lesson else {
            return modal::page(ui, "contents", |ui| self.contents(ui, side));
        };
        ui.horizontal(|ui| {
            modal::heading(ui, lesson.technique.name());
            let solved = self.solved(lesson.technique);
            if solved > 0 {
                self.remark(
                    ui,
                    &format!("{} solved", counted(solved.into(), "exercise")),
                );
            }
        });
        let page = ui.horizontal_top(|ui| match &state.attempt {
            Some(attempt) => self.exercise(ui, side, lesson, attempt),
            None => self.walk_through(ui, side, lesson, state),
        });
        self.lesson_buttons(ui, lesson, state);
        focus_by_default(ui, &page.inner);
    }

    fn solved(&self, technique: Technique) -> u32 {
        let solved = self.model.settings.exercises_solved.get(technique.id());
        solved.copied().unwrap_or(0)
    }

    fn contents(&mut self, ui: &mut Ui, height: f32) {
        modal::heading(ui, "Lessons");
        let start = ui.horizontal(|ui| self.where_to_start(ui)).inner;
        let height = height - BUTTON_HEIGHT;
        let list = ScrollArea::vertical()
            .max_height(height)
            .min_scrolled_height(height);
        list.auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing = vec2(5.0, 5.0);
            ui.set_max_width(ui.available_width() - 12.0);
            let columns = (ui.available_width() / NARROWEST_ENTRY).max(1.0) as usize;
            let width = button_size(ui, columns).x;
            let mut lessons = Vec::from_iter(Lesson::all().map(|lesson| lesson.technique));
            lessons.sort_by_cached_key(|technique| technique.level());
            for level in lessons.chunk_by(|a, b| a.level() == b.level()) {
                ui.add_space(4.0);
                ui.label(RichText::new(capitalised(level[0].level())).font(medium(15.0)));
                for group in level.chunk_by(|a, b| a.is_classic() == b.is_classic()) {
                    if !group[0].is_classic() {
                        self.caption(ui, "With cages, lines and other rules");
                    }
                    for row in group.chunks(columns) {
                        ui.horizontal(|ui| {
                            for &technique in row {
                                self.entry(ui, technique, width);
                            }
                        });
                    }
                }
            }
            scroll_to_focus(ui);
        });
        if let Some(start) = start {
            focus_by_default(ui, &start);
        }
        self.close_button(ui);
    }

    /// Leads to the first lesson in which no exercise is solved, if there is one.
    fn where_to_start(&mut self, ui: &mut Ui) -> Option<Response> {
        let is_to_do = |it: &&Lesson| it.has_practice() && self.solved(it.technique) == 0;
        let next = Lesson::all().find(is_to_do)?.technique;
        let (verb, advice) = match self.model.settings.exercises_solved.is_empty() {
            true => (
                "Start",
                "The first two lessons solve any easy classic puzzle.",
            ),
            false => (
                "Go on",
                "It is the first in which you have solved no exercise.",
            ),
        };
        let label = format!("{verb} with {next}");
        let button = self.small_button(ui, control(&label, LessonAction::Open(next)));
        self.remark(ui, advice);
        Some(button)
    }

    fn entry(&mut self, ui: &mut Ui, technique: Technique, width: f32) -> Response {
        let (label, colour) = match self.solved(technique) {
            0 => (technique.name().to_owned(), self.colours.ink),
            solved => (format!("{technique} ✓ {solved}"), self.colours.good),
        };
        self.control(
            ui,
            control(&label, LessonAction::Open(technique)),
            |ui, label| {
                let text = RichText::new(label).font(regular(13.0)).color(colour);
                ui.add_sized([width, 26.0], Button::new(text).truncate())
            },
        )
    }

    /// Returns the control that should have the keyboard.
    fn walk_through(
        &mut self,
        ui: &mut Ui,
        side: f32,
        lesson: &Lesson,
        state: &LessonState,
    ) -> Response {
        let (index, count) = (state.slide, state.slides().len());
        let (scene, words) = match state.slides().get(index) {
            Some(slide) => (slide.scene.clone(), slide.words.as_str()),
            None => (Scene::of_clues(Grid::EMPTY), "Setting it up…"),
        };
        dialog_board(ui, "Example", side, scene, None);
        let words = |view: &mut Self, ui: &mut Ui| {
            // In a low window the idea would push the later captions out of sight.
            if index == 0 || side >= LARGEST_BOARD * 0.8 {
                let idea = ui.label(lesson.idea);
                view.caption(ui, "To find one");
                let tip = ui.label(lesson.tip);
                if index == 0 {
                    speech::live(ui.ctx(), idea.id, lesson.idea, Live::Polite);
                    speech::live(ui.ctx(), tip.id, lesson.tip, Live::Polite);
                }
                ui.separator();
            }
            view.caption(
                ui,
                &format!("An example, {} of {}", index + 1, count.max(1)),
            );
            view.spoken(ui, &Message::plain(words));
        };
        self.beside_board(ui, side, 1, words, |view, ui| {
            let back = Control {
                disabled: (index == 0).then_some("This is the start"),
                ..control("Back", LessonAction::GoToSlide(index.saturating_sub(1)))
            };
            let next = match index + 1 == count {
                true if lesson.has_practice() => control("Now try one", LessonAction::Practise),
                true => control("From the start", LessonAction::GoToSlide(0)),
                false => control("Next", LessonAction::GoToSlide(index + 1)),
            };
            let [_, next] = view.row_of(ui, [back, next]);
            next
        })
    }

    fn exercise(&mut self, ui: &mut Ui, side: f32, lesson: &Lesson, attempt: &Attempt) -> Response {
        let waiting = || {
            (
                Scene::of_clues(Grid::EMPTY),
                Message::plain("Setting it up…"),
            )
        };
        let (scene, message) = attempt.shown().unwrap_or_else(waiting);
        let (on_show, lit) = (scene.candidates, scene.lit_digit);
        let (board, inputs) = dialog_board(ui, "Exercise", side, scene, Some(attempt.cell));
        let main = if attempt.is_over() {
            control("Another one", LessonAction::Practise)
        } else {
            Control {
                disabled: (!attempt.has_marks()).then_some("Mark something first"),
                ..control("Check it", LessonAction::Check)
            }
        };
        for input in inputs {
            self.act(Action::Lesson(match input {
                BoardInput::Click(at) if on_show[at.cell].contains(at.digit) => {
                    LessonAction::Mark(at)
                }
                BoardInput::Click(Candidate { cell, .. })
                | BoardInput::Select(cell)
                | BoardInput::Sweep(cell)
                | BoardInput::Space(cell) => LessonAction::Select(cell),
                BoardInput::Digit(at) => LessonAction::Mark(at),
                BoardInput::Erase(cell) => LessonAction::Erase(cell),
                BoardInput::Enter if attempt.is_over() => LessonAction::Practise,
                BoardInput::Enter => LessonAction::Check,
            }));
        }
        let words = |view: &mut Self, ui: &mut Ui| {
            view.spoken(ui, &message);
            if let Some(words) = lit.map(|digit| format!("The {digit}s are lit.")) {
                let label = view.remark(ui, &words);
                speech::live(ui.ctx(), label.id, &words, Live::Polite);
            }
            if !attempt.is_over() {
                ui.separator();
                view.remark(ui, lesson.tip);
                view.remark(
                    ui,
                    "Click a candidate, or select its cell and type its digit. Enter checks. Select a filled cell to light its digit everywhere.",
                );
            }
        };
        self.beside_board(ui, side, 2, words, |view, ui| {
            view.digit_row(ui, |digit| {
                Action::Lesson(LessonAction::Mark(Candidate::new(attempt.cell, digit)))
            });
            let give_up = Control {
                disabled: attempt.is_over().then_some("It is on the board"),
                ..control("Show the answer", LessonAction::GiveUp)
            };
            view.row_of(ui, [give_up, main]);
        });
        board
    }

    fn lesson_buttons(&mut self, ui: &mut Ui, lesson: &Lesson, state: &LessonState) {
        let neighbour = |label, places, end| match lesson.neighbour(places) {
            Some(other) => control(label, LessonAction::Open(other.technique)),
            None => Control {
                disabled: Some(end),
                ..control(label, LessonAction::Contents)
            },
        };
        let switch = match state.attempt {
            Some(_) => control("The lesson", LessonAction::Open(lesson.technique)),
            None => Control {
                disabled: (!lesson.has_practice()).then_some("This one has no pattern to find"),
                ..control("Practise", LessonAction::Practise)
            },
        };
        ui.add_space(4.0);
        self.row_of(
            ui,
            [
                control("All lessons", LessonAction::Contents),
                neighbour("Previous lesson", -1, "This is the first"),
                neighbour("Next lesson", 1, "This is the last"),
                switch,
                Control::new("Close", Action::CloseDialog),
            ],
        );
    }

    /// The rest of a row that starts with a board: words that scroll, over some rows of buttons.
    pub fn beside_board<R>(
        &mut self,
        ui: &mut Ui,
        height: f32,
        button_rows: usize,
        words: impl FnOnce(&mut Self, &mut Ui),
        buttons: impl FnOnce(&mut Self, &mut Ui) -> R,
    ) -> R {
        ui.add_space(8.0);
        let (_, room) = ui.allocate_space(vec2(ui.available_width(), height));
        let gap = ui.spacing().item_spacing.y;
        let foot = room.bottom() - (BUTTON_HEIGHT + gap) * button_rows as f32 + gap - 3.0;
        let layout = Layout::top_down(Align::Min);
        let above = room.with_min_y(room.top() + 16.0).with_max_y(foot - gap);
        within(ui, "words", above, layout, |ui| {
            let page = ScrollArea::vertical().min_scrolled_height(0.0);
            page.show(ui, |ui| words(self, ui));
        });
        within(ui, "buttons", room.with_min_y(foot), layout, |ui| {
            buttons(self, ui)
        })
    }

    /// The nine digits, for the mouse.
    pub fn digit_row(&mut self, ui: &mut Ui, action: impl Fn(Digit) -> Action) {
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            ui.spacing_mut().interact_size.x = 0.0;
            let key = |index| {
                let digit = Digit::at(index);
                Control::new(digit.to_string(), action(digit))
            };
            self.row_of::<9>(ui, std::array::from_fn(key));
        });
    }

    /// Words that a screen reader says whenever they change.
    pub fn spoken(&self, ui: &mut Ui, message: &Message) {
        let text = RichText::new(&message.text).font(medium(14.0));
        let label = ui.label(text.color(self.colour_of(message.tone)));
        speech::live(ui.ctx(), label.id, &message.text, Live::Polite);
    }
}
