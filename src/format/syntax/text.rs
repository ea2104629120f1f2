//! Lines to parts: which rows are stacked together, and what the words around them are.

use super::fields::{self, Headings};
use super::frame::Frame;
use super::line::Line;
use super::{Out, brackets};
use crate::format::decode::Source;
use crate::format::label::{Kind, Meaning, Scope, Sign};
use crate::format::record::Found;
use crate::format::role::{self, Part, Role};
use crate::format::shape::{self, Stack, WIDEST_ROW};
use crate::format::token::{Row, Token};
use crate::format::{Error, Flow};

#[derive(Default)]
pub struct Text {
    /// What is said of the text as a whole.
    outer: Scope,
    /// That, and what the words since the last grid add.
    scope: Scope,
    stack: Stack,
    words: Words,
    run: Run,
    /// Whether the run of one-line puzzles began under a heading, so that it may have more.
    is_run_headed: bool,
    /// Whether a number stood above its first puzzle, so that one may stand above each.
    is_run_numbered: bool,
    /// The frame that the last rule was part of.
    frame: Option<Frame>,
    headings: Option<Headings>,
    /// Whether a table with a puzzle a row starts with an index.
    has_index: bool,
    /// The line on which a list in brackets closed.
    list_end: u64,
}

/// The lines of words since the last grid.
#[derive(Default)]
struct Words {
    lines: usize,
    last: String,
    is_prose: bool,
    /// A title that is said to be one.
    title: Option<String>,
}

impl Words {
    /// One line of words above a puzzle is its title. More are notes.
    fn into_title(self) -> String {
        let only_line = (self.lines == 1).then_some(self.last);
        self.title.or(only_line).unwrap_or_default()
    }
}

/// Where the current line stands in a run of one-line puzzles.
#[derive(Clone, Copy, Default, PartialEq)]
enum Run {
    #[default]
    Outside,
    Inside,
    /// After prose on this line. Another puzzle now would make that a damaged one.
    Interrupted(u64),
}

impl Text {
    pub fn new(scope: Scope) -> Self {
        Self {
            outer: scope,
            scope,
            ..Self::default()
        }
    }

    /// Whether a plain line would mean just its puzzle.
    #[inline]
    pub fn takes_plain_lines(&self) -> bool {
        self.run == Run::Inside
            && self.scope.label.is_none()
            && self.scope.sign.is_none()
            && self.headings.as_ref().is_none_or(Headings::are_plain)
    }

    pub fn has_headings(&self) -> bool {
        self.headings.is_some()
    }

    pub fn line(&mut self, number: u64, text: &str, out: &mut Out) -> Flow {
        let line = self.judge(number, text);
        if number == self.list_end && !matches!(line, Line::Parts(_)) {
            return Ok(());
        }
        let run = std::mem::take(&mut self.run);
        match line {
            Line::Rule => Ok(()),
            Line::Blank => {
                let blocks = self.stack.end_paragraph();
                self.blocks(blocks, out)
            }
            Line::Row(row) => self.row(row, run, out),
            Line::Clues(rows) => {
                if !self.stack.is_listing_clues() {
                    self.end_block(out)?;
                }
                rows.into_iter().try_for_each(|row| self.push(row, out))
            }
            Line::Comment(_) if self.stack.is_listing_clues() => Ok(()),
            Line::Parts(_) if !self.stack.is_empty() => {
                // The words so far were about the rows, so the line is judged again without them.
                self.end_block(out)?;
                self.line(number, text, out)
            }
            Line::Parts(parts) => self.one_line(parts, run, out),
            Line::Record(parts) => {
                // Headings are no title.
                if self.words.is_prose {
                    self.forget_words(false);
                }
                self.one_line(parts, run, out)
            }
            Line::Link(error, _) if run == Run::Inside => {
                self.one_line(vec![Part::damaged(error, self.scope)], run, out)
            }
            line => {
                self.end_block(out)?;
                self.words_line(number, line, run, out)
            }
        }
    }

