//! What follows from a variant's regions and rules, worked out once.

use crate::board::{Candidates, CellMap, CellSet, House, HouseKind};
use crate::constraint::Constraint;
use crate::rules::{Context, Unfit};
use crate::text::grouped;

/// So that a `u128` can be a set of houses.
const MOST_HOUSES: usize = 128;
const MOST_CONSTRAINTS: usize = 20_000;

/// The place of a rule among its variant's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RuleId(u16);

/// The place of a constraint among its variant's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ConstraintId(u16);

impl RuleId {
    /// Its position in [`Variant::rules`](super::Variant::rules).
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }

    pub(crate) fn at(index: usize) -> Self {
        Self(index as u16)
    }
}

impl ConstraintId {
    /// Its position in [`Variant::constraints`](super::Variant::constraints).
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }

    pub(crate) fn at(index: usize) -> Self {
        Self(index as u16)
    }
}

/// A part of a variant that can forbid a digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Requirement {
    /// A house.
    House(House),
    /// A region of the wrong size, which is no house.
    Region(CellSet),
    /// A rule.
    Rule(RuleId),
}

/// Why some regions and rules are no variant. It displays as a clause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Invalid {
    /// The thing with this name does not fit the board.
    #[error("{0} {1}")]
    Unfit(String, Unfit),
    /// There are more of these things than this limit.
    #[error("it has more than {} {}, which is the limit", grouped(*.0 as u64), .1)]
    TooMany(usize, &'static str),
}

pub struct Tables {
    pub houses: Vec<House>,
    pub houses_of: CellMap<Vec<u8>>,
    pub peers: CellMap<CellSet>,
    pub allowed: Candidates,
    pub groups: Vec<(Requirement, CellSet)>,
    pub constraints: Vec<(RuleId, Constraint)>,
    pub constraints_on: CellMap<Vec<ConstraintId>>,
    pub rules_on: CellMap<Vec<RuleId>>,
}

impl Tables {
    pub fn new(context: Context) -> Result<Self, Invalid> {
        let size = context.size();
        let mut tables = Self {
            houses: Vec::new(),
            houses_of: CellMap::default(),
            peers: CellMap::default(),
            allowed: Candidates::from_fn(size.cells(), |_| size.digits()),
            groups: Vec::new(),
            constraints: Vec::new(),
            constraints_on: CellMap::default(),
            rules_on: CellMap::default(),
        };
        tables.add_lines_and_regions(context)?;
        for rule in context.rules {
            let unfit = |unfit| Invalid::Unfit(rule.name(size), unfit);
            rule.fits(size).map_err(unfit)?;
        }
        for (index, rule) in context.rules.iter().enumerate() {
            let id = RuleId::at(index);
            let mut reach = rule.cells(size);
            for constraint in rule.constraints(context) {
                reach |= constraint.cells();
                tables.add(id, constraint)?;
            }
            for cell in reach {
                tables.rules_on[cell].push(id);
            }
        }
        Ok(tables)
    }

    fn add_lines_and_regions(&mut self, context: Context) -> Result<(), Invalid> {
        let size = context.size();
        for row in 0..size.get() {
            self.add_house(HouseKind::Row, size.row(row))?;
        }
        for column in 0..size.get() {
            self.add_house(HouseKind::Column, size.column(column))?;
        }
        let kind = match context.regions.box_shape() {
            Some(_) => HouseKind::Box,
            None => HouseKind::Region,
        };
        for &region in context.regions.all() {
            if region.len() == size.get() {
                self.add_house(kind, region)?;
            } else {
                self.add_group(Requirement::Region(region), region);
            }
        }
        Ok(())
    }

    fn add(&mut self, rule: RuleId, constraint: Constraint) -> Result<(), Invalid> {
        match constraint {
            Constraint::House(kind, cells) => self.add_house(kind, cells)?,
            Constraint::Different(cells) => self.add_group(Requirement::Rule(rule), cells),
            Constraint::Allowed(cell, digits) => self.allowed[cell] &= digits,
            _ if self.constraints.len() == MOST_CONSTRAINTS => {
                return Err(Invalid::TooMany(MOST_CONSTRAINTS, "constraints"));
            }
            _ => {
                for cell in constraint.cells() {
                    self.constraints_on[cell].push(ConstraintId::at(self.constraints.len()));
                }
                self.constraints.push((rule, constraint));
            }
        }
        Ok(())
    }

    /// Cells that are a house already, as a region that is a row would be, stay one house.
    fn add_house(&mut self, kind: HouseKind, cells: CellSet) -> Result<(), Invalid> {
        if self.houses.iter().any(|house| house.cells() == cells) {
            return Ok(());
        }
        if self.houses.len() == MOST_HOUSES {
            return Err(Invalid::TooMany(MOST_HOUSES, "houses"));
        }
        let index = self.houses.len() as u8;
        let earlier = self.houses.iter().filter(|it| it.kind() == kind).count();
        self.houses
            .push(House::new(kind, cells, index, earlier as u8 + 1));
        for cell in cells {
            self.houses_of[cell].push(index);
        }
        self.make_peers(cells);
        Ok(())
    }

    fn add_group(&mut self, requirement: Requirement, cells: CellSet) {
        self.groups.push((requirement, cells));
        self.make_peers(cells);
    }

    fn make_peers(&mut self, cells: CellSet) {
        for cell in cells {
            self.peers[cell] |= cells.without(cell);
        }
    }
}
