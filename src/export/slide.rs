//! One step on a wide slide: the board on the left, and the words and the search tree on the right.

use kurbo::Size;

use super::drawing::{Align, Drawing};
use super::paragraph::Paragraph;
use super::{Picture, tree};
use crate::draw::{Font, Geometry, Palette, Point, Rect, Weight};
use crate::search::Snapshot;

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

pub struct Slide<'a> {
    pub picture: Picture<'a>,
    /// The line under the title, with the work so far.
    pub tally: &'a str,
    /// The step whose search tree is shown, and the height of the caption over it.
    pub tree: Option<(&'a Snapshot, f64)>,
}

impl Slide<'_> {
    pub fn draw(&self, palette: &Palette, scale: f64) -> Drawing {
        let mut drawing = Drawing::new(SIZE, palette.surface);
        self.picture.heading(&mut drawing, HEADING, palette);
        let start = Point::new(LEFT, TALLY_BASELINE);
        let font = Font::new(Weight::Regular, 13.0);
        drawing.write(start, Align::Left, self.tally, font, palette.faint_ink);
        drawing.fill(RULE, palette.line);

        let (font, height) = match self.tree {
            Some((_, height)) => (CAPTION_OVER_TREE, height),
            None => (CAPTION_ALONE, BODY.height()),
        };
        let caption = Paragraph::fit(self.picture.caption, font, Size::new(BODY.width(), height));
        caption.draw(&mut drawing, BODY.origin(), palette.ink);
        if let Some((snapshot, _)) = self.tree {
            let y0 = BODY.y0 + height + GAP_OVER_TREE;
            tree::draw(&mut drawing, Rect { y0, ..BODY }, snapshot, palette);
        }

        let scene = self.picture.scene;
        let geometry = Geometry::fit(BOARD, scale, &scene.variant);
        let mut painter = drawing.painter(geometry, scene, palette);
        painter.board();
        painter.coordinates();
        drawing
    }
}

/// The room that a slide gives to this caption, when the tree is under it.
pub fn caption_height(caption: &str) -> f64 {
    let paragraph = Paragraph::wrap(caption, CAPTION_OVER_TREE, BODY.width());
    paragraph.height().min(MAX_HEIGHT_OVER_TREE)
}
