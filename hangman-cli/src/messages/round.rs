//! What is said during a round.

use hangman_core::{Duel, Rules, WordError};

use super::catalog::{Messages, say};
use crate::game::{Play, SecretFault, Sitting};
use crate::system::input::BadLine;

impl Messages {
    /// Which round this is.
    pub fn title(&self, sitting: &Sitting) -> String {
        let round = sitting.score().round;
        match (sitting.session().lesson(), sitting.session().day()) {
            (Some(lesson), _) => {
                let id = if sitting.play == Play::Review { "title-review" } else { "title-lesson" };
                say!(self, id, done = lesson.done(), total = lesson.total())
            }
            (_, Some(day)) => {
                say!(self, "title-daily", date = self.day_and_month(day))
            }
            _ if sitting.play == Play::Evil => say!(self, "title-evil", round = round),
            _ => say!(self, "title-round", round = round),
        }
    }

    /// Which round this is, and of how many if that is limited.
    pub fn short_title(&self, sitting: &Sitting) -> String {
        match sitting
            .rounds
            .filter(|_| sitting.session().lesson().is_none() && sitting.session().day().is_none())
        {
            Some(rounds) => format!("{}/{rounds}", self.title(sitting)),
            None => self.title(sitting),
        }
    }

    /// Which of two players sets the word or guesses it, and their points.
    pub fn duel_turn(&self, duel: &Duel, is_setting: bool, is_playing: bool) -> [String; 2] {
        // Whoever has just guessed sets the next word.
        let player = if is_playing && !is_setting { 2 - duel.setter() } else { duel.setter() + 1 };
        let id = if is_setting { "player-sets" } else { "player-guesses" };
        [say!(self, id, player = player), self.duel_points(duel)]
    }

    pub fn duel_points(&self, duel: &Duel) -> String {
        let [first, second] = duel.points();
        say!(self, "points", first = first, second = second)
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

    /// The verdict, and then the whole clue. It is empty until the round is over.
    pub fn ending(&self, sitting: &Sitting) -> Vec<String> {
        let round = sitting.session().game();
        let clue = round.entry().and_then(|entry| entry.clue.as_ref());
        self.verdict(round)
            .into_iter()
            .chain(clue.map(|clue| say!(self, "clue", clue = clue)))
            .collect()
    }

    /// After an evil round: how many words the host had left at each move. Moves that changed
    /// nothing are left out.
    pub fn host_choices(&self, sitting: &Sitting) -> Option<String> {
        let mut counts: Vec<String> =
            sitting.host_choices()?.iter().map(usize::to_string).collect();
        counts.dedup();
        Some(say!(self, "host-choices", counts = counts.join(" > ")))
    }
}

/// `a b c`, so that a screen reader spells the letters out.
pub fn spaced(letters: &str) -> String {
    letters.chars().map(String::from).collect::<Vec<_>>().join(" ")
}
