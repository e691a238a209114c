//! Looking into a Fluent file, to test that a translation is complete.

use std::collections::{BTreeMap, BTreeSet};

/// Each message's id, and the variables that it uses.
pub fn variables(file: &str) -> BTreeMap<&str, BTreeSet<&str>> {
    let mut messages: BTreeMap<&str, BTreeSet<&str>> = BTreeMap::new();
    let mut id = "";
    for line in file.lines().filter(|line| !line.starts_with('#') && !line.is_empty()) {
        if !line.starts_with(' ') {
            id = line.split(' ').next().unwrap_or_default();
        }
        let names = line.split('$').skip(1).map(|rest| rest.split(' ').next().unwrap_or_default());
        messages.entry(id).or_default().extend(names);
    }
    messages
}
