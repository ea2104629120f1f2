//! Proofs: the checker, the proofs that steps carry, short solutions, and how they are printed.

use std::ops::ControlFlow;
use std::sync::LazyLock;

use ninefold::board::{Candidate, Candidates, Digit, Grid, House};
use ninefold::generate::Generator;
use ninefold::logic::proof::{self, Case, Fault, Flaw, Line, RowKind};
use ninefold::logic::{
    self, Deduction, Effort, Gap, Grade, Hint, Level, Position, Rating, Technique,
};
use serde_json::{Value, json};

use crate::logic::{assert_sound, checked_path};
use crate::support::{CLASSIC, INKALA, at, cell, grid, ninefold};

const CHAINS: [Technique; 4] = [
    Technique::Nishio,
    Technique::CellForcingChain,
    Technique::HouseForcingChain,
    Technique::DynamicForcingChain,
];

static EASIEST: LazyLock<Vec<Deduction>> = LazyLock::new(|| checked_path(&grid(INKALA)));
static SHORT: LazyLock<Vec<Deduction>> = LazyLock::new(|| quick_short(&grid(INKALA)));

/// Checks `lines` as a proof of `step`.
fn check(position: &Position, lines: &[Line], step: &Deduction) -> Result<(), Flaw> {
    let candidates = position.candidates();
    proof::check(
        position.grid(),
        candidates,
        lines,
        step.placement,
        &step.eliminations,
    )
}

/// Checks that a step has a proof if its technique should, and that the proof holds in `position`.
pub fn assert_proved(step: &Deduction, position: &Position) {
    let needs_one = CHAINS.contains(&step.technique) || step.technique == Technique::ProofByCases;
    assert_eq!(step.proof().is_some(), needs_one, "{step:?}");
    if let Some(proof) = step.proof() {
        let verdict = check(position, proof.lines(), step);
        assert_eq!(verdict, Ok(()), "{}\n{proof}", position.grid());
    }
}

fn quick_short(clues: &Grid) -> Vec<Deduction> {
    checked_short(clues, Effort::Quick)
}

/// A short solution, with every step and every proof checked.
pub fn checked_short(clues: &Grid, effort: Effort) -> Vec<Deduction> {
    let solution = *ninefold::solve(clues).solution().unwrap();
    let mut watch = |_| ControlFlow::Continue(());
    let steps = logic::explain_short_watched(clues, effort, &mut watch).unwrap();
    let mut position = Position::new(clues).assuming_unique();
    for step in &steps {
        assert_sound(step, &solution);
        assert_proved(step, &position);
        if step.proof().is_none() {
            assert!(step.rating.value() < 5.4, "{step} may hide its length");
            let is_shown = |known: &Deduction| {
                let is_known = |gone| known.eliminations.contains(gone);
                known.placement == step.placement && step.eliminations.iter().all(is_known)
            };
            assert!(
                position.instances(step.technique).iter().any(is_shown),
                "{step}"
            );
        }
        position.apply(step);
    }
    assert_eq!(*position.grid(), solution);
    steps
}

pub fn length(steps: &[Deduction]) -> usize {
    steps.iter().map(Deduction::length).sum()
}

fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

fn row(number: usize) -> House {
    cell(number, 1).houses()[0]
}

/// Every list that differs from `lines` in one line, at any depth, which `change` replaces.
fn variants(lines: &[Line], change: &dyn Fn(&Line) -> Vec<Option<Line>>) -> Vec<Vec<Line>> {
    let mut all = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let mut replacements = change(line);
        for (number, case) in line.cases().iter().enumerate() {
            for inner in variants(&case.lines, change) {
                let mut cases = line.cases().to_vec();
                cases[number].lines = inner;
                replacements.push(Some(match line {
                    Line::Suppose(_) => Line::Suppose(cases.remove(0)),
                    _ => Line::Cases(cases),
                }));
            }
        }
        for replacement in replacements {
            let mut variant = lines.to_vec();
            variant.splice(index..=index, replacement);
            all.push(variant);
        }
    }
    all
}

