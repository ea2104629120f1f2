//! Every mark on a board, with its meaning and a sample. Help shows these.

use super::{Heat, Ink, Scene, Selection};
use crate::board::{Candidate, Cell, CellMap, CellSet, Digit, DigitSet, Grid};
use crate::game::Colour;
use crate::logic::{Arrow, Role};
use crate::search::Orientation;

pub struct Mark {
    pub looks: &'static str,
    pub means: &'static str,
    /// Only the first two cells of the top row have anything in them.
    pub sample: Scene,
}

const LEFT: Cell = Cell::at(0, 0);
const RIGHT: Cell = Cell::at(0, 1);
const FOUR: Digit = Digit::at(3);
const FIVE: Digit = Digit::at(4);
const SIX: Digit = Digit::at(5);

pub fn legend() -> Vec<Mark> {
    let left = CellSet::only(LEFT);
    let right = CellSet::only(RIGHT);
    let [from, to] = [Candidate::new(LEFT, FOUR), Candidate::new(RIGHT, SIX)];
    let notes = |scene: &mut Scene| {
        scene.candidates[LEFT] = DigitSet::only(FOUR).with(Digit::at(8));
        scene.candidates[RIGHT] = DigitSet::only(SIX).with(Digit::at(0));
    };
    vec![
        mark("Bold on a tinted ground", "A clue", |scene| {
            write(scene, [Some(Ink::Clue), None])
        }),
        mark(
            "Plain; with a dashed underline",
            "Your entry; a revealed digit",
            |scene| {
                write(scene, [Some(Ink::Entry), Some(Ink::Revealed)]);
            },
        ),
        mark(
            "Amber over dots; with a `?`",
            "Tried in What if, with a dot for each bookmark; the guess",
            |scene| {
                let tried = |depth, is_guess| Some(Ink::Tried { depth, is_guess });
                write(scene, [tried(1, false), tried(2, true)]);
            },
        ),
        mark(
            "Small digits",
            "Your notes, or a search's candidates",
            notes,
        ),
        mark(
            "Small digit on a plate",
            "A corner mark. The cell's notes move to its middle",
            |scene| {
                notes(scene);
                scene.marks[LEFT].corner = DigitSet::only(FIVE).with(SIX);
            },
        ),
        mark(
            "Coloured shape",
            "Your colour for a cell, or for a note. Each colour has its own shape",
            |scene| {
                notes(scene);
                scene.marks[LEFT].colour = Some(Colour::Purple);
                scene.marks[RIGHT].digit_colours[SIX.index()] = Some(Colour::Orange);
            },
        ),
        mark(
            "Blue frame; blue ground",
            "A selected cell; in Play, its peers, and its digit elsewhere",
            |scene| {
                scene.selection = Some(Selection {
                    cell: LEFT,
                    focused: true,
                });
                scene.lit_cells = right;
            },
        ),
        mark(
            "Green outline; a thick one",
            "A digit that the search placed; the latest",
            |scene| {
                write(scene, [Some(Ink::Placed); 2]);
                scene.latest = Some(RIGHT);
            },
        ),
        mark(
            "Dashed outline and `?`",
            "A guess, as opposed to a forced digit",
            |scene| write(scene, [Some(Ink::Guess), None]),
        ),
        mark(
            "Red outline and X",
            "A dead end: nothing fits, or everything was tried",
            |scene| scene.dead_ends = left,
        ),
        mark(
            "Red glow",
            "Frequent dead ends, in a run too fast to follow",
            |scene| {
                scene.glow = Some(first_two([0.8, 0.3]));
            },
        ),
        mark(
            "Orange ground",
            "The heat map: the stronger, the more often the cell was written",
            |scene| {
                scene.heat = Some(Heat {
                    writes: first_two([99, 4]),
                    hottest: 99,
                });
            },
        ),
        mark(
            "Struck through",
            "Taken back, refused, wrong or ruled out",
            |scene| {
                scene.ghost = Some(from);
                scene.candidates[RIGHT] = DigitSet::only(SIX);
                scene.struck = vec![to];
            },
        ),
        mark(
            "Candidate in a square",
            "It has just come back, as a digit was taken back",
            |scene| {
                notes(scene);
                scene.restored = vec![from];
            },
        ),
        mark("Filled corner", "A clash", |scene| {
            scene.digits = first_two([Some((FIVE, Ink::Entry)); 2]);
            scene.clashes = left | right;
        }),
        mark(
            "Ring",
            "A likely typo, or a search's first wrong digit",
            |scene| {
                write(scene, [Some(Ink::Clue), None]);
                scene.suspects = left;
            },
        ),
        mark("Diamond", "A cell where two solutions differ", |scene| {
            scene.differences = left
        }),
        mark(
            "Dot and arrow beside the frame",
            "Where the search starts, and which way it goes",
            |scene| {
                scene.start = Some(Orientation::default());
            },
        ),
        mark(
            "Shaded; with corner brackets",
            "The cells of a pattern; the digits that block a cell, or a pattern's fins, pincers or second group",
            |scene| {
                write(scene, [None, Some(Ink::Clue)]);
                scene.sketch.cells = left;
                scene.sketch.helpers = right;
            },
        ),
        mark(
            "Candidate on a disc; in a circle",
            "Part of a pattern, or true in a chain; a link, or false in a chain",
            |scene| {
                notes(scene);
                scene.sketch.marks = vec![(from, Role::Key), (to, Role::Link)];
            },
        ),
        mark(
            "Solid arrow; dashed arrow",
            "Forces this; rules this out",
            |scene| {
                scene.sketch.arrows = vec![
                    Arrow {
                        from,
                        to,
                        forces: true,
                    },
                    Arrow {
                        from: to,
                        to: from,
                        forces: false,
                    },
                ];
            },
        ),
        mark(
            "Ringed digit with a number",
            "A proof supposes it, if the ring is filled, or else it follows. The number is its line",
            |scene| {
                write(
                    scene,
                    [
                        Some(Ink::Supposed { line: 1 }),
                        Some(Ink::Follows { line: 2 }),
                    ],
                );
                scene.latest = Some(RIGHT);
            },
        ),
        mark(
            "Smaller and green; in brackets",
            "In Design: a digit that every solution has; a clue that can be spared",
            |scene| {
                write(scene, [Some(Ink::Forced), Some(Ink::Clue)]);
                scene.spare = right;
            },
        ),
        mark("Green frame", "The board is solved", |scene| {
            scene.won = true
        }),
        mark(
            "Hatched",
            "A region with too few cells or too many",
            |scene| scene.misfits = left,
        ),
        mark(
            "Grey with pale streaks",
            "Fog, which hides clues and rules",
            |scene| scene.fog = right,
        ),
    ]
}

fn mark(looks: &'static str, means: &'static str, draw: impl FnOnce(&mut Scene)) -> Mark {
    let mut sample = Scene::of_clues(Grid::EMPTY);
    draw(&mut sample);
    Mark {
        looks,
        means,
        sample,
    }
}

/// Writes a 5 on the left and a 6 on the right, or leaves either out.
fn write(scene: &mut Scene, [left, right]: [Option<Ink>; 2]) {
    scene.digits[LEFT] = left.map(|ink| (FIVE, ink));
    scene.digits[RIGHT] = right.map(|ink| (SIX, ink));
}

fn first_two<T: Copy + Default>(values: [T; 2]) -> CellMap<T> {
    CellMap::from_fn([LEFT, RIGHT], |cell| values[cell.column()])
}
