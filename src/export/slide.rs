//! One step on a wide slide: the board on the left, and the words and the search tree on the right.

use std::ops::RangeInclusive;

use kurbo::Size;

use super::drawing::{Align, Drawing};
use super::paragraph::Paragraph;
use super::{Error, Picture, tree};
use crate::draw::{
    DiagramPainter, Font, Geometry, GraphLayout, Palette, Point, Rect, Strip, TreeLayout, Weight,
};
use crate::search::{ImplicationGraph, Snapshot, WholeTree, Workings};
use crate::variant::Variant;

/// 16:9, at the size that presentation programs use.
pub const SIZE: Size = Size::new(960.0, 540.0);
const BOARD: Rect = Rect::new(48.0, 50.0, 507.0, 509.0);
const LEFT: f64 = 546.0;
const RIGHT: f64 = 926.0;
const HEADING: Rect = Rect::new(LEFT, 24.0, RIGHT, 66.0);
const TALLY_BASELINE: f64 = 89.0;
const RULE: Rect = Rect::new(LEFT, 102.0, RIGHT, 103.0);
const BODY: Rect = Rect::new(LEFT, 114.0, RIGHT, 515.0);
const CAPTION_ALONE: Font = Font {
    weight: Weight::Regular,
    size: 26.0,
};
const CAPTION_OVER_TREE: Font = Font {
    weight: Weight::Regular,
    size: 16.0,
};
const MAX_HEIGHT_OVER_TREE: f64 = 130.0;
const GAP_OVER_TREE: f64 = 10.0;
const SMALL_PRINT: Font = Font::new(Weight::Regular, 13.0);
const STRIP_HEADING: f64 = 28.0;

/// The whole tree takes most of its slide, and all else stands in a column at the left.
const COLUMN: Rect = Rect::new(40.0, 24.0, 380.0, 520.0);
const SMALL_BOARD: Rect = Rect::new(56.0, 122.0, 356.0, 422.0);
const WHOLE_TREE: Rect = Rect::new(404.0, 24.0, 936.0, 516.0);
/// Past these, its labels could not be read, or would shout.
const TREE_SCALES: RangeInclusive<f64> = 0.3..=1.5;

pub struct Slide<'a> {
    pub picture: Picture<'a>,
    /// The line under the title, with the work so far.
    pub tally: &'a str,
    /// The step whose search tree is shown, and the height of the caption over it.
    pub tree: Option<(&'a Snapshot, f64)>,
}

impl Slide<'_> {
    pub fn draw(&self, palette: &Palette, scale: f64) -> Drawing {
        let mut drawing = self.headed(HEADING, palette);
        drawing.fill(RULE, palette.line);

        let (font, height) = match self.tree {
            Some((_, height)) => (CAPTION_OVER_TREE, height),
            None => (CAPTION_ALONE, BODY.height()),
        };
        let caption = Paragraph::fit(self.picture.caption, font, Size::new(BODY.width(), height));
        caption.draw(&mut drawing, BODY.origin(), palette.ink);
        if let Some((snapshot, _)) = self.tree {
            let y0 = BODY.y0 + height + GAP_OVER_TREE;
            inspector(&mut drawing, Rect { y0, ..BODY }, snapshot, palette);
        }
        self.board(&mut drawing, BOARD, palette, scale);
        drawing
    }

    /// The slide with a tree that [fits](tree_scale), as it stands after a step.
    pub fn draw_with(&self, tree: &WholeTree, step: u64, palette: &Palette, scale: f64) -> Drawing {
        let (x0, x1) = (COLUMN.x0, COLUMN.x1);
        let mut drawing = self.headed(Rect { x0, x1, ..HEADING }, palette);
        let y0 = SMALL_BOARD.y1 + 2.0 * GAP_OVER_TREE;
        let room = Rect { y0, ..COLUMN };
        let caption = Paragraph::fit(self.picture.caption, CAPTION_OVER_TREE, room.size());
        caption.draw(&mut drawing, room.origin(), palette.ink);
        self.board(&mut drawing, SMALL_BOARD, palette, scale);

        let layout = TreeLayout::new(tree);
        let zoom = tree_scale(tree).unwrap_or(*TREE_SCALES.start());
        let corner = WHOLE_TREE.center() - layout.size.to_vec2() * zoom / 2.0;
        let diagram = diagram(palette, |it| it.whole_tree(&layout, Point::ZERO, step));
        drawing.place(diagram, corner, zoom);
        drawing
    }

    /// A new slide, with the title and the tally.
    fn headed(&self, room: Rect, palette: &Palette) -> Drawing {
        let mut drawing = Drawing::new(SIZE, palette.surface);
        self.picture.heading(&mut drawing, room, palette);
        let start = Point::new(room.x0, TALLY_BASELINE);
        let excess = super::drawing::width(self.tally, SMALL_PRINT) / room.width();
        let font = Font::new(SMALL_PRINT.weight, SMALL_PRINT.size / excess.max(1.0));
        drawing.write(start, Align::Left, self.tally, font, palette.faint_ink);
        drawing
    }

    fn board(&self, drawing: &mut Drawing, room: Rect, palette: &Palette, scale: f64) {
        let scene = self.picture.scene;
        let geometry = Geometry::fit(room, scale, &scene.variant);
        let mut painter = drawing.painter(geometry, scene, palette);
        painter.board();
        painter.coordinates();
    }
}

