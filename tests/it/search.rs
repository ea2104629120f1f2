mod cdcl;
mod cnf;
mod human;
mod min_conflicts;
mod stopwatch;
mod switches;
pub mod variants;
mod whole_tree;

use ninefold::board::CellSet;
use ninefold::search::{Algorithm, Counters, Orientation, Outcome, Search, Step, Timeline};
use ninefold::{Grid, examples, logic, solve};
use proptest::prelude::*;
use rand::RngExt;

use crate::support::*;

fn algorithm(name: &str) -> Algorithm {
    Algorithm::named(name).unwrap()
}

/// Placements of backtrack, forward, forward from the fullest corner, and mrv.
pub fn placements(clues: &Grid) -> [u64; 4] {
    let plain = Orientation::default();
    let fullest = Orientation::fullest(clues);
    [
        ("backtrack", plain),
        ("forward", plain),
        ("forward", fullest),
        ("mrv", plain),
    ]
    .map(|(name, orientation)| {
        let mut search = Search::oriented(algorithm(name), clues, orientation);
        search.advance(u64::MAX);
        search.counters().placements
    })
}

#[test]
fn placements_are_as_the_algorithms_are_defined() {
    assert_eq!(placements(&grid(INKALA)), [49_558, 22_067, 36_842, 10_101]);
    assert_eq!(placements(&grid(CLASSIC)), [4208, 516, 516, 51]);
    assert_eq!(placements(&grid(TYPO)), [3996, 75, 75, 12]);
}

#[test]
fn a_placement_that_empties_cells_marks_them_and_is_taken_back() {
    let mut search = Search::oriented(algorithm("forward"), grid(INKALA), Orientation::default());
    search.advance(17_974);
    let snapshot = search.snapshot();
    assert_eq!(
        snapshot.caption,
        "2 in row 4, column 9 leaves two cells in row 5 with no candidate."
    );
    assert_eq!(
        snapshot.dead_ends,
        [cell(5, 8), cell(5, 9)].into_iter().collect()
    );
    assert_eq!(search.step(), Some(Step::TookBack(at(4, 9, 2))));
}

#[test]
fn forward_checking_s_candidates_always_match_the_digits() {
    let mut search = Search::new(algorithm("forward"), grid(CLASSIC));
    while search.step().is_some() {
        let snapshot = search.snapshot();
        assert_eq!(snapshot.candidates, Some(snapshot.grid.candidates()));
    }
}

#[test]
fn every_orientation_starts_in_its_own_corner_and_direction() {
    let starts = Orientation::all().map(|orientation| {
        let mut search = Search::oriented(Algorithm::default(), Grid::EMPTY, orientation);
        search.advance(2);
        search.snapshot().grid.filled()
    });
    let first_two_cells = [
        [cell(1, 1), cell(1, 2)],
        [cell(1, 1), cell(2, 1)],
        [cell(1, 9), cell(1, 8)],
        [cell(1, 9), cell(2, 9)],
        [cell(9, 1), cell(9, 2)],
        [cell(9, 1), cell(8, 1)],
        [cell(9, 9), cell(9, 8)],
        [cell(9, 9), cell(8, 9)],
    ];
    assert_eq!(
        starts.collect::<Vec<_>>(),
        first_two_cells.map(CellSet::from_iter)
    );
}

#[test]
fn propagation_tells_guesses_from_forced_digits() {
    let guesses = |clues| {
        let mut search = Search::new(algorithm("propagate"), grid(clues));
        search.advance(u64::MAX);
        search.snapshot().guesses
    };
    assert_eq!(guesses(CLASSIC), CellSet::EMPTY);
    assert!(!guesses(INKALA).is_empty());
}

#[test]
fn the_human_algorithm_takes_the_path_that_explain_gives() {
    let clues = examples::ALL[3].clues();
    let mut search = Search::new(algorithm("human"), clues);
    let mut deductions = Vec::new();
    while search.step().is_some() {
        deductions.push(search.snapshot().deduction.unwrap());
    }
    assert_eq!(deductions, logic::explain(clues).collect::<Vec<_>>());
}

