//! The list of a collection's puzzles.

use egui::accesskit::Role;
use egui::{Align2, Label, Rect, RichText, Sense, Ui, WidgetInfo, pos2, vec2};

use crate::app::model::{Action, Collection};
use crate::app::view::View;
use crate::app::view::parts::theme::{medium, regular};
use crate::store::library::Stage;
use crate::text::{counted, grouped, shortened};
use crate::variant::Board;

const ROW: f32 = 38.0;
/// The most characters of a title that a row shows.
const LONGEST_TITLE: usize = 40;

/// How far the list is scrolled, in rows. A million rows are more pixels than egui's `f32` can count.
#[derive(Clone, Copy, Default)]
struct Scroll {
    top: f64,
    /// The puzzle that was last brought into view.
    followed: Option<usize>,
}

impl View<'_> {
    pub fn list(&mut self, ui: &mut Ui, collection: &Collection) {
        ui.add(Label::new(RichText::new(collection.name()).font(medium(14.0))).truncate());
        let room = ui.available_rect_before_wrap();
        let (rows, bar) = room.split_left_right_at_x(room.right() - 12.0);
        let top = self.scroll(ui, room, bar, collection);

        let first = top as usize;
        let end = (first + (rows.height() / ROW) as usize + 2).min(collection.items().len());
        for index in first..end {
            let corner = rows.min + vec2(0.0, (index as f64 - top) as f32 * ROW);
            let row = Rect::from_min_size(corner, vec2(rows.width(), ROW));
            self.puzzle_row(ui, row, rows, collection, index);
        }
    }

    fn puzzle_row(
        &mut self,
        ui: &Ui,
        row: Rect,
        clip: Rect,
        collection: &Collection,
        index: usize,
    ) {
        let colours = self.colours;
        let name = format!("No. {}", grouped(index as u64 + 1));
        let (detail, colour) = match &collection.items()[index] {
            Ok(puzzle) if puzzle.title.is_empty() => (
                counted(puzzle.clues.board().filled().len() as u64, "clue"),
                colours.faint_ink,
            ),
            Ok(puzzle) => (shortened(&puzzle.title, LONGEST_TITLE), colours.faint_ink),
            Err(_) => ("cannot be read".into(), colours.bad),
        };
        let puzzle = collection.items()[index].as_ref().ok();
        let mark = match puzzle.and_then(|puzzle| self.stage_of(&puzzle.clues.board())) {
            Some(Stage::Solved) => Some(("solved", colours.good)),
            Some(Stage::Begun) => Some(("begun", colours.accent)),
            Some(Stage::Unplayed) | None => None,
        };
        let is_current = index == collection.index();
        let response = ui.interact(row.intersect(clip), ui.scope_id().with(index), Sense::CLICK);
        response.widget_info(|| {
            let mark = mark
                .map(|(word, _)| format!(", {word}"))
                .unwrap_or_default();
            WidgetInfo::selected(
                Role::ListItem,
                true,
                is_current,
                format!("{name}, {detail}{mark}"),
            )
        });
        if response.clicked() {
            self.act(Action::GoTo(index));
        }

        let painter = ui.painter().with_clip_rect(clip);
        if is_current {
            painter.rect_filled(row, 6, colours.accent_ground);
        } else if response.hovered() {
            painter.rect_filled(row, 6, colours.accent_wash);
        }
        painter.text(
            row.min + vec2(8.0, 3.0),
            Align2::LEFT_TOP,
            name,
            medium(13.0),
            colours.ink,
        );
        painter.text(
            row.min + vec2(8.0, 20.0),
            Align2::LEFT_TOP,
            detail,
            regular(12.0),
            colour,
        );
        if let Some((word, colour)) = mark {
            painter.text(
                row.right_top() + vec2(-6.0, 4.0),
                Align2::RIGHT_TOP,
                word,
                medium(12.0),
                colour,
            );
        }
    }

    /// How far the player has come with a puzzle. The listing lags behind the open game.
    fn stage_of(&self, clues: &Board) -> Option<Stage> {
        let model = self.model;
        if clues == model.clues() && model.puzzle.game.is_in_library() {
            Some(Stage::of(model.game()))
        } else {
            model.listing.stage_of(clues)
        }
    }

    /// Follows the wheel, the bar and the current puzzle. Returns the row at the top.
    fn scroll(&self, ui: &Ui, room: Rect, bar: Rect, collection: &Collection) -> f64 {
        let mut scroll: Scroll = ui
            .data(|data| data.get_temp(ui.scope_id()))
            .unwrap_or_default();
        let rows_shown = f64::from(room.height() / ROW).max(1.0);
        let count = collection.items().len() as f64;
        let last_top = (count - rows_shown).max(0.0);
        let grip = (bar.height() * (rows_shown / count) as f32)
            .max(32.0)
            .min(bar.height() - 1.0);
        let travel = bar.height() - grip;
        let track = ui.interact(bar, ui.scope_id().with("bar"), Sense::CLICK | Sense::DRAG);
        track.widget_info(|| WidgetInfo::labeled(Role::ScrollBar, true, "Scroll the list"));

        if scroll.followed != Some(collection.index()) {
            scroll.followed = Some(collection.index());
            let current = collection.index() as f64;
            scroll.top = scroll.top.clamp(current + 1.0 - rows_shown, current);
        } else if let Some(pointer) = track.interact_pointer_pos() {
            scroll.top = f64::from((pointer.y - bar.top() - grip / 2.0) / travel) * last_top;
        } else if ui.rect_contains_pointer(room) {
            scroll.top -= f64::from(ui.input(|input| input.smooth_scroll_delta().y) / ROW);
        }
        scroll.top = scroll.top.clamp(0.0, last_top);
        ui.data_mut(|data| data.insert_temp(ui.scope_id(), scroll));

        if last_top > 0.0 {
            let corner = pos2(
                bar.left() + 5.0,
                bar.top() + travel * (scroll.top / last_top) as f32,
            );
            let colour = self.colours.faint_ink.gamma_multiply(0.6);
            ui.painter()
                .rect_filled(Rect::from_min_size(corner, vec2(6.0, grip)), 3, colour);
        }
        scroll.top
    }
}
