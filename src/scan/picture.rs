//! A decoded picture: upright, opaque and of a bounded size.

use std::fmt;

use image::metadata::Orientation;
use image::{DynamicImage, RgbImage};

use super::error::{Cause, Error};
use super::file;
use super::raster::{Colour, brightness};

/// A larger picture is reduced by a whole factor until it has no more pixels than this.
const MAX_KEPT_PIXELS: usize = 5_300_000;

/// A grid's four corners, each as `[x, y]` in a [`Picture`]'s pixels from its top left.
pub type Corners = [[f32; 2]; 4];

/// A picture, upright and opaque. One of more than about five megapixels is kept reduced, and every
/// size and position refers to what is kept.
#[derive(Clone, PartialEq, Eq)]
pub struct Picture(pub(super) Colour);

impl Picture {
    /// Decodes a PNG, JPEG, WebP, GIF or BMP file, and turns it as its EXIF data says.
    ///
    /// A picture over [`MAX_PIXELS`](super::MAX_PIXELS) is refused from its header.
    pub fn decode(bytes: &[u8]) -> Result<Self, Error> {
        let (image, orientation) = file::decode(bytes).map_err(Error::new)?;
        let (width, height) = (image.width() as usize, image.height() as usize);
        let pixels = if image.color().has_alpha() {
            from_rgba(width, height, &image.into_rgba8())
        } else {
            let rgb = image.into_rgb8();
            let factor = reduction(width, height);
            Colour::averaged(width, height, rgb.as_chunks().0, factor, |pixel| pixel)
        };
        Ok(Self(upright(pixels, orientation)))
    }

    /// From rows of red, green, blue and unmultiplied alpha bytes, as a clipboard has them.
    pub fn from_rgba(width: usize, height: usize, rgba: &[u8]) -> Result<Self, Error> {
        file::check_size(width as u64, height as u64).map_err(Error::new)?;
        if rgba.len() != 4 * width * height {
            return Err(Error::new(Cause::Damaged));
        }
        Ok(Self(from_rgba(width, height, rgba)))
    }

    /// The width in pixels.
    pub fn width(&self) -> usize {
        self.0.width
    }

    /// The height in pixels.
    pub fn height(&self) -> usize {
        self.0.height
    }

    /// The red, green and blue bytes of each pixel, row by row from the top.
    pub fn rgb(&self) -> &[u8] {
        self.0.pixels.as_flattened()
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Picture({}x{})", self.width(), self.height())
    }
}

fn reduction(width: usize, height: usize) -> usize {
    (width * height - 1).div_euclid(MAX_KEPT_PIXELS).isqrt() + 1
}

fn from_rgba(width: usize, height: usize, rgba: &[u8]) -> Colour {
    let (pixels, _) = rgba.as_chunks();
    // A bitmap of 32 bits often leaves its fourth byte unused.
    let has_alpha = pixels.iter().any(|pixel| pixel[3] > 0);
    let backdrop = u32::from(backdrop(pixels));
    let flatten = |[red, green, blue, alpha]: [u8; 4]| {
        let alpha = if has_alpha { alpha.into() } else { 255 };
        let blend = |value: u8| ((u32::from(value) * alpha + backdrop * (255 - alpha)) / 255) as u8;
        [blend(red), blend(green), blend(blue)]
    };
    Colour::averaged(width, height, pixels, reduction(width, height), flatten)
}

/// The shade behind transparency: white round a picture with its own paper, and otherwise the grey
/// that hides the least ink. Digits and lines may differ, so the mean of the ink would not do.
fn backdrop(pixels: &[[u8; 4]]) -> u8 {
    /// The distance from the backdrop, in shades of grey, over which ink comes into view.
    const FADING: f64 = 20.0;

    let mut ink = [0_u64; 256];
    for &[red, green, blue, alpha] in pixels {
        ink[usize::from(brightness([red, green, blue]))] += u64::from(alpha);
    }
    let is_mostly_clear = 2 * ink.iter().sum::<u64>() < 255 * pixels.len() as u64;
    let loss = |backdrop: u8| -> f64 {
        let nearness = |shade: u8| (-f64::from(shade.abs_diff(backdrop)) / FADING).exp();
        (0..=u8::MAX)
            .zip(ink)
            .map(|(shade, amount)| amount as f64 * nearness(shade))
            .sum()
    };
    let candidates = (0..=u8::MAX).step_by(51);
    let best = candidates.min_by(|&a, &b| loss(a).total_cmp(&loss(b)));
    best.filter(|_| is_mostly_clear).unwrap_or(u8::MAX)
}

fn upright(stored: Colour, orientation: Orientation) -> Colour {
    let (width, height) = (stored.width as u32, stored.height as u32);
    let buffer = RgbImage::from_raw(width, height, stored.pixels.into_flattened());
    let mut image = DynamicImage::from(buffer.expect("a raster has all its pixels"));
    image.apply_orientation(orientation);
    Colour {
        width: image.width() as usize,
        height: image.height() as usize,
        pixels: image.as_bytes().as_chunks().0.to_vec(),
    }
}
