//! The dialog for a board's size, regions and switches.

use egui::accesskit::{Live, Role};
use egui::{Align, Button, Layout, RichText, ScrollArea, Ui, WidgetInfo, vec2};

use crate::app::model::{Action, BoardSetup, Choice, Division, SetupEdit, Switch};
use crate::app::view::View;
use crate::app::view::parts::controls::Control;
use crate::app::view::parts::dialog_board::{BoardInput, dialog_board};
use crate::app::view::parts::theme::medium;
use crate::app::view::parts::widgets::{
    button_size, drop_down, focus_by_default, label_text, scroll_to_focus,
};
use crate::app::view::parts::{modal, options, speech};
use crate::board::Digit;

const CHOICES_WIDTH: f32 = 224.0;
const LARGEST_BOARD: f32 = 520.0;
/// The height of all that stands above and below the board, with the dialog's margins.
const SURROUNDINGS: f32 = 190.0;
const BRUSHES_IN_A_ROW: usize = 6;

impl View<'_> {
    pub fn board_setup(&mut self, ui: &mut Ui, setup: &BoardSetup) {
        let screen = ui.ctx().content_rect().size();
        let side = (screen.y - SURROUNDINGS)
            .min(screen.x - CHOICES_WIDTH - 90.0)
            .min(LARGEST_BOARD);
        ui.set_width(CHOICES_WIDTH + side + 16.0);
        modal::heading(ui, "Size and rules");
        let mut edits = Vec::new();
        let mut is_accepted = false;
        ui.horizontal_top(|ui| {
            ui.allocate_ui_with_layout(
                vec2(CHOICES_WIDTH, side),
                Layout::top_down(Align::Min),
                |ui| {
                    ui.set_width(CHOICES_WIDTH);
                    ui.spacing_mut().item_spacing.y = if side < 400.0 { 1.0 } else { 6.0 };
                    ScrollArea::vertical().max_height(side).show(ui, |ui| {
                        choices(ui, setup, &mut edits);
                        scroll_to_focus(ui);
                    });
                },
            );
            let selected = (setup.division == Division::Jigsaw).then_some(setup.cell);
            let (board, inputs) = dialog_board(ui, "Region map", side, setup.scene(), selected);
            if selected.is_some() {
                focus_by_default(ui, &board);
            }
            for input in inputs {
                match input {
                    BoardInput::Select(cell) => edits.push(SetupEdit::Select(cell)),
                    BoardInput::Click(near) => edits.push(SetupEdit::Paint(near.cell)),
                    BoardInput::Sweep(cell) => edits.push(SetupEdit::Paint(cell)),
                    BoardInput::Digit(typed) => edits.push(SetupEdit::Type(typed.digit)),
                    BoardInput::Space(_) => edits.push(SetupEdit::Type(setup.brush)),
                    BoardInput::Erase(_) => edits.push(SetupEdit::Erase),
                    BoardInput::Enter => is_accepted = true,
                }
            }
        });
        self.actions.extend(edits.into_iter().map(Action::Setup));

        let mut message = setup.message();
        if setup.size != self.model.size() && message.text.is_empty() {
            message.text = "Another size starts an empty board. Undo leads back.".into();
        }
        ui.allocate_ui(vec2(ui.available_width(), 34.0), |ui| {
            ui.set_min_height(34.0);
            let words = RichText::new(&message.text).font(medium(13.0));
            let label = ui.label(words.color(self.colour_of(message.tone)));
            speech::live(ui.ctx(), label.id, &message.text, Live::Polite);
        });
        let accept = Control {
            disabled: setup.variant.is_err().then_some("This cannot be a board"),
            ..Control::new("Use this board", Action::AcceptSetup)
        };
        let [_, accept] = self.answer_buttons(ui, accept);
        focus_by_default(ui, &accept);
        if is_accepted {
            self.act(Action::AcceptSetup);
        }
    }
}

fn choices(ui: &mut Ui, setup: &BoardSetup, edits: &mut Vec<SetupEdit>) {
    let (mut size, mut division) = (setup.size, setup.division);
    ui.horizontal(|ui| {
        options::size(ui, &mut size);
        drop_down(
            ui,
            "Regions",
            ui.available_width(),
            &mut division,
            &setup.divisions(),
            Division::label,
        );
    });
    edits.extend((size != setup.size).then_some(SetupEdit::Size(size)));
    edits.extend((division != setup.division).then_some(SetupEdit::Division(division)));
    for switch in Switch::all(setup.size) {
        let tick = ui.checkbox(&mut setup.has(&switch), &switch.label);
        if tick.on_hover_text(&switch.help).changed() {
            edits.push(SetupEdit::Toggle(switch));
        }
    }
    if setup.division == Division::Jigsaw {
        brushes(ui, setup, edits);
    }
}

fn brushes(ui: &mut Ui, setup: &BoardSetup, edits: &mut Vec<SetupEdit>) {
    ui.spacing_mut().item_spacing.x = 3.0;
    ui.spacing_mut().button_padding = vec2(0.0, 0.0);
    ui.spacing_mut().interact_size.y = 24.0;
    let size = vec2(button_size(ui, BRUSHES_IN_A_ROW).x, 24.0);
    let numbers: Vec<Digit> = setup.size.digits().iter().collect();
    for row in numbers.chunks(BRUSHES_IN_A_ROW) {
        ui.horizontal(|ui| {
            for &number in row {
                let is_chosen = number == setup.brush;
                let button = Button::new(label_text(&number.to_string())).selected(is_chosen);
                let button = ui.add_sized(size, button);
                let name = format!("Paint region {number}");
                button.widget_info(|| {
                    WidgetInfo::selected(Role::RadioButton, true, is_chosen, &name)
                });
                if button.clicked() {
                    edits.push(SetupEdit::Brush(number));
                }
            }
        });
    }
}
