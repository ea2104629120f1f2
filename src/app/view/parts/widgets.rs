//! Small pieces of layout and text that the panels share.

use std::ops::RangeInclusive;

use egui::accesskit::Role;
use egui::text_edit::TextEditOutput;
use egui::{
    Align2, CollapsingHeader, ComboBox, DragValue, Event, Key, Layout, PopupCloseBehavior, Rect,
    Response, RichText, Sense, Shape, Ui, UiBuilder, Vec2, WidgetInfo, vec2,
};

use super::theme::{bold, medium, regular};
use crate::app::model::{Choice, Tone};
use crate::app::view::View;

pub const BUTTON_HEIGHT: f32 = 32.0;

/// The size of each of `count` buttons that fill a row.
pub fn button_size(ui: &Ui, count: usize) -> Vec2 {
    let gaps = ui.spacing().item_spacing.x * (count - 1) as f32;
    vec2((ui.available_width() - gaps) / count as f32, BUTTON_HEIGHT)
}

/// Lays some contents out in a given rectangle.
pub fn within<R>(
    ui: &mut Ui,
    name: &str,
    rect: Rect,
    layout: Layout,
    contents: impl FnOnce(&mut Ui) -> R,
) -> R {
    let builder = UiBuilder::new().id_salt(name).max_rect(rect).layout(layout);
    contents(&mut ui.new_child(builder))
}

/// Selects a text box's text, so that typing replaces it.
pub fn select_all(ui: &Ui, field: &TextEditOutput) {
    let everything = egui::text::CCursorRange::select_all(&field.galley);
    let mut state = field.state.clone();
    state.cursor.set_char_range(Some(everything));
    state.store(ui.ctx(), field.response.id);
}

/// Whether Enter has just ended the typing in a text box.
pub fn was_submitted(ui: &Ui, field: &Response) -> bool {
    field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))
}

/// The widget that has the keyboard.
pub fn focused(ui: &Ui) -> Option<Response> {
    ui.ctx()
        .read_response(ui.memory(|memory| memory.focused())?)
}

/// Gives a dialog's button the keyboard, unless something else in the dialog has it.
pub fn focus_by_default(ui: &Ui, button: &Response) {
    let is_tabbing = ui.input(|input| input.key_pressed(Key::Tab));
    let is_in_dialog = focused(ui).is_some_and(|widget| widget.layer_id == ui.layer_id());
    if !is_in_dialog && !is_tabbing && !ui.ctx().any_popup_open() {
        button.request_focus();
    }
}

/// Brings a control that the keyboard has just reached into view, if it is in this scroll area.
pub fn scroll_to_focus(ui: &Ui) {
    if let Some(control) = focused(ui)
        && control.gained_focus()
        && control.layer_id == ui.layer_id()
        && ui.min_rect().contains_rect(control.rect)
    {
        ui.scroll_to_rect(control.rect.expand(8.0), None);
    }
}

/// A dialog's page of reading, as high as the window but for `margin`.
pub fn scrolling_page(ui: &mut Ui, margin: f32, contents: impl FnOnce(&mut Ui)) {
    let height = ui.ctx().content_rect().height() - margin;
    egui::ScrollArea::vertical()
        .max_height(height)
        .min_scrolled_height(height)
        .auto_shrink([false, true])
        .show(ui, |ui| {
            scroll_by_keys(ui);
            contents(ui);
        });
}

/// Lets the keyboard scroll a page that has no control in it to move to.
fn scroll_by_keys(ui: &Ui) {
    let line = ui.spacing().interact_size.y;
    let page = ui.clip_rect().height() - line;
    let keys = [
        (Key::ArrowUp, line),
        (Key::ArrowDown, -line),
        (Key::PageUp, page),
        (Key::PageDown, -page),
    ];
    for (key, distance) in keys {
        if ui.input(|input| input.key_pressed(key)) {
            ui.scroll_with_delta(vec2(0.0, distance));
        }
    }
}

/// Gives a widget the name that a screen reader says.
pub fn name_for_screen_reader(ui: &Ui, id: egui::Id, name: &str) {
    ui.ctx()
        .accesskit_node_builder(id, |node| node.set_label(name));
}

pub fn label_text(label: &str) -> RichText {
    RichText::new(label).font(medium(14.0))
}

