//! The categories of a list, for a menu.

use std::collections::{HashMap, HashSet};

use crate::checked_list::CheckedList;
use crate::compare::folded;
use crate::{Entries, Filter};

/// Each category by the first spelling of its name, and how many words the list gives if that
/// takes the place of its filter's categories.
pub(crate) fn count(list: &CheckedList) -> Vec<(String, usize)> {
    let mut positions = HashMap::new();
    let mut counts: Vec<(String, usize)> = Vec::new();
    let mut seen = HashSet::new();
    for entry in (0..list.len()).filter_map(|index| list.record(index).fields()) {
        if entry.category.is_empty() {
            continue;
        }
        let position = *positions.entry(folded(&entry.category)).or_insert_with(|| {
            counts.push((entry.category.to_string(), 0));
            counts.len() - 1
        });
        let passes = list.filter().rejects(&entry.word, list.alphabet()).is_none();
        if passes && seen.insert((position, list.key(&entry.word))) {
            counts[position].1 += 1;
        }
    }
    // Each category has thirds of its own, so only choosing it tells how many words are in one.
    if list.filter().difficulty.is_some() {
        for (name, count) in &mut counts {
            let only = Filter {
                category: Some(name.clone()),
                categories: Vec::new(),
                ..list.filter().clone()
            };
            *count = list.filtered(&only).map_or(0, |list| Entries::new(&list, 1).count());
        }
    }
    counts.retain(|&(_, count)| count > 0);
    counts
}
