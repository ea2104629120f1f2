//! The real program in a real window, on an X server of the test's own.
//!
//! These need Xvfb, openbox, zenity, xdotool, xclip, setxkbmap and ImageMagick.

mod keyboards;
mod stress;

use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use ninefold::format;
use ninefold::game::{Move, Rules};
use rand::RngExt;
use tempfile::TempDir;

use crate::support::*;

/// A process that ends when it is dropped, as by `kill -9`.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

struct Desktop {
    display: String,
    home: TempDir,
    _processes: Vec<Process>,
}

fn eventually<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(value) = attempt() {
            return value;
        }
        assert!(
            start.elapsed() < Duration::from_secs(90),
            "still waiting for {what}"
        );
        sleep(Duration::from_millis(50));
    }
}

impl Desktop {
    fn new() -> Self {
        let arguments = [
            "-displayfd",
            "1",
            "-screen",
            "0",
            "1280x900x24",
            "-nolisten",
            "tcp",
            "-noreset",
        ];
        let mut server = Process(
            Command::new("Xvfb")
                .args(arguments)
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .expect("Xvfb"),
        );
        let number = BufReader::new(server.0.stdout.take().unwrap())
            .lines()
            .next()
            .unwrap()
            .unwrap();
        let mut desktop = Self {
            display: format!(":{number}"),
            home: tempfile::tempdir().unwrap(),
            _processes: Vec::new(),
        };
        // A viewer that takes every file, and opens no window.
        std::os::unix::fs::symlink("/bin/true", desktop.home.path().join("xdg-open")).unwrap();
        let manager = Process(
            desktop
                .command("openbox")
                .stderr(Stdio::null())
                .stdout(Stdio::null())
                .spawn()
                .expect("openbox"),
        );
        desktop._processes = vec![manager, server];
        eventually("the window manager", || desktop.xdotool("get_num_desktops"));
        desktop
    }

    /// With no D-Bus address, the file dialog is zenity's.
    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.home.path()).env_clear().env(
            "PATH",
            format!(
                "{}:{}",
                self.home.path().display(),
                std::env::var("PATH").unwrap()
            ),
        );
        command
            .env("DISPLAY", &self.display)
            .env("HOME", self.home.path())
            .env("NO_AT_BRIDGE", "1")
            .env("RUST_BACKTRACE", "1");
        command
    }

    fn xdotool(&self, arguments: &str) -> Option<String> {
        let output = self
            .command("xdotool")
            .args(arguments.split(' '))
            .output()
            .expect("xdotool");
        output
            .status
            .success()
            .then(|| String::from_utf8_lossy(&output.stdout).trim().into())
    }

    fn keys(&self, keys: &str) {
        self.xdotool(&format!("key {keys}")).unwrap();
    }

    /// Waits for a window, gives it the keyboard, and returns its id.
    fn focus(&self, search: &str) -> String {
        eventually(search, || {
            let id = self
                .xdotool(&format!("search --onlyvisible {search}"))?
                .lines()
                .last()?
                .to_owned();
            self.xdotool(&format!("windowactivate {id}"))?;
            (self.xdotool("getactivewindow")? == id).then_some(id)
        })
    }

    fn launch(&self) -> Process {
        let app = Process(self.command(PROGRAM).spawn().unwrap());
        self.focus(&format!("--all --pid {} --name .-.Ninefold", app.0.id()));
        app
    }

    /// The board, as Copy gives it. A window that has just opened may take a while to answer.
    fn board(&self) -> String {
        eventually("a copied board", || {
            self.keys("ctrl+c");
            sleep(Duration::from_millis(200));
            Some(self.clipboard()).filter(|text| !text.is_empty())
        })
    }

    fn clipboard(&self) -> String {
        let mut xclip = self.command("xclip");
        let output = xclip.args(["-o", "-selection", "clipboard"]).output();
        String::from_utf8_lossy(&output.expect("xclip").stdout).into()
    }

    fn paste(&self, text: &str) {
        self.paste_as("UTF8_STRING", text.as_bytes());
    }

    fn paste_as(&self, kind: &str, bytes: &[u8]) {
        let mut xclip = self.command("xclip");
        let mut xclip = xclip
            .args(["-selection", "clipboard", "-t", kind])
            .stdin(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("xclip");
        xclip.stdin.take().unwrap().write_all(bytes).unwrap();
        xclip.wait().unwrap();
        // xclip goes into the background, and may not own the clipboard yet.
        eventually("the clipboard to be set", || {
            let mut xclip = self.command("xclip");
            let read = xclip.args(["-o", "-selection", "clipboard", "-t", kind]);
            (read.output().expect("xclip").stdout == bytes).then_some(())
        });
        self.keys("ctrl+v");
    }

    /// Types a path into the file dialog. A dialog takes keys some time after it appears, so this may need tries.
    fn answer_dialog(&self, select_path: &str, path: &str) {
        let dialog = "search --onlyvisible --class zenity";
        self.focus("--class zenity");
        eventually("the dialog to close", || {
            sleep(Duration::from_millis(700));
            self.keys(&format!("{select_path} ctrl+a"));
            self.xdotool(&format!("type {path}"));
            sleep(Duration::from_millis(500));
            self.keys("Return");
            (0..60)
                .any(|_| self.xdotool(&format!("sleep 0.05 {dialog}")).is_none())
                .then_some(())
        });
    }

    fn data_folder(&self) -> PathBuf {
        self.home.path().join(".local/share/ninefold")
    }

    /// How many changes can be undone in the game on each of these puzzles.
    fn changes(&self, puzzles: [&str; 2]) -> [usize; 2] {
        let games = library_games(&self.data_folder());
        puzzles.map(|puzzle| {
            let mut on_it = games
                .values()
                .filter(|game| game.sheet().clues() == grid(puzzle));
            let mut game = on_it.next().cloned().unwrap_or_default();
            assert!(on_it.next().is_none(), "a game has been duplicated");
            let undo = || {
                game.can_undo()
                    .then(|| game.apply(Move::Undo, Rules::default()))
            };
            std::iter::from_fn(undo).count()
        })
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let path = format!("{}/desktop.png", env!("CARGO_TARGET_TMPDIR"));
            let mut import = self.command("timeout");
            let _ = import
                .args(["10", "import", "-window", "root", &path])
                .status();
            eprintln!("The screen at the failure is in {path}");
        }
    }
}

