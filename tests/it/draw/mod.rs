//! What the painter draws for each mark of the legend, in both themes.
//!
//! After a deliberate change, `UPDATE_EXPECT=1 cargo test draw` rewrites the snapshots.

mod boards;

use expect_test::expect_file;
use ninefold::Variant;
use ninefold::board::{Cell, CellMap, CellSet, DigitSet, Grid};
use ninefold::draw::{
    Canvas, Colour, Dashes, Font, Geometry, Heat, HintStage, Paint, Painter, Palette, Point, Rect,
    Scene, Selection, Stroke,
};
use ninefold::game::{self, Mark, Move, Sheet, Square};
use ninefold::logic::{self, Hint, Technique};
use ninefold::search::{Algorithm, Corner, Direction, Orientation, Search, Snapshot, Step};

use crate::support::*;

/// A canvas that writes down each shape as a line of text.
#[derive(Default)]
struct Recorder(Vec<String>);

impl Canvas for Recorder {
    fn rectangle(&mut self, rect: Rect, radius: f64, paint: Paint) {
        let corners = path(&[rect.origin(), Point::new(rect.x1, rect.y1)]);
        self.0.push(format!(
            "rectangle {corners} radius {radius:.1}{}",
            painted(paint)
        ));
    }

    fn circle(&mut self, centre: Point, radius: f64, paint: Paint) {
        self.0.push(format!(
            "circle {} radius {radius:.1}{}",
            path(&[centre]),
            painted(paint)
        ));
    }

    fn line(&mut self, points: &[Point], stroke: Stroke, dashes: Option<Dashes>) {
        let kind = if dashes.is_some() { "dashed" } else { "line" };
        self.0.push(format!(
            "{kind} {}{}",
            path(points),
            painted(Paint::outline(stroke))
        ));
    }

    fn polygon(&mut self, points: &[Point], fill: Colour) {
        self.0.push(format!("polygon {} fill {fill}", path(points)));
    }

    fn text(&mut self, centre: Point, text: &str, font: Font, colour: Colour) {
        let Font { weight, size } = font;
        self.0.push(format!(
            "text {text:?} {} {weight:?} {size:.1} {colour}",
            path(&[centre])
        ));
    }

    fn turned_text(&mut self, centre: Point, angle: f64, text: &str, font: Font, colour: Colour) {
        self.0.push(format!("turn {:.0}", angle.to_degrees()));
        self.text(centre, text, font, colour);
    }

    fn text_width(&self, text: &str, font: Font) -> f64 {
        0.5 * font.size * text.len() as f64
    }
}

/// A curve is told by its ends and its middle.
fn path(points: &[Point]) -> String {
    let every = if points.len() > 5 {
        points.len() / 2
    } else {
        1
    };
    let pairs = points
        .iter()
        .step_by(every)
        .map(|Point { x, y }| format!("{x:.1},{y:.1}"));
    pairs.collect::<Vec<_>>().join(" ")
}

fn painted(Paint { fill, outline }: Paint) -> String {
    let fill = fill.map(|colour| format!(" fill {colour}"));
    let outline = outline.map(|Stroke { width, colour }| format!(" stroke {width:.1} {colour}"));
    fill.into_iter().chain(outline).collect()
}

/// The shapes of a board whose cells are 100 points wide, so that `450.0,150.0` is the middle of r2c5.
fn shapes(scene: &Scene, colours: &Palette) -> Vec<String> {
    shapes_at(900.0, scene, colours)
}

fn shapes_at(width: f64, scene: &Scene, colours: &Palette) -> Vec<String> {
    let mut canvas = Recorder::default();
    let geometry = Geometry::fit(Rect::new(0.0, 0.0, width, width), 1.0, &scene.variant);
    let mut painter = Painter {
        canvas: &mut canvas,
        geometry,
        scene,
        colours,
    };
    painter.board();
    painter.coordinates();
    canvas.0
}

/// A scene with a mark, and the same scene without it.
struct Case {
    /// The mark's words in the legend.
    mark: &'static str,
    without: Scene,
    with: Scene,
}

impl Case {
    fn new(mark: &'static str, without: Scene, add: impl FnOnce(&mut Scene)) -> Self {
        let mut with = without.clone();
        add(&mut with);
        Self {
            mark,
            without,
            with,
        }
    }

    /// The shapes that the mark adds, in the order in which they are painted.
    fn added(&self, colours: &Palette) -> Vec<String> {
        let before = shapes(&self.without, colours);
        let mut after = shapes(&self.with, colours);
        after.retain(|shape| !before.contains(shape));
        after
    }
}

fn empty() -> Scene {
    Scene::of_clues(Grid::EMPTY)
}

