//! The solver, held to plain and slow ways of doing the same.
#![cfg(feature = "solver")]

use std::collections::BTreeMap;

use std::sync::{Arc, Mutex};

use hangman_core::solver::{PatternError, Solver};
use hangman_core::{Alphabet, Hangman, Rules};
use proptest::prelude::*;

fn rules(tries: usize) -> Rules {
    Rules::default().with_tries(tries).unwrap()
}

fn games_lost(words: &[&str], tries: usize) -> usize {
    let solver = Solver::new(words, rules(tries));
    let is_lost = |word: &&&str| {
        let mut game = Hangman::with_rules(**word, rules(tries)).unwrap();
        while !game.is_game_over() {
            game.try_this(solver.candidates(&game.view()).unwrap().best_letter().unwrap()).unwrap();
        }
        game.has_lost()
    };
    words.iter().filter(is_lost).count()
}

/// The fewest of `words` that any order of `letters` loses.
fn fewest_lost(words: &[&str], letters: &str, tries: usize) -> usize {
    if tries == 0 {
        return words.len();
    }
    let lost_after = |letter: char| {
        let mut alike: BTreeMap<Vec<usize>, Vec<&str>> = BTreeMap::new();
        for word in words {
            alike
                .entry(word.match_indices(letter).map(|(at, _)| at).collect())
                .or_default()
                .push(word);
        }
        let rest = letters.replace(letter, "");
        alike
            .iter()
            .map(|(places, words)| {
                fewest_lost(words, &rest, tries - usize::from(places.is_empty()))
            })
            .sum()
    };
    let useful = letters.chars().filter(|&letter| words.iter().any(|word| word.contains(letter)));
    useful.map(lost_after).min().unwrap_or(0)
}

proptest! {
    #[test]
    fn the_solver_finds_what_a_plain_scan_finds(
        words in prop::collection::vec("[a-eAé][a-eAé-]{2,3}", 1..400),
        guesses in prop::collection::vec("[a-g]|[a-e]{3}", 0..6),
    ) {
        // The plain way: a word fits if the same guesses on it would have looked the same.
        let replay = |word: &str| {
            let mut game = Hangman::with_rules(word, rules(9)).unwrap();
            guesses.iter().for_each(|guess| _ = game.guess(guess));
            let mut view = game.view();
            view.known_so_far = view.known_so_far.to_lowercase().replace('é', "e");
            view.tiles.clear();
            view
        };
        let view = replay(&words[0]);
        prop_assume!(view.secret.is_none());
        let fitting: Vec<&String> = words.iter().filter(|word| replay(word) == view).collect();
        let holding = |letter| fitting.iter().filter(|word| word.to_lowercase().replace('é', "e").contains(letter)).count();
        let counts = view.letters_left.chars().map(|letter| (letter, holding(letter))).filter(|count| count.1 > 0);

        let solver = Solver::new(&words, rules(9));
        let candidates = solver.candidates(&view).unwrap();
        prop_assert_eq!(candidates.count(), fitting.len());
        prop_assert_eq!(BTreeMap::from_iter(candidates.letter_counts()), counts.collect());
        prop_assert_eq!(Vec::from_iter(candidates.words()), fitting);
    }

    #[test]
    fn on_a_small_list_the_search_loses_no_more_than_brute_force(
        words in prop::collection::btree_set("[a-g]{3}", 1..40),
        tries in 1..4usize,
    ) {
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        prop_assert_eq!(games_lost(&words, tries), fewest_lost(&words, "abcdefg", tries));
    }

    #[test]
    fn any_pattern_gets_a_new_letter_or_an_error(pattern in "[*_abé ]{0,4}|.{0,9}", wrong in "[a-f, ]{0,3}|.") {
        let solver = Solver::new(["ab", "abc", "a b"], rules(2));
        if let Ok(candidates) = solver.candidates_for_pattern(&pattern, &wrong) {
            let letter = candidates.best_letter().unwrap();
            prop_assert!(!pattern.contains(letter) && !wrong.contains(letter));
        }
    }
}