    /// What a line is, without any panel beside the frame of a grid.
    fn judge(&mut self, number: u64, text: &str) -> Line {
        if let Some(inside) = self.frame.and_then(|frame| frame.cut(text))
            && let Line::Row(row) = Line::of(number, inside, None, self.scope)
            && row.width() == 9
        {
            return Line::Row(row);
        }
        let line = Line::of(number, text, self.headings.as_ref(), self.scope);
        let may_have_rule = match &line {
            Line::Row(row) => row.width() != 9 && text.contains(['+', '─', '═', '━']),
            line => matches!(line, Line::Rule | Line::Prose(_)),
        };
        if may_have_rule && let Some(frame) = Frame::of(text) {
            self.frame = Some(frame);
            return Line::Rule;
        }
        line
    }

    fn words_line(&mut self, number: u64, line: Line, run: Run, out: &mut Out) -> Flow {
        match line {
            Line::Title(title) => self.words.title = Some(title),
            Line::Section(label) => self.scope.label = Some(label),
            Line::Comment(text) => self.add_words(text, false),
            Line::Prose(text) => {
                let sign = Sign::mentioned(&text);
                self.scope.sign = self.scope.sign.or(sign);
                self.headings = Headings::of(&text).or(self.headings.take());
                let (title, has_index) = heading(text);
                self.has_index |= has_index;
                let introduces = title.is_empty() || title.ends_with(':');
                self.add_words(title, true);
                let is_heading =
                    self.is_run_headed || introduces || self.scope.means(Meaning::Solution);
                if run == Run::Inside && !is_heading {
                    self.run = Run::Interrupted(number);
                }
                return sign.map_or(Ok(()), |sign| out.give(Found::Sign(sign)));
            }
            Line::Link(error, text) => {
                self.add_words(text, true);
                return out.give(Found::Doubt(error));
            }
            Line::Entry(cell, digit) => return out.give(Found::Entry(cell, digit)),
            Line::Elimination(candidate) => return out.give(Found::Elimination(candidate)),
            Line::Blank
            | Line::Rule
            | Line::Row(_)
            | Line::Clues(_)
            | Line::Parts(_)
            | Line::Record(_) => {}
        }
        Ok(())
    }

    fn add_words(&mut self, text: String, is_prose: bool) {
        if !self.scope.is(Kind::Section) {
            self.scope = self.scope.under(&text, Kind::Heading);
        }
        self.words.lines += 1;
        self.words.last = text;
        self.words.is_prose = is_prose;
    }

    fn row(&mut self, mut row: Row, run: Run, out: &mut Out) -> Flow {
        let is_sheet = || row.width() < 81 && row.cells.contains(&Token::EMPTY);
        let is_whole = row.width() > WIDEST_ROW && !is_sheet();
        let is_in_run = run != Run::Outside && row.width() != 9;
        if !(is_whole || is_in_run) || row.is_filler() {
            self.is_run_numbered = row.is_number();
            return self.push(row, out);
        }
        if row.is_number() && run == Run::Inside {
            if self.is_run_numbered {
                return Ok(());
            }
            self.run = run;
            return out.give(Found::Counter(Error::wrong_length(row.line, row.width())));
        }
        if row.is_heading() && is_whole {
            self.has_index = row.width() % 81 == 1;
            return Ok(());
        }
        if self.has_index && row.width() % 81 == 1 {
            row.cells.remove(0);
        }
        self.end_block(out)?;
        let (line, width) = (row.line, row.width());
        let mut parts = role::parts(shape::grids(vec![row]), self.scope);
        if parts.is_empty() && is_in_run {
            parts.push(Part::damaged(Error::wrong_length(line, width), self.scope));
        }
        self.one_line(parts, run, out)
    }

    fn push(&mut self, row: Row, out: &mut Out) -> Flow {
        // Words such as "Sudoku, Monday" above a grid are its title.
        self.headings = None;
        let blocks = self.stack.push(row);
        self.blocks(blocks, out)
    }

