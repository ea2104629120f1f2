//! The cells of a board of another size than 9x9, and the map of a jigsaw's regions.
//!
//! A damaged classic puzzle may have as many cells as another board, so the content must show the size.
//!
//! A line of 25, 49 or 64 cells that could be a classic one with a stretch missing must have one
//! solution, unless it is nearly empty. So must a larger board with 17 clues or more and no digit
//! over 9.
//!
//! `0` is a digit if there is another blank, no `G`, and the zeros do not clash.

use super::error::{Ambiguity, LineFault};
use super::token::Token;
use crate::board::{Cell, CellSet, Digit, FEWEST_CLUES, Grid, Regions, Size};
use crate::solver::{self, Budget};
use crate::variant::{Board, Variant};

/// One wrong digit clashes with no more cells than this, itself included.
const CLASHES_OF_A_TYPO: usize = 4;
/// With more tokens that are no cells, a grid is some other data.
const MOST_TYPOS: usize = 3;

/// The board that the tokens are, in reading order. `None` if they are no board of another size.
pub fn board(tokens: &[Token]) -> Option<Result<Board, LineFault>> {
    let size = Size::with_cell_count(tokens.len()).filter(|&size| size != Size::CLASSIC)?;
    let has = |token| tokens.contains(&token);
    if size < Size::CLASSIC && has(Token::Blank('0')) && has(Token::Blank('.')) {
        // They are decimal numbers.
        return None;
    }
    let spelling = Spelling::of(tokens, size);
    let (board, typos) = spelling.read(tokens, size);
    let clues = board.filled().len();
    if clashes_in_lines(&board).len() > CLASHES_OF_A_TYPO.max(clues / 4) || typos.len() > MOST_TYPOS
    {
        return None;
    }
    let has_large_digit = board.digits().any(|it| it.digit.get() > 9);
    if let Some(typo) = typos.first() {
        return has_large_digit.then(|| Err(LineFault::BadCellAt(typo.to_string(), size)));
    }
    if clues == 0 {
        // Dashes and underscores are a ruled line, and so are 25 dots, the width of a classic frame.
        let is_blank = |token: &Token| matches!(token, Token::Blank('.' | '0'));
        return (tokens.iter().all(is_blank) && size.get() != 5).then_some(Ok(board));
    }
    // A classic grid with margins, or a line with more in it, has no large digit.
    if size > Size::CLASSIC && !has_large_digit && clues >= FEWEST_CLUES && !is_sound(&board) {
        return None;
    }
    let is_ambiguous = spelling == Spelling::FromOne && Spelling::zero_may_be_a_digit(tokens, size);
    Some(match is_ambiguous {
        true => Err(LineFault::Ambiguous(Ambiguity::Zero)),
        false => Ok(board),
    })
}

/// Whether a board has one solution, as far as a short search shows.
pub fn is_sound(board: &Board) -> bool {
    let verdict = solver::solve_within(board, &mut Budget::quick());
    verdict.solution().is_some()
}

/// Whether a line of cells could also be a classic one that has lost a stretch. The lines of 4x4 and
/// 6x6 are too common to doubt.
pub fn may_be_cut_classic(board: &Board) -> bool {
    let cells = board.to_string();
    let is_classic_with_gap = |at: usize| {
        let line = format!("{}{:.>rest$}", &cells[..at], &cells[at..], rest = 81 - at);
        line.parse()
            .is_ok_and(|grid: Grid| grid.clashes().is_empty())
    };
    // What is left of the sparsest classic puzzles has this many clues.
    let fewest = match board.size().get() {
        5 => 2,
        7 => 3,
        8 => 8,
        _ => return false,
    };
    board.filled().len() >= fewest && (0..=cells.len()).any(is_classic_with_gap)
}

/// The cells whose digit comes again in their row or column. The regions may not be known yet.
fn clashes_in_lines(board: &Board) -> CellSet {
    let size = board.size();
    let is_repeated = |cell: Cell| {
        let lines = (size.row(cell.row()) | size.column(cell.column())).without(cell);
        board
            .get(cell)
            .is_some_and(|digit| !board.filling().holding(digit, lines).is_empty())
    };
    board.filled().filter(is_repeated)
}

/// Which symbols are the digits.
#[derive(Clone, Copy, PartialEq)]
enum Spelling {
    /// 1 to 9 and then A to G, or numbers from 1.
    FromOne,
    /// 0 to 9 and then A to F, or numbers from 0.
    FromZero,
    /// A to P.
    Letters,
}

