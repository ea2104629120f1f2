//! The saves of programs that have no reader of their own: several grids that are one game.

use super::*;

/// The classic puzzle with five entries, of which the last is wrong.
const PLAYED: &str =
    "53467.9..6.2195....98....6.8...6...34..8.3..17...2...6.6....28....419..5...18..79";

/// For each cell, the symbol that its clue and its digit on the played board call for.
fn cells(symbol: impl Fn(char, char) -> char) -> String {
    let pairs = CLASSIC.chars().zip(PLAYED.chars());
    pairs.map(|(clue, digit)| symbol(clue, digit)).collect()
}

fn mask(clue: char, other: char) -> String {
    cells(|given, _| if given == '.' { other } else { clue })
}

fn entries() -> String {
    cells(|clue, digit| if clue == '.' { digit } else { '.' })
}

fn colours() -> String {
    format!("{:.<81}", "11..2...21...33......2..1.......44..")
}

/// The grids as one record, in each way that says nothing of what they are.
fn unlabelled(grids: &[&str]) -> Vec<String> {
    let each = |between: &str, write: &dyn Fn(char, &str) -> String| {
        let written = ('k'..).zip(grids).map(|(key, grid)| write(key, grid));
        written.collect::<Vec<_>>().join(between)
    };
    let stacked = each("", &|_, grid| rows(grid, "0", " "));
    vec![
        format!("9\n2\n318\n{stacked}318\n2\n12:41\n0\n"),
        stacked,
        each("\n", &|_, grid| rows(grid, ".", "")),
        each("", &|key, grid| {
            format!("PART {key}\n{}", rows(grid, "0", ","))
        }),
        format!(
            "{{{}}}",
            each(",", &|key, grid| format!(
                "\"{key}\": {}",
                nested(grid, "0")
            ))
        ),
        format!(
            "<save>{}</save>",
            each("", &|key, grid| format!("<{key}>{grid}</{key}>"))
        ),
    ]
}

#[track_caller]
fn assert_game(text: &str, board: &str) {
    assert_eq!(read(text.as_bytes()), [CLASSIC], "{text}");
    assert_eq!(game(text).sheet().board(), grid(board), "{text}");
}

