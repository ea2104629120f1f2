//! The rules that a variant can add to rows, columns and regions.
//!
//! A rule is one file, with its words, its plain meaning, the [constraints](crate::constraint) that
//! solvers use in its place, and its drawing. Its fields are those that f-puzzles gives it, so links
//! and saves need no code of their own for it.

mod arrow;
mod between;
mod cage;
mod chess;
mod clone;
mod diagonal;
mod disjoint;
mod double_arrow;
mod entropic;
mod extra_region;
mod fortress;
mod indexer;
mod kropki;
mod limited;
mod little_killer;
mod lockout;
mod modular;
mod nabner;
mod nonconsecutive;
mod numbered_room;
mod palindrome;
mod parity;
mod parts;
#[cfg(test)]
mod properties;
mod quadruple;
mod region_sum;
mod renban;
mod sandwich;
mod skyscraper;
mod stencil;
mod thermometer;
mod turning;
mod whispers;
mod x_sum;
mod xv;
mod zipper;

use serde::{Deserialize, Serialize};
use serde_json::Value;

pub use little_killer::Direction;
pub use parts::{
    Addends, Breach, Clue, Figure, Hue, Layer, Lines, Outside, Pattern, Pen, Point, Shape, Tint,
    Unfit,
};

pub use stencil::{Placing, Stencil, Writing};
pub(crate) use turning::with_places;

use parts::Badge;

use crate::board::{Cell, CellSet, Filling, Regions, Size, Turn};
use crate::constraint::Constraint;

/// What every rule can say of itself. Only its words and figures are asked of one that is [`Unfit`].
pub trait Kind {
    /// What people call a puzzle with this rule: "Killer".
    fn title(&self, size: Size) -> &'static str;

    /// What a sentence calls this one: "the 17 cage".
    fn name(&self, size: Size) -> String;

    /// A sentence for the list of a puzzle's rules, which says how the rule looks and what it means.
    fn meaning(&self, size: Size) -> String;

    /// A sentence on what this one demands: "Its digits differ and add to 17."
    fn demand(&self, size: Size) -> String {
        self.meaning(size)
    }

    /// What it is to one of its cells, for someone who cannot see it: "the white dot with r1c2".
    fn seen_from(&self, cell: Cell, size: Size) -> String {
        match self.lines() {
            Some(lines) => lines.place_on(&self.name(size), cell),
            None => self.name(size),
        }
    }

    /// Its paths, if it is drawn as a line.
    fn lines(&self) -> Option<&Lines> {
        None
    }

    /// Where its clue stands, if that is beside the grid.
    fn outside(&self) -> Option<Outside> {
        None
    }

    /// The cells that it marks: by default, those that it runs through or faces. A rule about the
    /// whole board marks none.
    fn cells(&self, size: Size) -> CellSet {
        let faced = self.outside().into_iter().flat_map(|it| it.facing(size));
        self.lines().map_or_else(|| faced.collect(), Lines::cells)
    }

    /// Whether it makes sense on a board that has its cells.
    fn validate(&self, _: Size) -> Result<(), Unfit> {
        self.lines().map_or(Ok(()), Lines::validate)
    }

    /// The rule's plain meaning: how the digit in `at` breaks it, together with others. It need not
    /// look ahead, but a full board with no repeat in a house meets the rule if no digit breaks it.
    fn breach(&self, filling: &Filling, at: Cell, context: Context) -> Option<Breach>;

    /// The same meaning, for solvers.
    fn constraints(&self, context: Context) -> Vec<Constraint>;

    /// Whether it means the same once its cells are turned. One that goes by reading order may not.
    fn survives(&self, _: Turn, _: Context) -> bool {
        true
    }

    /// How it is drawn, from the bottom up.
    fn figures(&self, _: Context) -> Vec<Figure> {
        Vec::new()
    }

    /// Its sums that a player wants the digit sets of.
    fn addends(&self, _: &Filling, _: Size) -> Vec<Addends> {
        Vec::new()
    }
}

