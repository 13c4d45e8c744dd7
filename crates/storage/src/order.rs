//! Sorting.

use std::cmp::Ordering;

/// Sorts by `key`. Every sort in this crate shares the one copy of the algorithm behind this, because
/// a copy for each type would add 12 kB to the site.
pub fn sorted<T, K: Ord>(mut items: Vec<T>, key: impl Fn(&T) -> K) -> Vec<T> {
    let mut order = order_of(items.len(), &|a, b| key(&items[a]).cmp(&key(&items[b])));
    // Each cycle of the permutation is followed in place, since a long history is megabytes.
    for start in 0..items.len() {
        let mut at = start;
        while let next = std::mem::replace(&mut order[at], at)
            && next != start
        {
            items.swap(at, next);
            at = next;
        }
    }
    items
}

#[inline(never)]
fn order_of(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut order: Vec<_> = (0..count).collect();
    // The stable sort is quick on lists that are nearly in order already, as these mostly are.
    order.sort_by(|&a, &b| compare(a, b));
    order
}

#[cfg(test)]
mod tests {
    #[test]
    fn it_agrees_with_the_standard_stable_sort() {
        for length in 0..60_u32 {
            let mut items: Vec<_> = (0..length).map(|place| ((place * 37 + length).pow(2) % 23, place)).collect();
            let sorted = super::sorted(items.clone(), |item| item.0);
            items.sort_by_key(|item| item.0);
            assert_eq!(sorted, items);
        }
    }
}
