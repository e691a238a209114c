//! The spelling test.
#![cfg(feature = "history")]

use hangman_core::history::{Answers, Class, Course, Round, SpellingTest, Stats, Time, Work};
use hangman_core::{Alphabet, Entry, MoveError, Rules};
use proptest::prelude::*;
use unicode_normalization::UnicodeNormalization;

fn now() -> Time {
    "2027-01-11T10:00:00+01:00".parse().unwrap()
}

fn is_right(language: &str, word: &str, answer: &str) -> bool {
    let rules = Rules::new(Alphabet::for_language(language).unwrap());
    let mut test = Course::new("week", [word], rules).unwrap().spelling(&[]);
    test.answer(answer, now()).unwrap();
    test.checked().unwrap().is_right
}

/// Each answer is given to a test that is opened anew from the rounds.
fn answered(course: &Course, answers: &str) -> Vec<Round> {
    let mut rounds = Vec::new();
    for answer in answers.split(' ') {
        let round = course.spelling_again(&rounds).answer(answer, now()).unwrap();
        rounds.push(Round::from_line(&round.to_line()).unwrap());
    }
    rounds
}

#[test]
fn accents_hyphens_and_articles_count_and_the_style_of_typing_does_not() {
    for (language, word, right, wrong) in [
        ("es", "el pájaro", "  EL   Pa\u{301}jaro ", ["el pajaro", "la pájaro", "pájaro"]),
        ("fr", "l'arc-en-ciel", "L’arc‑en‑ciel", ["l'arc en ciel", "larc-en-ciel", "arc-en-ciel"]),
        ("fr", "cœur", "COEUR", ["ceur", "cœur.", "co eur"]),
        ("de", "Straße", "STRASSE", ["Strasse", "Strase", "Straßé"]),
        ("tr", "ışık", "IŞIK", ["işik", "ısık", "İŞİK"]),
    ] {
        assert!(is_right(language, word, right), "{right}");
        wrong.iter().for_each(|answer| assert!(!is_right(language, word, answer), "{answer}"));
    }
}

#[test]
fn a_wrong_word_returns_and_only_its_first_answer_counts() {
    let course = Course::new("week", ["friend", "because"], Rules::default()).unwrap();
    let rounds = answered(&course, "freind because frend friend");
    assert!(course.spelling(&rounds).entry().is_none());
    assert_eq!(course.spelling(&rounds[..2]).entry().unwrap().word, "friend");
    let standing = course.standing(&rounds, now().date());
    assert_eq!((standing.spelling.percent(), standing.due, standing.lesson.done), (50, 1, 0));
    assert_eq!(Answers::of(&rounds).misspelling("friend"), Some("freind"));

    let again = answered(&course, "freind because friend friend becuase");
    let mut work = Work::new("Pupil 1", "", "");
    work.rounds = again.clone();
    let marks = [
        Answers::of(&again).mark(None),
        Stats::of(&again).spelling_marks().next().unwrap().1,
        Class::of_work([work]).pupils[0].marks[0].unwrap(),
    ];
    assert_eq!(marks, [standing.spelling; 3]);
}

#[test]
fn an_empty_answer_costs_nothing_and_a_long_one_is_cut() {
    let mut test = Course::new("week", ["uno"], Rules::default()).unwrap().spelling(&[]);
    assert_eq!(test.answer(" \u{200b} ", now()), Err(MoveError::Empty));
    assert!(test.checked().is_none());
    let round = test.answer(&"é".repeat(999), now()).unwrap();
    assert_eq!(round.answer.unwrap().chars().count(), SpellingTest::MAX_ANSWER_LENGTH);
}

#[test]
fn the_clue_is_masked_and_the_difference_is_marked() {
    let entries = [("otter", "Otters swim"), ("el hospital", "hospital")];
    let entries = entries.map(|(word, clue)| Entry::from(word).with_clue(clue));
    let mut test = Course::new("week", entries, Rules::default()).unwrap().spelling(&[]);
    assert_eq!(test.clue().unwrap(), "*****s swim");
    test.answer("Oter", now()).unwrap();
    assert_eq!(test.checked().unwrap().difference(), [["Ot", "", "er"], ["ot", "t", "er"]]);
    assert_eq!((test.clue(), test.word_count()), (None, 2));
}

proptest! {
    #[test]
    fn the_word_itself_is_right_and_any_other_letters_are_wrong(
        word in "[abeéñ]{1,4}([ -][abeéñ]{1,3})?", other in "[abeéñ]{1,4}([ -][abeéñ]{1,3})?",
    ) {
        for same in [word.clone(), word.to_uppercase(), word.nfd().collect(), format!(" {word}\t")] {
            prop_assert!(is_right("es", &word, &same));
        }
        prop_assert_eq!(is_right("es", &word, &other), word == other);
    }
}

#[test]
fn turkish_words_that_share_their_lower_case_are_two_words_everywhere() {
    let rules = Rules::new(Alphabet::for_language("tr").unwrap());
    let course = Course::new("week", ["KIR", "kir", "ağaç"], rules.clone()).unwrap();
    let rounds = answered(&course, "kır kır ağaç kir");
    let mut work = Work::new("Pupil 1", "id", "week");
    (work.rounds, work.spelling) = (rounds.clone(), true);
    work.words = course.entries().map(|entry| entry.word).collect();
    // As a history of version 0.5 has them.
    let without_key =
        |round: &Round| Round::from_line(&round.to_line().replace(r#""key":"KIR","#, ""));
    let older: Vec<Round> = rounds.iter().filter_map(without_key).collect();
    assert_ne!(older, rounds);
    let edited = Course::new("week", ["kır", "kir", "ağaç"], rules).unwrap();
    for mark in [
        course.standing(&rounds, now().date()).spelling,
        course.standing(&older, now().date()).spelling,
        edited.standing(&rounds, now().date()).spelling,
        Stats::of(&rounds).spelling_marks().next().unwrap().1,
        work.mark(),
    ] {
        assert_eq!((mark.known, mark.done, mark.total), (2, 3, 3));
    }
}