/// A line removed, and changed in each way that cannot leave it as good as it was.
fn spoiled(line: &Line) -> Vec<Option<Line>> {
    let next = |Candidate { cell, digit: old }| Candidate::new(cell, digit(old.get() % 9 + 1));
    let flipped = |case: &Case| {
        let mut case = case.clone();
        case.holds = !case.holds;
        case
    };
    let changed = match line.clone() {
        Line::OnlyDigit(single) => vec![Line::OnlyDigit(next(single))],
        Line::OnlyPlace(single, house) => vec![
            Line::OnlyPlace(next(single), house),
            Line::OnlyPlace(single, row((single.cell.row() + 1) % 9 + 1)),
        ],
        Line::Pattern(technique, gone) => vec![
            Line::Pattern(Technique::XyWing, gone),
            Line::Pattern(technique, Vec::new()),
        ],
        // Inkala's first cell holds a clue.
        Line::DeadEnd(_) => vec![Line::DeadEnd(Gap::Cell(cell(1, 1)))],
        Line::Suppose(case) => vec![Line::Suppose(flipped(&case))],
        Line::Cases(cases) => {
            let mut one_flipped = cases.clone();
            one_flipped[0] = flipped(&cases[0]);
            vec![Line::Cases(cases[1..].to_vec()), Line::Cases(one_flipped)]
        }
        other => panic!("{other:?} is new"),
    };
    changed.into_iter().map(Some).chain([None]).collect()
}

#[test]
fn the_checker_rejects_a_proof_with_any_line_changed_or_removed() {
    let mut rejected = 0;
    for step in EASIEST.iter() {
        let Some(proof) = step.proof() else { continue };
        // Cases that force a digit close by placing it, which a reader needs and the checker does not.
        let needed = &proof.lines()[..1];
        assert_eq!(check(proof.position(), needed, step), Ok(()));
        for variant in variants(needed, &spoiled) {
            assert!(
                check(proof.position(), &variant, step).is_err(),
                "{proof}{variant:?}"
            );
            rejected += 1;
        }
    }
    assert!(rejected > 2000, "only {rejected}");
}

#[test]
fn the_checker_names_the_line_and_the_fault() {
    // In the classic, r5c5 can only be 5, and r1c3 is 1, 2 or 4.
    let board = grid(CLASSIC);
    let flaw = |lines: &[Line], gone: &[Candidate]| {
        let flaw = proof::check(&board, &Candidates::of(&board), lines, None, gone).err()?;
        Some((flaw.line, flaw.fault))
    };
    let five = at(5, 5, 5);
    let dead_end = Line::DeadEnd(Gap::Cell(five.cell));
    let without_five = |lines: &[Line]| Line::Suppose(Case::removing(five, lines.to_vec()));
    let each = |digits: &[u8]| {
        let case = |&value| Case::placing(at(1, 3, value), Vec::new());
        Line::Cases(digits.iter().map(case).collect())
    };
    let placed = Line::OnlyDigit(five);
    let both_fail = Line::Cases(vec![
        Case::placing(at(1, 3, 1), vec![dead_end.clone()]),
        Case::removing(at(1, 3, 1), vec![dead_end.clone()]),
    ]);
    let no_place = Line::DeadEnd(Gap::House(row(1), digit(5)));
    let table = [
        (vec![placed.clone()], None),
        (vec![without_five(std::slice::from_ref(&dead_end))], None),
        (vec![each(&[1, 2, 4])], None),
        (vec![placed.clone(), placed], Some((2, Fault::NotStanding))),
        (
            vec![Line::OnlyDigit(at(1, 3, 4))],
            Some((1, Fault::NotSingle)),
        ),
        (
            vec![Line::OnlyPlace(at(1, 3, 4), row(1))],
            Some((1, Fault::NotSingle)),
        ),
        (vec![dead_end.clone()], Some((1, Fault::NoDeadEnd))),
        (vec![no_place], Some((1, Fault::NoDeadEnd))),
        (vec![without_five(&[])], Some((1, Fault::NotRefuted))),
        (
            vec![without_five(&[dead_end.clone(), dead_end])],
            Some((3, Fault::AfterDeadEnd)),
        ),
        (vec![each(&[1, 2])], Some((1, Fault::NotCovered))),
        (vec![each(&[])], Some((1, Fault::NotCovered))),
        (
            vec![without_five(&[both_fail])],
            Some((2, Fault::NoCaseLeft)),
        ),
    ];
    for (lines, wanted) in table {
        assert_eq!(flaw(&lines, &[]), wanted, "{lines:?}");
    }
    assert_eq!(
        flaw(&[each(&[1, 2, 4])], &[at(1, 3, 1)]),
        Some((4, Fault::NotProved))
    );
}

