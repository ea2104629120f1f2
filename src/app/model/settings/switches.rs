//! What can be chosen for a board that is typed in, besides its size.

use super::Choice;
use crate::board::Size;
use crate::rules::{ExtraRegion, Rule};
use crate::variant::Variant;

/// How a board is divided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Division {
    Boxes,
    Jigsaw,
    None,
}

/// One tick box, and the rules that it stands for.
#[derive(Clone, Debug, PartialEq)]
pub struct Switch {
    pub label: String,
    pub help: String,
    pub rules: Vec<Rule>,
}

impl Switch {
    /// Those that a board of this size can have.
    pub fn all(size: Size) -> Vec<Self> {
        let of = |label: String, rules: Vec<Rule>| {
            let help = rules.first()?.meaning(size);
            Some(Self { label, help, rules })
        };
        let single = |rule: &Rule| match rule {
            Rule::NegativeRatio(_) => of("All black dots given".into(), vec![rule.clone()]),
            Rule::NegativeXv(_) => of("All Xs and Vs given".into(), vec![rule.clone()]),
            Rule::RisingDiagonal(_) => of("Rising diagonal".into(), vec![rule.clone()]),
            Rule::FallingDiagonal(_) => of("Falling diagonal".into(), vec![rule.clone()]),
            _ => of(rule.title(size).into(), vec![rule.clone()]),
        };
        let windows = ExtraRegion::windows(size).into_iter().map(Rule::from);
        let windoku = of("Windoku".into(), windows.collect());
        Rule::SWITCHES
            .iter()
            .filter_map(single)
            .chain(windoku)
            .collect()
    }

    pub fn is_among(&self, rules: &[Rule]) -> bool {
        self.rules.iter().all(|rule| rules.contains(rule))
    }
}

/// A variant with no cages, lines or words: what Clear leaves of it.
pub fn with_switches_alone(variant: &Variant) -> Variant {
    let switches = Switch::all(variant.size()).into_iter();
    let on = switches.filter(|switch| switch.is_among(variant.rules()));
    // These would now forbid what the marks that are gone allowed.
    let is_about_marks = |rule: &Rule| matches!(rule, Rule::NegativeRatio(_) | Rule::NegativeXv(_));
    let rules = on
        .flat_map(|switch| switch.rules)
        .filter(|it| !is_about_marks(it))
        .collect();
    Variant::new(variant.regions().clone(), rules).expect("these rules fitted before")
}

impl Choice for Division {
    fn choices() -> Vec<Self> {
        vec![Self::Boxes, Self::Jigsaw, Self::None]
    }

    fn key(self) -> String {
        let key = match self {
            Self::Boxes => "boxes",
            Self::Jigsaw => "jigsaw",
            Self::None => "no regions",
        };
        key.into()
    }
}
