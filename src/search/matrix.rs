//! Sudoku's exact cover matrix, held as dancing links.
//!
//! The matrix has a column for each constraint that a solution meets exactly once, and a row for each
//! option. A row has a *node* in each column that it meets. Nodes are numbers, and no pointers are
//! involved, so a copy of the matrix is a plain copy of memory. On the classic board:
//!
//! | Nodes | What they are |
//! |---|---|
//! | 0 to 80 | The headers of "this cell has a digit" |
//! | 81 to 323 | The headers of "this house has this digit", nine to a house |
//! | 324 to 327 | The option "1 in r1c1", under its cell, row, column and box |
//! | 328 to 331 | The option "2 in r1c1", and so on |
//!
//! Each column is a ring of its header and its remaining options. A row never loses a node, so all
//! copies share the rows' links.

use std::sync::Arc;

use super::Subject;
use super::history::StackLevel;
use crate::board::{Candidate, Cell, Digit, DigitSet};
use crate::variant::Variant;

/// A column's header, or one of an option's nodes.
#[derive(Clone, Copy, Default)]
pub struct Node(usize);

/// What never changes about a node. The most houses that a variant can have make under 40,000 nodes.
#[derive(Clone, Copy)]
struct Place {
    column: u16,
    /// The neighbours in its row, which is a ring.
    left: u16,
    right: u16,
    /// What its option writes. A header has none.
    candidate: Option<Candidate>,
}

#[derive(Clone)]
pub struct Matrix {
    variant: Variant,
    places: Arc<[Place]>,
    /// For each cell in reading order, and each digit, the first node of that option.
    first_nodes: Arc<[u16]>,
    /// One ring: the constraints that are not met yet, and the [`root`](Self::root).
    unmet: Rings,
    /// A ring for each constraint: its header and its remaining options.
    columns: Rings,
    option_counts: Box<[u8]>,
}

impl Matrix {
    /// The matrix of an empty board, where each constraint has as many options as there are digits.
    pub fn new(variant: &Variant) -> Self {
        let size = variant.size();
        let constraints = size.cell_count() + variant.houses().len() * size.get();
        let header = |column| Place {
            column,
            left: column,
            right: column,
            candidate: None,
        };
        let mut places: Vec<Place> = (0..constraints as u16).map(header).collect();
        let mut first_nodes = Vec::new();
        let options = |cell| Candidate::within(cell, size.digits());
        for candidate in size.cells().iter().flat_map(options) {
            let columns = columns_of(candidate, variant);
            let (first, length) = (places.len(), columns.len());
            first_nodes.push(first as u16);
            places.extend(columns.iter().enumerate().map(|(nth, &column)| Place {
                column: column as u16,
                left: (first + (nth + length - 1) % length) as u16,
                right: (first + (nth + 1) % length) as u16,
                candidate: Some(candidate),
            }));
        }

        let mut unmet = Rings::new(constraints + 1);
        for column in 0..constraints {
            unmet.append(constraints, column);
        }
        let mut columns = Rings::new(places.len());
        for (node, place) in places.iter().enumerate().skip(constraints) {
            columns.append(place.column.into(), node);
        }
        Self {
            variant: variant.clone(),
            places: places.into(),
            first_nodes: first_nodes.into(),
            unmet,
            columns,
            option_counts: vec![size.get() as u8; constraints].into(),
        }
    }

    /// The first node of the option that writes this digit in this cell.
    pub fn option(&self, candidate: Candidate) -> Node {
        Node(self.first_nodes[self.variant.size().index_of(candidate)].into())
    }

    /// The digit and cell of an option's node. A header has none.
    pub fn candidate(&self, node: Node) -> Option<Candidate> {
        self.places[node.0].candidate
    }

    /// The constraint of the column that a node is in: something that a solution does exactly once.
    pub fn constraint(&self, node: Node) -> Subject {
        let (size, column) = (self.variant.size(), self.column(node.0));
        match column.checked_sub(size.cell_count()) {
            None => Subject::Cell(size.nth(column)),
            Some(index) => Subject::House(
                self.variant.houses()[index / size.get()],
                Digit::at(index % size.get()),
            ),
        }
    }

    /// The header of the first unmet constraint with the fewest options, unless all are met.
    #[inline]
    pub fn tightest_constraint(&self) -> Option<Node> {
        self.unmet_columns()
            .min_by_key(|&column| self.option_counts[column])
            .map(Node)
    }

    /// Each constraint, with how many options it has left unless it is covered.
    pub fn option_counts(&self) -> Vec<(Subject, Option<u8>)> {
        let mut counts: Vec<_> = (Subject::all_once(&self.variant).map(|it| (it, None))).collect();
        for column in self.unmet_columns() {
            counts[column].1 = Some(self.option_counts[column]);
        }
        counts
    }

    /// The extra member that heads the ring of unmet constraints.
    fn root(&self) -> usize {
        self.option_counts.len()
    }

    /// Goes once round the ring of unmet constraints.
    fn unmet_columns(&self) -> impl Iterator<Item = usize> {
        let first = self.unmet.next(self.root());
        std::iter::successors(Some(first), |&column| Some(self.unmet.next(column)))
            .take_while(|&column| column != self.root())
    }

    /// The option below `node` in its column. After the last comes the header.
    pub fn next_option(&self, node: Node) -> Node {
        Node(self.columns.next(node.0))
    }

    /// The column that `node` is in, as a level of the search tree. A covered column keeps the
    /// options that it had.
    pub fn level(&self, node: Node) -> StackLevel {
        StackLevel {
            subject: self.constraint(node),
            options: self.options(node).collect(),
        }
    }

