//! Lines of text to puzzles: which rows belong together, and what the words around them are.

use std::time::Duration;

use super::input::{Input, LONGEST_GAP, decode, gap_error};
use super::line::{Classifier, Line};
use super::row::{Row, Token};
use super::{Error, Flow, Puzzle, Sink, grid, list, one_line};
use crate::board::{Cell, DigitSet};
use crate::game::{Sheet, Square};

pub fn read(input: &mut Input, sink: &mut Sink) -> Flow {
    let (mut reader, mut classifier) = (Reader::default(), Classifier::default());
    let (mut bytes, mut gap, mut given) = (Vec::new(), 0, 0);
    loop {
        while reader.in_run()
            && let Some(clues) = input.plain_line()?
        {
            sink.put(Ok(Puzzle::plain(input.line, clues)))?;
        }
        if let Some(bracket) = list::opening(input.ahead(list::LOOKAHEAD)?) {
            reader.take(input.line + 1, Line::Comment(String::new()), sink)?;
            reader.end_sections(sink)?;
            input.consume(bracket);
            list::read(input, &mut classifier, sink)?;
            reader.words = Default::default();
        } else if let Some(number) = input.next_line(&mut bytes)? {
            reader.take(number, classifier.classify(&decode(&bytes)), sink)?;
        } else {
            return reader.finish(sink);
        }
        // A line costs far more to judge than a byte does to read, so even an empty one counts for some.
        gap = if sink.given > given {
            0
        } else {
            gap + bytes.len().max(64)
        };
        given = sink.given;
        if gap > LONGEST_GAP {
            return Err(gap_error(input.line).into());
        }
    }
}

#[derive(Default)]
struct Reader {
    /// The rows since the last blank line.
    paragraph: Vec<Row>,
    /// Rows from before it that do not make a grid yet. A blank line may part bands as well as puzzles.
    unfinished: Vec<Row>,
    /// How many lines of words there have been since the last puzzle, and the last of them.
    words: (usize, String),
    title: Option<String>,
    before: Before,
    /// Whether a heading has said that solutions follow.
    among_solutions: bool,
    section: Section,
    /// A `[Puzzle]`, which later sections may add to.
    sectioned: Option<(u64, String, Sheet)>,
    /// What to say if there turns out to be no puzzle.
    doubt: Option<Error>,
}

/// What came just before the current line.
#[derive(Clone, Copy, Default, PartialEq)]
enum Before {
    #[default]
    Other,
    /// A one-line puzzle with no title above it.
    Puzzle,
    /// Such a puzzle and then prose, on this line. Another puzzle now would make it a damaged one.
    Intruder(u64),
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Section {
    #[default]
    None,
    Puzzle,
    State,
    Marks,
    Ignored,
}

impl Reader {
    /// Grids with nothing at all between them are let go in batches of this many rows.
    const MOST_ROWS: usize = 9 * 1024;

    /// Whether a one-line puzzle could go straight to the sink.
    #[inline]
    fn in_run(&self) -> bool {
        self.before == Before::Puzzle && !self.among_solutions
    }

