//! Lines and grids of other sizes, and jigsaws with their maps.

use ninefold::Variant;
use ninefold::board::{Regions, Size};
use ninefold::format::ErrorKind::{Ambiguous, Damaged, OtherSize};

use super::forms::regions;
use super::refusals::assert_refused;
use super::*;

const SIX: &str = "1..4.6.5..2..3..6.5..2.4..5..26..3..";
/// Two pairs of its boxes have traded a cell.
const SIX_MAP: &str = "aaaabbaabbbbcccdddcccdddeeeeffeeffff";

fn size(side: usize) -> Size {
    Size::new(side).unwrap()
}

fn solved(size: Size) -> Board {
    let side = size.get();
    let (height, width) = size
        .box_shape()
        .map_or((1, side), |it| (it.height, it.width));
    Board::from_fn(Variant::plain(size), |cell| {
        let shift = cell.row() % height * width + cell.row() / height;
        size.digit(((shift + cell.column()) % side + 1) as u8)
    })
}

/// A puzzle with about two thirds of its digits.
fn puzzle(size: Size) -> Board {
    let solved = solved(size);
    let is_clue = |cell| size.index(cell).pow(2) % 11 < 5;
    Board::from_fn(solved.variant(), |cell| {
        solved.get(cell).filter(|_| is_clue(cell))
    })
}

fn other_sizes() -> impl Iterator<Item = Size> {
    Size::all().filter(|&size| size != Size::CLASSIC)
}

fn lines(cells: &str, between: &str) -> String {
    let cells: Vec<String> = cells.chars().map(String::from).collect();
    let rows = cells.chunks(cells.len().isqrt());
    rows.map(|row| row.join(between) + "\n").collect()
}

fn numbers(board: &Board, blank: &str, within: &str, between: &str) -> String {
    let number = |&value: &u8| {
        if value == 0 {
            blank.into()
        } else {
            value.to_string()
        }
    };
    let row = |row: &Vec<u8>| Vec::from_iter(row.iter().map(number)).join(within);
    Vec::from_iter(board.to_rows().iter().map(row)).join(between)
}

fn spellings(board: &Board) -> Vec<String> {
    let cells = board.to_string();
    vec![
        cells.clone(),
        cells.replace('.', "0").to_lowercase(),
        format!("Monday: {cells}  # easy"),
        format!("{cells},{}", solved(board.size())),
        format!("{cells}\n{}\n", solved(board.size())),
        format!("puzzle,title\n{cells},Monday"),
        format!(
            r#"{{"puzzle": "{cells}", "solution": "{}"}}"#,
            solved(board.size())
        ),
        lines(&cells, ""),
        format!("Monday\r\n\r\n{}", lines(&cells, " ").replace('\n', "\r\n")),
        board.framed(),
        numbers(board, "0", " ", " "),
        format!(
            "{}\n{}",
            board.size().get(),
            numbers(board, "0", "  ", "\n")
        ),
        numbers(board, "", ",", "\n"),
        numbers(board, "", "\t", "\n"),
        numbers(board, "0", ".0,", ".0\n"),
        format!("{:?}", board.to_rows()),
    ]
}

pub fn samples() -> Vec<String> {
    let mut samples = [4, 6, 16]
        .map(|side| spellings(&puzzle(size(side))))
        .concat();
    samples.push(format!("{SIX}{SIX_MAP}"));
    samples
}

#[test]
fn every_size_is_read_in_every_spelling() {
    for board in other_sizes().map(puzzle) {
        for text in spellings(&board) {
            assert_eq!(only_board(&text), board, "{text}");
        }
    }
}

#[test]
fn every_size_reads_back_or_names_a_format_that_fits() {
    for size in other_sizes() {
        let sparse = Board::empty(Variant::plain(size)).with(cell(2, 3), size.digit(2));
        for board in [puzzle(size), solved(size), sparse] {
            let game = Game::new("Monday", &board);
            for &format in Format::ALL.iter().filter(|&&it| it != Format::Sdk) {
                assert_eq!(
                    only_board(&format.try_write(&game).unwrap()),
                    board,
                    "{format:?}"
                );
            }
            let error = Format::Sdk.try_write(&game).unwrap_err();
            assert!(error.kind() == OtherSize && error.to_string().contains("use line"));
        }
    }
}

