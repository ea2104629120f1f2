//! The `ninefold` program.

#[cfg(feature = "gui")]
use ninefold::app::run as open_window;

/// glibc's allocator keeps what each thread has freed, so a window that stays open would grow and grow.
#[cfg(all(feature = "gui", target_os = "linux"))]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[cfg(not(feature = "gui"))]
fn open_window<Input>(_: Input) -> Result<(), &'static str> {
    Err("this build has no window; `ninefold solve` solves a puzzle here in the terminal")
}

fn main() -> std::process::ExitCode {
    ninefold::cli::main(|origin| Ok(open_window(origin)?))
}
