use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::channel;
use std::time::{Duration, Instant};

use ninefold::board::Size;
use ninefold::search::{Algorithm, Search, Snapshot, Step};
use ninefold::worker::{Died, Length, Run, Speed, StoppedBy, Stops, Wake};
use ninefold::{Board, Variant, examples};

use crate::search::variants::killer;
use crate::support::*;
use crate::trace::classic;
use crate::why::snapshots;

fn backtrack(clues: &str) -> Search {
    Search::new(Algorithm::default(), grid(clues))
}

fn run_of(searches: Vec<Search>, speed: Speed) -> Run {
    let wake: Wake = Arc::new(|| {});
    Run::new(searches, speed, &wake)
}

fn wait_until(run: &mut Run, is_done: impl Fn(&Run) -> bool) {
    let start = Instant::now();
    while !is_done(run) {
        assert!(start.elapsed() < Duration::from_secs(120), "it never came");
        std::thread::sleep(Duration::from_millis(1));
        run.poll(|_| {}).unwrap();
    }
}

/// Where the run comes to rest, and why.
fn rest(run: &mut Run) -> (u64, Option<StoppedBy>) {
    wait_until(run, Run::is_settled);
    (run.position(), run.batch().stopped_by)
}

#[test]
fn each_batch_streams_the_steps_that_led_to_it() {
    let search = Search::new(Algorithm::default(), grid(CLASSIC));
    let mut stepped = search.clone();
    let steps: Vec<_> = std::iter::from_fn(|| stepped.step()).collect();

    let (woken, wakes) = channel();
    let wake: Wake = Arc::new(move || _ = woken.send(()));
    let mut run = Run::new(vec![search], Speed::from(5), &wake);
    let mut streamed = 0;
    run.play();
    while run.is_playing() {
        wakes.recv().unwrap();
        run.poll(|batch| {
            let events: Vec<_> = batch.lanes[0]
                .events
                .iter()
                .map(|event| event.step)
                .collect();
            assert!(steps[..batch.position as usize].ends_with(&events));
            streamed += events.len();
        })
        .unwrap();
        if run.position() > 10 && !run.is_finishing() && run.is_playing() {
            run.finish();
        }
    }
    assert!(streamed > 10);
    assert!(run.is_over());
    assert_eq!(run.position(), steps.len() as u64);
}

#[test]
fn a_worker_that_dies_is_reported_after_its_last_batch() {
    // The worker calls `wake` on its own thread after each batch, so a panic there kills it.
    let has_panicked = AtomicBool::new(false);
    let (woken, wakes) = channel();
    let wake: Wake = Arc::new(move || {
        if !has_panicked.swap(true, Ordering::Relaxed) {
            panic!("on purpose");
        }
        woken.send(()).unwrap();
    });
    // A full board leaves nothing to look ahead to, so only the batch wakes.
    let mut run = Run::new(vec![backtrack(CLASSIC_SOLVED)], Speed::default(), &wake);
    run.seek(3);
    wakes
        .recv_timeout(Duration::from_secs(60))
        .expect("its death wakes the window");
    let mut batches = 0;
    assert_eq!(run.poll(|_| batches += 1), Err(Died));
    assert_eq!(batches, 1);

    run.play();
    assert_eq!(run.poll(|_| {}), Err(Died));
}

#[test]
fn a_run_that_nobody_listens_to_still_stops() {
    let wake: Wake = Arc::new(|| {});
    let mut run = Run::new(
        vec![Search::new(Algorithm::default(), grid(IMPOSSIBLE))],
        Speed::from(5),
        &wake,
    );
    run.play();
    // Long enough to fill the channel.
    std::thread::sleep(Duration::from_millis(200));
    run.finish();
    drop(run);
    let start = Instant::now();
    while Arc::strong_count(&wake) > 1 {
        assert!(
            start.elapsed() < Duration::from_secs(30),
            "the thread goes on"
        );
        std::thread::sleep(Duration::from_millis(5));
    }
}

