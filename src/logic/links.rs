//! A chain laid out as the rows of a proof, so that it can be followed one link at a time.

use super::proof::{Row, RowKind};
use super::words::ruled_out;
use super::{Arrow, Deduction, Technique};
use crate::board::{Candidate, Candidates, CellSet, DigitSet, House};

impl Deduction {
    /// The rows of its proof or, for a chain, of its links. Any other step is seen at once, and has
    /// none. `candidates` are those that stand before the step.
    #[doc(hidden)]
    pub fn rows(&self, candidates: &Candidates) -> Vec<Row> {
        use Technique::{AlternatingChain, XChain, XyChain};
        match self.proof() {
            Some(proof) => proof.walk(),
            None if matches!(self.technique, XChain | XyChain | AlternatingChain) => {
                self.links(candidates)
            }
            None => Vec::new(),
        }
    }

    /// If the first candidate is false, the second is true, and so on to a true last one.
    fn links(&self, candidates: &Candidates) -> Vec<Row> {
        let arrows = self.sketch().arrows;
        let (Some(first), Some(last)) = (arrows.first(), arrows.last()) else {
            return Vec::new();
        };
        let blank = Row {
            kind: RowKind::Suppose,
            number: None,
            depth: 0,
            words: String::new(),
            reason: String::new(),
            supposed: Vec::new(),
            placed: Vec::new(),
            candidates: *candidates,
            placement: None,
            eliminations: Vec::new(),
            area: CellSet::EMPTY,
            causes: Vec::new(),
        };
        let mut rows = vec![Row {
            number: Some(1),
            words: format!("Suppose {}", is_not(first.from)),
            supposed: vec![(first.from, false)],
            eliminations: vec![first.from],
            area: CellSet::only(first.from.cell),
            ..blank.clone()
        }];
        for arrow in &arrows {
            let before = &rows[rows.len() - 1];
            rows.push(following(before, arrow, candidates));
        }
        rows.push(Row {
            kind: RowKind::Conclusion,
            words: format!("So {}", ruled_out(&self.eliminations)),
            reason: format!("{} or {}", is(first.from), is(last.to)),
            eliminations: self.eliminations.clone(),
            area: CellSet::only(first.from.cell).with(last.to.cell),
            ..blank
        });
        rows
    }
}

/// The row for one link. A chain uses only its own last link, so nothing else leaves the board.
fn following(before: &Row, &Arrow { from, to, forces }: &Arrow, start: &Candidates) -> Row {
    let mut row = before.clone();
    row.depth = 1;
    row.number = before.number.map(|number| number + 1);
    row.placed.extend(before.placement.zip(before.number));
    for gone in &before.eliminations {
        row.candidates[gone.cell] -= DigitSet::only(gone.digit);
    }
    row.area = CellSet::only(to.cell);
    row.causes = before.placement.into_iter().collect();
    let is_one_cell = from.cell == to.cell;
    if forces {
        let has_two_places = |house: &House| {
            let places = house
                .cells()
                .iter()
                .filter(|&cell| start[cell].contains(to.digit));
            places.collect::<CellSet>() == CellSet::only(from.cell).with(to.cell)
        };
        row.kind = RowKind::Single;
        row.words = is(to);
        row.placement = Some(to);
        row.eliminations = Vec::new();
        row.reason = "the last digit for its cell".into();
        if !is_one_cell && let Some(house) = to.cell.houses().into_iter().find(has_two_places) {
            row.reason = format!("its last place in {house}");
            row.area = house.cells();
        }
    } else {
        row.kind = RowKind::Pattern;
        row.words = is_not(to);
        row.placement = None;
        row.eliminations = vec![to];
        row.reason = if is_one_cell {
            format!("it is {}", from.digit)
        } else {
            format!("it sees {}", from.cell.name())
        };
    }
    row
}

fn is(Candidate { cell, digit }: Candidate) -> String {
    format!("{} is {digit}", cell.name())
}

fn is_not(Candidate { cell, digit }: Candidate) -> String {
    format!("{} is not {digit}", cell.name())
}
