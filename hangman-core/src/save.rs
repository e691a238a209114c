//! Saved games: the rules, the entry and the moves. Restoring plays the moves again.

use std::error::Error;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::moves::Move;
use crate::{Alphabet, Entry, Hangman, MoveError, Rules};

/// The first field of a save, so that a newer one is refused for its version and not for what
/// follows.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Version<const NUMBER: u32>;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Save {
    version: Version<1>,
    /// The alphabet itself, so that a change to a built-in language cannot break a save.
    letters: String,
    accents: String,
    tries: usize,
    blank: char,
    secret: String,
    clue: Option<String>,
    category: Option<String>,
    /// Only for a word such as `cœur`, whose `secret` is `coeur`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    spelling: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    also: Vec<String>,
    clue_shown: bool,
    moves: Vec<SavedMove>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedMove {
    Letter(char),
    Word(String),
    Reveal,
    GiveUp,
}

impl<const NUMBER: u32> Serialize for Version<NUMBER> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        NUMBER.serialize(serializer)
    }
}

impl<'de, const NUMBER: u32> Deserialize<'de> for Version<NUMBER> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match u32::deserialize(deserializer)? {
            found if found == NUMBER => Ok(Self),
            found => Err(de::Error::custom(format!(
                "the save has format version {found}, and this release reads version {NUMBER}"
            ))),
        }
    }
}

impl Save {
    fn of(game: &Hangman) -> Self {
        let alphabet = game.rules.alphabet();
        let moves = game.moves.iter().map(|played| match played {
            Move::Hit(letter) | Move::Miss(letter) => SavedMove::Letter(alphabet.char(*letter)),
            Move::Revealed(_) => SavedMove::Reveal,
            Move::WrongWord(word) => SavedMove::Word(word.clone()),
            Move::RightWord => {
                SavedMove::Word(game.secret_letters().map(|letter| alphabet.char(letter)).collect())
            }
            Move::GaveUp => SavedMove::GiveUp,
        });
        Self {
            version: Version,
            letters: alphabet.to_string(),
            accents: alphabet.accents().into(),
            tries: game.rules.tries(),
            blank: game.rules.blank(),
            secret: game.secret.word.clone(),
            clue: game.secret.clue.clone(),
            category: game.secret.category.clone(),
            spelling: game.secret.spelling.clone(),
            also: game.secret.also.clone(),
            clue_shown: game.clue_shown,
            moves: moves.collect(),
        }
    }

    fn restore(self) -> Result<Hangman, Box<dyn Error>> {
        let saved = Alphabet::checked(&self.letters, &self.accents)?;
        // Restored games share their alphabet, as new ones do.
        let is_saved = |row: &Alphabet| *row == saved || is_older_version(&saved, row);
        let alphabet = Alphabet::built_in().find(is_saved).unwrap_or(saved);
        let rules = Rules::new(alphabet).with_tries(self.tries)?.with_blank(self.blank)?;
        let entry = Entry {
            word: self.secret,
            clue: self.clue,
            category: self.category,
            spelling: self.spelling,
            also: self.also,
        };
        let mut game = Hangman::with_rules(entry, rules)?;
        if self.clue_shown && game.secret.clue.is_none() {
            return Err("a clue is shown, but there is none".into());
        }
        game.clue_shown = self.clue_shown;
        for (number, saved) in (1usize..).zip(self.moves) {
            saved.replay(&mut game).map_err(|error| format!("move {number}: {error}"))?;
        }
        Ok(game)
    }
}

/// Whether `saved` is an older version of the built-in alphabet `row`. A later release may add
/// accents to a language, always at the end.
fn is_older_version(saved: &Alphabet, row: &Alphabet) -> bool {
    !saved.accents().is_empty()
        && row.letters() == saved.letters()
        && row.accents().starts_with(saved.accents())
}

impl SavedMove {
    fn replay(self, game: &mut Hangman) -> Result<(), MoveError> {
        game.ensure_playing()?;
        match self {
            Self::Letter(letter) => _ = game.try_this(letter)?,
            Self::Word(letters) => _ = game.try_normalized(&letters)?,
            Self::Reveal => _ = game.reveal_letter()?,
            Self::GiveUp => game.give_up(),
        }
        Ok(())
    }
}

impl Serialize for Hangman {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Save::of(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Hangman {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let game = Save::deserialize(deserializer)?.restore();
        game.map_err(|error| de::Error::custom(format!("the save is no legal game: {error}")))
    }
}
