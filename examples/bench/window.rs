//! The window's own work in a frame: all up to the triangles that go to the graphics card.

use std::time::Duration;

use eframe::App as _;
use ninefold::app::{Action, Answer, App, Origin, Platform, Tab};
use ninefold::examples::ANTI_BRUTE_FORCE;
use ninefold::worker::Speed;

use super::{Outcome, spread, time};

pub fn run() -> Outcome {
    for speed in [Speed::default(), Speed::FLAT_OUT] {
        let (ctx, mut frame) = (egui::Context::default(), eframe::Frame::_new_kittest());
        let platform = Platform {
            data_folder: None,
            dialogs: Box::new(|_| Box::new(|| Answer::Cancelled)),
            clock: Box::new(|| Duration::ZERO),
        };
        let mut app =
            App::new(&ctx, platform, Some(Origin::Text(ANTI_BRUTE_FORCE.clues().to_string().into())));
        while app.model.is_busy() {
            app.model.poll(false);
        }
        app.model.settings.speed = speed;
        app.model.apply(Action::Tab(Tab::Compare));

        let mut times = Vec::new();
        for _ in 0..300 {
            let screen = egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(1100.0, 800.0));
            let mut input = egui::RawInput { screen_rect: Some(screen), ..Default::default() };
            if app.model.watch().is_none_or(|watch| !watch.run.is_playing()) {
                let (key, modifiers) = (egui::Key::Enter, egui::Modifiers::NONE);
                input.events.push(egui::Event::Key {
                    key,
                    physical_key: None,
                    pressed: true,
                    repeat: false,
                    modifiers,
                });
            }
            times.push(time(|| {
                let mut output = ctx.run_ui(input, |ui| {
                    app.logic(&ctx, &mut frame);
                    app.ui(ui, &mut frame);
                });
                output.textures_delta.clear();
                ctx.tessellate(output.shapes, output.pixels_per_point)
            }));
            std::thread::sleep(Duration::from_millis(16));
        }
        app.model.watch().ok_or("the race never started")?;
        // The first frames load the fonts.
        println!("A frame with four boards racing, {speed}: {}", spread(&times[5..]));
    }
    Ok(())
}
