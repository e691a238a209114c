//! What holds for any word and any moves.

use hangman_core::{Alphabet, Entry, Hangman, Outcome, Rules};
use proptest::prelude::*;
use proptest::sample::select;

#[derive(Debug, Clone)]
enum Move {
    Letter(char),
    Guess(String),
    Hint,
    GiveUp,
}

impl Move {
    /// What the player is told, or `None` for a refusal.
    fn play(&self, game: &mut Hangman) -> Option<String> {
        match self {
            Self::Letter(letter) => game.try_this(*letter).ok().map(|count| count.to_string()),
            Self::Guess(text) => game.guess(text).ok().map(|outcome| format!("{outcome:?}")),
            Self::Hint => game.hint().ok().map(|outcome| format!("{outcome:?}")),
            Self::GiveUp => {
                game.give_up();
                Some(String::new())
            }
        }
    }
}

/// Few letters and short words, so that hits, repeats and right guesses are common.
const WORD: &str = "[a-dA-DéIıİ' \u{301}]{1,4}";

fn characters() -> impl Strategy<Value = char> {
    prop_oneof![4 => select(Vec::from_iter("abcdeABCDEiIıİéxyzσςß".chars())), 1 => any::<char>()]
}

fn moves() -> impl Strategy<Value = Vec<Move>> {
    let one = prop_oneof![
        20 => characters().prop_map(Move::Letter),
        10 => WORD.prop_map(Move::Guess),
        1 => any::<String>().prop_map(Move::Guess),
        4 => Just(Move::Hint),
        1 => Just(Move::GiveUp),
    ];
    prop::collection::vec(one, 0..30)
}

/// A new game, and its secret.
fn games() -> impl Strategy<Value = (Hangman, String)> {
    let any_word = prop::collection::vec(characters(), 1..12).prop_map(String::from_iter);
    let alphabets = prop::option::of(select(Vec::from_iter(Alphabet::built_in())));
    (prop_oneof![WORD, any_word], alphabets, 1..10usize, "(a clue)?").prop_filter_map(
        "the word cannot be played",
        |(word, alphabet, tries, clue)| {
            let own = || Alphabet::new(&word.replace(|c: char| !c.is_alphabetic(), "")).ok();
            let rules = Rules::new(alphabet.or_else(own)?).with_tries(tries).ok()?;
            let secret = rules.check_word(&word).ok()?.into_owned();
            Some((Hangman::with_rules(Entry::from(word).with_clue(clue), rules).ok()?, secret))
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(1000))]

    #[test]
    fn known_so_far_shows_exactly_the_used_letters((mut game, secret) in games(), moves in moves()) {
        for next in moves {
            next.play(&mut game);
            let mut letter = None;
            let shown = |c| {
                // A vowel sign is uncovered with the letter before it.
                let is_sign = unicode_normalization::char::is_combining_mark(c);
                letter = game.rules().alphabet().letter_of(c).or(letter.filter(|_| is_sign));
                let is_hidden = letter.is_some_and(|own| !game.used_letters().contains(own));
                if is_hidden && !game.has_won() { '*' } else { c }
            };
            prop_assert_eq!(game.known_so_far(), String::from_iter(secret.chars().map(shown)));
            prop_assert_eq!(game.secret_word(), game.is_game_over().then_some(&*secret));
            prop_assert!(!(game.has_won() && game.has_lost()));
        }
    }

    #[test]
    fn the_length_of_known_so_far_is_that_of_the_secret((mut game, secret) in games(), moves in moves()) {
        prop_assert_eq!(game.known_so_far().chars().count(), secret.chars().count());
        for next in moves {
            next.play(&mut game);
            prop_assert_eq!(game.known_so_far().chars().count(), secret.chars().count());
        }
    }

    #[test]
    fn incorrect_tries_are_wrong_letters_wrong_words_and_revealed_letters(
        (mut game, secret) in games(),
        moves in moves(),
    ) {
        let alphabet = game.rules().alphabet().clone();
        let (mut wrong_words, mut revealed) = (0, 0);
        for next in moves {
            match next {
                Move::Guess(text) => wrong_words += usize::from(game.guess(&text) == Ok(Outcome::WrongWord)),
                Move::Hint => revealed += usize::from(matches!(game.hint(), Ok(Outcome::Revealed { .. }))),
                other => _ = other.play(&mut game),
            }
            let view = game.view();
            let is_miss = |&letter: &char| secret.chars().all(|c| alphabet.letter_of(c) != Some(letter));
            let misses = String::from_iter(view.used_letters.chars().filter(is_miss));
            prop_assert_eq!(view.incorrect_tries, misses.chars().count() + wrong_words + revealed);
            prop_assert_eq!(view.incorrect_tries + view.tries_left, view.max_incorrect_tries);
            prop_assert_eq!(view.missed_letters, misses);
            let is_used = |c| view.used_letters.contains(c);
            prop_assert_eq!(&view.letters_left, &view.all_letters.replace(is_used, ""));
            prop_assert_eq!(view.letters_left.len() + view.used_letters.len(), view.all_letters.len());
        }
    }

    #[test]
    fn a_refusal_changes_nothing_and_a_finished_game_is_frozen((mut game, _) in games(), moves in moves()) {
        for next in moves {
            let before = game.clone();
            if next.play(&mut game).is_none() || before.is_game_over() {
                prop_assert_eq!(&game, &before);
            }
        }
    }

    #[test]
    fn case_never_matters((mut lower, _) in games(), picks in any::<Vec<prop::sample::Index>>()) {
        let mut upper = lower.clone();
        let letters = lower.rules().alphabet().letters().to_vec();
        for &letter in picks.iter().map(|pick| pick.get(&letters)) {
            let capital = match letter {
                'i' if letters.contains(&'ı') => 'İ',
                'ß' => 'ẞ',
                '\0'..='\u{4ff}' if letter.to_uppercase().len() == 1 && !"µſ".contains(letter) => {
                    letter.to_uppercase().next().unwrap()
                }
                _ => letter,
            };
            prop_assert_eq!(lower.try_this(letter), upper.try_this(capital));
            prop_assert_eq!(&lower, &upper);
        }
    }

    #[test]
    fn secrets_that_agree_on_what_is_shown_have_equal_views(
        words in (1..5usize).prop_flat_map(|length| {
            let word = || prop::collection::vec(prop::char::range('a', 'h'), length).prop_map(String::from_iter);
            [word(), word()]
        }),
        moves in moves(),
    ) {
        let [mut one, mut other] = words.map(|word| Hangman::with_word(&word).unwrap());
        for next in moves {
            prop_assert_eq!(one.view(), other.view());
            let told = [next.play(&mut one), next.play(&mut other)];
            prop_assert_eq!(told[0].is_some(), told[1].is_some(), "a refusal tells nothing");
            if told[0] != told[1] || one.known_so_far() != other.known_so_far() || one.is_game_over() {
                break;
            }
        }
    }

    #[test]
    #[cfg(feature = "serde")]
    fn a_restored_game_is_the_game_that_was_saved((mut game, _) in games(), moves in moves()) {
        for next in moves {
            next.play(&mut game);
            let save = serde_json::to_string(&game).unwrap();
            prop_assert_eq!(&serde_json::from_str::<Hangman>(&save).unwrap(), &game);
        }
    }
}
