//! Fish: a digit's places in some rows, the *base* lines, lie in as many columns, the *cover*
//! lines. So the cover lines lose the digit elsewhere. Rows and columns may change parts.
//!
//! A set of lines is a mask here, with the first row or column as bit 0.

use std::ops::ControlFlow::Continue;

use super::combinations::{combinations, picked};
use super::finds::{Finds, Flow};
use crate::board::{Candidate, CellSet, Digit, DigitSet, HouseKind};
use crate::logic::deduction::Pattern;
use crate::logic::{Position, Technique};

/// The three chutes: each is three parallel lines that share three boxes.
const CHUTES: [u16; 3] = [0b000_000_111, 0b000_111_000, 0b111_000_000];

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

/// A fish of `N` base lines that also have places outside the cover, the *fins*, all in one box.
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
        // The fins' box must also hold a cover line, so they lie in one or two of its three.
        combinations(&lines.crossings, N, N + 2, &mut |found| {
            let base = found.chosen;
            // A cell that loses the digit is in the fins' box, so in the chute of a base line.
            let with_targets = lines.crossed_by(chutes_of(base) & !base) & found.union;
            if with_targets == 0 || found.union.count_ones() as usize == N {
                return Continue(());
            }
            for chute in CHUTES {
                for one_or_two_lines in 0b001..=0b110 {
                    let fin_lines: u16 = one_or_two_lines << chute.trailing_zeros();
                    let cover = found.union & !fin_lines;
                    if fin_lines & !found.union != 0
                        || cover & with_targets & chute == 0
                        || cover.count_ones() as usize != N
                    {
                        continue;
                    }
                    let is_sashimi = picked(lines.crossings, base)
                        .any(|places| (places & cover).count_ones() < 2);
                    let technique = if is_sashimi { sashimi } else { finned };
                    lines.offer(finds, technique, base, cover)?;
                }
            }
            Continue(())
        })?;
    }
    Continue(())
}

/// All the lines of the chutes that these lines lie in.
fn chutes_of(lines: u16) -> u16 {
    CHUTES.into_iter().filter(|chute| chute & lines != 0).sum()
}

/// One digit's places, with the rows or with the columns as base lines.
struct DigitLines {
    digit: Digit,
    places: CellSet,
    base_kind: HouseKind,
    cover_kind: HouseKind,
    /// For each base line, the cover lines in which it has a place.
    crossings: [u16; 9],
}

impl DigitLines {
    /// Each of the digits, by rows and then by columns.
    fn all(position: &Position, digits: DigitSet) -> impl Iterator<Item = Self> {
        digits.iter().flat_map(|digit| {
            let places = position.places(digit);
            let mut rows = [0; 9];
            let mut columns = [0; 9];
            for cell in places.iter() {
                rows[cell.row()] |= 1 << cell.column();
                columns[cell.column()] |= 1 << cell.row();
            }
            let by_rows = Self {
                digit,
                places,
                base_kind: HouseKind::Row,
                cover_kind: HouseKind::Column,
                crossings: rows,
            };
            let by_columns = Self {
                base_kind: HouseKind::Column,
                cover_kind: HouseKind::Row,
                crossings: columns,
                ..by_rows
            };
            [by_rows, by_columns]
        })
    }

    /// The cover lines in which any of these base lines has a place.
    fn crossed_by(&self, base: u16) -> u16 {
        picked(self.crossings, base).fold(0, |union, cover| union | cover)
    }

    /// The digit's places in these lines.
    fn places_in(&self, kind: HouseKind, lines: u16) -> CellSet {
        let cells =
            picked(kind.houses(), lines).fold(CellSet::EMPTY, |all, line| all | line.cells());
        cells & self.places
    }

    fn offer(&self, finds: &mut Finds, technique: Technique, base: u16, cover: u16) -> Flow {
        let in_base = self.places_in(self.base_kind, base);
        let in_cover = self.places_in(self.cover_kind, cover);
        let fins = in_base - in_cover;
        let targets = (in_cover - in_base) & fins.common_peers();
        let eliminations = Candidate::across(targets, self.digit).collect();
        finds.eliminate(technique, eliminations, || Pattern::Fish {
            digit: self.digit,
            base: picked(self.base_kind.houses(), base).collect(),
            cover: picked(self.cover_kind.houses(), cover).collect(),
            body: in_base & in_cover,
            fins,
        })
    }
}
