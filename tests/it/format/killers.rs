//! The plain forms of a killer, and Solo's IDs for any board.

use ninefold::Variant;
use ninefold::board::{CellSet, Regions, Size};
use ninefold::format::ErrorKind::Damaged;
use ninefold::rules::{Cage, Rule};

use super::*;

/// The sum of a column of three cells of the solved classic, by its top cell's position.
fn sum(top: usize) -> usize {
    let digit = |at: usize| usize::from(CLASSIC_SOLVED.as_bytes()[at] - b'0');
    digit(top) + digit(top + 9) + digit(top + 18)
}

fn top(at: usize) -> usize {
    at / 27 * 27 + at % 9
}

fn each_cell(spell: impl Fn(usize) -> String) -> String {
    (0..81).map(spell).collect()
}

/// Its cages are the columns of its boxes.
fn killer() -> Board {
    let cage = |at: usize| -> Rule {
        let cells: CellSet = (1..=3).map(|row| cell(at / 9 + row, at % 9 + 1)).collect();
        let value = (sum(at) as i32).into();
        Cage { cells, value }.into()
    };
    let cages = (0..81).filter(|&at| top(at) == at).map(cage).collect();
    Board::empty(&Variant::new(Regions::boxes(Size::CLASSIC), cages).unwrap())
}

pub fn samples() -> Vec<String> {
    let long = each_cell(|at| format!("{}:", 256 * sum(top(at)) + top(at)));
    let short = each_cell(|at| match at / 9 % 3 {
        0 => "v".into(),
        1 => char::from_digit(sum(top(at)) as u32, 36)
            .unwrap()
            .to_uppercase()
            .to_string(),
        _ => "^".into(),
    });
    let colours = each_cell(|at| (1 + (at / 27 + at % 9) % 2).to_string());
    let sums = each_cell(|at| format!("{:02}", if top(at) == at { sum(at) } else { 0 }));
    let solo_sums = each_cell(|at| {
        if top(at) == at {
            format!("{}_", sum(at))
        } else {
            "a".into()
        }
    });
    vec![
        format!("3x3::k:{long}"),
        short,
        format!("https://www.sudokuwiki.org/killersudoku.htm?bd={colours},{sums}"),
        format!("bd={colours},{sums}"),
        format!(
            "3x3k:zzzc,{}bb{}b,{solo_sums}",
            "_".repeat(72),
            "db".repeat(8)
        ),
    ]
}

#[test]
fn every_form_is_the_same_killer() {
    for text in samples() {
        assert_eq!(only_board(&text), killer(), "{text}");
    }
}

#[test]
fn the_long_form_may_have_diagonals_and_the_short_one_diagonal_steps() {
    let long = samples()[0].replace("::k:", ":d:k:");
    assert_eq!(only_board(&long).variant().rules().len(), 27 + 2);
    // The second cell of the second row joins the first cage, and takes the cell below it along.
    let mut short = samples().remove(1);
    short.replace_range(..2, "v<");
    short.replace_range(9..11, "j`");
    let board = only_board(&short);
    let first = board.variant().rules()[0].cells(Size::CLASSIC);
    assert_eq!((first.len(), board.variant().rules().len()), (6, 26));
    assert_eq!(
        board.variant().rules()[0].name(Size::CLASSIC),
        "the 45 cage"
    );
}

#[test]
fn a_damaged_killer_is_refused() {
    let [long, short, .., solo] = &samples()[..] else {
        panic!("there are five");
    };
    assert_no_board(&long[..long.len() - 5], Damaged, "80 cells");
    assert_no_board(&short[1..], Damaged, "80 cells");
    assert_no_board(&short.replacen('v', "^", 1), Damaged, "leaves the grid");
    assert_no_board(&solo.replacen("bb", "b", 1), Damaged, "Solo game ID");
}

#[test]
fn solo_s_ids_have_sizes_regions_and_diagonals() {
    for (id, expected) in [
        ("2x2:1b4h3b2", "1..4........3..2"),
        ("4x4:16_10zzzzzzzzzt", &format!("{:.<256}", "GA")),
        ("2x2xdb:a1n", "Diagonals · 4x4: .1.............."),
        ("1x4:a1n", "Latin square · 4x4: .1.............."),
        (
            "https://example.org/solo.html#3x2:6zi",
            &format!("Other boxes · 6x6: {:.<36}", 6),
        ),
    ] {
        assert_eq!(format!("{:?}", only_board(id)), expected);
    }
    // Each region is a row of three cells, and one cell at an end of the next or the previous row.
    let jigsaw = only_board("4j:1o,b_d_ca_____aa");
    let regions = jigsaw.variant().regions();
    let labels = jigsaw
        .cells()
        .iter()
        .map(|cell| regions.index_of(cell).unwrap().to_string());
    assert_eq!(labels.collect::<String>(), "0001011122232333");
}

#[test]
fn solo_s_save_of_another_size_keeps_its_moves() {
    let records = [
        ("GAME", "Solo"),
        ("CPARAMS", "2x2"),
        ("DESC", "1b4h3b2"),
        ("STATEPOS", "3"),
        ("MOVE", "R1,0,2"),
        ("MOVE", "P2,0,3"),
    ];
    let line = |(key, value): (&str, &str)| format!("{key:8}:{}:{value}\n", value.len());
    let text = "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\n".to_owned()
        + &records.map(line).concat();
    let game = format::parse_any(text).unwrap().remove(0).into_game();
    assert_eq!(game.sheet().board().to_string(), "12.4........3..2");
    assert_eq!(game.sheet()[cell(1, 3)].notes().to_string(), "3");
}
