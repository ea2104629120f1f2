//! Drawings as the frames of a GIF.
//!
//! Each frame is written as soon as it is drawn, and holds only what differs from the one before.
//! So memory does not grow with the length, and the file grows by little more than the captions.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::io::{self, Write};
use std::ops::Range;
use std::time::Duration;

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

use super::drawing::Drawing;
use super::raster::{Rasteriser, pixel_size};
use crate::draw::{Colour, Palette};

/// The index that lets the frame before show through. The colours follow it.
const UNCHANGED: u8 = 0;
/// Fewer unchanged pixels in a row than this are written again, as holes in a letter compress badly.
const SHORTEST_GAP: usize = 24;
/// The steps from a ground to an ink, for smooth edges.
const SHADES: u8 = 4;
/// A shade this near to a colour that the table has is left out, as fewer colours compress better.
const NEAREST_SHADE: u32 = 40;

/// A GIF counts time in hundredths of a second.
const TICK: Duration = Duration::from_millis(10);

type Rgba = [u8; 4];

pub struct Animation<'a> {
    encoder: Encoder<&'a mut dyn Write>,
    rasteriser: Rasteriser,
    colours: ColourTable,
    width: usize,
    /// The frame before. It starts out clear, so that all of the first frame differs from it.
    shown: Vec<Rgba>,
    /// The time that the frames so far were meant to take.
    elapsed: Duration,
}

impl<'a> Animation<'a> {
    /// Starts a GIF whose frames are the size of `sample`, at `scale` pixels to the point. If
    /// that `has_figures`, their colours are added to the theme's.
    pub fn new(
        sample: &Drawing,
        scale: f64,
        palette: &Palette,
        has_figures: bool,
        out: &'a mut dyn Write,
    ) -> io::Result<Self> {
        let [width, height] = pixel_size(sample, scale);
        let mut rasteriser = Rasteriser::new(sample, scale);
        let mut colours = ColourTable::new(palette);
        if has_figures {
            let (pixels, _) = rasteriser.render(sample).data_as_u8_slice().as_chunks();
            colours.add_commonest(pixels, palette);
        }
        let table = [&[0; 3], colours.entries.as_flattened()].concat();
        let mut encoder = Encoder::new(out, width, height, &table).map_err(io_error)?;
        encoder.set_repeat(Repeat::Infinite).map_err(io_error)?;
        Ok(Self {
            encoder,
            rasteriser,
            colours,
            width: width.into(),
            shown: vec![[0; 4]; usize::from(width) * usize::from(height)],
            elapsed: Duration::ZERO,
        })
    }

    pub fn add(&mut self, drawing: &Drawing, time: Duration) -> io::Result<()> {
        let width = self.width;
        let pixmap = self.rasteriser.render(drawing);
        let (pixels, _) = pixmap.data_as_u8_slice().as_chunks::<4>();
        let rows = changed_rows(&self.shown, pixels, width);
        let band = rows.start * width..rows.end * width;

        let mut indices = vec![UNCHANGED; band.len()];
        let old_rows = self.shown[band.clone()].chunks(width);
        let new_rows = pixels[band].chunks(width);
        for ((old, new), indices) in old_rows.zip(new_rows).zip(indices.chunks_mut(width)) {
            for x in changed_spans(old, new).into_iter().flatten() {
                indices[x] = self.colours.nearest(new[x]);
            }
        }
        self.shown.copy_from_slice(pixels);

        let frame = Frame {
            delay: self.delay(time),
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            top: rows.start as u16,
            width: width as u16,
            height: rows.len() as u16,
            buffer: indices.into(),
            ..Frame::default()
        };
        self.encoder.write_frame(&frame).map_err(io_error)
    }

    /// The next frame's time in ticks. Each frame ends on the tick nearest to when it should, so
    /// rounding never adds up.
    fn delay(&mut self, time: Duration) -> u16 {
        let ticks = |time: Duration| time.div_duration_f64(TICK).round();
        let start = ticks(self.elapsed);
        self.elapsed = self.elapsed.saturating_add(time);
        (ticks(self.elapsed) - start) as u16
    }

    pub fn finish(self) -> io::Result<()> {
        self.encoder.into_inner().map_err(io_error)?;
        Ok(())
    }
}

