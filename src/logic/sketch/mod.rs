//! Deductions as things to draw, in no particular toolkit.

mod variants;

use super::deduction::{
    Branch, Claim, Colouring, DeadEnd, Link, Node, Pattern, Petal, RectangleType,
};
use super::{Contradiction, Deduction, Technique};
use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, House};
use crate::variant::{Board, RuleId};

/// With more arrows than this, a pattern's helpers are left out of its area.
const FEW_ARROWS: usize = 2;

/// A deduction's pattern.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sketch {
    /// Where to look.
    pub area: CellSet,
    /// The cells that make the pattern.
    pub cells: CellSet,
    /// Cells with a supporting part: fins, pincers, the second almost locked set, or the digits that
    /// force a single.
    pub helpers: CellSet,
    /// The candidates that make the pattern. One that its cell does not have is not drawn.
    pub marks: Vec<(Candidate, Role)>,
    /// A chain's links.
    pub arrows: Vec<Arrow>,
    /// The rule that the step is about, if it is about one.
    pub rule: Option<RuleId>,
}

/// A candidate's part in a pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// One of the pattern's digits or, in a chain, taken as true.
    Key,
    /// A digit that joins two parts or, in a chain, taken as false.
    Link,
}

/// One step of a chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrow {
    /// The cause.
    pub from: Candidate,
    /// The effect.
    pub to: Candidate,
    /// Whether it forces `to`, as opposed to ruling it out.
    pub forces: bool,
}

