//! The lessons, their bundled positions, the judging of answers, and puzzles made to order.

use ninefold::Grid;
use ninefold::board::Candidate;
use ninefold::learn::{Answer, Exercise, Judgement, Lesson, Practice};
use ninefold::logic::{self, Level, Technique};
use ninefold::solver::diagnose;

use crate::support::*;

fn practice(technique: Technique) -> Practice {
    Practice::of(Exercise::numbered(technique, 5).unwrap()).unwrap()
}

#[test]
fn every_technique_has_one_lesson_and_singles_come_first() {
    for technique in Technique::ALL {
        assert_eq!(
            Lesson::all()
                .filter(|lesson| lesson.technique == *technique)
                .count(),
            1,
            "{technique}"
        );
    }
    assert_eq!(
        Lesson::all().next().unwrap().technique,
        Technique::FullHouse
    );
}

#[test]
#[ignore = "slow"]
fn every_bundled_position_still_shows_its_technique() {
    let mut count = 0;
    for &technique in Technique::ALL {
        let bundled = Exercise::bundled(technique);
        let fewest = if Lesson::of(technique).has_practice() {
            8
        } else {
            1
        };
        assert!(bundled.len() >= fewest, "{technique}");
        count += bundled.len();
        for exercise in bundled {
            assert!(exercise.shows_candidates() || exercise.ruled_out.is_empty());
            // An easier step all but always does the work of these two.
            let step = match technique {
                Technique::CombinedSums | Technique::RuleChain => exercise.step(),
                _ => exercise.next_step(),
            };
            assert_eq!(
                step.map(|step| step.technique),
                Some(technique),
                "{exercise}"
            );
        }
    }
    assert_eq!(
        count,
        concat!(
            include_str!("../../src/learn/positions.txt"),
            include_str!("../../src/learn/variant_positions.txt")
        )
        .lines()
        .count()
    );
}

#[test]
fn every_lesson_is_walked_through_and_its_own_step_is_a_right_answer() {
    for lesson in Lesson::all() {
        let slides = Exercise::bundled(lesson.technique)[0].slides();
        assert!(
            slides.len() >= 3 && slides.iter().all(|slide| slide.words.ends_with(['.', '?'])),
            "{}",
            lesson.technique
        );
        if lesson.has_practice() {
            let practice = practice(lesson.technique);
            let judgement = practice.judge(&Answer::of(&practice.step));
            assert!(
                matches!(judgement, Judgement::Right(_)),
                "{}: {judgement:?}",
                lesson.technique
            );
        }
    }
}

#[test]
fn an_exercise_comes_back_in_another_disguise() {
    let count = Exercise::bundled(Technique::XWing).len() as u64;
    let [one, again] =
        [0, count].map(|number| Exercise::numbered(Technique::XWing, number).unwrap());
    assert!(one.board != again.board && one.board.filled().len() == again.board.filled().len());
    assert_eq!(again.next_step().unwrap().technique, Technique::XWing);
}

#[test]
fn a_variant_exercise_comes_back_turned_or_mirrored_with_its_rules() {
    for &technique in Technique::ALL.iter().filter(|it| !it.is_classic()) {
        let count = Exercise::bundled(technique).len() as u64;
        let exercises =
            [0, 1, 2].map(|round| Exercise::numbered(technique, round * count).unwrap());
        assert!(
            exercises.iter().any(|it| it.clues != exercises[0].clues),
            "{technique}"
        );
        for exercise in exercises {
            let step = exercise.position().instances(technique).remove(0);
            crate::logic::assert_sound(&step, exercise.solution().unwrap());
        }
    }
}

#[test]
fn a_lesson_about_a_rule_shows_a_board_with_it_and_states_it() {
    let exercise = Exercise::numbered(Technique::InniesAndOuties, 3).unwrap();
    assert_eq!(exercise.clues.variant().titles(), ["Killer"]);
    let first = &exercise.slides()[0];
    assert_eq!(first.scene.variant, *exercise.clues.variant());
    assert!(
        first.words.starts_with("No digit repeats in a dashed cage"),
        "{}",
        first.words
    );
}

#[test]
fn any_instance_counts() {
    let practice = practice(Technique::HiddenSingle);
    let instances = practice.position.instances(Technique::HiddenSingle);
    assert!(
        instances
            .iter()
            .any(|step| step.placement != practice.step.placement)
    );
    for step in instances {
        let Judgement::Right(shown) = practice.judge(&Answer::of(&step)) else {
            panic!("{step}");
        };
        assert_eq!(shown.placement, step.placement);
    }
}

