//! A trace's text, line by line.

use std::io::{self, BufRead, BufReader, Read};

use super::line::{Line, Move};
use super::method::Method;
use super::referee::Referee;
use super::survey::Survey;
use super::{Ending, Trace, matching};
use crate::board::{Candidate, Cell, Digit, Grid, Size};
use crate::solver::{self, Budget};
use crate::text::{cause_of, decoded, grouped, in_ascii, or, printable};
use crate::variant::{Board, Variant};

/// The most lines in a row that are blank or only a comment.
const MAX_LINES_WITHOUT_A_STEP: u64 = 100_000;
/// The most text in a trace, as UTF-8.
const MAX_GIB: u64 = 2;
const BUFFER_BYTES: usize = 1 << 16;
/// The most of a wrong word that an error quotes.
const QUOTED_CHARACTERS: usize = 20;

/// Why a trace could not be read.
#[derive(Debug, thiserror::Error)]
pub enum TraceError {
    /// The reader failed.
    #[error("{}", cause_of(.0))]
    Io(#[from] io::Error),
    /// A line is malformed, or is past a limit.
    #[error("line {line}: {cause}")]
    Line {
        /// Its number, from 1.
        line: u64,
        /// What is wrong with it.
        cause: String,
    },
}

impl Trace {
    /// Whether an input that starts with these bytes is meant as a trace.
    pub fn is_trace(head: &[u8]) -> bool {
        match Lines::new(head).next_with_content() {
            Ok(Some(first)) => first.content.starts_with(Self::SIGNATURE),
            _ => false,
        }
    }

    /// Reads a whole trace, in UTF-8 or, after a byte order mark, UTF-16. It refuses only text that
    /// is malformed or past a limit, and never a solver's mistakes. A malformed last line with no
    /// line end is left out, and shown as [`Fault::LastLineCut`](super::Fault::LastLineCut).
    ///
    /// The first line is [`SIGNATURE`](Self::SIGNATURE) and the cells of a board of any size, with the
    /// usual boxes. Each other is a step: a row, a column and a digit, counting from 1, or the digit 0
    /// to erase. A caption may follow a `#`. With `-` or `+` before its digit, a line is no step, and
    /// reports a candidate as removed or restored. `local-search` or `restarts` may end the first line.
    pub fn read(reader: impl Read) -> Result<Self, TraceError> {
        Self::read_with(reader, |word| {
            if word.contains("://") {
                return Err("the puzzle is a link, which only `Trace::read_with` reads".into());
            }
            parse_cells(word)
        })
    }

    /// The same, but a puzzle that is more than letters, digits and dots is left to `read_puzzle`,
    /// which gives its board or a clause that says what is wrong. A puzzle with rules is such a word:
    /// its link.
    pub fn read_with(
        reader: impl Read,
        read_puzzle: impl Fn(&str) -> Result<Board, String>,
    ) -> Result<Self, TraceError> {
        match Self::read_until_error(reader, read_puzzle)? {
            (trace, None) => Ok(trace),
            (_, Some(error)) => Err(error),
        }
    }

    /// The same, but an error after the first line comes with the trace of the lines before it.
    pub fn read_until_error(
        reader: impl Read,
        read_puzzle: impl Fn(&str) -> Result<Board, String>,
    ) -> Result<(Self, Option<TraceError>), TraceError> {
        let mut lines = Lines::new(reader);
        let first = lines.next_with_content()?.map_or("", |line| line.content);
        let mut trace =
            parse_header(&in_ascii(first), &read_puzzle).map_err(|cause| lines.error(cause))?;
        let solutions = solver::solutions_within(&trace.clues, 2, &mut Budget::quick());
        trace.solution = solutions
            .ok()
            .filter(|all| all.len() == 1)
            .and_then(|mut all| all.pop());

        let mut survey = Survey::new(Referee::new(&trace));
        let error = trace.read_steps(lines, &mut survey).err();
        trace.lines.shrink_to_fit();
        trace.findings = survey.end(error.is_none() && trace.ending != Ending::Cut);
        (trace.matches, trace.departure) = matching::compare(&trace);
        Ok((trace, error))
    }

