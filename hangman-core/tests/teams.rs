//! Turns and points.

use hangman_core::{Hangman, Teams};
use proptest::prelude::*;

/// A game after these guesses, of which `?` asks for a hint.
fn played(word: &str, guesses: &str) -> Hangman {
    let mut game = Hangman::with_word(word).unwrap();
    for guess in guesses.split_whitespace() {
        _ = if guess == "?" { game.hint() } else { game.guess(guess) };
    }
    game
}

fn three() -> Teams {
    Teams::new(["Owls", "Foxes", "Bees"]).unwrap()
}

#[test]
fn two_to_six_teams_can_play() {
    assert!(Teams::new(["a"; 2]).is_ok() && Teams::new(["a"; 6]).is_ok());
    assert!(Teams::new(["a"; 1]).is_err());
    assert_eq!(Teams::new(["a"; 7]).unwrap_err().to_string(), "2 to 6 teams can play, not 7");
    assert_eq!(three().names(), ["Owls", "Foxes", "Bees"]);
}

#[test]
fn hits_score_and_keep_the_turn_and_whatever_costs_a_try_passes_it() {
    for (guesses, points, turn) in [
        ("a n", [5, 0, 0], 0),
        ("a a 1", [3, 0, 0], 0),
        ("x a", [0, 3, 0], 1),
        ("x bandit n", [0, 0, 2], 2),
        ("x y z", [0, 0, 0], 0),
        ("? a", [0, 3, 0], 1),
        ("a x n b", [3, 6, 0], 1),
        ("n ? x banana", [2, 0, 6], 1),
    ] {
        let teams = three().after(&played("banana", guesses));
        assert_eq!((teams.points(), teams.turn()), (&points[..], turn), "{guesses}");
    }
}

#[test]
fn each_word_is_opened_by_the_next_team() {
    let mut teams = three();
    for opener in [1, 2, 0, 1] {
        teams = teams.after(&played("ice cream", "icecream"));
        assert_eq!(teams.turn(), opener);
    }
    assert_eq!(teams.points(), [22, 11, 11]);
    assert!(teams.leaders().eq(["Owls"]));
    assert!(teams.after(&played("ice cream", "icecream")).leaders().eq(["Owls", "Foxes"]));
}

proptest! {
    #[test]
    fn without_hints_each_uncovered_place_scores_once(
        word in "[a-e]{1,8}",
        guesses in "([a-k] |[a-e]{2} ){0,12}",
    ) {
        let game = played(&word, &guesses);
        let uncovered = game.known_so_far().chars().filter(|&c| c != '*').count();
        let all_points: usize = three().after(&game).points().iter().sum();
        prop_assert_eq!(all_points, uncovered + if game.has_won() { 3 } else { 0 });
    }
}

#[test]
#[cfg(feature = "serde")]
fn teams_save_and_restore_unless_the_save_is_impossible() {
    let mut game = Hangman::with_word("otter").unwrap();
    game.guess("otter").unwrap();
    let teams = Teams::new(["Owls", "Foxes"]).unwrap().after(&game);
    let save = serde_json::json!(teams);
    assert_eq!(serde_json::from_value::<Teams>(save.clone()).unwrap(), teams);
    for (field, value) in [("turn", "2"), ("opener", "2"), ("points", "[1]"), ("names", "[]")] {
        let mut damaged = save.clone();
        damaged[field] = value.parse().unwrap();
        assert!(serde_json::from_value::<Teams>(damaged).is_err(), "{field}");
    }
}

#[test]
fn in_a_duel_a_found_word_is_the_guessers_point_and_any_other_the_setters() {
    let [mut won, mut lost, unfinished] =
        ["a", "b", "c"].map(|word| Hangman::with_word(word).unwrap());
    won.guess("a").unwrap();
    lost.give_up();
    let duel = hangman_core::Duel::default().after(&won).after(&unfinished);
    assert_eq!((duel.points(), duel.setter()), ([0, 1], 1));
    assert_eq!(duel.after(&lost).points(), [0, 2]);
    assert_eq!(duel.after(&won).points(), [1, 1]);
}
