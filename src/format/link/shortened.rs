//! SudokuPad's shortened form of its JSON.
//!
//! It has single quotes, short keys with no quotes, `t` and `f` for true and false, colours with no
//! quotes and no `#`, and nothing at all for an empty object in a list.

const KEYS: [(&str, &str); 22] = [
    ("a", "arrows"),
    ("c", "color"),
    ("c1", "borderColor"),
    ("c2", "backgroundColor"),
    ("ca", "cages"),
    ("ce", "cells"),
    ("ct", "center"),
    ("d2", "d"),
    ("fs", "fontSize"),
    ("h", "height"),
    ("hl", "headLength"),
    ("l", "lines"),
    ("o", "overlays"),
    ("r", "rounded"),
    ("re", "regions"),
    ("t", "title"),
    ("te", "text"),
    ("th", "thickness"),
    ("u", "underlays"),
    ("v", "value"),
    ("w", "width"),
    ("wp", "wayPoints"),
];

const PUNCTUATION: [char; 7] = ['{', '}', '[', ']', ',', ':', '\''];

/// The JSON that a text stands for. Any other text gives bad JSON.
pub fn expand(mut text: &str) -> String {
    let mut json = String::with_capacity(2 * text.len());
    while let Some(at) = text.find(PUNCTUATION) {
        let (word, mark) = (text[..at].trim(), char::from(text.as_bytes()[at]));
        text = &text[at + 1..];
        match (word, mark, json.chars().next_back()) {
            ("", ',', Some('[' | ',')) | ("", ']', Some(',')) => json += "{}",
            ("", ..) => {}
            (_, ':', _) => json.extend(["\"", long_key(word), "\""]),
            ("t", ..) => json += "true",
            ("f", ..) => json += "false",
            ("#0", ..) => json += "\"#000000\"",
            ("#F", ..) => json += "\"#FFFFFF\"",
            (.., Some(':')) if is_colour(word) => json.extend(["\"#", word, "\""]),
            _ => json += word,
        }
        match mark {
            '\'' => text = string(text, &mut json),
            _ => json.push(mark),
        }
    }
    json + text
}

fn long_key(key: &str) -> &str {
    let known = KEYS.iter().find(|(short, _)| *short == key);
    known.map_or(key, |(_, long)| long)
}

fn is_colour(word: &str) -> bool {
    word.len() == 6 && word.bytes().all(|byte| byte.is_ascii_hexdigit())
}

/// Copies a string whose opening quote has been read, and returns the text after it.
fn string<'a>(text: &'a str, json: &mut String) -> &'a str {
    let mut symbols = text.chars();
    json.push('"');
    while let Some(symbol) = symbols.next().filter(|&symbol| symbol != '\'') {
        match (symbol, (symbol == '\\').then(|| symbols.next()).flatten()) {
            (_, Some('\'')) => json.push('\''),
            (_, Some(escaped)) => json.extend(['\\', escaped]),
            ('"', None) => *json += "\\\"",
            (_, None) => json.push(symbol),
        }
    }
    json.push('"');
    symbols.as_str()
}
