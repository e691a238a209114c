//! Playing against the solver, with pipes.

mod common;

use common::{Folder, assert_in_order, replies, run};

#[test]
fn the_evil_host_tells_its_choices_and_is_counted_apart() {
    let folder = Folder::new();
    let out = folder.run("three.txt --evil --history h", "c\nt\ncot\ncat\n").out;
    assert_in_order(
        &out,
        &["Evil host", "Word: c*t", "not the word", "You won", "choose from: 3 > 2 > 1"],
    );
    assert_in_order(&folder.run("stats --history h", "").out, &["Games: 0", "Evil host: 1 of 1"]);
    let game = &replies("one.csv --evil", &[])[0]["game"];
    assert!(game["category"].is_null() && game["has_clue"] == false);
}

#[test]
fn the_computer_finds_a_word_and_asks_again_after_a_faulty_answer() {
    let run = run("guess -d three.txt", "many\n0\n3\n4\nx\n0 1\n\n3\n<\n3\n3\n1\n2\n");
    let guesses =
        Vec::from_iter(run.out.lines().filter_map(|line| line.strip_prefix("Guess: "))).concat();
    assert_eq!((&*guesses, run.status), ("tttttctcca", Some(0)));
    assert_in_order(
        &run.out,
        &["number of letters", "Position 4 is not a blank", "as numbers", "Position 3"],
    );
    assert!(run.out.ends_with("Your word is: cat\n"));
}

#[test]
fn the_computer_goes_on_by_frequency_when_no_word_fits() {
    let out = run("guess -d three.txt --tries 2", "** *\n0\n4\n0\n").out;
    assert_in_order(&out, &["no word that fits", "Guess: e", "Guess: t", "Guess: a", "You win"]);
    assert_eq!(out.matches("no word that fits").count(), 1);
}

#[test]
fn the_computer_spells_its_find_as_the_list_does() {
    assert!(run("guess -d legacy.txt", "4\n4\n1\n3\n2\n").out.ends_with("Löwe\n"));
}

#[test]
fn without_a_seed_the_evil_host_ends_on_many_words() {
    let guesses = ["e", "a", "o", "i", "u"].map(|letter| format!(r#"{{"guess":"{letter}"}}"#));
    let round = guesses.iter().map(String::as_str).chain([r#"{"new":true}"#]);
    let replies = common::replies("--evil", &Vec::from_iter(round.cycle().take(6 * 60)));
    let words = replies.iter().filter_map(|reply| reply["previous_secret"].as_str());
    assert!(std::collections::HashSet::<_>::from_iter(words).len() > 12);
}
