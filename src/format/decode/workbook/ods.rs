//! OpenDocument workbooks. calamine reads these only as whole ranges, which a few repeated cells can
//! make gigabytes.

use std::collections::HashSet;
use std::io::BufReader;
use std::ops::Range;

use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::sheets::{Content, LEAST_INEXACT, Sheets};
use crate::format::decode::Archive;
use crate::format::error::Error;

pub fn read(archive: &mut Archive, sheets: &mut Sheets) -> Result<(), Error> {
    let failed = Error::not_unpacked;
    let file = (archive.by_name("content.xml")).map_err(Error::not_unpacked)?;
    let mut reader = quick_xml::Reader::from_reader(BufReader::new(file));
    reader.config_mut().expand_empty_elements = true;
    // The places that the open cell is repeated in, its start tag, and its text if it has any.
    let (mut rows, mut columns) = (0..0, 0..0);
    let (mut cell, mut text) = (BytesStart::new(""), String::new());
    // A sheet is hidden by its style.
    let (mut style, mut hiding_styles) = (String::new(), HashSet::new());
    let (mut buffer, mut comment) = (Vec::new(), Vec::new());
    loop {
        buffer.clear();
        match reader.read_event_into(&mut buffer).map_err(failed)? {
            Event::Start(tag) => match tag.name().as_ref() {
                "style:style" => style = attribute(&tag, "style:name").unwrap_or_default(),
                "style:table-properties" => {
                    let hides = attribute(&tag, "table:display").is_some_and(|it| it == "false");
                    hiding_styles.extend(hides.then(|| style.clone()));
                }
                "table:table" => {
                    let name = attribute(&tag, "table:name").unwrap_or_default();
                    let style = attribute(&tag, "table:style-name");
                    sheets.begin(name, style.is_some_and(|it| hiding_styles.contains(&it)));
                    rows = 0..0;
                }
                "table:table-row" => {
                    rows = after(&rows, count(&tag, "table:number-rows-repeated"));
                    columns = 0..0;
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    columns = after(&columns, count(&tag, "table:number-columns-repeated"));
                    cell = tag.into_owned();
                    text.clear();
                }
                "office:annotation" => {
                    (reader.read_to_end_into(tag.name(), &mut comment)).map_err(failed)?;
                }
                "text:p" | "text:s" => text.push(' '),
                _ => {}
            },
            Event::Text(words) => text += &words,
            Event::GeneralRef(name) => {
                text += &unescape(&format!("&{};", &*name)).map_err(Error::not_unpacked)?;
            }
            Event::End(tag) if tag.name().as_ref() == "table:table-cell" && !columns.is_empty() => {
                for content in content(&cell, &text).into_iter().chain(merge(&cell)) {
                    for row in rows.clone() {
                        (columns.clone()).try_for_each(|at| sheets.put([row, at], &content))?;
                    }
                }
            }
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}

/// A cell's attributes have its value. Its `text` is what it shows, which a file may leave out.
fn content(cell: &BytesStart, text: &str) -> Option<Content> {
    let shown = Some(text.trim().to_owned()).filter(|shown| !shown.is_empty());
    let number = attribute(cell, "office:value").and_then(|value| value.parse().ok());
    // The text may still have the digits that a long number has lost.
    if let Some(number) = number.filter(|&number| number < LEAST_INEXACT || shown.is_none()) {
        return Some(Content::number(number));
    }
    match shown.or_else(|| attribute(cell, "office:string-value")) {
        Some(text) => (!text.is_empty()).then_some(Content::Text(text)),
        // A formula whose result is the empty string has an empty paragraph.
        None if text.is_empty() => attribute(cell, "table:formula").map(|_| Content::Uncalculated),
        None => None,
    }
}

fn merge(cell: &BytesStart) -> Option<Content> {
    let keys = ["table:number-rows-spanned", "table:number-columns-spanned"];
    let size = keys.map(|key| count(cell, key));
    (size != [1, 1]).then_some(Content::Merge(size))
}

fn after(before: &Range<u32>, count: u32) -> Range<u32> {
    before.end..before.end.saturating_add(count)
}

fn count(tag: &BytesStart, name: &str) -> u32 {
    let count = attribute(tag, name).and_then(|count| count.parse().ok());
    count.unwrap_or(1).max(1)
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let attribute = tag.try_get_attribute(name).ok()??;
    Some(unescape(&attribute.value).ok()?.into())
}
