//! Reading a trace's text: its encodings, sizes, errors and limits.

use std::io::{self, Read};

use ninefold::search::{Fault, Search, Step, Trace};

use super::{classic, first_fault, replayed};
use crate::support::*;

#[test]
fn any_usual_text_is_read() {
    let text = format!(
        "\r\n \r\nninefold-trace\t{CLASSIC} # mine\r\n# hello\r\n\r\n 1\t3  4#été \r\n1 4 6"
    );
    let utf_16 = format!("\u{feff}{text}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for bytes in [
        format!("\u{feff}{text}").into_bytes(),
        utf_16,
        text.into_bytes(),
    ] {
        assert!(Trace::is_trace(&bytes[..61]));
        let run = replayed(Trace::read(&bytes[..]).unwrap());
        assert_eq!(run.len(), 3);
        assert!(run[1].caption.starts_with("été. Backtracking writes"));
    }
    assert!(!Trace::is_trace(CLASSIC.as_bytes()) && !Trace::is_trace(b""));
}

#[test]
fn full_width_digits_are_digits_but_a_caption_stays_as_it_is() {
    let text = format!(
        "ninefold-trace {}\n１　３　４ # ４\n",
        CLASSIC.replace('5', "５")
    );
    let run = replayed(Trace::read(text.as_bytes()).unwrap());
    assert!(run[1].caption.starts_with('４'), "{}", run[1].caption);
    assert_eq!(run[1].grid, grid(&CLASSIC.replacen('.', "4", 1)));
}

#[test]
fn a_malformed_line_is_refused_with_its_number() {
    let error = |steps| classic(&format!("{steps}\n")).unwrap_err().to_string();
    assert_eq!(
        error("1 3 4\n\n0 3 4"),
        "line 4: the row is `0`, and must be from 1 to 9"
    );
    assert_eq!(
        error("1 3 10"),
        "line 2: the digit is `10`, and must be from 0 to 9"
    );
    for steps in ["1 3", "1 3 4 5", "Solved!"] {
        assert!(error(steps).starts_with("line 2: a step is three numbers"));
    }
    let error = |text: &str| Trace::read(text.as_bytes()).unwrap_err().to_string();
    assert_eq!(
        error(&format!("ninefold-trace {}", &CLASSIC[1..])),
        "line 1: a board has 81 cells, and this has 80"
    );
    assert!(error("").starts_with("line 1: a trace starts with"));
}

#[test]
fn a_trace_has_the_size_of_its_cells() {
    let read = |cells: usize, steps: &str| {
        Trace::read(format!("ninefold-trace {}\n{steps}", ".".repeat(cells)).as_bytes())
    };
    let run = replayed(read(256, "16 16 16\n16 1 16\n").unwrap());
    assert_eq!(run[1].step, Some(Step::Placed(at(16, 16, 16))));
    assert!(matches!(run[2].fault, Some(Fault::Clash { .. })));

    let error = |cells, steps| read(cells, steps).unwrap_err().to_string();
    assert_eq!(
        error(16, "1 5 1\n"),
        "line 2: the column is `5`, and must be from 1 to 4"
    );
    assert_eq!(
        error(144, "1 1 13\n"),
        "line 2: the digit is `13`, and must be from 0 to 12"
    );
    assert_eq!(
        error(35, ""),
        "line 1: a 6x6 board has 36 cells, and this has 35"
    );
    let from_zero = format!("ninefold-trace {:.<256}", "0F");
    let error = Trace::read(from_zero.as_bytes()).unwrap_err();
    assert!(error.to_string().contains("both `0` and `.`"), "{error}");

    // The 1 may be what is left of a 12.
    let steps = |text| read(144, text).unwrap().steps();
    assert_eq!(
        ["1 1 1", "1 1 1 ", "1 1 1#", "1 1 12", "1 1 2"].map(steps),
        [0, 1, 1, 1, 1]
    );
}

#[test]
fn a_long_link_goes_to_the_callers_reader_and_a_fault_names_its_rule() {
    let link = format!("https://example.org/?{}", "x".repeat(Trace::MAX_LINE_BYTES));
    let text = format!("ninefold-trace {link}\n1 1 4\n1 2 3\n");
    assert!(Trace::is_trace(text.as_bytes()));
    let error = Trace::read(text.as_bytes()).unwrap_err();
    assert!(error.to_string().contains("is a link"), "{error}");
    let error = Trace::read_with(text.as_bytes(), |_| Err("it is damaged".into()));
    assert_eq!(error.unwrap_err().to_string(), "line 1: it is damaged");

    let killer = crate::search::variants::killer();
    let trace = Trace::read_with(text.as_bytes(), |word| {
        assert_eq!(word, link);
        Ok(killer.clone())
    });
    assert_eq!(
        first_fault(&replayed(trace.unwrap()))
            .unwrap()
            .sentence(killer.variant()),
        "The 3 in row 1, column 2 cannot stand: the 6 cage at r1c1 would overshoot."
    );
}

#[test]
fn a_trace_that_is_cut_anywhere_keeps_its_whole_steps_and_says_so() {
    let steps = "1 3 1 # Trying 1.\r\n1 4 2\n1 4 0 # été\n";
    let whole = replayed(classic(steps).unwrap());
    for length in 1..steps.len() {
        let kept = &steps.as_bytes()[..length];
        let text = [format!("ninefold-trace {CLASSIC}\n").as_bytes(), kept].concat();
        let end = replayed(Trace::read(&text[..]).unwrap()).pop().unwrap();

        let lines: Vec<_> = kept.split(|&byte| byte == b'\n').collect();
        let last = lines[lines.len() - 1].len();
        let whole_steps = lines.len() - usize::from(last < "1 3 1".len());
        assert_eq!(end.grid, whole[whole_steps].grid);
        assert_eq!(end.counters.steps, whole_steps as u64);
        assert_eq!(
            end.fault,
            (1..5).contains(&last).then_some(Fault::LastLineCut)
        );
        assert_eq!(
            end.caption.contains("cut short"),
            last > 0,
            "{}",
            end.caption
        );
    }
}

#[test]
fn endless_input_ends() {
    for (byte, cause) in [
        (b'\n', "lines in a row have no step"),
        (b'1', "at most 4,096 bytes"),
    ] {
        let head = format!("ninefold-trace {CLASSIC}\n");
        let error = Trace::read(head.as_bytes().chain(io::repeat(byte))).unwrap_err();
        assert!(error.to_string().ends_with(cause), "{error}");
    }
}

#[test]
fn captions_past_the_limit_are_dropped_and_say_so() {
    let steps: String = (0..5000)
        .map(|number| format!("1 3 0 # {number:04000}\n"))
        .collect();
    let mut search = Search::replay(classic(&steps).unwrap().into());
    search.advance(4000);
    assert!(search.snapshot().caption.ends_with("3999"));
    search.advance(900);
    assert!(
        search
            .snapshot()
            .caption
            .ends_with("no room to keep its caption.")
    );
}
