//! A short list for each cell, in one allocation.

use crate::board::{Cell, CellMap};

#[derive(Default)]
pub struct Lists<T> {
    ranges: CellMap<(u16, u16)>,
    items: Vec<T>,
}

impl<T: Copy + Default> Lists<T> {
    pub fn new(entries: impl Iterator<Item = (Cell, T)> + Clone) -> Self {
        let mut ranges = CellMap::all((0, 0));
        entries.clone().for_each(|(cell, _)| ranges[cell].1 += 1);
        let mut length = 0;
        for range in ranges.values_mut() {
            (*range, length) = ((length, length), length + range.1);
        }
        let mut items = vec![T::default(); length.into()];
        for (cell, item) in entries {
            items[usize::from(ranges[cell].1)] = item;
            ranges[cell].1 += 1;
        }
        Self { ranges, items }
    }

    #[inline(always)]
    pub fn of(&self, cell: Cell) -> &[T] {
        let (start, end) = self.ranges[cell];
        &self.items[start.into()..end.into()]
    }
}
