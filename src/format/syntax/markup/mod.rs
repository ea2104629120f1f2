//! HTML and XML. One forgiving tokenizer reads both, as a table is often pasted without its end tags.

mod document;
mod html;
mod tokenizer;

use std::cell::Cell;

use html5gum::{StartTag, Token};

use super::Out;
use crate::format::Flow;
use crate::format::decode::{Source, to_text};
use crate::format::label::Scope;
use crate::format::record::Found;
use crate::format::role::{Part, Role};
use crate::format::saves::Element;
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
    let is_tag = matches!(name, [b'?' | b'!', b'a'..=b'z' | b'A'..=b'Z', ..] | [b'a'..=b'z' | b'A'..=b'Z', ..]);
    is_tag
        && name != b"?php"
        && (matches!(rest, [] | [b' ' | b'\t' | b'>', ..]) || rest.starts_with(b"/>"))
}

/// Reads all the rest of the source.
pub fn read(source: &mut Source, scope: Scope, out: &mut Out) -> Flow {
    let line = Cell::new(source.line);
    let is_html = Cell::new(None);
    let (gap, depth) = (out.gap, out.depth);
    let mut take = |found| match found {
        // A page may have an empty table for its script to fill, and long numbers of every kind.
        Found::Part(Part {
            role: Role::Empty, ..
        }) => Ok(()),
        Found::Part(Part {
            board: Err(error),
            is_one_line: true,
            role: Role::Puzzle,
            ..
        }) if is_html.get() == Some(true) => out.give(Found::Doubt(error)),
        found => out.give(found),
    };
    let out = &mut Out::new(&mut take, gap);
    out.depth = depth;

    let mut document = Document::new(line.get(), scope, &is_html)?;
    let mut tokens = tokenizer::tokenizer(source, &line);
    while !document.is_over()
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
            Token::EndTag(tag) => document.end(&to_text(&tag.name), line.get(), out)?,
            Token::String(text) => document.add_text(&to_text(&text)),
            // To the tokenizer, `<?xml version="1.0"?>` is a comment.
            Token::Comment(text) if text.starts_with(b"?xml") => document.declare_xml(),
            Token::Doctype(doctype) => document.declare_root(&to_text(&doctype.name)),
            _ => {}
        }
    }
    document.finish(line.get(), out)
}

fn element(tag: &StartTag<()>, line: u64) -> Element {
    let attributes = tag.attributes.iter();
    Element {
        line,
        name: to_text(&tag.name).into(),
        attributes: attributes
            .map(|(key, value)| (to_text(key).into(), to_text(value).into()))
            .collect(),
        ..Element::default()
    }
}
