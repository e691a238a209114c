//! What a quiz service needs of the libraries, from outside them.

use std::io::{self, ErrorKind};
use std::time::{Duration, UNIX_EPOCH};

use hangman_core::history::{Course, Stats, Time};
use hangman_core::{Entry, Hangman, Rules, SourceError, StartError, WordSource};
use hangman_wordsource::FixedList;
use serde_json::{json, to_value};

#[test]
fn a_source_fails_with_a_question_mark_and_its_caller_gets_the_error_back() {
    struct Remote;
    impl WordSource for Remote {
        fn choose_secret_word(&mut self) -> Result<Entry, SourceError> {
            let reply: io::Result<String> = Err(ErrorKind::TimedOut.into());
            Ok(reply?.into())
        }
    }
    let Err(StartError::Source(error)) = Hangman::new(&mut Remote) else { panic!() };
    assert_eq!(error.downcast_ref().map(io::Error::kind), Some(ErrorKind::TimedOut));
    assert!(error.downcast_ref::<std::fmt::Error>().is_none());
    assert!(error.into_inner().is::<io::Error>());
}

#[test]
fn the_system_time_becomes_a_players_time() {
    let time = Time::from(UNIX_EPOCH + Duration::from_secs(1_798_241_400));
    assert_eq!(time.to_string(), "2026-12-25T23:30:00+00:00");
    assert_eq!(time.with_offset(3600).unwrap().to_string(), "2026-12-26T00:30:00+01:00");
    assert_eq!(time.with_offset(100_000), None);
    assert_eq!(Time::from(UNIX_EPOCH - Duration::from_secs(5)).timestamp(), -5);
}

#[test]
fn one_list_of_entries_serves_both_libraries_and_the_results_serialize() {
    let now = Time::from(UNIX_EPOCH + Duration::from_secs(1_798_241_400));
    let entries = [Entry::from("otter").with_clue("swims")];
    assert_eq!(Vec::from_iter(FixedList::new(entries.clone()).unwrap().entries()), entries);
    let course = Course::new("week 3", entries, Rules::default()).unwrap();
    let mut lesson = course.lesson(&[]);
    lesson.guess("otter").unwrap();
    let mut rounds = lesson.take_records(now);
    let mut test = course.spelling(&rounds);
    rounds.push(test.answer("oter", now).unwrap());

    assert_eq!(to_value(test.checked()).unwrap()["is_right"], false);
    let standing = to_value(course.standing(&rounds, now.date())).unwrap();
    assert_eq!(standing["lesson"], json!({"done": 1, "total": 1}));
    let stats = to_value(Stats::of(&rounds)).unwrap();
    assert_eq!(stats["rounds"], json!({"games": 1, "wins": 1}));
    assert_eq!(stats["lessons"][0]["subject"]["list"], "week 3");
    assert_eq!(stats["levels"], json!({"week 3": [1, 0, 0, 0, 0, 0]}));
}
