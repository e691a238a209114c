//! The `Hangman` class of the classic exercise. Whole words and hints are in `moves`.

use std::fmt;

use crate::alphabet::{Letter, Place};
use crate::moves::Move;
use crate::{Entry, Rules, StartError, Status, TryError, WordError, WordSource};

/// One game: a secret word, and what the player has tried.
///
/// ```
/// use hangman_core::{Hangman, TryError};
///
/// let mut game = Hangman::with_word("Paris")?;
/// assert_eq!(game.try_this('p'), Ok(1));
/// assert_eq!(game.try_this('z'), Ok(0));
/// assert_eq!(game.try_this('Z'), Err(TryError::AlreadyUsed('z')));
/// assert_eq!(game.known_so_far(), "P****");
/// assert_eq!(game.num_of_incorrect_tries(), 1);
/// assert_eq!(game.secret_word(), None);
/// # Ok::<(), hangman_core::WordError>(())
/// ```
///
/// # Saving
///
/// With the feature `serde`, a game is `Serialize` and `Deserialize`. Restoring replays the moves
/// through the rules, so any save gives an error or a legal game. **A save contains the secret and
/// is not tamper-proof:** keep it on your side, and send players the [`view`](Self::view).
///
/// ```
/// # #[cfg(feature = "serde")] {
/// use hangman_core::Hangman;
///
/// let mut game = Hangman::with_word("otter").unwrap();
/// game.try_this('t').unwrap();
/// let save = serde_json::to_string(&game).unwrap();
/// let restored: Hangman = serde_json::from_str(&save).unwrap();
/// assert_eq!(restored.known_so_far(), "*tt**");
/// # }
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Hangman {
    pub(crate) rules: Rules,
    /// The word in it has been checked and normalized.
    pub(crate) secret: Entry,
    /// For each character of the secret, what uncovers it.
    pub(crate) places: Vec<Place>,
    /// In the order played. The used letters, the tries and the result are derived from them.
    pub(crate) moves: Vec<Move>,
    pub(crate) clue_shown: bool,
}

impl Hangman {
    /// Starts a game on the source's next word, in the source's alphabet, with 6 incorrect tries.
    ///
    /// # Errors
    ///
    /// If the source fails, or gives a word that cannot be played.
    #[doc(alias = "Hangman")]
    pub fn new(source: &mut (impl WordSource + ?Sized)) -> Result<Self, StartError> {
        let entry = source.choose_secret_word()?;
        Ok(Self::with_rules(entry, Rules::new(source.alphabet()))?)
    }

    /// Starts a game on `word`, in English, with 6 incorrect tries.
    ///
    /// # Errors
    ///
    /// If the word cannot be played.
    pub fn with_word(word: &str) -> Result<Self, WordError> {
        Self::with_rules(word, Rules::default())
    }

    /// Starts a game on a word or an [`Entry`], by your own rules.
    ///
    /// # Errors
    ///
    /// If the word cannot be played by these rules.
    pub fn with_rules(entry: impl Into<Entry>, rules: Rules) -> Result<Self, WordError> {
        let secret = rules.check_entry(entry.into())?;
        let places = rules.alphabet().places(&secret.word).map(|(_, place)| place).collect();
        Ok(Self { rules, secret, places, moves: Vec::new(), clue_shown: false })
    }

    /// Tries a letter, in either case, and tells how often it occurs. 0 costs one try.
    ///
    /// # Errors
    ///
    /// If the game is over, or else the letter is not valid, or else it was used before.
    #[doc(alias = "tryThis")]
    pub fn try_this(&mut self, letter: char) -> Result<usize, TryError> {
        self.ensure_playing()?;
        let alphabet = self.rules.alphabet();
        let letter = alphabet.typed(letter).ok_or(TryError::InvalidLetter(letter))?;
        if self.used().any(|used| used == letter) {
            return Err(TryError::AlreadyUsed(alphabet.char(letter)));
        }
        let count = self.secret_letters().filter(|&in_secret| in_secret == letter).count();
        self.moves.push(if count > 0 { Move::Hit(letter) } else { Move::Miss(letter) });
        Ok(count)
    }

