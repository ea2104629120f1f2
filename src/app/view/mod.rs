//! Drawing. Views read the model and return actions; they change nothing.

mod compare;
mod design;
mod dialog;
mod export;
mod frame;
pub mod keys;
mod learn;
mod library;
mod parts;
mod play;
mod rules;
mod solve;

use egui::{CentralPanel, Color32, Event, Frame, Id, Margin, Panel, StrokeKind, Ui};

pub use parts::theme::install as install_theme;

use super::model::{Action, Model, Settings};
use crate::board::{Cell, Size};
use crate::draw::Palette;
use parts::{speech, theme};
use solve::why::Why;

/// One frame's drawing: what it reads, and what the user asked for meanwhile.
struct View<'a> {
    model: &'a Model,
    colours: Palette<Color32>,
    /// The cell that the pointer is on.
    pointed: Option<Cell>,
    why: Option<Why>,
    actions: Vec<Action>,
}

/// The board, or in Compare all the boards, as one stop for the keyboard.
fn board_id() -> Id {
    Id::unique("board")
}

fn cell_id(cell: Cell) -> Id {
    board_id().with(cell)
}

#[derive(Clone, Copy, Default, PartialEq)]
enum KeyboardOwner {
    #[default]
    Board,
    Control,
    Popup,
}

/// Who had the keyboard when the last frame ended. egui cannot be asked now: by the time that keys
/// are read, an Escape has already closed its popup or left its control, and would also reset the run.
fn keyboard_owner(ctx: &egui::Context) -> KeyboardOwner {
    ctx.data(|data| data.get_temp(board_id()))
        .unwrap_or_default()
}

/// Draws the whole window.
pub fn window(ui: &mut Ui, model: &Model) -> Vec<Action> {
    let colours = theme::colours(ui.visuals());
    let pointed = pointed_cell(ui, model.size());
    let mut view = View {
        model,
        colours,
        pointed,
        why: Why::of(model, pointed),
        actions: Vec::new(),
    };
    let frame = |fill, x, y| {
        Frame::new()
            .fill(fill)
            .inner_margin(Margin::symmetric(x, y))
    };
    let fixed = |panel: Panel, width| panel.resizable(false).exact_size(width);
    let widths = model.widths();
    speech::announce(ui, &model.messages);

    if !model.layout.lecture {
        Panel::top("menu")
            .frame(frame(colours.surface, 8, 3))
            .show(ui, |ui| view.menu(ui));
    }
    if let Some(width) = widths.panel {
        fixed(Panel::right("side"), width)
            .frame(frame(colours.surface, 0, 0))
            .show(ui, |ui| view.panel(ui));
    }
    if let (Some(width), Some(collection)) = (widths.list, &model.collection) {
        fixed(Panel::left("list"), width)
            .frame(frame(colours.surface, 6, 8))
            .show(ui, |ui| view.list(ui, collection));
    }
    if !model.messages.alerts().is_empty() {
        Panel::top("alerts")
            .frame(frame(colours.warning_ground, 14, 8))
            .show(ui, |ui| view.alerts(ui));
    }
    if let Some(width) = widths.inspector {
        let margin = Margin {
            left: 0,
            ..Margin::same(10)
        };
        fixed(Panel::right("inspector"), width)
            .show_separator_line(false)
            .frame(Frame::new().fill(colours.ground).inner_margin(margin))
            .show(ui, |ui| view.inspector(ui));
    }
    CentralPanel::default()
        .frame(frame(colours.ground, 14, 10))
        .show(ui, |ui| view.stage(ui));
    view.dialog(ui);
    view.wait_for_file_dialog(ui);
    view.show_focus(ui);
    speech::deliver(ui.ctx());
    view.actions
}

/// The cell under a pointer that has moved since the last key. A mouse that merely lies on the
/// board must not hide the reasons of each step.
fn pointed_cell(ui: &Ui, size: Size) -> Option<Cell> {
    let id = board_id().with("pointing");
    let mut is_pointing = ui.data(|data| data.get_temp(id)).unwrap_or(false);
    ui.input(|input| {
        is_pointing |= input
            .events
            .iter()
            .any(|event| matches!(event, Event::PointerMoved(_)));
        is_pointing &= input.keys_down.is_empty()
            && !input
                .events
                .iter()
                .any(|event| matches!(event, Event::Key { .. }));
    });
    ui.data_mut(|data| data.insert_temp(id, is_pointing));
    let is_hovered = |cell: &Cell| {
        ui.ctx()
            .read_response(cell_id(*cell))
            .is_some_and(|it| it.hovered())
    };
    if is_pointing {
        size.cells().iter().find(is_hovered)
    } else {
        None
    }
}

impl View<'_> {
    fn act(&mut self, action: impl Into<Action>) {
        self.actions.push(action.into());
    }

    /// Whether a click now only closes a menu or a list.
    fn was_popup_open(&self, ui: &Ui) -> bool {
        keyboard_owner(ui.ctx()) == KeyboardOwner::Popup
    }

    /// Lets controls work on a copy of the settings, and asks for the copy if they changed it.
    fn with_settings(&mut self, edit: impl FnOnce(&mut Self, &mut Settings)) {
        let mut settings = self.model.settings.clone();
        edit(self, &mut settings);
        if settings != self.model.settings {
            self.act(Action::Settings(settings.into()));
        }
    }

    /// Records the keyboard's owner, and rings the focused control. The board shows focus by its selection.
    fn show_focus(&self, ui: &Ui) {
        let control = ui
            .memory(|memory| memory.focused())
            .filter(|&id| id != board_id());
        let owner = if ui.ctx().any_popup_open() {
            KeyboardOwner::Popup
        } else if control.is_some() {
            KeyboardOwner::Control
        } else {
            KeyboardOwner::Board
        };
        ui.data_mut(|data| data.insert_temp(board_id(), owner));
        if let Some(response) = control.and_then(|id| ui.ctx().read_response(id)) {
            let ring = response.interact_rect.expand(1.0);
            let painter = ui.ctx().layer_painter(response.layer_id);
            painter.rect_stroke(ring, 8, (2.0, self.colours.ink), StrokeKind::Outside);
        }
    }
}
