//! What one line of text is, judged by itself.

use std::borrow::Cow;

use super::fields::{Delimiter, Splitter};
use super::row::{Row, Token};
use super::{grid, one_line, regular};
use crate::game::Sheet;

#[derive(Debug, PartialEq)]
pub enum Line {
    Blank,
    /// Part of a frame.
    Rule,
    /// A line that starts with `#` or `//`, without that.
    Comment(String),
    /// The name of the puzzle that follows: `#D` in an `.sdk` file.
    Title(String),
    Prose(String),
    /// `[Puzzle]`, in lower case and without the brackets.
    Section(String),
    Row(Row),
    /// Whole puzzles, and the words beside them.
    Puzzles(Vec<Sheet>, String),
    Damaged(String),
}

impl Line {
    fn of_row(row: Row) -> Self {
        match row.cells.len() {
            ..=40 => Self::Row(row),
            _ if row.is_filler() => Self::Blank,
            _ => whole(row.cells),
        }
    }
}

#[derive(Default)]
pub struct Classifier {
    splitter: Splitter,
    headings: Option<Headings>,
}

/// A table's headings, where one of them names the column of puzzles.
#[derive(Clone, Copy)]
struct Headings {
    delimiter: Delimiter,
    count: usize,
    puzzle: usize,
    title: Option<usize>,
}

impl Classifier {
    /// No row of a grid is longer.
    const LONGEST_ROW: usize = 4096;

    pub fn classify(&mut self, raw: &str) -> Line {
        self.shortcut(raw).unwrap_or_else(|| self.judge(raw))
    }

    /// What `judge` would say, sooner, for the rows that large collections consist of.
    fn shortcut(&self, line: &str) -> Option<Line> {
        if self.headings.is_some() {
            None
        } else {
            regular::row(line).map(Line::of_row)
        }
    }

    fn judge(&mut self, raw: &str) -> Line {
        let trimmed =
            raw.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{1a}'));
        if trimmed.is_empty() && !raw.contains('\t') {
            return Line::Blank;
        }
        // Before a puzzle, "#2" is its number.
        let numbered = matches!(trimmed.as_bytes(), [b'#', b'0'..=b'9', ..])
            && matches!(one_line::find(trimmed), Some(Ok(_)));
        if let Some(comment) = self.comment(trimmed).filter(|_| !numbered) {
            return comment;
        }
        if let Some(name) = trimmed
            .strip_prefix('[')
            .and_then(|rest| rest.strip_suffix(']'))
            && ["puzzle", "state", "pencilmarks", "colours", "colors"]
                .contains(&name.to_lowercase().as_str())
        {
            return Line::Section(name.to_lowercase());
        }
        if is_plain_rule(trimmed) {
            return Line::Rule;
        }
        if let Some(record) = self.record(raw) {
            return record;
        }
        let line = plain(raw);
        let found = one_line::find(&line);
        let may_be_row = line.len() <= Self::LONGEST_ROW && !matches!(found, Some(Ok(_)));
        match (found, may_be_row.then(|| self.row(&line)).flatten()) {
            (Some(Ok((sheets, title))), _) => Line::Puzzles(sheets, title),
            (_, Some(row)) if row.is_rule() => Line::Rule,
            (Some(Err(cause)), _) => Line::Damaged(cause),
            (_, Some(row)) => Line::of_row(row),
            _ if line.contains(char::is_alphanumeric) => Line::Prose(self.prose(trimmed)),
            _ => Line::Rule,
        }
    }

