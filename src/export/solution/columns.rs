//! Blocks that flow down columns, and on to further pages.

use crate::draw::{Point, Rect};
use crate::export::Paper;
use crate::export::drawing::Drawing;

const GUTTER: f64 = 24.0;

pub struct Columns {
    paper: Paper,
    count: usize,
    full: Vec<Drawing>,
    /// The page that is being filled.
    pub page: Drawing,
    /// Where the columns of this page start.
    top: f64,
    column: usize,
    y: f64,
}

impl Columns {
    /// Starts on a page that is already filled down to `top`.
    pub fn new(paper: Paper, count: usize, page: Drawing, top: f64) -> Self {
        Self {
            paper,
            count,
            full: Vec::new(),
            page,
            top,
            column: 0,
            y: top,
        }
    }

    pub fn width(&self) -> f64 {
        (self.paper.body().width() + GUTTER) / self.count as f64 - GUTTER
    }

    /// Goes to the next column unless this one has so much height left, and says whether it did.
    pub fn make_room(&mut self, height: f64) -> bool {
        let body = self.paper.body();
        let is_fresh = self.is_at_top() && self.top == body.y0;
        if is_fresh || self.y + height <= body.y1 {
            return false;
        }
        self.column = (self.column + 1) % self.count;
        if self.column == 0 {
            let page = std::mem::replace(&mut self.page, self.paper.blank());
            self.full.push(page);
            self.top = body.y0;
        }
        self.y = self.top;
        true
    }

    pub fn is_at_top(&self) -> bool {
        self.y == self.top
    }

    /// The next so much of the column.
    pub fn take(&mut self, height: f64) -> Rect {
        let width = self.width();
        let x = self.paper.body().x0 + self.column as f64 * (width + GUTTER);
        let block = Rect::from_origin_size(Point::new(x, self.y), (width, height));
        self.y += height;
        block
    }

    pub fn into_pages(mut self) -> Vec<Drawing> {
        self.full.push(self.page);
        self.full
    }
}
