//! A picture file: what kind it is, whether it is whole and within the limits, and its pixels.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader};
use memchr::memmem;

use super::error::Cause;
use super::jpeg;
use super::limits::{MAX_FILE_BYTES, MAX_PIXELS};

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
    } else if has(0, b"BM") && has(15, b"\0\0\0") {
        // The length of the second header is a small number of four bytes.
        Ok(ImageFormat::Bmp)
    } else if has(0, b"%PDF-1.") || has(0, b"%PDF-2.") {
        Err(Cause::Pdf)
    } else if has_brand(&[b"hei", b"hev", b"mif1", b"msf1"]) {
        Err(Cause::OtherFormat("HEIC"))
    } else if has_brand(&[b"avif", b"avis"]) {
        Err(Cause::OtherFormat("AVIF"))
    } else if has(0, b"II*\0") || has(0, b"MM\0*") {
        Err(Cause::OtherFormat("TIFF"))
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
    let failure = |error| match error {
        _ if !is_whole => Cause::Truncated,
        ImageError::Unsupported(_) => Cause::RareCoding,
        _ if format == ImageFormat::Jpeg && jpeg::samples_in_threes(bytes) => Cause::RareSampling,
        _ => Cause::Damaged,
    };

    let reader = ImageReader::with_format(Cursor::new(bytes), format);
    let mut decoder = reader.into_decoder().map_err(failure)?;
    let (width, height) = decoder.dimensions();
    check_size(width.into(), height.into())?;
    if decoder.total_bytes() > MAX_DECODED_BYTES {
        return Err(Cause::TooDeep);
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let pixels = match format {
        // These two decoders fill in what is missing, and say nothing.
        ImageFormat::Jpeg if !is_whole => {
            jpeg::decode_without_end(bytes).ok_or(Cause::Truncated)?
        }
        ImageFormat::WebP if !is_whole => return Err(Cause::Truncated),
        _ => DynamicImage::from_decoder(decoder).map_err(failure)?,
    };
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
    let has_length_at = |place: usize, uncounted: usize| {
        let length = bytes.get(place..).and_then(|rest| rest.first_chunk());
        length.is_some_and(|&length| u32::from_le_bytes(length) as usize <= bytes.len() - uncounted)
    };
    match format {
        ImageFormat::Jpeg => jpeg::has_end(bytes),
        ImageFormat::WebP => has_length_at(4, 8),
        ImageFormat::Bmp => has_length_at(2, 0),
        ImageFormat::Png => memmem::rfind(bytes, b"IEND").is_some(),
        _ => bytes.ends_with(b"\0;"),
    }
}
