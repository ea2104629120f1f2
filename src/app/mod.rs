//! The window. `model` holds the state and applies [`Action`]s to it. `view` draws the state, and
//! makes the actions. `commands` is the table that both read. The other modules talk to the desktop.

mod clipboard;
mod commands;
mod file_dialogs;
mod glyph_atlas;
mod model;
#[cfg(target_os = "linux")]
mod portal;
mod view;

use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use egui::{Context, FallbackRequest, FontProvider, Vec2, ViewportBuilder, ViewportCommand, vec2};
use egui_system_font_provider::SystemFontProvider;

pub use crate::store::Origin;
pub use commands::{Command, Condition, Scope};
pub use model::{Action, Answer, Dialog, Effect, Model, Platform, Tab};

use crate::solver::without_solving;
use clipboard::PasteWatch;
use glyph_atlas::GlyphAtlas;
use view::keys::EarlyKeys;

/// The size that the layout is designed for. A larger window is zoomed to match.
const DESIGN_SIZE: Vec2 = vec2(1100.0, 800.0);
/// What a lecture is laid out for. It is smaller, so all is zoomed larger.
const LECTURE_SIZE: Vec2 = vec2(960.0, 560.0);
/// The window at its first launch, with room for the inspector beside a full-size board.
const FIRST_SIZE: Vec2 = vec2(1320.0, 800.0);
const SMALLEST_SIZE: Vec2 = vec2(640.0, 480.0);
/// What a screen is taken to need for a window's frame and the desktop's panels.
const SCREEN_MARGIN: Vec2 = vec2(16.0, 80.0);
/// About one frame. A classic puzzle takes the solver a small part of that.
const PATIENCE: Duration = Duration::from_millis(20);
const ICON: &[u8] = include_bytes!("../desktop/ninefold.png");

pub struct App {
    pub model: Model,
    /// The title that the window was last given.
    title: String,
    /// Whether it has been told to fill the screen.
    fullscreen: bool,
    is_quitting: bool,
    paste_watch: PasteWatch,
    early_keys: EarlyKeys,
    glyph_atlas: GlyphAtlas,
    /// The size that it would like, until the size of its screen is known.
    first_size: Option<Vec2>,
}

/// Why the window cannot be opened.
#[derive(Debug, thiserror::Error)]
pub enum WindowError {
    #[error("there is no display to open a window on; {INSTEAD}")]
    NoDisplay,
    #[error(
        "the window needs OpenGL, and no driver for it was found; on Debian or Ubuntu, install \
         libgl1, libegl1 and libgl1-mesa-dri; {INSTEAD}"
    )]
    NoOpenGl,
    #[error("the window cannot be opened ({0}); {INSTEAD}")]
    Other(String),
}

const INSTEAD: &str = "`ninefold solve` solves a puzzle here in the terminal";

/// Opens the window, and returns when it is closed.
pub fn run(origin: Option<Origin>) -> Result<(), WindowError> {
    let viewport = ViewportBuilder::default()
        .with_app_id("ninefold")
        .with_title("Ninefold")
        .with_icon(eframe::icon_data::from_png_bytes(ICON).unwrap_or_default())
        .with_inner_size(FIRST_SIZE)
        .with_min_inner_size(SMALLEST_SIZE)
        .with_clamp_size_to_monitor_size(true);
    let options = eframe::NativeOptions {
        viewport,
        system_font_fallback: false,
        ..Default::default()
    };
    let create: eframe::AppCreator = Box::new(|creation| {
        let ctx = &creation.egui_ctx;
        let began = Instant::now();
        let platform = Platform {
            data_folder: crate::store::data_folder(),
            dialogs: file_dialogs::system(ctx, creation.winit_window().cloned()),
            viewer: Arc::new(|path| open::that(path)),
            downloads: directories::UserDirs::new()
                .and_then(|folders| Some(folders.download_dir()?.into())),
            clipboard_picture: Arc::new(clipboard::picture),
            clock: Box::new(move || began.elapsed()),
            patience: PATIENCE,
        };
        let app = App::new(ctx, platform, origin);
        // The system's fonts are not even listed until a title needs one.
        let fonts = LazyLock::new(SystemFontProvider::new);
        ctx.add_font_provider(Arc::new(move |request: &FallbackRequest| {
            fonts.font_for(request)
        }));
        #[cfg(target_os = "linux")]
        portal::follow_theme(ctx.clone());
        Ok(Box::new(app))
    });
    eframe::run_native("Ninefold", options, create).map_err(|error| match error {
        eframe::Error::WinitEventLoop(_) | eframe::Error::Winit(_) => WindowError::NoDisplay,
        eframe::Error::Glutin(_)
        | eframe::Error::NoGlutinConfigs(..)
        | eframe::Error::OpenGL(_) => WindowError::NoOpenGl,
        other => WindowError::Other(other.to_string()),
    })
}

