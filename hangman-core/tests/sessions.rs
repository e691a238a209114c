//! Rounds, their score and their saves. The files in `saves/` must load for ever, unedited.

use hangman_core::{Alphabet, Entry, Hangman, Rules, Session, SourceError, Status, WordSource};

/// Deals its words in order, once.
#[derive(Clone)]
struct Pile {
    words: &'static [&'static str],
    next: usize,
}

fn pile(words: &'static [&'static str]) -> Pile {
    Pile { words, next: 0 }
}

impl WordSource for Pile {
    fn choose_secret_word(&mut self) -> Result<Entry, SourceError> {
        let word = self.words.get(self.next).ok_or(SourceError::new("no words left"))?;
        self.next += 1;
        Ok(Entry::from(*word).with_clue("a clue"))
    }

    fn alphabet(&self) -> Alphabet {
        Alphabet::for_word(self.words[self.next.saturating_sub(1)]).unwrap()
    }

    fn bookmark(&self) -> Option<String> {
        Some(self.next.to_string())
    }

    fn resume(&mut self, bookmark: &str) -> Result<(), SourceError> {
        self.next = bookmark.parse().map_err(SourceError::new)?;
        Ok(())
    }
}

fn score(session: &Session<impl WordSource>) -> [usize; 4] {
    let score = session.score();
    [score.round, score.wins, score.losses, score.streak]
}

#[test]
fn each_round_is_scored_and_handed_over_once() {
    let mut words = pile(&["ox", "cat", "dog", "hen"]);
    let mut session = Session::new(&mut words).unwrap();
    session.guess("o").unwrap();
    assert_eq!(session.take_finished(), None);
    session.guess("x").unwrap();
    session.give_up();
    assert_eq!(session.take_finished().unwrap().status(), Status::Won);
    assert_eq!((session.take_finished(), score(&session)), (None, [1, 1, 0, 1]));

    session.next_round().unwrap();
    session.guess("cat").unwrap();
    session.next_round().unwrap();
    assert_eq!(score(&session), [3, 2, 0, 2]);
    session.next_round().unwrap();
    assert_eq!(session.take_finished().unwrap().secret_word(), Some("dog"));
    assert_eq!(score(&session), [4, 2, 1, 0]);
    let logged = format!("{session:?}");
    assert!(logged.contains("round: 4") && !logged.contains("hen"), "{logged}");

    assert_eq!(session.next_round().unwrap_err().to_string(), "no words left");
    assert_eq!((session.view().status, score(&session)), (Status::Lost, [4, 2, 2, 0]));
}

#[test]
fn rounds_keep_the_rules_and_follow_the_sources_alphabet_unless_they_have_their_own() {
    let second_round = |alphabet: Alphabet| {
        let rules = Rules::new(alphabet).with_tries(3).unwrap();
        let mut session = Session::with_rules(pile(&["ox", "Fuß"]), rules).unwrap();
        session.next_round().map(|()| session.game().rules().clone())
    };
    let rules = second_round(Alphabet::default()).unwrap();
    assert_eq!((rules.tries(), rules.alphabet().code()), (3, Some("de")));
    assert!(second_round(Alphabet::new("oxfu").unwrap()).is_err());
}

#[test]
fn a_source_may_change_its_word_but_not_an_answer_that_was_given() {
    /// Deals `cat`, and always wishes it were `dog`, once a letter has been tried.
    struct Fickle;
    impl WordSource for Fickle {
        fn choose_secret_word(&mut self) -> Result<Entry, SourceError> {
            Ok("cat".into())
        }

        fn change_word(&mut self, round: &Hangman, _: Option<&str>) -> Option<Entry> {
            (!round.used_letters().is_empty()).then(|| "dog".into())
        }
    }
    let after = |guesses: [&str; 2]| {
        let mut session = Session::new(Fickle).unwrap();
        guesses.iter().for_each(|guess| _ = session.guess(guess));
        session.view().known_so_far
    };
    assert_eq!(after(["x", "o"]), "*o*");
    assert_eq!(after(["c", "o"]), "c**");
}

