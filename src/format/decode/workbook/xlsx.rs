//! Excel's workbooks.

use calamine::{DataRef, DataType, Reader as _, SheetVisible, Xlsx};

use super::{Archive, Content, Merge, Place, Workbook, not_unpacked, number_text};
use crate::format::Error;

pub fn read(archive: &mut Archive, workbook: &mut Workbook) -> Result<(), Error> {
    let mut book = Xlsx::new(archive.clone().into_inner()).map_err(not_unpacked)?;
    for sheet in book.sheets_metadata().to_vec() {
        let is_hidden = sheet.visible != SheetVisible::Visible;
        workbook.begin_sheet(sheet.name.clone(), is_hidden);
        if is_hidden {
            continue;
        }
        // Cell by cell, as a whole range takes memory for every empty cell within it.
        let mut cells = match book.worksheet_cells_reader(&sheet.name) {
            Err(calamine::XlsxError::NotAWorksheet(_)) => continue,
            cells => cells.map_err(not_unpacked)?,
        };
        while let Some(cell) = cells
            .next_cell_with_formula_metadata()
            .map_err(not_unpacked)?
        {
            let content = match cell.value {
                DataRef::Empty if cell.formula.is_some() => Content::Uncalculated,
                DataRef::Empty => continue,
                DataRef::Float(number) => Content::Text(number_text(number)),
                DataRef::Error(error) => Content::Text(error.to_string()),
                value => Content::Text(value.as_string().unwrap_or_else(|| "value".into())),
            };
            let (row, column) = cell.pos;
            workbook.put(Place { row, column }, &content)?;
        }
        drop(cells);
        for range in book
            .merge_cells_by_sheet_name(&sheet.name)
            .map_err(not_unpacked)?
        {
            let ((row, column), (bottom, right)) = (range.start, range.end);
            let span = |first, last: u32| last.saturating_sub(first).saturating_add(1);
            workbook.merge(Merge {
                corner: Place { row, column },
                size: [span(row, bottom), span(column, right)],
            })?;
        }
    }
    Ok(())
}
