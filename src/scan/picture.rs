//! A decoded picture: upright, opaque and of a bounded size.

use std::fmt;

use image::metadata::Orientation;
use image::{DynamicImage, RgbImage};
use kurbo::Point;

use super::error::{Cancel, Cause, Error};
use super::raster::{Colour, brightness};
use super::reader::Reader;
use super::reading::Reading;
use super::{file, page};

/// A larger picture is reduced by a whole factor until it has no more pixels than this.
const MAX_KEPT_PIXELS: usize = 5_300_000;

/// A grid's four corners, each as `[x, y]` in a [`Picture`]'s pixels from its top left.
pub type Corners = [[f32; 2]; 4];

/// A picture, upright and opaque. One of more than about five megapixels is kept reduced, and every
/// size and position refers to what is kept.
#[derive(Clone, PartialEq, Eq)]
pub struct Picture(pub(super) Colour);

impl Picture {
    /// Decodes a PNG, JPEG, WebP or GIF file, and turns it as its EXIF data says.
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

    /// Finds the grid and reads it. Of several grids, it takes the most prominent.
    ///
    /// `is_cancelled` is asked between the steps of the work, which stops once it says yes.
    pub fn read(&self, is_cancelled: impl Fn() -> bool) -> Result<Reading, Error> {
        let read = |mut reader: Reader| {
            let grid = reader.main_grid()?;
            reader.reading(grid)
        };
        let reader = Reader::new(&self.0, Cancel(&is_cancelled));
        reader.and_then(read).map_err(Error::new)
    }

    /// Reads every grid, row by row from the top of the page. The list is never empty, and a grid
    /// that cannot be read is an error in its place.
    ///
    /// What merely lies beside a puzzle is left out: a grid that the picture's edge cuts off, a blank
    /// one, and a solution in smaller print.
    pub fn read_all(
        &self,
        is_cancelled: impl Fn() -> bool,
    ) -> Result<Vec<Result<Reading, Error>>, Error> {
        let reader = Reader::new(&self.0, Cancel(&is_cancelled));
        let grids = reader.and_then(page::read_all).map_err(Error::new)?;
        Ok(grids
            .into_iter()
            .map(|grid| grid.map_err(Error::new))
            .collect())
    }

    /// Reads the grid that has these outer corners. They may be rough, and in any order.
    pub fn read_within(
        &self,
        corners: Corners,
        is_cancelled: impl Fn() -> bool,
    ) -> Result<Reading, Error> {
        let corners = corners.map(|[x, y]| Point::new(x.into(), y.into()));
        let reader = Reader::new(&self.0, Cancel(&is_cancelled));
        reader
            .and_then(|reader| reader.read_within(corners))
            .map_err(Error::new)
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
    let backdrop = u32::from(backdrop(pixels));
    let flatten = |[red, green, blue, alpha]: [u8; 4]| {
        let alpha = u32::from(alpha);
        let blend = |value: u8| ((u32::from(value) * alpha + backdrop * (255 - alpha)) / 255) as u8;
        [blend(red), blend(green), blend(blue)]
    };
    Colour::averaged(width, height, pixels, reduction(width, height), flatten)
}

/// The shade behind transparency: white, unless the picture is pale ink with no paper.
fn backdrop(pixels: &[[u8; 4]]) -> u8 {
    const PALE: u64 = 170;

    let (mut opacity, mut light) = (0, 0);
    for &[red, green, blue, alpha] in pixels {
        opacity += u64::from(alpha);
        light += u64::from(alpha) * u64::from(brightness([red, green, blue]));
    }
    let is_mostly_clear = 2 * opacity < 255 * pixels.len() as u64;
    if is_mostly_clear && light > PALE * opacity {
        u8::MIN
    } else {
        u8::MAX
    }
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
