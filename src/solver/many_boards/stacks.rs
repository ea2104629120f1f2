//! Stacks of boards, linked through one pool. A stack is then just a number, which is cheap to pass
//! from one queue to another.

use std::mem;

use super::layout::{BLANK, Board};

/// The index of a stack's top node. Node 0 is never used, so it stands for the empty stack.
#[derive(Clone, Copy, Default)]
pub struct Stack(u32);

impl Stack {
    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

/// Aligned, it fills exactly three cache lines.
#[repr(C, align(64))]
struct Node {
    board: Board,
    below: Stack,
}

const UNUSED: Node = Node {
    board: BLANK,
    below: Stack(0),
};

pub struct Stacks {
    nodes: Vec<Node>,
    free: Stack,
}

impl Stacks {
    pub fn new() -> Self {
        Self {
            nodes: vec![UNUSED],
            free: Stack::default(),
        }
    }

    /// Pushes a copy of a board, and returns the copy.
    #[inline(always)]
    pub fn push(&mut self, stack: &mut Stack, board: &Board) -> &mut Board {
        if self.free.is_empty() {
            self.free = Stack(self.nodes.len() as u32);
            self.nodes.push(UNUSED);
        }
        let node = move_top(&mut self.nodes, &mut self.free, stack);
        node.board = *board;
        &mut node.board
    }

    /// Guesses the lowest digit in a cell of `board`, and pushes the board that lacks it there.
    #[inline(always)]
    pub fn split(&mut self, stack: &mut Stack, board: &mut Board, cell: usize) {
        let others = board[cell] & board[cell].wrapping_sub(1);
        self.push(stack, board)[cell] = others;
        board[cell] ^= others;
    }

    #[inline(always)]
    pub fn pop(&mut self, stack: &mut Stack) -> Option<&Board> {
        if stack.is_empty() {
            return None;
        }
        Some(&move_top(&mut self.nodes, stack, &mut self.free).board)
    }
}

#[inline(always)]
fn move_top<'a>(nodes: &'a mut [Node], from: &mut Stack, to: &mut Stack) -> &'a mut Node {
    let node = &mut nodes[from.0 as usize];
    *from = mem::replace(&mut node.below, mem::replace(to, *from));
    node
}
