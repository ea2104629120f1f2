//! The `ninefold` program.

fn main() -> std::process::ExitCode {
    #[cfg(feature = "gui")]
    let window = ninefold::app::run;
    #[cfg(not(feature = "gui"))]
    let window = |_| {
        Err(
            "this build has no window; `ninefold solve` solves a puzzle here in the terminal"
                .into(),
        )
    };
    ninefold::cli::main(window)
}
