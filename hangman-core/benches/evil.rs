//! The evil host beside the textbook one, which keeps the largest set, for each length of word.
//! The list is the lines of a file that have only lower-case letters.

use std::error::Error;
use std::time::{Duration, Instant};

use hangman_core::solver::{Candidates, EvilHost, Solver};
use hangman_core::{Alphabet, Entry, Hangman, Rules, Session, SourceError, WordSource};

type Result<T> = std::result::Result<T, Box<dyn Error>>;
type Player = fn(&Candidates<'_>) -> Option<char>;

/// Tries the letter in most fitting words.
const GREEDY: Player = |candidates| Some(candidates.letter_counts().first()?.0);
/// The same, but of equally common letters the first in the alphabet.
const GREEDY_BY_ALPHABET: Player = |candidates| {
    let counts = candidates.letter_counts();
    counts.iter().filter(|(_, count)| *count == counts[0].1).map(|&(letter, _)| letter).min()
};
const SOLVER: Player = |candidates| candidates.best_letter();

struct Always(String, Alphabet);

impl WordSource for Always {
    fn choose_secret_word(&mut self) -> std::result::Result<Entry, SourceError> {
        Ok(self.0.as_str().into())
    }

    fn alphabet(&self) -> Alphabet {
        self.1.clone()
    }
}

fn main() -> Result<()> {
    let Some(path) = std::env::args().skip(1).find(|arg| !arg.starts_with("--")) else {
        println!("name a word file: cargo bench --bench evil --features solver -- FILE");
        return Ok(());
    };
    let text = std::fs::read_to_string(path)?;
    let words: Vec<&str> =
        text.lines().filter(|word| word.chars().all(char::is_lowercase)).collect();
    let rules = Rules::new(Alphabet::for_list(words.iter().step_by(words.len() / 1000 + 1)));
    let solver = Solver::new(&words, rules.clone());

    let mut slowest = Duration::ZERO;
    println!("misses as textbook/evil, of 6\nlength  greedy  greedy a-z  solver");
    for length in 3..=15 {
        let is_playable =
            |word: &&&str| word.chars().count() == length && rules.check_word(word).is_ok();
        let Some(word) = words.iter().find(is_playable) else { continue };
        print!("{length:>6}");
        for player in [GREEDY, GREEDY_BY_ALPHABET, SOLVER] {
            let textbook =
                against_textbook(Hangman::with_rules(*word, rules.clone())?, &solver, player)?;
            let host =
                EvilHost::new(Always(word.to_string(), rules.alphabet().clone()), solver.clone());
            print!(
                "{textbook:>7}/{}",
                against_evil(Session::new(host)?, &solver, player, &mut slowest)?
            );
        }
        println!();
    }
    println!("slowest evil move {slowest:.0?}");
    Ok(())
}

fn against_textbook(mut game: Hangman, solver: &Solver, player: Player) -> Result<usize> {
    while !game.is_game_over() {
        let candidates = solver.candidates(&game.view())?;
        let letter = player(&candidates).ok_or("no letter")?;
        let largest = &candidates.split_by(letter)[0].words;
        game = largest.iter().find_map(|word| game.with_secret(*word)).unwrap_or(game);
        game.try_this(letter)?;
    }
    Ok(game.num_of_incorrect_tries())
}

fn against_evil(
    mut session: Session<EvilHost<Always>>,
    solver: &Solver,
    player: Player,
    slowest: &mut Duration,
) -> Result<usize> {
    while !session.game().is_game_over() {
        let letter = player(&solver.candidates(&session.view())?).ok_or("no letter")?;
        let start = Instant::now();
        session.guess(&letter.to_string())?;
        *slowest = start.elapsed().max(*slowest);
    }
    Ok(session.game().num_of_incorrect_tries())
}
