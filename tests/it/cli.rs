use std::io::Read;
use std::process::{Command, Stdio};

use ninefold::Variant;
use ninefold::format::Format;
use ninefold::game::{Colour, Mark, Move};
use ninefold::generate::Generator;
use serde_json::{Value, json};

use crate::game::played;
use crate::support::*;

/// Runs the program with no input, given its arguments with spaces between them.
fn run(command_line: &str) -> Output {
    let arguments: Vec<_> = command_line.split(' ').collect();
    ninefold(&arguments, "")
}

fn json_of(command_line: &str) -> Value {
    let output = run(&format!("{command_line} --format json"));
    serde_json::from_str(&output.out).unwrap()
}

#[test]
fn convert_names_only_the_formats_that_keep_a_colour() {
    let colour = Move::Toggle(Variant::classic().cells(), Mark::Colour(Colour::Teal));
    let saved = Format::Json.write(&played(CLASSIC, [colour]));
    let warning = ninefold(&["convert", "--to", "sdk"], saved).err;
    assert!(warning.ends_with("colours; json keeps them\n"), "{warning}");
}

#[test]
fn a_trace_is_named_once_and_not_read_as_damaged_puzzles() {
    let output = ninefold(&["solve"], ninefold(&["trace", CLASSIC], "").out);
    assert_eq!((output.code, output.err.lines().count()), (2, 1));
    assert!(output.err.contains("it is a trace"));
}

#[test]
fn solve_prints_a_framed_board_and_the_verdict() {
    let output = ninefold(&["solve", INKALA], "");
    assert!(
        output
            .out
            .starts_with("+-------+-------+-------+\n| 8 1 2 | 7 5 3 | 6 4 9 |\n")
    );
    assert!(output.out.ends_with("+\nOne solution.\n"));
    assert_eq!((output.code, output.err.as_str()), (0, ""));
}

#[test]
fn each_puzzle_gets_one_line_and_the_worst_decides_the_exit_code() {
    let sound = [CLASSIC, TYPO, &".".repeat(81), &"1".repeat(81)].join("\n");
    let output = ninefold(&["solve", "--format", "line"], sound.as_str());
    assert_eq!(
        (output.code, output.out),
        (1, format!("{CLASSIC_SOLVED}\nnone\nmultiple\nnone\n"))
    );

    let output = ninefold(
        &["solve", "-", "--format", "line"],
        [CLASSIC, &INKALA[1..], INKALA].join("\n"),
    );
    assert_eq!(
        (output.code, output.out),
        (2, format!("{CLASSIC_SOLVED}\ninvalid\n{INKALA_SOLVED}\n"))
    );
    assert_eq!(
        output.err,
        "ninefold: standard input: line 2 has 80 cells; a puzzle has 81\n"
    );
}

#[test]
fn threads_keep_the_order_of_the_input() {
    let distinct: Vec<_> = (0..700)
        .map(|number| Generator::new(1).puzzle(number))
        .collect();
    let puzzles = distinct.repeat(5);
    let input: String = puzzles.iter().map(|clues| format!("{clues}\n")).collect();
    for threads in ["1", "3"] {
        let arguments = ["solve", "--format", "line", "--threads", threads];
        let output = ninefold(&arguments, input.as_str());
        assert_eq!((output.code, output.err.as_str()), (0, ""));
        assert_eq!(output.out.lines().count(), puzzles.len());
        for (answer, clues) in output.out.lines().zip(&puzzles) {
            assert!(is_solution(&grid(answer), clues), "{answer} for {clues}");
        }
    }
}

#[test]
fn a_watchable_algorithm_reports_its_work_or_gives_up() {
    let forward = json_of(&format!("solve {INKALA} --algorithm forward --orient off"));
    let expected = json!({
        "puzzle": INKALA, "size": 9, "rules": [], "verdict": "unique", "solution": INKALA_SOLVED,
        "placements": 22_067, "backtracks": 22_007, "gave_up": false,
    });
    assert_eq!(forward, expected);
    assert_eq!(
        json_of(&format!("solve {INKALA} --algorithm forward"))["placements"],
        36_842
    );
    let capped = run(&format!(
        "solve {INKALA} --algorithm mrv --max-steps 9 --format line"
    ));
    assert_eq!((capped.code, capped.out.as_str()), (1, "gave-up\n"));
}

#[test]
fn check_finds_the_typo_and_the_clash() {
    let output = ninefold(&["check", TYPO], "");
    assert_eq!(output.code, 1);
    assert!(output.out.contains("row 1, column 1 is 2: should it be 5?"));
    let clash = json_of(&format!("check {}", CLASSIC.replacen('5', "3", 1)));
    assert_eq!(
        clash["clashes"],
        json!([{"row": 1, "column": 1}, {"row": 1, "column": 2}])
    );
    assert!(
        clash["repairs"]
            .as_array()
            .unwrap()
            .contains(&json!({"row": 1, "column": 1, "digit": 5}))
    );
}

