//! Sudoku's exact cover matrix, held as dancing links.
//!
//! The matrix has a column for each of the 324 constraints, and a row for each of the 729 options.
//! A row has a *node* in each of the four columns that it meets. Nodes are numbers, and no pointers
//! are involved, so a copy of the matrix is a plain copy of memory:
//!
//! | Nodes | What they are |
//! |---|---|
//! | 0 to 80 | The headers of "this cell has a digit" |
//! | 81 to 323 | The headers of "this house has this digit", nine to a house |
//! | 324 to 327 | The option "1 in r1c1", under its cell, row, column and box |
//! | 328 to 331 | The option "2 in r1c1", and so on |
//!
//! Each column is a ring of its header and its remaining options. A row needs no links, as it never
//! loses a node.

use super::Subject;
use super::history::StackLevel;
use crate::board::{Candidate, Cell, Digit, House};

const CELL_CONSTRAINTS: usize = 81;
const HOUSE_CONSTRAINTS: usize = 27 * 9;
const CONSTRAINTS: usize = CELL_CONSTRAINTS + HOUSE_CONSTRAINTS;
const OPTIONS: usize = 81 * 9;
const NODES_PER_OPTION: usize = 4;
const NODES: usize = CONSTRAINTS + OPTIONS * NODES_PER_OPTION;
/// The extra member that heads the ring of unmet constraints.
const ROOT: usize = CONSTRAINTS;

/// A column's header, or one of an option's four nodes.
#[derive(Clone, Copy, Default)]
pub struct Node(usize);

impl Node {
    /// The first node of the option that writes this digit in this cell.
    pub fn of(Candidate { cell, digit }: Candidate) -> Self {
        let option = cell.index() * 9 + digit.index();
        Self(CONSTRAINTS + option * NODES_PER_OPTION)
    }

    pub fn is_header(self) -> bool {
        self.0 < CONSTRAINTS
    }

    /// The digit and cell of an option's node.
    pub fn candidate(self) -> Candidate {
        let option = (self.0 - CONSTRAINTS) / NODES_PER_OPTION;
        Candidate::new(Cell::at(option / 9), Digit::at(option % 9))
    }

    /// The constraint of the column that the node is in: something that a solution does exactly once.
    pub fn constraint(self) -> Subject {
        let column = self.header().0;
        match column.checked_sub(CELL_CONSTRAINTS) {
            None => Subject::Cell(Cell::at(column)),
            Some(index) => Subject::House(House::at(index / 9), Digit::at(index % 9)),
        }
    }

    /// The header of the column that the node is in.
    fn header(self) -> Self {
        if self.is_header() {
            self
        } else {
            Self(self.column())
        }
    }

    /// The column of an option's node.
    fn column(self) -> usize {
        let Candidate { cell, digit } = self.candidate();
        match self.0 % NODES_PER_OPTION {
            0 => cell.index(),
            nth => CELL_CONSTRAINTS + cell.houses()[nth - 1].index() * 9 + digit.index(),
        }
    }

    /// The other three nodes of the same option. Its four start at a multiple of four, so they
    /// differ only in their last two bits: 329 XOR 1, 2 and 3 gives 328, 331 and 330.
    fn siblings(self) -> impl DoubleEndedIterator<Item = Self> {
        (1..NODES_PER_OPTION).map(move |bits| Self(self.0 ^ bits))
    }
}

#[derive(Clone)]
pub struct Matrix {
    /// One ring: [`ROOT`] and the constraints that are not met yet.
    unmet: Rings<{ CONSTRAINTS + 1 }>,
    /// A ring for each constraint: its header and its remaining options.
    columns: Rings<NODES>,
    option_counts: [u8; CONSTRAINTS],
}

impl Matrix {
    /// The matrix of an empty board, where each constraint has nine options.
    pub fn new() -> Self {
        let mut matrix = Self {
            unmet: Rings::new(),
            columns: Rings::new(),
            option_counts: [9; CONSTRAINTS],
        };
        for column in 0..CONSTRAINTS {
            matrix.unmet.append(ROOT, column);
        }
        for node in CONSTRAINTS..NODES {
            matrix.columns.append(Node(node).column(), node);
        }
        matrix
    }

