//! Text to rows of tokens, whatever it is written in. Lines are the ground, and a list in brackets,
//! a saved game or markup may open on any of them.

mod ascii;
mod brackets;
mod branch;
mod drawn;
mod fields;
mod frame;
mod lexer;
mod line;
mod link;
mod markup;
mod plain;
mod rules;
mod text;
mod tree;
mod words;

pub use text::Text;
pub use words::puzzle_in_word;

use super::decode::{BUFFER_BYTES, Gap, Limit, Source, to_text};
use super::label::Scope;
use super::record::Found;
use super::role::Part;
use super::{Flow, saves};

/// The shortest word that may be meant as a puzzle: the 16 cells of a 4x4 one.
const SHORTEST_PUZZLE_WORD: usize = 16;

/// How far into a line a list or a tag may open.
const LOOKAHEAD: usize = 4096;
/// A line costs far more to judge than a byte does to read, so even an empty one counts for some.
const LEAST_LINE_BYTES: usize = 64;

/// Where a syntax puts what it finds.
pub struct Out<'a> {
    take: &'a mut dyn FnMut(Found) -> Flow,
    pub gap: &'a Gap,
    /// How many archives the text is inside.
    pub layers: usize,
    /// How many strings it is inside.
    depth: usize,
}

impl<'a> Out<'a> {
    pub fn new(take: &'a mut dyn FnMut(Found) -> Flow, gap: &'a Gap) -> Self {
        Self {
            take,
            gap,
            layers: 0,
            depth: 0,
        }
    }

    #[inline]
    pub fn give(&mut self, found: Found) -> Flow {
        (self.take)(found)
    }
}

pub fn read(source: &mut Source, scope: Scope, out: &mut Out) -> Flow {
    let mut text = Text::new(scope);
    // The first object says what all are: a program's saves, or other data.
    let mut program = None;
    let mut is_at_start = out.layers + out.depth == 0;
    loop {
        if text.takes_plain_lines() {
            plain::read(source, out)?;
        }
        let Some(length) = source.line_length(LOOKAHEAD)? else {
            text.pause(out)?;
            continue;
        };
        if source.buffered().is_empty() {
            return text.end_block(out);
        }
        if markup::opens(&source.buffered()[..length]) {
            text.end_block(out)?;
            return markup::read(source, scope, out);
        }
        let Some(bracket) = brackets::opening(source, length, text.has_headings())? else {
            is_at_start &= read_line(source, &mut text, out)?;
            continue;
        };
        let before = to_text(&source.buffered()[..bracket]).into_owned();
        let is_alone = std::mem::take(&mut is_at_start) && before.trim().is_empty();
        source.skip(bracket);
        if program.is_none() && source.peek()? == Some(b'{') {
            program = Some(saves::Program::of(source.ahead_until_lull(BUFFER_BYTES)?));
        }
        match program.flatten() {
            Some(program) if source.peek()? == Some(b'{') => {
                text.end_block(out)?;
                program.read(source, is_alone, out)?;
            }
            _ => text.list(&before, source, out)?,
        }
        out.gap.widen(LEAST_LINE_BYTES)?;
    }
}

/// Takes the rest of a line. Returns whether it was blank.
fn read_line(source: &mut Source, text: &mut Text, out: &mut Out) -> Flow<bool> {
    let number = source.line;
    let line = source.whole_line(Limit::Line)?;
    let (mut length, is_blank) = (line.len(), line.trim_ascii().is_empty());
    if text.has_headings()
        && let Some(longer) = fields::open_record(source, length)?
    {
        length = longer;
        text.line(number, &to_text(&source.buffered()[..length]), out)?;
        source.skip_lines(length);
    } else {
        text.line(number, &to_text(source.take(length)), out)?;
    }
    source.next_byte()?;
    out.gap.widen(LEAST_LINE_BYTES.saturating_sub(length))?;
    Ok(is_blank)
}

/// Sends a string's content round again, as text in its own right.
fn read_string(
    string: &str,
    line: u64,
    scope: Scope,
    out: &mut Out,
    mut take: impl FnMut(Part, &mut Out) -> Flow,
) -> Flow {
    /// A page may hold a script, which holds JSON in a string, which holds a grid in another.
    const DEEPEST: usize = 4;
    let (gap, depth) = (out.gap, out.depth + 1);
    if depth > DEEPEST {
        return Ok(());
    }
    let mut take_parts = |found| match found {
        Found::Part(part) => take(part, out),
        Found::Plain(first_line, run) => (first_line..)
            .zip(run)
            .try_for_each(|(line, clues)| take(Part::plain(line, clues), out)),
        Found::Counter(fault) => take(Part::damaged(fault, scope), out),
        Found::Game(_) | Found::Doubt(_) => out.give(found),
        _ => Ok(()),
    };
    let mut inner = Out::new(&mut take_parts, gap);
    inner.depth = depth;
    match read(&mut Source::of(string.as_bytes(), line), scope, &mut inner) {
        // A string may hold anything, such as a bracket that is never closed.
        Err(super::Stop::Failed(error)) if error.kind() != super::ErrorKind::Limit => {
            out.give(Found::Doubt(error))
        }
        outcome => outcome,
    }
}
