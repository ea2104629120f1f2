//! No equal digits a knight's or a king's move apart.

use serde::{Deserialize, Serialize};

use super::parts::Breach;
use super::{Context, Kind};
use crate::board::{Cell, CellSet, Filling, Size};
use crate::constraint::Constraint;

/// Cells a knight's move apart differ.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct AntiKnight;

/// Cells that touch at a corner differ.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct AntiKing;

/// The moves down the board, each as rows and columns. Every move up is one of them backwards.
const KNIGHT: &[(isize, isize)] = &[(1, -2), (1, 2), (2, -1), (2, 1)];
const KING: &[(isize, isize)] = &[(1, -1), (1, 1)];

fn breach(moves: &[(isize, isize)], filling: &Filling, at: Cell, size: Size) -> Option<Breach> {
    let both_ways = moves
        .iter()
        .flat_map(|&(down, right)| [(down, right), (-down, -right)]);
    let reached: CellSet = both_ways.filter_map(|step| size.step(at, step)).collect();
    Some(Breach::repeat(reached.with(at), filling, at)?.saying("be broken"))
}

fn constraints(moves: &[(isize, isize)], size: Size) -> Vec<Constraint> {
    let from = |cell| {
        let reached = moves.iter().filter_map(move |&step| size.step(cell, step));
        reached.map(move |other| Constraint::Different(CellSet::only(cell).with(other)))
    };
    size.cells().iter().flat_map(from).collect()
}

impl Kind for AntiKnight {
    fn title(&self, _: Size) -> &'static str {
        "Anti-knight"
    }

    fn name(&self, _: Size) -> String {
        "the anti-knight rule".into()
    }

    fn meaning(&self, _: Size) -> String {
        "Cells a chess knight's move apart hold different digits.".into()
    }

    fn breach(&self, filling: &Filling, at: Cell, context: Context) -> Option<Breach> {
        breach(KNIGHT, filling, at, context.size())
    }

    fn constraints(&self, context: Context) -> Vec<Constraint> {
        constraints(KNIGHT, context.size())
    }
}

impl Kind for AntiKing {
    fn title(&self, _: Size) -> &'static str {
        "Anti-king"
    }

    fn name(&self, _: Size) -> String {
        "the anti-king rule".into()
    }

    fn meaning(&self, _: Size) -> String {
        "Cells that touch at a corner hold different digits.".into()
    }

    fn breach(&self, filling: &Filling, at: Cell, context: Context) -> Option<Breach> {
        breach(KING, filling, at, context.size())
    }

    fn constraints(&self, context: Context) -> Vec<Constraint> {
        constraints(KING, context.size())
    }
}
