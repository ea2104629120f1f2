//! What a board shows, cell by cell, before any of it is painted.

use crate::board::{
    Candidate, Candidates, Cell, CellMap, CellSet, Digit, DigitSet, House, HouseKind,
};
use crate::game::{Marks, Sheet, Square};
use crate::logic::proof::{Row, RowKind};
use crate::logic::{Arrow, Contradiction, Deduction, Focus, Hint, Role, Sketch};
use crate::search::{Orientation, Outcome, Reason, Snapshot, Status, Step, Subject};
use crate::variant::{Board, RuleId, Variant};

/// Everything on one board. The legend says how each part looks.
#[derive(Clone, Debug)]
pub struct Scene {
    pub variant: Variant,
    pub digits: CellMap<Option<(Digit, Ink)>>,
    pub candidates: Candidates,
    /// The player's corner marks and colours.
    pub marks: CellMap<Marks>,
    /// The player's notes and corner marks that a digit on the board rules out.
    pub blocked: Candidates,
    pub selection: Option<Selection>,
    /// The other cells that are selected.
    pub also_selected: CellSet,
    /// The cells that share a house with the selected one.
    pub lit_cells: CellSet,
    /// The selected cell's digit, which is lit wherever it stands.
    pub lit_digit: Option<Digit>,
    /// The cell that the last step filled.
    pub latest: Option<Cell>,
    /// A digit that is not on the board: just refused, or just taken back.
    pub ghost: Option<Candidate>,
    pub dead_ends: CellSet,
    /// Stands in for the dead ends when they come too fast to see: from 0 to 1 for each cell.
    pub glow: Option<CellMap<f32>>,
    pub heat: Option<Heat>,
    pub clashes: CellSet,
    /// The entries that lead to no solution.
    pub wrong: CellSet,
    /// The clues that are likely typos.
    pub suspects: CellSet,
    /// The cells where two solutions differ.
    pub differences: CellSet,
    /// The pattern behind a step.
    pub sketch: Sketch,
    /// The candidates that a step rules out.
    pub struck: Vec<Candidate>,
    /// The candidates that a step gives back.
    pub restored: Vec<Candidate>,
    /// Where a search starts, and which way it goes.
    pub start: Option<Orientation>,
    /// The cells whose clues and figures are hidden. What the player wrote there is not.
    pub fog: CellSet,
    /// The rule that stands out from the others.
    pub pointed: Option<RuleId>,
    /// More that do: those that a draft can spare, or that conflict.
    pub stressed: Vec<RuleId>,
    /// The clues that a draft can spare.
    pub spare: CellSet,
    /// The cells of the regions that have too few cells or too many.
    pub misfits: CellSet,
    pub won: bool,
    /// Whether the board is covered, as it is while a game is paused.
    pub hidden: bool,
}

/// Who wrote a digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Clue,
    Entry,
    Revealed,
    /// Every solution of a draft has it.
    Forced,
    /// An entry made after this many bookmarks.
    Tried {
        depth: usize,
        /// Whether it is the first after the latest of them.
        is_guess: bool,
    },
    /// A search wrote it.
    Placed,
    /// A search wrote it, and had others to choose from.
    Guess,
    /// A line of a proof supposes it.
    Supposed {
        line: usize,
    },
    /// A line of a proof wrote it, so it holds only if the suppositions do.
    Follows {
        line: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Selection {
    pub cell: Cell,
    /// Whether the keyboard is on the board.
    pub focused: bool,
}

/// A heat map: how often a search has written each cell.
#[derive(Clone, Copy, Debug)]
pub struct Heat {
    pub writes: CellMap<u64>,
    /// The number of writes at the top of the scale. Racers share one scale.
    pub hottest: u64,
}

/// How much of a hint is given away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintStage {
    /// A digit or a house.
    Focus,
    /// The technique, and where to look.
    Nudge,
    /// The pattern and the reason.
    Reason,
}

impl Ink {
    fn of_entry(sheet: &Sheet, cell: Cell) -> Self {
        let depth = sheet.depth(cell);
        let Some(index) = depth.checked_sub(1) else {
            return Self::Entry;
        };
        let is_guess = sheet.bookmarks()[index].guess().map(|it| it.cell) == Some(cell);
        Self::Tried { depth, is_guess }
    }
}

impl Heat {
    /// A cell's heat, from 0 to 1 on a log scale.
    pub(super) fn share(&self, cell: Cell) -> f64 {
        (self.writes[cell] as f64).ln_1p() / (self.hottest.max(1) as f64).ln_1p()
    }
}

impl Scene {
    /// A puzzle's clues, in any fog that it starts in.
    pub fn of_clues(clues: impl Into<Board>) -> Self {
        Self::of_sheet(&Sheet::of(clues))
    }

