//! One digit, two houses that each offer it two ways, and a link between them.

use super::*;
use crate::board::{Cell, CellSet, Digit, House};
use crate::logic::deduction::Node;

/// A house with two places for a digit, in each of its two directions.
pub fn strong_links(position: &Position, digit: Digit) -> impl Iterator<Item = (House, [Cell; 2])> {
    House::all()
        .filter_map(move |house| Some((house, position.places_in(house, digit).pair()?)))
        .flat_map(|(house, [a, b])| [(house, [a, b]), (house, [b, a])])
}

/// Two parallel lines.
pub fn skyscraper(position: &Position, finds: &mut Finds) -> Flow {
    linked(
        position,
        finds,
        Technique::Skyscraper,
        |one, other, joint| !one.is_box() && one.kind() == other.kind() && !joint.is_box(),
    )
}

/// A row and a column, joined in a box.
pub fn kite(position: &Position, finds: &mut Finds) -> Flow {
    linked(
        position,
        finds,
        Technique::TwoStringKite,
        |one, other, joint| {
            !one.is_box() && !other.is_box() && one.kind() != other.kind() && joint.is_box()
        },
    )
}

/// Any two houses.
pub fn turbot(position: &Position, finds: &mut Finds) -> Flow {
    linked(position, finds, Technique::TurbotFish, |_, _, _| true)
}

fn linked(
    position: &Position,
    finds: &mut Finds,
    technique: Technique,
    shape: fn(House, House, House) -> bool,
) -> Flow {
    for digit in Digit::all() {
        let links: Vec<_> = strong_links(position, digit).collect();
        for (index, &(one, [a, b])) in links.iter().enumerate() {
            for &(other, [c, d]) in links[..index]
                .iter()
                .filter(|(_, [c, _])| b.peers().contains(*c))
            {
                let distinct = a != c && a != d && b != d;
                let useful = (a.peers() & d.peers()).meets(position.places(digit));
                if distinct
                    && useful
                    && b.shared_house(c)
                        .is_some_and(|joint| shape(one, other, joint))
                {
                    offer(
                        position,
                        finds,
                        technique,
                        digit,
                        [a, b, c, d].map(CellSet::only),
                    )?;
                }
            }
        }
    }
    Continue(())
}

/// A box whose places lie in one row and one column, and a line with two places.
pub fn empty_rectangle(position: &Position, finds: &mut Finds) -> Flow {
    for digit in Digit::all() {
        for (line, [far, near]) in
            strong_links(position, digit).filter(|(house, _)| !house.is_box())
        {
            let across = 1 - line.index() / 9;
            let beam = near.houses()[across].cells();
            for square in House::boxes().filter(|square| !square.cells().meets(line.cells())) {
                let places = position.places_in(square, digit);
                let (hit, rest) = (places & beam, places - beam);
                let Some(first) = rest.first() else { continue };
                if !hit.is_empty() && rest.is_subset(first.houses()[1 - across].cells()) {
                    let nodes = [CellSet::only(far), CellSet::only(near), hit, rest];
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
    let pattern = || Pattern::Chain(nodes.map(|cells| Node { digit, cells }).to_vec());
    finds.eliminate(
        technique,
        position.seeing(nodes[0] | nodes[3], digit),
        pattern,
    )
}
