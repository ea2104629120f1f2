//! What nested lists, objects and elements amount to. Each branch, as it closes, becomes a cell, a
//! row, a few rows or whole grids for the branch above it.

use super::branch::{Branch, Form};
use super::{Out, SHORTEST_PUZZLE_WORD, line, read_string, words};
use crate::board::FEWEST_CLUES;
use crate::format::decode::Limit;
use crate::format::label::{Kind, Meaning, Member, Scope, Sign};
use crate::format::record::Found;
use crate::format::role::{self, Part, Role};
use crate::format::shape::{self, WIDEST_ROW};
use crate::format::token::{Row, Token};
use crate::format::{Error, Flow, bounded};

/// A branch with more parts than this is a collection, and they need not wait for its end.
const MOST_HELD: usize = 16;

pub struct Tree {
    /// The open branches, under a root that is never closed.
    branches: Vec<Branch>,
    /// Parts that wait for what the rest of their branch may say: a title, a solution, a variant.
    held: Vec<Part>,
    /// How many parts have been given.
    given: usize,
}

impl Tree {
    pub fn new(line: u64, scope: Scope) -> Self {
        Self {
            branches: vec![Branch::new(line, Form::Element, scope, 0)],
            held: Vec::new(),
            given: 0,
        }
    }

    pub fn depth(&self) -> usize {
        self.branches.len() - 1
    }

    #[inline]
    pub fn top(&mut self) -> &mut Branch {
        self.branches.last_mut().expect("the root stays")
    }

    pub fn open(&mut self, key: &str, form: Form, line: u64) -> Result<(), Error> {
        Limit::Nesting.check(self.branches.len())?;
        let above = self.top();
        above.has_keys |= !key.is_empty();
        let mut branch = Branch::new(line, form, above.scope, self.given + self.held.len());
        if !key.is_empty() {
            branch.scope = branch.scope.under(key, Kind::Key);
            branch.named = Sign::named(key);
        }
        self.branches.push(branch);
        Ok(())
    }

    /// Adds a word or a string, under its key if it has one.
    pub fn text(
        &mut self,
        key: &str,
        text: &str,
        line: u64,
        spans_lines: bool,
        out: &mut Out,
    ) -> Flow {
        let member = Member::of(key);
        let top = self.top();
        let scope = top.scope.under(key, Kind::Key);
        top.has_keys |= !key.is_empty();
        match member {
            Some(Member::Title) => top.title = bounded(text).into(),
            Some(Member::Type) => top.sign = top.sign.or_else(|| Sign::named(text)),
            _ if key == "format" && text == "ninefold" => {
                let cause = "has a saved game inside other data; save it by itself";
                return Err(Error::damaged(line, cause).into());
            }
            _ => {}
        }
        if member.is_some_and(Member::is_words) {
            top.sign = top.sign.or_else(|| Sign::mentioned(text));
            return Ok(());
        }
        if !key.is_empty() && (text.len() > 8 || matches!(text, "true" | "True" | "1")) {
            top.sign = Sign::named(key)
                .filter(|_| text.parse::<f64>().is_err() || text == "1")
                .or(top.sign);
        }
        if let Some(row) = row_in(line, text) {
            top.push_row(row);
        } else if text.len() >= SHORTEST_PUZZLE_WORD && Token::of(text).is_word() {
            return self.long_text(text, line, spans_lines, scope, out);
        } else if key.is_empty() {
            top.push_cell(Token::of(text));
        } else if matches!(key, "puzzle" | "quiz") && Token::of(text).is_blank() && text != "0" {
            return self.hold(Part::damaged(Error::missing(line, text), scope), out);
        } else {
            top.keyed(key, member, Token::of(text), line);
        }
        Ok(())
    }

    /// Adds the open element's text as a member of the element above, as an attribute would be.
    pub fn text_above(&mut self, key: &str, text: &str, line: u64, out: &mut Out) -> Flow {
        let own = self.branches.pop().expect("a branch is open");
        let outcome = self.text(key, text, line, false, out);
        self.branches.push(own);
        outcome
    }

    fn long_text(
        &mut self,
        text: &str,
        line: u64,
        spans_lines: bool,
        scope: Scope,
        out: &mut Out,
    ) -> Flow {
        if !text.contains(|symbol: char| symbol.is_numeric() || symbol == '.')
            || scope.insists_on(Meaning::Noise) && text.len() < 256
        {
            return Ok(());
        }
        if !text.contains(['\n', '/', '{', ':'])
            && let Some(part) = words::puzzle_in_field(line, text, scope)
        {
            return self.hold(part, out);
        }
        read_string(text, line, scope, out, |part, out| {
            self.hold(if spans_lines { part } else { part.on(line) }, out)
        })
    }