impl View<'_> {
    pub fn colour_of(&self, tone: Tone) -> egui::Color32 {
        match tone {
            Tone::Plain => self.colours.ink,
            Tone::Good => self.colours.good,
            Tone::Bad => self.colours.bad,
        }
    }

    /// A small heading over a control.
    pub fn caption(&self, ui: &mut Ui, text: &str) -> Response {
        ui.label(
            RichText::new(text)
                .font(medium(12.0))
                .color(self.colours.faint_ink),
        )
    }

    /// Small print.
    pub fn remark(&self, ui: &mut Ui, text: &str) -> Response {
        ui.label(
            RichText::new(text)
                .font(regular(12.0))
                .color(self.colours.faint_ink),
        )
    }

    /// A row of named numbers.
    pub fn figures(&self, ui: &mut Ui, figures: &[(&str, String)]) {
        // The numbers shrink together as they grow long, so that none is cut off.
        let longest = figures
            .iter()
            .map(|(_, value)| value.len())
            .max()
            .unwrap_or(1);
        let width = button_size(ui, figures.len()).x;
        let font = bold((width * 1.6 / longest as f32).min(20.0));
        ui.horizontal(|ui| {
            for (name, value) in figures {
                let (rect, response) = ui.allocate_exact_size(vec2(width, 42.0), Sense::hover());
                let below = rect.left_bottom() - vec2(0.0, 12.0);
                let painter = ui.painter();
                painter.text(
                    rect.left_top(),
                    Align2::LEFT_TOP,
                    name,
                    medium(12.0),
                    self.colours.faint_ink,
                );
                painter.text(
                    below,
                    Align2::LEFT_CENTER,
                    value,
                    font.clone(),
                    self.colours.ink,
                );
                response.widget_info(|| {
                    WidgetInfo::labeled(Role::Label, true, format!("{name}: {value}"))
                });
            }
        });
    }

    /// A section that is folded away until its title is clicked.
    pub fn folded(&mut self, ui: &mut Ui, title: &str, contents: impl FnOnce(&mut Self, &mut Ui)) {
        let fold = CollapsingHeader::new(label_text(title).color(self.colours.faint_ink))
            .show_unindented(ui, |ui| contents(self, ui));
        // In a low window it would unfold out of sight.
        if let Some(body) = fold.body_response
            && fold.openness < 1.0
        {
            ui.scroll_to_rect(fold.header_response.rect.union(body.rect), None);
        }
    }
}

/// A drop-down list of a fixed set.
pub fn choice<T: Choice>(ui: &mut Ui, name: &str, width: f32, value: &mut T) -> Response {
    drop_down(ui, name, width, value, &T::choices(), T::label)
}

/// A drop-down list that fills `width`.
pub fn drop_down<T: Copy + PartialEq>(
    ui: &mut Ui,
    name: &str,
    width: f32,
    value: &mut T,
    options: &[T],
    label: impl Fn(T) -> String,
) -> Response {
    list_box(ui, name, width, label(*value), false, |ui| {
        if options.len() > 10 {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.spacing_mut().button_padding.y = 3.0;
        }
        for &option in options {
            if ui.selectable_value(value, option, label(option)).clicked() {
                ui.close();
            }
        }
    })
}

/// A box that shows some text, and drops these controls down. With `stays_open`, several can be clicked.
pub fn list_box(
    ui: &mut Ui,
    name: &str,
    width: f32,
    shown: String,
    stays_open: bool,
    contents: impl FnOnce(&mut Ui),
) -> Response {
    let chevron = |ui: &Ui, rect: Rect, visuals: &egui::style::WidgetVisuals, _| {
        let offsets = [vec2(-5.0, -2.5), vec2(0.0, 2.5), vec2(5.0, -2.5)];
        let points = offsets.map(|offset| rect.center() + offset);
        ui.painter()
            .add(Shape::line(points.to_vec(), visuals.fg_stroke));
    };
    let list = ComboBox::from_id_salt(name)
        .selected_text(shown)
        .close_behavior(match stays_open {
            true => PopupCloseBehavior::CloseOnClickOutside,
            false => PopupCloseBehavior::CloseOnClick,
        })
        .width(width)
        .height(f32::INFINITY)
        .truncate()
        .icon(chevron);
    let shown = ui.scope(|ui| {
        ui.set_max_width(width);
        ui.spacing_mut().button_padding.y = 7.0;
        list.show_ui(ui, contents)
    });
    let response = shown.inner.response;
    name_for_screen_reader(ui, response.id, name);
    response
}

/// A named field for a whole number.
pub fn number(ui: &mut Ui, name: &str, value: &mut u64, range: RangeInclusive<u64>) {
    // The row is given its height first, so that the name is centred in it.
    ui.set_min_height(BUTTON_HEIGHT);
    ui.label(name);
    number_field(ui, name, DragValue::new(value).range(range).speed(0.2));
}

/// egui's field for a number takes a paste of any length, and would lay out all of it. This one takes
/// none that is too long to be a number.
pub fn number_field(ui: &mut Ui, name: &str, field: DragValue) -> Response {
    const LONGEST: usize = 40;
    let id = ui.next_auto_id();
    if ui.memory(|memory| memory.has_focus(id)) {
        let fits = |event: &Event| !matches!(event, Event::Paste(text) if text.len() > LONGEST);
        ui.input_mut(|input| input.events.retain(fits));
    }
    let field = ui.add(field);
    name_for_screen_reader(ui, field.id, name);
    field
}
