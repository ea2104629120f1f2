//! One board, with a title over it and a caption under it.

use std::io::Write;
use std::ops::RangeInclusive;

use kurbo::Size;

use super::drawing::{Align, Drawing, width};
use super::paragraph::{Paragraph, write_title};
use super::pdf::Document;
use super::{Error, Kind, Pixels, Report, svg};
use crate::board;
use crate::draw::{Font, Geometry, Palette, Point, Rect, Scene, Weight};

/// A picture is laid out at this width in points, and then scaled.
pub const WIDTH: f64 = 600.0;
const MARGIN: f64 = 30.0;
const TITLE_SIZE: f64 = 24.0;
const TITLE_BASELINE: f64 = 50.0;
/// Two lines of a title that has shrunk.
const TITLE_HEIGHT: f64 = 42.0;
const GAP: f64 = 16.0;
/// A search's start arrow may lie under the board.
const OVER_CAPTION: f64 = 20.0;
/// What the numbers of the columns add above the board.
const COORDINATES: f64 = 14.0;
const CAPTION: Font = Font {
    weight: Weight::Regular,
    size: 17.0,
};
const MAX_CAPTION_HEIGHT: f64 = 190.0;

/// How large a picture is, and in which colours.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// In pixels. The height follows from it. A PDF has no pixels, and ignores it.
    pub width: u32,
    pub palette: Palette,
}

impl Style {
    pub const WIDTHS: RangeInclusive<u32> = 200..=4096;

    /// The width where none is asked for. A GIF is smaller, as it has hundreds of frames, but wide
    /// enough for a large board's candidates.
    pub fn usual_width(kind: Kind, has_tree: bool, board: board::Size) -> u32 {
        let is_large = board > board::Size::CLASSIC;
        match (kind, has_tree) {
            (Kind::Gif, false) if is_large => 800,
            (Kind::Gif, true) if is_large => 1440,
            (Kind::Gif, false) => 480,
            (Kind::Gif, true) => 960,
            (_, false) => 1200,
            (_, true) => 1920,
        }
    }

    /// The pixels to a point, for a layout this many points wide.
    pub(super) fn scale(&self, kind: Kind, points: f64) -> Result<f64, Error> {
        /// Lines fall on whole pixels, and a PDF's are as fine as a good screen's.
        const PDF_SCALE: f64 = 2.0;
        match kind {
            Kind::Pdf => Ok(PDF_SCALE),
            _ if Self::WIDTHS.contains(&self.width) => Ok(f64::from(self.width) / points),
            _ => Err(Error::Width {
                wanted: self.width,
                allowed: Self::WIDTHS,
            }),
        }
    }
}

/// One board. A text that is empty takes no room.
#[derive(Clone, Copy, Debug)]
pub struct Picture<'a> {
    pub scene: &'a Scene,
    pub title: &'a str,
    /// A word or two opposite the title, such as the level or the step.
    pub label: &'a str,
    /// With a caption, the rows and columns are numbered, as it may refer to them.
    pub caption: &'a str,
}

impl Picture<'_> {
    /// Writes it as SVG, PNG or PDF.
    pub fn write(&self, kind: Kind, style: &Style, out: &mut dyn Write) -> Result<Report, Error> {
        let scale = style.scale(kind, WIDTH)?;
        let drawing = self.draw(&style.palette, scale, caption_height(self.caption));
        write_one(&drawing, kind, scale, self.title, out)
    }

    /// The pixels of its PNG.
    pub fn pixels(&self, style: &Style) -> Result<(Pixels, Report), Error> {
        let scale = style.scale(Kind::Png, WIDTH)?;
        let drawing = self.draw(&style.palette, scale, caption_height(self.caption));
        Ok((Pixels::of(&drawing, scale), Report::of(&drawing)))
    }

    /// The frames of a GIF must be of one size, so the caption's height is given.
    pub(super) fn draw(&self, palette: &Palette, scale: f64, caption_height: f64) -> Drawing {
        let has_heading = !(self.title.is_empty() && self.label.is_empty());
        let has_caption = caption_height > 0.0;
        let mut top = if has_heading {
            TITLE_BASELINE + GAP
        } else {
            MARGIN
        };
        if has_caption {
            top += COORDINATES;
        }
        let side = WIDTH - 2.0 * MARGIN;
        let room = Rect::from_origin_size((MARGIN, top), (side, side));
        let height = if has_caption {
            room.y1 + OVER_CAPTION + caption_height + GAP
        } else {
            room.y1 + MARGIN
        };

        let mut drawing = Drawing::new(Size::new(WIDTH, height), palette.surface);
        let geometry = Geometry::fit(room, scale, &self.scene.variant);
        let board = geometry.bounds();
        let heading = Rect::new(
            board.x0,
            TITLE_BASELINE - TITLE_HEIGHT,
            board.x1,
            TITLE_BASELINE,
        );
        self.heading(&mut drawing, heading, palette);
        let mut painter = drawing.painter(geometry, self.scene, palette);
        painter.board();
        if has_caption {
            painter.coordinates();
            let corner = Point::new(board.x0.min(room.x0 + GAP), room.y1 + OVER_CAPTION);
            Paragraph::fit(self.caption, CAPTION, Size::new(side, caption_height)).draw(
                &mut drawing,
                corner,
                palette.ink,
            );
        }
        drawing
    }

    /// The title and the label, standing on the bottom edge of `room`.
    pub(super) fn heading(&self, drawing: &mut Drawing, room: Rect, palette: &Palette) {
        let font = Font::new(Weight::Medium, 16.0);
        let title_end = room.x1 - width(self.label, font) - GAP;
        let title_room = Rect {
            x1: title_end,
            ..room
        };
        write_title(drawing, title_room, self.title, TITLE_SIZE, palette.ink);
        let corner = Point::new(room.x1, room.y1);
        drawing.write(corner, Align::Right, self.label, font, palette.faint_ink);
    }
}

/// The room that a picture gives to this caption.
pub fn caption_height(caption: &str) -> f64 {
    let paragraph = Paragraph::wrap(caption, CAPTION, WIDTH - 2.0 * MARGIN);
    paragraph.height().min(MAX_CAPTION_HEIGHT)
}

/// Writes a file of one page.
pub fn write_one(
    drawing: &Drawing,
    kind: Kind,
    scale: f64,
    title: &str,
    out: &mut dyn Write,
) -> Result<Report, Error> {
    match kind {
        Kind::Svg => svg::write(drawing, scale, title, out)?,
        Kind::Png => Pixels::of(drawing, scale).write_png(out)?,
        Kind::Pdf => {
            let mut document = Document::new();
            document.add(drawing);
            document.finish(title, out)?;
        }
        Kind::Gif => return Err(Error::NotARun),
    }
    Ok(Report::of(drawing))
}
