//! Other programs' saves and links.

use std::time::Duration;

use ninefold::board::DigitSet;

use super::packed::zip;
use super::refusals::assert_refused;
use super::*;

const SOLO_CODE: &str = "5_3b7d6b1_9_5d9_8d6a8c6c3_4b8a3b1_7c2c6a6d2_8d4_1_9b5d8b7_9";
const PUZZ_LINK_CODE: &str = "53h7j6h195j98j6g8i6i34h8g3h17i2i6g6j28j419h5j8h79";
const EXCHANGE_CODE: &str = "5NlQ19j9mGca3OIN1bWGk2m41TjS79";

fn only_game(bytes: impl AsRef<[u8]>) -> Game {
    assert_eq!(read(bytes.as_ref()), [CLASSIC]);
    format::parse(bytes).unwrap().remove(0).into_game()
}

fn notes(game: &Game, row: usize, column: usize) -> String {
    game.sheet()[cell(row, column)].notes().to_string()
}

fn entries(game: &Game) -> Vec<ninefold::board::Candidate> {
    game.sheet().entries().digits().collect()
}

fn values() -> impl Iterator<Item = (usize, u32)> {
    CLASSIC
        .chars()
        .map(|cell| cell.to_digit(10).unwrap_or(0))
        .enumerate()
}

fn solo_save(parameters: &str, moves: &[&str]) -> String {
    let position = (moves.len() + 1).to_string();
    let head = [
        ("SAVEFILE", "Simon Tatham's Portable Puzzle Collection"),
        ("GAME", "Solo"),
        ("CPARAMS", parameters),
        ("DESC", SOLO_CODE),
        ("STATEPOS", &position),
    ];
    let records = head
        .into_iter()
        .chain(moves.iter().map(|&text| ("MOVE", text)));
    records
        .map(|(key, value)| format!("{key:8}:{}:{value}\n", value.len()))
        .collect()
}

#[test]
fn solo_fills_in_all_nine_marks() {
    let moves = [
        "R3,0,6", "M", "P2,0,3", "P2,0,5", "P2,0,6", "P2,0,7", "P2,0,8", "P2,0,9", "R3,0,0",
    ];
    let game = only_game(solo_save("3x3db", &moves));
    assert_eq!(
        [3, 4, 6].map(|column| notes(&game, 1, column)),
        ["124", "", "123456789"]
    );
}

#[test]
fn solo_s_parameters_are_read_as_solo_reads_them() {
    let both = |parameters| {
        [
            solo_save(parameters, &[]),
            format!("https://example.org/solo.html#{parameters}:{SOLO_CODE}"),
        ]
    };
    for text in ["3", "3x3", "3du", "3x3md4da", "3x3r4"]
        .into_iter()
        .flat_map(both)
    {
        only_game(text);
    }
    for (parameters, kind, cause) in [
        ("3x3x", ErrorKind::Variant, "parse_any"),
        ("3x3dbx", ErrorKind::Variant, "parse_any"),
        ("3k", ErrorKind::Damaged, "Solo game ID"),
        ("9j", ErrorKind::Damaged, "Solo game ID"),
        ("2x3", ErrorKind::Damaged, "Solo game ID"),
        ("5", ErrorKind::OtherSize, "25x25"),
    ] {
        for text in both(parameters) {
            assert_refused(text.as_bytes(), kind, cause);
        }
    }
}

#[test]
fn the_links_that_sites_give_out_are_read() {
    for link in [
        format!("https://sudokuexchange.com/play/?s={EXCHANGE_CODE}"),
        format!("Try https://SudokuExchange.com/play/?d=2&s={EXCHANGE_CODE}&v=e."),
        format!(
            "<p><span data-link=\"https://sudokuexchange.com/play/?utm_source=newsletter&amp;s={EXCHANGE_CODE}\">"
        ),
        format!("It is at https://sudokuexchange.com/play/?s={EXCHANGE_CODE}."),
        format!("https://sudokuexchange.com/play/?s={CLASSIC}"),
        format!("https://puzz.link/p?sudoku_edit/9/9/{PUZZ_LINK_CODE}"),
        format!("http://pzv.jp/p.html?sudoku_play/9/9/{PUZZ_LINK_CODE}/"),
        format!("https://puzz.link/p?type=editor&sudoku/9/9/{PUZZ_LINK_CODE}&from=chat"),
    ] {
        assert_eq!(read(link.as_bytes()), [CLASSIC], "{link}");
    }
    for (link, kind, cause) in [
        (
            format!("https://sudokuexchange.com/play/?s={}", &EXCHANGE_CODE[1..]),
            ErrorKind::Damaged,
            "80 cells",
        ),
        (
            format!("https://puzz.link/p?sudoku/v:/9/9/{PUZZ_LINK_CODE}"),
            ErrorKind::Variant,
            "variant",
        ),
        (
            format!("https://puzz.link/p?sudoku_edit/9/6/{PUZZ_LINK_CODE}"),
            ErrorKind::OtherSize,
            "cannot read in this form",
        ),
    ] {
        assert_refused(link.as_bytes(), kind, cause);
    }
}

fn ksudoku(graph: &str, history: &str) -> String {
    let letter = |index: usize| match CLASSIC.as_bytes()[index % 9 * 9 + index / 9] {
        b'.' => '_',
        digit => char::from(digit - b'0' + b'a'),
    };
    let values: String = (0..81).map(letter).collect();
    format!(
        "<!DOCTYPE ksudoku>\n<ksudoku><game had-help='0' msecs-elapsed='61500'><puzzle><graph order='9' {graph}/>\
         <values>{values}</values></puzzle><history>{history}</history></game></ksudoku>"
    )
}