#[test]
fn the_slowest_speeds_read_and_save() {
    let names = [-9, -1, 0, 4, 18, 99].map(|notch| Speed::from(notch).to_string());
    let expected = [
        "1 step in 4 seconds",
        "1 step in 2 seconds",
        "1 step a second",
        "20 steps a second",
        "1,000,000 steps a second",
        "full speed",
    ];
    assert_eq!(names, expected);
    assert_eq!(serde_json::to_string(&Speed::SLOWEST).unwrap(), "-2");
    let read = ["-2", "4", "200"].map(|text| serde_json::from_str::<Speed>(text).unwrap());
    assert_eq!(read, [Speed::SLOWEST, Speed::default(), Speed::FULL]);
}

#[test]
fn stops_land_exactly_at_any_speed_and_over_explored_steps() {
    let steps = snapshots(backtrack(INKALA), 12_000);
    let none = Stops::default();
    let digit = at(1, 8, 7);
    type Holds<'a> = &'a dyn Fn(&Snapshot, &Snapshot) -> bool;
    let cases: [(Stops, StoppedBy, Holds); 4] = [
        (
            Stops {
                dead_end: true,
                ..none
            },
            StoppedBy::DeadEnd,
            &|_, now| !now.dead_ends.is_empty(),
        ),
        (
            Stops {
                cell: Some(digit.cell),
                ..none
            },
            StoppedBy::Cell(digit.cell),
            &|before, now| before.grid.get(digit.cell) != now.grid.get(digit.cell),
        ),
        (
            Stops {
                depth: Some(30),
                ..none
            },
            StoppedBy::Depth(30),
            &|_, now| now.counters.depth() == 30,
        ),
        (
            Stops {
                taken_back: Some(digit),
                ..none
            },
            StoppedBy::TakenBack(digit),
            &|_, now| now.step == Some(Step::TookBack(digit)),
        ),
    ];
    let mut run = run_of(vec![backtrack(INKALA)], Speed::from(15));
    for (stops, cause, holds) in cases {
        run.set_stops(stops);
        for go in [Run::play, Run::finish] {
            run.seek(0);
            let mut expected = (1..steps.len())
                .filter(|&step| holds(&steps[step - 1], &steps[step]))
                .take(3)
                .peekable();
            assert!(expected.peek().is_some());
            for step in expected {
                go(&mut run);
                assert_eq!(rest(&mut run), (step as u64, Some(cause)));
            }
        }
    }
    run.set_stops(Stops {
        dead_end: true,
        ..none
    });
    run.seek(7);
    run.until_taken_back(digit);
    assert!(run.is_finishing());
    let (step, _) = rest(&mut run);
    assert_eq!(steps[step as usize].step, Some(Step::TookBack(digit)));
    run.replay(7, 40);
    assert!(run.is_playing());
    assert_eq!(rest(&mut run), (40, None));
}

#[test]
fn a_race_pauses_at_the_first_fault_of_each_kind_and_a_trace_ends() {
    let trace = classic("1 3 1\n1 4 7\n1 6 7\n1 1 0\n1 2 0\n1 7 2").unwrap();
    let searches = vec![backtrack(CLASSIC_SOLVED), Search::replay(trace.into())];
    let mut run = run_of(searches, Speed::FULL);
    let fault = Some(StoppedBy::Fault { lane: 1 });
    for expected in [(2, fault), (4, fault), (6, None)] {
        assert!(!run.is_over());
        run.play();
        assert_eq!(rest(&mut run), expected);
    }
    assert!(run.is_over());
}

#[test]
fn looking_ahead_finds_the_length_and_leaves_the_step_alone() {
    let mut run = run_of(
        vec![backtrack(INKALA), backtrack(CLASSIC)],
        Speed::default(),
    );
    run.seek(5);
    rest(&mut run);
    wait_until(&mut run, |run| run.batch().length != Length::Unknown);
    let batch = run.batch();
    assert_eq!(
        (batch.length, batch.reached),
        (Length::Exactly(99_056), 99_056)
    );
    assert_eq!((batch.position, batch.lanes[0].events.len()), (5, 5));
    let profile = &batch.lanes[0].profile;
    assert_eq!(
        profile.spans.len() as u64,
        batch.reached.div_ceil(profile.stride)
    );
}

