//! The command line among pipes, links and signals. All the files and links are the tests' own.

mod file_types;
mod saving;

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use crate::support::*;

fn command(folder: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(PROGRAM);
    command
        .current_dir(folder)
        .args(arguments)
        .stderr(Stdio::piped());
    command
}

fn piped(folder: &Path, arguments: &[&str]) -> Child {
    let mut command = command(folder, arguments);
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap()
}

fn convert_to(folder: &Path, output: &str) -> Command {
    command(folder, &["convert", CLASSIC, "--to", "line", "-o", output])
}

fn appending(path: &Path) -> File {
    File::options().append(true).open(path).unwrap()
}

fn text(path: impl AsRef<Path>) -> String {
    fs::read_to_string(path).unwrap()
}

#[test]
fn a_target_that_is_standard_output_is_written_through_it() {
    let folder = quick_folder();
    let log = folder.path().join("log");
    fs::write(&log, "before\n").unwrap();
    symlink("log", folder.path().join("out")).unwrap();
    for name in ["out", "log"] {
        assert!(
            convert_to(folder.path(), name)
                .stdout(appending(&log))
                .status()
                .unwrap()
                .success()
        );
    }
    assert_eq!(text(log), format!("before\n{CLASSIC}\n{CLASSIC}\n"));
}

#[test]
fn a_target_keeps_its_links_owner_and_permissions() {
    let folder = quick_folder();
    let path = |name| folder.path().join(name);
    let convert = |name| assert!(convert_to(folder.path(), name).status().unwrap().success());

    fs::create_dir(path("below")).unwrap();
    symlink("../new", path("below/dangling")).unwrap();
    convert("below/dangling");
    assert!(path("below/dangling").is_symlink());
    assert_eq!(text(path("new")).trim(), CLASSIC);

    for before in ["short", &"long".repeat(100)] {
        fs::write(path("new"), before).unwrap();
        fs::hard_link(path("new"), path("twin")).unwrap();
        convert("new");
        assert_eq!(text(path("twin")).trim(), CLASSIC);
        fs::remove_file(path("twin")).unwrap();
    }

    fs::set_permissions(path("new"), fs::Permissions::from_mode(0o640)).unwrap();
    // Only root can give a file away. For anyone else the owner is simply their own.
    let _ = chown(path("new"), Some(4321), Some(4321));
    let about = || {
        fs::metadata(path("new"))
            .map(|about| (about.uid(), about.gid(), about.mode()))
            .unwrap()
    };
    let before = about();
    convert("new");
    assert_eq!(about(), before);
}

#[test]
fn a_named_pipe_is_written_into() {
    let folder = quick_folder();
    let pipe = folder.path().join("pipe");
    assert!(
        Command::new("mkfifo")
            .arg(&pipe)
            .status()
            .unwrap()
            .success()
    );
    let mut child = convert_to(folder.path(), "pipe").spawn().unwrap();
    assert_eq!(text(pipe).trim(), CLASSIC);
    assert!(child.wait().unwrap().success());
}

#[test]
fn output_that_is_appended_to_the_input_is_refused() {
    let folder = quick_folder();
    let file = folder.path().join("s.txt");
    fs::write(&file, CLASSIC).unwrap();
    for arguments in [
        &["convert", "s.txt", "--to", "line"][..],
        &["solve", INKALA, "s.txt"],
        &["rate"],
    ] {
        let mut command = command(folder.path(), arguments);
        let output = command
            .stdin(File::open(&file).unwrap())
            .stdout(appending(&file))
            .output()
            .unwrap();
        assert_eq!((output.status.code(), &*text(&file)), (Some(2), CLASSIC));
    }
}

#[test]
fn each_answer_comes_while_the_input_is_still_open() {
    let nine_lines: String = CLASSIC
        .as_bytes()
        .chunks(9)
        .map(|row| format!("{}\n", row.escape_ascii()))
        .collect();
    for (arguments, answer) in [
        (&["solve", "--format", "line"][..], CLASSIC_SOLVED),
        (
            &["solve", "--format", "line", "--threads", "1"],
            CLASSIC_SOLVED,
        ),
        (&["convert", "--to", "line"], CLASSIC),
    ] {
        let mut child = piped(Path::new("."), arguments);
        let mut input = child.stdin.take().unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        for question in [
            format!("{CLASSIC}\n"),
            format!("{{\"puzzle\": \"{CLASSIC}\"}}\n"),
            nine_lines.clone(),
        ] {
            input.write_all(question.as_bytes()).unwrap();
            assert_eq!(lines.next().unwrap().unwrap(), answer);
        }
        drop(input);
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_long_job_ends_when_its_reader_has_enough() {
    let mut child = piped(
        Path::new("."),
        &["generate", "--level", "extreme", "--count", "1000000"],
    );
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next();
    assert_eq!(first.unwrap().unwrap().len(), 81);
    assert!(child.wait().unwrap().success());
}

#[test]
fn an_interruption_leaves_the_old_file_and_no_draft() {
    let folder = quick_folder();
    fs::write(folder.path().join("out"), "before").unwrap();
    let files = || fs::read_dir(folder.path()).unwrap().count();
    // A shell has the commands that it starts in the background ignore Ctrl+C.
    let mut child = Command::new("env")
        .args([
            "--default-signal",
            PROGRAM,
            "convert",
            "--to",
            "line",
            "-o",
            "out",
        ])
        .current_dir(folder.path())
        .stdin(Stdio::piped())
        .spawn()
        .unwrap();
    let _input = child.stdin.take();
    while files() == 1 {
        assert!(child.try_wait().unwrap().is_none());
        std::thread::yield_now();
    }
    Command::new("sh")
        .args(["-c", &format!("kill -INT {}", child.id())])
        .status()
        .unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert_eq!((files(), &*text(folder.path().join("out"))), (1, "before"));
}

#[test]
fn no_control_character_reaches_the_terminal() {
    let escape = "\u{1b}]0;x\u{7}";
    let title = format!("A title {escape}\n{CLASSIC}");
    for output in [
        ninefold(&["solve", escape], ""),
        ninefold(&["solve", "--format", escape], ""),
        ninefold(&["solve"], format!("<?xml?><a{escape}>")),
        ninefold(&["convert", "--to", "grid"], title),
    ] {
        let all = output.out + &output.err;
        assert!(
            all.len() > 1 && !all.contains(['\u{1b}', '\u{7}']),
            "{all:?}"
        );
    }
}

#[test]
fn several_inputs_are_read_in_order() {
    let output = ninefold(
        &["solve", CLASSIC, "missing.txt", "-", "--format", "line"],
        INKALA,
    );
    assert_eq!(
        output.out,
        format!("{CLASSIC_SOLVED}\ninvalid\n{INKALA_SOLVED}\n")
    );
    assert!(output.code == 2 && output.err.contains("missing.txt"));
}

#[test]
fn a_mistyped_command_is_suggested() {
    for arguments in [&["solv"][..], &["solv", CLASSIC]] {
        let output = ninefold(arguments, "");
        assert!(
            output.code == 2 && output.err.contains("'solve'"),
            "{}",
            output.err
        );
    }
}
