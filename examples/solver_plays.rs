//! The solver plays a word from the built-in list, seeing only what a player sees.

use std::error::Error;

use hangman_core::solver::Solver;
use hangman_core::{Hangman, Rules};
use hangman_wordsource::FixedList;

fn main() -> Result<(), Box<dyn Error>> {
    let mut list = FixedList::default().with_seed(1);
    let solver = Solver::new(list.entries().map(|entry| entry.word), Rules::default());
    let mut game = Hangman::new(&mut list)?;
    while !game.is_game_over() {
        let candidates = solver.candidates(&game.view())?;
        let letter = candidates.best_letter().ok_or("no letter is left")?;
        println!(
            "{}  words that fit: {:<3}  try {letter}",
            game.known_so_far(),
            candidates.count()
        );
        game.try_this(letter)?;
    }
    println!("{}  misses: {}", game.known_so_far(), game.num_of_incorrect_tries());
    assert!(game.has_won());
    Ok(())
}

#[test]
fn the_solver_wins() -> Result<(), Box<dyn Error>> {
    main()
}
