//! Digits, and sets of them.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::Value;

use super::bit_set::bit_set;

/// A digit from 1 to 16. It displays as a number.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(u8);

impl Digit {
    /// How many digits the largest board has.
    pub(crate) const COUNT: usize = 16;

    /// The digit with this value, if it is from 1 to 16. For one board's own digits, see
    /// [`Size::digit`](super::Size::digit).
    #[inline]
    pub const fn new(value: u8) -> Option<Self> {
        if matches!(value, 1..=16) {
            Some(Self(value - 1))
        } else {
            None
        }
    }

    /// The digit that `'1'` to `'9'` stands for.
    pub fn from_char(symbol: char) -> Option<Self> {
        Self::new(symbol.to_digit(10)? as u8)
    }

    /// The digit with this [`symbol`](Self::symbol), in either case.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        Self::new(symbol.to_digit(17)? as u8)
    }

    /// The digit as one character: `1` to `9`, and `A` to `G` for 10 to 16.
    pub const fn symbol(self) -> char {
        b"123456789ABCDEFG"[self.index()] as char
    }

    /// The value, from 1 to 16.
    #[inline]
    pub const fn get(self) -> u8 {
        self.0 + 1
    }

    /// The value, for arithmetic.
    #[inline]
    pub(crate) const fn value(self) -> i32 {
        self.get() as i32
    }

    /// The digit with this [`index`](Self::index).
    #[inline]
    pub(crate) const fn at(index: usize) -> Self {
        debug_assert!(index < Self::COUNT);
        Self(index as u8)
    }

    /// One less than the value.
    #[inline]
    pub(crate) const fn index(self) -> usize {
        // The remainder changes nothing, but spares a table of digits its bounds check.
        self.0 as usize % Self::COUNT
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.get().fmt(f)
    }
}

impl fmt::Debug for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Digit {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.get())
    }
}

/// From a number, or from a number in a string, as links have both.
impl<'de> Deserialize<'de> for Digit {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = Value::deserialize(deserializer)?.to_string();
        let value = text.trim_matches('"').trim().parse().ok();
        value
            .and_then(Self::new)
            .ok_or_else(|| de::Error::custom(format_args!("{text:.20} is no digit")))
    }
}

/// A set of digits, with `|`, `&` and `-`. It displays as its digits' symbols in a row: `159`. The set
/// of them all is [`Size::digits`](super::Size::digits).
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DigitSet(pub(crate) u16);

bit_set!(DigitSet, Digit, Digits);

impl DigitSet {
    /// The set with no member.
    pub const EMPTY: Self = Self(0);

    /// The set with just this member.
    #[inline]
    pub const fn only(digit: Digit) -> Self {
        Self(1 << digit.index())
    }

    /// The digits whose values are in a range, which may reach past them on either side.
    #[inline]
    pub(crate) const fn within(range: RangeInclusive<i32>) -> Self {
        const fn up_to(value: i32) -> u16 {
            match value {
                ..=0 => 0,
                16.. => u16::MAX,
                _ => (1 << value) - 1,
            }
        }
        Self(up_to(*range.end()) & !up_to(range.start().saturating_sub(1)))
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

    /// Whether `digit` is a member.
    #[inline]
    pub const fn contains(self, digit: Digit) -> bool {
        self.0 >> digit.index() & 1 == 1
    }

    /// What the members add to.
    pub(crate) fn total(self) -> i32 {
        self.iter().map(Digit::value).sum()
    }

    /// The highest member.
    #[inline]
    pub fn last(self) -> Option<Digit> {
        Some(Digit::at(self.0.checked_ilog2()? as usize))
    }

    /// The members, lowest first.
    #[inline]
    pub fn iter(self) -> Digits {
        Digits(self.0)
    }

    #[inline]
    fn combine(self, other: Self, operation: impl Fn(u16, u16) -> u16) -> Self {
        Self(operation(self.0, other.0))
    }
}

impl fmt::Display for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter()
            .try_for_each(|digit| write!(f, "{}", digit.symbol()))
    }
}

/// The members of a [`DigitSet`], lowest first.
#[derive(Clone, Debug)]
pub struct Digits(u16);

impl Iterator for Digits {
    type Item = Digit;

    #[inline]
    fn next(&mut self) -> Option<Digit> {
        if self.0 == 0 {
            return None;
        }
        let digit = Digit::at(self.0.trailing_zeros() as usize);
        self.0 &= self.0 - 1;
        Some(digit)
    }
}
