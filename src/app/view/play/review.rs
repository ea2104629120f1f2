//! The review of a game: its replay on a timeline, where the time went, and what needed a hint.

use egui::accesskit::{Live, Role};
use egui::{
    Align2, Button, Key, Label, Rect, Response, RichText, Sense, Shape, StrokeKind, TextWrapMode,
    Ui, WidgetInfo, pos2, vec2,
};

use crate::app::model::{Action, LessonAction, Need, Review, ReviewAction};
use crate::app::view::View;
use crate::app::view::parts::controls::Control;
use crate::app::view::parts::dialog_board::dialog_board;
use crate::app::view::parts::theme::{medium, regular};
use crate::app::view::parts::widgets::{focus_by_default, scroll_to_focus};
use crate::app::view::parts::{modal, speech};
use crate::app::view::solve::timeline::asked_by_key;
use crate::game::Replay;
use crate::logic::Technique;
use crate::text::{clock_face, counted};

const WIDEST: f32 = 900.0;
const LARGEST_BOARD: f32 = 500.0;
/// The height of all that stands above and below the board, with the dialog's margins.
const SURROUNDINGS: f32 = 190.0;
const PLOT: f32 = 48.0;

fn seek(label: impl Into<String>, position: usize) -> Control {
    Control::new(label, Action::Review(ReviewAction::Seek(position)))
}