impl Spelling {
    fn of(tokens: &[Token], size: Size) -> Self {
        let has_numbers = tokens.iter().any(|token| token.number() > Some(0));
        let has_other_blanks = tokens
            .iter()
            .any(|it| it.is_blank() && it.number().is_none());
        let typos = |spelling: Self| spelling.read(tokens, size).1.len();
        if size > Size::CLASSIC && !has_numbers && typos(Self::Letters) < typos(Self::FromOne) {
            Self::Letters
        } else if has_other_blanks && Self::zero_may_be_a_digit(tokens, size) {
            Self::FromZero
        } else {
            Self::FromOne
        }
    }

    /// Whether there are zeros, they do not clash all over, and no digit is too high beside them.
    fn zero_may_be_a_digit(tokens: &[Token], size: Size) -> bool {
        let zeros = tokens.iter().filter(|it| it.number() == Some(0)).count();
        let is_highest = |token: &Token| Self::FromOne.value(token) == Some(size.get() as u32);
        let clash = || {
            let (board, _) = Self::FromZero.read(tokens, size);
            (clashes_in_lines(&board) & board.places(Digit::at(0))).len() > CLASHES_OF_A_TYPO
        };
        size > Size::CLASSIC
            && (1..=size.get()).contains(&zeros)
            && !tokens.iter().any(is_highest)
            && !clash()
    }

    /// A digit's value, or 0 for a blank.
    fn value(self, token: &Token) -> Option<u32> {
        let letter = match token {
            Token::Symbol(letter) => letter.to_digit(36),
            _ => None,
        };
        match (self, token.number().or(letter)) {
            (_, None) => token.is_blank().then_some(0),
            (Self::FromZero, Some(value)) => value.checked_add(1),
            (Self::Letters, Some(value @ 10..)) => Some(value - 9),
            (_, value) => value,
        }
    }

    /// The board, and the tokens that are no cell of it.
    fn read(self, tokens: &[Token], size: Size) -> (Board, Vec<Token>) {
        let (mut board, mut typos) = (Board::empty(Variant::plain(size)), Vec::new());
        for (cell, token) in size.cells().iter().zip(tokens) {
            match self
                .value(token)
                .filter(|&value| value as usize <= size.get())
            {
                Some(value) => board.set(cell, size.digit(value as u8)),
                None => typos.push(*token),
            }
        }
        (board, typos)
    }
}

/// The regions, if the tokens are a map: about as many labels as rows, which form patches. The usual
/// boxes are a map too.
pub fn regions(tokens: &[Token]) -> Option<Result<Regions, LineFault>> {
    /// How far a mistyped label or two put a region's size out.
    const SLACK: usize = 2;
    let size = Size::with_cell_count(tokens.len())?;
    let side = size.get();
    let joins_right = |at: usize| at % side + 1 < side && tokens[at] == tokens[at + 1];
    let joins_down = |at: usize| tokens.get(at + side) == Some(&tokens[at]);
    let count = |label: &Token| tokens.iter().filter(|&token| token == label).count();
    let is_blank = |token: &Token| matches!(token, Token::Blank('.' | ' '));
    if tokens.iter().filter(|it| it.is_blank()).count() > side + SLACK
        || tokens.iter().any(is_blank)
    {
        return None;
    }
    let [right, down] = [&joins_right as &dyn Fn(_) -> _, &joins_down]
        .map(|joins| (0..tokens.len()).filter(|&at| joins(at)).count());
    // A connected region has a join for all its cells but one. Stripes of digits are a test pattern.
    if right.min(down) == 0 || (right + down) * 2 < tokens.len() {
        return None;
    }
    let regions = Regions::labelled(size, |cell| Some(tokens[size.index(cell)]));
    let misfit = tokens.iter().find(|label| count(label) != side);
    let excess: usize = regions.all().iter().map(|it| side.abs_diff(it.len())).sum();
    (excess <= 2 * SLACK).then(|| match misfit {
        Some(label) => Err(LineFault::RegionSize(label.to_string(), count(label), side)),
        None => Ok(regions),
    })
}

/// The groups of cells that these pairs join, with a group of one for each other cell.
pub fn joined(size: Size, pairs: impl IntoIterator<Item = [Cell; 2]>) -> Regions {
    let mut labels: Vec<usize> = (0..size.cell_count()).collect();
    for pair in pairs {
        let [kept, lost] = pair.map(|cell| labels[size.index(cell)]);
        labels
            .iter_mut()
            .filter(|label| **label == lost)
            .for_each(|label| *label = kept);
    }
    Regions::labelled(size, |cell| Some(labels[size.index(cell)]))
}