#[test]
fn depth_is_never_below_zero() {
    let counters = Counters {
        backtracks: 1,
        ..Counters::default()
    };
    assert_eq!(counters.depth(), 0);
}

#[test]
fn a_timeline_debugs_as_its_algorithm_and_position() {
    let mut timeline = Timeline::new(Search::new(algorithm("mrv"), grid(CLASSIC)));
    timeline.seek(7);
    let text = format!("{timeline:?}");
    assert!(
        text.contains("algorithm: mrv") && text.contains("steps: 7"),
        "{text}"
    );
}

#[test]
fn seeking_equals_stepping_even_when_checkpoints_are_thinned() {
    for &algorithm in Algorithm::ALL {
        let clues = if algorithm.reasons() {
            examples::ALL[3].clues()
        } else {
            grid(INKALA)
        };
        let mut stepped = Search::new(algorithm, clues);
        let mut snapshots = vec![stepped.snapshot()];
        while stepped.step().is_some() && snapshots.len() < 10_000 {
            snapshots.push(stepped.snapshot());
        }
        let mut timeline = Timeline::with_budget(Search::new(algorithm, clues), 1);
        let mut random = random(4);
        let last = snapshots.len() - 1;
        for step in (0..40)
            .map(|_| random.random_range(0..last))
            .chain([last, 0])
        {
            timeline.seek(step as u64);
            assert_eq!(
                timeline.search().snapshot(),
                snapshots[step],
                "{algorithm:?} at step {step}"
            );
        }
        assert!(timeline.bytes() <= 3 * Timeline::new(Search::new(algorithm, clues)).bytes());
        assert!(timeline.profile().spans.len() <= 2048);
    }
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn every_algorithm_agrees_with_the_exact_solver(seed: u64) {
        let clues = random_board(seed, 28);
        let expected = if solve(&clues).is_solvable() { Outcome::Solved } else { Outcome::NoSolution };
        for algorithm in crate::why::complete_algorithms() {
            let mut search = Search::oriented(algorithm, clues, Orientation::all().nth(seed as usize % 8).unwrap());
            search.advance(u64::MAX);
            let end = search.snapshot();
            prop_assert_eq!(end.outcome, Some(expected), "{:?} on {}", algorithm, clues);
            prop_assert_eq!(is_solution(&end.grid.as_classic().unwrap(), &clues), expected == Outcome::Solved);
            prop_assert_eq!(end.writes.values().sum::<u64>(), end.counters.placements);
            prop_assert_eq!(search.step(), None);
        }
    }
}

#[test]
fn a_race_starts_alike_unless_asked_and_names_any_other_start() {
    let race = |options: &[&str]| {
        let arguments = [
            &["compare", INKALA, "--algorithm", "backtrack,forward,dlx"],
            options,
        ];
        ninefold(&arguments.concat(), "").out
    };
    let starts = |options: &[&str]| -> Vec<(serde_json::Value, serde_json::Value)> {
        let report: serde_json::Value =
            serde_json::from_str(&race(&[options, &["--format", "json"]].concat())).unwrap();
        let results = report["results"].as_array().unwrap().iter();
        results
            .map(|it| (it["start"].clone(), it["steps"].clone()))
            .collect()
    };
    assert_eq!(starts(&[]), starts(&["--orient", "off"]));
    assert_eq!(starts(&[])[1].0, "top left, by rows");
    assert!(!race(&[]).contains("from the"));
    let turned = starts(&["--orient", "auto"]);
    assert!(turned[0].0 == turned[1].0 && turned[2].0.is_null());
    let named = format!("solved, from the {}", turned[0].0.as_str().unwrap());
    assert_eq!(race(&["--orient", "auto"]).matches(&named).count(), 2);
}
