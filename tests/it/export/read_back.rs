//! Other programs read the files: poppler's for PDF, and xmllint for SVG.

use std::ops::ControlFlow;
use std::path::Path;
use std::process::Command;

use ninefold::board::CellSet;
use ninefold::export::PerPage;
use ninefold::logic;
use ninefold::variant::Presentation;

use super::boards::{CLUES, SOLVED, booklet, small, worded};
use super::{AWKWARD_TITLE, Folder, saved_game};
use crate::support::{CLASSIC, CLASSIC_SOLVED, INKALA, grid, ninefold};

/// What a program prints about a file. Poppler forgives much, but complains as it does.
fn read_with(program: &str, options: &[&str], file: &Path, after: &[&str]) -> String {
    let mut command = Command::new(program);
    let output = command.args(options).arg(file).args(after).output();
    let output = output.unwrap_or_else(|error| panic!("cannot run {program}: {error}"));
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}

/// Each page's text in the order of its writing, with one space between words.
fn pages(pdf: &Path) -> Vec<String> {
    let text = read_with("pdftotext", &["-raw"], pdf, &["-"]);
    let words = |page: &str| page.split_whitespace().collect::<Vec<_>>().join(" ");
    text.split_terminator('\x0c').map(words).collect()
}

fn without_spaces(text: &str) -> String {
    text.replace(' ', "")
}

#[test]
#[ignore = "needs poppler-utils"]
fn a_booklet_has_its_titles_levels_clues_and_solutions_as_text() {
    let week = ninefold(
        &[
            "generate", "--level", "hard", "--count", "12", "--seed", "1",
        ],
        "",
    )
    .out;
    let folder = Folder::new();
    for per_page in [1, 2, 4, 6] {
        let options = format!("--per-page {per_page} --solutions");
        let pages = pages(&folder.exported("week.pdf", &options, &week));
        assert_eq!(pages.len(), 12 / per_page + 1);
        let solutions = without_spaces(pages.last().unwrap());
        for (index, puzzle) in week.lines().enumerate() {
            let page = without_spaces(&pages[index / per_page]);
            let clues = puzzle.replace('.', "");
            assert!(
                page.contains(&format!("Puzzle{}Hard{clues}", index + 1)),
                "{page}"
            );
            let solution = *ninefold::solve(&grid(puzzle)).solution().unwrap();
            assert!(solutions.contains(&format!("Puzzle{}{solution}", index + 1)));
        }
    }
}

#[test]
#[ignore = "needs poppler-utils"]
fn a_page_is_of_its_paper_with_fonts_embedded_and_no_images() {
    let folder = Folder::new();
    for paper in ["A4", "letter"] {
        let options = format!("--paper {}", paper.to_lowercase());
        let pdf = folder.exported("a.pdf", &options, CLASSIC);
        assert!(read_with("pdfinfo", &[], &pdf, &[]).contains(&format!("({paper})")));

        let fonts = read_with("pdffonts", &[], &pdf, &[]);
        let fonts: Vec<_> = fonts.lines().skip(2).collect();
        assert_eq!(fonts.len(), 3);
        for font in fonts {
            // Embedded, a subset, and with a map to Unicode.
            assert!(
                font.contains("+Inter") && font.contains("yes yes yes"),
                "{font}"
            );
        }
        assert_eq!(
            read_with("pdfimages", &["-list"], &pdf, &[])
                .lines()
                .count(),
            2
        );
        // Only rendering loads the fonts' outlines.
        let image = folder.path("page");
        read_with("pdftoppm", &["-r", "20"], &pdf, &[image.to_str().unwrap()]);
    }
}

#[test]
#[ignore = "needs poppler-utils and xmllint"]
fn a_title_stays_text_whatever_it_holds() {
    let folder = Folder::new();
    for title in [AWKWARD_TITLE, "数独 -> 1/2 🙂"] {
        let game = saved_game(title);
        assert_eq!(folder.export("a.pdf", "", &game).code, 0);
        let pdf = folder.path("a.pdf");
        let page = &pages(&pdf)[0];
        assert!(page.starts_with(title), "{page}");
        assert!(read_with("pdfinfo", &[], &pdf, &[]).contains(title));

        assert_eq!(folder.export("a.svg", "", &game).code, 0);
        let first_text = ["--xpath", "string(//*[local-name() = 'text'])"];
        let text = read_with("xmllint", &first_text, &folder.path("a.svg"), &[]);
        assert_eq!(text.trim_end(), title);
    }
}

