use std::io::Write;

use super::Outcome;
use super::arguments::Generate;
use super::pipeline::{Page, Pipeline};
use super::progress::Progress;
use crate::generate::Generator;

pub fn run(arguments: &Generate, out: &mut (impl Write + Send)) -> Outcome {
    let any_level =
        Generator::new(arguments.seed.unwrap_or_else(rand::random)).symmetry(arguments.symmetry);
    let (generator, chunk) = arguments
        .level
        .map_or((any_level, 64), |level| (any_level.level(level), 2));
    Pipeline::run(
        arguments.threads.count(),
        Progress::new(Some(arguments.count)),
        out,
        |pipeline| {
            (0..arguments.count).step_by(chunk).try_for_each(|start| {
                let end = arguments.count.min(start.saturating_add(chunk as u64));
                pipeline.submit(end, move || {
                    let mut page = Page::default();
                    (start..end)
                        .for_each(|number| page.print(format!("{}\n", generator.puzzle(number))));
                    page
                })
            })
        },
    )
}
