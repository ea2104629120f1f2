//! How today's output may differ from a release's. `docs/releases.md` has the rules as a table.

use serde_json::{Deserializer, Value};

use super::transcript;
use crate::support::Output;

/// The error says how the promise is broken.
type Kept = Result<(), String>;

pub fn check(command: &str, then: &Output, now: &Output) -> Kept {
    if then.code != now.code {
        return differs("the exit code", then.code, now.code);
    }
    check_errors(&then.err, &now.err)?;
    let arguments: Vec<_> = command.split(' ').skip(1).collect();
    match arguments[..] {
        [.., "--help" | "-h"] | ["help", ..] => check_names(&then.out, &now.out),
        ["completions", _] if then.code == 0 => transcript("help.txt")
            .iter()
            .try_for_each(|(_, help)| check_names(&help.out, &now.out)),
        ["--version" | "-V"] => check_lines(&then.out, &now.out, |then, now| {
            then.split(' ').next() == now.split(' ').next()
        }),
        _ if then.out.starts_with('{') => check_json_text(&then.out, &now.out),
        ["check", ..] => check_lines(
            &then.out,
            &without_typos_among_several(&now.out),
            says_as_much,
        ),
        ["solve" | "explain", ..] => check_lines(&then.out, &now.out, says_as_much),
        ["compare", ..] => check_lines(&then.out, &now.out, |then, now| {
            says_as_much(then, now) || without_time(then) == without_time(now)
        }),
        _ => check_lines(&then.out, &now.out, |then, now| then == now),
    }
}

/// The release found no repair for a board with several solutions, which was a fault.
fn without_typos_among_several(report: &str) -> String {
    let mut is_in_list = false;
    let is_kept = |line: &&str| {
        is_in_list =
            line.starts_with("A clue may be mistyped") || (is_in_list && line.starts_with("  "));
        !is_in_list
    };
    report.split_inclusive('\n').filter(is_kept).collect()
}

fn differs(what: &str, then: impl std::fmt::Display, now: impl std::fmt::Display) -> Kept {
    Err(format!("{what} was: {then}\n{what} is:  {now}"))
}

/// An error may be reworded, but is there exactly when it was, and blames the same lines.
fn check_errors(then: &str, now: &str) -> Kept {
    let blamed_now = blamed_lines(now);
    let is_still_blamed = |line| blamed_now.contains(line);
    if then.is_empty() == now.trim().is_empty() && blamed_lines(then).iter().all(is_still_blamed) {
        Ok(())
    } else {
        differs("standard error", then, now)
    }
}

fn blamed_lines(errors: &str) -> Vec<u64> {
    let after_line = errors.split("line ").skip(1);
    after_line
        .filter_map(|rest| words(rest).next()?.parse().ok())
        .collect()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|symbol: char| !symbol.is_alphanumeric() && symbol != '-')
        .map(|word| word.trim_matches('-'))
        .filter(|word| !word.is_empty())
}

/// Every subcommand and option that a help page listed is still named.
fn check_names(help: &str, now: &str) -> Kept {
    let entries = help.lines().filter_map(|line| line.strip_prefix("  "));
    let terms = entries.filter_map(|entry| entry.trim_start().split("  ").next());
    let mut names = terms
        .flat_map(words)
        .filter(|word| word.starts_with(char::is_lowercase));
    match names.find(|&name| !words(now).any(|word| word == name)) {
        Some(name) => Err(format!("{name} is no longer listed")),
        None => Ok(()),
    }
}

fn check_lines(then: &str, now: &str, agree: impl Fn(&str, &str) -> bool) -> Kept {
    let then: Vec<_> = then.split('\n').collect();
    let now: Vec<_> = now.split('\n').collect();
    match then.iter().zip(&now).find(|(then, now)| !agree(then, now)) {
        Some((then, now)) => differs("a line", then, now),
        None if then.len() != now.len() => differs("the line count", then.len(), now.len()),
        None => Ok(()),
    }
}

/// A sentence may be reworded around its numbers. Any other line is data.
fn says_as_much(then: &str, now: &str) -> bool {
    let is_sentence = |line: &str| line.contains(' ') && line.ends_with(['.', '?', ':']);
    if !is_sentence(then) {
        return then == now;
    }
    // A step of `explain` is "  1. Technique (1.2). Reason." The JSON pins what the reason concludes.
    if let Some((step, _)) = then.split_once("). ") {
        return now
            .split_once("). ")
            .is_some_and(|(same, reason)| same == step && is_sentence(reason));
    }
    let mut numbers = words(then).filter(|word| word.starts_with(char::is_numeric));
    is_sentence(now) && numbers.all(|number| words(now).any(|word| word == number))
}

