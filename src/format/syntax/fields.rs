//! Delimited fields, as in a row of a spreadsheet.

use std::borrow::Cow;
use std::cell::RefCell;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use crate::format::error::Error;
use crate::format::source::Source;
use crate::format::token::{Row, Token};

/// The last is LaTeX's.
const DELIMITERS: [u8; 4] = [b',', b';', b'\t', b'&'];

/// Whichever delimiter is commonest outside quotes, and how often it comes.
pub fn delimiter(line: &str) -> Option<(u8, usize)> {
    let mut counts = [0; DELIMITERS.len()];
    let mut is_quoted = false;
    for byte in line.bytes() {
        is_quoted ^= byte == b'"';
        for (count, delimiter) in counts.iter_mut().zip(DELIMITERS) {
            *count += usize::from(byte == delimiter && !is_quoted);
        }
    }
    let commonest = DELIMITERS.into_iter().zip(counts).max_by_key(|pair| pair.1);
    commonest.filter(|&(_, count)| count > 0)
}

pub fn split(line: &str, delimiter: u8) -> Vec<Cow<'_, str>> {
    thread_local! {
        /// A reader is costly to build, so the last is kept.
        static LAST: RefCell<Option<(u8, Reader)>> = const { RefCell::new(None) };
    }
    if !line.contains('"') {
        let is_delimiter = |symbol| symbol == char::from(delimiter);
        return line.split(is_delimiter).map(Cow::from).collect();
    }
    LAST.with_borrow_mut(|last| {
        last.take_if(|(other, _)| *other != delimiter);
        let build = || (delimiter, ReaderBuilder::new().delimiter(delimiter).build());
        split_quoted(line, &mut last.get_or_insert_with(build).1)
    })
}

fn split_quoted(line: &str, reader: &mut Reader) -> Vec<Cow<'static, str>> {
    reader.reset();
    let (mut rest, mut field, mut length) = (line.as_bytes(), vec![0; line.len() + 1], 0);
    let mut fields = Vec::new();
    loop {
        let (result, read, written) = reader.read_field(rest, &mut field[length..]);
        rest = &rest[read..];
        length += written;
        if result != ReadFieldResult::InputEmpty {
            let text = String::from_utf8_lossy(&field[..std::mem::take(&mut length)]);
            fields.push(text.into_owned().into());
            if result != (ReadFieldResult::Field { record_end: false }) {
                return fields;
            }
        }
    }
}

/// The length of a record whose first line, of this `length`, ends inside a quoted field.
pub fn open_record(source: &mut Source, length: usize) -> Result<Option<usize>, Error> {
    /// Room for a framed puzzle and its solution. A quote that is open for longer is a stray one.
    const LONGEST: usize = 4096;
    let line = &source.buffered()[..length];
    let opens_field = |at: usize| at == 0 || DELIMITERS.contains(&line[at - 1]);
    let quotes = || memchr::memchr_iter(b'"', line);
    if quotes().count().is_multiple_of(2) || !quotes().next_back().is_some_and(opens_field) {
        return Ok(None);
    }
    let mut is_quoted = false;
    let ends_record = |&byte: &u8| {
        is_quoted ^= byte == b'"';
        !is_quoted && matches!(byte, b'\n' | b'\r')
    };
    let ahead = source.ahead_until_pause(LONGEST)?;
    let end = ahead.iter().position(ends_record);
    Ok(end.or((!is_quoted && ahead.len() < LONGEST).then_some(ahead.len())))
}

/// The row that some fields make, unless they are a title or headings.
pub fn row(line: u64, fields: &[impl AsRef<str>]) -> Option<Row> {
    let cells: Vec<Token> = fields.iter().map(|text| Token::of(text.as_ref())).collect();
    let words = cells.iter().filter(|token| token.is_word()).count();
    let written = cells.iter().filter(|token| token.is_written()).count();
    // A single word may be the label of an empty row, or a typo in a nearly empty one.
    let is_labelled = cells.len() >= 10 && is_row_label(fields[0].as_ref());
    let has_typo = written > 0 && cells.len() >= 9 && !cells[0].is_word();
    let is_row = words == 0 || written > words + 1 || (words == 1 && (is_labelled || has_typo));
    (is_row && (cells.len() > 2 || words + written < 2)).then(|| Row::new(line, cells))
}

/// Whether a text is like "r1" or "Row 1".
fn is_row_label(text: &str) -> bool {
    let text = text.trim().to_ascii_lowercase();
    let number = text.strip_prefix("row").or(text.strip_prefix('r'));
    number.is_some_and(|number| number.trim().parse::<u8>().is_ok())
}

/// Whether these are the 15 digits that a spreadsheet keeps of a number, and then zeros.
#[inline]
pub fn is_rounded(cells: &[u8]) -> bool {
    let is_zeros = |rest: &[u8]| rest.iter().all(|&byte| byte == b'0');
    cells.len() == 81 && cells[0] != b'0' && is_zeros(&cells[15..]) && !cells.contains(&b'.')
}
