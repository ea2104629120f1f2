//! SudokuPad's drawings. Their places are rows and columns, and their other lengths are pixels.

use kurbo::{BezPath, ParamCurve, PathEl, PathSeg};
use serde_json::Value;

use super::colour::{self, BLACK};
use super::draft::Draft;
use super::values::{is_set, list, number, number_or, objects, text, wrong_type};
use crate::format::error::{Damage, LineFault};
use crate::rules::{Figure, Layer, Pattern, Pen, Point, Shape, Tint};
use crate::variant::Presentation;

/// From the bottom up.
pub const KEYS: [&str; 4] = ["underlays", "lines", "arrows", "overlays"];

const PIXELS_PER_CELL: f64 = 64.0;
/// How many straight pieces stand for one curve.
const PIECES: u8 = 6;

pub fn read(draft: &mut Draft, json: &Value) -> Result<(), LineFault> {
    for key in KEYS {
        for item in objects(&json[key], key)? {
            let layer = match item["target"].as_str().unwrap_or(key) {
                "background" | "underlay" | "underlays" | "cell-colors" | "lines" | "arrows" => {
                    Layer::Under
                }
                _ => Layer::Over,
            };
            let figures = match key {
                "lines" | "arrows" => lines(item, key == "arrows", layer),
                _ => shape(item, layer),
            };
            draft.draw(figures.map_err(|damage| Damage::InKey(key.into(), damage.into()))?)?;
        }
    }
    Ok(())
}

fn point(place: &Value, key: &str) -> Result<Point, Damage> {
    let point = || {
        Some(Point {
            x: number(&place[1])?,
            y: number(&place[0])?,
        })
    };
    point().ok_or_else(|| wrong_type(key, "made of places such as [0.5, 1.5]"))
}

/// The first of these keys that an item has.
fn first_of<'a>(item: &Value, keys: [&'a str; 2]) -> &'a str {
    keys[usize::from(item.get(keys[0]).is_none())]
}

fn pixels(item: &Value, key: &str, default: f64) -> Result<f64, Damage> {
    Ok(number_or(item, key, default)?.max(0.0) / PIXELS_PER_CELL)
}

fn tint(
    item: &Value,
    key: &str,
    default: Option<Tint>,
    opacity_key: &str,
) -> Result<Option<Tint>, Damage> {
    let share = number_or(item, "opacity", 1.0)? * number_or(item, opacity_key, 1.0)?;
    Ok(colour::faded(colour::read(&item[key], default), share))
}

fn lines(item: &Value, is_arrow: bool, layer: Layer) -> Result<Vec<Figure>, Damage> {
    let mut paths = match item["d"].as_str() {
        Some(path) => {
            svg_paths(path).ok_or_else(|| wrong_type("d", "an SVG path near the grid"))?
        }
        None => {
            let places = list(&item["wayPoints"], "wayPoints")?.iter();
            vec![
                places
                    .map(|it| point(it, "wayPoints"))
                    .collect::<Result<_, _>>()?,
            ]
        }
    };
    let stroke = tint(
        item,
        first_of(item, ["color", "stroke"]),
        None,
        "stroke-opacity",
    )?;
    let width = pixels(item, first_of(item, ["thickness", "stroke-width"]), 1.0)?;
    let pattern = match is_set(&item["stroke-dasharray"]) {
        true => Pattern::Dashed,
        false => Pattern::Solid,
    };
    let no_pen = Pen::solid(0.0, BLACK);
    let pen = stroke.map_or(no_pen, |tint| Pen::patterned(width, tint, pattern));
    // A head's length is from one barb's end to the other's.
    let head = is_arrow.then_some(number_or(item, "headLength", 0.3)?.abs() * 0.7);
    let line = |points, pen, fill| Figure::Line {
        points,
        pen,
        head,
        fill,
        layer,
    };
    let fill = tint(item, "fill", None, "fill-opacity")?;
    if paths.len() == 1 {
        return Ok(vec![line(paths.remove(0), pen, fill)]);
    }
    // One outline that goes back to its start after each path keeps the holes that they make.
    let start = paths.first().and_then(|path| path.first());
    let there_and_back = paths
        .iter()
        .flat_map(|path| path.iter().chain(path.first()).chain(start));
    let inside = line(there_and_back.copied().collect(), no_pen, fill);
    let edges = paths.into_iter().map(|path| line(path, pen, None));
    Ok([inside].into_iter().chain(edges).collect())
}

