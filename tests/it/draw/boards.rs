//! Other sizes, regions, rules, drawings and fog.

use ninefold::board::{CellSet, DigitSet, Regions, Size};
use ninefold::draw::{Geometry, Palette, Point, Rect, Scene};
use ninefold::game::{Sheet, Square};
use ninefold::rules::{self, Figure, Pen, Rule, Shape, Tint};
use ninefold::variant::Presentation;
use ninefold::{Board, Variant};
use serde_json::{Value, json};

use super::{shapes, shapes_at};
use crate::support::{at, cell};

fn size(side: usize) -> Size {
    Size::new(side).unwrap()
}

fn presented(side: usize, rules: Value, presentation: Presentation) -> Variant {
    let rules = serde_json::from_value(rules).unwrap();
    Variant::presented(Regions::boxes(size(side)), rules, presentation).unwrap()
}

fn with_rules(side: usize, rules: Value) -> Scene {
    Scene::of_clues(Board::empty(&presented(
        side,
        rules,
        Presentation::default(),
    )))
}

fn with_drawings(drawings: Vec<Figure>) -> Scene {
    let presentation = Presentation {
        drawings,
        ..Presentation::default()
    };
    Scene::of_clues(Board::empty(&presented(9, json!([]), presentation)))
}

/// A 4x4 with these labels for its regions.
fn jigsaw(labels: &str) -> Scene {
    let regions = Regions::labelled(size(4), |cell| labels.chars().nth(size(4).index(cell)));
    Scene::of_clues(Board::empty(&Variant::new(regions, Vec::new()).unwrap()))
}

fn geometry(scene: &Scene) -> Geometry {
    Geometry::fit(Rect::new(0.0, 0.0, 900.0, 900.0), 1.0, &scene.variant)
}

/// Each text of a board, with a box around its figures. The coordinates come last.
fn texts(scene: &Scene) -> Vec<(String, Rect)> {
    texts_among(&shapes(scene, &Palette::LIGHT))
}

fn texts_among(shapes: &[String]) -> Vec<(String, Rect)> {
    let text = |shape: &String| {
        let (text, rest) = shape.strip_prefix("text \"")?.rsplit_once("\" ")?;
        let words: Vec<&str> = rest.split([' ', ',']).collect();
        let [x, y, size] = [0, 1, 3].map(|index| words[index].parse::<f64>().unwrap());
        let sides = (0.56 * size * text.len() as f64, 0.73 * size);
        Some((text.into(), Rect::from_center_size((x, y), sides)))
    };
    shapes.iter().filter_map(text).collect()
}

fn assert_no_texts_collide(scene: &Scene) {
    assert_apart(&texts(scene), scene.variant.size());
}

fn assert_apart(texts: &[(String, Rect)], size: impl std::fmt::Display) {
    for (index, (one, place)) in texts.iter().enumerate() {
        for (other, other_place) in &texts[..index] {
            assert!(!place.overlaps(*other_place), "{one} and {other} at {size}");
        }
    }
}

/// The shapes with no word of their colours.
fn forms(scene: &Scene) -> Vec<String> {
    let form = |shape: &String| shape.split(' ').filter(|it| !it.starts_with('#')).collect();
    shapes(scene, &Palette::LIGHT).iter().map(form).collect()
}

#[test]
fn every_note_has_its_own_place_in_its_cell_and_is_found_there() {
    for size in Size::all() {
        let mut scene = Scene::of_clues(Board::empty(Variant::plain(size)));
        scene.candidates[cell(2, 3)] = size.digits();
        assert_no_texts_collide(&scene);
        let geometry = geometry(&scene);
        let square = geometry.cell(cell(2, 3));
        for (digit, (text, place)) in size.digits().iter().zip(texts(&scene)) {
            assert_eq!(text, digit.get().to_string());
            assert!(square.contains_rect(place), "{digit} at {size}");
            let offset = (place.center() - square.center()) / geometry.unit;
            assert_eq!(scene.note_near(cell(2, 3), offset), digit);
        }
    }
}

