//! The moves of a game, and those beyond the exercise: whole words, hints, and changing the word.

use std::iter;

use unicode_normalization::UnicodeNormalization;

use crate::alphabet::{Letter, Place};
use crate::text::{is_letter, is_mark};
use crate::{Entry, Hangman, MoveError, TryError};

/// A move that the rules have accepted.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Move {
    Hit(Letter),
    Miss(Letter),
    Revealed(Letter),
    /// The guess, in lower case and without the spaces, signs and accents that the alphabet ignores.
    /// Vowel signs and syllables stay, so that it can be read.
    WrongWord(String),
    RightWord,
    GaveUp,
}

impl Move {
    /// The letter that the move uses up, if any.
    pub fn letter(&self) -> Option<Letter> {
        match *self {
            Self::Hit(letter) | Self::Miss(letter) | Self::Revealed(letter) => Some(letter),
            _ => None,
        }
    }

    pub fn costs_a_try(&self) -> bool {
        matches!(self, Self::Miss(_) | Self::Revealed(_) | Self::WrongWord(_))
    }
}

/// What a [`guess`](Hangman::guess) or a [`hint`](Hangman::hint) did. Places count the characters
/// of [`known_so_far`](Hangman::known_so_far), from 0. A Korean syllable that holds a letter twice is
/// listed twice.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Outcome {
    /// A letter was tried.
    Letter {
        /// As the alphabet has it.
        letter: char,
        /// Where it occurs. Empty for a miss.
        places: Vec<usize>,
    },
    /// The word was guessed, and the game is won.
    RightWord,
    /// Another word was guessed, for one try.
    WrongWord,
    /// The clue is now shown, for free.
    Clue(String),
    /// A letter was revealed, for one try.
    Revealed {
        /// As the alphabet has it.
        letter: char,
        /// Where it occurs.
        places: Vec<usize>,
    },
}

impl Hangman {
    /// Plays what a player typed: one letter, with or without its vowel sign, or else the whole word.
    ///
    /// ```
    /// use hangman_core::{Hangman, Outcome};
    ///
    /// let mut game = Hangman::with_word("ice cream")?;
    /// assert_eq!(game.guess("C")?, Outcome::Letter { letter: 'c', places: vec![1, 4] });
    /// assert_eq!(game.guess("Ice-cream!")?, Outcome::RightWord);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`try_this`](Self::try_this) and [`try_word`](Self::try_word).
    pub fn guess(&mut self, text: &str) -> Result<Outcome, MoveError> {
        let Some(typed) = self.only_letter(text) else {
            return Ok(if self.try_word(text)? { Outcome::RightWord } else { Outcome::WrongWord });
        };
        self.try_this(typed)?;
        let alphabet = self.rules.alphabet();
        let letter = alphabet.typed(typed).map_or(typed, |letter| alphabet.char(letter));
        Ok(Outcome::Letter { letter, places: self.places_of(letter) })
    }

    /// The character that a guess consists of, unless it holds several letters. Punctuation beside
    /// a letter is ignored, as it is in a whole word.
    fn only_letter(&self, guess: &str) -> Option<char> {
        let guess: String = guess.trim().nfc().collect();
        let bare = Some(guess.trim_matches(|c| !is_letter(c))).filter(|bare| !bare.is_empty());
        let mut places = self.rules.alphabet().places(bare.unwrap_or(&guess));
        let (first, place) = places.next()?;
        let are_accents = places.all(|(c, place)| is_mark(c) && place.letters().is_empty());
        (place.letters().len() < 2 && are_accents).then_some(first)
    }

    /// Guesses the whole word, and tells whether it was right. Only letters are compared, so case,
    /// accents, spaces and punctuation do not matter, and `ss` stands for ß. Vowel signs may be left
    /// out, but a guess that has any must have the right ones. A wrong word costs one try.
    ///
    /// # Errors
    ///
    /// If the game is over, or the guess has no letter, a letter outside the alphabet or the wrong
    /// length, or was made before.
    pub fn try_word(&mut self, word: &str) -> Result<bool, MoveError> {
        self.ensure_playing()?;
        let word = self.rules.alphabet().normalize(word.trim());
        match word.chars().next() {
            None => Err(MoveError::Empty),
            Some(first) if !word.contains(is_letter) => Err(TryError::InvalidLetter(first).into()),
            Some(_) => self.try_normalized(&word),
        }
    }

    /// Helps in two steps: first the clue, if there is one, and from then on the letter of the
    /// first hidden place, wherever it occurs. That costs one try, and the letter counts as used.
    ///
    /// ```
    /// use hangman_core::{Entry, Hangman, Outcome, Rules};
    ///
    /// let entry = Entry::from("otter").with_clue("Otters swim");
    /// let mut game = Hangman::with_rules(entry, Rules::default())?;
    /// assert_eq!(game.hint()?, Outcome::Clue("*****s swim".into()));
    /// assert_eq!(game.hint()?, Outcome::Revealed { letter: 'o', places: vec![0] });
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the game is over, or a letter is asked for on the last try or the last blank.
    pub fn hint(&mut self) -> Result<Outcome, MoveError> {
        self.ensure_playing()?;
        if let Some(clue) = self.masked_clue().filter(|_| !self.clue_shown) {
            self.clue_shown = true;
            return Ok(Outcome::Clue(clue));
        }
        let letter = self.reveal_letter()?;
        Ok(Outcome::Revealed { letter, places: self.places_of(letter) })
    }

