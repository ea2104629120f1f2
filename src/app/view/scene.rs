//! What a board shows, cell by cell, before any of it is painted.

use crate::app::model::{Entrant, HintStage, Message, Model, Watch};
use crate::board::{Candidate, Candidates, Cell, CellSet, Digit, DigitSet, Grid};
use crate::game::Square;
use crate::logic::{Deduction, Hint, Sketch};
use crate::search::{Orientation, Outcome, Snapshot, Step};
use crate::text::counted;

#[derive(Clone, Copy, PartialEq)]
pub enum Ink {
    Clue,
    Entry,
    Revealed,
    Placed,
    Guess,
}

#[derive(Default)]
pub struct Scene {
    /// In reading order.
    pub digits: Vec<Option<(Digit, Ink)>>,
    pub candidates: Candidates,
    pub selected: Option<Cell>,
    /// The selected cell's houses, and the cells with its digit.
    pub related: CellSet,
    pub same_digit: Option<Digit>,
    /// The digit that the last step placed.
    pub latest: Option<Cell>,
    /// A digit that is not on the board: just refused, or just taken back.
    pub ghost: Option<Candidate>,
    pub dead_ends: CellSet,
    /// Stands in for the dead ends when they come too fast to see.
    pub glow: Option<[f32; 81]>,
    pub writes: Option<[u64; 81]>,
    /// The writes at the top of the heat map's scale. Racers share one scale.
    pub hottest: u64,
    pub clashes: CellSet,
    pub wrong: CellSet,
    pub suspects: CellSet,
    pub differences: CellSet,
    pub sketch: Sketch,
    pub struck: Vec<Candidate>,
    pub start: Option<Orientation>,
    pub won: bool,
    pub hidden: bool,
}

impl Scene {
    fn of_clues(clues: &Grid) -> Self {
        let digits = Cell::all()
            .map(|cell| Some((clues.get(cell)?, Ink::Clue)))
            .collect();
        Self {
            digits,
            clashes: clues.clashes(),
            ..Self::default()
        }
    }

    /// One search's board, in Solve or in a race.
    pub fn of_search(model: &Model, entrant: Entrant, lane: usize) -> Self {
        let clues = &model.analysis.clues;
        let mut scene = Self {
            start: entrant.orientation(clues),
            ..Self::of_clues(clues)
        };
        if let Some(watch) = model.watch() {
            scene.add_run(model, watch, lane);
        }
        scene
    }

    fn add_run(&mut self, model: &Model, watch: &Watch, lane: usize) {
        let snapshot: &Snapshot = &watch.run.batch().lanes[lane].snapshot;
        for at in snapshot.grid.digits() {
            let ink = if snapshot.guesses.contains(at.cell) {
                Ink::Guess
            } else {
                Ink::Placed
            };
            self.digits[at.cell.index()].get_or_insert((at.digit, ink));
        }
        self.candidates = snapshot.candidates.unwrap_or_default();
        self.writes = model.settings.heat_map.then_some(snapshot.writes);
        let lanes = watch.run.batch().lanes.iter();
        self.hottest = lanes
            .flat_map(|lane| lane.snapshot.writes)
            .max()
            .unwrap_or(0);
        self.won = snapshot.outcome == Some(Outcome::Solved);
        if watch.is_blurred(model.settings.speed) && snapshot.outcome.is_none() {
            self.glow = Some(watch.glow[lane]);
            return;
        }
        (self.dead_ends, self.sketch.area) = (snapshot.dead_ends, snapshot.area);
        match snapshot.step {
            Some(Step::Placed(at)) if !self.won => self.latest = Some(at.cell),
            Some(Step::TookBack(at)) => self.ghost = Some(at),
            _ => {}
        }
        snapshot
            .deduction
            .iter()
            .filter(|_| snapshot.outcome.is_none())
            .for_each(|step| self.add_reason(step));
    }

