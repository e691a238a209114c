//! Which stored history is whose, on a computer that several pupils and lists share.

use std::collections::{BTreeSet, HashSet};

use hangman_wordsource::FixedList;

use crate::store::{self, History};

/// After it comes a JSON array: the title, the name, and a number that tells apart different
/// lists of the same title.
const PREFIX: &str = "pupil/";

/// The pupils who have played a lesson of this title here.
pub fn names(title: &str) -> BTreeSet<String> {
    let parse = |rest: String| serde_json::from_str::<(String, String, usize)>(&rest).ok();
    let owners = store::keys_after(PREFIX).into_iter().filter_map(parse);
    owners.filter(|(own_title, ..)| own_title == title).map(|(_, name, _)| name).collect()
}

/// A pupil's history of this list, which may have been mended since.
pub fn of(title: &str, name: &str, words: &FixedList) -> History {
    let words = HashSet::from_iter(words.entries().map(|entry| entry.word.to_lowercase()));
    let mut number = 1;
    loop {
        let owner = serde_json::to_string(&(title, name, number)).unwrap_or_default();
        let history = History { key: format!("{PREFIX}{owner}") };
        if is_on_list(&history, &words) {
            return history;
        }
        number += 1;
    }
}

/// Whether the list and the history share half of the words of the smaller. An empty history does.
fn is_on_list(history: &History, words: &HashSet<String>) -> bool {
    let played = HashSet::from_iter(history.rounds().iter().map(|round| round.word.to_lowercase()));
    2 * played.intersection(words).count() >= played.len().min(words.len())
}
