//! A CSV file that is written row by row, and needs a byte-order mark only if some row does.

use std::io::{self, Seek, Write};

use tempfile::SpooledTempFile;

use crate::format::BYTE_ORDER_MARK;
use crate::text::cause_of;

/// Rows beyond this many bytes wait in a temporary file.
const BYTES_IN_MEMORY: usize = 4 << 20;

/// Holds rows back until one goes beyond ASCII, or until it is flushed.
pub struct MarkedCsv<W> {
    out: W,
    /// `None` once it is settled whether there is a mark.
    held: Option<SpooledTempFile>,
    /// How many more bytes may be held back.
    room: u64,
}

impl<W: Write> MarkedCsv<W> {
    pub fn new(out: W, most_held: u64) -> Self {
        Self {
            out,
            held: Some(SpooledTempFile::new(BYTES_IN_MEMORY)),
            room: most_held,
        }
    }

    fn release(&mut self) -> io::Result<()> {
        if let Some(mut held) = self.held.take() {
            held.rewind()?;
            io::copy(&mut held, &mut self.out)?;
        }
        Ok(())
    }
}

impl<W: Write> Write for MarkedCsv<W> {
    fn write(&mut self, text: &[u8]) -> io::Result<usize> {
        let Some(held) = &mut self.held else {
            return self.out.write(text);
        };
        if text.is_ascii() && self.room > 0 {
            self.room = self.room.saturating_sub(text.len() as u64);
            return held.write(text).map_err(|error| {
                let (folder, cause) = (std::env::temp_dir(), cause_of(&error));
                io::Error::other(format!(
                    "its rows cannot wait in {}: {cause}",
                    folder.display()
                ))
            });
        }
        if !text.is_ascii() && !text.starts_with(BYTE_ORDER_MARK.as_bytes()) {
            self.out.write_all(BYTE_ORDER_MARK.as_bytes())?;
        }
        self.release()?;
        self.out.write(text)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.release()?;
        self.out.flush()
    }
}
