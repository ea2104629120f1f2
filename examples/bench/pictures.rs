//! Reading pictures: whole grids right, CPU time on one thread, and memory.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;

use cpu_time::ThreadTime;
use image::codecs::jpeg::JpegEncoder;
use image::{Rgb, RgbImage, imageops};
use ninefold::Grid;
use ninefold::scan::{Error, Picture, Reading};

use crate::{Outcome, spread};

/// The size and the quality of a phone's 12-megapixel photo.
const LARGE: (u32, u32) = (3024, 4032);
const LARGE_QUALITY: u8 = 92;
/// How many of the photos are enlarged to that.
const LARGE_PHOTOS: usize = 5;

#[derive(Default)]
struct Tally {
    right: usize,
    sure: usize,
    sure_and_wrong: usize,
    times: Vec<Duration>,
}

impl Tally {
    /// Decodes and reads a file.
    fn add(&mut self, bytes: &[u8], expected: &Grid) {
        let start = ThreadTime::now();
        let reading: Result<Reading, Error> =
            Picture::decode(bytes).and_then(|picture| picture.read_all(|| false)?.remove(0));
        self.times.push(start.elapsed());
        let is_right = reading.as_ref().is_ok_and(|one| one.grid() == expected);
        let is_sure = reading.as_ref().is_ok_and(Reading::is_sure);
        self.right += usize::from(is_right);
        self.sure += usize::from(is_sure);
        self.sure_and_wrong += usize::from(is_sure && !is_right);
    }

    fn print(&self, name: &str) {
        println!(
            "{name}: {} right, {} sure, {} sure and wrong; {}",
            self.right,
            self.sure,
            self.sure_and_wrong,
            spread(&self.times)
        );
    }
}

pub fn run(corpus: &Path) -> Outcome {
    let folder = corpus.join("pictures");
    let table = std::fs::read_to_string(folder.join("expected.tsv"))?;
    let mut sets: BTreeMap<&str, Tally> = BTreeMap::new();
    let mut large = Tally::default();
    for line in table.lines().skip(1) {
        let [name, digits, ..] = line.split('\t').collect::<Vec<_>>()[..] else {
            return Err(format!("expected a file and its digits: {line}").into());
        };
        let (bytes, expected) = (std::fs::read(folder.join(name))?, digits.parse()?);
        let (set, _) = name.split_once('/').unwrap_or_default();
        sets.entry(set).or_default().add(&bytes, &expected);
        if set == "photos" && large.times.len() < LARGE_PHOTOS {
            large.add(&enlarged(&bytes)?, &expected);
        }
    }
    for (set, tally) in &sets {
        tally.print(set);
    }
    if !large.times.is_empty() {
        large.print("photos enlarged to 12 megapixels");
    }
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    if let Some(peak) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
        println!("peak memory: {}", peak.trim());
    }
    Ok(())
}

/// A photo as a large JPEG. It is made pixel by pixel, so that it does not set the peak of memory.
fn enlarged(bytes: &[u8]) -> image::ImageResult<Vec<u8>> {
    let photo = image::load_from_memory(bytes)?.into_rgb8();
    let is_tall = photo.height() > photo.width();
    let (width, height) = if is_tall { LARGE } else { (LARGE.1, LARGE.0) };
    let large = RgbImage::from_fn(width, height, |x, y| {
        let (across, down) = (x as f32 / width as f32, y as f32 / height as f32);
        imageops::sample_bilinear(&photo, across, down).unwrap_or(Rgb([0; 3]))
    });
    let mut jpeg = Vec::new();
    JpegEncoder::new_with_quality(&mut jpeg, LARGE_QUALITY).encode_image(&large)?;
    Ok(jpeg)
}
