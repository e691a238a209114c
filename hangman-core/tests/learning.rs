//! Grades, levels, review and the results of a class, with every date passed in.
#![cfg(feature = "history")]

use hangman_core::history::{Class, Course, Date, Levels, Mode, Round, Stats, Subject, Time, Work};
use hangman_core::{Alphabet, Lesson, Rules, Session};
use jiff::ToSpan;
use jiff::civil::date;
use proptest::prelude::*;

use Grade::{Known, Missed, Shaky};

/// How a round is played.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Grade {
    Known,
    Shaky,
    Missed,
}

const LIST: &str = "week.csv";
const WAITS: [i64; 6] = [0, 1, 3, 9, 27, 81];

fn day(number: i64) -> Date {
    date(2027, 1, 1) + number.days()
}

fn lesson(words: &[&str]) -> Lesson {
    Lesson::new(words.iter().copied(), Alphabet::default())
}

fn course(words: &[&str]) -> Course {
    Course::new(LIST, words.iter().copied(), Rules::default()).unwrap()
}

fn at(on: i64) -> Time {
    format!("{}T23:30:00-05:00", day(on)).parse().unwrap()
}

/// The moves that give a word this grade.
fn moves(word: &str, grade: Grade) -> Vec<&str> {
    match grade {
        Known => vec![word],
        Shaky => vec!["q", "j", word],
        Missed => vec!["q", "j", "x", "z", "w", "v"],
    }
}

fn round(word: &str, mode: Mode, grade: Grade, on: i64) -> Round {
    let mut session = Session::new(lesson(&[word])).unwrap();
    moves(word, grade).iter().for_each(|guess| _ = session.guess(guess));
    Subject::new(mode, LIST).record(&session, at(on))
}

/// The level of `uno`, and the day on which it is due.
fn standing(rounds: &[Round]) -> (usize, Date) {
    let due = course(&["uno"]).standing(rounds, Date::MIN).next_due;
    (Levels::of(rounds).level(LIST, "Uno").unwrap(), due.unwrap())
}

#[test]
fn a_word_is_known_with_no_hint_and_at_most_one_miss() {
    for (moves, grade) in [
        ("uno", Some(Known)),
        ("x uno", Some(Known)),
        ("x dos uno", Some(Shaky)),
        ("? uno", Some(Shaky)),
        ("a b c d e f", Some(Missed)),
        ("u", None),
    ] {
        let mut session = Session::new(lesson(&["uno"])).unwrap();
        for text in moves.split(' ') {
            if text == "?" { session.hint() } else { session.guess(text) }.unwrap();
        }
        let record = Subject::new(Mode::Lesson, LIST).record(&session, at(0));
        let level = grade.map(|grade| if grade == Known { 2 } else { 0 });
        assert_eq!(Levels::of([record]).level(LIST, "uno"), level, "{moves}");
        let lesson = session.source();
        assert_eq!(lesson.known_at_once() == 1, grade == Some(Known), "{moves}");
        assert_eq!(lesson.shaky().count() == 1, grade == Some(Shaky), "{moves}");
    }
}

#[test]
fn a_learner_meets_each_word_ever_more_rarely_over_sixty_days() {
    let words = ["easy", "hard", "shy", "lapse"];
    let grade = |word: &str, on: i64, goes: usize| match (word, on, goes) {
        ("hard", 0 | 1, 0) | ("lapse", 12, 0) => Missed,
        ("shy", 0, _) => Shaky,
        _ => Known,
    };
    let mut history = Vec::new();
    let mut days_met = words.map(|_| Vec::new());
    for on in 0..60 {
        let course = course(&words);
        let opened = match on {
            0 => Ok(course.lesson(&history)),
            _ => course.review(&history, day(on)),
        };
        let Ok(mut session) = opened else { continue };
        while !session.is_finished() {
            let word = session.lesson().unwrap().current().unwrap().word.clone();
            let met = &mut days_met[words.iter().position(|own| *own == word).unwrap()];
            let goes = met.iter().filter(|&&earlier| earlier == on).count();
            met.push(on);
            moves(&word, grade(&word, on, goes)).iter().for_each(|guess| _ = session.guess(guess));
            _ = session.next_round();
            history.extend(session.take_records(at(on)));
        }
    }
    assert_eq!(days_met[0], [0, 3, 12, 39]);
    assert_eq!(days_met[1], [0, 0, 1, 1, 2, 5, 14, 41]);
    assert_eq!(days_met[2], [0, 1, 2, 5, 14, 41]);
    assert_eq!(days_met[3], [0, 3, 12, 12, 13, 16, 25, 52]);
    let stats = Stats::of(&history);
    let (list, counts) = stats.levels.lists(day(120)).next().unwrap();
    assert_eq!((list, counts.words, counts.due), (LIST, [0, 0, 0, 0, 0, 4], 1));
    assert_eq!(stats.missed_most(), []);
}

