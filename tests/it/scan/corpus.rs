//! Accuracy on the labelled pictures in the folder that `NINEFOLD_CORPUS` names.

use std::path::PathBuf;

use ninefold::Grid;
use ninefold::scan::{Picture, Reading};
use rayon::prelude::*;

use super::distort::Distortion;
use super::draw::picture;
use crate::support::*;

struct Labelled {
    name: String,
    bytes: Vec<u8>,
    digits: Grid,
}

/// The pictures of one set, which must have so many.
fn pictures(set: &str, count: usize) -> Vec<Labelled> {
    let corpus = std::env::var_os("NINEFOLD_CORPUS").expect("NINEFOLD_CORPUS names the corpus");
    let folder = PathBuf::from(corpus).join("pictures");
    let table = std::fs::read_to_string(folder.join("expected.tsv")).unwrap();
    let load = |line: &str| {
        let fields: Vec<_> = line.split('\t').collect();
        Labelled {
            name: fields[0].into(),
            bytes: std::fs::read(folder.join(fields[0])).unwrap(),
            digits: grid(fields[1]),
        }
    };
    let pictures: Vec<_> = table
        .lines()
        .filter(|line| line.starts_with(set))
        .map(load)
        .collect();
    assert_eq!(pictures.len(), count);
    pictures
}

fn as_stored(_: usize, labelled: &Labelled) -> Picture {
    Picture::decode(&labelled.bytes).unwrap()
}

/// Holds a set to a percentage of whole grids right, with none sure and wrong.
fn check(
    set: &[Labelled],
    percent: usize,
    prepare: impl Fn(usize, &Labelled) -> Picture + Sync,
) -> Vec<Reading> {
    let read = |(index, labelled): (usize, &Labelled)| {
        let mut grids = prepare(index, labelled).read_all(|| false)?;
        assert_eq!(grids.len(), 1, "{} has one whole puzzle", labelled.name);
        grids.remove(0)
    };
    let readings: Vec<_> = set.par_iter().enumerate().map(read).collect();
    let mut wrong = Vec::new();
    for (Labelled { name, digits, .. }, reading) in set.iter().zip(&readings) {
        if !reading.as_ref().is_ok_and(|one| one.grid() == digits) {
            assert!(
                !reading.as_ref().is_ok_and(Reading::is_sure),
                "{name} is sure and wrong"
            );
            wrong.push(name);
        }
    }
    let right = set.len() - wrong.len();
    let sure = readings
        .iter()
        .flatten()
        .filter(|one| one.is_sure())
        .count();
    println!(
        "{right} of {} right, {sure} sure; wrong: {wrong:?}",
        set.len()
    );
    assert!(100 * right >= percent * set.len());
    readings.into_iter().flatten().collect()
}

#[test]
#[ignore = "needs the corpus"]
fn photos_are_read_and_have_no_entries() {
    let readings = check(&pictures("photos/", 160), 98, as_stored);
    assert!(readings.iter().all(|one| one.entries().is_empty()));
}

#[test]
#[ignore = "needs the corpus"]
fn distorted_photos_are_read() {
    check(&pictures("photos/", 160), 98, |index, labelled| {
        let photo = image::load_from_memory(&labelled.bytes)
            .unwrap()
            .into_rgb8();
        let distortion = Distortion::ALL[index % Distortion::ALL.len()];
        picture(&distortion.apply(&photo, &mut random(index as u64)))
    });
}

#[test]
#[ignore = "needs the corpus"]
fn screenshots_are_all_read() {
    check(&pictures("screenshots/", 22), 100, as_stored);
}

#[test]
#[ignore = "needs the corpus"]
fn handwritten_grids_are_mostly_read() {
    check(&pictures("handwritten/", 20), 70, as_stored);
}