    /// The header of the first unmet constraint with the fewest options, unless all are met.
    #[inline]
    pub fn tightest_constraint(&self) -> Option<Node> {
        self.unmet_columns()
            .min_by_key(|&column| self.option_counts[column])
            .map(Node)
    }

    /// Goes once round the ring of unmet constraints.
    fn unmet_columns(&self) -> impl Iterator<Item = usize> {
        let first = self.unmet.next(ROOT);
        std::iter::successors(Some(first), |&column| Some(self.unmet.next(column)))
            .take_while(|&column| column != ROOT)
    }

    /// The option below `node` in its column. After the last comes the header.
    pub fn next_option(&self, node: Node) -> Node {
        Node(self.columns.next(node.0))
    }

    /// The column that `node` is in, as a level of the search tree. A covered column keeps the
    /// options that it had.
    pub fn level(&self, node: Node) -> StackLevel {
        let first = self.next_option(node.header());
        let options = std::iter::successors(Some(first), |&option| Some(self.next_option(option)))
            .take_while(|option| !option.is_header());
        StackLevel {
            subject: node.constraint(),
            options: options.map(Node::candidate).collect(),
        }
    }

    /// How many options remain in the column of an option's node.
    pub fn option_count(&self, option: Node) -> u8 {
        self.option_counts[option.column()]
    }

    /// Makes an option part of the solution, by covering the four constraints that it meets.
    pub fn choose(&mut self, option: Node) {
        self.cover(option.column());
        for sibling in option.siblings() {
            self.cover(sibling.column());
        }
    }

    /// Undoes the latest [`choose`](Self::choose).
    pub fn unchoose(&mut self, option: Node) {
        for sibling in option.siblings().rev() {
            self.uncover(sibling.column());
        }
        self.uncover(option.column());
    }

    /// Removes a constraint, and takes each of its options out of the other columns.
    fn cover(&mut self, column: usize) {
        self.unmet.unlink(column);
        let mut option = self.columns.next(column);
        while option != column {
            for sibling in Node(option).siblings() {
                self.columns.unlink(sibling.0);
                self.option_counts[sibling.column()] -= 1;
            }
            option = self.columns.next(option);
        }
    }

    /// Undoes the latest [`cover`](Self::cover), by doing everything in the opposite order.
    fn uncover(&mut self, column: usize) {
        let mut option = self.columns.previous(column);
        while option != column {
            for sibling in Node(option).siblings().rev() {
                self.columns.relink(sibling.0);
                self.option_counts[sibling.column()] += 1;
            }
            option = self.columns.previous(option);
        }
        self.unmet.relink(column);
    }
}

/// Circular doubly linked lists of the numbers below `N`.
///
/// This is the dance. When B is unlinked from `A ⇄ B ⇄ C`, A and C point at each other, but B still
/// points at both. So B alone knows how to get back in, provided that whatever left after it has
/// come back first.
#[derive(Clone)]
struct Rings<const N: usize> {
    previous: [u16; N],
    next: [u16; N],
}

impl<const N: usize> Rings<N> {
    /// Each number in a ring of its own.
    fn new() -> Self {
        let itself = std::array::from_fn(|member| member as u16);
        Self {
            previous: itself,
            next: itself,
        }
    }

    fn previous(&self, member: usize) -> usize {
        self.previous[member].into()
    }

    fn next(&self, member: usize) -> usize {
        self.next[member].into()
    }

    /// Puts `member` last in `head`'s ring.
    fn append(&mut self, head: usize, member: usize) {
        self.previous[member] = self.previous[head];
        self.next[member] = head as u16;
        self.relink(member);
    }

    fn unlink(&mut self, member: usize) {
        let previous = self.previous(member);
        let next = self.next(member);
        self.next[previous] = next as u16;
        self.previous[next] = previous as u16;
    }

    fn relink(&mut self, member: usize) {
        let previous = self.previous(member);
        let next = self.next(member);
        self.next[previous] = member as u16;
        self.previous[next] = member as u16;
    }
}
