//! Text that can be looked ahead in, with its lines counted.

use std::io::{self, Read};

use super::{Gap, Limit};
use crate::format::Error;

pub const BUFFER_BYTES: usize = 1 << 16;

#[derive(Debug, thiserror::Error)]
#[error("nothing more has come yet")]
struct Lull;

/// What a reader returns to say that the input has paused, so that what has come is answered.
/// To everything else it is an interruption, and the read is tried again.
pub fn lull() -> io::Error {
    io::Error::new(io::ErrorKind::Interrupted, Lull)
}

pub fn is_lull(error: &io::Error) -> bool {
    error.get_ref().is_some_and(|cause| cause.is::<Lull>())
}

/// Unlike a `BufReader`, it looks a given way ahead, so no reading depends on where a buffer ends.
pub struct Source<'a> {
    /// `None` once it has ended.
    reader: Option<Box<dyn Read + 'a>>,
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    /// The line that the next byte is on.
    pub line: u64,
}

impl<'a> Source<'a> {
    pub fn new(reader: impl Read + 'a) -> Self {
        Self {
            reader: Some(Box::new(reader)),
            ..Self::of(&[], 1)
        }
    }

    pub fn of(text: &[u8], line: u64) -> Self {
        Self {
            reader: None,
            buffer: text.into(),
            start: 0,
            end: text.len(),
            line,
        }
    }

    /// What has been read and not yet taken.
    #[inline]
    pub fn buffered(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    /// Reads some more. Returns false at the end of the input, and at a lull.
    fn fill(&mut self) -> Result<bool, Error> {
        let Some(reader) = &mut self.reader else {
            return Ok(false);
        };
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            self.end -= std::mem::take(&mut self.start);
        }
        let room = self.end..self.end + BUFFER_BYTES;
        self.buffer.resize(self.buffer.len().max(room.end), 0);
        match reader.read(&mut self.buffer[room]) {
            Ok(0) => self.reader = None,
            Ok(count) => self.end += count,
            Err(error) if is_lull(&error) => return Ok(false),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error.into()),
        }
        Ok(self.reader.is_some())
    }

    /// The next bytes: at least `wanted` of them, unless the input ends first.
    #[inline]
    pub fn ahead(&mut self, wanted: usize) -> Result<&[u8], Error> {
        while self.end - self.start < wanted && self.reader.is_some() {
            self.fill()?;
        }
        Ok(self.buffered())
    }

    /// The next `wanted` bytes, or as many as come before the input ends or pauses.
    pub fn ahead_until_lull(&mut self, wanted: usize) -> Result<&[u8], Error> {
        while self.end - self.start < wanted && self.fill()? {}
        Ok(&self.buffered()[..wanted.min(self.end - self.start)])
    }

    #[inline]
    pub fn peek(&mut self) -> Result<Option<u8>, Error> {
        Ok(self.ahead(1)?.first().copied())
    }

    /// Passes over bytes that have been looked at, and that hold no line end.
    #[inline]
    pub fn skip(&mut self, count: usize) {
        self.start += count;
    }

    /// Moves past some bytes, and gives them.
    #[inline]
    pub fn take(&mut self, count: usize) -> &[u8] {
        self.start += count;
        &self.buffer[self.start - count..self.start]
    }

    /// Passes over bytes that have been looked at, and counts their lines.
    pub fn skip_lines(&mut self, count: usize) {
        let taken = self.take(count);
        let [feeds, returns] = [b'\n', b'\r'].map(|end| memchr::memchr_iter(end, taken).count());
        self.line += feeds.max(returns) as u64;
    }

    /// Takes one byte. A line end of any kind comes as `\n`.
    #[inline(always)]
    pub fn next_byte(&mut self) -> Result<Option<u8>, Error> {
        let Some(byte) = self.peek()? else {
            return Ok(None);
        };
        self.skip(1);
        if !matches!(byte, b'\n' | b'\r') {
            return Ok(Some(byte));
        }
        if byte == b'\r' && self.peek()? == Some(b'\n') {
            self.skip(1);
        }
        self.line += 1;
        Ok(Some(b'\n'))
    }

    /// Moves bytes into `text` for as long as they fit. A line end must not.
    #[inline]
    pub fn take_while(
        &mut self,
        fits: impl Fn(u8) -> bool,
        text: &mut Vec<u8>,
    ) -> Result<(), Error> {
        loop {
            let ahead = self.ahead(1)?;
            let end = ahead.iter().position(|&byte| !fits(byte));
            let count = end.unwrap_or(ahead.len());
            text.extend_from_slice(&ahead[..count]);
            self.skip(count);
            if end.is_some() || count == 0 {
                return Ok(());
            }
        }
    }

    /// The length of the rest of the line, or `most` if it is longer. `None` at a lull.
    #[inline]
    pub fn line_length(&mut self, most: usize) -> Result<Option<usize>, Error> {
        let mut searched = 0;
        loop {
            let ahead = &self.buffered()[..most.min(self.end - self.start)];
            if let Some(at) = memchr::memchr2(b'\n', b'\r', &ahead[searched..]) {
                return Ok(Some(searched + at));
            }
            searched = ahead.len();
            if searched == most || self.reader.is_none() {
                return Ok(Some(searched));
            }
            if !self.fill()? && self.reader.is_some() {
                return Ok(None);
            }
        }
    }

    /// The rest of the line, however long it takes to come. It is not taken.
    pub fn whole_line(&mut self, limit: Limit) -> Result<&[u8], Error> {
        loop {
            if let Some(length) = self.line_length(limit.most() + 1)? {
                limit.check(length)?;
                return Ok(&self.buffered()[..length]);
            }
        }
    }

    /// All the rest.
    pub fn document(&mut self, gap: &Gap) -> Result<Vec<u8>, Error> {
        let length = gap.suspended(|| self.ahead(Limit::Document.most() + 1).map(<[u8]>::len))?;
        Limit::Document.check(length)?;
        let mut bytes = std::mem::take(&mut self.buffer);
        bytes.truncate(std::mem::take(&mut self.end));
        bytes.drain(..std::mem::take(&mut self.start));
        Ok(bytes)
    }
}
