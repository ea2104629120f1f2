//! The middle of the window: the heading, the board, the status line and the timeline.

use egui::accesskit::Role;
use egui::{EventFilter, Key, Rect, Response, Sense, Ui, WidgetInfo, pos2, vec2};

use crate::app::model::scenes;
use crate::app::model::{Message, Tab, draft_scene};
use crate::app::view::parts::board_table;
use crate::app::view::parts::canvas::{EguiCanvas, draw_rect, egui_rect};
use crate::app::view::parts::theme;
use crate::app::view::solve::timeline::TIMELINE;
use crate::app::view::{View, board_id};
use crate::board::{Cell, Size};
use crate::draw::{Geometry, Painter, Scene, Selection};
use crate::text::counted;
use crate::variant::RuleId;

const HEADING: f32 = 28.0;
/// Room for the numbers of the rows and columns.
const MARGIN: f32 = 22.0;
/// The height of the caption in a lecture.
const CAPTION: f32 = 62.0;

/// The room that the status line needs under the board.
const NARROWEST_WORDS: f32 = 620.0;
/// The room for the words in a timeline, however small the board.
const NARROWEST_STRIP: f32 = 240.0;
/// The room that the status line needs, and can use, when it stands beside the board.
const NARROWEST_COLUMN: f32 = 200.0;
const WIDEST_COLUMN: f32 = 360.0;

