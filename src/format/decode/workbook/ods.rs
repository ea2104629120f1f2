//! OpenDocument workbooks. calamine reads these only as whole ranges, which a few repeated cells can
//! make gigabytes.

use std::collections::HashSet;
use std::io::BufReader;
use std::ops::Range;

use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::{Archive, Content, Merge, Place, Workbook, is_exact, not_unpacked, number_text};
use crate::format::Error;

pub fn read(archive: &mut Archive, workbook: &mut Workbook) -> Result<(), Error> {
    let content = archive.by_name("content.xml").map_err(not_unpacked)?;
    let mut reader = quick_xml::Reader::from_reader(BufReader::new(content));
    reader.config_mut().expand_empty_elements = true;
    let (mut rows, mut columns) = (0..0, 0..0);
    let mut cell = TableCell::default();
    // A sheet is hidden by its style.
    let (mut style, mut hiding_styles) = (None, HashSet::new());
    let (mut buffer, mut skipped) = (Vec::new(), Vec::new());
    loop {
        buffer.clear();
        match reader.read_event_into(&mut buffer).map_err(not_unpacked)? {
            Event::Start(tag) => match tag.name().as_ref() {
                "style:style" => style = attribute(&tag, "style:name"),
                "style:table-properties" => {
                    if attribute(&tag, "table:display").is_some_and(|display| display == "false") {
                        hiding_styles.extend(style.take());
                    }
                }
                "table:table" => {
                    let is_hidden = attribute(&tag, "table:style-name")
                        .is_some_and(|style| hiding_styles.contains(&style));
                    workbook
                        .begin_sheet(attribute(&tag, "table:name").unwrap_or_default(), is_hidden);
                    rows = 0..0;
                }
                "table:table-row" => {
                    rows = after(&rows, count(&tag, "table:number-rows-repeated"));
                    columns = 0..0;
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    columns = after(&columns, count(&tag, "table:number-columns-repeated"));
                    cell = TableCell::of(&tag);
                }
                "office:annotation" => {
                    let comment = reader.read_to_end_into(tag.name(), &mut skipped);
                    comment.map_err(not_unpacked)?;
                }
                "text:p" | "text:s" => {
                    cell.text.push(' ');
                    cell.is_uncalculated = false;
                }
                _ => {}
            },
            Event::Text(words) => cell.text += &words,
            Event::GeneralRef(name) => {
                cell.text += &unescape(&format!("&{};", &*name)).map_err(not_unpacked)?;
            }
            Event::End(tag) if tag.name().as_ref() == "table:table-cell" => {
                cell.put(&rows, &columns, workbook)?;
            }
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}

#[derive(Default)]
struct TableCell {
    /// What it shows, which a file may leave out.
    text: String,
    number: Option<f64>,
    string: Option<String>,
    is_uncalculated: bool,
    /// Its rows and columns, if it is merged.
    size: Option<[u32; 2]>,
}

impl TableCell {
    fn of(tag: &BytesStart) -> Self {
        let number = attribute(tag, "office:value").and_then(|value| value.parse().ok());
        let string = attribute(tag, "office:string-value");
        let size = ["table:number-rows-spanned", "table:number-columns-spanned"]
            .map(|key| count(tag, key));
        Self {
            text: String::new(),
            is_uncalculated: number.is_none()
                && string.is_none()
                && attribute(tag, "table:formula").is_some(),
            number,
            string,
            size: (size != [1, 1]).then_some(size),
        }
    }

    fn content(&self) -> Option<Content> {
        let text = self.text.trim();
        let text = match (self.number, &self.string) {
            _ if self.is_uncalculated => return Some(Content::Uncalculated),
            // The text may still have the digits that a long number has lost.
            (Some(number), _) if is_exact(number) || text.is_empty() => number_text(number),
            (_, Some(string)) if text.is_empty() => string.clone(),
            _ => text.into(),
        };
        (!text.is_empty()).then_some(Content::Text(text))
    }

    /// Puts it in every place that it is repeated in.
    fn put(
        &self,
        rows: &Range<u32>,
        columns: &Range<u32>,
        workbook: &mut Workbook,
    ) -> Result<(), Error> {
        let content = self.content();
        if (content.is_none() && self.size.is_none()) || columns.is_empty() {
            return Ok(());
        }
        for row in rows.clone() {
            for column in columns.clone() {
                let corner = Place { row, column };
                if let Some(content) = &content {
                    workbook.put(corner, content)?;
                }
                if let Some(size) = self.size {
                    workbook.merge(Merge { corner, size })?;
                }
            }
        }
        Ok(())
    }
}

fn after(before: &Range<u32>, count: u32) -> Range<u32> {
    before.end..before.end.saturating_add(count)
}

fn count(tag: &BytesStart, name: &str) -> u32 {
    attribute(tag, name)
        .and_then(|count| count.parse().ok())
        .unwrap_or(1)
        .max(1)
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let attribute = tag.try_get_attribute(name).ok()??;
    Some(unescape(&attribute.value).ok()?.into())
}
