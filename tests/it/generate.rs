//! New puzzles of other sizes and rules.

use ninefold::board::{Cell, CellSet, Size};
use ninefold::generate::{Family, FamilyRule, Generator, Request, Symmetry, Unmade};
use ninefold::logic::{self, Level, Technique};
use ninefold::rules::Rule;
use ninefold::solver::{Budget, solve_within};
use ninefold::{Board, format};

use crate::support::ninefold;

fn family(side: usize, names: &str) -> Family {
    let rules = names
        .split_whitespace()
        .map(|it| FamilyRule::named(it).unwrap());
    Family::new(Size::new(side).unwrap(), rules)
}

fn made(generator: Generator, family: Family) -> Result<Board, Unmade> {
    Request::new(generator, family, None, 0)?.puzzle(0, || true)
}

fn easy(seed: u64, side: usize, names: &str) -> Board {
    made(Generator::new(seed).level(Level::Easy), family(side, names)).unwrap()
}

fn is_unique(clues: &Board) -> bool {
    solve_within(clues, &mut Budget::full())
        .solution()
        .is_some()
}

fn is_in_one_piece(cells: CellSet) -> bool {
    let touch = |one: Cell, other: Cell| {
        one.row().abs_diff(other.row()) + one.column().abs_diff(other.column()) <= 1
    };
    let mut reached: CellSet = cells.first().into_iter().collect();
    for _ in cells {
        reached = cells.filter(|cell| reached.iter().any(|it| touch(it, cell)));
    }
    reached == cells
}

#[test]
fn every_size_has_puzzles_with_boxes_and_with_jigsaw_pieces() {
    for size in Size::all() {
        let (plain, jigsaw) = (easy(1, size.get(), ""), easy(1, size.get(), "jigsaw"));
        assert!(plain.variant().is_plain() && is_unique(&plain) && is_unique(&jigsaw));
        let regions = jigsaw.variant().regions();
        assert_eq!(
            (regions.all().len(), regions.box_shape()),
            (size.get(), None)
        );
        assert!(
            regions
                .all()
                .iter()
                .all(|&it| it.len() == size.get() && is_in_one_piece(it))
        );
    }
}

#[test]
fn every_rule_has_puzzles_that_need_it() {
    for rule in Family::RULES {
        let clues = easy(2, 9, rule.name());
        assert!(is_unique(&clues), "{clues:?}");
        assert_eq!(clues.variant().rule_names(), [rule.name()]);
        assert!(
            !is_unique(&clues.under(ninefold::Variant::classic())),
            "{clues:?}"
        );
    }
}

#[test]
fn a_puzzle_has_its_level_and_its_symmetry() {
    for (level, &symmetry) in Level::ALL.into_iter().zip(Symmetry::ALL) {
        let generator = Generator::new(3).level(level).symmetry(symmetry);
        for family in [
            family(8, "diagonals"),
            family(7, "jigsaw"),
            family(8, "thermo"),
        ] {
            let clues = made(generator, family).unwrap();
            assert_eq!(logic::grade(&clues).unwrap().level(), level, "{clues:?}");
            let orbit = |cell| symmetry.orbit_on(clues.size(), cell);
            assert_eq!(
                clues.filled().iter().map(orbit).collect::<CellSet>(),
                clues.filled()
            );
        }
    }
}

#[test]
fn a_killer_has_cages_of_two_to_five_cells_and_few_givens() {
    for seed in 0..4 {
        let clues = made(Generator::new(seed), family(9, "killer")).unwrap();
        let cages = Vec::from_iter(
            clues
                .variant()
                .rules()
                .iter()
                .map(|it| it.cells(clues.size())),
        );
        assert!(
            cages
                .iter()
                .all(|&it| (2..=5).contains(&it.len()) && is_in_one_piece(it))
        );
        let caged: CellSet = cages.iter().copied().collect();
        assert_eq!(cages.iter().map(|it| it.len()).sum::<usize>(), caged.len());
        assert!(caged.len() >= 79 && clues.filled().is_empty(), "{clues:?}");
    }
}

