//! Random use of the real window. `NINEFOLD_STRESS_SECONDS` says for how long.

use rand::seq::IndexedRandom;

use super::*;

const KEYS: &str = "1 2 3 4 5 6 7 8 9 0 space Delete BackSpace Up Down Left Right Return Return Escape Escape s shift+s d shift+d f \
    shift+Down shift+Right shift+3 shift+7 m k a F6 plus minus n h h h c p t i w j z g F1 F2 F3 F4 ctrl+z ctrl+z ctrl+y ctrl+n ctrl+g ctrl+l ctrl+c ctrl+3 Next Prior ctrl+plus ctrl+0";

/// How much the process may grow. It is a bound on leaks, and no target.
const MOST_GROWTH_MB: u64 = 200;

/// A figure from Linux's account of a process.
fn gauge(app: &Process, name: &str) -> u64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", app.0.id())).unwrap();
    status
        .lines()
        .find_map(|line| {
            line.strip_prefix(name)?
                .split_whitespace()
                .next()?
                .parse()
                .ok()
        })
        .unwrap()
}

#[test]
#[ignore = "needs an X server"]
fn random_use_ends_with_no_panic_no_stray_thread_and_a_game_that_resumes() {
    let seconds =
        std::env::var("NINEFOLD_STRESS_SECONDS").map_or(30, |seconds| seconds.parse().unwrap());
    let (desktop, mut random) = (Desktop::new(), random(8));
    let keys: Vec<_> = KEYS.split_whitespace().collect();
    let pastes = [
        CLASSIC,
        INKALA,
        TYPO,
        IMPOSSIBLE,
        "no puzzle",
        &[CLASSIC, INKALA, "123", TYPO].join("\n"),
    ]
    .map(String::from);
    let mut app = desktop.launch();
    let window = desktop.xdotool("getactivewindow").unwrap();
    // Any state comes to the same rest: no dialog, no run, a known board and the first size.
    let rest = |app: &Process| {
        desktop.xdotool(&format!(
            "windowsize {window} 1100 800 key --delay 150 Escape Escape Escape F2 ctrl+0"
        ));
        eventually("the board", || {
            desktop.paste(CLASSIC);
            // A game that was begun on it opens in Play.
            sleep(Duration::from_millis(300));
            desktop.keys("F2");
            (desktop.board() == CLASSIC).then_some(())
        });
        sleep(Duration::from_secs(1));
        (gauge(app, "Threads:"), gauge(app, "VmRSS:") / 1024)
    };

    let mut rests = vec![rest(&app)];
    let (mut size, mut inputs) = ([1100, 800], 0);
    for _ in 0..5 {
        let start = Instant::now();
        while start.elapsed() < Duration::from_secs(seconds) / 5 {
            inputs += 1;
            match random.random_range(0..40) {
                0 => {
                    size = [
                        random.random_range(640..1270),
                        random.random_range(480..860),
                    ];
                    desktop.xdotool(&format!(
                        "windowsize --sync {window} {} {}",
                        size[0], size[1]
                    ));
                }
                1 => desktop.paste(pastes.choose(&mut random).unwrap()),
                // The menu bar and the file buttons are left out: they quit, or open the system's dialogs.
                2..14 => {
                    let [x, y] = [
                        random.random_range(0..size[0]),
                        random.random_range(70..size[1] - 110),
                    ];
                    desktop.xdotool(&format!(
                        "mousemove --window {window} {x} {y} click {}",
                        [1, 1, 1, 4, 5].choose(&mut random).unwrap()
                    ));
                }
                _ => desktop.keys(keys.choose(&mut random).unwrap()),
            }
            assert!(
                app.0.try_wait().unwrap().is_none(),
                "it ended after {inputs} inputs"
            );
        }
        size = [1100, 800];
        rests.push(rest(&app));
    }
    println!("{inputs} inputs. Threads and megabytes at each rest: {rests:?}");
    assert!(
        rests.iter().all(|&(threads, _)| threads == rests[0].0),
        "{rests:?}"
    );

    // The software renderer's caches take about 120 MB in the first minutes.
    let grown = rests[rests.len() - 1].1.saturating_sub(rests[0].1);
    assert!(grown < MOST_GROWTH_MB, "{rests:?}");

    desktop.keys("ctrl+n 1 2 3");
    let typed = format!("{:.<81}", "123");
    eventually("the typed board", || {
        (desktop.board() == typed).then_some(())
    });
    sleep(Duration::from_secs(1));
    drop(app);
    let _app = desktop.launch();
    assert_eq!(desktop.board(), typed);
    assert!(!library_games(&desktop.data_folder()).is_empty());
}
