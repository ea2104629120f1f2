//! Input that can be looked ahead in, with its lines counted.

use std::io::{self, Cursor, Read};

use super::error::Error;
use super::limits::{Limit, SkippedBytes};

pub const BUFFER_BYTES: usize = 1 << 16;

/// How much of an input tells what it is.
pub const HEAD_BYTES: usize = 96;

#[derive(Debug, thiserror::Error)]
#[error("nothing more has come yet")]
struct InputPaused;

/// The error with which a pipe's reader says that it is waiting, so that the puzzles so far are given
/// out. Other code sees an interrupted read, and tries again.
pub fn input_paused() -> io::Error {
    io::Error::new(io::ErrorKind::Interrupted, InputPaused)
}

fn is_pause(error: &io::Error) -> bool {
    (error.get_ref()).is_some_and(|cause| cause.is::<InputPaused>())
}

/// The bytes that were looked at, and then the rest.
pub type Rejoined<R> = io::Chain<Cursor<Vec<u8>>, io::Take<R>>;

/// The first bytes of an input, and a reader of the whole input. There are at least [`HEAD_BYTES`],
/// unless the input ends or pauses first.
pub fn peek<R: Read>(mut reader: R) -> io::Result<(Vec<u8>, Rejoined<R>)> {
    let mut head = vec![0; BUFFER_BYTES];
    let mut length = 0;
    let mut has_ended = false;
    while length < HEAD_BYTES && !has_ended {
        match reader.read(&mut head[length..]) {
            Ok(0) => has_ended = true,
            Ok(count) => length += count,
            Err(error) if is_pause(&error) && head[..length].contains(&b'\n') => break,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
    head.truncate(length);
    // At a terminal, the end of the input comes only once.
    let rest = reader.take(if has_ended { 0 } else { u64::MAX });
    Ok((head.clone(), Cursor::new(head).chain(rest)))
}

/// Unlike a `BufReader`, a source can look any distance ahead, so no result depends on where a buffer ends.
pub struct Source<'a> {
    /// `None` once the input has ended.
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

    /// Reads some more. Returns false at the end of the input, and at a pause.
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
            Err(error) if is_pause(&error) => return Ok(false),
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
    pub fn ahead_until_pause(&mut self, wanted: usize) -> Result<&[u8], Error> {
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

    /// Moves bytes into `text` while `fits` accepts them. It must accept no line end.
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

    /// The length of the rest of the line, or `most` if it is longer. `None` at a pause.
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

    /// Waits for the rest of the line, and shows it without taking it.
    pub fn whole_line(&mut self, limit: Limit) -> Result<&[u8], Error> {
        loop {
            if let Some(length) = self.line_length(limit.most() + 1)? {
                limit.check(length)?;
                return Ok(&self.buffered()[..length]);
            }
        }
    }

    /// Takes all the rest of the input.
    pub fn document(&mut self, skipped: &SkippedBytes) -> Result<Vec<u8>, Error> {
        let length =
            skipped.suspended(|| self.ahead(Limit::Document.most() + 1).map(<[u8]>::len))?;
        Limit::Document.check(length)?;
        let mut bytes = std::mem::take(&mut self.buffer);
        bytes.truncate(std::mem::take(&mut self.end));
        bytes.drain(..std::mem::take(&mut self.start));
        Ok(bytes)
    }
}
