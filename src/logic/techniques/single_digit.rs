//! Single-digit patterns: two strong links, joined by a weak one.
//!
//! A house with two places for a digit is a *strong link*: one of them holds it. Two cells that see
//! each other are a *weak link*: they do not both hold it. So in `a = b - c = d`, with `=` strong
//! and `-` weak, `a` or `d` holds the digit, and whatever sees both loses it.

use std::ops::ControlFlow::Continue;

use super::finds::{Finds, Flow};
use crate::board::{Cell, CellSet, Digit, House};
use crate::logic::deduction::{Node, Pattern};
use crate::logic::{Position, Technique};

/// Each house with two places for a digit, and those places, once in each order.
pub fn strong_links(position: &Position, digit: Digit) -> Vec<(&House, [Cell; 2])> {
    let mut links = Vec::with_capacity(position.houses().len());
    for house in position.houses() {
        if let Some([a, b]) = position.pair_in(house, digit) {
            links.extend([(house, [a, b]), (house, [b, a])]);
        }
    }
    links
}

/// Strong links in two parallel lines, joined by a line.
pub fn skyscraper(position: &Position, finds: &mut Finds) -> Flow {
    two_strong_links(
        position,
        finds,
        Technique::Skyscraper,
        |one, other, weak| {
            one.is_line() && one.kind() == other.kind() && weak.is_some_and(House::is_line)
        },
    )
}

/// Strong links in a row and a column, joined in a box.
pub fn two_string_kite(position: &Position, finds: &mut Finds) -> Flow {
    two_strong_links(
        position,
        finds,
        Technique::TwoStringKite,
        |one, other, weak| {
            one.kind().crossing() == Some(other.kind()) && weak.is_some_and(|weak| !weak.is_line())
        },
    )
}

/// Strong links in any two houses.
pub fn turbot_fish(position: &Position, finds: &mut Finds) -> Flow {
    two_strong_links(position, finds, Technique::TurbotFish, |_, _, _| true)
}

/// Offers each `a = b - c = d` that `has_shape` accepts. That is given the houses of the
/// two strong links, and that of the weak one if it has one.
fn two_strong_links(
    position: &Position,
    finds: &mut Finds,
    technique: Technique,
    has_shape: fn(&House, &House, Option<House>) -> bool,
) -> Flow {
    for digit in finds.views.digits_with_strays().iter() {
        let links = strong_links(position, digit);
        for (index, &(one, [a, b])) in links.iter().enumerate() {
            for &(other, [c, d]) in &links[..index] {
                if !position.peers(b).contains(c) {
                    continue;
                }
                let distinct = a != c && a != d && b != d;
                let has_targets =
                    (position.peers(a) & position.peers(d)).meets(position.places(digit));
                if distinct
                    && has_targets
                    && has_shape(
                        one,
                        other,
                        position.variant().shared_house(CellSet::only(b).with(c)),
                    )
                {
                    let nodes = [a, b, c, d].map(CellSet::only);
                    offer(position, finds, technique, digit, nodes)?;
                }
            }
        }
    }
    Continue(())
}

/// A strong link in a line, and a box whose places all lie in one row and one column. Those two
/// arms act as the second strong link, and one of them sees an end of the first.
pub fn empty_rectangle(position: &Position, finds: &mut Finds) -> Flow {
    for digit in finds.views.digits_with_strays().iter() {
        for (line, [far, near]) in strong_links(position, digit) {
            let Some(crossing) = line.kind().crossing() else {
                continue;
            };
            let seen_from_near = position.line_through(near, crossing).cells();
            for &box_house in position.blocks() {
                if box_house.cells().meets(line.cells()) {
                    continue;
                }
                let places = position.places_in(box_house, digit);
                let near_arm = places & seen_from_near;
                let far_arm = places - seen_from_near;
                if let Some(first) = far_arm.first()
                    && !near_arm.is_empty()
                    && far_arm.is_subset(position.line_through(first, line.kind()).cells())
                {
                    let nodes = [CellSet::only(far), CellSet::only(near), near_arm, far_arm];
                    offer(position, finds, Technique::EmptyRectangle, digit, nodes)?;
                }
            }
        }
    }
    Continue(())
}

fn offer(
    position: &Position,
    finds: &mut Finds,
    technique: Technique,
    digit: Digit,
    nodes: [CellSet; 4],
) -> Flow {
    let [start, _, _, end] = nodes;
    let pattern = || Pattern::Chain(nodes.map(|cells| Node { digit, cells }).to_vec());
    finds.eliminate(technique, position.seeing(start | end, digit), pattern)
}
