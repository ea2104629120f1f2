//! Bookmarks, filling the singles, the replay, and why a digit is wrong.

use std::ops::ControlFlow;

use ninefold::examples;
use ninefold::game::{Bookmark, Replay, WhatIf, WhyWrong};
use ninefold::logic::{self, Hint, Technique, proof};
use serde_json::{Value, json};

use super::*;

const BEGIN: Move = Move::WhatIf(WhatIf::Begin);
const KEEP: Move = Move::WhatIf(WhatIf::Keep);
const GO_BACK: Move = Move::WhatIf(WhatIf::GoBack);
const STRIKE_OUT: Move = Move::WhatIf(WhatIf::StrikeOut);

fn entering(row: usize, column: usize, digit: u8) -> Move {
    Move::Enter(at(row, column, digit))
}

fn make(game: &mut Game, moves: impl IntoIterator<Item = Move>) {
    for next_move in moves {
        game.apply(next_move, guarded()).unwrap();
    }
}

fn reread(game: &Game) -> Game {
    let saved = Format::Json.write(game);
    format::parse_any(saved).unwrap().remove(0).into_game()
}

#[test]
fn after_a_bookmark_the_guard_waits_until_the_digits_are_kept() {
    let mut game = played(CLASSIC, [BEGIN]);
    make(&mut game, [entering(1, 3, 1), entering(1, 4, 5)]);
    assert_eq!(game.sheet().guess(), Some(at(1, 3, 1)));
    assert_eq!((game.sheet().tried().len(), game.refusals()), (2, 0));

    let refusal = game.apply(KEEP, guarded());
    assert_eq!(refusal, Err(Refusal::TriedWrong(at(1, 3, 1))));
    assert!(game.sheet().is_trying() && game.refusals() == 1);

    make(&mut game, [erase(cell(1, 4)), entering(1, 3, 4)]);
    assert_eq!(game.sheet().guess(), Some(at(1, 3, 4)));
    make(&mut game, [KEEP]);
    assert_eq!(game.sheet(), played(CLASSIC, [entering(1, 3, 4)]).sheet());
}

#[test]
fn going_back_restores_the_notes_and_bookmarks_nest() {
    let mut game = played(CLASSIC, [Move::CompleteNotes]);
    let start = game.sheet().clone();
    make(&mut game, [BEGIN]);
    assert_eq!(game.apply(BEGIN, guarded()), Err(Refusal::NoGuess));
    make(&mut game, [entering(1, 3, 1), BEGIN, entering(1, 4, 2)]);
    let depths = [cell(1, 1), cell(1, 3), cell(1, 4)].map(|it| game.sheet().depth(it));
    assert_eq!(depths, [0, 1, 2]);
    assert_eq!(reread(&game), game);

    let nested = game.sheet().clone();
    make(&mut game, [STRIKE_OUT]);
    assert_eq!(game.sheet()[cell(1, 4)].notes().to_string(), "6");
    assert_eq!(game.sheet().guess(), Some(at(1, 3, 1)));
    make(&mut game, [Move::Undo]);
    assert_eq!(*game.sheet(), nested);

    make(&mut game, [KEEP, GO_BACK]);
    assert_eq!(*game.sheet(), start);
    make(&mut game, [Move::Undo, STRIKE_OUT]);
    assert_eq!(game.sheet()[cell(1, 3)].notes().to_string(), "24");
    assert_eq!(game.apply(KEEP, guarded()), Err(Refusal::NoBookmark));
    assert_eq!(reread(&game), game);
}

#[test]
fn bookmarks_have_a_limit_and_end_with_a_win_or_a_restart() {
    let mut game = played(CLASSIC, []);
    let solution = grid(CLASSIC_SOLVED);
    for cell in game.sheet().clues().open().iter().take(Bookmark::MOST) {
        let right = Candidate::new(cell, solution.get(cell).unwrap());
        make(&mut game, [BEGIN, Move::Enter(right)]);
    }
    assert_eq!(game.apply(BEGIN, guarded()), Err(Refusal::TooDeep));
    make(&mut game, [Move::Restart]);
    assert!(!game.sheet().is_trying());
    make(&mut game, [Move::Undo, Move::FillSingles]);
    assert!(game.is_won() && !game.sheet().is_trying());
}

#[test]
fn a_tried_digit_lifts_no_fog_and_a_bookmark_shows_no_hidden_clue() {
    let presentation = Presentation {
        fog: Some(CellSet::only(cell(1, 3))),
        solution: Some(*Board::from(grid(CLASSIC_SOLVED)).filling()),
        ..Presentation::default()
    };
    let foggy = Variant::presented(Regions::boxes(Size::CLASSIC), Vec::new(), presentation);
    let clues = Board::from(grid(CLASSIC)).under(&foggy.unwrap());
    let mut game = Game::new("", clues);
    let corner = Mark::Corner(Digit::new(2).unwrap());
    make(&mut game, [Move::Toggle(CellSet::only(cell(9, 9)), corner)]);
    let (fog, start) = (game.sheet().fog(), game.sheet().clone());

    make(&mut game, [BEGIN, entering(1, 3, 4), entering(1, 1, 5)]);
    assert!(game.sheet().fog() == fog && game.sheet().has(cell(9, 9), corner));
    assert_eq!(game.sheet().in_play().tried().len(), 2);
    make(&mut game, [GO_BACK]);
    assert_eq!(*game.sheet(), start);
    make(&mut game, [Move::Undo, KEEP]);
    assert!(game.sheet().fog().len() < fog.len());
}

