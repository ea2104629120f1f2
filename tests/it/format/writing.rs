//! What is written reads back the same.

use super::*;

#[test]
fn a_title_stays_text_in_every_format() {
    for title in [
        "=1+1",
        "123456789",
        INKALA,
        "a,b;\"c\"\td",
        "[Puzzle]",
        "x = [[1, 2]]",
        "#1",
        "Dürer 数独",
    ] {
        let game = Game::new(title, grid(CLASSIC));
        for format in Format::ALL.iter().copied().filter(|&it| it != Format::Line) {
            let puzzles = format::parse(format.write(&game)).unwrap();
            assert_eq!((puzzles.len(), puzzles[0].clues), (1, grid(CLASSIC)));
            assert_eq!(
                puzzles[0].title.replace('\t', " "),
                title.replace('\t', " "),
                "{format:?}"
            );
        }
        let mark = if title.is_ascii() { "" } else { "\u{feff}" };
        assert!(Format::Csv.write(&game).starts_with(&format!("{mark}\"# ")));
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn what_is_written_reads_back_the_same(game in any_game()) {
        for &format in Format::ALL {
            let text = format.write(&game);
            let mut puzzles = format::parse(&text).unwrap();
            prop_assert_eq!(puzzles.len(), 1, "{}", text);
            let back = puzzles.remove(0).into_game().sheet().clone();
            prop_assert_eq!(back.clues(), game.sheet().clues(), "{}", text);
            let work = |sheet: &ninefold::game::Sheet| {
                let marks = Grid::cells().map(|cell| sheet.marks(cell));
                let colours = marks.clone().flat_map(|marks| sheet.variant().digits().iter().map(move |digit| marks.colour_of(digit)));
                let marks: Vec<_> = marks.map(|marks| (marks.corner, marks.colour)).collect();
                (sheet.entries(), sheet.notes(), marks, colours.collect::<Vec<_>>())
            };
            let kept = work(&back) == work(game.sheet());
            prop_assert_eq!(kept, format.drops(&game).is_none(), "{}", text);
        }
    }

    #[test]
    fn any_grid_reads_back_the_same(cells in prop::collection::vec("[.]{9}|[.1-9]{9}|123456789", 9)) {
        let clues: Grid = grid(&cells.concat());
        for format in Format::ALL {
            prop_assert_eq!(read(format.write(&Game::new("", clues)).as_bytes()), [clues.to_string()], "{:?}", format);
        }
    }
}
