//! Pixels on screen. A texture is made once, and lasts until its pixels change or the dialog closes.

use std::any::Any;
use std::sync::Arc;

use egui::{ColorImage, Id, Rect, TextureHandle, TextureOptions, Ui, pos2};

/// A texture is known by its pixels' address, so the pixels are kept alive to stop that address being reused.
#[derive(Clone)]
struct Kept(Arc<dyn Any + Send + Sync>, TextureHandle);

fn id() -> Id {
    Id::unique("texture")
}

pub fn paint<T: Any + Send + Sync>(
    ui: &Ui,
    rect: Rect,
    pixels: &Arc<T>,
    image: impl FnOnce(&T) -> ColorImage,
) {
    let is_current = |kept: &Kept| std::ptr::addr_eq(Arc::as_ptr(&kept.0), Arc::as_ptr(pixels));
    let kept = ui
        .data(|data| data.get_temp::<Kept>(id()))
        .filter(is_current);
    let kept = kept.unwrap_or_else(|| {
        // Without mipmaps, thin lines drop out of a picture that is shown small.
        let smooth = TextureOptions::LINEAR.with_mipmap_mode(Some(egui::TextureFilter::Linear));
        let texture = ui.ctx().load_texture("picture", image(pixels), smooth);
        Kept(pixels.clone(), texture)
    });
    let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
    ui.painter()
        .image(kept.1.id(), rect, whole, egui::Color32::WHITE);
    ui.data_mut(|data| data.insert_temp(id(), kept));
}

pub fn forget(ui: &Ui) {
    ui.data_mut(|data| data.remove::<Kept>(id()));
}

/// The largest rectangle of this shape in the middle of `room`.
pub fn fitted(room: Rect, width: usize, height: usize) -> Rect {
    let size = egui::vec2(width as f32, height as f32);
    Rect::from_center_size(room.center(), size * (room.size() / size).min_elem())
}