/// How large a whole tree is drawn.
pub fn tree_scale(tree: &WholeTree) -> Result<f64, Error> {
    let size = TreeLayout::new(tree).size;
    let scale = (WHOLE_TREE.width() / size.width).min(WHOLE_TREE.height() / size.height);
    match scale.min(*TREE_SCALES.end()) {
        scale if TREE_SCALES.contains(&scale) => Ok(scale),
        _ => Err(Error::TreeTooLarge),
    }
}

/// The search tree over the algorithm's workings. A learned clause has its graph in their place.
fn inspector(drawing: &mut Drawing, mut room: Rect, snapshot: &Snapshot, palette: &Palette) {
    let variant = snapshot.grid.variant();
    match &snapshot.workings {
        Some(Workings::Implications(graph)) if graph.clause.is_some() => {
            return implications(drawing, room, graph, variant, palette);
        }
        Some(workings) if let Some(strip) = Strip::of(workings, variant) => {
            let y0 = room.y1 - strip.height;
            let start = Point::new(room.x0, y0 - 8.0);
            let ink = palette.faint_ink;
            drawing.write(start, Align::Left, &strip.heading, SMALL_PRINT, ink);
            let contents = diagram(palette, |it| {
                it.strip(Rect { y0, ..room }, workings, variant)
            });
            drawing.place(contents, Point::ZERO, 1.0);
            room.y1 = y0 - STRIP_HEADING;
        }
        _ => {}
    }
    tree::draw(drawing, room, snapshot, palette);
}

/// A graph that is drawn smaller has more nodes abreast, and so needs less height.
fn implications(
    drawing: &mut Drawing,
    room: Rect,
    graph: &ImplicationGraph,
    variant: &Variant,
    palette: &Palette,
) {
    let mut zoom = 1.25;
    let layout = loop {
        let layout = GraphLayout::new(graph, variant, room.width() / zoom);
        if layout.size.height * zoom <= room.height() {
            break layout;
        }
        zoom *= 0.9;
    };
    let diagram = diagram(palette, |it| it.graph(&layout, Point::ZERO, None));
    drawing.place(diagram, room.origin(), zoom);
}

fn diagram(colours: &Palette, paint: impl FnOnce(&mut DiagramPainter)) -> Drawing {
    let mut drawing = Drawing::new(SIZE, colours.surface);
    let canvas = &mut drawing;
    paint(&mut DiagramPainter { canvas, colours });
    drawing
}

/// The room that a slide gives to this caption, when the tree is under it.
pub fn caption_height(caption: &str) -> f64 {
    let paragraph = Paragraph::wrap(caption, CAPTION_OVER_TREE, BODY.width());
    paragraph.height().min(MAX_HEIGHT_OVER_TREE)
}