#[test]
fn a_far_seek_can_be_paused_and_looking_ahead_gives_up() {
    let mut run = run_of(vec![backtrack(IMPOSSIBLE)], Speed::default());
    run.seek(u64::MAX);
    wait_until(&mut run, |run| run.batch().position > 0);
    run.pause();
    let (step, _) = rest(&mut run);
    wait_until(&mut run, |run| run.batch().length != Length::Unknown);
    assert!(matches!(run.batch().length, Length::MoreThan(steps) if steps > step));
}

#[test]
fn a_run_stops_at_the_depth_of_a_whole_16x16() {
    let empty = Board::empty(Variant::plain(Size::LARGEST));
    let dlx = Algorithm::named("dlx").unwrap();
    let mut run = run_of(vec![Search::new(dlx, empty)], Speed::FULL);
    run.set_stops(Stops {
        depth: Some(256),
        ..Stops::default()
    });
    run.finish();
    assert_eq!(rest(&mut run).1, Some(StoppedBy::Depth(256)));
    assert_eq!(run.batch().lanes[0].profile.spans.last().unwrap()[1], 256);
}

#[test]
fn a_race_with_rules_ends_on_the_solution_and_rewinds() {
    let search = |&algorithm: &Algorithm| Search::new(algorithm, killer());
    let searches: Vec<Search> = Algorithm::ALL.iter().map(search).collect();
    let mut run = run_of(searches.clone(), Speed::FULL);
    for step in [u64::MAX, 3] {
        run.seek(step);
        rest(&mut run);
        for (lane, mut search) in run.batch().lanes.iter().zip(searches.clone()) {
            search.advance(step);
            assert_eq!(lane.snapshot, search.snapshot());
            assert_eq!(lane.snapshot.grid.is_solved(), step > 3);
        }
    }
}

#[test]
fn the_first_wrong_row_of_a_batch_is_that_of_its_snapshot() {
    let several = Board::parse(Variant::plain(Size::SMALLEST), "......1.3.......").unwrap();
    for clues in [killer(), several] {
        let search = Search::new(Algorithm::default(), clues);
        let steps = snapshots(search.clone(), 30);
        assert!(steps.iter().any(|it| it.first_wrong_row().is_some()));
        let mut run = run_of(vec![search], Speed::default());
        for step in (0..steps.len()).chain((0..steps.len()).rev().step_by(3)) {
            run.seek(step as u64);
            rest(&mut run);
            let found = run.batch().lanes[0].first_wrong_row;
            assert_eq!(found, steps[step].first_wrong_row());
        }
    }
}

#[test]
fn a_window_has_the_depths_of_its_steps() {
    let search = Search::new(Algorithm::default(), examples::INKALA_2012.clues());
    let mut stepped = search.clone();
    let mut depths = vec![0];
    while stepped.step().is_some() {
        depths.push(stepped.counters().depth() as u16);
    }
    let mut run = run_of(vec![search], Speed::default());
    for (window, stride) in [
        (50_001..50_901, 1),
        (70_003..73_003, 2),
        (20_005..60_000, 32),
    ] {
        run.set_window(Some(window.clone()));
        wait_until(&mut run, |run| {
            let profile = &run.batch().lanes[0].profile;
            let end = profile.first_step + profile.spans.len() as u64 * profile.stride;
            profile.stride == stride && profile.first_step <= window.start && end >= window.end
        });
        let profile = &run.batch().lanes[0].profile;
        for (index, span) in (0..).zip(&profile.spans[..profile.spans.len() - 1]) {
            let depths =
                &depths[(profile.first_step + index * stride) as usize..][..=stride as usize];
            assert_eq!(
                *span,
                [*depths.iter().min().unwrap(), *depths.iter().max().unwrap()]
            );
        }
    }
}
