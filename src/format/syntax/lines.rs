//! Lines to parts: which rows make a grid, and what the words around them say.
//!
//! In a run of one-line puzzles, a lone line of other text counts as a damaged puzzle, unless the
//! run began with a heading.

use super::frame::Frame;
use super::headings::Headings;
use super::line::Line;
use super::{brackets, fields, link, square};
use crate::format::error::{Error, LineFault};
use crate::format::found::{Flow, Found, Out};
use crate::format::label::{Meaning, Origin, Scope, VariantEvidence};
use crate::format::limits::Limit;
use crate::format::role::{self, Part, Role};
use crate::format::shape::{RowBuffer, WIDEST_ROW};
use crate::format::source::Source;
use crate::format::token::{Row, Token};

#[derive(Default)]
pub struct LineReader {
    /// The scope of the whole text.
    outer: Scope,
    /// The outer scope, with the labels since the last grid.
    scope: Scope,
    rows: RowBuffer,
    words: Words,
    run: Run,
    /// Whether a heading stood above the run's first puzzle, so that the run may have more headings.
    is_run_headed: bool,
    /// Whether a number stood above the run's first puzzle, so that one may stand above each.
    is_run_numbered: bool,
    /// The frame that the last rule was part of.
    frame: Option<Frame>,
    headings: Option<Headings>,
    /// Whether a table with 81 columns of cells has an index before them.
    has_index: bool,
    /// The line on which the last list in brackets closed.
    list_end: u64,
}

/// The lines of words since the last grid.
#[derive(Default)]
struct Words {
    lines: usize,
    last: String,
    /// Whether the last line is prose, and not a comment.
    is_prose: bool,
    /// A title that is marked as one.
    title: Option<String>,
}

/// Where the current line stands in a run of one-line puzzles.
#[derive(Clone, Copy, Default, PartialEq)]
enum Run {
    #[default]
    Outside,
    Inside,
    /// After prose on the given line. If the run goes on, that line is a damaged puzzle.
    Interrupted(u64),
}

impl LineReader {
    pub fn new(scope: Scope) -> Self {
        Self {
            outer: scope,
            scope,
            ..Self::default()
        }
    }

    /// Whether a line of 81 cells would be just its puzzle, so that the fast path may take it.
    #[inline]
    pub fn takes_plain_lines(&self) -> bool {
        self.run == Run::Inside
            && self.scope.label.is_none()
            && self.scope.variant.is_none()
            && self.headings.as_ref().is_none_or(Headings::are_plain)
    }

    pub fn has_headings(&self) -> bool {
        self.headings.is_some()
    }

    /// Takes the rest of the source's line. A grid of another size, a wrapped link, and a quoted field
    /// of a table go on over further lines.
    pub fn next_line(&mut self, source: &mut Source, out: &mut Out) -> Flow {
        let number = source.line;
        let length = source.whole_line(Limit::Line)?.len();
        if self.may_start_square(&source.buffered()[..length])
            && let Some((part, length)) = square::read(
                number,
                source.ahead_until_pause(square::LOOKAHEAD)?,
                self.scope,
            )
        {
            self.end_block(out)?;
            self.run = Run::Outside;
            self.headings = None;
            self.give(vec![part], out)?;
            source.skip_lines(length);
        } else if let Some(length) = self.longer_record(source, length)? {
            self.line(
                number,
                &String::from_utf8_lossy(&source.buffered()[..length]),
                out,
            )?;
            source.skip_lines(length);
        } else {
            self.line(number, &String::from_utf8_lossy(source.take(length)), out)?;
        }
        source.next_byte()?;
        Ok(())
    }

    fn may_start_square(&self, line: &[u8]) -> bool {
        let is_4x4 = || line.len() == 16 && line.iter().all(|byte| b".01234".contains(byte));
        self.rows.has_no_cells()
            && square::may_start(line)
            && !(self.run == Run::Inside && is_4x4())
    }

    /// The length of a record that goes on after its first line, which has this `length`.
    fn longer_record(&self, source: &mut Source, length: usize) -> Result<Option<usize>, Error> {
        match self.has_headings() {
            true if let Some(length) = fields::open_record(source, length)? => Ok(Some(length)),
            _ => link::wrapped(source, length),
        }
    }