#[test]
fn ksudoku_s_moves_notes_and_clock_come_along() {
    let game = only_game(ksudoku(
        "type='sudoku' specific-type='Plain'",
        "<simple-event index='18' markers='110100000'/><simple-event index='18' value='4'/>\
         <simple-event index='27' value='2'/><simple-event index='27' markers='010001000'/>\
         <simple-event index='45' value='8'/><simple-event index='45' markers=''/>",
    ));
    assert_eq!(entries(&game), [at(1, 3, 4)]);
    assert_eq!([4, 6].map(|column| notes(&game, 1, column)), ["26", ""]);
    assert_eq!(game.elapsed(), Duration::from_millis(61_500));

    let given = ksudoku("", "<simple-event index='18' given='true' value='4'/>");
    assert_eq!(read(given.as_bytes()), [CLASSIC.replacen('.', "4", 1)]);
    let damaged = ksudoku("", "<simple-event index='81' value='4'/>");
    assert_refused(damaged.as_bytes(), ErrorKind::Damaged, "KSudoku move");
    let whole = ksudoku("", "");
    assert_refused(
        &whole.as_bytes()[..whole.len() - 25],
        ErrorKind::Damaged,
        "cut short",
    );
}

#[test]
fn ksudoku_s_other_shapes_give_no_classic_puzzle() {
    for graph in [
        "type='custom' specific-type='Jigsaw'",
        "type='custom'",
        "type='roxdoku'",
    ] {
        let text = ksudoku(graph, "");
        assert_refused(text.as_bytes(), ErrorKind::Variant, "");
        assert_eq!(read(text.as_bytes()).len(), 1);
    }
}

#[test]
fn open_sudoku_s_notes_are_read_in_every_version() {
    for (version, none, noted, corner) in [
        (1, "-", "2,6,", ""),
        (2, "0", "34|", ""),
        (3, "0", "34", ""),
        (4, "0|0", "3|34", "12"),
    ] {
        let cell_data = |(index, value)| match index {
            2 => format!("4|{none}|1|"),
            3 => format!("0|{noted}|1|"),
            _ => format!("{value}|{none}|{}|", u8::from(value == 0)),
        };
        let data: String = values().map(cell_data).collect();
        let game = only_game(format!(
            "<opensudoku><game time='5000' data='version: {version}&#10;{data}'/></opensudoku>"
        ));
        assert_eq!(
            (entries(&game), notes(&game, 1, 4)),
            (vec![at(1, 3, 4)], "26".into())
        );
        assert_eq!(game.sheet().marks(cell(1, 4)).corner.to_string(), corner);
        assert_eq!(game.elapsed(), Duration::from_secs(5));
    }
}

/// A save with a 4 entered in r1c3, these candidates taken out of r1c4, and these marks in r1c6.
fn hodoku(class: &str, taken_out: u16, own_marks: u16) -> Vec<u8> {
    let items = |kind: &str, items: Vec<(usize, String)>| -> String {
        let item = |(index, value)| {
            format!("<void index=\"{index}\">\n<{kind}>{value}</{kind}>\n</void>\n")
        };
        items.into_iter().map(item).collect()
    };
    let board = grid(&CLASSIC.replacen('.', "4", 1));
    let allowed = ninefold::Board::from(board).candidates();
    let bits = |digits: DigitSet| {
        digits
            .iter()
            .map(|digit| 1 << (digit.get() - 1))
            .sum::<u16>()
    };
    let candidates = Grid::cells().enumerate().map(|(index, cell)| {
        let gone = if index == 3 { taken_out } else { 0 };
        (index, (bits(allowed[cell]) & !gone).to_string())
    });
    let digits = || {
        board
            .digits()
            .map(|at| (at.cell.row() * 9 + at.cell.column(), at.digit.to_string()))
    };
    let fixed = values()
        .filter(|&(_, value)| value > 0)
        .map(|(index, _)| (index, "true".into()));
    let properties = [
        ("cells", items("short", candidates.collect())),
        ("fixed", items("boolean", fixed.collect())),
        (
            "initialState",
            format!("<string>:0000:x:{CLASSIC}:::</string>"),
        ),
        (
            "userCells",
            items("short", vec![(5, own_marks.to_string())]),
        ),
        ("values", items("int", digits().collect())),
    ];
    let properties = properties
        .map(|(name, items)| format!("<void property=\"{name}\">\n{items}</void>\n"))
        .concat();
    let tallies = items(
        "int",
        (0..81)
            .map(|index| (index, (index % 4).to_string()))
            .collect(),
    );
    let text = format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<java version=\"17\" class=\"java.beans.XMLDecoder\">\n\
         <object class=\"{class}\">\n{properties}</object>\n<array class=\"int\" length=\"81\">{tallies}</array>\n</java>\n"
    );
    zip(&[("SudokuData", text.as_bytes())])
}

#[test]
fn a_hodoku_save_is_one_game() {
    for (taken_out, own_marks, expected) in [
        (0, 0, ["", "", ""]),
        (0b10, 0, ["6", "268", ""]),
        (0, 0b10, ["", "2", ""]),
        (0b10, 0b10, ["6", "268", "2"]),
    ] {
        let game = only_game(hodoku("sudoku.Sudoku2", taken_out, own_marks));
        assert_eq!(entries(&game), [at(1, 3, 4)]);
        let corner = game.sheet().marks(cell(1, 6)).corner.to_string();
        assert_eq!([notes(&game, 1, 4), notes(&game, 1, 6), corner], expected);
    }
    assert_refused(
        &hodoku("sudoku.Sudoku", 0, 0)[..],
        ErrorKind::Damaged,
        "HoDoKu's older format",
    );
    assert_refused(
        &hodoku("sudoku.Sudoku2", 0, 512)[..],
        ErrorKind::Damaged,
        "damaged HoDoKu game",
    );
}