#[test]
fn marks_do_most_of_the_work_even_in_an_easy_puzzle() {
    for name in ["renban", "sandwich", "thermo"] {
        let clues = easy(3, 9, name);
        assert!(clues.filled().len() <= 11, "{clues:?}");
    }
}

#[test]
fn lines_neither_meet_nor_cross() {
    for seed in 0..4 {
        let clues = easy(seed, 9, "thermo arrow whispers renban");
        assert_eq!(clues.variant().titles().len(), 4);
        // In half cells, each cell of a line and the middle of each step.
        let mut points = Vec::new();
        for rule in clues.variant().rules() {
            let lines = match rule {
                Rule::Thermometer(it) => &it.lines,
                Rule::Arrow(it) => &it.lines,
                Rule::Whispers(it) => &it.lines,
                Rule::Renban(it) => &it.lines,
                _ => panic!("{rule:?}"),
            };
            let middle =
                |one: Cell, other: Cell| (one.row() + other.row(), one.column() + other.column());
            for path in lines.paths() {
                points.extend(path.iter().map(|&cell| middle(cell, cell)));
                points.extend(path.windows(2).map(|step| middle(step[0], step[1])));
            }
        }
        points.sort();
        assert!(points.windows(2).all(|two| two[0] != two[1]), "{clues:?}");
    }
}

#[test]
fn clues_are_put_back_on_any_board() {
    let generator = Generator::new(4).level(Level::Medium);
    let request = Request::new(generator, family(8, "anti-king"), None, 26).unwrap();
    let clues = request.puzzle(0, || true).unwrap();
    assert_eq!(clues.filled().len(), 26);
    assert_eq!(logic::grade(&clues).unwrap().level(), Level::Medium);
}

#[test]
fn what_cannot_be_made_is_refused_with_the_cause() {
    let any = Generator::new(5);
    let cause = |generator, side, names| {
        made(generator, family(side, names))
            .unwrap_err()
            .to_string()
    };
    assert!(cause(any, 6, "windoku").starts_with("windoku needs square boxes"));
    assert!(cause(any, 9, "jigsaw disjoint").starts_with("disjoint needs boxes"));
    assert!(cause(any, 4, "anti-king").starts_with("4x4 anti-king has no solution"));
    assert!(cause(any, 4, "jigsaw anti-king").contains("has no solution"));
    assert!(cause(any.level(Level::Extreme), 4, "").contains("at 4x4 is extreme"));

    let refusal = |technique, clues| Request::new(any, family(6, ""), technique, clues).err();
    assert!(matches!(
        refusal(Some(Technique::Leftovers), 0),
        Some(Unmade::NeedsRules(_))
    ));
    assert!(matches!(refusal(None, 36), Some(Unmade::Overfull(_))));
}

#[test]
fn a_slow_attempt_can_be_cancelled() {
    let request = Request::new(Generator::new(6), family(16, "killer"), None, 0).unwrap();
    let mut asked = 0;
    let go_on = || {
        asked += 1;
        asked < 3
    };
    assert!(request.puzzle(0, go_on).is_err());
}

#[test]
fn the_command_line_prints_the_seeds_puzzles_on_any_number_of_threads() {
    let printed = |options: &str| {
        let arguments = format!("generate --seed 7 --level easy --count 3 {options}");
        ninefold(&Vec::from_iter(arguments.split(' ')), "").out
    };
    assert_eq!(
        printed("--size 6").lines().next(),
        Some(&*easy(7, 6, "").to_string())
    );
    let links = printed("--size 6 --rules killer,jigsaw --threads 1");
    assert_eq!(links, printed("--size 6 --rules jigsaw,killer --threads 3"));
    let first = &format::parse_any(&links).unwrap()[0];
    assert_eq!(first.clues.board(), easy(7, 6, "jigsaw killer"));
}

#[test]
fn a_variant_can_be_asked_to_use_a_technique() {
    let technique = Technique::InniesAndOuties;
    let request = Request::new(Generator::new(1), family(6, "killer"), Some(technique), 0);
    let puzzle = request.unwrap().puzzle(0, || true).unwrap();
    assert!(ninefold::logic::explain(&puzzle).any(|step| step.technique == technique));
}
