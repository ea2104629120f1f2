//! Following a proof, or a chain, one line at a time.

use ninefold::app::Command;
use ninefold::logic::proof::RowKind;
use ninefold::logic::{Technique, explain};

use super::*;
use crate::support::*;

fn reasoning(puzzle: &str) -> Window {
    let mut window = Window::with(puzzle);
    window.pick("Algorithm", "Like a person");
    window
}

impl Window {
    fn line(&self) -> Option<usize> {
        self.model().puzzle.proof.line()
    }
}

#[test]
fn a_step_opens_into_its_lines_and_the_board_shows_one_at_a_time() {
    let mut window = reasoning(INKALA);
    window.click_part("1. r1c4");
    window.until(|window| window.model().puzzle.proof.step().is_some());
    let rows = window.model().puzzle.proof.rows().to_vec();
    assert!(rows.len() > 2 && window.is_disabled("Previous line"));

    for (index, row) in rows.iter().enumerate() {
        window.type_keys("l");
        assert!(
            window.line() == Some(index) && window.status().contains(&row.words),
            "{}",
            window.status()
        );
        if let Some(placed) = row.placement {
            let shown = window.cell(placed.cell.row() + 1, placed.cell.column() + 1);
            let kind = if row.supposed.contains(&(placed, true)) {
                "supposed"
            } else {
                "then"
            };
            assert!(
                shown.starts_with(&format!("{kind} {}", placed.digit)),
                "{shown}"
            );
        }
        assert_eq!(window.shows(", dead end"), row.kind == RowKind::DeadEnd);
    }
    assert!(window.is_disabled("Next line") && window.steps() == 1);
    window.click("Previous line");
    assert_eq!(window.line(), Some(rows.len() - 2));
    window.click("Whole chain");
    assert!(window.line().is_none() && !window.shows(", supposed "));
}

#[test]
fn playing_walks_the_lines_at_the_chosen_speed_and_then_takes_the_next_step() {
    let mut window = reasoning(INKALA);
    window.set_slider("Speed", 0.0);
    window.click("Solve");
    window.until(|window| window.steps() == 1);
    for line in 0..window.model().puzzle.proof.rows().len() {
        window.wait(1);
        assert_eq!((window.steps(), window.line()), (1, Some(line)));
    }
    window.wait(1);
    window.until(|window| window.steps() == 2);
    window.click("Pause");
    window.wait(5);
    assert_eq!((window.steps(), window.line()), (2, None));
}

#[test]
fn the_short_proof_is_a_run_of_its_own_that_solves_the_puzzle() {
    let puzzle =
        "..4..6..7..3...84.1...3...5.6.7.241...2..8..........7....9.1.......8....7.5.....3";
    let mut window = reasoning(puzzle);
    window.click_all(&["Short proof", "Step"]);
    let short = ninefold::logic::explain_short(grid(puzzle));
    assert_eq!(window.snapshot().deduction.as_ref(), short.first());
    window.click("Finish");
    window.until_over();
    assert!(
        window.steps() == short.len() as u64 && is_solution(&grid(&window.board()), &grid(puzzle))
    );
}

#[test]
fn finding_the_short_proof_can_be_cancelled() {
    let mut window = reasoning(INKALA);
    let model = &mut window.harness.state_mut().model;
    model.apply(ninefold::app::Command::ShortProof);
    model.apply(Action::CancelSteps);
    window.settle();
    assert!(window.shows("Cancelled.") && window.is_disabled("Step"));
    window.click_all(&["Easiest steps", "Step"]);
    assert_eq!(window.steps(), 1);
}

#[test]
fn finding_a_hint_can_be_cancelled_from_another_tab() {
    let mut window = Window::with(INKALA);
    let model = &mut window.harness.state_mut().model;
    for command in [Command::PlayTab, Command::Hint, Command::SolveTab] {
        model.apply(command);
    }
    assert!(model.puzzle.hints.is_busy());
    model.apply(Action::CancelHint);
    assert!(!model.puzzle.hints.is_busy() && model.puzzle.hints.hint().is_none());
}

#[test]
fn all_steps_here_lists_the_position_s_deductions_by_technique() {
    let mut window = reasoning(CLASSIC);
    window.click_all(&["Step", "All steps here"]);
    let mut path = explain(grid(CLASSIC));
    path.next();
    let singles = path.position().instances(Technique::NakedSingle);
    window.click(&format!("Naked Single: {}", singles.len()));
    window.click(&singles[1].summary());
    assert!(window.status().starts_with("Naked Single. ") && window.steps() == 1);
    assert_eq!(window.model().puzzle.proof.step(), Some(&singles[1]));
}

#[test]
fn all_steps_here_takes_the_last_step_s_proof_off_the_board() {
    let mut window = reasoning(INKALA);
    window.click("Step");
    window.until(|window| window.model().puzzle.proof.step().is_some());
    window.click("Next line");
    assert!(window.shows(", supposed "));
    window.click("All steps here");
    window.until(|window| !window.shows(", supposed "));
}

#[test]
fn a_hint_that_is_a_proof_is_walked_and_then_applied() {
    let mut window = Window::with(INKALA);
    window.click("Play tab");
    window.type_keys("hhh");
    window.click_all(&["Follow it line by line", "Next line"]);
    assert!(window.status().starts_with("Line 2: ") && window.shows(", supposed "));
    window.type_keys("h");
    assert!(window.model().game().sheet().is_begun() && !window.shows(", supposed "));
}

#[test]
fn every_link_of_a_chain_is_a_line_that_follows_from_the_one_before() {
    let generator = ninefold::generate::Generator::new(3).level(ninefold::logic::Level::Expert);
    let mut chains = 0;
    for number in 0..12 {
        let mut path = explain(generator.puzzle(number));
        let mut before = *path.position().candidates();
        while let Some(step) = path.next() {
            let rows = step.rows(&before);
            chains += usize::from(!rows.is_empty());
            for pair in rows.windows(2) {
                let (Some(placed), [gone]) = (pair[1].placement, &pair[0].eliminations[..]) else {
                    continue;
                };
                // Of all that the reason's cell or house allowed, only these two were left.
                let mut options = Vec::new();
                for cell in pair[1].area.iter() {
                    let digits = before[cell]
                        .iter()
                        .filter(|&digit| pair[1].area.len() == 1 || digit == placed.digit);
                    options
                        .extend(digits.map(|digit| ninefold::board::Candidate::new(cell, digit)));
                }
                assert!(
                    options == [placed, *gone] || options == [*gone, placed],
                    "{}",
                    pair[1]
                );
            }
            assert!(
                rows.last()
                    .is_none_or(|last| last.eliminations == step.eliminations)
            );
            before = *path.position().candidates();
        }
    }
    assert!(chains >= 10, "only {chains} chains");
}
