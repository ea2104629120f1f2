//! The dialog for a board's size, regions and switches. Nothing changes until it is accepted.

use crate::app::model::settings::{Choice, Division, Switch};
use crate::app::model::{Message, SetupEdit};
use crate::board::{Cell, CellMap, CellSet, Digit, Regions, Size};
use crate::draw::{Ink, Scene};
use crate::rules::Rule;
use crate::text::{and, counted};
use crate::variant::{Board, Invalid, Presentation, Variant};

pub struct BoardSetup {
    pub size: Size,
    pub division: Division,
    /// The number of each cell's region, for a jigsaw.
    painted: CellMap<Option<Digit>>,
    /// The number that a click gives a cell.
    pub brush: Digit,
    pub cell: Cell,
    rules: Vec<Rule>,
    presentation: Presentation,
    /// The board's own variant, which comes back with its size.
    original: Variant,
    /// What all that makes.
    pub variant: Result<Variant, Invalid>,
}

impl BoardSetup {
    pub fn of(variant: &Variant) -> Self {
        let (size, regions) = (variant.size(), variant.regions());
        let division = if regions.all().is_empty() {
            Division::None
        } else if *regions == Regions::boxes(size) {
            Division::Boxes
        } else {
            Division::Jigsaw
        };
        Self {
            size,
            division,
            painted: numbered(regions),
            brush: Digit::at(0),
            cell: Cell::at(0, 0),
            rules: variant.rules().to_vec(),
            presentation: variant.presentation().clone(),
            original: variant.clone(),
            variant: Ok(variant.clone()),
        }
    }

    pub fn apply(&mut self, edit: SetupEdit) {
        match edit {
            SetupEdit::Size(size) => self.resize(size),
            SetupEdit::Division(division) => self.division = division,
            SetupEdit::Toggle(switch) => {
                let was_on = self.has(&switch);
                self.rules.retain(|rule| !switch.rules.contains(rule));
                if !was_on {
                    self.rules.extend(switch.rules);
                }
            }
            SetupEdit::Select(cell) | SetupEdit::Paint(cell) if !self.size.contains(cell) => {}
            SetupEdit::Select(cell) => self.cell = cell,
            SetupEdit::Brush(number) => self.brush = number,
            SetupEdit::Paint(cell) => {
                self.painted[cell] = Some(self.brush);
                self.cell = cell;
            }
            SetupEdit::Type(number) if self.size.digits().contains(number) => {
                self.brush = number;
                self.painted[self.cell] = Some(number);
                self.cell = self.size.next(self.cell);
            }
            SetupEdit::Type(_) => {}
            SetupEdit::Erase => self.painted[self.cell] = None,
        }
        self.variant = Variant::presented(
            self.regions(),
            self.rules.clone(),
            self.presentation.clone(),
        );
    }

    /// Only the switches mean the same at another size.
    fn resize(&mut self, size: Size) {
        let original = self.original.clone();
        if size == original.size() {
            *self = Self::of(&original);
            return;
        }
        let is_on = |switch: &Switch| self.has(switch);
        let on: Vec<Switch> = Switch::all(self.size).into_iter().filter(is_on).collect();
        let mut switches = Switch::all(size);
        switches.retain(|switch| on.iter().any(|old| old.label == switch.label));
        let plain = Self::of(Variant::plain(size));
        *self = Self {
            division: match self.division {
                Division::Jigsaw => Division::Jigsaw,
                _ => plain.division,
            },
            rules: switches.into_iter().flat_map(|it| it.rules).collect(),
            original,
            ..plain
        };
    }

    fn regions(&self) -> Regions {
        match self.division {
            Division::Boxes => Regions::boxes(self.size),
            Division::Jigsaw => Regions::labelled(self.size, |cell| self.painted[cell]),
            Division::None => Regions::none(self.size),
        }
    }

    pub fn has(&self, switch: &Switch) -> bool {
        switch.is_among(&self.rules)
    }

    pub fn divisions(&self) -> Vec<Division> {
        let mut divisions = Division::choices();
        divisions.retain(|&it| it != Division::Boxes || self.size.box_shape().is_some());
        divisions
    }

    /// The empty board, and for a jigsaw each cell's region number.
    pub fn scene(&self) -> Scene {
        let variant = self.variant.as_ref().unwrap_or(Variant::plain(self.size));
        let mut scene = Scene::of_clues(Board::empty(variant));
        if self.division == Division::Jigsaw {
            for cell in self.size.cells() {
                scene.digits[cell] = self.painted[cell].map(|number| (number, Ink::Entry));
            }
            scene.lit_cells = self.region(Some(self.brush));
        }
        scene
    }

    fn region(&self, number: Option<Digit>) -> CellSet {
        self.size
            .cells()
            .filter(|cell| self.painted[cell] == number)
    }

    /// What is wrong with the regions or, failing that, how to paint them.
    pub fn message(&self) -> Message {
        if let Err(invalid) = &self.variant {
            return Message::bad(format_args!("This cannot be a board: {invalid}."));
        }
        if self.division != Division::Jigsaw {
            return Message::default();
        }
        let side = self.size.get();
        let misfit = |number| {
            let count = self.region(Some(number)).len();
            (count != side).then(|| format!("region {number} has {count}"))
        };
        let mut faults: Vec<String> = self.size.digits().iter().filter_map(misfit).collect();
        faults.truncate(MOST_FAULTS_NAMED);
        match self.region(None).len() as u64 {
            0 => {}
            loose => faults.push(format!("no region has {}", counted(loose, "other cell"))),
        }
        if faults.is_empty() {
            let letters = if side > 9 {
                ", with A to G for 10 to 16"
            } else {
                ""
            };
            Message::plain(format_args!(
                "Pick a number and drag over its cells, or type each cell's number{letters}."
            ))
        } else {
            Message::bad(format_args!(
                "Each region needs {side} cells, but {}.",
                and(faults)
            ))
        }
    }
}

const MOST_FAULTS_NAMED: usize = 4;

/// Each cell's region's number, to start painting from. A board with none starts from its boxes, or rows.
fn numbered(regions: &Regions) -> CellMap<Option<Digit>> {
    let size = regions.size();
    let boxes = Regions::boxes(size);
    let index = |cell: Cell| match regions.all() {
        [] => boxes.index_of(cell).or(Some(cell.row())),
        _ => regions.index_of(cell),
    };
    CellMap::from_fn(size.cells(), |cell| size.digits().iter().nth(index(cell)?))
}