    fn one_line(&mut self, mut parts: Vec<Part>, run: Run, out: &mut Out) -> Flow {
        if let Run::Interrupted(line) = run {
            let cause = "is not a puzzle; start it with # if it is a comment";
            self.give(
                vec![Part::damaged(Error::damaged(line, cause), self.outer)],
                out,
            )?;
        }
        let is_damaged = parts.iter().any(|part| part.board.is_err());
        if self.words.lines == 0 || is_damaged {
            self.run = Run::Inside;
        } else {
            self.is_run_headed = self.words.is_prose && self.headings.is_none();
        }
        for part in &mut parts {
            part.is_one_line = true;
        }
        self.give(parts, out)
    }

    /// Reads the list that the source is at. `before` is the start of its line.
    pub fn list(&mut self, before: &str, source: &mut Source, out: &mut Out) -> Flow {
        let scope = self.scope.under(before, Kind::Heading);
        let scope = Scope {
            sign: scope.sign.or_else(|| Sign::mentioned(before)),
            ..scope
        };
        self.run = Run::Outside;
        let gap = out.gap;
        let (depth, mut has_parts) = (out.depth, false);
        let mut take = |found| {
            if !std::mem::replace(&mut has_parts, true) {
                self.end_block(out)?;
                self.forget_words(false);
            }
            out.give(found)
        };
        let mut inner = Out::new(&mut take, gap);
        inner.depth = depth;
        let rows = brackets::read(source, scope, &mut inner)?;
        self.list_end = source.line;
        // A list that is one row of a grid waits for the rest.
        let is_row = rows.len() == 1 || rows.iter().map(Row::width).sum::<usize>() == 9;
        for row in rows {
            match self.stack.last_mut() {
                Some(last) if is_row && last.line == row.line && row.width() != 3 => {
                    last.cells.extend(row.cells)
                }
                _ => self.push(row, out)?,
            }
        }
        Ok(())
    }

    /// Answers what has come so far, as no more is coming for now.
    pub fn pause(&mut self, out: &mut Out) -> Flow {
        if self.stack.is_one_grid() {
            self.end_block(out)?;
        }
        out.give(Found::Pause)
    }

    pub fn end_block(&mut self, out: &mut Out) -> Flow {
        let blocks = self.stack.end();
        self.blocks(blocks, out)
    }

    fn blocks(&mut self, blocks: Vec<Vec<Row>>, out: &mut Out) -> Flow {
        for rows in blocks {
            let is_lone = rows.len() == 1;
            let mut parts = role::parts(shape::grids(rows), self.scope);
            // One row alone may be anything, so its fault counts only if there is nothing else.
            if let Some(part) = parts.pop_if(|part| is_lone && part.board.is_err())
                && let Err(error) = part.board
            {
                out.give(Found::Doubt(error))?;
            }
            self.give(parts, out)?;
        }
        Ok(())
    }

    fn give(&mut self, mut parts: Vec<Part>, out: &mut Out) -> Flow {
        let Some(first) = parts.first_mut() else {
            return Ok(());
        };
        if first.title.is_empty() {
            first.title = std::mem::take(&mut self.words).into_title();
        }
        self.forget_words(first.role == Role::Full);
        parts
            .into_iter()
            .try_for_each(|part| out.give(Found::Part(part)))
    }

    /// A heading such as "Solutions" holds for every full grid under it. Other words are used up.
    fn forget_words(&mut self, is_full: bool) {
        self.words = Words::default();
        if !(is_full && self.scope.means(Meaning::Solution)) {
            self.scope = self.outer;
        }
    }
}

/// The title in a line of prose, without a spreadsheet's padding, and whether the line instead heads
/// an index and 81 columns.
fn heading(text: String) -> (String, bool) {
    let Some((delimiter, _)) = fields::delimiter(&text) else {
        return (text, false);
    };
    let fields = fields::split(&text, delimiter);
    let mut written = fields.iter().filter(|field| !field.is_empty());
    match (written.next(), written.next()) {
        (Some(title), None) => (title.to_string(), false),
        _ if fields.len() >= 9 => {
            let is_index = matches!(&*fields[0].to_lowercase(), "" | "id" | "index");
            (String::new(), is_index && fields.len() % 81 == 1)
        }
        _ => (text, false),
    }
}
