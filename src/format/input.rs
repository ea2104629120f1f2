//! Bytes to lines: the encoding, the line ends, the limits, and a first look at what the input is.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::line::{Classifier, Line};
use super::{Error, list};
use crate::board::Grid;

const MIB: usize = 1 << 20;
pub const LONGEST_LINE: usize = 16 * MIB;
/// For XML and saved games, which are read whole.
pub const LARGEST_DOCUMENT: usize = 64 * MIB;
/// How much may go by without a puzzle, so that an endless stream of something else ends.
pub const LONGEST_GAP: usize = 20 * MIB;
pub const DEEPEST_NESTING: usize = 64;
/// How much is looked at to tell the kind of input.
const HEAD: usize = 1 << 16;

pub enum Kind {
    Text,
    /// JSON, Python and the like.
    List,
    Save,
    Gnome,
    Xml,
}

/// The input as UTF-8 or a legacy encoding, without a byte-order mark.
pub struct Input<'a> {
    pub bytes: BufReader<Box<dyn Read + 'a>>,
    /// How many lines have been read.
    pub line: u64,
}

impl<'a> Input<'a> {
    pub fn open(mut source: impl Read + 'a) -> Result<(Self, Kind), Error> {
        let mut head = head_of(&mut source)?;
        let mut rest: Box<dyn Read + 'a> = Box::new(source);
        if head.starts_with(b"\xff\xfe\0\0") || head.starts_with(b"\0\0\xfe\xff") {
            return Err(Error::whole("it is in UTF-32; save it as UTF-8"));
        }
        if let Some(encoding) = utf16(&head) {
            let whole = Cursor::new(head).chain(rest);
            rest = Box::new(DecodeReaderBytesBuilder::new().encoding(Some(encoding)).build(whole));
            head = head_of(&mut rest)?;
        }
        if head.starts_with(b"\xef\xbb\xbf") {
            head.drain(..3);
        }
        let (kind, skip) = kind_of(&head)?;
        let line =
            decode(head.drain(..skip).as_slice()).replace("\r\n", "\n").matches(['\n', '\r']).count() as u64;
        Ok((
            Self { bytes: BufReader::with_capacity(HEAD, Box::new(Cursor::new(head).chain(rest))), line },
            kind,
        ))
    }

    /// The next line if it is just 81 digits and dots, which nearly every line of a large file is.
    #[inline]
    pub fn plain_line(&mut self) -> Option<Grid> {
        let (cells, rest) = self.bytes.buffer().split_first_chunk::<81>()?;
        let end = match rest {
            [b'\n', ..] => 1,
            [b'\r', b'\n', ..] => 2,
            _ => return None,
        };
        let grid = Grid::from_ascii(cells)?;
        self.bytes.consume(81 + end);
        self.line += 1;
        Some(grid)
    }

    /// Reads the next line, whatever its ending, into `line`. Returns whether there was one.
    pub fn next_line(&mut self, line: &mut Vec<u8>) -> Result<bool, Error> {
        line.clear();
        loop {
            let buffer = self.bytes.fill_buf()?;
            let end = memchr::memchr2(b'\n', b'\r', buffer);
            let (taken, ending) = (end.unwrap_or(buffer.len()), end.map(|end| buffer[end]));
            line.extend_from_slice(&buffer[..taken]);
            self.bytes.consume(taken + usize::from(end.is_some()));
            if line.len() > LONGEST_LINE {
                return Err(Error::at(
                    self.line + 1,
                    format!("is longer than the limit of {}", size(LONGEST_LINE)),
                ));
            }
            if ending == Some(b'\r') && self.bytes.fill_buf()?.first() == Some(&b'\n') {
                self.bytes.consume(1);
            }
            if ending.is_some() || taken == 0 {
                self.line += 1;
                return Ok(ending.is_some() || !line.is_empty());
            }
        }
    }

    /// All the rest, after `start`.
    pub fn document(&mut self, mut start: Vec<u8>) -> Result<String, Error> {
        self.bytes.by_ref().take(LARGEST_DOCUMENT as u64 + 1).read_to_end(&mut start)?;
        if start.len() > LARGEST_DOCUMENT {
            return Err(Error::whole(format!(
                "it is larger than the limit of {} for its format",
                size(LARGEST_DOCUMENT)
            )));
        }
        Ok(String::from_utf8(start).unwrap_or_else(|error| decode(error.as_bytes()).into_owned()))
    }
}

pub fn size(bytes: usize) -> String {
    format!("{} MiB", bytes / MIB)
}

