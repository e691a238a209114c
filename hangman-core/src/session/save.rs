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
    /// Whether the rules' alphabet stays. If not, each round takes the source's.
    own_alphabet: bool,
    shows_clues: bool,
    /// The source's place. A list's is `seed/words dealt`, up to ten million words.
    bookmark: Option<String>,
    /// Identifies the words that the bookmark is for. Only a lesson has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    fingerprint: Option<String>,
    /// The round that ended last, if it has not been taken.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) finished: Option<Hangman>,
}

impl<S: WordSource> Session<S> {
    /// The game, the score and the place in the order of words.
    pub fn save(&self) -> SavedSession {
        let whole = self.source.bookmark().filter(|_| !self.is_daily());
        // The format has a field of its own for the hash in a lesson's bookmark.
        let (bookmark, fingerprint) = match whole.as_ref().and_then(|text| text.split_once('#')) {
            Some((place, hash)) if self.lesson().is_some() => {
                (Some(place.into()), Some(hash.into()))
            }
            _ => (whole, None),
        };
        SavedSession {
            version: Version,
            game: self.game.clone(),
            score: self.score,
            own_alphabet: self.own_alphabet,
            shows_clues: self.shows_clues,
            bookmark,
            fingerprint,
            finished: self.finished.clone(),
        }
    }

    /// Resumes from a save. With the words that it was saved with, it continues exactly as the
    /// saved session would have. With others, it keeps the game and the score.
    ///
    /// # Errors
    ///
    /// If the score is impossible, or the source refuses the bookmark.
    pub fn from_save(source: S, save: SavedSession) -> Result<Self, StartError> {
        let mut session = Self::at(source, save.game.rules().clone(), save.game.clone());
        session.restore(save)?;
        Ok(session)
    }

    /// Continues a saved session in place of this one, with its source. In a course, a round on another word
    /// than the one that was dealt is recorded as a given word, and earns no progress.
    ///
    /// # Errors
    ///
    /// As [`from_save`](Self::from_save). The session then stays as it was.
    pub fn restore(&mut self, save: SavedSession) -> Result<(), StartError> {
        if !save.has_possible_score() {
            return Err(StartError::ImpossibleScore);
        }
        if let Some(mut bookmark) = save.bookmark.filter(|_| !self.is_daily()) {
            bookmark.extend(save.fingerprint.map(|hash| format!("#{hash}")));
            self.source.resume(&bookmark)?;
        }
        self.rules = save.game.rules().clone();
        self.game = save.game;
        self.score = save.score;
        self.finished = save.finished.or(self.finished.take());
        self.own_alphabet = save.own_alphabet;
        self.shows_clues = save.shows_clues;
        #[cfg(feature = "history")]
        self.check_restored_round();
        Ok(())
    }
}

impl SavedSession {
    fn has_possible_score(&self) -> bool {
        let Score { round, wins, losses, streak } = self.score;
        let (unfinished, fits_streak) = match self.game.status() {
            Status::Playing => (1, true),
            Status::Won => (0, streak > 0),
            Status::Lost => (0, streak == 0 && losses > 0),
        };
        let rounds = wins.saturating_add(losses).saturating_add(unfinished);
        let is_over = self.finished.as_ref().is_none_or(Hangman::is_game_over);
        is_over && rounds == round && round <= MAX_ROUNDS && streak <= wins && fits_streak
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
