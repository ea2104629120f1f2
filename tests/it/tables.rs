//! `compare` over a collection, and `rate` as JSON.

use serde_json::{Value, json};

use crate::support::*;

fn objects(text: &str) -> Vec<Value> {
    let object = |line| serde_json::from_str(line).unwrap();
    text.lines().map(object).collect()
}

fn compare(options: &[&str]) -> Output {
    let racers = [
        "compare",
        "--algorithm",
        "backtrack,mrv+lcv",
        "--max-steps",
        "9000",
    ];
    let puzzles = format!("{CLASSIC}\n{}\n{INKALA}\n{CLASSIC_SOLVED}\n", &CLASSIC[1..]);
    ninefold(&[&racers, options].concat(), puzzles)
}

#[test]
fn csv_has_a_row_for_each_puzzle_and_algorithm_under_the_keys_of_the_json() {
    let csv = compare(&["--format", "csv"]);
    assert_eq!(csv.code, 2);
    let rows = Vec::from_iter(csv.out.lines());
    let mut first = objects(&compare(&["--format", "json"]).out).remove(0);
    let first = first.as_object_mut().unwrap();
    let results = first.shift_remove("results").unwrap();
    let keys = first.keys().chain(results[0].as_object().unwrap().keys());
    assert_eq!(rows[0], Vec::from_iter(keys.cloned()).join(","));
    assert_eq!(rows.len(), 1 + 3 * 2 + 1);
    assert!(rows[1].starts_with(&format!("{CLASSIC},9,,unique,backtrack,4208,4157,8365,")));
    assert!(rows[1].ends_with(",true,false,\"top left, by rows\""));
    assert_eq!(rows[3], ",,,invalid,,,,,,,,");
}

#[test]
fn a_summary_has_medians_totals_and_give_ups() {
    let summary = objects(&compare(&["--summary", "--format", "json"]).out).remove(0);
    let keys = [
        "puzzles",
        "solved",
        "gave_up",
        "median_steps",
        "total_steps",
    ];
    assert_eq!(
        keys.map(|key| summary[key].as_u64().unwrap()),
        [3, 2, 1, 8365, 17_365]
    );
    let table = compare(&["--summary"]).out;
    let row = table.lines().find(|line| line.starts_with("backtrack"));
    let fields = Vec::from_iter(row.unwrap().split_whitespace());
    assert!(
        fields[1] == "4,208" && fields[2].starts_with('>'),
        "{table}"
    );
    assert_eq!(
        compare(&["--summary", "--format", "csv"])
            .out
            .lines()
            .count(),
        3
    );
}

#[test]
fn rate_as_json_says_what_its_text_does() {
    let puzzles = format!("{CLASSIC}\n...1.2....3.4...\n{TYPO}\n");
    let text = ninefold(&["rate"], puzzles.clone());
    let output = ninefold(&["rate", "--format", "json"], puzzles);
    assert_eq!((text.code, output.code), (1, 1));
    let answers = objects(&output.out);
    for (answer, line) in answers.iter().zip(text.out.lines()).take(2) {
        let fields = Vec::from_iter(line.split('\t'));
        assert_eq!(answer["rating"], json!(fields[1].parse::<f64>().ok()));
        assert_eq!(
            [&answer["level"], &answer["technique"]],
            [fields[2], fields[3]]
        );
    }
    assert!(answers[2]["verdict"] == "none" && answers[2]["level"].is_null());
}
