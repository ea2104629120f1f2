//! Follows a search step by step, and then rewinds it.
//!
//!     cargo run --example steps [ALGORITHM]

use ninefold::examples::CLASSIC;
use ninefold::search::{Algorithm, Search, Timeline};

const STEPS_TO_PRINT: u64 = 12;

fn main() -> Result<(), &'static str> {
    let name = std::env::args().nth(1).unwrap_or("backtrack".into());
    let algorithm = Algorithm::named(&name).ok_or("there is no such algorithm")?;

    let mut search = Search::new(algorithm, CLASSIC.clues());
    for number in 1..=STEPS_TO_PRINT {
        if search.step().is_none() {
            break;
        }
        println!("{number:>2}. {}", search.snapshot().caption);
    }

    let mut timeline = Timeline::new(Search::new(algorithm, CLASSIC.clues()));
    timeline.seek(u64::MAX);
    println!(
        "\nIt ends after {} steps. Halfway, the board was:",
        timeline.reached()
    );
    timeline.seek(timeline.reached() / 2);
    print!("{}", timeline.search().snapshot().grid.framed());
    Ok(())
}
