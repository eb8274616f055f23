//! One stable sort for all that is ordered by a number. Each use of the standard one compiles to thousands of
//! instructions; this compiles it once, for pairs of a key and an index.

/// Orders `items` by `key`. Those with the same key keep their order.
pub(crate) fn by_number<T>(items: &mut [T], key: impl Fn(&T) -> u128) {
    if !items.is_sorted_by_key(&key) {
        items.sort_by_cached_key(key);
    }
}

/// The key that orders by `first`, and then by `second`.
pub(crate) fn pair(first: impl Into<u64>, second: impl Into<u64>) -> u128 {
    u128::from(first.into()) << 64 | u128::from(second.into())
}
