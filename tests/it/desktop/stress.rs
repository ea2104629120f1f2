//! Random use of the real window. `NINEFOLD_STRESS_SECONDS` says for how long.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs;
use std::os::unix::fs::PermissionsExt;

use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use super::*;

const KEYS: &str = "1 2 3 4 5 6 7 8 9 0 space Delete BackSpace Up Down Left Right Return Return Escape \
    Escape Escape s shift+s d shift+d f shift+Down shift+Right shift+Right b shift+3 shift+7 m k a plus minus n h h h \
    c p t i w j z g l l shift+l F1 F2 F2 F3 F3 F4 F5 F5 F6 F11 Next Prior ctrl+z ctrl+z ctrl+y ctrl+n \
    ctrl+g ctrl+l ctrl+c ctrl+o ctrl+p ctrl+shift+s ctrl+3 ctrl+plus ctrl+0";
const FIRST_SIZE: [u32; 2] = [1100, 800];

/// Stands in for zenity, which random clicks and keys would reach too. It saves under a new name,
/// and opens something that was saved.
const FILE_DIALOG: &str = r#"#!/bin/sh
case "$*" in
    *--save*) echo "$HOME/files/$$.$(shuf -n 1 -e json csv png svg pdf gif)" ;;
    *) find "$HOME/files" -type f | shuf -n 1 ;;
esac
"#;

/// Bounds on leaks, and no targets. The glyph atlas and the software renderer take up to 80 MB.
const MOST_GROWTH_MB: u64 = 180;
const MOST_EXTRA_THREADS: u64 = 12;

struct Stress {
    /// Dropped first, so that its picture of a failure shows the window.
    desktop: Desktop,
    app: Process,
    window: String,
    random: ChaCha8Rng,
    /// What may be pasted, each with its type on the clipboard.
    pastes: Vec<(&'static str, Vec<u8>)>,
    /// Every game that the data folder has been seen to hold.
    games: BTreeSet<OsString>,
}

impl Stress {
    fn new() -> Self {
        let desktop = Desktop::new();
        let [dialog, files] = ["zenity", "files"].map(|name| desktop.home.path().join(name));
        fs::write(&dialog, FILE_DIALOG).unwrap();
        fs::set_permissions(&dialog, fs::Permissions::from_mode(0o755)).unwrap();
        fs::create_dir(&files).unwrap();
        let picture = files.join("board.png").display().to_string();
        ninefold(&["export", INKALA, "-o", &picture], "");
        let trace = ninefold(&["trace", CLASSIC], "").out;
        let faulty_trace = format!("ninefold-trace {CLASSIC}\n1 3 4\n1 4 5\n1 4 0\n");
        let collection = [CLASSIC, INKALA, "123", TYPO].join("\n");
        let variant = |options: &str| {
            let arguments = format!("generate --seed 1 {options}");
            ninefold(&Vec::from_iter(arguments.split(' ')), "").out
        };
        let variants = [
            "--rules killer",
            "--size 6 --rules jigsaw,thermo,sandwich",
            "--size 4",
            "--size 16",
        ]
        .map(variant);
        let texts = [
            CLASSIC,
            INKALA,
            TYPO,
            IMPOSSIBLE,
            "no puzzle",
            &collection,
            &trace,
            &faulty_trace,
        ];
        let texts = texts.into_iter().chain(variants.iter().map(String::as_str));
        let mut pastes = Vec::from_iter(texts.map(|text| ("UTF8_STRING", text.into())));
        pastes.push(("image/png", fs::read(picture).unwrap()));
        Self {
            app: desktop.launch(),
            window: desktop.xdotool("getactivewindow").unwrap(),
            desktop,
            random: random(8),
            pastes,
            games: BTreeSet::new(),
        }
    }

    fn act(&mut self) {
        let [width, height] = self.size();
        let Self {
            desktop,
            window,
            random,
            ..
        } = self;
        match random.random_range(0..40) {
            0 => {
                let size = [640..1270, 480..860].map(|range| random.random_range(range));
                self.resize(size);
            }
            1 => {
                let (kind, bytes) = self.pastes.choose(random).unwrap();
                desktop.paste_as(kind, bytes);
            }
            // The menu bar is left out, as it can quit.
            2 => {
                let (x, y) = (
                    random.random_range(60..width / 2),
                    random.random_range(110..height - 170),
                );
                desktop.xdotool(&format!(
                    "mousemove --window {window} {x} {y} mousedown 1 mousemove_relative 90 0 mousemove_relative 0 50 mouseup 1"
                ));
            }
            3..14 => {
                let x = random.random_range(0..width);
                let y = random.random_range(70..height - 110);
                let button = [1, 1, 1, 1, 3, 4, 5].choose(random).unwrap();
                desktop.xdotool(&format!(
                    "mousemove --window {window} {x} {y} click {button}"
                ));
            }
            _ => {
                let keys: Vec<_> = KEYS.split_whitespace().collect();
                desktop.keys(keys.choose(random).unwrap());
            }
        }
        assert!(self.app.0.try_wait().unwrap().is_none(), "it has ended");
        self.games.extend(self.games_in("games"));
    }