#[test]
fn a_wrong_or_unfinished_answer_is_told_why() {
    let practice = (0..8)
        .filter_map(|number| Practice::of(Exercise::numbered(Technique::XWing, number)?))
        .find(|it| {
            it.step.eliminations.len() > 1 && it.position.instances(Technique::XWing).len() == 1
        })
        .unwrap();
    let solution = practice.exercise.solution().unwrap();
    let words = |marked: Candidate| {
        let answer = Answer {
            ruled_out: [marked].into(),
            ..Answer::default()
        };
        match practice.judge(&answer) {
            Judgement::Right(_) => "right".into(),
            Judgement::Unfinished(words) | Judgement::Wrong(_, words) => words,
        }
    };
    let candidates = *practice.position.candidates();
    for marked in Grid::cells().flat_map(|cell| {
        candidates[cell]
            .iter()
            .map(move |digit| Candidate::new(cell, digit))
    }) {
        let said = words(marked);
        let is_fair = if practice.step.eliminations.contains(&marked) {
            said.starts_with("Right so far, but the same X-Wing rules out ")
        } else if solution.get(marked.cell) == Some(marked.digit) {
            said.ends_with("is that cell's digit, so nothing rules it out.")
        } else {
            said.contains("does go, but") && said.ends_with("not by X-Wing.")
        };
        assert!(is_fair, "{marked}: {said}");
    }
}

fn generated(options: &[&str]) -> Vec<Grid> {
    let output = ninefold(
        &[&["generate", "--seed", "3", "--count", "2"], options].concat(),
        "",
    );
    assert_eq!(
        (output.code, output.out.lines().count()),
        (0, 2),
        "{}",
        output.err
    );
    output.out.lines().map(grid).collect()
}

#[test]
fn a_puzzle_made_for_a_technique_uses_it() {
    for technique in [Technique::XWing, Technique::XyWing, Technique::Skyscraper] {
        for clues in generated(&["--technique", technique.id()]) {
            assert!(logic::explain(clues).any(|step| step.technique == technique));
            assert_eq!(logic::rate(&clues).unwrap().level(), Level::Hard);
        }
    }
}

#[test]
fn a_puzzle_keeps_the_clues_asked_for_with_its_level_technique_and_symmetry() {
    for clues in generated(&[
        "--clues",
        "45",
        "--technique",
        "xy-wing",
        "--symmetry",
        "rotational",
    ]) {
        assert!((45..=46).contains(&clues.filled().len()));
        assert!(logic::explain(clues).any(|step| step.technique == Technique::XyWing));
        assert!(
            clues
                .filled()
                .iter()
                .all(|at| clues.get(cell(9 - at.row(), 9 - at.column())).is_some())
        );
    }
    for clues in generated(&["--clues", "80"]) {
        assert_eq!(clues.filled().len(), 80);
    }
}

#[test]
fn a_puzzle_that_cannot_be_made_is_refused_with_the_cause() {
    let cases: [(&[&str], &str); 5] = [
        (
            &["--technique", "sue-de-coq"],
            "no puzzle's easiest path uses Sue de Coq",
        ),
        (&["--technique", "trial"], "several solutions"),
        (
            &["--technique", "x-wing", "--level", "easy"],
            "first comes in hard ones",
        ),
        (
            &["--level", "extreme", "--clues", "60"],
            "extreme puzzles with more than 45 clues",
        ),
        (&["--clues", "81"], "a 9x9 puzzle has at most 80 clues"),
    ];
    for (options, cause) in cases {
        let output = ninefold(&[&["generate"], options].concat(), "");
        assert!(
            output.code == 2 && output.out.is_empty() && output.err.contains(cause),
            "{}",
            output.err
        );
    }
}

#[test]
fn a_typo_that_leaves_several_solutions_has_every_repair_listed() {
    let clues = grid(TYPO_WITH_SEVERAL);
    let changes = clues.digits().flat_map(|clue| {
        (1..=9).map(move |digit| at(clue.cell.row() + 1, clue.cell.column() + 1, digit))
    });
    let is_repair = |change: &Candidate| {
        naive_verdict(&clues.with(change.cell, Some(change.digit)))
            .solution()
            .is_some()
    };
    let repairs: Vec<_> = changes.filter(is_repair).collect();
    assert!(!repairs.is_empty());
    assert_eq!(diagnose(clues).repairs, repairs);
    let text = ninefold(&["check", TYPO_WITH_SEVERAL], "").out;
    assert!(
        text.contains("A clue may be mistyped") && text.contains("A clue may be missing"),
        "{text}"
    );
}

#[test]
fn a_puzzle_to_practise_on_uses_its_technique() {
    use Technique::*;
    for technique in [
        XWing,
        HiddenQuad,
        RemotePair,
        InniesAndOuties,
        ThermometerBounds,
    ] {
        let clues = ninefold::learn::puzzle_using(technique, 1, &|| true).unwrap();
        let mut path = ninefold::logic::explain(&clues);
        while path.position().instances(technique).is_empty() {
            assert!(path.next().is_some(), "{technique}");
        }
    }
    assert_eq!(ninefold::learn::puzzle_using(Trial, 1, &|| true), None);
}