    pub fn line(&mut self, number: u64, text: &str, out: &mut Out) -> Flow {
        let line = self.classify(number, text);
        if line.is_garbled(text) {
            return Err(LineFault::NotUtf8.at(number).into());
        }
        if number == self.list_end && !matches!(line, Line::Parts(_)) {
            return Ok(());
        }
        let ends_rows = match line {
            Line::Rule | Line::Blank | Line::Row(_) => false,
            Line::Clues(_) | Line::Comment(_) => !self.rows.is_listing_clues(),
            _ => true,
        };
        if ends_rows && !self.rows.is_empty() {
            self.end_block(out)?;
            // The labels so far were about the rows, so puzzles are read again without them.
            if matches!(line, Line::Parts(_)) {
                return self.line(number, text, out);
            }
        }
        let run = std::mem::take(&mut self.run);
        match line {
            Line::Rule => Ok(()),
            Line::Blank => {
                let blocks = self.rows.end_paragraph();
                self.give_blocks(blocks, out)
            }
            Line::Row(row) => self.row(row, run, out),
            Line::Clues(rows) => rows.into_iter().try_for_each(|row| self.push(row, out)),
            Line::Comment(_) if self.rows.is_listing_clues() => Ok(()),
            Line::Parts(parts) => {
                // A table's headings are no title.
                if self.words.is_prose && parts.iter().any(|part| part.is_enclosed) {
                    self.forget_words(false);
                }
                self.give_one_line(parts, run, out)
            }
            Line::Link(error, _) if run == Run::Inside => {
                self.give_one_line(vec![Part::damaged(error, self.scope)], run, out)
            }
            Line::Link(error, text) => {
                self.add_words(text, true);
                out.give(Found::PossibleCause(error))
            }
            Line::Prose(text) => self.prose(number, text, run, out),
            Line::Comment(text) => {
                self.add_words(text, false);
                Ok(())
            }
            Line::Title(title) => {
                self.words.title = Some(title);
                Ok(())
            }
            Line::Section(label) => {
                self.scope.label = Some(label);
                Ok(())
            }
            Line::Edit(edit) => out.give(Found::Edit(edit)),
        }
    }

