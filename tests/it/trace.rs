//! Replaying a solver's trace, a student's or our own, and finding its faults.

mod reading;

use std::fmt::Write;

use ninefold::board::Cell;
use ninefold::search::{
    Algorithm, BranchState, Fault, Outcome, Search, Snapshot, Step, Timeline, Trace, TraceError,
};
use ninefold::{Grid, Variant, examples};
use proptest::prelude::*;
use rand::RngExt;

use crate::support::*;
use crate::why::snapshots;

/// How a student's backtracking differs from the textbook's.
#[derive(Clone, Copy, PartialEq)]
enum Quirk {
    None,
    ClearsAfterTheLoop,
    CountsSolutions,
    NoBoxCheck,
    NoUndo,
    NeverTriesSix,
    FillsClues,
}

struct Student {
    rows: [[u8; 9]; 9],
    quirk: Quirk,
    text: String,
}

impl Student {
    fn put(&mut self, row: usize, column: usize, digit: u8) {
        self.rows[row][column] = digit;
        writeln!(self.text, "{} {} {digit}", row + 1, column + 1).unwrap();
    }

    fn fits(&self, row: usize, column: usize, digit: u8) -> bool {
        (0..9).all(|i| {
            let in_box = self.rows[row / 3 * 3 + i / 3][column / 3 * 3 + i % 3] == digit;
            self.rows[row][i] != digit
                && self.rows[i][column] != digit
                && (!in_box || self.quirk == Quirk::NoBoxCheck)
        })
    }

    fn solve(&mut self, index: usize) -> bool {
        const ENOUGH_BYTES: usize = 100_000;
        if index == 81 || self.text.len() > ENOUGH_BYTES {
            return self.quirk != Quirk::CountsSolutions;
        }
        let (row, column) = (index / 9, index % 9);
        if self.rows[row][column] != 0 && self.quirk != Quirk::FillsClues {
            return self.solve(index + 1);
        }
        for digit in 1..=9 {
            if digit == 6 && self.quirk == Quirk::NeverTriesSix {
                continue;
            }
            if self.fits(row, column, digit) {
                self.put(row, column, digit);
                if self.solve(index + 1) {
                    return true;
                }
                if !matches!(self.quirk, Quirk::ClearsAfterTheLoop | Quirk::NoUndo) {
                    self.put(row, column, 0);
                }
            }
        }
        if self.quirk == Quirk::ClearsAfterTheLoop {
            self.put(row, column, 0);
        }
        false
    }
}

fn student(quirk: Quirk) -> Trace {
    let clues = examples::FIRST.clues();
    let mut student = Student {
        rows: clues.to_rows(),
        quirk,
        text: format!("ninefold-trace {clues}\n"),
    };
    student.solve(0);
    Trace::read(student.text.as_bytes()).unwrap()
}

pub fn classic(steps: &str) -> Result<Trace, TraceError> {
    Trace::read(format!("ninefold-trace {CLASSIC}\n{steps}").as_bytes())
}

fn replayed(trace: Trace) -> Vec<Snapshot> {
    snapshots(Search::replay(trace.into()), usize::MAX)
}

fn first_fault(run: &[Snapshot]) -> Option<Fault> {
    run.iter().find_map(|snapshot| snapshot.fault)
}

#[test]
fn a_textbook_solver_shows_all_that_backtracking_does() {
    let trace = student(Quirk::None);
    assert_eq!(trace.first_departure(), None);
    let ours = snapshots(Search::new(Algorithm::default(), trace.clues()), usize::MAX);
    let theirs = replayed(trace);
    assert_eq!(theirs.len(), ours.len());
    for (theirs, ours) in theirs.iter().zip(&ours) {
        assert_eq!(theirs.stack, ours.stack);
        assert_eq!(theirs.dead_end, ours.dead_end);
        assert_eq!(theirs.counters, ours.counters);
        assert_eq!((theirs.outcome, theirs.fault), (ours.outcome, None));
    }
}

#[test]
fn overwriting_and_clearing_late_are_the_same_search() {
    let trace = student(Quirk::ClearsAfterTheLoop);
    assert_eq!(trace.first_departure(), None);
    let run = replayed(trace);
    assert_eq!(first_fault(&run), None);
    assert!(run.iter().any(|snapshot| snapshot.step == Some(Step::Idle)));
    let textbook = replayed(student(Quirk::None));
    assert_eq!(run.last().unwrap().outcome, Some(Outcome::Solved));
    assert_eq!(
        run.last().unwrap().counters.backtracks,
        textbook.last().unwrap().counters.backtracks
    );
}