#[test]
fn notes_and_corner_marks_keep_off_a_cages_sum_and_each_other() {
    for size in Size::all() {
        let cage = json!([{"killercage": {"cells": ["R1C1", "R1C2"], "value": "12"}}]);
        let mut scene = with_rules(size.get(), cage);
        for corner in [0, 1, 3, size.get()] {
            for cell in [cell(1, 1), cell(1, 2)] {
                scene.candidates[cell] = size.digits();
                scene.marks[cell].corner = size.digits().iter().take(corner).collect();
            }
            assert_no_texts_collide(&scene);
        }
    }
}

#[test]
fn a_cages_sum_stands_on_a_plate_over_a_searchs_outline() {
    let cage = json!([{"killercage": {"cells": ["R1C1"], "value": "7"}}]);
    let mut scene = with_rules(9, cage);
    scene.latest = Some(cell(1, 1));
    let Palette { good, surface, .. } = Palette::LIGHT;
    let shapes = shapes(&scene, &Palette::LIGHT);
    let sum = shapes.iter().position(|it| it.starts_with("text")).unwrap();
    assert!(shapes[sum - 1].ends_with(&format!("fill {surface}")));
    assert!(shapes[sum - 2].ends_with(&good.to_string()));
}

#[test]
fn outside_clues_get_a_margin_and_the_coordinates_stand_beyond_them() {
    let clue = |key: &str, place| json!({key: {"cell": place, "value": "3"}});
    let scene = with_rules(
        6,
        json!([
            clue("sandwichsum", "R0C1"),
            clue("xsum", "R0C1"),
            clue("skyscraper", "R2C0"),
            clue("numberedroom", "R7C4")
        ]),
    );
    assert_no_texts_collide(&scene);
    let (bounds, board) = (geometry(&scene).bounds(), geometry(&scene).board());
    assert!(Rect::new(-1.0, -1.0, 901.0, 901.0).contains_rect(bounds));
    for (_, place) in &texts(&scene)[..4] {
        assert!(bounds.contains_rect(*place) && !board.overlaps(*place));
    }
}

#[test]
fn a_tiny_board_has_as_many_coordinates_as_stand_apart() {
    let scene = Scene::of_clues(Board::empty(Variant::plain(Size::LARGEST)));
    for (width, count) in [(64.0, 6), (128.0, 8), (192.0, 16)] {
        let texts = texts_among(&shapes_at(width, &scene, &Palette::LIGHT));
        assert_eq!(texts.len(), 2 * count, "at {width}");
        assert_apart(&texts, width);
    }
}

#[test]
fn every_rule_that_marks_cells_has_a_form_of_its_own() {
    let fields = |place: &str, cells: Value, value: &str| {
        json!({
            "cell": place, "cells": cells, "value": value, "direction": "DR",
            "cloneCells": ["R5C5", "R5C6"], "values": [1], "digits": [1, 2],
            "lines": [["R2C2", "R2C3", "R3C4"]],
        })
    };
    let tries = [
        fields("R0C2", json!(["R2C2", "R2C3"]), "5"),
        fields("R2C2", json!(["R2C2", "R2C3"]), "X"),
        Value::Null,
    ];
    let mut seen = vec![("nothing", forms(&with_rules(9, json!([]))))];
    for &key in Rule::KEYS {
        let rules = tries
            .iter()
            .filter_map(|it| Rule::from_fields(key, it)?.ok());
        let rule = { rules }.find(|it| it.fits(size(9)).is_ok()).expect(key);
        // A black dot and a white one differ in their lightness, which anyone can see.
        if rule.cells(size(9)).is_empty() || key == "ratio" {
            continue;
        }
        let form = forms(&with_rules(9, json!([rule])));
        for (other, other_form) in &seen {
            assert!(form != *other_form, "{key} looks like {other}");
        }
        seen.push((key, form));
    }
}

