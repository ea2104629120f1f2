//! `scan`.

use super::{Failure, Status};

#[derive(clap::Args)]
pub struct Arguments {}

pub fn run(_: &Arguments, _: &mut impl std::io::Write) -> Result<Status, Failure> {
    Ok(Status::Success)
}