    /// What a line is, without any panel beside the frame of a grid.
    fn classify(&mut self, number: u64, text: &str) -> Line {
        let line = Line::of(number, text, self.headings.as_ref(), self.scope);
        // Nine cells between bars are a whole row, even under a rule that is too short.
        let is_whole = matches!(&line, Line::Row(row) if row.width() == 9 && row.positions == 0);
        let frame = self.frame.filter(|_| !is_whole);
        if let Some(inside) = frame.and_then(|frame| frame.cut(text))
            && let Line::Row(row) = Line::of(number, inside, None, self.scope)
            && row.width() == 9
        {
            return Line::Row(row);
        }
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

    fn prose(&mut self, number: u64, text: String, run: Run, out: &mut Out) -> Flow {
        let variant = VariantEvidence::mentioned(&text);
        self.scope.variant = self.scope.variant.or(variant);
        self.headings = Headings::of(&text).or(self.headings.take());
        let (title, has_index) = title_in(text);
        self.has_index |= has_index;
        let introduces = title.is_empty() || title.ends_with(':');
        self.add_words(title, true);
        let is_heading = self.is_run_headed || introduces || self.scope.means(Meaning::Solution);
        if run == Run::Inside && !is_heading {
            self.run = Run::Interrupted(number);
        }
        variant.map_or(Ok(()), |variant| out.give(Found::Variant(variant)))
    }

    fn add_words(&mut self, text: String, is_prose: bool) {
        if !self.scope.is_from(Origin::Section) {
            self.scope = self.scope.under(&text, Origin::Heading);
        }
        self.words.lines += 1;
        self.words.last = text;
        self.words.is_prose = is_prose;
    }

    fn row(&mut self, mut row: Row, run: Run, out: &mut Out) -> Flow {
        let (line, width) = (row.line, row.width());
        let is_sheet_row = || width < 81 && row.cells.contains(&Token::EMPTY);
        let is_whole_grid = width > WIDEST_ROW && !is_sheet_row();
        let is_in_run = run != Run::Outside && width != 9;
        if !(is_whole_grid || is_in_run) || row.is_filler() {
            self.is_run_numbered = row.is_number();
            return self.push(row, out);
        }
        let wrong_length = || LineFault::CellCount(width).at(line);
        if row.is_number() {
            if self.is_run_numbered {
                return Ok(());
            }
            if let Run::Interrupted(line) = run {
                out.give(Found::Counter(LineFault::NotPuzzle.at(line)))?;
                self.forget_words(false);
            }
            self.run = Run::Inside;
            return out.give(Found::Counter(wrong_length()));
        }
        if row.is_heading() && is_whole_grid {
            self.has_index = width % 81 != 0 && !row.cells[0].is_written();
            return Ok(());
        }
        // A last delimiter may add an empty field, too.
        if self.has_index && matches!(width % 81, 1 | 2) {
            row.cells.remove(0);
        }
        self.end_block(out)?;
        let mut parts = role::parts(vec![row], self.scope);
        if parts.is_empty() && is_in_run {
            parts.push(Part::damaged(wrong_length(), self.scope));
        }
        self.give_one_line(parts, run, out)
    }

    fn push(&mut self, row: Row, out: &mut Out) -> Flow {
        // Above a grid, "Sudoku, Monday" is a title and not two headings.
        self.headings = None;
        let blocks = self.rows.push(row);
        self.give_blocks(blocks, out)
    }

    /// Reads the list that the source is at. `before` is the start of its line.
    pub fn list(&mut self, before: &str, source: &mut Source, out: &mut Out) -> Flow {
        let mut scope = self.scope.under(before, Origin::Heading);
        scope.variant = scope.variant.or_else(|| VariantEvidence::mentioned(before));
        self.run = Run::Outside;
        // The rows before the list end only if it has grids, as it may be one more row.
        let mut has_grids = false;
        let end_rows = |found, out: &mut Out| {
            if !std::mem::replace(&mut has_grids, true) {
                self.end_block(out)?;
                self.forget_words(false);
            }
            out.give(found)
        };
        let rows = out.filtered(end_rows, |out| brackets::read(source, scope, out))?;
        self.list_end = source.line;
        // One row may be written as several lists on a line.
        let is_row = rows.len() == 1 || rows.iter().map(Row::width).sum::<usize>() == 9;
        for row in rows {
            match self.rows.last_mut() {
                Some(last) if is_row && last.line == row.line && row.width() != 3 => {
                    last.cells.extend(row.cells)
                }
                _ => self.push(row, out)?,
            }
        }
        Ok(())
    }

    /// Gives out what is complete, as the input has paused.
    pub fn pause(&mut self, out: &mut Out) -> Flow {
        if self.rows.is_one_grid() {
            self.end_block(out)?;
        }
        out.give(Found::Pause)
    }

    pub fn end_block(&mut self, out: &mut Out) -> Flow {
        let blocks = self.rows.end();
        self.give_blocks(blocks, out)
    }

    fn give_blocks(&mut self, blocks: Vec<Vec<Row>>, out: &mut Out) -> Flow {
        for rows in blocks {
            let is_lone = rows.len() == 1;
            let mut parts = role::parts(rows, self.scope);
            // One row alone may be anything, so its fault is reported only if there is no puzzle.
            if let Some(part) = parts.pop_if(|part| is_lone && part.is_damaged())
                && let Err(error) = part.board
            {
                out.give(Found::PossibleCause(error))?;
            }
            self.give(parts, out)?;
        }
        Ok(())
    }

    fn give_one_line(&mut self, mut parts: Vec<Part>, run: Run, out: &mut Out) -> Flow {
        if let Run::Interrupted(line) = run {
            let prose = Part::damaged(LineFault::NotPuzzle.at(line), self.outer);
            self.give(vec![prose], out)?;
        }
        if self.words.lines == 0 || parts.iter().any(Part::is_damaged) {
            self.run = Run::Inside;
        } else {
            self.is_run_headed = self.words.is_prose && self.headings.is_none();
        }
        parts.iter_mut().for_each(|part| part.is_one_line = true);
        self.give(parts, out)
    }

    fn give(&mut self, mut parts: Vec<Part>, out: &mut Out) -> Flow {
        let Some(first) = parts.first_mut() else {
            return Ok(());
        };
        if first.title.is_empty() {
            // One line of words above a puzzle is its title, and more lines are remarks.
            let words = std::mem::take(&mut self.words);
            let only_line = (words.lines == 1).then_some(words.last);
            first.title = words.title.or(only_line).unwrap_or_default();
        }
        self.forget_words(first.role == Role::Full);
        (parts.into_iter()).try_for_each(|part| out.give(Found::Part(part)))
    }

    /// Words apply to the next grid only, but a heading such as "Solutions" to every full grid under it.
    fn forget_words(&mut self, is_full: bool) {
        self.words = Words::default();
        if !(is_full && self.scope.means(Meaning::Solution)) {
            self.scope = self.outer;
        }
    }
}

/// The title in a line of prose, without a spreadsheet's padding, and whether the line instead heads
/// an index and 81 columns.
fn title_in(text: String) -> (String, bool) {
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
