//! The library of games: what is written and when, and what ten thousand games cost.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;
use std::thread::sleep;
use std::time::{Duration, Instant, SystemTime};

use egui::{Event, MouseWheelUnit, TouchPhase, pos2, vec2};
use ninefold::app::{self, Action, App, Origin};
use ninefold::board::{CellSet, Digit};
use ninefold::format::Format;
use ninefold::game::{Game, Mark, Move, Rules};
use ninefold::generate::Generator;

use super::window::{frames, launch, settle};
use super::{Outcome, interleaved, spread, time};

const MANY: u64 = 10_000;

pub fn run() -> Outcome {
    writing()?;
    let folders = [tempfile::tempdir()?, tempfile::tempdir()?];
    fill(folders[0].path(), 1)?;
    fill(folders[1].path(), MANY)?;
    let open_list = |app: &mut App| {
        app.model.apply(app::Command::MyGames);
        settle(app);
    };
    let cold = time(|| open_list(&mut launch(Some(folders[1].path()), None).1));
    println!("The list of {MANY} games, the first time, with no catalogue: {cold:.2?}");

    let launches = interleaved(11, 2, |which| {
        let start = Instant::now();
        let _window = launch(Some(folders[which].path()), None);
        start.elapsed()
    });
    println!(
        "Launch with 1 game: {:.2?}; with {MANY}: {:.2?}",
        launches[0], launches[1]
    );
    let openings = (0..11).map(|_| {
        let (_, mut app) = launch(Some(folders[1].path()), None);
        time(|| open_list(&mut app))
    });
    println!(
        "Opening the list straight after launch: {}",
        spread(&openings.collect::<Vec<_>>())
    );

    let (ctx, mut app) = launch(Some(folders[1].path()), None);
    open_list(&mut app);
    let wheel = Event::MouseWheel {
        unit: MouseWheelUnit::Point,
        delta: vec2(0.0, -500.0),
        phase: TouchPhase::Move,
        source: egui::MouseWheelSource::Unknown,
        modifiers: egui::Modifiers::NONE,
    };
    let times = frames(&ctx, &mut app, |_| {
        vec![Event::PointerMoved(pos2(500.0, 400.0)), wheel.clone()]
    });
    println!(
        "A frame while {} games scroll: {}",
        app.model.listing.games().len(),
        spread(&times)
    );

    // Each in a process of its own, whose peak no earlier measurement has raised.
    for folder in &folders {
        Command::new(std::env::current_exe()?)
            .arg("library-memory")
            .arg(folder.path())
            .status()?;
    }
    Ok(())
}

pub fn memory(folder: &Path) -> Outcome {
    let (_, mut app) = launch(Some(folder), None);
    app.model.apply(app::Command::MyGames);
    settle(&mut app);
    let megabytes = figure("status", "VmHWM:")? as f64 / 1024.0;
    println!(
        "Peak memory with {} games listed: {megabytes:.1} MB",
        app.model.listing.games().len()
    );
    Ok(())
}

/// A game with the longest history that there can be, played and then left alone.
fn writing() -> Outcome {
    let mut game = Game::new("Long", ninefold::examples::INKALA_2012.clues());
    let cell = ninefold::board::Cell::new(0, 1).ok_or("no such cell")?;
    let digit = Digit::new(1).ok_or("no such digit")?;
    for _ in 0..=Game::UNDO_LIMIT {
        game.apply(
            Move::Toggle(CellSet::only(cell), Mark::Note(digit)),
            Rules::default(),
        )?;
    }
    let folder = tempfile::tempdir_in(env!("CARGO_MANIFEST_DIR"))?;
    let (_, mut app) = launch(
        Some(folder.path()),
        Some(Origin::Text(Format::Json.write(&game).into())),
    );
    settle(&mut app);
    app.model.apply(Action::Select(cell));
    let moves = (0..50).map(|_| {
        time(|| {
            app.model.apply(app::Command::Note(digit));
            settle(&mut app);
        })
    });
    println!(
        "A move to disk, with a full history: {}",
        spread(&moves.collect::<Vec<_>>())
    );

    let mut written = Vec::new();
    for _ in 0..5 {
        let before = figure("io", "write_bytes:")?;
        for _ in 0..10 {
            sleep(Duration::from_secs(1));
            app.model.poll();
        }
        written.push(figure("io", "write_bytes:")? - before);
    }
    println!(
        "Bytes written in each ten idle seconds, to {:.0?}: {written:?}",
        app.model.game().elapsed()
    );
    Ok(())
}

/// Makes a library of half-played games.
fn fill(data_folder: &Path, count: u64) -> Outcome {
    let folder = data_folder.join("games");
    fs::create_dir(&folder)?;
    for number in 0..count {
        let clues = Generator::new(1).puzzle(number);
        let solution = *ninefold::solve(&clues).solution().ok_or("no solution")?;
        let mut game = Game::new(&format!("Game {number}"), clues);
        for entry in solution
            .digits()
            .filter(|entry| clues.get(entry.cell).is_none())
            .take(30)
        {
            game.apply(Move::Enter(entry), Rules::default())?;
        }
        let path = folder.join(format!("{number}.json"));
        fs::write(&path, Format::Json.write(&game))?;
        File::options()
            .write(true)
            .open(path)?
            .set_modified(SystemTime::now() - Duration::from_hours(number + 1))?;
    }
    Ok(())
}

/// A figure from Linux's account of this process.
fn figure(file: &str, name: &str) -> Result<u64, Box<dyn std::error::Error>> {
    let text = fs::read_to_string(format!("/proc/self/{file}"))?;
    let value = text
        .lines()
        .find_map(|line| line.strip_prefix(name)?.split_whitespace().next());
    Ok(value.ok_or("no such figure")?.parse()?)
}
