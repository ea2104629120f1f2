use std::sync::LazyLock;

use ninefold::board::{Candidate, Digit, Grid};
use ninefold::solver::{Backend, diagnose, solutions};
use ninefold::{Verdict, examples, solve};

use crate::support::*;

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

fn check_backend(name: &str) {
    let Some(backend) = Backend::available()
        .into_iter()
        .find(|backend| backend.name() == name)
    else {
        return eprintln!("this CPU cannot run {name}");
    };
    let (boards, verdicts) = &*JUDGED;
    for (board, verdict) in boards.iter().zip(verdicts) {
        assert_eq!(backend.solve(board), *verdict, "{board}");
    }
    for size in [
        0,
        1,
        2,
        7,
        8,
        9,
        15,
        16,
        17,
        31,
        32,
        33,
        63,
        64,
        65,
        boards.len(),
    ] {
        for start in [0, boards.len() - size] {
            assert_eq!(
                backend.solve_many(&boards[start..][..size]),
                verdicts[start..][..size],
                "{size} boards"
            );
        }
    }
    let hard: Vec<_> = examples::ALL
        .iter()
        .map(|example| example.clues())
        .chain([grid(IMPOSSIBLE)])
        .collect();
    let hard = hard.repeat(2);
    assert_eq!(
        backend.solve_many(&hard),
        hard.iter().map(solve).collect::<Vec<_>>()
    );
}

macro_rules! backends {
    ($($architectures:meta => $($test:ident $name:literal),*;)*) => {$($(
        #[cfg($architectures)]
        #[test]
        fn $test() {
            check_backend($name);
        }
    )*)*};
}

backends! {
    target_arch = "x86_64" => avx512_is_right "avx512", avx2_is_right "avx2", sse4_is_right "sse4.2", sse2_is_right "sse2";
    target_arch = "aarch64" => neon_is_right "neon";
}

#[test]
fn the_best_backend_is_right() {
    check_backend(Backend::best().name());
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
    assert_eq!(solutions(&grid(CLASSIC), 0), []);
}

#[test]
fn the_typo_finder_offers_the_true_clue() {
    assert!(diagnose(&grid(TYPO)).repairs.contains(&at(1, 1, 5)));
}

#[test]
fn repairs_are_exactly_the_changes_that_make_the_solution_unique() {
    for (board, _) in JUDGED
        .0
        .iter()
        .zip(&JUDGED.1)
        .filter(|(_, verdict)| !verdict.is_solvable())
        .take(40)
    {
        let changes = board
            .filled()
            .iter()
            .flat_map(|cell| Digit::all().map(move |digit| Candidate::new(cell, digit)));
        let mends = |at: &Candidate| {
            solve(&board.with(at.cell, Some(at.digit)))
                .solution()
                .is_some()
        };
        assert_eq!(
            diagnose(board).repairs,
            changes.filter(mends).collect::<Vec<_>>(),
            "{board}"
        );
    }
}

#[test]
fn several_solutions_show_where_they_differ() {
    let rectangle = [cell(4, 6), cell(4, 9), cell(5, 6), cell(5, 9)];
    let board = rectangle
        .iter()
        .fold(grid(CLASSIC_SOLVED), |board, &cell| board.with(cell, None));
    assert_eq!(
        diagnose(&board).differences,
        rectangle.into_iter().collect()
    );
}
