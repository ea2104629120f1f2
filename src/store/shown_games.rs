//! The games in an autosave of 1.0, whose undo and redo lists lead to every game that its window showed.

use std::cmp::Reverse;

use crate::game::{Game, History, Patch, Sheet};

pub struct ShownGames {
    /// In the order in which they were shown, each as it was left and with its own moves.
    pub games: Vec<Game>,
    /// Which of them is on the board.
    pub current: usize,
}

impl ShownGames {
    pub fn of(whole: &Game) -> Self {
        let (games, current) = split(whole);
        Self { games, current }
    }

    /// The games that were typed or begun, without the stale copies that paging and second windows
    /// left. Each is given as the index of its window and its own index there.
    pub fn distinct(windows: &[&Self]) -> Vec<(usize, usize)> {
        let game = |(window, index): (usize, usize)| &windows[window].games[index];
        let mut copies = Vec::new();
        for (window, shown) in windows.iter().enumerate() {
            copies.push((window, shown.current));
            let others = (0..shown.games.len()).filter(|&index| index != shown.current);
            copies.extend(others.rev().map(|index| (window, index)));
        }
        // The first is what 1.0 would resume, so it stays whatever else there is. Then come the fullest.
        if let Some((_, others)) = copies.split_first_mut() {
            others.sort_by_cached_key(|&copy| {
                let history = game(copy).parts().1;
                let filled = game(copy).sheet().board().filled().len();
                Reverse((filled, history.undo.len() + history.redo.len()))
            });
        }
        let mut kept: Vec<(usize, usize)> = Vec::new();
        for copy in copies {
            let makes_stale = |&other: &(usize, usize)| {
                // What came later in the same window is a second attempt, however alike its moves.
                let is_later = copy.0 == other.0 && copy.1 > other.1;
                is_same(game(copy), game(other))
                    || (!is_later && is_stale_copy(game(copy), game(other)))
            };
            if has_work(game(copy)) && !kept.iter().any(makes_stale) {
                kept.push(copy);
            }
        }
        kept
    }
}

/// Replays a history, and cuts it at each change of puzzle. Also returns which is the present one.
fn split(whole: &Game) -> (Vec<Game>, usize) {
    let (present, history) = whole.parts();
    let game = |state, undo: Vec<Patch>| {
        Game::from_parts(
            state,
            History {
                undo,
                redo: Vec::new(),
            },
        )
        .alone()
    };

    let mut games = Vec::new();
    let mut state = present.clone();
    let mut undo = history.undo.clone();
    while let Some(patch) = undo.pop() {
        let leaves_puzzle = patch.other_puzzle;
        patch.apply(&mut state);
        if leaves_puzzle {
            let start = undo
                .iter()
                .rposition(|patch| patch.other_puzzle)
                .unwrap_or(0);
            games.push(game(state.clone(), undo[start..].to_vec()));
        }
    }
    games.reverse();
    let current = games.len();
    games.push(whole.alone());

    // A game that lies ahead was undone to its start on the way here, so all of it is redone.
    let mut state = present.clone();
    let mut redone: Option<Vec<Patch>> = None;
    for patch in history.redo.iter().rev().cloned() {
        if patch.other_puzzle {
            games.extend(
                redone
                    .replace(Vec::new())
                    .map(|undo| game(state.clone(), undo)),
            );
            patch.apply(&mut state);
        } else {
            let back = patch.apply(&mut state);
            if let Some(undo) = &mut redone {
                undo.push(back);
            }
        }
    }
    games.extend(redone.map(|undo| game(state, undo)));
    (games, current)
}

pub fn is_same(one: &Game, other: &Game) -> bool {
    one.title() == other.title() && one.sheet() == other.sheet()
}

pub fn has_work(game: &Game) -> bool {
    game.sheet().is_begun() || game.can_undo() || game.can_redo()
}

/// Whether `other` has been through the board that `copy` has.
pub fn is_stale_copy(copy: &Game, other: &Game) -> bool {
    let has_been_through = |sheet: Sheet| other.sheets().any(|theirs| theirs == sheet);
    if copy.sheet().is_begun() {
        has_been_through(copy.sheet().clone())
    } else {
        // It was typed, or restarted, and all that it has is in its history.
        copy.sheets().all(has_been_through)
    }
}
