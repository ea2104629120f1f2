//! `count`, `check`, `minimise` and `generate --pattern`.

use serde_json::{Value, json};

use crate::support::{CLASSIC, INKALA, TYPO, ninefold};

const EMPTY_4X4: &str = "................";

fn answer(arguments: &[&str], input: &str) -> Value {
    let output = ninefold(&[arguments, &["--format", "json"]].concat(), input);
    serde_json::from_str(&output.out).unwrap()
}

#[test]
fn count_says_whether_it_stopped_at_the_limit() {
    let counted = |arguments: &[&str], input| {
        let answer = answer(&[&["count"], arguments].concat(), input);
        json!([answer["count"], answer["complete"], answer["verdict"]])
    };
    assert_eq!(counted(&[], EMPTY_4X4), json!([288, true, "multiple"]));
    assert_eq!(
        counted(&["--limit", "288"], EMPTY_4X4),
        json!([288, true, "multiple"])
    );
    assert_eq!(
        counted(&["--limit", "1"], EMPTY_4X4),
        json!([1, false, "multiple"])
    );
    assert_eq!(
        counted(&["--limit", "1"], CLASSIC),
        json!([1, true, "unique"])
    );
    assert_eq!(counted(&[], TYPO), json!([0, true, "none"]));
}

#[test]
fn count_lists_the_solutions_and_their_digits() {
    let draft = "1234341221......";
    let mut found = answer(&["count", "--list", "--candidates"], draft);
    found["solutions"]
        .as_array_mut()
        .unwrap()
        .sort_by_key(Value::to_string);
    assert_eq!(found["solutions"], json!(["1234341221434321"]));
    assert_eq!(found["candidates"][10], "4");
    let loose = answer(
        &["count", "--candidates", "--limit", "1"],
        "12343412........",
    );
    assert_eq!(
        loose["candidates"].as_array().unwrap()[7..10],
        ["2", "24", "13"]
    );
    let listed = ninefold(&["count", "--list"], EMPTY_4X4).out;
    assert_eq!(
        (listed.lines().count(), listed.lines().last()),
        (289, Some("288 solutions."))
    );
}

#[test]
fn minimise_leaves_no_clue_that_check_calls_redundant() {
    let redundant = |puzzle| {
        answer(&["check"], puzzle)["redundant"]
            .as_array()
            .unwrap()
            .len()
    };
    let minimal = ninefold(&["minimise"], CLASSIC).out;
    assert_eq!(
        [CLASSIC, INKALA, &minimal].map(|it| redundant(it) > 0),
        [true, false, false]
    );
    assert_eq!(
        answer(&["solve"], &minimal)["solution"],
        answer(&["solve"], CLASSIC)["solution"]
    );
    let refused = ninefold(&["minimise"], EMPTY_4X4);
    assert_eq!((&*refused.out, refused.code), ("multiple\n", 1));
}

#[test]
fn generate_fills_a_pattern_or_says_why_not() {
    let pattern = CLASSIC.replace(|it| it != '.', "x");
    let puzzle = ninefold(&["generate", "--pattern", &pattern, "--seed", "1"], "").out;
    assert_eq!(puzzle.trim().replace(|it| it != '.', "x"), pattern);
    assert_eq!(answer(&["solve"], &puzzle)["verdict"], "unique");
    let refused = ninefold(&["generate", "--pattern", "x..............."], "");
    assert!(
        refused.code == 2 && refused.err.contains("needs at least 3 clues"),
        "{}",
        refused.err
    );
}
