//! Entries that are unlike the rest of their list, and so may have been misread.

use hangman_core::Rules;

use crate::limits::clip;
use crate::read::record::{Fields, Records};
use crate::read::sample::{Share, sample};

/// So many entries from all over a list tell what is usual in it.
const SAMPLE_SIZE: usize = 200;
/// A sentence has at least this many words, and ends like one.
const SENTENCE_WORDS: usize = 3;
/// With this many words, an entry is like a sentence however it ends.
const MANY_WORDS: usize = 6;
/// Signs that part a word from its clue in some lists, and are rare inside a word.
const SEPARATORS: [char; 12] = [';', ':', '=', '~', '/', '\\', '#', '_', '→', '–', '—', '：'];

/// Why an entry looks wrong. It is played all the same.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Doubt {
    /// It is a sentence among words.
    #[error("it is a sentence or a long phrase, among short entries")]
    Sentence,
    /// It has a sign such as `=`, which few others have.
    #[error("it seems to hold a clue or a second word")]
    Separator,
    /// Nearly all the others have a clue.
    #[error("it has no clue, unlike the other entries")]
    NoClue,
}

/// What is usual in a list.
#[derive(Clone, Copy)]
pub(crate) struct Usual {
    has_short_entries: bool,
    has_no_separators: bool,
    has_clues: bool,
}

impl Usual {
    pub fn of(records: &dyn Records) -> Self {
        let entries = sample(records.len(), SAMPLE_SIZE, |index| records.get(index).fields());
        let is_short = |entry: &Fields<'_>| word_count(&entry.word) < SENTENCE_WORDS;
        Self {
            // Less than half is enough, since a list may have as many stray hints as words.
            has_short_entries: Share::TwoFifths.of(&entries, is_short),
            has_no_separators: !Share::Half.of(&entries, |entry| has_separator(&entry.word)),
            has_clues: Share::NearlyAll.of(&entries, |entry| !entry.clue.is_empty()),
        }
    }

    /// What looks wrong about an entry, if anything does.
    pub fn doubt(self, entry: &Fields<'_>) -> Option<Doubt> {
        if self.has_short_entries && is_sentence(&entry.word) {
            Some(Doubt::Sentence)
        } else if self.has_no_separators && entry.clue.is_empty() && has_separator(&entry.word) {
            Some(Doubt::Separator)
        } else if self.has_clues && entry.clue.is_empty() {
            Some(Doubt::NoClue)
        } else {
            None
        }
    }
}

fn word_count(word: &str) -> usize {
    clip(word, Rules::MAX_WORD_LENGTH).split_whitespace().count()
}

fn is_sentence(word: &str) -> bool {
    let ends_like_one = word.trim_end().ends_with(['.', '?', '!', ':']);
    word.contains(' ')
        && word_count(word) >= if ends_like_one { SENTENCE_WORDS } else { MANY_WORDS }
}

fn has_separator(word: &str) -> bool {
    word.contains(SEPARATORS) || word.contains(' ') && word.contains(" - ")
}
