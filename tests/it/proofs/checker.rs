//! The checker accepts sound proofs, and names the kind in any other.

use super::*;

fn row(number: usize) -> House {
    Variant::classic().row(number - 1)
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
        Line::Rule(clause, _) => vec![Line::Broken(clause.clone()), Line::Rule(clause, Vec::new())],
        // Inkala's first cell holds a clue.
        Line::DeadEnd(_) | Line::Broken(_) => vec![Line::DeadEnd(Contradiction::Cell(cell(1, 1)))],
        Line::Suppose(case) => vec![Line::Suppose(flipped(&case))],
        Line::Cases(cases) => {
            let mut one_flipped = cases.clone();
            one_flipped[0] = flipped(&cases[0]);
            vec![Line::Cases(cases[1..].to_vec()), Line::Cases(one_flipped)]
        }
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
        let flaw = proof::check(
            board,
            &ninefold::Board::from(board).candidates(),
            lines,
            None,
            gone,
        )
        .err()?;
        Some((flaw.line, flaw.kind))
    };
    let five = at(5, 5, 5);
    let dead_end = Line::DeadEnd(Contradiction::Cell(five.cell));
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
    let no_place = Line::DeadEnd(Contradiction::House(row(1), digit(5)));
    let table = [
        (vec![placed.clone()], None),
        (vec![without_five(std::slice::from_ref(&dead_end))], None),
        (vec![each(&[1, 2, 4])], None),
        (
            vec![placed.clone(), placed],
            Some((2, FlawKind::NotStanding)),
        ),
        (
            vec![Line::OnlyDigit(at(1, 3, 4))],
            Some((1, FlawKind::NotSingle)),
        ),
        (
            vec![Line::OnlyPlace(at(1, 3, 4), row(1))],
            Some((1, FlawKind::NotSingle)),
        ),
        (vec![dead_end.clone()], Some((1, FlawKind::NoDeadEnd))),
        (vec![no_place], Some((1, FlawKind::NoDeadEnd))),
        (vec![without_five(&[])], Some((1, FlawKind::NotRefuted))),
        (
            vec![without_five(&[dead_end.clone(), dead_end])],
            Some((3, FlawKind::AfterDeadEnd)),
        ),
        (vec![each(&[1, 2])], Some((1, FlawKind::NotCovered))),
        (vec![each(&[])], Some((1, FlawKind::NotCovered))),
        (
            vec![without_five(&[both_fail])],
            Some((2, FlawKind::NoCaseLeft)),
        ),
    ];
    for (lines, wanted) in table {
        assert_eq!(flaw(&lines, &[]), wanted, "{lines:?}");
    }
    assert_eq!(
        flaw(&[each(&[1, 2, 4])], &[at(1, 3, 1)]),
        Some((4, FlawKind::NotProved))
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
        let mut path = logic::explain(clues);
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
