//! Input that comes when it comes: a pipe or a terminal.

use std::io::{self, Cursor, Read};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::thread;
use std::time::Duration;

use crate::format;

const BLOCK_BYTES: usize = 1 << 16;
const BLOCKS_AHEAD: usize = 4;
/// After this long without input, the answers so far are worth writing.
const MOMENT: Duration = Duration::from_millis(1);
/// After this much longer, the last puzzle is taken to be complete.
const LULL: Duration = Duration::from_millis(30);

/// Reads on a thread of its own. A read that would block returns `Interrupted` after a moment,
/// and the next one a [`format::input_paused`].
pub struct Live {
    blocks: Receiver<io::Result<Vec<u8>>>,
    block: Cursor<Vec<u8>>,
    was_interrupted: bool,
}

impl Live {
    pub fn new(mut reader: impl Read + Send + 'static) -> io::Result<Self> {
        let (sender, blocks) = sync_channel(BLOCKS_AHEAD);
        thread::Builder::new().spawn(move || {
            let mut buffer = vec![0; BLOCK_BYTES];
            loop {
                let block = match reader.read(&mut buffer) {
                    Ok(0) => return,
                    read => read.map(|count| buffer[..count].to_vec()),
                };
                if sender.send(block).is_err() {
                    return;
                }
            }
        })?;
        Ok(Self {
            blocks,
            block: Cursor::default(),
            was_interrupted: false,
        })
    }
}

impl Read for Live {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.block.position() == self.block.get_ref().len() as u64 {
            let has_waited = std::mem::take(&mut self.was_interrupted);
            match self
                .blocks
                .recv_timeout(if has_waited { LULL } else { MOMENT })
            {
                Ok(block) => self.block = Cursor::new(block?),
                Err(RecvTimeoutError::Disconnected) => return Ok(0),
                Err(RecvTimeoutError::Timeout) if has_waited => return Err(format::input_paused()),
                Err(RecvTimeoutError::Timeout) => {
                    self.was_interrupted = true;
                    return Err(io::ErrorKind::Interrupted.into());
                }
            }
        }
        self.block.read(buffer)
    }
}
