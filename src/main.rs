//! The `ninefold` program.

#[cfg(feature = "gui")]
use ninefold::app::run as open_window;

#[cfg(not(feature = "gui"))]
fn open_window<Input>(_: Input) -> Result<(), &'static str> {
    Err("this build has no window; `ninefold solve` solves a puzzle here in the terminal")
}

fn main() -> std::process::ExitCode {
    ninefold::cli::main(|origin| Ok(open_window(origin)?))
}
