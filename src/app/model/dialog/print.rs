//! The Print dialog: what is chosen, the booklet that makes, and a preview of one page.

use std::sync::Arc;

use crate::app::model::new_puzzle::new_puzzle;
use crate::app::model::settings::{PageSetup, Settings};
use crate::app::model::{BackgroundResult, Collection, PrintOrder, Printed};
use crate::export::{Booklet, Pixels, Plan, Puzzle, Watch};
use crate::game::{Game, Sheet};
use crate::generate::{Generator, Symmetry, Unmade};
use crate::worker::{Died, Wake};

/// The room for a preview, in pixels. It is sharp at twice the size at which it is shown.
const PREVIEW_PIXELS: [u32; 2] = [800, 1100];

pub struct PrintState {
    pub order: PrintOrder,
    pub page: usize,
    game: Game,
    collection: Option<Collection>,
    /// New puzzles keep their seed, so that those in the preview are those that are printed.
    seed: u64,
    symmetry: Symmetry,
    setup: PageSetup,
    puzzles: BackgroundResult<Result<Arc<[Puzzle]>, Unmade>>,
    preview: BackgroundResult<Option<Arc<Pixels>>>,
    /// The last preview, which stays on show until the next is ready.
    pub shown: Option<Arc<Pixels>>,
}

impl PrintState {
    pub fn new(game: &Game, collection: Option<&Collection>, settings: &Settings) -> Self {
        const USUAL_COUNT: u64 = 6;
        let first = collection.map_or(0, Collection::index) as u64 + 1;
        let length = collection.map_or(1, |collection| collection.items().len()) as u64;
        Self {
            order: PrintOrder {
                what: Printed::ThisPuzzle,
                with_progress: false,
                first,
                last: length.min(first + USUAL_COUNT - 1),
                count: USUAL_COUNT,
                level: settings.level,
                family: settings.family,
            },
            page: 0,
            game: Game::resumed(game.title(), game.sheet().clone(), game.elapsed()),
            collection: collection.cloned(),
            seed: rand::random(),
            symmetry: settings.symmetry,
            setup: settings.pages,
            puzzles: BackgroundResult::NotAsked,
            preview: BackgroundResult::NotAsked,
            shown: None,
        }
    }

    pub fn change(&mut self, order: PrintOrder) {
        self.order = order;
        self.puzzles = BackgroundResult::NotAsked;
        self.turn_to(0);
    }

    pub fn turn_to(&mut self, page: usize) {
        self.page = page;
        self.preview = BackgroundResult::NotAsked;
    }

    fn puzzles(&self) -> Option<&Arc<[Puzzle]>> {
        self.puzzles.found()?.as_ref().ok()
    }

    /// Why the new puzzles cannot be made.
    pub fn unmade(&self) -> Option<&Unmade> {
        self.puzzles.found()?.as_ref().err()
    }

    /// Why there is nothing to print yet.
    pub fn obstacle(&self) -> Option<&'static str> {
        let PrintOrder {
            what, first, last, ..
        } = self.order;
        match self.puzzles() {
            _ if what == Printed::Collection && last < first => {
                Some("The range ends before it starts")
            }
            _ if what == Printed::Collection && last - first >= Booklet::MAX_PUZZLES as u64 => {
                Some("A booklet has at most 10,000 puzzles")
            }
            None if self.unmade().is_some() => Some("These puzzles cannot be made"),
            None => Some("The puzzles are being made"),
            Some(puzzles) if puzzles.is_empty() => Some("No puzzle in this range can be read"),
            Some(_) => None,
        }
    }

    pub fn booklet(&self) -> Option<Arc<Booklet>> {
        if self.obstacle().is_some() {
            return None;
        }
        let puzzles = self.puzzles()?;
        Some(self.setup.booklet(puzzles.to_vec()).into())
    }

    /// The puzzles, if the preview has been turned to their solutions.
    pub fn previewed_solutions(&self) -> &[Puzzle] {
        let puzzles = self.puzzles().map_or(&[][..], |puzzles| puzzles);
        if self.page >= self.plan().puzzle_pages() {
            puzzles
        } else {
            &[]
        }
    }

    pub fn pages(&self) -> usize {
        self.plan().pages()
    }

    fn plan(&self) -> Plan {
        let puzzles = self.puzzles().map_or(&[][..], |puzzles| puzzles);
        let setup = self.setup;
        Plan::new(puzzles, setup.per_page, setup.paper, setup.solutions)
    }

    /// Asks for whatever the choices have made stale, and takes in what is ready.
    pub fn follow(&mut self, setup: PageSetup, wake: &Wake) -> Result<(), Died> {
        if std::mem::replace(&mut self.setup, setup) != setup {
            self.turn_to(0);
        }
        if matches!(self.puzzles, BackgroundResult::NotAsked) {
            self.ask_for_puzzles(wake);
        }
        self.puzzles.poll()?;
        if let Some(puzzles) = self.puzzles().cloned() {
            let page = self.page;
            self.preview.ask(wake, move |_| {
                let preview = setup
                    .booklet(puzzles.to_vec())
                    .preview(page, PREVIEW_PIXELS);
                Ok(preview.ok().map(|(pixels, _)| pixels.into()))
            });
        }
        if self.preview.poll()? {
            self.shown = self.preview.found().cloned().flatten();
        }
        Ok(())
    }

    pub fn is_busy(&self) -> bool {
        self.preview.found().is_none() && self.unmade().is_none()
    }

    fn ask_for_puzzles(&mut self, wake: &Wake) {
        let (order, game, collection) = (self.order, self.game.clone(), self.collection.clone());
        let generator = Generator::new(self.seed).symmetry(self.symmetry);
        self.puzzles.ask(wake, move |watch| {
            let this = |sheet| Ok([puzzle(1, game.title(), sheet)].into());
            Ok(match (order.what, collection) {
                (Printed::Collection, Some(collection)) => Ok(range_of(&collection, order)),
                (Printed::NewPuzzles, _) => new_puzzles(generator, order, watch),
                _ if order.with_progress => this(game.sheet().clone()),
                _ => this(Sheet::of(game.sheet().clues())),
            })
        });
    }
}

fn puzzle(number: u64, title: &str, sheet: Sheet) -> Puzzle {
    Puzzle {
        number,
        title: title.into(),
        sheet,
    }
}

/// A damaged puzzle is left out. The others keep their numbers.
fn range_of(collection: &Collection, PrintOrder { first, last, .. }: PrintOrder) -> Arc<[Puzzle]> {
    let numbered = |number: u64| {
        let item = collection
            .items()
            .get(number.checked_sub(1)? as usize)?
            .as_ref()
            .ok()?;
        Some(puzzle(number, &item.title, Sheet::of(item.clues.board())))
    };
    (first..=last)
        .take(Booklet::MAX_PUZZLES)
        .filter_map(numbered)
        .collect()
}

fn new_puzzles(
    generator: Generator,
    order: PrintOrder,
    watch: Watch,
) -> Result<Arc<[Puzzle]>, Unmade> {
    let make = |index: u64| {
        let share = index as f32 / order.count as f32;
        let clues = new_puzzle(generator, order.family, order.level, None, index, || {
            watch(share).is_continue()
        });
        Ok(puzzle(index + 1, "", Sheet::of(clues?)))
    };
    (0..order.count).map(make).collect()
}
