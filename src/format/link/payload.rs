//! The packed part of a link: where it starts, and the JSON in it.
//!
//! Chat and mail turn `+` into a space, break lines, and collapse `//`, so a space, a line break and a
//! slash can each be read in two ways. A wrong reading shifts all later bits, and soon meets a code that
//! no packer writes. The last few doubts before that place are then read the other way.

use memchr::memmem;
use serde_json::Value;

use super::lz::{self, Broken};
use super::shortened;
use crate::format::error::{Damage, LineFault};
use crate::format::limits::Limit;

/// What stands before the payload in a link. `=3D` is how mail quotes `=`.
const MARKS: [&str; 8] = [
    "load=",
    "load%3D",
    "load%253D",
    "load=3D",
    "fpuz",
    "fpuzzles",
    "scl",
    "ctc",
];
/// With no address before it, a shorter word is no payload.
const SHORTEST: usize = 16;
/// How many doubts before a fault may be its cause.
const MOST_SUSPECTS: usize = 6;
/// How many characters may be read and written in mending, for each that the payload is known to have.
const WORK_PER_CHARACTER: usize = 2_000;
/// The same for the longest payload.
const MOST_WORK: usize = 4 * Limit::Link.most();

/// Whether a text starts as `{"` and the `{i` of SudokuPad's shortened form do, once packed.
pub fn starts_payload(text: &[u8]) -> bool {
    matches!(text, [b'N', b'4', b'I' | b'S', ..])
}

/// Where the first payload in a text starts.
pub fn payload_in(text: &[u8]) -> Option<usize> {
    let is_payload = |&at: &usize| {
        let (before, payload) = text.split_at(at);
        let is_bare = || {
            let is_code = |&byte: &u8| lz::sextet(byte).is_some() || byte == b'%';
            starts_payload(payload)
                && !before.last().is_some_and(is_code)
                // Sudoku Maker's has another alphabet.
                && !before.ends_with(b"puzzle=")
                && payload.iter().take(SHORTEST).take_while(|it| is_code(it)).count() == SHORTEST
        };
        MARKS.iter().any(|mark| before.ends_with(mark.as_bytes())) || is_bare()
    };
    let from = memchr::memchr(b'N', text)?;
    let places = memmem::find_iter(&text[from..], "N4");
    places.map(|at| from + at).find(is_payload)
}

/// The JSON in the payload that a text starts with, and how long that payload is.
pub fn unpack(text: &[u8]) -> Result<(Value, usize), LineFault> {
    let (gaps, mut first_fault) = (Gaps::likely(text), None);
    let (mut work, mut reach) = (0, 0);
    // For each attempt, the places that are read the less likely way.
    let mut attempts = vec![Vec::new()];
    while let Some(turned) = attempts.pop()
        && work <= MOST_WORK.min(reach * WORK_PER_CHARACTER)
    {
        let (mut sextets, mut units) = (Sextets::new(text, &turned, gaps), Vec::new());
        let ending = lz::unpack(&mut sextets, &mut units);
        match json(&units, ending) {
            Ok(json) => return Ok((json, sextets.at)),
            Err(fault @ LineFault::TooLong(_)) => return Err(fault),
            Err(fault) => first_fault = first_fault.or(Some(fault)),
        }
        work += sextets.at + units.len();
        reach = reach.max(sextets.at);
        let suspects = &sextets.doubts[sextets.doubts.len().saturating_sub(MOST_SUSPECTS)..];
        let untried = suspects.iter().filter(|&at| Some(at) > turned.last());
        attempts.extend(untried.map(|&at| [&turned[..], &[at]].concat()));
    }
    Err(first_fault.unwrap_or(LineFault::GarbledLink))
}

fn json(units: &[u16], ending: Result<(), Broken>) -> Result<Value, LineFault> {
    let parsed = || {
        let text = String::from_utf16_lossy(units);
        Limit::Link.check(text.len()).map_err(LineFault::TooLong)?;
        serde_json::from_str(&text)
            .or_else(|error| serde_json::from_str(&shortened::expand(&text)).or(Err(error)))
            .map_err(|error| Damage::BadValue(format!("its JSON has a fault: {error}")).into())
    };
    let is_closed = units.iter().rfind(|&&unit| unit > b' '.into()) == Some(&b'}'.into());
    match ending {
        Err(Broken::TooLong) => Err(LineFault::TooLong(Limit::Link)),
        Ok(()) if is_closed => parsed(),
        // The last characters hold only the end code.
        Err(Broken::CutShort) if is_closed => parsed().or(Err(LineFault::CutLink)),
        Err(Broken::CutShort) => Err(LineFault::CutLink),
        Ok(()) | Err(Broken::ImpossibleCode) => Err(LineFault::GarbledLink),
    }
}

