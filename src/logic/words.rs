//! Deductions in plain sentences.

use std::fmt;

use super::deduction::{Branch, Claim, DeadEnd, Escape, Group, Node, Pattern};
use super::{Deduction, Technique};
use crate::board::{Candidate, Candidates, Cell, CellSet, Digit, DigitSet, House};
use crate::text::{a_digit, and, capitalised, in_words, or};

impl Deduction {
    /// Where to look, without giving the step away.
    pub fn nudge(&self) -> String {
        match &self.pattern {
            Pattern::OnlyPlace(_, house) => {
                format!("Look at {house}: one digit has just one place there.")
            }
            Pattern::OnlyDigit(at) => {
                format!("Look at {}: which digits can it still take?", at.cell)
            }
            Pattern::Locked { digit, base, .. } => {
                format!("Look at where {digit} can go in {base}.")
            }
            Pattern::Naked(group) | Pattern::Hidden(group) => {
                format!(
                    "Look in {} for {} cells that share as many digits.",
                    group.house,
                    in_words(group.cells.len())
                )
            }
            Pattern::Fish { digit, base, .. } => {
                format!("Look at where {digit} can go in {}.", lines(base))
            }
            Pattern::Chain(nodes) if nodes.iter().all(|node| node.digit == nodes[0].digit) => {
                format!(
                    "Look at the rows, columns and boxes with two places for {}.",
                    a_digit(nodes[0].digit)
                )
            }
            Pattern::Chain(nodes) => format!("Follow what happens if {}.", denial(nodes[0])),
            Pattern::Wing { pivot, .. } => {
                format!("Look at {pivot} and the two-candidate cells that it sees.")
            }
            Pattern::AlmostLocked { .. } => {
                "Look at the shaded cells: two groups, each with a digit to spare.".into()
            }
            Pattern::Rectangle { digits, .. } => {
                format!("Look for a rectangle of {}.", and(digits.iter()))
            }
            Pattern::Grave(_) => "Count the candidates in each empty cell.".into(),
            Pattern::Contradiction { branch, .. } => {
                format!("Follow what happens if {}.", stated(branch.assumption))
            }
            Pattern::Cases {
                house: Some(house),
                branches,
            } => {
                format!(
                    "Try each place for {} in {house}.",
                    a_digit(branches[0].assumption.at.digit)
                )
            }
            Pattern::Cases { branches, .. } => {
                format!("Try each case for {}.", branches[0].assumption.at.cell)
            }
            Pattern::Trial { choice, .. } => {
                format!("No technique applies here. Try a digit in {}.", choice.cell)
            }
        }
    }

    /// What the step does, in a few characters: `r1c2 = 5`, or `r1c2, r1c3 ≠ 5`.
    pub fn summary(&self) -> String {
        if let Some(at) = self.placement {
            return format!("{:?} = {}", at.cell, at.digit);
        }
        let parts = self.victims().into_iter().map(|(digits, cells)| {
            let cells: Vec<_> = cells.iter().map(|cell| format!("{cell:?}")).collect();
            format!("{} ≠ {}", cells.join(", "), or(digits.iter()))
        });
        parts.collect::<Vec<_>>().join("; ")
    }

    /// The eliminations, with digits that leave the same cells put together.
    fn victims(&self) -> Vec<(DigitSet, CellSet)> {
        let mut groups: Vec<(DigitSet, CellSet)> = Vec::new();
        for digit in Digit::all() {
            let cells: CellSet = self
                .eliminations
                .iter()
                .filter(|at| at.digit == digit)
                .map(|at| at.cell)
                .collect();
            match groups.iter_mut().find(|(_, same)| *same == cells) {
                Some((digits, _)) => *digits = digits.with(digit),
                None if !cells.is_empty() => groups.push((DigitSet::only(digit), cells)),
                None => {}
            }
        }
        groups
    }

    fn conclusion(&self) -> String {
        match self.placement {
            Some(at) => format!("{} is {}", at.cell, at.digit),
            None => {
                let part = |(digits, cells): (DigitSet, _)| {
                    format!("{} cannot be {}", named(cells), or(digits.iter()))
                };
                self.victims()
                    .into_iter()
                    .map(part)
                    .collect::<Vec<_>>()
                    .join(", and ")
            }
        }
    }

    fn only_place(&self, at: Candidate, house: House) -> String {
        let Candidate { cell, digit } = at;
        let place = along(house, CellSet::only(cell));
        if self.technique == Technique::FullHouse {
            return format!("In {house}, only {place} is empty, and only the {digit} is missing.");
        }
        let plain = Candidates::of(&self.grid);
        let why = if house
            .cells()
            .without(cell)
            .iter()
            .any(|other| plain[other].contains(digit))
        {
            "it has been ruled out of the other empty cells".into()
        } else {
            format!("the other empty cells already see {}", a_digit(digit))
        };
        format!("In {house}, the {digit} can only go in {place}: {why}.")
    }

