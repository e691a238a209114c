//! Saved games. The files in `saves/` are released formats: they must load for ever, unedited.
#![cfg(feature = "serde")]

use hangman_core::{Entry, Hangman, Rules};
use serde_json::{Value, json};

const VERSION_1: &str = include_str!("saves/version-1.json");

fn edited(field: &str, value: Value) -> Result<Hangman, String> {
    let mut save: Value = serde_json::from_str(VERSION_1).unwrap();
    save[field] = value;
    serde_json::from_value(save).map_err(|error| error.to_string())
}

#[test]
fn a_save_with_further_right_answers_loads_whole() {
    let mut game: Hangman =
        serde_json::from_str(include_str!("saves/version-1-with-answers.json")).unwrap();
    assert_eq!(game.known_so_far(), "b**");
    game.give_up();
    assert_eq!(game.entry().unwrap().also, ["big / large"]);
}

#[test]
fn a_version_1_save_loads_whole() {
    let game: Hangman = serde_json::from_str(VERSION_1).unwrap();
    let view = json!({
        "known_so_far": "Ñ___ú", "blank": "_", "word_lengths": [5], "tiles": ["Ñ", "_", "_", "_", "ú"],
        "all_letters": "abcdefghijklmnñopqrstuvwxyz", "used_letters": "uzñ", "missed_letters": "z",
        "letters_left": "abcdefghijklmnopqrstvwxy", "wrong_words": ["perro"],
        "incorrect_tries": 3, "max_incorrect_tries": 8, "tries_left": 5, "status": "lost",
        "category": "Aves", "has_clue": true, "clue": "El _____ no vuela", "secret": "Ñandú",
        "whole_clue": "El ñandú no vuela",
    });
    assert_eq!(json!(game.view()), view);
    assert_eq!(game.rules().alphabet().code(), Some("es"));
}

#[test]
fn a_save_brings_its_own_alphabet() {
    let game = edited("letters", json!("zuñandperob")).unwrap();
    assert_eq!(game.all_letters(), "zuñandperob");
    assert!(game.rules().alphabet().accepts('ú'));
}

#[test]
fn an_impossible_or_newer_save_is_refused_with_its_cause() {
    for (field, value, cause) in [
        ("version", json!(2), "format version 2"),
        ("tries", json!(0), "from 1 to 1000"),
        ("tries", json!(2), "move 4: the game is over"),
        ("secret", json!("выдра"), "not in the alphabet"),
        ("clue", json!(null), "there is none"),
        ("moves", json!([{ "letter": "a" }, { "letter": "A" }]), "move 2: \"a\" was already used"),
        ("moves", json!(["give_up", "give_up"]), "move 2: the game is over"),
        ("incorrect_tries", json!(0), "unknown field"),
    ] {
        let error = edited(field, value).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_save_finds_its_language_although_that_has_gained_accents() {
    let mut save = json!(Hangman::with_word("otter").unwrap());
    save["accents"] = json!("àâçéèêëîïôùûüÿ");
    assert_eq!(
        serde_json::from_value::<Hangman>(save).unwrap().rules().alphabet().code(),
        Some("fr")
    );
}

#[test]
fn views_outcomes_and_entries_read_back_from_json() {
    let entry = Entry::from("otter").with_clue("swims");
    let mut game = Hangman::with_rules(entry.clone(), Rules::default()).unwrap();
    let told = (game.hint().unwrap(), game.guess("t").unwrap(), game.view(), entry);
    assert_eq!(serde_json::from_value(json!(told)).ok(), Some(told));
}
