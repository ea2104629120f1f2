//! What a setter asks of a draft, held to a list of all its solutions.

mod command_line;
mod drawing;

use ninefold::board::{CellSet, Digit, DigitSet, Size, Turn};
use ninefold::design::{self, End};
use ninefold::generate::{
    Aim, Family, FamilyRule, Generator, Request, Symmetry, Unfilled, fill_pattern,
};
use ninefold::logic::{self, Level, Technique};
use ninefold::rules::Rule;
use ninefold::solver::{Budget, solutions_within};
use ninefold::{Board, Variant};
use rand::seq::IteratorRandom;

use crate::support::{CLASSIC, TYPO, cell, grid, random};

fn solutions(board: &Board, limit: usize) -> Vec<Board> {
    solutions_within(board, limit, &mut Budget::full()).unwrap()
}

fn is_unique(board: &Board) -> bool {
    solutions(board, 2).len() == 1
}

fn without_rule(board: &Board, rule: &Rule) -> Board {
    let rules = board.variant().rules().iter().filter(|it| *it != rule);
    board.under(
        &board
            .variant()
            .with_rules(rules.cloned().collect())
            .unwrap(),
    )
}

/// A classic, and a 6x6 with each kind of mark.
fn puzzles() -> Vec<Board> {
    let small = |name| {
        let family = Family::new(Size::new(6).unwrap(), FamilyRule::named(name));
        Request::new(Generator::new(5), family, None, 0)
            .unwrap()
            .puzzle(0, || true)
            .unwrap()
    };
    let names = [
        "jigsaw", "killer", "thermo", "arrow", "kropki", "xv", "sandwich",
    ];
    names
        .into_iter()
        .map(small)
        .chain([grid(CLASSIC).into()])
        .collect()
}

/// The puzzles with clues and rules gone, as long as the solutions can be listed quickly.
fn drafts() -> impl Iterator<Item = Board> {
    const MOST_SOLUTIONS: usize = 900;
    let loosen = |draft: Board, looser: Board| match solutions(&looser, MOST_SOLUTIONS).len() {
        0 | MOST_SOLUTIONS => draft,
        _ => looser,
    };
    puzzles()
        .into_iter()
        .zip(0..)
        .map(move |(mut draft, seed)| {
            let random = &mut random(seed);
            for cell in draft.filled().iter().sample(random, 4) {
                draft = loosen(draft.clone(), draft.with(cell, None));
            }
            for rule in draft.variant().rules().iter().cloned().sample(random, 3) {
                draft = loosen(draft.clone(), without_rule(&draft, &rule));
            }
            draft
        })
}

#[test]
fn a_count_is_complete_only_if_there_is_no_other_solution() {
    let empty = Board::empty(Variant::plain(Size::SMALLEST));
    let count = |limit, nodes| design::count(&empty, limit, &mut Budget::of(nodes), |_| {});
    assert_eq!(count(288, 100_000).to_string(), "288 solutions");
    assert_eq!(count(287, 100_000).to_string(), "at least 287 solutions");
    assert_eq!(count(288, 20).end, End::GaveUp);
}

#[test]
fn the_true_candidates_and_the_best_clue_are_those_of_all_the_solutions() {
    let mut most = 0;
    for draft in drafts() {
        let all = solutions(&draft, usize::MAX);
        most = most.max(all.len());
        let digits = |cell| {
            all.iter()
                .filter_map(|it| it.get(cell))
                .collect::<DigitSet>()
        };
        let found = design::true_candidates(&draft, &mut Budget::full()).unwrap();
        assert!(
            draft.cells().iter().all(|cell| found[cell] == digits(cell)),
            "{draft}"
        );

        let left = |cell, digit| all.iter().filter(|it| it.get(cell) == Some(digit)).count() as u64;
        let fewest = draft
            .open()
            .iter()
            .flat_map(|cell| digits(cell).iter().map(move |it| left(cell, it)))
            .min();
        let best = design::best_clue(&draft, draft.cells(), &mut Budget::full())
            .unwrap()
            .unwrap();
        assert_eq!(
            (best.leaves, Some(left(best.clue.cell, best.clue.digit))),
            (fewest, fewest)
        );
    }
    assert!(most > 300, "no draft needs a search for each cell");
}

#[test]
fn what_can_be_spared_leaves_one_solution_and_minimising_leaves_nothing() {
    for mut puzzle in puzzles() {
        let solution = solutions(&puzzle, 1).remove(0);
        for cell in puzzle.open().iter().take(3) {
            puzzle.set(cell, solution.get(cell));
        }
        let spare = design::spare(&puzzle, &solution, &mut Budget::full()).unwrap();
        assert_eq!(
            spare.clues,
            puzzle
                .filled()
                .filter(|cell| is_unique(&puzzle.with(cell, None)))
        );
        for rule in puzzle.variant().rules() {
            let is_same = solutions(&without_rule(&puzzle, rule), 2)
                .iter()
                .map(Board::filling)
                .eq([solution.filling()]);
            assert_eq!(spare.rules.contains(rule), is_same, "{rule:?}");
        }

        let minimal =
            design::minimised(&puzzle, &solution, Symmetry::None, &mut Budget::full()).unwrap();
        assert!(
            solutions(&minimal, 2)
                .iter()
                .map(Board::filling)
                .eq([solution.filling()])
        );
        assert!(
            design::spare(&minimal, &solution, &mut Budget::full())
                .unwrap()
                .is_empty()
        );
    }
}

