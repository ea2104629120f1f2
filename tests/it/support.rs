//! What the tests share: seeded boards, a naive solver to judge by, and the program.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use ninefold::board::{Candidate, Cell, CellSet, Digit, Grid};
use ninefold::game::{Game, Mark, Move};
use ninefold::generate::Generator;
use ninefold::{Verdict, solve};
use proptest::test_runner::{Config, RngSeed};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use sha2::{Digest, Sha256};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_ninefold");
pub const CLASSIC: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
pub const CLASSIC_SOLVED: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
/// Another easy puzzle. The library rates every game that it is given, and a hard one takes a second.
pub const SECOND: &str =
    "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";
pub const TYPO: &str =
    "230070000600195000098000060800060003400803001700020006060000280000419005000080079";
/// A puzzle from the generator, with one clue mistyped so that it has several solutions.
pub const TYPO_WITH_SEVERAL: &str =
    "2...6........1..4.7....39.2..6...........2.3..7..9...8...3...5.61.58.2.7.4...6...";
pub const INKALA: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
pub const INKALA_SOLVED: &str =
    "812753649943682175675491283154237896369845721287169534521974368438526917796318452";
/// Peter Norvig's "impossible" grid: sparse, with no clash and no solution.
pub const IMPOSSIBLE: &str =
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";

pub fn grid(text: &str) -> Grid {
    text.parse().unwrap()
}

/// Rows and columns count from 1, as on screen.
pub fn cell(row: usize, column: usize) -> Cell {
    Cell::new(row - 1, column - 1).unwrap()
}

pub fn at(row: usize, column: usize, digit: u8) -> Candidate {
    Candidate::new(cell(row, column), Digit::new(digit).unwrap())
}

pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..Config::default()
    }
}

pub fn random(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

/// A board with at least `fewest` clues: part of a solved one, sometimes with a digit or two changed.
pub fn random_board(seed: u64, fewest: usize) -> Grid {
    let mut random = random(seed);
    let puzzle = Generator::new(seed).puzzle(0);
    let solution = *solve(&puzzle).solution().unwrap();
    let mut cells: Vec<Cell> = Grid::cells().collect();
    cells.shuffle(&mut random);
    let most = if random.random_bool(0.8) {
        fewest + 12
    } else {
        81
    };
    let kept = &cells[..random.random_range(fewest..=most)];
    let start = if random.random_bool(0.3) {
        puzzle
    } else {
        Grid::EMPTY
    };
    let mut board = kept
        .iter()
        .fold(start, |board, &cell| board.with(cell, solution.get(cell)));
    for &cell in cells.iter().rev().take(random.random_range(0..4)) {
        let changed = board.with(cell, Digit::new(random.random_range(1..=9)));
        if changed.clashes().is_empty() || random.random_bool(0.2) {
            board = changed;
        }
    }
    board
}

/// The verdict by plain recursion on plain arrays, sharing no code with the real solver.
pub fn naive_verdict(board: &Grid) -> Verdict {
    type Rows = [[u8; 9]; 9];
    fn fits(rows: &Rows, (row, column): (usize, usize), digit: u8) -> bool {
        let peers = (0..9).flat_map(|n| {
            [
                (row, n),
                (n, column),
                (row / 3 * 3 + n / 3, column / 3 * 3 + n % 3),
            ]
        });
        peers
            .filter(|&peer| peer != (row, column))
            .all(|(r, c)| rows[r][c] != digit)
    }
    fn search(rows: &mut Rows, found: &mut Vec<Rows>) {
        let empty = (0..81)
            .map(|n| (n / 9, n % 9))
            .filter(|&(r, c)| rows[r][c] == 0);
        let options = |place| {
            (
                place,
                (1..=9)
                    .filter(|&digit| fits(rows, place, digit))
                    .collect::<Vec<_>>(),
            )
        };
        let Some(((row, column), digits)) =
            empty.map(options).min_by_key(|(_, digits)| digits.len())
        else {
            return found.push(*rows);
        };
        for digit in digits {
            rows[row][column] = digit;
            if found.len() < 2 {
                search(rows, found);
            }
        }
        rows[row][column] = 0;
    }
    let (mut rows, mut found) = (board.to_rows(), Vec::new());
    if (0..81)
        .map(|n| (n / 9, n % 9))
        .any(|(r, c)| rows[r][c] != 0 && !fits(&rows, (r, c), rows[r][c]))
    {
        return Verdict::Clash;
    }
    search(&mut rows, &mut found);
    match found[..] {
        [] => Verdict::Unsolvable,
        [solution] => Verdict::Unique(solution.try_into().unwrap()),
        _ => Verdict::Multiple,
    }
}

pub fn is_solution(full: &Grid, of: &Grid) -> bool {
    full.is_full()
        && full.clashes().is_empty()
        && of.digits().all(|at| full.get(at.cell) == Some(at.digit))
}

/// A saved game, by the public reader.
pub fn read_game(path: &Path) -> Game {
    let puzzles = ninefold::format::parse_any(fs::read(path).unwrap());
    puzzles.expect("the file is whole").remove(0).into_game()
}

/// Every game in a data folder's library, by its file.
#[cfg(feature = "gui")]
pub fn library_games(data_folder: &Path) -> std::collections::BTreeMap<std::path::PathBuf, Game> {
    let entries = fs::read_dir(data_folder.join("games"))
        .into_iter()
        .flatten();
    let paths = entries.map(|entry| entry.unwrap().path());
    let saves = paths.filter(|path| path.extension().is_some_and(|it| it == "json"));
    saves.map(|path| (path.clone(), read_game(&path))).collect()
}

/// A folder in memory where the system has one, as waiting for a disk is most of a save.
pub fn quick_folder() -> tempfile::TempDir {
    tempfile::tempdir_in("/dev/shm")
        .or_else(|_| tempfile::tempdir())
        .unwrap()
}

/// A data folder as a kill would leave it.
#[cfg(feature = "gui")]
pub fn copy_of(folder: &Path) -> tempfile::TempDir {
    let copy = quick_folder();
    copy_into(folder, copy.path());
    copy
}

/// Copies a folder, with its files' times.
pub fn copy_into(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().flatten() {
        let target = to.join(entry.file_name());
        if entry.path().is_dir() {
            copy_into(&entry.path(), &target);
        } else {
            let mut file = File::create(target).unwrap();
            file.write_all(&fs::read(entry.path()).unwrap()).unwrap();
            file.set_modified(entry.metadata().unwrap().modified().unwrap())
                .unwrap();
        }
    }
}

pub struct Output {
    pub code: i32,
    pub out: String,
    pub err: String,
}

/// Runs the real program with no display.
pub fn ninefold(arguments: &[&str], input: impl Into<Vec<u8>>) -> Output {
    let mut command = Command::new(PROGRAM);
    command
        .args(arguments)
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .env_remove("WAYLAND_SOCKET");
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.into());
    std::thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Output {
        code: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

pub fn sha256(text: &str) -> String {
    let digest = Sha256::digest(text);
    digest.iter().map(|byte| format!("{byte:02x}")).collect()
}

pub fn toggle_note(note: Candidate) -> Move {
    Move::Toggle(CellSet::only(note.cell), Mark::Note(note.digit))
}

pub fn erase(cell: Cell) -> Move {
    Move::EraseCells(CellSet::only(cell))
}
