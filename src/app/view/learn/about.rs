//! Help's pages of reading: the keys, About, and the licences.

use egui::{Label, RichText, Ui};

use crate::app::commands::Command;
use crate::app::model::Action;
use crate::app::view::View;
use crate::app::view::parts::controls::Control;
use crate::app::view::parts::modal::heading;
use crate::app::view::parts::theme::medium;
use crate::app::view::parts::widgets::{focus_by_default, scrolling_page};

const KEYS_WIDTH: f32 = 160.0;
const LICENCES: [&str; 2] = [
    include_str!("../../../../LICENSE"),
    include_str!("../../../../THIRD-PARTY-LICENSES.txt"),
];

impl View<'_> {
    pub fn keys(&mut self, ui: &mut Ui) {
        heading(ui, "Keys");
        scrolling_page(ui, 190.0, |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            for section in Command::key_help().chunk_by(|a, b| a.scope == b.scope) {
                ui.add_space(6.0);
                self.caption(ui, &section[0].scope.to_string());
                for line in section {
                    ui.horizontal_top(|ui| {
                        ui.vertical(|ui| {
                            ui.set_width(KEYS_WIDTH);
                            ui.label(RichText::new(&line.keys).font(medium(13.0)));
                        });
                        ui.add(Label::new(RichText::new(line.help).size(13.0)).wrap());
                    });
                }
            }
        });
        self.remark(
            ui,
            "Tab and Shift+Tab go round the controls, and Esc returns to the board.",
        );
        self.close_button(ui);
    }

    pub fn about(&mut self, ui: &mut Ui) {
        heading(ui, concat!("Ninefold ", env!("CARGO_PKG_VERSION")));
        ui.label(concat!(env!("CARGO_PKG_DESCRIPTION"), "."));
        self.remark(
            ui,
            "Free software under the MIT licence. Made with egui, and set in Inter by Rasmus \
             Andersson, under the SIL Open Font License. The examples are by Arto Inkala and from \
             Wikipedia.",
        );
        let licences = Control::new("Licences", Action::ShowLicences);
        let [_, close] = self.row_of(ui, [licences, Control::new("Close", Action::CloseDialog)]);
        focus_by_default(ui, &close);
    }

    pub fn licences(&mut self, ui: &mut Ui) {
        heading(ui, "Licences");
        scrolling_page(ui, 170.0, |ui| {
            for paragraph in LICENCES.iter().flat_map(|text| text.split("\n\n")) {
                // The files' lines are longer than the dialog's, so each paragraph is broken afresh.
                let words = Vec::from_iter(paragraph.split_whitespace()).join(" ");
                ui.label(match words.strip_prefix("======== ") {
                    Some(name) => RichText::new(name).font(medium(15.0)),
                    None => RichText::new(words).size(12.0),
                });
            }
        });
        self.close_button(ui);
    }
}