impl View<'_> {
    pub fn stage(&mut self, ui: &mut Ui) {
        let room = ui.max_rect();
        let beside = self.beside_inspector(room);
        let status = self.model.status();
        match (self.model.tab, self.model.layout.lecture) {
            (Tab::Compare, true) => self.race(ui, room, &status),
            (Tab::Compare, false) => {
                let (heading, rest) = room.split_top_bottom_at_y(room.top() + HEADING);
                self.heading(ui, heading);
                self.race(ui, rest, &status);
            }
            (_, true) => self.lecture_board(ui, room, &status),
            (_, false) if self.wants_words_beside(beside) => self.large_board(ui, beside, &status),
            (_, false) => self.one_board(ui, room, &status),
        }
    }

    fn lecture_board(&mut self, ui: &mut Ui, room: Rect, status: &Message) {
        let middle = Rect::from_min_max(
            room.min + vec2(MARGIN, MARGIN - 6.0),
            room.max - vec2(MARGIN, CAPTION),
        );
        let geometry = self.fit(ui, middle);
        self.board(ui, geometry, status);
        // The start arrow may stand under the board.
        let caption = room.with_min_y(egui_rect(geometry.bounds()).bottom() + 16.0);
        self.status(ui, caption.with_max_y(room.bottom() + 8.0), status);
    }

    /// Above 9x9, the notes need all the height that there is.
    fn wants_words_beside(&self, room: Rect) -> bool {
        self.model.size() > Size::CLASSIC && room.width() - room.height() >= NARROWEST_COLUMN
    }

    fn large_board(&mut self, ui: &mut Ui, room: Rect, status: &Message) {
        let side = room.height() - HEADING - MARGIN;
        let width = (room.width() - side - MARGIN).min(WIDEST_COLUMN);
        let left = room.center().x - (side + width - MARGIN) / 2.0;
        let square = Rect::from_min_size(pos2(left, room.bottom() - side), vec2(side, side));
        let geometry = self.fit(ui, square);
        let board = egui_rect(geometry.bounds());
        self.heading(
            ui,
            board
                .with_min_y(room.top())
                .with_max_y(room.top() + HEADING),
        );
        self.board(ui, geometry, status);

        let column = board
            .with_min_x(board.right() + 16.0)
            .with_max_x(square.right() + width);
        let (words, timeline) = column.split_top_bottom_at_y(column.bottom() - TIMELINE);
        self.status(ui, words, status);
        if self.has_strip() {
            self.strip(ui, timeline);
        }
    }

    /// What is left of the stage once the inspector has come.
    fn beside_inspector(&self, room: Rect) -> Rect {
        room.with_max_x(room.right() - self.model.widths().kept_for_inspector)
    }

    /// The part of the stage in which the board keeps its size and place when the inspector comes, if there is one.
    /// It is as near the middle as that allows.
    fn steady(&self, room: Rect, fit: impl Fn(Rect) -> Geometry) -> Rect {
        let widths = self.model.widths();
        let beside = self.beside_inspector(room);
        if fit(beside).unit < fit(room).unit {
            return room;
        }
        let middle = room.center().x + widths.panel.and(widths.inspector).unwrap_or(0.0) / 2.0;
        let least = (fit(room).bounds().width() as f32 + 2.0 * MARGIN + 1.0).max(NARROWEST_WORDS);
        let width = (2.0 * (beside.right() - middle))
            .max(least)
            .min(beside.width());
        beside.with_min_x(beside.right() - width)
    }

    fn fit(&self, ui: &Ui, room: Rect) -> Geometry {
        let margin = if self.model.draws_in_margin() {
            1.0
        } else {
            0.0
        };
        Geometry::fit_with_margin(
            draw_rect(room),
            ui.pixels_per_point().into(),
            self.model.game().variant(),
            margin,
        )
    }

    /// Whether a search's timeline, or the steps of a draft's solution, go with the board.
    fn has_strip(&self) -> bool {
        match self.model.tab {
            Tab::Solve => true,
            Tab::Design => self.model.puzzle.analysis.is_unique(),
            Tab::Play | Tab::Compare => false,
        }
    }

    fn strip(&mut self, ui: &Ui, rect: Rect) {
        match self.model.tab {
            Tab::Design => self.difficulty_strip(ui, rect),
            _ => self.timeline(ui, rect),
        }
    }

    fn one_board(&mut self, ui: &mut Ui, room: Rect, status: &Message) {
        // The room below is the same in every tab, and for any text, so the board keeps its size.
        let below = if room.height() < 640.0 { 112.0 } else { 128.0 };
        let fit = |room: Rect| {
            let corner = room.min + vec2(MARGIN, HEADING + MARGIN);
            self.fit(
                ui,
                Rect::from_min_max(corner, room.max - vec2(MARGIN, below)),
            )
        };
        let room = self.steady(room, fit);
        let geometry = fit(room);
        let board = egui_rect(geometry.bounds());
        // A strip that is centred on the board, and as wide as it or as `least_width`.
        let strip = |least_width: f32, top: f32, bottom: f32| {
            let half = board.width().max(least_width).min(room.width()) / 2.0;
            let centre = board.center().x;
            Rect::from_min_max(pos2(centre - half, top), pos2(centre + half, bottom))
        };

        let heading_bottom = board.top() - MARGIN;
        self.heading(ui, strip(460.0, heading_bottom - HEADING, heading_bottom));
        self.board(ui, geometry, status);

        // Buttons in the status line take the timeline's place.
        let bottom = board.bottom() + below;
        if self.has_strip() && status.offers.is_empty() {
            self.status(
                ui,
                strip(720.0, board.bottom() + 10.0, bottom - TIMELINE),
                status,
            );
            self.strip(ui, strip(NARROWEST_STRIP, bottom - TIMELINE + 2.0, bottom));
        } else {
            self.status(ui, strip(720.0, board.bottom() + 10.0, bottom), status);
        }
    }

    /// Gives this area the keyboard's focus whenever no control has it. Returns whether the area has the focus.
    pub fn keyboard_home(&self, ui: &Ui, rect: Rect, name: &str) -> bool {
        let is_uncovered = self.model.dialog.is_none()
            && !self.model.is_choosing_file()
            && !ui.ctx().any_popup_open();
        let is_tabbing = ui.input(|input| input.key_pressed(Key::Tab));
        if is_uncovered && !is_tabbing && ui.memory(|memory| memory.focused().is_none()) {
            ui.memory_mut(|memory| memory.request_focus(board_id()));
        }
        let response = ui.interact(rect, board_id(), Sense::focusable_noninteractive());
        response.widget_info(|| WidgetInfo::labeled(Role::Grid, true, name));
        // Without this, egui would take the arrows and Escape to move the focus.
        let kept_keys = EventFilter {
            horizontal_arrows: is_uncovered,
            vertical_arrows: is_uncovered,
            escape: is_uncovered,
            tab: false,
        };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(board_id(), kept_keys));
        ui.memory(|memory| memory.has_focus(board_id()))
    }

    fn board(&mut self, ui: &mut Ui, geometry: Geometry, status: &Message) {
        let selection = Selection {
            cell: self.model.puzzle.cursor.cell,
            focused: self.keyboard_home(ui, egui_rect(geometry.board()), "Board"),
        };
        let mut scene = match self.model.tab {
            Tab::Play => scenes::of_play(self.model),
            Tab::Design => draft_scene(self.model),
            Tab::Solve | Tab::Compare => scenes::of_search(self.model, 0),
        };
        scenes::add_status(&mut scene, selection, status);
        if self.model.layout.lecture || self.model.design_cursor().cell(self.model.size()).is_none()
        {
            scene.selection = None;
        }
        if let Some(why) = &self.why
            && why.is_lit
        {
            scene.show_reasons(why.subject, &why.reasons);
        }

        let pointed = self
            .pointed
            .and_then(|cell| rules_in_sight(&scene, cell).next());
        scene.pointed = pointed.or(scene.pointed);

        let sense = Sense::CLICK | Sense::DRAG;
        let responses = board_table::cells(ui, board_id(), "", geometry, &scene, sense);
        for (cell, response) in responses {
            self.cell(ui, response, geometry, cell, &scene);
        }

        let mut painter = Painter {
            canvas: &mut EguiCanvas(ui.painter()),
            geometry,
            scene: &scene,
            colours: theme::palette(ui.visuals()),
        };
        painter.board();
        painter.coordinates();
        if self.model.tab == Tab::Design {
            self.drawing_surface(ui, geometry);
        }
    }

    /// Lets a cell be clicked and pointed at.
    fn cell(&mut self, ui: &Ui, response: Response, geometry: Geometry, cell: Cell, scene: &Scene) {
        self.point_at(ui, &response, cell, geometry, scene);
        if self.pointed != Some(cell) {
            return;
        }
        let demand = |rule| scene.variant.demand(rule);
        let mut tip: Vec<String> = rules_in_sight(scene, cell).map(demand).collect();
        if let Some(heat) = &scene.heat {
            tip.push(format!("Written {}", counted(heat.writes[cell], "time")));
        }
        // With the inspector closed, the tooltip gives the reasons.
        if let Some(why) = &self.why
            && why.is_lit
            && self.model.widths().inspector.is_none()
        {
            tip.extend([why.heading.clone(), why.lines(&scene.variant)]);
        }
        if !tip.is_empty() {
            response.on_hover_text(tip.join("\n"));
        }
    }
}

/// The rules that mark a cell, and of which nothing is hidden.
fn rules_in_sight(scene: &Scene, cell: Cell) -> impl Iterator<Item = RuleId> {
    let variant = &scene.variant;
    let is_in_sight = move |&id: &RuleId| variant.is_in_sight(variant.rule(id), scene.fog);
    variant
        .marks_on(cell)
        .filter(move |id| !scene.hidden && is_in_sight(id))
}
