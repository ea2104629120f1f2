//! The window. `model` holds the state and applies [`Action`]s to it; `view` draws the state and makes them.

mod dialogs;
mod icon;
mod keys;
mod model;
mod view;

use std::sync::Arc;
use std::time::{Duration, Instant};

use egui::{Context, ViewportBuilder, ViewportCommand};

pub use crate::store::Origin;
pub use dialogs::{Answer, Request};
pub use model::{Action, Model, Platform, Tab, Transport};

use model::Effect;

/// The size that the layout is designed for. A larger window is zoomed to match.
const DESIGN_SIZE: [f32; 2] = [1100.0, 800.0];

pub struct App {
    pub model: Model,
    title: String,
}

/// Opens the window, and returns when it is closed. The error is a sentence for the user.
pub fn run(origin: Option<Origin>) -> Result<(), String> {
    let viewport = ViewportBuilder::default()
        .with_app_id("ninefold")
        .with_title("Ninefold")
        .with_icon(icon::icon())
        .with_inner_size(DESIGN_SIZE)
        .with_min_inner_size([640.0, 480.0])
        .with_clamp_size_to_monitor_size(true);
    let folders = directories::ProjectDirs::from("", "", "Ninefold");
    let began = Instant::now();
    let platform = Platform {
        data_folder: folders.map(|folders| folders.data_local_dir().into()),
        dialogs: Box::new(dialogs::system),
        clock: Box::new(move || began.elapsed()),
    };
    let create: eframe::AppCreator =
        Box::new(|creation| Ok(Box::new(App::new(&creation.egui_ctx, platform, origin))));
    eframe::run_native(
        "Ninefold",
        eframe::NativeOptions {
            viewport,
            ..Default::default()
        },
        create,
    )
    .map_err(|error| {
        let cause = match error {
            eframe::Error::WinitEventLoop(_) | eframe::Error::Winit(_) => {
                "there is no display to open a window on".into()
            }
            other => format!("the window cannot be opened ({other})"),
        };
        format!("{cause}; `ninefold solve` solves a puzzle here in the terminal")
    })
}

impl App {
    pub fn new(ctx: &Context, platform: Platform, origin: Option<Origin>) -> Self {
        keep_frame_memory();
        view::install_theme(ctx);
        let repainter = ctx.clone();
        let model = Model::new(
            platform,
            Arc::new(move || repainter.request_repaint()),
            origin,
        );
        if let Some(size) = model.settings.window_size {
            ctx.send_viewport_cmd(ViewportCommand::InnerSize(
                size.map(|side| f32::from(side.clamp(480, 8000))).into(),
            ));
        }
        Self {
            model,
            title: String::new(),
        }
    }

    fn perform(&mut self, ctx: &Context, actions: impl IntoIterator<Item = Action>) {
        for action in actions {
            ctx.request_repaint();
            match self.model.apply(action) {
                Some(Effect::Copy(text)) => ctx.copy_text(text),
                Some(Effect::Paste) => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
                Some(Effect::Quit) => ctx.send_viewport_cmd(ViewportCommand::Close),
                None => {}
            }
        }
    }

    /// Keeps the window's title, theme and zoom in step with the model.
    fn dress(&mut self, ctx: &Context) {
        let title = self.model.window_title();
        if title != self.title {
            ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
        ctx.set_theme(self.model.settings.theme);

        let size = (ctx.content_rect().size() * ctx.zoom_factor()).round();
        let fitting = ((size.x / DESIGN_SIZE[0]).min(size.y / DESIGN_SIZE[1]) * 4.0)
            .floor()
            .max(4.0)
            / 4.0;
        // The user's own zoom stops where the layout would no longer fit.
        let most = ((size.x / 640.0).min(size.y / 480.0) * 8.0)
            .floor()
            .max(8.0)
            / 8.0;
        ctx.set_zoom_factor(
            (fitting * (1.0 + f32::from(self.model.settings.zoom) / 8.0)).min(most),
        );
        if ctx.input(|input| {
            input.viewport().maximized != Some(true) && input.viewport().fullscreen != Some(true)
        }) {
            self.model.settings.window_size = Some([size.x as u16, size.y as u16]);
        }
    }
}

impl eframe::App for App {
    /// Runs even while the window is covered, so the channels are drained here.
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        let minimised = ctx.input(|input| input.viewport().minimized == Some(true));
        if let Some(wait) = self.model.poll(minimised) {
            ctx.request_repaint_after(wait.max(Duration::from_millis(20)));
        }
    }

    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        let ctx = ui.ctx().clone();
        self.perform(&ctx, keys::dropped_file(&ctx));
        while let Some(action) = keys::next(&ctx, &self.model) {
            self.perform(&ctx, [action]);
        }
        let actions = view::window(ui, &self.model);
        self.perform(&ctx, actions);
        self.dress(&ctx);
        self.model.keep();
    }
}

/// glibc gives a frame's triangles back to the system each time, and fetching them again doubles the frame's
/// work. It stops once it has seen a larger block freed. The block is never touched, so elsewhere this does nothing.
fn keep_frame_memory() {
    drop(std::hint::black_box(Vec::<u8>::with_capacity(8 << 20)));
}
