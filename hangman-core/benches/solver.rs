//! Lets the solver play every word of a list, then times its index against a plain scan.
//! The list is the lines of a file that have only the letters a to z, three or more.

use std::collections::HashMap;
use std::error::Error;
use std::hint::black_box;
use std::time::{Duration, Instant};

use hangman_core::solver::Solver;
use hangman_core::{Hangman, Rules, View};

fn main() -> Result<(), Box<dyn Error>> {
    let Some(path) = std::env::args().skip(1).find(|arg| !arg.starts_with("--")) else {
        println!("name a word file: cargo bench --bench solver --features solver -- FILE");
        return Ok(());
    };
    let text = std::fs::read_to_string(path)?;
    let is_plain = |word: &&str| word.len() >= 3 && word.bytes().all(|b| b.is_ascii_lowercase());
    let words: Vec<&str> = text.lines().filter(is_plain).collect();
    let solver = Solver::new(&words, Rules::default());
    let positions = sweep(&solver, &words)?;
    compare(&solver, &words, &positions)
}

/// Plays every word, and returns each position of every 50th game.
fn sweep(solver: &Solver, words: &[&str]) -> Result<Vec<View>, Box<dyn Error>> {
    // The solver is deterministic, so a position that many games share is put to it once.
    let mut answers = HashMap::new();
    let mut positions = Vec::new();
    let (mut won, mut misses, mut slowest) = (0, 0, Duration::ZERO);
    let start = Instant::now();
    for (nth, word) in words.iter().enumerate() {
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
            positions.extend((nth % 50 == 0).then_some(view));
        }
        won += usize::from(game.has_won());
        misses += game.num_of_incorrect_tries();
    }
    let games = words.len() as f64;
    println!("won {won} of {games} games: {:.3}%", 100.0 * won as f64 / games);
    println!("mean misses {:.3}", misses as f64 / games);
    println!("slowest move {slowest:.0?}, whole sweep {:.1?}", start.elapsed());
    Ok(positions)
}

fn compare(solver: &Solver, words: &[&str], positions: &[View]) -> Result<(), Box<dyn Error>> {
    let mut by_length: HashMap<usize, Vec<&str>> = HashMap::new();
    words.iter().for_each(|word| by_length.entry(word.len()).or_default().push(word));

    let (mut indexed, mut scanned) = (0, 0);
    let start = Instant::now();
    for view in positions {
        let candidates = solver.candidates(view)?;
        black_box(candidates.letter_counts());
        indexed += candidates.count();
    }
    let index = start.elapsed() / positions.len() as u32;
    let start = Instant::now();
    for view in positions {
        scanned += black_box(scan(&by_length[&view.known_so_far.len()], view)).0;
    }
    let plain = start.elapsed() / positions.len() as u32;
    assert_eq!(indexed, scanned);
    let ratio = plain.as_secs_f64() / index.as_secs_f64();
    println!(
        "{} positions: index {index:.1?}, scan {plain:.1?}, {ratio:.0} times",
        positions.len()
    );
    Ok(())
}

/// The number of words that fit, and how many of them hold each letter.
fn scan(words: &[&str], view: &View) -> (usize, [usize; 26]) {
    let set_of = |text: &str| text.bytes().fold(0u32, |set, b| set | 1 << (b - b'a'));
    let used = set_of(&view.used_letters);
    let fits = |(b, shown): (u8, u8)| b == shown || shown == b'*' && used >> (b - b'a') & 1 == 0;
    let (mut count, mut holding) = (0, [0; 26]);
    for word in words.iter().filter(|word| word.bytes().zip(view.known_so_far.bytes()).all(fits)) {
        count += 1;
        let letters = set_of(word);
        (0..26).for_each(|letter| holding[letter] += (letters >> letter & 1) as usize);
    }
    (count, holding)
}
