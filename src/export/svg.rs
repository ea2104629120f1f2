//! A drawing as SVG.

use std::io::{self, Write};

use kurbo::{BezPath, PathEl};
use quick_xml::escape::partial_escape;

use super::drawing::{Align, Drawing, Shape, Text, rounded};
use super::font::Face;
use super::paragraph::trimmed;
use super::raster::pixel_size;
use crate::draw::{Colour, Dashes, Point, Stroke};

/// The fallbacks are no wider than Inter, so that lines which were broken for it still fit.
const FONT_FAMILY: &str = "Inter, Helvetica, Arial, 'Liberation Sans', sans-serif";

/// Writes a drawing that is shown at `scale` pixels to the point.
pub fn write(drawing: &Drawing, scale: f64, title: &str, out: &mut dyn Write) -> io::Result<()> {
    let [width, height] = pixel_size(drawing, scale);
    let view = drawing.size;
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {} {}" font-family="{FONT_FAMILY}" xml:space="preserve">"#,
        rounded(view.width),
        rounded(view.height)
    )?;
    let title = trimmed(title);
    if !title.is_empty() {
        writeln!(out, "<title>{}</title>", partial_escape(&title))?;
    }
    let ground = paint("fill", drawing.ground);
    writeln!(out, r#"<rect width="100%" height="100%" {ground}/>"#)?;
    for shape in &drawing.shapes {
        writeln!(out, "{}", element(shape))?;
    }
    writeln!(out, "</svg>")
}

fn element(shape: &Shape) -> String {
    match shape {
        Shape::Fill(path, colour) => {
            format!(r#"<path d="{}" {}/>"#, data(path), paint("fill", *colour))
        }
        Shape::Stroke(path, stroke, dashes) => {
            let dashes = dashes.map_or(String::new(), |Dashes { dash, gap }| {
                format!(r#" stroke-dasharray="{} {}""#, rounded(dash), rounded(gap))
            });
            stroked(path, *stroke, &dashes)
        }
        Shape::RoundStroke(path, stroke) => stroked(
            path,
            *stroke,
            r#" stroke-linecap="round" stroke-linejoin="round""#,
        ),
        Shape::Text(text) => text_element(text),
    }
}

fn stroked(path: &BezPath, stroke: Stroke, style: &str) -> String {
    format!(
        r#"<path d="{}" fill="none" {} stroke-width="{}"{style}/>"#,
        data(path),
        paint("stroke", stroke.colour),
        rounded(stroke.width)
    )
}

fn text_element(text: &Text) -> String {
    let anchor = match text.align {
        Align::Left => "start",
        Align::Centre => "middle",
        Align::Right => "end",
    };
    // SVG 1.1 knows only whole hundreds.
    let weight = (Face::of(text.line.weight).boldness / 100.0).round() * 100.0;
    let [x, y, degrees] = [text.anchor.x, text.anchor.y, text.angle.to_degrees()].map(rounded);
    let turn = if degrees == 0.0 {
        String::new()
    } else {
        format!(r#" transform="rotate({degrees} {x} {y})""#)
    };
    format!(
        r#"<text x="{x}" y="{y}"{turn} text-anchor="{anchor}" font-size="{}" font-weight="{weight}" {}>{}</text>"#,
        rounded(text.size),
        paint("fill", text.colour),
        partial_escape(&text.line.text)
    )
}

/// The attributes for a colour. Its opacity stands apart, as slide programs read no `#rrggbbaa`.
fn paint(attribute: &str, colour: Colour) -> String {
    let opaque = Colour {
        opacity: u8::MAX,
        ..colour
    };
    if colour == opaque {
        return format!(r#"{attribute}="{colour}""#);
    }
    let opacity = rounded(f64::from(colour.opacity) / 255.0);
    format!(r#"{attribute}="{opaque}" {attribute}-opacity="{opacity}""#)
}

fn data(path: &BezPath) -> String {
    let round = |Point { x, y }| Point::new(rounded(x), rounded(y));
    let elements = path.iter().map(|element| match element {
        PathEl::MoveTo(to) => PathEl::MoveTo(round(to)),
        PathEl::LineTo(to) => PathEl::LineTo(round(to)),
        PathEl::QuadTo(control, to) => PathEl::QuadTo(round(control), round(to)),
        PathEl::CurveTo(first, second, to) => {
            PathEl::CurveTo(round(first), round(second), round(to))
        }
        PathEl::ClosePath => PathEl::ClosePath,
    });
    elements.collect::<BezPath>().to_svg()
}
