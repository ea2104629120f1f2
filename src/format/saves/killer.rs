//! The three plain forms of a 9x9 killer, which has cages and no clues.

use crate::board::{Cell, CellSet, Grid, Regions};
use crate::format::error::LineFault;
use crate::format::sized;
use crate::game::Sheet;
use crate::rules::{Cage, Clue, FallingDiagonal, RisingDiagonal, Rule};
use crate::variant::{Board, Variant};

const DAMAGED: LineFault =
    LineFault::DamagedSave("killer", "Sudoku: a cage has two sums, or leaves the grid");

/// The cages, each with the one sum that `sum_in` has for its cells. With only zeros it has none.
pub fn cages(groups: &Regions, sum_in: impl Fn(Cell) -> i32) -> Option<Vec<Rule>> {
    let cage = |&cells: &CellSet| {
        let mut sums = cells.iter().map(&sum_in).filter(|&sum| sum > 0);
        let sum = sums.next();
        let value = sum.map(Clue::from).unwrap_or_default();
        let cage = Cage { cells, value }.into();
        // A lone cell with no sum is in no cage.
        (sums.all(|other| Some(other) == sum))
            .then(|| (sum.is_some() || cells.len() > 1).then_some(cage))
    };
    groups
        .all()
        .iter()
        .map(cage)
        .collect::<Option<Vec<_>>>()
        .map(|all| all.into_iter().flatten().collect())
}

fn sheet(rules: Option<Vec<Rule>>) -> Result<Sheet, LineFault> {
    let variant = Variant::new(Regions::boxes(Grid::SIZE), rules.ok_or(DAMAGED)?)?;
    Ok(Sheet::of(Board::empty(&variant)))
}

/// `3x3::k:`, or `3x3:d:k:` with diagonals, and then for each cell 256 times its cage's sum plus that
/// cage's number.
pub fn long_killer(word: &str) -> Option<Result<Sheet, LineFault>> {
    let (options, cells) = word.strip_prefix("3x3:")?.split_once(":k:")?;
    let diagonals: &[Rule] = match options {
        "" => &[],
        "d" => &[RisingDiagonal.into(), FallingDiagonal.into()],
        _ => return Some(Err(LineFault::Variant("a killer"))),
    };
    let read = || {
        let number = |text: &str| {
            text.parse::<u16>()
                .map_err(|_| LineFault::DamagedSave("killer", "Sudoku: a cell is no number"))
        };
        let numbers = cells.split_terminator(':').map(number);
        let numbers: Vec<u16> = numbers.collect::<Result<_, _>>()?;
        if numbers.len() != 81 {
            return Err(LineFault::CellCount(numbers.len()));
        }
        let number = |cell| numbers[Grid::index(cell)];
        // Cells with no sum are in no cage.
        let groups = Regions::labelled(Grid::SIZE, |cell| {
            (number(cell) > 255).then(|| number(cell) % 256)
        });
        let cages = cages(&groups, |cell| i32::from(number(cell) / 256));
        sheet(cages.map(|cages| [&cages, diagonals].concat()))
    };
    Some(read())
}

/// 81 characters. One cell of each cage has its sum, in base 62, and the others point towards that one.
pub fn short_killer(text: &str) -> Option<Result<Sheet, LineFault>> {
    const SUMS: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";
    const FEWEST_POINTERS: usize = 9;
    let step = |symbol| match symbol {
        b'^' => Some((-1, 0)),
        b'v' => Some((1, 0)),
        b'<' => Some((0, -1)),
        b'>' => Some((0, 1)),
        b'`' => Some((-1, -1)),
        b'\'' => Some((-1, 1)),
        b',' => Some((1, -1)),
        b'.' => Some((1, 1)),
        _ => None,
    };
    let is_killer = text
        .bytes()
        .all(|it| step(it).is_some() || SUMS.contains(&it))
        && text.contains('^')
        && text.matches(['^', '<', '>', 'v']).count() >= FEWEST_POINTERS
        && text.contains(char::is_alphanumeric);
    if !is_killer || text.len() != 81 {
        return (is_killer && text.len() > 40).then_some(Err(LineFault::CellCount(text.len())));
    }
    let symbol = |cell| text.as_bytes()[Grid::index(cell)];
    let pair = |cell| {
        Some(
            Grid::SIZE
                .step(cell, step(symbol(cell))?)
                .map(|to| [cell, to]),
        )
    };
    let pairs: Option<Vec<[Cell; 2]>> = Grid::cells().filter_map(pair).collect();
    let sum_in = |cell| SUMS.iter().position(|&it| it == symbol(cell)).unwrap_or(0) as i32;
    Some(sheet(pairs.and_then(|pairs| {
        cages(&sized::joined(Grid::SIZE, pairs), sum_in)
    })))
}

/// After `bd=`, a colour for each cell, a comma, and two digits for each cell. Neighbours of one colour
/// are in one cage.
pub fn wiki_killer(link: &str) -> Option<Result<Sheet, LineFault>> {
    let (address, code) = link.split_once("bd=")?;
    let (colours, sums) = code.split(['&', '#']).next()?.split_once(',')?;
    if colours.len() != 81 || sums.len() != 162 || !sums.bytes().all(|it| it.is_ascii_digit()) {
        return None;
    }
    // The site spells other games in the same way.
    let address = address.to_ascii_lowercase();
    if ["jigsaw", "kenken", "kendoku", "killerx"]
        .iter()
        .any(|name| address.contains(name))
    {
        return Some(Err(LineFault::Variant("a killer")));
    }
    let colour = |cell| colours.as_bytes()[Grid::index(cell)];
    let pairs =
        Grid::cells().flat_map(|cell| Grid::SIZE.neighbours(cell).map(move |next| [cell, next]));
    let groups = sized::joined(
        Grid::SIZE,
        pairs.filter(|&[one, other]| colour(one) == colour(other)),
    );
    let sum_in = |cell| sums[2 * Grid::index(cell)..][..2].parse().unwrap_or(0);
    Some(sheet(cages(&groups, sum_in)))
}