#[test]
fn the_grids_of_a_save_are_one_game_in_any_order() {
    let (ones, zeros, entries, colours) = (mask('1', '0'), mask('0', '1'), entries(), colours());
    let (clues, solution) = (CLASSIC, CLASSIC_SOLVED);
    let saves: [(&[&str], &str); 13] = [
        (&[PLAYED, &ones], PLAYED),
        (&[PLAYED, &zeros], PLAYED),
        (&[solution, &ones], clues),
        (&[solution, &zeros], clues),
        (&[clues, PLAYED], PLAYED),
        (&[clues, &entries], PLAYED),
        (&[PLAYED, &entries], PLAYED),
        (&[solution, &ones, &entries], PLAYED),
        (&[clues, &colours], clues),
        (&[clues, PLAYED, solution], PLAYED),
        (&[clues, &entries, solution], PLAYED),
        (&[PLAYED, solution, &ones], PLAYED),
        (&[solution, solution, &zeros], clues),
    ];
    let mut wrong = Vec::new();
    for (grids, board) in saves {
        for turn in 0..grids.len() * 2 {
            let mut grids = grids.to_vec();
            grids.rotate_left(turn / 2);
            if turn % 2 == 1 {
                grids.reverse();
            }
            for text in unlabelled(&grids) {
                let items = read(text.as_bytes());
                if items != [CLASSIC] || game(&text).sheet().board() != grid(board) {
                    wrong.push(format!("{items:?} for {grids:#?} as {:?}", &text[..20]));
                }
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_save_may_have_a_grid_a_line_and_counters() {
    let (clues, solution) = (CLASSIC, CLASSIC_SOLVED);
    for (lines, board) in [
        (vec![clues, solution, "318", "2"], clues),
        (vec![solution, clues, "1767225600", "12:41"], clues),
        (vec![clues, solution, "easy", "318"], clues),
        (vec![clues, &colours(), "318"], clues),
        (vec![clues, clues, solution], clues),
        (vec![clues, PLAYED], PLAYED),
        (vec![clues, &entries(), "318"], PLAYED),
        (vec![&mask('1', '0'), PLAYED, solution], PLAYED),
        (vec![PLAYED, solution, &mask('0', '1')], PLAYED),
    ] {
        assert_game(&lines.join("\n"), board);
    }
    assert_game(&format!("#{solution}\n{clues}"), clues);
}

#[test]
fn a_list_keeps_its_repeats_and_its_faulty_grids() {
    let (a, b, easier) = (CLASSIC, INKALA, &*CLASSIC.replacen('.', "4", 1));
    for list in [
        &[a, a][..],
        &[a, a, a, a, a, a],
        &[a, easier, b],
        &[b, a, a],
        &[a, &TYPO.replace('0', ".")],
        &[b, a, &colours()],
    ] {
        for write in [|grid| format!("{grid}\n"), |grid| rows(grid, ".", "")] {
            let text: String = list.iter().copied().map(write).collect();
            assert_eq!(read(text.as_bytes()), list, "{text}");
        }
    }
    let keyed = format!(r#"{{"one": "{a}", "two": "{b}", "three": "{b}"}}"#);
    assert_eq!(read(keyed.as_bytes()), [a, b, b]);
    let full = format!(r#"{{"1": "{CLASSIC_SOLVED}", "2": "{INKALA_SOLVED}"}}"#);
    assert_eq!(read(full.as_bytes()), [CLASSIC_SOLVED, INKALA_SOLVED]);
    let fault = "line 2 has 3 cells; a puzzle has 81";
    assert_eq!(read(format!("{a}\n318\n{b}").as_bytes()), [a, fault, b]);
    assert_eq!(read(format!("{a}\n{b}\n800").as_bytes()).len(), 3);
}

#[test]
fn a_mask_that_fits_no_board_is_no_puzzle() {
    let items = read(rows(&mask('1', '0'), "0", " ").as_bytes());
    assert!(
        items.len() == 1 && items[0].contains("zeros and ones"),
        "{items:?}"
    );
}

#[test]
fn earlier_boards_under_a_key_are_passed_over() {
    let history = format!(
        r#""history": ["{CLASSIC}", "{}"]"#,
        CLASSIC.replacen('.', "4", 1)
    );
    let game = format!(r#""start": "{CLASSIC}", "now": "{PLAYED}""#);
    assert_game(&format!("{{{history}, {game}}}"), PLAYED);
    assert_game(&format!("{{{game}, {history}}}"), PLAYED);
}

#[test]
fn any_flag_of_the_cells_may_pick_out_the_clues() {
    let each = |write: &dyn Fn(char, usize) -> String| -> String {
        let pairs = CLASSIC.chars().zip(PLAYED.replace('.', "0").into_bytes());
        let cell = |(clue, digit)| write(char::from(digit), usize::from(clue == '.'));
        pairs.map(cell).collect()
    };
    for (key, words) in [
        ("source", ["given", "solver"]),
        ("origin", ["setter", "human"]),
        ("type", ["PRESET", "PEN"]),
        ("frozen", ["true", "false"]),
        ("mine", ["false", "true"]),
        ("own", ["0", "1"]),
    ] {
        let objects = each(&|digit, which| {
            format!(
                r#"{{"value": {digit}, "{key}": "{}", "lit": false}},"#,
                words[which]
            )
        });
        let attributes =
            each(&|digit, which| format!(r#"<cell {key}="{}">{digit}</cell>"#, words[which]));
        let elements = each(&|digit, which| {
            format!(
                "<cell><value>{digit}</value><{key}>{}</{key}></cell>",
                words[which]
            )
        });
        assert_game(&format!("[{objects}]"), PLAYED);
        assert_game(&format!("<game>{attributes}</game>"), PLAYED);
        assert_game(&format!("<game>{elements}</game>"), PLAYED);
    }
}

#[test]
fn an_ipuz_file_brings_the_player_s_digits() {
    let (puzzle, saved) = (nested(CLASSIC, "0"), nested(&entries(), "0"));
    let kind = r#""version": "http://ipuz.org/v2", "kind": ["http://ipuz.org/sudoku#1"]"#;
    assert_game(
        &format!(r#"{{{kind}, "puzzle": {puzzle}, "saved": {saved}}}"#),
        PLAYED,
    );
}

#[test]
fn a_label_around_a_whole_game_does_not_turn_its_mask() {
    // With 36 clues, the other 45 cells are a puzzle too.
    let clues = format!("{}{}", &CLASSIC_SOLVED[..9], &CLASSIC[9..]);
    let mask: String = clues
        .chars()
        .map(|it| if it == '.' { '0' } else { '1' })
        .collect();
    let text = format!(r#"{{"state": {{"solution": "{CLASSIC_SOLVED}", "frozen": "{mask}"}}}}"#);
    assert!(read(text.as_bytes())[0].contains("two ways"));
    assert_eq!(read(text.replace("frozen", "given").as_bytes()), [clues]);
}

#[test]
fn a_board_in_play_is_no_puzzle_when_its_clues_came_earlier() {
    let text = format!(
        r#"{{"boards": [{{"initial": "{CLASSIC}"}}, {{"initial": "{INKALA}"}}], "games": [{{"current": "{}"}}]}}"#,
        CLASSIC.replacen('.', "4", 1)
    );
    assert!(read(text.as_bytes())[2].contains("clues do not come just before it"));
}

#[test]
fn a_solution_and_its_mask_are_a_member_of_a_collection() {
    let mask = mask('1', '0');
    let text = format!(r#"{{"a": "{INKALA}", "b": "{CLASSIC_SOLVED}", "c": "{mask}"}}"#);
    assert_eq!(read(text.as_bytes()), [INKALA, CLASSIC]);
}

#[test]
fn a_damaged_board_in_play_is_reported() {
    let text = format!(
        r#"{{"puzzle": "{CLASSIC}", "current": "{}"}}"#,
        &PLAYED[1..]
    );
    let fault = "line 1 has 80 cells; a puzzle has 81";
    assert_eq!(read(text.as_bytes()), [CLASSIC, fault]);
}