impl View<'_> {
    pub fn review(&mut self, ui: &mut Ui, review: &Review) {
        let screen = ui.ctx().content_rect().size();
        let width = (screen.x - 60.0).min(WIDEST);
        ui.set_width(width);
        let side = (screen.y - SURROUNDINGS)
            .min(width * 0.55)
            .min(LARGEST_BOARD);
        modal::heading(ui, "Review");
        ui.horizontal_top(|ui| {
            dialog_board(ui, "Replay", side, review.scene(), None);
            let words = |view: &mut Self, ui: &mut Ui| {
                view.pauses(ui, review);
                ui.separator();
                view.hinted(ui);
                scroll_to_focus(ui);
            };
            self.beside_board(ui, side, 1, words, |view, ui| {
                view.replay_buttons(ui, review)
            });
        });
        let timeline = self.replay_timeline(ui, review);
        focus_by_default(ui, &timeline);
        let caption = review.caption();
        let label = ui.label(RichText::new(&caption).font(medium(14.0)));
        let urgency = if review.is_playing() {
            Live::Off
        } else {
            Live::Polite
        };
        speech::live(ui.ctx(), label.id, &caption, urgency);
    }

    fn pauses(&mut self, ui: &mut Ui, review: &Review) {
        self.caption(ui, "Where the time went");
        if review.pauses.is_empty() {
            ui.label("The moves of this game have no times.");
        }
        for (index, (pause, digit)) in review.pauses.iter().enumerate() {
            let end = match digit {
                Some(digit) => format!("the {} in {}", digit.digit, digit.cell.name()),
                None => format!("move {}", pause.to),
            };
            let label = format!("{} before {end}", clock_face(pause.length));
            let is_shown = review.replay.position() == pause.from;
            ui.horizontal_wrapped(|ui| {
                self.control(ui, seek(label, pause.from), |ui, label| {
                    ui.add(Button::new(label).selected(is_shown))
                });
                let need = match review.need(index) {
                    Need::Technique(technique) => format!("The way on: {technique}"),
                    Need::Correction => "It began with a mistake".into(),
                    Need::WhatIf => "You were trying a guess".into(),
                    Need::Unknown => return,
                };
                ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
                self.remark(ui, &need);
            });
        }
    }

    fn hinted(&mut self, ui: &mut Ui) {
        let record = self.model.puzzle.game.record();
        self.caption(ui, "What needed a hint");
        let count = |&it: &Technique| Some((it, *record.hinted.get(it.id())?));
        let hinted = Vec::from_iter(Technique::ALL.iter().filter_map(count));
        if hinted.is_empty() {
            ui.label(match record.help.hints {
                0 => "Nothing: you asked for none.",
                _ => "No hint named a technique.",
            });
        }
        for (technique, count) in hinted {
            let times = counted(count.into(), "hint");
            ui.add(Label::new(format!("{technique}: {times}")).truncate());
            let lesson = Control::new("Lesson", Action::Lesson(LessonAction::Open(technique)));
            let puzzle = Control {
                disabled: (technique == Technique::Trial)
                    .then_some("A puzzle with one solution needs none"),
                ..Control::new("New puzzle with it", Action::GenerateUsing(technique))
            };
            ui.horizontal(|ui| {
                for (control, name) in [(lesson, "Lesson on"), (puzzle, "New puzzle with")] {
                    let button = self.small_button(ui, control);
                    let name = format!("{name} {technique}");
                    button
                        .widget_info(|| WidgetInfo::labeled(Role::Button, button.enabled(), &name));
                }
            });
        }
    }

    fn replay_buttons(&mut self, ui: &mut Ui, review: &Review) {
        let position = review.replay.position();
        let back = Control {
            disabled: (position == 0).then_some("This is the start"),
            ..seek("Back", position.saturating_sub(1))
        };
        let step = Control {
            disabled: review.is_at_end().then_some("This is the last move"),
            ..seek("Step", position + 1)
        };
        let label = if review.is_playing() {
            "Pause"
        } else {
            "Replay"
        };
        let play = Control::new(label, Action::Review(ReviewAction::PlayOrPause));
        self.row_of(
            ui,
            [back, play, step, Control::new("Close", Action::CloseDialog)],
        );
    }

    /// The cells still to fill, over time. So a pause is a flat stretch.
    fn replay_timeline(&mut self, ui: &mut Ui, review: &Review) -> Response {
        let (replay, colours) = (&review.replay, self.colours);
        let size = vec2(ui.available_width(), PLOT);
        let (frame, response) = ui.allocate_exact_size(size, Sense::click_and_drag());
        let plot = frame.shrink2(vec2(6.0, 5.0));
        let x = |position| plot.left() + plot.width() * share(replay, position);
        let most_open = replay
            .moments()
            .iter()
            .map(|it| it.open)
            .max()
            .unwrap_or(0)
            .max(1);
        let y = |open: usize| plot.bottom() - plot.height() * open as f32 / most_open as f32;

        let painter = ui.painter();
        painter.rect(
            frame,
            6,
            colours.surface,
            (1.0, colours.line),
            StrokeKind::Inside,
        );
        for (pause, _) in &review.pauses {
            let band = Rect::from_x_y_ranges(x(pause.from)..=x(pause.to), plot.y_range());
            painter.rect_filled(band.shrink2(vec2(0.5, 0.0)), 2, colours.warning_ground);
        }
        let mut stairs = Vec::new();
        for (position, moment) in replay.moments().iter().enumerate() {
            let next = (position + 1).min(replay.length());
            stairs.extend([position, next].map(|it| pos2(x(it), y(moment.open))));
        }
        for ends in stairs.windows(2) {
            painter.add(Shape::line_segment(
                [ends[0], ends[1]],
                (1.5, colours.accent),
            ));
        }
        painter.text(
            plot.left_bottom() + vec2(4.0, 0.0),
            Align2::LEFT_BOTTOM,
            "Cells left",
            regular(12.0),
            colours.faint_ink,
        );
        let handle = pos2(x(replay.position()), frame.center().y);
        let handle = Rect::from_center_size(handle, vec2(3.0, frame.height() + 4.0));
        painter.rect_filled(handle, 1, colours.accent);

        let position = replay.position() as f64;
        response.widget_info(|| WidgetInfo {
            value: Some(position),
            ..WidgetInfo::labeled(Role::Slider, true, "Timeline of the game")
        });
        let wanted = match response.interact_pointer_pos() {
            Some(pointer) => (0..=replay.length())
                .rfind(|&it| x(it) <= pointer.x)
                .or(Some(0)),
            None => asked_by_key(ui, &response, position, 1.0).map(|it| it as usize),
        };
        if let Some(wanted) = wanted {
            self.act(Action::Review(ReviewAction::Seek(wanted)));
        } else if response.has_focus() && ui.input(|input| input.key_pressed(Key::Space)) {
            self.act(Action::Review(ReviewAction::PlayOrPause));
        }
        response
    }
}

/// How far along the timeline a move is, from 0 to 1. Moves that have no times are spread evenly.
fn share(replay: &Replay, position: usize) -> f32 {
    let time = |position: usize| replay.moments()[position].time;
    match time(replay.length()) {
        end if end.is_zero() => position as f32 / replay.length().max(1) as f32,
        end => time(position).div_duration_f32(end),
    }
}
