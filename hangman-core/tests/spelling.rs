//! The spelling test.
#![cfg(feature = "history")]

use hangman_core::history::{
    Answers, Class, Course, Levels, Round, SpellingTest, Stats, Time, ToWrite, Work,
};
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
        ("fr", "cœur", "COEUR", ["ceur", "cœurs", "co eur"]),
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
    assert_eq!((test.clue(), test.word_count()), (Some("hospital".into()), Some(2)));
}

#[test]
fn another_word_with_the_same_clue_costs_nothing() {
    let entries = ["el coche", "el carro"].map(|word| Entry::from(word).with_clue("car"));
    let mut test = Course::new("week", entries, Rules::default()).unwrap().spelling(&[]);
    assert_eq!(test.answer("El carro", now()), Err(MoveError::OtherWord));
    assert_eq!(test.beginning(), "el co");
    test.answer("el coche", now()).unwrap();
    assert_eq!(test.right(), 1);
}

#[test]
fn a_wrong_answer_stands_beside_the_nearest_right_one_and_a_right_one_beside_its_cell() {
    let entry = Entry::from("big").with_also("big / very large");
    let course = Course::new("week", [entry.clone()], Rules::default()).unwrap();
    assert_eq!(
        (course.other_answers(&entry), course.word_count(&entry)),
        (vec!["very large".into()], None)
    );
    let mut test = course.spelling(&[]);
    for (answer, expected) in
        [("very larg", "very large"), ("bug", "big"), ("very large", "big / very large")]
    {
        test.answer(answer, now()).unwrap();
        assert_eq!(test.checked().unwrap().expected, expected);
    }
}

#[test]
fn notes_and_endings_are_no_answers() {
    for (cell, others) in [
        ("die Katze, -n", "die Katze"),
        ("Hund, der", "Hund"),
        ("cat /kæt/", "cat"),
        ("go (went, gone)", "go"),
        ("bueno/a/os/as", "bueno"),
        ("le / la prof", "le prof|la prof"),
        ("der Arzt/die Ärztin", "der Arzt|die Ärztin"),
        ("ami(e)(s)", "ami|amis|amie|amies"),
        ("open 24/7", ""),
        ("10,000 years", ""),
        ("sich ab/wenden", "sich abwenden"),
        ("an/aus", "an|aus"),
        ("-ban/-ben", "-ban|-ben"),
        ("a, an", "a|an"),
        ("when the cat is away, the mice will play", ""),
    ] {
        let rules = Rules::new(Alphabet::for_language("de").unwrap());
        let entry = Entry::from(cell);
        let course = Course::new("week", ["any"], rules).unwrap();
        assert_eq!(course.other_answers(&entry).join("|"), others);
    }
}

/// Two weeks in which a learner does every review, and writes `garçon` as she is told for each day.
/// Returns its level after each.
fn levels_of_a_learner(spelling: impl Fn(u8) -> &'static str) -> Vec<usize> {
    let course =
        Course::new("week", ["garçon", "chat"], Rules::new(Alphabet::for_language("fr").unwrap()))
            .unwrap();
    let (mut rounds, mut levels) = (Vec::<Round>::new(), Vec::new());
    for day in 1..15 {
        let now: Time = format!("2027-02-{day:02}T10:00:00+01:00").parse().unwrap();
        if let Ok(mut review) = course.review(&rounds, now.date()) {
            while !review.is_finished() {
                let word = review.lesson().unwrap().current().unwrap().word.replace('ç', "c");
                review.guess(&word).unwrap();
                _ = review.next_round();
            }
            rounds.extend(review.take_records(now));
        }
        let written_review = course.written_review(&rounds, now.date(), ToWrite::Misspelt).ok();
        let mut test = if day == 1 { Some(course.spelling(&rounds)) } else { written_review };
        while let Some(test) = &mut test
            && let Some(entry) = test.entry().cloned()
        {
            // She copies the word once it has been shown to her.
            let is_first_go = entry.word == "garçon" && test.misspellings().count() == 0;
            rounds.push(
                test.answer(if is_first_go { spelling(day) } else { &entry.word }, now).unwrap(),
            );
        }
        let standing = course.standing(&rounds, now.date());
        assert_eq!((standing.spelling.percent(), standing.due), (50, usize::from(day == 1)));
        levels.push(Levels::of(&rounds).level("week", "garçon").unwrap());
    }
    assert_eq!(Levels::of(&rounds).level("week", "chat"), Some(4));
    levels
}

#[test]
fn a_misspelt_word_rises_only_by_being_written_right_on_a_later_day() {
    assert_eq!(levels_of_a_learner(|_| "garcon"), [0; 14]);
    let learns = |day| if day < 4 { "garcon" } else { "garçon" };
    assert_eq!(levels_of_a_learner(learns)[..8], [0, 0, 0, 1, 2, 2, 2, 3]);
}

#[test]
fn a_second_run_has_its_own_result() {
    let course = Course::new("week", ["uno", "dos"], Rules::default()).unwrap();
    let first = course.spelling(&answered(&course, "unno dos uno"));
    assert_eq!(Vec::from_iter(first.misspellings().map(|(_, answer)| answer)), ["unno"]);
    let second = course.spelling(&answered(&course, "unno dos uno uno dos"));
    assert_eq!(
        (first.result().percent(), second.result().percent(), second.misspellings().count()),
        (50, 100, 0)
    );
}

/// A built-in alphabet's code, and a word of its letters and accents.
fn words() -> impl Strategy<Value = (&'static str, Vec<char>)> {
    proptest::sample::select(Vec::from_iter(Alphabet::built_in())).prop_flat_map(|alphabet| {
        let letters = proptest::sample::select(alphabet.with_strict_accents().letters().to_vec());
        (Just(alphabet.code().unwrap()), proptest::collection::vec(letters, 2..8))
    })
}

proptest! {
    #[test]
    fn every_word_can_be_written_with_its_letters_spaces_hyphens_and_apostrophes(
        (language, letters) in words(),
        signs in proptest::collection::vec("[¿¡?!.…,:;«»“”。？\u{5b8}\u{64e}]{0,2}", 4),
        joint in proptest::sample::select(&[(" ", " "), ("\u{a0}", " "), ("–", "-"), ("־", "-"), ("’", "'"), ("׳", "'")][..]),
    ) {
        let part = String::from_iter(letters);
        let word = format!("{}{part}{} {part}{}{part}{}{}", signs[0], signs[1], joint.0, signs[2], signs[3]);
        let typed = format!("{part} {part}{}{part}", joint.1);
        prop_assert!(is_right(language, &word, &typed), "{}", word);
    }

    #[test]
    fn a_word_with_no_alternatives_is_wrong_with_any_letter_left_out((language, letters) in words()) {
        let word = String::from_iter(&letters);
        for at in 0..letters.len() {
            let shorter = String::from_iter([&letters[..at], &letters[at + 1..]].concat());
            prop_assert!(!is_right(language, &word, &shorter));
        }
    }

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
