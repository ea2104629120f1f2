//! The compression of the lz-string library, in its base 64 form.
//!
//! It is LZW over UTF-16 units. A code has as many bits as the greatest code so far, lowest bit first.
//! Codes 0 and 1 come before a new unit of 8 or 16 bits, 2 ends the text, and the rest are phrases.

use std::collections::HashMap;

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

const NEW_BYTE: usize = 0;
const NEW_UNIT: usize = 1;
const END: usize = 2;
const FIRST_PHRASE: usize = 3;

/// How many bits the codes up to this one take.
fn width(greatest: usize) -> u32 {
    greatest.ilog2() + 1
}

/// The text, packed and without padding.
pub fn pack(text: &str) -> String {
    let units: Vec<u16> = text.encode_utf16().collect();
    // Each phrase's code, by the code of its start and its last unit.
    let mut codes: HashMap<(Option<usize>, u16), usize> = HashMap::new();
    let mut bits = Vec::new();
    let mut put = |value: usize, width| bits.extend((0..width).map(|bit| value >> bit & 1));
    let mut greatest = END;
    let mut rest = &units[..];
    while let [first, after @ ..] = rest {
        rest = after;
        let mut phrase = match codes.get(&(None, *first)) {
            Some(&known) => known,
            None => {
                let is_byte = *first < 256;
                put(if is_byte { NEW_BYTE } else { NEW_UNIT }, width(greatest));
                put(usize::from(*first), if is_byte { 8 } else { 16 });
                codes.insert((None, *first), greatest + 1);
                greatest += 2;
                codes.extend(
                    rest.first()
                        .map(|&next| ((Some(greatest - 1), next), greatest)),
                );
                continue;
            }
        };
        while let [next, after @ ..] = rest
            && let Some(&longer) = codes.get(&(Some(phrase), *next))
        {
            (phrase, rest) = (longer, after);
        }
        put(phrase, width(greatest));
        greatest += 1;
        codes.extend(rest.first().map(|&next| ((Some(phrase), next), greatest)));
    }
    put(END, width(greatest));
    // The library always pads with at least one bit, and some of its ports need that.
    bits.resize((bits.len() + 1).next_multiple_of(6), 0);
    let symbol = |bits: &[usize]| ALPHABET[bits.iter().fold(0, |all, bit| all << 1 | bit)];
    bits.chunks(6).map(symbol).map(char::from).collect()
}
