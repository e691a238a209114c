//! What holds for any bytes.

use hangman_core::{Alphabet, Entry, Hangman, Rules, WordSource, printable};
use hangman_wordsource::{Column, FileList, Format, Options};
use proptest::prelude::*;
use proptest::sample::select;

/// Random bytes, or a jumble of the pieces that formats are made of.
fn files() -> impl Strategy<Value = Vec<u8>> {
    let pieces = "\n~\n~\n~\r~\t~,~;~|~: ~:~ - ~ ~\"~- ~1. ~7~#~/~[~]~{~}~word~clue~otter~É~ı~ђ~ა~\u{301}~œ~\x1b~\
                  <kvtml>~</kvtml>~<e><o>~</o></e>~\"word\":~\"a\"";
    let piece = select(Vec::from_iter(pieces.split('~')));
    prop_oneof![
        1 => any::<Vec<u8>>(),
        1 => any::<String>().prop_map(String::into_bytes),
        6 => prop::collection::vec(piece, 0..40).prop_map(|pieces| pieces.concat().into_bytes()),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(3000))]

    #[test]
    fn loading_never_panics_and_every_word_dealt_can_be_won(
        bytes in files(),
        format in prop::option::weighted(0.3, select(Format::ALL)),
        column in prop::option::weighted(0.1, 0..4usize),
    ) {
        let mut options = Options::default();
        (options.format, options.column) = (format, column.map(Column::Number));
        let mut list = match FileList::from_bytes(bytes, &options) {
            Ok(list) => list.with_seed(0),
            Err(error) => {
                prop_assert!(!error.to_string().contains(char::is_control));
                return Ok(());
            }
        };
        let rules = Rules::new(list.alphabet()).with_tries(Rules::MAX_TRIES).unwrap();
        for _ in 0..=list.report().usable {
            let entry = list.choose_secret_word().unwrap();
            let shown = format!("{}{}", entry.word, entry.clue.as_deref().unwrap_or_default());
            prop_assert_eq!(&printable(&shown), &shown);
            let mut game = Hangman::with_rules(entry, rules.clone()).unwrap();
            game.all_letters().chars().for_each(|letter| _ = game.try_this(letter));
            prop_assert!(game.has_won());
        }
    }

    #[test]
    fn entries_written_as_tsv_read_back_the_same(bytes in files()) {
        let Ok(list) = FileList::from_bytes(bytes, &Options::default()) else { return Ok(()) };
        let line = |Entry { word, clue, category, .. }| {
            format!("{word}\t{}\t{}\n", clue.unwrap_or_default(), category.unwrap_or_default())
        };
        let mut options = Options::default();
        (options.format, options.alphabet) = (Some(Format::Tsv), Some(list.alphabet()));
        let again = FileList::from_bytes(String::from_iter(list.entries().map(line)), &options);
        let lines = |list: FileList| Vec::from_iter(list.entries().map(line));
        prop_assert_eq!(lines(again.unwrap()), lines(list));
    }
}

proptest! {
    #[test]
    fn the_words_of_a_length_are_those_that_a_full_pass_finds(text in "([aBéæœĳжς\u{301}\u{ad} (]{1,4}\n){1,9}", length in 1..5usize) {
        let mut options = Options::default();
        options.alphabet = Alphabet::for_language("fr");
        let Ok(list) = FileList::from_bytes(text, &options) else { return Ok(()) };
        let expected = list.entries().filter(|entry| entry.word.chars().count() == length);
        prop_assert_eq!(Vec::from_iter(list.entries().of_length(length)), Vec::from_iter(expected));
    }
}
