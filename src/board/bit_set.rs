//! What sets of cells and sets of digits share.
//!
//! A set has a bit for each member. Subtracting 1 flips the lowest set bit and the zeros below it,
//! so `bits & (bits - 1)` is the set without its lowest member:
//!
//! ```text
//! bits               010110   the digits 2, 3 and 5
//! bits - 1           010101
//! bits & (bits - 1)  010100   the digits 3 and 5
//! ```

/// Completes `$set` as a set of `$item`s. It must have `EMPTY`, `only`, `is_empty` and `iter`, which
/// gives an `$iterator`, and `combine`, which applies an operation to two sets' words.
macro_rules! bit_set {
    ($set:ident, $item:ident, $iterator:ident) => {
        impl $set {
            /// Whether every member is also in `other`.
            #[inline]
            pub fn is_subset(self, other: Self) -> bool {
                (self - other).is_empty()
            }

            /// Whether the two sets share a member.
            #[inline]
            pub fn meets(self, other: Self) -> bool {
                !(self & other).is_empty()
            }

            /// This set and `item`.
            #[inline]
            #[must_use]
            pub fn with(self, item: $item) -> Self {
                self | Self::only(item)
            }

            /// This set less `item`.
            #[inline]
            #[must_use]
            pub fn without(self, item: $item) -> Self {
                self - Self::only(item)
            }

            /// The members for which `is_kept` holds.
            #[inline]
            #[must_use]
            pub fn filter(self, mut is_kept: impl FnMut($item) -> bool) -> Self {
                self.iter().filter(|&item| is_kept(item)).collect()
            }

            /// The lowest member.
            #[inline]
            pub fn first(self) -> Option<$item> {
                self.iter().next()
            }

            /// The member, if there is exactly one.
            #[inline]
            pub fn single(self) -> Option<$item> {
                let mut members = self.iter();
                members.next().filter(|_| members.next().is_none())
            }

            /// The members, if there are exactly two.
            #[inline]
            pub fn pair(self) -> Option<[$item; 2]> {
                let mut members = self.iter();
                let pair = [members.next()?, members.next()?];
                members.next().is_none().then_some(pair)
            }
        }

        impl IntoIterator for $set {
            type Item = $item;
            type IntoIter = $iterator;

            #[inline]
            fn into_iter(self) -> $iterator {
                self.iter()
            }
        }

        impl FromIterator<$item> for $set {
            #[inline]
            fn from_iter<I: IntoIterator<Item = $item>>(items: I) -> Self {
                items.into_iter().fold(Self::EMPTY, Self::with)
            }
        }

        /// The union.
        impl FromIterator<$set> for $set {
            #[inline]
            fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
                sets.into_iter().fold(Self::EMPTY, |all, set| all | set)
            }
        }

        impl std::fmt::Debug for $set {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.debug_set().entries(self.iter()).finish()
            }
        }

        impl serde::Serialize for $set {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_seq(self.iter())
            }
        }

        impl<'de> serde::Deserialize<'de> for $set {
            fn deserialize<D: serde::Deserializer<'de>>(list: D) -> Result<Self, D::Error> {
                Ok(Vec::<$item>::deserialize(list)?.into_iter().collect())
            }
        }

        impl std::ops::BitAnd for $set {
            type Output = Self;

            #[inline]
            fn bitand(self, other: Self) -> Self {
                self.combine(other, |own, theirs| own & theirs)
            }
        }

        impl std::ops::BitAndAssign for $set {
            #[inline]
            fn bitand_assign(&mut self, other: Self) {
                *self = *self & other;
            }
        }

        impl std::ops::BitOr for $set {
            type Output = Self;

            #[inline]
            fn bitor(self, other: Self) -> Self {
                self.combine(other, |own, theirs| own | theirs)
            }
        }

        impl std::ops::BitOrAssign for $set {
            #[inline]
            fn bitor_assign(&mut self, other: Self) {
                *self = *self | other;
            }
        }

        impl std::ops::Sub for $set {
            type Output = Self;

            #[inline]
            fn sub(self, other: Self) -> Self {
                self.combine(other, |own, theirs| own & !theirs)
            }
        }

        impl std::ops::SubAssign for $set {
            #[inline]
            fn sub_assign(&mut self, other: Self) {
                *self = *self - other;
            }
        }
    };
}
pub(super) use bit_set;
