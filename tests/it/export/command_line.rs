//! `ninefold export`: what it writes, what it warns of and what it refuses.

use std::fs;

use super::{AWKWARD_TITLE, Folder, saved_game, svg_texts};
use crate::support::{CLASSIC, INKALA, TYPO, ninefold};

fn texts_of(options: &str, input: &str) -> Vec<String> {
    let folder = Folder::new();
    svg_texts(&fs::read_to_string(folder.exported("a.svg", options, input)).unwrap())
}

#[test]
fn the_extension_picks_the_kind() {
    let folder = Folder::new();
    let kinds: [(_, _, &[u8]); 4] = [
        ("a.pdf", "", b"%PDF-"),
        ("a.svg", "", b"<svg "),
        ("a.PNG", "--size 200", b"\x89PNG"),
        ("a.gif", "--algorithm mrv --steps 1-2", b"GIF89a"),
    ];
    for (name, options, signature) in kinds {
        let bytes = fs::read(folder.exported(name, options, CLASSIC)).unwrap();
        assert!(bytes.starts_with(signature), "{name}");
    }
    assert_eq!(folder.files(), kinds.len());
}

#[test]
fn a_gif_keeps_time_with_a_delay_that_is_no_multiple_of_ten() {
    let folder = Folder::new();
    for delay in [21_u16, 25, 29, 33] {
        let options = format!("--algorithm mrv --steps 0-10 --size 200 --delay {delay}");
        let file = fs::File::open(folder.exported("a.gif", &options, CLASSIC)).unwrap();
        let mut gif = gif::Decoder::new(file).unwrap();
        let mut total = 0;
        for step in 1..=10 {
            let time = gif.read_next_frame().unwrap().unwrap().delay * 10;
            total += time;
            assert!(time >= 20 && total.abs_diff(step * delay) <= 5, "{delay}");
        }
    }
}

#[test]
fn a_picture_has_the_title_the_level_the_entries_and_the_marks() {
    let game = saved_game(AWKWARD_TITLE);
    let texts = texts_of("", &game);
    assert_eq!(texts[..2], [AWKWARD_TITLE, "Easy"]);
    assert!(texts[2..].concat().starts_with("534267"));

    let texts = texts_of("--clues-only --title Monday", &game);
    assert_eq!(texts[0], "Monday");
    assert_eq!(texts[2..].concat(), CLASSIC.replace('.', ""));
}

#[test]
fn a_step_has_its_caption_and_may_have_the_tree() {
    let options = "--algorithm backtrack --steps 1";
    let caption = "Row 1, column 2 takes 1, the lowest digit that fits.";
    let texts = texts_of(options, INKALA);
    assert_eq!(texts[..2], ["Backtracking", "Step 1"]);
    assert_eq!(texts.last().unwrap(), caption);
    assert!(!texts.contains(&"r1c2".into()));

    let texts = texts_of(&format!("{options} --tree"), INKALA);
    assert!(texts.join(" ").contains(&format!("{caption} r1c2 1 2 4 6")));
}

#[test]
fn a_trace_keeps_its_captions_and_shows_its_faults() {
    let trace = format!("ninefold-trace {CLASSIC}\n1 3 4 # <my> start\n1 4 5 # oops\n1 4 0\n");
    assert!(
        texts_of("--steps 1", &trace)
            .join(" ")
            .contains("<my> start.")
    );
    let faulty = texts_of("--steps 2", &trace).join(" ");
    assert!(
        faulty.contains("oops. ") && faulty.contains("clash"),
        "{faulty}"
    );
}

