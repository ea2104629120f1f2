//! What the window uses: pixels, previews, progress and cancelling.

use std::io::{self, Cursor};
use std::ops::{ControlFlow, RangeInclusive};
use std::time::Duration;

use ninefold::draw::{Palette, Scene};
use ninefold::export::{
    Booklet, Difficulty, Error, Kind, Paper, PerPage, Picture, Puzzle, Report, Run, Style, Watch,
    WorkedSolution,
};
use ninefold::game::Sheet;
use ninefold::generate::Generator;
use ninefold::search::{Algorithm, Search};

use super::svg_texts;
use crate::support::{CLASSIC, INKALA, grid};

const SMALL: Style = Style {
    width: 300,
    palette: Palette::LIGHT,
};

fn carry_on(_: f32) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

fn booklet(count: u64, per_page: PerPage) -> Booklet {
    let puzzle = |number| Puzzle {
        number,
        title: String::new(),
        sheet: Sheet::of(grid(CLASSIC)),
    };
    Booklet {
        puzzles: (1..=count).map(puzzle).collect(),
        per_page,
        paper: Paper::Letter,
        solutions: true,
    }
}

fn run(algorithm: Algorithm, steps: RangeInclusive<u64>) -> Run {
    Run {
        title: String::new(),
        search: Search::new(algorithm, ninefold::examples::FIRST.clues()),
        steps,
        tree: Some(ninefold::export::Tree::Path),
        frame_time: Duration::from_millis(250),
    }
}

fn titled<'a>(scene: &'a Scene, title: &'a str) -> Picture<'a> {
    Picture {
        scene,
        title,
        label: "",
        caption: "",
    }
}

fn png_pixels(bytes: &[u8]) -> Vec<u8> {
    let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    pixels
}

#[test]
fn a_png_has_the_pixels_of_its_picture_in_either_theme() {
    let scene = Scene::of_clues(grid(CLASSIC));
    let picture = titled(&scene, "Monday");
    for palette in [Palette::LIGHT, Palette::DARK] {
        let style = Style { palette, ..SMALL };
        let (pixels, _) = picture.pixels(&style).unwrap();
        let mut png = Vec::new();
        picture.write(Kind::Png, &style, &mut png).unwrap();
        assert_eq!(png_pixels(&png), pixels.rgba);
        assert_eq!(pixels.width, 300);
        assert_eq!(pixels.rgba[..3], palette.surface.rgb);
        assert!(pixels.rgba.chunks(4).all(|pixel| pixel[3] == u8::MAX));
        assert!(pixels.rgba.chunks(4).any(|it| it[..3] == palette.ink.rgb));
    }
}

#[test]
fn any_title_makes_sound_xml_and_its_missing_letters_are_reported() {
    let scene = Scene::of_clues(grid(CLASSIC));
    let svg_of = |title: &str| {
        let mut svg = Vec::new();
        let report = titled(&scene, title).write(Kind::Svg, &SMALL, &mut svg);
        let missing: String = report.unwrap().missing.0.into_iter().collect();
        (svg_texts(str::from_utf8(&svg).unwrap()), missing)
    };
    let (texts, missing) = svg_of("a\0b\x1b\u{ffff}c\n数");
    assert_eq!((texts[0].as_str(), missing.as_str()), ("a b  c 数", "数"));

    let (texts, missing) = svg_of(&"long ".repeat(100_000));
    assert!(texts[1].ends_with('…') && missing.is_empty());
}

#[test]
fn a_booklet_knows_its_pages_and_previews_each_in_black_and_white() {
    let pages = PerPage::ALL.map(|per_page| booklet(13, per_page).pages());
    assert_eq!(pages, [13 + 2, 7 + 2, 4 + 2, 3 + 2]);

    let booklet = booklet(7, PerPage::Six);
    let report = booklet.write(&mut io::sink(), &mut carry_on).unwrap();
    assert_eq!(report.pages, booklet.pages());
    let ink_on = |page| {
        let (pixels, _) = booklet.preview(page, [1000, 396]).unwrap();
        assert_eq!((pixels.width, pixels.height), (306, 396));
        assert!(
            pixels
                .rgba
                .chunks(4)
                .all(|it| it[0] == it[1] && it[1] == it[2])
        );
        pixels.rgba.chunks(4).filter(|it| it[0] < 128).count()
    };
    assert!(ink_on(0) > 4 * ink_on(1) && ink_on(1) > 0 && ink_on(2) > 0);
    let beyond = booklet.preview(3, [100, 100]);
    assert!(matches!(beyond, Err(Error::NoSuchPage { pages: 3 })));
}

#[test]
fn the_printed_level_is_the_one_that_rate_gives() {
    let generated = (0..40).map(|index| Generator::new(3).puzzle(index));
    for clues in generated.chain([grid(INKALA)]) {
        let level = ninefold::logic::rate(&clues).unwrap().level();
        assert_eq!(Difficulty::of(clues), Difficulty::Level(level));
    }
}

