//! The Rust names that the manual shows, used as it describes them. Those in the README and
//! `examples/` are built and run as they stand.

// A grid is borrowed here, as programs that follow the manual borrow it.
#![allow(clippy::needless_borrows_for_generic_args)]

use std::ops::ControlFlow::{Break, Continue};

use ninefold::board::{Candidates, Grid};
use ninefold::format::{self, ErrorKind};
use ninefold::logic::proof::{self, Row};
use ninefold::logic::{self, Hint};
use ninefold::search::{Algorithm, Search, Snapshot, Step, Trace};

use crate::support::{CLASSIC, INKALA, cell, grid};

/// The first snapshot of an algorithm's run on Inkala's puzzle for which `is_wanted` holds.
fn first(algorithm: Algorithm, is_wanted: impl Fn(&Snapshot) -> bool) -> Snapshot {
    let mut search = Search::new(algorithm, &grid(INKALA));
    let mut snapshots = std::iter::from_fn(|| search.step().map(|_| search.snapshot()));
    snapshots.find(is_wanted).unwrap()
}

#[test]
fn algorithms() {
    let forward = Algorithm::named("forward").unwrap();
    let placed = first(forward, |_| true);
    assert_eq!(placed.stack.len(), 1);
    assert!(!placed.struck.is_empty() && placed.deduction.is_none());
    assert_eq!(placed.reasons(cell(1, 2)).len(), 9);
    assert!(placed.code_line.unwrap() < forward.pseudocode().len());

    assert!(
        first(forward, |it| it.dead_end.is_some())
            .first_wrong_row()
            .is_some()
    );
    let taken_back = first(forward, |it| !it.restored.is_empty());
    assert!(matches!(taken_back.step, Some(Step::TookBack(_))));
}

#[test]
fn formats() {
    use ErrorKind::*;
    let documented = [
        Damaged,
        Ambiguous,
        Variant,
        OtherSize,
        Link,
        NewerVersion,
        NotText,
        Io,
        Limit,
        NoPuzzle,
    ];
    let page = include_str!("../../docs/formats.md");
    for kind in documented {
        assert!(page.contains(&format!("`{kind:?}`")), "{kind:?}");
    }
    assert_eq!(format::parse(&CLASSIC[1..]).unwrap_err().kind(), Damaged);
}

#[test]
fn proofs() {
    let inkala = grid(INKALA);
    let mut path = logic::explain(&inkala);
    let step = path.next_watched(&mut |_| Continue(())).unwrap().unwrap();
    let proof = step.proof().unwrap();
    let (grid_before, candidates) = (proof.position().grid(), proof.position().candidates());
    let (placement, eliminations) = (step.placement, &step.eliminations);
    proof::check(
        grid_before,
        candidates,
        proof.lines(),
        placement,
        eliminations,
    )
    .unwrap();
    let rows: Vec<Row> = proof.walk();
    assert_eq!((rows[0].number, rows[0].depth), (Some(1), 0));

    assert_eq!(logic::explain_short(&grid(CLASSIC)).len(), 51);
    assert!(logic::explain_short_watched(&inkala, &mut |_| Break(())).is_err());
    let go_on = &mut |_| Continue(());
    let hint = logic::hint_watched(&grid(CLASSIC), &Grid::EMPTY, &Candidates::EMPTY, go_on);
    assert!(matches!(hint, Ok(Hint::Step(..))));
}

#[test]
fn traces() {
    let text = format!("ninefold-trace {CLASSIC}\n1 3 4\n");
    let mut search = Search::replay(Trace::read(text.as_bytes()).unwrap().into());
    search.step();
    assert_eq!(search.snapshot().grid.to_rows()[0][2], 4);
}
