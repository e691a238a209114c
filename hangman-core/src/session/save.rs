//! Saved sessions: the saved game, the score, and the source's bookmark.

use serde::{Deserialize, Serialize};

use super::{Score, Session};
use crate::save::Version;
use crate::{Hangman, StartError, Status, WordSource};

/// More rounds than any session has, and few enough to count on from without overflow.
const MAX_ROUNDS: usize = 1_000_000_000;

/// A [`Session`] without its words, for any serde format. **It contains the secret and is not
/// tamper-proof:** keep it on your side.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedSession {
    version: Version<1>,
    pub(crate) game: Hangman,
    score: Score,
    own_alphabet: bool,
    shows_clues: bool,
    bookmark: Option<String>,
    /// Identifies the words that the bookmark is for. Only some sources have one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    fingerprint: Option<String>,
}

impl<S: WordSource> Session<S> {
    /// The game, the score and the place in the order of words.
    pub fn save(&self) -> SavedSession {
        SavedSession {
            version: Version,
            game: self.game.clone(),
            score: self.score,
            own_alphabet: self.own_alphabet,
            shows_clues: self.shows_clues,
            bookmark: self.source.bookmark(),
            fingerprint: self.source.fingerprint(),
        }
    }

    /// Resumes from a save. With the words that it was saved with, it continues exactly as the
    /// saved session would have. With others, it keeps the game and the score.
    ///
    /// # Errors
    ///
    /// If the score is impossible, or the source refuses the bookmark.
    pub fn from_save(mut source: S, save: SavedSession) -> Result<Self, StartError> {
        save.check_and_resume(&mut source)?;
        let SavedSession { game, score, own_alphabet, shows_clues, .. } = save;
        let rules = game.rules().clone();
        Ok(Self { source, game, rules, score, own_alphabet, shows_clues, finished: None })
    }

    /// The same, in place of this session and with its source.
    ///
    /// # Errors
    ///
    /// As [`from_save`](Self::from_save). The session then stays as it was.
    pub fn restore(&mut self, save: SavedSession) -> Result<(), StartError> {
        save.check_and_resume(&mut self.source)?;
        self.rules = save.game.rules().clone();
        self.game = save.game;
        self.score = save.score;
        self.own_alphabet = save.own_alphabet;
        self.shows_clues = save.shows_clues;
        Ok(())
    }
}

impl SavedSession {
    #[cfg(feature = "history")]
    pub(crate) fn without_bookmark(self) -> Self {
        Self { bookmark: None, fingerprint: None, ..self }
    }

    fn check_and_resume(&self, source: &mut impl WordSource) -> Result<(), StartError> {
        if !self.has_possible_score() {
            return Err(StartError::ImpossibleScore);
        }
        let has_other_words = match (&self.fingerprint, source.fingerprint()) {
            (Some(saved), Some(present)) => *saved != present,
            _ => false,
        };
        match &self.bookmark {
            Some(bookmark) if !has_other_words => {
                source.resume(bookmark).map_err(StartError::Source)
            }
            _ => Ok(()),
        }
    }

    fn has_possible_score(&self) -> bool {
        let Score { round, wins, losses, streak } = self.score;
        let (unfinished, fits_streak) = match self.game.status() {
            Status::Playing => (1, true),
            Status::Won => (0, streak > 0),
            Status::Lost => (0, streak == 0 && losses > 0),
        };
        let rounds = wins.saturating_add(losses).saturating_add(unfinished);
        rounds == round && round <= MAX_ROUNDS && streak <= wins && fits_streak
    }
}

/// Hides the secret, and the bookmark, which tells the words to come.
impl std::fmt::Debug for SavedSession {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("SavedSession")
            .field("game", &self.game)
            .field("score", &self.score)
            .finish_non_exhaustive()
    }
}
