//! The manual, a page at a time.

use egui::{Align, Layout, RichText, ScrollArea, Ui, vec2};

use crate::app::model::{Action, Block, Manual, ManualPage, Span};
use crate::app::view::View;
use crate::app::view::parts::modal::{self, heading};
use crate::app::view::parts::theme::{bold, medium, regular};
use crate::app::view::parts::widgets::{drop_down, scroll_to_focus, scrolling_page};

const WIDEST: f32 = 780.0;
/// The height of all that stands above and below the page, with the dialog's margins.
const SURROUNDINGS: f32 = 180.0;

impl View<'_> {
    pub fn manual(&mut self, ui: &mut Ui, manual: &Manual) {
        ui.set_width((ui.ctx().content_rect().width() - 80.0).min(WIDEST));
        ui.horizontal(|ui| {
            heading(ui, "Manual");
            ui.add_space(12.0);
            let files = Vec::from_iter(ManualPage::ALL.iter().map(|page| page.file));
            let title = |file| {
                let page = ManualPage::ALL.iter().find(|page| page.file == file);
                page.map_or("", ManualPage::title).into()
            };
            let mut file = manual.page.file;
            drop_down(ui, "Page", 300.0, &mut file, &files, title);
            if file != manual.page.file {
                self.act(Action::Manual(file.into()));
            }
        });
        // A dialog's first pass only measures it, and cannot scroll.
        let (id, visit) = (ui.scope_id().with("visit"), Some(manual.visit));
        let is_new = !ui.is_sizing_pass()
            && ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(id, None), visit))
                != visit;
        scrolling_page(ui, SURROUNDINGS, |ui| {
            ui.set_max_width(ui.available_width() - 14.0);
            ui.spacing_mut().interact_size.y = 0.0;
            modal::page(ui, manual.page.file, |ui| {
                for (index, block) in manual.blocks.iter().enumerate() {
                    if is_new && index == manual.start {
                        ui.scroll_to_cursor(Some(Align::TOP));
                    }
                    ui.push_id(index, |ui| self.block(ui, block));
                }
            });
            scroll_to_focus(ui);
        });
        self.close_button(ui);
    }

    fn block(&mut self, ui: &mut Ui, block: &Block) {
        match block {
            Block::Heading(text) => {
                ui.add_space(6.0);
                ui.label(RichText::new(text).font(bold(16.0)));
            }
            Block::Paragraph(spans) => self.spans(ui, ui.available_width(), spans, false),
            Block::Item(marker, spans) => {
                ui.horizontal_top(|ui| {
                    ui.label(marker);
                    self.spans(ui, ui.available_width(), spans, false);
                });
            }
            Block::Code(text) => {
                let code = RichText::new(text.trim_end()).monospace();
                ScrollArea::horizontal().show(ui, |ui| ui.add(egui::Label::new(code).extend()));
            }
            Block::Table(rows) => self.table(ui, rows),
        }
    }

    /// A column's width grows with its longest text, but more slowly, as long texts can wrap.
    fn table(&mut self, ui: &mut Ui, rows: &[Vec<Vec<Span>>]) {
        let length = |cell: &Vec<Span>| cell.iter().map(|span| span.text.len()).sum::<usize>();
        let longest = |column| {
            rows.iter()
                .filter_map(|row| row.get(column).map(length))
                .max()
        };
        let weights = Vec::from_iter((0..).map_while(longest).map(|it| (it as f32 + 2.0).sqrt()));
        let gaps = ui.spacing().item_spacing.x * weights.len() as f32;
        let unit = (ui.available_width() - gaps) / weights.iter().sum::<f32>();
        ui.spacing_mut().item_spacing.y = 1.0;
        for (index, row) in rows.iter().enumerate() {
            ui.horizontal_top(|ui| {
                for (cell, weight) in row.iter().zip(&weights) {
                    self.spans(ui, unit * weight, cell, index == 0);
                }
            });
            ui.separator();
        }
    }

    fn spans(&mut self, ui: &mut Ui, width: f32, spans: &[Span], are_stressed: bool) {
        let layout = Layout::left_to_right(Align::TOP).with_main_wrap(true);
        ui.allocate_ui_with_layout(vec2(width, 0.0), layout, |ui| {
            ui.set_width(width);
            ui.spacing_mut().item_spacing = vec2(0.0, 0.0);
            ui.visuals_mut().hyperlink_color = self.colours.accent;
            for span in spans {
                let font = if span.style.is_stressed || are_stressed {
                    medium
                } else {
                    regular
                };
                let mut text = RichText::new(&span.text)
                    .font(font(14.0))
                    .line_height(Some(19.0));
                if span.style.is_code {
                    text = text.background_color(self.colours.tint);
                }
                match &span.style.link {
                    Some(address) if ui.link(text.clone()).clicked() => {
                        self.act(Action::Manual(address.clone()));
                    }
                    Some(_) => {}
                    None => _ = ui.label(text),
                }
            }
        });
    }
}
