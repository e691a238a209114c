//! The `Hangman` class of the classic exercise. Whole words and hints are in `moves`.

use std::fmt;

use crate::alphabet::{Letter, LetterSet, contains, set_of};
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
#[derive(Clone, PartialEq, Eq)]
pub struct Hangman {
    pub(crate) rules: Rules,
    /// Its word is checked and normalized.
    pub(crate) secret: Entry,
    /// For each character of the secret, the letter that uncovers it, if it needs one.
    pub(crate) places: Box<[Option<Letter>]>,
    pub(crate) moves: Moves,
    pub(crate) wrong_words: Vec<String>,
    pub(crate) clue_shown: bool,
    // `places` and `moves` summed up, so that a try need not walk through the earlier ones.
    pub(crate) wanted: LetterSet,
    pub(crate) used: LetterSet,
    incorrect_tries: usize,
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
        let mut secret: Entry = entry.into();
        secret.word = rules.check_word(&secret.word)?.into_owned();
        let places: Box<[_]> = secret.word.chars().map(|c| rules.alphabet().written(c)).collect();
        Ok(Self {
            wanted: set_of(places.iter().flatten().copied()),
            used: 0,
            incorrect_tries: 0,
            moves: Moves(Vec::with_capacity(rules.alphabet().letters().len())),
            wrong_words: Vec::new(),
            clue_shown: false,
            places,
            secret,
            rules,
        })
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
        if contains(self.used, letter) {
            return Err(TryError::AlreadyUsed(alphabet.char(letter)));
        }
        self.play(Move::Tried(letter));
        Ok(self.places.iter().filter(|&&place| place == Some(letter)).count())
    }

    /// Loses the game without changing the count of tries. A finished game stays as it is.
    pub fn give_up(&mut self) {
        if !self.is_game_over() {
            self.play(Move::GaveUp);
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
        self.moves.letters().map(|letter| self.rules.alphabet().char(letter)).collect()
    }

    /// Wrong letters, wrong words and revealed letters together.
    #[doc(alias = "getNumOfIncorrectTries")]
    pub fn num_of_incorrect_tries(&self) -> usize {
        self.incorrect_tries
    }

    /// The number of incorrect tries that loses the game.
    #[doc(alias = "getMaxAllowedIncorrectTries")]
    pub fn max_allowed_incorrect_tries(&self) -> usize {
        self.rules.tries()
    }

    /// The secret, with a blank (`*`) for each letter that is still hidden.
    #[doc(alias = "getKnownSoFar")]
    pub fn known_so_far(&self) -> String {
        let hidden = self.hidden();
        let show = |(c, place): (char, &Option<Letter>)| match *place {
            Some(letter) if contains(hidden, letter) => self.rules.blank(),
            _ => c,
        };
        self.secret.word.chars().zip(&self.places).map(show).collect()
    }

    /// Whether the game is won or lost.
    #[doc(alias = "isGameOver")]
    pub fn is_game_over(&self) -> bool {
        self.has_won() || self.has_lost()
    }

    /// Whether the whole word is uncovered.
    pub fn has_won(&self) -> bool {
        self.hidden() == 0
    }

    /// Whether the tries ran out or the player gave up.
    #[doc(alias = "hasLost")]
    pub fn has_lost(&self) -> bool {
        self.incorrect_tries == self.rules.tries() || self.moves.0.last() == Some(&Move::GaveUp)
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

    /// The rules of this game.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub(crate) fn ensure_playing(&self) -> Result<(), TryError> {
        if self.is_game_over() { Err(TryError::GameOver) } else { Ok(()) }
    }

    /// The letters still to be found.
    pub(crate) fn hidden(&self) -> LetterSet {
        if self.moves.0.last() == Some(&Move::RightWord) { 0 } else { self.wanted & !self.used }
    }

    /// Records a move that the rules have accepted, and charges for it.
    pub(crate) fn play(&mut self, accepted: Move) {
        let costs_a_try = match accepted {
            Move::Tried(letter) => !contains(self.wanted, letter),
            Move::Revealed(_) | Move::WrongWord => true,
            Move::RightWord | Move::GaveUp => false,
        };
        self.incorrect_tries += usize::from(costs_a_try);
        self.used |= set_of(accepted.letter());
        self.moves.0.push(accepted);
    }
}

/// Never shows the secret, so a game can be logged.
impl fmt::Debug for Hangman {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Hangman")
            .field("known_so_far", &self.known_so_far())
            .field("used_letters", &self.used_letters())
            .field("incorrect_tries", &self.incorrect_tries)
            .field("status", &self.status())
            .finish_non_exhaustive()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Move {
    Tried(Letter),
    Revealed(Letter),
    /// The next of the game's `wrong_words`.
    WrongWord,
    RightWord,
    GaveUp,
}

impl Move {
    fn letter(self) -> Option<Letter> {
        match self {
            Self::Tried(letter) | Self::Revealed(letter) => Some(letter),
            _ => None,
        }
    }
}

/// The moves in order. It has room for every letter, in a clone too, so a try does not allocate.
#[derive(PartialEq, Eq)]
pub(crate) struct Moves(pub Vec<Move>);

impl Moves {
    pub fn letters(&self) -> impl Iterator<Item = Letter> {
        self.0.iter().filter_map(|played| played.letter())
    }
}

impl Clone for Moves {
    fn clone(&self) -> Self {
        let mut moves = Vec::with_capacity(self.0.capacity());
        moves.extend(&self.0);
        Self(moves)
    }
}
