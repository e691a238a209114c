//! Lets the solver play every word of a list.
//! The list is the lines of a file that have only the letters a to z, three or more.

use std::collections::HashMap;
use std::error::Error;
use std::time::{Duration, Instant};

use hangman_core::solver::Solver;
use hangman_core::{Hangman, Rules};

fn main() -> Result<(), Box<dyn Error>> {
    let Some(path) = std::env::args().skip(1).find(|arg| !arg.starts_with("--")) else {
        println!("name a word file: cargo bench --bench solver --features solver -- FILE");
        return Ok(());
    };
    let text = std::fs::read_to_string(path)?;
    let is_plain = |word: &&str| word.len() >= 3 && word.bytes().all(|b| b.is_ascii_lowercase());
    let words: Vec<&str> = text.lines().filter(is_plain).collect();
    let solver = Solver::new(&words, Rules::default());
    sweep(&solver, &words)
}

fn sweep(solver: &Solver, words: &[&str]) -> Result<(), Box<dyn Error>> {
    // The solver is deterministic, so a position that many games share is put to it once.
    let mut answers = HashMap::new();
    let (mut won, mut misses, mut slowest) = (0, 0, Duration::ZERO);
    let start = Instant::now();
    for word in words {
        let mut game = Hangman::with_word(word)?;
        while !game.is_game_over() {
            let view = game.view();
            let position = (view.known_so_far.clone(), view.missed_letters.clone());
            if !answers.contains_key(&position) {
                let start = Instant::now();
                let letter = solver.candidates(&view)?.best_letter().ok_or("no letter")?;
                slowest = slowest.max(start.elapsed());
                answers.insert(position.clone(), letter);
            }
            game.try_this(answers[&position])?;
        }
        won += usize::from(game.has_won());
        misses += game.num_of_incorrect_tries();
    }
    let games = words.len() as f64;
    println!("won {won} of {games} games: {:.3}%", 100.0 * won as f64 / games);
    println!("mean misses {:.3}", misses as f64 / games);
    println!("slowest move {slowest:.0?}, whole sweep {:.1?}", start.elapsed());
    Ok(())
}
