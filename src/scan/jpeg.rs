//! What the `image` crate does not say about a JPEG: whether it is whole, and why it failed.

use image::{DynamicImage, ImageFormat};
use memchr::memmem;

const START_OF_SCAN: u8 = 0xda;
const END: &[u8] = b"\xff\xd9";

/// The file from each marker on, up to that of the first scan.
fn segments(jpeg: &[u8]) -> impl Iterator<Item = &[u8]> {
    let places = std::iter::successors(jpeg.get(2..), |rest| match **rest {
        [0xff, START_OF_SCAN, ..] => None,
        [0xff, 0xc0..=0xfe, high, low, ..] => {
            rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..)
        }
        // Padding between segments.
        _ => rest.get(1..),
    });
    places.filter(|rest| matches!(rest, [0xff, 0xc0..=0xfe, ..]))
}

/// Whether the end marker follows the first scan. A thumbnail before it has an end of its own.
pub fn has_end(jpeg: &[u8]) -> bool {
    let scan = segments(jpeg).find(|segment| segment[1] == START_OF_SCAN);
    scan.is_some_and(|scan| memmem::find(scan, END).is_some())
}

/// The pixels of a file with no end marker, if it has them all. The decoder makes up any that are
/// missing from whatever follows, so two different endings must give one picture.
pub fn decode_without_end(jpeg: &[u8]) -> Option<DynamicImage> {
    let data = jpeg.strip_suffix(&END[..1]).unwrap_or(jpeg);
    let decode = |filler: &[u8]| {
        image::load_from_memory_with_format(&[data, filler, END].concat(), ImageFormat::Jpeg).ok()
    };
    let pixels = decode(&[])?;
    (pixels == decode(&Vec::from_iter(0x40..0xc0))?).then_some(pixels)
}

/// Whether a channel has a horizontal sampling factor of 3. The standard allows it, and the decoder
/// reports it as damage.
pub fn samples_in_threes(jpeg: &[u8]) -> bool {
    segments(jpeg).any(|segment| match segment {
        // A frame's length, precision, height and width come before its channels.
        [_, 0xc0..=0xc2, _, _, _, _, _, _, _, count, channels @ ..] => {
            let mut channels = channels.as_chunks().0.iter().take((*count).into());
            channels.any(|[_, sampling, _]| sampling >> 4 == 3)
        }
        _ => false,
    })
}