    fn comment(&mut self, line: &str) -> Option<Line> {
        // A spreadsheet quotes a comment, and pads it with empty fields.
        let line = &line[..line.floor_char_boundary(Self::LONGEST_ROW)];
        let quoted = line
            .starts_with("\"#")
            .then(|| self.splitter.split(&format!("{line},")))
            .flatten();
        let line = quoted.as_ref().map_or(line, |fields| &fields[0]);
        let text = line
            .strip_prefix('#')
            .or(line.strip_prefix("//"))
            .or(line.strip_prefix("/*"))?;
        if ["N/A", "VALUE!", "REF!", "DIV/0!", "NAME?", "NUM!"]
            .iter()
            .any(|error| text.starts_with(error))
        {
            return None;
        }
        Some(match text.strip_prefix('D') {
            Some(title) if !title.starts_with(char::is_lowercase) => Line::Title(title.into()),
            _ if text.starts_with(|c: char| c.is_ascii_uppercase()) => Line::Comment(String::new()),
            _ => Line::Comment(text.into()),
        })
    }

    /// A title without a spreadsheet's padding. Headings are no title, but may name the columns.
    fn prose(&mut self, line: &str) -> String {
        let line = &line[..line.floor_char_boundary(Self::LONGEST_ROW)];
        let fields = self.splitter.split(line).unwrap_or_default();
        let column = |names: &[&str]| {
            fields
                .iter()
                .position(|field| names.contains(&field.trim().to_lowercase().as_str()))
        };
        let puzzle = column(&[
            "puzzle", "puzzles", "clues", "quiz", "quizzes", "sudoku", "grid", "board",
        ]);
        if let (Some(puzzle), Some(delimiter)) = (puzzle, Delimiter::of(line))
            && fields.iter().filter(|field| !field.is_empty()).count() > 1
        {
            self.headings = Some(Headings {
                delimiter,
                count: fields.len(),
                puzzle,
                title: column(&["title", "name"]),
            });
        }
        match &fields[..] {
            [title, padding @ ..] if padding.iter().all(String::is_empty) => title.clone(),
            _ if puzzle.is_some() || fields.len() >= 9 => String::new(),
            _ => line.into(),
        }
    }

    /// A line under known headings. There a title that looks like a puzzle stays a title, and a solution
    /// does not pass for a puzzle that is missing.
    fn record(&mut self, line: &str) -> Option<Line> {
        let headings = self.headings.filter(|_| line.len() <= Self::LONGEST_ROW)?;
        let fields = self.splitter.split_on(headings.delimiter, line);
        let puzzle = fields.get(headings.puzzle)?.trim();
        if let Some(sheet) = one_line::sheet(puzzle) {
            let title = headings.title.and_then(|column| fields.get(column))?;
            return Some(Line::Puzzles(
                vec![sheet],
                title.strip_prefix('\'').unwrap_or(title).into(),
            ));
        }
        let elsewhere = || {
            fields
                .iter()
                .filter_map(|field| one_line::sheet(field.trim()))
        };
        let only_solution =
            elsewhere().next().is_some() && elsewhere().all(|sheet| sheet.clues().is_full());
        let only_labels = puzzle.is_empty()
            && elsewhere().next().is_none()
            && fields.len() < 9
            && !fields.concat().trim().is_empty();
        let cause = (one_line::near_miss(puzzle, false).or_else(|| one_line::fragment(puzzle)))
            .or_else(|| (only_solution || only_labels).then(|| one_line::missing(puzzle)));
        cause
            .filter(|_| fields.len() == headings.count)
            .map(Line::Damaged)
    }

    fn row(&mut self, line: &str) -> Option<Row> {
        let line = line.trim_start_matches(['>', ' ']);
        let line = ["[code]", "[CODE]", "<pre>"]
            .iter()
            .fold(line, |line, tag| line.trim_start_matches(tag));
        let line = ["[/code]", "[/CODE]", "</pre>"]
            .iter()
            .fold(line, |line, tag| line.trim_end_matches(tag));
        // A row may be a list by itself, after a name or YAML's dash, and before a comma.
        let listed = line
            .split_once('[')
            .and_then(|(_, rest)| rest.split_once(']'))
            .map(|(cells, _)| cells);
        let line = listed
            .filter(|cells| cells.matches(',').count() >= 7)
            .unwrap_or(line);
        let line = line
            .as_bytes()
            .windows(2)
            .position(|pair| pair == b" #" || pair == b"//")
            .map_or(line, |at| &line[..at]);
        // Tabs may only indent a drawn grid, or stand between its boxes.
        match self.splitter.split(line).filter(|fields| fields.len() >= 9) {
            Some(fields) => Row::of_fields(&fields),
            None => Row::of_drawing(line)
                .filter(|row| row.cells.len() == 9 || !line.contains([',', ';', '\t']))
                .or_else(|| Row::of_fields(&self.splitter.split(line)?)),
        }
    }
}

