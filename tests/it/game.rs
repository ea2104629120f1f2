mod aids;

use std::time::Duration;

use ninefold::board::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, Regions, Size};
use ninefold::format::{self, Format};
use ninefold::game::{Colour, Game, Mark, Move, Refusal, Rules, Square};
use ninefold::rules::{AntiKnight, Cage, Rule};
use ninefold::variant::Presentation;
use ninefold::{Board, Variant, solve};
use proptest::prelude::*;

use crate::support::*;

fn guarded() -> Rules {
    Rules::default()
}

fn unguarded() -> Rules {
    Rules {
        guard: false,
        ..guarded()
    }
}

/// Undoes every change, and returns how many there were.
fn undo_all(game: &mut Game) -> usize {
    let mut undone = 0;
    while game.can_undo() {
        game.apply(Move::Undo, guarded()).unwrap();
        undone += 1;
    }
    undone
}

/// The classic puzzle, renamed "1", "2" and so on, this many times.
fn renamed(times: usize) -> Game {
    played(
        CLASSIC,
        (1..=times).map(|number| Move::Rename(number.to_string())),
    )
}

pub fn played(clues: &str, moves: impl IntoIterator<Item = Move>) -> Game {
    let mut game = Game::new("Test", grid(clues));
    for next_move in moves {
        game.apply(next_move, unguarded()).unwrap();
    }
    game
}

fn candidate() -> impl Strategy<Value = Candidate> {
    (1..=9_usize, 1..=9_usize, 1..=9_u8).prop_map(|(row, column, digit)| at(row, column, digit))
}

fn any_cell() -> impl Strategy<Value = Cell> {
    candidate().prop_map(|candidate| candidate.cell)
}

fn any_cells() -> impl Strategy<Value = CellSet> {
    prop::collection::vec(any_cell(), 0..30).prop_map(|cells| cells.into_iter().collect())
}

fn any_mark() -> impl Strategy<Value = Mark> {
    (candidate(), prop::sample::select(Colour::ALL)).prop_flat_map(
        |(Candidate { digit, .. }, colour)| {
            let marks = [
                Mark::Note(digit),
                Mark::Corner(digit),
                Mark::Colour(colour),
                Mark::DigitColour(digit, colour),
            ];
            prop::sample::select(marks.to_vec())
        },
    )
}

fn any_move() -> impl Strategy<Value = Move> {
    let plain = [
        Move::CompleteNotes,
        Move::ClearNotes,
        Move::BackToSolvable,
        Move::Restart,
        Move::Undo,
        Move::Undo,
        Move::Redo,
    ];
    prop_oneof![
        4 => candidate().prop_map(Move::Enter),
        2 => candidate().prop_map(Move::SetClue),
        2 => candidate().prop_map(toggle_note),
        2 => prop::collection::vec(candidate(), 0..3).prop_map(Move::Repair),
        6 => (any_cells(), any_mark()).prop_map(|(cells, mark)| Move::Toggle(cells, mark)),
        1 => prop::collection::vec(candidate(), 1..3).prop_map(Move::Eliminate),
        1 => any_cells().prop_map(Move::EraseCells),
        1 => any_cells().prop_map(Move::EraseColours),
        1 => any_cell().prop_map(erase),
        1 => any_cell().prop_map(Move::RemoveClue),
        1 => any_cell().prop_map(|cell| Move::Reveal(CellSet::only(cell))),
        1 => any::<String>().prop_map(Move::Rename),
        4 => prop::sample::select(plain.to_vec()),
    ]
}

