//! How a proof is said, drawn and printed.

use super::*;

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
        Variant::classic().houses()[9 * kind.unwrap() + number(&value["number"]) - 1]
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
        "dead-end" if line["cell"].is_null() => Line::DeadEnd(Contradiction::House(
            house(&line["house"]),
            digit_from(line),
        )),
        "dead-end" => Line::DeadEnd(Contradiction::Cell(cell_from(&line["cell"]))),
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
    let steps = logic::explain_short(clues);
    let grade = logic::rate(&clues).unwrap();

    let text = ninefold(&["explain", "--short", &puzzle], "").out;
    let rows = steps.iter().find_map(Deduction::proof).unwrap().walk();
    let opening = format!("\n        1  {}.\n        2    {}.\n", rows[0], rows[1]);
    assert!(text.contains(&opening), "{text}");
    let ending = format!("that is {} lines.\n{grade}\n", length(&steps));
    assert!(text.ends_with(&ending), "{text}");

    let printed = ninefold(&["explain", "--short", "--format", "json", &puzzle], "").out;
    let printed: Value = serde_json::from_str(&printed).unwrap();
    assert_eq!(printed["rating"], json!(grade.rating().unwrap().value()));
    assert_eq!(printed["length"], json!(length(&steps)));
}