#[test]
fn a_grid_may_stand_among_a_sheet_s_empty_cells() {
    for board in [6, 16].map(|side| puzzle(size(side))) {
        let empty_row = ",".repeat(board.size().get() + 1);
        let text = format!("{empty_row}\n,{},\n", numbers(&board, "", ",", ",\n,"));
        assert_eq!(only_board(&text), board, "{text}");
    }
}

#[test]
fn a_title_inside_a_grid_never_costs_its_first_row() {
    let rows = numbers(&puzzle(size(16)), "", ",", "\n");
    let empty_row = ",".repeat(15);
    let text = rows.replacen('\n', &format!("\nMy report{empty_row}\n{empty_row}\n"), 1);
    let error = ninefold::format::parse_any(text).unwrap_err();
    assert!(error.to_string().contains("a grid of 1 row"), "{error}");
}

#[test]
fn sixteen_digits_have_three_spellings() {
    let board = puzzle(Size::LARGEST);
    let spelled = |board: &Board, symbols: &str| -> String {
        let symbol = |value: u8| char::from(symbols.as_bytes()[usize::from(value)]);
        board.to_rows().concat().into_iter().map(symbol).collect()
    };
    for symbols in [
        ".0123456789ABCDEF",
        "-0123456789abcdef",
        ".ABCDEFGHIJKLMNOP",
        "0ABCDEFGHIJKLMNOP",
    ] {
        let cells = spelled(&board, symbols);
        assert_eq!(only_board(&cells), board, "{symbols}");
        assert_eq!(only_board(&lines(&cells, " ")), board, "{symbols}");
    }
    // With no G, only their clashes show that the zeros are blanks.
    let without_g = board.to_string().replace('G', ".");
    assert_eq!(
        only_board(&without_g.replace('.', "0")).to_string(),
        without_g
    );
    let full = spelled(&solved(Size::LARGEST), ".0123456789ABCDEF");
    assert_no_board(&full, Ambiguous, "with 0 as a digit, or with 0 as a blank");
}

#[test]
fn one_file_may_mix_sizes_and_titles_stay_with_their_puzzles() {
    let [four, large] = [4, 16].map(|side| puzzle(size(side)));
    let small = format!("{four}\n").repeat(20);
    let text = format!(
        "{small}{CLASSIC}\n{large}\n{}\n# Six\n{}",
        lines(&large.to_string(), ""),
        lines(SIX, "").repeat(2)
    );
    let puzzles = format::parse_any(text).unwrap();
    let sides = Vec::from_iter(puzzles.iter().map(|it| it.clues.board().size().get()));
    assert_eq!(sides, [&[4; 20][..], &[9, 16, 16, 6, 6]].concat());
    assert_eq!((&*puzzles[23].title, puzzles[23].line), ("Six", 41));
}

#[test]
fn a_damaged_classic_is_never_another_size() {
    let without_nines = [CLASSIC, INKALA, IMPOSSIBLE].map(|it| it.replace('9', "."));
    let low = CLASSIC.replace(['6', '7', '8', '9'], ".");
    for cells in without_nines.iter().chain([&low]) {
        for length in [49, 64] {
            let (start, end) = (&cells[..length], &cells[81 - length..]);
            for cut in [start, end, &format!("{}{}", &start[..20], &end[20..])] {
                assert_no_board(
                    cut,
                    Damaged,
                    &format!("has {length} cells; a puzzle has 81"),
                );
            }
        }
    }
    assert_no_board(
        &format!("{CLASSIC}{}", &INKALA[..19]),
        Damaged,
        "has 100 cells",
    );
    let narrow = drawn(&without_nines[0], blank("."), |_, cells| {
        cells[..8].concat()
    });
    assert_no_board(&narrow, Damaged, "a row has 9");
    let low_down = format!("{:.>81}", &without_nines[0][9..]);
    let sheet = drawn(&low_down, blank(""), |_, cells| cells[..8].join(","));
    assert_no_board(&sheet, Damaged, "a row has 9");
    assert_no_board(&format!("{:.>25}", "1.....2."), Damaged, "has 25 cells");
    // Empty rows and columns between the boxes make it eleven by eleven.
    let gapped = drawn(CLASSIC, blank(""), |row, cells| {
        boxes(&cells, ",", ",,")
            + if matches!(row, 2 | 5) {
                "\n,,,,,,,,,,"
            } else {
                ""
            }
    });
    assert_eq!(only_board(&gapped), grid(CLASSIC));
}

