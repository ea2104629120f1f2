//! The solver for any board against a naive one, which knows only the rules' plain meaning.

use std::collections::HashSet;

use ninefold::board::{Candidate, Size};
use ninefold::generate::{Family, FamilyRule, Generator, Request};
use ninefold::logic::Level;
use ninefold::rules::Rule;
use ninefold::solver::{Backend, Budget, solve_within};
use ninefold::{Board, Variant};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::search::variants::random_fields;

fn random_rule(key: &str, size: Size, random: &mut ChaCha8Rng) -> Rule {
    let switch = Rule::SWITCHES.iter().find(|switch| switch.key() == key);
    let attempt = || Rule::from_fields(key, &random_fields(size, random))?.ok();
    let attempts = std::iter::repeat_with(attempt).take(10_000).flatten();
    let mut rules = switch.cloned().into_iter().chain(attempts);
    rules.find(|rule| rule.fits(size).is_ok()).expect(key)
}

fn naive_solutions(board: &mut Board, found: &mut HashSet<String>) {
    let Some(cell) = board.open().first() else {
        found.insert(board.to_string());
        return;
    };
    for digit in board.variant().digits() {
        if board.conflict(Candidate::new(cell, digit)).is_none() {
            board.set(cell, Some(digit));
            naive_solutions(board, found);
            board.set(cell, None);
        }
    }
}

fn all_solutions(backend: Backend, board: &Board) -> HashSet<String> {
    let found = backend.solutions_within(board, usize::MAX, &mut { Budget::FULL });
    let found = found.unwrap();
    let different: HashSet<_> = found.iter().map(Board::to_string).collect();
    assert_eq!(different.len(), found.len(), "{board:?}");
    different
}

fn check(board: &Board) -> usize {
    let mut expected = HashSet::new();
    if board.clashes().is_empty() {
        naive_solutions(&mut board.clone(), &mut expected);
    }
    for backend in Backend::available() {
        let rules = board.variant().rules();
        assert_eq!(
            all_solutions(backend, board),
            expected,
            "{board:?} {rules:?}"
        );
    }
    expected.len()
}

fn generated(seed: u64, side: usize, rules: &[FamilyRule]) -> Board {
    let family = Family::new(Size::new(side).unwrap(), rules.iter().copied());
    let request = Request::new(Generator::new(seed).level(Level::Easy), family, None, 0);
    request.unwrap().puzzle(0, || true).unwrap()
}

#[test]
fn every_rule_has_the_solutions_that_a_naive_search_finds() {
    let random = &mut ChaCha8Rng::seed_from_u64(32);
    let mut counts = HashSet::new();
    for (seed, key) in (0..).zip(Rule::KEYS.repeat(6)) {
        let side = *[4, 5, 6, 6].choose(random).unwrap();
        let shape = &[FamilyRule::Jigsaw][..random.random_range(0..=1)];
        let verdict = solve_within(&generated(seed, side, shape), &mut { Budget::FULL });
        let solved = verdict.solution().unwrap();
        let under = |rules| Variant::new(solved.variant().regions().clone(), rules).unwrap();

        let mut rules = Vec::new();
        for key in [key, key, Rule::KEYS.choose(random).unwrap()] {
            let mut tries =
                std::iter::repeat_with(|| random_rule(key, solved.size(), random)).take(12);
            rules.extend(tries.find(|rule| solved.under(&under(vec![rule.clone()])).is_solved()));
        }
        if rules.is_empty() || seed % 5 == 0 {
            rules.push(random_rule(key, solved.size(), random));
        }
        let given = solved.cells().iter().sample(random, side * (side - 3) / 2);
        let board = Board::from_fn(&under(rules), |cell| {
            solved.get(cell).filter(|_| given.contains(&cell))
        });
        counts.insert(check(&board).min(2));
    }
    assert_eq!(counts.len(), 3);
}

/// These have many sums, so that others are derived.
#[test]
fn a_marked_board_with_marks_missing_has_the_solutions_that_a_naive_search_finds() {
    use FamilyRule::{Arrow, Jigsaw, Killer, Renban, Thermo};
    let families = [
        &[Killer][..],
        &[Killer, Jigsaw],
        &[Killer, Arrow],
        &[Renban, Thermo],
    ];
    let mut most = 0;
    for (seed, rules) in (0..).zip(families.repeat(3)) {
        let side = if rules == [Killer] { 6 } else { 5 };
        let puzzle = generated(seed, side, rules);
        let variant = puzzle.variant();
        let mut marks = variant.rules().to_vec();
        for _ in 0..3 {
            marks.remove(seed as usize % marks.len());
        }
        let fewer = Variant::new(variant.regions().clone(), marks).unwrap();
        most = most.max(check(&puzzle.under(&fewer)));
    }
    assert!(most > 10);
}

/// These take restarts, learning and forgetting, and are beyond the naive search. But a board's
/// solutions are those with each digit in any one cell, and those are found by other paths.
#[test]
fn a_long_search_finds_each_solution_once() {
    use FamilyRule::{AntiKnight, Jigsaw, Thermo};
    for (side, rules, spared) in [
        (9, &[AntiKnight][..], 6),
        (9, &[Jigsaw, Thermo], 3),
        (12, &[Jigsaw], 7),
    ] {
        let mut board = generated(1, side, rules);
        for cell in board.filled().iter().step_by(2).take(spared) {
            board.set(cell, None);
        }
        let whole = all_solutions(Backend::best(), &board);
        let cell = board.open().first().unwrap();
        let with = |digit| all_solutions(Backend::best(), &board.with(cell, Some(digit)));
        assert_eq!(
            whole,
            board.variant().digits().iter().flat_map(with).collect()
        );
        let is_solved = |cells: &String| Board::parse(board.variant(), cells).unwrap().is_solved();
        assert!(!whole.is_empty() && whole.iter().all(is_solved));
    }
}
