//! The inspector: the code, the search tree and the reasons, for the run in Solve.

use egui::accesskit::Role;
use egui::{
    Align, Align2, Button, FontId, Layout, Rect, RichText, Sense, Shape, Stroke, StrokeKind, Ui,
    WidgetInfo, vec2,
};

use crate::app::commands::Command;
use crate::app::model::SearchSetup;
use crate::app::model::{Action, SearchSource};
use crate::app::view::View;
use crate::app::view::parts::controls::Control;
use crate::app::view::parts::widgets::within;
use crate::search::{Algorithm, Step};
use crate::text::{capitalised, counted, grouped};

const CODE_LINE: f32 = 17.0;
const HEADING: f32 = 26.0;
const PADDING: f32 = 12.0;
/// The tree needs this much, and in a lower window the code makes way for it.
const LOWEST_TREE: f32 = 130.0;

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
        let mut tree = above;
        if above.height() - code_height >= LOWEST_TREE {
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
        self.section(ui, "tree", tree, |view, ui| {
            view.tree_heading(ui);
            view.waste(ui);
            view.tree(ui);
        });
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

    fn tree_heading(&mut self, ui: &mut Ui) {
        let step = self
            .model
            .playback()
            .map(|playback| playback.run.batch().position);
        let title = match step {
            // A lecture has no timeline to show the step's number.
            Some(step) if self.model.layout.lecture => {
                format!("Search tree at step {}", grouped(step))
            }
            _ => "Search tree".into(),
        };
        self.section_heading(ui, &title, |view, ui| {
            if view.model.widths().panel.is_none() && !view.model.layout.lecture {
                let close = Control::of(Command::ToggleInspector, view.model);
                view.inspector_button(ui, close.labelled("Close"));
            }
            if step.is_none() {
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

    fn inspector_button(&mut self, ui: &mut Ui, control: Control) {
        self.control(ui, control, |ui, label| {
            ui.button(RichText::new(label).size(12.0))
        });
    }
}
