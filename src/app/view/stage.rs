//! The middle of the window: the heading, the board, the status line and the timeline.

use egui::accesskit::Role;
use egui::{Align, EventFilter, Label, Layout, Rect, RichText, Sense, Ui, WidgetInfo, pos2, vec2};

use super::board::Board;
use super::geometry::Geometry;
use super::scene::Scene;
use super::theme::{bold, regular};
use super::widgets::within;
use super::{View, board_id};
use crate::app::model::{Action, Edit, Tab};
use crate::board::Cell;
use crate::logic::Technique;
use crate::text::counted;

const HEADING: f32 = 28.0;
/// Room for the numbers of the rows and columns.
const MARGIN: f32 = 22.0;
const TIMELINE: f32 = 58.0;

impl View<'_> {
    pub fn stage(&mut self, ui: &mut Ui) {
        let (room, status) = (ui.max_rect(), self.model.status());
        if self.model.tab == Tab::Compare {
            let (heading, rest) = room.split_top_bottom_at_y(room.top() + HEADING);
            self.heading(ui, heading);
            return self.race(ui, rest, &status);
        }
        // The room below the board is the same in Solve and Play, and for any text, so the board never jumps.
        let below = if room.height() < 640.0 { 112.0 } else { 128.0 };
        let middle = Rect::from_min_max(
            room.min + vec2(MARGIN, HEADING + MARGIN),
            room.max - vec2(MARGIN, below),
        );
        let at = Geometry::fit(middle, ui.pixels_per_point());
        let whole = at.whole();
        let centred = |width: f32, top: f32, bottom: f32| {
            let half = width.min(room.width()) / 2.0;
            Rect::from_min_max(
                pos2(whole.center().x - half, top),
                pos2(whole.center().x + half, bottom),
            )
        };
        self.heading(
            ui,
            centred(
                whole.width().max(460.0),
                whole.top() - MARGIN - HEADING,
                whole.top() - MARGIN,
            ),
        );

        let scene = match self.model.tab {
            Tab::Play => Scene::of_play(self.model),
            _ => Scene::of_search(self.model, self.model.settings.watched, 0),
        };
        self.board(ui, at, &scene.with_status(self.model.selected, &status));

        // Buttons in the status line take the timeline's place.
        let has_timeline = self.model.tab == Tab::Solve && status.offers.is_empty();
        let bottom = whole.bottom() + below;
        let words = centred(
            whole.width().max(720.0),
            whole.bottom() + 10.0,
            if has_timeline {
                bottom - TIMELINE
            } else {
                bottom
            },
        );
        self.status(ui, words, &status);
        if has_timeline {
            self.timeline(ui, centred(whole.width(), bottom - TIMELINE + 2.0, bottom));
        }
    }

    fn heading(&self, ui: &mut Ui, rect: Rect) {
        let analysis = &self.model.analysis;
        let rating = analysis.grade.map(|grade| match grade.hardest {
            Technique::Trial => " · beyond our techniques".into(),
            _ => format!(" · {}, about {}", grade.level(), grade.rating),
        });
        let clues = (rect.width() > 420.0)
            .then(|| counted(analysis.clues.filled().len() as u64, "clue") + " · ");
        let facts = format!(
            "{}{}{}",
            clues.unwrap_or_default(),
            analysis.diagnosis.verdict,
            rating.unwrap_or_default()
        );
        let colour = if analysis.diagnosis.verdict.is_solvable() {
            self.colours.faint_ink
        } else {
            self.colours.bad
        };
        within(
            ui,
            "heading",
            rect,
            Layout::right_to_left(Align::Center),
            |ui| {
                let facts = ui.label(RichText::new(facts).font(regular(13.0)).color(colour));
                if let Some(grade) = analysis.grade {
                    facts.on_hover_text(grade.to_string());
                }
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.add(
                        Label::new(RichText::new(self.model.name()).font(bold(18.0))).truncate(),
                    );
                });
            },
        );
    }

    /// Makes this area the keyboard's home: it has the focus whenever nothing else does.
    pub fn take_focus(&self, ui: &Ui, rect: Rect, name: &str) -> bool {
        let is_free = self.model.dialog.is_none() && !ui.ctx().any_popup_open();
        if is_free
            && ui.memory(|memory| memory.focused().is_none())
            && !ui.input(|input| input.key_pressed(egui::Key::Tab))
        {
            ui.memory_mut(|memory| memory.request_focus(board_id()));
        }
        let response = ui.interact(rect, board_id(), Sense::focusable_noninteractive());
        response.widget_info(|| WidgetInfo::labeled(Role::Grid, true, name));
        let filter = EventFilter {
            horizontal_arrows: is_free,
            vertical_arrows: is_free,
            escape: is_free,
            tab: false,
        };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(board_id(), filter));
        ui.memory(|memory| memory.has_focus(board_id()))
    }

    fn board(&mut self, ui: &Ui, at: Geometry, scene: &Scene) {
        let focused = self.take_focus(ui, at.whole(), "Board");
        for cell in Cell::all() {
            let response = ui.interact(at.cell(cell), board_id().with(cell.index()), Sense::CLICK);
            response.widget_info(|| {
                WidgetInfo::labeled(
                    Role::GridCell,
                    true,
                    format!("{cell}, {}", scene.describe(cell)),
                )
            });
            ui.ctx().accesskit_node_builder(response.id, |node| {
                node.set_value(scene.describe(cell));
                node.set_selected(scene.selected == Some(cell));
            });
            if response.clicked() {
                ui.memory_mut(|memory| memory.request_focus(board_id()));
                self.act(Action::Edit(Edit::Select(cell)));
            }
            if let Some(writes) = scene.writes {
                response
                    .on_hover_text(format!("Written {}", counted(writes[cell.index()], "time")));
            }
        }
        let selected = board_id().with(self.model.selected.index()).accesskit_id();
        ui.ctx()
            .accesskit_node_builder(board_id(), |node| node.set_active_descendant(selected));
        let board = Board {
            painter: ui.painter(),
            at,
            scene,
            colours: self.colours,
            focused,
        };
        board.paint();
        board.coordinates();
    }
}
