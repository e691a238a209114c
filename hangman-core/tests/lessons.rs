//! The order of a lesson, and what it knows at the end.

use hangman_core::{Alphabet, Entry, Lesson, Outcome, Rules, Session, StartError, WordSource};

fn lesson() -> Lesson {
    let entries =
        ["uno", "dos", "UNO", "tres"].map(|word| Entry::from(word).with_clue(format!("{word}!")));
    Lesson::new(entries, Alphabet::default())
}

#[test]
fn a_missed_word_comes_back_after_the_others_until_all_are_won() {
    let mut session = Session::new(lesson()).unwrap();
    let mut played = Vec::new();
    for answer in [None, Some("dos"), None, None, Some("tres"), Some("uno")] {
        answer.inspect(|answer| _ = session.guess(answer));
        session.give_up();
        let lesson = session.source();
        played.push(format!("{} {}", session.view().secret.unwrap(), lesson.done()));
        assert_eq!(lesson.is_finished(), played.len() == 6);
        assert_eq!(session.next_round().is_err(), played.len() == 6);
    }
    assert_eq!(played, ["uno 0", "dos 1", "tres 1", "uno 1", "tres 2", "uno 3"]);
    let lesson = session.source();
    assert_eq!((lesson.is_finished(), lesson.total(), lesson.known_at_once()), (true, 3, 1));
    assert_eq!(Vec::from_iter(lesson.to_practise().map(|entry| &entry.word)), ["uno", "tres"]);
    assert_eq!(format!("{lesson:?}"), "Lesson { done: 3, total: 3, .. }");
}

#[test]
fn a_lesson_knows_its_alphabet_and_its_place_before_a_round_ends() {
    let spanish = Alphabet::for_language("es").unwrap();
    let mut session = Session::new(Lesson::new(["niña", "niño"], spanish.clone())).unwrap();
    assert_eq!(session.game().rules().alphabet(), &spanish);
    assert_eq!(session.source().current(), Some(&"niña".into()));
    session.next_round().unwrap();
    assert_eq!(session.source().current(), Some(&"niño".into()));
}

#[test]
fn a_bookmark_restores_the_standing_of_every_word() {
    let mut lesson = lesson();
    lesson.resume("3:pmw").unwrap();
    for damaged in ["", "4:...", "1:.x.", "7/3"] {
        assert!(lesson.resume(damaged).is_err());
    }
    lesson.resume("1:w").unwrap();
    assert!(lesson.bookmark().unwrap().starts_with("3:pmw#"));
    assert_eq!(lesson.done(), 2);
    assert_eq!(lesson.choose_secret_word().unwrap().word, "dos");
}

#[test]
fn the_clue_can_show_from_the_start_and_is_told_whole_at_the_end() {
    let mut session = Session::new(lesson()).unwrap().showing_clues();
    session.next_round().unwrap();
    assert_eq!((session.view().clue.as_deref(), session.view().whole_clue), (Some("***!"), None));
    let outcomes = [
        session.hint(),
        session.guess("x"),
        session.guess("uno"),
        session.guess("s"),
        session.guess("dos"),
    ];
    assert!(matches!(outcomes[0], Ok(Outcome::Revealed { .. })));
    assert_eq!(session.game().outcomes(), outcomes.map(Result::unwrap));
    assert_eq!(
        (session.view().clue.as_deref(), session.view().whole_clue.as_deref()),
        (Some("***!"), Some("dos!"))
    );
}

#[test]
fn an_unplayable_word_is_left_out_and_the_end_can_be_told_from_a_failure() {
    let entries = ["2024".into(), Entry::from("uno").with_clue("one"), "два".into()];
    let mut session =
        Session::of_lesson(Lesson::new(entries, Alphabet::default()), Rules::default()).unwrap();
    assert_eq!(session.game().entry(), None);
    session.guess("uno").unwrap();
    assert_eq!(session.game().entry(), Some(&Entry::from("uno").with_clue("one")));
    assert!(matches!(session.next_round(), Err(StartError::Finished)));
}

#[test]
#[cfg(feature = "serde")]
fn a_save_credits_no_word_of_another_lesson() {
    let of = |words: [&str; 3]| Lesson::new(words, Alphabet::default());
    let mut session = Session::new(of(["uno", "dos", "tres"])).unwrap();
    session.guess("uno").unwrap();
    let done = |words| Session::from_save(of(words), session.save()).unwrap().source().done();
    assert_eq!(done(["Uno", "dos", "tres"]), 1);
    assert_eq!([done(["dos", "uno", "tres"]), done(["one", "two", "three"])], [0, 0]);
}

#[test]
#[cfg(feature = "solver")]
fn a_lesson_under_an_evil_host_finishes() {
    use hangman_core::solver::{EvilHost, Solver};
    let words = ["cat", "cot", "cut"];
    let solver = Solver::new(words, Default::default());
    let host = EvilHost::new(Lesson::new(words, Alphabet::default()), solver);
    let mut session = Session::new(host).unwrap();
    for round in 1..=3 {
        "ctaou".chars().for_each(|letter| _ = session.guess(&letter.to_string()));
        assert_eq!(session.next_round().is_err(), round == 3);
    }
}
