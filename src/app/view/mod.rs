//! Drawing. Views read the model and return actions; they change nothing.

mod board;
mod commands;
mod dialog;
mod geometry;
mod list;
mod menu;
mod panel;
mod pattern;
mod play_panel;
mod race;
mod race_panel;
mod scene;
mod solve_panel;
mod stage;
mod status;
mod theme;
mod timeline;
mod widgets;

use egui::{CentralPanel, Frame, Id, Margin, Panel, StrokeKind, Ui};

pub use theme::install as install_theme;

use super::model::{Action, Model, Settings};
use theme::Palette;

struct View<'a> {
    model: &'a Model,
    colours: &'static Palette,
    actions: Vec<Action>,
}

/// The board, or in Compare all the boards, as one stop for the keyboard.
pub fn board_id() -> Id {
    Id::unique("board")
}

/// Who has the keyboard.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Keyboard {
    #[default]
    Board,
    Control,
    Popup,
}

/// As it was when the last frame ended. By the time that keys are read, egui has forgotten its popups, and
/// an Escape has already left its control: that Escape must not also reset the board.
pub fn keyboard(ctx: &egui::Context) -> Keyboard {
    ctx.data(|data| data.get_temp(board_id()))
        .unwrap_or_default()
}

pub fn window(ui: &mut Ui, model: &Model) -> Vec<Action> {
    let colours = Palette::of(ui.visuals().dark_mode);
    let mut view = View {
        model,
        colours,
        actions: Vec::new(),
    };
    let frame = |fill, x, y| {
        Frame::new()
            .fill(fill)
            .inner_margin(Margin::symmetric(x, y))
    };
    let narrow = ui.available_width() < 960.0;

    Panel::top("menu")
        .frame(frame(colours.surface, 8, 3))
        .show(ui, |ui| view.menu(ui));
    let side = Panel::right("side")
        .resizable(false)
        .exact_size(if narrow { 284.0 } else { 340.0 });
    side.frame(frame(colours.surface, 0, 0))
        .show(ui, |ui| view.panel(ui));
    if let Some(collection) = model
        .collection
        .as_ref()
        .filter(|collection| collection.listed)
    {
        let list =
            Panel::left("list")
                .resizable(false)
                .exact_size(if narrow { 140.0 } else { 190.0 });
        list.frame(frame(colours.surface, 6, 8))
            .show(ui, |ui| view.list(ui, collection));
    }
    if !model.alerts.is_empty() {
        Panel::top("alerts")
            .frame(frame(colours.warning_ground, 14, 8))
            .show(ui, |ui| view.alerts(ui));
    }
    CentralPanel::default()
        .frame(frame(colours.ground, 14, 10))
        .show(ui, |ui| view.stage(ui));
    view.dialog(ui);
    view.focus_ring(ui);
    view.actions
}

impl View<'_> {
    fn act(&mut self, action: Action) {
        self.actions.push(action);
    }

    /// Lets controls work on a copy of the settings, and asks for the copy if they changed it.
    fn with_settings(&mut self, edit: impl FnOnce(&mut Self, &mut Settings)) {
        let mut settings = self.model.settings.clone();
        edit(self, &mut settings);
        if settings != self.model.settings {
            self.act(Action::Settings(settings.into()));
        }
    }

    /// The same ring round whichever control has the keyboard. The board shows focus by its selection.
    fn focus_ring(&self, ui: &Ui) {
        let control = ui
            .memory(|memory| memory.focused())
            .filter(|&id| id != board_id());
        let owner = if ui.ctx().any_popup_open() {
            Keyboard::Popup
        } else {
            control.map_or(Keyboard::Board, |_| Keyboard::Control)
        };
        ui.data_mut(|data| data.insert_temp(board_id(), owner));
        if let Some(response) = control.and_then(|id| ui.ctx().read_response(id)) {
            let painter = ui.ctx().layer_painter(response.layer_id);
            painter.rect_stroke(
                response.interact_rect.expand(1.0),
                8,
                (2.0, self.colours.ink),
                StrokeKind::Outside,
            );
        }
    }
}
