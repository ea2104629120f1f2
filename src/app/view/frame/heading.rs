//! The line above the board: the title, and beside it the rules, the verdict and the level.

use egui::{Align, Label, Layout, Link, Rect, RichText, Ui};

use crate::app::commands::Command;
use crate::app::model::Tab;
use crate::app::view::View;
use crate::app::view::parts::controls::Control;
use crate::app::view::parts::theme::{bold, regular};
use crate::app::view::parts::widgets::within;
use crate::solver::Verdict;
use crate::text::counted;
use crate::variant::Variant;

/// Below this width, the line has room for only the main facts.
const NARROW: f32 = 420.0;

impl View<'_> {
    pub fn heading(&mut self, ui: &mut Ui, rect: Rect) {
        let model = self.model;
        let (analysis, variant) = (&model.puzzle.analysis, model.game().variant());
        let is_wide = rect.width() > NARROW;
        let has_rules = variant != Variant::classic();
        let mut facts = Vec::new();
        if is_wide && variant.is_classic() {
            facts.push(counted(analysis.clues.filled().len() as u64, "clue"));
        }
        facts.extend(analysis.verdict().map(|verdict| match verdict {
            _ if model.tab == Tab::Design => analysis.findings.count().to_string(),
            Verdict::Unknown => "unchecked".into(),
            known => known.to_string(),
        }));
        if let Some(grade) = analysis.grade {
            let rating = grade.rating().filter(|_| is_wide);
            let rating = rating.map(|rating| format!(", about {rating}"));
            facts.push(format!("{}{}", grade.level(), rating.unwrap_or_default()));
        }
        let colour = if analysis.is_unsolvable() {
            self.colours.bad
        } else {
            self.colours.faint_ink
        };
        let small = |text: &str| RichText::new(text).font(regular(13.0));
        within(
            ui,
            "heading",
            rect,
            Layout::right_to_left(Align::Center),
            |ui| {
                if has_rules {
                    ui.spacing_mut().item_spacing.x = 4.0;
                }
                let words = ui.label(small(&facts.join(" · ")).color(colour));
                if let Some(grade) = analysis.grade {
                    words.on_hover_text(grade.to_string());
                }
                if has_rules {
                    if !facts.is_empty() {
                        ui.label(small("·").color(colour));
                    }
                    let name = match analysis.is_unknown() {
                        true => format!("Setter's rules · {}", variant.size()),
                        false => short_name(variant, rect.width()),
                    };
                    let rules = Control::of(Command::Rules, model).labelled(&name);
                    ui.visuals_mut().hyperlink_color = self.colours.accent;
                    self.control(ui, rules, |ui, name| ui.add(Link::new(small(name))));
                    ui.add_space(6.0);
                }
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    let title = RichText::new(model.puzzle.game.name()).font(bold(18.0));
                    ui.add(Label::new(title).truncate());
                });
            },
        );
    }
}

/// The variant's name, with as many of its rules as leave room for the title in a line of this width.
fn short_name(variant: &Variant, width: f32) -> String {
    let (titles, size) = (variant.titles(), variant.size());
    let most = if width > 560.0 { 3 } else { 1 };
    match titles.len().saturating_sub(most) {
        0 => variant.to_string(),
        _ if width <= NARROW => format!("{} rules", titles.len()),
        more => format!("{} and {more} more · {size}", titles[..most].join(", ")),
    }
}
