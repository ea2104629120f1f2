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
mod kind;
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

pub use kind::{Context, Dependence, Kind};
pub use little_killer::Direction;
pub use parts::{
    Addends, Breach, Clue, Figure, Hue, Layer, Lines, Outside, Pattern, Pen, Point, Shape, Tint,
    Unfit,
};
pub use stencil::{Placing, Stencil, Writing};
pub(crate) use turning::with_places;

use crate::board::Size;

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
    /// The switch with this key.
    pub fn switch(key: &str) -> Option<Self> {
        Self::SWITCHES.iter().find(|it| it.key() == key).cloned()
    }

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
