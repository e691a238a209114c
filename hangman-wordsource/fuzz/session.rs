//! Any saved session gives an error, or a session that plays on and saves and restores again.
#![no_main]

use std::sync::LazyLock;

use hangman_core::{Alphabet, Lesson, SavedSession, Session, WordSource};
use hangman_wordsource::FixedList;

const WORDS: [&str; 3] = ["otter", "maple", "ice cream"];
static LIST: LazyLock<FixedList> = LazyLock::new(|| FixedList::new(WORDS).unwrap().with_seed(0));

fn play_on(source: impl WordSource + Clone, save: SavedSession) {
    let Ok(mut session) = Session::from_save(source.clone(), save) else { return };
    _ = session.guess("e");
    session.give_up();
    let score = session.score();
    assert_eq!(score.wins + score.losses, score.round);

    let text = serde_json::to_string(&session.save()).unwrap();
    let mut restored = Session::from_save(source, serde_json::from_str(&text).unwrap()).unwrap();
    assert_eq!(restored.next_round().is_ok(), session.next_round().is_ok());
    assert_eq!((restored.game(), restored.score()), (session.game(), session.score()));
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(save) = serde_json::from_slice::<SavedSession>(bytes) else { return };
    play_on(LIST.clone(), save.clone());
    play_on(Lesson::new(WORDS, Alphabet::default()), save);
});