/// `+-------+-------+-------+`: too many dashes to be a row of empty cells.
fn is_plain_rule(line: &str) -> bool {
    line.bytes().all(|byte| matches!(byte, b'+' | b'-' | b'|'))
        && line.bytes().filter(|&byte| byte == b'-').count() > 9
}

/// A puzzle whose cells are spaced or delimited along one line, perhaps with its solution after it.
fn whole(mut cells: Vec<Token>) -> Line {
    if cells.len() % 81 == 1
        && cells.last() == Some(&Token::Blank(' '))
        && cells.iter().rev().skip(1).all(Token::is_written)
    {
        cells.pop();
    }
    if cells.len() != 81 && cells.len() != 162 {
        return Line::Damaged(grid::wrong_length(cells.len()));
    }
    match cells
        .chunks(81)
        .map(|cells| grid::sheet(cells.iter()))
        .collect()
    {
        Ok(sheets) => Line::Puzzles(one_line::without_solutions(sheets), String::new()),
        Err((_, cause)) => Line::Damaged(cause),
    }
}

/// Undoes what word processors, chats and web pages do to dots, dashes, spaces and digits.
fn plain(line: &str) -> Cow<'_, str> {
    if line.is_ascii() {
        return line.into();
    }
    let symbol = |symbol: char| match symbol {
        '·' | '•' | '∙' | '⋅' | '□' | '◻' | '・' => Some('.'),
        '–' | '—' | '−' => Some('-'),
        '×' => Some('x'),
        '“' | '”' | '‘' | '’' => Some('\''),
        '\u{feff}' | '\u{200b}'..='\u{200f}' => None,
        '！'..='～' => char::from_u32(u32::from(symbol) - 0xfee0),
        _ if symbol.is_whitespace() && symbol != '\t' => Some(' '),
        _ => Some(symbol),
    };
    line.replace('…', "...")
        .chars()
        .filter_map(symbol)
        .collect()
}

#[cfg(test)]
mod tests {
    use rand::seq::IndexedRandom;
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn the_shortcut_says_what_full_judgement_says() {
        let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(1);
        let parts = ["", "", " ", "  ", "|", " | ", "| |", ",", ";", "\t"];
        let symbols: [&[&str]; 5] = [
            &["1", "2", "5", "9", "."],
            &["0", "3", "7", ""],
            &["4", "8"],
            &["."],
            &[""],
        ];
        let (mut classifier, mut taken) = (Classifier::default(), 0);
        for _ in 0..50_000 {
            let [cells, boxes, edge, slip] = [(); 4].map(|()| *parts.choose(&mut random).unwrap());
            let (symbols, count) = (
                symbols.choose(&mut random).unwrap(),
                *[8, 9, 9, 9, 10, 81].choose(&mut random).unwrap(),
            );
            let mut line = String::from(edge);
            for index in 1..=count {
                line += symbols.choose(&mut random).unwrap();
                line += match index {
                    _ if random.random_ratio(1, 30) => slip,
                    _ if index == count => edge,
                    _ if index % 3 == 0 => boxes,
                    _ => cells,
                };
            }
            if let Some(quick) = classifier.shortcut(&line) {
                assert_eq!(quick, classifier.judge(&line), "{line:?}");
                taken += 1;
            }
        }
        assert!(taken > 2000, "only {taken} lines took the shortcut");
    }
}