    fn read_steps(&mut self, mut lines: Lines, survey: &mut Survey) -> Result<(), TraceError> {
        let size = self.clues.size();
        let past_limit = |most, things| format!("a trace has at most {} {things}", grouped(most));
        lines.most_bytes = Self::MAX_LINE_BYTES;
        while let Some(parts) = lines.next_with_content()? {
            let content = match parse_content(&in_ascii(parts.content), size) {
                Ok(content) if !(parts.ends_in_content && content.may_be_cut(size)) => content,
                Err(cause) if parts.has_end => return Err(lines.error(cause)),
                _ => {
                    self.ending = Ending::Cut;
                    break;
                }
            };
            let line = match content {
                Content::Step(_) if survey.steps() == Self::MAX_STEPS => {
                    return Err(lines.error(past_limit(Self::MAX_STEPS, "steps")));
                }
                Content::Step(the_move) => {
                    survey.step(the_move);
                    Line::Step(the_move, self.captions.intern(parts.comment))
                }
                _ if self.lines.len() as u64 - survey.steps() == Self::MAX_REPORTS => {
                    let things = "removals and restorations";
                    return Err(lines.error(past_limit(Self::MAX_REPORTS, things)));
                }
                Content::Removal(candidate) => survey.remove(candidate),
                Content::Restoration(candidate) => survey.restore(candidate),
            };
            self.lines.push(line.into());
            if !parts.has_end {
                self.ending = Ending::NoLineEnd;
            }
        }
        Ok(())
    }
}

/// What a later line says before any `#`.
#[derive(Clone, Copy)]
enum Content {
    Step(Move),
    Removal(Candidate),
    Restoration(Candidate),
}

impl Content {
    /// Whether its digit may be what is left of one from 10 up.
    fn may_be_cut(self, size: Size) -> bool {
        let digit = match self {
            Self::Step(the_move) => the_move.digit,
            Self::Removal(candidate) | Self::Restoration(candidate) => Some(candidate.digit),
        };
        size > Size::CLASSIC && digit == Digit::new(1)
    }
}

/// A line's two parts, before and after its first `#`, both trimmed.
struct Parts<'a> {
    content: &'a str,
    comment: &'a str,
    has_end: bool,
    /// Whether the input ends with the last character of `content`.
    ends_in_content: bool,
}

/// The lines of an input, decoded, counted and held to the limits.
struct Lines<'a> {
    reader: BufReader<Box<dyn Read + 'a>>,
    line: Vec<u8>,
    /// The most bytes in a line.
    most_bytes: usize,
    number: u64,
    bytes: u64,
}

impl<'a> Lines<'a> {
    fn new(reader: impl Read + 'a) -> Self {
        Self {
            reader: BufReader::with_capacity(BUFFER_BYTES, Box::new(decoded(reader))),
            line: Vec::new(),
            most_bytes: Trace::MAX_HEADER_BYTES,
            number: 0,
            bytes: 0,
        }
    }

    /// The next line that is more than space and a comment.
    fn next_with_content(&mut self) -> Result<Option<Parts<'_>>, TraceError> {
        for _ in 0..=MAX_LINES_WITHOUT_A_STEP {
            self.read_line()?;
            if self.line.is_empty() {
                return Ok(None);
            }
            let hash = self.line.iter().position(|&byte| byte == b'#');
            let end = hash.unwrap_or(self.line.len());
            if !self.line[..end].trim_ascii().is_empty() {
                let line = str::from_utf8(&self.line).expect("a whole line of decoded text");
                return Ok(Some(Parts {
                    content: line[..end].trim_ascii(),
                    comment: line.get(end + 1..).unwrap_or_default().trim_ascii(),
                    has_end: self.line.ends_with(b"\n"),
                    ends_in_content: line[..end].trim_ascii_end().len() == line.len(),
                }));
            }
        }
        let most = grouped(MAX_LINES_WITHOUT_A_STEP);
        Err(self.error(format!("more than {most} lines in a row have no step")))
    }

    /// Fills `line`, which is left empty at the end of the input.
    fn read_line(&mut self) -> Result<(), TraceError> {
        self.line.clear();
        self.number += 1;
        let mut bounded = self.reader.by_ref().take(self.most_bytes as u64 + 1);
        self.bytes += bounded.read_until(b'\n', &mut self.line)? as u64;
        if self.line.len() > self.most_bytes {
            let most = grouped(self.most_bytes as u64);
            Err(self.error(format!("a line has at most {most} bytes")))
        } else if self.bytes > MAX_GIB << 30 {
            Err(self.error(format!("a trace has at most {MAX_GIB} GiB of text")))
        } else {
            Ok(())
        }
    }

    fn error(&self, cause: String) -> TraceError {
        let line = self.number;
        TraceError::Line { line, cause }
    }
}