#[test]
fn a_damaged_grid_of_another_size_says_what_is_wrong() {
    let large = lines(&puzzle(Size::LARGEST).to_string(), "");
    let six = lines(SIX, " ");
    for (text, cause) in [
        (
            six.replacen("3 . ", "3 ", 1),
            "line 3 has 5 cells; a row has 6",
        ),
        (six[12..].into(), "a grid of 5 rows; a 6x6 puzzle has 6"),
        (
            large.replacen('.', "", 1),
            "line 1 has 15 cells; a row has 16",
        ),
        (
            large.replacen('.', "Z", 1),
            "\"Z\" in a cell, which is neither a digit of a 16x16",
        ),
    ] {
        assert_no_board(&text, Damaged, cause);
    }
    assert_no_board(
        &"1.P..".repeat(125),
        OtherSize,
        "25x25 puzzle; Ninefold reads 4x4 to 16x16",
    );
}

#[test]
fn the_classic_functions_name_those_that_read_the_rest() {
    assert_refused(SIX.as_bytes(), OtherSize, "6x6 puzzle; `format::parse_any`");
    let jigsaw = format!("{CLASSIC} {}", classic_map());
    assert_refused(jigsaw.as_bytes(), ErrorKind::Variant, "`format::parse_any`");
}

#[test]
fn bars_show_boxes_that_stand_on_end() {
    let text: String = (SIX.as_bytes().chunks(6))
        .map(|row| Vec::from_iter(row.chunks(2).map(String::from_utf8_lossy)).join("|") + "\n")
        .collect();
    let shape = only_board(&text).variant().regions().box_shape().unwrap();
    assert_eq!((shape.height, shape.width), (3, 2));
}

/// One cell of each of two boxes changes sides.
fn classic_map() -> String {
    let mut labels = regions().into_bytes();
    labels.swap(2, 21);
    String::from_utf8(labels).unwrap()
}

#[test]
fn a_jigsaw_is_its_clues_and_a_map() {
    let from_zero: String = classic_map().bytes().map(|it| char::from(it - 1)).collect();
    for (cells, map) in [
        (SIX, SIX_MAP),
        (CLASSIC, &classic_map()),
        (CLASSIC, &from_zero),
    ] {
        let size = Size::with_cell_count(cells.len()).unwrap();
        let regions = Regions::labelled(size, |cell| Some(map.as_bytes()[size.index(cell)]));
        let expected = Board::parse(&Variant::new(regions, Vec::new()).unwrap(), cells).unwrap();
        for text in [
            format!("{cells}{map}"),
            format!("{cells} {map}"),
            format!("{cells}\n{map}\n"),
            format!(
                "Jigsaw Sudoku\n{}\nRegions\n{}",
                lines(cells, " "),
                lines(map, " ")
            ),
            format!("{}{}", lines(cells, ""), lines(map, "")),
            format!("{}\n{}", lines(map, ""), lines(cells, "")),
            format!(r#"{{"regions": "{map}", "puzzle": "{cells}"}}"#),
            format!("puzzle,regions\n{cells},{map}"),
        ] {
            assert_eq!(only_board(&text), expected, "{text}");
        }
        let list = format::parse_any(format!("{cells}\n{map}\n").repeat(3)).unwrap();
        assert!(list.len() == 3 && list.iter().all(|it| it.clues.board() == expected));
        let mistyped = format!("{}{}", &map[map.len() - 1..], &map[1..]);
        assert_no_board(&format!("{cells} {mistyped}"), Damaged, "each needs");
        let with_rule = format!(r#"{{"puzzle": "{cells}", "regions": "{map}", "antiking": true}}"#);
        assert_no_board(&with_rule, ErrorKind::Variant, "anti-king");
    }
    assert_no_board(SIX_MAP, Damaged, "a map of regions, but no clues");
    assert_eq!(
        read(format!("{CLASSIC} {}", regions()).as_bytes()),
        [CLASSIC]
    );
}
