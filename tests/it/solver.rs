use std::cell::Cell;
use std::io::Write;
use std::sync::LazyLock;

use ninefold::board::{Candidate, Digit, Grid, Regions, Size};
use ninefold::examples::{self, Example};
use ninefold::rules::{Cage, ExtraRegion, Rule};
use ninefold::solver::{
    Backend, Budget, diagnose, diagnose_within, solutions, solutions_within, solve_within,
};
use ninefold::{Board, Variant, Verdict, solve};

use crate::support::*;

/// Boards of every kind, and the naive solver's verdict on each.
static JUDGED: LazyLock<(Vec<Grid>, Vec<Verdict>)> = LazyLock::new(|| {
    let full_with_a_clash = grid(&CLASSIC_SOLVED.replacen('5', "3", 1));
    let mut boards = vec![
        Grid::EMPTY,
        grid(CLASSIC_SOLVED),
        full_with_a_clash,
        grid(&"1".repeat(81)),
        grid(TYPO),
    ];
    boards.extend((0..400).map(|seed| random_board(seed, if seed % 8 == 0 { 4 } else { 25 })));
    let verdicts = boards.iter().map(naive_verdict).collect();
    (boards, verdicts)
});

/// Checks a back end against the naive solver or, if this machine cannot run it, says so.
fn check_backend(name: &str) {
    let available = Backend::available();
    let Some(backend) = available.iter().find(|backend| backend.name() == name) else {
        // The test harness would hide `eprintln!`, as the test passes.
        let notice = format!("\nSKIPPED: the {name} back end cannot run on this machine\n");
        std::io::stderr().write_all(notice.as_bytes()).unwrap();
        return;
    };

    let (boards, verdicts) = &*JUDGED;
    for (board, verdict) in boards.iter().zip(verdicts) {
        assert_eq!(backend.solve(board), *verdict, "{board}");
    }

    // Batches on each side of every vector's number of lanes.
    let mut sizes = vec![0, 1, 2, boards.len()];
    for lanes in [8, 16, 32, 64] {
        sizes.extend([lanes - 1, lanes, lanes + 1]);
    }
    for size in sizes {
        for start in [0, boards.len() - size] {
            let found = backend.solve_many(&boards[start..][..size]);
            assert_eq!(found, verdicts[start..][..size], "{size} boards");
        }
    }

    // These are too hard for the naive solver. Twice over, they are enough to go into the lanes.
    let mut hard: Vec<_> = examples::ALL.iter().map(Example::clues).collect();
    hard.push(grid(IMPOSSIBLE));
    let hard = hard.repeat(2);
    let one_at_a_time: Vec<_> = hard.iter().map(solve).collect();
    assert_eq!(backend.solve_many(&hard), one_at_a_time);
}

#[test]
fn avx512_is_right_or_says_it_was_skipped() {
    check_backend("avx512");
}

#[test]
fn avx2_is_right_or_says_it_was_skipped() {
    check_backend("avx2");
}

#[test]
fn sse4_is_right_or_says_it_was_skipped() {
    check_backend("sse4.2");
}

#[test]
fn sse2_is_right_or_says_it_was_skipped() {
    check_backend("sse2");
}

#[test]
fn neon_is_right_or_says_it_was_skipped() {
    check_backend("neon");
}

#[test]
fn portable_is_right_or_says_it_was_skipped() {
    check_backend("portable");
}

/// A back end under another name would have no test, and the tests above could all be skipped.
#[test]
fn every_available_backend_has_a_test() {
    let tested = ["avx512", "avx2", "sse4.2", "sse2", "neon", "portable"];
    let available = Backend::available();
    assert_eq!(available[0].name(), Backend::best().name());
    for backend in available {
        assert!(tested.contains(&backend.name()), "{backend:?}");
    }
}

#[test]
fn the_random_boards_have_every_verdict() {
    let count =
        |wanted: fn(&Verdict) -> bool| JUDGED.1.iter().filter(|verdict| wanted(verdict)).count();
    assert!(count(|verdict| verdict.solution().is_some()) > 20);
    assert!(count(|verdict| *verdict == Verdict::Multiple) > 20);
    assert!(count(|verdict| *verdict == Verdict::Unsolvable) > 20);
    assert!(count(|verdict| *verdict == Verdict::Clash) > 20);
}

#[test]
fn known_boards_get_their_known_answers() {
    assert_eq!(solve(&grid(INKALA)), Verdict::Unique(grid(INKALA_SOLVED)));
    assert_eq!(solve(&grid(IMPOSSIBLE)), Verdict::Unsolvable);
}

#[test]
fn solutions_are_distinct_and_stop_at_the_limit() {
    let found = solutions(&Grid::EMPTY, 50);
    assert!(
        found
            .iter()
            .all(|solution| is_solution(solution, &Grid::EMPTY))
    );
    assert_eq!(
        found.iter().collect::<std::collections::HashSet<_>>().len(),
        50
    );
    assert_eq!(solutions(&grid(CLASSIC), 5), [grid(CLASSIC_SOLVED)]);
    assert!(solutions(&grid(CLASSIC), 0).is_empty());
}

#[test]
fn the_typo_finder_offers_the_true_clue() {
    assert!(diagnose(grid(TYPO)).repairs.contains(&at(1, 1, 5)));
}

