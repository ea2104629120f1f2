//! With no subcommand: what the window is to open.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::Failure;
use super::source::as_puzzle;
use crate::format::HEAD_BYTES;
use crate::search::Trace;
use crate::store::{self, Origin};

/// The most that the window takes from standard input, which it must hold in memory.
const MAX_WINDOW_INPUT_MIB: u64 = 256;

pub fn origin(input: PathBuf) -> Result<Origin, Failure> {
    if input == Path::new("-") {
        standard_input()
    } else if let Some(text) = as_puzzle(&input) {
        Ok(Origin::Text(text))
    } else {
        Ok(Origin::File(input))
    }
}

fn standard_input() -> Result<Origin, Failure> {
    let max_bytes = MAX_WINDOW_INPUT_MIB << 20;
    let read_on = |text: &mut Vec<u8>, up_to: u64| {
        let mut rest = io::stdin().take(up_to - text.len() as u64);
        rest.read_to_end(text)
            .map_err(|error| store::Error::io("read", Path::new("standard input"), &error))
    };
    let mut text = Vec::new();
    read_on(&mut text, HEAD_BYTES as u64)?;
    // A solver may run for long, so the window opens at once and shows its progress.
    if Trace::is_trace(&text) {
        return Ok(Origin::Pipe(text));
    }
    // At a terminal, the end of the input comes only once.
    if text.len() == HEAD_BYTES {
        read_on(&mut text, max_bytes + 1)?;
    }
    if text.len() as u64 > max_bytes {
        return Err(Failure::TooLongForWindow(MAX_WINDOW_INPUT_MIB));
    }
    Ok(Origin::Text(text))
}
