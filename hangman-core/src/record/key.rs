//! The key under which a history, a mark and a level hold a word.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::Round;

/// The keys of one list's words.
///
/// A key is the word in lower case. Turkish has different words that share that, such as `KIR` and
/// `kir`. If a list has both, each is its own key.
#[derive(Clone, Default)]
pub(crate) struct WordKeys {
    lookalikes: Arc<HashSet<String>>,
}

impl WordKeys {
    /// The keys of these words, of which no two are the same word in their alphabet.
    pub fn of<'a>(words: impl IntoIterator<Item = &'a String>) -> Self {
        let mut by_lower_case = HashMap::new();
        let mut lookalikes = HashSet::new();
        for word in words {
            if let Some(other) = by_lower_case.insert(word.to_lowercase(), word) {
                lookalikes.extend([word.clone(), other.clone()]);
            }
        }
        Self { lookalikes: lookalikes.into() }
    }

    pub fn key(&self, word: &str) -> String {
        if self.lookalikes.contains(word) { word.into() } else { word.to_lowercase() }
    }

    /// Gives a record the key of its word, if that is not the usual one.
    pub fn note_in(&self, round: &mut Round) {
        if self.lookalikes.contains(&round.word) {
            round.set_key(round.word.clone());
        }
    }
}