    /// Loses the game without changing the count of tries. A finished game stays as it is.
    pub fn give_up(&mut self) {
        if !self.is_game_over() {
            self.moves.push(Move::GaveUp);
        }
    }

    /// The whole alphabet, lower case, in order.
    #[doc(alias = "getAllLetters")]
    pub fn all_letters(&self) -> String {
        self.rules.alphabet().to_string()
    }

    /// The letters tried or revealed, lower case, in that order.
    #[doc(alias = "getUsedLetters")]
    pub fn used_letters(&self) -> String {
        self.used().map(|letter| self.rules.alphabet().char(letter)).collect()
    }

    /// Wrong letters, wrong words and revealed letters together.
    #[doc(alias = "getNumOfIncorrectTries")]
    pub fn num_of_incorrect_tries(&self) -> usize {
        self.moves.iter().filter(|played| played.costs_a_try()).count()
    }

    /// The number of incorrect tries that loses the game.
    #[doc(alias = "getMaxAllowedIncorrectTries")]
    pub fn max_allowed_incorrect_tries(&self) -> usize {
        self.rules.tries()
    }

    /// How many more incorrect tries lose the game.
    pub fn tries_left(&self) -> usize {
        self.rules.tries() - self.num_of_incorrect_tries()
    }

    /// The secret, with a blank (`*`) for each letter that is still hidden.
    #[doc(alias = "getKnownSoFar")]
    pub fn known_so_far(&self) -> String {
        let show = |(c, place)| if self.is_uncovered(place) { c } else { self.rules.blank() };
        self.secret.word.chars().zip(&self.places).map(show).collect()
    }

    /// Whether the game is won or lost.
    #[doc(alias = "isGameOver")]
    pub fn is_game_over(&self) -> bool {
        self.has_won() || self.has_lost()
    }

    /// Whether the whole word is uncovered.
    pub fn has_won(&self) -> bool {
        self.secret_letters().all(|letter| self.is_shown(letter))
    }

    /// Whether the tries ran out or the player gave up.
    #[doc(alias = "hasLost")]
    pub fn has_lost(&self) -> bool {
        self.tries_left() == 0 || self.moves.last() == Some(&Move::GaveUp)
    }

    /// Playing, won or lost, as one value.
    pub fn status(&self) -> Status {
        match (self.has_won(), self.has_lost()) {
            (true, _) => Status::Won,
            (_, true) => Status::Lost,
            _ => Status::Playing,
        }
    }

    /// The secret, once the game is over.
    #[doc(alias = "secretWord")]
    pub fn secret_word(&self) -> Option<&str> {
        self.is_game_over().then_some(&self.secret.word)
    }

    /// The secret with its clue and category, once the game is over.
    pub fn entry(&self) -> Option<&Entry> {
        self.is_game_over().then_some(&self.secret)
    }

    /// The rules of this game.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub(crate) fn ensure_playing(&self) -> Result<(), TryError> {
        if self.is_game_over() { Err(TryError::GameOver) } else { Ok(()) }
    }

    /// The secret without its spaces and punctuation.
    pub(crate) fn secret_letters(&self) -> impl Iterator<Item = Letter> {
        self.places.iter().flat_map(Place::letters).copied()
    }

    pub(crate) fn is_uncovered(&self, place: &Place) -> bool {
        place.uncovered_by().iter().all(|&letter| self.is_shown(letter))
    }

    /// Whether a letter of the secret has been uncovered.
    pub(crate) fn is_shown(&self, letter: Letter) -> bool {
        self.moves.last() == Some(&Move::RightWord) || self.used().any(|used| used == letter)
    }

    fn used(&self) -> impl Iterator<Item = Letter> {
        self.moves.iter().filter_map(Move::letter)
    }
}

/// Never shows the secret, so a game can be logged.
impl fmt::Debug for Hangman {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Hangman")
            .field("known_so_far", &self.known_so_far())
            .field("used_letters", &self.used_letters())
            .field("incorrect_tries", &self.num_of_incorrect_tries())
            .field("status", &self.status())
            .finish_non_exhaustive()
    }
}