#[cfg(feature = "serde")]
mod saves {
    use serde_json::{Value, json};

    use super::*;

    const VERSION_1: &str = include_str!("saves/session-version-1.json");
    const WORDS: &[&str] = &["ox", "cat", "otter", "hen"];

    #[test]
    fn a_version_1_session_loads_whole() {
        let mut session =
            Session::from_save(pile(WORDS), serde_json::from_str(VERSION_1).unwrap()).unwrap();
        assert_eq!((&*session.view().known_so_far, score(&session)), ("*tt**", [3, 1, 1, 1]));
        let logged = format!("{:?}", session.save());
        assert!(logged.contains("round: 3") && !logged.contains("otter"), "{logged}");
        session.next_round().unwrap();
        assert_eq!(session.view().clue.as_deref(), Some("a clue"));
        assert_eq!((session.guess("hen").is_ok(), session.view().max_incorrect_tries), (true, 8));
        assert_eq!(score(&session), [4, 2, 2, 1]);
    }

    #[test]
    fn a_finished_round_that_was_not_taken_survives_a_restart() {
        let mut session = Session::new(pile(WORDS)).unwrap();
        session.next_round().unwrap();
        let save = serde_json::from_value(json!(session.save())).unwrap();
        let mut restored = Session::from_save(pile(WORDS), save).unwrap();
        assert_eq!(restored.take_finished().unwrap().secret_word(), Some("ox"));
        assert_eq!(Session::from_save(pile(WORDS), restored.save()).unwrap().take_finished(), None);
    }

    #[test]
    fn a_damaged_or_absurd_save_is_refused_and_changes_nothing() {
        for (pointer, value, cause) in [
            ("/version", json!(2), "format version 2"),
            ("/game/tries", json!(0), "no legal game"),
            ("/score/round", json!(4), "impossible score"),
            ("/score/streak", json!(2), "impossible score"),
            ("/score/wins", json!(u64::MAX), "impossible score"),
            (
                "/score",
                json!({"round": 1u64 << 40, "wins": (1u64 << 40) - 1, "losses": 0, "streak": 1}),
                "impossible score",
            ),
            ("/game/moves", json!(["give_up"]), "impossible score"),
            ("/bookmark", json!("far"), "invalid digit"),
        ] {
            let mut save: Value = serde_json::from_str(VERSION_1).unwrap();
            *save.pointer_mut(pointer).unwrap() = value;
            let mut session = Session::new(pile(WORDS)).unwrap();
            let before = session.save();
            let error = match serde_json::from_value(save) {
                Ok(save) => session.restore(save).unwrap_err().to_string(),
                Err(error) => error.to_string(),
            };
            assert!(error.contains(cause), "{pointer}: {error}");
            assert_eq!(session.save(), before);
        }
    }

    #[test]
    fn a_finished_round_must_agree_with_the_streak() {
        let restores = |moves: Value, wins: usize, streak: usize| {
            let mut save: Value = serde_json::from_str(VERSION_1).unwrap();
            save["game"]["moves"] = moves;
            save["score"] = json!({"round": 3, "wins": wins, "losses": 3 - wins, "streak": streak});
            Session::from_save(pile(WORDS), serde_json::from_value(save).unwrap()).is_ok()
        };
        let (won, lost) = (json!([{"word": "otter"}]), json!(["give_up"]));
        assert!(restores(won.clone(), 2, 1) && !restores(won, 2, 0));
        assert!(
            restores(lost.clone(), 2, 0) && !restores(lost.clone(), 2, 1) && !restores(lost, 3, 0)
        );
    }
}

#[test]
fn default_rules_with_other_tries_keep_the_sources_alphabet() {
    let session = Session::with_rules(pile(&["ışık"]), Rules::default().with_tries(8).unwrap());
    let rules = session.unwrap().game().rules().clone();
    assert_eq!((rules.tries(), rules.alphabet().code()), (8, Some("tr")));
}