#[test]
fn borders_follow_the_regions_and_a_misfit_is_hatched() {
    let count = |scene: &Scene, start: &str, end: &str| {
        let shapes = shapes(scene, &Palette::LIGHT).into_iter();
        shapes
            .filter(|it| it.starts_with(start) && it.ends_with(end))
            .count()
    };
    let border = format!("fill {}", Palette::LIGHT.frame);
    let [none, boxes, pieces, misfits] = [
        "",
        "aabbaabbccddccdd",
        "aaabacbbccdbcddd",
        "aaabaabbccddccdd",
    ]
    .map(jigsaw);
    let borders = [&none, &boxes, &pieces].map(|it| count(it, "rectangle", &border));
    assert_eq!(borders, [0, 2, 10]);
    assert_eq!(count(&pieces, "line", ""), 0);
    assert!(count(&misfits, "line", "") >= 8);

    assert_eq!(boxes.describe(cell(2, 2)), "empty");
    assert_eq!(pieces.describe(cell(3, 1)), "empty, the region at r2c2");
    assert_eq!(
        misfits.describe(cell(2, 4)),
        "empty, region of the wrong size, the region at r1c4"
    );
}

#[test]
fn a_screen_reader_hears_the_rules_that_mark_a_cell() {
    let scene = with_rules(
        9,
        json!([
            {"killercage": {"cells": ["R1C1", "R1C2"], "value": "12"}},
            {"thermometer": {"lines": [["R2C1", "R1C2", "R1C3"]]}},
            {"ratio": {"cells": ["R1C2", "R2C2"]}},
            {"antiknight": null},
        ]),
    );
    assert_eq!(
        scene.describe(cell(1, 2)),
        "empty, the 12 cage at r1c1, cell 2 of 3 on the thermometer from r2c1, the black dot with r2c2"
    );
}

#[test]
fn a_rule_that_is_pointed_at_changes_its_form_and_no_others() {
    let cage = |cell: &str| json!({"killercage": {"cells": [cell]}});
    let mut scene = with_rules(9, json!([cage("R1C1"), cage("R5C5")]));
    let before = forms(&scene);
    scene.pointed = scene.variant.marks_on(cell(5, 5)).next();
    let changed = forms(&scene).into_iter().filter(|it| !before.contains(it));
    assert_eq!(changed.count(), 4);
}

#[test]
fn a_highlight_lies_over_shading_and_lets_it_show() {
    let mut scene = with_rules(9, json!([{"extraregion": {"cells": ["R1C1"]}}]));
    scene.clashes = CellSet::only(cell(1, 1));
    let shapes = shapes(&scene, &Palette::LIGHT);
    let ground = |it: &String| {
        Some(
            it.strip_prefix("rectangle 0.0,0.0 100.0,100.0 radius 0.0 fill ")?
                .to_owned(),
        )
    };
    let grounds: Vec<String> = shapes.iter().filter_map(ground).collect();
    let Palette {
        shade,
        bad_ground,
        surface,
        ..
    } = Palette::LIGHT;
    assert_eq!(
        grounds,
        [shade, bad_ground.glaze(surface)].map(|it| it.to_string())
    );
}

