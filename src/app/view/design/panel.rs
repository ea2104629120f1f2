//! The side panel in Design.

use egui::accesskit::Role;
use egui::{Button, Popup, Ui, vec2};

use crate::app::commands::{Brush, Command, CopyForm, DesignCommand};
use crate::app::model::{Action, DesignAction, DesignChoices};
use crate::app::view::View;
use crate::app::view::frame::menu::style_as_menu;
use crate::app::view::parts::controls::Control;
use crate::app::view::parts::options;
use crate::app::view::parts::widgets::{button_size, choice, drop_down, label_text, list_box};
use crate::generate::Aim;
use crate::logic::Level;
use crate::text::capitalised;

/// The first few brushes have a button besides their place in the list.
const BRUSH_BUTTONS: usize = 4;
const BRUSH_COLUMNS: usize = 3;

impl View<'_> {
    pub fn design_panel(&mut self, ui: &mut Ui) {
        let mut choices = self.model.design;
        self.brushes(ui, &mut choices.brush);
        self.pad(ui);
        ui.separator();

        self.with_settings(|_, settings| {
            ui.checkbox(&mut settings.solver_digits, "Show the solver's digits")
                .on_hover_text("Turn this off to copy a puzzle that you mean to solve");
        });
        let shows = if self.model.puzzle.analysis.easiest.found().is_some() {
            "step"
        } else {
            "solution"
        };
        let turn = |command, way| {
            Control::of(Command::Design(command), self.model).labelled(&format!("{way} {shows}"))
        };
        let turns = [
            turn(DesignCommand::Previous, "Previous"),
            turn(DesignCommand::Next, "Next"),
        ];
        self.row_of(ui, turns);
        self.design_buttons(ui, [DesignCommand::AddBestClue, DesignCommand::Minimise]);
        self.design_buttons(ui, [DesignCommand::FillPattern, DesignCommand::Reclue]);
        self.buttons(ui, &[Command::Undo, Command::Redo, Command::Clear]);
        ui.separator();

        self.buttons(
            ui,
            &[Command::SetUpBoard, Command::Design(DesignCommand::Words)],
        );
        let size = button_size(ui, 2);
        ui.horizontal(|ui| {
            self.button(ui, Command::Design(DesignCommand::TestPlay), size);
            let button = ui.add_sized(size, Button::new(label_text("Publish")));
            Popup::menu(&button).show(|ui| self.publish_menu(ui));
        });
        self.folded(ui, "Symmetry and aim", |view, ui| {
            view.aim(ui, &mut choices)
        });
        self.folded(ui, "Disguise", |view, ui| {
            view.design_buttons(
                ui,
                [
                    DesignCommand::Turn,
                    DesignCommand::Mirror,
                    DesignCommand::Relabel,
                ],
            );
        });
        if choices != self.model.design {
            self.act(Action::Design(DesignAction::Choose(choices)));
        }
    }

    fn brushes(&mut self, ui: &mut Ui, chosen: &mut Brush) {
        let all: Vec<Brush> = Brush::all().collect();
        let segment = |&brush: &Brush| {
            (
                Command::Design(DesignCommand::Brush(brush)),
                brush.label(),
                brush == *chosen,
            )
        };
        let segments: Vec<_> = all[..BRUSH_BUTTONS].iter().map(segment).collect();
        self.segments(ui, &segments, Role::RadioButton, 28.0);
        let has_button = all[..BRUSH_BUTTONS].contains(chosen);
        let shown = if has_button {
            "Other rules"
        } else {
            chosen.label()
        };
        list_box(
            ui,
            "What to draw",
            ui.available_width(),
            shown.into(),
            false,
            |ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.spacing_mut().button_padding.y = 3.0;
                ui.set_width(BRUSH_COLUMNS as f32 * 130.0);
                ui.columns(BRUSH_COLUMNS, |columns| {
                    for (column, brushes) in columns
                        .iter_mut()
                        .zip(all.chunks(all.len().div_ceil(BRUSH_COLUMNS)))
                    {
                        for &brush in brushes {
                            if column
                                .selectable_value(chosen, brush, brush.label())
                                .clicked()
                            {
                                column.close();
                            }
                        }
                    }
                });
            },
        );
        // All directions get the same room, so that the buttons below stay put.
        ui.allocate_ui(vec2(ui.available_width(), 32.0), |ui| {
            ui.set_min_height(32.0);
            self.remark(ui, chosen.directions());
        });
    }

    fn aim(&mut self, ui: &mut Ui, choices: &mut DesignChoices) {
        let width = ui.available_width();
        self.caption(ui, "Symmetry of the clues");
        choice(ui, "Symmetry", width, &mut choices.symmetry);
        self.caption(ui, "Aim of Fill pattern and Find clues");
        let levels: Vec<_> = [None].into_iter().chain(Level::ALL.map(Some)).collect();
        drop_down(ui, "Level", width, &mut choices.aim.level, &levels, |it| {
            it.map_or("Any level".into(), capitalised)
        });
        options::technique(
            ui,
            &mut choices.aim.technique,
            self.model.game().variant().is_plain(),
        );
        choices.aim.level = choices
            .aim
            .level
            .map(|it| it.max(Aim::lowest_level(choices.aim.technique)));
    }

    fn publish_menu(&mut self, ui: &mut Ui) {
        style_as_menu(ui);
        for (command, label) in [
            (
                Command::CopyAs(CopyForm::SudokuPad),
                "Copy a SudokuPad link",
            ),
            (
                Command::CopyAs(CopyForm::Fpuzzles),
                "Copy an f-puzzles link",
            ),
            (Command::ExportPicture, "Save a picture…"),
            (Command::Print, "Print a page…"),
        ] {
            self.menu_item(ui, Control::of(command, self.model).labelled(label));
        }
    }

    fn design_buttons<const N: usize>(&mut self, ui: &mut Ui, commands: [DesignCommand; N]) {
        self.buttons(ui, &commands.map(Command::Design));
    }
}
