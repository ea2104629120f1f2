//! The types that a desktop gives files, once the archive is unpacked into a user's own folder.

use std::fs;
use std::process::Command;

use crate::support::{CLASSIC, ninefold, quick_folder};

#[test]
#[ignore = "needs shared-mime-info and gio"]
fn only_sudoku_files_get_a_type_of_ninefold() {
    let home = quick_folder();
    let database = home.path().join("mime");
    fs::create_dir_all(database.join("packages")).unwrap();
    let types = include_str!("../../../src/desktop/ninefold.xml");
    fs::write(database.join("packages/ninefold.xml"), types).unwrap();
    let update = Command::new("update-mime-database")
        .arg(database)
        .env("XDG_DATA_HOME", home.path())
        .status();
    assert!(update.unwrap().success());

    let save = ninefold(&["convert", CLASSIC, "--to", "json"], "").out;
    for (name, content, expected) in [
        ("game.json", &*save, "application/x-ninefold+json"),
        ("package.json", r#"{"name": "a"}"#, "application/json"),
        ("puzzle.sdk", CLASSIC, "application/x-sudoku"),
    ] {
        let file = home.path().join(name);
        fs::write(&file, content).unwrap();
        let about = Command::new("gio")
            .args(["info", "--attributes=standard::content-type"])
            .arg(file)
            .env("XDG_DATA_HOME", home.path())
            .output();
        let about = String::from_utf8(about.unwrap().stdout).unwrap();
        assert_eq!(about.split_whitespace().last(), Some(expected), "{name}");
    }
}