#[test]
fn compare_never_calls_a_capped_run_unsolvable() {
    let table = ninefold(&["compare", CLASSIC, "--max-steps", "2000"], "").out;
    let row = |name| table.lines().find(|line| line.starts_with(name)).unwrap();
    assert!(row("backtrack").ends_with("capped at 2,000 steps"));
    assert!(row("dlx").ends_with("solved"));
    assert_eq!(
        json_of(&format!("compare {INKALA} --algorithm mrv"))["results"][0]["placements"],
        10_101
    );
}

#[test]
fn explain_and_rate_agree() {
    let explained = json_of(&format!("explain {CLASSIC}"));
    assert_eq!(
        (&explained["rating"], &explained["level"]),
        (&json!(1.2), &json!("easy"))
    );
    assert_eq!(explained["steps"].as_array().unwrap().len(), 51);
    let rated = ninefold(&["rate"], [CLASSIC, INKALA, TYPO].join("\n"));
    let ratings: Vec<_> = rated.out.lines().map(|line| &line[82..]).collect();
    assert_eq!(
        (rated.code, ratings),
        (
            1,
            vec![
                "1.2\teasy\thidden-single",
                "10.1\textreme\tproof-by-cases",
                "-\tnone\t-"
            ]
        )
    );
}

#[test]
fn a_seed_gives_the_same_puzzles_for_good() {
    let generate = |threads| run(&format!("generate --seed 7 --count 70 --threads {threads}")).out;
    let puzzles = generate(1);
    assert_eq!(puzzles, generate(2));
    assert_eq!(puzzles.lines().count(), 70);
    assert_eq!(
        puzzles.lines().next(),
        Some("2..5......89.....5....14.8.5.3.4..1......3.6...2......3..7...24..1...3....52..9..")
    );
}