/// Only the top left cell is clear. The `secret` decides the clues, rules and drawings in the fog.
fn fogged(secret: usize) -> Scene {
    let far = format!("R{secret}C{secret}");
    let rules = json!([
        {"killercage": {"cells": ["R1C2", "R1C3"], "value": secret}},
        {"killercage": {"cells": [far], "value": secret}},
        {"thermometer": {"lines": [["R1C1", "R2C1", "R3C1", far]]}},
        {"quadruple": {"cells": ["R1C1", "R1C2", "R2C1", "R2C2"], "values": [1, 2, 3, secret]}},
    ]);
    let centre = rules::Point::of(cell(secret, 2));
    let presentation = Presentation {
        fog: Some(CellSet::only(cell(1, 1))),
        drawings: vec![
            Figure::text(centre, secret, 0.4, Tint::Ink),
            Figure::text(
                rules::Point::of(cell(1, 1)),
                format!("the word is {secret}"),
                0.2,
                Tint::Ink,
            ),
            Shape::disc(centre, 0.5, Tint::Ink).into(),
        ],
        ..Presentation::default()
    };
    let mut sheet = Sheet::of(Board::empty(&presented(9, rules, presentation)));
    sheet[cell(9, secret)] = Square::Clue(at(1, 1, 4).digit);
    sheet[cell(9, 4)] = Square::Notes(DigitSet::only(at(1, 1, 4).digit));
    sheet[cell(5, 5)] = Square::Notes(size(9).digits());
    let mut scene = Scene::of_sheet(&sheet);
    scene.light_around(cell(9, 7));
    scene
}

#[test]
fn nothing_that_is_drawn_or_said_depends_on_what_fog_hides() {
    let [one, other] = [5, 7].map(fogged);
    assert_eq!(
        shapes(&one, &Palette::LIGHT),
        shapes(&other, &Palette::LIGHT)
    );
    for cell in size(9).cells() {
        assert_eq!(one.describe(cell), other.describe(cell));
    }
    assert_eq!(one.describe(cell(9, 4)), "candidates 4, in fog");
    let written: Vec<String> = texts(&one).into_iter().map(|(text, _)| text).collect();
    assert_eq!(written[..11].concat(), "11234567894");
}

#[test]
fn a_setters_ink_turns_light_in_the_dark_theme_but_dots_keep_their_colours() {
    let [black, white] = [[0, 0, 0, 255], [255; 4]].map(Tint::Rgba);
    let place = |column| rules::Point::of(cell(1, column));
    let dot =
        |column, fill| Shape::disc(place(column), 0.3, fill).outlined(Pen::solid(0.02, black));
    let scene = with_drawings(vec![
        dot(1, black).into(),
        dot(2, white).into(),
        Figure::text(place(2), "on", 0.2, black),
        Figure::text(place(3), "off", 0.2, black),
    ]);
    let shapes = shapes(&scene, &Palette::DARK);
    let has = |start: &str, part: &str| {
        shapes
            .iter()
            .any(|it| it.starts_with(start) && it.contains(part))
    };
    assert!(has("circle 50.0,", "fill #000000") && has("circle 150.0,", "fill #ffffff"));
    assert!(has("text \"on", "#000000") && has("text \"off", &Palette::DARK.ink.to_string()));
}

#[test]
fn a_drawing_far_away_is_left_out_and_a_degenerate_one_does_no_harm() {
    let middle = rules::Point::of(cell(5, 5));
    let pen = |pattern| Pen::patterned(1e-9, Tint::Ink, pattern);
    let scene = with_drawings(vec![
        Figure::text(middle.offset(90.0, 0.0), "far", 0.5, Tint::Ink),
        Figure::text(middle, "", 0.5, Tint::Ink),
        Figure::text(middle, "unseen", 0.0, Tint::Ink),
        Figure::line([], pen(rules::Pattern::Zigzag)),
        Figure::arrow([middle, middle], pen(rules::Pattern::Dotted), 0.0),
        Figure::line(
            [middle, middle.offset(1.0, 0.0)],
            pen(rules::Pattern::Toothed),
        ),
        Shape::disc(middle, 0.0, Tint::Ink)
            .turned(1e300)
            .outlined(pen(rules::Pattern::Dashed))
            .into(),
    ]);
    assert_eq!(geometry(&scene).bounds().origin(), Point::ZERO);
    assert_eq!(texts(&scene).len(), 2 * 9);
    let shapes = shapes(&scene, &Palette::LIGHT);
    assert!(shapes.len() < 100 && !shapes.concat().contains("NaN"));
}
