//! Public variant puzzles: their answers, their links under damage, and the links written for them.

use std::io::Write;
use std::process::{Command, Stdio};

use ninefold::format::{self, ErrorKind, Format};
use ninefold::game::Game;
use ninefold::solver::{Budget, solutions_within, solve_within};
use ninefold::{Board, Verdict};
use rayon::prelude::*;

use super::{path, table, text};

struct Row {
    id: String,
    is_in_range: bool,
    is_fpuzzles: bool,
    /// How many solutions the encoded rules have, up to 2, if that is known.
    count: Option<usize>,
    solution: String,
    setter_s_solution: String,
    link: String,
}

fn rows() -> Vec<Row> {
    let row = |fields: Vec<String>| Row {
        id: fields[0].clone(),
        is_in_range: fields[6].parse().is_ok_and(|side| (4..=16).contains(&side)),
        is_fpuzzles: fields[7] == "fpuzzles",
        count: fields[10].parse().ok(),
        solution: fields[11].clone(),
        setter_s_solution: fields[12].clone(),
        link: fields[13].clone(),
    };
    table("variants/puzzles.tsv").into_iter().map(row).collect()
}

fn game(text: &str) -> Result<Game, format::Error> {
    let [puzzle] = format::parse_any(text)?.try_into().expect("one puzzle");
    Ok(puzzle.into_game())
}

/// Whether the verdict is right. `None` if the solver gave up.
fn is_right(row: &Row, clues: &Board, count: usize) -> Option<bool> {
    let is_unique = count == 1 && ["", &row.solution].contains(&&*row.setter_s_solution);
    Some(match solve_within(clues, &mut Budget::full()) {
        Verdict::GaveUp => return None,
        Verdict::Unique(solution) => is_unique && solution.to_string() == row.solution,
        Verdict::Multiple => count == 2 && row.setter_s_solution.is_empty(),
        Verdict::Unsolvable | Verdict::Clash => count == 0 && row.setter_s_solution.is_empty(),
        Verdict::Unknown => {
            !is_unique && solutions_within(clues, 2, &mut Budget::full()).ok()?.len() == count
        }
    })
}

#[test]
#[ignore = "needs the corpus"]
fn every_link_gets_its_answer_or_is_refused_for_its_size() {
    let judge = |row: &Row| match (game(&row.link), row.count) {
        (Err(error), _) => Some(!row.is_in_range && error.kind() == ErrorKind::OtherSize),
        (Ok(game), Some(count)) => is_right(row, &game.sheet().clues(), count),
        (Ok(_), None) => Some(row.is_in_range),
    };
    let rows = rows();
    let marks: Vec<Option<bool>> = rows.par_iter().map(judge).collect();
    let with = |mark| {
        Vec::from_iter(
            (rows.iter().zip(&marks))
                .filter(|it| *it.1 == mark)
                .map(|it| &it.0.id),
        )
    };
    let (wrong, gave_up) = (with(Some(false)), with(None));
    println!("of {} rows, the solver gave up on {gave_up:?}", rows.len());
    assert!(
        wrong.is_empty() && gave_up.len() * 100 <= rows.len(),
        "{wrong:?}"
    );
}

#[test]
#[ignore = "needs the corpus"]
fn every_benchmark_set_is_read_whole() {
    for entry in std::fs::read_dir(path("variants/sets")).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        let Some(set) = name.strip_suffix(".jsonl") else {
            continue;
        };
        let puzzles = format::parse_any(text(&format!("variants/sets/{name}"))).unwrap();
        let answers = text(&format!("variants/sets/{set}.answers"));
        assert_eq!(puzzles.len(), answers.lines().count(), "{set}");
        for (puzzle, answer) in puzzles.iter().zip(answers.lines()) {
            let variant = puzzle.clues.board().variant().clone();
            let solution = Board::parse(&variant, &answer[2..]);
            assert!(
                answer.starts_with('0') || solution.unwrap().is_solved(),
                "{set}: {answer}"
            );
            assert!(variant.presentation().is_empty(), "{set}: {answer}");
        }
    }
}

#[test]
#[ignore = "needs the corpus"]
fn every_link_is_mended_after_chat_and_mail() {
    let wrapped = |text: &str, width: usize, line_end: &str| {
        Vec::from_iter(text.as_bytes().chunks(width).map(String::from_utf8_lossy)).join(line_end)
    };
    let failures = |row: &Row| {
        let whole = game(&row.link).ok();
        let plain = row.link.replace("%2B", "+").replace("%2F", "/");
        let spaced = plain.replace('+', " ");
        let damaged = [
            plain.replace('+', "%2B"),
            plain.replace("//", "/"),
            format!("Try ({plain})."),
            wrapped(&plain, 76, "\r\n"),
            wrapped(&plain, 60, " "),
            wrapped(&row.link, 72, "\n> "),
            spaced.replace(' ', "\n"),
            spaced,
        ];
        let failed = (0..damaged.len()).filter(|&kind| game(&damaged[kind]).ok() != whole);
        Vec::from_iter(failed.map(|kind| {
            format!(
                "{} with damage {kind}: {:?}",
                row.id,
                game(&damaged[kind]).err()
            )
        }))
    };
    let rows = rows();
    let packed = rows.par_iter().filter(|row| row.link.contains("N4"));
    let failures: Vec<String> = packed.flat_map(failures).collect();
    assert!(failures.is_empty(), "{failures:?}");
}

/// Takes lines of an id, a link, the link that was written for it, and any solution. Prints those in which
/// the corpus's own checker finds a difference.
const JUDGE: &str = r#"
import sys, check
def meaning(puzzle):
    unordered = ("distinct", "sum", "contains")
    rules = {(kind, tuple(sorted(cells) if kind in unordered else cells),
              str(sorted(argument) if kind == "among" else argument))
             for _, kind, cells, argument in check.constraints(puzzle)}
    return rules, check.embedded_solution(puzzle) or None, "fog" in check.rules(puzzle)
for line in sys.stdin:
    name, old, new, solution = line.rstrip("\n").split("\t")
    new = check.decode(new)
    if old:
        (rules, setters, fog), written = meaning(check.decode(old)), meaning(new)
        if (rules, setters or written[1], fog) != written:
            print(name, "differs")
    if solution and check.violations(new, solution):
        print(name, "breaks its rules")
"#;

#[test]
#[ignore = "needs the corpus, and Python with lzstring"]
fn every_puzzle_survives_link_save_link() {
    let line = |row: &Row| {
        let first = game(&row.link).unwrap();
        let saved =
            game(&Format::Json.write(&game(&Format::Fpuzzles.write(&first)).unwrap())).unwrap();
        let link = Format::Fpuzzles.write(&saved);
        let last = game(&link).unwrap();
        assert_eq!(
            (last.title(), last.sheet().clues()),
            (first.title(), first.sheet().clues()),
            "{}",
            row.id
        );
        let old = if row.is_fpuzzles { &*row.link } else { "" };
        format!("{}\t{old}\t{}\t{}\n", row.id, link.trim(), row.solution)
    };
    let rows = rows();
    let lines: String = rows
        .par_iter()
        .filter(|row| row.is_in_range)
        .map(line)
        .collect();
    let mut python = Command::new(std::env::var("PYTHON").unwrap_or("python3".into()))
        .args(["-B", "-c", JUDGE])
        .current_dir(path("variants"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    python
        .stdin
        .take()
        .unwrap()
        .write_all(lines.as_bytes())
        .unwrap();
    let output = python.wait_with_output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stdout), "");
    assert!(output.status.success());
}
