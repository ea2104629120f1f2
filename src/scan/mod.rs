//! A picture to a grid.
