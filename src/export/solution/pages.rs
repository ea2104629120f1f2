//! How a worked solution is set: a head, and then its steps in two columns, or in one if the board
//! is large.

use kurbo::Size;

use super::boards::{self, COLOURS};
use super::columns::Columns;
use crate::draw::{Font, Point, Rect, Scene, Vec2, Weight};
use crate::export::Paper;
use crate::export::drawing::{Align, Drawing};
use crate::export::paper::{BLACK, DARK_GREY};
use crate::export::paragraph::{Paragraph, write_title};
use crate::export::rules::Rules;
use crate::logic::proof::{Row, RowKind};
use crate::logic::{Deduction, Position, Start};
use crate::variant::Board;

const KEY: &str = "r4c7 is row 4, column 7. Clues are bold, and a candidate that a step rules out is struck through.";

const TITLE_SIZE: f64 = 22.0;
const TITLE_HEIGHT: f64 = 40.0;
const HEADING: Font = Font::new(Weight::Bold, 10.5);
const WORDS: Font = Font::new(Weight::Regular, 9.0);
const SMALL_PRINT: Font = Font::new(Weight::Regular, 7.5);
const PROOF_SIZE: f64 = 8.0;

/// The side of a board that shows candidates, and of one that does not, at 9x9.
const LARGE_BOARD: f64 = 232.0;
const SMALL_BOARD: f64 = 118.0;
const MOST_FOR_RULES: f64 = 180.0;
const HEADING_HEIGHT: f64 = 17.0;
const GAP: f64 = 6.0;
const BETWEEN_STEPS: f64 = 11.0;
const HAIRLINE: f64 = 0.5;

/// Room for the number of a proof's line.
const NUMBERS: f64 = 20.0;
const INDENT: f64 = 7.0;
/// Deeper lines are indented no further, so that there is always room for their words.
const DEEPEST_INDENT: usize = 16;
const BETWEEN_LINES: f64 = 1.2;

pub struct Pages<'a> {
    paper: Paper,
    clues: &'a Board,
    columns: Columns,
    /// The size of its boards, beside a 9x9's.
    scale: f64,
}

impl<'a> Pages<'a> {
    /// Starts with the title, the summary and the board that the steps start from.
    pub fn new(paper: Paper, start: &'a Start, title: &str, summary: &str) -> Self {
        let clues = &start.clues;
        let body = paper.body();
        let mut page = paper.blank();
        let foot = body.y0 + TITLE_SIZE;
        let room = Rect::new(body.x0, foot - TITLE_HEIGHT, body.x1, foot);
        write_title(&mut page, room, title, TITLE_SIZE, BLACK);
        let summary = Paragraph::wrap(summary, Font::new(Weight::Regular, 10.0), body.width());
        let corner = Point::new(body.x0, foot + 1.5 * GAP);
        summary.draw(&mut page, corner, BLACK);

        let rules = Rules::of(clues.variant(), true)
            .fit(WORDS.size, Size::new(body.width(), MOST_FOR_RULES));
        rules.draw(&mut page, corner + (0.0, summary.height() + GAP));

        let top = corner.y + summary.height() + rules.height() + 2.0 * GAP;
        let scale = (clues.size().get() as f64 / 9.0).max(0.75);
        let count = if scale > 1.0 { 1 } else { 2 };
        let mut pages = Self {
            paper,
            clues,
            columns: Columns::new(paper, count, page, top),
            scale,
        };
        let heading = if start.is_begun() {
            "The position"
        } else {
            "The puzzle"
        };
        pages.whole_board(
            heading,
            &boards::of_grid(clues, start.path.position().grid()),
        );
        pages
    }

