//! What a player knows, checked for contradictions.

use crate::alphabet::{Letter, Place};
use crate::error::quoted;
use crate::text::{is_control, is_mark};
use crate::{Alphabet, Rules};

/// Why a pattern cannot be solved.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum PatternError {
    /// Nothing is left to find.
    #[error("the pattern has no blank; write * or _ for each hidden letter")]
    NoBlank,
    /// It is longer than [`Rules::MAX_WORD_LENGTH`].
    #[error("the pattern is longer than {} characters", Rules::MAX_WORD_LENGTH)]
    TooLong,
    /// The pattern holds this control character, or letter from outside the alphabet.
    #[error("{} in the pattern is not a letter of the alphabet", quoted(*.0))]
    InvalidInPattern(char),
    /// The wrong letters hold this character, which cannot be tried.
    #[error("{} among the wrong letters is not a letter of the alphabet", quoted(*.0))]
    InvalidInWrong(char),
    /// This letter is both shown and said to have missed.
    #[error("{} is both in the pattern and among the wrong letters", quoted(*.0))]
    ShownAndWrong(char),
    /// The game is won or lost.
    #[error("the game is over")]
    GameOver,
    /// The alphabet is Korean.
    #[error("the solver cannot play Korean, where one blank stands for several letters")]
    Syllables,
}

/// A set of letters, one bit each. It has room for [`Alphabet::MAX_LETTERS`].
pub(super) type LetterSet = u128;

pub(super) fn set_of(letters: impl IntoIterator<Item = Letter>) -> LetterSet {
    letters.into_iter().fold(0, |set, letter| set | 1 << letter)
}

pub(super) fn contains(set: LetterSet, letter: Letter) -> bool {
    set >> letter & 1 == 1
}

pub(super) struct Pattern {
    /// The word with each letter replaced by `x`: see [`shape_of`].
    pub shape: String,
    /// For each place that is guessed, the letter that has uncovered it, if any has.
    pub letters: Vec<Option<Letter>>,
    pub shown: LetterSet,
    pub missed: LetterSet,
}

/// What is seen of a character before the first try. Only words of one shape can be confused.
pub(super) fn shape_of(c: char, is_guessed: bool) -> char {
    match c {
        _ if is_guessed => 'x',
        '’' | 'ʼ' => '\'',
        _ => c,
    }
}

impl Pattern {
    pub fn parse(
        pattern: &str,
        wrong: &str,
        blanks: &[char],
        alphabet: &Alphabet,
    ) -> Result<Self, PatternError> {
        if alphabet.own('ㄱ').is_some() {
            return Err(PatternError::Syllables);
        }
        let mut shape = String::with_capacity(pattern.len());
        let mut letters = Vec::with_capacity(pattern.len());
        for (index, (c, place)) in alphabet.places(&alphabet.normalize(pattern)).enumerate() {
            let letter = place.uncovered_by().first().copied();
            let is_guessed = letter.is_some() || blanks.contains(&c);
            if index == Rules::MAX_WORD_LENGTH {
                return Err(PatternError::TooLong);
            } else if is_guessed {
                letters.push(letter);
            } else if place == Place::Foreign || is_mark(c) || is_control(c) {
                return Err(PatternError::InvalidInPattern(c));
            }
            shape.push(shape_of(c, is_guessed));
        }
        let shown = set_of(letters.iter().flatten().copied());
        let mut missed = 0;
        for c in alphabet.normalize(wrong).chars().filter(|&c| c != ',' && !c.is_whitespace()) {
            let letter = alphabet.typed(c).ok_or(PatternError::InvalidInWrong(c))?;
            if contains(shown, letter) {
                return Err(PatternError::ShownAndWrong(c));
            }
            missed |= set_of([letter]);
        }
        Ok(Self { shape, letters, shown, missed })
    }
}
