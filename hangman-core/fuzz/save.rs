//! Any save gives an error, or a legal game that saves and restores again.
#![no_main]

use hangman_core::Hangman;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(mut game) = serde_json::from_slice::<Hangman>(bytes) else { return };
    _ = game.hint();
    let view = game.view();
    assert!(view.incorrect_tries <= view.max_incorrect_tries);
    assert!(!(game.has_won() && game.has_lost()));
    let save = serde_json::to_string(&game).unwrap();
    assert_eq!(serde_json::from_str::<Hangman>(&save).unwrap(), game);
    view.all_letters.chars().for_each(|letter| _ = game.try_this(letter));
    assert!(game.is_game_over());
});