    /// A game's clues, entries and marks, in what is left of its fog.
    pub fn of_sheet(sheet: &Sheet) -> Self {
        Self::in_fog(&sheet.in_play(), sheet.fog(), &sheet.seen())
    }

    /// The same with no fog.
    pub fn unfogged(sheet: &Sheet) -> Self {
        Self::in_fog(sheet, CellSet::EMPTY, &sheet.board())
    }

    /// Clashes and blocked notes go by what is `seen`, so that they give nothing away.
    fn in_fog(sheet: &Sheet, fog: CellSet, seen: &Board) -> Self {
        let variant = sheet.variant();
        let cells = variant.cells();
        let digit = |cell| match sheet[cell] {
            Square::Clue(digit) => Some((digit, Ink::Clue)),
            Square::Entry(digit) => Some((digit, Ink::of_entry(sheet, cell))),
            Square::Revealed(digit) => Some((digit, Ink::Revealed)),
            Square::Notes(_) => None,
        };
        let allowed = seen.candidates();
        Self {
            variant: variant.clone(),
            digits: CellMap::from_fn(cells, digit),
            candidates: sheet.notes(),
            marks: CellMap::from_fn(cells, |cell| sheet.marks(cell)),
            blocked: Candidates::from_fn(cells, |cell| sheet.pencilled(cell) - allowed[cell]),
            selection: None,
            also_selected: CellSet::EMPTY,
            lit_cells: CellSet::EMPTY,
            lit_digit: None,
            latest: None,
            ghost: None,
            dead_ends: CellSet::EMPTY,
            glow: None,
            heat: None,
            clashes: seen.clashes(),
            wrong: CellSet::EMPTY,
            suspects: CellSet::EMPTY,
            differences: CellSet::EMPTY,
            sketch: Sketch::default(),
            struck: Vec::new(),
            restored: Vec::new(),
            start: None,
            fog,
            pointed: None,
            stressed: Vec::new(),
            spare: CellSet::EMPTY,
            // A setter may mean them, as one does who pads a grid with a ring of outside clues.
            misfits: match variant.presentation().may_hold_a_rule() {
                true => CellSet::EMPTY,
                false => variant.regions().misfits().collect(),
            },
            won: false,
            hidden: false,
        }
    }

    /// A covered board.
    pub fn hidden(variant: &Variant) -> Self {
        Self {
            hidden: true,
            ..Self::of_clues(Board::empty(variant))
        }
    }

    /// A search's board, with the marks of its last step.
    pub fn of_snapshot(clues: impl Into<Board>, snapshot: &Snapshot) -> Self {
        let mut scene = Self::of_search_digits(&clues.into(), snapshot);
        scene.dead_ends = snapshot.dead_ends;
        // Propagation does not count the levels that it unwinds, but each has run out all the same.
        if let Some(dead_end) = &snapshot.dead_end
            && scene.dead_ends.is_empty()
        {
            scene.dead_ends = dead_end.row.subject.cells(&scene.variant) - snapshot.grid.filled();
        }
        scene.sketch.area = snapshot.area;
        scene.pointed = snapshot.rule;
        scene.restored = snapshot.restored.clone();
        scene.struck = snapshot.struck.clone();
        for struck in &snapshot.struck {
            scene.candidates[struck.cell] |= DigitSet::only(struck.digit);
        }
        if let Some(fault) = &snapshot.fault {
            scene.suspects = fault.cells() - scene.clashes;
        }
        match snapshot.step {
            Some(Step::Placed(placed)) if !scene.won => scene.latest = Some(placed.cell),
            Some(Step::TookBack(taken)) => scene.ghost = Some(taken),
            _ => {}
        }
        if let (Some(deduction), None) = (&snapshot.deduction, snapshot.outcome) {
            scene.show_reason(deduction);
        }
        scene
    }

    /// The board of a search that goes too fast for single steps to be seen.
    pub fn of_fast_search(
        clues: impl Into<Board>,
        snapshot: &Snapshot,
        glow: CellMap<f32>,
    ) -> Self {
        Self {
            glow: Some(glow),
            ..Self::of_search_digits(&clues.into(), snapshot)
        }
    }

    fn of_search_digits(clues: &Board, snapshot: &Snapshot) -> Self {
        let mut scene = Self::unfogged(&Sheet::of(clues));
        for Candidate { cell, digit } in snapshot.grid.digits() {
            let ink = if snapshot.guesses.contains(cell) {
                Ink::Guess
            } else {
                Ink::Placed
            };
            // A faulty trace may have written over a clue.
            if clues.get(cell) != Some(digit) {
                scene.digits[cell] = Some((digit, ink));
            }
        }
        for cell in (clues.filled() - snapshot.grid.filled()).iter() {
            scene.digits[cell] = None;
        }
        scene.clashes = snapshot.grid.clashes();
        scene.candidates = snapshot.candidates.unwrap_or_default();
        scene.won = snapshot.outcome == Some(Outcome::Solved);
        scene
    }

