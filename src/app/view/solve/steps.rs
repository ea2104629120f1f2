//! The inspector for the algorithm that reasons: its steps, each of which opens into its lines.

use std::ops::Range;

use egui::accesskit::Role;
use egui::text::{LayoutJob, TextWrapping};
use egui::{Color32, FontId, ProgressBar, Rect, ScrollArea, Sense, Ui, WidgetInfo, vec2};

use crate::app::commands::Command;
use crate::app::model::{Action, Progress, StepsView};
use crate::app::view::View;
use crate::app::view::parts::controls::Control;
use crate::app::view::parts::theme::{bold, medium, regular};
use crate::app::view::parts::widgets::button_size;
use crate::board::Candidate;
use crate::logic::Deduction;
use crate::logic::proof::{Row, RowKind};
use crate::text::{and, counted};

const ROW: f32 = 21.0;
const INDENT: f32 = 11.0;
/// The room for a line's number.
const GUTTER: f32 = 26.0;

/// One row of the list.
enum Item<'a> {
    /// A technique with its deductions, in All steps here.
    Group {
        index: usize,
        steps: &'a [Deduction],
    },
    Step {
        index: usize,
        step: &'a Deduction,
        is_current: bool,
    },
    Line {
        index: usize,
        row: &'a Row,
    },
}