#[test]
fn the_words_to_practise_can_be_reviewed_straight_after_their_lesson() {
    let mut rounds =
        vec![round("uno", Mode::Lesson, Missed, 0), round("uno", Mode::Lesson, Known, 0)];
    assert_eq!(standing(&rounds), (0, day(0)));
    assert_eq!(Stats::of(&rounds).missed_most(), [("uno", 1)]);
    let mut later_lesson = rounds.clone();
    later_lesson.push(round("uno", Mode::Lesson, Known, 1));
    assert_eq!(standing(&later_lesson), (1, day(2)));
    rounds.push(round("uno", Mode::Review, Known, 0));
    assert_eq!(standing(&rounds), (1, day(1)));
    assert_eq!(Stats::of(&rounds).missed_most(), []);
}

#[test]
fn a_review_has_the_lowest_levels_first_and_only_words_of_its_list() {
    let rounds = [("uno", Known, 0), ("dos", Shaky, 2), ("tres", Missed, 1), ("seis", Known, 2)]
        .map(|(word, grade, on)| round(word, Mode::Lesson, grade, on));
    let review = |list, most| {
        let course = Course::new(list, ["uno", "dos", "tres", "seis", "new"], Rules::default());
        let review = course.unwrap().with_review_size(most).review(&rounds, day(3));
        review.map(|mut session| {
            let mut words = Vec::new();
            while !session.is_finished() {
                words.push(session.lesson().unwrap().current().unwrap().word.clone());
                session.guess(&words[words.len() - 1]).unwrap();
                _ = session.next_round();
            }
            words.join(" ")
        })
    };
    assert_eq!(review(LIST, 20).unwrap(), "tres dos uno");
    assert_eq!(review(LIST, 2).unwrap(), "tres dos");
    assert_eq!(review("other.csv", 20).unwrap_err().next, None);
}

#[test]
fn a_round_that_was_left_goes_on_in_its_lesson_whatever_the_order() {
    let mut session = course(&["uno", "dos"]).lesson(&[]);
    session.guess("u").unwrap();
    let mut rounds = session.take_records(at(0));
    assert!(Stats::of(&rounds).is_empty());
    let reordered = course(&["dos", "uno", "tres"]);
    assert_eq!(reordered.lesson(&rounds).view().known_so_far, "u**");
    assert!(reordered.lesson(&rounds).is_resumed());
    session.give_up();
    rounds.extend(session.take_records(at(0)));
    assert!(!reordered.lesson(&rounds).is_resumed());
}

#[test]
fn a_day_counts_by_its_first_round_if_that_was_begun_on_its_date() {
    let daily = |of: i64, on: i64, word: &str, grade: Option<Grade>| {
        let mut round = round(word, Mode::Daily, grade.unwrap_or(Known), on);
        round.day = Some(day(of));
        if grade.is_none() {
            round.result = hangman_core::Status::Playing;
        }
        round
    };
    let streak = |today: &[Round]| {
        let before = [daily(0, 0, "uno", Some(Known)), daily(2, 2, "uno", Some(Known))];
        Stats::of([&before, today].concat()).daily_streak(day(3)).current
    };
    assert_eq!(streak(&[]), 1);
    assert_eq!(streak(&[daily(3, 3, "dos", Some(Shaky))]), 2);
    assert_eq!(streak(&[daily(900, 3, "dos", Some(Missed))]), 1, "a day to come");
    assert_eq!(streak(&[daily(1, 3, "dos", Some(Known))]), 1, "a day gone by");
    assert_eq!(streak(&[daily(3, 3, "dos", Some(Missed)), daily(3, 3, "dos", Some(Known))]), 0);
    assert_eq!(streak(&[daily(3, 3, "dos", None), daily(3, 3, "tres", Some(Known))]), 1);
    assert_eq!(streak(&[daily(3, 3, "dos", None), daily(3, 4, "dos", Some(Known))]), 2);
}