/// From the first row that differs to the last. A frame cannot be empty, so there is at least one.
fn changed_rows(old: &[Rgba], new: &[Rgba], width: usize) -> Range<usize> {
    let mut changes = old
        .chunks(width)
        .zip(new.chunks(width))
        .map(|(a, b)| a != b);
    let first = changes.clone().position(|changed| changed).unwrap_or(0);
    let last = changes.rposition(|changed| changed).unwrap_or(0);
    first..last + 1
}

/// The stretches of a row that must be written.
fn changed_spans(old: &[Rgba], new: &[Rgba]) -> Vec<Range<usize>> {
    let mut spans: Vec<Range<usize>> = Vec::new();
    for x in (0..new.len()).filter(|&x| old[x] != new[x]) {
        match spans.last_mut() {
            Some(span) if x - span.end < SHORTEST_GAP => span.end = x + 1,
            _ => spans.push(x..x + 1),
        }
    }
    spans
}

/// One table for every frame, so that nothing flickers: the theme's own colours, and the shades
/// between each ink and each ground.
struct ColourTable {
    entries: Vec<[u8; 3]>,
    /// The answers so far. A theme's edges have only so many shades, however long the run.
    known: HashMap<Rgba, u8>,
}

impl ColourTable {
    fn new(theme: &Palette) -> Self {
        let inks = [
            theme.ink,
            theme.faint_ink,
            theme.accent,
            theme.good,
            theme.bad,
            theme.warning,
        ];
        let grounds = [
            theme.surface,
            theme.tint,
            theme.tint.mix(theme.accent_ground, 0.5),
            theme.accent_ground,
            theme.accent_wash,
            theme.good_ground,
            theme.bad_ground,
            theme.warning_ground,
        ];
        let flat = [&inks[..], &grounds, &[theme.line, theme.frame]].concat();
        let mut table = Self {
            entries: flat.iter().map(|colour| colour.rgb).collect(),
            known: HashMap::new(),
        };
        for ground in grounds {
            for ink in inks {
                for step in 1..SHADES {
                    let shade = ground.mix(ink, f64::from(step) / f64::from(SHADES));
                    table.add(shade, NEAREST_SHADE);
                }
            }
        }
        table
    }

    /// Adds the commonest colours of a picture, and how they look under each highlight.
    fn add_commonest(&mut self, pixels: &[Rgba], theme: &Palette) {
        const MOST: usize = 64;
        const NEAREST: u32 = 10;
        let mut counts: HashMap<Rgba, usize> = HashMap::new();
        for &pixel in pixels {
            *counts.entry(pixel).or_default() += 1;
        }
        let mut common: Vec<(Rgba, usize)> = counts.into_iter().collect();
        common.sort_unstable_by_key(|&(pixel, count)| (Reverse(count), pixel));
        let common = common.into_iter().map(|(pixel, _)| Colour::from(pixel));
        let added: Vec<Colour> = common
            .filter(|&it| self.add(it, NEAREST))
            .take(MOST)
            .collect();

        let grounds = [
            theme.good_ground,
            theme.bad_ground,
            theme.accent_ground,
            theme.warning_ground,
        ];
        let glazes = grounds.map(|ground| ground.glaze(theme.surface));
        for colour in [theme.shade].into_iter().chain(added) {
            for glaze in glazes {
                self.add(colour.mix(glaze, f64::from(glaze.opacity) / 255.0), NEAREST);
            }
        }
    }

    /// Adds a colour, unless the table is full or has one within this distance, and says whether it did.
    fn add(&mut self, colour: Colour, nearest: u32) -> bool {
        let is_far = |&entry: &[u8; 3]| distance(entry, colour.rgb) > nearest.pow(2);
        let is_new = self.entries.len() < u8::MAX.into() && self.entries.iter().all(is_far);
        if is_new {
            self.entries.push(colour.rgb);
        }
        is_new
    }

    fn nearest(&mut self, pixel: Rgba) -> u8 {
        let [red, green, blue, _] = pixel;
        let how_far = |index: &usize| distance(self.entries[*index], [red, green, blue]);
        let search = || (0..self.entries.len()).min_by_key(how_far).unwrap_or(0) as u8 + 1;
        *self.known.entry(pixel).or_insert_with(search)
    }
}

/// The square of the distance between two colours.
fn distance(a: [u8; 3], b: [u8; 3]) -> u32 {
    let channels = a.into_iter().zip(b);
    channels.map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}

fn io_error(error: EncodingError) -> io::Error {
    match error {
        EncodingError::Io(error) => error,
        other => io::Error::other(other),
    }
}
