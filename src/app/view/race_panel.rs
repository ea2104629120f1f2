use egui::accesskit::Role;
use egui::{Ui, WidgetInfo, vec2};

use super::View;
use super::commands::Command;
use super::solve_panel::{algorithm_choice, heat_box, start_choice};
use crate::app::model::{Action, Settings};
use crate::search::Algorithm;

impl View<'_> {
    pub fn race_panel(&mut self, ui: &mut Ui) {
        let settings = &self.model.settings;
        let with_racers = |racers| {
            Action::Settings(
                Settings {
                    racers,
                    ..settings.clone()
                }
                .into(),
            )
        };
        self.transport(ui);
        ui.separator();

        self.caption(ui, "Racers");
        self.with_settings(|view, edited| {
            for (index, racer) in edited.racers.iter_mut().enumerate() {
                let number = index + 1;
                ui.horizontal(|ui| {
                    algorithm_choice(
                        ui,
                        &format!("Racer {number}"),
                        ui.available_width() - 40.0,
                        racer,
                    );
                    let rest = with_racers(
                        [&settings.racers[..index], &settings.racers[number..]].concat(),
                    );
                    let remove = Command::new("×", "", "Take it out of the race", rest).unless(
                        settings.racers.len() == Settings::FEWEST_RACERS,
                        "A race needs two",
                    );
                    let button = view.button(ui, remove, vec2(32.0, 31.0));
                    button.widget_info(|| {
                        WidgetInfo::labeled(
                            Role::Button,
                            button.enabled(),
                            format!("Remove racer {number}"),
                        )
                    });
                });
            }
        });
        let fresh = Algorithm::ALL
            .iter()
            .copied()
            .find(|&new| settings.racers.iter().all(|racer| racer.algorithm != new));
        let more =
            with_racers([&settings.racers[..], &[fresh.unwrap_or_default().into()]].concat());
        let add = Command::new(
            "Add a racer",
            "",
            "The same algorithm can race itself from another corner, under More",
            more,
        );
        self.buttons(
            ui,
            [add.unless(
                settings.racers.len() == Settings::MOST_RACERS,
                "Four is the most",
            )],
        );

        self.more(ui, |view, ui| {
            view.with_settings(|view, settings| {
                heat_box(ui, &mut settings.heat_map);
                for (number, racer) in (1..)
                    .zip(&mut settings.racers)
                    .filter(|(_, racer)| racer.algorithm.is_orientable())
                {
                    view.caption(
                        ui,
                        &format!("Racer {number}, {}, starts from", racer.algorithm.title()),
                    );
                    start_choice(ui, &format!("Start of racer {number}"), racer);
                }
            });
        });
    }
}
