//! Reports as CSV, for a spreadsheet or a script.

use std::io::{self, Write};

use serde_json::Value;

use crate::text::printable;

/// The row of an object's values under these keys. A missing or null one is an empty field.
pub fn row(keys: &[&str], object: &Value) -> String {
    let fields = Vec::from_iter(keys.iter().map(|&key| as_field(text_of(&object[key]))));
    fields.join(",") + "\n"
}

/// Objects with the same keys, under those keys as headings.
pub fn table(objects: &[Value]) -> String {
    let first = objects.first().and_then(Value::as_object);
    let keys = Vec::from_iter(
        first
            .into_iter()
            .flat_map(|it| it.keys().map(String::as_str)),
    );
    let rows: String = objects.iter().map(|object| row(&keys, object)).collect();
    headings(&keys) + &rows
}

pub fn headings(keys: &[&str]) -> String {
    keys.join(",") + "\n"
}

/// A list has spaces between its items.
fn text_of(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => printable(text),
        Value::Array(items) => Vec::from_iter(items.iter().map(text_of)).join(" "),
        other => other.to_string(),
    }
}

fn as_field(mut text: String) -> String {
    // An apostrophe keeps a spreadsheet from taking the text for a formula. No number here is negative.
    if text.trim_start().starts_with(['=', '+', '-', '@']) {
        text.insert(0, '\'');
    }
    if text.contains([',', ';', '"']) {
        text = format!("\"{}\"", text.replace('"', "\"\""));
    }
    text
}

/// Writes the headings before the first row, so that a command which fails sooner prints nothing.
pub struct Headed<W> {
    headings: String,
    out: W,
}

impl<W> Headed<W> {
    pub fn new(keys: &[&str], out: W) -> Self {
        let headings = headings(keys);
        Self { headings, out }
    }
}

impl<W: Write> Write for Headed<W> {
    fn write(&mut self, text: &[u8]) -> io::Result<usize> {
        let headings = std::mem::take(&mut self.headings);
        self.out.write_all(headings.as_bytes())?;
        self.out.write(text)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