#[test]
fn a_trace_may_go_on_after_a_solution() {
    let trace = student(Quirk::CountsSolutions);
    let solved_at = student(Quirk::None).steps();
    assert_eq!(trace.first_departure(), Some(solved_at + 1));
    let run = replayed(trace);
    assert!(
        run[solved_at as usize]
            .caption
            .ends_with("solved, and the trace goes on.")
    );
    let faults: Vec<_> = run.iter().filter(|it| it.fault.is_some()).collect();
    assert_eq!(faults.len(), 1);
    assert_eq!(faults[0].counters.steps, solved_at + 1);
    assert!(matches!(faults[0].fault, Some(Fault::SolutionTakenBack(_))));
    assert!(
        run.last()
            .unwrap()
            .caption
            .ends_with("having passed a solution.")
    );
}

#[test]
fn faulty_solvers_show_their_faults() {
    let fault = |quirk| first_fault(&replayed(student(quirk)));
    let Some(Fault::Clash { placement, with }) = fault(Quirk::NoBoxCheck) else {
        panic!("no clash");
    };
    assert!(placement.cell.row() != with.row() && placement.cell.column() != with.column());
    assert!(matches!(
        fault(Quirk::FillsClues),
        Some(Fault::ClueChanged { to: Some(_), .. })
    ));
    assert!(matches!(
        fault(Quirk::NeverTriesSix),
        Some(Fault::RightDigitTakenBack(_))
    ));

    let no_undo = student(Quirk::NoUndo);
    let textbook = replayed(student(Quirk::None));
    let first_undo = textbook
        .iter()
        .position(|snapshot| snapshot.counters.backtracks > 0);
    assert_eq!(
        no_undo.first_departure(),
        first_undo.map(|step| step as u64)
    );
    assert!(replayed(no_undo).last().unwrap().stopped);
}

#[test]
fn a_departure_says_what_backtracking_does_and_invents_no_reason() {
    for quirk in [Quirk::NoUndo, Quirk::NeverTriesSix] {
        let trace = student(quirk);
        let step = trace.first_departure().unwrap() as usize;
        let ours = snapshots(Search::new(Algorithm::default(), trace.clues()), step + 1);
        let instead = match ours[step].step.unwrap() {
            Step::Placed(placement) => format!("Backtracking writes the {placement} instead."),
            Step::TookBack(placement) => {
                format!("Backtracking takes back the {placement} instead.")
            }
            step => panic!("{step:?}"),
        };
        let theirs = &replayed(trace)[step];
        assert!(theirs.caption.contains(&instead), "{}", theirs.caption);
        assert_eq!(theirs.dead_end, None);
    }
}

#[test]
fn an_overwritten_digit_is_a_failed_branch_even_under_newer_digits() {
    let run = replayed(classic("1 3 1\n1 4 6\n1 3 2").unwrap());
    let row = run[3].stack.last().unwrap();
    let states: Vec<_> = row
        .branches
        .iter()
        .map(|it| (it.candidate.digit.get(), it.state))
        .collect();
    let expected = [
        (
            1,
            BranchState::Failed {
                placed_at: 1,
                steps: 3,
            },
        ),
        (2, BranchState::InHand { placed_at: 3 }),
        (4, BranchState::Untried),
    ];
    assert_eq!(states, expected);
}

#[test]
fn faults_say_which_they_are() {
    let sentence = |steps| {
        first_fault(&replayed(classic(steps).unwrap()))
            .unwrap()
            .sentence(Variant::classic())
    };
    assert_eq!(
        sentence("1 3 7"),
        "The 7 in row 1, column 3 clashes: row 1 already has a 7, in row 1, column 5."
    );
    assert_eq!(
        sentence("1 1 0"),
        "The 5 in row 1, column 1 is a clue, and the solver erased it."
    );
    assert!(sentence("1 3 4\n1 3 2").starts_with("The solver gave up the 4 in row 1, column 3"));
}

#[test]
fn a_trace_that_just_stops_has_no_outcome() {
    for steps in ["", "1 3 4", "1 3 1\n1 3 0"] {
        let mut timeline = Timeline::new(Search::replay(classic(steps).unwrap().into()));
        timeline.seek(u64::MAX);
        let end = timeline.search().snapshot();
        assert!(end.stopped && end.is_over() && end.outcome.is_none());
        assert!(
            end.caption.contains("The trace stops here"),
            "{}",
            end.caption
        );
    }
}