#[test]
fn a_pattern_keeps_what_is_shown_and_any_apostrophe_is_the_same() {
    let solver = Solver::new(["o’clock", "oxblock", "ice cream", "2024"], rules(6));
    let words =
        |pattern| Vec::from_iter(solver.candidates_for_pattern(pattern, "z, Q").unwrap().words());
    assert_eq!([words("O'__o__"), words(" *c* c**** ")], [["o’clock"], ["ice cream"]]);
}

#[test]
fn when_no_word_fits_the_most_common_untried_letter_is_suggested() {
    let solver = Solver::new(["otter"], rules(6));
    let candidates = solver.candidates_for_pattern("e**", "t").unwrap();
    assert_eq!((candidates.count(), candidates.best_letter()), (0, Some('a')));
    assert_eq!(format!("{candidates:?}"), "Candidates { count: 0, .. }");
    assert!(format!("{solver:?}").starts_with("Solver { rules"));

    let solver = Solver::new(["bcc"], Rules::new(Alphabet::new("abc").unwrap()));
    let best = |wrong| solver.candidates_for_pattern("*", wrong).unwrap().best_letter();
    assert_eq!(["", "c", "abc"].map(best), [Some('c'), Some('b'), None]);
}

#[test]
fn a_position_too_large_to_solve_still_gets_its_letter() {
    let letters = || 'a'..='z';
    let pairs = letters().flat_map(|a| letters().map(move |b| format!("{a}{b}")));
    let words = pairs.flat_map(|pair| letters().map(move |c| format!("{pair}{c}")));
    let solver = Solver::new(words, rules(12));
    assert_eq!(solver.candidates_for_pattern("***", "").unwrap().best_letter(), Some('e'));
}

#[test]
fn a_faulty_pattern_is_refused_with_its_fault() {
    let solver = Solver::new(["otter"], rules(6));
    for (pattern, wrong, fault) in [
        ("otter", "", Some(PatternError::NoBlank)),
        ("*ж*", "", Some(PatternError::InvalidInPattern('ж'))),
        ("*\x1b", "", Some(PatternError::InvalidInPattern('\x1b'))),
        ("*a*", "x7", Some(PatternError::InvalidInWrong('7'))),
        ("*a*", "A", Some(PatternError::ShownAndWrong('A'))),
        (&"*".repeat(201), "", Some(PatternError::TooLong)),
        (&"*".repeat(200), "", None),
    ] {
        assert_eq!(solver.candidates_for_pattern(pattern, wrong).err(), fault);
    }
}

#[test]
fn a_finished_game_has_no_candidates() {
    let mut game = Hangman::with_word("otter").unwrap();
    game.give_up();
    let solver = Solver::new(["otter"], Rules::default());
    assert_eq!(solver.candidates(&game.view()).err(), Some(PatternError::GameOver));
}

#[test]
fn the_chance_is_the_share_of_words_that_the_best_play_wins() {
    let advice = |tries, pattern| {
        let solver =
            Solver::new(["bat", "cat", "hat", "mat"], Rules::default().with_tries(tries).unwrap());
        let advice = solver.candidates_for_pattern(pattern, "").unwrap().advice().unwrap();
        (advice.letter, advice.chance, advice.is_exact)
    };
    assert_eq!(advice(1, "*at"), ('h', Some(0.25), true));
    assert_eq!(advice(3, "***"), ('t', Some(0.75), true));
    assert_eq!(advice(4, "***"), ('t', Some(1.0), true));
    assert_eq!(advice(6, "****"), ('e', None, false));
}

#[test]
fn a_solver_on_demand_fetches_each_length_once_and_only_when_asked() {
    let fetched = Arc::new(Mutex::new(Vec::new()));
    let log = fetched.clone();
    let fetch = move |length| {
        log.lock().unwrap().push(length);
        ["cat", "a b", "otter"].map(String::from).into()
    };
    let solver = Solver::on_demand(fetch, Rules::default());
    let counts = ["***", "* *", "**t"]
        .map(|pattern| solver.candidates_for_pattern(pattern, "").unwrap().count());
    assert_eq!((counts, &*fetched.lock().unwrap()), ([1; 3], &vec![3]));
}
