//! The Daily page of My games: a calendar of the daily puzzles, with those that are solved.

use chrono::{Datelike, Days, Months, NaiveDate, TimeDelta};
use egui::accesskit::{Live, Role};
use egui::{
    Align2, EventFilter, Id, Key, Pos2, Rect, RichText, Sense, StrokeKind, Ui, WidgetInfo, vec2,
};

use crate::app::model::{Action, MyGamesAction, today};
use crate::app::view::View;
use crate::app::view::parts::controls::Control;
use crate::app::view::parts::theme::{bold, medium, regular};
use crate::app::view::parts::widgets::focus_by_default;
use crate::app::view::parts::{modal, speech};
use crate::generate::{Daily, DailyKind};
use crate::store::library::Stage;
use crate::text::{and, capitalised, counted};

/// The height of the names of the days, and of their levels.
const HEADINGS: f32 = 34.0;
const MONTH: Months = Months::new(1);

fn calendar_id() -> Id {
    Id::unique("calendar")
}

fn choose(day: NaiveDate) -> Action {
    Action::MyGames(MyGamesAction::ChooseDay(day))
}

impl View<'_> {
    /// `list_height` is that of the list on the first page, so that the dialog keeps its size.
    pub fn daily_page(&mut self, ui: &mut Ui, day: NaiveDate, list_height: f32) {
        ui.horizontal(|ui| self.month_bar(ui, day));
        let (_, room) = ui.allocate_space(vec2(ui.available_width(), list_height));
        self.calendar(ui, room, day);
        let days = &self.model.listing.days;
        let mut tally = counted(days.solved() as u64, "day") + " solved";
        if let streak @ 2.. = days.streak(today()) {
            tally += &format!(", and the last {streak} in a row");
        }
        tally += ". A disc is the classic, and a square the killer. Amber is begun.";
        let label = ui.label(
            RichText::new(&tally)
                .size(13.0)
                .color(self.colours.faint_ink),
        );
        speech::live(ui.ctx(), label.id, &tally, Live::Polite);
        let [classic, killer] = self.daily_controls(day);
        self.row_of(
            ui,
            [Control::new("Close", Action::CloseDialog), killer, classic],
        );
    }

    /// A row of the New game dialog.
    pub fn todays_puzzles(&mut self, ui: &mut Ui) {
        self.caption(ui, "Or a daily puzzle, the same for everyone");
        let open = |kind| {
            let daily = Daily {
                date: today(),
                kind,
            };
            Control::new(format!("Today's {kind}"), Action::OpenDaily(daily))
        };
        self.row_of(ui, DailyKind::ALL.map(open));
    }

    fn daily_controls(&self, date: NaiveDate) -> [Control; 2] {
        DailyKind::ALL.map(|kind| {
            let daily = Daily { date, kind };
            let verb = match self.model.listing.days.stage(daily) {
                Stage::Unplayed => "Play",
                Stage::Begun => "Resume",
                Stage::Solved => "See",
            };
            Control::new(format!("{verb} the {kind}"), Action::OpenDaily(daily))
        })
    }

    fn month_bar(&mut self, ui: &mut Ui, day: NaiveDate) {
        let is_this_month = day.with_day(1) == today().with_day(1);
        let later = Control {
            disabled: is_this_month.then_some("Those days are still to come"),
            ..Control::new("Later", choose(day + MONTH))
        };
        self.small_button(ui, Control::new("Earlier", choose(day - MONTH)));
        self.small_button(ui, later);
        ui.add_space(6.0);
        ui.label(RichText::new(day.format("%B %Y").to_string()).font(medium(15.0)));
    }

    fn calendar(&mut self, ui: &mut Ui, room: Rect, chosen: NaiveDate) {
        let board = ui.interact(room, calendar_id(), Sense::focusable_noninteractive());
        board.widget_info(|| WidgetInfo::labeled(Role::Grid, true, "Days"));
        focus_by_default(ui, &board);
        if board.has_focus() {
            self.calendar_keys(ui, chosen);
        }

        let first = chosen - Days::new(chosen.day0().into());
        let monday = first - Days::new(first.weekday().num_days_from_monday().into());
        let weeks = ((first + MONTH - monday).num_days() as u64).div_ceil(7);
        let size = vec2(
            room.width() / 7.0,
            (room.height() - HEADINGS) / weeks as f32,
        );
        modal::page(ui, &first.to_string(), |ui| {
            for index in 0..weeks * 7 {
                let date = monday + Days::new(index);
                let place = vec2((index % 7) as f32, (index / 7) as f32) * size;
                let rect = Rect::from_min_size(room.min + vec2(0.0, HEADINGS) + place, size);
                if index < 7 {
                    self.weekday(ui, rect.left_top() + vec2(12.0, 0.0), date);
                }
                if date.month() == chosen.month() {
                    self.day(ui, rect.shrink(2.0), date, date == chosen);
                }
            }
        });
    }

    fn calendar_keys(&mut self, ui: &Ui, mut day: NaiveDate) {
        let arrows = EventFilter {
            horizontal_arrows: true,
            vertical_arrows: true,
            ..EventFilter::default()
        };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(calendar_id(), arrows));
        for event in ui.input(|input| input.events.clone()) {
            let egui::Event::Key {
                key, pressed: true, ..
            } = event
            else {
                continue;
            };
            let open = |kind| Action::OpenDaily(Daily { date: day, kind });
            let next = match key {
                Key::Enter => return self.act(open(DailyKind::Classic)),
                Key::K => return self.act(open(DailyKind::Killer)),
                Key::ArrowLeft => day - TimeDelta::days(1),
                Key::ArrowRight => day + TimeDelta::days(1),
                Key::ArrowUp => day - TimeDelta::weeks(1),
                Key::ArrowDown => day + TimeDelta::weeks(1),
                Key::PageUp => day - MONTH,
                Key::PageDown => day + MONTH,
                Key::Home | Key::End => today(),
                _ => continue,
            };
            day = next.min(today());
            self.act(choose(day));
        }
    }

    /// The heading of a column, which stands on `foot`.
    fn weekday(&self, ui: &Ui, foot: Pos2, date: NaiveDate) {
        let write = |rise, text: String, font, colour| {
            ui.painter().text(
                foot - vec2(0.0, rise),
                Align2::LEFT_BOTTOM,
                text,
                font,
                colour,
            )
        };
        write(
            16.0,
            date.weekday().to_string(),
            medium(13.0),
            self.colours.ink,
        );
        write(
            2.0,
            capitalised(Daily::level_on(date)),
            regular(11.0),
            self.colours.faint_ink,
        );
    }

    fn day(&mut self, ui: &Ui, rect: Rect, date: NaiveDate, is_chosen: bool) {
        let (colours, painter) = (self.colours, ui.painter());
        let number = rect.left_center() + vec2(10.0, 0.0);
        let write =
            |font, colour| painter.text(number, Align2::LEFT_CENTER, date.day(), font, colour);
        if date > today() {
            painter.rect_stroke(rect, 7, (1.0, colours.tint), StrokeKind::Inside);
            write(regular(14.0), colours.faint_ink);
            return;
        }
        let stages =
            DailyKind::ALL.map(|kind| (kind, self.model.listing.days.stage(Daily { date, kind })));
        let name = || {
            let progress = and(stages.map(|(kind, stage)| match stage {
                Stage::Unplayed => format!("{kind} not begun"),
                Stage::Begun => format!("{kind} begun"),
                Stage::Solved => format!("{kind} solved"),
            }));
            format!(
                "{}, {}, {progress}",
                date.format("%A %-d %B %Y"),
                Daily::level_on(date)
            )
        };
        let response = ui.interact(rect, calendar_id().with(date), Sense::CLICK);
        response.widget_info(|| WidgetInfo::selected(Role::GridCell, true, is_chosen, name()));
        if is_chosen {
            speech::cursor_on(ui.ctx(), calendar_id(), response.id, name);
        }
        if response.double_clicked() && is_chosen {
            let kind = DailyKind::Classic;
            self.act(Action::OpenDaily(Daily { date, kind }));
        } else if response.clicked() {
            self.act(choose(date));
            ui.memory_mut(|memory| memory.request_focus(calendar_id()));
        }

        let ground = match (is_chosen, response.hovered()) {
            (true, _) => colours.accent_ground,
            (false, true) => colours.accent_wash,
            (false, false) => colours.tint,
        };
        painter.rect_filled(rect, 7, ground);
        write(
            if date == today() {
                bold(14.0)
            } else {
                regular(14.0)
            },
            colours.ink,
        );
        for ((kind, stage), from_right) in stages.into_iter().zip([33.0, 14.0]) {
            let centre = rect.right_center() - vec2(from_right, 0.0);
            let badge = Rect::from_center_size(centre, vec2(16.0, 16.0));
            let radius = if kind == DailyKind::Classic { 8 } else { 2 };
            let (colour, sign) = match stage {
                Stage::Unplayed => continue,
                Stage::Begun => (colours.warning, "…"),
                Stage::Solved => (colours.good, "✓"),
            };
            painter.rect_filled(badge, radius, colour);
            painter.text(
                centre,
                Align2::CENTER_CENTER,
                sign,
                bold(11.0),
                colours.surface,
            );
        }
    }
}
