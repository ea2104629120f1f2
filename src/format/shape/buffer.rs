//! Which rows belong together. A blank line may part the bands of a grid as well as two grids.

use crate::board::FEWEST_CLUES;
use crate::format::token::{Row, Token};

/// The rows since the last blank line, and those before it that make no grid yet.
#[derive(Default)]
pub struct RowBuffer {
    paragraph: Vec<Row>,
    unfinished: Vec<Row>,
}

impl RowBuffer {
    /// Grids with no blank line between them are passed on in batches of this many rows.
    const MOST_ROWS: usize = 81 * 16;

    pub fn is_empty(&self) -> bool {
        self.paragraph.is_empty() && self.unfinished.is_empty()
    }

    /// Whether there is at most a size or a count, which may stand above a grid.
    pub fn has_no_cells(&self) -> bool {
        let mut rows = self.unfinished.iter().chain(&self.paragraph);
        rows.by_ref()
            .take(MOST_HEADER_ROWS)
            .all(|row| row.width() <= 3)
            && rows.next().is_none()
    }

    /// Adds a row, and returns any blocks of rows that are complete.
    pub fn push(&mut self, row: Row) -> Vec<Vec<Row>> {
        // A number after a grid is a save's counter, or heads the next grid.
        if row.is_number() && self.ends_in_grid() {
            let blocks = self.end_paragraph();
            self.paragraph.push(row);
            return blocks;
        }
        self.paragraph.push(row);
        if self.paragraph.len() < Self::MOST_ROWS + MOST_HEADER_ROWS + 9 {
            return Vec::new();
        }
        // A count or a size may stand above the first grid.
        let width = self.paragraph[MOST_HEADER_ROWS].width();
        let header = self.paragraph.iter().take_while(|row| row.width() != width);
        let start = header.count();
        let batch = self.paragraph.drain(..start + Self::MOST_ROWS).skip(start);
        vec![std::mem::take(&mut self.unfinished), batch.collect()]
    }

    /// Whether the paragraph so far ends in whole grids of nine columns or more.
    fn ends_in_grid(&self) -> bool {
        let rows = self.paragraph.iter().rev();
        let count = count_without_fillers(rows.take_while(|row| row.width() >= 9));
        count > 0 && count.is_multiple_of(9)
    }

    /// The last row, so that more can be added to it.
    pub fn last_mut(&mut self) -> Option<&mut Row> {
        self.paragraph.last_mut()
    }

    /// Whether the rows so far are a list of clues, which may have comments in it.
    pub fn is_listing_clues(&self) -> bool {
        let last = self.paragraph.last().or(self.unfinished.last());
        last.is_some_and(|row| row.width() == 3)
    }

    /// Whether the rows so far are exactly one grid.
    pub fn is_one_grid(&self) -> bool {
        let rows = self.unfinished.iter().chain(&self.paragraph);
        let is_row = |row: &Row| row.is_filler() || (row.width() == 9 && !row.is_heading());
        count_without_fillers(rows.clone()) == 9 && rows.clone().all(is_row)
    }

    /// Returns the blocks that a blank line completes.
    pub fn end_paragraph(&mut self) -> Vec<Vec<Row>> {
        let mut rows = std::mem::take(&mut self.paragraph);
        trim(&mut rows);
        if rows.is_empty() {
            return Vec::new();
        }
        let per_line = PerLine::of(&rows);
        let mut blocks = Vec::new();
        if !self.unfinished.is_empty() && !per_line.continues(&self.unfinished, &rows) {
            blocks.push(std::mem::take(&mut self.unfinished));
        }
        if self.unfinished.is_empty() && per_line == PerLine::Row && is_header(&rows) {
            blocks.push(rows);
            return blocks;
        }
        self.unfinished.append(&mut rows);
        if self.unfinished.len() >= per_line.rows() {
            blocks.push(std::mem::take(&mut self.unfinished));
        }
        blocks
    }

    /// Returns all the blocks, at a line of words or the end of the text.
    pub fn end(&mut self) -> Vec<Vec<Row>> {
        let mut blocks = self.end_paragraph();
        if !self.unfinished.is_empty() {
            blocks.push(std::mem::take(&mut self.unfinished));
        }
        blocks
    }
}

/// How much of a puzzle each line has.
#[derive(Clone, Copy, PartialEq)]
enum PerLine {
    Row,
    Cell,
    Clue,
}

