//! The data folders that the releases left. `tests/fixtures/README.md` describes them.

mod release_1_0;
mod release_1_1;
