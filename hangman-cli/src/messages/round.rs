//! What is said during a round.

use std::fmt::Display;

use hangman_core::{Hangman, MoveError, Outcome, Rules, TryError, View, WordError};

use super::catalog::{Messages, say};
use crate::game::{Game, Play, SecretFault};
use crate::system::input::BadLine;

impl Messages {
    /// Which round this is.
    pub fn title(&self, game: &Game) -> String {
        let round = game.score().round;
        match (game.lesson(), game.day()) {
            (Some(lesson), _) => {
                let id = if game.play == Play::Review { "title-review" } else { "title-lesson" };
                say!(self, id, number = lesson.number(), total = lesson.total())
            }
            (_, Some(day)) => say!(self, "title-daily", date = day.to_string()),
            _ if game.play == Play::Evil => say!(self, "title-evil", round = round),
            _ => say!(self, "title-round", round = round),
        }
    }

    /// The same, with the number of rounds if that is limited.
    pub fn short_title(&self, game: &Game) -> String {
        match game.rounds.filter(|_| game.lesson().is_none() && game.day().is_none()) {
            Some(rounds) => format!("{}/{rounds}", self.title(game)),
            None => self.title(game),
        }
    }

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
            let listed = self.listed(places.iter().map(|&place| number_of(place)));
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

    pub fn bad_line(&self, bad: &BadLine) -> String {
        match bad {
            BadLine::TooLong(limit) => say!(self, "line-too-long", limit = *limit),
            BadLine::NotUtf8 => say!(self, "line-not-utf8"),
        }
    }

    /// It shows no letter of the word, since the other player may be looking.
    pub fn secret_fault(&self, fault: SecretFault) -> String {
        match fault {
            SecretFault::NoAlphabet => say!(self, "secret-no-alphabet"),
            SecretFault::Word(WordError::NothingToGuess) => say!(self, "secret-no-letter"),
            SecretFault::Word(WordError::TooLong) => {
                say!(self, "secret-too-long", limit = Rules::MAX_WORD_LENGTH)
            }
            SecretFault::Word(WordError::ControlCharacter(c)) => {
                say!(self, "secret-control", character = c.to_string())
            }
            SecretFault::Word(WordError::HoldsBlank(c)) => {
                say!(self, "secret-blank", character = c.to_string())
            }
            SecretFault::Word(_) => say!(self, "secret-foreign-letter"),
        }
    }

    /// How the round ended, and its word.
    pub fn verdict(&self, round: &Hangman) -> Option<String> {
        let id = if round.has_won() { "round-won" } else { "round-lost" };
        round.entry().map(|entry| say!(self, id, word = entry.written()))
    }

    /// The verdict, and then the whole clue. Nothing while the round goes on.
    pub fn ending(&self, game: &Game) -> Vec<String> {
        let round = game.session().game();
        let clue = round.entry().and_then(|entry| entry.clue.as_ref());
        self.verdict(round)
            .into_iter()
            .chain(clue.map(|clue| say!(self, "clue", clue = clue)))
            .collect()
    }

    /// After an evil round: how many words the host had left at each move. A person is spared the
    /// moves that changed nothing.
    pub fn host_choices(&self, game: &Game, is_for_a_person: bool) -> Option<String> {
        let mut counts: Vec<String> = game.host_choices()?.iter().map(usize::to_string).collect();
        if is_for_a_person {
            counts.dedup();
        }
        Some(say!(self, "host-choices", counts = counts.join(" > ")))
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

/// `a b c`, so that a screen reader spells the letters out.
pub fn spaced(letters: &str) -> String {
    Vec::from_iter(letters.chars().map(String::from)).join(" ")
}
