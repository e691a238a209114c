//! The keyboard loop of the classic exercise, on the `Hangman` class and a fixed list alone.

use std::error::Error;
use std::io;

use hangman_core::Hangman;
use hangman_wordsource::FixedList;

fn main() -> Result<(), Box<dyn Error>> {
    let mut game = Hangman::new(&mut FixedList::default())?;
    let mut lines = io::stdin().lines();
    while !game.is_game_over() {
        println!("Word: {}", game.known_so_far());
        println!("Letters tried: {}", game.used_letters());
        println!("Tries left: {}", game.tries_left());
        let Some(line) = lines.next() else { return Ok(()) };
        let Some(letter) = line?.trim().chars().next() else { continue };
        match game.try_this(letter) {
            Ok(0) => println!("No, that letter is not in the word."),
            Ok(count) => println!("Yes! Occurrences: {count}"),
            Err(refusal) => println!("Try again: {refusal}."),
        }
    }
    let verdict = if game.has_lost() { "You lost." } else { "You won!" };
    println!("{verdict} The word was: {}", game.secret_word().unwrap_or_default());
    Ok(())
}
