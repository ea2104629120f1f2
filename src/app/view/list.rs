//! A collection: the pager in the menu bar, and the list.

use egui::accesskit::Role;
use egui::{
    Align2, Button, Key, Label, Rect, RichText, Sense, TextEdit, Ui, WidgetInfo, pos2, vec2,
};

use super::View;
use super::commands::Command;
use super::theme::{medium, regular};
use super::widgets::select_all;
use crate::app::model::{Action, Collection};
use crate::text::{counted, grouped};

const ROW: f32 = 38.0;

/// How far the list is scrolled, in rows. A million rows are more pixels than egui's `f32` can count.
#[derive(Clone, Copy, Default)]
struct Scroll {
    top: f64,
    /// The puzzle that was last brought into view.
    followed: Option<usize>,
}

impl View<'_> {
    /// It is laid out from the right.
    pub fn pager(&mut self, ui: &mut Ui, collection: &Collection) {
        let (current, count) = (collection.current, collection.items.len());
        ui.spacing_mut().item_spacing.x = 5.0;
        self.small_button(
            ui,
            Command::new(
                "Close",
                "",
                "Close the collection, and keep this puzzle",
                Action::CloseCollection,
            ),
        );
        let list = Button::selectable(collection.listed, "List");
        self.run(
            ui,
            Command::new("", "", "Show or hide the list", Action::ToggleList),
            |ui| ui.add(list),
        );
        self.small_button(
            ui,
            Command::new("Next", "Page Down", "The next puzzle", Action::Turn(1))
                .unless(current + 1 == count, "This is the last"),
        );
        ui.weak(format!(" of {} ", grouped(count as u64)));

        // The menu bar's style has no outlines, and a text box needs one.
        ui.visuals_mut().widgets.inactive.bg_stroke = (1.0, self.colours.faint_ink).into();
        let id = ui.scope_id().with("go to");
        let typed = ui
            .data(|data| data.get_temp::<String>(id))
            .filter(|_| ui.memory(|memory| memory.had_focus_last_frame(id)));
        let mut text = typed.unwrap_or_else(|| (current + 1).to_string());
        let field = TextEdit::singleline(&mut text)
            .id(id)
            .desired_width(70.0)
            .char_limit(12)
            .align(egui::Align2::RIGHT_CENTER)
            .show(ui);
        if field.response.gained_focus() {
            select_all(ui, &field);
        }
        ui.ctx()
            .accesskit_node_builder(id, |node| node.set_label("Go to puzzle"));
        let number = text
            .replace([',', ' '], "")
            .parse::<usize>()
            .ok()
            .filter(|_| {
                field.response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))
            });
        number
            .into_iter()
            .for_each(|number| self.act(Action::GoTo(number.saturating_sub(1))));
        ui.data_mut(|data| data.insert_temp(id, text));
        ui.visuals_mut().widgets.inactive.bg_stroke = egui::Stroke::NONE;
        self.small_button(
            ui,
            Command::new("Previous", "Page Up", "The puzzle before", Action::Turn(-1))
                .unless(current == 0, "This is the first"),
        );
    }

    pub fn list(&mut self, ui: &mut Ui, collection: &Collection) {
        ui.add(Label::new(RichText::new(&collection.name).font(medium(14.0))).truncate());
        let room = ui.available_rect_before_wrap();
        let (rows, bar) = room.split_left_right_at_x(room.right() - 12.0);
        let top = self.scroll(ui, room, bar, collection);
        let painter = ui.painter().with_clip_rect(rows);

        let visible = collection
            .items
            .iter()
            .enumerate()
            .skip(top as usize)
            .take((rows.height() / ROW) as usize + 2);
        for (index, item) in visible {
            let rect = Rect::from_min_size(
                rows.min + vec2(0.0, (index as f64 - top) as f32 * ROW),
                vec2(rows.width(), ROW),
            );
            let (detail, colour) = match item {
                Ok(puzzle) if puzzle.title.is_empty() => (
                    counted(puzzle.clues.filled().len() as u64, "clue"),
                    self.colours.faint_ink,
                ),
                Ok(puzzle) => (
                    puzzle.title.chars().take(40).collect(),
                    self.colours.faint_ink,
                ),
                Err(_) => ("cannot be read".into(), self.colours.bad),
            };
            let (name, chosen) = (
                format!("No. {}", grouped(index as u64 + 1)),
                index == collection.current,
            );
            let response = ui.interact(
                rect.intersect(rows),
                ui.scope_id().with(index),
                Sense::CLICK,
            );
            response.widget_info(|| {
                WidgetInfo::selected(Role::ListItem, true, chosen, format!("{name}, {detail}"))
            });
            if chosen || response.hovered() {
                painter.rect_filled(
                    rect,
                    6,
                    if chosen {
                        self.colours.accent_ground
                    } else {
                        self.colours.accent_wash
                    },
                );
            }
            painter.text(
                rect.min + vec2(8.0, 3.0),
                Align2::LEFT_TOP,
                name,
                medium(13.0),
                self.colours.ink,
            );
            painter.text(
                rect.min + vec2(8.0, 20.0),
                Align2::LEFT_TOP,
                detail,
                regular(12.0),
                colour,
            );
            if response.clicked() {
                self.act(Action::GoTo(index));
            }
        }
    }

    /// Follows the wheel, the bar and the current puzzle. Returns the row at the top.
    fn scroll(&self, ui: &Ui, room: Rect, bar: Rect, collection: &Collection) -> f64 {
        let mut scroll: Scroll = ui
            .data(|data| data.get_temp(ui.scope_id()))
            .unwrap_or_default();
        let (shown, count, current) = (
            f64::from(room.height() / ROW).max(1.0),
            collection.items.len() as f64,
            collection.current as f64,
        );
        let last_top = (count - shown).max(0.0);
        let grip = (bar.height() * (shown / count) as f32)
            .max(32.0)
            .min(bar.height() - 1.0);
        let track = ui.interact(bar, ui.scope_id().with("bar"), Sense::CLICK | Sense::DRAG);
        track.widget_info(|| WidgetInfo::labeled(Role::ScrollBar, true, "Scroll the list"));

        if scroll.followed.replace(collection.current) != Some(collection.current) {
            scroll.top = scroll.top.clamp(current + 1.0 - shown, current);
        } else if let Some(pointer) = track.interact_pointer_pos() {
            scroll.top =
                f64::from((pointer.y - bar.top() - grip / 2.0) / (bar.height() - grip)) * last_top;
        } else if ui.rect_contains_pointer(room) {
            scroll.top -= f64::from(ui.input(|input| input.smooth_scroll_delta().y) / ROW);
        }
        scroll.top = scroll.top.clamp(0.0, last_top);
        ui.data_mut(|data| data.insert_temp(ui.scope_id(), scroll));
        if last_top > 0.0 {
            let corner = pos2(
                bar.left() + 5.0,
                bar.top() + (bar.height() - grip) * (scroll.top / last_top) as f32,
            );
            ui.painter().rect_filled(
                Rect::from_min_size(corner, vec2(6.0, grip)),
                3,
                self.colours.faint_ink.gamma_multiply(0.6),
            );
        }
        scroll.top
    }
}
