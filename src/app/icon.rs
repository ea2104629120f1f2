//! The window's icon, drawn rather than shipped: nine squares, one of them green.

use egui::{Color32, Pos2, Vec2, pos2};

const SIDE: usize = 128;
const CENTRE: Pos2 = pos2(64.0, 64.0);
/// From the centre of one small square to the next.
const PITCH: f32 = 34.0;
const BLUE: Color32 = Color32::from_rgb(47, 95, 208);
const GREEN: Color32 = Color32::from_rgb(74, 222, 128);

pub fn icon() -> egui::IconData {
    let centres = (0..SIDE * SIDE)
        .map(|index| pos2((index % SIDE) as f32 + 0.5, (index / SIDE) as f32 + 0.5));
    egui::IconData {
        rgba: centres.flat_map(pixel).collect(),
        width: SIDE as u32,
        height: SIDE as u32,
    }
}

fn pixel(point: Pos2) -> [u8; 4] {
    let place = ((point - CENTRE) / PITCH)
        .round()
        .clamp(Vec2::splat(-1.0), Vec2::splat(1.0));
    let square = if place == Vec2::ZERO {
        GREEN
    } else {
        Color32::WHITE
    };
    let colour = BLUE.lerp_to_gamma(
        square,
        coverage(point - (CENTRE + place * PITCH), 13.0, 4.0),
    );
    let opacity = coverage(point - CENTRE, 62.0, 24.0);
    [colour.r(), colour.g(), colour.b(), (opacity * 255.0) as u8]
}

/// How much of a pixel lies inside a rounded square, given its offset from the square's centre.
fn coverage(offset: Vec2, half_side: f32, radius: f32) -> f32 {
    let into_corner = (offset.abs() - Vec2::splat(half_side - radius)).max(Vec2::ZERO);
    (radius + 0.5 - into_corner.length()).clamp(0.0, 1.0)
}
