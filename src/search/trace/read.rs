//! A trace's text, line by line.

use std::io::{self, BufRead, BufReader, Read};

use super::survey::Survey;
use super::{Ending, Line, Move, Trace};
use crate::board::{Cell, Digit, Grid};
use crate::solver;
use crate::text::{cause_of, decoded, grouped, in_ascii, printable};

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
    /// The first line is [`SIGNATURE`](Self::SIGNATURE) and the 81 cells. Each other is a step: a row,
    /// a column and a digit, from 1 to 9, or the digit 0 to erase. A caption may follow a `#`.
    pub fn read(reader: impl Read) -> Result<Self, TraceError> {
        let mut lines = Lines::new(reader);
        let first = lines.next_with_content()?.map_or("", |line| line.content);
        let clues = parse_clues(&in_ascii(first)).map_err(|cause| lines.error(cause))?;
        let mut trace = Self::empty(clues);
        trace.solution = solver::solve(&clues).solution().copied();
        let mut survey = Survey::new(&clues, trace.solution);
        while let Some(line) = lines.next_with_content()? {
            // Each number is one character, so no cut turns a step into another step.
            let the_move = match parse_move(&in_ascii(line.content)) {
                Ok(the_move) => the_move,
                Err(_) if !line.has_end => {
                    trace.ending = Ending::Cut;
                    break;
                }
                Err(cause) => return Err(lines.error(cause)),
            };
            if trace.steps() == Self::MAX_STEPS {
                let most = grouped(Self::MAX_STEPS);
                return Err(lines.error(format!("a trace has at most {most} steps")));
            }
            let caption = trace.captions.intern(line.comment);
            if !line.has_end {
                trace.ending = Ending::NoLineEnd;
            }
            trace.lines.push(Line::new(the_move, caption));
            survey.follow(the_move, trace.steps());
        }
        trace.lines.shrink_to_fit();
        trace.first_faults = survey.first_faults;
        trace.first_departure = survey.first_departure;
        Ok(trace)
    }
}

/// A line's two parts, before and after its first `#`, both trimmed.
struct Parts<'a> {
    content: &'a str,
    comment: &'a str,
    has_end: bool,
}

/// The lines of an input, decoded, counted and held to the limits.
struct Lines<'a> {
    reader: BufReader<Box<dyn Read + 'a>>,
    line: Vec<u8>,
    number: u64,
    bytes: u64,
}

impl<'a> Lines<'a> {
    fn new(reader: impl Read + 'a) -> Self {
        Self {
            reader: BufReader::with_capacity(BUFFER_BYTES, Box::new(decoded(reader))),
            line: Vec::new(),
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
        let mut bounded = self.reader.by_ref().take(Trace::MAX_LINE_BYTES as u64 + 1);
        self.bytes += bounded.read_until(b'\n', &mut self.line)? as u64;
        if self.line.len() > Trace::MAX_LINE_BYTES {
            let most = grouped(Trace::MAX_LINE_BYTES as u64);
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

fn parse_clues(content: &str) -> Result<Grid, String> {
    let signature = Trace::SIGNATURE;
    match content.split_ascii_whitespace().collect::<Vec<_>>()[..] {
        [first, cells] if first == signature => {
            cells.parse::<Grid>().map_err(|error| error.to_string())
        }
        _ => Err(format!(
            "a trace starts with `{signature}`, a space and the 81 cells in one word"
        )),
    }
}

fn parse_move(content: &str) -> Result<Move, String> {
    let mut words = content.split_ascii_whitespace();
    let (Some(row), Some(column), Some(digit), None) =
        (words.next(), words.next(), words.next(), words.next())
    else {
        return Err(
            "a step is three numbers, ROW COLUMN DIGIT, and any other text goes after a #".into(),
        );
    };
    let row = parse_number(row, "row", 1)?;
    let column = parse_number(column, "column", 1)?;
    Ok(Move {
        cell: Cell::at(usize::from((row - 1) * 9 + column - 1)),
        digit: Digit::new(parse_number(digit, "digit", 0)?),
    })
}

/// A number from `least` to 9, for the field with this name.
fn parse_number(word: &str, name: &str, least: u8) -> Result<u8, String> {
    if let [symbol @ b'0'..=b'9'] = *word.as_bytes()
        && symbol - b'0' >= least
    {
        return Ok(symbol - b'0');
    }
    let word = printable(word);
    Err(format!(
        "the {name} is `{word:.QUOTED_CHARACTERS$}`, and must be from {least} to 9"
    ))
}
