//! What a player may see.

use std::fmt;

use crate::moves::Move;
use crate::{Hangman, printable};

/// How a game stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
pub enum Status {
    /// Letters are hidden and tries are left.
    Playing,
    /// The word was uncovered.
    Won,
    /// The tries ran out, or the player gave up.
    Lost,
}

/// `playing`, `won` or `lost`.
impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Playing => "playing",
            Self::Won => "won",
            Self::Lost => "lost",
        })
    }
}

/// All that a frontend needs to draw a game, and never the secret before the end.
///
/// With the feature `serde` it serializes and deserializes, under the names of its fields.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct View {
    /// One character for each place of the secret, with `blank` for the hidden ones.
    pub known_so_far: String,
    /// What to draw: a text for each character as a reader sees it, such as `कि` or `학`, and for each
    /// space. A hidden one is `blank`. One that is partly found has its found letters and a `blank`.
    #[cfg_attr(feature = "serde", serde(default))]
    pub tiles: Vec<String>,
    /// The character that stands for a hidden letter.
    pub blank: char,
    /// The number of tiles to find in each word of the secret: 3 and 5 for `ice cream`.
    pub word_lengths: Vec<usize>,
    /// The alphabet, in order.
    pub all_letters: String,
    /// The letters tried or revealed, in that order.
    pub used_letters: String,
    /// The used letters that are not in the secret.
    pub missed_letters: String,
    /// The letters not used yet, in the alphabet's order.
    pub letters_left: String,
    /// The wrong whole-word guesses, without what the alphabet ignores.
    pub wrong_words: Vec<String>,
    /// Wrong letters, wrong words and revealed letters together.
    pub incorrect_tries: usize,
    /// The number of incorrect tries that loses.
    pub max_incorrect_tries: usize,
    /// `max_incorrect_tries` less `incorrect_tries`.
    pub tries_left: usize,
    /// Playing, won or lost.
    pub status: Status,
    /// The entry's category. One that holds the answer is kept back until the game is over.
    pub category: Option<String>,
    /// Whether the entry has a clue, shown yet or not.
    pub has_clue: bool,
    /// The clue, with the answer masked, once a [`hint`](Hangman::hint) has shown it.
    pub clue: Option<String>,
    /// The secret, once the game is over.
    pub secret: Option<String>,
    /// The clue with nothing masked, once the game is over.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Option::is_none"))]
    pub whole_clue: Option<String>,
}

impl Hangman {
    /// The game as the player may see it.
    ///
    /// ```
    /// let mut game = hangman_core::Hangman::with_word("otter")?;
    /// game.guess("t")?;
    /// game.guess("x")?;
    /// let view = game.view();
    /// assert_eq!((&*view.known_so_far, &*view.missed_letters), ("*tt**", "x"));
    /// assert_eq!((view.tries_left, view.secret), (5, None));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn view(&self) -> View {
        let alphabet = self.rules.alphabet();
        let used_letters = self.used_letters();
        let (mut missed_letters, mut wrong_words) = (String::new(), Vec::new());
        for played in &self.moves {
            match played {
                Move::Miss(letter) => missed_letters.push(alphabet.char(*letter)),
                Move::WrongWord(word) => wrong_words.push(word.clone()),
                _ => {}
            }
        }
        let left = alphabet.letters().iter().filter(|&&c| !used_letters.contains(c));
        let word_lengths = self.secret.word.split_whitespace().map(|word| alphabet.length_of(word));
        let whole_clue = self.entry().and_then(|entry| entry.clue.as_deref());
        View {
            known_so_far: self.known_so_far(),
            tiles: self.tiles(),
            blank: self.rules.blank(),
            word_lengths: word_lengths.filter(|&length| length > 0).collect(),
            all_letters: self.all_letters(),
            missed_letters,
            letters_left: left.collect(),
            used_letters,
            wrong_words,
            incorrect_tries: self.num_of_incorrect_tries(),
            max_incorrect_tries: self.rules.tries(),
            tries_left: self.tries_left(),
            status: self.status(),
            category: self.shown_category(),
            has_clue: self.secret.clue.is_some(),
            clue: self.clue_shown.then(|| self.masked_clue()).flatten(),
            secret: self.secret_word().map(String::from),
            whole_clue: whole_clue.map(|clue| printable(clue).into()),
        }
    }
}