/// The trace that a first line begins.
fn parse_header(
    content: &str,
    read_puzzle: &dyn Fn(&str) -> Result<Board, String>,
) -> Result<Trace, String> {
    let words: Vec<&str> = content.split_ascii_whitespace().take(4).collect();
    let header = match words[..] {
        [Trace::SIGNATURE, puzzle] => Some((puzzle, Method::default())),
        [Trace::SIGNATURE, puzzle, word] => Method::named(word).map(|method| (puzzle, method)),
        _ => None,
    };
    let (puzzle, method) = header.ok_or_else(|| {
        let (signature, words) = (Trace::SIGNATURE, Method::WORDS.map(|(it, _)| format!("`{it}`")));
        format!(
            "a trace starts with `{signature}`, a space and the cells or a link, in one word, which only {} may follow",
            or(words)
        )
    })?;
    let is_cell = |symbol: char| symbol.is_alphanumeric() || symbol == '.';
    let clues = if puzzle.chars().all(is_cell) {
        parse_cells(puzzle)?
    } else {
        read_puzzle(puzzle)?
    };
    Ok(Trace {
        method,
        ..Trace::empty(clues)
    })
}

/// The cells of a board with the usual boxes. A wrong count is held against the nearest size.
fn parse_cells(cells: &str) -> Result<Board, String> {
    let count = cells.chars().count();
    let nearest = Size::all().min_by_key(|size| size.cell_count().abs_diff(count));
    match nearest.unwrap_or_default() {
        Size::CLASSIC => match cells.parse::<Grid>() {
            Ok(grid) => Ok(grid.into()),
            Err(error) => Err(error.to_string()),
        },
        size if size > Size::CLASSIC && cells.contains('0') && cells.contains('.') => {
            Err("the cells have both `0` and `.`, but digits are 1 to 9 and then A to G".into())
        }
        size => Board::parse(Variant::plain(size), cells).map_err(|error| error.to_string()),
    }
}

fn parse_content(content: &str, size: Size) -> Result<Content, String> {
    let mut words = content.split_ascii_whitespace();
    let (Some(row), Some(column), Some(digit), None) =
        (words.next(), words.next(), words.next(), words.next())
    else {
        return Err(
            "a step is three numbers, ROW COLUMN DIGIT, and any other text goes after a #".into(),
        );
    };
    let most = size.highest().get();
    let row = parse_number(row, "row", 1, most)?;
    let column = parse_number(column, "column", 1, most)?;
    let cell = Cell::at(usize::from(row - 1), usize::from(column - 1));
    let candidate = |word| {
        let digit = Digit::new(parse_number(word, "candidate", 1, most)?);
        Ok::<_, String>(Candidate::new(cell, digit.expect("a number from 1 to 16")))
    };
    Ok(match digit.split_at_checked(1) {
        Some(("-", word)) => Content::Removal(candidate(word)?),
        Some(("+", word)) => Content::Restoration(candidate(word)?),
        _ => {
            let digit = Digit::new(parse_number(digit, "digit", 0, most)?);
            Content::Step(Move { cell, digit })
        }
    })
}

/// A number from `least` to `most`, for the field with this name.
fn parse_number(word: &str, name: &str, least: u8, most: u8) -> Result<u8, String> {
    let number = match *word.as_bytes() {
        [units @ b'0'..=b'9'] => Some(units - b'0'),
        [b'1', units @ b'0'..=b'9'] => Some(10 + units - b'0'),
        _ => None,
    };
    number
        .filter(|it| (least..=most).contains(it))
        .ok_or_else(|| {
            let word = printable(word);
            format!(
                "the {name} is `{word:.QUOTED_CHARACTERS$}`, and must be from {least} to {most}"
            )
        })
}