#[test]
fn the_checker_knows_each_pattern_and_never_lets_one_remove_a_right_digit() {
    use Technique::*;
    let patterns = [
        Pointing,
        Claiming,
        NakedPair,
        NakedTriple,
        NakedQuad,
        HiddenPair,
        HiddenTriple,
        HiddenQuad,
        XWing,
        Swordfish,
        Jellyfish,
    ];
    let mut unseen = patterns.to_vec();
    for number in 0..4 {
        let clues = Generator::new(7).level(Level::Expert).puzzle(number);
        let solution = *ninefold::solve(&clues).solution().unwrap();
        let mut path = logic::explain(&clues);
        path.nth(10);
        let position = path.position();
        for technique in patterns {
            let holds = |gone: Vec<Candidate>| {
                let lines = [Line::Pattern(technique, gone.clone())];
                proof::check(position.grid(), position.candidates(), &lines, None, &gone).is_ok()
            };
            for step in position.instances(technique) {
                assert!(holds(step.eliminations.clone()), "{step}");
                unseen.retain(|&other| other != technique);
            }
            for right in solution.digits() {
                assert!(!holds(vec![right]), "{technique} removes the {right}");
            }
        }
    }
    assert_eq!(unseen, []);
}

#[test]
fn every_chain_is_proved_even_on_a_board_with_no_solution() {
    let mut checked = 0;
    for number in 0..6 {
        let clues = Generator::new(8).level(Level::Extreme).puzzle(number);
        let solution = *ninefold::solve(&clues).solution().unwrap();
        let mut path = logic::explain(&clues);
        path.nth(12);
        let mut broken = path.position().clone();
        let lost = solution
            .digits()
            .find(|right| broken.candidates()[right.cell].len() > 2)
            .unwrap();
        broken.eliminate(lost);
        for position in [path.position(), &broken] {
            for step in CHAINS
                .into_iter()
                .flat_map(|chain| position.instances(chain))
            {
                assert_proved(&step, position);
                assert!(!step.proof().unwrap().walk().is_empty());
                let sentence = step.to_string();
                assert!(!sentence.contains("then ."), "{sentence}");
                checked += 1;
            }
        }
    }
    assert!(checked > 1000, "only {checked}");
}

#[test]
fn a_puzzle_beyond_the_ladder_is_proved_and_rated() {
    assert!(
        EASIEST
            .iter()
            .all(|step| step.technique != Technique::Trial)
    );
    let grade = logic::rate(&grid(INKALA)).unwrap();
    assert_eq!(grade, Grade::of(EASIEST.iter()));
    assert_eq!(grade.hardest, Technique::ProofByCases);
    assert!(grade.rating.value() > 10.0 && grade.rating < Rating::TRIAL);
    assert_eq!(grade.level(), Level::Extreme);
    assert_eq!(Rating::TRIAL.to_string(), "10.0");
    assert_eq!(Rating::TRIAL.value(), 10.0);
}

#[test]
fn a_hint_is_the_step_that_explain_takes_from_the_same_position() {
    let clues = grid(INKALA);
    let by_cases = EASIEST
        .iter()
        .filter(|step| step.technique == Technique::ProofByCases);
    for step in by_cases.step_by(10) {
        let position = step.proof().unwrap().position();
        let Hint::Step(hint, _) = logic::hint(&clues, position.grid(), position.candidates())
        else {
            panic!("no hint for {step}");
        };
        assert_eq!(*hint, *step);
    }
}

