//! HTML and XML. One forgiving tokenizer reads both, as a table is often pasted without its end tags.

use std::cell::Cell;

use html5gum::{DefaultEmitter, StartTag, Tokenizer};

use super::Out;
use super::branch::Form;
use super::tree::Tree;
use crate::format::decode::{Source, to_text};
use crate::format::label::{Kind, Member, Scope};
use crate::format::record::Found;
use crate::format::role::{Part, Role};
use crate::format::{Error, Flow, saves};

/// The elements that only HTML has, and that a page or a piece of one starts with.
const OPENS_HTML: &str = "html head body meta title div p span table tbody tr form input pre code \
                          script style a h1 h2 h3 ul ol br img center details section main";
/// They have no end tag.
const VOID: &str = "area base br col embed hr img input link meta source track wbr";
/// They only style their text, or hold none.
const TRANSPARENT: &str =
    "a b big code col colgroup em font hr i img link meta small strong tt u wbr";

fn is_among(names: &str, name: &str) -> bool {
    names.split(' ').any(|one| one == name)
}

/// Whether a line starts with a tag.
pub fn opens(line: &[u8]) -> bool {
    let Some(tag) = line.trim_ascii_start().strip_prefix(b"<") else {
        return false;
    };
    let is_name = |byte: &&u8| byte.is_ascii_alphanumeric() || b"?!_-:".contains(byte);
    let (name, rest) = tag.split_at(tag.iter().take_while(is_name).count());
    let is_tag = matches!(name, [b'?' | b'!', b'a'..=b'z' | b'A'..=b'Z', ..] | [b'a'..=b'z' | b'A'..=b'Z', ..]);
    is_tag && name != b"?php" && (matches!(rest, [] | [b' ' | b'>', ..]) || rest.starts_with(b"/>"))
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

    let mut document = Document {
        tree: Tree::new(line.get(), scope),
        open: Vec::new(),
        text: String::new(),
        text_line: line.get(),
        is_html: &is_html,
    };
    document.tree.open("", Form::Element, line.get())?;
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    for token in Tokenizer::new_with_emitter(
        Counted {
            source,
            line: &line,
        },
        emitter,
    ) {
        match token? {
            html5gum::Token::StartTag(tag) => document.start(&tag, line.get(), out)?,
            html5gum::Token::EndTag(tag) => document.end(&to_text(&tag.name), line.get(), out)?,
            html5gum::Token::String(text) => document.text += &to_text(&text),
            html5gum::Token::Comment(text) => {
                let data = text
                    .strip_prefix(b"[CDATA[")
                    .and_then(|text| text.strip_suffix(b"]]"));
                document.text += &to_text(data.unwrap_or_default());
            }
            _ => {}
        }
    }
    document.finish(line.get(), out)
}

struct Document<'a> {
    tree: Tree,
    /// The names of the open elements.
    open: Vec<String>,
    /// The text since the last tag that counts, and where it began.
    text: String,
    text_line: u64,
    is_html: &'a Cell<Option<bool>>,
}