    fn take(&mut self, number: u64, line: Line, sink: &mut Sink) -> Flow {
        let before = std::mem::take(&mut self.before);
        match line {
            Line::Rule => return Ok(()),
            Line::Blank => return self.end_paragraph(sink),
            Line::Row(row)
                if before == Before::Puzzle && row.cells.len() != 9 && !row.is_filler() =>
            {
                self.before = before;
                return grid::assemble(vec![Row {
                    line: number,
                    ..row
                }])
                .into_iter()
                .try_for_each(|item| self.give(item, sink));
            }
            Line::Row(row) => {
                self.paragraph.push(Row {
                    line: number,
                    ..row
                });
                return if self.paragraph.len() == Self::MOST_ROWS {
                    self.end_block(sink)
                } else {
                    Ok(())
                };
            }
            _ => self.end_block(sink)?,
        }
        match line {
            Line::Section(name) => return self.begin_section(&name, sink),
            Line::Comment(_) => {}
            _ => self.end_sections(sink)?,
        }
        if let Line::Prose(text) | Line::Comment(text) = &line {
            self.among_solutions |= sink.given > 0 && one_line::names_solutions(text);
        }
        match line {
            Line::Title(title) => self.title = Some(title),
            Line::Prose(text)
                if before == Before::Puzzle
                    && !text.is_empty()
                    && !text.ends_with(':')
                    && !self.among_solutions =>
            {
                (self.before, self.words) = (Before::Intruder(number), (1, text));
            }
            Line::Prose(text) | Line::Comment(text) => self.words = (self.words.0 + 1, text),
            Line::Puzzles(sheets, beside) => {
                if let Before::Intruder(line) = before {
                    self.give(
                        Err(Error::at(
                            line,
                            "is not a puzzle; start it with # if it is a comment",
                        )),
                        sink,
                    )?;
                }
                self.before = if self.words.0 == 0 {
                    Before::Puzzle
                } else {
                    Before::Other
                };
                self.title = Some(beside)
                    .filter(|title| !title.is_empty())
                    .or(self.title.take());
                sheets
                    .into_iter()
                    .try_for_each(|sheet| self.give(Ok((number, sheet)), sink))?;
            }
            Line::Damaged(cause) => {
                self.give(Err(Error::at(number, cause)), sink)?;
                self.before = Before::Puzzle;
            }
            _ => {}
        }
        Ok(())
    }

    fn finish(mut self, sink: &mut Sink) -> Flow {
        self.end_block(sink)?;
        self.end_sections(sink)?;
        self.doubt
            .filter(|_| sink.given == 0)
            .map_or(Ok(()), |doubt| Err(doubt.into()))
    }

    fn end_paragraph(&mut self, sink: &mut Sink) -> Flow {
        let mut rows = std::mem::take(&mut self.paragraph);
        drop_surroundings(&mut rows);
        if let [row] = &rows[..]
            && self.unfinished.is_empty()
            && (is_note(row) || row.is_filler() && row.cells.len() != 9)
        {
            self.doubt = self
                .doubt
                .take()
                .or(grid::assemble(rows).pop().and_then(Result::err));
            return Ok(());
        }
        if self.unfinished.len() + rows.len() > 9 {
            self.flush(sink)?;
        }
        self.unfinished.append(&mut rows);
        if self.unfinished.len() >= 9 {
            self.flush(sink)
        } else {
            Ok(())
        }
    }

    fn end_block(&mut self, sink: &mut Sink) -> Flow {
        self.end_paragraph(sink)?;
        self.flush(sink)
    }

    fn flush(&mut self, sink: &mut Sink) -> Flow {
        let rows = std::mem::take(&mut self.unfinished);
        match (self.section, &mut self.sectioned) {
            _ if rows.is_empty() || (rows.len() == 1 && rows[0].is_heading()) => Ok(()),
            (Section::Ignored, _) => {
                self.section = Section::None;
                Ok(())
            }
            (Section::State | Section::Marks, Some((_, _, sheet))) => {
                let merged = if self.section == Section::State {
                    add_state(sheet, rows)
                } else {
                    add_marks(sheet, &rows)
                };
                self.section = Section::None;
                merged.or_else(|error| {
                    self.sectioned = None;
                    sink.put(Err(error))
                })
            }
            (Section::State | Section::Marks, None) => {
                self.doubt = Some(Error::at(
                    rows[0].line,
                    "belongs to a game that has no [Puzzle] section before it",
                ));
                Ok(())
            }
            _ => grid::assemble(rows)
                .into_iter()
                .try_for_each(|item| self.give(item, sink)),
        }
    }