impl<'m> View<'m> {
    pub fn steps(&mut self, ui: &mut Ui) {
        ui.add_space(8.0);
        self.step_views(ui);
        ui.add_space(4.0);
        if let Some(progress) = self.model.steps_progress() {
            return self.steps_progress(ui, progress);
        }
        let (items, current) = self.items();
        self.steps_summary(ui);

        // The list follows the current line, but otherwise stays where the user scrolls it.
        let height = ui.available_height() - 40.0;
        let id = ui.scope_id().with("followed");
        let (followed, mut offset) = ui.data(|data| data.get_temp(id)).unwrap_or((None, 0.0_f32));
        let mut area = ScrollArea::vertical()
            .max_height(height)
            .min_scrolled_height(0.0)
            .auto_shrink(false);
        if followed != current && (current.is_some() || self.model.steps().here.is_none()) {
            let top = current.unwrap_or(0) as f32 * ROW;
            offset = offset
                .max(top + 0.4 * height - height)
                .min(top - 2.0 * ROW)
                .max(0.0);
            area = area.vertical_scroll_offset(offset);
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        let shown = area.show_rows(ui, ROW, items.len(), |ui, visible: Range<usize>| {
            for place in visible {
                let (_, rect) = ui.allocate_space(vec2(ui.available_width() - 8.0, ROW));
                self.item(ui, rect, place, &items[place], current == Some(place));
            }
        });
        ui.data_mut(|data| data.insert_temp(id, (current, shown.state.clamped_offset().y)));
        ui.add_space(6.0);
        self.line_buttons(ui);
    }

    fn step_views(&mut self, ui: &mut Ui) {
        let views = [
            (StepsView::Easiest, Command::EasiestSteps),
            (StepsView::Short, Command::ShortProof),
            (StepsView::AllHere, Command::AllStepsHere),
        ];
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            ui.spacing_mut().button_padding.x = 1.0;
            let size = vec2(button_size(ui, views.len()).x, 26.0);
            for (view, command) in views {
                let is_chosen = view == self.model.steps().view();
                self.control(ui, Control::of(command, self.model), |ui, label| {
                    let text = egui::RichText::new(label).font(medium(12.0));
                    ui.add_sized(size, egui::Button::selectable(is_chosen, text))
                });
            }
        });
    }

    fn steps_progress(&mut self, ui: &mut Ui, progress: Progress) {
        match progress {
            Progress::Quiet => {}
            Progress::Percent(percent) => {
                self.remark(ui, "Working out the steps…");
                ui.add(ProgressBar::new(f32::from(percent) / 100.0).desired_height(8.0));
                ui.add_space(4.0);
                self.small_button(ui, Control::new("Cancel", Action::CancelSteps));
            }
            Progress::GivenUp => {
                self.remark(ui, "Cancelled. Choose the view again to start afresh.");
            }
        }
    }

    fn steps_summary(&self, ui: &mut Ui) {
        // The lines that opened the suppositions may have scrolled away.
        if let Some(row) = self
            .model
            .puzzle
            .proof
            .row()
            .filter(|row| !row.supposed.is_empty())
        {
            let claim = |&(it, holds): &(Candidate, bool)| {
                format!(
                    "{} {} {}",
                    it.cell.name(),
                    if holds { '=' } else { '≠' },
                    it.digit
                )
            };
            let words = format!("Supposing {}", and(row.supposed.iter().map(claim)));
            let text = egui::RichText::new(words)
                .size(12.0)
                .color(self.colours.accent);
            ui.add(egui::Label::new(text).truncate());
            return;
        }
        let words = match (&self.model.steps().here, self.model.path().found()) {
            (Some(here), _) => match here
                .groups
                .found()
                .map_or(0, |groups| groups.iter().map(Vec::len).sum())
            {
                0 => "No technique applies here, short of a proof by cases.".into(),
                count => format!(
                    "{} here. Click one to see it.",
                    counted(count as u64, "deduction")
                ),
            },
            (None, _) if self.model.steps().view() == StepsView::AllHere => {
                "Pause to list every deduction.".into()
            }
            (None, Some(path)) => {
                let lines: usize = path.iter().map(Deduction::length).sum();
                let steps = counted(path.len() as u64, "step");
                format!(
                    "{steps}, with {} besides the singles.",
                    counted(lines as u64, "line")
                )
            }
            (None, None) => String::new(),
        };
        self.remark(ui, &words);
    }

    /// The rows of the list, and which of them is on the board.
    fn items(&self) -> (Vec<Item<'m>>, Option<usize>) {
        let model = self.model;
        let mut items = Vec::new();
        let mut current = None;
        let mut add_steps =
            |items: &mut Vec<Item<'m>>, steps: &'m [Deduction], shown: Option<usize>| {
                for (index, step) in steps.iter().enumerate() {
                    let is_current = shown == Some(index);
                    items.push(Item::Step {
                        index,
                        step,
                        is_current,
                    });
                    if is_current {
                        current = Some(
                            items.len() - 1 + model.puzzle.proof.line().map_or(0, |line| line + 1),
                        );
                        items.extend(
                            model
                                .puzzle
                                .proof
                                .rows()
                                .iter()
                                .enumerate()
                                .map(|(index, row)| Item::Line { index, row }),
                        );
                    }
                }
            };
        if let Some(here) = &model.steps().here {
            for (index, steps) in here.groups.found().into_iter().flatten().enumerate() {
                items.push(Item::Group { index, steps });
                if here.open_group == Some(index) {
                    add_steps(&mut items, steps, here.picked_index());
                }
            }
        } else if model.steps().view() != StepsView::AllHere
            && let Some(path) = model.path().found()
        {
            let taken = model
                .playback()
                .map_or(0, |playback| playback.run.batch().position);
            add_steps(&mut items, path, (taken as usize).checked_sub(1));
        }
        (items, current)
    }

    fn item(&mut self, ui: &Ui, rect: Rect, place: usize, item: &Item, is_shown: bool) {
        let colours = self.colours;
        let is_in_group = self.model.steps().here.is_some();
        let (left, right, action) = match *item {
            Item::Group { index, steps } => (
                steps[0].technique.to_string(),
                steps.len().to_string(),
                Action::OpenGroup(index),
            ),
            Item::Step { index, step, .. } if is_in_group => (
                step.summary(),
                lines(step).unwrap_or_default(),
                Action::PickStep(index),
            ),
            Item::Step { index, step, .. } => {
                let technique = match lines(step) {
                    Some(lines) => format!("{} · {lines}", step.technique),
                    None => step.technique.to_string(),
                };
                (
                    format!("{}. {}", index + 1, step.summary()),
                    technique,
                    Action::Seek(index as u64 + 1),
                )
            }
            Item::Line { index, row } => (
                row.words.clone(),
                row.reason.clone(),
                Action::GoToLine(index),
            ),
        };
        let response = ui.interact(rect, ui.scope_id().with(place), Sense::click());
        let whole = if right.is_empty() {
            left.clone()
        } else {
            format!("{left}: {right}")
        };
        response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_shown, &whole));
        if response.clicked() {
            self.act(action);
        }
        if response.gained_focus() {
            ui.scroll_to_rect(rect.expand(ROW), None);
        }
        if is_shown || response.hovered() {
            let ground = if is_shown {
                colours.accent_ground
            } else {
                colours.accent_wash
            };
            ui.painter().rect_filled(rect, 4, ground);
        }

        let (indent, font, ink) = match *item {
            Item::Group { .. } => (0.0, medium(13.0), colours.ink),
            Item::Step { is_current, .. } => {
                let font = if is_current { bold } else { regular };
                (
                    if is_in_group { INDENT } else { 0.0 },
                    font(13.0),
                    colours.ink,
                )
            }
            Item::Line { row, .. } => self.line_margin(ui, rect, row),
        };
        let room = rect.shrink2(vec2(4.0, 0.0));
        let room = room.with_min_x(room.left() + indent);
        // The words are laid out first, and the reason gets the width that is left. A step keeps room for its technique.
        let share = if matches!(item, Item::Step { .. }) && !is_in_group {
            0.62
        } else {
            1.0
        };
        let left = one_line(ui, left, font, ink, share * room.width());
        let right = one_line(
            ui,
            right,
            regular(11.0),
            colours.faint_ink,
            room.width() - left.size().x - 8.0,
        );
        if left.elided || right.elided {
            response.on_hover_text(whole);
        }
        ui.painter().galley(
            room.right_center() - vec2(right.size().x, right.size().y / 2.0),
            right,
            ink,
        );
        ui.painter().galley(
            room.left_center() - vec2(0.0, left.size().y / 2.0),
            left,
            ink,
        );
    }

    /// Draws a line's number, and a rule for each supposition that it is under. Returns how its
    /// words are set.
    fn line_margin(&self, ui: &Ui, rect: Rect, row: &Row) -> (f32, FontId, Color32) {
        let colours = &self.colours;
        if let Some(number) = row.number {
            let place = rect.left_center() + vec2(GUTTER - 3.0, 0.0);
            ui.painter().text(
                place,
                egui::Align2::RIGHT_CENTER,
                number,
                regular(10.0),
                colours.faint_ink,
            );
        }
        for level in 0..row.depth {
            let x = rect.left() + GUTTER + 7.0 + INDENT * level as f32;
            ui.painter().vline(
                x,
                rect.y_range(),
                (1.0, colours.accent.gamma_multiply(0.45)),
            );
        }
        let indent = GUTTER + INDENT * row.depth as f32;
        match row.kind {
            RowKind::Single | RowKind::Pattern => (indent, regular(12.0), colours.ink),
            RowKind::DeadEnd => (indent, medium(12.0), colours.bad),
            RowKind::Suppose | RowKind::Cases | RowKind::Case | RowKind::Conclusion => {
                (indent, medium(12.0), colours.accent)
            }
        }
    }

    fn line_buttons(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            ui.spacing_mut().button_padding.x = 1.0;
            let size = vec2(button_size(ui, 3).x, 26.0);
            for command in [
                Command::PreviousLine,
                Command::NextLine,
                Command::WholeChain,
            ] {
                let is_on = command == Command::WholeChain && self.model.puzzle.proof.whole_chain;
                self.control(ui, Control::of(command, self.model), |ui, label| {
                    let text = egui::RichText::new(label).font(medium(12.0));
                    ui.add_sized(size, egui::Button::new(text).selected(is_on))
                });
            }
        });
    }
}

fn lines(step: &Deduction) -> Option<String> {
    Some(counted(step.proof()?.length() as u64, "line"))
}

fn one_line(
    ui: &Ui,
    text: String,
    font: FontId,
    colour: Color32,
    width: f32,
) -> std::sync::Arc<egui::Galley> {
    let mut job = LayoutJob::simple_singleline(text, font, colour);
    job.wrap = TextWrapping::truncate_at_width(width.max(0.0));
    ui.painter().layout_job(job)
}