    /// Not always the size that was asked for, as a lecture ignores that. A turn of the wheel beside the
    /// window would change to another desktop.
    fn size(&self) -> [u32; 2] {
        let geometry = format!("getwindowgeometry {}", self.window);
        let geometry = self.desktop.xdotool(&geometry).expect("it has ended");
        let (_, size) = geometry.rsplit_once(' ').unwrap();
        let (width, height) = size.split_once('x').unwrap();
        [width, height].map(|side| side.parse().unwrap())
    }

    fn resize(&self, [width, height]: [u32; 2]) {
        self.desktop
            .xdotool(&format!("windowsize {} {width} {height}", self.window));
    }

    /// Any state comes to the same rest: no dialog, no run, a known board and the first size.
    fn rest(&mut self) {
        eventually("the board", || {
            // A click can still miss a window that is just shrinking.
            self.desktop
                .xdotool(&format!("windowactivate {}", self.window));
            self.desktop
                .keys("--delay 150 Escape Escape Escape F2 ctrl+0 ctrl+n");
            self.resize(FIRST_SIZE);
            self.desktop.paste(&CLASSIC.replace('.', "0"));
            // A game that was begun on it opens in Play.
            self.desktop.keys("--delay 300 F2 F2 ctrl+c");
            (self.desktop.clipboard() == CLASSIC).then_some(())
        });
        eventually("a second with no processor time", || {
            let before = self.processor_ticks();
            sleep(Duration::from_secs(1));
            (self.processor_ticks() == before).then_some(())
        });
    }

    fn games_in(&self, folder: &str) -> BTreeSet<OsString> {
        let files = fs::read_dir(self.desktop.data_folder().join(folder))
            .into_iter()
            .flatten();
        let names = files.map(|file| file.unwrap().file_name());
        names
            .filter(|name| name.to_string_lossy().ends_with(".json"))
            .collect()
    }

    /// Linux's account of the process.
    fn account(&self, file: &str) -> String {
        fs::read_to_string(format!("/proc/{}/{file}", self.app.0.id())).unwrap()
    }

    fn gauge(&self, name: &str) -> u64 {
        let status = self.account("status");
        let line = status.lines().find_map(|line| line.strip_prefix(name));
        line.unwrap()
            .split_whitespace()
            .next()
            .unwrap()
            .parse()
            .unwrap()
    }

    /// Its user and system time, which are the 14th and 15th fields.
    fn processor_ticks(&self) -> Vec<String> {
        self.account("stat")
            .split(' ')
            .skip(13)
            .take(2)
            .map(String::from)
            .collect()
    }
}

#[test]
#[ignore = "needs an X server"]
fn random_use_brings_no_panic_no_leak_and_no_lost_game() {
    let seconds =
        std::env::var("NINEFOLD_STRESS_SECONDS").map_or(30, |seconds| seconds.parse().unwrap());
    let mut stress = Stress::new();
    stress.rest();
    let threads = stress.gauge("Threads:");
    let mut megabytes = vec![stress.gauge("RssAnon:") / 1024];
    let mut inputs = 0;
    let mut most_threads = 0;
    for _ in 0..5 {
        let start = Instant::now();
        while start.elapsed() < Duration::from_secs(seconds) / 5 {
            stress.act();
            inputs += 1;
            most_threads = most_threads.max(stress.gauge("Threads:"));
        }
        stress.rest();
        eventually("the threads to end", || {
            (stress.gauge("Threads:") <= threads).then_some(())
        });
        megabytes.push(stress.gauge("RssAnon:") / 1024);
    }
    println!(
        "{inputs} inputs, {} games, {} files. {threads} threads at rest, and at most \
         {most_threads}. Megabytes at each rest: {megabytes:?}",
        stress.games.len(),
        fs::read_dir(stress.desktop.home.path().join("files"))
            .unwrap()
            .count()
    );
    assert!(most_threads <= threads + MOST_EXTRA_THREADS);
    assert!(
        megabytes
            .iter()
            .all(|&now| now < megabytes[0] + MOST_GROWTH_MB)
    );
    let kept = &stress.games_in("games") | &stress.games_in("deleted");
    assert!(stress.games.is_subset(&kept), "a game is gone");

    let Stress { app, desktop, .. } = stress;
    desktop.keys("ctrl+n 1 2 3");
    let typed = format!("{:.<81}", "123");
    eventually("the typed board", || {
        (desktop.board() == typed).then_some(())
    });
    sleep(Duration::from_secs(1));
    drop(app);
    let _app = desktop.launch();
    assert_eq!(desktop.board(), typed);
    // This reads every game, and panics at a damaged one.
    assert!(!library_games(&desktop.data_folder()).is_empty());
    assert!(!desktop.data_folder().join("games/set-aside").exists());
}