#[test]
fn a_conflict_has_no_solution_and_no_part_to_spare() {
    let spoiled = |puzzle: Board| {
        let (cell, solution) = (
            puzzle.open().first().unwrap(),
            solutions(&puzzle, 1).remove(0),
        );
        let wrong = puzzle
            .variant()
            .digits()
            .iter()
            .find(|&it| Some(it) != solution.get(cell));
        puzzle.with(cell, wrong)
    };
    for board in puzzles()
        .into_iter()
        .map(spoiled)
        .chain([grid(TYPO).into()])
    {
        let parts = design::conflict(&board, &mut Budget::full()).unwrap();
        let variant = board.variant().with_rules(parts.rules).unwrap();
        let core = Board::from_fn(&variant, |cell| {
            board.get(cell).filter(|_| parts.clues.contains(cell))
        });
        assert!(solutions(&core, 1).is_empty());
        for cell in parts.clues {
            assert_eq!(
                solutions(&core.with(cell, None), 1).len(),
                1,
                "{core} without {cell}"
            );
        }
    }
}

#[test]
fn a_turned_puzzle_has_the_turned_solution() {
    for (puzzle, turn) in puzzles()
        .into_iter()
        .zip([Turn::Quarter, Turn::Mirror].into_iter().cycle())
    {
        let solution = solutions(&puzzle, 1).remove(0);
        assert_eq!(
            solutions(&puzzle.turned(turn).unwrap(), 2),
            [solution.turned(turn).unwrap()]
        );
    }
}

#[test]
fn digits_are_relabelled_only_where_no_rule_tells_them_apart() {
    let [jigsaw, killer, ..] = &puzzles()[..] else {
        unreachable!()
    };
    let next = |digit: Digit| Digit::new(digit.get() % 6 + 1).unwrap();
    let solution = solutions(jigsaw, 1).remove(0);
    assert_eq!(
        solutions(&jigsaw.relabelled(next).unwrap(), 2),
        [solution.relabelled(next).unwrap()]
    );
    assert!(
        killer
            .relabelled(next)
            .unwrap_err()
            .to_string()
            .ends_with("cage would not mean the same")
    );
}

#[test]
fn a_pattern_is_filled_around_the_other_clues_and_to_an_aim() {
    let pattern = Board::from(grid(CLASSIC)).filled();
    let start = Board::empty(Variant::classic()).with(cell(1, 3), Digit::new(9));
    let aim = Aim {
        level: Some(Level::Medium),
        technique: None,
    };
    let filled = fill_pattern(&start, pattern, aim, &mut random(1), &|| true).unwrap();
    assert_eq!(
        (filled.filled(), filled.get(cell(1, 3))),
        (pattern.with(cell(1, 3)), Digit::new(9))
    );
    assert_eq!(logic::grade(&filled).unwrap().level(), Level::Medium);
}

#[test]
fn a_hopeless_pattern_is_refused_with_its_cause() {
    let fill = |cells: CellSet| {
        fill_pattern(
            &Board::default(),
            cells,
            Aim::default(),
            &mut random(1),
            &|| true,
        )
    };
    let all = Size::CLASSIC.cells();
    assert_eq!(
        fill(all.filter(|it| it.row() == it.column())),
        Err(Unfilled::TooFew {
            clues: 9,
            needed: 17
        })
    );
    assert!(
        fill(all.filter(|it| it.row() > 1))
            .unwrap_err()
            .to_string()
            .starts_with("row 1 and row 2 have no clue")
    );
}

#[test]
fn a_pattern_that_no_solution_of_few_can_serve_is_refused_without_a_search() {
    let empty = Board::empty(Variant::plain(Size::SMALLEST));
    let hard = Aim {
        level: Some(Level::Hard),
        technique: None,
    };
    let diagonal = empty.cells().filter(|it| it.row() == it.column());
    let fill = |cells, aim| fill_pattern(&empty, cells, aim, &mut random(1), &|| true);
    assert_eq!(fill(empty.cells(), hard), Err(Unfilled::NoDigits(hard)));
    assert_eq!(
        fill(diagonal.without(cell(4, 4)), Aim::default()),
        Err(Unfilled::NoDigits(Aim::default()))
    );
}

#[test]
fn a_killer_s_cages_are_drawn_to_suit_a_pattern_of_three_clues() {
    let pattern = CellSet::from_iter([cell(1, 1), cell(3, 3), cell(6, 6)]);
    let family = Family::new(Size::new(6).unwrap(), FamilyRule::named("killer"));
    for level in [Level::Easy, Level::Medium, Level::Hard] {
        let request = Request::new(Generator::new(1).level(level), family, None, 0).unwrap();
        let puzzle = request.puzzle_on(pattern, 0, &|| true).unwrap();
        assert!(is_unique(&puzzle));
        assert_eq!(
            (puzzle.filled(), logic::grade(&puzzle).unwrap().level()),
            (pattern, level)
        );
    }
}

#[test]
fn other_clues_for_the_same_solution_meet_an_aim() {
    let puzzle = Board::from(grid(CLASSIC));
    let solution = solutions(&puzzle, 1).remove(0);
    let aim = Aim {
        level: None,
        technique: Some(Technique::NakedPair),
    };
    let aimed = aim
        .reclue(
            &puzzle,
            &solution,
            Symmetry::Rotational,
            &mut random(1),
            &|| true,
        )
        .unwrap()
        .unwrap();
    assert!(logic::explain(&aimed).any(|step| step.technique == Technique::NakedPair));
    assert!(
        aimed
            .filled()
            .iter()
            .all(|cell| Symmetry::Rotational.orbit(cell).is_subset(aimed.filled()))
    );
    assert_eq!(solutions(&aimed, 2), [solution]);
}
