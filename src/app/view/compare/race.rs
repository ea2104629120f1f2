//! The Compare tab's boards.

use egui::{Align, Label, Layout, Rect, RichText, Ui, vec2};

use super::table;
use crate::app::model::Message;
use crate::app::model::scenes;
use crate::app::view::View;
use crate::app::view::parts::canvas::{EguiCanvas, fit_board};
use crate::app::view::parts::theme::{self, medium};
use crate::app::view::parts::widgets::within;
use crate::app::view::solve::timeline::TIMELINE;
use crate::draw::{Painter, Scene};

/// The height of a racer's name, over its board.
const NAME: f32 = 22.0;
/// What a board's slot adds to its side, for the name and the gaps.
const PADDING: egui::Vec2 = vec2(20.0, NAME + 10.0);
const STATUS: f32 = 44.0;
const LEGEND: f32 = 18.0;

impl View<'_> {
    pub fn race(&mut self, ui: &mut Ui, room: Rect, status: &Message) {
        let count = self.model.sources().len();
        // A lecture or a low window has no timeline, to leave the boards more room.
        let is_cramped = self.model.layout.lecture || room.height() < 460.0;
        let timeline_height = match (is_cramped, is_wide(room, count)) {
            (true, _) => 0.0,
            (false, true) => 2.0 * TIMELINE,
            (false, false) => TIMELINE,
        };
        let legend_height = if self.model.settings.heat_map {
            LEGEND
        } else {
            0.0
        };
        let (legend, room) = room.split_top_bottom_at_y(room.top() + legend_height);
        let (boards, results) = split(room, count, timeline_height);
        let (results, timeline) = results.split_top_bottom_at_y(results.bottom() - timeline_height);
        self.keyboard_home(ui, boards, "Race");

        let scenes: Vec<Scene> = (0..count)
            .map(|lane| scenes::of_search(self.model, lane))
            .collect();
        for (lane, slot) in slots(boards, count).enumerate() {
            self.racer_board(ui, slot, lane, &scenes[lane]);
        }

        let (mut words, table) = results.split_top_bottom_at_y(results.top() + STATUS);
        if status.offers.is_empty() {
            words.min.y += 6.0;
        } else {
            words.max.y += 12.0;
        }
        self.status(ui, words, status);
        let table_size = vec2(table.width().min(760.0), table.height());
        self.race_table(ui, Rect::from_center_size(table.center(), table_size));
        if timeline_height > 0.0 {
            let size = vec2(table_size.x, timeline_height - 8.0);
            self.timeline(
                ui,
                Rect::from_center_size(timeline.center() + vec2(0.0, 4.0), size),
            );
        }
        if let Some(heat) = &scenes[0].heat {
            self.heat_legend(ui, legend, heat.hottest);
        }
    }

    fn racer_board(&self, ui: &mut Ui, slot: Rect, lane: usize, scene: &Scene) {
        let (heading, board) = slot.split_top_bottom_at_y(slot.top() + NAME + 4.0);
        let name = self.model.sources()[lane].full_name(self.model.clues());
        within(
            ui,
            &format!("racer {lane}"),
            heading,
            Layout::top_down(Align::Center),
            |ui| {
                let width = |size| {
                    ui.painter()
                        .layout_no_wrap(name.clone(), medium(size), self.colours.ink)
                        .size()
                        .x
                };
                let size = [13.0, 12.0, 11.0]
                    .into_iter()
                    .find(|&size| width(size) <= heading.width());
                ui.add(
                    Label::new(RichText::new(name).font(medium(size.unwrap_or(10.0)))).truncate(),
                );
            },
        );
        let mut painter = Painter {
            canvas: &mut EguiCanvas(ui.painter()),
            geometry: fit_board(ui, board, &scene.variant),
            scene,
            colours: theme::palette(ui.visuals()),
        };
        painter.board();
    }
}

fn is_wide(room: Rect, racers: usize) -> bool {
    racers > 2 && room.width() > room.height() + 260.0
}

/// The room for the boards, and that for the status line, the table and the timeline. On a wide
/// screen these stand beside the boards, which can then use the whole height.
fn split(room: Rect, racers: usize, timeline_height: f32) -> (Rect, Rect) {
    let height = STATUS + table::height(racers) + timeline_height;
    if is_wide(room, racers) {
        let edge = (room.right() - 400.0).min(room.left() + room.height() + 100.0);
        let (boards, side) = room.split_left_right_at_x(edge);
        (
            boards,
            Rect::from_center_size(side.center(), vec2(side.width(), height)),
        )
    } else {
        room.split_top_bottom_at_y(room.bottom() - height)
    }
}

/// A place for each board, with as many abreast as makes them largest.
fn slots(room: Rect, count: usize) -> impl Iterator<Item = Rect> {
    let layout = |abreast: usize| vec2(abreast as f32, count.div_ceil(abreast) as f32);
    let side = |abreast: usize| (room.size() / layout(abreast) - PADDING).min_elem();
    // Three over one would look lopsided.
    let is_balanced = |&abreast: &usize| (count, abreast) != (4, 3);
    let abreast = (1..=count)
        .filter(is_balanced)
        .max_by(|&a, &b| side(a).total_cmp(&side(b)))
        .unwrap_or(1);

    let size = egui::Vec2::splat(side(abreast)) + PADDING;
    let origin = room.center() - size * layout(abreast) / 2.0;
    (0..count).map(move |lane| {
        let place = vec2((lane % abreast) as f32, (lane / abreast) as f32);
        Rect::from_min_size(origin + size * place, size).shrink2(vec2(10.0, 3.0))
    })
}
