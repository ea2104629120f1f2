//! One grid on a printed page, with its heading, its level and its rules.

use super::layout::{HEADING_HEIGHT, PageLayout, UNDER_HEADING};
use super::{Difficulty, Puzzle};
use crate::board::CellSet;
use crate::draw::{Canvas, Font, Paint, Palette, Point, Rect, Scene, Stroke, Weight};
use crate::export::drawing::{Align, Drawing, baseline, width};
use crate::export::paper::{
    BLACK, DARK_GREY, LINES_PER_POINT, WHITE, fit, grey, heavy_lines, heavy_width,
};
use crate::export::paragraph::write_title;
use crate::export::rules::Rules;
use crate::logic::Level;
use crate::solver::Verdict;
use crate::variant::Board;

/// Black on white, with no shading for a pencil to fight. Clues are told from entries by their
/// weight. Figures keep their colours, which setters' words name, and are told in grey by their form.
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
    fog: grey(0xc8),
    warning: DARK_GREY,
    ..Palette::LIGHT
};

/// In ems of the heading.
const LABEL_SIZE: f64 = 0.72;

pub struct Panel {
    pub heading: String,
    /// The level, or why there is none. It may be empty.
    pub label: String,
    pub level: Option<Level>,
    pub scene: Scene,
    pub rules: Rules,
}

impl Panel {
    pub fn of_puzzle(heading: String, puzzle: &Puzzle, verdict: Verdict<Board>) -> Self {
        let difficulty = Difficulty::by(&puzzle.sheet.clues(), &verdict);
        let mut scene = Scene::of_sheet(&puzzle.sheet);
        // The rules that were read may not be the setter's, so they are not held against the digits.
        if verdict == Verdict::Unknown {
            scene.clashes = CellSet::EMPTY;
        }
        Self {
            heading,
            label: difficulty.to_string(),
            level: match difficulty {
                Difficulty::Level(level) => Some(level),
                _ => None,
            },
            scene,
            rules: Rules::of(puzzle.sheet.variant(), verdict != Verdict::Unknown),
        }
    }

    /// Where there is no one solution, it has only the clues, and its label says why.
    pub fn of_solution(heading: String, puzzle: &Puzzle, verdict: Verdict<Board>) -> Self {
        let clues = puzzle.sheet.clues();
        let (label, scene) = match (puzzle.solved(&verdict), &verdict) {
            (Some(solved), Verdict::Unique(_)) => (String::new(), Scene::unfogged(&solved)),
            (Some(solved), _) => {
                let scene = Scene::unfogged(&solved);
                let clashes = CellSet::EMPTY;
                ("The setter's".into(), Scene { clashes, ..scene })
            }
            (None, Verdict::Unknown | Verdict::GaveUp) => {
                ("Not known".into(), Scene::of_clues(clues))
            }
            (None, _) => (
                Difficulty::by(&clues, &verdict).to_string(),
                Scene::of_clues(clues),
            ),
        };
        Self {
            heading,
            label,
            level: None,
            scene,
            rules: Rules::default(),
        }
    }

    pub fn draw(&self, page: &mut Drawing, body: Rect, layout: PageLayout, place: usize) {
        let em = layout.heading_size;
        let (square, rules, corner) = layout.arrange(body, place, &self.rules);
        let geometry = fit(square, LINES_PER_POINT, &self.scene.variant);
        let heavy = heavy_width(geometry);
        let frame = geometry.bounds().inflate(heavy, heavy);
        let foot = geometry.bounds().y0 - UNDER_HEADING * em - heavy / 2.0;

        let label = &self.label;
        let font = Font::new(Weight::Medium, em * LABEL_SIZE);
        let mut right = frame.x1;
        if let Some(level) = self.level {
            right -= pips(page, Point::new(right, foot), level, font);
        }
        let title_end = right - width(label, font) - em;
        let room = Rect::new(frame.x0, foot - HEADING_HEIGHT * em, title_end, foot);
        write_title(page, room, &self.heading, em, BLACK);
        page.write(Point::new(right, foot), Align::Right, label, font, BLACK);

        page.painter(geometry, &self.scene, &NEWSPRINT).board();
        heavy_lines(page, geometry, &self.scene);
        rules.draw(page, corner);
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
