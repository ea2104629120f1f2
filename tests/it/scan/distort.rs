//! What a camera does to a page.

use std::f64::consts::{PI, TAU};

use image::imageops::{self, FilterType};
use image::{Rgb, RgbImage};
use kurbo::{Affine, Point, Rect, Vec2};
use rand::RngExt;
use rand_chacha::ChaCha8Rng;

#[derive(Clone, Copy, Debug)]
pub enum Distortion {
    /// By any angle.
    Turned,
    /// Seen from one side.
    Tilted,
    /// As a page near a book's spine is.
    Bent,
    /// By a shadow with a soft edge.
    Shaded,
    Inverted,
    /// To between 0.6 and 2.2 times the size.
    Rescaled,
}

impl Distortion {
    pub const ALL: [Self; 6] = [
        Self::Turned,
        Self::Tilted,
        Self::Bent,
        Self::Shaded,
        Self::Inverted,
        Self::Rescaled,
    ];

    pub fn apply(self, image: &RgbImage, random: &mut ChaCha8Rng) -> RgbImage {
        let page = Rect::new(0.0, 0.0, image.width().into(), image.height().into());
        let side = page.size().min_side();
        let direction = Vec2::from_angle(random.random_range(0.0..TAU));
        match self {
            Self::Turned => {
                let turn = Affine::rotate_about(direction.angle(), page.center());
                let back = turn.inverse();
                warp(image, turn.transform_rect_bbox(page), |at| back * at)
            }
            Self::Tilted => warp(image, page.inset(0.2 * side), |at| {
                let offset = at - page.center();
                page.center() + offset / (1.0 + 0.25 * offset.dot(direction) / side)
            }),
            Self::Bent => {
                let phase = random.random_range(0.0..TAU);
                let wave = |along: f64| side * (1.3 * PI * along / side + phase).sin();
                warp(image, page.inset(0.05 * side), |at| {
                    at + Vec2::new(0.02 * wave(at.x) + 0.01 * wave(at.y), 0.04 * wave(at.x))
                })
            }
            Self::Shaded => RgbImage::from_fn(image.width(), image.height(), |x, y| {
                let depth = (Point::new(x.into(), y.into()) - page.center()).dot(direction) / side;
                let light = 0.7 + 0.3 * (12.0 * depth).clamp(-1.0, 1.0);
                Rgb(image[(x, y)]
                    .0
                    .map(|value| (f64::from(value) * light) as u8))
            }),
            Self::Inverted => {
                let mut negative = image.clone();
                imageops::invert(&mut negative);
                negative
            }
            Self::Rescaled => {
                let size = page.size() * random.random_range(0.6_f64.ln()..2.2_f64.ln()).exp();
                let (width, height) = (size.width as u32, size.height as u32);
                imageops::resize(image, width, height, FilterType::Triangle)
            }
        }
    }
}

/// The picture of an area, each of whose points shows some point of the image, or else a table.
fn warp(image: &RgbImage, area: Rect, source: impl Fn(Point) -> Point) -> RgbImage {
    const TABLE: Rgb<u8> = Rgb([120, 100, 80]);

    RgbImage::from_fn(area.width() as u32, area.height() as u32, |x, y| {
        let from = source(area.origin() + Vec2::new(x.into(), y.into()));
        imageops::interpolate_bilinear(image, from.x as f32, from.y as f32).unwrap_or(TABLE)
    })
}
