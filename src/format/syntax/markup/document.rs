//! Tags and text to the branches of a [`Tree`].

use std::cell::Cell;
use std::collections::HashMap;

use super::html;
use crate::format::decode::Limit;
use crate::format::label::{Kind, Member, Scope};
use crate::format::record::Found;
use crate::format::saves::{Element, XmlProgram};
use crate::format::syntax::Out;
use crate::format::syntax::branch::Form;
use crate::format::syntax::tree::Tree;
use crate::format::{Error, Flow};

/// How many HTML elements may be open. The tree has one more branch, for the document.
const DEEPEST_HTML: usize = Limit::Nesting.most() - 1;
/// What an element of a saved game is taken to cost, beside its text.
const BYTES_PER_ELEMENT: usize = 64;

pub struct Document<'a> {
    tree: Tree,
    /// The names of the open elements.
    open: Vec<String>,
    /// The text since the last tag that counts, and where it began.
    text: String,
    text_line: u64,
    /// `None` until an element shows it. Until then, it is read as XML.
    is_html: &'a Cell<Option<bool>>,
    is_declared_xml: bool,
    /// By name, how many open HTML elements are too deep to have a branch.
    too_deep: HashMap<String, usize>,
    /// The program whose saved game is being gathered, and the game's open elements. They have no branches.
    program: Option<XmlProgram>,
    game: Vec<Element>,
    is_over: bool,
}

impl<'a> Document<'a> {
    pub fn new(line: u64, scope: Scope, is_html: &'a Cell<Option<bool>>) -> Result<Self, Error> {
        let mut tree = Tree::new(line, scope);
        tree.open("", Form::Element, line)?;
        Ok(Self {
            tree,
            open: Vec::new(),
            text: String::new(),
            text_line: line,
            is_html,
            is_declared_xml: false,
            too_deep: HashMap::new(),
            program: None,
            game: Vec::new(),
            is_over: false,
        })
    }

    pub fn declare_xml(&mut self) {
        self.is_declared_xml = true;
    }

    /// Takes the name in a `<!DOCTYPE>`.
    pub fn declare_root(&mut self, name: &str) {
        if name == "html" {
            self.is_html.set(Some(true));
        } else {
            self.declare_xml();
        }
    }

    /// Whether `script`, `title` and the like hold raw text, as in HTML. In XHTML they do not.
    pub fn has_raw_text(&self) -> bool {
        self.is_html() && !self.is_declared_xml
    }

    /// Whether the rest of the input is known to hold no puzzle.
    pub fn is_over(&self) -> bool {
        self.is_over
    }

    pub fn add_text(&mut self, text: &str) {
        match self.game.last_mut() {
            Some(element) => element.text += text,
            // XHTML need not declare itself, and then the marks stay in its raw text.
            None if text.contains("<![CDATA[") => {
                self.text += &text.replace("<![CDATA[", "").replace("]]>", "")
            }
            None => self.text += text,
        }
    }

    fn is_html(&self) -> bool {
        self.is_html.get() == Some(true)
    }

    fn is_in(&self, name: &str) -> bool {
        self.open.iter().any(|open| open == name)
    }

    fn is_transparent(&self, name: &str) -> bool {
        self.is_html() && (html::is_transparent(name) || (self.is_in("pre") && name != "pre"))
    }

    /// Lets an element show whether the markup is HTML, if that is still open to doubt.
    fn identify(&self, element: &Element) {
        let is_root = self.open.is_empty();
        if self.is_html() || (self.is_html.get().is_some() && !is_root) {
            return;
        }
        self.is_html.set(if self.is_declared_xml {
            Some(html::is_xhtml(element))
        } else {
            html::is_shown_by(&element.name, is_root)
        });
    }

    pub fn start(&mut self, element: Element, closes_itself: bool, out: &mut Out) -> Flow {
        self.identify(&element);
        let (name, line) = (element.name.as_str(), element.line);
        self.program = self
            .program
            .or_else(|| XmlProgram::of(&self.open, &element));
        if let Some(program) = self.program {
            let is_whole = closes_itself || program == XmlProgram::OpenSudoku;
            return self.start_in_game(element, is_whole, out);
        }
        if name == "br" {
            self.text.push('\n');
            return Ok(());
        }
        if self.is_transparent(name) {
            return Ok(());
        }
        self.end_text(line, out)?;
        let is_empty = closes_itself || (self.is_html() && html::is_void(name));
        if self.is_html() {
            self.end_implied(name, out)?;
            if self.open.len() == DEEPEST_HTML {
                if !is_empty {
                    *self.too_deep.entry(element.name).or_default() += 1;
                }
                return out.give(Found::Doubt(Limit::Nesting.error()));
            }
            let form = if matches!(name, "td" | "th") {
                Form::TableCell
            } else {
                Form::Element
            };
            self.tree.open("", form, line)?;
        } else {
            self.tree.open(name, Form::Element, line)?;
        }
        self.attributes(&element, out)?;
        if is_empty {
            return self.tree.close(out);
        }
        self.open.push(element.name);
        Ok(())
    }

    fn start_in_game(&mut self, element: Element, is_whole: bool, out: &mut Out) -> Flow {
        Limit::Nesting.check(self.open.len() + self.game.len())?;
        out.gap.widen(BYTES_PER_ELEMENT)?;
        self.game.push(element);
        if is_whole {
            self.end_in_game(out)?;
        }
        Ok(())
    }

    /// Closes the innermost element of a saved game. The outermost gives the game.
    fn end_in_game(&mut self, out: &mut Out) -> Flow {
        let Some(element) = self.game.pop() else {
            return Ok(());
        };
        if let Some(parent) = self.game.last_mut() {
            parent.children.push(element);
        } else if let Some(program) = self.program.take() {
            // HoDoKu goes on with its tallies and earlier boards, which would pass for puzzles.
            self.is_over = program == XmlProgram::HoDoKu;
            out.give(Found::Game(program.read(&element)))?;
        }
        Ok(())
    }

    fn attributes(&mut self, element: &Element, out: &mut Out) -> Flow {
        let (name, attributes, line) = (element.name.as_str(), &element.attributes, element.line);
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
        let is_ended = |open: &mut String| html::is_ended_by(open, name);
        while self.too_deep.is_empty() && self.open.pop_if(is_ended).is_some() {
            self.tree.close(out)?;
        }
        Ok(())
    }

    pub fn end(&mut self, name: &str, line: u64, out: &mut Out) -> Flow {
        if let Some(depth) = self.game.iter().rposition(|open| open.name == name) {
            while self.game.len() > depth {
                self.end_in_game(out)?;
            }
        } else if let Some(count) = self.too_deep.remove(name) {
            if count > 1 {
                self.too_deep.insert(name.into(), count - 1);
            }
        } else if let Some(depth) = self.open.iter().rposition(|open| open == name) {
            self.too_deep.clear();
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
        let is_css = name == "style" && (self.is_html() || self.is_in("svg"));
        if text.trim().is_empty() || is_css {
            return Ok(());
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

    pub fn finish(mut self, line: u64, out: &mut Out) -> Flow {
        let in_game = self.game.pop().map(|element| element.name);
        let needs_end_tags = !self.is_html() && !self.is_over;
        let unclosed = in_game.or_else(|| self.open.last().filter(|_| needs_end_tags).cloned());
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