impl Document<'_> {
    fn is_html(&self) -> bool {
        self.is_html.get() == Some(true)
    }

    fn is_in(&self, name: &str) -> bool {
        self.open.iter().any(|open| open == name)
    }

    fn is_transparent(&self, name: &str) -> bool {
        self.is_html() && (is_among(TRANSPARENT, name) || (self.is_in("pre") && name != "pre"))
    }

    fn start(&mut self, tag: &StartTag<()>, line: u64, out: &mut Out) -> Flow {
        let name = to_text(&tag.name);
        self.is_html
            .update(|known| known.or_else(|| Some(is_among(OPENS_HTML, &name))));
        if name == "br" {
            self.text.push('\n');
            return Ok(());
        }
        if self.is_transparent(&name) {
            return Ok(());
        }
        self.end_text(line, out)?;
        let attributes = tag
            .attributes
            .iter()
            .map(|(key, value)| (to_text(key), to_text(value)));
        let attributes: Vec<_> = attributes.collect();
        if self.is_html() {
            self.end_implied(&name, out)?;
            let form = if matches!(&*name, "td" | "th") {
                Form::TableCell
            } else {
                Form::Element
            };
            self.tree.open("", form, line)?;
        } else {
            self.tree.open(&name, Form::Element, line)?;
        }
        if let Some(part) =
            saves::in_element(&self.open, &name, &attributes, line, self.tree.last_part())
        {
            self.tree.hold(part, out)?;
        } else {
            self.attributes(&name, &attributes, line, out)?;
        }
        if tag.self_closing || (self.is_html() && is_among(VOID, &name)) {
            return self.tree.close(out);
        }
        self.open.push(name.into_owned());
        Ok(())
    }

    fn attributes(
        &mut self,
        name: &str,
        attributes: &[saves::Attribute],
        line: u64,
        out: &mut Out,
    ) -> Flow {
        if !self.is_html() {
            return attributes
                .iter()
                .try_for_each(|(key, value)| self.tree.text(key, value, line, false, out));
        }
        let kind = if matches!(name, "input" | "textarea") {
            Kind::Key
        } else {
            Kind::Heading
        };
        for (key, value) in attributes {
            match &**key {
                "class" => self.tree.top().label(value, Kind::Heading),
                "id" | "name" => self.tree.top().label(value, kind),
                _ => {}
            }
        }
        for (key, value) in attributes {
            let key = key.trim_start_matches("data-");
            if key == "value" || (value.len() >= 81 && !matches!(key, "style" | "d" | "points")) {
                self.tree.text(key, value, line, false, out)?;
            }
        }
        Ok(())
    }

    /// Closes the elements that HTML lets a new one close.
    fn end_implied(&mut self, name: &str, out: &mut Out) -> Flow {
        let closed = match name {
            "td" | "th" => "td th p",
            "tr" => "td th p tr",
            "tbody" | "tfoot" => "td th p tr thead tbody",
            "p" | "div" | "table" | "pre" => "p",
            "li" | "option" | "dt" | "dd" => "p li option dt dd",
            _ => "",
        };
        while self.open.pop_if(|open| is_among(closed, open)).is_some() {
            self.tree.close(out)?;
        }
        Ok(())
    }

    fn end(&mut self, name: &str, line: u64, out: &mut Out) -> Flow {
        if let Some(depth) = self.open.iter().rposition(|open| open == name) {
            self.end_text(line, out)?;
            self.close_to(depth, out)?;
        }
        Ok(())
    }

    fn close_to(&mut self, depth: usize, out: &mut Out) -> Flow {
        while self.open.len() > depth {
            self.open.pop();
            self.tree.close(out)?;
        }
        Ok(())
    }

    fn end_text(&mut self, line: u64, out: &mut Out) -> Flow {
        let text = std::mem::take(&mut self.text);
        let start = std::mem::replace(&mut self.text_line, line);
        let name = self.open.last().map_or("", String::as_str);
        if text.trim().is_empty() || name == "style" {
            return Ok(());
        }
        if name == "values" && self.is_in("ksudoku") {
            return self.tree.hold(saves::ksudoku(start, text.trim()), out);
        }
        let text = if text.contains('\n') && text.trim().contains('\n') {
            &text
        } else {
            text.trim()
        };
        // `<title>` and `<value>` are members of the element above, as attributes would be.
        let member = Member::of(name).filter(|_| !self.is_html() || name == "title");
        let is_words = member.is_some_and(Member::is_words);
        if is_words || (member.is_some() && text.len() < 8) {
            self.tree.text_above(name, text, start, out)?;
        }
        if !is_words {
            self.tree.text("", text, start, true, out)?;
        }
        Ok(())
    }

    fn finish(mut self, line: u64, out: &mut Out) -> Flow {
        let unclosed = self.open.last().filter(|_| !self.is_html()).cloned();
        self.end_text(line, out)?;
        self.close_to(0, out)?;
        self.tree.close(out)?;
        self.tree.finish(out)?;
        match unclosed {
            Some(name) => {
                let name = &name[..name.floor_char_boundary(20)];
                let cause =
                    format!("is the last, but {name:?} has no end tag: the XML is cut short");
                Err(Error::damaged(line, cause).into())
            }
            None => Ok(()),
        }
    }
}

/// The source as the tokenizer reads it, with its line where it can still be seen.
struct Counted<'a, 'b> {
    source: &'a mut Source<'b>,
    line: &'a Cell<u64>,
}

impl html5gum::Reader for Counted<'_, '_> {
    type Error = Error;

    #[inline]
    fn read_byte(&mut self) -> Result<Option<u8>, Error> {
        let byte = self.source.next_byte()?;
        self.line.set(self.source.line);
        Ok(byte)
    }

    fn try_read_string(&mut self, wanted: &[u8], case_sensitive: bool) -> Result<bool, Error> {
        let ahead = self.source.ahead(wanted.len())?.get(..wanted.len());
        let is_there = ahead.is_some_and(|ahead| {
            ahead == wanted || !case_sensitive && ahead.eq_ignore_ascii_case(wanted)
        });
        self.source.skip(if is_there { wanted.len() } else { 0 });
        Ok(is_there)
    }

    #[inline]
    fn read_until<'b>(
        &'b mut self,
        needle: &[u8],
        one: &'b mut [u8; 4],
    ) -> Result<Option<&'b [u8]>, Error> {
        let is_plain = |byte: &&u8| !matches!(byte, b'\n' | b'\r') && !needle.contains(byte);
        match self.source.ahead(1)?.iter().take_while(is_plain).count() {
            0 => Ok(self.read_byte()?.map(|byte| {
                one[0] = byte;
                &one[..1]
            })),
            count => Ok(Some(self.source.take(count))),
        }
    }
}
