//! The reasons: what stands in the way of each digit, in a dead end or in any cell.

use egui::accesskit::Role;
use egui::{Align2, Rect, Sense, Ui, WidgetInfo, vec2};

use crate::app::model::{Model, Tab};
use crate::app::view::View;
use crate::app::view::parts::theme::{bold, regular};
use crate::board::{Cell, Size};
use crate::search::{
    DeadEnd, DeadEndKind, QueuedArc, Reason, Snapshot, Status, Step, Subject, Workings,
};
use crate::text::{capitalised, compact, counted};
use crate::variant::Variant;

const CHIP: f32 = 24.0;
const GAP: f32 = 4.0;
const CHIPS_IN_A_ROW: usize = 3;

/// The height of a chip for each digit, with the margin below them.
pub fn height(size: Size) -> f32 {
    size.get().div_ceil(CHIPS_IN_A_ROW) as f32 * (CHIP + GAP) + 8.0
}

/// A reason for each option, and the question that they answer.
#[derive(Clone)]
pub struct Why {
    pub heading: String,
    pub subject: Subject,
    pub reasons: Vec<Reason>,
    /// Whether the board lights the digits that block.
    pub is_lit: bool,
}

impl Why {
    /// The reasons of the cell pointed at, or just selected. Failing those they are the last step's.
    pub fn of(model: &Model, pointed: Option<Cell>) -> Option<Self> {
        // A line of a proof lights its own reasons.
        if model.tab != Tab::Solve || !model.may_search() || model.puzzle.proof.line().is_some() {
            return None;
        }
        let Some(playback) = model.playback() else {
            let cell = pointed.unwrap_or(model.puzzle.cursor.cell);
            let reasons = Reason::of_grid(model.clues(), cell);
            return Some(Self::of_cell(model, cell, reasons));
        };
        if playback.is_too_fast(model.settings.speed) {
            return None;
        }
        let snapshot = playback.snapshot();
        let asked = pointed
            .or(model.puzzle.runs.inspected)
            .filter(|&cell| !playback.run.is_playing() && model.clues().get(cell).is_none());
        // Blockers that came and went many times a second would only flicker.
        let is_calm =
            !playback.run.is_playing() || model.settings.speed.steps_per_second() <= Some(2.0);
        if let Some(dead_end) = &snapshot.dead_end
            && asked.is_none_or(|cell| dead_end.row.subject == Subject::Cell(cell))
        {
            return Some(Self {
                is_lit: is_calm,
                ..Self::of_dead_end(dead_end, model.game().variant())
            });
        }
        let cell = match (asked, snapshot.step) {
            (Some(cell), _) => cell,
            (None, Some(Step::Placed(last) | Step::TookBack(last))) => last.cell,
            (None, _) => cell_of_step(snapshot).unwrap_or(model.puzzle.cursor.cell),
        };
        Some(Self {
            is_lit: asked.is_some(),
            ..Self::of_cell(model, cell, snapshot.reasons(cell))
        })
    }

    fn of_cell(model: &Model, cell: Cell, reasons: Vec<Reason>) -> Self {
        let name = cell.name();
        let (heading, reasons) = match model.clues().get(cell) {
            Some(_) => (
                format!("{name} is a clue. Point at an empty cell."),
                Vec::new(),
            ),
            // The tree has the options of the time when the cell was written, which may differ.
            None if model.playback().is_some() => (format!("What fits in {name} now"), reasons),
            None => (format!("What fits in {name}"), reasons),
        };
        Self {
            heading,
            subject: Subject::Cell(cell),
            reasons,
            is_lit: false,
        }
    }

    fn of_dead_end(dead_end: &DeadEnd, variant: &Variant) -> Self {
        let subject = dead_end.row.subject;
        let heading = match (dead_end.kind, subject) {
            (DeadEndKind::NothingFits, Subject::Cell(cell)) => {
                format!("Why nothing fits in {}", cell.name())
            }
            (DeadEndKind::NothingFits, Subject::House(house, digit)) => {
                format!("Why {digit} has no place in {house}")
            }
            (DeadEndKind::AllTried, Subject::Cell(cell)) => {
                format!("All that fits in {} was tried", cell.name())
            }
            (DeadEndKind::AllTried, Subject::House(house, digit)) => {
                format!("Each place for {digit} in {house} was tried")
            }
            (_, Subject::Rule(_)) => {
                capitalised(format_args!("{} cannot be met", subject.name(variant)))
            }
        };
        Self {
            heading,
            subject,
            reasons: dead_end.reasons.clone(),
            is_lit: true,
        }
    }

    /// The reasons in words, one a line.
    pub fn lines(&self, variant: &Variant) -> String {
        let line = |reason: &Reason| capitalised(reason.phrase(variant));
        let lines: Vec<String> = self.reasons.iter().map(line).collect();
        lines.join("\n")
    }
}