impl App {
    pub fn new(ctx: &Context, platform: Platform, origin: Option<Origin>) -> Self {
        view::install_theme(ctx);
        let repainter = ctx.clone();
        let wake = Arc::new(move || repainter.request_repaint());
        let model = without_solving(|| Model::new(platform, wake, origin));
        let remembered = model.settings.window_size;
        Self {
            first_size: Some(remembered.map_or(FIRST_SIZE, |size| size.map(f32::from).into())),
            model,
            title: String::new(),
            fullscreen: false,
            is_quitting: false,
            paste_watch: PasteWatch::default(),
            early_keys: EarlyKeys::default(),
            glyph_atlas: GlyphAtlas::default(),
        }
    }

    fn draw(&mut self, ui: &mut egui::Ui) {
        let ctx = ui.ctx().clone();
        self.model.layout.size = ui.available_size().into();
        if let Some(action) = view::keys::dropped_file(&ctx)
            && !self.model.is_choosing_file()
        {
            self.perform(&ctx, action);
        }
        while let Some(action) = view::keys::next(&ctx, &self.model) {
            self.perform(&ctx, action);
        }
        self.early_keys.hold_or_release(&ctx, &self.model);
        for action in view::window(ui, &self.model) {
            self.perform(&ctx, action);
        }
        self.sync_viewport(&ctx);
        self.carry_out_effects(&ctx);
        glyph_atlas::draw_again_if_overfilled(&ctx);
    }

    fn perform(&mut self, ctx: &Context, action: Action) {
        ctx.request_repaint();
        self.model.apply(action);
    }

    fn carry_out_effects(&mut self, ctx: &Context) {
        for effect in self.model.take_effects() {
            match effect {
                Effect::Copy(text) => ctx.copy_text(text),
                Effect::CopyPicture(pixels) => {
                    let size = [pixels.width, pixels.height];
                    ctx.copy_image(egui::ColorImage::from_rgba_unmultiplied(size, &pixels.rgba));
                }
                Effect::Paste => self.paste_watch.request(ctx),
                Effect::Quit => {
                    self.is_quitting = true;
                    ctx.send_viewport_cmd(ViewportCommand::Close);
                }
            }
        }
    }

    /// Keeps the window's title, theme, zoom and size in step with the model.
    fn sync_viewport(&mut self, ctx: &Context) {
        let title = self.model.window_title();
        if title != self.title {
            ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
        ctx.accesskit_node_builder(egui::accesskit_root_id(), |node| {
            node.set_label(&*self.title)
        });
        ctx.set_theme(self.model.settings.theme);
        if let Some(screen) = ctx.input(|input| input.viewport().monitor_size)
            && let Some(size) = self.first_size.take()
        {
            let largest = screen * ctx.zoom_factor() - SCREEN_MARGIN;
            let size = size.min(largest).max(SMALLEST_SIZE) / ctx.zoom_factor();
            return ctx.send_viewport_cmd(ViewportCommand::InnerSize(size));
        }

        let size = (ctx.content_rect().size() * ctx.zoom_factor()).round();
        let lecture = self.model.layout.lecture;
        if lecture != self.fullscreen {
            ctx.send_viewport_cmd(ViewportCommand::Fullscreen(lecture));
            self.fullscreen = lecture;
        }
        let design = if lecture { LECTURE_SIZE } else { DESIGN_SIZE };
        ctx.set_zoom_factor(zoom(size, design, self.model.settings.zoom));
        let fills_screen = ctx.input(|input| {
            input.viewport().maximized == Some(true) || input.viewport().fullscreen == Some(true)
        });
        let size = [size.x as u16, size.y as u16];
        if !fills_screen && !lecture && self.model.settings.window_size != Some(size) {
            self.model.apply(Action::Resized(size));
        }
    }
}

/// The zoom that suits a window's size, times the user's own, as far as the layout still fits.
fn zoom(size: Vec2, design: Vec2, eighths: i8) -> f32 {
    // In whole steps, so that the fonts are not drawn afresh at every pixel of a resize.
    let times_as_large =
        |other: Vec2, step: f32| (((size / other).min_elem() / step).floor() * step).max(1.0);
    let wanted = times_as_large(design, 0.25) * (1.0 + f32::from(eighths) / 8.0);
    wanted.min(times_as_large(SMALLEST_SIZE, 0.125))
}

impl eframe::App for App {
    fn raw_input_hook(&mut self, ctx: &Context, input: &mut egui::RawInput) {
        self.paste_watch.add_silent_pastes(&mut input.events);
        self.glyph_atlas.limit(ctx, input);
    }

    /// Runs even while the window is covered, so the channels are drained here.
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        let is_hidden = ctx.input(|input| {
            [input.viewport().minimized, input.viewport().occluded].contains(&Some(true))
        });
        self.model.layout.is_minimised = is_hidden;
        if let Some(wait) = without_solving(|| self.model.poll()) {
            ctx.request_repaint_after(wait.max(Duration::from_millis(20)));
        }
        // A minimised window can be closed too, and is never drawn first.
        let is_closing = ctx.input(|input| input.viewport().close_requested());
        if is_closing && !self.is_quitting && self.model.would_lose_moves() {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
            self.perform(ctx, Command::Quit.into());
        }
    }

    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        without_solving(|| self.draw(ui));
    }
}
