//! Puts together the things that have the same reason, so that it is given once.

/// Each key with all its values, in the order in which the keys first come.
pub fn by_key<K: PartialEq, V, Values: FromIterator<V>>(
    pairs: impl IntoIterator<Item = (K, V)>,
) -> Vec<(K, Values)> {
    let mut groups: Vec<(K, Vec<V>)> = Vec::new();
    for (key, value) in pairs {
        match groups.iter_mut().find(|(same, _)| *same == key) {
            Some((_, values)) => values.push(value),
            None => groups.push((key, vec![value])),
        }
    }
    let collected = |(key, values)| (key, Values::from_iter(values));
    groups.into_iter().map(collected).collect()
}
