//! Digits, cells, houses and grids: the words that every other module speaks.

mod candidates;
mod cell;
mod digit;
mod grid;

pub use candidates::{Candidate, Candidates};
pub use cell::{Cell, CellSet, House};
pub use digit::{Digit, DigitSet};
pub use grid::{Grid, GridError};

/// Gives a bit set of `$item`s its operators and iteration. The item has `index` and `at`.
macro_rules! bit_set {
    ($set:ident, $item:ident, $all:expr) => {
        impl $set {
            /// The set with no member.
            pub const EMPTY: Self = Self(0);
            /// The set with every member.
            pub const ALL: Self = Self($all);

            /// The set with just this member.
            #[inline]
            pub const fn only(item: $item) -> Self {
                Self(1 << item.index())
            }

            /// How many members there are.
            #[inline]
            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            /// Whether there is no member.
            #[inline]
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// Whether `item` is a member.
            #[inline]
            pub const fn contains(self, item: $item) -> bool {
                self.0 >> item.index() & 1 == 1
            }

            /// Whether every member is also in `other`.
            #[inline]
            pub const fn is_subset(self, other: Self) -> bool {
                self.0 & !other.0 == 0
            }

            /// Whether the two sets share a member.
            #[inline]
            pub const fn meets(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            /// This set and `item`.
            #[inline]
            #[must_use]
            pub const fn with(self, item: $item) -> Self {
                Self(self.0 | Self::only(item).0)
            }

            /// This set less `item`.
            #[inline]
            #[must_use]
            pub const fn without(self, item: $item) -> Self {
                Self(self.0 & !Self::only(item).0)
            }

            /// The lowest member.
            #[inline]
            pub const fn first(self) -> Option<$item> {
                if self.0 == 0 { None } else { Some($item::at(self.0.trailing_zeros() as usize)) }
            }

            /// The member, if there is exactly one.
            #[inline]
            pub const fn single(self) -> Option<$item> {
                if self.0 & self.0.wrapping_sub(1) == 0 { self.first() } else { None }
            }

            /// The members, if there are exactly two.
            #[inline]
            pub fn pair(self) -> Option<[$item; 2]> {
                let first = self.first()?;
                Some([first, self.without(first).single()?])
            }

            /// The members, lowest first.
            #[inline]
            pub fn iter(self) -> impl Iterator<Item = $item> + Clone + use<> {
                let mut rest = self;
                std::iter::from_fn(move || {
                    let item = rest.first()?;
                    rest.0 &= rest.0 - 1;
                    Some(item)
                })
            }
        }

        impl FromIterator<$item> for $set {
            fn from_iter<I: IntoIterator<Item = $item>>(items: I) -> Self {
                items.into_iter().fold(Self::EMPTY, Self::with)
            }
        }

        impl std::fmt::Debug for $set {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.debug_set().entries(self.iter()).finish()
            }
        }

        $crate::board::bit_set!(@operator $set, BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
        $crate::board::bit_set!(@operator $set, BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
        $crate::board::bit_set!(@operator $set, Sub::sub, SubAssign::sub_assign, |a, b| a & !b);
    };
    (@operator $set:ident, $op:ident::$f:ident, $assign:ident::$g:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl std::ops::$op for $set {
            type Output = Self;

            #[inline]
            fn $f(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($bits)
            }
        }

        impl std::ops::$assign for $set {
            #[inline]
            fn $g(&mut self, other: Self) {
                *self = std::ops::$op::$f(*self, other);
            }
        }
    };
}
use bit_set;