/// The cell that a step is about, if it writes no digit and takes none back.
fn cell_of_step(snapshot: &Snapshot) -> Option<Cell> {
    let struck = match (&snapshot.workings, &snapshot.deduction) {
        (Some(Workings::Arcs(arcs)), _) if let Some(QueuedArc::Peers(cell, _)) = arcs.revised => {
            return Some(cell);
        }
        (Some(Workings::Repair(Some(repair))), _) => return Some(repair.chosen.cell),
        (_, Some(deduction)) => &deduction.eliminations,
        _ => &snapshot.struck,
    };
    let is_open = |&cell: &Cell| snapshot.clues().get(cell).is_none();
    let in_area = || snapshot.area.iter().find(is_open);
    struck.first().map(|it| it.cell).or_else(in_area)
}

impl View<'_> {
    pub fn why(&mut self, ui: &mut Ui) {
        let Some(why) = self.why.clone() else {
            self.section_heading(ui, "Why", |_, _| {});
            self.remark(ui, "Pause to see each digit's reason.");
            return;
        };
        self.section_heading(ui, &why.heading, |_, _| {});
        let room = ui.available_rect_before_wrap();
        let size = vec2((room.width() - 2.0 * GAP) / 3.0, CHIP);
        for (index, reason) in why.reasons.iter().enumerate() {
            let place = vec2(
                (index % CHIPS_IN_A_ROW) as f32,
                (index / CHIPS_IN_A_ROW) as f32,
            );
            let chip = Rect::from_min_size(room.min + place * (size + vec2(GAP, GAP)), size);
            self.chip(ui, chip, why.subject, reason);
        }
    }

    fn chip(&self, ui: &Ui, rect: Rect, subject: Subject, reason: &Reason) {
        let colours = &self.colours;
        let variant = self.model.game().variant();
        let (option, relation) = match subject {
            Subject::Cell(_) => (reason.candidate.digit.to_string(), "is in"),
            Subject::House(..) | Subject::Rule(_) => (reason.candidate.cell.name(), "sees"),
        };
        let (margin, size) = if option.len() > 1 || variant.size() > Size::CLASSIC {
            (4.0, 12.0)
        } else {
            (8.0, 14.0)
        };
        let width = |text: &str, font| {
            ui.painter()
                .layout_no_wrap(text.into(), font, colours.ink)
                .size()
                .x
        };
        let room = rect.width() - 2.0 * margin - width(&option, bold(size));
        let (words, ink, ground) = match reason.status {
            Status::Blocked { by } => (
                format!("{relation} {}", by.name()),
                colours.ink,
                colours.warning_ground,
            ),
            Status::Needed { by } => (
                format!("{} needs it", by.name()),
                colours.ink,
                colours.warning_ground,
            ),
            Status::Forbidden { clause } => (
                format!("clause {clause}"),
                colours.ink,
                colours.warning_ground,
            ),
            Status::Failed { steps, .. } => {
                let wordings = [
                    format!("failed in {}", counted(steps, "step")),
                    format!("failed, {} steps", compact(steps)),
                ];
                let fitting = wordings
                    .into_iter()
                    .find(|words| width(words, regular(size - 1.0)) < room);
                (
                    fitting.unwrap_or("failed".into()),
                    colours.bad,
                    colours.bad_ground,
                )
            }
            Status::Breaks { rule, .. } | Status::Pruned { rule } => {
                let name = variant.rule(rule).name(variant.size());
                let short = name.trim_start_matches("the ").trim_end_matches(" rule");
                (short.into(), colours.ink, colours.warning_ground)
            }
            Status::Written => ("is here".into(), colours.good, colours.good_ground),
            Status::Fits => ("fits".into(), colours.accent, colours.accent_wash),
            Status::CellFilled => ("is filled".into(), colours.faint_ink, colours.tint),
            Status::RuledOut => ("ruled out".into(), colours.faint_ink, colours.tint),
        };
        // Cut short, "r12c16" would name another cell.
        let smaller = (9..size as u8).rev().map(|size| regular(size.into()));
        let mut fitting = smaller.filter(|font| width(&words, font.clone()) <= room);
        let font = fitting.next().unwrap_or(regular(8.0));
        let painter = ui.painter().with_clip_rect(rect);
        painter.rect_filled(rect, 5, ground);
        let option = painter.text(
            rect.left_center() + vec2(margin, 0.0),
            Align2::LEFT_CENTER,
            option,
            bold(size),
            ink,
        );
        painter.text(
            option.right_center() + vec2(margin - 1.0, 0.0),
            Align2::LEFT_CENTER,
            words,
            font,
            ink,
        );

        let response = ui.interact(rect, ui.scope_id().with(reason.candidate), Sense::hover());
        response.widget_info(|| {
            WidgetInfo::labeled(Role::Label, true, capitalised(reason.phrase(variant)))
        });
        response.on_hover_ui(|ui| {
            ui.label(capitalised(reason.phrase(variant)));
        });
    }
}
