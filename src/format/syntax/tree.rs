//! What nested lists, objects and elements add up to. Each branch, as it closes, becomes a cell, a
//! row, a few rows or whole grids for the branch above it.

use super::branch::{Branch, Form, Key};
use super::{SHORTEST_PUZZLE_WORD, row, rules, words};
use crate::board::{FEWEST_CLUES, Size};
use crate::format::error::{ErrorKind, LineFault};
use crate::format::found::{Flow, Found, Out, Stop};
use crate::format::label::{Meaning, Member, Origin, Scope, VariantEvidence};
use crate::format::limits::Limit;
use crate::format::puzzle::bounded;
use crate::format::role::content::{is_marking, looks_like_puzzle};
use crate::format::role::{self, Part, Role};
use crate::format::shape::{self, WIDEST_ROW};
use crate::format::source::Source;
use crate::format::token::{Row, Token};
use crate::text::in_ascii;

/// A page may hold a script, which holds JSON in a string, which holds a grid in another.
const DEEPEST_STRING: usize = 4;

pub struct Tree {
    /// The open branches, under a root that is never closed.
    branches: Vec<Branch>,
    /// Parts that wait for the rest of their branch, which may have a title, a solution or a rule.
    held: Vec<Part>,
    /// How many parts have been given.
    given: usize,
    /// The key and the value that each bit of a cell's flags stands for.
    flags: Vec<(String, String)>,
}

impl Tree {
    pub fn new(line: u64, scope: Scope) -> Self {
        Self {
            branches: vec![Branch::new(line, Form::Element, scope, 0)],
            held: Vec::new(),
            given: 0,
            flags: Vec::new(),
        }
    }

    pub fn depth(&self) -> usize {
        self.branches.len() - 1
    }

    #[inline]
    pub fn top(&mut self) -> &mut Branch {
        self.branches.last_mut().expect("the root stays")
    }

    fn part_count(&self) -> usize {
        self.given + self.held.len()
    }

    pub fn open(&mut self, key: &str, form: Form, line: u64) -> Result<(), Limit> {
        Limit::Nesting.check(self.branches.len())?;
        let mut branch = Branch::new(line, form, self.top().scope, self.part_count());
        if !key.is_empty() {
            self.top().has_keys = true;
            branch.scope = branch.scope.under(key, Origin::Key);
            branch.key = match branch.scope.label.filter(|label| !label.is_inherited) {
                Some(_) => Key::Label,
                None if Member::of(key) == Some(Member::Type) => Key::Type,
                None => Key::Other,
            };
            branch.named = VariantEvidence::named(key);
        }
        self.branches.push(branch);
        Ok(())
    }

    /// Adds a word or a string, under its key if it has one. With `spans_lines`, its line ends are real.
    pub fn text(
        &mut self,
        key: &str,
        raw: &str,
        line: u64,
        spans_lines: bool,
        out: &mut Out,
    ) -> Flow {
        if key == "format" && raw == "ninefold" {
            return Err(LineFault::NestedSave.at(line).into());
        }
        let (member, text) = (Member::of(key), &*in_ascii(raw));
        self.flag(key, text);
        let variant = self.variant_in(key, member, text);
        let top = self.top();
        let scope = match member {
            Some(Member::Value) => top.scope,
            _ => top.scope.under(key, Origin::Key),
        };
        top.has_keys |= !key.is_empty();
        top.variant = VariantEvidence::stronger(top.variant, variant);
        top.note_cell_name(text);
        if member.is_some_and(Member::holds_words) {
            match words::sound_puzzle(line, text, scope) {
                Some(part) => self.hold(part, out)?,
                None if member == Some(Member::Title) => top.title = bounded(raw).into(),
                None => {}
            }
        } else if let Some(row) = row_in(line, text) {
            top.push_row(row);
        } else if text.len() >= SHORTEST_PUZZLE_WORD && Token::of(text).is_word() {
            self.long_text(raw, line, spans_lines, scope, out)?;
        } else if key.is_empty() {
            top.push_cell(Token::of(text));
        } else if matches!(key, "puzzle" | "quiz") && Token::of(text).is_blank() && text != "0" {
            let missing = LineFault::Missing(text.into()).at(line);
            self.hold(Part::damaged(missing, scope), out)?;
        } else {
            top.keyed(key, member, Token::of(text), line);
        }
        Ok(())
    }

