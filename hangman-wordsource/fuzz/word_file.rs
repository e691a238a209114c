//! Any file gives an error or words that can be won, and never a control character.
//! The input's length chooses the options, so that sample files can seed the corpus as they are.
#![no_main]

use hangman_core::{Hangman, Rules, WordSource, printable};
use hangman_wordsource::{Column, Difficulty, FileList, Format, Options};

fn assert_printable(text: &str) {
    assert_eq!(printable(text), text);
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut chosen = Options::default();
    chosen.format = Format::ALL.get(bytes.len() % 17).copied();
    chosen.column = [Column::Number(2), Column::Name("a".into())].get(bytes.len() % 5).cloned();
    chosen.filter.difficulty = (bytes.len() % 3 == 0).then_some(Difficulty::Easy);
    for options in [Options::default(), chosen] {
        let list = match FileList::from_bytes(bytes, &options) {
            Ok(list) => list,
            Err(error) => {
                assert_printable(&error.to_string());
                continue;
            }
        };
        list.notes().iter().for_each(|note| assert_printable(note));
        list.report().skipped.iter().for_each(|skipped| assert_printable(&skipped.to_string()));
        let rules = Rules::new(list.alphabet()).with_tries(Rules::MAX_TRIES).unwrap();
        for entry in list.entries() {
            entry.clue.iter().chain(&entry.category).for_each(|text| assert_printable(text));
            assert_eq!(rules.check_word(&entry.word).unwrap(), entry.word);
            let mut game = Hangman::with_rules(entry, rules.clone()).unwrap();
            game.all_letters().chars().for_each(|letter| _ = game.try_this(letter));
            assert!(game.has_won());
        }
        list.with_seed(0).choose_secret_word().unwrap();
    }
});
