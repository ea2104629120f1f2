//! The textbook's improvements to backtracking, which combine freely.

use std::fmt;

/// Which improvements a backtracking search has. With all of them off, it is `backtrack`.
///
/// It displays as the name of its algorithm, such as `mrv+lcv+ac3`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Switches {
    /// Minimum remaining values: take the cell with the fewest candidates, and not the first empty one.
    pub mrv: bool,
    /// Least constraining value: try first the digit that the fewest empty peers could hold, and not the lowest.
    pub lcv: bool,
    /// What it works out after each placement.
    pub inference: Inference,
    /// Conflict-directed backjumping: from a dead end, return to the latest digit that is to blame.
    pub backjump: bool,
}

/// What a search works out after each placement.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Inference {
    /// Nothing.
    #[default]
    None,
    /// Forward checking: the digit is struck from its peers.
    Forward,
    /// Arc consistency, which AC-3 maintains.
    Ac3,
}

impl Inference {
    /// From the weakest to the strongest.
    pub const ALL: [Self; 3] = [Self::None, Self::Forward, Self::Ac3];
}

/// One switch that is on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Switch {
    Mrv,
    Lcv,
    Forward,
    Ac3,
    Backjump,
}

impl Switch {
    /// In the order in which their names are joined.
    pub const ALL: [Self; 5] = [
        Self::Mrv,
        Self::Lcv,
        Self::Forward,
        Self::Ac3,
        Self::Backjump,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Mrv => "mrv",
            Self::Lcv => "lcv",
            Self::Forward => "forward",
            Self::Ac3 => "ac3",
            Self::Backjump => "backjump",
        }
    }
}

impl Switches {
    pub(super) const OFF: Self = Self {
        mrv: false,
        lcv: false,
        inference: Inference::None,
        backjump: false,
    };

    pub(super) const FORWARD: Self = Self {
        inference: Inference::Forward,
        ..Self::OFF
    };

    /// Every combination, those with the fewest switches on first.
    pub fn all() -> impl Iterator<Item = Self> {
        let mut all = vec![Self::OFF];
        for switch in Switch::ALL {
            let more: Vec<Self> = all.iter().filter_map(|it| it.with(switch)).collect();
            all.extend(more);
        }
        all.sort_by_key(|switches| switches.on().count());
        all.into_iter()
    }

    /// The same with one more switch on, unless it is on already, or is a second inference.
    pub(super) fn with(mut self, switch: Switch) -> Option<Self> {
        match switch {
            Switch::Mrv if !self.mrv => self.mrv = true,
            Switch::Lcv if !self.lcv => self.lcv = true,
            Switch::Forward if !self.infers() => self.inference = Inference::Forward,
            Switch::Ac3 if !self.infers() => self.inference = Inference::Ac3,
            Switch::Backjump if !self.backjump => self.backjump = true,
            _ => return None,
        }
        Some(self)
    }

    pub(super) fn on(self) -> impl Iterator<Item = Switch> {
        Switch::ALL.into_iter().filter(move |switch| match switch {
            Switch::Mrv => self.mrv,
            Switch::Lcv => self.lcv,
            Switch::Forward => self.inference == Inference::Forward,
            Switch::Ac3 => self.inference == Inference::Ac3,
            Switch::Backjump => self.backjump,
        })
    }

    #[inline]
    pub(super) fn infers(self) -> bool {
        self.inference != Inference::None
    }
}

impl fmt::Display for Switches {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<&str> = self.on().map(Switch::name).collect();
        match &names[..] {
            [] => f.write_str("backtrack"),
            names => f.write_str(&names.join("+")),
        }
    }
}