pub fn any_game() -> impl Strategy<Value = Game> {
    let any_rules = prop::sample::select(vec![guarded(), unguarded()]);
    prop::collection::vec((any_move(), any_rules), 0..40).prop_map(|moves| {
        let mut game = played(CLASSIC, []);
        for (next_move, rules) in moves {
            let _ = game.apply(next_move, rules);
            game.add_time(Duration::from_millis(1234));
        }
        game
    })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_moves_undo_to_the_start_and_redo_to_the_end(end in any_game()) {
        let mut game = end.clone();
        let undone = undo_all(&mut game);
        prop_assert_eq!((game.title(), game.sheet().clone()), ("Test", played(CLASSIC, []).sheet().clone()));
        for _ in 0..undone {
            game.apply(Move::Redo, guarded()).unwrap();
        }
        prop_assert_eq!(game, end);
    }

    #[test]
    fn a_saved_game_loads_as_the_same_game(game in any_game()) {
        prop_assert_eq!(format::parse(Format::Json.write(&game)).unwrap().remove(0).into_game(), game);
    }

    #[test]
    fn the_guard_accepts_exactly_the_digits_that_leave_a_solution(
        seed: u64,
        entries in prop::collection::vec(candidate(), 12),
    ) {
        let mut game = Game::new("", random_board(seed, 27));
        let clues = game.sheet().clues().as_classic().unwrap();
        let board = |game: &Game| game.sheet().board().as_classic().unwrap();
        if !solve(&clues).is_solvable() {
            return Ok(());
        }
        for entry in entries.into_iter().filter(|entry| clues.get(entry.cell).is_none()) {
            let leads_on = naive_verdict(&board(&game).with(entry.cell, Some(entry.digit))).is_solvable();
            prop_assert_eq!(game.apply(Move::Enter(entry), guarded()).is_ok(), leads_on);
            prop_assert!(solve(&board(&game)).is_solvable());
        }
    }
}

#[test]
fn refusals_say_why_and_are_counted() {
    let mut game = played(CLASSIC, []);
    let mut refusal = |entry| {
        game.apply(Move::Enter(entry), guarded())
            .unwrap_err()
            .to_string()
    };
    assert_eq!(
        refusal(at(1, 3, 7)),
        "Row 1 already has a 7, at row 1, column 5."
    );
    assert_eq!(
        refusal(at(1, 3, 1)),
        "1 in row 1, column 3 clashes with nothing, but it leaves no solution."
    );
    assert_eq!(
        refusal(at(1, 1, 4)),
        "Row 1, column 1 is a clue, so it is locked."
    );
    assert_eq!((game.refusals(), game.can_undo()), (2, false));
}

#[test]
fn the_guard_does_not_lock_a_board_with_no_solution() {
    let mut game = played(TYPO, []);
    assert_eq!(game.apply(Move::SetClue(at(9, 1, 3)), guarded()), Ok(()));
    assert!(matches!(
        game.apply(Move::SetClue(at(9, 2, 3)), guarded()),
        Err(Refusal::Clash { .. })
    ));
    assert_eq!(game.apply(Move::SetClue(at(1, 1, 5)), guarded()), Ok(()));
    assert_eq!(
        solve(&game.sheet().clues().as_classic().unwrap()).solution(),
        Some(&grid(CLASSIC_SOLVED))
    );
}

#[test]
fn a_repair_writes_the_clue_that_the_guard_refuses() {
    let mut game = played(CLASSIC, []);
    let clash = at(1, 3, 7);
    assert!(game.apply(Move::SetClue(clash), guarded()).is_err());
    assert_eq!(game.apply(Move::Repair(vec![clash]), guarded()), Ok(()));
    assert_eq!(game.sheet()[clash.cell], Square::Clue(clash.digit));
}

#[test]
fn undo_goes_back_over_the_latest_changes_up_to_its_limit() {
    let mut game = renamed(Game::UNDO_LIMIT + 5);
    assert_eq!(undo_all(&mut game), Game::UNDO_LIMIT);
    assert_eq!(game.title(), "5");
}

