//! The time of a try, and the memory of a million games.

use std::hint::black_box;
use std::time::Instant;

use hangman_core::Hangman;

const GAMES: usize = 1_000_000;
const WORDS: [&str; 5] = ["otter", "lantern", "ice cream", "entertain", "jazz"];

fn main() {
    let mut games = Vec::new();
    let memory = allocation_counter::measure(|| {
        games = (0..GAMES).flat_map(|n| Hangman::with_word(WORDS[n % WORDS.len()])).collect();
        games.shrink_to_fit();
    });
    println!("{} games hold {} MB", games.len(), memory.bytes_current / 1_000_000);

    let mut tries = 0;
    let start = Instant::now();
    let memory = allocation_counter::measure(|| {
        for game in &mut games {
            let letters = "etaoinsrhldcumpfgwybvkxjqz".chars();
            tries += letters.map_while(|letter| game.try_this(black_box(letter)).ok()).count();
        }
    });
    let each = start.elapsed().as_nanos() as f64 / tries as f64;
    println!("{tries} tries: {each:.1} ns each, {} allocations", memory.count_total);
}