fn classic() -> Scene {
    Scene::of_clues(grid(CLASSIC))
}

/// The classic puzzle with these marks in r1c3, which sees a 5 and a 7.
fn marked(marks: impl IntoIterator<Item = Mark>) -> Scene {
    let moves = marks
        .into_iter()
        .map(|mark| Move::Toggle(CellSet::only(cell(1, 3)), mark));
    Scene::of_sheet(crate::game::played(CLASSIC, moves).sheet())
}

/// An empty board with these squares in its top row.
fn top_row(squares: &[Square]) -> Scene {
    let square = |cell| in_top_row(squares, cell).unwrap_or(Square::EMPTY);
    Scene::of_sheet(&Sheet::from_fn(Variant::classic(), square))
}

fn in_top_row<T: Copy>(values: &[T], cell: Cell) -> Option<T> {
    values
        .get(cell.column())
        .copied()
        .filter(|_| cell.row() == 0)
}

/// The first step of a search on Inkala's puzzle that is `wanted`, against the step before it.
fn step(mark: &'static str, algorithm: &str, wanted: impl Fn(&Snapshot) -> bool) -> Case {
    let clues = grid(INKALA);
    let mut search = Search::new(Algorithm::named(algorithm).unwrap(), clues);
    loop {
        let without = Scene::of_snapshot(clues, &search.snapshot());
        search.step().expect("the search has such a step");
        let snapshot = search.snapshot();
        if wanted(&snapshot) {
            return Case {
                mark,
                without,
                with: Scene::of_snapshot(clues, &snapshot),
            };
        }
    }
}

/// The first hint with this technique on the way through a puzzle, against its bare position.
fn hint(mark: &'static str, puzzle: &str, technique: Technique) -> Case {
    let mut path = logic::explain(grid(puzzle));
    loop {
        let position = path.position().clone();
        let deduction = path.next().expect("the puzzle takes this technique");
        if deduction.technique == technique {
            let mut bare = Scene::of_clues(position.grid());
            if deduction.placement.is_none() {
                bare.candidates = *position.candidates();
            }
            let hint = Hint::Step(deduction.into(), Box::new(*position.candidates()));
            return Case::new(mark, bare, |scene| {
                scene.show_hint(&hint, HintStage::Reason)
            });
        }
    }
}

/// A puzzle from the generator that takes an XY-Wing and a Skyscraper.
const WINGED: &str =
    "..4..6..7..3...84.1...3...5.6.7.241...2..8..........7....9.1.......8....7.5.....3";

