//! The `ninefold` program.

fn main() -> std::process::ExitCode {
    ninefold::cli::main(|_| Err("this build has no window; try `ninefold solve`".into()))
}
