//! The Compare tab's boards.

use egui::{Align, Label, Layout, Rect, RichText, Ui, Vec2, pos2, vec2};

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
/// That of its figures, where they stand under the name.
const FIGURES: f32 = 10.0;
/// How far the arrow of a search's start reaches along the top of its board.
const START_ARROW: f32 = 26.0;
const GAP: f32 = 16.0;
const STATUS: f32 = 54.0;
const LEGEND: f32 = 18.0;
/// The table gives way to boards that would be smaller than this.
const SMALLEST_BOARD: f32 = 150.0;
const NARROWEST_COLUMN: f32 = 330.0;
const WIDEST_COLUMN: f32 = 520.0;

/// Where each part of a race stands.
struct Arrangement {
    /// For each racer, the room for its name and its board.
    slots: Vec<Rect>,
    status: Rect,
    /// Without it, each racer's figures stand over its board.
    table: Option<Rect>,
    timeline: Option<Rect>,
}

impl View<'_> {
    pub fn race(&mut self, ui: &mut Ui, room: Rect, status: &Message) {
        let count = self.model.sources().len();
        let legend_height = if self.model.settings.heat_map {
            LEGEND
        } else {
            0.0
        };
        let (legend, room) = room.split_top_bottom_at_y(room.top() + legend_height);
        let parts = Arrangement::best(room, count, self.model.layout.lecture);
        self.keyboard_home(ui, bounds(&parts.slots), "Race");

        let scenes: Vec<Scene> = (0..count)
            .map(|lane| scenes::of_search(self.model, lane))
            .collect();
        for (lane, &slot) in parts.slots.iter().enumerate() {
            let (name, mut board) = slot.split_top_bottom_at_y(slot.top() + NAME);
            self.racer_name(ui, name, lane);
            if parts.table.is_none() {
                board.min.y += FIGURES;
                let figures = slot.with_max_y(board.top()).with_min_y(name.bottom() - 8.0);
                self.racer_figures(ui, figures, lane);
            }
            self.racer_board(ui, board, &scenes[lane]);
        }

        self.status(ui, parts.status, status);
        if let Some(table) = parts.table {
            self.race_table(ui, table);
        }
        if let Some(timeline) = parts.timeline {
            self.timeline(ui, timeline);
        }
        if let Some(heat) = &scenes[0].heat {
            self.heat_legend(ui, legend, heat.hottest);
        }
    }

    fn racer_name(&self, ui: &mut Ui, room: Rect, lane: usize) {
        let (sources, clues) = (self.model.sources(), self.model.clues());
        let width = |name: &String, size| {
            let line = (ui.painter()).layout_no_wrap(name.clone(), medium(size), self.colours.ink);
            line.size().x
        };
        let mut name = sources[lane].full_name(clues);
        if width(&name, 13.0) > room.width() - 2.0 * START_ARROW {
            name = sources[lane].name_among(&sources, clues);
        }
        let fits = |&size: &f32| width(&name, size) <= room.width();
        let font = medium([13.0, 12.0, 11.0].into_iter().find(fits).unwrap_or(10.0));
        let centred = Layout::top_down(Align::Center);
        within(ui, &format!("racer {lane}"), room, centred, |ui| {
            ui.add(Label::new(RichText::new(name).font(font)).truncate());
        });
    }

    fn racer_board(&self, ui: &Ui, board: Rect, scene: &Scene) {
        let mut painter = Painter {
            canvas: &mut EguiCanvas(ui.painter()),
            geometry: fit_board(ui, board, &scene.variant),
            scene,
            colours: theme::palette(ui.visuals()),
        };
        painter.board();
    }
}

impl Arrangement {
    /// The one with the largest boards. A lecture has no timeline, to leave them more room.
    fn best(room: Rect, racers: usize, is_lecture: bool) -> Self {
        let has_timeline = !is_lecture && room.height() >= 460.0;
        let below = Self::below(room, racers, has_timeline);
        let beside = Self::beside(room, racers, has_timeline);
        let best = if beside.side() > below.side() {
            beside
        } else {
            below
        };
        if best.side() < SMALLEST_BOARD {
            Self::bare(room, racers)
        } else {
            best
        }
    }

    fn side(&self) -> f32 {
        self.slots[0].width()
    }

