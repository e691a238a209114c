//! The evil host, refereed against its list.
#![cfg(feature = "solver")]

use std::collections::BTreeSet;

use hangman_core::solver::{EvilHost, Solver};
use hangman_core::{Alphabet, Entry, Hangman, Lesson, Outcome, Rules, Session};
use proptest::prelude::*;

fn rules(tries: usize) -> Rules {
    Rules::new(Alphabet::for_language("de").unwrap()).with_tries(tries).unwrap()
}

fn session(words: &[impl AsRef<str>], tries: usize) -> Session<EvilHost<Lesson>> {
    let entries = words
        .iter()
        .map(|word| Entry::from(word.as_ref()).with_clue("a clue").with_category("things"));
    let source = Lesson::new(entries, rules(tries).alphabet().clone());
    Session::with_rules(EvilHost::new(source, Solver::new(words, rules(tries))), rules(tries))
        .unwrap()
}

fn play(session: &mut Session<EvilHost<Lesson>>, next: &str) -> Option<Outcome> {
    if next == "?" { session.hint().ok() } else { session.guess(next).ok() }
}

fn lists() -> impl Strategy<Value = Vec<String>> {
    prop::collection::btree_set("[a-cAéeßs]{3}|[ab][-'’][a-c]|[ab]{2}", 1..40)
        .prop_map(Vec::from_iter)
}

/// The letter in most fitting words.
fn greedy(solver: &Solver, game: &Hangman) -> char {
    solver.candidates(&game.view()).unwrap().letter_counts()[0].0
}

#[test]
fn a_whole_word_is_wrong_while_another_fits() {
    let mut session = session(&["cat", "Cat", "cot", "cut"], 6);
    let outcomes = ["cat", "cut", "cot"].map(|word| session.guess(word).unwrap());
    assert_eq!(outcomes, [Outcome::WrongWord, Outcome::WrongWord, Outcome::RightWord]);
    assert_eq!(session.source().choices(session.game()), [4, 2, 1, 1]);
}

#[test]
fn the_host_gives_up_a_larger_set_for_one_that_wins() {
    // Without an e, a few letters tell the five words apart. With one, four words rhyme.
    let mut session = session(&["bed", "fed", "led", "red", "aim", "ami", "iam", "mai", "mia"], 3);
    assert_eq!(session.guess("e"), Ok(Outcome::Letter { letter: 'e', places: vec![1] }));
}

#[test]
fn the_host_takes_the_shape_that_it_has_most_words_for() {
    assert_eq!(session(&["ice cream", "cat", "ox", "cot", "otter"], 6).view().known_so_far, "***");
}

proptest! {
    #[test]
    fn every_answer_is_true_of_the_word_told_at_the_end(
        words in lists(),
        tries in 1..8usize,
        moves in prop::collection::vec("[a-eßs??]|[a-ceßs]{2,4}", 0..20),
    ) {
        let mut session = session(&words, tries);
        let told: Vec<_> = moves.iter().map(|next| (play(&mut session, next), session.view())).collect();
        session.give_up();
        let secret = session.view().secret.unwrap();
        prop_assert!(words.contains(&secret));

        let mut honest = Hangman::with_rules(&*secret, rules(tries)).unwrap();
        for (next, (outcome, view)) in moves.iter().zip(told) {
            let true_outcome = if next == "?" { honest.hint() } else { honest.guess(next) };
            prop_assert_eq!((true_outcome.ok(), honest.view()), (outcome, view));
        }
        let choices = session.source().choices(session.game());
        prop_assert!(choices.is_sorted_by(|before, after| before >= after));
    }

    #[test]
    fn enough_tries_always_win(words in lists()) {
        let mut session = session(&words, 30);
        session.view().all_letters.chars().for_each(|letter| _ = session.guess(&letter.to_string()));
        prop_assert!(session.game().has_won());
    }

    #[test]
    fn a_greedy_player_misses_as_often_as_a_perfect_host_can_make_sure(words in prop::collection::btree_set("[a-f]{3}", 1..30)) {
        let words = Vec::from_iter(words);
        let solver = Solver::new(&words, rules(26));
        let mut session = session(&words, 26);
        while !session.game().is_game_over() {
            session.guess(&greedy(&solver, session.game()).to_string()).unwrap();
        }
        let sure = fewest_sure_misses(&solver, &words, &Hangman::with_rules(&*words[0], rules(26)).unwrap());
        prop_assert!(session.game().num_of_incorrect_tries() >= sure);
    }
}

/// The misses that a perfect host gets from the luckiest greedy player.
fn fewest_sure_misses(solver: &Solver, words: &[String], game: &Hangman) -> usize {
    let Ok(candidates) = solver.candidates(&game.view()) else {
        return game.num_of_incorrect_tries();
    };
    let counts = candidates.letter_counts();
    let after = |letter| {
        let mut seen = BTreeSet::new();
        let games = words.iter().filter_map(|word| game.with_secret(&**word));
        let games = games.map(|mut game| game.try_this(letter).map(|_| game).unwrap());
        games
            .filter(|game| seen.insert(game.known_so_far()))
            .map(|game| fewest_sure_misses(solver, words, &game))
            .max()
    };
    counts
        .iter()
        .filter(|(_, count)| *count == counts[0].1)
        .filter_map(|&(letter, _)| after(letter))
        .min()
        .unwrap()
}
