//! Picture files: their kinds, their limits and their damage.

use image::codecs::jpeg::JpegEncoder;
use image::{ImageEncoder, ImageFormat, Rgb, RgbImage, imageops};
use ninefold::Grid;
use ninefold::scan::{ErrorKind, MAX_FILE_BYTES, Picture, is_picture};
use rand::RngExt;

use super::classic;
use super::draw::{Style, WHITE, encoded, picture};
use crate::support::*;

const FORMATS: [ImageFormat; 5] = [
    ImageFormat::Bmp,
    ImageFormat::Png,
    ImageFormat::Jpeg,
    ImageFormat::WebP,
    ImageFormat::Gif,
];

fn gradient() -> RgbImage {
    RgbImage::from_fn(64, 48, |x, y| Rgb([x as u8 / 4 * 16, y as u8 / 4 * 16, 90]))
}

fn refusal(bytes: &[u8]) -> (ErrorKind, String) {
    let error = Picture::decode(bytes).unwrap_err();
    (error.kind(), error.to_string())
}

#[test]
fn each_format_is_recognised_and_read() {
    for format in FORMATS {
        let bytes = encoded(&classic(), format);
        assert!(is_picture(&bytes[..96]), "{format:?}");
        let reading = Picture::decode(&bytes).unwrap().read(|| false).unwrap();
        assert_eq!(*reading.grid(), grid(CLASSIC), "{format:?}");
    }
}

#[test]
fn text_is_no_picture() {
    let texts = [
        "",
        CLASSIC,
        "GIF89a is a format\n",
        "BMW puzzles\n",
        "RIFF raff WEBP",
        "%PDF",
        "the ftypheic box",
    ];
    for text in texts {
        let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        assert!(
            !is_picture(text.as_bytes()) && !is_picture(&utf16),
            "{text}"
        );
        assert_eq!(refusal(text.as_bytes()).0, ErrorKind::Unsupported);
    }
}

#[test]
fn other_formats_are_refused_by_name() {
    let heads: [(&[u8], &str); 4] = [
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "HEIC"),
        (b"\0\0\0\x1cftypavif\0\0\0\0", "AVIF"),
        (b"%PDF-1.7\n", "PDF"),
        (b"II*\0\x08\0\0\0", "TIFF"),
    ];
    for (head, name) in heads {
        let (kind, sentence) = refusal(head);
        assert!(is_picture(head));
        assert_eq!(kind, ErrorKind::Unsupported);
        assert!(
            sentence.contains(name) && sentence.contains("screenshot"),
            "{sentence}"
        );
    }
}

#[test]
fn a_file_cut_anywhere_is_truncated() {
    for format in FORMATS {
        let bytes = encoded(&gradient(), format);
        for length in (18..bytes.len() - 20).step_by(7) {
            assert_eq!(
                refusal(&bytes[..length]).0,
                ErrorKind::Truncated,
                "{format:?} at {length}"
            );
        }
    }
}

#[test]
fn a_jpeg_is_judged_by_its_own_end() {
    let jpeg = encoded(&gradient(), ImageFormat::Jpeg);
    let thumbnail = b"\xff\xe2\0\x08\xff\xda\0\0\xff\xd9";
    let whole = [&jpeg[..2], thumbnail, &jpeg[2..], b"a phone's trailer"].concat();
    assert_eq!(Picture::decode(&whole), Picture::decode(&jpeg));
    assert_eq!(refusal(&whole[..whole.len() - 60]).0, ErrorKind::Truncated);
}

#[test]
fn a_jpeg_that_lacks_only_its_end_marker_is_read() {
    let jpeg = encoded(&gradient(), ImageFormat::Jpeg);
    let whole = Picture::decode(&jpeg).unwrap();
    for missing in [1, 2] {
        assert_eq!(
            Picture::decode(&jpeg[..jpeg.len() - missing]).unwrap(),
            whole
        );
    }
}

#[test]
fn a_sampling_factor_of_3_is_named() {
    let mut jpeg = encoded(&gradient(), ImageFormat::Jpeg);
    let frame = jpeg.windows(2).position(|it| it == b"\xff\xc0").unwrap();
    jpeg[frame + 11] = 0x31;
    let (kind, sentence) = refusal(&jpeg);
    assert_eq!(kind, ErrorKind::Unsupported);
    assert!(sentence.contains("sampling factor of 3"), "{sentence}");
}

