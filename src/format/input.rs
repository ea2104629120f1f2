//! Bytes to lines: the encoding, the line ends and the limits.

use std::borrow::Cow;
use std::io::{self, Cursor, Read};

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::Error;
use crate::board::Grid;

const MIB: usize = 1 << 20;
const LONGEST_LINE: usize = 16 * MIB;
/// For XML and saved games, which are read whole.
const LARGEST_DOCUMENT: usize = 64 * MIB;
/// How much may go by without a puzzle, so that an endless stream of something else ends.
pub const LONGEST_GAP: usize = 20 * MIB;
pub const DEEPEST_NESTING: usize = 64;
/// The most that can be looked at before it is read.
pub const BUFFER: usize = 1 << 16;

/// The input as UTF-8 or a legacy encoding, without a byte-order mark.
///
/// Unlike a `BufReader`, it can look a given way ahead, so no reading depends on where a buffer happens to end.
pub struct Input<'a> {
    source: Box<dyn Read + 'a>,
    buffer: Box<[u8]>,
    unread: std::ops::Range<usize>,
    ended: bool,
    /// How many lines have been read to their end.
    pub line: u64,
}

impl<'a> Input<'a> {
    fn new(source: impl Read + 'a) -> Self {
        Self {
            source: Box::new(source),
            buffer: vec![0; BUFFER].into(),
            unread: 0..0,
            ended: false,
            line: 0,
        }
    }

    pub fn open(source: impl Read + 'a) -> Result<Self, Error> {
        let mut input = Self::new(source);
        let head = input.ahead(256)?;
        if head.starts_with(b"\xff\xfe\0\0") || head.starts_with(b"\0\0\xfe\xff") {
            return Err(Error::whole("it is in UTF-32; save it as UTF-8"));
        }
        if let Some(encoding) = utf16(head) {
            let whole = Cursor::new(head.to_vec()).chain(input.source);
            input = Self::new(
                DecodeReaderBytesBuilder::new()
                    .encoding(Some(encoding))
                    .build(whole),
            );
        }
        if input.ahead(3)?.starts_with(b"\xef\xbb\xbf") {
            input.consume(3);
        }
        Ok(input)
    }

    /// The next bytes: at least `wanted` of them, unless the input ends first.
    #[inline]
    pub fn ahead(&mut self, wanted: usize) -> io::Result<&[u8]> {
        if self.unread.len() < wanted && !self.ended {
            self.refill(wanted)?;
        }
        Ok(&self.buffer[self.unread.clone()])
    }

    fn refill(&mut self, wanted: usize) -> io::Result<()> {
        self.buffer.copy_within(self.unread.clone(), 0);
        self.unread = 0..self.unread.len();
        while self.unread.end < wanted && !self.ended {
            match self.source.read(&mut self.buffer[self.unread.end..]) {
                Ok(count) => (self.unread.end, self.ended) = (self.unread.end + count, count == 0),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    /// Passes over bytes that `ahead` has shown, and that hold no line end.
    #[inline]
    pub fn consume(&mut self, count: usize) {
        self.unread.start += count;
    }

    /// Passes over one byte, or one line end of any kind.
    #[inline]
    pub fn bump(&mut self) -> io::Result<()> {
        let (length, ends_line) = match self.ahead(2)? {
            [] => (0, false),
            [b'\r', b'\n', ..] => (2, true),
            [byte, ..] => (1, matches!(byte, b'\r' | b'\n')),
        };
        self.consume(length);
        self.line += u64::from(ends_line);
        Ok(())
    }

    /// The next line if it is just 81 digits and dots, perhaps with a solution after them, as nearly every
    /// line of a large file is.
    #[inline]
    pub fn plain_line(&mut self) -> io::Result<Option<Grid>> {
        let grid = |text: &[u8]| Grid::from_ascii(text.first_chunk()?);
        let ahead = self.ahead(165)?;
        let Some(puzzle) = grid(ahead) else {
            return Ok(None);
        };
        let length = match (ahead.get(81), ahead.get(163)) {
            (Some(b'\n' | b'\r'), _) => 81,
            (Some(b',' | b';' | b' ' | b'\t'), Some(b'\n' | b'\r'))
                if !puzzle.is_full()
                    && grid(&ahead[82..]).is_some_and(|solution| solution.is_full()) =>
            {
                163
            }
            _ => return Ok(None),
        };
        self.consume(length);
        self.bump()?;
        Ok(Some(puzzle))
    }

    /// Reads the next line into `line`. Returns its number, if there was one.
    pub fn next_line(&mut self, line: &mut Vec<u8>) -> Result<Option<u64>, Error> {
        let number = self.line + 1;
        line.clear();
        loop {
            let ahead = self.ahead(1)?;
            let end = memchr::memchr2(b'\n', b'\r', ahead);
            let taken = end.unwrap_or(ahead.len());
            line.extend_from_slice(&ahead[..taken]);
            self.consume(taken);
            if line.len() > LONGEST_LINE {
                return Err(Error::at(
                    number,
                    format!("is longer than the limit of {}", size(LONGEST_LINE)),
                ));
            }
            if end.is_some() || taken == 0 {
                self.bump()?;
                return Ok((end.is_some() || !line.is_empty()).then_some(number));
            }
        }
    }

    /// All the rest, after `start`.
    pub fn document(&mut self, mut start: Vec<u8>) -> Result<String, Error> {
        start.extend_from_slice(&self.buffer[std::mem::take(&mut self.unread)]);
        self.source
            .by_ref()
            .take(LARGEST_DOCUMENT as u64 + 1)
            .read_to_end(&mut start)?;
        if start.len() > LARGEST_DOCUMENT {
            return Err(Error::whole(format!(
                "it is larger than the limit of {} for its format",
                size(LARGEST_DOCUMENT)
            )));
        }
        Ok(String::from_utf8(start).unwrap_or_else(|error| decode(error.as_bytes()).into_owned()))
    }
}

fn size(bytes: usize) -> String {
    format!("{} MiB", bytes / MIB)
}

pub fn gap_error(line: u64) -> Error {
    Error::at(
        line,
        format!(
            "comes after {} without a puzzle, which is the limit",
            size(LONGEST_GAP)
        ),
    )
}

pub fn nesting_error(line: u64) -> Error {
    Error::at(
        line,
        format!("is nested deeper than the limit of {DEEPEST_NESTING} levels"),
    )
}

/// Text that is not UTF-8 is taken as Windows-1252. Only a title can tell the difference.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes).map_or_else(
        |_| WINDOWS_1252.decode_without_bom_handling(bytes).0,
        Cow::Borrowed,
    )
}

/// By its byte-order mark, or by the zero in every other byte.
fn utf16(head: &[u8]) -> Option<&'static Encoding> {
    let sample = head[..head.len().min(256)].as_chunks::<2>().0;
    let mostly = |zero: usize| {
        sample
            .iter()
            .filter(|pair| pair[zero] == 0 && pair[1 - zero] != 0)
            .count()
            * 2
            > sample.len()
    };
    match head {
        [0xff, 0xfe, ..] => Some(UTF_16LE),
        [0xfe, 0xff, ..] => Some(UTF_16BE),
        _ if mostly(1) => Some(UTF_16LE),
        _ => mostly(0).then_some(UTF_16BE),
    }
}