#[test]
#[ignore = "needs an X server"]
fn inkala_is_opened_solved_and_saved_through_the_real_dialogs() {
    let desktop = Desktop::new();
    let [source, target] = ["inkala.txt", "solved.json"]
        .map(|name| desktop.home.path().join(name).display().to_string());
    std::fs::write(&source, INKALA).unwrap();
    let mut app = desktop.launch();

    desktop.keys("ctrl+o");
    desktop.answer_dialog("ctrl+l", &source);
    desktop.focus("--name inkala.-.Ninefold");
    desktop.keys("f");
    eventually("the solution", || {
        (desktop.board() == INKALA_SOLVED).then_some(())
    });

    desktop.keys("ctrl+shift+s");
    desktop.answer_dialog("ctrl+a", &target);
    let text = eventually("the saved file", || std::fs::read_to_string(&target).ok());
    assert_eq!(format::parse(&text).unwrap()[0].clues, grid(INKALA));
    let saved: serde_json::Value = serde_json::from_str(&text).unwrap();
    assert_eq!(
        (&saved["version"], &saved["solution"][0]),
        (&1.into(), &INKALA_SOLVED[..9].into())
    );

    // Closing in the middle of an endless search ends the process.
    desktop.focus("--name inkala.-.Ninefold");
    desktop.paste(IMPOSSIBLE);
    desktop.focus("--name Pasted.puzzle");
    desktop.keys("f ctrl+q");
    assert!(eventually("the end of the process", || app.0.try_wait().unwrap()).success());
}

