//! The line under the board, and the buttons that it offers.

use egui::accesskit::Live;
use egui::{Align, Button, Layout, Rect, RichText, ScrollArea, Ui};

use super::View;
use super::theme::{medium, regular};
use super::widgets::within;
use crate::app::model::{Action, Message, Tone};
use crate::text::capitalised;

const OFFER: f32 = 26.0;
const GAP: f32 = 5.0;

/// An offer, and the width of its button.
type Fitted<'a> = (&'a (String, Action), f32);

impl View<'_> {
    pub fn status(&mut self, ui: &mut Ui, rect: Rect, status: &Message) {
        let colour = match status.tone {
            Tone::Plain => self.colours.ink,
            Tone::Good => self.colours.good,
            Tone::Bad => self.colours.bad,
        };
        let rows = self.rows(ui, &status.offers, rect.width() - 12.0);
        // Long reasons are set smaller before they are left to scroll.
        let room = rect.height() - (OFFER + GAP) * rows.len().min(2) as f32;
        let height = |size| {
            ui.painter()
                .layout(
                    status.text.clone(),
                    medium(size),
                    colour,
                    rect.width() - 8.0,
                )
                .size()
                .y
        };
        let size = [15.0, 14.0, 13.0]
            .into_iter()
            .find(|&size| height(size) <= room)
            .unwrap_or(12.0);
        // A running search would talk without a break.
        let is_playing = self
            .model
            .watch()
            .is_some_and(|watch| watch.run.is_playing());

        within(ui, "status", rect, Layout::top_down(Align::Center), |ui| {
            ui.spacing_mut().item_spacing = egui::Vec2::splat(GAP);
            ScrollArea::vertical()
                .id_salt("words")
                .max_height(room)
                .min_scrolled_height(0.0)
                .show(ui, |ui| {
                    let label =
                        ui.label(RichText::new(&status.text).font(medium(size)).color(colour));
                    ui.ctx().accesskit_node_builder(label.id, |node| {
                        node.set_live(if is_playing { Live::Off } else { Live::Polite })
                    });
                });
            ScrollArea::vertical()
                .id_salt("offers")
                .min_scrolled_height(0.0)
                .show(ui, |ui| {
                    for row in &rows {
                        ui.horizontal(|ui| self.offers(ui, row, &status.offers[0]));
                    }
                });
        });
    }

    fn rows<'a>(&self, ui: &Ui, offers: &'a [(String, Action)], room: f32) -> Vec<Vec<Fitted<'a>>> {
        let mut rows: Vec<Vec<Fitted>> = Vec::new();
        for offer in offers {
            let width = ui
                .painter()
                .layout_no_wrap(capitalised(&offer.0), regular(13.0), self.colours.ink)
                .size()
                .x
                + 22.0;
            match rows
                .last_mut()
                .filter(|row| width_of(row) + GAP + width <= room)
            {
                Some(row) => row.push((offer, width)),
                None => rows.push(vec![(offer, width)]),
            }
        }
        rows
    }

    fn offers(&mut self, ui: &mut Ui, row: &[Fitted], first: &(String, Action)) {
        ui.add_space(((ui.available_width() - width_of(row)) / 2.0).max(0.0));
        for &(offer @ (label, action), width) in row {
            let button = ui.add_sized(
                [width, OFFER],
                Button::new(RichText::new(capitalised(label)).font(regular(13.0))),
            );
            if button.gained_focus() {
                button.scroll_to_me(None);
            }
            if (if offer == first {
                button.on_hover_text("Or press T")
            } else {
                button
            })
            .clicked()
            {
                self.act(action.clone());
            }
        }
    }
}

fn width_of(row: &[Fitted]) -> f32 {
    row.iter().map(|(_, width)| width + GAP).sum::<f32>() - GAP
}
