//! The textbook's switches: their names, and the theorems about them.

use std::collections::HashSet;

use ninefold::board::Candidate;
use ninefold::search::{
    Algorithm, Inference, Orientation, Outcome, QueuedArc, Search, Step, Switches, Workings,
};
use ninefold::{Board, examples};

use super::variants::{check_opening, killer, marked_puzzles};
use crate::support::*;
use crate::why::{is_solvable, snapshots};

fn search(name: &str, clues: impl Into<Board>) -> Search {
    Search::oriented(name.parse().unwrap(), clues, Orientation::default())
}

/// Classic boards with one solution, several or none, and small boards with rules.
fn seeded_puzzles() -> impl Iterator<Item = Board> {
    let classic = (0..6).map(|seed| Board::from(random_board(seed, 34)));
    classic.chain(marked_puzzles(12)).chain([killer()])
}

/// The digits that a search writes, in order, and the board that it ends on if that is a solution.
fn run(switches: Switches, clues: &Board) -> (Vec<Candidate>, Option<Board>) {
    let mut search = Search::oriented(switches.into(), clues, Orientation::default());
    let steps = std::iter::from_fn(|| search.step());
    let placed = steps.filter_map(|step| match step {
        Step::Placed(placement) => Some(placement),
        _ => None,
    });
    let placed = placed.collect();
    let is_solved = search.outcome().unwrap() == Outcome::Solved;
    (placed, is_solved.then(|| search.snapshot().grid))
}

/// Checks that `better` writes only what `plain` does, in the same order, and ends alike. Returns how
/// many placements it saves.
fn saving(better: Switches, plain: Switches, clues: &Board) -> usize {
    let ((few, end), (many, plain_end)) = (run(better, clues), run(plain, clues));
    let mut rest = many.iter();
    let is_within = few.iter().all(|own| rest.any(|other| other == own));
    assert!(is_within, "{better} against {plain} on {clues:?}");
    assert_eq!(end, plain_end, "{better} against {plain}");
    assert_eq!(end.is_some(), is_solvable(clues));
    many.len() - few.len()
}

#[test]
fn backjumping_never_places_more_than_backtracking() {
    for plain in Switches::all().filter(|it| !it.backjump) {
        let jumping = Switches {
            backjump: true,
            ..plain
        };
        let saved: usize = seeded_puzzles().map(|it| saving(jumping, plain, &it)).sum();
        assert!(saved > 0 || plain.mrv || plain.inference == Inference::Ac3);
    }
}

#[test]
fn stronger_inference_never_places_more() {
    let [none, forward, ac3] = Inference::ALL.map(|inference| Switches {
        inference,
        ..Switches::default()
    });
    for (better, plain) in [(forward, none), (ac3, forward)] {
        let saved: usize = seeded_puzzles().map(|it| saving(better, plain, &it)).sum();
        assert!(saved > 0);
    }
}

#[test]
fn no_solution_has_a_whole_conflict_set() {
    let mut longest = 0;
    for clues in seeded_puzzles() {
        for name in ["backjump", "lcv+forward+backjump", "ac3+backjump"] {
            let mut search = search(name, &clues);
            for _ in 0..400 {
                if !matches!(search.step(), Some(Step::TookBack(_))) {
                    continue;
                }
                let snapshot = search.snapshot();
                if let (Some(Workings::Jump(Some(jump))), Some(_)) =
                    (snapshot.workings, snapshot.dead_end)
                {
                    let mut board = clues.clone();
                    for blamed in &jump.conflict_set {
                        board.set(blamed.cell, Some(blamed.digit));
                    }
                    assert!(!is_solvable(&board), "{name}: {jump:?} on {clues:?}");
                    longest = longest.max(jump.skipped.len());
                }
            }
        }
    }
    assert!(longest >= 3);
}