impl Deduction {
    /// What to draw for this step.
    pub fn sketch(&self) -> Sketch {
        let mut sketch = Sketch::default();
        match self.pattern {
            Pattern::HiddenSingle(single, house) => {
                sketch.area = house.cells();
                sketch.cells = CellSet::only(single.cell);
                if self.technique == Technique::HiddenSingle {
                    sketch.helpers = cross_hatching(&self.grid, single, house);
                }
            }
            Pattern::NakedSingle(single) => {
                sketch.area = CellSet::only(single.cell);
                sketch.cells = CellSet::only(single.cell);
                sketch.helpers = digits_in_sight(&self.grid, single.cell);
            }
            Pattern::LockedCandidates {
                digit, base, cells, ..
            } => {
                sketch.area = base.cells();
                sketch.add_cells(cells, DigitSet::only(digit));
            }
            Pattern::NakedSubset(subset) | Pattern::HiddenSubset(subset) => {
                sketch.area = subset.house.cells();
                sketch.add_cells(subset.cells, subset.digits);
            }
            Pattern::Fish {
                digit,
                ref base,
                body,
                fins,
                ..
            } => {
                for line in base {
                    sketch.area |= line.cells();
                }
                sketch.add_cells(body, DigitSet::only(digit));
                sketch.add_helpers(fins, DigitSet::only(digit), Role::Link);
            }
            Pattern::Demand {
                ref source,
                cells,
                ref argument,
                ..
            } => {
                sketch.add_demand(source, cells, argument, &self.grid);
            }
            Pattern::Leftovers {
                ref lines,
                sides: [one, other],
                ..
            } => {
                sketch.area =
                    lines.iter().map(|line| line.cells()).collect::<CellSet>() | one | other;
                sketch.cells = one - self.grid.filled();
                sketch.helpers = (one | other) - sketch.cells;
            }
            Pattern::SeenByAll {
                house, ref cases, ..
            } => {
                sketch.area = house.map(House::cells).unwrap_or_default();
                for &(case, clash) in cases {
                    sketch.add_cells(CellSet::only(case.cell), DigitSet::only(case.digit));
                    sketch.add_clash(case, clash, &self.eliminations);
                }
            }
            Pattern::Chain(ref nodes) | Pattern::RuledChain { ref nodes, .. } => {
                sketch.add_chain(nodes)
            }
            Pattern::GroupedChain {
                ref nodes,
                ref sets,
                is_loop,
            } => {
                sketch.add_chain(nodes);
                sketch.helpers = sets
                    .iter()
                    .flatten()
                    .flat_map(|set| set.cells.iter())
                    .collect();
                if is_loop {
                    let (from, to) = (sketch.arrows[nodes.len() - 2].to, sketch.arrows[0].from);
                    sketch.arrows.push(Arrow {
                        from,
                        to,
                        forces: false,
                    });
                }
            }
            Pattern::Colouring { digits, kind } => sketch.add_colouring(digits, kind),
            Pattern::Petals {
                centre, ref petals, ..
            } => {
                sketch.cells = centre;
                let ruled_out = self
                    .eliminations
                    .iter()
                    .map(|target| target.digit)
                    .collect();
                for &Petal { link, set } in petals {
                    sketch.add_helpers(set.cells, ruled_out, Role::Key);
                    sketch.mark(centre | set.cells, DigitSet::only(link), Role::Link);
                }
            }
            Pattern::SueDeCoq {
                core,
                wings: [in_line, in_box],
            } => {
                sketch.area = in_line.house.cells() | in_box.house.cells();
                sketch.cells = core;
                sketch.helpers = in_line.cells | in_box.cells;
                sketch.mark(core | in_line.cells, in_line.digits, Role::Key);
                sketch.mark(
                    core | in_box.cells,
                    in_box.digits - in_line.digits,
                    Role::Link,
                );
            }
            Pattern::Wing {
                pivot,
                pivot_digits,
                pincers,
                digit,
            } => sketch.add_wing(pivot, pivot_digits, pincers, digit),
            Pattern::AlmostLockedSets {
                sets: [one, other],
                restricted,
                ref marks,
            } => {
                sketch.cells = one.cells;
                sketch.helpers = other.cells;
                for &candidate in marks {
                    let is_restricted = restricted.contains(candidate.digit);
                    let role = if is_restricted { Role::Link } else { Role::Key };
                    sketch.marks.push((candidate, role));
                }
            }
            Pattern::UniqueRectangle {
                corners,
                digits,
                kind,
            } => sketch.add_rectangle(corners, digits, kind),
            Pattern::BugPlusOne(choice) | Pattern::Trial { choice, .. } => {
                sketch.add_cells(CellSet::only(choice.cell), DigitSet::only(choice.digit));
            }
            // The whole proof would be a thicket, so this is only where it starts.
            Pattern::Refuted(supposed) => {
                sketch.add_cells(CellSet::only(supposed.cell), DigitSet::only(supposed.digit));
            }
            Pattern::Contradiction { ref branch, end } => {
                sketch.add_branch(branch);
                sketch.helpers = match end {
                    DeadEnd::Contradiction(Contradiction::Cell(cell)) => CellSet::only(cell),
                    DeadEnd::Contradiction(Contradiction::House(house, _)) => {
                        house.cells() - self.grid.filled() - sketch.cells
                    }
                    DeadEnd::Reversal => CellSet::EMPTY,
                };
            }
            Pattern::Cases { ref branches, .. } => {
                for branch in branches {
                    sketch.add_branch(branch);
                }
            }
        }
        // A pattern that belongs to no house is its own area.
        if sketch.area.is_empty() {
            sketch.area = sketch.cells;
            if sketch.arrows.len() <= FEW_ARROWS {
                sketch.area |= sketch.helpers;
            }
        }
        sketch
    }
}

/// Enough copies of a hidden single's digit to show why the house's other empty cells cannot take
/// it. Each is the one that sees most of the cells still unexplained.
fn cross_hatching(grid: &Board, single: Candidate, house: House) -> CellSet {
    let peers = |cell| grid.variant().peers(cell);
    let copies = grid.places(single.digit);
    let mut unexplained = house.cells().without(single.cell) - grid.filled();
    let mut chosen = CellSet::EMPTY;
    while let Some(best) = copies
        .iter()
        .max_by_key(|&copy| (peers(copy) & unexplained).len())
        && peers(best).meets(unexplained)
    {
        chosen = chosen.with(best);
        unexplained -= peers(best);
    }
    chosen
}

/// One peer of `cell` for each digit that it sees.
fn digits_in_sight(grid: &Board, cell: Cell) -> CellSet {
    let variant = grid.variant();
    let first_seen = |digit: Digit| (grid.places(digit) & variant.peers(cell)).first();
    variant.digits().iter().filter_map(first_seen).collect()
}

impl Sketch {
    /// Marks each of the digits in each of the cells.
    fn mark(&mut self, cells: CellSet, digits: DigitSet, role: Role) {
        for cell in cells.iter() {
            for candidate in Candidate::within(cell, digits) {
                self.marks.push((candidate, role));
            }
        }
    }

