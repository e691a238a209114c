//! Reads back the filters of a history, which are written as the command's options.

/// The option and the value of each filter: `("category", "animals")` for `--category animals`.
pub fn each_filter(filters: &str) -> impl Iterator<Item = (&str, &str)> {
    let filters = filters.trim_start_matches('-').split(" --");
    let filters = filters.filter(|filter| !filter.is_empty());
    filters.map(|filter| filter.split_once(' ').unwrap_or((filter, "")))
}
