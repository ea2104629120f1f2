//! One grid on a printed page, with its heading and its level.

use super::Difficulty;
use crate::draw::{Canvas, Font, Geometry, Paint, Palette, Point, Rect, Scene, Stroke, Weight};
use crate::export::drawing::{Align, Drawing, baseline, width};
use crate::export::paper::{
    BLACK, DARK_GREY, LINES_PER_POINT, WHITE, grey, heavy_lines, heavy_width,
};
use crate::export::paragraph::write_title;
use crate::logic::Level;

/// Black on white, with no shading for a pencil to fight. Clues are told from entries by their weight.
const NEWSPRINT: Palette = Palette {
    surface: WHITE,
    tint: WHITE,
    line: DARK_GREY,
    frame: BLACK,
    ink: BLACK,
    faint_ink: DARK_GREY,
    accent: grey(0x38),
    bad: BLACK,
    bad_ground: grey(0xe4),
    accent_ground: grey(0xe4),
    // Each of the player's colours has its own shape.
    crayons: [grey(0xd8); 6],
    ..Palette::LIGHT
};

// These are in ems of the heading.
/// Two lines of a heading that has shrunk.
const HEADING_HEIGHT: f64 = 1.8;
const UNDER_HEADING: f64 = 0.7;
const LABEL_SIZE: f64 = 0.72;
const COLUMN_GAP: f64 = 2.2;
const ROW_GAP: f64 = 0.8;

/// How a page is divided.
#[derive(Clone, Copy)]
pub struct PageLayout {
    columns: usize,
    rows: usize,
    heading_size: f64,
}

impl PageLayout {
    pub const fn new(columns: usize, rows: usize, heading_size: f64) -> Self {
        Self {
            columns,
            rows,
            heading_size,
        }
    }

    pub fn count(self) -> usize {
        self.columns * self.rows
    }

    /// The square for the grid at a place, in reading order. Room to spare is shared out evenly.
    fn square(self, body: Rect, place: usize) -> Rect {
        let em = self.heading_size;
        let (columns, rows) = (self.columns as f64, self.rows as f64);
        let heading = (HEADING_HEIGHT + UNDER_HEADING) * em;
        // The size of a cell with its gap. The last in each direction needs none.
        let pitch_x = (body.width() + COLUMN_GAP * em) / columns;
        let pitch_y = (body.height() + ROW_GAP * em) / rows;
        let (width, height) = (pitch_x - COLUMN_GAP * em, pitch_y - ROW_GAP * em - heading);
        let side = width.min(height);
        // A grid that is dead centre looks low.
        let above = (height - side) * 0.35;
        let x = body.x0 + (place % self.columns) as f64 * pitch_x + (width - side) / 2.0;
        let y = body.y0 + (place / self.columns) as f64 * pitch_y + above + heading;
        Rect::from_origin_size((x, y), (side, side))
    }
}

pub struct Panel {
    pub heading: String,
    pub difficulty: Option<Difficulty>,
    pub scene: Scene,
}

impl Panel {
    pub fn draw(&self, page: &mut Drawing, body: Rect, layout: PageLayout, place: usize) {
        let em = layout.heading_size;
        let geometry = Geometry::fit(
            layout.square(body, place),
            LINES_PER_POINT,
            &self.scene.variant,
        );
        let heavy = heavy_width(geometry);
        let frame = geometry.board().inflate(heavy, heavy);
        let foot = geometry.board().y0 - UNDER_HEADING * em - heavy / 2.0;

        let label = self.difficulty.map_or(String::new(), |it| it.to_string());
        let font = Font::new(Weight::Medium, em * LABEL_SIZE);
        let mut right = frame.x1;
        if let Some(Difficulty::Level(level)) = self.difficulty {
            right -= pips(page, Point::new(right, foot), level, font);
        }
        let title_end = right - width(&label, font) - em;
        let room = Rect::new(frame.x0, foot - HEADING_HEIGHT * em, title_end, foot);
        write_title(page, room, &self.heading, em, BLACK);
        page.write(Point::new(right, foot), Align::Right, &label, font, BLACK);

        page.painter(geometry, &self.scene, &NEWSPRINT).board();
        heavy_lines(page, geometry);
    }
}

/// A ring for each level, filled up to this one, ending at a point of the baseline. Returns the
/// width that they take, with a space before them.
fn pips(page: &mut Drawing, end: Point, level: Level, font: Font) -> f64 {
    let radius = font.size * 0.24;
    let pitch = font.size * 0.8;
    let ring = Stroke::new(font.size * 0.07, BLACK);
    let y = end.y - baseline(Point::ZERO, font).y;
    for (index, other) in Level::ALL.into_iter().rev().enumerate() {
        let x = end.x - ring.width - radius - pitch * index as f64;
        let centre = Point::new(x, y);
        if other <= level {
            page.circle(centre, radius + ring.width, Paint::fill(BLACK));
        } else {
            page.circle(centre, radius, Paint::outline(ring));
        }
    }
    pitch * (Level::ALL.len() as f64 + 0.5)
}

/// Heads a page with a title and a rule, and returns what is left of its body.
pub fn banner(page: &mut Drawing, body: Rect, title: &str) -> Rect {
    const SIZE: f64 = 18.0;
    let foot = body.y0 + SIZE * 0.8;
    write_title(page, Rect { y1: foot, ..body }, title, SIZE, BLACK);
    let rule = Rect::new(body.x0, foot + 8.0, body.x1, foot + 9.5);
    page.fill(rule, BLACK);
    Rect {
        y0: rule.y1 + 4.0,
        ..body
    }
}