/// The unbroken parts of an SVG path.
fn svg_paths(text: &str) -> Option<Vec<Vec<Point>>> {
    // An arc is cut into more pieces the larger it is.
    let is_near = |number: &str| {
        number
            .split('.')
            .next()
            .is_some_and(|whole| whole.len() <= 4)
    };
    let mut numbers = text.split(|symbol: char| !symbol.is_ascii_digit() && symbol != '.');
    let has_power = text.replace("e-", "").contains(['e', 'E']);
    if has_power || !numbers.all(is_near) || text.len() > Presentation::MOST_TEXT_BYTES {
        return None;
    }
    let path = BezPath::from_svg(text).ok()?;
    let in_cells = |at: kurbo::Point| Point {
        x: at.x / PIXELS_PER_CELL,
        y: at.y / PIXELS_PER_CELL,
    };
    let points = |part: &[PathEl]| {
        let part = BezPath::from_iter(part.iter().copied());
        let start = part.segments().next().map(|segment| segment.start());
        let rest = part.segments().flat_map(|segment| {
            let pieces = if matches!(segment, PathSeg::Line(_)) {
                1
            } else {
                PIECES
            };
            (1..=pieces).map(move |piece| segment.eval(f64::from(piece) / f64::from(pieces)))
        });
        start.into_iter().chain(rest).map(in_cells).collect()
    };
    let parts = path
        .elements()
        .chunk_by(|_, next| !matches!(next, PathEl::MoveTo(_)));
    let parts = parts.filter(|part| matches!(part[0], PathEl::MoveTo(_)));
    Some(parts.map(points).collect())
}

/// A rectangle or a disc, and its text.
fn shape(item: &Value, layer: Layer) -> Result<Vec<Figure>, Damage> {
    let centre = point(&item["center"], "center")?;
    let (width, height) = (
        number_or(item, "width", 0.0)?,
        number_or(item, "height", 0.0)?,
    );
    let angle = number_or(item, "angle", 0.0)?;
    let mut fill = tint(
        item,
        first_of(item, ["backgroundColor", "fill"]),
        None,
        "fill-opacity",
    )?;
    // SudokuPad lets the paper show through an underlay that has a hue and names no opacity.
    let has_hue =
        matches!(fill, Some(Tint::Rgba([red, green, blue, _])) if red != green || red != blue);
    if layer == Layer::Under
        && has_hue
        && item["backgroundColor"]
            .as_str()
            .is_some_and(|it| it.len() == 7)
    {
        fill = colour::faded(fill, 0.5);
    }
    let edge = pixels(item, first_of(item, ["thickness", "borderSize"]), 2.0)?;
    let outline = tint(item, "borderColor", None, "stroke-opacity")?
        .filter(|&it| edge > 0.0 && Some(it) != fill);
    let roundest = width.min(height) / 2.0;
    let radius = match is_set(&item["rounded"]) {
        true => pixels(item, "roundedRadius", f64::MAX)?.min(roundest),
        false => 0.0,
    };
    let outline = outline.map(|tint| Pen::solid(edge, tint));
    let shape = Shape {
        centre,
        width,
        height,
        radius,
        angle,
        fill,
        outline,
        layer,
    };

    let (text, size) = (
        text(&item["text"], "text")?,
        pixels(item, "fontSize", 24.0)?,
    );
    let is_on_baseline = item["dominant-baseline"] == "alphabetic";
    let centre = centre.offset(0.0, if is_on_baseline { -0.35 * size } else { 0.0 });
    let ink = tint(
        item,
        first_of(item, ["textColor", "color"]),
        Some(BLACK),
        "fill-opacity",
    )?;
    let words = ink.map(|tint| Figure::Text {
        centre,
        text,
        size,
        tint,
        angle,
    });
    Ok([shape.into()].into_iter().chain(words).collect())
}
