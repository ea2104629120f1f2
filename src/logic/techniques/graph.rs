//! A position's candidates by number, with what each one excludes and the groups that it is in.

use super::numbering::Numbering;
use crate::board::{Candidate, House};
use crate::logic::Position;

/// Lists of numbers, one after another.
struct Lists {
    items: Vec<u16>,
    /// Where each list starts, and where the last ends.
    bounds: Vec<usize>,
}

impl Lists {
    fn with_room(lists: usize) -> Self {
        let mut bounds = Vec::with_capacity(lists + 1);
        bounds.push(0);
        Self {
            items: Vec::with_capacity(8 * lists),
            bounds,
        }
    }

    #[inline]
    fn push(&mut self, item: usize) {
        self.items.push(item as u16);
    }

    #[inline]
    fn end_list(&mut self) {
        self.bounds.push(self.items.len());
    }

    #[inline]
    fn get(&self, index: usize) -> &[u16] {
        &self.items[self.bounds[index]..self.bounds[index + 1]]
    }
}

/// A *group* is candidates of which one is true: a cell's digits, or a digit's places in a house.
pub struct Graph<'a> {
    pub numbering: Numbering<'a>,
    /// For each candidate, the cell's other digits and then the same digit in its peers.
    rivals: Lists,
    /// For each candidate, the group of its cell and then those of its houses.
    groups_of: Lists,
    /// The groups of each house, digit by digit, and then those of the empty cells.
    members: Lists,
}

impl<'a> Graph<'a> {
    pub fn new(position: &'a Position) -> Self {
        let numbering = Numbering::new(position);
        let side = position.grid.size().get();
        let mut members = Lists::with_room(position.houses().len() * side + position.open.len());
        for house in position.houses() {
            let cells = position.layout.members(house);
            for digit in position.digits() {
                let mut places = position.in_house(house.index()).places[digit.index()];
                while places != 0 {
                    let cell = cells[places.trailing_zeros() as usize];
                    members.push(numbering.of(Candidate::new(cell, digit)));
                    places &= places - 1;
                }
                members.end_list();
            }
        }
        let mut rivals = Lists::with_room(2 * numbering.count());
        let mut groups_of = Lists::with_room(numbering.count());
        for cell in position.open {
            let of_cell = members.bounds.len() - 1;
            let in_cell = |digit| numbering.of(Candidate::new(cell, digit));
            for digit in position.candidates[cell] {
                members.push(in_cell(digit));
                for other in position.candidates[cell].without(digit) {
                    rivals.push(in_cell(other));
                }
                for peer in position.places(digit) & position.peers(cell) {
                    rivals.push(numbering.of(Candidate::new(peer, digit)));
                }
                rivals.end_list();
                groups_of.push(of_cell);
                for seat in position.layout.seats(cell) {
                    groups_of.push(usize::from(seat.house) * side + digit.index());
                }
                groups_of.end_list();
            }
            members.end_list();
        }
        Self {
            numbering,
            rivals,
            groups_of,
            members,
        }
    }

    /// The candidates that are false if this one is true, those of its own cell first.
    #[inline]
    pub fn rivals(&self, number: usize) -> &[u16] {
        self.rivals.get(number)
    }

    /// The groups that a candidate is in, that of its cell first.
    #[inline]
    pub fn groups_of(&self, number: usize) -> &[u16] {
        self.groups_of.get(number)
    }

    /// A group's candidates, in reading order.
    #[inline]
    pub fn members(&self, group: usize) -> &[u16] {
        self.members.get(group)
    }

    pub fn group_count(&self) -> usize {
        self.members.bounds.len() - 1
    }

    /// The house that a group is of, unless it is a cell's.
    pub fn house_of(&self, group: usize) -> Option<House> {
        let position = self.numbering.position;
        position
            .houses()
            .get(group / position.grid.size().get())
            .copied()
    }
}
