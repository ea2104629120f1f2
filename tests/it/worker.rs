use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::channel;
use std::time::Duration;

use ninefold::search::{Algorithm, Search};
use ninefold::worker::{Died, Run, Speed, Wake};

use crate::support::*;

#[test]
fn each_batch_streams_the_steps_that_led_to_it() {
    let search = Search::new(Algorithm::default(), &grid(CLASSIC));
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
    let search = Search::new(Algorithm::default(), &grid(CLASSIC));
    let mut run = Run::new(vec![search], Speed::default(), &wake);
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
        vec![Search::new(Algorithm::default(), &grid(IMPOSSIBLE))],
        Speed::from(5),
        &wake,
    );
    run.play();
    // Long enough to fill the channel.
    std::thread::sleep(Duration::from_millis(200));
    run.finish();
    drop(run);
    assert_eq!(Arc::strong_count(&wake), 1, "the thread has ended");
}
