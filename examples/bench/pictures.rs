//! Pictures.

pub fn run(_: &std::path::Path) -> crate::Outcome {
    Ok(())
}
