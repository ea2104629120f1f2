//! What a search says of itself: its stack, its dead ends, its reasons and its code.

use ninefold::board::{Candidate, Candidates, Cell, CellSet};
use ninefold::search::{
    Algorithm, BranchState, DeadEndKind, Inference, Reason, Search, Snapshot, StackRow, Status,
    Step, Subject, Timeline, Workings,
};
use ninefold::solver::{Budget, solutions_within};
use ninefold::{Board, examples, solve};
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

fn fits(grid: &Board, candidate: Candidate) -> bool {
    let Candidate { cell, digit } = candidate;
    let mut peers = grid.variant().peers(cell).iter();
    grid.variant().allowed(cell).contains(digit)
        && peers.all(|peer| grid.get(peer) != Some(digit))
        && grid.conflict(candidate).is_none()
}

fn options(grid: &Board, subject: Subject) -> Vec<Candidate> {
    let all: Vec<_> = match subject {
        Subject::Cell(cell) => (grid.variant().digits().iter())
            .map(|digit| Candidate::new(cell, digit))
            .collect(),
        Subject::House(house, digit) => house
            .cells()
            .iter()
            .map(|cell| Candidate::new(cell, digit))
            .collect(),
        Subject::Rule(_) => panic!("a rule is no level of the stack"),
    };
    let is_open = |option: &Candidate| grid.get(option.cell).is_none() && fits(grid, *option);
    all.into_iter().filter(is_open).collect()
}

pub fn is_solvable(board: &Board) -> bool {
    let solutions = solutions_within(board, 1, &mut Budget::full());
    !solutions.unwrap().is_empty()
}

