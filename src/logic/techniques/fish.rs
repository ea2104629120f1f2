//! A digit's places in some rows that lie in as many columns, or the other way round.

use super::*;
use crate::board::{CellSet, Digit, House};

/// One digit's places, seen from the rows or from the columns.
struct View {
    digit: Digit,
    places: CellSet,
    /// The index of the first base line: 0 for rows, 9 for columns.
    base: usize,
    /// For each base line, the cover lines in which it has a place.
    masks: [u16; 9],
}

impl View {
    fn all(position: &Position) -> impl Iterator<Item = Self> {
        Digit::all().flat_map(|digit| {
            let places = position.places(digit);
            let (mut rows, mut columns) = ([0; 9], [0; 9]);
            for cell in places.iter() {
                rows[cell.row()] |= 1 << cell.column();
                columns[cell.column()] |= 1 << cell.row();
            }
            [
                Self {
                    digit,
                    places,
                    base: 0,
                    masks: rows,
                },
                Self {
                    digit,
                    places,
                    base: 9,
                    masks: columns,
                },
            ]
        })
    }

    /// The cover lines in which any of these base lines has a place.
    fn reach(&self, lines: u16) -> u16 {
        picked(self.masks, lines).fold(0, |union, mask| union | mask)
    }

    fn offer(&self, finds: &mut Finds, technique: Technique, base: u16, cover: u16) -> Flow {
        let lines = |first: usize, chosen| picked((first..first + 9).map(House::at), chosen);
        let held = |first, chosen| {
            lines(first, chosen).fold(CellSet::EMPTY, |all, line| all | line.cells())
        };
        let (in_base, in_cover) = (
            held(self.base, base) & self.places,
            held(9 - self.base, cover) & self.places,
        );
        let fins = in_base - in_cover;
        let victims = (in_cover - in_base) & fins.common_peers();
        finds.eliminate(
            technique,
            Candidate::across(victims, self.digit).collect(),
            || Pattern::Fish {
                digit: self.digit,
                base: lines(self.base, base).collect(),
                cover: lines(9 - self.base, cover).collect(),
                body: in_base & in_cover,
                fins,
            },
        )
    }
}

pub fn plain<const N: usize>(position: &Position, finds: &mut Finds) -> Flow {
    let technique = [Technique::XWing, Technique::Swordfish, Technique::Jellyfish][N - 2];
    View::all(position).try_for_each(|view| {
        choose(&view.masks, N, N, &mut |base, cover| {
            if view.reach(!base) & cover == 0 {
                Continue(())
            } else {
                view.offer(finds, technique, base, cover)
            }
        })
    })
}

/// Fish with stray places, the fins, in one box. It is sashimi if a line has little but its fins.
pub fn finned<const N: usize>(position: &Position, finds: &mut Finds) -> Flow {
    let finned = [
        Technique::FinnedXWing,
        Technique::FinnedSwordfish,
        Technique::FinnedJellyfish,
    ][N - 2];
    let sashimi = [
        Technique::SashimiXWing,
        Technique::SashimiSwordfish,
        Technique::SashimiJellyfish,
    ][N - 2];
    View::all(position).try_for_each(|view| {
        choose(&view.masks, N, N + 2, &mut |base, union| {
            // A victim shares the fins' box, so it lies in a line next to a base line.
            let bands = [0o7, 0o70, 0o700]
                .into_iter()
                .filter(|band| band & base != 0)
                .sum::<u16>();
            let exposed = view.reach(bands & !base) & union;
            if exposed == 0 || union.count_ones() as usize == N {
                return Continue(());
            }
            // The fins' box must also hold a cover line, so they take one or two of its three.
            for (shift, part) in [0, 3, 6]
                .into_iter()
                .flat_map(|shift| (1..7).map(move |part| (shift, part)))
            {
                let strays: u16 = part << shift;
                let cover = union & !strays;
                if strays & !union != 0
                    || (cover & exposed) >> shift & 7 == 0
                    || cover.count_ones() as usize != N
                {
                    continue;
                }
                let thin = picked(view.masks, base).any(|mask| (mask & cover).count_ones() < 2);
                view.offer(finds, if thin { sashimi } else { finned }, base, cover)?;
            }
            Continue(())
        })
    })
}
