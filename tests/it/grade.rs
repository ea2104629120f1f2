//! `grade`, on the traces of solvers that are written as students write them.

use std::fmt::Write;
use std::fs;

use ninefold::search::{Algorithm, Fault, Search, Trace};
use serde_json::{Value, json};

use crate::support::*;

/// AI Escargot, by Arto Inkala. MRV must guess on it, and is wrong at first.
const PUZZLE: &str =
    "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";

/// Which of the cells with the fewest candidates a solver takes.
#[derive(Clone, Copy, Default, PartialEq)]
enum Choice {
    #[default]
    FirstEmpty,
    FirstOfFewest,
    LastOfFewest,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Restores {
    #[default]
    BeforeErasing,
    AfterErasing,
    /// It forgets the last that it removed.
    AllButOne,
}

/// A solver with forward checking, which shares no code with ours.
#[derive(Default)]
struct Student {
    choice: Choice,
    /// Whether it tries the least constraining digit first, and of those the highest.
    ranks_digits: bool,
    restores: Restores,
    board: Vec<u8>,
    domains: Vec<Vec<u8>>,
    text: String,
}

fn peers(at: usize) -> impl Iterator<Item = usize> {
    let houses = |at: usize| [at / 9, at % 9, at / 27 * 3 + at % 9 / 3];
    let meets = move |other| houses(at).iter().zip(houses(other)).any(|(&a, b)| a == b);
    (0..81).filter(move |&other| other != at && meets(other))
}

impl Student {
    fn trace(mut self) -> String {
        self.board = grid(PUZZLE).to_rows().concat();
        let fits = |at, digit| peers(at).all(|peer| self.board[peer] != digit);
        let domain = |at| (1..=9).filter(|&digit| fits(at, digit)).collect();
        self.domains = (0..81).map(domain).collect();
        self.text = format!("ninefold-trace {PUZZLE}\n");
        self.solve();
        self.text
    }

    fn print(&mut self, at: usize, sign: &str, digit: u8) {
        writeln!(self.text, "{} {} {sign}{digit}", at / 9 + 1, at % 9 + 1).unwrap();
    }

    fn put(&mut self, at: usize, digit: u8) {
        self.board[at] = digit;
        self.print(at, "", digit);
    }

    fn rivals(&self, at: usize, digit: u8) -> Vec<usize> {
        let has_it = |&peer: &usize| self.board[peer] == 0 && self.domains[peer].contains(&digit);
        peers(at).filter(has_it).collect()
    }

    fn solve(&mut self) -> bool {
        let mut empty = (0..81).filter(|&at| self.board[at] == 0);
        let count = |&at: &usize| self.domains[at].len();
        let Some(at) = (match self.choice {
            Choice::FirstEmpty => empty.next(),
            Choice::FirstOfFewest => empty.min_by_key(count),
            Choice::LastOfFewest => empty.rev().min_by_key(count),
        }) else {
            return true;
        };
        let mut digits = self.domains[at].clone();
        digits.sort();
        if self.ranks_digits {
            digits.sort_by_key(|&digit| (self.rivals(at, digit).len(), 9 - digit));
        }
        digits.into_iter().any(|digit| self.attempt(at, digit))
    }

