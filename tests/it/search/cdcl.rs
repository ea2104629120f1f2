//! Clause learning: its clauses are true, its graphs are sound, and it restarts and forgets.

use std::sync::Arc;

use ninefold::board::{Regions, Size};
use ninefold::rules::Cage;
use ninefold::search::{
    Algorithm, ImplicationGraph, Literal, Origin, Outcome, Search, Snapshot, Step, Timeline,
    Workings,
};
use ninefold::solver::{Budget, solutions_within};
use ninefold::{Board, Variant, examples};

use super::variants::marked_puzzles;
use crate::support::*;
use crate::why::snapshots;

fn cdcl(clues: impl Into<Board>) -> Search {
    Search::new(Algorithm::named("cdcl").unwrap(), clues)
}

fn graph(snapshot: &Snapshot) -> &Arc<ImplicationGraph> {
    match &snapshot.workings {
        Some(Workings::Implications(graph)) => graph,
        other => panic!("{other:?}"),
    }
}

fn is_true(literal: Literal, board: &Board) -> bool {
    (board.get(literal.candidate.cell) == Some(literal.candidate.digit)) == literal.is_positive
}

/// The graph of each conflict, and the last snapshot.
fn conflicts(mut search: Search) -> (Vec<Arc<ImplicationGraph>>, Snapshot) {
    let mut graphs = Vec::new();
    while let Some(step) = search.step() {
        if step == Step::Examined {
            let snapshot = search.snapshot();
            if snapshot.caption.contains(" is learned: ") {
                graphs.push(graph(&snapshot).clone());
            }
        }
    }
    (graphs, search.snapshot())
}

/// Hard classics, and variants that have lost their clues, so that rules take part in conflicts.
fn puzzles() -> impl Iterator<Item = Board> {
    let classics = examples::ALL.iter().chain(examples::VARIANTS);
    let bare = |clues: Board| Board::empty(clues.variant());
    let marked = marked_puzzles(30);
    (classics.map(|example| example.board()))
        .chain((0..10).map(|seed| random_board(seed, 22).into()))
        .chain(marked.clone())
        .chain(marked.into_iter().map(bare))
        .chain([bare(examples::VARIANTS[5].board())])
}

#[test]
fn every_learned_clause_is_true_of_every_solution() {
    let (mut learned, mut by_rules) = (0, 0);
    for clues in puzzles() {
        let solutions = solutions_within(&clues, 20, &mut Budget::full()).unwrap();
        let (graphs, end) = conflicts(cdcl(&clues));
        assert_eq!(end.grid.is_solved(), !solutions.is_empty(), "{clues:?}");
        assert_eq!(end.outcome == Some(Outcome::Solved), end.grid.is_solved());
        for graph in &graphs {
            let literals = &graph.clause.as_ref().unwrap().literals;
            for solution in &solutions {
                assert!(
                    literals.iter().any(|&it| is_true(it, solution)),
                    "{graph:?}"
                );
                for step in &graph.implied {
                    let applies = step.causes.iter().all(|&it| is_true(it, solution));
                    assert!(!applies || is_true(step.literal, solution), "{step:?}");
                }
            }
            learned += 1;
            by_rules += usize::from(!clues.variant().constraints().is_empty());
        }
    }
    assert!(learned > 50 && by_rules > 10, "{learned}, {by_rules}");
}

#[test]
fn the_cut_parts_the_clause_from_the_conflict_at_one_literal_of_the_latest_level() {
    let (graphs, _) = conflicts(cdcl(grid(INKALA)));
    assert!(graphs.len() > 10);
    for graph in graphs {
        let (conflict, clause) = (graph.conflict.as_ref(), graph.clause.as_ref());
        let mut known: Vec<Literal> = graph.premises.iter().map(|it| it.0).collect();
        assert!(
            known
                .iter()
                .map(|&it| !it)
                .eq(clause.unwrap().literals.clone())
        );
        let levels: Vec<usize> = [0]
            .into_iter()
            .chain(graph.premises.iter().map(|it| it.1))
            .collect();
        let [.., jump_to, latest] = levels[..] else {
            panic!("{graph:?}");
        };
        assert!(levels.is_sorted() && jump_to < latest);
        assert_eq!((conflict.unwrap().jump_to, graph.level), (jump_to, latest));
        for step in &graph.implied {
            assert!(step.causes.iter().all(|it| known.contains(it)), "{graph:?}");
            known.push(step.literal);
        }
        assert!(conflict.unwrap().causes.iter().all(|it| known.contains(it)));
    }
}

