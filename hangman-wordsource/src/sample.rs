//! Judging a long list by a part of it.

/// About `size` of the things that `get` finds in `0..len`: the first in each of `size` equal
/// stretches.
pub(crate) fn sample<T>(len: usize, size: usize, get: impl Fn(usize) -> Option<T>) -> Vec<T> {
    let step = len.div_ceil(size).max(1);
    let first_from = |start: usize| (start..len.min(start + step)).find_map(&get);
    (0..len).step_by(step).filter_map(first_from).collect()
}