#[test]
#[ignore = "needs an X server"]
fn killed_fifty_times_while_playing_and_switching_it_keeps_every_game_whole() {
    let desktop = Desktop::new();
    let mut random = random(3);
    // Both have an empty cell in row 1, column 3, where every note is a change that can be undone.
    let puzzles = [CLASSIC, &CLASSIC.replacen('5', ".", 1)];
    let collection = desktop.home.path().join("two.sdm");
    std::fs::write(&collection, puzzles.join("\n")).unwrap();
    let first = Process(desktop.command(PROGRAM).arg(&collection).spawn().unwrap());
    desktop.focus("--name No..1.of.two");
    desktop.keys("F3 ctrl+q");
    eventually("the first window to close", || {
        desktop
            .xdotool("search --name Ninefold")
            .is_none()
            .then_some(())
    });
    drop(first);

    let mut before = [0, 0];
    for _ in 0..50 {
        let app = desktop.launch();
        let mut keys = Vec::new();
        for page in ["Next", "Prior"].repeat(20) {
            keys.extend([page, "Right", "Right"].map(String::from));
            keys.extend(
                (0..random.random_range(1..6))
                    .map(|_| format!("ctrl+{}", random.random_range(1..=9))),
            );
        }
        let mut typist = desktop.command("xdotool");
        let typist = Process(
            typist
                .args(["key", "--delay", "10"])
                .args(keys)
                .spawn()
                .unwrap(),
        );
        let seen = eventually("a change to both games", || {
            let now = desktop.changes(puzzles);
            (now[0] > before[0] && now[1] > before[1]).then_some(now)
        });
        sleep(Duration::from_millis(random.random_range(0..300)));
        drop((app, typist));
        desktop.xdotool("keyup ctrl keyup Right keyup Next keyup Prior");
        desktop.xdotool("keyup 1 keyup 2 keyup 3 keyup 4 keyup 5 keyup 6 keyup 7 keyup 8 keyup 9");

        before = desktop.changes(puzzles);
        assert!(
            before[0] >= seen[0] && before[1] >= seen[1],
            "the kill lost a move"
        );
    }
    assert_eq!(library_games(&desktop.data_folder()).len(), 2);
    for folder in ["", "games", "windows"] {
        assert!(
            !desktop
                .data_folder()
                .join(folder)
                .join("set-aside")
                .exists()
        );
    }
}

#[test]
#[ignore = "needs an X server"]
fn a_trace_comes_down_a_pipe_and_is_stepped_through_in_a_lecture() {
    let desktop = Desktop::new();
    let mut solver = desktop.command(PROGRAM);
    solver
        .args(["trace", INKALA, "--algorithm", "backtrack"])
        .stdout(Stdio::piped());
    let mut solver = Process(solver.spawn().unwrap());
    let steps = solver.0.stdout.take().unwrap();
    let _app = Process(
        desktop
            .command(PROGRAM)
            .arg("-")
            .stdin(steps)
            .spawn()
            .unwrap(),
    );
    let window = desktop.focus("--name standard.input.-.Ninefold");

    desktop.keys("F11");
    eventually("the whole screen", || {
        let geometry = desktop.xdotool(&format!("getwindowgeometry {window}"))?;
        geometry.contains("1280x900").then_some(())
    });
    desktop.keys("Next Next Next Prior");
    eventually("step 2", || {
        desktop.board().starts_with("812.").then_some(())
    });
    desktop.keys("f");
    eventually("the solution", || {
        (desktop.board() == INKALA_SOLVED).then_some(())
    });
}

#[test]
#[ignore = "needs an X server"]
fn a_screenshot_of_the_window_is_pasted_and_solved() {
    let desktop = Desktop::new();
    let _app = desktop.launch();
    // With zeros, so that the text left on the clipboard cannot pass for the window's own copy.
    desktop.paste(&CLASSIC.replace('.', "0"));
    eventually("the pasted puzzle", || {
        (desktop.board() == CLASSIC).then_some(())
    });
    // The screen may be a frame behind.
    let screenshot = eventually("the puzzle on screen", || {
        let mut import = desktop.command("import");
        let png = import.args(["-window", "root", "png:-"]).output();
        let png = png.expect("import").stdout;
        let picture = ninefold::scan::Picture::decode(&png).ok()?;
        (picture.read(|| false).ok()?.grid().to_string() == CLASSIC).then_some(png)
    });
    let mut jpeg = std::io::Cursor::new(Vec::new());
    let pixels = image::load_from_memory(&screenshot).unwrap().to_rgb8();
    pixels
        .write_to(&mut jpeg, image::ImageFormat::Jpeg)
        .unwrap();

    // egui delivers a PNG, and is silent about a JPEG.
    for (kind, bytes) in [("image/png", screenshot), ("image/jpeg", jpeg.into_inner())] {
        desktop.keys("ctrl+n");
        eventually("an empty board", || {
            (desktop.board() == ".".repeat(81)).then_some(())
        });
        desktop.paste_as(kind, &bytes);
        // Enter accepts the reading once its dialog is open. Before that it only starts or pauses a run.
        eventually("the reading", || {
            desktop.keys("--delay 300 Return");
            desktop.xdotool("search --name Pasted.puzzle")
        });
        eventually("the solution", || {
            desktop.keys("--delay 300 f");
            (desktop.board() == CLASSIC_SOLVED).then_some(())
        });
    }
}