#[test]
fn ac3_takes_one_arc_a_step_and_places_only_when_all_are_consistent() {
    let run = snapshots(search("ac3", examples::VARIANTS[1].board()), usize::MAX);
    let queue = |step: usize| match &run[step].workings {
        Some(Workings::Arcs(arcs)) => arcs,
        other => panic!("{other:?}"),
    };
    for step in 1..run.len() {
        let (before, after) = (queue(step - 1), queue(step));
        if let Some(QueuedArc::Peers(cell, _)) = after.revised {
            assert_eq!(after.revised, before.waiting.first().copied());
            let kept = after.waiting.len() - after.added;
            assert_eq!(after.waiting[..kept], before.waiting[1..]);
            assert!(run[step].struck.iter().all(|struck| struck.cell == cell));
            assert_eq!(
                run[step].step == Some(Step::Examined),
                run[step].struck.is_empty()
            );
        }
        if let Some(Step::Placed(_)) = run[step].step {
            assert!(before.waiting.is_empty() && run[step].struck.is_empty());
            let (board, candidates) = (&run[step - 1].grid, run[step - 1].candidates.unwrap());
            for cell in board.open() {
                let mut peers = (board.variant().peers(cell) & board.open()).iter();
                let is_needed = |peer| {
                    candidates[peer].is_subset(candidates[cell]) && candidates[peer].len() == 1
                };
                assert!(!peers.any(is_needed));
            }
        }
    }
}

#[test]
fn lcv_tries_first_the_digit_that_the_fewest_peers_could_hold() {
    let run = snapshots(search("lcv", grid(INKALA)), 60);
    let mut is_ever_unsorted = false;
    for pair in run.windows(2) {
        let Some(Step::Placed(placed)) = pair[1].step else {
            continue;
        };
        let (board, candidates) = (&pair[0].grid, pair[0].candidates.unwrap());
        let peers = board.variant().peers(placed.cell) & board.open();
        let branches = pair[1].stack.last().unwrap().branches.iter();
        let digits: Vec<_> = branches.map(|branch| branch.candidate.digit).collect();
        let rank = |&digit: &_| {
            (
                peers.filter(|it| candidates[it].contains(digit)).len(),
                digit,
            )
        };
        assert!(digits.is_sorted_by_key(rank));
        is_ever_unsorted |= !digits.is_sorted();
    }
    assert!(is_ever_unsorted);
}

#[test]
fn every_combination_shows_true_stacks_and_reasons_and_rewinds() {
    let random = &mut random(5);
    for algorithm in Algorithm::combinations() {
        println!("{algorithm:?}");
        check_opening(&Search::new(algorithm, grid(TYPO)), 80, random);
        check_opening(&Search::new(algorithm, killer()), 400, random);
    }
}

#[test]
fn every_combination_has_its_own_name_title_and_pseudocode() {
    let all: Vec<Algorithm> = Algorithm::combinations().collect();
    assert_eq!((all.len(), all[0]), (24, Algorithm::default()));
    assert_eq!(
        HashSet::<_>::from_iter(all.iter().map(|it| it.title())).len(),
        24
    );
    assert_eq!(
        HashSet::<_>::from_iter(all.iter().map(|it| it.pseudocode())).len(),
        24
    );
    for algorithm in all {
        let backwards: Vec<&str> = algorithm.name().rsplit('+').collect();
        assert_eq!(Algorithm::named(algorithm.name()), Some(algorithm));
        assert_eq!(Algorithm::named(&backwards.join("+")), Some(algorithm));
        assert_eq!(algorithm.switches().map(Algorithm::from), Some(algorithm));
    }
    let name = |text| Algorithm::named(text).unwrap().name();
    assert_eq!(name("AC3 + lcv + MRV"), "mrv+lcv+ac3");
    assert_eq!(name("backtrack+lcv"), "lcv");
}

#[test]
fn a_wrong_name_says_what_is_wrong() {
    for (name, words) in [
        ("mrv+lvc", "\"lvc\" is no algorithm or switch"),
        ("mrv+", "\"\" is no algorithm or switch"),
        ("forward+ac3", "choose one"),
        ("lcv+lcv", "lcv is named twice"),
        ("dlx+mrv", "dlx takes no switches"),
    ] {
        let error = name.parse::<Algorithm>().unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
}
