//! A picture beside what was read in it, and the placing of a grid's corners.

use egui::accesskit::{Live, Role};
use egui::{
    Align, Color32, ColorImage, EventFilter, Id, Key, Layout, Rect, Sense, Shape, StrokeKind, Ui,
    Vec2, WidgetInfo, vec2,
};
use image::{ImageBuffer, Rgb, imageops};

use crate::app::model::{Action, Draft, ScanEdit, ScanReview};
use crate::app::view::View;
use crate::app::view::parts::controls::Control;
use crate::app::view::parts::dialog_board::{BoardInput, board_in, dialog_board};
use crate::app::view::parts::widgets::{focus_by_default, within};
use crate::app::view::parts::{canvas, texture};
use crate::app::view::parts::{modal, speech};
use crate::board::{Candidate, Grid};
use crate::draw::Scene;
use crate::scan::Picture;
use crate::variant::Variant;

const LARGEST_BOARD: f32 = 500.0;
const NARROWEST: f32 = 560.0;
/// The height of all that stands above and below the boards, with the dialog's margins.
const SURROUNDINGS: f32 = 262.0;
const WORDS_HEIGHT: f32 = 36.0;
/// Every graphics card takes a texture with sides this long.
const LONGEST_SIDE: usize = 1600;
const HANDLE: f32 = 13.0;
/// How far an arrow key moves a corner, in points.
const NUDGE: f32 = 4.0;
const CORNER_NAMES: [&str; 4] = [
    "First corner",
    "Second corner",
    "Third corner",
    "Fourth corner",
];

fn control(label: &str, edit: ScanEdit) -> Control {
    Control::new(label, Action::Scan(edit))
}

