//! Finding the categories that a filter means.

use std::borrow::Cow;
use std::collections::HashSet;

use crate::Problem;
use crate::compare::folded;

/// The most categories that an error names.
const MOST_NAMED: usize = 100;

/// The [`folded`] names of the categories that are `wanted`, whole or by a unique beginning.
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
    let whole_name = |(wanted, key): (&&str, String)| {
        if seen.contains(&key) { Ok(key) } else { by_beginning(wanted, &names) }
    };
    wanted.iter().zip(keys).map(whole_name).collect()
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
