//! Small random changes to the suppositions of a proof, for the prover to follow.

use std::rc::Rc;

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::cover::Choice;
use super::draft::{Draft, Refutation};

/// A supposition for the prover to make.
#[derive(Clone)]
pub enum Lead {
    /// The same as before.
    Keep(Rc<Refutation>),
    /// This choice, or one that the prover picks, with these suppositions inside it.
    Redo {
        choice: Option<Choice>,
        seed: u64,
        leads: Vec<Lead>,
    },
}

impl Lead {
    /// Leaves everything to the prover.
    pub const ANY: Self = Self::Redo {
        choice: None,
        seed: 0,
        leads: Vec::new(),
    };

    /// Leaves all but the choice to the prover.
    pub fn about(choice: Choice, seed: u64) -> Self {
        Self::Redo {
            choice: Some(choice),
            seed,
            leads: Vec::new(),
        }
    }

    /// The suppositions of a list, to be kept.
    pub fn all_in(lines: &[Draft]) -> Vec<Self> {
        let refutations = lines.iter().filter_map(Draft::refutation);
        refutations.cloned().map(Self::Keep).collect()
    }

    /// The same suppositions for a prover with another start, where no lines can be kept as they are.
    pub fn moved(&self) -> Self {
        match self {
            Self::Keep(old) => {
                let inside = Self::all_in(&old.lines);
                redone(old, inside.iter().map(Self::moved).collect())
            }
            Self::Redo { .. } => self.clone(),
        }
    }

    pub fn choice(&self) -> Option<Choice> {
        match self {
            Self::Keep(refutation) => Some(refutation.choice),
            Self::Redo { choice, .. } => *choice,
        }
    }
}

/// What is done to one supposition of a list.
#[derive(Clone, Copy)]
enum Edit {
    /// Break its ties another way.
    Reseed,
    /// Grow it and the rest of its list anew.
    Regrow,
    /// Make another supposition before it.
    Insert,
    /// Suppose something else, with the same suppositions inside.
    Replace,
    Delete,
    /// Move it to another place in its list.
    Move,
    /// Make one of the suppositions inside it before it instead, where later ones can use it too.
    Hoist,
    /// Make the supposition before it inside it instead, where there is more to go on.
    Sink,
}

/// The edits to draw from. One that is listed more often is drawn more often.
const EDITS: &[Edit] = {
    use Edit::*;
    &[
        Reseed, Reseed, Reseed, Regrow, Regrow, Regrow, Insert, Insert, Replace, Replace, Delete,
        Move, Hoist, Sink,
    ]
};

/// The suppositions of `lines`, with one of them, at any depth, changed at random.
pub fn edited(lines: &[Draft], random: &mut ChaCha8Rng) -> Vec<Lead> {
    let refutations = lines.iter().filter_map(Draft::refutation);
    let count: usize = refutations.map(|inner| inner.suppositions).sum();
    if count == 0 {
        return Vec::new();
    }
    edited_at(lines, random.random_range(0..count as u32) as usize, random)
}

/// The suppositions of `lines`, with a change to the `target`th of them at all depths.
fn edited_at(lines: &[Draft], mut target: usize, random: &mut ChaCha8Rng) -> Vec<Lead> {
    let mut leads = Lead::all_in(lines);
    for (index, old) in lines.iter().filter_map(Draft::refutation).enumerate() {
        if target == 0 {
            edit(&mut leads, index, old, random);
            break;
        }
        if target < old.suppositions {
            leads[index] = redone(old, edited_at(&old.lines, target - 1, random));
            break;
        }
        target -= old.suppositions;
    }
    leads
}

fn redone(old: &Refutation, leads: Vec<Lead>) -> Lead {
    Lead::Redo {
        choice: Some(old.choice),
        seed: old.seed,
        leads,
    }
}

/// Changes the lead at `index`, which is to keep `old`.
fn edit(leads: &mut Vec<Lead>, index: usize, old: &Refutation, random: &mut ChaCha8Rng) {
    let seed = random.random();
    let mut below = |count: usize| random.random_range(0..count as u32) as usize;
    let mut inside = Lead::all_in(&old.lines);
    match EDITS[below(EDITS.len())] {
        Edit::Regrow => leads.truncate(index),
        Edit::Insert => leads.insert(index, Lead::ANY),
        Edit::Replace => {
            leads[index] = Lead::Redo {
                choice: None,
                seed,
                leads: inside,
            }
        }
        Edit::Delete => {
            leads.remove(index);
        }
        Edit::Move if leads.len() > 1 => {
            let moved = leads.remove(index);
            let places = leads.len() + 1;
            leads.insert((index + 1 + below(places - 1)) % places, moved);
        }
        Edit::Hoist if !inside.is_empty() => {
            let hoisted = inside.remove(below(inside.len()));
            leads[index] = redone(old, inside);
            leads.insert(index, hoisted);
        }
        Edit::Sink if index > 0 => {
            inside.insert(0, leads[index - 1].clone());
            leads[index] = redone(old, inside);
            leads.remove(index - 1);
        }
        Edit::Reseed | Edit::Move | Edit::Hoist | Edit::Sink => {
            leads[index] = Lead::Redo {
                choice: Some(old.choice),
                seed,
                leads: inside,
            }
        }
    }
}
