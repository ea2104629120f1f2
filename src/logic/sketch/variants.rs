//! What to draw for the steps that rest on a variant's rules.

use super::{Role, Sketch};
use crate::board::{Candidate, CellSet, DigitSet};
use crate::logic::Contradiction;
use crate::logic::argument::{Argument, Choice, Clash, Victim};
use crate::logic::source::Source;
use crate::variant::Board;

impl Sketch {
    /// The demand's empty cells are the pattern, and what limits them are its helpers.
    pub(super) fn add_demand(
        &mut self,
        source: &Source,
        cells: CellSet,
        argument: &Argument,
        grid: &Board,
    ) {
        self.cells = cells;
        match *source {
            Source::Rule(rule) => {
                self.rule = Some(rule);
                self.area = grid.variant().rule(rule).cells(grid.size());
            }
            Source::Balance(ref balance) => {
                self.area = balance.area();
                self.helpers = balance
                    .addends
                    .iter()
                    .map(|it| it.sum.cells())
                    .collect::<CellSet>()
                    - cells;
            }
        }
        match *argument {
            Argument::Partners { from, digits, .. } => {
                self.add_helpers(CellSet::only(from), digits, Role::Link);
            }
            Argument::Slope {
                from, ref bounds, ..
            } => {
                self.add_helpers(
                    CellSet::only(from.cell),
                    DigitSet::only(from.digit),
                    Role::Link,
                );
                self.marks
                    .extend(bounds.iter().map(|&bound| (bound, Role::Key)));
            }
            Argument::Alternation { from, sides, cells } => {
                self.helpers = CellSet::only(from);
                self.mark(cells[0], sides[0], Role::Link);
                self.mark(cells[1], sides[1], Role::Key);
            }
            Argument::Required { digits, places, .. } => self.mark(places, digits, Role::Key),
            Argument::Blocked { ref blocked, .. } => {
                for (_, victim) in blocked {
                    self.helpers |= match *victim {
                        Victim::Plain(Contradiction::Cell(cell)) => CellSet::only(cell),
                        Victim::Plain(Contradiction::House(house, _)) => {
                            house.cells() & grid.open()
                        }
                        Victim::Rule(_, cells) => cells,
                    } - cells;
                }
            }
            Argument::Crowded {
                partners,
                ref needs,
            } => {
                self.add_helpers(partners, needs.iter().map(|it| it.1).collect(), Role::Link);
            }
            Argument::SandwichEnds { ref pairs, .. } => {
                let size = grid.size();
                let ends = size.digits() - DigitSet::within(2..=size.highest().value() - 1);
                self.mark(pairs.iter().copied().collect(), ends, Role::Key);
            }
            Argument::Sandwiches(ref placings) => {
                for placing in placings {
                    self.helpers |= placing.ends;
                    self.mark(
                        placing.between,
                        placing.sets.iter().copied().collect(),
                        Role::Key,
                    );
                }
            }
            Argument::Options { ref options, .. } => {
                for option in options {
                    match option {
                        Choice::Set(digits) => self.mark(cells, *digits, Role::Key),
                        Choice::Digits(digits) => {
                            let key = |(cell, &digit)| (Candidate::new(cell, digit), Role::Key);
                            self.marks.extend(cells.iter().zip(digits).map(key));
                        }
                    }
                }
            }
            Argument::Unused { ref grounds, .. } => {
                for &(cell, digits) in grounds {
                    self.add_helpers(CellSet::only(cell), digits, Role::Link);
                }
            }
            Argument::Bound(ref bound) => self.helpers |= cells - bound.cells,
            Argument::Unpaired(_) | Argument::LastTerm(_) => {}
        }
        if !cells.is_subset(self.helpers) {
            self.cells -= self.helpers;
        }
        self.area |= cells;
    }

    /// Shows the rule by which a case rules out the targets, and the digits that the rule forces.
    pub(super) fn add_clash(&mut self, case: Candidate, clash: Clash, targets: &[Candidate]) {
        self.rule = self.rule.or(clash.rule());
        match clash {
            Clash::SameCell | Clash::Sees => {}
            Clash::Leaves(_, left) => {
                self.mark(targets.iter().map(|it| it.cell).collect(), left, Role::Link)
            }
            Clash::Puts(_, places) => self.add_helpers(
                places,
                targets.iter().map(|it| it.digit).collect(),
                Role::Link,
            ),
            Clash::Needs(_, places) => {
                self.add_helpers(places, DigitSet::only(case.digit), Role::Link)
            }
        }
    }
}