#[test]
fn what_cannot_be_exported_is_refused_and_leaves_no_file() {
    let two = format!("{CLASSIC}\n{INKALA}\n");
    let damaged = format!("{CLASSIC}\n{}\n{INKALA}\n", &INKALA[1..]);
    let too_many = format!("{CLASSIC}\n").repeat(10_001);
    let trace = format!("ninefold-trace {CLASSIC}\n1 3 4\n");
    let bad_trace = format!("{trace}1 2\n");
    let cases = [
        ("a.jpg", "", CLASSIC, "must end in .pdf, .svg, .png or .gif"),
        ("missing/a.pdf", "", CLASSIC, "no such file"),
        ("a.pdf", "", "", "standard input"),
        ("a.pdf", "", &damaged, "line 2 has 80 cells"),
        ("a.pdf", "", &too_many, "at most 10,000 puzzles"),
        ("a.png", "", &two, "several puzzles"),
        ("a.png", "--size 4097", CLASSIC, "from 200 to 4,096 pixels"),
        ("a.png", "--solutions", CLASSIC, "--solutions is for a PDF"),
        ("a.pdf", "--theme dark", CLASSIC, "--theme is for pictures"),
        ("a.pdf", "--steps 1-2", CLASSIC, "add --algorithm"),
        ("a.gif", "", CLASSIC, "add --algorithm"),
        ("a.svg", "--explain", CLASSIC, "a worked solution is a PDF"),
        ("a.pdf", "--explain", TYPO, "no solution"),
        (
            "a.gif",
            "--algorithm mrv --steps 9-3",
            CLASSIC,
            "ends before it starts",
        ),
        ("a.gif", "--algorithm mrv --steps x", CLASSIC, "such as 40"),
        (
            "a.png",
            "--algorithm mrv --steps 1-2",
            CLASSIC,
            "shows one step",
        ),
        (
            "a.gif",
            "--algorithm mrv --steps 900-",
            CLASSIC,
            "ends at step 51",
        ),
        (
            "a.gif",
            "--algorithm backtrack",
            INKALA,
            "at most 5,000 steps",
        ),
        (
            "a.png",
            "--algorithm mrv --steps 999999999",
            INKALA,
            "--max-steps",
        ),
        (
            "a.gif",
            "--algorithm mrv",
            &trace,
            "a trace has its own steps",
        ),
        ("a.gif", "", &bad_trace, "line 3"),
    ];
    let folder = Folder::new();
    for (name, options, input, cause) in cases {
        let output = folder.export(name, options, input);
        assert!(
            output.err.contains(cause),
            "{name} {options}: {}",
            output.err
        );
        assert_eq!((output.code, folder.files()), (2, 0), "{name} {options}");
    }
}

#[test]
fn a_failure_leaves_the_old_file_and_the_input_is_never_replaced() {
    let folder = Folder::new();
    let path = folder.path("a.pdf");
    fs::write(&path, CLASSIC).unwrap();
    assert_eq!(folder.export("a.pdf", "--explain", TYPO).code, 2);

    let name = path.to_str().unwrap();
    let output = ninefold(&["export", name, "-o", name], "");
    assert!(output.err.contains("it is the input"));
    assert_eq!(fs::read_to_string(&path).unwrap(), CLASSIC);
    assert_eq!(folder.files(), 1);
}

#[test]
fn what_falls_short_is_exported_with_a_warning() {
    let unsound = format!("{CLASSIC}\n{TYPO}\n");
    let cases = [
        (
            "a.pdf",
            "--solutions",
            unsound.as_str(),
            1,
            "puzzle 2: no solution",
        ),
        (
            "b.pdf",
            "--title 数独",
            CLASSIC,
            0,
            "lacks 数 (U+6570) and 独 (U+72EC)",
        ),
        (
            "c.pdf",
            "--algorithm mrv --steps 50-60",
            CLASSIC,
            0,
            "ends at step 51",
        ),
    ];
    let folder = Folder::new();
    for (name, options, input, code, warning) in cases {
        let output = folder.export(name, options, input);
        assert!(output.err.contains(warning), "{options}: {}", output.err);
        assert_eq!(output.code, code);
        assert!(folder.path(name).is_file());
    }
}

#[test]
#[cfg(feature = "scan")]
fn scan_reads_an_exported_picture_in_either_theme() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("board.png").display().to_string();
    for options in [
        &["--theme", "light"][..],
        &["--theme", "dark"],
        &["--theme", "dark", "--title", "Monday 25"],
    ] {
        let export = [&["export", INKALA, "-o", &path], options].concat();
        assert_eq!(ninefold(&export, "").code, 0);
        let scanned = ninefold(&["scan", &path, "--format", "line"], "");
        assert_eq!(scanned.out.trim(), INKALA);
    }
}
