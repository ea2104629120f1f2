//! Excel's workbooks.

use calamine::{DataRef, DataType, Reader as _, SheetVisible, Xlsx};

use super::sheets::{Content, Sheets};
use crate::format::decode::Archive;
use crate::format::error::Error;

pub fn read(archive: &mut Archive, sheets: &mut Sheets) -> Result<(), Error> {
    let failed = Error::not_unpacked;
    let mut book = Xlsx::new(archive.clone().into_inner()).map_err(failed)?;
    for sheet in book.sheets_metadata().to_vec() {
        let is_hidden = sheet.visible != SheetVisible::Visible;
        sheets.begin(sheet.name.clone(), is_hidden);
        // Cell by cell, as a whole range takes memory for every empty cell within it.
        let mut cells = match book.worksheet_cells_reader(&sheet.name) {
            _ if is_hidden => continue,
            Err(calamine::XlsxError::NotAWorksheet(_)) => continue,
            cells => cells.map_err(failed)?,
        };
        while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(failed)? {
            let content = match cell.value {
                DataRef::Empty if cell.formula.is_some() => Content::Uncalculated,
                DataRef::Empty => continue,
                DataRef::Float(number) => Content::number(number),
                DataRef::Error(error) => Content::Text(error.to_string()),
                value => Content::Text(value.as_string().unwrap_or_else(|| "value".into())),
            };
            sheets.put(cell.pos.into(), &content)?;
        }
        drop(cells);
        for range in book
            .merge_cells_by_sheet_name(&sheet.name)
            .map_err(failed)?
        {
            let span = |first, last: u32| last.saturating_sub(first).saturating_add(1);
            let size = [
                span(range.start.0, range.end.0),
                span(range.start.1, range.end.1),
            ];
            sheets.put(range.start.into(), &Content::Merge(size))?;
        }
    }
    Ok(())
}
