//! The inspector: the code, the search tree, the algorithm's workings and the reasons, for the run in Solve.

use egui::accesskit::Role;
use egui::{
    Align, Align2, Button, FontId, Layout, Rect, RichText, Sense, Shape, Stroke, StrokeKind, Ui,
    WidgetInfo, vec2,
};

use crate::app::commands::Command;
use crate::app::model::SearchSetup;
use crate::app::model::{Action, SearchSource, TreeView};
use crate::app::view::View;
use crate::app::view::parts::canvas::{EguiCanvas, draw_rect};
use crate::app::view::parts::controls::Control;
use crate::app::view::parts::theme::palette;
use crate::app::view::parts::widgets::within;
use crate::draw::{DiagramPainter, Strip};
use crate::search::{Algorithm, Step, Workings};
use crate::text::{capitalised, counted, grouped};

const CODE_LINE: f32 = 17.0;
const HEADING: f32 = 26.0;
const PADDING: f32 = 12.0;
/// The tree needs this much, and in a lower window the code makes way for it.
const LOWEST_TREE: f32 = 150.0;

impl View<'_> {
    pub fn inspector(&mut self, ui: &mut Ui) {
        let card = ui.max_rect();
        let colours = self.colours;
        ui.painter().rect(
            card,
            10,
            colours.surface,
            (1.0, colours.line),
            StrokeKind::Inside,
        );
        if self.model.is_reasoning() {
            return self.section(ui, "steps", card, Self::steps);
        }
        let source = self.model.sources().remove(0);
        let lines = |setup: SearchSetup| setup.algorithm.pseudocode_on(self.model.game().variant());
        let code = source.setup().map(lines).unwrap_or_default();

        let (above, why) = card
            .split_top_bottom_at_y(card.bottom() - super::why::height(self.model.size()) - HEADING);
        let code_height = HEADING + CODE_LINE * code.len().max(3) as f32 + 8.0;
        let snapshot = self.model.playback().map(|playback| playback.snapshot());
        let workings = snapshot.and_then(|snapshot| snapshot.workings.as_ref());
        let strip = workings.and_then(|it| Some((it, Strip::of(it, self.model.game().variant())?)));
        let strip_height = (strip.as_ref()).map_or(0.0, |(_, it)| HEADING + it.height as f32 + 6.0);
        let tree_view = self.model.puzzle.runs.shown_tree_view();
        let lowest_tree = tree_view.map_or(0.0, |_| LOWEST_TREE);
        let mut tree = above;
        if above.height() - code_height - strip_height >= lowest_tree {
            tree.min.y += code_height;
            self.section(
                ui,
                "code",
                above.with_max_y(tree.top()),
                |view, ui| match source {
                    SearchSource::Algorithm(setup) | SearchSource::ShortProof(setup, _) => {
                        view.code(ui, setup.algorithm)
                    }
                    SearchSource::Trace(_) => view.trace_facts(ui),
                },
            );
            ui.painter()
                .hline(card.x_range(), tree.top(), (1.0, colours.line));
        }
        let under_tree = tree_view.map_or(tree.top(), |_| tree.bottom() - strip_height);
        let (tree, below) = tree.split_top_bottom_at_y(under_tree);
        if let Some(shown) = tree_view {
            self.section(ui, "tree", tree, |view, ui| {
                view.search(ui, shown, workings)
            });
        }
        if let Some((workings, strip)) = strip {
            if below.top() > card.top() {
                ui.painter()
                    .hline(card.x_range(), below.top(), (1.0, colours.line));
            }
            self.section(ui, "workings", below, |view, ui| {
                view.workings(ui, workings, strip)
            });
        }
        ui.painter()
            .hline(card.x_range(), why.top(), (1.0, colours.line));
        self.section(ui, "why", why, Self::why);
    }

    fn section(
        &mut self,
        ui: &mut Ui,
        name: &str,
        rect: Rect,
        contents: impl FnOnce(&mut Self, &mut Ui),
    ) {
        within(
            ui,
            name,
            rect.shrink2(vec2(PADDING, 2.0)),
            Layout::top_down(Align::Min),
            |ui| {
                ui.set_clip_rect(rect.shrink(1.0));
                ui.spacing_mut().item_spacing.y = 2.0;
                ui.spacing_mut().button_padding = vec2(7.0, 2.0);
                contents(self, ui);
            },
        );
    }

    /// A section's title, with controls at its right.
    pub fn section_heading(
        &mut self,
        ui: &mut Ui,
        title: &str,
        controls: impl FnOnce(&mut Self, &mut Ui),
    ) {
        let size = vec2(ui.available_width(), HEADING - 2.0);
        ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_height(size.y);
            self.caption(ui, title);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                controls(self, ui)
            });
        });
    }

    fn code(&mut self, ui: &mut Ui, algorithm: Algorithm) {
        // A lecture has no side panel to name the algorithm.
        let title = if self.model.layout.lecture {
            algorithm.title()
        } else {
            "Code"
        };
        self.section_heading(ui, title, |_, _| {});
        let lines = algorithm.pseudocode_on(self.model.game().variant());
        let colours = self.colours;
        let playback = self
            .model
            .playback()
            .filter(|it| !it.is_too_fast(self.model.settings.speed));
        let snapshot = playback.map(|playback| playback.snapshot());
        let current = snapshot.and_then(|snapshot| snapshot.code_line);
        let is_take_back = snapshot.is_some_and(|it| matches!(it.step, Some(Step::TookBack(_))));
        let take_back = algorithm.take_back_line().filter(|_| is_take_back);
        let is_retreat = snapshot.is_some_and(|snapshot| {
            !snapshot.dead_ends.is_empty()
                || matches!(snapshot.step, Some(Step::TookBack(_) | Step::Exhausted))
        });
        let (ink, ground) = if is_retreat {
            (colours.bad, colours.bad_ground)
        } else {
            (colours.good, colours.good_ground)
        };

        // A monospaced letter is about 0.6 as wide as it is high.
        let longest = lines
            .iter()
            .map(|line| line.chars().count())
            .max()
            .unwrap_or(1);
        let size = ((ui.available_width() - 12.0) / longest as f32 / 0.605).min(13.0);
        let font = FontId::monospace((size * 2.0).floor() / 2.0);
        ui.spacing_mut().item_spacing.y = 0.0;
        for (index, line) in lines.iter().enumerate() {
            let (rect, response) =
                ui.allocate_exact_size(vec2(ui.available_width(), CODE_LINE), Sense::hover());
            let is_current = [current, take_back].contains(&Some(index));
            let painter = ui.painter();
            if is_current {
                painter.rect_filled(rect.expand2(vec2(5.0, 0.0)), 4, ground);
                let pointer = [vec2(-1.0, -4.0), vec2(5.0, 0.0), vec2(-1.0, 4.0)]
                    .map(|offset| rect.left_center() + offset);
                painter.add(Shape::convex_polygon(pointer.to_vec(), ink, Stroke::NONE));
            }
            let colour = if is_current { ink } else { colours.ink };
            painter.text(
                rect.left_center() + vec2(10.0, 0.0),
                Align2::LEFT_CENTER,
                line,
                font.clone(),
                colour,
            );
            response.widget_info(|| {
                let state = if is_current { "Current line: " } else { "" };
                WidgetInfo::labeled(Role::Label, true, format!("{state}{}", line.trim()))
            });
        }
    }

    /// A trace has no code to show, so its place goes to how it compares with our searches.
    fn trace_facts(&mut self, ui: &mut Ui) {
        let Some(open) = self.model.trace() else {
            return;
        };
        self.section_heading(ui, "Your solver", |_, _| {});
        let steps = counted(open.trace.steps(), "step");
        ui.add(
            egui::Label::new(RichText::new(format!("{steps} in {}", open.name)).size(13.0))
                .truncate(),
        );
        ui.add_space(4.0);
        self.remark(ui, &open.trace.likeness());
        if let Some(departure) = open.trace.departure() {
            let (title, step) = (departure.algorithm.title(), grouped(departure.step));
            let label = format!("It departs from {title} at step {step}");
            self.inspector_button(ui, Control::new(label, Action::Seek(departure.step)));
        }
    }

    fn search(&mut self, ui: &mut Ui, shown: TreeView, workings: Option<&Workings>) {
        self.tree_heading(ui, shown);
        let Some(playback) = self.model.playback() else {
            return self.tree(ui);
        };
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            for &view in TreeView::all_of(playback.snapshot()) {
                let label = match view {
                    TreeView::Path => "This path",
                    TreeView::Whole => "Whole tree",
                    TreeView::Implications => "Implications",
                };
                self.control(
                    ui,
                    Control::new(label, Action::ShowTree(view)),
                    |ui, label| ui.selectable_label(view == shown, RichText::new(label).size(12.0)),
                );
            }
        });
        ui.add_space(2.0);
        match (shown, workings) {
            (TreeView::Whole, _) => self.whole_tree(ui, playback),
            (TreeView::Implications, Some(Workings::Implications(graph))) => {
                self.implications(ui, graph);
            }
            _ => {
                self.waste(ui);
                self.tree(ui);
            }
        }
    }

    fn workings(&mut self, ui: &mut Ui, workings: &Workings, strip: Strip) {
        self.section_heading(ui, &strip.heading, |view, ui| {
            if view.model.puzzle.runs.shown_tree_view().is_none() {
                view.close_inspector(ui);
            }
        });
        let size = vec2(ui.available_width(), strip.height as f32);
        let (room, response) = ui.allocate_exact_size(size, Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &strip.words));
        response.on_hover_text(strip.words);
        let mut painter = DiagramPainter {
            canvas: &mut EguiCanvas(ui.painter()),
            colours: palette(ui.visuals()),
        };
        painter.strip(draw_rect(room), workings, self.model.game().variant());
    }

    /// It is needed only where the inspector has taken the side panel's place.
    fn close_inspector(&mut self, ui: &mut Ui) {
        if self.model.widths().panel.is_none() && !self.model.layout.lecture {
            let close = Control::of(Command::ToggleInspector, self.model);
            self.inspector_button(ui, close.labelled("Close"));
        }
    }

    fn tree_heading(&mut self, ui: &mut Ui, shown: TreeView) {
        let name = match shown {
            TreeView::Implications => "Implication graph",
            TreeView::Path | TreeView::Whole => "Search tree",
        };
        let step = self
            .model
            .playback()
            .map(|playback| playback.run.batch().position);
        let title = match step {
            // A lecture has no timeline to show the step's number.
            Some(step) if self.model.layout.lecture => {
                format!("{name} at step {}", grouped(step))
            }
            _ => name.into(),
        };
        self.section_heading(ui, &title, |view, ui| {
            view.close_inspector(ui);
            if step.is_none() || shown != TreeView::Path {
                return;
            }
            let is_on = view.model.puzzle.runs.shows_waste;
            view.control(
                ui,
                Control::of(Command::WhySlow, view.model),
                |ui, label| ui.add(Button::new(RichText::new(label).size(12.0)).selected(is_on)),
            );
        });
    }

    /// Why it is slow: all the work under the first wrong digit is bound to be undone.
    fn waste(&mut self, ui: &mut Ui) {
        let Some(playback) = self.model.playback() else {
            return;
        };
        if !self.model.puzzle.runs.shows_waste {
            return;
        }
        // It always takes the same room, so that the tree under it stays put.
        ui.allocate_ui(vec2(ui.available_width(), 60.0), |ui| {
            ui.set_min_height(60.0);
            let Some((wrong, placed_at)) = self.model.first_wrong_digit() else {
                let words = if self.model.puzzle.analysis.is_unsolvable() {
                    "The clues have no solution, so no one digit is to blame."
                } else {
                    "No digit on the board is wrong, so no step is being wasted now."
                };
                ui.label(RichText::new(words).size(13.0));
                return;
            };
            let wasted = counted(playback.snapshot().counters.steps - placed_at, "step");
            let solution = self.model.puzzle.analysis.solution();
            let cause = match solution.and_then(|solution| solution.get(wrong.cell)) {
                Some(right) => format!("the solution has {right}"),
                None => "no solution has it".into(),
            };
            let words = format!(
                "the {} in {} is wrong: {cause}. All under it is wasted: {wasted} so far.",
                wrong.digit,
                wrong.cell.name()
            );
            ui.label(
                RichText::new(capitalised(words))
                    .size(13.0)
                    .color(self.colours.warning),
            );
            self.inspector_button(ui, Control::of(Command::SkipWaste, self.model));
        });
    }

    pub fn inspector_button(&mut self, ui: &mut Ui, control: Control) {
        self.control(ui, control, |ui, label| {
            ui.button(RichText::new(label).size(12.0))
        });
    }
}