pub fn gap_error(line: u64) -> Error {
    Error::at(line, format!("comes after {} without a puzzle, which is the limit", size(LONGEST_GAP)))
}

pub fn nesting_error(line: u64) -> Error {
    Error::at(line, format!("is nested deeper than the limit of {DEEPEST_NESTING} levels"))
}

/// Text that is not UTF-8 is taken as Windows-1252. Only a title can tell the difference.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes).map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(bytes).0, Cow::Borrowed)
}

fn head_of(source: &mut impl Read) -> io::Result<Vec<u8>> {
    let mut head = Vec::with_capacity(HEAD);
    source.take(HEAD as u64).read_to_end(&mut head)?;
    Ok(head)
}

/// By its byte-order mark, or by the zero in every other byte.
fn utf16(head: &[u8]) -> Option<&'static Encoding> {
    let sample = head[..head.len().min(256)].as_chunks::<2>().0;
    let mostly = |zero: usize| {
        sample.iter().filter(|pair| pair[zero] == 0 && pair[1 - zero] != 0).count() * 2 > sample.len()
    };
    match head {
        [0xff, 0xfe, ..] => Some(UTF_16LE),
        [0xfe, 0xff, ..] => Some(UTF_16BE),
        _ if mostly(1) => Some(UTF_16LE),
        _ => mostly(0).then_some(UTF_16BE),
    }
}

/// The kind, and how many bytes of title, comment or assignment come before it.
fn kind_of(head: &[u8]) -> Result<(Kind, usize), Error> {
    const NOT_TEXT: [(&[u8], &str); 7] = [
        (b"PK\x03\x04", "it is a zip archive or a workbook; unpack it, or save the sheet as CSV"),
        (b"\xd0\xcf\x11\xe0", "it is an Office file; save the sheet as CSV"),
        (b"\x1f\x8b", "it is compressed with gzip; unpack it first"),
        (b"%PDF", "it is a PDF, not text; type the puzzle in"),
        (b"\x89PNG", "it is a picture, not text; type the puzzle in"),
        (b"\xff\xd8\xff", "it is a picture, not text; type the puzzle in"),
        (b"version https://git-lfs", "it is a Git LFS pointer, not the file itself; run `git lfs pull`"),
    ];
    if let Some((_, cause)) = NOT_TEXT.iter().find(|(magic, _)| head.starts_with(magic)) {
        return Err(Error::whole(*cause));
    }
    let start = head.trim_ascii_start();
    if start.is_empty() && head.len() < HEAD {
        return Err(Error::whole("it is empty"));
    }
    // A stray control character damages its own line only.
    let sample = &head[..head.len().min(1024)];
    if sample.iter().filter(|byte| matches!(byte, 0..=8 | 14..=25 | 28..=31)).count() * 50 > sample.len() {
        return Err(Error::whole("it is binary data, not text"));
    }
    if [&b"<?xml"[..], b"<opensudoku", b"<!--"].iter().any(|tag| start.starts_with(tag)) {
        return Ok((Kind::Xml, 0));
    }
    // It is a list if one opens before any row or puzzle is seen.
    let (mut offset, mut classifier) = (0, Classifier::default());
    for line in head.split_inclusive(|&byte| byte == b'\n' || byte == b'\r') {
        if let Some(bracket) = list::opening(&head[offset..], line.len()) {
            return Ok((kind_of_list(&head[offset + bracket..]), offset + bracket));
        }
        match classifier.classify(decode(line).trim_end_matches(['\n', '\r'])) {
            Line::Puzzles(..) => break,
            Line::Row(row) if row.cells.len() >= 9 && !row.is_filler() => break,
            _ => offset += line.len(),
        }
    }
    Ok((Kind::Text, 0))
}

/// A saved game is known by its keys.
fn kind_of_list(head: &[u8]) -> Kind {
    let packed: Vec<u8> = head.iter().copied().filter(|byte| !byte.is_ascii_whitespace()).collect();
    let has = |parts: &[&str]| {
        head[0] == b'{' && parts.iter().all(|part| memchr::memmem::find(&packed, part.as_bytes()).is_some())
    };
    if has(&[r#""format":"ninefold""#]) || has(&[r#""clues":["#, r#""milliseconds":"#, r#""refusals":"#]) {
        Kind::Save
    } else if has(&[r#""cells":["#, r#""position":["#, r#""fixed":"#]) {
        Kind::Gnome
    } else {
        Kind::List
    }
}