#[test]
fn a_class_counts_first_goes_and_each_history_once() {
    let history = |name: &str, rounds: &[(&str, Grade)]| {
        let rounds = rounds.iter().map(|&(word, grade)| round(word, Mode::Lesson, grade, 0));
        let mut work = Work::new(name, "", "");
        work.rounds.extend(rounds);
        work
    };
    let mut unfinished = history("cy", &[("dos", Missed), ("tres", Missed)]);
    unfinished.rounds.extend([Mode::Evil, Mode::Given].map(|mode| round("seis", mode, Missed, 0)));
    let class = Class::of_work([
        history("Bo", &[("uno", Known), ("Dos", Shaky), ("tres", Known), ("dos", Missed)]),
        history("Bo", &[("uno", Known), ("Dos", Shaky)]),
        history("ada", &[("uno", Missed), ("uno", Known), ("dos", Shaky)]),
        history("ada", &[("uno", Missed), ("uno", Known), ("dos", Shaky)]),
        unfinished,
    ]);
    let pupils = class.pupils.iter().map(|pupil| (&*pupil.name, pupil.played, pupil.known));
    assert_eq!(Vec::from_iter(pupils), [("ada", 2, 0), ("Bo", 3, 2), ("cy", 2, 0)]);
    let words = class.hardest().iter().map(|one| (&*one.word, one.played, one.not_known));
    assert_eq!(Vec::from_iter(words), [("dos", 3, 3), ("tres", 2, 1), ("uno", 2, 1)]);
    assert!(Class::of_work([history("di", &[("uno", Known)])]).hardest().is_empty());
}

/// Rounds on `uno` in order of time, each with its day.
fn histories() -> impl Strategy<Value = Vec<(i64, Round)>> {
    let modes = prop::sample::select(vec![Mode::Lesson, Mode::Review]);
    let grades = prop::sample::select(vec![Known, Known, Known, Known, Known, Shaky, Missed]);
    let pauses = prop::sample::select(vec![0, 0, 1, 2, 3, 9, 27, 81]);
    prop::collection::vec((modes, grades, pauses), 1..25).prop_map(|steps| {
        let mut on = 0;
        let rounds = steps.into_iter().map(|(mode, grade, pause)| {
            on += pause;
            (on, round("uno", mode, grade, on))
        });
        rounds.collect()
    })
}

proptest! {
    #[test]
    fn each_round_drops_a_word_to_0_or_raises_it_by_one_when_due_or_changes_nothing(
        history in histories(),
    ) {
        let rounds = Vec::from_iter(history.iter().map(|(_, round)| round.clone()));
        for (index, (on, round)) in history.iter().enumerate() {
            let after = standing(&rounds[..=index]);
            let set_to = |level: usize| (level, day(on + WAITS[level]));
            if round.misses > 1 {
                prop_assert_eq!(after, set_to(0));
            } else if index == 0 {
                prop_assert_eq!(after, set_to(2));
            } else {
                let before = standing(&rounds[..index]);
                let is_second_go = round.mode == Mode::Lesson && before == set_to(0);
                let climbs = before.1 <= day(*on) && !is_second_go;
                prop_assert_eq!(after, if climbs { set_to(5.min(before.0 + 1)) } else { before });
            }
        }
    }

    #[test]
    fn other_modes_lists_and_filters_make_no_difference(history in histories()) {
        let rounds = Vec::from_iter(history.iter().map(|(_, round)| round.clone()));
        let mut mixed = Vec::new();
        for (on, mut own) in history {
            own.filters = format!("--min-length {on}");
            let mut elsewhere = round("uno", Mode::Lesson, Missed, on);
            elsewhere.list = "other.csv".into();
            mixed.extend([own, elsewhere, round("uno", Mode::Ordinary, Missed, on)]);
        }
        prop_assert_eq!(standing(&mixed), standing(&rounds));
    }
}

#[test]
fn finishing_another_list_of_the_same_name_resets_no_lesson() {
    let own = course(&["uno", "dos", "tres", "seis"]);
    let done_after = |other: &[&str]| {
        let words = ["uno"].iter().chain(other).chain(&["seis"]);
        let rounds = Vec::from_iter(words.map(|word| round(word, Mode::Lesson, Known, 0)));
        own.lesson(&rounds).lesson().unwrap().done()
    };
    assert_eq!(done_after(&["red", "blue"]), 2);
    assert_eq!(done_after(&["red", "dos"]), 3);
    // After the last word of its own, a further round starts the lesson again.
    assert_eq!(done_after(&["seis", "dos", "tres"]), 1);
}