#[test]
fn the_frames_of_a_gif_add_up_to_the_picture_of_its_last_step() {
    /// The table has few shades, so a pixel on an edge may be this far out in a channel.
    const TOLERANCE: u8 = 80;
    let mut gif = Vec::new();
    let report =
        run(Algorithm::default(), 0..=12).write(Kind::Gif, &SMALL, &mut gif, &mut carry_on);
    assert_eq!(report.unwrap().pages, 13);

    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(&gif[..]).unwrap();
    let row_bytes = usize::from(decoder.width()) * 4;
    let mut screen = vec![0; row_bytes * usize::from(decoder.height())];
    let mut delays = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let band = screen[usize::from(frame.top) * row_bytes..].chunks_mut(4);
        for (shown, new) in band.zip(frame.buffer.chunks(4)) {
            if new[3] > 0 {
                shown.copy_from_slice(new);
            }
        }
        delays.push(frame.delay);
    }
    assert_eq!(delays, [[25; 12].as_slice(), &[225]].concat());

    // The caption's room depends on the range, so only the board's half is compared.
    let mut png = Vec::new();
    let last = run(Algorithm::default(), 12..=12);
    last.write(Kind::Png, &SMALL, &mut png, &mut carry_on)
        .unwrap();
    let expected = png_pixels(&png);
    assert_eq!(screen.len(), expected.len());
    for (row, expected) in screen.chunks(row_bytes).zip(expected.chunks(row_bytes)) {
        let mut channels = row.iter().zip(expected).take(row_bytes / 2);
        assert!(channels.all(|(a, b)| a.abs_diff(*b) <= TOLERANCE));
    }
}

#[test]
fn every_algorithm_makes_slides_with_its_tree_to_the_end_of_its_run() {
    for &algorithm in Algorithm::ALL {
        let mut search = run(algorithm, 0..=0).search;
        // A local search would go on for millions of steps.
        let most = if algorithm.is_local() { 99 } else { u64::MAX };
        search.advance(most);
        let tail = search.counters().steps - 20..=most;
        let report = run(algorithm, tail).write(Kind::Pdf, &SMALL, &mut io::sink(), &mut carry_on);
        let whole = Report {
            pages: 21,
            ..Report::default()
        };
        assert_eq!(report.unwrap(), whole, "{}", algorithm.name());
    }
}

#[test]
fn every_long_job_tells_its_progress_and_can_be_cancelled() {
    let solution = WorkedSolution {
        title: String::new(),
        start: ninefold::logic::Start::of(grid(CLASSIC)),
        short: false,
        paper: Paper::A4,
    };
    let steps = || run(Algorithm::default(), 5..=9);
    type Job<'a> = &'a dyn Fn(Watch) -> Result<Report, Error>;
    let jobs: [Job; 4] = [
        &|watch| booklet(4, PerPage::One).write(&mut io::sink(), watch),
        &|watch| solution.write(&mut io::sink(), watch),
        &|watch| steps().write(Kind::Gif, &SMALL, &mut io::sink(), watch),
        &|watch| steps().write(Kind::Pdf, &SMALL, &mut io::sink(), watch),
    ];
    for job in jobs {
        let mut shares = Vec::new();
        let mut listen = |share| {
            shares.push(share);
            ControlFlow::Continue(())
        };
        job(&mut listen).unwrap();
        assert!(shares.is_sorted() && shares[0] == 0.0, "{shares:?}");
        assert!((0.75..=1.0).contains(shares.last().unwrap()));

        let mut cancel_half_way = |share| match share {
            ..0.5 => ControlFlow::Continue(()),
            _ => ControlFlow::Break(()),
        };
        assert!(matches!(job(&mut cancel_half_way), Err(Error::Cancelled)));
    }
}

#[test]
fn a_full_disk_is_an_error_in_every_kind() {
    for kind in Kind::ALL {
        let mut disk = [0; 1000];
        let step = run(Algorithm::default(), 1..=1);
        let result = step.write(kind, &SMALL, &mut &mut disk[..], &mut carry_on);
        assert!(matches!(result, Err(Error::Io(_))), "{kind:?}");
    }
}

#[test]
fn every_level_of_a_slides_tree_is_shown_or_counted() {
    const HEIGHT: f64 = 300.0;
    for name in ["backtrack", "dlx"] {
        let mut search = Search::new(Algorithm::named(name).unwrap(), grid(INKALA));
        for _ in 0..300 {
            search.step();
            let snapshot = search.snapshot();
            let (hidden, levels) = ninefold::export::rows_that_fit(&snapshot, HEIGHT);
            let shown: usize = levels.iter().map(|level| level.count).sum();
            let dead_ends = usize::from(snapshot.dead_end.is_some());
            assert_eq!(hidden + shown, snapshot.stack.len() + dead_ends);
            assert!(levels.iter().map(|level| level.row.height()).sum::<f64>() <= HEIGHT);
        }
    }
}