    /// The digits of an empty cell's remaining options.
    pub fn digits_left(&self, cell: Cell) -> DigitSet {
        let header = Node(self.variant.size().index(cell));
        self.options(header).map(|option| option.digit).collect()
    }

    /// The options in the column that `node` is in.
    fn options(&self, node: Node) -> impl Iterator<Item = Candidate> {
        let first = self.next_option(Node(self.column(node.0)));
        std::iter::successors(Some(first), |&option| Some(self.next_option(option)))
            .map_while(|node| self.candidate(node))
    }

    /// How many options remain in the column of an option's node.
    pub fn option_count(&self, option: Node) -> u8 {
        self.option_counts[self.column(option.0)]
    }

    /// Makes an option part of the solution, by covering the constraints that it meets.
    pub fn choose(&mut self, Node(option): Node) {
        self.cover(self.column(option));
        let mut node = self.right(option);
        while node != option {
            self.cover(self.column(node));
            node = self.right(node);
        }
    }

    /// Undoes the latest [`choose`](Self::choose).
    pub fn unchoose(&mut self, Node(option): Node) {
        let mut node = self.left(option);
        while node != option {
            self.uncover(self.column(node));
            node = self.left(node);
        }
        self.uncover(self.column(option));
    }

    /// Takes a remaining option out of all its columns.
    pub fn hide(&mut self, candidate: Candidate) {
        let Node(option) = self.option(candidate);
        self.unlink(option);
        self.unlink_siblings(option);
    }

    /// Undoes the latest [`hide`](Self::hide).
    pub fn unhide(&mut self, candidate: Candidate) {
        let Node(option) = self.option(candidate);
        self.relink_siblings(option);
        self.relink(option);
    }

    /// The memory that a copy takes through pointers.
    pub fn heap_bytes(&self) -> usize {
        self.unmet.heap_bytes() + self.columns.heap_bytes() + self.option_counts.len()
    }

    /// Removes a constraint, and takes each of its options out of the other columns.
    fn cover(&mut self, column: usize) {
        self.unmet.unlink(column);
        let mut option = self.columns.next(column);
        while option != column {
            self.unlink_siblings(option);
            option = self.columns.next(option);
        }
    }

    /// Undoes the latest [`cover`](Self::cover), by doing everything in the opposite order.
    fn uncover(&mut self, column: usize) {
        let mut option = self.columns.previous(column);
        while option != column {
            self.relink_siblings(option);
            option = self.columns.previous(option);
        }
        self.unmet.relink(column);
    }

    /// Takes the other nodes of an option out of their columns.
    #[inline]
    fn unlink_siblings(&mut self, option: usize) {
        let mut node = self.right(option);
        while node != option {
            self.unlink(node);
            node = self.right(node);
        }
    }

    #[inline]
    fn relink_siblings(&mut self, option: usize) {
        let mut node = self.left(option);
        while node != option {
            self.relink(node);
            node = self.left(node);
        }
    }

    #[inline]
    fn unlink(&mut self, node: usize) {
        self.columns.unlink(node);
        self.option_counts[self.column(node)] -= 1;
    }

    #[inline]
    fn relink(&mut self, node: usize) {
        self.columns.relink(node);
        self.option_counts[self.column(node)] += 1;
    }

    fn column(&self, node: usize) -> usize {
        self.places[node].column.into()
    }

    fn left(&self, node: usize) -> usize {
        self.places[node].left.into()
    }

    fn right(&self, node: usize) -> usize {
        self.places[node].right.into()
    }
}

/// The columns that an option meets: its cell's, and its digit's in each of the cell's houses.
fn columns_of(Candidate { cell, digit }: Candidate, variant: &Variant) -> Vec<usize> {
    let size = variant.size();
    let houses = variant.houses_of(cell);
    let of_houses = houses.map(|it| size.cell_count() + it.index() * size.get() + digit.index());
    [size.index(cell)].into_iter().chain(of_houses).collect()
}

/// Circular doubly linked lists of the numbers below some count.
///
/// This is the dance. When B is unlinked from `A ⇄ B ⇄ C`, A and C point at each other, but B still
/// points at both. So B alone knows how to get back in, provided that whatever left after it has
/// come back first.
#[derive(Clone)]
struct Rings(Box<[Links]>);

#[derive(Clone, Copy)]
struct Links {
    previous: u16,
    next: u16,
}

impl Rings {
    /// Each number in a ring of its own.
    fn new(count: usize) -> Self {
        let alone = |member| Links {
            previous: member,
            next: member,
        };
        Self((0..count as u16).map(alone).collect())
    }

    fn previous(&self, member: usize) -> usize {
        self.0[member].previous.into()
    }

    fn next(&self, member: usize) -> usize {
        self.0[member].next.into()
    }

    /// Puts `member` last in `head`'s ring.
    fn append(&mut self, head: usize, member: usize) {
        self.0[member] = Links {
            previous: self.0[head].previous,
            next: head as u16,
        };
        self.relink(member);
    }

    fn unlink(&mut self, member: usize) {
        let Links { previous, next } = self.0[member];
        self.0[usize::from(previous)].next = next;
        self.0[usize::from(next)].previous = previous;
    }

    fn relink(&mut self, member: usize) {
        let Links { previous, next } = self.0[member];
        self.0[usize::from(previous)].next = member as u16;
        self.0[usize::from(next)].previous = member as u16;
    }

    fn heap_bytes(&self) -> usize {
        size_of_val(&*self.0)
    }
}
