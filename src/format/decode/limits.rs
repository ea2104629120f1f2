//! The limits on input. `docs/formats.md` states them.

use std::cell::Cell;
use std::io::{self, Read};

use crate::format::{Error, ErrorKind};

const MIB: usize = 1 << 20;

#[derive(Clone, Copy)]
pub enum Limit {
    Line,
    /// For what is read whole: a saved game, a zip archive, and a workbook once unpacked.
    Document,
    Gap,
    Nesting,
    /// Archives inside archives.
    Layers,
}

impl Limit {
    pub const fn most(self) -> usize {
        match self {
            Self::Line => 16 * MIB,
            Self::Document => 64 * MIB,
            Self::Gap => 20 * MIB,
            Self::Nesting => 64,
            Self::Layers => 3,
        }
    }

    #[inline]
    pub fn check(self, amount: usize) -> Result<(), Error> {
        if amount > self.most() {
            Err(self.error())
        } else {
            Ok(())
        }
    }

    pub fn error(self) -> Error {
        let (most, mib) = (self.most(), self.most() / MIB);
        let cause = match self {
            Self::Line => format!("a line is longer than the limit of {mib} MiB"),
            Self::Document => format!("it is larger than the limit of {mib} MiB for its format"),
            Self::Gap => format!("{mib} MiB of it go by without a puzzle, which is the limit"),
            Self::Nesting => format!("it is nested deeper than the limit of {most} levels"),
            Self::Layers => format!("it is packed more often than the limit of {most} times"),
        };
        Error::whole(ErrorKind::Limit, cause)
    }
}

/// How much has gone by since the last sound puzzle. Its limit ends any endless input that is
/// something else.
#[derive(Default)]
pub struct Gap {
    bytes: Cell<usize>,
    /// Set while a document is read whole, under its own limit.
    is_suspended: Cell<bool>,
}

impl Gap {
    #[inline]
    pub fn close(&self) {
        self.bytes.set(0);
    }

    pub fn widen(&self, bytes: usize) -> Result<(), Error> {
        if !self.is_suspended.get() {
            self.bytes.update(|so_far| so_far + bytes);
        }
        Limit::Gap.check(self.bytes.get())
    }

    pub fn suspended<T>(&self, read: impl FnOnce() -> T) -> T {
        self.is_suspended.set(true);
        let result = read();
        self.is_suspended.set(false);
        result
    }

    /// A reader whose bytes widen the gap.
    pub fn watch<'a>(&'a self, reader: &'a mut dyn Read) -> impl Read + 'a {
        Watched {
            reader: Some(reader),
            gap: self,
        }
    }
}

struct Watched<'a> {
    /// `None` once it has ended. The decoder reads on past the end, which a terminal gives only once.
    reader: Option<&'a mut dyn Read>,
    gap: &'a Gap,
}

impl Read for Watched<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Some(reader) = &mut self.reader else {
            return Ok(0);
        };
        let count = reader.read(buffer)?;
        if count == 0 && !buffer.is_empty() {
            self.reader = None;
        }
        self.gap.widen(count).map_err(io::Error::other)?;
        Ok(count)
    }
}