/// The rest of a variant, which some rules' meanings depend on.
#[derive(Clone, Copy, Debug)]
pub struct Context<'a> {
    /// The board's size and regions.
    pub regions: &'a Regions,
    /// All its rules, sorted.
    pub rules: &'a [Rule],
}

impl Context<'_> {
    /// The board's size.
    pub fn size(self) -> Size {
        self.regions.size()
    }

    fn has(self, rule: &Rule) -> bool {
        self.rules.binary_search(rule).is_ok()
    }

    /// The rules that are drawn before this one.
    fn before(&self, rule: impl Into<Rule>) -> &[Rule] {
        let rule = rule.into();
        &self.rules[..self.rules.partition_point(|other| *other < rule)]
    }

    /// A clue beside the grid. It stands further out if another has its place.
    fn outside_clue(self, rule: impl Into<Rule>, clue: &Clue, badge: Badge) -> Vec<Figure> {
        let rule = rule.into();
        let Some(place) = rule.outside() else {
            return Vec::new();
        };
        let earlier = self.before(rule).iter();
        let nearer = earlier.filter(|it| it.outside() == Some(place)).count();
        badge.around(clue, place.beyond(nearer, self.size()))
    }
}

/// Makes [`Rule`] out of the table below.
macro_rules! rules {
    (
        switches { $($switch_key:literal => $switch_file:ident::$switch:ident,)* }
        marks { $($mark_key:literal => $mark_file:ident::$mark:ident, $label:literal, $placing:ident, $writing:ident;)* }
    ) => {
        rules!($($switch_key => $switch_file::$switch,)* $($mark_key => $mark_file::$mark,)*);

        impl Rule {
            /// The rules that are on or off for the whole board, and have no fields.
            pub const SWITCHES: &[Self] = &[$(Self::$switch($switch)),*];

            /// The other kinds.
            pub const STENCILS: &[Stencil] = &[$(Stencil {
                key: $mark_key,
                label: $label,
                placing: Placing::$placing,
                writing: Writing::$writing,
            }),*];
        }
    };
    ($($key:literal => $file:ident::$kind:ident,)*) => {
        $(pub use $file::$kind;)*

        /// Any rule. It has the methods of [`Kind`].
        #[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
        #[allow(missing_docs)]
        pub enum Rule {
            $($kind($kind)),*
        }

        impl Rule {
            /// Every kind's [`key`](Self::key).
            pub const KEYS: &[&str] = &[$($key),*];

            /// Its kind's name in f-puzzles and in a save.
            pub fn key(&self) -> &'static str {
                match self {
                    $(Self::$kind(_) => $key),*
                }
            }

            /// Its fields, as f-puzzles has them. A switch's are `null`.
            pub fn fields(&self) -> Value {
                let fields = match self {
                    $(Self::$kind(rule) => serde_json::to_value(rule)),*
                };
                fields.expect("a rule is made of lists, numbers and strings")
            }

            /// The rule with this key and these fields, or `None` if no kind has the key.
            pub fn from_fields(key: &str, fields: &Value) -> Option<serde_json::Result<Self>> {
                match key {
                    $($key => Some($kind::deserialize(fields).map(Self::$kind)),)*
                    _ => None,
                }
            }
        }

        impl std::ops::Deref for Rule {
            type Target = dyn Kind;

            fn deref(&self) -> &Self::Target {
                match self {
                    $(Self::$kind(rule) => rule),*
                }
            }
        }

        $(impl From<$kind> for Rule {
            fn from(rule: $kind) -> Self {
                Self::$kind(rule)
            }
        })*
    };
}

