//! Summaries of measurements.

/// The value that `share` of the others lie below, or zero if there are none. It reorders them.
pub fn quantile(values: &mut [f32], share: f32) -> f32 {
    let Some(last) = values.len().checked_sub(1) else {
        return 0.0;
    };
    let rank = (last as f32 * share).round() as usize;
    *values.select_nth_unstable_by(rank, f32::total_cmp).1
}

/// The middle value, or zero if there are none.
pub fn median(values: impl IntoIterator<Item = f32>) -> f32 {
    quantile(&mut Vec::from_iter(values), 0.5)
}

/// The mean, or zero if there are no values.
pub fn mean(values: impl IntoIterator<Item = f32>) -> f32 {
    let add = |(sum, count), value| (sum + value, count + 1);
    let (sum, count) = values.into_iter().fold((0.0, 0_u32), add);
    sum / count.max(1) as f32
}

/// The greatest of values that are never negative, or zero if there are none.
pub fn greatest(values: impl IntoIterator<Item = f32>) -> f32 {
    values.into_iter().fold(0.0, f32::max)
}