fn is_true(reason: &Reason, grid: &Board, run: &[Snapshot]) -> bool {
    let Candidate { cell, digit } = reason.candidate;
    let step = |number: u64| run[number as usize].step;
    match reason.status {
        Status::Fits => fits(grid, reason.candidate),
        Status::Written => grid.get(cell) == Some(digit),
        Status::Blocked { by } => {
            grid.variant().peers(cell).contains(by) && grid.get(by) == Some(digit)
        }
        Status::Breaks { rule, with, how } => {
            let (variant, grid) = (grid.variant(), grid.with(cell, Some(digit)));
            let mut breaches = variant.breaches(grid.filling(), cell);
            breaches.any(|(id, it)| (id, it.cells, it.how) == (rule, with.with(cell), how))
        }
        Status::Needed { by } => {
            grid.variant().peers(cell).contains(by) && !is_solvable(&grid.with(cell, Some(digit)))
        }
        Status::Pruned { .. } | Status::Forbidden { .. } => {
            !is_solvable(&grid.with(cell, Some(digit)))
        }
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
    for reason in snapshot
        .grid
        .cells()
        .iter()
        .flat_map(|cell| snapshot.reasons(cell))
    {
        assert!(is_true(&reason, &snapshot.grid, run), "{reason:?}");
    }
    let Some(dead_end) = &snapshot.dead_end else {
        return;
    };
    let board = match snapshot.step {
        Some(Step::TookBack(_)) => &run[run.len() - 2].grid,
        _ => &snapshot.grid,
    };
    if let Subject::Rule(_) = dead_end.row.subject {
        return assert!(dead_end.reasons.is_empty() && !is_solvable(board));
    }
    assert_eq!(dead_end.reasons.len(), board.size().get());
    for reason in &dead_end.reasons {
        assert!(is_true(reason, board, run), "{reason:?}");
        assert!(!matches!(reason.status, Status::Fits | Status::Written));
    }
}

/// The algorithms that end with an outcome, and write only digits that fit.
pub fn complete_algorithms() -> impl Iterator<Item = Algorithm> {
    Algorithm::ALL.iter().copied().filter(|it| !it.is_local())
}

pub fn check_stacks(algorithm: Algorithm, run: &[Snapshot]) {
    // Clause learning never returns to a level for its next option, so no branch has failed.
    if let Some(Workings::Implications(_)) = run[0].workings {
        for snapshot in run {
            let in_hand = snapshot.stack.iter().map(|it| it.in_hand().unwrap());
            let mut digits: Vec<_> = in_hand.map(|branch| branch.candidate).collect();
            digits.extend(run[0].grid.digits());
            digits.sort();
            assert!(snapshot.grid.digits().eq(digits));
        }
        return;
    }
    let mut rebuilt = Rebuilt::default();
    for snapshot in &run[1..] {
        let left = rebuilt.follow(snapshot.step.unwrap(), snapshot.counters.steps);
        assert_eq!(
            snapshot.stack.iter().map(tried).collect::<Vec<_>>(),
            rebuilt.levels
        );
        let dead_end = snapshot.dead_end.as_ref();
        let is_skipped =
            dead_end.is_none() && matches!(snapshot.workings, Some(Workings::Jump(Some(_))));
        if !is_skipped {
            let row = dead_end.map(|dead_end| tried(&dead_end.row));
            assert_eq!(row.unwrap_or_default(), left);
        }
        assert!(dead_end.is_some() || snapshot.dead_ends.is_empty());
        assert!(snapshot.code_line.unwrap() < algorithm.pseudocode().len());
        if algorithm.reasons() {
            continue;
        }
        let mut board = run[0].grid.clone();
        let prunes = match algorithm.switches().map(|switches| switches.inference) {
            Some(Inference::None) => false,
            Some(Inference::Ac3) => true,
            _ => !board.variant().constraints().is_empty(),
        };
        for row in &snapshot.stack {
            let mut branches: Vec<_> = row.branches.iter().map(|branch| branch.candidate).collect();
            if algorithm.switches().is_some_and(|switches| switches.lcv) {
                branches.sort();
            }
            let mut options = options(&board, row.subject);
            options.retain(|option| !prunes || branches.contains(option));
            assert_eq!(branches, options);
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
        for algorithm in complete_algorithms() {
            let run = snapshots(Search::new(algorithm, clues), 300);
            check_stacks(algorithm, &run);
            for step in 0..run.len() {
                check_reasons(&run[..=step]);
            }
            let mut timeline = Timeline::new(Search::new(algorithm, clues));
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
    for algorithm in complete_algorithms().filter(|algorithm| !algorithm.reasons()) {
        let run = snapshots(Search::new(algorithm, grid(INKALA)), 1500);
        check_stacks(algorithm, &run);
        for step in (0..run.len()).step_by(7) {
            check_reasons(&run[..=step]);
        }
    }
}

#[test]
fn a_dead_end_says_whether_nothing_fits_or_all_was_tried() {
    let algorithm = Algorithm::default();
    let run = snapshots(Search::new(algorithm, grid(INKALA)), 18);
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
        dead_end.reasons[7].phrase(ninefold::Variant::classic()),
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
fn arcs_that_are_revised_before_any_digit_have_a_line_of_their_own() {
    let ac3 = Algorithm::named("ac3").unwrap();
    let mut search = Search::new(ac3, ninefold::examples::INKALA_2012.clues());
    let mut line = |placements| {
        while search.counters().placements < placements {
            search.step();
        }
        search.step();
        ac3.pseudocode()[search.snapshot().code_line.unwrap()]
    };
    assert!(line(0).starts_with("revise every arc"));
    assert!(line(1).contains("queue"));
}

#[test]
fn pseudocode_fits_the_inspector() {
    let killer = crate::search::variants::killer();
    for algorithm in Algorithm::combinations().chain(Algorithm::ALL.iter().copied()) {
        for lines in [
            algorithm.pseudocode(),
            &algorithm.pseudocode_on(killer.variant()),
        ] {
            assert!((1..=13).contains(&lines.len()));
            assert!(lines.iter().all(|line| line.chars().count() <= 44));
        }
    }
}

/// Checks that each step lists what it changed in other cells' candidates.
pub fn check_struck_and_restored(run: &[Snapshot]) {
    let lost = |from: &Candidates, to: &Candidates, cells: CellSet| -> Vec<Candidate> {
        let in_cell = |cell: Cell| {
            let digits = (from[cell] - to[cell]).iter();
            digits.map(move |digit| Candidate::new(cell, digit))
        };
        cells.iter().flat_map(in_cell).collect()
    };
    for pair in run.windows(2) {
        let before = pair[0].candidates.unwrap();
        let after = pair[1].candidates.unwrap();
        let others = pair[0].grid.open() & pair[1].grid.open();
        assert_eq!(pair[1].struck, lost(&before, &after, others));
        assert_eq!(pair[1].restored, lost(&after, &before, others));
    }
}

#[test]
fn struck_and_restored_are_what_changed_in_other_cells() {
    for name in ["forward", "mrv", "propagate", "dlx", "cdcl"] {
        let search = Search::new(Algorithm::named(name).unwrap(), grid(INKALA));
        check_struck_and_restored(&snapshots(search, 200));
    }
}

#[test]
fn the_first_wrong_row_is_where_the_last_solution_is_lost() {
    for clues in [grid(INKALA), grid(INKALA).with(cell(1, 1), None)] {
        for snapshot in snapshots(Search::new(Algorithm::default(), clues), 40) {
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
    let unsolvable = snapshots(Search::new(Algorithm::default(), grid(TYPO)), 4);
    assert_eq!(unsolvable[3].first_wrong_row(), None);
}

#[test]
fn the_first_example_is_short_and_backtracks_early() {
    let clues = examples::FIRST.clues();
    assert!(solve(&clues).solution().is_some());
    let run = snapshots(Search::new(Algorithm::default(), clues), 1000);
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