    fn only_digit(&self, Candidate { cell, digit }: Candidate) -> String {
        let why = match Candidates::of(&self.grid)[cell].len() {
            1 => "its row, column and box already hold every other digit",
            _ => "every other digit is in its row, column or box, or has been ruled out",
        };
        format!("{} can only be {digit}: {why}.", capitalised(cell))
    }
}

impl fmt::Display for Deduction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let reason = match &self.pattern {
            &Pattern::OnlyPlace(at, house) => return f.write_str(&self.only_place(at, house)),
            &Pattern::OnlyDigit(at) => return f.write_str(&self.only_digit(at)),
            &Pattern::Trial {
                choice,
                options,
                unique,
            } => {
                return f.write_str(&trial(choice, options, unique));
            }
            Pattern::Locked {
                digit, base, cover, ..
            } => format!(
                "In {base}, every place for the {digit} lies in {cover}, which can have no other {digit}"
            ),
            Pattern::Naked(Group {
                house,
                cells,
                digits,
            }) => format!(
                "In {house}, {} can only hold the digits {}, and use them up between them",
                along(*house, *cells),
                and(digits.iter())
            ),
            Pattern::Hidden(Group {
                house,
                cells,
                digits,
            }) => format!(
                "In {house}, the digits {} fit only in {}, which leaves no room there for anything else",
                and(digits.iter()),
                along(*house, *cells)
            ),
            Pattern::Fish {
                digit,
                base,
                cover,
                fins,
                ..
            } => fish(*digit, base, cover, *fins),
            Pattern::Chain(nodes) => chain(nodes),
            Pattern::Wing {
                pivot,
                pivot_digits,
                pincers: [a, b],
                digit,
            } => format!(
                "{} is {}. If it is {}, then {:?} is {digit}; if it is {}, then {:?} is {digit}. \
                 In every case one of them is {digit}",
                capitalised(pivot),
                or(pivot_digits.iter()),
                a.digit,
                a.cell,
                b.digit,
                b.cell
            ),
            Pattern::AlmostLocked { groups, links, .. } => almost_locked(
                groups,
                *links,
                self.eliminations.iter().map(|at| at.digit).collect(),
            ),
            Pattern::Rectangle {
                corners,
                digits,
                escape,
            } => rectangle(*corners, *digits, *escape),
            Pattern::Grave(at) => format!(
                "Without the {at}, every empty cell would have two candidates, and every digit two places in \
                 each row, column and box. Such a board cannot have just one solution, so that {} is right",
                at.digit
            ),
            Pattern::Contradiction { branch, end } => {
                let end = match end {
                    DeadEnd::Gap(gap) => format!("and then {gap}"),
                    DeadEnd::Reversal => "which contradicts where we began".into(),
                };
                format!(
                    "Suppose that {}. Then {}, {end}",
                    stated(branch.assumption),
                    consequences(branch)
                )
            }
            Pattern::Cases { house, branches } => cases(*house, branches),
        };
        write!(f, "{reason}. So {}.", self.conclusion())
    }
}

fn trial(choice: Candidate, options: DigitSet, unique: bool) -> String {
    let (why, outcome) = match unique {
        true => (
            "No technique applies",
            "only by following each to the end would you find that it is",
        ),
        false => (
            "The puzzle has several solutions",
            "one that leads to a solution is",
        ),
    };
    let Candidate { cell, digit } = choice;
    format!(
        "{why}, so this is a trial, not logic. {} is {}; {outcome} {digit}.",
        capitalised(cell),
        or(options.iter())
    )
}

fn fish(digit: Digit, base: &[House], cover: &[House], fins: CellSet) -> String {
    let (base, cover) = (lines(base), lines(cover));
    if fins.is_empty() {
        return format!(
            "In {base}, the {digit} fits only in {cover}, which can then have no other {digit}"
        );
    }
    format!(
        "In {base}, the {digit} fits only in {cover}, but for the fin at {}. Either the fin holds {}, or \
         {cover} can have no other {digit}",
        named(fins),
        a_digit(digit)
    )
}

fn chain(nodes: &[Node]) -> String {
    let (first, last) = (nodes[0], nodes[nodes.len() - 1]);
    let steps = nodes
        .chunks(2)
        .enumerate()
        .map(|(index, link)| match (index, link) {
            (0, _) => affirmed(link[1]),
            (_, [off, on]) if off.cells == on.cells => affirmed(*on),
            _ => format!("{}, so {}", denial(link[0]), affirmed(link[1])),
        });
    let steps: Vec<_> = steps.collect();
    let ends = match first.digit == last.digit {
        true => format!("{} is {}", either(first.cells | last.cells), first.digit),
        false => format!("{} or {}", affirmed(first), affirmed(last)),
    };
    format!(
        "If {}, then {}. Either way, {ends}",
        denial(first),
        steps.join("; then ")
    )
}