    /// Lights the digits that block, and shades what they block.
    pub fn show_reasons(&mut self, subject: Subject, reasons: &[Reason]) {
        let blockers = |reason: &Reason| match reason.status {
            Status::Blocked { by } | Status::Needed { by } => CellSet::only(by),
            Status::Breaks { with, .. } => with,
            _ => CellSet::EMPTY,
        };
        // A deduction's own pattern would be taken for part of the answer.
        self.sketch = Sketch::default();
        self.sketch.helpers = reasons.iter().map(blockers).collect();
        self.sketch.area = subject.cells(&self.variant);
    }

    /// Shows a deduction that has not been made, on the candidates that it starts from.
    pub fn preview(&mut self, deduction: &Deduction, candidates: &Candidates) {
        self.latest = None;
        self.show_candidates(candidates);
        self.show_step(deduction, candidates, HintStage::Reason);
    }

    /// Leaves of a chain only its start and its result.
    pub fn hide_chain(&mut self) {
        self.sketch.arrows.clear();
        self.sketch.marks.truncate(1);
        self.sketch.helpers = CellSet::EMPTY;
    }

    /// Draws a step's chain at once. A proof by cases has no chain of its own, so each digit that a
    /// line places gets an arrow from the latest digit that it rests on.
    pub fn show_whole_chain(&mut self, step: &Deduction, rows: &[Row]) {
        if !step.sketch().arrows.is_empty() {
            return;
        }
        for row in rows {
            let Some(to) = row.placement else { continue };
            self.sketch.marks.push((to, Role::Key));
            let mut earlier = row.placed.iter().rev().map(|&(placed, _)| placed);
            if let Some(from) = earlier.find(|placed| row.causes.contains(placed)) {
                self.sketch.arrows.push(Arrow {
                    from,
                    to,
                    forces: true,
                });
            }
        }
    }

    /// Shows one line of a step's proof: what is supposed, what has followed, and why this does.
    pub fn show_line(&mut self, step: &Deduction, row: &Row) {
        // The step's own digit comes only after its last line.
        if let Some(placement) = step.placement {
            self.digits[placement.cell] = None;
        }
        let last_line = row.placed.last().map_or(0, |&(_, line)| line);
        let own = row
            .placement
            .map(|placement| (placement, row.number.unwrap_or(last_line)));
        for (placed, line) in row.placed.iter().copied().chain(own) {
            let ink = if row.supposed.contains(&(placed, true)) {
                Ink::Supposed { line }
            } else {
                Ink::Follows { line }
            };
            self.digits[placed.cell] = Some((placed.digit, ink));
        }
        self.latest = row.placement.map(|placement| placement.cell);
        self.won = false;
        self.sketch = Sketch::default();
        self.sketch.area = row.area;
        self.sketch.helpers = row.causes.iter().map(|cause| cause.cell).collect();

        let supposed_false = row.supposed.iter().filter(|(_, holds)| !holds);
        self.struck = supposed_false.map(|&(candidate, _)| candidate).collect();
        self.struck.extend(&row.eliminations);
        self.show_candidates(&row.candidates);
        for struck in &self.struck {
            self.candidates[struck.cell] |= DigitSet::only(struck.digit);
        }
        if row.kind == RowKind::DeadEnd {
            self.dead_ends = row
                .area
                .iter()
                .filter(|&cell| self.digit(cell).is_none())
                .collect();
        }
    }

    /// Shows these in the place of the player's notes and corner marks.
    pub fn show_candidates(&mut self, candidates: &Candidates) {
        self.candidates = *candidates;
        self.blocked = Candidates::EMPTY;
        for marks in self.marks.values_mut() {
            marks.corner = DigitSet::EMPTY;
        }
    }

    /// Lights a digit wherever it stands, and the cells that have it pencilled in.
    pub fn light_digit(&mut self, digit: Digit) {
        self.lit_digit = Some(digit);
        let has_it = |cell: Cell| (self.candidates[cell] | self.marks[cell].corner).contains(digit);
        self.lit_cells = self.variant.cells().filter(has_it);
    }