/// The fields of a row of `compare`, but for the time and its unit.
fn without_time(row: &str) -> Vec<&str> {
    let mut fields = Vec::new();
    for field in row.split_whitespace() {
        match field {
            "µs" | "ms" | "s" => *fields.last_mut().unwrap() = "a time",
            _ => fields.push(field),
        }
    }
    fields
}

fn check_json_text(then: &str, now: &str) -> Kept {
    let values = |text| {
        let values: Result<Vec<Value>, _> = Deserializer::from_str(text).into_iter().collect();
        values.map_err(|error| format!("it is not JSON: {error}"))
    };
    let released = values(then)?;
    let is_one_a_line = then.lines().count() == released.len();
    if is_one_a_line && now.lines().count() != released.len() {
        return differs("the line count", released.len(), now.lines().count());
    }
    check_json("output", &released.into(), &values(now)?.into())
}

/// An object may gain keys. `path` leads to the two values, as in `output[0].steps[3].text`.
fn check_json(path: &str, then: &Value, now: &Value) -> Kept {
    match (then, now) {
        (Value::Object(then), Value::Object(now)) => then.iter().try_for_each(|(key, then)| {
            if key == "repairs"
                && now
                    .get("verdict")
                    .is_some_and(|verdict| verdict == "multiple")
            {
                return Ok(());
            }
            let path = format!("{path}.{key}");
            check_json(&path, then, now.get(key).ok_or(format!("{path} is gone"))?)
        }),
        (Value::Array(then), Value::Array(now)) => {
            for (index, (then, now)) in then.iter().zip(now).enumerate() {
                check_json(&format!("{path}[{index}]"), then, now)?;
            }
            if then.len() != now.len() {
                return differs(&format!("the length of {path}"), then.len(), now.len());
            }
            Ok(())
        }
        (_, Value::String(text)) if path.ends_with(".text") && !text.is_empty() => Ok(()),
        (_, Value::Number(_)) if path.ends_with(".seconds") => Ok(()),
        _ if then == now => Ok(()),
        _ => differs(path, then, now),
    }
}

#[test]
fn wording_times_and_new_keys_may_change_and_data_may_not() {
    // The command, what it printed, a change that is allowed, and changes that are not.
    let cases: &[(&str, &str, &str, &[&str])] = &[
        ("rate", "1\t1.2\n", "1\t1.2\n", &["1 1.2\n", "1\t1.2", ""]),
        (
            "solve",
            "| 1 2 |\nIt made 51 placements.\n",
            "| 1 2 |\n51 digits went in.\n",
            &[
                "| 2 1 |\nIt made 51 placements.\n",
                "| 1 2 |\nIt made 52 placements.\n",
                "| 1 2 |\n\n",
            ],
        ),
        (
            "explain",
            "1. X-Wing (3.2). So 5 goes.",
            "1. X-Wing (3.2). It goes.",
            &["1. X-Wing (3.4). So 5 goes.", "1. X-Wing (3.2). "],
        ),
        (
            "compare",
            "dlx 51 0 9.1 µs solved",
            "dlx 51 0 1.2 ms solved",
            &["dlx 52 0 9.1 µs solved", "dlx 51 0 solved"],
        ),
        (
            "explain",
            r#"{"a":[null],"text":"x","seconds":1}"#,
            r#"{"a":[null],"text":"y","seconds":2,"new":0}"#,
            &[
                r#"{"text":"x","seconds":1}"#,
                r#"{"a":[0],"text":"x","seconds":1}"#,
                r#"{"a":[null,null],"text":"x","seconds":1}"#,
                r#"{"a":[null],"text":"","seconds":1}"#,
                "{\"a\":[null],\n\"text\":\"x\",\"seconds\":1}",
            ],
        ),
        (
            "--help",
            "  rate  Rates\n  -h, --help  Helps",
            "  games  Lists\n  rate  Grades\n  -h, --help  Shows this",
            &["  -h, --help  Helps", "  rate  Rates\n  -h  Helps"],
        ),
    ];
    let printing = |out: &str| Output {
        code: 0,
        out: out.into(),
        err: String::new(),
    };
    for &(command, then, allowed, forbidden) in cases {
        let check = |now| {
            check(
                &format!("ninefold {command}"),
                &printing(then),
                &printing(now),
            )
        };
        assert_eq!(check(allowed), Ok(()));
        for now in forbidden {
            assert!(check(now).is_err(), "{then:?} may not become {now:?}");
        }
    }
    let damaged = "a.txt: line 2 is short\na.txt: line 4 is long";
    assert_eq!(check_errors(damaged, "Mend line 2 and line 4"), Ok(()));
    for now in ["", "Mend line 2", "Mend line 2 and line 40"] {
        assert!(check_errors(damaged, now).is_err(), "{now:?}");
    }
    assert!(check_errors("", "a warning").is_err());
}
