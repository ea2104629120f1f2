//! What a search says of itself: its stack, its dead ends, its reasons and its code.

use ninefold::board::{Candidate, Candidates, Cell, Digit};
use ninefold::search::{
    Algorithm, BranchState, DeadEndKind, Reason, Search, Snapshot, StackRow, Status, Step, Subject,
    Timeline,
};
use ninefold::{Grid, examples, solve};
use proptest::prelude::*;
use rand::RngExt;

use crate::support::*;

/// The snapshots from step 0, up to this many.
pub fn snapshots(mut search: Search, most: usize) -> Vec<Snapshot> {
    let mut snapshots = vec![search.snapshot()];
    while snapshots.len() < most && search.step().is_some() {
        snapshots.push(search.snapshot());
    }
    snapshots
}

/// The branches of a level that have been written.
type Tried = Vec<(Candidate, BranchState)>;

fn tried(row: &StackRow) -> Tried {
    let branches = row.branches.iter();
    branches
        .filter(|branch| branch.state != BranchState::Untried)
        .map(|branch| (branch.candidate, branch.state))
        .collect()
}

/// A stack made from the steps alone.
#[derive(Default)]
struct Rebuilt {
    levels: Vec<Tried>,
    depth: usize,
}

impl Rebuilt {
    /// Follows a step, and returns the level that it leaves, if any.
    fn follow(&mut self, step: Step, number: u64) -> Tried {
        let mut left = Tried::new();
        if matches!(step, Step::TookBack(_) | Step::Exhausted) {
            left = self.levels.split_off(self.depth).concat();
        }
        match step {
            Step::Placed(placement) => {
                self.levels.resize(self.depth + 1, Tried::new());
                self.levels[self.depth]
                    .push((placement, BranchState::InHand { placed_at: number }));
                self.depth += 1;
            }
            Step::TookBack(_) => {
                self.depth -= 1;
                let (_, state) = self.levels[self.depth].last_mut().unwrap();
                let BranchState::InHand { placed_at } = *state else {
                    panic!("a digit was taken back twice");
                };
                let steps = number - placed_at + 1;
                *state = BranchState::Failed { placed_at, steps };
            }
            _ => {}
        }
        left
    }
}

fn fits(grid: &Grid, Candidate { cell, digit }: Candidate) -> bool {
    cell.peers()
        .iter()
        .all(|peer| grid.get(peer) != Some(digit))
}

fn options(grid: &Grid, subject: Subject) -> Vec<Candidate> {
    let all: Vec<_> = match subject {
        Subject::Cell(cell) => Digit::all()
            .map(|digit| Candidate::new(cell, digit))
            .collect(),
        Subject::House(house, digit) => house
            .cells()
            .iter()
            .map(|cell| Candidate::new(cell, digit))
            .collect(),
    };
    let is_open = |option: &Candidate| grid.get(option.cell).is_none() && fits(grid, *option);
    all.into_iter().filter(is_open).collect()
}

fn is_true(reason: &Reason, grid: &Grid, run: &[Snapshot]) -> bool {
    let Candidate { cell, digit } = reason.candidate;
    let step = |number: u64| run[number as usize].step;
    match reason.status {
        Status::Fits => fits(grid, reason.candidate),
        Status::Written => grid.get(cell) == Some(digit),
        Status::Blocked { by } => cell.peers().contains(by) && grid.get(by) == Some(digit),
        Status::CellFilled => grid.get(cell).is_some_and(|other| other != digit),
        Status::Failed { placed_at, steps } => {
            step(placed_at) == Some(Step::Placed(reason.candidate))
                && step(placed_at + steps - 1) == Some(Step::TookBack(reason.candidate))
        }
        Status::RuledOut => {
            let mut deductions = run
                .iter()
                .filter_map(|snapshot| snapshot.deduction.as_ref());
            deductions.any(|deduction| deduction.eliminations.contains(&reason.candidate))
        }
    }
}

/// Checks every reason that the last snapshot of a run gives.
pub fn check_reasons(run: &[Snapshot]) {
    let snapshot = run.last().unwrap();
    for reason in Cell::all().flat_map(|cell| snapshot.reasons(cell)) {
        assert!(is_true(&reason, &snapshot.grid, run), "{reason:?}");
    }
    let Some(dead_end) = &snapshot.dead_end else {
        return;
    };
    let board = match snapshot.step {
        Some(Step::TookBack(_)) => run[run.len() - 2].grid,
        _ => snapshot.grid,
    };
    assert_eq!(dead_end.reasons.len(), 9);
    for reason in &dead_end.reasons {
        assert!(is_true(reason, &board, run), "{reason:?}");
        assert!(!matches!(reason.status, Status::Fits | Status::Written));
    }
}