    pub fn hold(&mut self, part: Part, out: &mut Out) -> Flow {
        if part.role != Role::Noise {
            self.held.push(part);
        }
        if self.held.len() > MOST_HELD {
            self.flush(out)
        } else {
            Ok(())
        }
    }

    pub fn last_part(&mut self) -> Option<&mut Part> {
        self.held.last_mut()
    }

    pub fn flush(&mut self, out: &mut Out) -> Flow {
        let objects = self.branches.iter().filter(|branch| branch.has_keys);
        let sign = objects.filter_map(|branch| branch.sign).next_back();
        self.given += self.held.len();
        for mut part in self.held.drain(..) {
            part.scope.sign = part.scope.sign.or(sign);
            out.give(Found::Part(part))?;
        }
        Ok(())
    }

    pub fn close(&mut self, out: &mut Out) -> Flow {
        let mut branch = self.branches.pop().expect("a branch is open");
        let had_parts = self.given + self.held.len() > branch.first_part;
        let has_content = had_parts || branch.has_content();
        let mut rows = branch.take_rows(had_parts);
        if is_enough(&rows) {
            shape::trim(&mut rows);
            for part in role::parts(shape::grids(std::mem::take(&mut rows)), branch.scope) {
                self.hold(part, out)?;
            }
        }
        let parts = self.given + self.held.len() - branch.first_part;
        if parts > 0 {
            // In a list, what one member says of itself is nothing to the others.
            branch.sign = branch.sign.filter(|_| branch.has_keys || !had_parts);
            self.complete(&branch);
        }
        let above = self.top();
        above.is_collection |= parts > 1;
        above.has_branches = true;
        if parts == 0 || branch.named.is_some() {
            above.sign = branch
                .named
                .filter(|_| has_content)
                .or(above.sign)
                .or(branch.sign);
        }
        if parts == 0 && !branch.scope.insists_on(Meaning::Noise) {
            above.add(rows, &branch);
        }
        Ok(())
    }

    /// Gives a closed branch's title and variant to its parts, and joins those of one object.
    fn complete(&mut self, branch: &Branch) {
        let is_whole = branch.first_part >= self.given;
        let mut parts = self
            .held
            .split_off(branch.first_part.saturating_sub(self.given));
        for part in &mut parts {
            part.scope.sign = part.scope.sign.or(branch.sign);
        }
        if is_whole
            && !branch.is_collection
            && branch.form != Form::List
            && (branch.has_keys || branch.form != Form::Braces)
        {
            role::group(&mut parts);
        }
        let is_one = is_whole && parts.iter().skip(1).all(|part| part.is_beside);
        if let Some(first) = parts
            .first_mut()
            .filter(|first| first.title.is_empty() && first.role != Role::Saved && is_one)
        {
            first.title.clone_from(&branch.title);
        }
        self.held.append(&mut parts);
    }

    /// Gives what is held. The rows that make no grid are given back.
    pub fn finish(mut self, out: &mut Out) -> Flow<Vec<Row>> {
        self.flush(out)?;
        Ok(self.top().take_only_rows())
    }
}

/// Whether rows are all that there will be of a grid, and not a band, a box or a few clues.
fn is_enough(rows: &[Row]) -> bool {
    match rows {
        [row] => row.width() > WIDEST_ROW,
        _ if rows.iter().all(|row| row.width() == 3) => rows.len() >= FEWEST_CLUES,
        _ => rows.len() > 3,
    }
}

/// The row that a string is, such as "53..7...." or "5 3 0 0 7 0 0 0 0".
fn row_in(line: u64, text: &str) -> Option<Row> {
    let text = text.trim_end_matches('\n');
    if !(8..81).contains(&text.len()) || text.contains('\n') || Token::of(text).is_cell() {
        return None;
    }
    if text.len() == 9
        && text
            .bytes()
            .all(|byte| byte == b' ' || byte.is_ascii_digit())
    {
        return Some(Row::new(line, text.chars().map(Token::of_symbol).collect()));
    }
    // A date or a telephone number is as wide as a row with a slip.
    let is_row = |row: &Row| {
        row.width() == 9 || ((8..=10).contains(&row.width()) && !text.contains(['-', ':']))
    };
    line::row(line, text).filter(|row| is_row(row) && !row.is_doubtful)
}
