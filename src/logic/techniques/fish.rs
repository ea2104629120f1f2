//! Fish: a digit's places in some rows, the *base* lines, lie in as many columns, the *cover*
//! lines. So the cover lines lose the digit elsewhere. Rows and columns may change parts.
//!
//! A set of lines is a mask here, with the first row or column as bit 0.

use std::ops::ControlFlow::Continue;

use super::combinations::{combinations, picked};
use super::finds::{Finds, Flow};
use super::masks::bit_count;
use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, House, HouseKind};
use crate::logic::deduction::Pattern;
use crate::logic::{Position, Technique};

/// A fish of `N` base lines, with no fin.
pub fn basic<const N: usize>(position: &Position, finds: &mut Finds) -> Flow {
    let technique = const {
        match N {
            2 => Technique::XWing,
            3 => Technique::Swordfish,
            4 => Technique::Jellyfish,
            _ => panic!("a fish has two to four base lines"),
        }
    };
    for lines in DigitLines::all(position, finds.views.digits_with_strays()) {
        combinations(&lines.crossings, N, N, &mut |found| {
            let base = found.chosen;
            let cover = found.union;
            if lines.crossed_by(!base) & cover != 0 {
                lines.offer(finds, technique, base, cover)?;
            }
            Continue(())
        })?;
    }
    Continue(())
}

/// A fish of `N` base lines that also have places outside the cover, the *fins*, in one or two lines.
/// Only cells that see every fin lose the digit. It is *sashimi* if some base line has fewer than
/// two places besides the fins.
pub fn finned<const N: usize>(position: &Position, finds: &mut Finds) -> Flow {
    let (finned, sashimi) = const {
        match N {
            2 => (Technique::FinnedXWing, Technique::SashimiXWing),
            3 => (Technique::FinnedSwordfish, Technique::SashimiSwordfish),
            4 => (Technique::FinnedJellyfish, Technique::SashimiJellyfish),
            _ => panic!("a fish has two to four base lines"),
        }
    };
    for lines in DigitLines::all(position, finds.views.digits_with_strays()) {
        let strays = finds.views.strays(lines.digit);
        combinations(&lines.crossings, N, N + 2, &mut |found| {
            let (base, spare) = (
                found.chosen,
                bit_count(found.union) - N.min(bit_count(found.union)),
            );
            if spare == 0 {
                return Continue(());
            }
            // A target misses each fin's lines, so it has to see the fins in some other way.
            let in_base = lines.places_in(lines.bases, base);
            let mut fin_sets = Vec::new();
            for target in strays - in_base {
                let unseen = (in_base - position.peers(target)).iter();
                let needed = unseen.fold(lines.cover_of(target), |all, cell| {
                    all | lines.cover_of(cell)
                });
                if lines.cover_of(target) & found.union != 0 && bit_count(needed) <= N {
                    fin_sets.extend(
                        submasks(found.union & !needed).filter(|&fins| bit_count(fins) == spare),
                    );
                }
            }
            fin_sets.sort_unstable();
            fin_sets.dedup();
            for fin_lines in fin_sets {
                let cover = found.union & !fin_lines;
                let is_sashimi =
                    picked(lines.crossings, base).any(|places| bit_count(places & cover) < 2);
                let technique = if is_sashimi { sashimi } else { finned };
                lines.offer(finds, technique, base, cover)?;
            }
            Continue(())
        })?;
    }
    Continue(())
}

/// Every mask that has some of these bits, and no other.
fn submasks(mask: u16) -> impl Iterator<Item = u16> {
    std::iter::successors(Some(mask), move |&last| Some(last.checked_sub(1)? & mask))
}

/// One digit's places, with the rows or with the columns as base lines.
struct DigitLines<'a> {
    position: &'a Position,
    digit: Digit,
    bases: &'a [House],
    covers: &'a [House],
    /// For each base line, the cover lines in which it has a place.
    crossings: [u16; Digit::COUNT],
}

impl<'a> DigitLines<'a> {
    /// Each of the digits, by rows and then by columns.
    fn all(position: &'a Position, digits: DigitSet) -> impl Iterator<Item = Self> {
        let (rows, columns) = position.lines().split_at(position.grid.size().get());
        digits.iter().flat_map(move |digit| {
            [(rows, columns), (columns, rows)].map(|(bases, covers)| {
                let mut crossings = [0; Digit::COUNT];
                for (crossing, base) in crossings.iter_mut().zip(bases) {
                    *crossing = position.in_house(base.index()).places[digit.index()];
                }
                Self {
                    position,
                    digit,
                    bases,
                    covers,
                    crossings,
                }
            })
        })
    }

    /// The cover line that a cell is in.
    #[inline]
    fn cover_of(&self, cell: Cell) -> u16 {
        match self.covers[0].kind() {
            HouseKind::Row => 1 << cell.row(),
            _ => 1 << cell.column(),
        }
    }

    /// The cover lines in which any of these base lines has a place.
    fn crossed_by(&self, base: u16) -> u16 {
        picked(self.crossings, base).fold(0, |union, cover| union | cover)
    }

    /// The digit's places in these lines.
    fn places_in(&self, parallel: &[House], lines: u16) -> CellSet {
        let cells: CellSet = picked(parallel, lines).map(|line| line.cells()).collect();
        cells & self.position.places(self.digit)
    }

    fn offer(&self, finds: &mut Finds, technique: Technique, base: u16, cover: u16) -> Flow {
        let in_base = self.places_in(self.bases, base);
        let in_cover = self.places_in(self.covers, cover);
        let fins = in_base - in_cover;
        let targets = (in_cover - in_base) & self.position.variant().common_peers(fins);
        let eliminations = Candidate::across(targets, self.digit).collect();
        finds.eliminate(technique, eliminations, || Pattern::Fish {
            digit: self.digit,
            base: picked(self.bases, base).copied().collect(),
            cover: picked(self.covers, cover).copied().collect(),
            body: in_base & in_cover,
            fins,
        })
    }
}