impl PerLine {
    fn of(rows: &[Row]) -> Self {
        match rows[0].width() {
            width if rows.iter().any(|row| row.width() != width) => Self::Row,
            1 => Self::Cell,
            3 => Self::Clue,
            _ => Self::Row,
        }
    }

    /// The most rows that one puzzle takes.
    fn rows(self) -> usize {
        if self == Self::Row { 9 } else { 81 }
    }

    fn continues(self, before: &[Row], rows: &[Row]) -> bool {
        let is_whole = self == Self::Clue && rows.len() >= FEWEST_CLUES;
        Self::of(before) == self && before.len() + rows.len() <= self.rows() && !is_whole
    }
}

/// The most rows above or below a grid that are taken for a size, a date or the like.
const MOST_HEADER_ROWS: usize = 2;

/// The most lines of counters that a save may start with.
const MOST_NUMBERS: usize = 8;

/// Whether a paragraph is too short to be a band, and has no row of a double-spaced grid.
fn is_header(rows: &[Row]) -> bool {
    let is_row = |row: &Row| row.width() == 9 && (rows.len() == 1 || !row.is_heading());
    rows.len() <= MOST_HEADER_ROWS && !rows.iter().any(is_row)
}

/// Takes counters, sizes, dates and column headings off a paragraph, if whole bands are left without them.
pub fn trim(rows: &mut Vec<Row>) {
    let numbers = rows.iter().take_while(|row| row.is_number()).count();
    let rest = &rows[numbers..];
    let is_grids = !rest.is_empty() && rest.len().is_multiple_of(9);
    if (1..=MOST_NUMBERS).contains(&numbers) && is_grids && rest.iter().all(|row| row.width() >= 9)
    {
        rows.drain(..numbers);
    }
    let Some(middle) = rows.get(rows.len() / 2) else {
        return;
    };
    let (width, may_be_prose) = (middle.width(), middle.may_be_prose);
    let is_odd = |row: &&Row| row.width() != width || (row.may_be_prose && !may_be_prose);
    let is_whole = |rows: &[Row]| {
        let has_bands = |count: usize| count > 0 && count.is_multiple_of(3);
        let is_list = width == 3 && rows.len() >= FEWEST_CLUES;
        rows.iter()
            .all(|row| row.width() == width || row.is_filler())
            && (is_list || has_bands(rows.len()) || has_bands(count_without_fillers(rows)))
    };
    let above = rows.iter().take(MOST_HEADER_ROWS);
    let above = above.take_while(is_odd).count();
    let below = rows[above..].iter().rev().take(MOST_HEADER_ROWS);
    let below = below.take_while(is_odd).count();
    // Cut as few rows as possible, since one that may be prose may also be the grid's own.
    let cuts = (0..=above).flat_map(|above| (0..=below).map(move |below| (above, below)));
    let mut cuts = cuts.map(|(above, below)| above..rows.len() - below);
    if let Some(kept) = cuts.find(|kept| is_whole(&rows[kept.clone()])) {
        rows.truncate(kept.end);
        rows.drain(..kept.start);
    }
    if let Some(first) = rows.iter().position(|row| !row.is_filler())
        && is_spare_heading(&rows[first..], rows.len())
    {
        rows.drain(..=first);
    }
}

/// Whether the first of these rows heads the columns, and is not a row that happens to count.
fn is_spare_heading(rows: &[Row], paragraph: usize) -> bool {
    let is_sheet = |row: &Row| row.filler() == Some(Token::EMPTY);
    let is_row = || match rows.iter().any(is_sheet) {
        // On a sheet with empty rows, the row is the grid's own only as the first of nine together.
        true => count_without_fillers(rows) == 9 && rows.iter().skip(9).all(Row::is_filler),
        false => rows.len().is_multiple_of(3) || count_without_fillers(rows).is_multiple_of(3),
    };
    let is_lettered = || !rows[0].written().any(Token::is_cell);
    let is_spare = || rows.len() > 3 && paragraph != 9 && !is_row();
    rows[0].is_heading() && (is_lettered() || is_spare())
}

fn count_without_fillers<'a>(rows: impl IntoIterator<Item = &'a Row>) -> usize {
    rows.into_iter().filter(|row| !row.is_filler()).count()
}
