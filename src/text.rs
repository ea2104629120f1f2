//! Text: how bytes become text, and small pieces of English.

use std::borrow::Cow;
use std::fmt::Display;
use std::io::Read;
use std::time::Duration;

use chrono::{DateTime, Local, Utc};
use encoding_rs::UTF_8;
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::board::Digit;

/// The reader's text as valid UTF-8. The bytes are taken as UTF-8, or as UTF-16 after a byte-order
/// mark. The mark is dropped, and each malformed sequence becomes U+FFFD.
pub fn decoded(reader: impl Read) -> impl Read {
    const BUFFER_BYTES: usize = 1 << 16;
    DecodeReaderBytesBuilder::new()
        .encoding(Some(UTF_8))
        .bom_override(true)
        .build_with_buffer(reader, vec![0; BUFFER_BYTES])
        .expect("the buffer holds a whole character")
}

/// A grid's characters in ASCII: full-width digits and those of other scripts, and the dots, dashes,
/// spaces and frames of word processors and web pages.
#[inline]
pub fn in_ascii(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        text.into()
    } else {
        respelled(text).into()
    }
}

fn respelled(text: &str) -> String {
    /// Arabic-Indic and Persian, the scripts of South and South-East Asia, Tibetan, Mongolian, and the
    /// five styles of mathematics.
    const ZEROS: [u32; 22] = [
        0x660, 0x6f0, 0x966, 0x9e6, 0xa66, 0xae6, 0xb66, 0xbe6, 0xc66, 0xce6, 0xd66, 0xe50, 0xed0,
        0xf20, 0x1040, 0x17e0, 0x1810, 0x1d7ce, 0x1d7d8, 0x1d7e2, 0x1d7ec, 0x1d7f6,
    ];
    let digit = |symbol: char| {
        let value = |zero: &u32| char::from_digit(u32::from(symbol).checked_sub(*zero)?, 10);
        ZEROS.iter().find_map(value)
    };
    let symbol = |symbol: char| match symbol {
        '·' | '•' | '∙' | '⋅' | '□' | '◻' | '・' => Some('.'),
        '–' | '—' | '−' => Some('-'),
        '×' => Some('x'),
        '“' | '”' | '‘' | '’' => Some('\''),
        '¦' | '│' | '┃' | '║' | '┆' | '┊' => Some('|'),
        '\u{2500}'..='\u{257f}' => Some('='),
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{fe0f}' | '\u{20e3}' => None,
        '！'..='～' => char::from_u32(u32::from(symbol) - 0xfee0),
        _ if symbol.is_whitespace() && !symbol.is_ascii() => Some(' '),
        _ => digit(symbol).or(Some(symbol)),
    };
    text.replace('…', "...")
        .chars()
        .filter_map(symbol)
        .collect()
}

/// A list of things that all hold: "1, 2 and 3".
pub fn and(items: impl IntoIterator<Item = impl Display>) -> String {
    list(items, "and")
}

/// A list of alternatives: "1, 2 or 3".
pub fn or(items: impl IntoIterator<Item = impl Display>) -> String {
    list(items, "or")
}

fn list(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => {
            format!("{} {conjunction} {last}", rest.join(", "))
        }
        _ => items.concat(),
    }
}

/// A digit with its article: "a 7", "an 8".
pub fn a_digit(digit: Digit) -> String {
    let article = if matches!(digit.get(), 8 | 11) {
        "an"
    } else {
        "a"
    };
    format!("{article} {digit}")
}

/// The text with its first letter in upper case.
pub fn capitalised(text: impl Display) -> String {
    let text = text.to_string();
    let (first, rest) = split_first_letter(&text);
    first.to_uppercase() + rest
}

fn split_first_letter(text: &str) -> (&str, &str) {
    text.split_at(text.ceil_char_boundary(1))
}

/// Small numbers as words.
pub fn in_words(number: usize) -> String {
    const WORDS: [&str; 10] = [
        "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine",
    ];
    match WORDS.get(number) {
        Some(word) => word.to_string(),
        None => number.to_string(),
    }
}

/// A number with its thousands marked: "69,175,316".
pub fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// A number and a noun that agrees with it: "1 clue", "1,024 clues".
pub fn counted(number: u64, noun: &str) -> String {
    let plural = if number == 1 { "" } else { "s" };
    format!("{} {noun}{plural}", grouped(number))
}

