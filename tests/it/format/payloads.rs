//! Links that Ninefold does not write: damaged ones, huge ones, and SudokuPad's own.

use ninefold::rules::{Figure, Layer, Pattern, Point, Tint};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::json;

use super::*;

fn pack(text: &str) -> String {
    lz_str::compress_to_base64(text)
        .trim_end_matches('=')
        .into()
}

/// Each puzzle's title, or the first error.
fn titles(text: &str) -> Result<Vec<String>, String> {
    let puzzles = format::parse_any(text).map_err(|error| error.to_string())?;
    Ok(puzzles.iter().map(|it| it.title.to_string()).collect())
}

/// A payload that has pluses, slashes and a double slash in it, and its title.
fn payload() -> (String, String) {
    let with = |seed: u32| {
        let title = format!("No. {seed}");
        let words: String = (0..400)
            .map(|at| (at * at * seed % 977).to_string())
            .collect();
        let grid = vec![vec![json!({}); 4]; 4];
        let json = json!({ "size": 4, "title": title, "ruleset": words, "grid": grid });
        (pack(&json.to_string()), title)
    };
    let is_hard = |(payload, _): &(String, _)| payload.contains("//") && payload.contains('+');
    (1..).map(with).find(is_hard).unwrap()
}

fn wrapped(text: &str, width: usize, line_end: &str) -> String {
    let lines = text.as_bytes().chunks(width).map(String::from_utf8_lossy);
    Vec::from_iter(lines).join(line_end)
}

#[test]
fn a_payload_is_read_after_any_address() {
    let (payload, title) = payload();
    for address in [
        "",
        "fpuzzles",
        "f-puzzles.com/?load=",
        "https://www.f-puzzles.com/?load=",
        "https://sudokupad.app/fpuz",
        "https://beta.sudokupad.app/sudoku/fpuzzles",
        "https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles",
        "https://example.org/out?to=https%3A%2F%2Ff-puzzles.com%2F%3Fload%3D",
    ] {
        assert_eq!(
            titles(&format!("{address}{payload}")),
            Ok(vec![title.clone()]),
            "{address}"
        );
    }
}

