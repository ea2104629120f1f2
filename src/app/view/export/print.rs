//! The dialog for printing.

use egui::accesskit::Role;
use egui::{Align, ColorImage, Layout, Sense, StrokeKind, Ui, WidgetInfo, vec2};

use crate::app::model::{Action, PrintOrder, PrintState, Printed};
use crate::app::view::View;
use crate::app::view::parts::controls::Control;
use crate::app::view::parts::widgets::{button_size, choice, focus_by_default, number};
use crate::app::view::parts::{modal, options, texture};
use crate::export::Pixels;
use crate::text::{capitalised, grouped};

const CHOICES_WIDTH: f32 = 250.0;
const TALLEST_PREVIEW: f32 = 520.0;
/// The height of all that stands above and below the preview, with the dialog's margins.
const SURROUNDINGS: f32 = 190.0;
/// A page's width over its height, for the widest paper.
const PAGE_SHAPE: f32 = 0.78;

impl View<'_> {
    pub fn print(&mut self, ui: &mut Ui, print: &PrintState) {
        let height = (ui.ctx().content_rect().height() - SURROUNDINGS).min(TALLEST_PREVIEW);
        let preview_width = (height * PAGE_SHAPE).max(CHOICES_WIDTH);
        ui.set_width(preview_width + CHOICES_WIDTH + 24.0);
        modal::heading(ui, "Print");
        ui.horizontal_top(|ui| {
            let column = Layout::top_down(Align::Min);
            ui.allocate_ui_with_layout(vec2(CHOICES_WIDTH, height), column, |ui| {
                ui.set_width(CHOICES_WIDTH);
                ui.spacing_mut().item_spacing.y = 5.0;
                self.print_choices(ui, print);
            });
            ui.add_space(8.0);
            ui.allocate_ui_with_layout(vec2(preview_width, height), column, |ui| {
                self.preview(ui, print, vec2(preview_width, height));
            });
        });
        let once_ready = |label, help, action| Control {
            help,
            disabled: print.obstacle(),
            ..Control::new(label, action)
        };
        let [.., open] = self.row_of(
            ui,
            [
                Control::new("Cancel", Action::CloseDialog),
                once_ready(
                    "Save as PDF…",
                    "Write the pages to a file",
                    Action::SaveBooklet,
                ),
                once_ready(
                    "Open to print",
                    "Show the pages in your PDF viewer, which prints them",
                    Action::ViewBooklet,
                ),
            ],
        );
        if open.enabled() {
            focus_by_default(ui, &open);
        }
    }

    fn print_choices(&mut self, ui: &mut Ui, print: &PrintState) {
        let mut order = print.order;
        ui.radio_value(&mut order.what, Printed::ThisPuzzle, "This puzzle");
        if self.model.collection.is_some() {
            ui.radio_value(&mut order.what, Printed::Collection, "From the collection");
        }
        ui.radio_value(&mut order.what, Printed::NewPuzzles, "New puzzles");
        ui.separator();
        ui.horizontal(|ui| match (order.what, &self.model.collection) {
            (Printed::Collection, Some(collection)) => {
                let numbers = 1..=collection.items().len() as u64;
                number(ui, "From No.", &mut order.first, numbers.clone());
                number(ui, "to", &mut order.last, numbers);
            }
            (Printed::NewPuzzles, _) => {
                number(
                    ui,
                    "How many",
                    &mut order.count,
                    1..=PrintOrder::MOST_NEW_PUZZLES,
                );
                choice(ui, "Level", ui.available_width(), &mut order.level);
            }
            _ => {
                ui.checkbox(&mut order.with_progress, "With my entries and marks");
            }
        });
        if order.what == Printed::NewPuzzles {
            options::family(ui, &mut order.family);
        }
        if order != print.order {
            self.act(Action::PrintOrder(order));
        }
        ui.separator();
        self.with_settings(|_, settings| {
            let width = button_size(ui, 2).x;
            ui.horizontal(|ui| {
                choice(ui, "Puzzles a page", width, &mut settings.pages.per_page);
                choice(ui, "Paper", width, &mut settings.pages.paper);
            });
            ui.checkbox(&mut settings.pages.solutions, "Solutions at the end");
        });
        if let Some(unmade) = print.unmade() {
            self.remark(ui, &format!("{}.", capitalised(unmade)));
        } else if let Some(obstacle) = print.obstacle() {
            self.remark(ui, &format!("{obstacle}."));
        }
    }

    fn preview(&mut self, ui: &mut Ui, print: &PrintState, size: egui::Vec2) {
        let (page, pages) = (print.page, print.pages());
        let words = format!(
            "Page {} of {}",
            grouped(page as u64 + 1),
            grouped(pages.max(1) as u64)
        );
        let (room, response) = ui.allocate_exact_size(size, Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, "Preview"));
        if let Some(pixels) = &print.shown {
            let sheet = texture::fitted(room, pixels.width, pixels.height);
            texture::paint(
                ui,
                sheet,
                pixels,
                |Pixels {
                     width,
                     height,
                     rgba,
                 }| { ColorImage::from_rgba_unmultiplied([*width, *height], rgba) },
            );
            ui.painter()
                .rect_stroke(sheet, 0, (1.0, self.colours.line), StrokeKind::Outside);
        }
        let turn = |label, to: Option<usize>, end| Control {
            disabled: to.is_none().then_some(end),
            ..Control::new(label, Action::PreviewPage(to.unwrap_or(page)))
        };
        let third = vec2(button_size(ui, 3).x, 28.0);
        ui.horizontal(|ui| {
            self.sized_button(
                ui,
                turn("Previous", page.checked_sub(1), "This is the first page"),
                third,
            );
            ui.add_sized(third, egui::Label::new(words));
            let next = Some(page + 1).filter(|&next| next < pages);
            self.sized_button(ui, turn("Next", next, "This is the last page"), third);
        });
    }
}