    fn attempt(&mut self, at: usize, digit: u8) -> bool {
        self.put(at, digit);
        let mut struck = self.rivals(at, digit);
        for &peer in &struck {
            self.domains[peer].retain(|&other| other != digit);
            self.print(peer, "-", digit);
        }
        if struck.iter().all(|&peer| !self.domains[peer].is_empty()) && self.solve() {
            return true;
        }
        match self.restores {
            Restores::BeforeErasing => {}
            Restores::AfterErasing => self.put(at, 0),
            Restores::AllButOne => drop(struck.pop()),
        }
        for peer in struck {
            self.domains[peer].push(digit);
            self.print(peer, "+", digit);
        }
        if self.restores != Restores::AfterErasing {
            self.put(at, 0);
        }
        false
    }
}

fn mrv(choice: Choice) -> Student {
    Student {
        choice,
        ..Student::default()
    }
}

fn read(text: &str) -> Trace {
    Trace::read(text.as_bytes()).unwrap()
}

fn names(trace: &Trace) -> Vec<&str> {
    trace.matches().iter().map(|it| it.name()).collect()
}

/// The exit code and the report.
fn graded(options: &[&str], text: impl Into<Vec<u8>>) -> (i32, Value) {
    let output = ninefold(&[&["grade", "--format", "json"], options].concat(), text);
    (output.code, serde_json::from_str(&output.out).unwrap())
}

#[test]
fn mrv_matches_however_it_breaks_ties() {
    let [first, last] = [Choice::FirstOfFewest, Choice::LastOfFewest].map(|it| mrv(it).trace());
    assert_ne!(first, last);
    for trace in [read(&first), read(&last)] {
        assert!(trace.steps() > trace.placements(), "it never guesses wrong");
        assert_eq!(names(&trace)[..2], ["mrv", "mrv+forward"]);
        assert!(!names(&trace).contains(&"backtrack"));
        assert_eq!((trace.departure(), trace.first_fault()), (None, None));
    }
}

#[test]
fn lcv_matches_however_it_breaks_ties() {
    let student = Student {
        ranks_digits: true,
        ..mrv(Choice::LastOfFewest)
    };
    assert!(names(&read(&student.trace())).contains(&"mrv+lcv+forward"));
}

#[test]
fn a_cell_with_more_than_the_fewest_candidates_is_no_tie() {
    let trace = read(&Student::default().trace());
    assert_eq!(names(&trace), ["forward"]);
    let departure = trace.departure_from(Algorithm::named("mrv").unwrap());
    assert_eq!(departure.unwrap().step, 1);
}

#[test]
fn every_search_of_ours_matches_its_own_trace() {
    let jigsaw = ninefold(
        &[
            "generate",
            "--size",
            "6",
            "--rules",
            "jigsaw,thermo",
            "--seed",
            "1",
        ],
        "",
    );
    for puzzle in [CLASSIC, jigsaw.out.trim()] {
        let joined = ["mrv+lcv+ac3+backjump", "lcv+backjump"].map(|it| it.parse().unwrap());
        for name in Algorithm::ALL.iter().chain(&joined).map(|it| it.name()) {
            let arguments = ["trace", puzzle, "--algorithm", name, "--max-steps", "3000"];
            let (_, report) = graded(&["--against", name], ninefold(&arguments, "").out);
            let matches = report["matches"].as_array().unwrap();
            assert!(matches.contains(&json!(name)), "{name}: {report}");
            assert!(report["fault"].is_null() && report["departure"].is_null());
        }
    }
}

#[test]
fn a_candidate_may_be_restored_before_or_after_the_take_back() {
    let [before, after] = [Restores::BeforeErasing, Restores::AfterErasing].map(|restores| {
        let student = Student {
            restores,
            ..mrv(Choice::FirstOfFewest)
        };
        let trace = read(&student.trace());
        assert_eq!((trace.is_solved(), trace.first_fault()), (true, None));
        crate::why::snapshots(Search::replay(trace.into()), 60)
    });
    let ours = Search::new(Algorithm::named("mrv+forward").unwrap(), grid(PUZZLE));
    let ours = crate::why::snapshots(ours, 60);
    for ((before, after), ours) in before.iter().zip(&after).zip(&ours) {
        assert_eq!(before, after);
        assert_eq!(
            (&before.struck, &before.restored),
            (&ours.struck, &ours.restored)
        );
    }
    assert!(ours.iter().any(|it| !it.restored.is_empty()));
}

#[test]
fn a_candidate_that_is_not_restored_is_caught_at_its_take_back() {
    let student = Student {
        restores: Restores::AllButOne,
        ..Student::default()
    };
    let text = student.trace();
    let trace = read(&text);
    let (step, fault) = trace.first_fault().unwrap();
    let Fault::NotRestored { placement, .. } = fault else {
        panic!("{fault:?}");
    };
    let mut search = Search::replay(trace.into());
    search.advance(step);
    let snapshot = search.snapshot();
    assert_eq!(snapshot.fault, Some(fault));
    assert_eq!(
        snapshot.step,
        Some(ninefold::search::Step::TookBack(placement))
    );
    let (code, report) = graded(&[], text);
    assert_eq!(
        (code, &report["fault"]["kind"]),
        (1, &json!("not-restored"))
    );
    assert_eq!(report["fault"]["step"], step);
}

#[test]
fn clashes_are_no_fault_in_a_local_search_and_a_changed_clue_is() {
    let fill = |(at, digit): (usize, char)| format!("{} {} {digit}\n", at / 9 + 1, at % 9 + 1);
    let solution: String = CLASSIC_SOLVED.chars().enumerate().map(fill).collect();
    let report = |flag, steps| {
        graded(
            &[],
            format!("ninefold-trace {CLASSIC} {flag}\n{steps}{solution}"),
        )
    };
    let wandering = "1 3 4\n1 3 5\n1 4 5\n";
    let (code, local) = report("local-search", wandering);
    assert_eq!((code, &local["fault"]), (0, &Value::Null));
    assert_eq!(report("", wandering).1["fault"]["step"], 2);
    assert_eq!(
        report("local-search", "1 1 2\n").1["fault"]["kind"],
        "clue-changed"
    );
}

#[test]
fn a_crash_is_graded_up_to_the_last_whole_line() {
    let start = format!("ninefold-trace {CLASSIC}\n1 3 1\n1 4 2\n");
    for (end, kind) in [
        ("1 6", json!("cut-short")),
        ("1 6 -", json!("cut-short")),
        ("Traceback (most recent call last):\n", json!("unreadable")),
        ("", Value::Null),
    ] {
        let (code, report) = graded(&[], format!("{start}{end}"));
        assert_eq!((code, &report["fault"]["kind"]), (1, &kind));
        assert_eq!(
            (&report["steps"], &report["solved"]),
            (&json!(2), &json!(false))
        );
        assert_eq!(report["matches"][0], "backtrack");
    }
}

#[test]
fn a_file_as_windows_saves_it_gets_the_same_grade() {
    let text = mrv(Choice::LastOfFewest).trace();
    let clean = graded(&[], text.clone());
    assert_eq!(clean.0, 0);
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf16 = Vec::from_iter(marked.encode_utf16().flat_map(u16::to_le_bytes));
    assert_eq!(graded(&[], marked), clean);
    assert_eq!(graded(&[], utf16), clean);
}

#[test]
fn against_gives_the_first_departure() {
    let text = format!("ninefold-trace {CLASSIC}\n1 3 1\n1 4 6\n");
    let (_, report) = graded(&["--against", "backtrack"], text);
    let instead = "Backtracking writes the 2 in row 1, column 4 instead.";
    assert_eq!(report["departure"], json!({"step": 2, "text": instead}));
}

#[test]
fn every_file_has_a_row_and_no_name_is_a_formula() {
    let folder = quick_folder();
    let solved = ninefold(&["trace", CLASSIC, "--algorithm", "dlx"], "").out;
    fs::write(folder.path().join("=1,é.trace"), solved).unwrap();
    fs::write(folder.path().join("empty.trace"), "").unwrap();
    let output = std::process::Command::new(PROGRAM)
        .current_dir(folder.path())
        .args([
            "grade",
            "--format",
            "csv",
            "=1,é.trace",
            "empty.trace",
            "missing.trace",
        ])
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(1));
    let table = String::from_utf8(output.stdout).unwrap();
    let starts = [
        "\u{feff}file,solved,steps,placements,fault,matches,fault_step,fault_text",
        "\"'=1,é.trace\",true,51,51,,",
        "empty.trace,false,0,0,unreadable,,0,",
        "missing.trace,false,0,0,unreadable,,0,",
    ];
    assert_eq!(table.lines().count(), starts.len());
    for (row, start) in table.lines().zip(starts) {
        assert!(row.starts_with(start), "{row}");
    }
}

#[test]
fn a_solver_that_restarts_may_give_up_a_right_digit_but_not_clash() {
    let fault = |steps| read(&format!("ninefold-trace {CLASSIC} restarts\n{steps}")).first_fault();
    assert_eq!(fault("1 3 4\n1 3 0\n"), None);
    assert!(matches!(fault("1 3 5\n"), Some((1, Fault::Clash { .. }))));
    let cdcl = ninefold(&["trace", PUZZLE, "--algorithm", "cdcl"], "").out;
    let (code, report) = graded(&[], cdcl);
    assert_eq!((code, &report["matches"]), (0, &json!(["cdcl"])));
}

#[test]
fn a_local_search_counts_its_pairs_of_clashing_digits() {
    let trace = read(&format!(
        "ninefold-trace {CLASSIC} local-search\n1 3 5\n1 4 5\n1 3 4\n1 4 0\n"
    ));
    let run = crate::why::snapshots(Search::replay(trace.into()), 5);
    let conflicts = Vec::from_iter(run.iter().flat_map(|it| it.conflicts));
    assert_eq!(conflicts, [0, 1, 4, 2, 0]);
}
