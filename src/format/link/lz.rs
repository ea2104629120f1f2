//! The compression of the lz-string library, in its base 64 form.
//!
//! It is LZW over UTF-16 units. A code has as many bits as the greatest code so far, lowest bit first.
//! Codes 0 and 1 come before a new unit of 8 or 16 bits, 2 ends the text, and the rest are phrases.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use crate::format::limits::Limit;

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

const NEW_BYTE: usize = 0;
const NEW_UNIT: usize = 1;
const END: usize = 2;
const FIRST_PHRASE: usize = 3;

/// How many bits the codes up to this one take.
fn width(greatest: usize) -> u32 {
    greatest.ilog2() + 1
}

/// The six bits that a character stands for.
#[inline]
pub fn sextet(symbol: u8) -> Option<u8> {
    Some(match symbol {
        b'A'..=b'Z' => symbol - b'A',
        b'a'..=b'z' => symbol - b'a' + 26,
        b'0'..=b'9' => symbol - b'0' + 52,
        b'+' => 62,
        b'/' => 63,
        _ => return None,
    })
}

/// Why unpacking stopped before the end code.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Broken {
    CutShort,
    ImpossibleCode,
    TooLong,
}

/// Unpacks into the empty `text`, and takes no sextet after the end code.
pub fn unpack(mut sextets: impl Iterator<Item = u8>, text: &mut Vec<u16>) -> Result<(), Broken> {
    // The bits that are left of the last sextets, with the next one lowest.
    let (mut bits, mut count) = (0_usize, 0);
    let mut take = |width: u32| {
        while count < width {
            let sextet = sextets.next().ok_or(Broken::CutShort)?;
            bits |= usize::from(sextet.reverse_bits() >> 2) << count;
            count += 6;
        }
        let value = bits & ((1 << width) - 1);
        (bits, count) = (bits >> width, count - width);
        Ok(value)
    };
    // Where each phrase stands in the text. The newest ends with a unit that is yet to come.
    let mut phrases: Vec<Range<usize>> = Vec::new();
    let (mut previous, mut known) = (None, HashSet::new());
    loop {
        let start = text.len();
        let phrase = match take(width(END + phrases.len()))? {
            END => return Ok(()),
            code @ (NEW_BYTE | NEW_UNIT) => {
                text.push(take(if code == NEW_BYTE { 8 } else { 16 })? as u16);
                let before_newest = phrases.len().saturating_sub(1);
                phrases.insert(before_newest, start..start + 1);
                before_newest
            }
            code => {
                let phrase = code - FIRST_PHRASE;
                for at in phrases.get(phrase).ok_or(Broken::ImpossibleCode)?.clone() {
                    text.push(text[at]);
                }
                phrase
            }
        };
        // A packer takes the longest phrase that it has, so it never makes one twice. With no checksum,
        // this is what shows most damage.
        if !known.insert((previous.replace(phrase), text[start])) {
            return Err(Broken::ImpossibleCode);
        }
        Limit::Link.check(text.len()).or(Err(Broken::TooLong))?;
        phrases.push(start..text.len() + 1);
    }
}

/// The text, packed and without padding.
pub fn pack(text: &str) -> String {
    let units: Vec<u16> = text.encode_utf16().collect();
    // Each phrase's code, by the code of its start and its last unit.
    let mut codes: HashMap<(Option<usize>, u16), usize> = HashMap::new();
    let mut bits = Vec::new();
    let mut put = |value: usize, width| bits.extend((0..width).map(|bit| value >> bit & 1));
    let (mut free, mut previous) = (FIRST_PHRASE, None);
    let mut rest = &units[..];
    while let [first, after @ ..] = rest {
        rest = after;
        let (is_new, width) = (!codes.contains_key(&(None, *first)), width(free));
        // A new unit takes its code before the previous phrase with that unit does.
        for start in is_new.then_some(None).into_iter().chain(previous.map(Some)) {
            codes.insert((start, *first), free);
            free += 1;
        }
        let mut phrase = codes[&(None, *first)];
        if is_new {
            let is_byte = *first < 256;
            put(if is_byte { NEW_BYTE } else { NEW_UNIT }, width);
            put(usize::from(*first), if is_byte { 8 } else { 16 });
        } else {
            while let [next, after @ ..] = rest
                && let Some(&longer) = codes.get(&(Some(phrase), *next))
            {
                (phrase, rest) = (longer, after);
            }
            put(phrase, width);
        }
        previous = Some(phrase);
    }
    put(END, width(free));
    // The library always pads with at least one bit, and some of its ports need that.
    bits.resize((bits.len() + 1).next_multiple_of(6), 0);
    let symbol = |bits: &[usize]| ALPHABET[bits.iter().fold(0, |all, bit| all << 1 | bit)];
    bits.chunks(6).map(symbol).map(char::from).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;

    fn unpacked(packed: &str) -> String {
        let mut units = Vec::new();
        unpack(packed.bytes().filter_map(sextet), &mut units).unwrap();
        String::from_utf16(&units).unwrap()
    }

    #[test]
    fn packing_is_that_of_lz_string() {
        let (text, packed) = (
            r#"{"title":"Dürer 数独","a":"aaaaaaab"}"#,
            "N4IgLglmA2CmIC4QBEA/AnW6AEgHU0DdOIANCAIaJmlXUBGIAvkA",
        );
        assert_eq!(pack(text), packed);
        assert_eq!(unpacked(packed), text);
    }

    proptest! {
        #![proptest_config(Config {
            cases: 200,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..Config::default()
        })]

        #[test]
        fn any_text_is_unpacked_as_it_was(text in prop_oneof!["[ab]{0,300}", ".{0,300}"]) {
            prop_assert_eq!(unpacked(&pack(&text)), text);
        }
    }

    #[test]
    fn unpacking_stops_at_the_limit() {
        let packed = pack(&"a".repeat(4_300_000));
        let mut units = Vec::new();
        let ending = unpack(packed.bytes().filter_map(sextet), &mut units);
        assert!(ending == Err(Broken::TooLong) && units.len() < 4_200_000);
    }
}