    /// The results stand under the boards, and are as wide as they.
    fn below(room: Rect, racers: usize, has_timeline: bool) -> Self {
        let timeline = if has_timeline { TIMELINE + 8.0 } else { 0.0 };
        let height = STATUS + table::least_height(racers) + timeline;
        let boards = room.with_max_y(room.bottom() - height);
        let mut slots = slots(boards, racers, NAME);
        let rise = vec2(0.0, boards.top() + 4.0 - bounds(&slots).top());
        for slot in &mut slots {
            *slot = slot.translate(rise);
        }
        let boards = bounds(&slots);
        let width = boards.width().max(WIDEST_COLUMN).min(room.width());
        let column = room.shrink2(vec2((room.width() - width) / 2.0, 0.0));
        Self::with_column(
            slots,
            column.with_min_y(boards.bottom() + 6.0),
            has_timeline,
        )
    }

    /// The results stand beside the boards, and are as high as they.
    fn beside(room: Rect, racers: usize, has_timeline: bool) -> Self {
        let boards = room.with_max_x(room.right() - NARROWEST_COLUMN - GAP);
        let mut slots = slots(boards, racers, NAME);
        let boards = bounds(&slots);
        let width = (room.width() - boards.width() - GAP).min(WIDEST_COLUMN);
        let left = room.center().x - (boards.width() + GAP + width) / 2.0;
        for slot in &mut slots {
            *slot = slot.translate(vec2(left - boards.left(), 0.0));
        }
        let least_height = STATUS + table::least_height(racers) + 2.0 * TIMELINE;
        let height = boards.height().max(least_height).min(room.height());
        let centre = pos2(left + boards.width() + GAP + width / 2.0, room.center().y);
        let column = Rect::from_center_size(centre, vec2(width, height));
        Self::with_column(slots, column, has_timeline)
    }

    /// The table and the timeline share what the status line leaves of a column.
    fn with_column(slots: Vec<Rect>, column: Rect, has_timeline: bool) -> Self {
        let (status, rest) = column.split_top_bottom_at_y(column.top() + STATUS);
        let least = table::least_height(slots.len());
        let share = if has_timeline { 0.5 } else { 1.0 };
        let height = (rest.height() * share).clamp(least, 2.2 * least);
        let (table, timeline) = rest.split_top_bottom_at_y(rest.top() + height);
        Self {
            slots,
            status,
            table: Some(table),
            timeline: has_timeline.then(|| timeline.with_min_y(timeline.top() + 8.0)),
        }
    }

    fn bare(room: Rect, racers: usize) -> Self {
        let (boards, status) = room.split_top_bottom_at_y(room.bottom() - STATUS + 8.0);
        Self {
            slots: slots(boards, racers, NAME + FIGURES),
            status: status.translate(vec2(0.0, 4.0)),
            table: None,
            timeline: None,
        }
    }
}

/// A place for each board and the `heading` over it, with as many abreast as makes them largest.
fn slots(room: Rect, count: usize, heading: f32) -> Vec<Rect> {
    let (gap, heading) = (vec2(GAP, GAP / 2.0), vec2(0.0, heading));
    let layout = |abreast: usize| vec2(abreast as f32, count.div_ceil(abreast) as f32);
    let side = |abreast| ((room.size() + gap) / layout(abreast) - gap - heading).min_elem();
    // Three over one would look lopsided.
    let is_balanced = |&abreast: &usize| (count, abreast) != (4, 3);
    let abreast = (1..=count)
        .filter(is_balanced)
        .max_by(|&a, &b| side(a).total_cmp(&side(b)))
        .unwrap_or(1);

    let size = Vec2::splat(side(abreast)) + heading;
    let origin = room.center() - ((size + gap) * layout(abreast) - gap) / 2.0;
    let slot = |lane: usize| {
        let place = vec2((lane % abreast) as f32, (lane / abreast) as f32);
        Rect::from_min_size(origin + (size + gap) * place, size)
    };
    (0..count).map(slot).collect()
}

fn bounds(slots: &[Rect]) -> Rect {
    slots.iter().copied().fold(Rect::NOTHING, Rect::union)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn boards_are_never_tiny_and_no_part_covers_another() {
        // The stage of the smallest window, and of larger ones.
        for size in [
            (328.0, 400.0),
            (488.0, 520.0),
            (712.0, 690.0),
            (968.0, 720.0),
            (1608.0, 1000.0),
        ] {
            for racers in 2..=4 {
                let room = Rect::from_min_size(pos2(0.0, 0.0), size.into());
                let parts = Arrangement::best(room, racers, false);
                assert!(parts.side() >= 140.0, "{size:?}, {racers}");
                let mut all = parts.slots;
                all.extend(
                    [Some(parts.status), parts.table, parts.timeline]
                        .iter()
                        .flatten(),
                );
                for (index, part) in all.iter().enumerate() {
                    assert!(part.is_positive() && room.expand(4.5).contains_rect(*part));
                    assert!(
                        !all[..index]
                            .iter()
                            .any(|it| it.intersects(part.shrink(0.5)))
                    );
                }
            }
        }
    }
}
