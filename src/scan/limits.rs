//! How large a picture may be.

/// The longest file that [`Picture::decode`](super::Picture::decode) takes: 64 MiB.
pub const MAX_FILE_BYTES: u64 = 64 << 20;

/// The most pixels that a picture may have: enough for a 50-megapixel camera.
pub const MAX_PIXELS: u64 = 52_000_000;

/// The most grids that a picture may have.
pub const MAX_GRIDS: usize = 48;
