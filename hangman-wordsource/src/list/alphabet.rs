//! Choosing the alphabet of a list.

use hangman_core::{Alphabet, Rules};

use crate::limits::{CHECKED_LINES, SAMPLED_ENTRIES, clip};
use crate::read::record::Records;
use crate::read::sample::{Share, sample};

/// The language that the file declares, or else the one that fits its words.
pub(crate) fn alphabet_for(records: &dyn Records, declared: Option<&str>) -> Alphabet {
    let size = if records.len() <= CHECKED_LINES { CHECKED_LINES } else { SAMPLED_ENTRIES };
    let entries = sample(records.len(), size, |index| records.get(index).fields());
    let words = entries.iter().map(|entry| clip(&entry.word, Rules::MAX_WORD_LENGTH));
    let words: Vec<&str> = words.filter(|word| !word.contains('\u{fffd}')).collect();
    let declared = declared.and_then(|code| match Alphabet::for_language(code) {
        Some(alphabet) => is_believable(&alphabet, &words).then_some(alphabet),
        None => Alphabet::of_words(&words),
    });
    declared.unwrap_or_else(|| Alphabet::for_list(&words))
}

/// Many files declare English only because nobody changed the setting, so English must spell all
/// the words. Any other language need only be able to play nearly all.
fn is_believable(declared: &Alphabet, words: &[&str]) -> bool {
    if *declared == Alphabet::default() {
        let is_english = |c: char| !c.is_alphabetic() || declared.accepts(c);
        return Share::All.of(words, |word| word.chars().all(is_english));
    }
    let rules = Rules::new(declared.clone());
    Share::NearlyAll.of(words, |word| rules.check_word(word).is_ok())
}
