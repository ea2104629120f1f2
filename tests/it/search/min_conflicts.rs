//! The local search: what it counts, what it chooses, and what it never claims.

use ninefold::board::Candidate;
use ninefold::search::{Algorithm, Outcome, Search, Step, Timeline, Workings};
use ninefold::{Board, examples};

use super::variants::{killer, marked_puzzles};
use crate::support::*;
use crate::why::{is_solvable, snapshots};

fn search(clues: impl Into<Board>) -> Search {
    Search::new(Algorithm::named("min-conflicts").unwrap(), clues)
}

#[test]
fn it_solves_nine_in_ten_easy_puzzles_within_five_million_steps() {
    let arguments = "generate --level easy --clues 36 --count 10 --seed 1";
    let puzzles = ninefold(&Vec::from_iter(arguments.split(' ')), "").out;
    let is_solved = |line: &&str| {
        let mut search = search(grid(line));
        search.advance(5_000_000);
        let end = search.snapshot();
        end.outcome == Some(Outcome::Solved)
            && is_solution(&end.grid.as_classic().unwrap(), &grid(line))
    };
    assert!(puzzles.lines().filter(is_solved).count() >= 9);
}

#[test]
fn it_counts_the_pairs_that_clash_and_mends_one_of_their_cells() {
    let run = snapshots(search(grid(INKALA)), 400);
    let mut walks = 0;
    for pair in run.windows(2) {
        let (before, board) = (&pair[0].grid, &pair[1].grid);
        let rivals = |Candidate { cell, digit }| {
            let peers = board.variant().peers(cell);
            peers.filter(|peer| board.get(peer) == Some(digit)).len()
        };
        let ends: usize = board.digits().map(rivals).sum();
        assert_eq!(pair[1].conflicts, Some(ends as u16 / 2));

        let Some(Workings::Repair(Some(repair))) = &pair[1].workings else {
            panic!("{:?}", pair[1].workings);
        };
        let cell = repair.chosen.cell;
        assert!(!before.is_full() || before.clashes().contains(cell));
        assert_eq!(*board, before.with(cell, Some(repair.chosen.digit)));
        assert_eq!(pair[1].step == Some(Step::Examined), board == before);
        let count = |&(digit, count): &(_, usize)| {
            assert_eq!(count, rivals(Candidate::new(cell, digit)));
            count
        };
        let fewest = repair.conflicts.iter().map(count).min();
        let is_walk = pair[1].caption.starts_with("A random walk");
        assert!(is_walk || fewest == Some(rivals(repair.chosen)));
        walks += usize::from(is_walk);
    }
    assert!((40..100).contains(&walks), "{walks}");
}

#[test]
fn the_profile_plots_its_conflicts() {
    let run = snapshots(search(grid(INKALA)), 201);
    let mut timeline = Timeline::new(search(grid(INKALA)));
    timeline.seek(200);
    for (span, pair) in timeline.profile().spans.iter().zip(run.windows(2)) {
        let [before, after] = [0, 1].map(|it| pair[it].conflicts.unwrap());
        assert_eq!(*span, [before.min(after), before.max(after)]);
    }
}

#[test]
fn it_solves_small_boards_with_rules_and_never_says_that_there_is_no_solution() {
    let small = examples::VARIANTS[..2].iter().map(|it| it.board());
    let others = [
        killer(),
        grid(TYPO).into(),
        grid(&format!("{:.<81}", "55")).into(),
    ];
    for clues in small.chain(marked_puzzles(12)).chain(others) {
        let (mut search, is_solvable) = (search(&clues), is_solvable(&clues));
        search.advance(if is_solvable { 200_000 } else { 2_000 });
        let end = search.snapshot();
        assert_eq!(
            end.outcome,
            is_solvable.then_some(Outcome::Solved),
            "{clues:?}"
        );
        assert_eq!(end.grid.is_solved(), is_solvable);
    }
}
