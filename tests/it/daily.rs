//! The daily puzzles, which must be the same for everyone, in every release.

use chrono::NaiveDate;
use ninefold::generate::{Daily, DailyKind};
use ninefold::logic::{self, Level};
use ninefold::solver::{Budget, solve_within};

use crate::support::*;

/// From a Monday.
fn week() -> impl Iterator<Item = NaiveDate> {
    NaiveDate::from_ymd_opt(2027, 1, 4)
        .unwrap()
        .iter_days()
        .take(7)
}

#[test]
fn the_classic_is_pinned_and_gets_harder_through_the_week() {
    let (mut lines, mut levels) = (String::new(), Vec::new());
    for date in week() {
        let line = ninefold(&["generate", "--daily", &date.to_string()], "").out;
        levels.push(logic::rate(&grid(line.trim())).unwrap().level());
        assert_eq!(levels.last(), Some(&Daily::level_on(date)));
        lines += &line;
    }
    assert!(levels.is_sorted() && [levels[0], levels[6]] == [Level::Easy, Level::Expert]);
    assert_eq!(
        sha256(&lines),
        "81133ad0a6e378df6e46e451cf167ff0ffda5f93c5936ad693082e92ecbb6ba6",
        "{lines}"
    );
}

#[test]
fn the_killer_is_pinned_and_has_one_solution() {
    let mut text = String::new();
    for date in week() {
        let kind = DailyKind::Killer;
        let clues = Daily { date, kind }.puzzle(&|| true).unwrap();
        assert!(
            solve_within(&clues, &mut Budget::full())
                .solution()
                .is_some()
        );
        let rules = serde_json::to_string(clues.variant().rules()).unwrap();
        text += &format!("{clues} {rules}\n");
    }
    assert_eq!(
        sha256(&text),
        "fb6cbbf223a621dd88fca6479d4c9ae4a81d738f1ac9f1601a335426347f344b"
    );
}

#[test]
fn a_date_that_is_none_or_any_other_option_is_refused() {
    for more in [
        &["2027-02-30"][..],
        &["27-01-04"],
        &["2027-01-04", "--level", "easy"],
    ] {
        let refused = ninefold(&[&["generate", "--daily"], more].concat(), "");
        assert!(
            refused.out.is_empty() && refused.err.contains("--daily"),
            "{more:?}"
        );
    }
}
