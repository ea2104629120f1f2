//! What holds for any input.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;

/// Set `NINEFOLD_FUZZ` to a number of cases for a longer run.
#[test]
fn no_bytes_make_a_reader_panic() {
    let cases = std::env::var("NINEFOLD_FUZZ").map_or(3000, |cases| cases.parse().unwrap());
    let mut samples: Vec<Vec<u8>> = samples().into_iter().map(Vec::from).collect();
    samples.extend(packed::samples());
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
    ];
    prop_oneof![
        8 => prop::sample::select(vec![CLASSIC.to_owned(), INKALA.replace('.', "0"), CLASSIC.replacen('.', "4", 1)]),
        3 => prop::sample::select(vec![format!("{CLASSIC},{CLASSIC_SOLVED}"), format!("{INKALA} {CLASSIC_SOLVED}"), format!("{CLASSIC};{jigsaw}")]),
        2 => "[.1-9]{81}|[.1]{81}|[1-9][0-9]{14}0{66}|\\.{81}",
        2 => prop::sample::select(others.map(String::from).to_vec()),
        1 => Just(jigsaw),
    ]
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_fast_path_reads_what_the_slow_one_does(lines in prop::collection::vec(any_line(), 1..30)) {
        // No line with a space after it is plain.
        let all = |end: &str| {
            let mut items = Vec::new();
            let text: String = lines.iter().map(|line| format!("{line}{end}")).collect();
            let outcome = format::read(text.as_bytes(), |item| {
                items.push(item);
                ControlFlow::Continue(())
            });
            (items, outcome)
        };
        prop_assert_eq!(all("\n"), all(" \n"));
        prop_assert_eq!(all("\r\n"), all(" \n"));
    }
}
