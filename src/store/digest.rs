//! A short name for any bytes.

use sha2::{Digest, Sha256};

/// Sixteen hexadecimal digits that stand for some bytes, in every release alike.
pub fn digest(bytes: &[u8]) -> String {
    Sha256::digest(bytes)[..8]
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect()
}
