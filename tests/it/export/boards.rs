//! Exports of other sizes, of rules and of fog.

use std::io;
use std::ops::ControlFlow;

use ninefold::board::{CellSet, Regions, Size};
use ninefold::draw::{Palette, Scene};
use ninefold::export::{
    Booklet, Difficulty, Error, Kind, Paper, PerPage, Picture, Puzzle, Run, Style, WorkedSolution,
};
use ninefold::game::Sheet;
use ninefold::logic::Start;
use ninefold::rules::{self, Figure, Tint};
use ninefold::search::{Algorithm, Search};
use ninefold::variant::Presentation;
use ninefold::{Board, Variant};
use serde_json::json;

use super::{AWKWARD_TITLE, svg_texts};
use crate::support::cell;

/// The one solution of [`small`] with [`CLUES`].
pub const SOLVED: &str = "1234341221434321";
pub const CLUES: &str = "..3.3..2.1..4..1";

const STYLE: Style = Style {
    width: 300,
    palette: Palette::LIGHT,
};

fn carry_on(_: f32) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

/// A 4x4 with a cage and a renban.
pub fn small(clues: &str, presentation: Presentation) -> Board {
    let rules = json!([
        {"killercage": {"cells": ["R3C3", "R3C4", "R4C3"], "value": "9"}},
        {"renban": {"lines": [["R1C1", "R1C2"]]}},
    ]);
    let (regions, rules) = (
        Regions::boxes(Size::SMALLEST),
        serde_json::from_value(rules).unwrap(),
    );
    let variant = Variant::presented(regions, rules, presentation).unwrap();
    Board::parse(&variant, &format!("{clues:.<16}")).unwrap()
}

pub fn worded(text: &str) -> Presentation {
    Presentation {
        text: text.into(),
        ..Presentation::default()
    }
}

pub fn booklet(boards: impl IntoIterator<Item = Board>, per_page: PerPage) -> Booklet {
    let puzzle = |(number, board): (u64, Board)| Puzzle {
        number,
        title: String::new(),
        sheet: Sheet::of(board),
    };
    Booklet {
        puzzles: (1..).zip(boards).map(puzzle).collect(),
        per_page,
        paper: Paper::A4,
        solutions: true,
    }
}

#[test]
fn a_large_board_or_long_rules_get_more_of_a_page() {
    let pages = |board: Board| booklet(vec![board; 12], PerPage::Six).pages();
    let plain = |side| Board::empty(Variant::plain(Size::new(side).unwrap()));
    assert_eq!(
        [6, 9, 12, 16].map(plain).map(pages),
        [2 + 1, 2 + 1, 3 + 2, 12 + 2]
    );
    assert_eq!(pages(small(CLUES, worded(&"word ".repeat(600)))), 12 + 1);
}

#[test]
fn rules_of_any_length_stay_inside_the_margins() {
    for text in [
        "W".repeat(90_000),
        "word ".repeat(400),
        "a\n".repeat(40_000),
    ] {
        let booklet = booklet([small(CLUES, worded(&text))], PerPage::Six);
        let (pixels, _) = booklet.preview(0, [298, 1000]).unwrap();
        // A pixel is two points. The foot is under the empty strip.
        for (index, pixel) in pixels.rgba.chunks(4).enumerate() {
            let (x, y) = (index % pixels.width, index / pixels.width);
            let is_margin = !(16..282).contains(&x) || (396..402).contains(&y) || y > 412;
            assert!(!is_margin || pixel == [255; 4], "{x},{y}");
        }
    }
}

#[test]
fn a_puzzle_with_unread_rules_has_no_level_and_cannot_be_worked_out() {
    let worked = |clues: &Board| {
        let solution = WorkedSolution {
            title: String::new(),
            start: Start::of(clues),
            short: false,
            paper: Paper::A4,
        };
        solution.write(&mut io::sink(), &mut carry_on)
    };
    let [unread, whole] = ["", CLUES].map(|clues| small(clues, worded("Frogs are even.")));
    assert_eq!(Difficulty::of(&unread).to_string(), "");
    assert!(matches!(worked(&unread), Err(Error::UnreadRules)));
    assert!(matches!(Difficulty::of(&whole), Difficulty::Level(_)));
    assert!(worked(&whole).unwrap().pages > 0);
}

#[test]
fn an_svg_has_a_setters_words_as_text_and_nothing_from_under_the_fog() {
    let words = |place, text: &str, angle| Figure::Text {
        centre: place,
        text: text.into(),
        size: 0.1,
        tint: Tint::Ink,
        angle,
    };
    let presentation = Presentation {
        fog: Some(CellSet::only(cell(1, 3))),
        drawings: vec![
            words(rules::Point { x: 2.0, y: -0.5 }, AWKWARD_TITLE, 5.0),
            words(rules::Point::of(cell(2, 2)), "secret", 0.0),
        ],
        ..Presentation::default()
    };
    let picture = Picture {
        scene: &Scene::of_clues(small(CLUES, presentation)),
        title: "",
        label: "",
        caption: "",
    };
    let mut svg = Vec::new();
    picture.write(Kind::Svg, &STYLE, &mut svg).unwrap();
    assert_eq!(
        svg_texts(str::from_utf8(&svg).unwrap()),
        [AWKWARD_TITLE, "3"]
    );
}

#[test]
fn a_gif_has_the_colours_of_the_figures() {
    let run = Run {
        title: String::new(),
        search: Search::new(Algorithm::default(), small(CLUES, Presentation::default())),
        steps: 0..=2,
        tree: None,
        frame_time: Run::FRAME_TIME,
    };
    let mut gif = Vec::new();
    run.write(Kind::Gif, &STYLE, &mut gif, &mut carry_on)
        .unwrap();
    let decoder = gif::DecodeOptions::new().read_info(&gif[..]).unwrap();
    let is_purple = |rgb: &[u8]| rgb[0].min(rgb[2]).saturating_sub(rgb[1]) > 40;
    assert!(decoder.global_palette().unwrap().chunks(3).any(is_purple));
}
