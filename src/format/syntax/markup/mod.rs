//! HTML and XML. One forgiving tokenizer reads both, as a table is often pasted without its end tags.

mod document;
mod html;
mod tokenizer;

use std::cell::Cell;

use html5gum::{StartTag, Token};

use crate::format::found::{Flow, Found, Out};
use crate::format::label::Scope;
use crate::format::role::{Part, Role};
use crate::format::saves::Element;
use crate::format::source::Source;
use document::Document;

/// Whether a line starts with a tag, or with a comment that is not just a line of Markdown.
pub fn opens(line: &[u8]) -> bool {
    let Some(tag) = line.trim_ascii_start().strip_prefix(b"<") else {
        return false;
    };
    if let Some(comment) = tag.strip_prefix(b"!--") {
        return memchr::memmem::find(comment, b"-->")
            .is_none_or(|end| comment[end..].contains(&b'<'));
    }
    let is_name = |byte: &&u8| byte.is_ascii_alphanumeric() || b"?!_-:".contains(byte);
    let (name, rest) = tag.split_at(tag.iter().take_while(is_name).count());
    matches!(name, [b'?' | b'!', first, ..] | [first, ..] if first.is_ascii_alphabetic())
        && name != b"?php"
        && (matches!(rest, [] | [b' ' | b'\t' | b'>', ..]) || rest.starts_with(b"/>"))
}

/// Reads all the rest of the source.
pub fn read(source: &mut Source, scope: Scope, out: &mut Out) -> Flow {
    let is_html = Cell::new(None);
    let filter = |found, out: &mut Out| match found {
        // A page may have an empty table for its script to fill, and long numbers of every kind.
        Found::Part(part) if part.role == Role::Empty => Ok(()),
        Found::Part(Part {
            board: Err(error),
            other: None,
            is_one_line: true,
            role: Role::Puzzle,
            ..
        }) if is_html.get() == Some(true) => out.give(Found::PossibleCause(error)),
        found => out.give(found),
    };
    let document = Document::new(source.line, scope, &is_html)?;
    out.filtered(filter, |out| read_tokens(source, document, out))
}

fn read_tokens(source: &mut Source, mut document: Document, out: &mut Out) -> Flow {
    let line = Cell::new(source.line);
    let mut tokens = tokenizer::tokenizer(source, &line);
    while !document.is_over
        && let Some(token) = tokens.next()
    {
        match token? {
            Token::StartTag(tag) => {
                document.start(element(&tag, line.get()), tag.self_closing, out)?;
                if !tag.self_closing
                    && document.has_raw_text()
                    && let Some(state) = html5gum::naive_next_state(&tag.name)
                {
                    tokens.set_state(state);
                }
            }
            Token::EndTag(tag) => document.end(&string(&tag.name), line.get(), out)?,
            Token::String(text) => document.add_text(&String::from_utf8_lossy(&text)),
            // To the tokenizer, `<?xml version="1.0"?>` is a comment.
            Token::Comment(text) => document.is_declared_xml |= text.starts_with(b"?xml"),
            Token::Doctype(doctype) if doctype.name[..] == *b"html" => {
                document.is_html.set(Some(true))
            }
            Token::Doctype(_) => document.is_declared_xml = true,
            _ => {}
        }
    }
    document.finish(line.get(), out)
}

fn element(tag: &StartTag<()>, line: u64) -> Element {
    let attributes = tag.attributes.iter();
    let attributes = attributes.map(|(key, value)| (string(key), string(value)));
    Element {
        line,
        name: string(&tag.name),
        attributes: attributes.collect(),
        ..Element::default()
    }
}

fn string(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into()
}
