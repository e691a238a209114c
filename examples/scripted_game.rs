//! Plays a won and a lost game without input, and checks every answer.

use std::error::Error;

use hangman_core::Hangman;
use hangman_wordsource::FixedList;

/// Tries each letter, and expects what the exercise's `tryThis` returns: a count or an error code.
fn play(game: &mut Hangman, script: &[(char, i32)]) {
    for &(letter, expected) in script {
        let (answer, told) = match game.try_this(letter) {
            Ok(count) => (count as i32, game.known_so_far()),
            Err(error) => (error.code(), error.to_string()),
        };
        println!("  try_this({letter:?}) = {answer:>2}   {told}");
        assert_eq!(answer, expected);
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("A game that is won:");
    let mut game = Hangman::new(&mut FixedList::new(["banana"])?)?;
    play(&mut game, &[('a', 3), ('7', -1), ('A', -2), ('z', 0), ('n', 2), ('b', 1), ('c', -3)]);
    assert!(game.has_won());
    assert_eq!(game.num_of_incorrect_tries(), 1);

    println!("A game that is lost:");
    let mut game = Hangman::with_word("jazz")?;
    play(&mut game, &[('e', 0), ('t', 0), ('a', 1), ('o', 0), ('i', 0), ('n', 0), ('s', 0)]);
    assert!(game.has_lost());
    println!("The word was: {}", game.secret_word().ok_or("the game is not over")?);
    Ok(())
}

#[test]
fn both_games_go_as_scripted() -> Result<(), Box<dyn Error>> {
    main()
}
