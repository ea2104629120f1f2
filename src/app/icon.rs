//! The window's icon, drawn rather than shipped: nine squares, one of them green.

const SIDE: usize = 128;

pub fn icon() -> egui::IconData {
    // How much of a pixel lies inside a rounded square.
    let cover = |[x, y]: [f32; 2], [cx, cy]: [f32; 2], half: f32, radius: f32| {
        let outside = |offset: f32| (offset.abs() - half + radius).max(0.0);
        (radius + 0.5 - outside(x - cx).hypot(outside(y - cy))).clamp(0.0, 1.0)
    };
    let pixel = |index: usize| {
        let point = [(index % SIDE) as f32 + 0.5, (index / SIDE) as f32 + 0.5];
        let nearest =
            point.map(|along| 64.0 + ((along - 64.0) / 34.0).round().clamp(-1.0, 1.0) * 34.0);
        let square = if nearest == [64.0, 64.0] {
            [74.0, 222.0, 128.0]
        } else {
            [255.0; 3]
        };
        let (inside, ground) = (cover(point, nearest, 13.0, 4.0), [47.0, 95.0, 208.0]);
        let [red, green, blue] =
            [0, 1, 2].map(|n| (square[n] * inside + ground[n] * (1.0 - inside)) as u8);
        [
            red,
            green,
            blue,
            (cover(point, [64.0, 64.0], 62.0, 24.0) * 255.0) as u8,
        ]
    };
    egui::IconData {
        rgba: (0..SIDE * SIDE).flat_map(pixel).collect(),
        width: SIDE as u32,
        height: SIDE as u32,
    }
}