// Rules are drawn in this order, so grounds come before broad lines, and those before thin ones.
// A mark also has the label of its tool, how it is placed, and what is then typed.
rules! {
    switches {
        "diagonal+" => diagonal::RisingDiagonal,
        "diagonal-" => diagonal::FallingDiagonal,
        "disjointgroups" => disjoint::DisjointGroups,
        "antiknight" => chess::AntiKnight,
        "antiking" => chess::AntiKing,
        "nonconsecutive" => nonconsecutive::Nonconsecutive,
        "negative-ratio" => kropki::NegativeRatio,
        "negative-xv" => xv::NegativeXv,
    }
    marks {
        "extraregion" => extra_region::ExtraRegion, "Extra region", Area, Nothing;
        "clone" => clone::Clones, "Clone", Copy, Nothing;
        "rowindexer" => indexer::RowIndexer, "Row indexer", Area, Nothing;
        "columnindexer" => indexer::ColumnIndexer, "Column indexer", Area, Nothing;
        "boxindexer" => indexer::BoxIndexer, "Box indexer", Area, Nothing;
        "minimum" => fortress::Minimum, "Minimum", Cell, Nothing;
        "maximum" => fortress::Maximum, "Maximum", Cell, Nothing;
        "odd" => parity::Odd, "Odd", Cell, Nothing;
        "even" => parity::Even, "Even", Cell, Nothing;
        "killercage" => cage::Cage, "Cage", Area, Number;
        "renban" => renban::Renban, "Renban", Line, Nothing;
        "thermometer" => thermometer::Thermometer, "Thermo", Line, Nothing;
        "slowthermometer" => thermometer::SlowThermometer, "Slow thermo", Line, Nothing;
        "palindrome" => palindrome::Palindrome, "Palindrome", Line, Nothing;
        "regionsumline" => region_sum::RegionSum, "Region sum", Line, Nothing;
        "zipperline" => zipper::Zipper, "Zipper", Line, Nothing;
        "entropicline" => entropic::Entropic, "Entropic", Line, Nothing;
        "modularline" => modular::Modular, "Modular", Line, Nothing;
        "nabner" => nabner::Nabner, "Nabner", Line, Nothing;
        "whispers" => whispers::Whispers, "Whispers", Line, Number;
        "betweenline" => between::Between, "Between", Line, Nothing;
        "lockout" => lockout::Lockout, "Lockout", Line, Nothing;
        "doublearrow" => double_arrow::DoubleArrow, "Double arrow", Line, Nothing;
        "arrow" => arrow::Arrow, "Arrow", Arrow, Width;
        "difference" => kropki::Difference, "White dot", Edge, Number;
        "ratio" => kropki::Ratio, "Black dot", Edge, Number;
        "xv" => xv::Xv, "X or V", Edge, Letter;
        "quadruple" => quadruple::Quadruple, "Quadruple", Corner, Digits;
        "givenpencilmarks" => limited::Limited, "Pencil marks", Cell, Digits;
        "littlekillersum" => little_killer::LittleKiller, "Little killer", Diagonal, Number;
        "sandwichsum" => sandwich::Sandwich, "Sandwich", Margin, Number;
        "xsum" => x_sum::XSum, "X-sum", Margin, Number;
        "skyscraper" => skyscraper::Skyscraper, "Skyscraper", Margin, Number;
        "numberedroom" => numbered_room::NumberedRoom, "Numbered room", Margin, Number;
    }
}

impl Rule {
    /// Whether it can be a rule of a board of this size.
    ///
    /// # Errors
    /// Why not.
    pub fn fits(&self, size: Size) -> Result<(), Unfit> {
        Unfit::Outside.unless(self.cells(size).is_subset(size.cells()))?;
        self.validate(size)
    }
}

/// As an object with its key as the only key: `{"odd": {"cell": "R1C1"}}`.
impl Serialize for Rule {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map([(self.key(), self.fields())])
    }
}

impl<'de> Deserialize<'de> for Rule {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        use serde::de::Error;
        let object = serde_json::Map::deserialize(deserializer)?;
        let (1, Some((key, fields))) = (object.len(), object.iter().next()) else {
            return Err(Error::custom("a rule is an object with one key"));
        };
        let unknown = || Error::custom(format_args!("there is no rule \"{key:.40}\""));
        Self::from_fields(key, fields)
            .ok_or_else(unknown)?
            .map_err(Error::custom)
    }
}
