//! The Statistics page of My games: a table by level, and one level's times as a plot.

use std::time::Duration;

use egui::accesskit::Role;
use egui::{Align2, Pos2, Rect, Sense, Ui, WidgetInfo, pos2, vec2};

use crate::app::model::{Statistics, Times, Win};
use crate::app::view::View;
use crate::app::view::parts::theme::{medium, regular};
use crate::app::view::parts::widgets::{choice, drop_down};
use crate::logic::Level;
use crate::text::{capitalised, clock_face, counted, date, grouped};

const ROW: f32 = 22.0;
const DOT: f32 = 4.0;

impl View<'_> {
    /// `list_height` is that of the list on the other page, so that the dialog keeps its size.
    pub fn statistics(&mut self, ui: &mut Ui, list_height: f32) {
        let bottom = ui.cursor().top() + list_height + 57.0;
        let kinds = &self.model.listing.statistics;
        let Some(latest) = (0..kinds.len())
            .rev()
            .max_by_key(|&kind| kinds[kind].last_win())
        else {
            return self.close_button(ui);
        };
        let kind_id = ui.scope_id().with("kind");
        let chosen = ui.data(|data| data.get_temp(kind_id));
        let shown = chosen.filter(|&kind| kind < kinds.len()).unwrap_or(latest);
        let statistics = &kinds[shown];
        if kinds.len() > 1 {
            let (mut kind, options) = (shown, Vec::from_iter(0..kinds.len()));
            let label = |kind: usize| kinds[kind].kind.clone();
            drop_down(ui, "Kind of board", 260.0, &mut kind, &options, label);
            if kind != shown {
                ui.data_mut(|data| data.insert_temp(kind_id, kind));
            }
        }
        self.times_table(ui, statistics);

        let id = ui.scope_id().with(("plotted", shown));
        let last_won = |&level: &Level| statistics.timed_wins(level).last().map(|win| win.date);
        let latest = Level::ALL.into_iter().rev().max_by_key(last_won);
        let mut level = ui
            .data(|data| data.get_temp(id))
            .or(latest)
            .unwrap_or(Level::Easy);
        ui.horizontal(|ui| {
            let shown = level;
            choice(ui, "Level to plot", 130.0, &mut level);
            if level != shown {
                ui.data_mut(|data| data.insert_temp(id, level));
            }
            self.remark(ui, "Time to solve, by date. A ring is a game with help.");
        });
        let size = vec2(ui.available_width(), (bottom - ui.cursor().top()).max(70.0));
        let wins: Vec<&Win> = statistics.timed_wins(level).collect();
        self.times_plot(ui, size, level, &wins);
        self.close_button(ui);
    }

    fn times_table(&self, ui: &mut Ui, statistics: &Statistics) {
        let colours = &self.colours;
        let width = ui.available_width();
        let painter = ui.painter().clone();
        // The level, and then two groups of three figures, each set to its right edge.
        let edge = |row: Rect, column: u8| {
            row.left_center() + vec2(width * f32::from(column + 1) / 7.0, 0.0)
        };
        let write_figures = |row: Rect, texts: [[String; 3]; 2], font: egui::FontId, colour| {
            for (column, text) in (1..).zip(texts.as_flattened()) {
                painter.text(
                    edge(row, column),
                    Align2::RIGHT_CENTER,
                    text,
                    font.clone(),
                    colour,
                );
            }
        };
        let height = ROW * (Level::ALL.len() + 2) as f32;
        let (_, table) = ui.allocate_space(vec2(width, height));
        let row = |index: usize| {
            Rect::from_min_size(table.min + vec2(0.0, ROW * index as f32), vec2(width, ROW))
        };

        for (last_column, heading) in [(3, "Unaided"), (6, "With help")] {
            let right = edge(row(0), last_column);
            let left = edge(row(0), last_column - 3) + vec2(width / 21.0, 0.0);
            painter.text(
                left.lerp(right, 0.5),
                Align2::CENTER_CENTER,
                heading,
                medium(13.0),
                colours.ink,
            );
            painter.hline(left.x..=right.x, row(0).bottom(), (1.0, colours.line));
        }
        let headings = [(); 2].map(|()| ["Solved", "Best", "Median"].map(String::from));
        write_figures(row(1), headings, medium(12.0), colours.faint_ink);

        for (index, (level, times)) in (2..).zip(&statistics.by_level) {
            let name = capitalised(level);
            painter.text(
                row(index).left_center(),
                Align2::LEFT_CENTER,
                &name,
                medium(14.0),
                colours.ink,
            );
            write_figures(row(index), times.map(figures), regular(14.0), colours.ink);
            let [unaided, helped] = times.map(spoken);
            let line = ui.interact(row(index), ui.scope_id().with(index), Sense::hover());
            line.widget_info(|| {
                WidgetInfo::labeled(
                    Role::Row,
                    true,
                    format!("{name}: unaided, {unaided}; with help, {helped}"),
                )
            });
        }
    }

    fn times_plot(&self, ui: &mut Ui, size: egui::Vec2, level: Level, wins: &[&Win]) {
        let colours = &self.colours;
        let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
        let painter = ui.painter();
        let write = |place, anchor, text: &str| {
            painter.text(place, anchor, text, regular(12.0), colours.faint_ink);
        };
        let (Some(first), Some(last)) = (wins.first(), wins.last()) else {
            let words = format!("No {level} game has been solved yet.");
            response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &words));
            return write(rect.center(), Align2::CENTER_CENTER, &words);
        };
        response.widget_info(|| {
            let [from, to] =
                [first, last].map(|win| format!("{} on {}", clock_face(win.time), date(win.date)));
            let games = counted(wins.len() as u64, "game");
            WidgetInfo::labeled(
                Role::Image,
                true,
                format!("Plot of {games}, from {from} to {to}"),
            )
        });

        let plot = Rect::from_min_max(rect.min + vec2(56.0, 8.0), rect.max - vec2(8.0, 20.0));
        let top = round_up(wins.iter().map(|win| win.time).max().unwrap_or_default());
        let y = |time: Duration| plot.bottom() - plot.height() * time.div_duration_f32(top);
        for time in [Duration::ZERO, top / 2, top] {
            painter.hline(plot.x_range(), y(time), (1.0, colours.line));
            write(
                pos2(plot.left() - 8.0, y(time)),
                Align2::RIGHT_CENTER,
                &clock_face(time),
            );
        }
        write(
            pos2(plot.left(), rect.bottom()),
            Align2::LEFT_BOTTOM,
            &date(first.date),
        );
        write(
            pos2(plot.right(), rect.bottom()),
            Align2::RIGHT_BOTTOM,
            &date(last.date),
        );

        let span = (last.date - first.date).as_seconds_f32();
        let place = |win: &Win| {
            let share = if span > 0.0 {
                (win.date - first.date).as_seconds_f32() / span
            } else {
                0.5
            };
            pos2(
                plot.left() + 2.0 * DOT + (plot.width() - 4.0 * DOT) * share,
                y(win.time),
            )
        };
        for win in wins {
            if win.had_help {
                painter.circle_stroke(place(win), DOT - 1.0, (1.5, colours.warning));
            } else {
                painter.circle_filled(place(win), DOT, colours.accent);
            }
        }
        let near = |pointer: Pos2| {
            wins.iter()
                .rfind(|win| place(win).distance(pointer) < 2.0 * DOT)
        };
        if let Some(win) = response.hover_pos().and_then(near) {
            response.on_hover_text_at_pointer(format!(
                "{} on {}",
                clock_face(win.time),
                date(win.date)
            ));
        }
    }
}

fn figures(times: Times) -> [String; 3] {
    let time = |time: Option<Duration>| time.map_or("–".into(), clock_face);
    [
        grouped(times.solved as u64),
        time(times.best),
        time(times.median),
    ]
}

fn spoken(times: Times) -> String {
    let [solved, best, median] = figures(times);
    match times.best {
        Some(_) => format!("{solved} solved, best {best}, median {median}"),
        None => format!("{solved} solved"),
    }
}

/// The top of the scale: the next even number of minutes, so that its half is whole too.
fn round_up(time: Duration) -> Duration {
    Duration::from_secs((time.as_secs() / 120 + 1) * 120)
}
