//! Traces: reading them, replaying them, and finding a solver's faults.

use std::fmt::Write;
use std::io::{self, Read};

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
fn any_usual_text_is_read() {
    let text = format!(
        "\r\n \r\nninefold-trace\t{CLASSIC} # mine\r\n# hello\r\n\r\n 1\t3  4#été \r\n1 4 6"
    );
    let utf_16 = format!("\u{feff}{text}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for bytes in [
        format!("\u{feff}{text}").into_bytes(),
        utf_16,
        text.into_bytes(),
    ] {
        assert!(Trace::is_trace(&bytes[..61]));
        let run = replayed(Trace::read(&bytes[..]).unwrap());
        assert_eq!(run.len(), 3);
        assert!(run[1].caption.starts_with("été. Backtracking writes"));
    }
    assert!(!Trace::is_trace(CLASSIC.as_bytes()) && !Trace::is_trace(b""));
}

#[test]
fn full_width_digits_are_digits_but_a_caption_stays_as_it_is() {
    let text = format!(
        "ninefold-trace {}\n１　３　４ # ４\n",
        CLASSIC.replace('5', "５")
    );
    let run = replayed(Trace::read(text.as_bytes()).unwrap());
    assert!(run[1].caption.starts_with('４'), "{}", run[1].caption);
    assert_eq!(run[1].grid, grid(&CLASSIC.replacen('.', "4", 1)));
}

#[test]
fn a_malformed_line_is_refused_with_its_number() {
    let error = |steps| classic(&format!("{steps}\n")).unwrap_err().to_string();
    assert_eq!(
        error("1 3 4\n\n0 3 4"),
        "line 4: the row is `0`, and must be from 1 to 9"
    );
    assert_eq!(
        error("1 3 10"),
        "line 2: the digit is `10`, and must be from 0 to 9"
    );
    for steps in ["1 3", "1 3 4 5", "Solved!"] {
        assert!(error(steps).starts_with("line 2: a step is three numbers"));
    }
    let error = |text: &str| Trace::read(text.as_bytes()).unwrap_err().to_string();
    assert_eq!(
        error(&format!("ninefold-trace {}", &CLASSIC[1..])),
        "line 1: a board has 81 cells, and this has 80"
    );
    assert!(error("").starts_with("line 1: a trace starts with"));
}

#[test]
fn a_trace_has_the_size_of_its_cells() {
    let read = |cells: usize, steps: &str| {
        Trace::read(format!("ninefold-trace {}\n{steps}", ".".repeat(cells)).as_bytes())
    };
    let run = replayed(read(256, "16 16 16\n16 1 16\n").unwrap());
    assert_eq!(run[1].step, Some(Step::Placed(at(16, 16, 16))));
    assert!(matches!(run[2].fault, Some(Fault::Clash { .. })));

    let error = |cells, steps| read(cells, steps).unwrap_err().to_string();
    assert_eq!(
        error(16, "1 5 1\n"),
        "line 2: the column is `5`, and must be from 1 to 4"
    );
    assert_eq!(
        error(144, "1 1 13\n"),
        "line 2: the digit is `13`, and must be from 0 to 12"
    );
    assert_eq!(
        error(35, ""),
        "line 1: a 6x6 board has 36 cells, and this has 35"
    );
    let from_zero = format!("ninefold-trace {:.<256}", "0F");
    let error = Trace::read(from_zero.as_bytes()).unwrap_err();
    assert!(error.to_string().contains("both `0` and `.`"), "{error}");

    // The 1 may be what is left of a 12.
    let steps = |text| read(144, text).unwrap().steps();
    assert_eq!(
        ["1 1 1", "1 1 1 ", "1 1 1#", "1 1 12", "1 1 2"].map(steps),
        [0, 1, 1, 1, 1]
    );
}

#[test]
fn a_long_link_goes_to_the_callers_reader_and_a_fault_names_its_rule() {
    let link = format!("https://example.org/?{}", "x".repeat(Trace::MAX_LINE_BYTES));
    let text = format!("ninefold-trace {link}\n1 1 4\n1 2 3\n");
    assert!(Trace::is_trace(text.as_bytes()));
    let error = Trace::read(text.as_bytes()).unwrap_err();
    assert!(error.to_string().contains("is a link"), "{error}");
    let error = Trace::read_with(text.as_bytes(), |_| Err("it is damaged".into()));
    assert_eq!(error.unwrap_err().to_string(), "line 1: it is damaged");

    let killer = crate::search::variants::killer();
    let trace = Trace::read_with(text.as_bytes(), |word| {
        assert_eq!(word, link);
        Ok(killer.clone())
    });
    assert_eq!(
        first_fault(&replayed(trace.unwrap()))
            .unwrap()
            .sentence(killer.variant()),
        "The 3 in row 1, column 2 cannot stand: the 6 cage at r1c1 would be over."
    );
}

#[test]
fn a_trace_that_is_cut_anywhere_keeps_its_whole_steps_and_says_so() {
    let steps = "1 3 1 # Trying 1.\r\n1 4 2\n1 4 0 # été\n";
    let whole = replayed(classic(steps).unwrap());
    for length in 1..steps.len() {
        let kept = &steps.as_bytes()[..length];
        let text = [format!("ninefold-trace {CLASSIC}\n").as_bytes(), kept].concat();
        let end = replayed(Trace::read(&text[..]).unwrap()).pop().unwrap();

        let lines: Vec<_> = kept.split(|&byte| byte == b'\n').collect();
        let last = lines[lines.len() - 1].len();
        let whole_steps = lines.len() - usize::from(last < "1 3 1".len());
        assert_eq!(end.grid, whole[whole_steps].grid);
        assert_eq!(end.counters.steps, whole_steps as u64);
        assert_eq!(
            end.fault,
            (1..5).contains(&last).then_some(Fault::LastLineCut)
        );
        assert_eq!(
            end.caption.contains("cut short"),
            last > 0,
            "{}",
            end.caption
        );
    }
}

#[test]
fn endless_input_ends() {
    for (byte, cause) in [
        (b'\n', "lines in a row have no step"),
        (b'1', "at most 4,096 bytes"),
    ] {
        let head = format!("ninefold-trace {CLASSIC}\n");
        let error = Trace::read(head.as_bytes().chain(io::repeat(byte))).unwrap_err();
        assert!(error.to_string().ends_with(cause), "{error}");
    }
}

#[test]
fn captions_past_the_limit_are_dropped_and_say_so() {
    let steps: String = (0..5000)
        .map(|number| format!("1 3 0 # {number:04000}\n"))
        .collect();
    let mut search = Search::replay(classic(&steps).unwrap().into());
    search.advance(4000);
    assert!(search.snapshot().caption.ends_with("3999"));
    search.advance(900);
    assert!(
        search
            .snapshot()
            .caption
            .ends_with("no room to keep its caption.")
    );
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
        for &algorithm in Algorithm::ALL {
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
