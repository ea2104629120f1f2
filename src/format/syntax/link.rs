//! Puzzles in links. Nothing is ever fetched.

use percent_encoding::percent_decode_str;

use super::words;
use crate::format::error::{Error, LineFault};
use crate::format::label::{Scope, VariantEvidence};
use crate::format::link;
use crate::format::role::{self, Part};
use crate::format::saves;
use crate::format::source::Source;

/// The puzzles in a line's links and codes, or why a link cannot be read. `None` for any other line.
pub fn find(line: u64, mut text: &str, scope: Scope) -> Option<Result<Vec<Part>, Error>> {
    memchr::memchr3(b':', b'^', b'N', text.as_bytes()).or(text.starts_with("bd=").then_some(0))?;
    let bare_wiki = || saves::wiki_killer(text.trim()).filter(|_| text.trim().starts_with("bd="));
    if let Some(sheet) = saves::short_killer(text.trim()).or_else(bare_wiki) {
        return Some(Ok(vec![Part::whole(line, sheet, scope)]));
    }
    let mut found = Found {
        line,
        scope,
        parts: Vec::new(),
        refusal: None,
    };
    while let Some(start) = link::payload_in(text.as_bytes()) {
        found.words(&text[..start]);
        let length = found.payload(&text[start..]);
        text = text.get(start + length..).unwrap_or_default();
    }
    found.words(text);
    match found.parts.is_empty() {
        true => found.refusal.map(|fault| Err(fault.at(line))),
        false => Some(Ok(found.parts)),
    }
}

/// The length of the lines that a link was wrapped over, if one starts in the first, of this `length`.
pub fn wrapped(source: &mut Source, length: usize) -> Result<Option<usize>, Error> {
    /// Far more than any link that a mail program would be given.
    const LONGEST: usize = 256 << 10;
    let Some(start) = link::payload_in(&source.buffered()[..length]).filter(|_| length < LONGEST)
    else {
        return Ok(None);
    };
    let text = source.ahead_until_pause(LONGEST)?;
    let line_end = |from: usize| {
        memchr::memchr2(b'\n', b'\r', &text[from..]).map_or(text.len(), |at| from + at)
    };
    let next_line = |end: usize| {
        let start = (end
            + if text[end..].starts_with(b"\r\n") {
                2
            } else {
                1
            })
        .min(text.len());
        (text[start..line_end(start)].trim_ascii(), line_end(start))
    };
    // In a list, the next line is the next puzzle, and unpacking twice can be spared.
    let (second, _) = next_line(length);
    if second.starts_with(b"https:") || link::starts_payload(second) {
        return Ok(None);
    }
    let Ok((_, packed)) = link::unpack(&text[start..]) else {
        return Ok(None);
    };
    let mut end = line_end(start + packed);
    // The padding may have a line of its own.
    let (after, after_end) = next_line(end);
    if (1..16).contains(&after.len()) && after.iter().all(|byte| b"A=%3D> ".contains(byte)) {
        end = after_end;
    }
    Ok((end > length).then_some(end))
}

/// What the links of one line hold.
struct Found {
    line: u64,
    scope: Scope,
    parts: Vec<Part>,
    /// Why the last link to a puzzle cannot be read.
    refusal: Option<LineFault>,
}

impl Found {
    fn add(&mut self, parts: Vec<Part>) {
        // Markdown writes a link twice.
        let is_repeat = |new: &Part| {
            let mut last_two = self.parts.iter().rev().take(2);
            last_two.any(|it| it.board == new.board && it.other == new.other)
        };
        if !parts.first().is_some_and(is_repeat) {
            self.parts.extend(parts);
        }
    }

    /// Takes the payload that a text starts with, and returns its length.
    fn payload(&mut self, text: &str) -> usize {
        let (shared, length) = match link::unpack(text.as_bytes()) {
            Ok((json, length)) => (link::read(&json), length),
            Err(fault) => (Err(fault), text.len()),
        };
        let (title, sheet) = match shared {
            Ok(shared) => (shared.title, Ok(shared.sheet)),
            Err(fault) => (String::new(), Err(fault)),
        };
        let part = Part::whole(self.line, sheet, self.scope);
        self.add(vec![Part { title, ..part }]);
        length
    }

    fn words(&mut self, text: &str) {
        if !text.contains(':') {
            return;
        }
        let (line, scope) = (self.line, self.scope);
        for word in
            text.split(|symbol: char| symbol.is_whitespace() || "<>\"'`()[]".contains(symbol))
        {
            let Some((_, link)) = word.split_once("://") else {
                let word = word.trim_end_matches(['.', ',', ';', '!']);
                let game = saves::long_killer(word).or_else(|| saves::solo_id(word));
                self.parts
                    .extend(game.map(|game| Part::coded(line, game, scope)));
                continue;
            };
            let link = percent_decode_str(link).decode_utf8_lossy();
            self.add(puzzles(line, link.trim_end_matches([',', ';']), scope));
            self.refusal = refusal(&link).or(self.refusal.take());
        }
    }
}

/// Why a link that gave no puzzle cannot be read, if it is to a puzzle at all.
fn refusal(link: &str) -> Option<LineFault> {
    let link = link.to_lowercase();
    let (host, path) = link.split_once('/').unwrap_or((&link, ""));
    let id = path
        .trim_start_matches("sudoku/")
        .trim_start_matches("?puzzleid=");
    let is_sudokupad = host.ends_with("sudokupad.app") || host == "app.crackingthecryptic.com";
    let is_packed = ["fpuzn4", "fpuzzles", "scln4", "ctcn4", "?load="]
        .iter()
        .any(|mark| id.starts_with(mark));
    Some(match host.trim_start_matches("www.") {
        "sudokumaker.app" => LineFault::SudokuMaker,
        "f-puzzles.com" if path.contains("id=") => LineFault::ShortLink,
        "tinyurl.com" => LineFault::ShortLink,
        _ if is_packed => LineFault::GarbledLink,
        _ if is_sudokupad && id.starts_with("scf") => LineFault::CompactLink,
        _ if is_sudokupad && !id.is_empty() => LineFault::ShortLink,
        _ if ["sudoku", "puzz", "penpa", "solo"]
            .iter()
            .any(|name| link.contains(name)) =>
        {
            LineFault::Link
        }
        _ => return None,
    })
}

fn puzzles(line: u64, link: &str, mut scope: Scope) -> Vec<Part> {
    // The host is left out: a site for one variant has classic puzzles too.
    let pieces = || link.split(['/', '?', '&', '=', '#', ':']).skip(1);
    let named = |piece: &str| VariantEvidence::named(piece.split('.').next()?);
    scope.variant = pieces().find_map(named).or(scope.variant);
    if let Some(game) = saves::in_link(link) {
        return vec![Part::coded(line, game, scope)];
    }
    let long_pieces = pieces().filter(|piece| piece.len() >= 40);
    let part = |piece| words::puzzle_in_field(line, piece, scope);
    let mut parts: Vec<Part> = long_pieces.filter_map(part).collect();
    // Beside a puzzle, another long number is an ID and not a damaged puzzle.
    if parts.iter().any(|it| !it.is_damaged() && it.is_puzzle()) {
        parts.retain(|part| !part.is_damaged());
    }
    role::join(&mut parts);
    parts
}