#[test]
fn the_damage_of_chat_and_mail_is_mended() {
    let (payload, title) = payload();
    let encoded = |text: &str| utf8_percent_encode(text, NON_ALPHANUMERIC).to_string();
    let link = |payload: &str| format!("https://f-puzzles.com/?load={payload}");
    let (whole, spaced) = (
        link(&format!("{payload}==")),
        link(&payload.replace('+', " ")),
    );
    for text in [
        link(&encoded(&format!("{payload}==="))),
        link(&encoded(&encoded(&payload))),
        link(&payload.replace("//", "/")),
        link(&payload.replace('+', "%20")),
        spaced.clone(),
        spaced.replace(' ', "\n"),
        format!("{spaced} is the one that I mean"),
        format!("Try this ({whole}), it is good!"),
        format!("<{whole}&from=mail#top>."),
        format!("[{whole}]({whole})"),
        format!("<p>Play {whole}</p>"),
        format!(r#"{{"link": "{}"}}"#, whole.replace('/', "\\/")),
        wrapped(&whole, 76, "\r\n"),
        wrapped(&whole, whole.len() - 2, "\n"),
        wrapped(&whole, 60, " "),
        wrapped(&whole.replacen('=', "=3D", 1), 75, "=\n"),
        wrapped(&link(&encoded(&payload)), 41, "\n"),
        format!(
            "Hello,\n> {}\nRegards",
            wrapped(&spaced.replace("//", "/"), 70, "\n> ")
        ),
    ] {
        assert_eq!(titles(&text), Ok(vec![title.clone()]), "{text}");
    }
}

#[test]
fn a_link_that_cannot_be_mended_is_refused_in_its_place() {
    let (payload, _) = payload();
    let changed = format!("{}{}", &payload[..200], &payload[203..]);
    for (damaged, cause) in [
        (&payload[..300], "cut short"),
        (&changed, "lost or changed"),
    ] {
        let mut items = Vec::new();
        let text = format!("fpuz{damaged}\n{payload}\n");
        let outcome = format::read_any(text.as_bytes(), |item| {
            items.push(item.err().map(|error| error.to_string()));
            std::ops::ControlFlow::Continue(())
        });
        assert!(
            outcome.is_ok() && matches!(&items[..], [Some(error), None] if error.contains(cause)),
            "{items:?}"
        );
    }
}

#[test]
fn a_link_that_unpacks_past_the_limit_is_refused() {
    let game = Game::new(&"a".repeat(4_300_000), grid(CLASSIC));
    let error = format::parse_any(Format::Fpuzzles.write(&game)).unwrap_err();
    assert!(error.kind() == ErrorKind::Limit && error.to_string().contains("4 MiB"));
}

const BOXES: &str = "[[[0,0],[0,1],[1,0],[1,1]],[[0,2],[0,3],[1,2],[1,3]],[[2,0],[2,1],[3,0],[3,1]],[[2,2],[2,3],[3,2],[3,3]]]";

/// The 4x4 puzzle of a shortened SudokuPad link with these further keys.
fn shortened(keys: &str) -> Board {
    let text = format!("{{id:'a',ce:[[{{v:1}},,,],[,,,],[,,,],[,,,{{v:2}}]],re:{BOXES},{keys}}}");
    let link = format!("https://sudokupad.app/scl{}", pack(&text));
    format::parse_any(link).unwrap()[0].clues.board()
}

#[test]
fn sudokupad_s_two_forms_are_the_same_puzzle() {
    let short = shortened(concat!(
        r"ca:[{v:'author: O\'Neil'},{v:'rules: Cages, {t:1}.\nNo more.'},{v:'solution: 1234341221434321'},",
        "{ce:[[0,1],[0,2]],v:5,unique:t},{ce:[[2,0]],v:'A'}],l:[{c:999999,th:16,wp:[[0.5,0.5],[1.5,0.5]]}]",
    ));
    let cells = json!([[{"value": "1"}, {}, {}, {}], [{}, {}, {}, {}], [{}, {}, {}, {}], [{}, {}, {}, {"value": 2}]]);
    let long = json!({
        "cells": cells,
        "regions": serde_json::from_str::<serde_json::Value>(BOXES).unwrap(),
        "metadata": {"author": "O'Neil", "rules": ["Cages, {t:1}.", "No more."], "solution": "1234341221434321"},
        "cages": [{"cells": [[0, 1], [0, 2]], "value": "5", "unique": true}, {"cells": [[2, 0]], "value": "A"}],
        "lines": [{"color": "#999", "thickness": 16, "wayPoints": [[0.5, 0.5], [1.5, 0.5]]}],
    });
    let link = format!("ctc{}", pack(&long.to_string()));
    assert_eq!(format::parse_any(link).unwrap()[0].clues.board(), short);

    let presentation = short.variant().presentation();
    assert_eq!(format!("{short:?}"), "Killer · 4x4: 1..............2");
    assert_eq!(
        (&*presentation.setter, &*presentation.text),
        ("O'Neil", "Cages, {t:1}.\nNo more.")
    );
    assert!(presentation.solution.is_some());
    assert!(matches!(
        &presentation.drawings[..],
        [Figure::Line { points, pen, .. }, Figure::Cage { label, .. }]
            if points[1] == Point { x: 0.5, y: 1.5 } && pen.width == 0.25 && label == "A"
    ));
}

#[test]
fn sudokupad_s_drawings_are_figures_that_survive_a_link() {
    let board = shortened(concat!(
        "u:[{ct:[2,2],w:4,h:4,c2:'#FFFFFF00'},{ct:[0.5,1.5],w:1,h:1,c2:FF0000}],",
        "l:[{d2:'M64 0L128 0L128 64z',fill:#0,target:'overlay'},{c:#0,th:2,'stroke-dasharray':'4,4',wp:[[1,0],[1,4]]}],",
        "a:[{c:a1a1a1,hl:0.3,th:5,wp:[[1.7,1.7],[2.5,2.5]]}],o:[{ct:[-0.5,1],w:0.5,h:0.5,r:t,c1:#0,c2:#F,te:12,fs:16}]",
    ));
    let [
        Figure::Shape(ground),
        Figure::Line {
            points,
            fill,
            layer,
            ..
        },
        Figure::Line { pen, .. },
        Figure::Line { head, .. },
        Figure::Shape(disc),
        Figure::Text { text, size, .. },
    ] = &board.variant().presentation().drawings[..]
    else {
        panic!("{:?}", board.variant().presentation());
    };
    assert_eq!(ground.fill, Some(Tint::Rgba([255, 0, 0, 128])));
    assert_eq!(
        (points[2], fill.is_some(), *layer),
        (Point { x: 2.0, y: 1.0 }, true, Layer::Over)
    );
    assert!(pen.pattern == Pattern::Dashed && head.is_some());
    assert_eq!(
        (disc.radius, disc.centre.y, &**text, *size),
        (0.25, -0.5, "12", 0.25)
    );
    let link = Format::SudokuPad.write(&Game::new("", &board));
    assert_eq!(format::parse_any(link).unwrap()[0].clues.board(), board);
}

#[test]
fn sudokupad_s_hidden_cages_switches_and_fog_are_read() {
    let board = shortened(concat!(
        "metadata:{antiking:t},foglight:[[3,3]],ca:[{ce:[[0,0]],v:'FOW'},{ce:[[0,0],[3,3]],unique:f,hidden:t},",
        "{ce:[[0,0],[1,1],[2,2],[3,3]],unique:t,hidden:t},{ce:[[0,0],[0,1]],unique:t,type:'rowcol'}]",
    ));
    let keys = board.variant().rules().iter().map(|rule| rule.key());
    assert_eq!(Vec::from_iter(keys), ["diagonal-", "antiking"]);
    let presentation = board.variant().presentation();
    let clear = presentation.fog.unwrap();
    assert!(clear.len() == 5 && clear.contains(cell(2, 2)) && !presentation.may_hold_a_rule());
}