    fn give(&mut self, item: Result<(u64, Sheet), Error>, sink: &mut Sink) -> Flow {
        // One line of words above a puzzle is its title. More are notes.
        let (lines, last) = std::mem::take(&mut self.words);
        let title = self
            .title
            .take()
            .unwrap_or(if lines == 1 { last } else { String::new() });
        let section = self.section;
        self.end_sections(sink)?;
        self.among_solutions &= item
            .as_ref()
            .is_ok_and(|(_, sheet)| sheet.clues().is_full());
        match item {
            _ if self.among_solutions => Ok(()),
            Ok((line, sheet)) if section == Section::Puzzle => {
                self.sectioned = Some((line, title, sheet));
                Ok(())
            }
            _ => {
                sink.put(item.map(|(line, sheet)| Puzzle::new(line, &title, sheet, Duration::ZERO)))
            }
        }
    }

    fn begin_section(&mut self, name: &str, sink: &mut Sink) -> Flow {
        if name == "puzzle" {
            self.end_sections(sink)?;
        }
        self.section = match name {
            "puzzle" => Section::Puzzle,
            "state" => Section::State,
            "pencilmarks" => Section::Marks,
            _ => Section::Ignored,
        };
        Ok(())
    }

    fn end_sections(&mut self, sink: &mut Sink) -> Flow {
        self.section = Section::None;
        let Some((line, title, sheet)) = self.sectioned.take() else {
            return Ok(());
        };
        sink.put(Ok(Puzzle::new(line, &title, sheet, Duration::ZERO)))
    }
}

/// A size, a count or a date, which looks like a row of the wrong length.
fn is_note(row: &Row) -> bool {
    row.cells.len() != 9
        && row.cells.len() <= 10
        && !row.is_filler()
        && !row.cells.contains(&Token::Blank(' '))
}

/// Takes notes and column headings off a paragraph, if whole bands are left without them.
fn drop_surroundings(rows: &mut Vec<Row>) {
    let whole = |rows: &[Row]| !rows.is_empty() && rows.len().is_multiple_of(3);
    let above = rows.iter().take(2).take_while(|row| is_note(row)).count();
    let below = rows[above..]
        .iter()
        .rev()
        .take(2)
        .take_while(|row| is_note(row))
        .count();
    let inner = &rows[above..rows.len() - below];
    if whole(inner) && inner.iter().all(|row| !is_note(row)) {
        rows.truncate(rows.len() - below);
        rows.drain(..above);
    }
    let gap = rows.iter().take_while(|row| row.is_filler()).count();
    let spare = |count: usize| count % 3 == 1 && count > 1;
    let firm = rows.iter().filter(|row| !row.is_filler()).count();
    if rows.get(gap).is_some_and(Row::is_heading)
        && rows.len() != 9
        && (spare(rows.len() - gap) || firm == 10)
    {
        rows.drain(..=gap);
    }
}

/// `[State]` has the clues again, with the player's digits among them.
fn add_state(sheet: &mut Sheet, rows: Vec<Row>) -> Result<(), Error> {
    for state in grid::assemble(rows) {
        let (line, state) = state?;
        if !sheet.clues().is_part_of(&state.board()) {
            return Err(Error::at(
                line,
                "starts a [State] that does not have the puzzle's clues",
            ));
        }
        *sheet = one_line::in_progress(&sheet.clues(), &state.board());
    }
    Ok(())
}

fn add_marks(sheet: &mut Sheet, rows: &[Row]) -> Result<(), Error> {
    if rows.len() != 9 || rows.iter().any(|row| row.cells.len() != 9) {
        return Err(Error::at(
            rows[0].line,
            "starts pencil marks that are not 9 rows of 9 cells",
        ));
    }
    for (cell, token) in Cell::all().zip(rows.iter().flat_map(|row| &row.cells)) {
        let notes = match token {
            Token::Digit(digit) | Token::Entry(digit) => DigitSet::only(*digit),
            Token::Marks(marks) => *marks,
            Token::Blank(_) => continue,
            Token::Other(text) => {
                return Err(Error::at(rows[cell.row()].line, grid::bad_cell(text)));
            }
        };
        if sheet[cell].digit().is_none() {
            sheet[cell] = Square::Notes(notes);
        }
    }
    Ok(())
}
