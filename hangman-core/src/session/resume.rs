//! Resuming a session's round from the records of a history.

use super::{SavedSession, Session};
use crate::record::{Round, Subject};
use crate::{Entry, Hangman, WordSource};

impl<S: WordSource> Session<S> {
    /// Catches up with a second window that plays the same round of a course, and tells whether
    /// that was ahead.
    ///
    /// A day is played once, so its first round is put back. Otherwise it is the round that was left
    /// for later, if that is on the word that was dealt here. It keeps the rules that it was begun
    /// with, and takes the current clue.
    pub fn follow(&mut self, rounds: &[Round]) -> bool {
        let Some(recorder) = &mut self.recorder else { return false };
        let rounds = &Round::in_order(rounds);
        if let Some(last) = rounds.last() {
            recorder.last_order = recorder.last_order.max(last.order());
        }
        let saved = match recorder.subject.day {
            Some(_) => saved_day(&recorder.subject, &self.game, rounds),
            None => saved_for_later(&recorder.subject, &self.game, rounds),
        };
        let Some(mut save) = saved else { return false };
        if self.game.is_on(&save.game.secret.word) {
            save.game = save.game.with_texts_of(&self.game.secret);
        }
        if !is_further(&save.game, &self.game) {
            return false;
        }
        if self.is_daily() {
            if self.restore(save).is_err() {
                return false;
            }
        } else {
            // A lesson keeps its own place and score.
            self.game = save.game;
            if self.shows_clues {
                self.game.show_clue();
            }
        }
        self.count_as_recorded();
        if let Some(recorder) = &mut self.recorder {
            (recorder.is_resumed, recorder.is_on_other_word) = (true, false);
        }
        true
    }
}

/// The day's first round, as far as it was played.
fn saved_day(subject: &Subject, dealt: &Hangman, rounds: &[Round]) -> Option<SavedSession> {
    let mut first: Option<SavedSession> = None;
    for round in rounds {
        // If another filter leads to the same word, it is still the same round.
        let is_same_day = (subject.day, &subject.list) == (round.day, &round.list);
        let is_own = subject.has(round) || is_same_day && dealt.is_on(&round.word);
        let continues_first = first
            .as_ref()
            .is_none_or(|save| !save.game.is_game_over() && save.game.is_on(&round.word));
        if is_own && continues_first {
            first = SavedSession::of(round).or(first);
        }
    }
    first
}

/// The last round on the dealt word, if it is unfinished.
fn saved_for_later(subject: &Subject, dealt: &Hangman, rounds: &[Round]) -> Option<SavedSession> {
    let last = rounds.iter().rfind(|round| subject.has(round) && dealt.is_on(&round.word))?;
    SavedSession::of(last).filter(|save| !save.game.is_game_over())
}

fn is_further(one: &Hangman, other: &Hangman) -> bool {
    let how_far = |game: &Hangman| (game.is_game_over(), game.moves.len(), game.clue_shown);
    !other.is_game_over() && how_far(one) > how_far(other)
}

impl Hangman {
    /// Whether this is the secret, ignoring case.
    fn is_on(&self, word: &str) -> bool {
        let alphabet = self.rules.alphabet();
        alphabet.fold_case(word) == alphabet.fold_case(&self.secret.word)
    }

    /// This game with the clue and the category that its entry has now.
    pub(crate) fn with_texts_of(&self, entry: &Entry) -> Self {
        let mut game = self.clone();
        game.secret.clue = entry.clue.clone();
        game.secret.category = entry.category.clone();
        game.clue_shown &= entry.clue.is_some();
        game
    }
}
