//! The line under the board, and the buttons that it offers.

use egui::accesskit::Live;
use egui::{Align, Button, Layout, Rect, RichText, ScrollArea, Ui};

use crate::app::commands::Command;
use crate::app::model::{Message, Offer};
use crate::app::view::View;
use crate::app::view::parts::speech;
use crate::app::view::parts::theme::{medium, regular};
use crate::app::view::parts::widgets::within;

const OFFER_HEIGHT: f32 = 26.0;
const GAP: f32 = 5.0;

/// An offer, with the width of its button.
struct Measured<'a> {
    offer: &'a Offer,
    width: f32,
}

impl View<'_> {
    pub fn status(&mut self, ui: &mut Ui, rect: Rect, status: &Message) {
        let colour = self.colour_of(status.tone);
        let rows = self.wrap_offers(ui, &status.offers, rect.width() - 12.0);
        let room = rect.height() - (OFFER_HEIGHT + GAP) * rows.len().min(2) as f32;
        // No line may end between "column" and its number.
        let text = status
            .text
            .replace("row ", "row\u{a0}")
            .replace("column ", "column\u{a0}");
        // Long reasons are set smaller before they are left to scroll.
        let fits = |&size: &f32| {
            let laid_out =
                ui.painter()
                    .layout(text.clone(), medium(size), colour, rect.width() - 8.0);
            laid_out.size().y <= room
        };
        let largest: u8 = if self.model.layout.lecture { 20 } else { 15 };
        let size = (13..=largest)
            .rev()
            .map(f32::from)
            .find(fits)
            .unwrap_or(12.0);
        // A screen reader would talk without a break while a search plays.
        let is_playing = self.model.is_playing();
        let live = if is_playing { Live::Off } else { Live::Polite };

        within(ui, "status", rect, Layout::top_down(Align::Center), |ui| {
            ui.spacing_mut().item_spacing = egui::Vec2::splat(GAP);
            let scrolling = |name| {
                ScrollArea::vertical()
                    .id_salt(name)
                    .min_scrolled_height(0.0)
            };
            scrolling("words").max_height(room).show(ui, |ui| {
                let label = ui.label(RichText::new(text).font(medium(size)).color(colour));
                ui.ctx().accesskit_node_builder(label.id, |node| {
                    node.set_value(status.text.as_str());
                });
                let said = self.model.messages.said;
                if ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(label.id, said), said))
                    != said
                {
                    speech::repeat(ui.ctx(), label.id);
                }
                speech::live(ui.ctx(), label.id, &status.text, live);
            });
            scrolling("offers").show(ui, |ui| {
                for row in &rows {
                    ui.horizontal(|ui| self.offers(ui, row, &status.offers[0]));
                }
            });
        });
    }

    /// Shares the offers out among rows of at most this width.
    fn wrap_offers<'a>(&self, ui: &Ui, offers: &'a [Offer], room: f32) -> Vec<Vec<Measured<'a>>> {
        let mut rows: Vec<Vec<Measured>> = Vec::new();
        for offer in offers {
            let text =
                ui.painter()
                    .layout_no_wrap(offer.label.clone(), regular(13.0), self.colours.ink);
            let width = text.size().x + 22.0;
            match rows.last_mut() {
                Some(row) if width_of(row) + GAP + width <= room => {
                    row.push(Measured { offer, width })
                }
                _ => rows.push(vec![Measured { offer, width }]),
            }
        }
        rows
    }

    fn offers(&mut self, ui: &mut Ui, row: &[Measured], first: &Offer) {
        ui.add_space(((ui.available_width() - width_of(row)) / 2.0).max(0.0));
        for &Measured { offer, width } in row {
            let text = RichText::new(&offer.label).font(regular(13.0));
            let button = ui.add_sized([width, OFFER_HEIGHT], Button::new(text));
            if button.gained_focus() {
                button.scroll_to_me(None);
            }
            if button.clicked() {
                self.act(offer.action.clone());
            }
            if offer == first {
                button.on_hover_text(format!(
                    "Or press {}",
                    Command::TakeOffer.entry().shortcuts[0]
                ));
            }
        }
    }
}

fn width_of(row: &[Measured]) -> f32 {
    row.iter().map(|button| button.width + GAP).sum::<f32>() - GAP
}