#[test]
fn after_the_jump_the_clause_forces_its_literal_and_later_it_may_again() {
    let run = snapshots(cdcl(grid(INKALA)), usize::MAX);
    let (mut pending, mut later) = (None, 0);
    for snapshot in &run[1..] {
        let graph = graph(snapshot);
        if snapshot.caption.contains(" is learned: ") {
            pending = Some((
                graph.conflict.as_ref().unwrap().jump_to,
                graph.clause.clone(),
            ));
        } else if graph.conflict.is_none() && graph.clause.is_some() {
            let Origin::Learned { number, step } = graph.implied[0].by else {
                panic!("{graph:?}");
            };
            assert!(
                snapshot
                    .caption
                    .starts_with(&format!("Learned clause {number} "))
            );
            assert_eq!(self::graph(&run[step as usize]).clause, graph.clause);
            match pending.take() {
                Some(expected) => assert_eq!(expected, (graph.level, graph.clause.clone())),
                None => later += 1,
            }
        } else if !matches!(snapshot.step, Some(Step::TookBack(_))) {
            // Only a new conflict, in the step that the clause forces, can hide that step's graph.
            assert!(pending.take().is_none() || graph.conflict.is_some());
        }
    }
    assert!(later > 0);
}

#[test]
fn a_clause_says_what_cannot_hold() {
    let literal = |candidate, is_positive| Literal {
        candidate,
        is_positive,
    };
    let all = [
        literal(at(1, 2, 4), false),
        literal(at(3, 7, 9), true),
        literal(at(5, 5, 1), false),
        literal(at(6, 6, 2), false),
    ];
    let words = |count: usize| {
        let origin = Origin::Learned { number: 1, step: 1 };
        let literals = all[..count].to_vec();
        ninefold::search::Clause { literals, origin }.in_words(3)
    };
    assert_eq!(
        [1, 2, 3, 4].map(words),
        [
            "r1c2 cannot be 4",
            "r1c2 is 4 and r3c7 is not 9 cannot both hold",
            "r1c2 is 4, r3c7 is not 9 and r5c5 is 1 cannot all hold",
            "r1c2 is 4, r3c7 is not 9 and 2 more cannot all hold",
        ]
    );
}

#[test]
fn the_profile_has_every_restart() {
    let run = snapshots(cdcl(grid(INKALA)), usize::MAX);
    let restarts = run.iter().filter(|it| it.caption.starts_with("Restart "));
    let restarts: Vec<u64> = restarts.map(|it| it.counters.steps).collect();
    let mut timeline = Timeline::new(cdcl(grid(INKALA)));
    timeline.seek(u64::MAX);
    assert!(!restarts.is_empty());
    assert_eq!(timeline.profile().restarts, restarts);
}

/// Sparse, with no clash and no solution. From Peter Norvig.
const IMPOSSIBLE: &str =
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";

#[test]
fn it_refutes_a_board_that_backtracking_takes_hours_over() {
    let mut search = cdcl(grid(IMPOSSIBLE));
    search.advance(1_000_000);
    assert_eq!(search.outcome(), Some(Outcome::NoSolution));
}

#[test]
fn a_long_run_forgets_clauses_and_still_rewinds_within_its_budget() {
    // Ten cells that must differ are the pigeonhole problem, which no short list of clauses refutes.
    let cells = (1..=9).map(|it| cell(it, it)).chain([cell(1, 9)]).collect();
    let value = Default::default();
    let rules = vec![Cage { cells, value }.into()];
    let clues = Board::empty(&Variant::new(Regions::boxes(Size::CLASSIC), rules).unwrap());
    let mut search = cdcl(&clues);
    while search.step().unwrap() != Step::Examined
        || !search
            .snapshot()
            .caption
            .ends_with("clauses are forgotten.")
    {}
    search.advance(500);

    let mut timeline = Timeline::with_budget(cdcl(&clues), 2 << 20);
    timeline.seek(search.counters().steps + 500);
    timeline.seek(search.counters().steps);
    assert_eq!(timeline.search().snapshot(), search.snapshot());
    assert!(timeline.bytes() <= 2 << 20);
}
