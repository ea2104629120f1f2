//! Saving a game to a file of the user's own.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use super::library::StoredGame;
use super::own_file::{OwnFile, format_of};
use super::{Error, SavedRun, files, folder};
use crate::format::{self, Format};
use crate::variant::Board;

/// What to do if the file exists.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Overwrite {
    Ask,
    Allowed,
    /// Ask only if something else has written it since.
    IfStill(OwnFile),
}

/// What Solve shows of a game, which a JSON file keeps too.
pub struct SolverState {
    pub run: Option<SavedRun>,
    pub solution: Option<Board>,
}

pub enum Saved {
    Written(OwnFile, Format),
    /// Nothing was written, as the user must first agree to replace this file.
    WouldReplace(PathBuf),
}

/// Saves in the format of the path's extension, and adds `.json` if that names none. An untitled game
/// takes the file's name.
pub fn save_as(
    mut stored: StoredGame,
    solver_state: SolverState,
    mut path: PathBuf,
    overwrite: &Overwrite,
    data_folder: &Path,
) -> Result<Saved, Error> {
    let format = format_of(&path).unwrap_or(Format::Json);
    if format_of(&path).is_none() && !path.is_dir() {
        path.as_mut_os_string().push(".json");
    }
    let path = std::path::absolute(&path).unwrap_or(path);
    let refuse = |cause| Err(Error::new("save", &path, cause));
    if folder::is_inside(&path, data_folder) {
        return refuse(
            "it is in Ninefold's data folder, which holds your other games; choose another folder",
        );
    }
    if is_collection(&path) {
        return refuse(
            "it holds several puzzles, which this one would replace; choose another name",
        );
    }
    let may_replace = match overwrite {
        Overwrite::Ask => false,
        Overwrite::Allowed => true,
        Overwrite::IfStill(file) => *file == OwnFile::as_it_is(&path),
    };
    stored.game = stored
        .game
        .titled_if_not(&path.file_stem().unwrap_or_default().to_string_lossy());
    let text = match format {
        Format::Json => json(stored, solver_state),
        _ => (format.try_write(&stored.game)).map_err(|cause| Error::new("save", &path, cause))?,
    };
    if path.is_file() && !may_replace {
        return Ok(Saved::WouldReplace(path));
    }
    files::write(&path, text.as_bytes())?;
    Ok(Saved::Written(OwnFile::as_it_is(&path), format))
}

fn json(mut stored: StoredGame, SolverState { run, solution }: SolverState) -> String {
    stored.record = stored.record.without_file();
    let mut save = stored.to_save();
    if let Some(solution) = solution {
        save = save.with_solution(&solution);
    }
    if let Some(run) = run {
        save = save.with_key("run", run);
    }
    save.to_text()
}

/// Whether the file has a puzzle, and another even if that one is damaged.
fn is_collection(path: &Path) -> bool {
    /// A file that starts with this many damaged puzzles is something else.
    const MOST_READ: usize = 1000;
    if !path.is_file() {
        return false;
    }
    let Ok((file, _)) = files::open(path) else {
        return false;
    };
    let mut count = 0;
    let mut has_sound_one = false;
    let _ = format::read_any(file, |item| {
        count += 1;
        has_sound_one |= item.is_ok();
        if (count > 1 && has_sound_one) || count > MOST_READ {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    });
    count > 1 && has_sound_one
}
