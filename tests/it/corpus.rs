//! Checks against public data, in the folder that `NINEFOLD_CORPUS` names.

mod steps;
mod variants;

use std::collections::BTreeMap;
use std::path::PathBuf;

use ninefold::board::{Candidate, Grid};
use ninefold::generate::Generator;
use ninefold::logic::{Effort, Grade, Position, Technique};
use ninefold::solver::Backend;
use rayon::prelude::*;

use crate::logic::checked_path;
use crate::proofs::{checked_short, length};
use crate::support::*;

fn path(name: &str) -> String {
    let folder = PathBuf::from(
        std::env::var_os("NINEFOLD_CORPUS").expect("NINEFOLD_CORPUS names the corpus"),
    );
    folder.join(name).to_str().unwrap().into()
}

fn text(name: &str) -> String {
    std::fs::read_to_string(path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
}

fn table(name: &str) -> Vec<Vec<String>> {
    let rows: Vec<_> = text(name)
        .lines()
        .skip(1)
        .map(|line| line.split('\t').map(String::from).collect())
        .collect();
    assert!(!rows.is_empty());
    rows
}

fn puzzles(name: &str) -> Vec<Grid> {
    ninefold::format::parse(text(name))
        .unwrap()
        .iter()
        .map(|puzzle| puzzle.clues)
        .collect()
}

#[test]
#[ignore = "needs the corpus"]
fn every_set_solves_to_its_hash_on_every_backend() {
    for row in table("puzzles/expected.tsv") {
        let name = format!("puzzles/{}", row[0]);
        let answers = ninefold(&["solve", &path(&name), "--format", "line"], "").out;
        assert_eq!(sha256(&answers), row[5], "{name}");
        let grids = puzzles(&name);
        let one_by_one: Vec<_> = grids.par_iter().map(ninefold::solve).collect();
        Backend::available()
            .par_iter()
            .for_each(|backend| assert!(backend.solve_many(&grids) == one_by_one, "{backend:?}"));
    }
}

#[test]
#[ignore = "needs the corpus"]
fn placements_are_as_listed() {
    for row in table("puzzles/placements.tsv") {
        assert_eq!(
            crate::search::placements(&grid(&row[1])).map(|count| count.to_string()),
            row[3..7],
            "{}",
            row[0]
        );
    }
}

#[test]
#[ignore = "needs the corpus"]
fn every_format_sample_is_read_or_refused_as_listed() {
    assert_read_as_listed("formats");
    assert_read_as_listed("forms");
}

#[test]
#[ignore = "needs the corpus"]
fn every_format_of_save_is_read_as_listed() {
    assert_read_as_listed("saves");
}

#[test]
#[ignore = "needs the corpus"]
fn no_variant_s_format_is_read_as_classic() {
    for set in [
        "killer",
        "16x16-variants",
        "mixed",
        "mixed-hard",
        "jigsaw",
        "jigsaw-layouts",
        "x",
    ] {
        for line in text(&format!("variants/sets/{set}.jsonl")).lines() {
            let object: serde_json::Map<_, _> = serde_json::from_str(line).unwrap();
            let has_rule = object.len() > 3 || line.contains("\"region\"");
            assert!(
                !has_rule || ninefold::format::parse(line).is_err(),
                "{line}"
            );
        }
    }
}

/// The samples that are listed as refused because they are not classic, and what they are read as.
const NOT_CLASSIC: [(&str, &str); 3] = [
    ("refuse/16x16.txt", "16x16"),
    ("refuse/4x4.csv", "4x4"),
    ("jigsaw-clues-then-regions.txt", "Jigsaw"),
];

fn are_all(lines: &str, kind: &str) -> bool {
    let puzzles = ninefold::format::parse_any(lines).unwrap_or_default();
    let mut variants = puzzles
        .iter()
        .map(|it| it.clues.board().variant().to_string());
    !puzzles.is_empty() && variants.all(|variant| variant.contains(kind))
}

fn assert_read_as_listed(folder: &str) {
    let wrong: Vec<_> = table(&format!("{folder}/expected.tsv"))
        .into_iter()
        .filter_map(|row| {
            let output = ninefold(
                &[
                    "convert",
                    &path(&format!("{folder}/{}", row[0])),
                    "--to",
                    "line",
                ],
                "",
            );
            let read = output.code == 0
                && output.out.lines().count().to_string() == row[2]
                && output.out.starts_with(&row[3]);
            let refused = output.code == 2
                && output.err.contains(&row[0])
                && output.out.lines().all(|line| line == "invalid");
            let holds = match NOT_CLASSIC.iter().find(|(name, _)| *name == row[0]) {
                Some((_, kind)) => output.code == 0 && are_all(&output.out, kind),
                None => (read && row[1] != "refuse") || (refused && row[1] != "read"),
            };
            (!holds).then(|| {
                format!(
                    "{}: {} lines. {}",
                    row[0],
                    output.out.lines().count(),
                    output.err
                )
            })
        })
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
#[ignore = "needs the corpus"]
fn the_regression_library_s_patterns_are_found() {
    use Technique::*;
    #[rustfmt::skip]
    let codes = BTreeMap::from([
        ("0000", FullHouse), ("0002", HiddenSingle), ("0003", NakedSingle), ("0100", Pointing), ("0101", Claiming),
        ("0110", NakedPair), ("0111", NakedTriple), ("0200", NakedPair), ("0201", NakedTriple), ("0202", NakedQuad),
        ("0210", HiddenPair), ("0211", HiddenTriple), ("0212", HiddenQuad),
        ("0300", XWing), ("0301", Swordfish), ("0302", Jellyfish),
        ("0310", FinnedXWing), ("0311", FinnedSwordfish), ("0312", FinnedJellyfish),
        ("0320", SashimiXWing), ("0321", SashimiSwordfish), ("0322", SashimiJellyfish),
        ("0400", Skyscraper), ("0401", TwoStringKite), ("0402", EmptyRectangle), ("0403", TurbotFish),
        ("0600", UniqueRectangle1), ("0601", UniqueRectangle2), ("0602", UniqueRectangle3), ("0603", UniqueRectangle4),
        ("0610", BugPlusOne), ("0701", XChain), ("0702", XyChain), ("0708", AlternatingChain),
        ("0800", XyWing), ("0801", XyzWing), ("0803", WWing), ("0901", AlsXz),
        ("0500", SimpleColouring), ("0501", SimpleColouring), ("0502", MultiColouring), ("0503", MultiColouring),
        ("0604", UniqueRectangle5), ("0605", UniqueRectangle6), ("0606", HiddenRectangle),
        ("0607", AvoidableRectangle), ("0608", AvoidableRectangle), ("0703", RemotePair),
        ("0706", ContinuousLoop), ("0709", ContinuousLoop), ("0710", GroupedChain), ("0711", GroupedChain),
        ("0902", AlsXyWing), ("0904", DeathBlossom), ("1101", SueDeCoq),
    ]);
    let items = |field: &str| {
        let item = |item: &str| item.bytes().map(|byte| byte - b'0').collect::<Vec<_>>();
        let mut items: Vec<Candidate> = field
            .split_whitespace()
            .map(item)
            .map(|n| at(n[1].into(), n[2].into(), n[0]))
            .collect();
        items.sort();
        items
    };
    let (mut checked, mut in_parts, mut failures) = (0, BTreeMap::new(), Vec::new());
    let library = text("techniques/reglib-1.3.txt");
    for line in library.lines().filter(|line| line.starts_with(':')) {
        let fields: Vec<_> = line.split(':').collect();
        let (code, variant) = fields[1].split_once('-').unwrap_or((fields[1], ""));
        // Variant 2 of the ladder's rectangles is an extension, in which a corner has already lost one of its digits.
        let Some(&technique) = codes
            .get(code)
            .filter(|_| !(("0600"..="0603").contains(&code) && variant == "2"))
        else {
            continue;
        };
        // A digit after a plus was found, and is no clue.
        let mut parts = fields[3].split('+');
        let start = parts.next().unwrap().to_string();
        let clues = grid(&parts.fold(start, |clues, part| clues + "." + &part[1..]));
        let mut position = Position::new(grid(&fields[3].replace('+', "")))
            .with_clues(clues)
            .assuming_unique();
        items(fields[4])
            .into_iter()
            .for_each(|at| position.eliminate(at));
        let found = position.instances(technique);
        let wanted = (items(fields[5]), items(fields[6]).pop());
        let matched = found
            .iter()
            .any(|step| (&step.eliminations, step.placement) == (&wanted.0, wanted.1));
        // Where a pattern can be drawn in many ways, ours may divide the same eliminations otherwise.
        let has_many_forms = matches!(
            technique,
            MultiColouring | ContinuousLoop | GroupedChain | DeathBlossom
        );
        let is_made = |target| found.iter().any(|step| step.eliminations.contains(target));
        let covered = has_many_forms && !matched && wanted.0.iter().all(is_made);
        if covered {
            *in_parts.entry(technique.id()).or_insert(0) += 1;
        }
        let holds = if variant == "x" {
            found.is_empty()
        } else {
            matched || covered
        };
        if !holds {
            failures.push((fields[1], fields[5]));
        }
        if let Some(solution) = ninefold::solve(&clues).solution() {
            found
                .iter()
                .for_each(|step| crate::logic::assert_sound(step, solution));
        }
        checked += 1;
    }
    println!("{checked} cases, of which these hold by other instances: {in_parts:?}");
    // This one is a net. No chain of candidates, groups and almost locked sets rules out its 2.
    assert_eq!(failures, [("0709-2", "291 314 649")]);
    assert!(checked > 900);
}

/// The grade of each puzzle, with every step on the way checked against the solution.
fn grades(puzzles: &[Grid]) -> Vec<Grade> {
    puzzles
        .par_iter()
        .map(|clues| Grade::of(&checked_path(clues)))
        .collect()
}

fn share_without_trial(grades: &[Grade]) -> f64 {
    grades
        .iter()
        .filter(|grade| grade.hardest != Some(Technique::Trial))
        .count() as f64
        / grades.len() as f64
}

/// Spearman's, with ties given their mean rank.
fn rank_correlation(a: &[f64], b: &[f64]) -> f64 {
    let centred_ranks = |values: &[f64]| -> Vec<f64> {
        values
            .iter()
            .map(|x| values.iter().map(|y| f64::from(x.total_cmp(y) as i8)).sum())
            .collect()
    };
    let (a, b) = (centred_ranks(a), centred_ranks(b));
    let dot = |p: &[f64], q: &[f64]| p.iter().zip(q).map(|(p, q)| p * q).sum::<f64>();
    dot(&a, &b) / (dot(&a, &a) * dot(&b, &b)).sqrt()
}

#[test]
#[ignore = "needs the corpus"]
fn ratings_follow_the_bank_s_and_every_step_is_sound() {
    let bank = text("techniques/rated-bank.txt");
    let theirs: Vec<f64> = bank
        .lines()
        .map(|line| line.split_whitespace().nth(2).unwrap().parse().unwrap())
        .collect();
    let graded = grades(&puzzles("techniques/rated-bank.txt"));
    let ours: Vec<f64> = graded
        .iter()
        .map(|grade| grade.rating().unwrap().value())
        .collect();
    let (correlation, share) = (
        rank_correlation(&ours, &theirs),
        share_without_trial(&graded),
    );
    let close = ours
        .iter()
        .zip(&theirs)
        .filter(|(a, b)| (*a - *b).abs() < 0.55)
        .count();
    println!(
        "rank correlation {correlation:.3}; {close} of {} within 0.5; {share:.4} without a trial",
        ours.len()
    );
    assert!(correlation >= 0.95 && share >= 0.99);
    for (name, ceiling) in [("easy", 1.5), ("medium", 2.3)] {
        assert!(
            grades(&puzzles(&format!("techniques/bank-{name}.txt")))
                .iter()
                .all(|grade| grade.rating().unwrap().value() <= ceiling)
        );
    }
}

#[test]
#[ignore = "takes a while"]
fn twenty_thousand_new_puzzles_are_solved_soundly() {
    let puzzles: Vec<_> = (0..20_000)
        .into_par_iter()
        .map(|number| Generator::new(2026).puzzle(number))
        .collect();
    let share = share_without_trial(&grades(&puzzles));
    println!("{share:.5} without a trial");
    assert!(share >= 0.999);
}

#[test]
#[ignore = "needs the corpus"]
fn every_proof_of_the_hardest_puzzles_holds() {
    const SAMPLE: usize = 200;
    for (name, most_lines) in [("hardest-11plus", 300), ("hardest-1106", 500)] {
        let all = puzzles(&format!("puzzles/{name}.txt"));
        let (proofs, mut lengths): (Vec<usize>, Vec<usize>) = (0..SAMPLE)
            .into_par_iter()
            .map(|index| {
                let clues = &all[index * all.len() / SAMPLE];
                let easiest = checked_path(clues);
                assert!(
                    easiest
                        .iter()
                        .all(|step| step.technique != Technique::Trial)
                );
                let short = checked_short(clues, Effort::Full);
                let proofs = easiest.iter().chain(&short).filter_map(|step| step.proof());
                (proofs.count(), length(&short))
            })
            .unzip();
        lengths.sort_unstable();
        println!(
            "{name}: {} proofs hold; short solutions have a median of {} lines, and at worst {}",
            proofs.iter().sum::<usize>(),
            lengths[SAMPLE / 2],
            lengths[SAMPLE - 1]
        );
        assert!(lengths[SAMPLE / 2] <= most_lines);
    }
}

#[test]
#[ignore = "needs the corpus"]
fn ratings_beyond_the_ladder_follow_skfr_s() {
    let beyond = text("techniques/beyond.txt");
    let (puzzles, theirs): (Vec<Grid>, Vec<f64>) = beyond
        .lines()
        .map(|line| line.split_once(' ').unwrap())
        .map(|(clues, rating)| (grid(clues), rating.parse::<f64>().unwrap()))
        .unzip();
    let graded = grades(&puzzles);
    let ours: Vec<f64> = graded
        .iter()
        .map(|grade| grade.rating().unwrap().value())
        .collect();
    let correlation = rank_correlation(&ours, &theirs);
    println!("rank correlation {correlation:.3} on {}", ours.len());
    assert!(correlation >= 0.8);
}