#[test]
fn convert_keeps_the_place_of_a_damaged_puzzle() {
    let input = [CLASSIC, &INKALA[1..], INKALA].join("\n");
    let csv = ninefold(&["convert", "--to", "csv"], input.as_str());
    assert_eq!(csv.code, 2);
    assert_eq!(
        csv.out,
        format!("puzzle,title\n{CLASSIC},\"\"\ninvalid,\n{INKALA},\"\"\n")
    );
    let json = ninefold(&["convert", "--to", "json"], input);
    assert_eq!(
        json.out.lines().nth(1),
        Some(r#"{"format":"ninefold","version":1,"invalid":true}"#)
    );
}

#[test]
fn a_collection_survives_every_format() {
    let input = format!("{CLASSIC} # =cmd\n{INKALA} # {CLASSIC} again\n");
    for format in ["json", "line", "grid", "sdk", "csv"] {
        let converted = ninefold(&["convert", "--to", format], input.as_str()).out;
        assert_eq!(
            ninefold(&["convert", "--to", "line"], converted).out,
            format!("{CLASSIC}\n{INKALA}\n"),
            "{format}"
        );
    }
    assert!(
        ninefold(&["convert", "--to", "csv"], input)
            .out
            .contains(",\"'=cmd\"\n")
    );
}

#[test]
fn convert_says_what_it_drops_and_never_spoils_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.json");
    let saved = include_str!("../fixtures/game-v1.json");
    let path = file.to_str().unwrap();
    std::fs::write(path, saved).unwrap();
    assert!(
        ninefold(&["convert", path, "--to", "csv"], "")
            .err
            .contains("leaves out the player's entries and notes")
    );
    assert_eq!(
        ninefold(&["convert", path, "--to", "line", "-o", path], "").code,
        2
    );
    assert_eq!(
        ninefold(&["convert", "--to", "line", "-o", path], &CLASSIC[1..]).code,
        2
    );
    assert_eq!(std::fs::read_to_string(path).unwrap(), saved);
    assert_eq!(
        ninefold(&["convert", INKALA, "--to", "line", "-o", path], "").code,
        0
    );
    assert_eq!(
        std::fs::read_to_string(path).unwrap(),
        format!("{INKALA}\n")
    );
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn input_that_cannot_be_read_is_named_with_its_cause() {
    for (input, cause) in [
        ("missing.txt", "cannot open missing.txt: "),
        ("src", "cannot open src: "),
        ("2026-12-25-0001.txt", "cannot open 2026"),
        (&CLASSIC[1..], "has 80 cells"),
    ] {
        let output = ninefold(&["solve", input], "");
        assert_eq!(output.code, 2);
        assert!(output.err.contains(cause), "{}", output.err);
    }
}

/// Windows refuses to open a folder as a file, and gives a cause of its own.
#[cfg(unix)]
#[test]
fn a_folder_is_refused_as_a_folder() {
    let output = run("solve src");
    assert_eq!((output.code, output.out.as_str()), (2, ""));
    assert_eq!(output.err, "ninefold: cannot open src: it is a folder\n");
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let mut command = Command::new(PROGRAM);
    let mut child = command
        .args(["generate", "--count", "100000000"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child
        .stdout
        .take()
        .unwrap()
        .read_exact(&mut [0; 82])
        .unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn completions_name_the_subcommands() {
    assert!(
        ninefold(&["completions", "bash"], "")
            .out
            .contains("convert")
    );
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_a_launch_points_to_the_command_line() {
    let output = ninefold(&[], "");
    assert_eq!((output.code, output.err.lines().count()), (2, 1));
    assert!(output.err.contains("`ninefold solve"), "{}", output.err);
}

#[test]
fn the_sample_files_all_solve() {
    for entry in std::fs::read_dir("examples/puzzles").unwrap() {
        let path = entry.unwrap().path();
        assert_eq!(
            ninefold(&["solve", path.to_str().unwrap()], "").code,
            0,
            "{path:?}"
        );
    }
}

const KILLER: &str = include_str!("../fixtures/golden/inputs/killer.json");

#[test]
fn one_file_may_mix_boards_and_threads_keep_their_order() {
    let link = ninefold(&["convert", "--to", "fpuzzles"], KILLER).out;
    let input = format!("{CLASSIC}\n{KILLER}...1.2....3.4...\n{INKALA}\n{link}").repeat(100);
    let killer = "4123324123141432";
    let small = ninefold(&["solve", "...1.2....3.4...", "--format", "line"], "").out;
    let expected = format!("{CLASSIC_SOLVED}\n{killer}\n{small}{INKALA_SOLVED}\n{killer}\n");
    for threads in ["1", "3"] {
        let output = ninefold(
            &["solve", "--format", "line", "--threads", threads],
            &*input,
        );
        assert_eq!((output.code, output.out), (0, expected.repeat(100)));
    }
}

#[test]
fn the_first_field_of_a_rating_is_the_puzzle_with_its_rules() {
    let rated = ninefold(&["rate"], KILLER).out;
    assert_eq!(ninefold(&["rate"], &*rated).out, rated);
    let (link, _) = rated.split_once('\t').unwrap();
    assert_eq!(
        json_of(&format!("solve {link}"))["rules"],
        json!(["killer"])
    );
}

#[test]
fn a_format_that_would_drop_a_rule_leaves_the_file_alone() {
    let folder = quick_folder();
    let path = folder.path().join("out.csv");
    std::fs::write(&path, "before").unwrap();
    let arguments = ["convert", "--to", "csv", "-o", path.to_str().unwrap()];
    let output = ninefold(&arguments, format!("{CLASSIC}\n{KILLER}"));
    assert!(
        output.code == 2 && output.err.contains("fpuzzles"),
        "{}",
        output.err
    );
    assert_eq!(std::fs::read_to_string(path).unwrap(), "before");
}

#[cfg(feature = "export")]
#[test]
fn the_trace_of_a_puzzle_with_rules_reads_back() {
    let folder = quick_folder();
    let path = folder.path().join("run.pdf");
    let trace = ninefold(&["trace", "--algorithm", "mrv"], KILLER).out;
    let output = ninefold(
        &["export", "-o", path.to_str().unwrap(), "--steps", "3"],
        trace,
    );
    assert_eq!((output.code, &*output.err), (0, ""));
}

#[test]
fn a_setter_s_words_cannot_work_the_terminal() {
    let words = "a\u{1b}[2J\u{9b}\u{202e}\u{7}\rb";
    let mut puzzle: Value = serde_json::from_str(KILLER).unwrap();
    for key in ["title", "author", "ruleset", words] {
        puzzle[key] = words.into();
    }
    let mut unreadable = puzzle.clone();
    unreadable["killercage"][0]["value"] = words.into();
    unreadable["killercage"].as_array_mut().unwrap().truncate(2);
    for command in [
        "solve",
        "check",
        "rate",
        "explain",
        "compare",
        "trace",
        "convert --to json",
    ] {
        for puzzle in [&puzzle, &unreadable] {
            let output = ninefold(&Vec::from_iter(command.split(' ')), puzzle.to_string());
            let shown = output.out + &output.err;
            assert!(output.code < 2, "{command}: {shown}");
            assert!(
                !shown.contains(['\u{1b}', '\u{9b}', '\u{202e}', '\u{7}', '\r']),
                "{command}"
            );
        }
    }
}
