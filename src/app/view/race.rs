//! The Compare tab's boards, and its table with log-scale bars.

use egui::accesskit::Role;
use egui::{Align, Align2, Label, Layout, Rect, RichText, Sense, Ui, WidgetInfo, pos2, vec2};

use super::View;
use super::board::Board;
use super::geometry::Geometry;
use super::scene::Scene;
use super::theme::{medium, regular};
use super::widgets::within;
use crate::app::model::Message;
use crate::search::Outcome;
use crate::text::{brief, grouped};

const ROW: f32 = 26.0;
const NAME: f32 = 22.0;

/// One racer's line of the table.
struct Standing {
    name: String,
    /// Placements, backtracks and microseconds, each with its text.
    figures: [(f64, String); 3],
    result: &'static str,
}

impl View<'_> {
    pub fn race(&mut self, ui: &mut Ui, room: Rect, status: &Message) {
        let racers = &self.model.settings.racers;
        let heat = if self.model.settings.heat_map {
            18.0
        } else {
            0.0
        };
        let (legend, room) = room.split_top_bottom_at_y(room.top() + heat);
        // On a wide screen the table stands beside the boards, which can then use the whole height.
        let height = ROW * (racers.len() + 1) as f32 + 52.0;
        let (boards, results) = if racers.len() > 2 && room.width() > room.height() + 340.0 {
            let (boards, side) = room.split_left_right_at_x(
                (room.right() - 470.0).min(room.left() + room.height() + 100.0),
            );
            (
                boards,
                Rect::from_center_size(side.center(), vec2(side.width(), height)),
            )
        } else {
            room.split_top_bottom_at_y(room.bottom() - height)
        };
        let (words, table) = results.split_top_bottom_at_y(results.top() + 44.0);
        self.take_focus(ui, boards, "Race");

        // As many boards abreast as makes them largest.
        let side = |across: usize| {
            (boards.width() / across as f32 - 20.0)
                .min(boards.height() / racers.len().div_ceil(across) as f32 - NAME - 10.0)
        };
        let even = (1..=racers.len()).filter(|&across| racers.len() % across != 1 || across == 2);
        let across = even
            .max_by(|&a, &b| side(a).total_cmp(&side(b)))
            .unwrap_or(1);
        let slot = vec2(side(across) + 20.0, side(across) + NAME + 10.0);
        let origin = boards.center()
            - slot * vec2(across as f32, racers.len().div_ceil(across) as f32) / 2.0;
        let standings: Vec<_> = (0..racers.len()).map(|lane| self.standing(lane)).collect();
        let scenes: Vec<_> = racers
            .iter()
            .enumerate()
            .map(|(lane, &racer)| Scene::of_search(self.model, racer, lane))
            .collect();
        for (lane, scene) in scenes.iter().enumerate() {
            let slot = Rect::from_min_size(
                origin + slot * vec2((lane % across) as f32, (lane / across) as f32),
                slot,
            )
            .shrink2(vec2(10.0, 3.0));
            let (name, board) = slot.split_top_bottom_at_y(slot.top() + NAME + 4.0);
            within(
                ui,
                &format!("racer {lane}"),
                name,
                Layout::top_down(Align::Center),
                |ui| {
                    ui.add(
                        Label::new(RichText::new(&standings[lane].name).font(medium(13.0)))
                            .truncate(),
                    );
                },
            );
            let at = Geometry::fit(board, ui.pixels_per_point());
            Board {
                painter: ui.painter(),
                at,
                scene,
                colours: self.colours,
                focused: false,
            }
            .paint();
        }

        let words = if status.offers.is_empty() {
            words.with_min_y(words.top() + 6.0)
        } else {
            words.with_max_y(words.bottom() + 12.0)
        };
        self.status(ui, words, status);
        self.table(
            ui,
            Rect::from_center_size(
                table.center(),
                vec2(table.width().min(760.0), table.height()),
            ),
            &standings,
        );
        if scenes[0].writes.is_some() {
            self.legend(ui, legend, scenes[0].hottest);
        }
    }

    fn standing(&self, lane: usize) -> Standing {
        let run = self.model.watch().map(|watch| &watch.run);
        let state = run.map(|run| &run.batch().lanes[lane]);
        let (counters, time) = state
            .map(|lane| (lane.snapshot.counters, lane.time))
            .unwrap_or_default();
        let count = |count: u64| (count as f64, grouped(count));
        Standing {
            name: self.model.racer_name(self.model.settings.racers[lane]),
            figures: [
                count(counters.placements),
                count(counters.backtracks),
                (time.as_secs_f64() * 1e6, brief(time)),
            ],
            result: match (state.and_then(|lane| lane.snapshot.outcome), run) {
                (Some(Outcome::Solved), _) => "solved",
                (Some(Outcome::NoSolution), _) => "no solution",
                (None, Some(run)) if run.is_playing() => "running",
                (None, Some(_)) => "stopped",
                (None, None) => "ready",
            },
        }
    }

    fn table(&self, ui: &mut Ui, rect: Rect, standings: &[Standing]) {
        let (painter, colours) = (ui.painter().clone(), self.colours);
        painter.rect(
            rect,
            8,
            colours.surface,
            (1.0, colours.line),
            egui::StrokeKind::Inside,
        );
        let inner = rect.shrink2(vec2(10.0, 4.0));
        let edges =
            [0.0, 0.27, 0.48, 0.69, 0.85, 1.0].map(|share| inner.left() + inner.width() * share);
        let cell = |row: usize, column: usize| {
            Rect::from_min_size(
                pos2(edges[column], inner.top() + ROW * row as f32),
                vec2(edges[column + 1] - edges[column] - 8.0, ROW),
            )
        };
        let size = (rect.width() / 39.0).clamp(10.0, 13.0);
        for (column, heading) in [
            "Bars on a log scale",
            "Placements",
            "Backtracks",
            "CPU time",
            "Result",
        ]
        .into_iter()
        .enumerate()
        {
            let font = if column == 0 {
                regular(size - 1.0)
            } else {
                medium(size - 1.0)
            };
            painter.text(
                cell(0, column).left_center(),
                Align2::LEFT_CENTER,
                heading,
                font,
                colours.faint_ink,
            );
        }
        for (
            row,
            Standing {
                name,
                figures,
                result,
            },
        ) in (1..).zip(standings)
        {
            within(
                ui,
                &format!("standing {row}"),
                cell(row, 0),
                Layout::left_to_right(Align::Center),
                |ui| {
                    ui.add(Label::new(RichText::new(name).font(medium(size))).truncate());
                },
            );
            for (index, (value, text)) in figures.iter().enumerate() {
                let most = standings
                    .iter()
                    .map(|other| other.figures[index].0)
                    .fold(1.0, f64::max);
                let room = cell(row, index + 1).shrink2(vec2(0.0, 3.0));
                painter.rect_filled(
                    room.with_max_x(
                        room.left() + room.width() * (value.ln_1p() / most.ln_1p()) as f32,
                    ),
                    3,
                    colours.accent_ground,
                );
                painter.text(
                    room.left_center() + vec2(4.0, 0.0),
                    Align2::LEFT_CENTER,
                    text,
                    regular(size),
                    colours.ink,
                );
            }
            let colour = if *result == "solved" {
                colours.good
            } else {
                colours.faint_ink
            };
            painter.text(
                cell(row, 4).left_center(),
                Align2::LEFT_CENTER,
                result,
                medium(size),
                colour,
            );

            let [placements, backtracks, time] = figures.each_ref().map(|(_, text)| text);
            let spoken = format!(
                "{name}: {placements} placements, {backtracks} backtracks, {time}, {result}"
            );
            let line = ui.interact(
                cell(row, 1).union(cell(row, 4)),
                ui.scope_id().with(row),
                Sense::hover(),
            );
            line.widget_info(|| WidgetInfo::labeled(Role::Row, true, &spoken));
        }
    }
}
