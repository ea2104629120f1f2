//! Pictures inside archives. Nobody can check their readings, so only a sure one gives a puzzle.

use crate::format::error::InputFault;
use crate::format::found::{Flow, Found, Out};

#[cfg(feature = "scan")]
pub fn is_picture(head: &[u8]) -> bool {
    crate::scan::is_picture(head) && !infer::archive::is_pdf(head)
}

#[cfg(feature = "scan")]
pub fn read(bytes: &[u8], out: &mut Out) -> Flow {
    use crate::format::puzzle::AnyPuzzle;
    use crate::format::role::Classic;
    use crate::scan::{ErrorKind, Picture, Reading};

    /// A search for grids is slow, so a picture counts as skipped bytes by its pixels.
    const PIXELS_PER_BYTE: usize = 16;
    /// A picture that cannot be decoded counts as a large one.
    const UNKNOWN_PIXELS: usize = 5_000_000;

    let picture = Picture::decode(bytes);
    let pixels =
        (picture.as_ref()).map_or(UNKNOWN_PIXELS, |picture| picture.width() * picture.height());
    out.skipped.add(pixels / PIXELS_PER_BYTE)?;
    let readings = match picture.and_then(|picture| picture.read_all(|| false)) {
        Ok(readings) => readings,
        // An icon or a logo is no fault of its archive.
        Err(error) if error.kind() == ErrorKind::NoGrid => {
            return out.give(Found::PossibleCause(InputFault::Scan(error).into()));
        }
        Err(error) => vec![Err(error)],
    };
    let puzzle = |reading: Reading| {
        if !reading.is_sure() {
            return Err(InputFault::UnsurePicture);
        }
        let mut board = Classic::of(reading.clues());
        board.add_entries(reading.grid());
        Ok(AnyPuzzle::new(1, "", board.sheet(), Default::default()))
    };
    for reading in readings {
        let game = reading.map_err(InputFault::Scan).and_then(puzzle);
        out.give(Found::Game(game.map_err(Into::into)))?;
    }
    Ok(())
}

#[cfg(not(feature = "scan"))]
pub fn is_picture(head: &[u8]) -> bool {
    // Text may start with the letters of a picture's signature, but it has no control character.
    infer::is_image(head) && head.iter().any(|&byte| byte < b'\t')
}

#[cfg(not(feature = "scan"))]
pub fn read(_: &[u8], out: &mut Out) -> Flow {
    out.give(Found::Game(Err(InputFault::NoScanner.into())))
}
