//! egui as a [`Canvas`].

use egui::epaint::TextShape;
use egui::{Align2, Color32, Event, Pos2, Shape, StrokeKind, Ui, pos2};

use super::theme::{bold, color32, medium, regular};
use crate::board::Cell;
use crate::design::Place;
use crate::draw::{self, Canvas, Colour, Dashes, Font, Geometry, Paint, Point, Stroke, Weight};
use crate::rules;
use crate::variant::Variant;

pub struct EguiCanvas<'a>(pub &'a egui::Painter);

impl Canvas for EguiCanvas<'_> {
    fn rectangle(&mut self, rect: draw::Rect, radius: f64, paint: Paint) {
        let (fill, outline) = egui_paint(paint);
        self.0.rect(
            egui_rect(rect),
            radius as f32,
            fill,
            outline,
            StrokeKind::Inside,
        );
    }

    fn circle(&mut self, centre: Point, radius: f64, paint: Paint) {
        let (fill, outline) = egui_paint(paint);
        self.0
            .circle(egui_point(centre), radius as f32, fill, outline);
    }

    fn line(&mut self, points: &[Point], stroke: Stroke, dashes: Option<Dashes>) {
        let points = egui_points(points);
        let stroke = egui_stroke(stroke);
        if let Some(Dashes { dash, gap }) = dashes {
            self.0
                .extend(Shape::dashed_line(&points, stroke, dash as f32, gap as f32));
        } else if let [from, to] = points[..] {
            // A segment is fitted to the pixels, and a path is not.
            self.0.line_segment([from, to], stroke);
        } else {
            self.0.add(Shape::line(points, stroke));
        }
    }

    fn polygon(&mut self, points: &[Point], fill: Colour) {
        self.0.add(Shape::convex_polygon(
            egui_points(points),
            color32(fill),
            egui::Stroke::NONE,
        ));
    }

    fn text(&mut self, centre: Point, text: &str, font: Font, colour: Colour) {
        self.0.text(
            egui_point(centre),
            Align2::CENTER_CENTER,
            text,
            egui_font(font),
            color32(colour),
        );
    }

    fn turned_text(&mut self, centre: Point, angle: f64, text: &str, font: Font, colour: Colour) {
        let colour = color32(colour);
        let line = self.0.layout_no_wrap(text.into(), egui_font(font), colour);
        let upright = TextShape::new(egui_point(centre) - line.size() / 2.0, line, colour);
        self.0
            .add(upright.with_angle_and_anchor(angle as f32, Align2::CENTER_CENTER));
    }

    fn text_width(&self, text: &str, font: Font) -> f64 {
        let line = self
            .0
            .layout_no_wrap(text.into(), egui_font(font), Color32::PLACEHOLDER);
        line.size().x.into()
    }
}

/// The largest board that fits in a part of the window.
pub fn fit_board(ui: &Ui, room: egui::Rect, variant: &Variant) -> Geometry {
    Geometry::fit(draw_rect(room), ui.pixels_per_point().into(), variant)
}

/// The cells that the pointer has crossed in this frame, since any press.
pub fn cells_crossed(ui: &Ui, geometry: Geometry) -> Vec<Cell> {
    let mut places = Vec::new();
    ui.input(|input| {
        let pointer = &input.pointer;
        let mut last = pointer.latest_pos().map(|now| now - pointer.delta());
        for event in &input.events {
            match *event {
                Event::PointerButton { pressed: true, .. } => places.clear(),
                Event::PointerMoved(to) => {
                    let from = last.replace(to).unwrap_or(to);
                    let [from, to] = [from, to].map(|it| in_cells(geometry, it));
                    places.extend(Place::crossed(from, to, geometry.size));
                }
                _ => {}
            }
        }
    });
    places.dedup();
    Vec::from_iter(places.iter().filter_map(|it| it.cell(geometry.size)))
}

/// A point of the window, in cells from the board's corner.
pub fn in_cells(geometry: Geometry, point: Pos2) -> rules::Point {
    let draw::Vec2 { x, y } = geometry.in_cells(Point::new(point.x.into(), point.y.into()));
    rules::Point { x, y }
}

/// How far a point is from a cell's centre, in cells.
pub fn offset_in(cell: egui::Rect, point: Pos2) -> draw::Vec2 {
    let offset = (point - cell.center()) / cell.width();
    draw::Vec2::new(offset.x.into(), offset.y.into())
}

pub fn draw_rect(rect: egui::Rect) -> draw::Rect {
    let [x0, y0, x1, y1] = [rect.min.x, rect.min.y, rect.max.x, rect.max.y].map(f64::from);
    draw::Rect::new(x0, y0, x1, y1)
}

pub fn egui_rect(rect: draw::Rect) -> egui::Rect {
    egui::Rect::from_min_max(
        egui_point(rect.origin()),
        egui_point(Point::new(rect.x1, rect.y1)),
    )
}

fn egui_point(point: Point) -> Pos2 {
    pos2(point.x as f32, point.y as f32)
}

fn egui_points(points: &[Point]) -> Vec<Pos2> {
    points.iter().copied().map(egui_point).collect()
}

fn egui_font(Font { weight, size }: Font) -> egui::FontId {
    match weight {
        Weight::Regular => regular(size as f32),
        Weight::Medium => medium(size as f32),
        Weight::Bold => bold(size as f32),
    }
}

fn egui_stroke(stroke: Stroke) -> egui::Stroke {
    egui::Stroke::new(stroke.width as f32, color32(stroke.colour))
}

fn egui_paint(paint: Paint) -> (Color32, egui::Stroke) {
    let fill = paint.fill.map_or(Color32::TRANSPARENT, color32);
    (fill, paint.outline.map_or(egui::Stroke::NONE, egui_stroke))
}
