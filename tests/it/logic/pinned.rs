//! One position for each technique, with all that the step says and draws there.
//!
//! The table is `tests/fixtures/techniques.txt`. After a change to the wording, rewrite it with
//! `NINEFOLD_UPDATE=1 cargo test --test it pinned`, and read the difference.

use ninefold::board::{Candidate, Cell, CellSet};
use ninefold::logic::{Arrow, Deduction, Position, Role, Technique};
use ninefold::solve;

use super::{assert_sound, assert_well_said};
use crate::support::{at, grid};

const TABLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/techniques.txt");

/// A paragraph of the table, with a `key: value` on each line.
struct Entry<'a>(&'a str);

impl Entry<'_> {
    fn optional(&self, key: &str) -> Option<&str> {
        self.0
            .lines()
            .find_map(|line| Some(line.strip_prefix(key)?.strip_prefix(':')?.trim()))
    }

    fn field(&self, key: &str) -> &str {
        self.optional(key)
            .unwrap_or_else(|| panic!("no {key} in\n{}", self.0))
    }

    fn technique(&self) -> Technique {
        let id = self.field("technique");
        let known = Technique::ALL.iter().find(|technique| technique.id() == id);
        *known.unwrap_or_else(|| panic!("there is no technique {id}"))
    }

    /// The technique's first instance in the entry's position, checked against the solution.
    fn step(&self) -> Deduction {
        let board = grid(self.field("board"));
        let clues = self.optional("clues").map_or(board, grid);
        let mut position = Position::new(board).with_clues(clues).assuming_unique();
        for name in self.field("ruled out").split_whitespace() {
            position.eliminate(parse_candidate(name));
        }
        let technique = self.technique();
        let Some(step) = position.instances(technique).into_iter().next() else {
            panic!("{technique} finds nothing in its position");
        };
        assert_sound(&step, solve(&board).solution().unwrap());
        assert_well_said(&step);
        step
    }

    /// The entry as it should be: the same position, and what the step says and draws today.
    fn rewritten(&self) -> String {
        let step = self.step();
        let sketch = step.sketch();
        let marked = |wanted: Role| {
            let marks = sketch.marks.iter().filter(|&&(_, role)| role == wanted);
            list(marks.map(|&(candidate, _)| candidate_name(candidate)))
        };
        let fields = [
            ("technique", step.technique.id().to_string()),
            ("board", self.field("board").to_string()),
            ("ruled out", self.field("ruled out").to_string()),
            ("rating", step.rating.to_string()),
            ("summary", step.summary()),
            ("nudge", step.nudge()),
            ("reason", step.to_string()),
            ("area", cell_names(sketch.area)),
            ("cells", cell_names(sketch.cells)),
            ("helpers", cell_names(sketch.helpers)),
            ("key marks", marked(Role::Key)),
            ("link marks", marked(Role::Link)),
            ("arrows", list(sketch.arrows.iter().map(arrow_name))),
        ];
        let mut lines =
            Vec::from(fields.map(|(key, value)| format!("{key}: {value}").trim_end().to_string()));
        lines.extend(
            self.optional("clues")
                .map(|clues| format!("clues: {clues}")),
        );
        lines.join("\n")
    }
}

fn parse_candidate(name: &str) -> Candidate {
    let &[digit, b'r', row, b'c', column] = name.as_bytes() else {
        panic!("{name} is not a candidate such as 5r1c2");
    };
    at(
        usize::from(row - b'0'),
        usize::from(column - b'0'),
        digit - b'0',
    )
}

fn list(names: impl Iterator<Item = String>) -> String {
    names.collect::<Vec<_>>().join(" ")
}

fn cell_name(cell: Cell) -> String {
    format!("r{}c{}", cell.row() + 1, cell.column() + 1)
}

fn cell_names(cells: CellSet) -> String {
    list(cells.iter().map(cell_name))
}

fn candidate_name(candidate: Candidate) -> String {
    format!("{}{}", candidate.digit, cell_name(candidate.cell))
}

fn arrow_name(arrow: &Arrow) -> String {
    let shaft = if arrow.forces { "=>" } else { "->" };
    format!(
        "{}{shaft}{}",
        candidate_name(arrow.from),
        candidate_name(arrow.to)
    )
}

#[test]
fn every_technique_finds_says_and_draws_its_pattern() {
    let table = std::fs::read_to_string(TABLE).unwrap();
    let (legend, body) = table.trim_end().split_once("\n\n").unwrap();
    let entries: Vec<_> = body.split("\n\n").map(Entry).collect();

    let pinned: Vec<_> = entries.iter().map(Entry::technique).collect();
    for technique in Technique::ALL.iter().filter(|it| it.is_classic()) {
        let is_pinned = pinned.contains(technique);
        assert!(
            is_pinned || matches!(technique, Technique::Trial | Technique::ProofByCases),
            "{technique} has no entry"
        );
    }

    let rewritten: Vec<_> = entries.iter().map(Entry::rewritten).collect();
    if std::env::var_os("NINEFOLD_UPDATE").is_some() {
        std::fs::write(TABLE, format!("{legend}\n\n{}\n", rewritten.join("\n\n"))).unwrap();
        return;
    }
    let mut differences = Vec::new();
    for (entry, today) in entries.iter().zip(&rewritten) {
        let technique = entry.technique();
        assert_eq!(
            entry.0.lines().count(),
            today.lines().count(),
            "{technique}"
        );
        for (was, now) in entry.0.lines().zip(today.lines()) {
            if was != now {
                differences.push(format!("{technique}\n- {was}\n+ {now}"));
            }
        }
    }
    assert!(differences.is_empty(), "{}", differences.join("\n"));
}
