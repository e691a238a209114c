//! The categories of a list: finding those that a filter means, and counting their words.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

use super::CheckedList;
use crate::read::folded;
use crate::{Entries, Filter, Problem};

/// The most categories that an error names.
const MOST_NAMED: usize = 100;

/// The [`folded`] names of the categories that are `wanted`, whole, by one level of
/// an Anki deck such as `English::Animals`, or by a unique beginning.
/// `categories` has one for each entry, and is read no further than it must be.
pub(crate) fn resolve<'a>(
    wanted: &[&str],
    categories: impl Iterator<Item = Cow<'a, str>>,
) -> Result<Vec<String>, Problem> {
    let keys: Vec<String> = wanted.iter().map(|name| folded(name)).collect();
    let mut seen = HashSet::new();
    let mut names = Vec::new();
    for name in categories {
        if seen.insert(folded(&name)) && !name.is_empty() {
            names.push(name.into_owned());
        }
        if keys.iter().all(|key| seen.contains(key)) {
            return Ok(keys);
        }
    }
    // With no entry at all, that is the problem to tell.
    if seen.is_empty() {
        return Ok(keys);
    }
    let mut resolved = Vec::new();
    for (wanted, key) in wanted.iter().zip(keys) {
        let has_level = |name: &&String| name.split("::").any(|level| level.trim() == key);
        let decks: Vec<_> = seen.iter().filter(has_level).cloned().collect();
        match decks.len() {
            _ if seen.contains(&key) => resolved.push(key),
            0 => resolved.push(by_beginning(wanted, &names)?),
            _ => resolved.extend(decks),
        }
    }
    Ok(resolved)
}

fn by_beginning(wanted: &str, names: &[String]) -> Result<String, Problem> {
    let beginning = folded(wanted);
    let matching = names.iter().filter(|name| folded(name).starts_with(&beginning));
    let matching: Vec<String> = matching.take(MOST_NAMED).cloned().collect();
    let wanted = wanted.into();
    match &matching[..] {
        [only] => Ok(folded(only)),
        [] => Err(Problem::UnknownCategory {
            wanted,
            known: names.iter().take(MOST_NAMED).cloned().collect(),
        }),
        _ => Err(Problem::AmbiguousCategory { wanted, matching }),
    }
}

/// The name of each category as it is first spelled, and how many words choosing it would give.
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
            let only = Filter { category: Some(name.clone()), ..list.filter().clone() };
            *count = list.filtered(&only).map_or(0, |list| Entries::new(&list, 1).count());
        }
    }
    counts.retain(|&(_, count)| count > 0);
    counts
}
