//! What holds for any input.

use std::sync::LazyLock;

use ninefold::generate::Generator;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;

/// Set `NINEFOLD_FUZZ` to a number of cases for a longer run.
#[test]
fn no_bytes_make_a_reader_panic() {
    let cases = std::env::var("NINEFOLD_FUZZ").map_or(3000, |cases| cases.parse().unwrap());
    let mut samples: Vec<Vec<u8>> = samples().into_iter().map(Vec::from).collect();
    samples.extend(packed::samples());
    samples.extend(
        [sizes::samples(), killers::samples(), links::samples()]
            .concat()
            .into_iter()
            .map(Vec::from),
    );
    for seed in 0..cases {
        let mut random = random(seed);
        let mut bytes = samples.choose(&mut random).unwrap().clone();
        for _ in 0..random.random_range(1..6) {
            // Pieces of other samples reach further than random bytes do.
            let other = samples.choose(&mut random).unwrap();
            let from = random.random_range(0..other.len());
            let new = match random.random_range(0..4) {
                0 => vec![random.random()],
                1 => "é│".into(),
                2 => other[from..]
                    .iter()
                    .copied()
                    .take(random.random_range(0..300))
                    .collect(),
                _ => other[from..=from].repeat(random.random_range(0..4)),
            };
            let start = random.random_range(0..=bytes.len());
            let cut = *[0, 1, 2, 20, 1000].choose(&mut random).unwrap();
            bytes.splice(start..bytes.len().min(start + cut), new);
        }
        let items = std::panic::catch_unwind(|| read(&bytes[..]));
        assert!(
            items.is_ok_and(|items| !items.is_empty()),
            "seed {seed}:\n{}",
            String::from_utf8_lossy(&bytes)
        );
    }
}

#[test]
fn a_digit_too_many_or_too_few_in_a_row_is_never_read_as_a_puzzle() {
    let puzzle = grid(CLASSIC).to_string();
    for sample in samples() {
        // Row 5 is the only place with an 8 and then, one cell on, a 3.
        for (row, more, fewer) in [
            ("8.3", "8.73", "83"),
            ("8 . 3", "8 . 7 3", "8 3"),
            ("8, 0, 3, 0, 0, 1", "8, 0, 7, 3, 0, 0, 1", "8, 3, 0, 0, 1"),
            ("8 0 3", "8 0 7 3", "8 3"),
        ] {
            for slip in [more, fewer].iter().filter(|_| sample.contains(row)) {
                let text = sample.replace(row, slip);
                let sound = format::parse(&text).unwrap_or_default();
                assert!(
                    sound
                        .iter()
                        .all(|read| [&puzzle, CLASSIC_SOLVED].contains(&&*read.clues.to_string())),
                    "{text}"
                );
            }
        }
    }
}

#[test]
fn rows_that_have_lost_their_blanks_are_not_padded() {
    let text = drawn(CLASSIC, blank(" "), |_, cells| {
        format!("| {}", cells.join(" || "))
    });
    assert!(
        format::parse(text)
            .iter()
            .flatten()
            .all(|read| read.clues == grid(CLASSIC))
    );
}

/// The items of a text, and how the reading ends.
fn all_read(text: &str) -> impl PartialEq + std::fmt::Debug + use<> {
    let mut items = Vec::new();
    let outcome = format::read(text.as_bytes(), |item| {
        items.push(item);
        ControlFlow::Continue(())
    });
    (items, outcome)
}

fn any_line() -> impl Strategy<Value = String> {
    let jigsaw = forms::regions().replacen("12", "21", 1);
    let others = [
        CLASSIC_SOLVED,
        &CLASSIC[1..],
        "",
        "Hard",
        "Solutions",
        "# note",
        "puzzle,solution",
        "puzzle",
        "Current",
        "318",
    ];
    prop_oneof![
        8 => prop::sample::select(vec![CLASSIC.to_owned(), INKALA.replace('.', "0"), CLASSIC.replacen('.', "4", 1)]),
        3 => prop::sample::select(vec![format!("{CLASSIC},{CLASSIC_SOLVED}"), format!("{INKALA} {CLASSIC_SOLVED}"), format!("{CLASSIC};{jigsaw}")]),
        2 => "[.1-9]{81}|[.1]{81}|[1-9][0-9]{14}0{66}|\\.{81}",
        2 => prop::sample::select(others.map(String::from).to_vec()),
        1 => Just(jigsaw),
    ]
}

/// Puzzles with one solution each, and nothing to do with each other.
static UNRELATED: LazyLock<Vec<String>> = LazyLock::new(|| {
    let puzzle = |number| Generator::new(7).puzzle(number).to_string();
    (0..12).map(puzzle).collect()
});

/// Every word to which the reader gives a meaning.
const KNOWN_WORDS: &str = "puzzle quiz quizzes clues given fixed initial question problem visible sudoku grid board \
    solution answer solved state current progress entries user player pencilmarks pencil candidates notes \
    editmask editable hidden blank empty mask id hash sha seed colour colors undo redo moves history index \
    title name type variant mode kind negative rules ruleset row r y column col c x value val v digit number num \
    locked readonly prefilled region format jigsaw irregular squiggly nonomino killer cages killercage \
    littlekiller littlekillersum sudokux diagonal diag thermo thermometer arrow sandwich sandwichsum kropki \
    difference ratio xv windoku hyper extraregion zones antiknight antiking nonconsecutive consecutive odd even \
    oddeven evenodd disjointgroups greaterthan inequality palindrome renban whispers germanwhisper quadruple \
    latinsquare samurai";