fn almost_locked([a, b]: &[Group; 2], links: DigitSet, ruled_out: DigitSet) -> String {
    let group = |group: &Group| {
        format!(
            "{} ({})",
            and(group.cells.iter().map(short)),
            or(group.digits.iter())
        )
    };
    let outcome = match links.len() {
        1 => format!(
            "one group goes without it, and must then hold {}",
            and(ruled_out.iter().map(a_digit))
        ),
        _ => "each group takes one of them, and must hold all its other digits".into(),
    };
    format!(
        "Two groups each have one digit more than cells: {}, and {}. Their places for {} all see each other: {outcome}",
        group(a),
        group(b),
        and(links.iter())
    )
}

fn rectangle(corners: CellSet, digits: DigitSet, escape: Escape) -> String {
    let way_out = match escape {
        Escape::Corner(cell) => format!("Only {cell:?} can be anything else"),
        Escape::Extra(roof, digit) => format!("To avoid that, {} must be {digit}", either(roof)),
        Escape::Subset(roof, group) => format!(
            "To avoid that, {} takes another digit, and with {} uses up {} in {}",
            either(roof),
            and(group.cells.iter().map(short)),
            and(group.digits.iter()),
            group.house
        ),
        Escape::Locked(roof, house, digit) => {
            format!(
                "In {house}, the {digit} must be in {}, so the other digit must be in neither",
                either(roof)
            )
        }
    };
    format!(
        "If {} held only {}, the two could be swapped, and the puzzle would have two solutions. {way_out}",
        named(corners),
        and(digits.iter())
    )
}

fn cases(house: Option<House>, branches: &[Branch]) -> String {
    let first = branches[0].assumption.at;
    let split = match house {
        Some(house) => format!(
            "In {house}, the {} has {} places",
            first.digit,
            in_words(branches.len())
        ),
        None if branches.iter().all(|branch| branch.assumption.holds) => {
            format!(
                "{} is {}",
                capitalised(first.cell),
                or(branches.iter().map(|branch| branch.assumption.at.digit))
            )
        }
        None => format!(
            "{} is {} or it is not",
            capitalised(first.cell),
            first.digit
        ),
    };
    let cases = branches.iter().map(|branch| match branch.links[..] {
        [] => format!("It may be that {}. ", claimed(branch.assumption)),
        _ => format!(
            "If {}, then {}. ",
            claimed(branch.assumption),
            consequences(branch)
        ),
    });
    format!("{split}. {}Every case agrees", cases.collect::<String>())
}

/// The digits that a branch forces, and its last step.
fn consequences(branch: &Branch) -> String {
    let mut effects: Vec<Claim> = branch.links.iter().map(|&(_, effect)| effect).collect();
    effects.dedup();
    let last = effects.last().copied();
    and(effects
        .into_iter()
        .filter(|&effect| effect.holds || Some(effect) == last)
        .map(claimed))
}

fn stated(Claim { at, holds }: Claim) -> String {
    format!(
        "{} is {}{}",
        at.cell,
        if holds { "" } else { "not " },
        at.digit
    )
}

fn claimed(Claim { at, holds }: Claim) -> String {
    if holds {
        affirmed(at.into())
    } else {
        denial(at.into())
    }
}

fn affirmed(node: Node) -> String {
    format!("{} is {}", either(node.cells), node.digit)
}

fn denial(node: Node) -> String {
    let verb = if node.cells.len() == 1 { "is" } else { "are" };
    format!(
        "{} {verb} not {}",
        and(node.cells.iter().map(short)),
        node.digit
    )
}

fn either(cells: CellSet) -> String {
    or(cells.iter().map(short))
}

fn short(cell: Cell) -> String {
    format!("{cell:?}")
}

/// "row 1, column 2", "columns 2 and 5 of row 1" or, when they are scattered, "r1c2 and r3c5".
fn named(cells: CellSet) -> String {
    match (
        cells.single(),
        cells.shared_house().filter(|house| !house.is_box()),
    ) {
        (Some(cell), _) => cell.to_string(),
        (None, Some(line)) => format!("{} of {line}", along(line, cells)),
        (None, None) => and(cells.iter().map(short)),
    }
}

/// Cells of a house that has just been named: in a row, "columns 2 and 5".
fn along(house: House, cells: CellSet) -> String {
    if house.is_box() {
        return named(cells);
    }
    lines(
        &cells
            .iter()
            .map(|cell| cell.houses()[1 - house.index() / 9])
            .collect::<Vec<_>>(),
    )
}

/// "rows 2 and 7".
fn lines(lines: &[House]) -> String {
    let plural = if lines.len() > 1 { "s" } else { "" };
    format!(
        "{}{plural} {}",
        lines[0].kind(),
        and(lines.iter().map(|line| line.number()))
    )
}
