//! Any file gives an error or words that can be played, and never a control character.
//! The input's length chooses the options, so that sample files can seed the corpus as they are.
#![no_main]

use hangman_core::{Alphabet, Rules, WordSource, printable};
use hangman_wordsource::{Column, Difficulty, FileList, Format, Options};

fn assert_printable(text: &str) {
    assert_eq!(printable(text), text);
}

fn options_for(length: usize) -> Options {
    let mut options = Options::default();
    // Detecting the alphabet takes longer than all the reading, so most inputs skip it.
    options.alphabet = Alphabet::for_language("de").filter(|_| !length.is_multiple_of(7));
    if length.is_multiple_of(2) {
        options.format = Format::ALL.get(length % 23).copied();
        options.column = [Column::Number(2), Column::Name("a".into())].get(length % 5).cloned();
        options.filter.difficulty = length.is_multiple_of(3).then_some(Difficulty::Easy);
    }
    options
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let list = match FileList::from_bytes(bytes, &options_for(bytes.len())) {
        Ok(list) => list,
        Err(error) => return assert_printable(&error.to_string()),
    };
    list.parts()[0].notes.iter().for_each(|note| assert_printable(note));
    let rules = Rules::new(list.alphabet());
    let mut entries = list.entries();
    for entry in entries.by_ref() {
        entry.clue.iter().chain(&entry.category).for_each(|text| assert_printable(text));
        assert_eq!(rules.check_word(&entry.word).unwrap(), entry.word);
    }
    entries.into_report().skipped.iter().for_each(|skipped| assert_printable(&skipped.to_string()));
    list.with_seed(0).choose_secret_word().unwrap();
});
