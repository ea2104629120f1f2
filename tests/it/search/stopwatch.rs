//! The time that a watched search would take by itself.

use std::time::Duration;

use ninefold::search::Stopwatch;

use super::*;

#[test]
fn the_end_keeps_its_time_and_a_rewind_gets_its_share() {
    let mut search = Search::new(Algorithm::default(), grid(INKALA));
    let mut stopwatch = Stopwatch::new(search.clone());
    search.advance(u64::MAX);
    let end = search.counters().steps;
    assert_eq!(stopwatch.read(0), Duration::ZERO);
    let total = stopwatch.read(end);
    assert!(total > Duration::ZERO);
    assert_eq!(stopwatch.read(end / 2), total.mul_f64(0.5));
    assert_eq!(stopwatch.read(0), Duration::ZERO);
    assert_eq!(stopwatch.read(end), total);
}

#[test]
fn a_new_stretch_adds_to_the_time_before_it() {
    const LONG_STRETCH: u64 = 2_000_000;
    let mut stopwatch = Stopwatch::new(Search::new(Algorithm::default(), grid(IMPOSSIBLE)));
    let before = stopwatch.read(LONG_STRETCH);
    assert!(stopwatch.read(LONG_STRETCH + 1000) > before);
}
