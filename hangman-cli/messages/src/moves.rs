//! The sentences about a word and a move.

use std::fmt::Display;

use hangman_core::history::SpellingTest;
use hangman_core::{Hangman, MoveError, Outcome, TryError, View};

use crate::{Messages, say};

impl Messages {
    /// The secret's length, for those who cannot count the blanks by sight.
    pub fn length(&self, view: &View) -> String {
        match &view.word_lengths[..] {
            [length] => say!(self, "word-length", count = *length),
            lengths => {
                say!(self, "phrase-length", count = lengths.len(), lengths = self.listed(lengths))
            }
        }
    }

    /// The clue, once it is shown. At the end of the round nothing in it is masked.
    pub fn clue(&self, view: &View) -> Option<String> {
        let is_alike = view.whole_clue.is_none() && view.is_clue_spelled_alike();
        let clue = view.whole_clue.as_ref().or(view.clue.as_ref())?;
        Some(say!(self, if is_alike { "clue-alike" } else { "clue" }, clue = clue))
    }

    /// What a move did. `number_of` gives the number by which the player knows a place.
    pub fn result(
        &self,
        result: &Result<Outcome, MoveError>,
        number_of: impl Fn(usize) -> usize,
    ) -> String {
        let found = |id, letter: &char, places: &[usize]| {
            let mut numbers: Vec<usize> = places.iter().map(|&place| number_of(place)).collect();
            // One tile may hold the letter twice.
            numbers.dedup();
            let listed = self.listed(numbers);
            say!(self, id, letter = letter.to_string(), count = places.len(), places = listed)
        };
        match result {
            Ok(Outcome::Letter { letter, places }) if places.is_empty() => {
                say!(self, "miss", letter = letter.to_string())
            }
            Ok(Outcome::Letter { letter, places }) => found("letter-hit", letter, places),
            Ok(Outcome::Revealed { letter, places }) => found("letter-revealed", letter, places),
            Ok(Outcome::Clue(clue)) => say!(self, "clue", clue = clue),
            Ok(Outcome::RightWord) => say!(self, "right-word"),
            Ok(_) => say!(self, "wrong-word"),
            Err(refusal) => self.refusal(*refusal),
        }
    }

    fn refusal(&self, refusal: MoveError) -> String {
        match refusal {
            MoveError::Try(TryError::InvalidLetter(c)) => {
                say!(self, "invalid-letter", letter = c.to_string())
            }
            MoveError::Try(TryError::AlreadyUsed(c)) => {
                say!(self, "already-used", letter = c.to_string())
            }
            MoveError::Empty => say!(self, "empty-guess"),
            MoveError::WrongLength { expected, found } => {
                say!(self, "wrong-length", expected = expected, found = found)
            }
            MoveError::RepeatedWord => say!(self, "repeated-word"),
            MoveError::LastTry => say!(self, "last-try"),
            MoveError::LastBlank => say!(self, "last-blank"),
            _ => say!(self, "game-over"),
        }
    }

    /// How far a spelling test or a written review is.
    pub fn spelling_title(&self, test: &SpellingTest) -> String {
        let progress = test.progress();
        let id = if test.is_review() { "writing-progress" } else { "spelling-progress" };
        say!(self, id, done = progress.done, total = progress.total)
    }

    /// Why an answer in a spelling test was refused.
    pub fn refused_answer(&self, refusal: MoveError, test: &SpellingTest) -> String {
        match refusal {
            MoveError::OtherWord => say!(self, "other-word", start = test.beginning()),
            _ => say!(self, "answer-empty"),
        }
    }

    /// How the round ended, and its word.
    pub fn verdict(&self, round: &Hangman) -> Option<String> {
        let id = if round.has_won() { "round-won" } else { "round-lost" };
        round.entry().map(|entry| say!(self, id, word = entry.written()))
    }

    /// `2, 4 and 6`
    pub fn listed(&self, items: impl IntoIterator<Item = impl Display>) -> String {
        let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
        match items.split_last() {
            Some((last, others @ [_, ..])) => {
                say!(self, "list", others = others.join(", "), last = last)
            }
            _ => items.concat(),
        }
    }
}