    fn add_reason(&mut self, step: &Deduction) {
        (self.sketch, self.struck) = (step.sketch(), step.eliminations.clone());
    }

    pub fn of_play(model: &Model) -> Self {
        let (sheet, selected) = (model.game.sheet(), model.selected);
        if model.playing.paused {
            return Self {
                hidden: true,
                ..Self::of_clues(&Grid::EMPTY)
            };
        }
        let digit = |cell| match sheet[cell] {
            Square::Clue(digit) => Some((digit, Ink::Clue)),
            Square::Entry(digit) => Some((digit, Ink::Entry)),
            Square::Revealed(digit) => Some((digit, Ink::Revealed)),
            Square::Notes(_) => None,
        };
        let mut scene = Self {
            digits: Cell::all().map(digit).collect(),
            candidates: sheet.notes(),
            clashes: sheet.board().clashes(),
            wrong: model.playing.wrong,
            won: model.game.is_won(),
            ..Self::default()
        };
        match &model.playing.hint {
            Some((hint, stage)) => scene.add_hint(hint, *stage),
            None if scene.won => {}
            None => (scene.related, scene.same_digit) = (selected.peers(), sheet[selected].digit()),
        }
        scene
    }

    fn add_hint(&mut self, hint: &Hint, stage: HintStage) {
        match (hint, stage) {
            (Hint::WrongDigit(at), HintStage::Nudge) => {
                self.sketch.area = at.cell.box_house().cells()
            }
            (Hint::WrongDigit(at), HintStage::Reason) => self.wrong = CellSet::only(at.cell),
            (Hint::LostDigit(at), _) => self.sketch.cells = CellSet::only(at.cell),
            (Hint::Step(step, candidates), _) => {
                let sketch = step.sketch();
                // A player may keep no notes, so a step that rests on candidates brings them along.
                if step.placement.is_none() || !sketch.marks.is_empty() {
                    self.candidates = **candidates;
                }
                match stage {
                    HintStage::Nudge => self.sketch.area = sketch.area,
                    HintStage::Reason => {
                        self.add_reason(step);
                        for at in step.placement.iter().copied() {
                            self.candidates[at.cell] |= DigitSet::only(at.digit);
                            self.sketch.marks.push((at, crate::logic::Role::Key));
                        }
                    }
                }
            }
            (Hint::Solved | Hint::Unsolvable, _) => {}
        }
    }

    /// Adds the selection, and what the status line points at.
    pub fn with_status(mut self, selected: Cell, status: &Message) -> Self {
        if !self.hidden {
            (self.selected, self.ghost) = (Some(selected), status.refused.or(self.ghost));
            (self.suspects, self.differences) = (status.suspects, status.differences);
            self.clashes |= status.clashes;
        }
        self
    }

    /// What a screen reader says of a cell, after its row and column.
    pub fn describe(&self, cell: Cell) -> String {
        let content = match self.digits[cell.index()] {
            _ if self.hidden => "hidden".into(),
            Some((digit, ink)) => {
                format!(
                    "{} {digit}",
                    ["clue", "entry", "revealed", "placed", "guess"][ink as usize]
                )
            }
            None if self.candidates[cell].is_empty() => "empty".into(),
            None => format!(
                "candidates {}",
                self.candidates[cell]
                    .iter()
                    .map(|d| d.to_string())
                    .collect::<Vec<_>>()
                    .join(" ")
            ),
        };
        let states = [
            (self.dead_ends, "dead end"),
            (self.clashes, "clash"),
            (self.wrong, "wrong"),
            (self.suspects, "suspect"),
            (self.differences, "differs between solutions"),
        ];
        let states = states
            .into_iter()
            .filter(|(cells, _)| cells.contains(cell))
            .map(|(_, state)| state.into());
        let heat = self
            .writes
            .map(|writes| format!("written {}", counted(writes[cell.index()], "time")));
        std::iter::once(content)
            .chain(states)
            .chain(heat)
            .collect::<Vec<_>>()
            .join(", ")
    }
}
