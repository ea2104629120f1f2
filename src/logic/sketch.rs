//! Deductions as things to draw, in no particular toolkit.

use super::deduction::{Branch, DeadEnd, Escape, Node, Pattern};
use super::{Deduction, Gap, Technique};
use crate::board::{Candidate, CellSet, DigitSet, House};

/// A deduction's pattern.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sketch {
    /// Where to look.
    pub area: CellSet,
    /// The cells that make the pattern.
    pub cells: CellSet,
    /// Cells with a second part in it: fins, pincers, the other group, the digits that block.
    pub helpers: CellSet,
    /// The candidates that make the pattern. One that its cell does not have is not drawn.
    pub marks: Vec<(Candidate, Role)>,
    /// A chain's links.
    pub arrows: Vec<Arrow>,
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
    #[doc(hidden)]
    pub fn sketch(&self) -> Sketch {
        let mut sketch = Sketch::default();
        match &self.pattern {
            &Pattern::OnlyPlace(at, house) => {
                sketch.area = house.cells();
                sketch.cells = CellSet::only(at.cell);
                if self.technique == Technique::HiddenSingle {
                    sketch.helpers = self.blockers(at, house);
                }
            }
            Pattern::OnlyDigit(at) => {
                sketch.area = CellSet::only(at.cell);
                sketch.cells = sketch.area;
                let seen = |digit| (self.grid.places(digit) & at.cell.peers()).first();
                sketch.helpers = DigitSet::ALL.iter().filter_map(seen).collect();
            }
            &Pattern::Locked {
                digit, base, cells, ..
            } => {
                sketch.area = base.cells();
                sketch.key(cells, DigitSet::only(digit));
            }
            Pattern::Naked(group) | Pattern::Hidden(group) => {
                sketch.area = group.house.cells();
                sketch.key(group.cells, group.digits);
            }
            Pattern::Fish {
                digit,
                base,
                body,
                fins,
                ..
            } => {
                sketch.area = base.iter().flat_map(|line| line.cells().iter()).collect();
                sketch.key(*body, DigitSet::only(*digit));
                sketch.help(*fins, DigitSet::only(*digit), Role::Link);
            }
            Pattern::Chain(nodes) => sketch.chain(nodes),
            &Pattern::Wing {
                pivot,
                pivot_digits,
                pincers,
                digit,
            } => {
                sketch.key(CellSet::only(pivot), DigitSet::only(digit));
                sketch.mark(sketch.cells, pivot_digits.without(digit), Role::Link);
                for pincer in pincers {
                    sketch.help(CellSet::only(pincer.cell), DigitSet::only(digit), Role::Key);
                    sketch.marks.push((pincer, Role::Link));
                    sketch.arrows.push(Arrow {
                        from: Candidate {
                            cell: pivot,
                            ..pincer
                        },
                        to: pincer,
                        forces: false,
                    });
                }
            }
            Pattern::AlmostLocked {
                groups: [a, b],
                links,
                marks,
            } => {
                (sketch.cells, sketch.helpers) = (a.cells, b.cells);
                let role = |at: &Candidate| {
                    if links.contains(at.digit) {
                        Role::Link
                    } else {
                        Role::Key
                    }
                };
                sketch.marks = marks.iter().map(|at| (*at, role(at))).collect();
            }
            &Pattern::Rectangle {
                corners,
                digits,
                escape,
            } => {
                sketch.key(corners, digits);
                match escape {
                    Escape::Extra(roof, digit) => {
                        sketch.mark(roof, DigitSet::only(digit), Role::Link)
                    }
                    Escape::Subset(roof, group) => {
                        sketch.help(group.cells, group.digits, Role::Link);
                        sketch.mark(roof, group.digits - digits, Role::Link);
                    }
                    Escape::Corner(_) | Escape::Locked(..) => {}
                }
            }
            Pattern::Grave(at) | Pattern::Trial { choice: at, .. } => {
                sketch.key(CellSet::only(at.cell), DigitSet::only(at.digit));
            }
            Pattern::Contradiction { branch, end } => {
                sketch.branch(branch);
                sketch.helpers = match *end {
                    DeadEnd::Gap(Gap::Cell(cell)) => CellSet::only(cell),
                    DeadEnd::Gap(Gap::House(house, _)) => {
                        house.cells() - self.grid.filled() - sketch.cells
                    }
                    DeadEnd::Reversal => CellSet::EMPTY,
                };
            }
            Pattern::Cases { branches, .. } => {
                branches.iter().for_each(|branch| sketch.branch(branch))
            }
        }
        if sketch.area.is_empty() {
            sketch.area = sketch.cells
                | if sketch.arrows.len() > 2 {
                    CellSet::EMPTY
                } else {
                    sketch.helpers
                };
        }
        sketch
    }

    /// Enough copies of the digit to show why the house's other empty cells cannot take it.
    fn blockers(&self, at: Candidate, house: House) -> CellSet {
        let mut open = house.cells().without(at.cell) - self.grid.filled();
        let (copies, mut chosen) = (self.grid.places(at.digit), CellSet::EMPTY);
        while let Some(best) = copies
            .iter()
            .filter(|c| c.peers().meets(open))
            .max_by_key(|c| (c.peers() & open).len())
        {
            chosen = chosen.with(best);
            open -= best.peers();
        }
        chosen
    }
}

impl Sketch {
    fn mark(&mut self, cells: CellSet, digits: DigitSet, role: Role) {
        self.marks.extend(
            cells
                .iter()
                .flat_map(|cell| Candidate::within(cell, digits))
                .map(|at| (at, role)),
        );
    }

    fn key(&mut self, cells: CellSet, digits: DigitSet) {
        self.cells |= cells;
        self.mark(cells, digits, Role::Key);
    }

    fn help(&mut self, cells: CellSet, digits: DigitSet, role: Role) {
        self.helpers |= cells;
        self.mark(cells, digits, role);
    }

    fn chain(&mut self, nodes: &[Node]) {
        self.cells = nodes[0].cells | nodes[nodes.len() - 1].cells;
        for (index, node) in nodes.iter().enumerate() {
            self.mark(
                node.cells,
                DigitSet::only(node.digit),
                if index % 2 == 1 {
                    Role::Key
                } else {
                    Role::Link
                },
            );
        }
        let anchors: Vec<_> = nodes
            .iter()
            .filter_map(|node| Candidate::across(node.cells, node.digit).next())
            .collect();
        let arrow = |(index, link): (usize, &[Candidate])| Arrow {
            from: link[0],
            to: link[1],
            forces: index % 2 == 0,
        };
        self.arrows = anchors.windows(2).enumerate().map(arrow).collect();
    }

    fn branch(&mut self, branch: &Branch) {
        self.cells = self.cells.with(branch.assumption.at.cell);
        let claims = std::iter::once(branch.assumption)
            .chain(branch.links.iter().map(|&(_, effect)| effect));
        self.marks.extend(
            claims.map(|claim| (claim.at, if claim.holds { Role::Key } else { Role::Link })),
        );
        // A step inside one cell needs no arrow, and long proofs are crowded enough.
        let between = branch
            .links
            .iter()
            .filter(|(cause, effect)| cause.at.cell != effect.at.cell);
        self.arrows.extend(between.map(|(cause, effect)| Arrow {
            from: cause.at,
            to: effect.at,
            forces: effect.holds,
        }));
    }
}
