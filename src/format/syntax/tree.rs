//! What nested lists, objects and elements amount to. Each branch, as it closes, becomes a cell, a
//! row, a few rows or whole grids for the branch above it.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use arrayvec::ArrayVec;

use super::ascii::in_ascii;
use super::branch::{Branch, Form, Key};
use super::{Out, SHORTEST_PUZZLE_WORD, line, read_string, rules, words};
use crate::board::FEWEST_CLUES;
use crate::format::decode::Limit;
use crate::format::label::{Kind, Label, Meaning, Member, Scope, Sign};
use crate::format::record::Found;
use crate::format::role::{self, Part, Role, content};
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
    /// The hash of the key and the word that each bit of a cell's flags stands for.
    flags: ArrayVec<u64, { u32::BITS as usize }>,
}

impl Tree {
    pub fn new(line: u64, scope: Scope) -> Self {
        Self {
            branches: vec![Branch::new(line, Form::Element, scope, 0)],
            held: Vec::new(),
            given: 0,
            flags: ArrayVec::new(),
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
            let label = Label::of(key, Kind::Key);
            branch.scope.label = label.or(branch.scope.label);
            branch.key = match label {
                Some(_) => Key::Label,
                None if Member::of(key) == Some(Member::Type) => Key::Type,
                None => Key::Other,
            };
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
        if key == "format" && text == "ninefold" {
            let cause = "has a saved game inside other data; save it by itself";
            return Err(Error::damaged(line, cause).into());
        }
        let (words, text) = (text, &*in_ascii(text));
        self.flag(key, member, text);
        let sign = self.sign_in(key, member, text);
        let top = self.top();
        top.sign = Sign::stronger(top.sign, sign);
        top.name_cells(text);
        if member.is_some_and(Member::is_words) {
            if let Some(part) = words::sound_puzzle(line, text, scope) {
                return self.hold(part, out);
            }
            if member == Some(Member::Title) {
                top.title = bounded(words).into();
            }
            return Ok(());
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

    /// Notes a word or a switch that may be said of a cell, as one of them may pick out the clues.
    fn flag(&mut self, key: &str, member: Option<Member>, text: &str) {
        let is_word = (2..SHORTEST_PUZZLE_WORD).contains(&text.len())
            && text
                .bytes()
                .all(|byte| byte.is_ascii_alphabetic() || byte == b'_');
        let is_switch = text == "1" && member.is_none() && !key.is_empty();
        if !is_word && !is_switch {
            return;
        }
        // The text of `<source>` is said of the element above.
        let depth = match (key, self.top().key) {
            ("", Key::Absent) => return,
            ("", _) => self.depth() - 1,
            _ => self.depth(),
        };
        let place = key.is_empty().then(|| self.branches[depth].members());
        let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one((key, place, text));
        let known = self.flags.iter().position(|&other| other == hash);
        let index = known.or_else(|| {
            self.flags
                .try_push(hash)
                .ok()
                .map(|()| self.flags.len() - 1)
        });
        self.branches[depth].flag(text, index.map_or(0, |index| 1 << index));
    }

    /// The variant that a word or a string speaks of, under its key.
    fn sign_in(&mut self, key: &str, member: Option<Member>, text: &str) -> Option<Sign> {
        let is_listed_type = key.is_empty() && self.top().key == Key::Type;
        match member {
            _ if is_listed_type => Sign::of_type(text),
            Some(Member::Type) => Sign::of_type(text).or_else(|| Sign::mentioned(text)),
            Some(Member::Title) => Sign::mentioned(text),
            // Rules in words are not understood, so the clues must make a puzzle without them.
            Some(Member::Rules) if !text.is_empty() => {
                Sign::mentioned(text).or(Some(Sign::UNNAMED.unsure()))
            }
            Some(Member::Region) => {
                let jigsaw = Sign::named("jigsaw")?;
                let is_usual = rules::is_usual_region(self.cell_index(), Token::of(text));
                Some(if is_usual { jigsaw.unsure() } else { jigsaw })
            }
            _ if key.is_empty() => None,
            _ if matches!(text, "true" | "True") => Sign::named(key),
            _ if rules::cells_named(text) > 1 && Label::of(key, Kind::Key).is_none() => {
                Sign::named(key).or(Some(Sign::UNNAMED))
            }
            // A number or some words may measure anything.
            _ if text == "1" => Sign::named(key).map(Sign::unsure),
            _ if text.len() <= 8 => None,
            _ => {
                let sign = Sign::named(key)
                    .filter(|_| text.len() >= 81 || text.parse::<f64>().is_err())?;
                let is_map =
                    text.len() >= 81 && words::sound_puzzle(0, text, Scope::default()).is_none();
                Some(if is_map { sign } else { sign.unsure() })
            }
        }
    }

    /// Which cell the open branch is, if the branches above it are a row and a grid, or a flat list.
    fn cell_index(&self) -> usize {
        match &self.branches[..] {
            [.., grid, row, _] if row.key == Key::Absent => grid.members() * 9 + row.members(),
            [.., cells, _] => cells.members(),
            _ => 0,
        }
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
            || scope.insists_on(Meaning::Noise) && text.len() < 81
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
        let sign = objects
            .rev()
            .map(|branch| branch.sign)
            .fold(None, Sign::stronger);
        self.given += self.held.len();
        for mut part in self.held.drain(..) {
            part.scope.sign = Sign::stronger(part.scope.sign, sign);
            out.give(Found::Part(part))?;
        }
        Ok(())
    }

    pub fn close(&mut self, out: &mut Out) -> Flow {
        let mut branch = self.branches.pop().expect("a branch is open");
        let had_parts = self.given + self.held.len() > branch.first_part;
        let has_content = had_parts || branch.has_content();
        let mut rows = branch.take_rows(had_parts);
        if branch.cells_named == 0 && rules::is_line(&rows) {
            branch.cells_named = rows.len();
        }
        if is_enough(&rows) {
            shape::trim(&mut rows);
            for part in role::parts(shape::grids(std::mem::take(&mut rows)), branch.scope) {
                self.hold(part, out)?;
            }
        }
        let parts = self.given + self.held.len() - branch.first_part;
        let mut beside = None;
        if parts > 0 {
            self.flags.clear();
            let rule = (branch.has_rule && had_parts).then_some(Sign::UNNAMED);
            // In a list, what one member says of itself is nothing to the others.
            let said = Sign::stronger(branch.sign, rule).filter(|_| branch.has_keys || !had_parts);
            // A variant's name over puzzles is about those. Over any other grid, it is a rule.
            let is_over_puzzles = self
                .held
                .last()
                .and_then(Part::digits)
                .is_none_or(|digits| content::looks_like_puzzle(&digits));
            beside = branch.named.filter(|_| !is_over_puzzles);
            branch.sign = Sign::stronger(said, branch.named.map(Sign::unsure));
            self.complete(&branch);
        }
        let above = self.top();
        above.is_collection |= parts > 1 && !branch.scope.is_aside();
        above.has_branches = true;
        if parts == 0 {
            let is_list = branch.has_rule
                || branch.cells_named > 1
                || (branch.cells_named > 0 && branch.form == Form::List);
            // A rule has a structure. A few numbers under a variant's name may count anything.
            let named = branch.named.filter(|_| has_content);
            let is_rule = is_list || branch.has_branches;
            beside = Sign::stronger(
                named.map(|sign| if is_rule { sign } else { sign.unsure() }),
                branch.sign,
            );
            if branch.key != Key::Label && !branch.is_placement() {
                above.cells_named += branch.cells_named;
                above.has_rule |= is_list && branch.key != Key::Absent;
            }
        }
        above.sign = Sign::stronger(beside, above.sign);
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
            part.scope.sign = Sign::stronger(part.scope.sign, branch.sign);
            part.is_enclosed |= branch.has_keys;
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