#[test]
fn damaged_files_are_decoded_or_refused_with_a_cause() {
    let mut random = random(2);
    for format in FORMATS {
        let sound = encoded(&gradient(), format);
        for _ in 0..40 {
            let mut bytes = sound.clone();
            bytes[random.random_range(18..sound.len())] = random.random();
            match Picture::decode(&bytes) {
                Ok(picture) => {
                    assert_eq!(picture.rgb().len(), 3 * picture.width() * picture.height())
                }
                Err(error) => assert!(matches!(
                    error.kind(),
                    ErrorKind::Damaged
                        | ErrorKind::Truncated
                        | ErrorKind::TooLarge
                        | ErrorKind::Unsupported
                )),
            }
        }
    }
}

#[test]
fn what_is_too_large_is_refused_before_it_is_decoded() {
    let mut jpeg = encoded(&gradient(), ImageFormat::Jpeg);
    let frame = jpeg
        .windows(2)
        .position(|pair| pair == b"\xff\xc0")
        .unwrap();
    jpeg[frame + 5..frame + 9]
        .copy_from_slice([9000_u16, 12000].map(u16::to_be_bytes).as_flattened());
    let (kind, sentence) = refusal(&jpeg);
    assert_eq!(kind, ErrorKind::TooLarge);
    assert!(
        sentence.contains("12000x9000") && sentence.contains("52 megapixels"),
        "{sentence}"
    );

    let mut long = vec![0; MAX_FILE_BYTES as usize + 1];
    long[..jpeg.len()].copy_from_slice(&jpeg);
    assert!(refusal(&long).1.contains("64 MiB"));

    let kind = |width, height| {
        Picture::from_rgba(width, height, &[0; 16])
            .unwrap_err()
            .kind()
    };
    assert_eq!(kind(usize::MAX, 2), ErrorKind::TooLarge);
    assert_eq!([kind(0, 0), kind(3, 3)], [ErrorKind::Damaged; 2]);
}

#[test]
fn the_exif_turn_is_applied() {
    // One tag, the orientation, whose 6 asks for a quarter turn clockwise.
    let exif = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let mut jpeg = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut jpeg, 100);
    encoder.set_exif_metadata(exif.to_vec()).unwrap();
    encoder
        .encode_image(&imageops::rotate270(&gradient()))
        .unwrap();

    let upright = Picture::decode(&jpeg).unwrap();
    assert_eq!((upright.width(), upright.height()), (64, 48));
    let expected = gradient();
    assert!(
        upright
            .rgb()
            .iter()
            .zip(expected.iter())
            .all(|(a, b)| a.abs_diff(*b) < 12)
    );
}

#[test]
fn ink_with_no_paper_is_read_whether_it_is_dark_or_pale() {
    let drawn = classic();
    let side = drawn.width() as usize;
    for ink in [0, 255] {
        let rgba: Vec<u8> = drawn
            .pixels()
            .flat_map(|pixel| [ink, ink, ink, 250 - pixel[0]])
            .collect();
        let reading = Picture::from_rgba(side, side, &rgba)
            .unwrap()
            .read(|| false);
        assert_eq!(*reading.unwrap().grid(), grid(CLASSIC), "{ink}");
    }
}

#[test]
fn digits_on_a_clear_ground_are_read_whatever_the_shade_of_the_lines() {
    let (lines, whole) = (Style::default().draw(&Grid::EMPTY), classic());
    let side = whole.width() as usize;
    for (digit, line) in [(255, 60), (255, 0), (0, 255), (0, 220), (128, 0)] {
        let pixel = |(ruled, pixel): (&Rgb<u8>, &Rgb<u8>)| match ruled.0 {
            WHITE => [digit, digit, digit, 250 - pixel[0]],
            _ => [line, line, line, 255],
        };
        let rgba: Vec<u8> = lines.pixels().zip(whole.pixels()).flat_map(pixel).collect();
        let reading = Picture::from_rgba(side, side, &rgba)
            .unwrap()
            .read(|| false);
        assert_eq!(
            *reading.unwrap().grid(),
            grid(CLASSIC),
            "{digit} and {line}"
        );
    }
}

#[test]
fn an_alpha_of_0_everywhere_is_no_alpha() {
    let rgba: Vec<u8> = gradient()
        .pixels()
        .flat_map(|&Rgb([r, g, b])| [r, g, b, 0])
        .collect();
    assert_eq!(Picture::from_rgba(64, 48, &rgba), Ok(picture(&gradient())));
}

#[test]
fn a_large_picture_is_kept_reduced() {
    let large = picture(&RgbImage::from_pixel(3000, 1800, Rgb([10, 20, 30])));
    assert_eq!((large.width(), large.height()), (1500, 900));
    assert_eq!(large.rgb()[..3], [10, 20, 30]);
}
