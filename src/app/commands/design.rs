//! The commands of the Design tab, and their rows in the table.

use strum::{EnumIter, IntoEnumIterator};

use super::condition::Condition::*;
use super::shortcut::{Key, Shortcut, shift};
use super::{Entry, Scope};
use crate::rules::{Placing, Rule, Stencil, Writing};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter)]
pub enum DesignCommand {
    #[strum(disabled)]
    Brush(Brush),
    /// Adds the cell that lies one step down and to the right.
    #[strum(disabled)]
    Extend(i8, i8),
    Add,
    Finish,
    Zero,
    LetGo,
    Next,
    Previous,
    AddBestClue,
    Minimise,
    FillPattern,
    Reclue,
    Turn,
    Mirror,
    Relabel,
    Words,
    TestPlay,
}

/// What the pointer and the keys draw with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Brush {
    #[default]
    Clue,
    /// Marks the cells that are to have clues.
    Pattern,
    Rule(Stencil),
}

impl DesignCommand {
    pub fn all() -> impl Iterator<Item = Self> {
        let steps =
            [(-1, 0), (1, 0), (0, -1), (0, 1)].map(|(down, right)| Self::Extend(down, right));
        Brush::all()
            .map(Self::Brush)
            .chain(steps)
            .chain(Self::iter())
    }

    #[rustfmt::skip]
    pub fn entry(self) -> Entry {
        let entry = |label: &str, help| Entry::new(Scope::Design, label, help).needs(Unveiled);
        match self {
            Self::Brush(brush) => entry(brush.label(), "Choose what to draw. The keys are for a clue, the pattern, a cage, a thermo, an arrow, and a white or black dot")
                .keys(brush.key().map(Shortcut::from)),
            Self::Extend(down, right) => entry("Draw", "Draw on to the next cell")
                .key(shift(match (down, right) { (-1, _) => Key::Up, (1, _) => Key::Down, (_, -1) => Key::Left, _ => Key::Right })),
            Self::Add => entry("Add", "Add this cell to what is being drawn, as for a diagonal step")
                .key(Key::Space),
            Self::Finish => entry("Finish", "End what is being drawn, or pick up the rule here to change it")
                .key(Key::Enter),
            Self::Zero => entry("0", "Type a 0 in a sum, or empty the cell")
                .key('0'),
            Self::LetGo => entry("Let go", "Drop what is being drawn, and go back to the draft")
                .key(Key::Escape),
            Self::Next => entry("Next", "Show the next solution or, if there is only one, its next step")
                .key('S').needs(HasSolution),
            Self::Previous => entry("Previous", "Show the one before")
                .key(shift('S')).needs(HasSolution),
            Self::AddBestClue => entry("Add a clue", "Add the clue that leaves the fewest solutions")
                .key('+').needs(HasSeveralSolutions),
            Self::Minimise => entry("Minimise", "Take clues and rules away until none can be spared")
                .key('-').needs(HasOneSolution),
            Self::FillPattern => entry("Fill pattern", "Find digits that give one solution, for the pattern or else for the clues' cells")
                .key('F'),
            Self::Reclue => entry("Find clues", "Keep the rules and the solution, and find clues that meet the aim")
                .needs(HasSolution),
            Self::Turn => entry("Turn", "Give the puzzle a quarter turn"),
            Self::Mirror => entry("Mirror", "Swap left and right"),
            Self::Relabel => entry("Relabel", "Swap the digits at random or, where the rules allow only that, low for high"),
            Self::Words => entry("Title…", "Give the title, the setter's name, and further rules in words"),
            Self::TestPlay => entry("Test-play", "Solve it yourself, from the start"),
        }
    }
}

impl Brush {
    /// The brushes that have a key, the commonest first.
    const KEYED: [(char, &str); 5] = [
        ('K', "killercage"),
        ('H', "thermometer"),
        ('A', "arrow"),
        ('W', "difference"),
        ('B', "ratio"),
    ];

    /// Those with a key, and then the others by name.
    pub fn all() -> impl Iterator<Item = Self> {
        let keyed = Self::KEYED
            .into_iter()
            .filter_map(|(_, key)| Stencil::of(key));
        let mut others = Rule::STENCILS.to_vec();
        others.retain(|&it| Self::Rule(it).key().is_none());
        others.sort_by_key(|it| it.label);
        [Self::Clue, Self::Pattern]
            .into_iter()
            .chain(keyed.chain(others).map(Self::Rule))
    }

    pub fn stencil(self) -> Option<Stencil> {
        match self {
            Self::Rule(stencil) => Some(stencil),
            Self::Clue | Self::Pattern => None,
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Clue => "Clue",
            Self::Pattern => "Pattern",
            Self::Rule(stencil) => stencil.label,
        }
    }

    fn key(self) -> Option<char> {
        match self {
            Self::Clue => Some('C'),
            Self::Pattern => Some('P'),
            Self::Rule(stencil) => Self::KEYED
                .iter()
                .find(|it| it.1 == stencil.key)
                .map(|it| it.0),
        }
    }

    /// How it is used, by mouse and by keyboard.
    pub fn directions(self) -> &'static str {
        let stencil = match self {
            Self::Clue => return "Select a cell, and type its digit.",
            Self::Pattern => {
                return "Click the cells that are to have clues, or press Space on them.";
            }
            Self::Rule(stencil) => stencil,
        };
        match (stencil.placing, stencil.writing) {
            (Placing::Cell, Writing::Nothing) => "Click a cell, or press Enter on it.",
            (Placing::Cell, _) => "Select a cell, and type the digits that it may hold.",
            (Placing::Edge, Writing::Letter) => {
                "Click an edge, or cross it with Shift and an arrow: once for X, twice for V."
            }
            (Placing::Edge, _) => "Click an edge, or cross it with Shift and an arrow.",
            (Placing::Corner, _) => {
                "Click a corner, or select the cell above left of it, and type its digits."
            }
            (Placing::Area, Writing::Number) => {
                "Drag over its cells, or use Shift and the arrows. Then type its sum."
            }
            (Placing::Area, _) => "Drag over its cells, or use Shift and the arrows, and Enter.",
            (Placing::Line | Placing::Arrow, _) => {
                "Drag from its start, or use Shift and the arrows, and Enter."
            }
            (Placing::Copy, _) => "Draw one shape, and then pick where its first cell's copy goes.",
            (Placing::Margin, _) => "Select a place beside the grid, and type its number.",
            (Placing::Diagonal, _) => {
                "Drag from the margin along a diagonal, or use Shift and an arrow. Type its sum."
            }
        }
    }
}