impl View<'_> {
    pub fn scan_review(&mut self, ui: &mut Ui, review: &ScanReview) {
        let screen = ui.ctx().content_rect().size();
        let gap = ui.spacing().item_spacing.x;
        let side = (screen.y - SURROUNDINGS)
            .min((screen.x - 60.0 - gap) / 2.0)
            .min(LARGEST_BOARD);
        ui.set_width((2.0 * side + gap).max(NARROWEST));
        match &review.grid().draft {
            Some(draft) => self.draft(ui, side, review, draft),
            None => self.corners(ui, side, review),
        }
    }

    /// In a picture of several grids, the heading has the choice between them.
    fn review_heading(&mut self, ui: &mut Ui, question: &str, review: &ScanReview) {
        let (index, count) = review.place();
        if count == 1 {
            modal::heading(ui, question);
            return;
        }
        let turns = [
            (
                "Next grid",
                Key::PageDown,
                Some(index + 1).filter(|&next| next < count),
                "This is the last",
            ),
            (
                "Previous grid",
                Key::PageUp,
                index.checked_sub(1),
                "This is the first",
            ),
        ];
        let all = Control {
            help: "Open them all, as a collection",
            disabled: review
                .unchecked_grid()
                .map(|_| "Look at the doubtful grids first"),
            ..Control::new(format!("Accept all {count}"), Action::AcceptAllReadings)
        };
        ui.horizontal(|ui| {
            let heading = format!("Grid {} of {count}", index + 1);
            let label = modal::heading(ui, &heading);
            speech::live(ui.ctx(), label, &heading, Live::Polite);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                self.small_button(ui, all);
                for (label, key, to, end) in turns {
                    let turn = control(label, ScanEdit::ShowGrid(to.unwrap_or(index)));
                    if ui.input(|input| input.key_pressed(key)) {
                        self.act(turn.action.clone());
                    }
                    let disabled = to.is_none().then_some(end);
                    self.small_button(ui, Control { disabled, ..turn });
                }
            });
        });
    }

    /// Two lines high whatever it says, so that nothing moves while cells are corrected.
    fn review_words(&self, ui: &mut Ui, review: &ScanReview) {
        let (_, room) = ui.allocate_space(vec2(ui.available_width(), WORDS_HEIGHT));
        within(ui, "words", room, Layout::top_down(Align::Min), |ui| {
            self.spoken(ui, &review.message())
        });
    }

    fn draft(&mut self, ui: &mut Ui, side: f32, review: &ScanReview, draft: &Draft) {
        self.review_heading(ui, "Is this the puzzle?", review);
        let scene = Scene {
            suspects: draft.doubtful,
            ..Scene::of_sheet(&draft.sheet)
        };
        let row = ui.horizontal(|ui| {
            ui.add_space((ui.available_width() - ui.spacing().item_spacing.x) / 2.0 - side);
            self.straightened(ui, side, draft);
            dialog_board(ui, "Reading", side, scene, Some(draft.cell))
        });
        let (board, inputs) = row.inner;
        for input in inputs {
            self.act(match input {
                BoardInput::Select(cell)
                | BoardInput::Sweep(cell)
                | BoardInput::Click(Candidate { cell, .. }) => Action::Scan(ScanEdit::Select(cell)),
                BoardInput::Digit(at) => Action::Scan(ScanEdit::Write(at)),
                BoardInput::Erase(cell) => Action::Scan(ScanEdit::Erase(cell)),
                BoardInput::Space(cell) => Action::Scan(ScanEdit::Switch(cell)),
                BoardInput::Enter => Action::AcceptReading,
            });
        }
        self.review_words(ui, review);

        let cell = draft.cell;
        self.digit_row(ui, |digit| {
            Action::Scan(ScanEdit::Write(Candidate::new(cell, digit)))
        });
        let is_empty = draft.sheet[cell].digit().is_none();
        self.row_of(
            ui,
            [
                Control {
                    help: "Empty the selected cell (Delete)",
                    ..control("Erase", ScanEdit::Erase(cell))
                },
                Control {
                    help: "Make a clue a player's entry, or an entry a clue (Space)",
                    disabled: is_empty.then_some("The selected cell is empty"),
                    ..control("Clue or entry", ScanEdit::Switch(cell))
                },
                Control {
                    disabled: (!draft.sheet.is_begun()).then_some("They all are clues"),
                    ..control("All are clues", ScanEdit::AllClues)
                },
                Control {
                    disabled: draft.doubtful.is_empty().then_some("No cell is doubtful"),
                    ..control("Next ring", ScanEdit::NextDoubt)
                },
            ],
        );
        self.row_of(
            ui,
            [
                Control {
                    help: "Say where in the picture the grid is",
                    ..control("Move the corners", ScanEdit::PlaceCorners)
                },
                Control::new("Cancel", Action::CloseDialog),
                Control {
                    help: "Put it on the board (Enter)",
                    ..Control::new("Accept", Action::AcceptReading)
                },
            ],
        );
        focus_by_default(ui, &board);
    }

    /// The picture, cell for cell as large as the board beside it.
    fn straightened(&mut self, ui: &mut Ui, side: f32, draft: &Draft) {
        let (id, room) = ui.allocate_space(Vec2::splat(side));
        let geometry = board_in(ui, room, Variant::classic());
        let square = canvas::egui_rect(geometry.board());
        texture::paint(ui, square, &draft.straightened, image_of);
        let cell_rect = |cell| canvas::egui_rect(geometry.cell(cell));
        let light = crate::draw::Palette::LIGHT.map(crate::app::view::parts::theme::color32);
        for rect in draft.doubtful.iter().map(cell_rect) {
            ui.painter()
                .circle_stroke(rect.center(), rect.width() * 0.47, (2.5, light.heat));
        }
        ui.painter().rect_stroke(
            cell_rect(draft.cell),
            0,
            (2.5, self.colours.accent),
            StrokeKind::Outside,
        );

        let response = ui.interact(square, id, Sense::CLICK);
        response
            .widget_info(|| WidgetInfo::labeled(Role::Image, true, "The picture, straightened"));
        if response.clicked()
            && let Some(pointer) = response.interact_pointer_pos()
            && let Some(cell) = Grid::cells().find(|&cell| cell_rect(cell).contains(pointer))
        {
            self.act(Action::Scan(ScanEdit::Select(cell)));
        }
    }

    fn corners(&mut self, ui: &mut Ui, side: f32, review: &ScanReview) {
        self.review_heading(ui, "Where is the grid?", review);
        let picture = &review.picture;
        let (_, room) = ui.allocate_space(vec2(ui.available_width(), side + 80.0));
        let shown = texture::fitted(room.shrink(HANDLE), picture.width(), picture.height());
        texture::paint(ui, shown, picture, image_of);
        let scale = shown.width() / picture.width() as f32;
        let points = review
            .grid()
            .corners
            .map(|corner| shown.min + Vec2::from(corner) * scale);
        // Two strokes, so that the outline shows on any picture.
        for stroke in [(4.0, Color32::WHITE), (2.0, Color32::BLACK)] {
            ui.painter()
                .add(Shape::closed_line(points.to_vec(), stroke));
        }
        for (index, point) in points.into_iter().enumerate() {
            if let Some(moved) = self.handle(ui, CORNER_NAMES[index], point) {
                self.act(Action::Scan(ScanEdit::MoveCorner(
                    index,
                    ((moved - shown.min) / scale).into(),
                )));
            }
        }
        self.review_words(ui, review);
        let cancel = Control::new("Cancel", Action::CloseDialog);
        let [_, read] = self.row_of(
            ui,
            [cancel, control("Read it", ScanEdit::ReadWithinCorners)],
        );
        focus_by_default(ui, &read);
    }

    /// Returns where the pointer or the arrow keys have moved it.
    fn handle(&self, ui: &Ui, name: &str, point: egui::Pos2) -> Option<egui::Pos2> {
        let id = Id::unique("corner").with(name);
        let response = ui.interact(
            Rect::from_center_size(point, Vec2::splat(2.0 * HANDLE)),
            id,
            Sense::drag(),
        );
        response.widget_info(|| {
            WidgetInfo::labeled(Role::Button, true, format!("{name}, which the arrows move"))
        });
        ui.painter().circle(
            point,
            HANDLE - 3.0,
            self.colours.accent.gamma_multiply(0.45),
            (2.5, self.colours.accent),
        );
        if response.dragged() {
            return response.interact_pointer_pos();
        }
        if !response.has_focus() {
            return None;
        }
        let arrows = EventFilter {
            horizontal_arrows: true,
            vertical_arrows: true,
            ..Default::default()
        };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(id, arrows));
        let presses = |key| ui.input(|input| input.num_presses(key)) as f32;
        let steps = vec2(
            presses(Key::ArrowRight) - presses(Key::ArrowLeft),
            presses(Key::ArrowDown) - presses(Key::ArrowUp),
        );
        (steps != Vec2::ZERO).then(|| point + steps * NUDGE)
    }
}

fn image_of(picture: &Picture) -> ColorImage {
    let (width, height) = (picture.width(), picture.height());
    let reduction = width.max(height).div_ceil(LONGEST_SIDE);
    let size = [width, height].map(|side| side.div_ceil(reduction));
    let whole = ImageBuffer::<Rgb<u8>, _>::from_raw(width as u32, height as u32, picture.rgb())
        .expect("a picture has all its pixels");
    ColorImage::from_rgb(
        size,
        &imageops::thumbnail(&whole, size[0] as u32, size[1] as u32),
    )
}
