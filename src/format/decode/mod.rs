//! Bytes to text: archives are unpacked, and what is not text is refused.

mod archive;
mod limits;
mod replaced;
mod source;
mod workbook;

use std::io::{self, Cursor, Read};

use flate2::read::MultiGzDecoder;

pub use limits::{Gap, Limit};
pub use replaced::to_text;
pub use source::{BUFFER_BYTES, Source, lull};

use super::label::Scope;
use super::record::Found;
use super::syntax::{self, Out};
use super::{Error, ErrorKind, Flow, Stop, saves};
use crate::text::decoded;

/// How much of an input tells what it is.
pub const HEAD_BYTES: usize = 96;

/// The bytes that were looked at, and then the rest.
pub type Rejoined<R> = io::Chain<Cursor<Vec<u8>>, io::Take<R>>;

/// The first bytes of an input, and the whole of it. They are at least [`HEAD_BYTES`], unless the
/// input ends or pauses first.
pub fn peek<R: Read>(mut reader: R) -> io::Result<(Vec<u8>, Rejoined<R>)> {
    let mut head = vec![0; source::BUFFER_BYTES];
    let mut length = 0;
    let mut has_ended = false;
    while length < HEAD_BYTES && !has_ended {
        match reader.read(&mut head[length..]) {
            Ok(0) => has_ended = true,
            Ok(count) => length += count,
            Err(error) if source::is_lull(&error) && head[..length].contains(&b'\n') => break,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
    head.truncate(length);
    // At a terminal, the end of the input comes only once.
    let rest = reader.take(if has_ended { 0 } else { u64::MAX });
    Ok((head.clone(), Cursor::new(head).chain(rest)))
}

pub fn read(reader: &mut dyn Read, out: &mut Out) -> Flow {
    let (head, whole) = peek(out.gap.watch(reader))?;
    if infer::archive::is_gz(&head) {
        return unpack(&mut MultiGzDecoder::new(whole), out);
    }
    if infer::archive::is_zip(&head) {
        return archive::read(Source::new(whole).document(out.gap)?, out);
    }
    let mut source = Source::new(decoded(whole));
    let start = source.ahead_until_lull(HEAD_BYTES)?;
    refuse_if_not_text(&head, start)?;
    if start.starts_with(saves::SOLO_SIGNATURE) {
        let game = saves::solo_save(&to_text(&source.document(out.gap)?));
        return out.give(Found::Part(game));
    }
    syntax::read(&mut source, Scope::default(), out)
}

/// Reads what is inside a gzip stream or a file of a zip archive.
fn unpack(reader: &mut dyn Read, out: &mut Out) -> Flow {
    out.layers += 1;
    Limit::Layers.check(out.layers)?;
    let outcome = read(reader, out);
    out.layers -= 1;
    match outcome {
        Err(Stop::Failed(error)) if error.kind() == ErrorKind::Io => {
            Err(not_unpacked(error).into())
        }
        outcome => outcome,
    }
}

fn not_unpacked(cause: impl std::fmt::Display) -> Error {
    Error::whole(
        ErrorKind::Damaged,
        format!("it cannot be unpacked: {cause}"),
    )
}

/// `head` is the first bytes as they came, and `text` is the first that they were decoded to.
fn refuse_if_not_text(head: &[u8], text: &[u8]) -> Result<(), Error> {
    /// A stray control character damages its own line only.
    const MOST_CONTROLS: usize = 3;
    let is_control = |byte: &&u8| matches!(byte, 0..=8 | 14..=25 | 28..=31);
    let is_binary = text.iter().take(HEAD_BYTES).filter(is_control).count() > MOST_CONTROLS;
    let cause = match infer::get(head) {
        _ if text.len() < HEAD_BYTES && text.trim_ascii().is_empty() => {
            return Err(Error::whole(ErrorKind::NoPuzzle, "it is empty"));
        }
        _ if text.starts_with(b"version https://git-lfs") => {
            "it is a Git LFS pointer, not the file itself; run `git lfs pull`".into()
        }
        _ if text.starts_with(b"%PDF-") => {
            "it is a PDF, not text; take a screenshot of the puzzle".into()
        }
        // Many signatures are a few letters, which a title may start with too.
        _ if !is_binary => return Ok(()),
        Some(kind) => match kind.matcher_type() {
            infer::MatcherType::Image => "it is a picture, not text".into(),
            infer::MatcherType::Doc => "it is an older Office file; save it as .xlsx or CSV".into(),
            _ => format!("it is a .{} file, not text", kind.extension()),
        },
        None => "it is binary data, or UTF-16 with no byte-order mark; save text as UTF-8".into(),
    };
    Err(Error::whole(ErrorKind::NotText, cause))
}