/// The puzzles under their keys, in each kind of text that has keys or headings.
fn keyed_texts(members: &[(&str, &str)]) -> Vec<String> {
    let each = |between: &str, write: &dyn Fn(&str, &str) -> String| {
        let written = members.iter().map(|(key, puzzle)| write(key, puzzle));
        written.collect::<Vec<_>>().join(between)
    };
    let object = |write: &dyn Fn(&str) -> String| {
        format!(
            "{{{}}}",
            each(",\n", &|key, p| format!("\"{key}\": {}", write(p)))
        )
    };
    let elements = |write: &dyn Fn(&str) -> String| {
        format!(
            "<list>{}</list>",
            each("\n", &|key, p| format!("<{key}>{}</{key}>", write(p)))
        )
    };
    let (keys, puzzles) = (each(",", &|key, _| key.into()), each(",", &|_, p| p.into()));
    vec![
        object(&|p| format!("\"{p}\"")),
        object(&|p| nested(p, "0")),
        object(&|p| format!("[\"{p}\"]")),
        object(&|p| format!("{{\"cells\": \"{p}\"}}")),
        each("\n", &|key, p| format!("{{\"{key}\": \"{p}\"}}")),
        elements(&|p| p.into()),
        elements(&|p| rows(p, "0", " ")),
        format!(
            "<list>{}</list>",
            each("", &|key, p| format!("<item {key}=\"{p}\"/>"))
        ),
        format!("{keys}\n{puzzles}\n"),
        each("\n", &|key, p| format!("{key}\n{p}")),
        each("\n", &|key, p| format!("{key}: {p}")),
        each("\n", &|key, p| format!("{key}:\n{}", rows(p, ".", " "))),
        each("", &|key, p| format!("[{key}]\n{}", rows(p, ".", ""))),
        each("\n", &|key, p| format!("{key} = {}", nested(p, "0"))),
    ]
}

#[track_caller]
fn assert_none_dropped(members: &[(&str, &str)]) {
    for text in keyed_texts(members) {
        if let Ok(read) = format::parse(&text) {
            let read: Vec<String> = read.iter().map(|puzzle| puzzle.clues.to_string()).collect();
            let written: Vec<&str> = members.iter().map(|&(_, puzzle)| puzzle).collect();
            assert_eq!(read, written, "{text}");
        }
    }
}

#[test]
fn a_sound_puzzle_is_never_dropped_for_a_known_word() {
    let (a, b) = (CLASSIC, INKALA);
    for word in KNOWN_WORDS.split_whitespace() {
        assert_none_dropped(&[("puzzle", a), (word, b)]);
        assert_none_dropped(&[(word, a), ("other", b)]);
    }
}

fn any_key() -> impl Strategy<Value = String> {
    let word = || prop::sample::select(KNOWN_WORDS.split_whitespace().collect::<Vec<_>>());
    prop_oneof![
        3 => word().prop_map(String::from),
        2 => ("[a-z]{1,6}", word()).prop_map(|(start, word)| format!("{start}_{word}")),
        1 => "[a-z][a-zA-Z_]{0,9}[0-9]{0,2}",
    ]
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_sound_puzzle_is_never_dropped_silently(
        keys in prop::collection::vec(any_key(), 5),
        puzzles in prop::sample::subsequence(UNRELATED.clone(), 2..=5).prop_shuffle(),
    ) {
        let members = keys.iter().zip(&puzzles).map(|(key, puzzle)| (key.as_str(), puzzle.as_str()));
        assert_none_dropped(&members.collect::<Vec<_>>());
    }

    #[test]
    fn the_fast_path_reads_what_the_slow_one_does(lines in prop::collection::vec(any_line(), 1..30)) {
        // No line with a space after it is plain.
        let all = |end: &str| all_read(&String::from_iter(lines.iter().map(|line| format!("{line}{end}"))));
        prop_assert_eq!(all("\n"), all(" \n"));
        prop_assert_eq!(all("\r\n"), all(" \n"));
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_plain_row_is_read_as_on_the_slow_path(
        row in prop_oneof![
            r"[ |]{0,3}([.0-9][ |]{0,1}){9}[ |]{0,2}",
            r"[ |]{0,3}([.0-9]{3}[ |]{1,3}){3}",
            r"[ |]{0,3}([.0-9] {1,2}( ?\| )?){9}",
            r"([.0-9]?,){8}[.0-9 ]{0,2}",
            r"([.0-9]?,){80}[.0-9]?",
        ],
    ) {
        let rest = ".........\n".repeat(8);
        // A space of no width sends a line down the slow path, which removes it.
        prop_assert_eq!(all_read(&format!("{row}\n{rest}")), all_read(&format!("{row}\u{200b}\n{rest}")));
    }
}