#[test]
fn one_undo_brings_back_the_notes_that_a_digit_tidied() {
    let mut game = played(CLASSIC, [Move::CompleteNotes]);
    let before = game.sheet().clone();
    game.apply(Move::Enter(at(1, 3, 4)), guarded()).unwrap();
    assert_eq!(game.sheet()[cell(2, 2)].notes().to_string(), "27");
    game.apply(Move::Undo, guarded()).unwrap();
    assert_eq!(*game.sheet(), before);
}

#[test]
fn a_clashing_digit_tidies_nothing() {
    let game = played(CLASSIC, [Move::CompleteNotes, Move::Enter(at(1, 3, 7))]);
    assert_eq!(game.sheet()[cell(2, 2)].notes().to_string(), "247");
}

#[test]
fn back_to_solvable_goes_to_just_before_the_first_mistake() {
    let entries = [at(1, 3, 4), at(1, 4, 2), at(9, 1, 3)].map(Move::Enter);
    assert_eq!(
        played(CLASSIC, entries.clone()).wrong_entries(),
        Some(CellSet::only(cell(1, 4)))
    );
    let game = played(CLASSIC, entries.into_iter().chain([Move::BackToSolvable]));
    assert_eq!(
        game.sheet().entries(),
        Grid::EMPTY.with(cell(1, 3), Digit::new(4))
    );
}

#[test]
fn revealing_keeps_good_entries_and_mends_bad_ones() {
    let game = played(
        CLASSIC,
        [
            Move::Enter(at(1, 3, 4)),
            Move::Enter(at(1, 4, 2)),
            Move::Reveal(Grid::cells().collect()),
        ],
    );
    assert!(game.is_won());
    assert_eq!(game.sheet().revealed().len(), 50);
}

#[test]
fn restart_zeroes_the_clock_and_undo_brings_it_back() {
    let mut game = played(CLASSIC, [Move::Enter(at(1, 3, 4))]);
    game.add_time(Duration::from_secs(90));
    game.apply(Move::Restart, guarded()).unwrap();
    assert_eq!(
        (game.elapsed(), game.sheet().is_begun()),
        (Duration::ZERO, false)
    );
    game.apply(Move::Undo, guarded()).unwrap();
    assert_eq!(game.elapsed(), Duration::from_secs(90));
}

/// The fixture is what format version 1 wrote. It must open like this for ever.
#[test]
fn a_version_1_file_opens_whole() {
    let mut game = format::parse(include_str!("../fixtures/game-v1.json"))
        .unwrap()
        .remove(0)
        .into_game();
    let digit = |value| Digit::new(value).unwrap();
    assert_eq!(
        (game.title(), game.elapsed(), game.refusals()),
        ("Sunday", Duration::from_millis(61_500), 1)
    );
    let squares =
        [cell(1, 1), cell(1, 3), cell(1, 4), cell(2, 2)].map(|cell: Cell| game.sheet()[cell]);
    let notes = Square::Notes(DigitSet::only(digit(2)).with(digit(7)));
    assert_eq!(
        squares,
        [
            Square::Clue(digit(5)),
            Square::Entry(digit(4)),
            Square::Revealed(digit(6)),
            notes
        ]
    );
    game.apply(Move::Redo, guarded()).unwrap();
    assert_eq!(game.sheet()[cell(9, 1)], Square::Entry(digit(3)));
    undo_all(&mut game);
    assert_eq!((game.title(), game.sheet().is_begun()), ("Saturday", false));
}

fn small(rules: Vec<Rule>, presentation: Presentation, clues: &str) -> Game {
    let variant = Variant::presented(Regions::boxes(Size::SMALLEST), rules, presentation);
    Game::new(
        "",
        Board::parse(&variant.unwrap(), &format!("{clues:.<16}")).unwrap(),
    )
}

fn cage(cells: [Cell; 2], total: i32) -> Rule {
    let (cells, value) = (cells.into_iter().collect(), total.into());
    Cage { cells, value }.into()
}

