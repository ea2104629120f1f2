//! Pixels in grey or colour, and the same picture at halving sizes.
//!
//! A pixel is a unit square, so the middle of the first one is at (0.5, 0.5).

use kurbo::{Point, Rect};

pub type Grey = Raster<1>;
pub type Colour = Raster<3>;

/// Rows of pixels with `N` channels. It is never empty.
#[derive(Clone, PartialEq, Eq)]
pub struct Raster<const N: usize> {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<[u8; N]>,
}

impl<const N: usize> Raster<N> {
    /// The mean of each block of `factor` by `factor` source pixels.
    pub fn averaged<P: Copy>(
        width: usize,
        height: usize,
        source: &[P],
        factor: usize,
        convert: impl Fn(P) -> [u8; N],
    ) -> Self {
        let (across, down) = (factor.min(width), factor.min(height));
        let mut pixels = Vec::with_capacity(width / across * (height / down));
        let mut sums = vec![[0_u32; N]; width / across];
        let share = 1.0 / (across * down) as f32;
        for band in source.chunks_exact(width * down) {
            sums.fill([0; N]);
            for row in band.chunks_exact(width) {
                for (sum, block) in sums.iter_mut().zip(row.chunks_exact(across)) {
                    for &pixel in block {
                        let pixel = convert(pixel);
                        for channel in 0..N {
                            sum[channel] += u32::from(pixel[channel]);
                        }
                    }
                }
            }
            pixels.extend(
                sums.iter()
                    .map(|sum| sum.map(|sum| (sum as f32 * share + 0.5) as u8)),
            );
        }
        Self {
            width: width / across,
            height: height / down,
            pixels,
        }
    }

    pub fn bounds(&self) -> Rect {
        Rect::new(0.0, 0.0, self.width as f64, self.height as f64)
    }

    /// The bilinear sample at a point. The edge pixels go on for ever.
    #[inline]
    pub fn sample(&self, at: Point) -> [f32; N] {
        let between = |along: f64, length: usize| {
            let along = (along as f32 - 0.5).max(0.0);
            let before = (along as u32 as usize).min(length - 1);
            let after = (before + 1).min(length - 1);
            (before, after, (along - before as f32).min(1.0))
        };
        let (left, right, across) = between(at.x, self.width);
        let (top, bottom, down) = between(at.y, self.height);
        let (top, bottom) = (top * self.width, bottom * self.width);
        let mix = |from: f32, to: f32, share: f32| from + (to - from) * share;
        let mut sample = [0.0; N];
        for (channel, sample) in sample.iter_mut().enumerate() {
            let value = |index: usize| f32::from(self.pixels[index][channel]);
            let upper = mix(value(top + left), value(top + right), across);
            let lower = mix(value(bottom + left), value(bottom + right), across);
            *sample = mix(upper, lower, down);
        }
        sample
    }
}

impl Colour {
    pub fn to_grey(&self) -> Grey {
        Grey {
            width: self.width,
            height: self.height,
            pixels: self
                .pixels
                .iter()
                .map(|&pixel| [brightness(pixel)])
                .collect(),
        }
    }
}

/// The mean of the channels. The eye's weights would all but lose yellow on white.
#[inline]
pub fn brightness([red, green, blue]: [u8; 3]) -> u8 {
    ((u16::from(red) + u16::from(green) + u16::from(blue)) / 3) as u8
}

/// A raster at its own size, then at half that, and so on.
pub struct Pyramid<const N: usize>(Vec<Layer<N>>);

/// One size of a [`Pyramid`].
pub struct Layer<const N: usize> {
    pub raster: Raster<N>,
    /// Its size, as a share of the picture's.
    pub scale: f64,
}

impl<const N: usize> Layer<N> {
    /// The sample at a point of the whole picture.
    #[inline]
    pub fn sample(&self, at: Point) -> [f32; N] {
        self.raster
            .sample(Point::new(at.x * self.scale, at.y * self.scale))
    }
}

impl<const N: usize> Pyramid<N> {
    /// No layer is narrower than this, as no grid could be made out in it.
    const MIN_SIDE: usize = 120;

    pub fn new(raster: Raster<N>) -> Self {
        let halve = |Layer { raster, scale }: &Layer<N>| {
            let Raster { width, height, .. } = *raster;
            (width.min(height) / 2 >= Self::MIN_SIDE).then(|| Layer {
                raster: Raster::averaged(width, height, &raster.pixels, 2, |pixel| pixel),
                scale: scale / 2.0,
            })
        };
        let whole = Layer { raster, scale: 1.0 };
        Self(std::iter::successors(Some(whole), halve).collect())
    }

    /// From the largest to the smallest.
    pub fn layers(&self) -> &[Layer<N>] {
        &self.0
    }

    pub fn bounds(&self) -> Rect {
        self.0[0].raster.bounds()
    }

    /// The smallest layer at which a `length` in the picture spans at least so many `pixels`.
    pub fn layer(&self, length: f64, pixels: f64) -> &Layer<N> {
        let is_fine_enough = |layer: &&Layer<N>| length * layer.scale >= pixels;
        self.0.iter().rfind(is_fine_enough).unwrap_or(&self.0[0])
    }
}