/// A short time, to about three figures.
pub fn brief(time: Duration) -> String {
    let seconds = time.as_secs_f64();
    let (value, unit) = match seconds {
        ..1e-3 => (seconds * 1e6, "µs"),
        ..1.0 => (seconds * 1e3, "ms"),
        _ => (seconds, "s"),
    };
    let decimals = if value < 100.0 { 1 } else { 0 };
    format!("{value:.decimals$} {unit}")
}

/// A count in at most four characters: "950", "3.7k", "138M".
pub fn compact(number: u64) -> String {
    let mut value = number as f64;
    for unit in ["", "k", "M", "G", "T"] {
        if value < 999.5 {
            let decimals = usize::from(value < 9.95 && !unit.is_empty());
            return format!("{value:.decimals$}{unit}");
        }
        value /= 1000.0;
    }
    format!("{number:.0e}")
}

/// A long time, in the largest unit that it has two of: "45 seconds", "7 minutes", "80 days".
pub fn roughly(time: Duration) -> String {
    const DAY: u64 = 24 * 3600;
    let units = [
        (365 * DAY, "year"),
        (DAY, "day"),
        (3600, "hour"),
        (60, "minute"),
    ];
    let seconds = time.as_secs();
    let (length, unit) = units
        .into_iter()
        .find(|&(length, _)| seconds >= 2 * length)
        .unwrap_or((1, "second"));
    counted((seconds + length / 2) / length, unit)
}

/// "4:07", or "1:04:07".
pub fn clock_face(time: Duration) -> String {
    let seconds = time.as_secs();
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

/// "5 Dec 2026", in the local time zone.
pub fn date(moment: DateTime<Utc>) -> String {
    moment.with_timezone(&Local).format("%-d %b %Y").to_string()
}

/// Whether a character would work a terminal, break a line, or turn the text after it round.
fn is_unprintable(symbol: char) -> bool {
    symbol.is_control()
        || matches!(symbol, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
}

/// A user's text, with a space for each character that is not safe in a terminal.
pub fn printable(text: &str) -> String {
    text.replace(is_unprintable, " ")
}

/// The same JSON, with an escape for each character that is not safe in a terminal. JSON itself
/// asks for that only below the space.
pub fn printable_json(json: String) -> String {
    let needs_escape = |symbol: char| symbol > '~' && is_unprintable(symbol);
    if json.bytes().all(|byte| byte <= b'~') {
        return json;
    }
    let mut escaped = String::with_capacity(json.len());
    for symbol in json.chars() {
        if needs_escape(symbol) {
            escaped += &format!("\\u{:04x}", u32::from(symbol));
        } else {
            escaped.push(symbol);
        }
    }
    escaped
}

/// The first characters of a text that may be of any length.
pub fn shortened(text: &str, most: usize) -> String {
    text.chars().take(most).collect()
}

/// The system's reason for a failure, without its error number.
pub fn cause_of(error: &std::io::Error) -> String {
    let text = error.to_string();
    let cause = text.split(" (os error").next().unwrap_or_default();
    let (first, rest) = split_first_letter(cause);
    first.to_lowercase() + rest
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn large_counts_and_long_times_are_rounded() {
        assert_eq!(
            [7, 999, 3652, 9960, 999_600, 138_350_000].map(compact),
            ["7", "999", "3.7k", "10k", "1.0M", "138M"]
        );
        assert_eq!(
            [90, 418, 6_917_500].map(|seconds| roughly(Duration::from_secs(seconds))),
            ["90 seconds", "7 minutes", "80 days"]
        );
    }

    #[test]
    fn only_the_first_letter_changes_case() {
        assert_eq!(["", "row 1", "été"].map(capitalised), ["", "Row 1", "Été"]);
        let error = std::io::Error::other("No such File (os error 2)");
        assert_eq!(cause_of(&error), "no such File");
    }

    #[test]
    fn lists_and_numbers_read_as_english() {
        assert_eq!(
            [and([1]), or([1, 2]), and([1, 2, 3])],
            ["1", "1 or 2", "1, 2 and 3"]
        );
        assert_eq!(
            [grouped(999), grouped(1000), grouped(69_005_316)],
            ["999", "1,000", "69,005,316"]
        );
        assert_eq!(
            [counted(1, "clue"), counted(0, "clue")],
            ["1 clue", "0 clues"]
        );
        assert_eq!(
            [12, 1500, 2_340_000].map(|us| brief(Duration::from_micros(us))),
            ["12.0 µs", "1.5 ms", "2.3 s"]
        );
    }
}
