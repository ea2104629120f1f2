//! Every algorithm, at every size and under every rule.

use std::fmt::Write;

use ninefold::board::{Candidate, Cell, Regions, Size};
use ninefold::rules::{AntiKnight, Rule};
use ninefold::search::{
    Algorithm, Orientation, Outcome, Search, Snapshot, Status, Step, Timeline, Trace,
};
use ninefold::solver::{Budget, solutions_within};
use ninefold::{Board, Variant};
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use crate::rules::random::rule_met_by;
use crate::support::*;
use crate::why::{
    check_reasons, check_stacks, check_struck_and_restored, complete_algorithms, is_solvable,
    snapshots,
};

/// So few that plain backtracking soon ends.
const MOST_OPEN_CELLS: usize = 24;

fn rule(key: &str, fields: &Value) -> Option<Rule> {
    Rule::from_fields(key, fields)?.ok()
}

/// A 4x4 with no clue and one solution.
pub fn killer() -> Board {
    let cages = [
        (6, json!(["R1C1", "R1C2"])),
        (7, json!(["R1C3", "R2C3"])),
        (6, json!(["R1C4", "R2C4", "R3C4"])),
        (3, json!(["R2C1", "R3C1"])),
        (8, json!(["R2C2", "R3C2", "R3C3"])),
        (4, json!(["R4C1", "R4C2"])),
    ];
    let cage = |(value, cells)| rule("killercage", &json!({"value": value, "cells": cells}));
    let cages = cages.into_iter().filter_map(cage).collect();
    Board::empty(&Variant::new(Regions::boxes(Size::SMALLEST), cages).unwrap())
}

fn random_solution(variant: &Variant, random: &mut ChaCha8Rng) -> Option<Board> {
    let mut digits: Vec<_> = variant.digits().iter().collect();
    digits.shuffle(random);
    let is_given = |cell: Cell| cell.row() == 0 && (variant.is_plain() || cell.column() == 0);
    let start = Board::from_fn(variant, |cell| {
        is_given(cell).then(|| digits[cell.column()])
    });
    solutions_within(&start, 1, &mut Budget::full())
        .unwrap()
        .pop()
}

/// Part of a solution, which is open where its rules are. One in three has a wrong clue.
fn puzzle_of(solution: &Board, random: &mut ChaCha8Rng) -> Board {
    let variant = solution.variant();
    let mut cells: Vec<Cell> = variant.cells().iter().collect();
    cells.shuffle(random);
    cells.sort_by_key(|&cell| variant.rules_on(cell).is_empty());
    cells.truncate(MOST_OPEN_CELLS);
    let mut clues = Board::from_fn(variant, |it| {
        solution.get(it).filter(|_| !cells.contains(&it))
    });
    if random.random_ratio(1, 3) {
        let candidates = clues.candidates();
        let wrong = |&cell: &Cell| {
            let digit = candidates[cell].without(solution.get(cell)?).first()?;
            Some(Candidate::new(cell, digit)).filter(|&it| clues.conflict(it).is_none())
        };
        if let Some(Candidate { cell, digit }) = cells.iter().find_map(wrong) {
            clues.set(cell, Some(digit));
        }
    }
    clues
}

/// A puzzle with up to four marks of these kinds, unless none is found that its solution meets.
fn marked_puzzle(keys: &[&str], size: Size, random: &mut ChaCha8Rng) -> Option<Board> {
    let solution = random_solution(Variant::plain(size), random)?;
    let met = |_| rule_met_by(&solution, keys.choose(random)?, random);
    let rules: Vec<Rule> = (0..4).filter_map(met).collect();
    rules.first()?;
    let variant = Variant::new(Regions::boxes(size), rules).unwrap();
    Some(puzzle_of(&solution.under(&variant), random))
}

/// Small seeded puzzles with marks of any kinds. Some have several solutions, and some none.
pub fn marked_puzzles(count: usize) -> Vec<Board> {
    let random = &mut random(6);
    let sides = [4, 6].into_iter().cycle();
    let puzzles = sides.filter_map(|side| marked_puzzle(&marks(), size(side), random));
    puzzles.take(count).collect()
}

fn marks() -> Vec<&'static str> {
    Rule::STENCILS.iter().map(|it| it.key).collect()
}

/// The trace of a run replays to the same boards, with no fault.
fn check_trace(run: &[Snapshot]) {
    let mut text = "ninefold-trace the-puzzle\n".to_owned();
    for snapshot in run {
        let (cell, digit) = match snapshot.step {
            Some(Step::Placed(it)) => (it.cell, it.digit.get()),
            Some(Step::TookBack(it)) => (it.cell, 0),
            _ => continue,
        };
        writeln!(text, "{} {} {digit}", cell.row() + 1, cell.column() + 1).unwrap();
    }
    let trace = Trace::read_with(text.as_bytes(), |_| Ok(run[0].grid.clone())).unwrap();
    let replay = snapshots(Search::replay(trace.into()), usize::MAX);
    assert_eq!(replay.iter().find_map(|snapshot| snapshot.fault), None);
    let (theirs, ours) = (replay.last().unwrap(), run.last().unwrap());
    assert_eq!(theirs.grid, ours.grid);
    assert_eq!(theirs.outcome.is_some(), ours.grid.is_solved());
    check_reasons(&replay);
}