    /// Records a word or a switch that may be a property of a cell, as one of those may mark the clues.
    pub fn flag(&mut self, key: &str, text: &str) {
        let is_word = || {
            text.bytes()
                .all(|byte| byte.is_ascii_alphabetic() || byte == b'_')
        };
        let is_flag = match text.len() {
            _ if key.is_empty() => false,
            1 => text == "1" && Member::of(key).is_none(),
            length => (2..SHORTEST_PUZZLE_WORD).contains(&length) && is_word(),
        };
        if is_flag {
            let known = self.flags.iter().position(|it| it.0 == key && it.1 == text);
            let index = known.unwrap_or(self.flags.len()) as u32;
            if known.is_none() && index < u32::BITS {
                self.flags.push((key.into(), text.into()));
            }
            self.top().flag(text, 1_u32.unbounded_shl(index));
        }
    }

    /// The variant that a word or a string shows, under its key.
    fn variant_in(
        &mut self,
        key: &str,
        member: Option<Member>,
        text: &str,
    ) -> Option<VariantEvidence> {
        use VariantEvidence as Evidence;
        match member {
            _ if key.is_empty() && self.top().key == Key::Type => Evidence::of_type(text),
            _ if key.is_empty() || text.is_empty() => None,
            Some(Member::Type) => Evidence::of_type(text).or_else(|| Evidence::mentioned(text)),
            Some(Member::Title) => Evidence::mentioned(text),
            // Rules in words are not understood, so the clues must make a puzzle without them.
            Some(Member::Rules) => Evidence::mentioned(text).or(Some(Evidence::UNNAMED.unsure())),
            Some(Member::Region) => Some(Evidence {
                is_sure: !rules::is_usual_region(self.cell_index(), Token::of(text)),
                ..Evidence::named("jigsaw")?
            }),
            _ if matches!(text, "true" | "True") || rules::names_cell(text) => Evidence::named(key),
            // A number or a few words under a variant's name may measure anything, but a map is a rule.
            _ if text != "1" && text.len() <= 8 => None,
            _ => {
                let named = Evidence::named(key)?;
                let is_sure =
                    text.len() >= 81 && words::sound_puzzle(0, text, Scope::default()).is_none();
                Some(Evidence { is_sure, ..named })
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

    /// Runs `add` as if the innermost element were closed, for text that acts as its parent's attribute.
    pub fn in_parent<T>(&mut self, add: impl FnOnce(&mut Self) -> T) -> T {
        let own = self.branches.pop().expect("a branch is open");
        let result = add(self);
        self.branches.push(own);
        result
    }

    /// Finds the puzzles in a string, which may itself be lines, JSON or markup.
    fn long_text(
        &mut self,
        text: &str,
        line: u64,
        spans_lines: bool,
        scope: Scope,
        out: &mut Out,
    ) -> Flow {
        // A map of regions may be all letters.
        let has_cells = text.contains(|symbol: char| symbol.is_numeric() || symbol == '.')
            || Size::with_cell_count(text.len()).is_some();
        if !has_cells || (scope.states(Meaning::Metadata) && text.len() < 81) {
            return Ok(());
        }
        if !text.contains(['\n', '/', '{', ':'])
            && let Some(part) = words::puzzle_in_field(line, text, scope)
        {
            return self.hold(part, out);
        }
        let mut hold = |part: Part, out: &mut Out| {
            self.hold(
                if spans_lines {
                    part
                } else {
                    part.moved_to(line)
                },
                out,
            )
        };
        let hold_parts = |found, out: &mut Out| match found {
            Found::Part(part) => hold(part, out),
            Found::Plain(first_line, run) => (first_line..)
                .zip(run)
                .try_for_each(|(line, clues)| hold(Part::plain(line, clues, scope), out)),
            Found::Counter(error) => hold(Part::damaged(error, scope), out),
            Found::Game(_) | Found::PossibleCause(_) => out.give(found),
            _ => Ok(()),
        };
        let read = |out: &mut Out| {
            out.depth += 1;
            match out.depth {
                ..=DEEPEST_STRING => {
                    (out.read_text)(&mut Source::of(text.as_bytes(), line), scope, out)
                }
                _ => Ok(()),
            }
        };
        match out.filtered(hold_parts, read) {
            // A string may hold anything, such as a bracket that is never closed.
            Err(Stop::Failed(error)) if error.kind() != ErrorKind::Limit => {
                out.give(Found::PossibleCause(error))
            }
            outcome => outcome,
        }
    }

    fn hold(&mut self, part: Part, out: &mut Out) -> Flow {
        if part.role != Role::Noise {
            self.held.push(part);
        }
        // The parts of a collection need not wait for its end.
        if self.held.len() > role::MOST_GRIDS {
            self.flush(out)?;
        }
        Ok(())
    }

    /// Gives the held parts, with any variant that the open objects have shown so far.
    pub fn flush(&mut self, out: &mut Out) -> Flow {
        let objects = self.branches.iter().rev().filter(|branch| branch.has_keys);
        let variant = (objects.map(|object| object.variant)).fold(None, VariantEvidence::stronger);
        self.given += self.held.len();
        for mut part in self.held.drain(..) {
            part.scope.variant = VariantEvidence::stronger(part.scope.variant, variant);
            out.give(Found::Part(part))?;
        }
        Ok(())
    }

    pub fn close(&mut self, out: &mut Out) -> Flow {
        let mut branch = self.branches.pop().expect("a branch is open");
        let had_parts = self.part_count() > branch.first_part;
        let has_content = branch.has_content();
        let mut rows = branch.take_rows(had_parts);
        // In a list of puzzles, a rule of one member does not apply to the others.
        let inner = branch.variant.filter(|_| branch.has_keys || !had_parts);
        let rule = self.top().variant_in(&branch, &rows, has_content);
        if is_whole_grid(&rows) {
            shape::trim(&mut rows);
            for part in role::parts(std::mem::take(&mut rows), branch.scope) {
                self.hold(part, out)?;
            }
        }
        let variant = if self.part_count() == branch.first_part {
            self.top().add(rows, &branch);
            VariantEvidence::stronger(rule, inner)
        } else {
            self.complete(&branch, inner)
        };
        let above = self.top();
        above.has_branches = true;
        above.variant = VariantEvidence::stronger(variant, above.variant);
        Ok(())
    }

    /// Gives a closed branch's title and variant to its parts, and joins those of one object. Returns
    /// the variant that the branch shows for the puzzle beside it.
    fn complete(
        &mut self,
        branch: &Branch,
        inner: Option<VariantEvidence>,
    ) -> Option<VariantEvidence> {
        self.flags.clear();
        let is_whole = branch.first_part >= self.given;
        let mut parts = (self.held).split_off(branch.first_part.saturating_sub(self.given));
        let variant = VariantEvidence::stronger(inner, branch.named.map(VariantEvidence::unsure));
        for part in &mut parts {
            part.scope.variant = VariantEvidence::stronger(part.scope.variant, variant);
            part.is_enclosed |= branch.has_keys;
        }
        if is_whole && !branch.is_list() && !branch.is_collection {
            role::join(&mut parts);
        }
        if let [game] = &mut parts[..]
            && is_whole
            && game.title.is_empty()
        {
            game.title.clone_from(&branch.title);
        }
        let is_member = |part: &&Part| part.clues().is_none_or(|clues| !is_marking(&clues));
        let has_several =
            !is_whole || (parts.len() > 1 && parts.iter().filter(is_member).count() > 1);
        self.top().is_collection |= has_several && !branch.scope.is_auxiliary();
        // A variant's name over a puzzle is about that puzzle. Over any other grid, it is a rule.
        let last = parts.last().and_then(Part::digits);
        self.held.append(&mut parts);
        (branch.named).filter(|_| last.is_some_and(|digits| !looks_like_puzzle(&digits)))
    }

    /// Gives what is held, and returns the rows that make no grid.
    pub fn finish(mut self, out: &mut Out) -> Flow<Vec<Row>> {
        self.flush(out)?;
        Ok(self.top().take_only_rows())
    }
}

/// Whether rows are enough for a grid, unlike a band, a box or a few clues.
fn is_whole_grid(rows: &[Row]) -> bool {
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
    let is_digit_or_space = |byte: u8| byte == b' ' || byte.is_ascii_digit();
    if text.len() == 9 && text.bytes().all(is_digit_or_space) {
        return Some(Row::new(line, text.chars().map(Token::of_symbol).collect()));
    }
    // A date or a telephone number is as wide as a row with a typo.
    let is_row = |row: &Row| {
        row.width() == 9 || ((8..=10).contains(&row.width()) && !text.contains(['-', ':']))
    };
    row::of(line, text).filter(|row| is_row(row) && !row.may_be_prose)
}