/// How the last space and the last line break were read, which the next is likely to be too.
#[derive(Clone, Copy, Default)]
struct Gaps {
    space_is_plus: bool,
    break_is_plus: bool,
}

impl Gaps {
    /// One character in 64 is a plus, so if a payload has none, its gaps stand for them.
    fn likely(text: &[u8]) -> Self {
        const SAMPLE: usize = 1_000;
        let mut sextets = Sextets::new(text, &[], Self::default());
        let has_plus = sextets
            .by_ref()
            .take(SAMPLE)
            .any(|it| Some(it) == lz::sextet(b'+'));
        let sample = &text[..sextets.at];
        // A mail program ends each line at the same column.
        let mut widths = sample.split(|&byte| byte == b'\n').skip(1).map(<[u8]>::len);
        let is_wrapped = widths.next() == widths.next();
        Self {
            space_is_plus: !has_plus,
            break_is_plus: !has_plus && !is_wrapped && !sample.contains(&b' '),
        }
    }
}

/// The sextets of a payload, up to the first character that cannot be part of one.
struct Sextets<'a> {
    text: &'a [u8],
    at: usize,
    /// The doubts to read the less likely way, in order.
    turned: &'a [usize],
    /// The places so far that can be read in two ways.
    doubts: Vec<usize>,
    owes_slash: bool,
    gaps: Gaps,
}

impl<'a> Sextets<'a> {
    fn new(text: &'a [u8], turned: &'a [usize], gaps: Gaps) -> Self {
        Self {
            text,
            at: 0,
            turned,
            doubts: Vec::new(),
            owes_slash: false,
            gaps,
        }
    }

    /// Notes a doubt here, and tells whether to read it the less likely way.
    fn is_turned(&mut self) -> bool {
        self.doubts.push(self.at);
        self.turned.binary_search(&self.at).is_ok()
    }

    /// Passes a line break, with mail's `=` before it and its quoting after it.
    fn skip_break(&mut self) -> bool {
        let rest = &self.text[self.at..];
        let next_line = match rest.strip_prefix(b"=").unwrap_or(rest) {
            [b'\r', b'\n', next_line @ ..] | [b'\r' | b'\n', next_line @ ..] => next_line,
            _ => return false,
        };
        let margin = next_line.iter().take_while(|byte| b"> \t".contains(byte));
        self.at = self.text.len() - next_line.len() + margin.count();
        true
    }

    fn byte(&mut self) -> Option<u8> {
        let byte = *self.text.get(self.at)?;
        self.at += 1;
        Some(byte)
    }

    /// The next character, however often it was percent-encoded.
    fn decoded(&mut self) -> Option<u8> {
        let mut byte = self.byte()?;
        while byte == b'%' {
            let mut digit = || {
                self.skip_break();
                char::from(self.byte()?).to_digit(16)
            };
            byte = (digit()? * 16 + digit()?) as u8;
        }
        Some(byte)
    }
}

impl Iterator for Sextets<'_> {
    type Item = u8;

    fn next(&mut self) -> Option<u8> {
        if std::mem::take(&mut self.owes_slash) {
            return lz::sextet(b'/');
        }
        loop {
            let start = self.at;
            let symbol = match self.skip_break() {
                true => b'\n',
                false => self.decoded()?,
            };
            match symbol {
                b' ' => self.gaps.space_is_plus ^= self.is_turned(),
                // A line may have been broken at a space that was a plus.
                b'\n' => self.gaps.break_is_plus ^= self.is_turned(),
                b'/' => self.owes_slash = self.is_turned(),
                _ => {}
            }
            let sextet = match symbol {
                b' ' if self.gaps.space_is_plus => lz::sextet(b'+'),
                b'\n' if self.gaps.break_is_plus => lz::sextet(b'+'),
                // Markdown and JSON put a backslash before some characters.
                b'\n' | b'\r' | b' ' | b'\\' => continue,
                _ => lz::sextet(symbol),
            };
            if sextet.is_none() {
                self.at = start;
            }
            return sextet;
        }
    }
}
