//! Keeps egui's glyph atlas in proportion to the window.
//!
//! Each size of board, window and zoom adds glyphs to the atlas, and egui empties it only as it nears the
//! largest texture: a gigabyte, on most machines. Each doubling on the way also leaves freed copies with the
//! allocator. So egui is told of a smaller limit.

use egui::{Context, RawInput};

/// A window whose shorter side has up to this many pixels gets the small atlas.
const SMALL_WINDOW: f32 = 1200.0;
/// The sides of the two atlases. Pictures are textures too, and none is larger than the small one.
const SMALL_SIDE: usize = 2048;
const LARGE_SIDE: usize = 4096;

#[derive(Default)]
pub struct GlyphAtlas {
    /// The graphics card's longest side of a texture, which eframe gives only with the first frame.
    side_of_card: Option<usize>,
}

impl GlyphAtlas {
    /// Call it before each frame.
    pub fn limit(&mut self, ctx: &Context, input: &mut RawInput) {
        self.side_of_card = input.max_texture_side.or(self.side_of_card);
        // A board, and so its digits, grow with the window's shorter side.
        let points = input.screen_rect.map_or(0.0, |it| it.size().min_elem());
        let side = if points * ctx.pixels_per_point() <= SMALL_WINDOW {
            SMALL_SIDE
        } else {
            LARGE_SIDE
        };
        input.max_texture_side = self.side_of_card.map(|most| side.min(most));
    }
}

/// Call it after drawing. A frame that overfills the atlas writes its new glyphs over old ones, and egui
/// would show the garbled text until the next input.
pub fn draw_again_if_overfilled(ctx: &Context) {
    if ctx.fonts(|fonts| fonts.font_atlas_fill_ratio()) >= 1.0 {
        ctx.request_discard("the glyph atlas is overfilled");
    }
}

#[cfg(test)]
mod tests {
    use egui::{Pos2, Rect, RichText};

    use super::*;

    #[test]
    fn the_atlas_follows_the_window_as_far_as_the_card_allows() {
        let sides = |side_of_card| {
            let (ctx, mut atlas) = (Context::default(), GlyphAtlas::default());
            let mut max_texture_side = Some(side_of_card);
            [[1920.0, 1080.0], [3840.0, 2160.0], [640.0, 480.0]].map(|size| {
                let mut input = RawInput {
                    screen_rect: Some(Rect::from_min_size(Pos2::ZERO, size.into())),
                    max_texture_side: max_texture_side.take(),
                    ..RawInput::default()
                };
                atlas.limit(&ctx, &mut input);
                input.max_texture_side.unwrap()
            })
        };
        assert_eq!(sides(16384), [2048, 4096, 2048]);
        assert_eq!(sides(2048), [2048; 3]);
    }

    #[test]
    fn no_frame_is_shown_from_an_overfilled_atlas() {
        let ctx = Context::default();
        let mut redrawn = 0;
        // Each frame's digits are new, and fill more than the fifth of the atlas that egui keeps spare.
        for size in (500..700).step_by(20) {
            let output = ctx.run_ui(RawInput::default(), |ui| {
                redrawn += ui.ctx().current_pass_index();
                ui.label(RichText::new("1234567890").size(size as f32));
                draw_again_if_overfilled(ui.ctx());
            });
            output.drop_without_applying_deltas();
            assert!(ctx.fonts(|fonts| fonts.font_atlas_fill_ratio()) < 1.0);
        }
        assert!(redrawn > 0, "no frame overfilled it");
    }
}
