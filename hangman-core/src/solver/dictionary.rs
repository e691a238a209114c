//! A solver's words, by length and shape. Those of a length can be fetched when first needed.

use std::collections::HashMap;
use std::sync::OnceLock;

use super::group::Group;
use super::pattern::shape_of;
use crate::Rules;

/// Gives the words that have a number of characters.
pub(super) type Fetch = Box<dyn Fn(usize) -> Vec<String> + Send + Sync>;

/// The words of one length, by their shape.
type GroupsByShape = HashMap<String, Group>;

pub(super) struct Dictionary {
    by_length: Vec<OnceLock<GroupsByShape>>,
    fetch: Option<Fetch>,
}

impl Dictionary {
    pub fn filled(words: impl IntoIterator<Item = impl AsRef<str>>, rules: &Rules) -> Self {
        Self {
            by_length: sort_by_length(words, rules).into_iter().map(OnceLock::from).collect(),
            fetch: None,
        }
    }

    pub fn fetched_by(fetch: Fetch) -> Self {
        Self {
            by_length: (0..=Rules::MAX_WORD_LENGTH).map(|_| OnceLock::new()).collect(),
            fetch: Some(fetch),
        }
    }

    pub fn group(&self, shape: &str, rules: &Rules) -> &Group {
        self.of_length(shape.chars().count(), rules).get(shape).unwrap_or(Group::empty())
    }

    /// Words that show which letters are common: all that are here, or else those of one length.
    pub fn typical_words(&self, rules: &Rules) -> impl Iterator<Item = &str> {
        const USUAL_LENGTH: usize = 6;
        let lengths = if self.fetch.is_some() {
            USUAL_LENGTH..=USUAL_LENGTH
        } else {
            0..=Rules::MAX_WORD_LENGTH
        };
        lengths.flat_map(|length| self.of_length(length, rules).values().flat_map(Group::words))
    }

    fn of_length(&self, length: usize, rules: &Rules) -> &GroupsByShape {
        self.by_length[length].get_or_init(|| {
            let words = self.fetch.iter().flat_map(|fetch| fetch(length));
            sort_by_length(words, rules).swap_remove(length)
        })
    }
}

/// The groups of each length, without the words that cannot be a secret.
fn sort_by_length(
    words: impl IntoIterator<Item = impl AsRef<str>>,
    rules: &Rules,
) -> Vec<GroupsByShape> {
    let mut by_length: Vec<_> =
        (0..=Rules::MAX_WORD_LENGTH).map(|_| GroupsByShape::new()).collect();
    let (mut shape, mut letters) = (String::new(), Vec::new());
    for word in words {
        let Ok(word) = rules.check_word(word.as_ref()) else { continue };
        shape.clear();
        letters.clear();
        // A vowel sign counts as a second place of its letter, which uncovers both.
        for (c, place) in rules.alphabet().places(&word) {
            let letter = place.uncovered_by().first().copied();
            shape.push(shape_of(c, letter.is_some()));
            letters.extend(letter);
        }
        let groups = &mut by_length[shape.chars().count()];
        match groups.get_mut(&shape) {
            Some(group) => group.push(&word, &shape, &letters),
            None => groups.entry(shape.clone()).or_default().push(&word, &shape, &letters),
        }
    }
    by_length
}
