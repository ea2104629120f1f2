//! The window's own work in a frame: all up to the triangles that go to the graphics card.

use std::path::Path;
use std::time::{Duration, Instant};

use eframe::App as _;
use egui::{Event, Key, Modifiers, MouseWheelUnit, TouchPhase, pos2, vec2};
use ninefold::app::{Action, App, Command, Origin, Platform};
use ninefold::board::Size;
use ninefold::examples::{ANTI_BRUTE_FORCE, Example, INKALA_2012, VARIANTS};
use ninefold::search::Algorithm;
use ninefold::worker::Speed;

use super::{Outcome, spread, time};

pub fn run() -> Outcome {
    [Speed::default(), Speed::FULL]
        .into_iter()
        .try_for_each(racing)?;
    let is_large = |example: &&Example| example.board().size() == Size::LARGEST;
    let large = *VARIANTS
        .iter()
        .find(is_large)
        .ok_or("no example is 16x16")?;
    for algorithm in Algorithm::ALL {
        inspecting(*algorithm, INKALA_2012)?;
        inspecting(*algorithm, large)?;
    }
    scrolling()
}

fn racing(speed: Speed) -> Outcome {
    let (ctx, mut app) = open(1);
    app.model.settings.speed = speed;
    app.model.apply(Command::CompareTab);
    let times = frames(&ctx, &mut app, keep_playing);
    app.model.playback().ok_or("the race never started")?;
    println!(
        "A frame with four boards racing, {speed}: {}",
        spread(&times)
    );
    Ok(())
}

/// A run at the fastest speed at which every step is drawn, deep in its search, with all on show.
fn inspecting(algorithm: Algorithm, example: Example) -> Outcome {
    let (ctx, mut app) = launch(None, None);
    app.model.apply(Action::OpenExample(example));
    app.model.settings.speed = Speed::from(5);
    app.model.settings.watched = algorithm.into();
    settle(&mut app);
    app.model.puzzle.runs.shows_waste = true;
    app.model
        .apply(Action::Seek(if algorithm.reasons() { 0 } else { 2000 }));
    let times = frames(&ctx, &mut app, keep_playing);
    app.model
        .widths()
        .inspector
        .ok_or("the inspector is closed")?;
    println!(
        "A frame with the inspector open, {}, {}: {}",
        example.board().size(),
        algorithm.name(),
        spread(&times)
    );
    Ok(())
}

fn keep_playing(app: &App) -> Vec<Event> {
    let enter = Event::Key {
        key: Key::Enter,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers: Modifiers::NONE,
    };
    let is_playing = app
        .model
        .playback()
        .is_some_and(|playback| playback.run.is_playing());
    if is_playing { vec![] } else { vec![enter] }
}

fn scrolling() -> Outcome {
    let (ctx, mut app) = open(1_000_000);
    app.model
        .collection
        .as_ref()
        .ok_or("the collection never opened")?;
    let wheel = Event::MouseWheel {
        unit: MouseWheelUnit::Point,
        delta: vec2(0.0, -5000.0),
        phase: TouchPhase::Move,
        source: egui::MouseWheelSource::Unknown,
        modifiers: Modifiers::NONE,
    };
    let times = frames(&ctx, &mut app, |_| {
        vec![Event::PointerMoved(pos2(60.0, 400.0)), wheel.clone()]
    });
    println!(
        "A frame while a list of a million scrolls: {}",
        spread(&times)
    );
    Ok(())
}

/// The app, with this many copies of the anti-brute-force puzzle open.
fn open(copies: usize) -> (egui::Context, App) {
    let text = format!("{}\n", ANTI_BRUTE_FORCE.clues()).repeat(copies);
    let (ctx, mut app) = launch(None, Some(Origin::Text(text.into())));
    settle(&mut app);
    (ctx, app)
}

pub fn launch(data_folder: Option<&Path>, origin: Option<Origin>) -> (egui::Context, App) {
    let ctx = egui::Context::default();
    let began = Instant::now();
    let platform = Platform {
        data_folder: data_folder.map(Into::into),
        clock: Box::new(move || began.elapsed()),
        ..Platform::headless("".as_ref())
    };
    let app = App::new(&ctx, platform, origin);
    (ctx, app)
}

/// Waits until every thread has delivered.
pub fn settle(app: &mut App) {
    while app.model.is_busy() {
        std::thread::sleep(Duration::from_micros(200));
        app.model.poll();
    }
    app.model.poll();
}

/// The times of five seconds of frames, each given `events`.
pub fn frames(
    ctx: &egui::Context,
    app: &mut App,
    events: impl Fn(&App) -> Vec<Event>,
) -> Vec<Duration> {
    let mut frame = eframe::Frame::_new_kittest();
    let screen_rect = Some(egui::Rect::from_min_size(
        egui::Pos2::ZERO,
        vec2(1100.0, 800.0),
    ));
    let times = (0..300).map(|_| {
        std::thread::sleep(Duration::from_millis(16));
        let input = egui::RawInput {
            screen_rect,
            events: events(app),
            ..Default::default()
        };
        time(|| {
            let mut output = ctx.run_ui(input, |ui| {
                app.logic(ctx, &mut frame);
                app.ui(ui, &mut frame);
            });
            output.textures_delta.clear();
            ctx.tessellate(output.shapes, output.pixels_per_point)
        })
    });
    // The first frames load the fonts.
    times.collect::<Vec<_>>().split_off(5)
}
