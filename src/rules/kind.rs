//! What a rule's file fills in.

use super::Rule;
use super::parts::{Addends, Badge, Breach, Clue, Figure, Lines, Outside, Unfit, with_other};
use crate::board::{Cell, CellSet, Filling, Regions, Size, Turn};
use crate::constraint::Constraint;

/// What every rule can say of itself. Only its words and figures are asked of one that is [`Unfit`].
pub trait Kind {
    /// What people call a puzzle with this rule: "Killer".
    fn title(&self, size: Size) -> &'static str;

    /// What a sentence calls this one: "the 17 cage".
    fn name(&self, size: Size) -> String;

    /// A sentence for the list of a puzzle's rules, which says how the rule looks and what it means.
    fn meaning(&self, size: Size) -> String;

    /// A sentence on what this one demands: "Its digits differ and add to 17."
    fn demand(&self, size: Size) -> String {
        self.meaning(size)
    }

    /// What it is to one of its cells, for someone who cannot see it: "the white dot with r1c2".
    fn seen_from(&self, cell: Cell, size: Size) -> String {
        match (self.lines(), self.edge()) {
            (Some(lines), _) => lines.place_on(&self.name(size), cell),
            (_, Some(edge)) => with_other(&self.name(size), edge, cell),
            _ => self.name(size),
        }
    }

    /// Its paths, if it is drawn as a line.
    fn lines(&self) -> Option<&Lines> {
        None
    }

    /// The two cells that it joins, if it stands between them as a dot does.
    fn edge(&self) -> Option<[Cell; 2]> {
        None
    }

    /// Its clue and where that stands, if it is beside the grid.
    fn outside(&self) -> Option<(Outside, &Clue)> {
        None
    }

    /// The cells that it marks: by default, those that it runs through, joins or faces. A rule about the
    /// whole board marks none.
    fn cells(&self, size: Size) -> CellSet {
        match (self.lines(), self.edge(), self.outside()) {
            (Some(lines), ..) => lines.cells(),
            (_, Some(edge), _) => edge.into_iter().collect(),
            (.., Some((place, _))) => place.facing(size).into_iter().collect(),
            _ => CellSet::EMPTY,
        }
    }

    /// Whether it makes sense on a board that has its cells.
    fn validate(&self, size: Size) -> Result<(), Unfit> {
        match (self.lines(), self.outside()) {
            (Some(lines), _) => lines.validate(),
            (_, Some((place, clue))) => place.validate(clue, size),
            _ => Ok(()),
        }
    }

    /// The rule's plain meaning: how the digit in `at` breaks it, together with others. It need not
    /// look ahead, but a full board with no repeat in a house meets the rule if no digit breaks it.
    fn breach(&self, filling: &Filling, at: Cell, context: Context) -> Option<Breach>;

    /// The same meaning, for solvers.
    fn constraints(&self, context: Context) -> Vec<Constraint>;

    /// What else its meaning depends on, which fog may hide.
    fn dependence(&self) -> Option<Dependence> {
        None
    }

    /// Whether it means the same once its cells are turned. One that goes by reading order may not.
    fn survives(&self, _: Turn, _: Context) -> bool {
        true
    }

    /// How it is drawn, from the bottom up.
    fn figures(&self, _: Context) -> Vec<Figure> {
        Vec::new()
    }

    /// Its sums that a player wants the digit sets of.
    fn addends(&self, _: &Filling, _: Size) -> Vec<Addends> {
        Vec::new()
    }
}

/// A part of a [`Context`] that changes what a rule demands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dependence {
    /// Other marks, as a dot excuses two cells from being non-consecutive.
    Marks,
    /// The shapes of the regions.
    Regions,
}

/// The rest of a variant, which some rules' meanings depend on.
#[derive(Clone, Copy, Debug)]
pub struct Context<'a> {
    /// The board's size and regions.
    pub regions: &'a Regions,
    /// All its rules, sorted.
    pub rules: &'a [Rule],
}

impl Context<'_> {
    /// The board's size.
    pub fn size(self) -> Size {
        self.regions.size()
    }

    pub(super) fn has(self, rule: &Rule) -> bool {
        self.rules.binary_search(rule).is_ok()
    }

    /// The rules that are drawn before this one.
    pub(super) fn before(&self, rule: impl Into<Rule>) -> &[Rule] {
        let rule = rule.into();
        &self.rules[..self.rules.partition_point(|other| *other < rule)]
    }

    /// A clue beside the grid. It stands further out if another has its place.
    pub(super) fn outside_clue(self, rule: impl Into<Rule>, badge: Badge) -> Vec<Figure> {
        let rule = rule.into();
        let Some((place, clue)) = rule.outside() else {
            return Vec::new();
        };
        let earlier = self
            .before(rule.clone())
            .iter()
            .filter_map(|it| it.outside());
        let nearer = earlier.filter(|&(other, _)| other == place).count();
        badge.around(clue, place.beyond(nearer, self.size()))
    }
}
