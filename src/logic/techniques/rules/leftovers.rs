//! The law of leftovers. Some lines hold the same digits as as many regions. So the cells of the lines
//! that are outside the regions hold the same digits as those of the regions outside the lines.

use std::cmp::Reverse;

use super::offers::Offers;
use crate::board::{CellSet, DigitSet, House};
use crate::logic::deduction::Pattern;
use crate::logic::techniques::finds::{Finds, Flow};
use crate::logic::{Position, Technique};

/// With more cells on a side, nobody would compare them.
const MOST_LEFT_OVER: usize = 9;

pub fn leftovers(position: &Position, finds: &mut Finds) -> Flow {
    let mut offers = Offers::new(position);
    for lines in position.bands() {
        let band: CellSet = lines.iter().map(|line| line.cells()).collect();
        let (regions, covered) = closest_regions(position, band, lines.len());
        let (inside, outside) = (band - covered, covered - band);
        if regions.len() < lines.len() || !(1..=MOST_LEFT_OVER).contains(&inside.len()) {
            continue;
        }
        for sides @ [own, other] in [[inside, outside], [outside, inside]] {
            let count = |cells, digit| position.grid.filling().holding(digit, cells).len();
            let places = |cells, digit| (position.places(digit) & cells).len();
            let mut offer = |is_needed, digits, eliminations| {
                offers.add_pattern(Technique::Leftovers, eliminations, || Pattern::Leftovers {
                    lines: lines.to_vec(),
                    regions: regions.clone(),
                    sides,
                    is_needed,
                    digits,
                });
            };
            let left = position.digits().filter(|digit| places(own, digit) > 0);
            let spent = left
                .filter(|digit| count(own, digit) >= count(other, digit) + places(other, digit));
            offer(false, spent, position.among(own, spent));
            for digit in
                left.filter(|digit| count(other, digit) == count(own, digit) + places(own, digit))
            {
                let others = position.among(
                    position.places(digit) & own,
                    position.digits().without(digit),
                );
                offer(true, DigitSet::only(digit), others);
            }
        }
    }
    offers.make(finds)
}

/// Up to `count` regions that share no cell and have most cells in the band, and their cells.
fn closest_regions(position: &Position, band: CellSet, count: usize) -> (Vec<House>, CellSet) {
    let mut blocks = position.blocks().to_vec();
    blocks.sort_by_cached_key(|block| Reverse((block.cells() & band).len()));
    let (mut regions, mut covered) = (Vec::new(), CellSet::EMPTY);
    for block in blocks {
        if regions.len() < count && !block.cells().meets(covered) {
            covered |= block.cells();
            regions.push(block);
        }
    }
    regions.sort_unstable();
    (regions, covered)
}