    /// Lights a cell's peers, and its digit everywhere. In fog, a cage or a region would show by that.
    pub fn light_around(&mut self, cell: Cell) {
        let is_known = |house: &House| house.is_line() || house.kind() == HouseKind::Box;
        self.lit_cells = if self.fog.is_empty() {
            self.variant.peers(cell)
        } else {
            let houses = self.variant.houses_of(cell).filter(is_known);
            houses.map(|house| house.cells().without(cell)).collect()
        };
        self.lit_digit = self.digit(cell);
    }

    /// Adds as much of a hint as its stage gives away.
    pub fn show_hint(&mut self, hint: &Hint, stage: HintStage) {
        match (hint, stage) {
            (Hint::WrongDigit(wrong), HintStage::Reason) => self.wrong = CellSet::only(wrong.cell),
            (Hint::WrongDigit(mistake), _) | (Hint::LostDigit(mistake), HintStage::Focus) => {
                self.sketch.area = self.variant.house_in_sight(mistake.cell, self.fog).cells();
            }
            (Hint::LostDigit(lost), _) => self.sketch.cells = CellSet::only(lost.cell),
            (Hint::Step(deduction, candidates), _) => {
                if let Some(proof) = deduction.proof() {
                    self.keep_only(proof.position().grid().filled());
                }
                self.show_step(deduction, candidates, stage);
            }
            (Hint::Solved | Hint::Unsolvable | Hint::GaveUp, _) => {}
        }
    }

    /// Takes the other digits off the board, as the refutation of a wrong one starts without any that are wrong.
    fn keep_only(&mut self, cells: CellSet) {
        for cell in self.variant.cells() - cells {
            self.digits[cell] = None;
        }
        self.clashes = CellSet::EMPTY;
    }

    /// Crosses out a cell that has no digit left, or the empty cells of a house that has no place for one.
    pub fn show_dead_end(&mut self, dead_end: Contradiction) {
        let cells = match dead_end {
            Contradiction::Cell(cell) => CellSet::only(cell),
            Contradiction::House(house, _) => house.cells(),
        };
        self.dead_ends = cells.filter(|cell| self.digit(cell).is_none());
    }

    /// Adds as much of a step as the stage gives away.
    pub fn show_step(&mut self, deduction: &Deduction, candidates: &Candidates, stage: HintStage) {
        if stage == HintStage::Focus {
            return match deduction.focus() {
                Focus::Digit(digit) => self.lit_digit = Some(digit),
                Focus::House(house) => self.sketch.area = house.cells(),
            };
        }
        let sketch = deduction.sketch();
        // A player may keep no notes, so a step that rests on candidates brings them along.
        if deduction.placement.is_none() || !sketch.marks.is_empty() {
            self.show_candidates(candidates);
        }
        if stage == HintStage::Nudge {
            self.sketch.area = sketch.area;
            return;
        }
        self.show_reason(deduction);
        if let Some(placement) = deduction.placement {
            self.candidates[placement.cell] |= DigitSet::only(placement.digit);
            self.sketch.marks.push((placement, Role::Key));
        }
    }

    fn show_reason(&mut self, deduction: &Deduction) {
        self.sketch = deduction.sketch();
        self.struck = deduction.eliminations.clone();
        // In fog, a step is found on a board with fewer rules, which are numbered differently.
        if self.fog.is_empty() {
            self.pointed = self.sketch.rule.or(self.pointed);
        }
    }

    /// Whether it has no figure and no fog.
    pub(super) fn is_bare(&self) -> bool {
        self.variant.figures().is_empty()
            && self.variant.presentation().fog.is_none()
            && self.fog.is_empty()
    }

    /// A cell's digit, unless it is a clue in the fog.
    pub(super) fn written(&self, cell: Cell) -> Option<(Digit, Ink)> {
        self.digits[cell].filter(|&(_, ink)| ink != Ink::Clue || !self.fog.contains(cell))
    }

    pub(super) fn digit(&self, cell: Cell) -> Option<Digit> {
        self.written(cell).map(|(digit, _)| digit)
    }

    pub(super) fn ink(&self, cell: Cell) -> Option<Ink> {
        self.written(cell).map(|(_, ink)| ink)
    }

    pub(super) fn ghost_in(&self, cell: Cell) -> Option<Digit> {
        self.ghost
            .filter(|ghost| ghost.cell == cell)
            .map(|ghost| ghost.digit)
    }

    /// A candidate's part in the pattern, if it has one.
    pub(super) fn role(&self, candidate: Candidate) -> Option<Role> {
        let mut marks = self.sketch.marks.iter();
        marks
            .find(|(marked, _)| *marked == candidate)
            .map(|&(_, role)| role)
    }

    pub(super) fn is_blocked(&self, Candidate { cell, digit }: Candidate) -> bool {
        self.blocked[cell].contains(digit)
    }
}
