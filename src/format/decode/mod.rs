//! Input that is not text: workbooks and pictures are opened, and other binary data is refused by name.

pub mod picture;
pub mod workbook;

use std::io::Cursor;

use super::error::InputFault;
use super::source::HEAD_BYTES;

pub type Archive<'a> = zip::ZipArchive<Cursor<&'a [u8]>>;

/// Whether an archive is a file of Microsoft Office, OpenDocument or EPUB.
pub fn is_office_document(archive: &Archive) -> bool {
    let has = |name| archive.index_for_name(name).is_some();
    has("[Content_Types].xml") || has("mimetype")
}

/// `head` is the input's first bytes, and `text` is its first decoded text.
pub fn check_is_text(head: &[u8], text: &[u8]) -> Result<(), InputFault> {
    /// A few stray control characters damage only their own lines.
    const MOST_CONTROLS: usize = 3;
    let is_control = |byte: &&u8| matches!(byte, 0..=8 | 14..=25 | 28..=31);
    let is_binary = text.iter().filter(is_control).count() > MOST_CONTROLS;
    Err(match infer::get(head) {
        _ if text.len() < HEAD_BYTES && text.trim_ascii().is_empty() => InputFault::Empty,
        _ if text.starts_with(b"version https://git-lfs") => InputFault::LfsPointer,
        _ if text.starts_with(b"%PDF-") => InputFault::Pdf,
        // Many file signatures are a few letters, which a title may start with too.
        _ if !is_binary => return Ok(()),
        Some(kind) => match kind.matcher_type() {
            infer::MatcherType::Image => InputFault::Picture,
            infer::MatcherType::Doc => InputFault::OlderOffice,
            _ => InputFault::OtherFile(kind.extension()),
        },
        None => InputFault::Binary,
    })
}