#[test]
fn repairs_are_exactly_the_changes_that_make_the_solution_unique() {
    let (boards, verdicts) = &*JUDGED;
    let unsolvable = boards
        .iter()
        .zip(verdicts)
        .filter(|(_, verdict)| !verdict.is_solvable());
    for (board, _) in unsolvable.take(40) {
        let mut repairs = Vec::new();
        for cell in board.filled().iter() {
            for digit in Variant::classic().digits() {
                if let Verdict::Unique(_) = solve(&board.with(cell, Some(digit))) {
                    repairs.push(Candidate::new(cell, digit));
                }
            }
        }
        assert_eq!(diagnose(board).repairs, repairs, "{board}");
    }
}

#[test]
fn several_solutions_show_where_they_differ() {
    let rectangle = [cell(4, 6), cell(4, 9), cell(5, 6), cell(5, 9)];
    let board = rectangle
        .iter()
        .fold(grid(CLASSIC_SOLVED), |board, &cell| board.with(cell, None));
    assert_eq!(diagnose(board).differences, rectangle.into_iter().collect());
}

fn empty(side: usize, regions: fn(Size) -> Regions, rules: Vec<Rule>) -> Board {
    Board::empty(&Variant::new(regions(Size::new(side).unwrap()), rules).unwrap())
}

fn count(board: &Board) -> usize {
    solutions_within(board, usize::MAX, &mut Budget::full())
        .unwrap()
        .len()
}

#[test]
fn small_boards_have_their_known_numbers_of_solutions() {
    assert_eq!(count(&empty(4, Regions::boxes, Vec::new())), 288);
    assert_eq!(count(&empty(4, Regions::none, Vec::new())), 576);
    let latin = empty(6, Regions::none, Vec::new());
    let reduced = Board::from_fn(latin.variant(), |cell| {
        let (row, column) = (cell.row(), cell.column());
        Digit::new((row + column + 1) as u8).filter(|_| row == 0 || column == 0)
    });
    assert_eq!(count(&reduced), 9_408);
}

#[test]
fn an_empty_board_of_any_size_has_several_solutions_at_once() {
    for size in Size::all() {
        let board = Board::empty(Variant::plain(size));
        assert_eq!(
            solve_within(&board, &mut Budget::quick()),
            Verdict::Multiple
        );
    }
}

#[test]
fn what_counting_rules_out_is_ruled_out_at_once() {
    let cells = Size::CLASSIC.cells();
    let scattered = cells.iter().step_by(8).take(10).collect();
    let crowded = vec![ExtraRegion { cells: scattered }.into()];
    // Each cage is possible, but two rows add to 90.
    let domino = |column| {
        let cells = cells.filter(|cell| cell.row() < 2 && cell.column() == column);
        let value = if column == 0 { 11 } else { 10 }.into();
        Cage { cells, value }.into()
    };
    for rules in [crowded, (0..9).map(domino).collect()] {
        let board = empty(9, Regions::boxes, rules);
        assert_eq!(
            solve_within(&board, &mut Budget::of(100)),
            Verdict::Unsolvable
        );
    }
}

#[test]
fn a_search_gives_up_at_the_same_node_every_time() {
    let board = Board::empty(Variant::plain(Size::LARGEST));
    let mut budget = Budget::of(1_000_000);
    assert_eq!(solve_within(&board, &mut budget), Verdict::Multiple);
    let spent = 1_000_000 - budget.left();
    assert_eq!(
        solve_within(&board, &mut Budget::of(spent)),
        Verdict::Multiple
    );
    assert_eq!(
        solve_within(&board, &mut Budget::of(spent - 1)),
        Verdict::GaveUp
    );
}

#[test]
fn a_watcher_stops_a_search() {
    let asked = Cell::new(0);
    let go_on = || asked.replace(asked.get() + 1) < 3;
    let board = Board::empty(Variant::plain(Size::LARGEST));
    assert!(solutions_within(&board, usize::MAX, &mut Budget::full().watched(&go_on)).is_err());
    assert_eq!(asked.get(), 4);
}

#[test]
fn every_example_of_another_board_has_one_solution() {
    for example in examples::VARIANTS {
        let verdict = solve_within(&example.board(), &mut Budget::quick());
        assert!(
            verdict.solution().is_some_and(Board::is_solved),
            "{}",
            example.title
        );
    }
}

#[test]
fn the_typo_finder_mends_any_board_within_one_budget() {
    for example in examples::VARIANTS {
        let clues = example.board();
        let right = clues.digits().last().unwrap();
        let typos = clues
            .variant()
            .digits()
            .iter()
            .map(|it| clues.with(right.cell, Some(it)));
        let mut diagnosed = typos.map(|typo| (diagnose(&typo), typo));
        let (diagnosis, typo) = diagnosed.find(|(it, _)| !it.verdict.is_solvable()).unwrap();
        assert!(
            diagnosis.repairs.contains(&right) && !diagnosis.gave_up,
            "{}",
            example.title
        );

        let hurried = diagnose_within(&typo, diagnosis.verdict, &mut Budget::of(10));
        assert!(hurried.gave_up && hurried.suspects().is_empty());
    }
}