#[test]
fn a_step_is_said_and_drawn_briefly_however_long_its_proof() {
    for step in EASIEST.iter().chain(SHORT.iter()) {
        let sentence = step.to_string();
        if step.technique == Technique::ProofByCases {
            assert!(
                sentence.len() < 300 && step.nudge().len() < 100,
                "{sentence}"
            );
            assert!(step.sketch().arrows.is_empty());
            assert_eq!(
                step.sketch().cells.single(),
                Some(step.eliminations[0].cell)
            );
        }
        assert!(
            step.proof().is_none() || !says_both(&sentence),
            "{sentence}"
        );
    }
    let longest = SHORT.iter().max_by_key(|step| step.length()).unwrap();
    let Candidate { cell, digit } = longest.eliminations[0];
    let cell = format!("r{}c{}", cell.row() + 1, cell.column() + 1);
    let wanted = format!(
        "Suppose that {cell} is {digit}. Then every way on comes to a dead end, as {} lines show. \
         So {cell} cannot be {digit}.",
        longest.length()
    );
    assert_eq!(longest.to_string(), wanted);
}

/// Whether one sentence of a text says two things about a cell, such as "r3c1 is 1 and r3c1 is not 1".
fn says_both(text: &str) -> bool {
    text.split(". ").any(|sentence| {
        let subjects = sentence
            .match_indices(" is ")
            .map(|(end, _)| sentence[..end].rsplit(' ').next());
        let cells: Vec<_> = subjects
            .flatten()
            .filter(|word| word.len() == 4 && word.starts_with('r'))
            .collect();
        (1..cells.len()).any(|index| cells[..index].contains(&cells[index]))
    })
}

#[test]
fn a_walk_has_a_row_for_each_line_and_a_board_for_each_row() {
    for step in EASIEST.iter().chain(SHORT.iter()) {
        let Some(proof) = step.proof() else { continue };
        let rows = proof.walk();
        let numbers: Vec<_> = rows.iter().filter_map(|row| row.number).collect();
        assert_eq!(numbers, (1..=proof.length()).collect::<Vec<_>>());
        assert_eq!(
            rows.iter().map(|row| row.supposed.len()).max(),
            Some(proof.depth())
        );
        for row in &rows {
            let stands = |named: &Candidate| row.candidates[named.cell].contains(named.digit);
            assert!(
                row.placement.iter().chain(&row.eliminations).all(stands),
                "{row}"
            );
            assert!(!row.sketch().area.is_empty(), "{row}");
            let is_placed = |cause| row.placed.iter().any(|(placed, _)| placed == cause);
            assert!(row.causes.iter().all(is_placed), "{row}");
            if matches!(
                row.kind,
                RowKind::Single | RowKind::Pattern | RowKind::DeadEnd
            ) {
                assert!(!row.reason.is_empty(), "{row}");
            }
        }
    }
}

#[test]
fn a_short_solution_is_short_and_always_the_same() {
    assert!(length(&SHORT) <= 270, "{}", length(&SHORT));
    assert_eq!(quick_short(&grid(INKALA)), *SHORT);
}

#[test]
fn a_short_solution_is_no_longer_than_an_easy_puzzle_s_patterns() {
    assert_eq!(length(&quick_short(&grid(CLASSIC))), 0);
    for number in 0..20 {
        let clues = Generator::new(9).level(Level::Hard).puzzle(number);
        assert!(
            length(&quick_short(&clues)) <= length(&checked_path(&clues)),
            "{clues}"
        );
        quick_short(&Generator::new(9).level(Level::Expert).puzzle(number));
    }
    let easiest: Vec<_> = logic::explain(&Grid::EMPTY).collect();
    assert_eq!(logic::explain_short(&Grid::EMPTY), easiest);
}

