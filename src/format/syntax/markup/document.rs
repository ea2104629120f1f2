//! Tags and text to the branches of a [`Tree`].

use std::cell::Cell;
use std::collections::HashMap;

use super::html;
use crate::format::error::LineFault;
use crate::format::found::{Flow, Found, Out};
use crate::format::label::{Member, Origin, Scope};
use crate::format::limits::Limit;
use crate::format::saves::{Element, XmlProgram};
use crate::format::syntax::branch::Form;
use crate::format::syntax::tree::Tree;

/// How many HTML elements may be open. The tree has one more branch, for the document.
const DEEPEST_HTML: usize = Limit::Nesting.most() - 1;
/// The memory that an element of a saved game is taken to need, beside its text.
const BYTES_PER_ELEMENT: usize = 64;

pub struct Document<'a> {
    tree: Tree,
    /// The names of the open elements.
    open: Vec<String>,
    /// The text since the last tag that has a branch, and the line on which it began.
    text: String,
    text_line: u64,
    /// `None` until an element shows the language. Until then, the markup is read as XML.
    pub is_html: &'a Cell<Option<bool>>,
    pub is_declared_xml: bool,
    /// By name, how many open HTML elements are too deep to have a branch.
    too_deep: HashMap<String, usize>,
    /// The program whose saved game is being gathered, and the game's open elements. They have no branches.
    program: Option<XmlProgram>,
    game: Vec<Element>,
    /// Whether the rest of the input is known to hold no puzzle.
    pub is_over: bool,
}

impl<'a> Document<'a> {
    pub fn new(line: u64, scope: Scope, is_html: &'a Cell<Option<bool>>) -> Result<Self, Limit> {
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

    /// Whether `script`, `title` and the like hold raw text, as in HTML. In XHTML they do not.
    pub fn has_raw_text(&self) -> bool {
        self.is_html() && !self.is_declared_xml
    }

    pub fn add_text(&mut self, text: &str) {
        match self.game.last_mut() {
            Some(element) => element.text += text,
            // Undeclared XHTML is read as HTML, which leaves these marks in the text of a script.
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

    /// Lets an element show whether the markup is HTML, if that is not yet known.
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
        self.program = self.program.or(XmlProgram::of(&self.open, &element));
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
                return out.give(Found::PossibleCause(Limit::Nesting.into()));
            }
            let form = match name {
                "td" | "th" => Form::TableCell,
                _ => Form::Element,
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
        out.skipped.add(BYTES_PER_ELEMENT)?;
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
            self.tree.flush(out)?;
            out.give(Found::Game(program.read(&element)))?;
        }
        Ok(())
    }

    fn attributes(&mut self, element: &Element, out: &mut Out) -> Flow {
        let (name, attributes, line) = (element.name.as_str(), &element.attributes, element.line);
        let is_html = self.is_html();
        let origin = match name {
            "input" | "textarea" => Origin::Key,
            _ => Origin::Heading,
        };
        for (key, value) in attributes.iter().filter(|_| is_html) {
            match &**key {
                "class" => self.tree.top().label(value, Origin::Heading),
                "id" | "name" => self.tree.top().label(value, origin),
                _ => {}
            }
        }
        for (key, value) in attributes {
            let key = key.trim_start_matches("data-");
            let may_be_puzzle = value.len() >= 81 && !matches!(key, "style" | "d" | "points");
            if !is_html || key == "value" || may_be_puzzle {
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
        // The indentation of several lines may show where a grid's blanks are.
        let has_lines = text.trim().contains('\n');
        let text = if has_lines { &text } else { text.trim() };
        // `<title>`, `<value>` and `<source>` describe the element above, as attributes would.
        let is_xml = !self.is_html();
        let member = Member::of(name).filter(|_| is_xml || name == "title");
        let holds_words = member.is_some_and(Member::holds_words);
        if holds_words || (member.is_some() && text.len() < 8) {
            (self.tree).in_parent(|tree| tree.text(name, text, start, false, out))?;
        } else if is_xml {
            self.tree.in_parent(|tree| tree.flag(name, text));
        }
        if !holds_words {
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
        unclosed.map_or(Ok(()), |name| {
            Err(LineFault::UnclosedElement(name).at(line).into())
        })
    }
}