#[test]
fn a_bookmark_that_does_not_fit_its_board_is_damage() {
    let save = Format::Json.write(&played(CLASSIC, [BEGIN, entering(1, 3, 1)]));
    let save: Value = serde_json::from_str(&save).unwrap();
    let cases = [
        (json!([{"cells": {"r10c1": "entry 1"}}]), "has no row 10"),
        (json!([{"cells": {}, "guess": ["r1c3", "A"]}]), "digit 10"),
        (json!([{"cells": {"r1c3": "clue 1"}}]), "is a clue"),
        (json!(vec![json!({"cells": {}}); 10]), "more than 9"),
    ];
    for (bookmarks, words) in cases {
        for place in ["/what_if", "/undo/1/what_if"] {
            let mut damaged = save.clone();
            *damaged.pointer_mut(place).unwrap() = bookmarks.clone();
            let error = format::parse_any(damaged.to_string()).unwrap_err();
            assert!(error.to_string().contains(words), "{error}");
        }
    }
}

#[test]
fn singles_are_filled_in_one_step_on_any_board_and_stop_where_thought_is_needed() {
    let singles = [
        Technique::FullHouse,
        Technique::HiddenSingle,
        Technique::NakedSingle,
    ];
    for example in examples::ALL.iter().chain(examples::VARIANTS) {
        let mut game = Game::new("", example.board());
        if game.wrong_entries().is_none() {
            continue;
        }
        let outcome = game.apply(Move::FillSingles, unguarded());
        assert!(matches!(outcome, Ok(()) | Err(Refusal::NoSingle)));
        assert_eq!(game.wrong_entries(), Some(CellSet::EMPTY));
        let again = game.apply(Move::FillSingles, guarded());
        assert_eq!(again, Err(Refusal::NoSingle), "{}", example.title);
        let position = logic::Position::new(game.sheet().board());
        assert!(singles.iter().all(|&it| position.instances(it).is_empty()));
        assert_eq!(undo_all(&mut game), usize::from(outcome.is_ok()));
    }
}

#[test]
fn singles_follow_a_guess_to_its_dead_end_but_do_not_slip_past_the_guard() {
    let mut game = played(CLASSIC, [BEGIN, entering(1, 3, 2), Move::FillSingles]);
    assert!(game.sheet().dead_end().is_some() && game.sheet().board().clashes().is_empty());
    assert_eq!(game.sheet().guess(), Some(at(1, 3, 2)));

    let lost = [at(1, 3, 4), at(1, 3, 2)];
    make(&mut game, [GO_BACK, Move::Eliminate(lost.into())]);
    let sheet = game.sheet().clone();
    let refusal = game.apply(Move::FillSingles, guarded());
    assert!(refusal.is_err() && *game.sheet() == sheet);
    let hint = logic::hint(sheet.clues(), sheet.entries(), &sheet.candidates());
    assert_eq!(hint, Hint::LostDigit(lost[0]));
}

#[test]
fn a_replay_has_the_moves_since_the_restart_with_their_times() {
    let mut game = played(CLASSIC, [entering(1, 3, 4), Move::Restart]);
    let moves = [
        (5, entering(1, 3, 4)),
        (20, toggle_note(at(1, 4, 6))),
        (40, entering(1, 4, 6)),
        (2, Move::FillSingles),
    ];
    for (seconds, next_move) in moves {
        game.add_time(Duration::from_secs(seconds));
        make(&mut game, [next_move]);
    }
    let mut replay = Replay::of(&reread(&game));
    assert!(replay.length() == 4 && !replay.sheet().is_begun());
    let pauses = replay.pauses().into_iter();
    let pauses = Vec::from_iter(pauses.map(|it| (it.from, it.to, it.length.as_secs())));
    assert_eq!(pauses, [(1, 3, 60), (0, 1, 5), (3, 4, 2)]);
    replay.seek(usize::MAX);
    assert_eq!(replay.sheet(), game.sheet());
    replay.seek(1);
    assert_eq!(replay.sheet().entries().filled().len(), 1);
}

#[test]
fn every_wrong_digit_has_a_proof_that_the_checker_accepts() {
    let small = examples::VARIANTS.iter().map(|it| it.board());
    let small = small.filter(|it| it.size().get() <= 9);
    for clues in small.chain([grid(CLASSIC).into()]) {
        let solution = logic::explain(&clues).fold(clues.clone(), |board, step| {
            step.placement
                .map_or(board.clone(), |it| board.with(it.cell, Some(it.digit)))
        });
        let mut game = Game::new("", &clues);
        let mut cells = clues.open().iter();
        // Neither a wrong entry elsewhere, nor notes that were made while it stood, may count.
        let elsewhere = cells.next().unwrap();
        let digits = clues.variant().digits();
        let slip = digits
            .without(solution.get(elsewhere).unwrap())
            .first()
            .unwrap();
        let unguarded = Rules {
            guard: false,
            ..guarded()
        };
        game.apply(Move::Enter(Candidate::new(elsewhere, slip)), unguarded)
            .unwrap();
        make(&mut game, [Move::CompleteNotes]);

        for suspect in cells
            .step_by(17)
            .flat_map(|cell| digits.iter().map(move |it| Candidate::new(cell, it)))
        {
            let why = game
                .sheet()
                .why_wrong(suspect, &mut |_| ControlFlow::Continue(()));
            match why.unwrap() {
                WhyWrong::NotWrong => assert_eq!(solution.get(suspect.cell), Some(suspect.digit)),
                WhyWrong::Refused(_) => assert!(clues.conflict(suspect).is_some()),
                WhyWrong::Refuted(step) => {
                    let lines = step.proof().unwrap().lines();
                    let verdict =
                        proof::check(&clues, &clues.candidates(), lines, None, &[suspect]);
                    assert_eq!(verdict, Ok(()), "{suspect} in {clues:?}");
                }
                WhyWrong::TooDeep => panic!("{suspect} in {clues:?}"),
            }
        }
    }
}