#[test]
fn a_full_board_that_breaks_a_rule_is_no_win() {
    for (total, is_won) in [(3, true), (4, false)] {
        let rules = vec![cage([cell(1, 1), cell(1, 2)], total)];
        let mut game = small(rules, Presentation::default(), ".234341221434321");
        game.apply(Move::Enter(at(1, 1, 1)), unguarded()).unwrap();
        assert_eq!(game.is_won(), is_won);
    }
}

#[test]
fn the_guard_names_the_rule_and_looks_ahead_through_it() {
    let rules = vec![cage([cell(1, 1), cell(1, 2)], 3)];
    let mut game = small(rules, Presentation::default(), "");
    let mut refusal = |entry| game.apply(Move::Enter(entry), guarded()).unwrap_err();
    assert_eq!(
        refusal(at(1, 1, 3)).to_string(),
        "With 3 in row 1, column 1, the 3 cage would overshoot."
    );
    assert_eq!(refusal(at(1, 3, 2)), Refusal::Unsolvable(at(1, 3, 2)));
    assert_eq!(refusal(at(1, 5, 1)), Refusal::OffTheBoard(Size::SMALLEST));
    assert_eq!(refusal(at(1, 1, 5)), Refusal::OffTheBoard(Size::SMALLEST));
    assert_eq!(game.refusals(), 2);
}

#[test]
fn a_change_of_rules_or_size_is_undone_and_saved() {
    let start = played(CLASSIC, [Move::Enter(at(1, 3, 4))]);
    let mut game = start.clone();
    let knights = Variant::new(Regions::boxes(Size::CLASSIC), vec![AntiKnight.into()]).unwrap();
    game.apply(Move::SetVariant(knights), guarded()).unwrap();
    assert_eq!(game.sheet().board().filled().len(), 31);
    game.apply(
        Move::SetVariant(Variant::plain(Size::SMALLEST).clone()),
        guarded(),
    )
    .unwrap();
    assert!(game.sheet().board().filled().is_empty());

    let mut game = format::parse_any(Format::Json.write(&game))
        .unwrap()
        .remove(0)
        .into_game();
    game.apply(Move::Undo, guarded()).unwrap();
    game.apply(Move::Undo, guarded()).unwrap();
    assert_eq!(game.sheet(), start.sheet());
}

#[test]
fn no_aid_gives_away_what_fog_hides() {
    let solved = Board::parse(Variant::plain(Size::SMALLEST), "1234341221434321").unwrap();
    let presentation = Presentation {
        fog: Some(CellSet::only(cell(1, 1))),
        solution: Some(*solved.filling()),
        ..Presentation::default()
    };
    let mut game = small(Vec::new(), presentation, "..343412214343.1");
    game.apply(Move::CompleteNotes, guarded()).unwrap();
    assert_eq!(game.sheet()[cell(1, 1)].notes(), Size::SMALLEST.digits());
    assert_eq!(
        game.apply(Move::Enter(at(1, 1, 3)), guarded()),
        Err(Refusal::Wrong(at(1, 1, 3)))
    );

    game.apply(Move::Enter(at(1, 1, 2)), unguarded()).unwrap();
    assert_eq!(game.sheet().fog().len(), 15);
    game.apply(Move::Enter(at(1, 1, 1)), guarded()).unwrap();
    assert_eq!(game.sheet().fog().len(), 12);

    // A hidden clue takes notes and digits as an empty cell does, and the right digit lifts its fog.
    assert!(!game.sheet().in_play()[cell(4, 4)].notes().is_empty());
    assert_eq!(
        game.apply(Move::Enter(at(4, 4, 2)), guarded()),
        Err(Refusal::Wrong(at(4, 4, 2)))
    );
    game.apply(Move::Enter(at(4, 4, 1)), guarded()).unwrap();
    assert_eq!(game.sheet().fog().len(), 8);
    assert!(game.sheet().in_play()[cell(4, 4)].is_clue());
    let saved = Format::Json.write(&game);
    assert_eq!(
        format::parse_any(saved).unwrap().remove(0).into_game(),
        game
    );
}