    /// Adds cells to the pattern, with these digits as its keys.
    fn add_cells(&mut self, cells: CellSet, digits: DigitSet) {
        self.cells |= cells;
        self.mark(cells, digits, Role::Key);
    }

    fn add_helpers(&mut self, cells: CellSet, digits: DigitSet, role: Role) {
        self.helpers |= cells;
        self.mark(cells, digits, role);
    }

    fn add_wing(
        &mut self,
        pivot: Cell,
        pivot_digits: DigitSet,
        pincers: [Candidate; 2],
        digit: Digit,
    ) {
        self.add_cells(CellSet::only(pivot), DigitSet::only(digit));
        self.mark(
            CellSet::only(pivot),
            pivot_digits.without(digit),
            Role::Link,
        );
        for pincer in pincers {
            self.add_helpers(CellSet::only(pincer.cell), DigitSet::only(digit), Role::Key);
            self.marks.push((pincer, Role::Link));
            self.arrows.push(Arrow {
                from: Candidate::new(pivot, pincer.digit),
                to: pincer,
                forces: false,
            });
        }
    }

    fn add_rectangle(&mut self, corners: CellSet, digits: DigitSet, kind: RectangleType) {
        self.add_cells(corners, digits);
        match kind {
            RectangleType::Two { roof, extra } => {
                self.mark(roof, DigitSet::only(extra), Role::Link)
            }
            RectangleType::Three { roof, subset } => {
                self.add_helpers(subset.cells, subset.digits, Role::Link);
                self.mark(roof, subset.digits - digits, Role::Link);
            }
            RectangleType::Avoidable { roof, extra } => {
                self.cells = roof;
                self.helpers = corners - roof;
                self.mark(roof, extra.into_iter().collect(), Role::Link);
            }
            RectangleType::One { .. }
            | RectangleType::Four { .. }
            | RectangleType::Six { .. }
            | RectangleType::Hidden { .. } => {}
        }
    }

    /// The two colours are the two roles. A second cluster is the helpers.
    fn add_colouring(&mut self, digits: DigitSet, kind: Colouring) {
        let (first, second) = match kind {
            Colouring::Trap(only) | Colouring::Wrap(only) | Colouring::RemotePair(only) => {
                (only, [CellSet::EMPTY; 2])
            }
            Colouring::SeesBoth(first, second) | Colouring::Bridge(first, second) => {
                (first, second)
            }
        };
        self.cells = first[0] | first[1];
        self.helpers = second[0] | second[1];
        self.mark(first[0] | second[0], digits, Role::Link);
        self.mark(first[1] | second[1], digits, Role::Key);
    }

    /// Adds a chain, whose two ends are the pattern's cells. An arrow meets a node of several cells
    /// at the first of them.
    fn add_chain(&mut self, nodes: &[Node]) {
        self.cells = nodes[0].cells | nodes[nodes.len() - 1].cells;
        let mut previous = None;
        for (index, node) in nodes.iter().enumerate() {
            let holds = index % 2 == 1;
            let role = if holds { Role::Key } else { Role::Link };
            self.mark(node.cells, DigitSet::only(node.digit), role);

            let anchor = Candidate::across(node.cells, node.digit).next();
            if let (Some(from), Some(to)) = (previous, anchor) {
                self.arrows.push(Arrow {
                    from,
                    to,
                    forces: holds,
                });
            }
            previous = anchor;
        }
    }

    /// Adds an assumption, whose cell joins the pattern's, and the steps that follow from it.
    fn add_branch(&mut self, branch: &Branch) {
        self.cells = self.cells.with(branch.assumption.candidate.cell);
        self.mark_claim(branch.assumption);
        for &Link { cause, effect } in &branch.links {
            self.mark_claim(effect);
            // A step inside one cell needs no arrow, and long proofs are crowded enough.
            if cause.candidate.cell != effect.candidate.cell {
                self.arrows.push(Arrow {
                    from: cause.candidate,
                    to: effect.candidate,
                    forces: effect.holds,
                });
            }
        }
    }

    fn mark_claim(&mut self, claim: Claim) {
        let role = if claim.holds { Role::Key } else { Role::Link };
        self.marks.push((claim.candidate, role));
    }
}