fn check_stacks(algorithm: Algorithm, run: &[Snapshot]) {
    let mut rebuilt = Rebuilt::default();
    for snapshot in &run[1..] {
        let left = rebuilt.follow(snapshot.step.unwrap(), snapshot.counters.steps);
        assert_eq!(
            snapshot.stack.iter().map(tried).collect::<Vec<_>>(),
            rebuilt.levels
        );
        let dead_end = snapshot.dead_end.as_ref();
        assert_eq!(
            dead_end.map_or(Vec::new(), |dead_end| tried(&dead_end.row)),
            left
        );
        assert!(dead_end.is_some() || snapshot.dead_ends.is_empty());
        assert!(snapshot.code_line.unwrap() < algorithm.pseudocode().len());
        if algorithm.reasons() {
            continue;
        }
        let mut board = run[0].grid;
        for row in &snapshot.stack {
            let branches: Vec<_> = row.branches.iter().map(|branch| branch.candidate).collect();
            assert_eq!(branches, options(&board, row.subject));
            if let Some(branch) = row.in_hand() {
                board.set(branch.candidate.cell, Some(branch.candidate.digit));
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn the_stack_follows_from_the_steps_and_every_reason_is_true(seed: u64) {
        let clues = random_board(seed, 24);
        let mut random = random(seed);
        for &algorithm in Algorithm::ALL {
            let run = snapshots(Search::new(algorithm, &clues), 300);
            check_stacks(algorithm, &run);
            for step in 0..run.len() {
                check_reasons(&run[..=step]);
            }
            let mut timeline = Timeline::new(Search::new(algorithm, &clues));
            for _ in 0..5 {
                let step = random.random_range(0..run.len());
                timeline.seek(step as u64);
                prop_assert_eq!(&timeline.search().snapshot(), &run[step]);
            }
        }
    }
}

#[test]
fn the_stack_is_exact_through_a_hard_search() {
    for &algorithm in Algorithm::ALL
        .iter()
        .filter(|algorithm| !algorithm.reasons())
    {
        let run = snapshots(Search::new(algorithm, &grid(INKALA)), 1500);
        check_stacks(algorithm, &run);
        for step in (0..run.len()).step_by(7) {
            check_reasons(&run[..=step]);
        }
    }
}

#[test]
fn a_dead_end_says_whether_nothing_fits_or_all_was_tried() {
    let algorithm = Algorithm::default();
    let run = snapshots(Search::new(algorithm, &grid(INKALA)), 18);
    let line = |step: usize| algorithm.pseudocode()[run[step].code_line.unwrap()].trim();
    assert_eq!(
        run[16].dead_end.as_ref().unwrap().kind,
        DeadEndKind::NothingFits
    );
    assert!(
        run[16]
            .caption
            .starts_with("Nothing fits in row 2, column 8")
    );
    assert_eq!(line(16), "if nothing fits in cell: return false");

    let dead_end = run[17].dead_end.as_ref().unwrap();
    assert_eq!(dead_end.kind, DeadEndKind::AllTried);
    assert_eq!(
        dead_end.reasons[7].to_string(),
        "8 was tried and failed after 2 steps"
    );
    assert_eq!(
        run[17].caption,
        "In row 2, column 7, the 8 was tried and failed. \
         The search returns to row 2, column 6, and takes back its 2."
    );
    assert_eq!(line(17), "return false, as all were tried");
    assert_eq!(line(1), "place digit");
}

#[test]
fn pseudocode_fits_the_inspector() {
    for algorithm in Algorithm::ALL {
        let lines = algorithm.pseudocode();
        assert!((1..=9).contains(&lines.len()));
        assert!(lines.iter().all(|line| line.len() <= 44));
    }
}

#[test]
fn struck_and_restored_are_what_changed_in_other_cells() {
    let lost = |from: &Candidates, to: &Candidates, except: Cell| -> Vec<Candidate> {
        let cells = Cell::all().filter(|&cell| cell != except);
        cells
            .flat_map(|cell| {
                (from[cell] - to[cell])
                    .iter()
                    .map(move |digit| Candidate::new(cell, digit))
            })
            .collect()
    };
    for name in ["forward", "mrv", "propagate", "dlx"] {
        let run = snapshots(
            Search::new(Algorithm::named(name).unwrap(), &grid(INKALA)),
            200,
        );
        for pair in run.windows(2) {
            let before = pair[0].candidates.unwrap();
            let after = pair[1].candidates.unwrap();
            let Some(Step::Placed(digit) | Step::TookBack(digit)) = pair[1].step else {
                panic!("the run goes on");
            };
            assert_eq!(pair[1].struck, lost(&before, &after, digit.cell));
            assert_eq!(pair[1].restored, lost(&after, &before, digit.cell));
        }
    }
}

#[test]
fn the_first_wrong_row_is_where_the_last_solution_is_lost() {
    for clues in [grid(INKALA), grid(INKALA).with(cell(1, 1), None)] {
        for snapshot in snapshots(Search::new(Algorithm::default(), &clues), 40) {
            let mut board = clues;
            let expected = snapshot
                .stack
                .iter()
                .filter_map(StackRow::in_hand)
                .position(|branch| {
                    board.set(branch.candidate.cell, Some(branch.candidate.digit));
                    !solve(&board).is_solvable()
                });
            assert_eq!(snapshot.first_wrong_row(), expected);
        }
    }
    let unsolvable = snapshots(Search::new(Algorithm::default(), &grid(TYPO)), 4);
    assert_eq!(unsolvable[3].first_wrong_row(), None);
}

#[test]
fn the_first_example_is_short_and_backtracks_early() {
    let clues = examples::FIRST.clues();
    assert!(solve(&clues).solution().is_some());
    let run = snapshots(Search::new(Algorithm::default(), &clues), 1000);
    assert!((500..=700).contains(&(run.len() - 1)));
    let opening = &run[..150];
    let kind = |snapshot: &Snapshot| snapshot.dead_end.as_ref().map(|dead_end| dead_end.kind);
    for wanted in [DeadEndKind::NothingFits, DeadEndKind::AllTried] {
        assert!(
            opening
                .iter()
                .filter(|&snapshot| kind(snapshot) == Some(wanted))
                .count()
                >= 10
        );
    }
    let retreats = opening.split(|snapshot| kind(snapshot).is_none());
    assert!(retreats.map(<[_]>::len).max() >= Some(8));
}
