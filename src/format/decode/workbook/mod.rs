//! Workbooks. Each sheet is read as the lines that it would give if it were copied and pasted.

mod merged;
mod ods;
mod sheets;
mod worksheet;
mod xlsx;

use std::io::{self, Read};

use super::Archive;
use crate::format::error::Error;
use crate::format::limits::Limit;
use sheets::Sheets;
use worksheet::Worksheet;

/// The sheets of an archive that is an `.xlsx` or `.ods` file.
pub fn sheets(archive: &mut Archive) -> Result<Option<Vec<Worksheet>>, Error> {
    let has = |name| archive.index_for_name(name).is_some();
    let read = if has("xl/workbook.xml") {
        xlsx::read
    } else if has("content.xml") && has("mimetype") {
        ods::read
    } else {
        return Ok(None);
    };
    // The sizes that an archive declares may be false.
    let mut unpacked = 0;
    for index in 0..archive.len() {
        let file = archive.by_index(index).map_err(Error::not_unpacked)?;
        let mut file = file.take(Limit::Document.most() as u64 + 1);
        unpacked += io::copy(&mut file, &mut io::sink()).map_err(Error::not_unpacked)?;
        Limit::Document.check(unpacked as usize)?;
    }
    let mut sheets = Sheets::default();
    read(archive, &mut sheets)?;
    Ok(Some(sheets.all))
}
