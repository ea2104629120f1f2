//! The limits on input. `docs/formats.md` states them.

use std::cell::Cell;
use std::io::{self, Read};

/// A limit, which is also the error for input that is past it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Limit {
    #[error("a line is longer than the limit of {} MiB", self.most() >> 20)]
    Line,
    /// For what is read whole: a saved game, a zip archive, and a workbook once unpacked.
    #[error("it is larger than the limit of {} MiB for its format", self.most() >> 20)]
    Document,
    #[error("{} MiB of it go by without a puzzle, which is the limit", self.most() >> 20)]
    Skipped,
    #[error("it is nested deeper than the limit of {} levels", self.most())]
    Nesting,
    /// Archives inside archives.
    #[error("it is packed more often than the limit of {} times", self.most())]
    Layers,
    #[error("it unpacks to more than the limit of {} MiB", self.most() >> 20)]
    Link,
}

impl Limit {
    pub const fn most(self) -> usize {
        match self {
            Self::Line => 16 << 20,
            Self::Document => 64 << 20,
            Self::Skipped => 20 << 20,
            Self::Nesting => 64,
            Self::Layers => 3,
            Self::Link => 4 << 20,
        }
    }

    #[inline]
    pub fn check(self, amount: usize) -> Result<(), Self> {
        (amount <= self.most()).then_some(()).ok_or(self)
    }
}

/// The bytes read since the last sound puzzle. Their limit ends an endless input that has no puzzles.
#[derive(Default)]
pub struct SkippedBytes {
    count: Cell<usize>,
    is_suspended: Cell<bool>,
}

impl SkippedBytes {
    #[inline]
    pub fn reset(&self) {
        self.count.set(0);
    }

    pub fn add(&self, bytes: usize) -> Result<(), Limit> {
        if !self.is_suspended.get() {
            self.count.update(|count| count + bytes);
        }
        Limit::Skipped.check(self.count.get())
    }

    /// Counts nothing during `read`, which takes a whole document under a limit of its own.
    pub fn suspended<T>(&self, read: impl FnOnce() -> T) -> T {
        self.is_suspended.set(true);
        let result = read();
        self.is_suspended.set(false);
        result
    }

    /// A reader whose bytes are counted.
    pub fn count<'a>(&'a self, reader: &'a mut dyn Read) -> impl Read + 'a {
        Counted(Some(reader), self)
    }
}

/// The reader is dropped at its end. The decoder reads on past the end, which a terminal gives only once.
struct Counted<'a>(Option<&'a mut dyn Read>, &'a SkippedBytes);

impl Read for Counted<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Some(reader) = &mut self.0 else {
            return Ok(0);
        };
        let count = reader.read(buffer)?;
        if count == 0 && !buffer.is_empty() {
            self.0 = None;
        }
        self.1.add(count).map_err(io::Error::other)?;
        Ok(count)
    }
}
