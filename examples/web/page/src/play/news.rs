//! What is said during a round.

use hangman_core::{Hangman, MoveError, Outcome, TryError, View};

use crate::messages::{listed, say};

/// The word for a screen reader: `Word: c, blank, t`.
pub fn spelled(view: &View) -> String {
    let name = |c: char| match c {
        _ if c == view.blank => say!("tile-blank"),
        _ if c.is_whitespace() => say!("tile-space"),
        _ => c.into(),
    };
    say!("word", word = Vec::from_iter(view.known_so_far.chars().map(name)).join(", "))
}

pub fn length(view: &View) -> String {
    match &view.word_lengths[..] {
        [length] => say!("word-length", count = *length),
        lengths => say!("phrase-length", count = lengths.len(), lengths = listed(lengths)),
    }
}

/// The clue, once it is shown. At the end of the round nothing in it is masked.
pub fn clue(view: &View) -> Option<String> {
    let is_alike = view.whole_clue.is_none() && view.is_clue_spelled_alike();
    let clue = view.whole_clue.as_ref().or(view.clue.as_ref())?;
    Some(say!(if is_alike { "clue-alike" } else { "clue" }, clue = clue))
}

pub fn verdict(game: &Hangman) -> Option<String> {
    let id = if game.has_won() { "round-won" } else { "round-lost" };
    game.entry().map(|entry| say!(id, word = entry.written()))
}

/// What a move did. `None` for the clue, which has a place of its own.
pub fn result(result: &Result<Outcome, MoveError>, view: &View) -> Option<String> {
    let found = |id, letter: &char, places: &[usize]| {
        let numbers = listed(places.iter().map(|&place| view.number_of_place(place)));
        say!(id, letter = letter.to_string(), count = places.len(), places = numbers)
    };
    Some(match result {
        Ok(Outcome::Letter { letter, places }) if places.is_empty() => {
            say!("miss", letter = letter.to_string())
        }
        Ok(Outcome::Letter { letter, places }) => found("letter-hit", letter, places),
        Ok(Outcome::Revealed { letter, places }) => found("letter-revealed", letter, places),
        Ok(Outcome::WrongWord) => say!("wrong-word"),
        Ok(_) => return None,
        Err(error) => refusal(*error),
    })
}

fn refusal(error: MoveError) -> String {
    match error {
        MoveError::Try(TryError::InvalidLetter(c)) => {
            say!("invalid-letter", letter = c.to_string())
        }
        MoveError::Try(TryError::AlreadyUsed(c)) => say!("already-used", letter = c.to_string()),
        MoveError::Empty => say!("empty-guess"),
        MoveError::WrongLength { expected, found } => {
            say!("wrong-length", expected = expected, found = found)
        }
        MoveError::RepeatedWord => say!("repeated-word"),
        MoveError::LastTry => say!("last-try"),
        MoveError::LastBlank => say!("last-blank"),
        _ => say!("game-over"),
    }
}