    pub fn step(&mut self, number: usize, step: &Deduction, before: &Position) {
        let heading = format!("{number}. {}", step.technique);
        // Only a classic puzzle has a place on the scale.
        let rating = self
            .clues
            .variant()
            .is_classic()
            .then(|| step.rating.to_string());
        let rows = step.rows(before.candidates());
        let scene = boards::of_step(self.clues, before, step, &rows);

        // A small board has its words beside it, and a large one under it.
        let (side, words_offset) = if boards::is_plain(before, step) {
            let side = SMALL_BOARD * self.scale;
            (side, Vec2::new(side + 1.5 * GAP, GAP))
        } else {
            let side = LARGE_BOARD * self.scale;
            (side, Vec2::new(0.0, side + GAP))
        };
        let width = self.columns.width() - words_offset.x;
        let words = Paragraph::wrap(&step.to_string(), WORDS, width);
        let height = side.max(words_offset.y + words.height());
        let corner = self.block(&heading, &rating.unwrap_or_default(), height);
        boards::draw(&mut self.columns.page, corner, side, &scene);
        words.draw(&mut self.columns.page, corner + words_offset, BLACK);

        if !rows.is_empty() {
            self.columns.take(GAP / 2.0);
        }
        for row in &rows {
            self.proof_line(&heading, row);
        }
    }

    /// Ends with the solution.
    pub fn finish(mut self, solution: &Board) -> Vec<Drawing> {
        self.whole_board("The solution", &boards::of_grid(self.clues, solution));
        let mut pages = self.columns.into_pages();
        let count = pages.len();
        for (index, page) in pages.iter_mut().enumerate() {
            self.paper.foot(page, KEY, index, count);
        }
        pages
    }

    fn whole_board(&mut self, heading: &str, scene: &Scene) {
        let side = LARGE_BOARD * self.scale;
        let corner = self.block(heading, "", side);
        boards::draw(&mut self.columns.page, corner, side, scene);
    }

    /// Writes a heading under a rule, and returns the corner of so much height under that.
    fn block(&mut self, heading: &str, aside: &str, height: f64) -> Point {
        if !self.columns.is_at_top() {
            self.columns.take(BETWEEN_STEPS);
        }
        self.columns.make_room(HEADING_HEIGHT + height);
        self.heading(heading, aside);
        self.columns.take(height).origin()
    }

    fn heading(&mut self, heading: &str, aside: &str) {
        let Rect { x0, y0, x1, y1 } = self.columns.take(HEADING_HEIGHT);
        let page = &mut self.columns.page;
        page.fill(Rect::new(x0, y0, x1, y0 + HAIRLINE), BLACK);
        let y = y1 - GAP / 2.0;
        page.write(Point::new(x0, y), Align::Left, heading, HEADING, BLACK);
        page.write(
            Point::new(x1, y),
            Align::Right,
            aside,
            SMALL_PRINT,
            DARK_GREY,
        );
    }

    /// One numbered line, with a rule beside it for each supposition that it is under.
    fn proof_line(&mut self, heading: &str, row: &Row) {
        let weight = match row.kind {
            RowKind::Single | RowKind::Pattern => Weight::Regular,
            _ => Weight::Bold,
        };
        let depth = row.depth.min(DEEPEST_INDENT);
        let indent = NUMBERS + INDENT * depth as f64;
        let width = self.columns.width() - indent;
        let words = Paragraph::wrap(&format!("{row}."), Font::new(weight, PROOF_SIZE), width);
        let height = words.height() + BETWEEN_LINES;
        if self.columns.make_room(height) {
            self.heading(heading, "continued");
            self.columns.take(GAP / 2.0);
        }

        let line = self.columns.take(height);
        let page = &mut self.columns.page;
        let corner = line.origin() + (indent, 0.0);
        if let Some(number) = row.number {
            let end = Point::new(line.x0 + NUMBERS - GAP, words.first_baseline(corner).y);
            page.write(
                end,
                Align::Right,
                &number.to_string(),
                SMALL_PRINT,
                DARK_GREY,
            );
        }
        for level in 0..depth {
            let x = line.x0 + NUMBERS + INDENT * level as f64 + 1.5;
            page.fill(Rect::new(x, line.y0, x + HAIRLINE, line.y1), COLOURS.line);
        }
        words.draw(page, corner, BLACK);
    }
}
