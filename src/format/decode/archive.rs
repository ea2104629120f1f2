//! Zip archives: a workbook, or files to read one after another.

use std::io::Cursor;

use zip::ZipArchive;

use super::{not_unpacked, unpack, workbook};
use crate::format::record::Found;
use crate::format::syntax::Out;
use crate::format::{ErrorKind, Flow, Stop};

pub type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// A file costs far more to open than a byte does to read, so even an empty one counts for some.
const BYTES_PER_FILE: usize = 1024;

pub fn read(bytes: Vec<u8>, out: &mut Out) -> Flow {
    let mut archive = ZipArchive::new(Cursor::new(&bytes[..])).map_err(not_unpacked)?;
    if let Some(sheets) = workbook::sheets(&mut archive)? {
        return sheets.into_iter().try_for_each(|sheet| sheet.read(out));
    }
    for index in 0..archive.len() {
        out.gap.widen(BYTES_PER_FILE)?;
        let mut file = archive.by_index(index).map_err(not_unpacked)?;
        let name = file.name().map_err(not_unpacked)?.into_owned();
        out.give(Found::Member(name.clone()))?;
        match unpack(&mut file, out) {
            // Folders, pictures and the like are no fault of the archive.
            Err(Stop::Failed(error))
                if matches!(error.kind(), ErrorKind::NotText | ErrorKind::NoPuzzle) => {}
            Err(Stop::Failed(error)) => return Err(error.inside(&name).into()),
            outcome => outcome?,
        }
    }
    Ok(())
}
