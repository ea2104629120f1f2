//! The search that solves like a person, whose steps may take long.

use ninefold::board::Size;
use ninefold::solver::Budget;
use ninefold::{Board, Variant};

use super::*;

fn empty_6x6() -> Board {
    Board::empty(Variant::plain(Size::new(6).unwrap()))
}

#[test]
fn a_thought_that_is_interrupted_changes_no_step() {
    // One begins with a proof by cases, and the other with the solver for any board.
    for clues in [examples::INKALA_2012.board(), empty_6x6()] {
        let start = || Search::new(algorithm("human"), &clues);
        let (mut interrupted, mut left_alone) = (start(), start());
        assert!(!interrupted.think(&|| false));
        assert!(interrupted.think(&|| true));
        assert_eq!(interrupted.snapshot(), left_alone.snapshot());
        assert_eq!(interrupted.step(), left_alone.step());
        assert_eq!(interrupted.snapshot(), left_alone.snapshot());
    }
}

#[test]
fn it_claims_no_outcome_where_the_solver_gave_up() {
    let mut search = Search::along(logic::explain_within(&empty_6x6(), &mut Budget::of(0)));
    search.advance(u64::MAX);
    let end = search.snapshot();
    assert_eq!((end.stopped, end.outcome), (true, None));
    assert!(end.caption.contains("gave up"), "{}", end.caption);
}
