//! The solver for any board against a naive one, which knows only the rules' plain meaning.

use std::collections::HashSet;

use ninefold::board::{Candidate, Cell, Size};
use ninefold::generate::{Family, FamilyRule, Generator, Request};
use ninefold::logic::Level;
use ninefold::rules::Rule;
use ninefold::solver::{Backend, Budget, solutions_within, solve_within};
use ninefold::{Board, Variant};
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::rules::random::{random_rule, rule_met_by};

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

/// Each solution, and the nodes that were left.
fn all_solutions_by(backend: Backend, board: &Board) -> (HashSet<String>, u64) {
    let mut budget = Budget::full();
    let found = backend
        .solutions_within(board, usize::MAX, &mut budget)
        .unwrap();
    let different: HashSet<_> = found.iter().map(Board::to_string).collect();
    assert_eq!(different.len(), found.len(), "{board:?}");
    (different, budget.left())
}

fn all_solutions(board: &Board) -> HashSet<String> {
    all_solutions_by(Backend::best(), board).0
}

fn check(board: &Board) -> usize {
    let mut expected = HashSet::new();
    if board.clashes().is_empty() {
        naive_solutions(&mut board.clone(), &mut expected);
    }
    let mut nodes = HashSet::new();
    for backend in Backend::available() {
        let (found, left) = all_solutions_by(backend, board);
        assert_eq!(found, expected, "{board:?} {:?}", board.variant().rules());
        nodes.insert(left);
    }
    assert_eq!(nodes.len(), 1);
    expected.len()
}

/// Random rules that a solution meets, of which the first two have this key if they can.
fn rules_met_by(solved: &Board, key: &str, random: &mut ChaCha8Rng) -> Vec<Rule> {
    let keys = [key, key, Rule::KEYS.choose(random).unwrap()];
    let met = |key| rule_met_by(solved, key, random);
    keys.into_iter().filter_map(met).collect()
}

fn with_rules(board: &Board, rules: Vec<Rule>) -> Board {
    board.under(&Variant::new(board.variant().regions().clone(), rules).unwrap())
}

/// Empties cells, first those with rules, until there are too many solutions for the search that learns.
/// So the one in lanes must find the rest.
fn thinned(mut board: Board, mut cells: Vec<Cell>) -> Board {
    const MANY: usize = 80;
    cells.sort_by_key(|&cell| board.variant().rules_on(cell).is_empty());
    for cell in cells {
        board.set(cell, None);
        if solutions_within(&board, MANY, &mut Budget::full())
            .unwrap()
            .len()
            == MANY
        {
            break;
        }
    }
    board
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
        let verdict = solve_within(&generated(seed, side, shape), &mut Budget::full());
        let solved = verdict.solution().unwrap();
        let mut rules = rules_met_by(solved, key, random);
        if rules.is_empty() || seed % 5 == 0 {
            rules.push(random_rule(key, solved.size(), random));
        }
        let given = solved.cells().iter().sample(random, side * (side - 3) / 2);
        let board = Board::from_fn(with_rules(solved, rules).variant(), |cell| {
            solved.get(cell).filter(|_| given.contains(&cell))
        });
        counts.insert(check(&board).min(2));
    }
    assert_eq!(counts.len(), 3);
}

#[test]
fn every_rule_has_those_solutions_where_there_are_many() {
    let random = &mut ChaCha8Rng::seed_from_u64(16);
    let mut most = 0;
    for (seed, key) in (0..).zip(Rule::KEYS) {
        let verdict = solve_within(&generated(seed, 5, &[]), &mut Budget::full());
        let solved = verdict.solution().unwrap();
        let mut cells = Vec::from_iter(solved.cells());
        cells.shuffle(random);
        let rules = rules_met_by(solved, key, random);
        most = most.max(check(&thinned(with_rules(solved, rules), cells)));
    }
    assert!(most > 256);
}

/// The lowest and the highest digits are at the ends of a lane, where arithmetic can overflow. The naive
/// search is too slow here, so the rules' plain meaning sifts the solutions of the board without them.
#[test]
fn a_rule_leaves_the_largest_board_the_solutions_that_meet_it() {
    let random = &mut ChaCha8Rng::seed_from_u64(256);
    let empty = Board::empty(Variant::plain(Size::LARGEST));
    let solved = &solutions_within(&empty, 1, &mut Budget::full()).unwrap()[0];
    let is_at_an_end = |cell| [1, 2, 15, 16].contains(&solved.get(cell).unwrap().get());
    let plain = thinned(
        solved.clone(),
        solved.cells().filter(is_at_an_end).iter().collect(),
    );
    let plain_solutions = all_solutions(&plain);
    let mut narrowed_in_lanes = 0;
    for keys in Rule::KEYS.chunks(2) {
        let rules = keys
            .iter()
            .flat_map(|key| rules_met_by(solved, key, random));
        let board = with_rules(&plain, rules.collect());
        let mut expected = plain_solutions.clone();
        expected.retain(|cells| Board::parse(board.variant(), cells).unwrap().is_solved());
        assert_eq!(
            all_solutions(&board),
            expected,
            "{:?}",
            board.variant().rules()
        );
        narrowed_in_lanes += usize::from((40..plain_solutions.len()).contains(&expected.len()));
    }
    assert!(
        narrowed_in_lanes > 3,
        "{narrowed_in_lanes} {}",
        plain_solutions.len()
    );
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
        most = most.max(check(&with_rules(&puzzle, marks)));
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
        let whole = all_solutions(&board);
        let cell = board.open().first().unwrap();
        let with = |digit| all_solutions(&board.with(cell, Some(digit)));
        assert_eq!(
            whole,
            board.variant().digits().iter().flat_map(with).collect()
        );
        let is_solved = |cells: &String| Board::parse(board.variant(), cells).unwrap().is_solved();
        assert!(!whole.is_empty() && whole.iter().all(is_solved));
    }
}
