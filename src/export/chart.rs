//! A chart on a slide, with a title over it and its key under it.

use std::io::Write;

use kurbo::Size;

use super::drawing::Drawing;
use super::paragraph::{Paragraph, write_title};
use super::picture::write_one;
use super::{Error, Kind, Report, Style};
use crate::draw::{Chart, Font, Point, Rect, Weight};

const WIDTH: f64 = 720.0;
const MARGIN: f64 = 24.0;
const TITLE_SIZE: f64 = 20.0;
const TITLE_BASELINE: f64 = 42.0;
const ROW_HEIGHT: f64 = 72.0;
const GAP: f64 = 10.0;
const CAPTION: Font = Font::new(Weight::Regular, 11.0);

/// Writes it as SVG, PNG or PDF. The `remark` follows the key.
pub fn write_chart(
    chart: &Chart,
    title: &str,
    remark: &str,
    kind: Kind,
    style: &Style,
    out: &mut dyn Write,
) -> Result<Report, Error> {
    let (palette, width) = (&style.palette, WIDTH - 2.0 * MARGIN);
    let height = Chart::height(chart.rows.len(), ROW_HEIGHT);
    let room = Rect::from_origin_size((MARGIN, TITLE_BASELINE + GAP), (width, height));
    let caption = Paragraph::wrap(&format!("{} {remark}", Chart::KEY), CAPTION, width);

    let size = Size::new(WIDTH, room.y1 + caption.height() + MARGIN);
    let mut drawing = Drawing::new(size, palette.surface);
    let heading = Rect::new(room.x0, GAP, room.x1, TITLE_BASELINE);
    write_title(&mut drawing, heading, title, TITLE_SIZE, palette.ink);
    chart.place(room).paint(&mut drawing, palette);
    let corner = Point::new(room.x0, room.y1 + GAP / 2.0);
    caption.draw(&mut drawing, corner, palette.faint_ink);
    write_one(&drawing, kind, style.scale(kind, WIDTH)?, title, out)
}