#[test]
#[ignore = "needs poppler-utils"]
fn each_slide_has_the_caption_of_its_step() {
    let trace = ninefold(&["trace", CLASSIC, "--algorithm", "mrv"], "").out;
    let folder = Folder::new();
    let slides = pages(&folder.exported("a.pdf", "--algorithm mrv --steps 1- --tree", CLASSIC));
    let captions = trace.lines().filter_map(|line| line.split_once("# "));
    assert_eq!(slides.len(), captions.clone().count());
    for (slide, (_, caption)) in slides.iter().zip(captions) {
        assert!(slide.contains(caption), "{slide}");
    }
    let last = slides.last().unwrap();
    assert!(last.contains("Solved.") && without_spaces(last).contains(CLASSIC_SOLVED));
}

#[test]
#[ignore = "needs poppler-utils"]
fn a_worked_solution_has_every_step_and_every_line_of_its_proofs_in_order() {
    let folder = Folder::new();
    let text = pages(&folder.exported("a.pdf", "--explain", INKALA)).join(" ");
    let mut rest = text.as_str();
    let mut expect = |words: String| match rest.split_once(&words) {
        Some((_, after)) => rest = after,
        None => panic!("`{words}` is missing"),
    };
    for (number, step) in (1..).zip(logic::explain(grid(INKALA))) {
        expect(format!("{number}. {}", step.technique));
        expect(step.to_string());
        for row in step.proof().iter().flat_map(|proof| proof.walk()) {
            expect(format!("{row}."));
        }
    }
    expect("The solution".into());
}

#[test]
#[ignore = "needs poppler-utils"]
fn a_worked_solution_goes_on_from_a_position_and_names_its_mistakes() {
    let folder = Folder::new();
    let position = CLASSIC.replacen("53..", "53+4+2", 1);
    let first_page = |options| pages(&folder.exported("a.pdf", options, &position)).remove(0);
    for options in ["--explain", "--explain --short"] {
        let page = first_page(options);
        assert!(
            page.contains("A mistake: the 2 in row 1, column 4"),
            "{page}"
        );
        assert!(page.contains("in 50 steps") && page.contains("The position"));
    }
    let page = first_page("--explain --clues-only");
    assert!(page.contains("in 51 steps") && !page.contains("mistake"));
}

#[test]
#[ignore = "needs poppler-utils"]
fn a_variant_is_printed_with_its_rules_its_fog_and_the_setters_solution() {
    let plain = small(SOLVED, Presentation::default());
    let unread = Presentation {
        setter: "A. Setter".into(),
        solution: Some(*plain.filling()),
        ..worded(AWKWARD_TITLE)
    };
    let fogged = Presentation {
        fog: Some(CellSet::EMPTY),
        ..Presentation::default()
    };
    let boards = [
        small("", unread),
        small(CLUES, fogged),
        small("", worded("Frogs.")),
    ];
    let folder = Folder::new();
    let mut file = std::fs::File::create(folder.path("variants.pdf")).unwrap();
    let written =
        booklet(boards, PerPage::One).write(&mut file, &mut |_| ControlFlow::Continue(()));
    assert_eq!(written.unwrap().pages, 4);

    let pages = pages(&folder.path("variants.pdf"));
    let rules = plain.variant().statements().join(" ");
    let doubt = "As far as Ninefold can read the rules:";
    let first = format!("Puzzle 1 9 Set by A. Setter {AWKWARD_TITLE} {doubt} {rules}");
    assert!(pages[0].starts_with(&first), "{}", pages[0]);
    assert!(
        pages[1].starts_with(&format!("Puzzle 2 Easy {rules} Fog")),
        "{}",
        pages[1]
    );
    let solutions = format!("Puzzle1Thesetter's9{SOLVED}Puzzle29{SOLVED}Puzzle3Notknown9");
    assert!(
        without_spaces(&pages[3]).contains(&solutions),
        "{}",
        pages[3]
    );
}
