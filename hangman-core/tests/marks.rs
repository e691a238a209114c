//! The one rule for a mark, as `standing`, `mark` and `class` tell it.
#![cfg(feature = "history")]

use std::collections::BTreeMap;

use hangman_core::history::{Answers, Class, Course, Date, Mode, Round, Subject, Time, Work};
use hangman_core::{Alphabet, Lesson, Rules, Session};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};

const WORDS: [&str; 5] = ["uno", "dos", "tres", "seis", "once"];

fn at(minute: usize) -> Time {
    format!("2027-01-01T{:02}:{:02}:00+01:00", minute / 60, minute % 60).parse().unwrap()
}

fn course(words: &[&str]) -> Course {
    Course::new("week", words.iter().copied(), Rules::default()).unwrap()
}

/// A round that is won after this many misses, or lost with six.
fn round(subject: &Subject, word: &str, misses: usize, minute: usize) -> Round {
    let mut session = Session::new(Lesson::new([word], Alphabet::default())).unwrap();
    for guess in ["q", "j", "x", "z", "w", "v"][..misses].iter().chain([&word]) {
        _ = session.guess(guess);
    }
    subject.record(&session, at(minute))
}

#[test]
fn a_word_that_was_lost_outside_the_lesson_is_still_known_in_it() {
    for (mode, list) in [(Mode::Ordinary, "week"), (Mode::Daily, "week"), (Mode::Lesson, "other")] {
        let lost = round(&Subject::new(mode, list), "uno", 6, 0);
        let known = round(&Subject::new(Mode::Lesson, "week"), "uno", 0, 1);
        assert_eq!(Answers::of(&[lost, known]).mark(Some(&course(&["uno"]))).percent(), 100);
    }
}

#[test]
fn the_marks_of_two_lessons_are_never_added_up() {
    let mut rounds = Vec::new();
    for (filters, words) in [("--category a", ["a", "b", "c"]), ("--category b", ["d", "e", "f"])] {
        let mut session = course(&words).with_filters(filters).lesson(&rounds);
        for word in words {
            if filters.ends_with('a') {
                session.guess(word).unwrap();
            }
            _ = session.next_round();
        }
        rounds.extend(session.take_records(at(0)));
    }
    assert_eq!(Answers::of(&rounds).mark(None).total, 3);
    let mut history = Work::new("Pupil 1", "", "");
    history.rounds = rounds;
    let marks = Class::of_work([history]).pupils.remove(0).marks;
    assert_eq!(Vec::from_iter(marks.iter().flatten().map(|mark| mark.percent())), [100, 0]);
}

#[test]
fn the_ids_of_a_courses_class_are_exact_and_equal_rounds_drop_nobody() {
    let ids = ["ann.a", "anna", "Sam (1)", "Sam (2)"];
    let rounds = vec![round(&Subject::new(Mode::Lesson, "week"), "uno", 0, 0)];
    let class = course(&["uno"]).class(ids.map(|id| (id.into(), rounds.clone())));
    assert_eq!(Vec::from_iter(class.pupils.iter().map(|pupil| &pupil.name)), ids);
    assert_eq!(class.words[0].played, 4);
}

#[test]
fn a_courses_class_tells_the_lesson_from_the_test() {
    let course = course(&["uno"]);
    let lost = round(&Subject::new(Mode::Lesson, "week"), "uno", 6, 0);
    let written = course.spelling(&[]).answer("uno", at(1)).unwrap();
    let pupil = course.class([("A".into(), vec![lost, written])]).pupils.remove(0);
    assert_eq!((pupil.played, pupil.known, pupil.marks[0].unwrap().percent()), (1, 0, 100));
}

#[test]
fn only_a_perfect_mark_is_a_hundred_percent() {
    let mut mark = Answers::default().mark(None);
    (mark.known, mark.total) = (200, 201);
    assert_eq!(mark.percent(), 99);
}

#[test]
fn answers_that_were_stored_for_one_homework_count_for_its_course() {
    let stored = r#"{"words":{"uno":[5,true,true]},"list":{"time":5,"total":2,"removed":[]}}"#;
    let answers: Answers = serde_json::from_str(stored).unwrap();
    assert_eq!(answers.mark(Some(&course(&["uno", "dos"]))).percent(), 50);
    assert_eq!(serde_json::to_string(&answers).unwrap(), stored);
}

/// Rounds of every mode on two lists and a part of one, in the order of play.
fn histories() -> impl Strategy<Value = Vec<Round>> {
    use Mode::*;
    let modes = select(vec![Lesson, Lesson, Lesson, Review, Ordinary, Daily, Evil, Given]);
    let lists = select(vec![("week", ""), ("week", ""), ("week", "--plain"), ("other", "")]);
    let step = (modes, lists, select(&WORDS[..]), select(vec![0, 1, 2, 6]));
    prop::collection::vec(step, 0..40).prop_map(|steps| {
        let played = |(minute, (mode, (list, filters), word, misses))| {
            let mut subject = Subject::new(mode, list);
            subject.filters = String::from(filters);
            round(&subject, word, misses, minute)
        };
        steps.into_iter().enumerate().map(played).collect()
    })
}

proptest! {
    #[test]
    fn standing_mark_and_class_agree_with_the_rule(
        (rounds, mixed) in histories().prop_flat_map(|all| (Just(all.clone()), Just(all).prop_shuffle())),
        words in subsequence(&WORDS[..], 1..=5),
    ) {
        let mut first_goes = BTreeMap::new();
        for round in rounds.iter().filter(|round| words.contains(&&*round.word)) {
            if (round.mode, &*round.list, &*round.filters) == (Mode::Lesson, "week", "") {
                first_goes.entry(&round.word).or_insert(round.misses <= 1);
            }
        }
        let known = first_goes.values().filter(|&&is_known| is_known).count();

        let course = course(&words);
        let standing = course.standing(&mixed, Date::MIN);
        let mark = Answers::of(&mixed).mark(Some(&course));
        let class = course.class([("A".into(), mixed)]);
        let pupil = &class.pupils[0];
        prop_assert_eq!([standing.known, mark.known, pupil.known], [known; 3]);
        prop_assert_eq!((standing.lesson.done, standing.lesson.total), (mark.done, words.len()));
        prop_assert_eq!((pupil.lesson, pupil.played), (Some(standing.lesson), first_goes.len()));
        prop_assert_eq!(class.hardest().len(), first_goes.len() - known);
    }
}
