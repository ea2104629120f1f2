//! A board inside a dialog. It has a selection and keys of its own, apart from the window's board.

use egui::accesskit::Role;
use egui::{Event, EventFilter, Id, Key, Rect, Response, Sense, Ui, WidgetInfo, vec2};

use super::canvas::{EguiCanvas, cells_crossed, egui_rect, fit_board, offset_in};
use super::key_names::digit_of;
use super::{board_table, theme};
use crate::board::{Candidate, Cell, Digit, Size};
use crate::draw::{Geometry, Painter, Scene, Selection};
use crate::variant::Variant;

/// Room for the numbers of the rows and columns.
const MARGIN: f32 = 20.0;

/// What the user did on the board.
#[derive(Clone, Copy)]
pub enum BoardInput {
    Select(Cell),
    /// A click, with the note that it was nearest to.
    Click(Candidate),
    /// A drag has reached this cell, or an arrow with Shift.
    Sweep(Cell),
    Digit(Candidate),
    Erase(Cell),
    Space(Cell),
    Enter,
}

/// Draws the board in a square of this side. With no `selected` cell it only shows.
pub fn dialog_board(
    ui: &mut Ui,
    name: &str,
    side: f32,
    mut scene: Scene,
    selected: Option<Cell>,
) -> (Response, Vec<BoardInput>) {
    let (_, room) = ui.allocate_space(vec2(side, side));
    let geometry = board_in(ui, room, &scene.variant);
    let id = Id::unique("dialog board").with(name);
    let sense = selected.map_or(Sense::hover(), |_| Sense::focusable_noninteractive());
    let board = ui.interact(egui_rect(geometry.board()), id, sense);
    board.widget_info(|| WidgetInfo::labeled(Role::Grid, true, name));

    let mut inputs = Vec::new();
    if let Some(cell) = selected {
        let focused = board.has_focus();
        scene.selection = Some(Selection { cell, focused });
        let arrows = EventFilter {
            horizontal_arrows: true,
            vertical_arrows: true,
            ..Default::default()
        };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(id, arrows));
        if focused {
            inputs = take_keys(ui, cell, scene.variant.size());
        }
    }
    let cells = board_table::cells(
        ui,
        id,
        &format!("{name}, "),
        geometry,
        &scene,
        Sense::CLICK | Sense::DRAG,
    );
    for (cell, response) in cells {
        if selected.is_some() && (response.dragged() || response.drag_stopped()) {
            board.request_focus();
            inputs.extend(response.drag_started().then_some(BoardInput::Sweep(cell)));
            inputs.extend(
                cells_crossed(ui, geometry)
                    .into_iter()
                    .map(BoardInput::Sweep),
            );
        }
        if selected.is_some() && response.clicked() {
            board.request_focus();
            inputs.push(match response.interact_pointer_pos() {
                Some(pointer) => {
                    let digit = scene.note_near(cell, offset_in(response.rect, pointer));
                    BoardInput::Click(Candidate::new(cell, digit))
                }
                None => BoardInput::Select(cell),
            });
        }
    }

    let mut painter = Painter {
        canvas: &mut EguiCanvas(ui.painter()),
        geometry,
        scene: &scene,
        colours: theme::palette(ui.visuals()),
    };
    painter.board();
    painter.coordinates();
    (board, inputs)
}

/// Where the board lies in its square.
pub fn board_in(ui: &Ui, room: Rect, variant: &Variant) -> Geometry {
    fit_board(
        ui,
        Rect::from_min_max(room.min + vec2(MARGIN, MARGIN), room.max - vec2(3.0, 3.0)),
        variant,
    )
}

/// Several keys may come in one frame, and each acts where those before it left the selection.
fn take_keys(ui: &Ui, mut cell: Cell, size: Size) -> Vec<BoardInput> {
    let mut inputs = Vec::new();
    let mut meaning = |event: &Event| {
        let &Event::Key {
            key,
            physical_key,
            pressed: true,
            modifiers,
            ..
        } = event
        else {
            return None;
        };
        let (down, right) = match key {
            Key::ArrowUp => (-1, 0),
            Key::ArrowDown => (1, 0),
            Key::ArrowLeft => (0, -1),
            Key::ArrowRight => (0, 1),
            Key::Delete | Key::Backspace | Key::Num0 => return Some(BoardInput::Erase(cell)),
            Key::Space => return Some(BoardInput::Space(cell)),
            Key::Enter => return Some(BoardInput::Enter),
            _ => {
                let letter = || Digit::from_symbol(key.name().parse().ok()?);
                let digit = digit_of(key, physical_key).or_else(letter);
                let digit = digit.filter(|&digit| size.digits().contains(digit))?;
                return Some(BoardInput::Digit(Candidate::new(cell, digit)));
            }
        };
        cell = size.wrapped(cell, down, right);
        Some(match modifiers.shift {
            true => BoardInput::Sweep(cell),
            false => BoardInput::Select(cell),
        })
    };
    ui.input_mut(|input| {
        input.events.retain(|event| {
            let found = meaning(event);
            inputs.extend(found);
            found.is_none()
        });
    });
    inputs
}
