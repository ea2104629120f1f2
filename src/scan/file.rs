//! A picture file: what kind it is, whether it is whole and within the limits, and its pixels.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader};
use memchr::memmem;

use super::error::Cause;

/// The longest file that [`Picture::decode`](super::Picture::decode) takes: 64 MiB.
pub const MAX_FILE_BYTES: u64 = 64 << 20;

/// The most pixels that a picture may have: enough for a 50-megapixel camera.
pub const MAX_PIXELS: u64 = 52_000_000;

/// The most memory that decoded pixels may take.
const MAX_DECODED_BYTES: u64 = 4 * MAX_PIXELS;

/// Whether an input that starts with these bytes is a picture. Its first 96 are enough.
///
/// Kinds that cannot be decoded count too, such as HEIC and PDF, so that
/// [`Picture::decode`](super::Picture::decode) can say what to do with them.
pub fn is_picture(head: &[u8]) -> bool {
    format_of(head) != Err(Cause::NotPicture)
}

fn format_of(bytes: &[u8]) -> Result<ImageFormat, Cause> {
    let has = |at: usize, mark: &[u8]| bytes.get(at..).is_some_and(|rest| rest.starts_with(mark));
    let has_brand = |brands: &[&[u8]]| {
        has(0, b"\0\0") && has(4, b"ftyp") && brands.iter().any(|brand| has(8, brand))
    };
    // A GIF's signature is plain letters, but its header always has a byte that text does not.
    let is_binary = || bytes.iter().take(16).any(|&byte| byte < b'\t');

    if has(0, b"\x89PNG") {
        Ok(ImageFormat::Png)
    } else if has(0, b"\xff\xd8\xff") {
        Ok(ImageFormat::Jpeg)
    } else if has(0, b"RIFF") && has(8, b"WEBPVP8") {
        Ok(ImageFormat::WebP)
    } else if (has(0, b"GIF87a") || has(0, b"GIF89a")) && is_binary() {
        Ok(ImageFormat::Gif)
    } else if has(0, b"%PDF-1.") || has(0, b"%PDF-2.") {
        Err(Cause::Pdf)
    } else if has_brand(&[b"hei", b"hev", b"mif1", b"msf1"]) {
        Err(Cause::OtherFormat("HEIC"))
    } else if has_brand(&[b"avif", b"avis"]) {
        Err(Cause::OtherFormat("AVIF"))
    } else if has(0, b"II*\0") || has(0, b"MM\0*") {
        Err(Cause::OtherFormat("TIFF"))
    } else if has(0, b"BM") && has(6, b"\0\0\0\0") {
        Err(Cause::OtherFormat("BMP"))
    } else if has(0, b"\xff\x0a") || has(0, b"\0\0\0\x0cJXL ") {
        Err(Cause::OtherFormat("JPEG XL"))
    } else {
        Err(Cause::NotPicture)
    }
}

/// The pixels as stored, and the turn that sets them upright. An animation gives its first frame.
pub(super) fn decode(bytes: &[u8]) -> Result<(DynamicImage, Orientation), Cause> {
    let format = format_of(bytes)?;
    if bytes.len() as u64 > MAX_FILE_BYTES {
        return Err(Cause::TooManyBytes);
    }
    let is_whole = is_whole(bytes, format);
    let failure = if is_whole {
        Cause::Damaged
    } else {
        Cause::Truncated
    };

    let reader = ImageReader::with_format(Cursor::new(bytes), format);
    let mut decoder = reader.into_decoder().map_err(|_| failure)?;
    let (width, height) = decoder.dimensions();
    check_size(width.into(), height.into())?;
    if decoder.total_bytes() > MAX_DECODED_BYTES {
        return Err(Cause::TooDeep);
    }
    // These two decoders fill in what is missing, and say nothing.
    if !is_whole && matches!(format, ImageFormat::Jpeg | ImageFormat::WebP) {
        return Err(Cause::Truncated);
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let pixels = DynamicImage::from_decoder(decoder).map_err(|_| failure)?;
    Ok((pixels, orientation))
}

pub(super) fn check_size(width: u64, height: u64) -> Result<(), Cause> {
    match width.saturating_mul(height) {
        0 => Err(Cause::Damaged),
        1..=MAX_PIXELS => Ok(()),
        _ => Err(Cause::TooManyPixels { width, height }),
    }
}

/// Whether the file goes on to the end that its format calls for.
fn is_whole(bytes: &[u8], format: ImageFormat) -> bool {
    match format {
        ImageFormat::Jpeg => {
            first_scan(bytes).is_some_and(|scan| memmem::find(scan, b"\xff\xd9").is_some())
        }
        ImageFormat::WebP => bytes[4..]
            .split_first_chunk()
            .is_some_and(|(length, rest)| {
                u64::from(u32::from_le_bytes(*length)) <= rest.len() as u64
            }),
        ImageFormat::Png => memmem::rfind(bytes, b"IEND").is_some(),
        _ => bytes.ends_with(b"\0;"),
    }
}

/// A JPEG from its first scan on. The segments before it may hold a thumbnail with its own end.
fn first_scan(jpeg: &[u8]) -> Option<&[u8]> {
    const START_OF_SCAN: u8 = 0xda;

    let mut rest = &jpeg[2..];
    loop {
        rest = match *rest {
            [0xff, START_OF_SCAN, ..] => return Some(rest),
            [0xff, 0xc0..=0xfe, high, low, ..] => {
                rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..)?
            }
            // Padding between segments.
            _ => rest.get(1..)?,
        };
    }
}
