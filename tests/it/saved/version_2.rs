//! Saves that hold a size, regions, rules and a presentation.

use ninefold::board::{CellSet, Digit, Regions, Size};
use ninefold::format::{self, ErrorKind, Format};
use ninefold::game::{Colour, Game, Mark, Move, Rules};
use ninefold::rules::{AntiKing, Figure, Point, Tint};
use ninefold::variant::Presentation;
use ninefold::{Board, Variant};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::{CLASSIC, at, cell, grid, seeded};

const VERSION_1: &str = include_str!("../../fixtures/game-v1.json");
const VERSION_2: &str = include_str!("../../fixtures/game-v2.json");

fn read(text: &str) -> Result<Game, format::Error> {
    Ok(format::parse_any(text)?.remove(0).into_game())
}

fn json_of(game: &Game) -> Value {
    serde_json::from_str(&Format::Json.write(game)).unwrap()
}

fn with_keys(save: &str, keys: Value) -> String {
    let mut save: Value = serde_json::from_str(save).unwrap();
    for (key, value) in keys.as_object().unwrap() {
        save[key] = value.clone();
    }
    save.to_string()
}

fn plain(side: usize) -> Variant {
    Variant::plain(Size::new(side).unwrap()).clone()
}

fn anti_king() -> Variant {
    Variant::new(Regions::boxes(Size::CLASSIC), vec![AntiKing.into()]).unwrap()
}

fn play(game: &mut Game, step: Move) {
    let guard = false;
    let rules = Rules {
        guard,
        ..Rules::default()
    };
    // A move that does not fit the board is refused, and changes nothing.
    let _ = game.apply(step, rules);
}

#[test]
fn the_example_opens_whole_and_is_written_back_alike() {
    let mut game = read(VERSION_2).unwrap();
    assert_eq!(
        game.variant().to_string(),
        "Jigsaw, Killer, Thermo, Fog · 4x4"
    );
    assert_eq!(
        json_of(&game),
        serde_json::from_str::<Value>(VERSION_2).unwrap()
    );
    while game.can_undo() {
        play(&mut game, Move::Undo);
    }
    assert_eq!(game.variant(), &plain(4));
}

#[test]
fn only_a_game_that_was_always_classic_is_version_1() {
    let mut game = Game::new("", grid(CLASSIC));
    assert_eq!(json_of(&game)["version"], 1);
    for step in [Move::SetVariant(anti_king()), Move::Undo] {
        play(&mut game, step);
        assert_eq!(json_of(&game)["version"], 2);
    }
    play(&mut game, Move::Enter(at(1, 3, 4)));
    assert_eq!(json_of(&game)["version"], 1);

    let newer = read(&with_keys(VERSION_2, json!({"version": 3})));
    assert_eq!(newer.unwrap_err().kind(), ErrorKind::NewerVersion);
}