/// Checks all that the first steps show, and that they rewind.
pub fn check_opening(search: &Search, steps: usize, random: &mut ChaCha8Rng) {
    let run = snapshots(search.clone(), steps);
    check_stacks(search.algorithm(), &run);
    if run[0].candidates.is_some() && !search.algorithm().reasons() {
        check_struck_and_restored(&run);
    }
    check_trace(&run);
    let dead_ends = (0..run.len()).filter(|&step| run[step].dead_end.is_some());
    let some_steps = (0..run.len()).sample(random, 2);
    let mut timeline = Timeline::with_budget(search.clone(), 1);
    for step in dead_ends.sample(random, 3).into_iter().chain(some_steps) {
        check_reasons(&run[..=step]);
        timeline.seek(step as u64);
        assert_eq!(timeline.search().snapshot(), run[step]);
    }
}

/// Checks every algorithm, and some combinations of switches, from any corner, against the exact solver. Returns their outcome.
fn check(clues: &Board, random: &mut ChaCha8Rng) -> Outcome {
    let expected = if is_solvable(clues) {
        Outcome::Solved
    } else {
        Outcome::NoSolution
    };
    let some_switches = Algorithm::combinations().sample(random, 3);
    for algorithm in complete_algorithms().chain(some_switches) {
        println!(
            "{algorithm:?} on {clues:?} with {:?}",
            clues.variant().rules()
        );
        let orientation = Orientation::all().choose(random).unwrap();
        let mut search = Search::oriented(algorithm, clues, orientation);
        check_opening(&search, 60, random);
        search.advance(u64::MAX);
        let end = search.snapshot();
        assert_eq!(end.outcome, Some(expected));
        assert_eq!(end.grid.is_solved(), expected == Outcome::Solved);
        assert!(
            clues
                .digits()
                .all(|it| end.grid.get(it.cell) == Some(it.digit))
        );
    }
    expected
}

fn size(side: usize) -> Size {
    Size::new(side).unwrap()
}

#[test]
fn every_size_is_searched() {
    let random = &mut random(1);
    let mut outcomes = Vec::new();
    for size in Size::all() {
        let solution = random_solution(Variant::plain(size), random).unwrap();
        outcomes.push(check(&puzzle_of(&solution, random), random));
    }
    assert!(outcomes.contains(&Outcome::Solved) && outcomes.contains(&Outcome::NoSolution));
}

#[test]
fn jigsaws_and_regions_of_the_wrong_size_are_searched() {
    let random = &mut random(2);
    let maps = [
        "AAABBAABBBCCDDDCCEDDCEEEE",
        "AAAAABBBCCBBDCCDDDDCEEEEE",
        "AABBBAAC..CCCDD..DDEFFFEE",
    ];
    for map in maps.repeat(3) {
        let label = |cell| Some(map.as_bytes()[size(5).index(cell)]).filter(|&it| it != b'.');
        let variant = Variant::new(Regions::labelled(size(5), label), Vec::new()).unwrap();
        let solution = random_solution(&variant, random);
        let clues = solution.map_or(Board::empty(&variant), |it| puzzle_of(&it, random));
        check(&clues, random);
    }
}

#[test]
fn every_switch_is_searched() {
    let random = &mut random(3);
    for switch in Rule::SWITCHES {
        let mut solvable = 0;
        for side in [4, 5, 6, 8] {
            let variant = Variant::new(Regions::boxes(size(side)), vec![switch.clone()]).unwrap();
            if let Some(solution) = random_solution(&variant, random) {
                check(&puzzle_of(&solution, random), random);
                solvable += 1;
            } else if side == 4 {
                check(&Board::empty(&variant), random);
            }
        }
        assert!(solvable > 0, "{switch:?}");
    }
}

#[test]
#[ignore = "slow"]
fn every_mark_is_searched_alone_and_among_others() {
    let random = &mut random(4);
    let marks = marks();
    for keys in marks.chunks(1).chain([&marks[..]; 4]) {
        let sides = [4, 6, *[5, 7, 9, 12, 16].choose(random).unwrap()];
        let puzzles = sides.map(|side| marked_puzzle(keys, size(side), random));
        assert!(puzzles.iter().any(Option::is_some), "{keys:?}");
        for clues in puzzles.iter().flatten() {
            check(clues, random);
        }
    }
}

#[test]
fn captions_name_the_rule() {
    let captions = |name| {
        let run = snapshots(Search::new(Algorithm::named(name).unwrap(), killer()), 99);
        run.into_iter().map(|it| it.caption).collect::<Vec<_>>()
    };
    let expected = [
        (
            "backtrack",
            "Row 1, column 1 takes 2, the lowest digit that fits. With 1 in r1c1, the 6 cage would fall short.",
        ),
        ("backtrack", "is taken back. With "),
        (
            "mrv",
            "has the fewest candidates, 3 or 4, and takes 3. With 1 or 2 in r1c3, the 7 cage would fall short.",
        ),
        ("forward", "The 6 cage at r1c1 rules out 1 candidate."),
        (
            "propagate",
            "The 6 cage at r1c1 rules out 1 and 3 in r1c1, and 1 and 3 in r1c2.",
        ),
        ("dlx", "Outside exact cover, the "),
    ];
    for (name, words) in expected {
        let captions = captions(name);
        assert!(
            captions.iter().any(|it| it.contains(words)),
            "{captions:#?}"
        );
    }
}

#[test]
fn a_reason_names_the_rule_and_its_digits() {
    let variant = Variant::new(Regions::boxes(size(6)), vec![AntiKnight.into()]).unwrap();
    let clues = Board::parse(&variant, &format!("{:.<36}", "4")).unwrap();
    let reason = Search::new(Algorithm::default(), clues)
        .snapshot()
        .reasons(cell(3, 2))[3];
    assert_eq!(
        reason.phrase(&variant),
        "with 4, the anti-knight rule would be broken"
    );
    assert!(
        matches!(reason.status, Status::Breaks { with, .. } if with.single() == Some(cell(1, 1)))
    );
}