#[test]
fn a_full_board_is_solved_only_if_it_is_sound_and_keeps_the_clues() {
    let end_of = |board: &str| {
        let line = |(cell, digit): (Cell, char)| {
            format!("{} {} {digit}\n", cell.row() + 1, cell.column() + 1)
        };
        let steps: String = Grid::cells().zip(board.chars()).map(line).collect();
        replayed(classic(&steps).unwrap()).pop().unwrap()
    };
    assert_eq!(end_of(CLASSIC_SOLVED).outcome, Some(Outcome::Solved));
    assert!(end_of(INKALA_SOLVED).stopped);
    assert!(end_of(&CLASSIC_SOLVED.replacen('4', "1", 1)).stopped);
}

#[test]
fn the_command_gives_up_after_max_steps_and_takes_one_puzzle() {
    let output = ninefold(
        &[
            "trace",
            INKALA,
            "--algorithm",
            "forward",
            "--orient",
            "off",
            "--max-steps",
            "3",
        ],
        "",
    );
    assert_eq!((output.code, output.out.lines().count()), (1, 4));
    assert!(
        output
            .out
            .lines()
            .nth(1)
            .unwrap()
            .starts_with("1 2 1 # Row 1, column 2 takes 1")
    );
    assert_eq!(ninefold(&["trace", CLASSIC], "").code, 0);
    for input in [
        format!("{CLASSIC}\n{INKALA}\n"),
        String::new(),
        CLASSIC[1..].into(),
    ] {
        let output = ninefold(&["trace", "-"], input);
        assert_eq!((output.code, output.out.as_str()), (2, ""));
        assert!(!output.err.is_empty());
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn a_runs_trace_replays_to_the_same_boards(seed: u64) {
        let clues = random_board(seed, 25);
        for algorithm in crate::why::complete_algorithms() {
            let arguments = ["trace", &clues.to_string(), "--algorithm", algorithm.name(), "--max-steps", "400"];
            let trace = Trace::read(ninefold(&arguments, "").out.as_bytes()).unwrap();
            let mut ours = snapshots(Search::new(algorithm, clues), 401);
            ours.retain(|snapshot| matches!(snapshot.step, Some(Step::Placed(_) | Step::TookBack(_))));
            let theirs = replayed(trace);
            prop_assert_eq!(theirs.len(), ours.len() + 1);
            for (index, (theirs_now, ours)) in theirs[1..].iter().zip(&ours).enumerate() {
                prop_assert_eq!((&theirs_now.grid, theirs_now.fault), (&ours.grid, None));
                prop_assert!(theirs_now.caption.starts_with(&ours.caption));
                crate::why::check_reasons(&theirs[..index + 2]);
            }
        }
    }

    #[test]
    fn any_moves_at_all_keep_the_depth_and_the_stack_right(seed: u64) {
        let mut random = random(seed);
        let mut line = || {
            let digit = random.random_range(-4..=9).max(0);
            format!("{} {} {digit}\n", random.random_range(1..=2), random.random_range(1..=9))
        };
        let trace = classic(&(0..1500).map(|_| line()).collect::<String>()).unwrap();
        let mut timeline = Timeline::new(Search::replay(trace.clone().into()));
        timeline.seek(u64::MAX);
        let run = replayed(trace);
        let mut own = Grid::EMPTY;
        for snapshot in &run {
            match snapshot.step {
                Some(Step::Placed(placement)) => own.set(placement.cell, Some(placement.digit)),
                Some(Step::TookBack(placement)) => own.set(placement.cell, None),
                _ => {}
            }
            let in_hand = snapshot.stack.iter().filter_map(|row| row.in_hand());
            let mut digits: Vec<_> = in_hand.map(|branch| branch.candidate).collect();
            digits.sort();
            prop_assert_eq!(snapshot.counters.depth(), digits.len() as u64);
            prop_assert_eq!(digits, own.digits().collect::<Vec<_>>());
            for branch in snapshot.stack.iter().flat_map(|row| &row.branches) {
                if let BranchState::Failed { placed_at, .. } | BranchState::InHand { placed_at } = branch.state {
                    prop_assert_eq!(run[placed_at as usize].step, Some(Step::Placed(branch.candidate)));
                }
            }
        }
        for step in [1100, 7, 1499] {
            timeline.seek(step as u64);
            prop_assert_eq!(&timeline.search().snapshot(), &run[step]);
        }
    }
}