#[test]
fn in_version_1_the_keys_of_a_variant_are_a_user_s_own() {
    let change = json!({"cells": {}, "variant": "mine"});
    let save = with_keys(
        VERSION_1,
        json!({"size": "large", "rules": 3, "undo": [change]}),
    );
    assert_eq!(read(&save).unwrap().variant(), Variant::classic());
    let converted = crate::support::ninefold(&["convert", "--to", "json"], save).out;
    assert!(converted.contains(r#""size": "large""#), "{converted}");
}

#[test]
fn every_region_and_every_digit_of_a_drawing_s_place_is_kept() {
    let place = Point {
        x: 0.1 + 0.2,
        y: 1.0 / 3.0 + 7.0e-9,
    };
    let presentation = Presentation {
        drawings: vec![Figure::text(
            place,
            "\u{1b}[2J",
            0.213_333_333_333_333_37,
            Tint::Ink,
        )],
        ..Presentation::default()
    };
    let one_each = Regions::labelled(Size::LARGEST, Some);
    for regions in [one_each, Regions::none(Size::LARGEST)] {
        let variant = Variant::presented(regions, Vec::new(), presentation.clone()).unwrap();
        let game = Game::new("", Board::empty(&variant));
        assert_eq!(read(&Format::Json.write(&game)), Ok(game));
    }
}

#[test]
fn a_cell_or_a_digit_that_the_board_lacks_at_that_point_is_refused() {
    let change = |cells: Value| json!({"undo": [{"cells": cells}]});
    let marks = |marks: Value| json!({"marks": {"r2c2": marks}});
    let to_size = |size: u8| json!({"cells": {}, "variant": {"size": size}});
    let (no_cell, no_digit) = ("board has no row 10", "has the digit 10");
    let misfits = [
        (json!({"notes": {"r10c1": "1"}}), no_cell),
        (json!({"notes": {"r2c2": "1A"}}), no_digit),
        (json!({"marks": {"r10c1": {}}}), no_cell),
        (json!({"revealed": ["r10c1"]}), "has no entry"),
        (marks(json!({"corner": "A"})), no_digit),
        (marks(json!({"removed": "A"})), no_digit),
        (marks(json!({"digit_colours": {"A": "teal"}})), no_digit),
        (change(json!({"r10c1": "empty"})), no_cell),
        (change(json!({"r1c1": "clue A"})), no_digit),
        (json!({"redo": [{"cells": {"r1c1": "notes A"}}]}), no_digit),
    ];
    let refusal = |save, keys| read(&with_keys(save, keys)).unwrap_err().to_string();
    for (keys, cause) in misfits {
        for save in [VERSION_1, VERSION_2] {
            let refusal = refusal(save, keys.clone());
            assert!(refusal.contains(cause), "{keys}: {refusal}");
        }
    }

    let large_clue = json!({"cells": {"r10c1": "clue A"}});
    let outside = json!({"odd": {"cell": "R5C5"}});
    assert!(
        read(&with_keys(
            VERSION_2,
            json!({"undo": [large_clue, to_size(12)]})
        ))
        .is_ok()
    );
    for (keys, cause) in [
        (json!({"undo": [to_size(12), large_clue]}), no_cell),
        (
            json!({"undo": [to_size(4), large_clue, to_size(12)]}),
            no_cell,
        ),
        (json!({"undo": [to_size(17)]}), "from 4 to 16"),
        (json!({"size": 5}), "\"regions\" is not 5 rows of 5 cells"),
        (json!({"rules": [outside]}), "outside"),
        (json!({"rules": [{"wormhole": {}}]}), "no rule \"wormhole\""),
        (
            json!({"presentation": {"clear_of_fog": ["r5c5"]}}),
            "the fog",
        ),
    ] {
        let refusal = refusal(VERSION_2, keys.clone());
        assert!(refusal.contains(cause), "{keys}: {refusal}");
    }
}

#[test]
fn a_save_keeps_as_many_changes_of_rules_as_can_be_read() {
    let mut game = Game::new("", grid(CLASSIC));
    for variant in [anti_king(), plain(9)].into_iter().cycle().take(300) {
        play(&mut game, Move::SetVariant(variant));
    }
    let mut save = json_of(&game);
    assert_eq!(read(&save.to_string()).unwrap().sheet(), game.sheet());
    let undo = save["undo"].as_array_mut().unwrap();
    assert_eq!(undo.len(), 256);
    undo.push(undo[0].clone());
    assert_eq!(
        read(&save.to_string()).unwrap_err().kind(),
        ErrorKind::Limit
    );
}

#[test]
fn the_rules_in_a_history_count_together() {
    let rules = vec![json!({"antiking": null}); 1_000];
    let change = json!({"cells": {}, "variant": {"size": 4, "rules": rules}});
    let with = |count: usize| read(&with_keys(VERSION_2, json!({"undo": vec![&change; count]})));
    assert!(with(2).is_ok());
    assert_eq!(with(3).unwrap_err().kind(), ErrorKind::Limit);
}

fn any_move() -> impl Strategy<Value = Move> {
    let marked = (1..=12_usize, 1..=12_usize, 1..=12_u8).prop_flat_map(|(row, column, value)| {
        let (cells, digit) = (CellSet::only(cell(row, column)), Digit::new(value).unwrap());
        prop::sample::select(vec![
            Move::SetClue(at(row, column, value)),
            Move::Enter(at(row, column, value)),
            Move::Toggle(cells, Mark::Note(digit)),
            Move::Toggle(cells, Mark::Corner(digit)),
            Move::Toggle(cells, Mark::DigitColour(digit, Colour::Teal)),
        ])
    });
    let variants = vec![plain(4), plain(9), anti_king(), plain(12), plain(16)];
    prop_oneof![
        6 => marked,
        1 => prop::sample::select(variants).prop_map(Move::SetVariant),
        2 => prop::sample::select(vec![Move::CompleteNotes, Move::Undo, Move::Undo, Move::Redo]),
    ]
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn a_game_on_changing_boards_reads_back_the_same(moves in prop::collection::vec(any_move(), 0..30)) {
        let mut game = Game::new("", Board::empty(&plain(12)));
        for step in moves {
            play(&mut game, step);
        }
        prop_assert_eq!(read(&Format::Json.write(&game)), Ok(game));
    }
}