fn cases() -> Vec<Case> {
    let [two, five, seven] = [2, 5, 7].map(|digit| at(1, 1, digit).digit);
    let r1c1 = CellSet::only(cell(1, 1));
    let row = |mark, squares: &[Square]| Case {
        mark,
        without: empty(),
        with: top_row(squares),
    };
    let from_bottom_right = Orientation {
        corner: Corner::BottomRight,
        direction: Direction::Columns,
    };
    let took_back = |snapshot: &Snapshot| matches!(snapshot.step, Some(Step::TookBack(_)));
    vec![
        row("Bold on a tinted ground", &[Square::Clue(five)]),
        row(
            "Plain; with a dashed underline",
            &[Square::Entry(five), Square::Revealed(seven)],
        ),
        Case::new("Amber over dots; with a `?`", classic(), |scene| {
            let begin = Move::WhatIf(ninefold::game::WhatIf::Begin);
            let [first, second, third] = [at(1, 3, 4), at(1, 4, 6), at(1, 6, 8)].map(Move::Enter);
            let moves = [begin.clone(), first, second, begin, third];
            *scene = Scene::of_sheet(crate::game::played(CLASSIC, moves).sheet());
        }),
        row(
            "Small digits",
            &[Square::Notes(DigitSet::only(five).with(seven))],
        ),
        Case::new("Small digit on a plate", classic(), |scene| {
            *scene = marked([
                Mark::Note(five),
                Mark::Note(two),
                Mark::Corner(two),
                Mark::Corner(seven),
            ]);
        }),
        Case::new("Coloured shape", classic(), |scene| {
            let colour = game::Colour::Orange;
            *scene = marked([
                Mark::Colour(game::Colour::Yellow),
                Mark::Note(two),
                Mark::DigitColour(two, colour),
            ]);
        }),
        Case::new(
            "Blue frame; blue ground",
            top_row(&[Square::Clue(five)]),
            |scene| {
                scene.selection = Some(Selection {
                    cell: cell(1, 1),
                    focused: true,
                });
                scene.light_around(cell(1, 1));
            },
        ),
        step("Green outline; a thick one", "backtrack", |snapshot| {
            snapshot.counters.steps == 2
        }),
        step("Dashed outline and `?`", "propagate", |snapshot| {
            snapshot.guesses.len() == 2
        }),
        step("Red outline and X", "backtrack", took_back),
        Case::new("Red glow", empty(), |scene| {
            scene.glow = Some(CellMap::from_fn(Grid::cells(), |cell| {
                in_top_row(&[0.5], cell).unwrap_or(0.01)
            }));
        }),
        Case::new("Orange ground", empty(), |scene| {
            let writes = CellMap::from_fn(Grid::cells(), |cell| {
                in_top_row(&[99, 9], cell).unwrap_or(0)
            });
            scene.heat = Some(Heat {
                writes,
                hottest: 99,
            });
        }),
        Case::new(
            "Struck through",
            top_row(&[Square::Entry(five), Square::Notes(DigitSet::only(seven))]),
            |scene| {
                scene.wrong = r1c1;
                scene.struck = vec![at(1, 2, 7)];
                scene.ghost = Some(at(1, 3, 9));
            },
        ),
        step("Candidate in a square", "forward", took_back),
        row("Filled corner", &[Square::Clue(five), Square::Entry(five)]),
        Case::new("Ring", classic(), |scene| scene.suspects = r1c1),
        Case::new("Diamond", empty(), |scene| scene.differences = r1c1),
        Case::new("Dot and arrow beside the frame", empty(), |scene| {
            scene.start = Some(from_bottom_right)
        }),
        hint(
            "Shaded; with corner brackets",
            CLASSIC,
            Technique::HiddenSingle,
        ),
        hint(
            "Candidate on a disc; in a circle",
            WINGED,
            Technique::XyWing,
        ),
        hint("Solid arrow; dashed arrow", WINGED, Technique::Skyscraper),
        Case::new(
            "Ringed digit with a number",
            Scene::of_clues(grid(INKALA)),
            |scene| {
                let step = logic::explain(grid(INKALA)).next().unwrap();
                let mut row = step.proof().unwrap().walk().remove(0);
                // Only the ring is under test, and not which proof is found.
                row.placement = Some(at(1, 2, 4));
                row.supposed.clear();
                row.eliminations.clear();
                row.area = CellSet::EMPTY;
                row.candidates = Default::default();
                scene.show_line(&step, &row);
            },
        ),
        Case::new(
            "Smaller and green; in brackets",
            top_row(&[Square::Clue(five)]),
            |scene| {
                scene.spare = r1c1;
                scene.digits[cell(1, 2)] = Some((at(1, 2, 6).digit, ninefold::draw::Ink::Forced));
            },
        ),
        Case::new("Green frame", empty(), |scene| scene.won = true),
        Case::new("Hatched", empty(), |scene| scene.misfits = r1c1),
        Case::new(
            "Grey with pale streaks",
            Scene {
                fog: CellSet::only(cell(9, 9)),
                ..top_row(&[Square::Clue(five)])
            },
            |scene| scene.fog |= r1c1,
        ),
    ]
}

#[test]
fn the_legend_and_these_cases_have_the_same_marks() {
    let legend = ninefold::draw::legend();
    assert!(
        cases()
            .iter()
            .map(|case| case.mark)
            .eq(legend.iter().map(|mark| mark.looks))
    );
    for mark in legend {
        let case = Case {
            mark: mark.looks,
            without: empty(),
            with: mark.sample,
        };
        assert!(!case.added(&Palette::LIGHT).is_empty(), "{}", case.mark);
    }
}

fn snapshot(colours: &Palette) -> String {
    let mut text = format!(
        "# An empty board\n{}\n",
        shapes(&empty(), colours).join("\n")
    );
    for case in cases() {
        let added = case.added(colours);
        assert!(!added.is_empty(), "nothing is drawn for {:?}", case.mark);
        text += &format!("\n# {}\n{}\n", case.mark, added.join("\n"));
    }
    text
}

#[test]
fn the_marks_in_the_light_theme() {
    expect_file!["../../fixtures/marks-light.txt"].assert_eq(&snapshot(&Palette::LIGHT));
}

#[test]
fn the_marks_in_the_dark_theme() {
    expect_file!["../../fixtures/marks-dark.txt"].assert_eq(&snapshot(&Palette::DARK));
}

#[test]
fn a_paused_board_gives_nothing_away() {
    let paused = Case::new("Paused", empty(), |scene| {
        *scene = Scene {
            hidden: true,
            ..classic()
        }
    });
    let added = paused.added(&Palette::LIGHT);
    let texts: Vec<_> = added
        .iter()
        .filter(|shape| shape.starts_with("text"))
        .collect();
    assert!(
        matches!(texts[..], [only] if only.contains("Paused")),
        "{texts:?}"
    );
}