    /// Shows the clue in the [`view`](Self::view) from now on, if there is one and the game is not
    /// over. It is the first [`hint`](Self::hint), without the risk of a second.
    pub fn show_clue(&mut self) {
        self.clue_shown |= self.secret.clue.is_some() && !self.is_game_over();
    }

    /// What each guess and each revealed letter did, in order.
    pub fn outcomes(&self) -> Vec<Outcome> {
        let told = |letter| {
            let letter = self.rules.alphabet().char(letter);
            (letter, self.places_of(letter))
        };
        let outcome = |played: &Move| match *played {
            Move::Hit(letter) | Move::Miss(letter) => {
                let (letter, places) = told(letter);
                Some(Outcome::Letter { letter, places })
            }
            Move::Revealed(letter) => {
                let (letter, places) = told(letter);
                Some(Outcome::Revealed { letter, places })
            }
            Move::WrongWord(_) => Some(Outcome::WrongWord),
            Move::RightWord => Some(Outcome::RightWord),
            Move::GaveUp => None,
        };
        self.moves.iter().filter_map(outcome).collect()
    }

    pub(crate) fn reveal_letter(&mut self) -> Result<char, MoveError> {
        self.ensure_playing()?;
        if self.tries_left() == 1 {
            return Err(MoveError::LastTry);
        }
        let hidden: Vec<Letter> =
            self.secret_letters().filter(|&letter| !self.is_shown(letter)).collect();
        if hidden.len() < 2 {
            return Err(MoveError::LastBlank);
        }
        self.moves.push(Move::Revealed(hidden[0]));
        Ok(self.rules.alphabet().char(hidden[0]))
    }

    /// This game on another word or [`Entry`], for a host that changes its word.
    ///
    /// `None` if the word cannot be played, or any answer so far would differ: the blanks, a letter
    /// with its accent and case, a clue that was shown, or the word that was told at the end.
    ///
    /// ```
    /// let mut game = hangman_core::Hangman::with_word("otter")?;
    /// game.guess("e")?;
    /// assert_eq!(game.with_secret("tiger").unwrap().known_so_far(), "***e*");
    /// assert_eq!(game.with_secret("heron"), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_secret(&self, entry: impl Into<Entry>) -> Option<Self> {
        let mut other = Self::with_rules(entry, self.rules.clone()).ok()?;
        other.clue_shown = self.clue_shown;
        for played in &self.moves {
            let alphabet = self.rules.alphabet();
            let is_accepted = match played {
                Move::Hit(letter) | Move::Miss(letter) => {
                    other.try_this(alphabet.char(*letter)).is_ok()
                }
                Move::Revealed(_) => other.reveal_letter().is_ok(),
                Move::WrongWord(word) => other.try_word(word).is_ok(),
                Move::RightWord => other.try_word(&self.secret.word).is_ok(),
                Move::GaveUp => {
                    other.give_up();
                    true
                }
            };
            if !is_accepted {
                return None;
            }
        }
        let told = |game: &Self| {
            let view = game.view();
            (view.known_so_far, view.tiles, view.clue, view.secret)
        };
        let agrees = other.moves == self.moves && told(&other) == told(self);
        agrees.then_some(other)
    }

    /// The game must not be over.
    pub(crate) fn try_normalized(&mut self, guess: &str) -> Result<bool, MoveError> {
        let alphabet = self.rules.alphabet();
        let mut plain = String::new();
        for (c, place) in alphabet.places(guess) {
            match place {
                Place::Letter(letter) => plain.push(alphabet.char(letter)),
                Place::Accent(_) | Place::Syllable(..) => plain.push(c),
                Place::Shown => {}
                Place::Foreign => return Err(TryError::InvalidLetter(c).into()),
            }
        }
        let letters = alphabet.positions_in(&plain);
        let signs = alphabet.vowel_signs(&plain);
        let has_right_signs = signs.is_empty() || signs == alphabet.vowel_signs(&self.secret.word);
        if has_right_signs && alphabet.spells(&letters, &Vec::from_iter(self.secret_letters())) {
            self.moves.push(Move::RightWord);
            return Ok(true);
        }
        let (expected, found) = (alphabet.length_of(&self.secret.word), alphabet.length_of(&plain));
        if !(expected..=expected + alphabet.slack(&letters)).contains(&found) {
            return Err(MoveError::WrongLength { expected, found });
        }
        let wrong_word = Move::WrongWord(plain);
        if self.moves.contains(&wrong_word) {
            return Err(MoveError::RepeatedWord);
        }
        self.moves.push(wrong_word);
        Ok(false)
    }

    /// The incorrect tries, as wrong guesses and revealed letters.
    pub(crate) fn misses_and_reveals(&self) -> (usize, usize) {
        let reveals =
            self.moves.iter().filter(|played| matches!(played, Move::Revealed(_))).count();
        (self.num_of_incorrect_tries() - reveals, reveals)
    }

    pub(crate) fn places_of(&self, letter: char) -> Vec<usize> {
        let letter = self.rules.alphabet().own(letter);
        let times = |place: &Place| {
            place.letters().iter().filter(|&&in_place| Some(in_place) == letter).count()
        };
        self.places
            .iter()
            .enumerate()
            .flat_map(|(index, place)| iter::repeat_n(index, times(place)))
            .collect()
    }
}
