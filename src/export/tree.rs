//! The search tree on a slide. The window scrolls and a slide cannot, so rows are folded or left out.

use crate::draw::{Canvas, Palette, PlacedRow, Point, Rect, TreePainter, TreeRow};
use crate::search::Snapshot;
use crate::text::counted;

/// The height of the line that stands for the levels which do not fit.
const SUMMARY: f64 = 20.0;

#[derive(Clone, Copy)]
pub struct SlideRow<'a> {
    pub row: TreeRow<'a>,
    /// How many levels it stands for: one, or a run of forced digits.
    pub count: usize,
}

pub fn draw(canvas: &mut dyn Canvas, room: Rect, snapshot: &Snapshot, colours: &Palette) {
    let (hidden, rows) = rows_that_fit(snapshot, room.height());
    let mut painter = TreePainter { canvas, colours };
    let mut top = room.y0;
    if hidden > 0 {
        let summary = format!("↑ {} above", counted(hidden as u64, "more level"));
        painter.note(Point::new(room.x0, top + SUMMARY / 2.0), &summary);
        top += SUMMARY;
    }
    let mut above = None;
    for SlideRow { row, count } in rows {
        let rect = Rect::new(room.x0, top, room.x1, top + row.height());
        let placed = PlacedRow { row, rect };
        if let Some(above) = above.replace(placed) {
            painter.edges(&above, &placed);
        }
        match count {
            1 => painter.row(&placed),
            _ => painter.folded(&placed, count),
        }
        top = rect.y1;
    }
}

/// How many of the outermost levels are left out, and the rest. Runs of forced digits are folded
/// before anything is left out, as it is the choices that make a tree.
pub fn rows_that_fit(snapshot: &Snapshot, height: f64) -> (usize, Vec<SlideRow<'_>>) {
    let rows = TreeRow::all_of(snapshot);
    let mut levels: Vec<_> = rows.map(|row| SlideRow { row, count: 1 }).collect();
    if excess(&levels, height) > 0 {
        levels = folded(&levels);
    }
    if excess(&levels, height) == 0 {
        return (0, levels);
    }
    let shown = levels.split_off(excess(&levels, height - SUMMARY));
    (levels.iter().map(|level| level.count).sum(), shown)
}

/// How many of the outermost levels must go for the rest to fit.
fn excess(levels: &[SlideRow], mut height: f64) -> usize {
    let fits = |level: &&SlideRow| {
        height -= level.row.height();
        height >= 0.0
    };
    levels.len() - levels.iter().rev().take_while(fits).count()
}

/// One level for each run of forced digits. The last level stays, as the caption is about it.
fn folded<'a>(levels: &[SlideRow<'a>]) -> Vec<SlideRow<'a>> {
    let Some((&last, earlier)) = levels.split_last() else {
        return Vec::new();
    };
    let is_forced = |level: &SlideRow| {
        let TreeRow { options, jump, .. } = level.row;
        options.is_forced() && options.in_hand().is_some() && jump.is_none()
    };
    let runs = earlier.chunk_by(|a, b| is_forced(a) && is_forced(b));
    let fold = |run: &[SlideRow<'a>]| SlideRow {
        count: run.len(),
        ..run[0]
    };
    runs.map(fold).chain([last]).collect()
}