#[test]
fn a_search_reports_its_progress_and_stops_when_told() {
    let clues = grid(INKALA);
    let mut reports = Vec::new();
    let halfway = logic::explain_short_watched(&clues, Effort::Quick, &mut |done| {
        reports.push(done);
        if done < 0.5 {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    });
    assert!(halfway.is_err());
    assert!(reports.is_sorted() && reports.len() > 20);
    assert_eq!(reports.iter().filter(|&&done| done >= 0.5).count(), 1);

    let mut stop = |_| ControlFlow::Break(());
    assert!(logic::hint_watched(&clues, &Grid::EMPTY, &Candidates::EMPTY, &mut stop).is_err());
    let mut path = logic::explain(&clues);
    assert!(path.next_watched(&mut stop).is_err());
    assert_eq!(path.next().as_ref(), EASIEST.first());
}

/// A list of lines, read back from JSON.
fn lines_from(list: &Value) -> Vec<Line> {
    let number = |value: &Value| value.as_u64().unwrap() as usize;
    let cell_from = |value: &Value| cell(number(&value["row"]), number(&value["column"]));
    let digit_from = |value: &Value| digit(number(&value["digit"]) as u8);
    let candidate = |value: &Value| Candidate::new(cell_from(value), digit_from(value));
    let house = |value: &Value| {
        let kind = ["row", "column", "box"]
            .iter()
            .position(|&kind| value["kind"] == kind);
        House::all()
            .nth(9 * kind.unwrap() + number(&value["number"]) - 1)
            .unwrap()
    };
    let case = |value: &Value| {
        let mut case = Case::placing(candidate(&value["candidate"]), lines_from(&value["lines"]));
        case.holds = value["holds"].as_bool().unwrap();
        case
    };
    let items = |value: &Value| value.as_array().unwrap().clone();
    let line = |line: &Value| match line["rule"].as_str().unwrap() {
        "only-digit" => Line::OnlyDigit(candidate(&line["candidate"])),
        "only-place" => Line::OnlyPlace(candidate(&line["candidate"]), house(&line["house"])),
        "pattern" => {
            let technique = Technique::ALL
                .iter()
                .find(|known| line["technique"] == known.id());
            let gone = items(&line["eliminations"]).iter().map(candidate).collect();
            Line::Pattern(*technique.unwrap(), gone)
        }
        "dead-end" if line["cell"].is_null() => {
            Line::DeadEnd(Gap::House(house(&line["house"]), digit_from(line)))
        }
        "dead-end" => Line::DeadEnd(Gap::Cell(cell_from(&line["cell"]))),
        "suppose" => Line::Suppose(case(line)),
        "cases" => Line::Cases(items(&line["cases"]).iter().map(case).collect()),
        other => panic!("there is no rule {other}"),
    };
    items(list).iter().map(line).collect()
}

#[test]
fn the_json_of_a_proof_reads_back_whole() {
    let output = ninefold(&["explain", INKALA, "--format", "json"], "");
    let explained: Value = serde_json::from_str(&output.out).unwrap();
    let steps = explained["steps"].as_array().unwrap();
    assert_eq!(steps.len(), EASIEST.len());
    for (printed, step) in steps.iter().zip(EASIEST.iter()) {
        let lines = printed.get("proof").map(lines_from);
        assert_eq!(lines.as_deref(), step.proof().map(|proof| proof.lines()));
    }
    for rule in [
        "only-digit",
        "only-place",
        "pattern",
        "dead-end",
        "suppose",
        "cases",
    ] {
        assert!(
            output.out.contains(&format!(r#""rule":"{rule}""#)),
            "{rule}"
        );
    }
}

#[test]
fn explain_short_prints_an_indented_list_and_the_puzzle_s_own_rating() {
    let clues = Generator::new(8).level(Level::Extreme).puzzle(0);
    let puzzle = clues.to_string();
    let steps = logic::explain_short(&clues);
    let grade = logic::rate(&clues).unwrap();

    let text = ninefold(&["explain", "--short", &puzzle], "").out;
    let rows = steps.iter().find_map(Deduction::proof).unwrap().walk();
    let opening = format!("\n        1  {}.\n        2    {}.\n", rows[0], rows[1]);
    assert!(text.contains(&opening), "{text}");
    let ending = format!("that is {} lines.\n{grade}\n", length(&steps));
    assert!(text.ends_with(&ending), "{text}");

    let printed = ninefold(&["explain", "--short", "--format", "json", &puzzle], "").out;
    let printed: Value = serde_json::from_str(&printed).unwrap();
    assert_eq!(printed["rating"], json!(grade.rating.value()));
    assert_eq!(printed["length"], json!(length(&steps)));
}
